//! The run: the one statement of where sparks go and what they carry.

use super::{Cause, Fault, Level, Opening, Part, Placement, Run, Signal, Spark, Terminal, Verdict};
use crate::compact_sort::CompactSort;
use crate::grid::{Cell, Dir};

#[derive(Clone, Copy)]
enum Thing {
    Source(Terminal),
    Receiver(Terminal),
    Part(Placement),
}

/// Something on the board, and what has happened to it. Nodes refer to each other by index.
struct Node {
    thing: Thing,
    /// The senders of the sparks that have entered, each with its side unless it was absorbed.
    entries: Vec<(usize, Option<Dir>)>,
    /// The current that feeds it.
    current: Option<u8>,
    /// Where its own spark has got to, once it has sent one.
    spark_at: Option<Cell>,
}

impl Node {
    fn feeders(&self) -> impl Iterator<Item = (usize, Dir)> {
        self.entries.iter().filter_map(|&(sender, side)| Some((sender, side?)))
    }

    fn is_fed(&self, part: Placement) -> bool {
        let mut inputs = part.open_sides().filter(|&side| side != part.facing);
        inputs.all(|input| self.feeders().any(|(_, side)| side == input))
    }
}

struct Circuit<'a> {
    level: &'a Level,
    nodes: Vec<Node>,
    index: [[Option<u8>; Level::MAX_SIDE as usize]; Level::MAX_SIDE as usize],
}

impl Level {
    /// Runs the circuit with `placed` on the board. Stock is not checked, and a part that is not on
    /// empty floor is ignored; [`Level::place`] refuses both.
    pub fn run(&self, placed: &[Placement]) -> Run {
        let mut circuit = Circuit::new(self, placed);
        let mut steps = Vec::new();
        let traced =
            (1..=Self::CURRENTS).try_for_each(|current| circuit.trace(current, &mut steps, Err));
        let mut signals = circuit.fill_signals(&mut steps);
        let verdict = match traced.err().or_else(|| circuit.late_fault()) {
            Some(fault) => Verdict::Fault(fault),
            None => circuit.read_receivers(&mut signals),
        };
        Run { steps, verdict }
    }

    /// The steps of a run in which a fault stops only its own spark. They tell what each wire of an
    /// unfinished circuit carries.
    pub fn probe(&self, placed: &[Placement]) -> Vec<Vec<Spark>> {
        let (mut circuit, mut steps) = (Circuit::new(self, placed), Vec::new());
        for current in 1..=Self::CURRENTS {
            circuit.trace(current, &mut steps, |_| Ok(())).ok();
        }
        circuit.fill_signals(&mut steps);
        steps
    }

    /// The parts of `placed` that sparks enter, in the order that a player would lay them: along
    /// the wire, one spark at a time.
    pub(super) fn in_spark_order(&self, mut placed: Vec<Placement>) -> Vec<Placement> {
        let run = self.run(&placed);
        let mut sparks: Vec<_> = run.sparks().collect();
        sparks.long_sort_by_key(|spark| run.sparks().position(|it| it.sender == spark.sender));
        let entry = |part: &Placement| sparks.iter().position(|spark| spark.to() == part.at);
        placed.retain(|part| entry(part).is_some());
        placed.long_sort_by_key(entry);
        placed
    }
}

impl<'a> Circuit<'a> {
    fn new(level: &'a Level, placed: &[Placement]) -> Self {
        let mut circuit = Self { level, nodes: Vec::new(), index: Default::default() };
        let sources = level.sources.iter().map(|&it| (it.at, Thing::Source(it)));
        let receivers = level.receivers.iter().map(|&it| (it.at, Thing::Receiver(it)));
        let parts = level.fixed.iter().chain(placed).map(|&it| (it.at, Thing::Part(it)));
        for (at, thing) in sources.chain(receivers).chain(parts) {
            if level.board.is_floor(at) && circuit.node_at(at).is_none() {
                circuit.index[usize::from(at.y)][usize::from(at.x)] =
                    Some(circuit.nodes.len() as u8);
                circuit.nodes.push(Node { thing, entries: vec![], current: None, spark_at: None });
            }
        }
        circuit
    }

    fn node_at(&self, cell: Cell) -> Option<usize> {
        self.index[usize::from(cell.y)][usize::from(cell.x)].map(usize::from)
    }

    fn sender(&self, spark: &Spark) -> usize {
        self.node_at(spark.sender).expect("sparks are sent by things on the board")
    }

    /// Moves the sparks of one current until they have all ended, or `on_fault` fails.
    fn trace(
        &mut self,
        current: u8,
        steps: &mut Vec<Vec<Spark>>,
        on_fault: impl Fn(Fault) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let sources = self.level.sources.iter().filter(|source| source.current == current);
        let sent = |&Terminal { at, facing, signal, .. }| Spark {
            from: at,
            dir: facing,
            sender: at,
            current,
            signal,
        };
        let mut moving: Vec<_> = sources.map(sent).collect();
        while !moving.is_empty() {
            moving.short_sort_by_key(|spark| (spark.from, spark.dir, spark.sender));
            let mut next = Vec::new();
            let faults = moving.iter().filter_map(|spark| {
                let at =
                    if self.level.board.contains(spark.to()) { spark.to() } else { spark.from };
                self.enter(spark, &mut next).err().map(|cause| Fault { at, cause })
            });
            let fault = faults.min();
            steps.push(std::mem::replace(&mut moving, next));
            fault.map_or(Ok(()), &on_fault)?;
        }
        Ok(())
    }

