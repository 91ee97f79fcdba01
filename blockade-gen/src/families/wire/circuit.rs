//! The circuit that a level is about: its graph and its signals, before any geometry.

use blockade_engine::wire::{Part, Signal};
use petgraph::Direction::{Incoming, Outgoing};
use petgraph::algo::{connected_components, toposort};
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use crate::families::netlist::{Grammar, Netlist};
use crate::model::{Mechanic, Mechanics, Random};

/// The solver's tables double with each terminal, and a player's patience does not.
const MOST_TERMINALS: usize = 10;
const MOST_JUNCTIONS: usize = 4;
/// The solver's bounds do not see a loop coming, so long levels with one are dear to prove.
const LONGEST_WITH_LOOP: u32 = 24;
/// How often a level that is short enough may have a loop.
const LOOP_PERCENT: u32 = 40;
/// How often a gate or fork goes straight to the first current: one rich circuit beside plain links
/// reads better than several slight ones.
const FIRST_CURRENT_PERCENT: u32 = 65;
/// In fewer parts, three links would each be too short to think about.
const LEAST_FOR_THREE_CURRENTS: u32 = 12;
/// The parts that a gate or fork needs, with the wire that leads to it.
const PARTS_PER_FEATURE: u32 = 6;
/// How often a level with a join gets a fork as well, if it has the room.
const FORK_BESIDE_JOIN_PERCENT: u32 = 30;
/// The chance of a second gate or fork. It falls with each one, so that most circuits stay simple.
const EXTRA_FEATURE_PERCENT: u32 = 45;
/// How often the grammar feeds an input from an output that is already in use.
const SHARING_PERCENT: u32 = 30;
/// Most designs work, so this many failures mean that the parts cannot all matter.
const DESIGN_TRIES: usize = 8;
/// The [`span`] of a wire with no terminal, with one and with two.
const SPANS: [u32; 3] = [2, 3, 10];
/// The columns of a truth table of up to three inputs. Read downward, their digits count from 000
/// to 111; a shorter signal takes the last digits, so two inputs are 0101 and 0011.
const COLUMNS: [u8; 3] = [0b0101_0101, 0b0011_0011, 0b0000_1111];

/// Something that takes a cell of its own, where wires end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Source,
    Receiver,
    /// A tee, an AND gate or an OR gate.
    Junction(Part),
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub role: Role,
    pub current: u8,
    /// What it sends, or as a receiver wants.
    pub signal: Signal,
}

impl Node {
    pub const fn is_terminal(&self) -> bool {
        !matches!(self.role, Role::Junction(_))
    }
}

/// The parts that sit somewhere along a wire.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inline {
    pub not: bool,
    pub diode: bool,
}

impl Inline {
    /// In the order that a spark meets them.
    pub fn parts(self) -> impl Iterator<Item = Part> {
        [self.not.then_some(Part::Not), self.diode.then_some(Part::Diode)].into_iter().flatten()
    }
}

/// All the circuits of a level. Wires point the way that current flows.
pub type Circuit = DiGraph<Node, Inline>;

/// How long a wire can be for its kind. A junction that lies far from its neighbours has many
/// better places, which only obstacles could rule out.
pub fn span(circuit: &Circuit, wire: EdgeIndex) -> u32 {
    let wire = &circuit.raw_edges()[wire.index()];
    let terminals =
        [wire.source(), wire.target()].into_iter().filter(|&it| circuit[it].is_terminal());
    SPANS[terminals.count()]
}

/// What the grammar builds with. A tee is two lines joined behind diodes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Source,
    Receiver,
    Part(Part),
}

/// What one connected circuit is to have.
#[derive(Clone, Default)]
struct Spec {
    gates: Vec<Part>,
    forks: usize,
    /// Whether a fork may feed a second gate in place of another source, and so make a loop.
    loops: bool,
}

