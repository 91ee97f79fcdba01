//! Ice mazes drawn in text: one block, which starts at `S`, and an exit that catches it.
//!
//! ```text
//! #..E.
//! S..:#
//! ```

use blockade_engine::grid::{Board, Cell};
use blockade_engine::ice::{self, BlockKind, Color, Draft, Piece, Plate, Tile};

use super::passed::PassedOver;
use crate::builtin::Level;
use crate::families::Ice;
use crate::formats::ReadError;
use crate::model::Entry;

const START: [char; 2] = ['S', 's'];
/// Exit, finish and goal. The first is the one that is written.
const EXIT: [char; 6] = ['E', 'F', 'G', 'e', 'f', 'g'];
/// What may stand between cells, or around a row that was copied from a program.
const GAPS: [char; 8] = [' ', '\t', ',', ';', '"', '\'', '[', ']'];
/// A run of rows is cut off here, far past any maze's height, rather than held whole.
const MOST_ROWS: usize = 10_000;

fn tile_of(symbol: char) -> Option<Tile> {
    match symbol {
        '0' => Some(Tile::Wall),
        ' ' | 'S' | 's' => Some(Tile::Ice),
        exit if EXIT.contains(&exit) => Some(Tile::Rough),
        _ => Tile::from_symbol(symbol),
    }
}

fn symbols(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|symbol| !GAPS.contains(symbol))
}

/// Whether a line is a row of a maze, with at most one stray character for each `cells` cells.
fn is_row(line: &str, cells: usize) -> bool {
    let count = |test: fn(&char) -> bool| symbols(line).filter(test).count();
    let (all, strays) = (count(|_| true), count(|&it| tile_of(it).is_none()));
    // Words are made of letters, and a row hardly ever is.
    let is_word = count(|it| it.is_alphabetic() && !"oxv".contains(*it)) > 2 + all / 8;
    all > 0 && strays <= all / cells && !is_word && (all > 1 || line.trim() != "#")
}

/// Whether a line has nothing but what a maze is drawn with.
pub fn is_clean_row(line: &str) -> bool {
    is_row(line, usize::MAX)
}

/// The runs of lines that are rows, even mistyped ones, each line with its number.
fn drawings(text: &str) -> impl Iterator<Item = Vec<(usize, &str)>> {
    let is_drawn = |line: &str, neighbours: [&str; 2]| {
        let mut widths =
            neighbours.iter().filter(|it| is_clean_row(it)).map(|it| symbols(it).count());
        let fits_in = is_row(line, 1)
            && line.contains(['.', '#'])
            && widths.any(|it| it == symbols(line).count());
        let is_comment = line.trim_start().starts_with("# ") && !is_clean_row(line);
        (is_row(line, 3) || fits_in) && !is_comment
    };
    let neighbours = [""].into_iter().chain(text.lines()).zip(text.lines().skip(1).chain([""]));
    let lines = (1..).zip(text.lines()).zip(neighbours);
    let drawn = lines.filter(move |&((_, line), around)| is_drawn(line, around.into()));
    let mut drawn = drawn.map(|(row, _)| row).peekable();
    std::iter::from_fn(move || {
        let first = drawn.next()?;
        let rest = (first.0 + 1..).map_while(|number| drawn.next_if(|row| row.0 == number));
        Some([first].into_iter().chain(rest).take(MOST_ROWS).collect())
    })
}

/// Whether some drawing in `text` has a start, an exit and nothing that a maze cannot have.
pub fn has_maze(text: &str) -> bool {
    drawings(text).any(|rows| {
        let has = |symbols: &[char]| rows.iter().any(|(_, row)| row.contains(symbols));
        has(&START) && has(&EXIT) && rows.iter().all(|(_, row)| is_clean_row(row))
    })
}

/// Gives `take` each maze, and returns the lines that it passed over.
pub fn read(text: &str, mut take: impl FnMut(Level)) -> Result<PassedOver, ReadError> {
    let is_text =
        |line: &str| line.contains(char::is_alphabetic) && !line.trim_start().starts_with('#');
    let (mut lines, mut passed) = ((1..).zip(text.lines()), PassedOver::default());
    for mut rows in drawings(text) {
        // A size such as `10 10` above a maze is no row of rocks.
        rows.retain(|(_, row)| !symbols(row).all(|it| it.is_ascii_digit()) || is_clean_row(row));
        let is_rule = |(_, row): &(usize, &str)| symbols(row).all(|it| it == '#' || it == '0');
        if let Some(&(first, _)) = rows.first().filter(|_| !rows.iter().all(is_rule)) {
            take(read_maze(&rows).map_err(|error| error.or_on_line(first))?);
            for (number, _) in rows {
                let before = lines.by_ref().take_while(|it| it.0 < number);
                before.filter(|it| is_text(it.1)).for_each(|it| passed.line(it.0));
            }
        }
    }
    lines.filter(|it| is_text(it.1)).for_each(|it| passed.line(it.0));
    Ok(passed)
}

