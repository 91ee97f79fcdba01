//! What a tester has played, and where each level was left.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::save::{FORMAT, SaveError, parse};
use crate::draw::printable;
use crate::model::Fingerprint;

/// One tester's log of plays, and a bookmark in each level that they have opened. It is stored as
/// JSON, beside the [`Save`](super::Save).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    format: u32,
    tester: String,
    /// The turn at which the tester took that name; 0 for a name that was made up.
    named: u64,
    /// The last turn given out. Turns put events in order, with no clock.
    turn: u64,
    /// In the order of their turns.
    plays: Vec<Play>,
    bookmarks: BTreeMap<Fingerprint, Bookmark>,
}

/// One visit to a level, up to a win or until the tester left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Play {
    pub turn: u64,
    pub id: Fingerprint,
    pub millis: u64,
    pub solved: bool,
    pub moves: u32,
    pub hints: u32,
}

/// How a level was left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Bookmark {
    pub turn: u64,
    /// The actions that lead to its position, and the hints that were shown on the way.
    pub position: Vec<Value>,
    pub hints: u32,
    /// Whether it was left won. It then has no position.
    pub won: bool,
    /// Whether it has ever been won with hints.
    pub helped: bool,
    /// The turn of the play that was still going on.
    pub play: Option<u64>,
}

impl Journal {
    /// An empty journal, whose tester has an anonymous name made from any random number.
    pub fn new(random: u64) -> Self {
        let digits = Fingerprint::of(random.to_le_bytes()).to_u64() >> 32;
        let (tester, plays, bookmarks) = (format!("tester-{digits:08x}"), vec![], BTreeMap::new());
        Self { format: FORMAT, tester, named: 0, turn: 0, plays, bookmarks }
    }

    /// Reads what [`Journal::to_json`] wrote, in this release or an earlier one.
    pub fn parse(json: &str) -> Result<Self, SaveError> {
        let mut journal: Self = parse(json)?;
        journal.plays.sort_by_key(|play| (play.turn, play.id));
        Ok(journal)
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("ids are stored as text") + "\n"
    }

    /// The name under which the plays are exported.
    pub fn tester(&self) -> &str {
        &self.tester
    }

    /// Changes that name, for past plays too. A blank name changes nothing.
    pub fn rename(&mut self, name: &str) {
        if !name.trim().is_empty() {
            (self.tester, self.named) = (printable(name.trim()), self.next_turn());
        }
    }

    /// Whether the level has ever been opened.
    pub fn has_opened(&self, id: Fingerprint) -> bool {
        self.bookmarks.contains_key(&id)
    }

    /// Adds what `other` knows, such as what another window has stored meanwhile. Of two made-up
    /// names, that of `other` stays.
    pub fn merge(&mut self, other: &Self) {
        if other.named >= self.named {
            (self.tester, self.named) = (other.tester.clone(), other.named);
        }
        self.turn = self.turn.max(other.turn);
        for &play in &other.plays {
            let extent = |play: Play| (play.solved, play.millis);
            if self.play(play.turn, play.id).is_none_or(|own| extent(own) < extent(play)) {
                self.log(play);
            }
        }
        for (&id, theirs) in &other.bookmarks {
            let own = self.bookmarks.entry(id).or_default();
            let helped = own.helped || theirs.helped;
            if own.turn < theirs.turn {
                own.clone_from(theirs);
            }
            own.helped = helped;
        }
    }

    /// The plays of the levels that `is_wanted`, as the CSV that `blockade playtest` reads.
    ///
    /// ```
    /// let csv = blockade_gen::player::Journal::new(7).to_csv(|_| true);
    /// assert_eq!(csv, "player,id,seconds,solved,moves,hints\n");
    /// ```
    pub fn to_csv(&self, is_wanted: impl Fn(Fingerprint) -> bool) -> String {
        let tester = field(&self.tester);
        let row = |&Play { id, millis, solved, moves, hints, .. }: &Play| {
            // Never 0, as times are compared by their logarithms.
            let tenths = millis.div_ceil(100).max(1);
            format!("{tester},{id},{}.{},{solved},{moves},{hints}\n", tenths / 10, tenths % 10)
        };
        let rows = self.plays.iter().filter(|play| is_wanted(play.id)).map(row);
        "player,id,seconds,solved,moves,hints\n".to_owned() + &rows.collect::<String>()
    }

    pub(super) const fn next_turn(&mut self) -> u64 {
        self.turn = self.turn.saturating_add(1);
        self.turn
    }

    fn find(&self, turn: u64, id: Fingerprint) -> Result<usize, usize> {
        self.plays.binary_search_by_key(&(turn, id), |play| (play.turn, play.id))
    }

    pub(super) fn play(&self, turn: u64, id: Fingerprint) -> Option<Play> {
        self.find(turn, id).ok().map(|index| self.plays[index])
    }

    /// Adds a play, or brings it up to date.
    pub(super) fn log(&mut self, play: Play) {
        match self.find(play.turn, play.id) {
            Ok(index) => self.plays[index] = play,
            Err(index) => self.plays.insert(index, play),
        }
    }

    pub(super) fn bookmark(&self, id: Fingerprint) -> Option<&Bookmark> {
        self.bookmarks.get(&id)
    }

    /// Changes a level's bookmark, which makes it the latest.
    pub(super) fn mark(&mut self, id: Fingerprint) -> &mut Bookmark {
        let turn = self.next_turn();
        let bookmark = self.bookmarks.entry(id).or_default();
        bookmark.turn = turn;
        bookmark
    }
}

/// The one column that a person writes, as text that no spreadsheet splits or runs as a formula.
fn field(name: &str) -> String {
    let mark = if name.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let name = format!("{mark}{}", printable(name));
    if name.contains([',', ';', '"']) { format!("\"{}\"", name.replace('"', "\"\"")) } else { name }
}
