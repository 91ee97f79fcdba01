//! Circuits grown from the shared grammar.

use std::num::NonZeroU8;
use std::ops::RangeInclusive;

use blockade_engine::grid::{Board, Cell};
use blockade_engine::ice::{Circuit, Link, Part, PartKind, Wire};
use blockade_engine::internal::CompactSort;
use petgraph::algo::has_path_connecting;
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;

use super::mechanics::{LOGIC, SINKS};
use super::placement::cell_for_part;
use crate::families::netlist::{Grammar, Netlist};
use crate::model::Mechanic::{self, *};
use crate::model::family::Goal;
use crate::model::{Mechanics, Random, Span};

/// How often an input shares an output that is already there, although a switch is left. Shared
/// outputs are what make one switch do two things, but most such circuits have an idle wire.
const SHARING_PERCENT: u32 = 15;
/// How often an OR is wires that meet. A gate is easier to see.
const WIRED_OR_PERCENT: u32 = 8;
/// How often the longest levels have a second door, and how often a third switch.
const MORE_PERCENT: u32 = 50;
/// How often memory starts on. Players expect it to start off.
const MEMORY_ON_PERCENT: u32 = 25;
/// The periods that a new part starts with: short enough to count in one's head.
const COUNTDOWN_MOVES: RangeInclusive<u32> = 2..=4;
const OSCILLATOR_MOVES: RangeInclusive<u32> = 1..=3;

/// The cell of a switch or door until the finished graph is put on the board.
const UNPLACED: Cell = Cell::new(0, 0);
const SWITCH: PartKind = PartKind::Switch { at: UNPLACED, color: None };

/// How many doors and switches a circuit has to spread its logic over.
#[derive(Clone, Copy)]
pub struct Spread {
    doors: u32,
    /// At most: the grammar may leave some unused.
    switches: u32,
    /// Whether an OR may be wires that meet.
    wired_or: bool,
}

impl Spread {
    /// One door and up to two switches, and more of each for a long level or to make up `parts`.
    pub fn suiting(
        goal: &Goal,
        mechanics: Mechanics,
        length: u32,
        parts: Option<Span>,
        random: &mut Random,
    ) -> Self {
        let by_length = (2 * length).saturating_sub(12).min(MORE_PERCENT);
        let percent = match goal.lesson {
            Some(_) => 0,
            // Some pairs of parts are one part in disguise unless each has a door of its own.
            None if (mechanics & LOGIC).len() > 1 => by_length.max(MORE_PERCENT / 2),
            None => by_length,
        };
        let parts = parts.filter(|_| goal.lesson.is_none());
        let lacking = parts.map_or(0, |parts| parts.min.saturating_sub(least_parts(mechanics)));
        let mut more = || random.within(0..=lacking).max(random.chance(percent).into());
        Self {
            doors: if mechanics.has(Door) { 1 + more() } else { 0 },
            switches: 2 + more(),
            wired_or: goal.lesson.is_none() && random.chance(WIRED_OR_PERCENT),
        }
    }
}

/// The fewest parts of a circuit that has `mechanics`, switches and doors included.
pub fn least_parts(mechanics: Mechanics) -> u32 {
    let joins = [And, Or, Xor, Latch].iter().any(|&it| mechanics.has(it));
    let sources = if joins && !mechanics.has(Feedback) { 2 } else { 1 };
    let own = (mechanics & (LOGIC | SINKS)) - Feedback - Oscillator;
    if own.is_empty() { 0 } else { own.len() as u32 + sources }
}

/// A circuit with a part for each of `mechanics`, its switches and doors on the floor of `board`.
pub fn grow(
    mechanics: Mechanics,
    spread: Spread,
    board: &Board,
    random: &mut Random,
) -> Option<Circuit> {
    let doors = std::iter::repeat_n(PartKind::Door { at: UNPLACED }, spread.doors as usize);
    let sinks: Vec<_> = doors.chain(mechanics.has(Victory).then_some(PartKind::Victory)).collect();
    let others: Vec<_> = (mechanics - SINKS).iter().filter_map(|it| part(it, random)).collect();
    let parts = others.iter().map(|&kind| (kind, kind.inputs().len()));
    let (oscillators, parts): (Vec<_>, Vec<_>) = parts.partition(|&(_, inputs)| inputs == 0);
    let switches = std::iter::repeat_n(SWITCH, spread.switches as usize);
    let sources: Vec<_> = oscillators.into_iter().map(|(kind, _)| kind).chain(switches).collect();

    let mut graph =
        Grammar { sinks: &sinks, parts: &parts, sources: &sources, sharing: SHARING_PERCENT }
            .grow(random)?;
    if mechanics.has(Feedback) {
        close_a_loop(&mut graph, random)?;
    }
    if mechanics.has(Door) && !choices_reach_doors(&graph) {
        return None;
    }
    if spread.wired_or {
        make_wired_or(&mut graph);
    }
    let mut free = *board;
    for kind in graph.node_weights_mut() {
        let is_door = !kind.has_output();
        if let Some(at) = kind.cell_mut() {
            *at = cell_for_part(is_door, board, &free, random)?;
            free.set_wall(*at, true);
        }
    }
    Some(circuit(graph))
}