fn read_maze(rows: &[(usize, &str)]) -> Result<Level, ReadError> {
    // Where no ice is drawn as dots, it is drawn as spaces. Otherwise they only part the cells.
    let has_dots = rows.iter().any(|(_, row)| row.contains('.'));
    let is_walled = rows.iter().all(|(_, row)| !row.trim().starts_with(GAPS));
    let cells_of = |row: &str| -> Vec<_> {
        let is_spaced = |(_, row): &(usize, &str)| row.split(GAPS).all(|cell| cell.len() <= 1);
        let keeps_spaces = !has_dots && is_walled && !rows.iter().take(65).all(is_spaced);
        if keeps_spaces { row.trim_end().chars().collect() } else { symbols(row).collect() }
    };
    let width = cells_of(rows[0].1).len();
    let mut draft = Draft::new(Board::open(width, rows.len()).map_err(ReadError::new)?);
    let (mut starts, mut exits) = (Vec::new(), Vec::new());
    for (y, &(line, row)) in (0..).zip(rows) {
        let cells = cells_of(row);
        if cells.len() != width {
            let cause = format!("the row has {} cells, and the first has {width}", cells.len());
            return Err(ReadError::on_line(line, cause));
        }
        for (at, symbol) in (0..).map(|x| Cell::new(x, y)).zip(cells) {
            let tile = tile_of(symbol).ok_or_else(|| {
                let known = "S, an exit E, F or G, . for ice, # or 0 for rock, and : o x ^ > v <";
                ReadError::on_line(
                    line,
                    format!("there is {symbol:?}, but a maze has only {known}"),
                )
            })?;
            draft.set_tile(at, tile);
            starts.extend(START.contains(&symbol).then_some(at));
            exits.extend(EXIT.contains(&symbol).then_some(at));
        }
    }
    let only = |cells: &[Cell], what: &str| match *cells {
        [only] => Ok(only),
        _ => Err(ReadError::new(format!("a maze needs one {what}, and this has {}", cells.len()))),
    };
    let (start, exit) = (only(&starts, "start S")?, only(&exits, "exit E, F or G")?);
    draft.pieces.push(Piece::single(start, BlockKind::Standard(Color::Red)));
    draft.plates.push(Plate { at: exit, color: Some(Color::Red) });
    Ok(Entry::<Ice>::new(ice::Level::new(draft).map_err(ReadError::new)?).into())
}

/// A level's rows, or why a maze cannot hold it. The colour of its block is not kept.
pub fn write(draft: &Draft) -> Result<String, String> {
    let extras = [
        (!draft.circuit.is_empty(), "a circuit"),
        (!draft.fences.is_empty(), "fences"),
        (!draft.portals.is_empty(), "portals"),
        (!draft.gems.is_empty(), "gems"),
        (draft.paint, "paint"),
        (draft.open_edges, "open edges"),
    ];
    if let Some((_, extra)) = extras.into_iter().find(|&(has, _)| has) {
        return Err(format!("it has {extra}, which a maze cannot show"));
    }
    let blocks: Vec<_> = draft.pieces.iter().flat_map(|piece| &piece.blocks).collect();
    let (&[block], &[plate]) = (&blocks[..], &draft.plates[..]) else {
        return Err("a maze has one block and one exit".into());
    };
    if draft.tile(plate.at) != Tile::Rough {
        return Err("its plate does not catch the block, as a maze's exit does".into());
    } else if !block.kind.powers(plate.color) {
        return Err("its block cannot power its plate".into());
    } else if draft.tile(block.at) != Tile::Ice {
        return Err("its block does not start on plain ice".into());
    }
    let mut rows = draft.rows();
    for (Cell { x, y }, symbol) in [(block.at, "S"), (plate.at, "E")] {
        rows[usize::from(y)].replace_range(usize::from(x)..=usize::from(x), symbol);
    }
    Ok(rows.into_iter().map(|row| row + "\n").collect())
}
