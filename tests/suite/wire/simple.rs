//! The run, written plainly from the rules. It takes only the level's data from the engine.

use std::collections::{BTreeMap, BTreeSet};

use blockade_gen::engine::grid::{Cell, Dir};
use blockade_gen::engine::wire::{Draft, Part, Placement, Terminal};

/// A column and a row, which may be off the board.
pub type Point = (i32, i32);
/// Up is 0, and the others follow clockwise.
pub type Side = usize;
/// The cell borders that sparks cross.
pub type Route = BTreeSet<[Point; 2]>;

pub const SIDES: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Route),
    /// No further part could mend it.
    Lost,
    /// Sparks run into these empty cells, by these sides. Nothing else has gone wrong yet.
    Unfinished(BTreeMap<Point, Side>),
}

#[derive(Clone, Copy)]
enum Thing {
    Source(Terminal),
    Receiver(Terminal),
    Part(Part, Side),
}

pub fn point(cell: Cell) -> Point {
    (cell.x.into(), cell.y.into())
}

fn side_of(dir: Dir) -> Side {
    SIDES.iter().position(|&it| it == dir).unwrap()
}

fn beyond((x, y): Point, side: Side) -> Point {
    [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)][side]
}

/// The open sides of a part. The first is the one that it faces: a diode's or gate's output.
pub fn openings(part: Part, facing: Side) -> Vec<Side> {
    let turns: &[usize] = match part {
        Part::Straight | Part::Diode | Part::Not => &[0, 2],
        Part::Curve => &[0, 1],
        Part::Tee | Part::And | Part::Or => &[0, 1, 3],
    };
    turns.iter().map(|turns| (facing + turns) % 4).collect()
}

fn is_wire(part: Part) -> bool {
    matches!(part, Part::Straight | Part::Curve | Part::Tee)
}

#[derive(Default)]
struct Circuit {
    things: BTreeMap<Point, Thing>,
    /// Each sender, with a diode, gate or receiver that its spark feeds and the side that it enters.
    feeds: Vec<(Point, Point, Side)>,
    /// The diodes and gates that a spark has entered.
    entered: BTreeSet<Point>,
    loose_ends: BTreeMap<Point, Side>,
    route: Route,
}

pub fn run(level: &Draft, placed: &[Placement]) -> Ending {
    let mut circuit = Circuit::default();
    let parts = level.fixed.iter().chain(placed);
    circuit.things.extend(parts.map(|it| (point(it.at), Thing::Part(it.part, side_of(it.facing)))));
    circuit.things.extend(level.sources.iter().map(|&it| (point(it.at), Thing::Source(it))));
    circuit.things.extend(level.receivers.iter().map(|&it| (point(it.at), Thing::Receiver(it))));
    circuit.ending(level).unwrap_or(Ending::Lost)
}

impl Circuit {
    /// `None` is a fault.
    fn ending(mut self, level: &Draft) -> Option<Ending> {
        let mut senders = BTreeSet::new();
        let mut ready: Vec<_> =
            level.sources.iter().map(|it| (point(it.at), side_of(it.facing))).collect();
        while let Some((sender, side)) = ready.pop() {
            senders.insert(sender);
            self.spark(level, sender, (sender, side), &mut Vec::new())?;
            if ready.is_empty() {
                ready.extend(self.entered.difference(&senders).filter_map(|&at| self.output(at)));
            }
        }
        for &(_, fed, _) in &self.feeds {
            let upstream = self.upstream(fed);
            let sources = level.sources.iter().filter(|it| upstream.contains(&point(it.at)));
            let currents: BTreeSet<_> = sources.map(|it| it.current).collect();
            if upstream.contains(&fed) || currents.len() > 1 {
                return None;
            }
        }
        if !self.loose_ends.is_empty() {
            return Some(Ending::Unfinished(self.loose_ends));
        }
        let useful = level.receivers.iter().flat_map(|it| self.upstream(point(it.at))).collect();
        let is_content = |receiver: &Terminal| {
            let upstream = self.upstream(point(receiver.at));
            let source = level.sources.iter().find(|it| upstream.contains(&point(it.at)));
            let is_on = |run| self.input(point(receiver.at), side_of(receiver.facing), run);
            source.is_some_and(|it| it.current == receiver.current)
                && digits(receiver).into_iter().enumerate().all(|(run, on)| is_on(run) == on)
        };
        let works = self.entered.is_subset(&senders)
            && senders.is_subset(&useful)
            && level.receivers.iter().all(is_content);
        works.then_some(Ending::Won(self.route))
    }

    /// Follows the spark of `sender` out of one side of a cell. It has been through `passed`.
    fn spark(
        &mut self,
        level: &Draft,
        sender: Point,
        (from, toward): (Point, Side),
        passed: &mut Vec<Point>,
    ) -> Option<()> {
        let (at, side) = (beyond(from, toward), (toward + 2) % 4);
        self.route.insert([from.min(at), from.max(at)]);
        let cell = Cell::new(at.0.try_into().ok()?, at.1.try_into().ok()?);
        match self.things.get(&at).copied() {
            None if level.board.is_floor(cell) => drop(self.loose_ends.insert(at, side)),
            Some(Thing::Receiver(it)) if side_of(it.facing) == side => {
                self.feeds.push((sender, at, side));
            }
            Some(Thing::Part(part, facing)) if openings(part, facing).contains(&side) => {
                if is_wire(part) {
                    (!passed.contains(&at)).then(|| passed.push(at))?;
                    for exit in openings(part, facing).into_iter().filter(|&exit| exit != side) {
                        self.spark(level, sender, (at, exit), passed)?;
                    }
                    return Some(());
                }
                self.entered.insert(at);
                if side != facing {
                    self.feeds.push((sender, at, side));
                } else if part != Part::Diode {
                    return None;
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// Where a diode or gate sends its spark, if all its inputs are fed.
    fn output(&self, at: Point) -> Option<(Point, Side)> {
        let Thing::Part(part, facing) = self.things[&at] else { return None };
        let is_fed = |&input: &Side| self.feeds.iter().any(|it| (it.1, it.2) == (at, input));
        openings(part, facing)[1..].iter().all(is_fed).then_some((at, facing))
    }

    /// All that feeds `at`, directly or not.
    fn upstream(&self, at: Point) -> BTreeSet<Point> {
        let (mut found, mut open) = (BTreeSet::new(), vec![at]);
        while let Some(fed) = open.pop() {
            let feeders = self.feeds.iter().filter(|it| it.1 == fed).map(|it| it.0);
            open.extend(feeders.filter(|&feeder| found.insert(feeder)));
        }
        found
    }

    /// Whether any spark into one side of `at` is on in this test run.
    fn input(&self, at: Point, side: Side, run: usize) -> bool {
        self.feeds.iter().any(|it| (it.1, it.2) == (at, side) && self.sends(it.0, run))
    }

    fn sends(&self, at: Point, run: usize) -> bool {
        match self.things[&at] {
            Thing::Source(it) | Thing::Receiver(it) => digits(&it)[run],
            Thing::Part(part, facing) => {
                let mut inputs = openings(part, facing).into_iter().skip(1);
                let is_on = |side| self.input(at, side, run);
                match part {
                    Part::And => inputs.all(is_on),
                    Part::Not => !inputs.any(is_on),
                    _ => inputs.any(is_on),
                }
            }
        }
    }
}

fn digits(terminal: &Terminal) -> Vec<bool> {
    terminal.signal.to_string().chars().map(|digit| digit == '1').collect()
}
