//! Writing levels in any format.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use blockade_engine::grid::Dir;
use blockade_engine::search::Budget;

use super::each::{each_level, traffic_of};
use super::{Folder, Format, Letters, Source, csv, dat, maze, rush_hour, tiled, traces};
use crate::builtin::{Level, Pack};
use crate::families::Ice;
use crate::formats::WriteError;
use crate::formats::native::{self, syntax::Syntax};
use crate::model::family::Family;
use crate::model::{FamilyKind, Field, Fingerprint, Mechanic, PackLevel, Section, Size, parallel};

/// What the formats need that hold more than a pack may store, and so have to search.
#[derive(Clone, Debug, Default)]
pub struct WriteOptions {
    /// Decides the wrong and illegal moves of traces.
    pub seed: String,
    /// The work that each search may do.
    pub budget: Budget,
    /// How many threads search, if that feature is on. The text is the same for any number.
    pub threads: usize,
    /// Whether the text takes the place of the files that the pack was made from. The comments of
    /// levels that have left then stay, as they do in any pack that has its recipe.
    pub replaces_sources: bool,
    /// The letters in which to write Rush Hour boards, by the levels' ids. Others run from `A`.
    pub letters: HashMap<Fingerprint, Letters>,
    /// For the id of each puzzle that was edited since it was read, its id then. Its level keeps its
    /// comments and layout, or its map.
    pub edited: HashMap<Fingerprint, Fingerprint>,
}

impl WriteOptions {
    /// Has `level` written in the letters that it was read with.
    pub fn keep_letters(&mut self, level: &Level, letters: &Letters) {
        // The millions of boards of the database need no record.
        let is_usual = traffic_of(level).is_ok_and(|it| {
            it.exit == Dir::Right && it.board.width() == it.board.height() && letters.are_usual()
        });
        if !is_usual {
            self.letters.entry(level.id()).or_insert_with(|| letters.clone());
        }
    }

    /// The Tiled map of each level. It keeps the game's own layers, tilesets, objects and properties
    /// from the map among `sources` that has the level's puzzle, or else its name. Its objects are
    /// aligned as the tilesets in `folder` ask.
    pub fn maps(
        &self,
        pack: &Pack,
        sources: &[Source],
        folder: Option<&dyn Folder>,
    ) -> Vec<String> {
        let mut pack = self.with_true_proofs(pack).into_owned();
        for level in pack.levels.iter_mut().filter(|level| level.info().id.is_none()) {
            level.info_mut().id = Some(level.id().to_string());
        }
        tiled::rewrite(&pack, sources, folder, &|level| self.id_as_read(level))
    }

    fn id_as_read(&self, level: &Level) -> Fingerprint {
        let id = level.id();
        self.edited.get(&id).copied().unwrap_or(id)
    }

    /// Whether the comments of levels that have left stay.
    const fn is_whole(&self, pack: &Pack) -> bool {
        self.replaces_sources || pack.recipe.is_some()
    }

    /// `pack` with no rating or solution that may be another puzzle's. One that does not verify
    /// is proven afresh, or dropped if no win is found.
    fn with_true_proofs<'a>(&self, pack: &'a Pack) -> Cow<'a, Pack> {
        let is_doubtful = |level: &Level| {
            (level.info().rating.is_some() && level.trusted_rating().is_none())
                || (level.solution().is_some() && level.trusted_solution().is_none())
        };
        if !pack.levels.iter().any(is_doubtful) {
            return Cow::Borrowed(pack);
        }
        let levels = parallel::map(&pack.levels, self.threads, |level| {
            let mut level = level.clone();
            if is_doubtful(&level)
                && (level.info().id.is_some() || !level.verify(&mut { self.budget }).is_empty())
                && level.prove(&mut { self.budget }).solved().is_none()
            {
                level.info_mut().rating = None;
                match &mut level {
                    Level::Ice(entry) => entry.solution = None,
                    Level::Traffic(entry) => entry.solution = None,
                    Level::Wire(entry) => entry.solution = None,
                }
            }
            level
        });
        Cow::Owned(Pack { levels, ..pack.clone() })
    }
}

impl Format {
    /// The text of `pack` in this format, or the first level that it cannot hold and why.
    pub fn write(self, pack: &Pack, options: &WriteOptions) -> Result<String, WriteError> {
        self.rewrite(pack, options, &[])
    }

    /// The same for a pack that was made from the files `sources`. It keeps their comments and
    /// layout, or the game's own parts of a map, and a pack that has not changed is the same text.
    pub fn rewrite(
        self,
        pack: &Pack,
        options: &WriteOptions,
        sources: &[Source],
    ) -> Result<String, WriteError> {
        self.suited_to(&pack.levels).write_exactly(pack, options, sources)
    }