/// Circuits with just `mechanics`, rich enough for `parts` parts. The [`span`]s of their wires add
/// up to `spans` if they can.
pub fn design(
    mechanics: Mechanics,
    parts: u32,
    spans: u32,
    random: &mut Random,
) -> Option<Circuit> {
    let currents = match mechanics.has(Mechanic::Currents) {
        true => 2 + usize::from(parts >= LEAST_FOR_THREE_CURRENTS && random.chance(2 * parts)),
        false => 1,
    };
    let mut specs = vec![
        Spec {
            loops: parts <= LONGEST_WITH_LOOP && random.chance(LOOP_PERCENT),
            ..Spec::default()
        };
        currents
    ];
    for part in features(mechanics, parts, random) {
        let spec = if random.chance(FIRST_CURRENT_PERCENT) { 0 } else { random.below(currents) };
        match part {
            Part::Tee => specs[spec].forks += 1,
            Part::Diode => specs[spec].gates.push(Part::Tee),
            gate => specs[spec].gates.push(gate),
        }
    }
    let merges = |spec: &Spec| spec.gates.iter().filter(|&&gate| gate != Part::Not).count();
    let has_logic = mechanics.has_any(Mechanics::of(&[Mechanic::Not, Mechanic::And, Mechanic::Or]));
    let inputs = specs.iter().map(|spec| merges(spec) + 1).max()?.min(COLUMNS.len());
    let blank = Signal::new(u8::MAX, if has_logic { 1 << inputs } else { 1 })?;

    let mut circuit = Circuit::default();
    for (spec, current) in specs.iter().zip(1..) {
        add(&mut circuit, spec, Node { role: Role::Source, current, signal: blank }, random)?;
    }
    let terminals =
        |circuit: &Circuit| circuit.node_weights().filter(|it| it.is_terminal()).count();
    while circuit.edge_indices().map(|wire| span(&circuit, wire)).sum::<u32>() < spans
        && terminals(&circuit) + 2 <= MOST_TERMINALS
    {
        let current = 1 + random.below(currents) as u8;
        let like = Node { role: Role::Source, current, signal: blank };
        add(&mut circuit, &Spec::default(), like, random)?;
    }
    Some(circuit)
}

/// One part for each mechanic, and more of them for a long level.
fn features(mechanics: Mechanics, parts: u32, random: &mut Random) -> Vec<Part> {
    let kinds: Vec<_> = Part::ALL
        .into_iter()
        .filter(|&part| super::mechanic_of(part).is_some_and(|it| mechanics.has(it)))
        .collect();
    let mut features = kinds.clone();
    // A join brings a tee of its own.
    if mechanics.has(Mechanic::Diode)
        && !(parts >= PARTS_PER_FEATURE * kinds.len() as u32
            && random.chance(FORK_BESIDE_JOIN_PERCENT))
    {
        features.retain(|&part| part != Part::Tee);
    }
    for _ in 0..MOST_JUNCTIONS {
        let junctions = features.iter().filter(|&&part| part != Part::Not).count();
        let has_room =
            junctions < MOST_JUNCTIONS && parts >= PARTS_PER_FEATURE * (features.len() as u32 + 1);
        if has_room && random.chance(EXTRA_FEATURE_PERCENT / features.len().max(1) as u32) {
            features.extend(random.pick(&kinds));
        }
    }
    features
}

