//! The circuit as a graph: which wires are late, and in what order parts are evaluated.

use petgraph::algo::{TarjanScc, toposort};
use petgraph::graph::{DiGraph, NodeIndex};

use super::part::Part;
use super::{Circuit, Wire};

/// A wire between parts that are known by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link {
    /// The part whose output it carries.
    pub from: usize,
    /// The part that it feeds.
    pub to: usize,
    /// 0 for `a`, `s` or an only input; 1 for `b` or `r`.
    pub input: usize,
}

/// Why parts and wires are not a valid circuit. Wires are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum CircuitError {
    #[error("two parts have the id `{}`", .0.escape_debug())]
    RepeatedId(String),
    #[error("wire {wire} names `{}`, but no part has that id", id.escape_debug())]
    MissingPart { wire: usize, id: String },
    #[error("wire {wire} starts at {part}, which has no output")]
    NoOutput { wire: usize, part: Part },
    #[error("wire {wire} ends at {part}, which {}", expected_ports(part))]
    WrongPort { wire: usize, part: Part },
    #[error("{0} is in a loop of gates alone; a loop needs a flip-flop, latch or countdown")]
    GateLoop(Part),
}

fn expected_ports(part: &Part) -> String {
    match part.kind.inputs() {
        [] => "has no input".into(),
        [Some(first), Some(second)] => {
            format!("needs the `port` to be `{}` or `{}`", first.name(), second.name())
        }
        _ => "has one input and so takes no `port`".into(),
    }
}

impl Circuit {
    /// The wires with their ids and ports looked up.
    pub(in crate::ice) fn links(&self) -> Result<Vec<Link>, CircuitError> {
        let find = |id: &str| self.parts.iter().position(|part| part.id == id);
        for (index, part) in self.parts.iter().enumerate() {
            if find(&part.id) != Some(index) {
                return Err(CircuitError::RepeatedId(part.id.clone()));
            }
        }
        let link = |(wire, Wire { from, to, port }): (usize, &Wire)| {
            let find =
                |id| find(id).ok_or_else(|| CircuitError::MissingPart { wire, id: id.into() });
            let (from, to) = (find(from)?, find(to)?);
            if !self.parts[from].kind.has_output() {
                return Err(CircuitError::NoOutput { wire, part: self.parts[from].clone() });
            }
            match self.parts[to].kind.inputs().iter().position(|input| input == port) {
                Some(input) => Ok(Link { from, to, input }),
                None => Err(CircuitError::WrongPort { wire, part: self.parts[to].clone() }),
            }
        };
        self.wires.iter().enumerate().map(link).collect()
    }
}

/// For each link, whether it is late: whether it closes a loop at a part for which `is_memory`
/// holds, and so carries its source's output of the previous tick.
pub fn late_links(links: &[Link], is_memory: impl Fn(usize) -> bool) -> Vec<bool> {
    // Where every link runs on to a higher number there is no loop, and no need for a graph.
    if links.iter().all(|link| link.from < link.to) {
        return vec![false; links.len()];
    }
    let graph = graph(0, links.iter());
    let mut loops = TarjanScc::new();
    loops.run(&graph, |_| {});
    let component = |part| loops.node_component_index(&graph, NodeIndex::new(part));
    let late = |link: &Link| is_memory(link.to) && component(link.from) == component(link.to);
    links.iter().map(late).collect()
}

/// An order of `parts` parts in which each comes after those that feed it over `links`, or a part
/// in a loop that prevents one.
pub(super) fn evaluation_order<'a>(
    parts: usize,
    links: impl Iterator<Item = &'a Link> + Clone,
) -> Result<Vec<usize>, usize> {
    if links.clone().all(|link| link.from < link.to) {
        return Ok((0..parts).collect());
    }
    match toposort(&graph(parts, links), None) {
        Ok(order) => Ok(order.into_iter().map(NodeIndex::index).collect()),
        Err(cycle) => Err(cycle.node_id().index()),
    }
}

fn graph<'a>(parts: usize, links: impl Iterator<Item = &'a Link>) -> DiGraph<(), ()> {
    let mut graph = DiGraph::from_edges(links.map(|link| (link.from as u32, link.to as u32)));
    while graph.node_count() < parts {
        graph.add_node(());
    }
    graph
}