    /// As much of a source's `text` as [`rewrite`](Self::rewrite) needs for `pack`, which of a long
    /// file can be very little.
    pub fn excerpt<'a>(self, pack: &Pack, options: &WriteOptions, text: &'a str) -> Cow<'a, str> {
        match Self::of(text).filter(|&own| own == self) {
            Some(Self::Ron | Self::Json) => {
                let ids: HashSet<_> = pack.levels.iter().map(Level::id).collect();
                native::excerpt(text, |level| ids.contains(&level.id()), options.is_whole(pack))
            }
            Some(Self::Tmx) => text.into(),
            _ => "".into(),
        }
    }

    /// Ice levels as text are mazes.
    pub(super) fn suited_to(self, levels: &[Level]) -> Self {
        match (self, levels.first()) {
            (Self::Lines | Self::Boards, Some(Level::Ice(_))) => Self::Maze,
            _ => self,
        }
    }

    pub(super) fn write_exactly(
        self,
        pack: &Pack,
        options: &WriteOptions,
        sources: &[Source],
    ) -> Result<String, WriteError> {
        let (levels, &WriteOptions { ref seed, budget, threads, .. }) = (&pack.levels[..], options);
        let native = |syntax| {
            let texts: Vec<_> = sources.iter().map(|source| source.text).collect();
            let (is_whole, id_as_read) =
                (options.is_whole(pack), |it: &Level| options.id_as_read(it));
            native::rewrite(&options.with_true_proofs(pack), syntax, &texts, is_whole, &id_as_read)
        };
        let (database, letters) = ("a Rush Hour line", |it: &Level| options.letters.get(&it.id()));
        let lines = match self {
            Self::Ron => return native(Syntax::Ron),
            Self::Json => return native(Syntax::Json),
            Self::Maze => return write_mazes(levels),
            Self::Dat => return dat::write(levels),
            Self::Csv => {
                return csv::write(levels, 0, levels.iter().any(csv::needs_mark), budget, threads);
            }
            Self::Tmx if levels.len() == 1 => {
                let map = sources.iter().find(|it| Self::of(it.text) == Some(Self::Tmx));
                return Ok(options.maps(pack, sources, map.and_then(|it| it.folder)).concat());
            }
            Self::Tmx => return Err(WriteError::NotOneLevel(levels.len())),
            Self::Codes => Ok(levels.iter().map(Level::code).collect()),
            Self::Lines => each_level(levels, database, threads, |it| {
                rush_hour::write::line(traffic_of(it)?, letters(it), budget)
            }),
            Self::Boards => each_level(levels, database, 1, |it| {
                rush_hour::write::board(traffic_of(it)?, letters(it))
            }),
            Self::Traces => {
                each_level(levels, "a trace", threads, |it| traces::write(it, seed, budget))
            }
        };
        Ok(lines?.into_iter().map(|line| line + "\n").collect())
    }

    /// The family that it is made for, if it does not hold all.
    pub const fn family(self) -> Option<FamilyKind> {
        match self {
            Self::Dat | Self::Lines | Self::Boards => Some(FamilyKind::Traffic),
            Self::Maze => Some(FamilyKind::Ice),
            _ => None,
        }
    }

    /// Finds out before any work whether this format can hold what `section` makes.
    pub fn check(self, section: &Section) -> Result<(), WriteError> {
        let Section { family, size, board, car_lengths, .. } = section;
        let Some(only) = self.family() else { return Ok(()) };
        if *family == FamilyKind::Ice && self != Self::Dat {
            let section = Ice::with_defaults(section);
            let mut asked = section.with.into_iter().chain(section.only);
            if asked.any(|it| it.has(Mechanic::Exit)) {
                return Ok(());
            }
            let holds = "only ice levels that have an `exit`".into();
            return Err(WriteError::Section { format: self.into(), holds, field: Field::With });
        }
        let drawn = board.as_ref().or(section.original.as_ref().and_then(|it| it.board()));
        let size = drawn.map(|it| Size::new(it.width().into(), it.height().into())).or(*size);
        let is_dat = self == Self::Dat;
        let (field, holds) = if *family != only {
            (Field::Family, format!("only {only} levels, not {family}"))
        } else if is_dat
            && size.is_some_and(|it| it != Size::new(dat::SIDE.into(), dat::SIDE.into()))
        {
            (Field::Size, format!("only {0}x{0} boards", dat::SIDE))
        } else if size.is_some_and(|size| size.width != size.height) {
            (Field::Size, "only square boards".into())
        } else if is_dat && !car_lengths.is_empty() && !car_lengths.contains(&2) {
            (Field::CarLengths, "only a player of length 2".into())
        } else if !is_dat && car_lengths.contains(&1) {
            (Field::CarLengths, "no cars of length 1".into())
        } else {
            return Ok(());
        };
        Err(WriteError::Section { format: self.into(), holds, field })
    }
}

fn write_mazes(levels: &[Level]) -> Result<String, WriteError> {
    let mazes = each_level(levels, "an ice maze", 1, |level| match level {
        Level::Ice(entry) => maze::write(&entry.puzzle),
        other => Err(format!("it is of the {} family, not ice", other.kind())),
    })?;
    Ok(mazes.join("\n"))
}