/// Adds one connected circuit, whose nodes are `like` this one in current and length of signal.
fn add(circuit: &mut Circuit, spec: &Spec, like: Node, random: &mut Random) -> Option<()> {
    let inputs = |gate| if gate == Part::Not { 1 } else { 2 };
    let parts: Vec<_> = spec.gates.iter().map(|&it| (Symbol::Part(it), inputs(it))).collect();
    let merges = parts.iter().filter(|part| part.1 == 2).count();
    let loops = usize::from(spec.loops && spec.forks > 0 && merges >= 2);
    let grammar = Grammar {
        sinks: &vec![Symbol::Receiver; 1 + spec.forks - loops],
        parts: &parts,
        sources: &vec![Symbol::Source; 1 + merges - loops],
        sharing: if spec.forks > 0 { SHARING_PERCENT } else { 0 },
    };
    let mut designs = (0..DESIGN_TRIES).filter_map(|_| {
        let netlist = grammar.grow(random)?;
        let sources = netlist.node_weights().filter(|&&it| it == Symbol::Source).count();
        let mut own = build(&netlist, like)?;
        let whole = sources == grammar.sources.len() && connected_components(&own) == 1;
        (whole && choose_signals(&mut own, random)).then_some(own)
    });
    let (nodes, wires) = designs.next()?.into_nodes_edges();
    let nodes: Vec<_> = nodes.iter().map(|node| circuit.add_node(node.weight)).collect();
    for wire in wires {
        circuit.add_edge(nodes[wire.source().index()], nodes[wire.target().index()], wire.weight);
    }
    Some(())
}

/// Turns shared outputs into tees, and NOT gates and diodes into parts of wires.
fn build(netlist: &Netlist<Symbol>, like: Node) -> Option<Circuit> {
    let mut circuit = Circuit::default();
    // For each wire of the netlist, the node that it now starts at and whether it is inverted.
    let mut starts = vec![(NodeIndex::end(), false); netlist.edge_count()];
    for symbol in toposort(netlist, None).ok()? {
        let mut inputs = netlist.edges_directed(symbol, Incoming).map(|it| starts[it.id().index()]);
        let mut attach = |role, inputs: &mut dyn Iterator<Item = (NodeIndex, bool)>, diode| {
            let node = circuit.add_node(Node { role, ..like });
            inputs.for_each(|(from, not)| _ = circuit.add_edge(from, node, Inline { not, diode }));
            (node, false)
        };
        let mut output = match netlist[symbol] {
            Symbol::Source => attach(Role::Source, &mut inputs, false),
            Symbol::Receiver => attach(Role::Receiver, &mut inputs, false),
            Symbol::Part(Part::Not) => (inputs.find(|&(_, inverted)| !inverted)?.0, true),
            Symbol::Part(part) => attach(Role::Junction(part), &mut inputs, part == Part::Tee),
        };
        let mut wires = netlist.edges_directed(symbol, Outgoing).peekable();
        while let Some(wire) = wires.next() {
            if wires.peek().is_some() {
                output = attach(Role::Junction(Part::Tee), &mut [output].into_iter(), false);
            }
            starts[wire.id().index()] = output;
        }
    }
    Some(circuit)
}

/// Gives the sources signals and the rest what follows from them. Fails if a gate comes out idle.
fn choose_signals(circuit: &mut Circuit, random: &mut Random) -> bool {
    let digits = circuit[NodeIndex::new(0)].signal.digits();
    let mut columns = COLUMNS[..digits.ilog2() as usize].to_vec();
    random.shuffle(&mut columns);
    // A plain link among gates gets a signal of its own, so that it is not taken for their input.
    if circuit.edge_weights().all(|wire| !wire.not) && circuit.edge_count() == 1 {
        columns.clear();
    }
    // Nodes were added after those that feed them.
    circuit.node_indices().all(|node| {
        let inputs = circuit.edges_directed(node, Incoming).map(|wire| {
            let signal = circuit[wire.source()].signal;
            if wire.weight().not { !signal } else { signal }
        });
        let inputs: Vec<_> = inputs.collect();
        let Node { role, signal: blank, .. } = circuit[node];
        let signal = match (role, &inputs[..]) {
            (_, []) if digits == 1 => blank,
            (_, []) => blank.with_bits(columns.pop().unwrap_or_else(|| random.word() as u8)),
            (Role::Junction(Part::And), &[a, b]) => a & b,
            (_, &[a, b]) => a | b,
            (_, inputs) => inputs[0],
        };
        circuit[node].signal = signal;
        let is_constant = signal == blank || signal == !blank;
        digits == 1 || !(is_constant || inputs.len() == 2 && inputs.contains(&signal))
    })
}
