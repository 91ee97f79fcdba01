//! An ice board that a designer drew, with parts left to the generator.

use blockade_engine::grid::{Board, BoardError, Cell};
use blockade_engine::ice::{Draft, Fence, Tile};
use blockade_engine::internal::CompactSort;
use serde::{Deserialize, Serialize};

/// An ice board that a designer drew, which the generator keeps.
///
/// Its rows have the tiles of a level, and `?` for a cell that is left to the generator, `S` for a
/// block's start, `E` for a plate and `F` for a plate that catches the block.
///
/// ```
/// use blockade_gen::{Recipe, Sketch};
///
/// let sketch = Sketch::from_rows(&["S?????",
///                                  "??????",
///                                  "??????",
///                                  "?????F"])?;
/// let pack = Recipe::new("room").sketch(sketch).with(&[]).count(2).moves(4..=6).generate()?;
/// # assert_eq!(pack.levels.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(description = "An ice board that a designer drew."))]
#[serde(try_from = "StoredSketch", into = "StoredSketch")]
pub struct Sketch {
    /// The tiles, fences, portals and gems that were drawn. It has no pieces, plates or circuit.
    pub(crate) base: Draft,
    /// The cells whose tiles are left to the generator, in reading order. They are ice in `base`.
    pub(crate) open: Vec<Cell>,
    /// Where the first pieces start.
    pub(crate) starts: Vec<Cell>,
    /// Where the first plates lie. An exit's cell is rough in `base`.
    pub(crate) plates: Vec<Cell>,
}

impl Sketch {
    /// The characters that a sketch has beyond those of the tiles.
    pub(crate) const MARKS: [char; 4] = ['?', 'S', 'E', 'F'];

    /// The sketch that these rows draw.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        let tiles = |row: &str| row.replace('F', ":").replace(Self::MARKS, ".");
        let base =
            Draft::from_rows(&rows.iter().map(|row| tiles(row.as_ref())).collect::<Vec<_>>())?;
        let marked = |marks: &[char]| {
            let cells = base.board.cells().zip(rows.iter().flat_map(|row| row.as_ref().chars()));
            cells.filter(|(_, symbol)| marks.contains(symbol)).map(|(cell, _)| cell).collect()
        };
        Ok(Self { open: marked(&['?']), starts: marked(&['S']), plates: marked(&['E', 'F']), base })
    }

    /// A level's walls, terrain and exits, without its pieces, other plates and circuit.
    pub fn of_level(level: &Draft) -> Self {
        let mut base = level.clone();
        (base.pieces, base.plates, base.circuit) = Default::default();
        let mut plates: Vec<_> =
            level.plates.iter().map(|it| it.at).filter(|&at| level.is_exit(at)).collect();
        plates.short_sort();
        Self { base, open: Vec::new(), starts: Vec::new(), plates }
    }

    /// Its walls, if it has nothing else. That much suits any family, as a section's `board`.
    pub fn walls_alone(&self) -> Option<Board> {
        Some(self.base.board).filter(|&board| *self == board.into())
    }

    /// Whether `cell` may have `tile`. Where nothing is left open, a kind of terrain that is wanted
    /// and not drawn has to go on drawn ice.
    pub(crate) fn allows(&self, cell: Cell, tile: Tile) -> bool {
        let drawn = self.base.tile(cell);
        let takes_terrain = || {
            let is_drawn = self.base.terrain().any(|(_, other)| other.name() == tile.name());
            self.open.is_empty() && drawn == Tile::Ice && tile != Tile::Wall && !is_drawn
        };
        tile == drawn || self.open.binary_search(&cell).is_ok() || takes_terrain()
    }

    /// Whether `draft` has all that was drawn, starts aside. A plate on ice may have been made an exit.
    pub(crate) fn is_kept_by(&self, draft: &Draft) -> bool {
        let base = &self.base;
        let is_kept = |cell| {
            self.allows(cell, draft.tile(cell))
                || draft.is_exit(cell) && base.tile(cell) == Tile::Ice
        };
        (draft.board.width(), draft.board.height()) == (base.board.width(), base.board.height())
            && draft.board.cells().all(is_kept)
            && base.fences.iter().all(|fence| draft.fences.contains(fence))
            && base.portals.iter().all(|pair| draft.portals.contains(pair))
            && base.gems.iter().all(|gem| draft.gems.contains(gem))
            && self.plates.iter().all(|&at| draft.plates.iter().any(|plate| plate.at == at))
    }
}

impl From<Board> for Sketch {
    fn from(walls: Board) -> Self {
        Self::of_level(&Draft::new(walls))
    }
}

/// An ice board that a designer drew.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename = "Sketch", default, deny_unknown_fields)]
struct StoredSketch {
    /// A level's tiles, and `?` left to the generator, `S` a start, `E` a plate and `F` an exit.
    board: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fences: Vec<Fence>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    portals: Vec<Vec<Cell>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    gems: Vec<Cell>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    paint: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    open_edges: bool,
}

impl TryFrom<StoredSketch> for Sketch {
    type Error = String;

    fn try_from(stored: StoredSketch) -> Result<Self, String> {
        let StoredSketch { board, fences, portals, gems, paint, open_edges } = stored;
        let mut sketch = Self::from_rows(&board).map_err(|error| error.to_string())?;
        let base = &mut sketch.base;
        let pairs =
            portals.into_iter().map(|ends| ends.try_into().map_err(|_| "portals come in pairs"));
        base.portals = pairs.collect::<Result<_, _>>()?;
        (base.fences, base.gems, base.paint, base.open_edges) = (fences, gems, paint, open_edges);
        let off_floor = base.fixtures().find(|&at| !base.board.is_floor(at));
        match off_floor.or(base.fences.iter().map(|it| it.at).find(|&at| !base.board.contains(at)))
        {
            Some(at) => Err(format!("the sketch has something at {at}, which is not on its floor")),
            None => Ok(sketch),
        }
    }
}

impl From<Sketch> for StoredSketch {
    fn from(Sketch { base, open, starts, plates }: Sketch) -> Self {
        let symbol = |cell| match base.tile(cell) {
            _ if open.contains(&cell) => '?',
            _ if starts.contains(&cell) => 'S',
            Tile::Ice if plates.contains(&cell) => 'E',
            _ if plates.contains(&cell) => 'F',
            tile => tile.symbol(),
        };
        let row = |y| (0..base.board.width()).map(|x| symbol(Cell::new(x, y))).collect();
        let board = (0..base.board.height()).map(row).collect();
        let portals = base.portals.iter().map(|pair| pair.to_vec()).collect();
        let Draft { fences, gems, paint, open_edges, .. } = base;
        Self { board, fences, portals, gems, paint, open_edges }
    }
}