/// A gate, memory or oscillator of the kind that `mechanic` names, with random settings.
pub fn part(mechanic: Mechanic, random: &mut Random) -> Option<PartKind> {
    let powered = random.chance(if mechanic == Oscillator { 50 } else { MEMORY_ON_PERCENT });
    let mut moves = |range| NonZeroU8::new(random.within(range) as u8);
    Some(match mechanic {
        Not => PartKind::Not,
        And => PartKind::And,
        Or => PartKind::Or,
        Xor => PartKind::Xor,
        FlipFlop => PartKind::FlipFlop { powered },
        Latch => PartKind::Latch { powered },
        Countdown => PartKind::Countdown { moves: moves(COUNTDOWN_MOVES)? },
        Oscillator => PartKind::Oscillator {
            on: moves(OSCILLATOR_MOVES)?,
            off: moves(OSCILLATOR_MOVES)?,
            powered,
        },
        _ => return None,
    })
}

/// Whether each OR, XOR and oscillator acts on a door. A victory block is read only once, which
/// hardly ever leaves them anything to do.
fn choices_reach_doors(graph: &Netlist<PartKind>) -> bool {
    let doors = graph.node_indices().filter(|&it| matches!(graph[it], PartKind::Door { .. }));
    let is_choice = |&it: &NodeIndex| {
        matches!(graph[it], PartKind::Or | PartKind::Xor | PartKind::Oscillator { .. })
    };
    let mut choices = graph.node_indices().filter(is_choice);
    choices.all(|choice| doors.clone().any(|door| has_path_connecting(graph, choice, door, None)))
}

/// Takes a wire that leads to a memory part, and starts it from beyond that part instead.
fn close_a_loop(graph: &mut Netlist<PartKind>, random: &mut Random) -> Option<()> {
    let leads = |from, to| has_path_connecting(&*graph, from, to, None);
    let memory = random.choose(graph.node_indices().filter(|&it| graph[it].is_memory()))?;
    let beyond = random
        .choose(graph.node_indices().filter(|&it| graph[it].has_output() && leads(memory, it)))?;
    let is_from_switch = |source: NodeIndex| matches!(graph[source], PartKind::Switch { .. });
    let wires = graph
        .edge_references()
        .filter(|it| is_from_switch(it.source()) && leads(it.target(), memory));
    let wire = random.choose(wires)?;
    let (id, source, target, input) = (wire.id(), wire.source(), wire.target(), *wire.weight());
    graph.remove_edge(id);
    graph.add_edge(beyond, target, input);
    if graph.neighbors(source).next().is_none() {
        graph.remove_node(source);
    }
    Some(())
}

/// Replaces an OR gate by wires that meet at the inputs that it fed.
fn make_wired_or(graph: &mut Netlist<PartKind>) -> Option<()> {
    let gate = graph.node_indices().find(|&it| graph[it] == PartKind::Or)?;
    let sources: Vec<_> = graph.neighbors_directed(gate, petgraph::Incoming).collect();
    let targets: Vec<_> = graph.edges(gate).map(|wire| (wire.target(), *wire.weight())).collect();
    for source in sources {
        for &(target, input) in &targets {
            graph.add_edge(source, target, input);
        }
    }
    graph.remove_node(gate).map(drop)
}

/// Numbers a graph from its sources to its sinks, which is how people read it.
fn circuit(graph: Netlist<PartKind>) -> Circuit {
    let mut order: Vec<_> = graph.node_indices().rev().collect();
    order.short_sort_by_key(|&it| (!graph[it].inputs().is_empty(), !graph[it].has_output()));
    let number = |node| order.iter().take_while(|&&it| it != node).count();
    let link = |wire: petgraph::graph::EdgeReference<'_, usize>| Link {
        from: number(wire.source()),
        to: number(wire.target()),
        input: *wire.weight(),
    };
    let kinds: Vec<_> = order.iter().map(|&it| graph[it]).collect();
    named(&kinds, graph.edge_references().map(link).collect())
}

/// A circuit whose ids say what its parts are: `door`, or `door1` and `door2`.
pub fn named(kinds: &[PartKind], mut links: Vec<Link>) -> Circuit {
    let id = |index: usize| {
        let name = kinds[index].name();
        let count = |kinds: &[PartKind]| kinds.iter().filter(|it| it.name() == name).count();
        if count(kinds) == 1 {
            name.to_owned()
        } else {
            format!("{name}{}", count(&kinds[..=index]))
        }
    };
    let parts: Vec<_> =
        kinds.iter().enumerate().map(|(index, &kind)| Part { id: id(index), kind }).collect();
    links.short_sort_by_key(|link| (link.to, link.input, link.from));
    let wire = |link: Link| Wire {
        from: parts[link.from].id.clone(),
        to: parts[link.to].id.clone(),
        port: kinds[link.to].inputs().get(link.input).copied().flatten(),
    };
    Circuit { wires: links.into_iter().map(wire).collect(), parts }
}