    /// Gives each spark what it carries, and returns the signals that this worked out.
    fn fill_signals(&self, steps: &mut [Vec<Spark>]) -> Vec<Option<Signal>> {
        let mut signals = vec![None; self.nodes.len()];
        for spark in steps.iter_mut().flatten() {
            spark.signal = self.signal(self.sender(spark), &mut signals);
        }
        signals
    }

    /// Lets `spark` into its cell, and adds what comes out of it to `next`.
    fn enter(&mut self, spark: &Spark, next: &mut Vec<Spark>) -> Result<(), Cause> {
        let (at, side, sender) = (spark.to(), spark.dir.opposite(), self.sender(spark));
        if !self.level.board.is_floor(at) {
            return Err(if self.level.board.contains(at) { Cause::Wall } else { Cause::OffBoard });
        }
        let entered = self.node_at(at).ok_or(Cause::EmptyCell)?;
        self.nodes[sender].spark_at = Some(at);
        let part = match self.nodes[entered].thing {
            Thing::Source(_) => return Err(Cause::IntoSource),
            Thing::Receiver(receiver) if receiver.facing != side => return Err(Cause::ShutSide),
            Thing::Receiver(_) => return self.feed(entered, spark),
            Thing::Part(part) => part,
        };
        match part.opening(side).ok_or(Cause::ShutSide)? {
            Opening::Plain if self.nodes[entered].entries.contains(&(sender, None)) => {
                return Err(Cause::Ring);
            }
            Opening::Plain => {
                self.nodes[entered].entries.push((sender, None));
                let exits = part.open_sides().filter(|&exit| exit != side);
                next.extend(exits.map(|dir| Spark { from: at, dir, ..*spark }));
            }
            Opening::Output if part.part == Part::Diode => {
                self.nodes[entered].entries.push((sender, None));
            }
            Opening::Output => return Err(Cause::IntoOutput(part.part)),
            Opening::Input if self.upstream([sender])[entered] => {
                return Err(Cause::Feedback(part.part));
            }
            Opening::Input => {
                self.feed(entered, spark)?;
                let node = &mut self.nodes[entered];
                if node.spark_at.is_none() && node.is_fed(part) {
                    node.spark_at = Some(at);
                    next.push(Spark { from: at, dir: part.facing, sender: at, ..*spark });
                }
            }
        }
        Ok(())
    }

    fn feed(&mut self, fed: usize, spark: &Spark) -> Result<(), Cause> {
        let sender = self.sender(spark);
        let node = &mut self.nodes[fed];
        if *node.current.get_or_insert(spark.current) != spark.current {
            return Err(Cause::MixedCurrents);
        }
        node.entries.push((sender, Some(spark.dir.opposite())));
        Ok(())
    }

    /// For each node, whether it is one of `ends` or feeds one, directly or not.
    fn upstream(&self, ends: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut found = vec![false; self.nodes.len()];
        let mut open: Vec<_> = ends.into_iter().collect();
        while let Some(node) = open.pop() {
            if !std::mem::replace(&mut found[node], true) {
                open.extend(self.nodes[node].feeders().map(|(sender, _)| sender));
            }
        }
        found
    }

    fn receivers(&self) -> impl Iterator<Item = (usize, Terminal)> {
        (self.level.sources.len()..).zip(self.level.receivers.iter().copied())
    }

    /// The first fault that shows only when every spark has ended.
    fn late_fault(&self) -> Option<Fault> {
        let useful = self.upstream(self.receivers().map(|(index, _)| index));
        let fault = |(node, useful): (&Node, bool)| match (node.thing, node.spark_at) {
            (_, Some(at)) if !useful => Some(Fault { at, cause: Cause::NoReceiver }),
            (Thing::Part(Placement { at, part, .. }), None)
                if !part.is_plain() && !node.entries.is_empty() =>
            {
                Some(Fault { at, cause: Cause::UnfedInput(part) })
            }
            _ => None,
        };
        self.nodes.iter().zip(useful).filter_map(fault).min()
    }

    /// What a node sends, or a receiver gets. Feedback is never recorded, so this ends.
    fn signal(&self, index: usize, known: &mut [Option<Signal>]) -> Signal {
        if let Some(signal) = known[index] {
            return signal;
        }
        let node = &self.nodes[index];
        let mut input = |wanted: Dir| {
            let feeders = node.feeders().filter(|&(_, side)| side == wanted);
            let nothing = self.level.sources[0].signal.with_bits(0);
            feeders.fold(nothing, |sum, (sender, _)| sum | self.signal(sender, known))
        };
        let signal = match node.thing {
            Thing::Source(source) => source.signal,
            Thing::Receiver(receiver) => input(receiver.facing),
            Thing::Part(Placement { part, facing, .. }) => match part {
                Part::And => input(facing.clockwise()) & input(facing.anticlockwise()),
                Part::Or => input(facing.clockwise()) | input(facing.anticlockwise()),
                Part::Not => !input(facing.opposite()),
                _ => input(facing.opposite()),
            },
        };
        known[index] = Some(signal);
        signal
    }

    fn read_receivers(&self, signals: &mut [Option<Signal>]) -> Verdict {
        let unmet = self.receivers().filter_map(|(index, receiver)| {
            let got = self.nodes[index].current.map(|it| (it, self.signal(index, signals)));
            (got != Some((receiver.current, receiver.signal))).then_some((receiver, got))
        });
        unmet.min().map_or(Verdict::Won, |(receiver, got)| Verdict::Unmet { receiver, got })
    }
}
