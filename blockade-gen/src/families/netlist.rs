//! The grammar from which circuit graphs grow, in ice and in wire.
//!
//! A *source* has an output and no input, such as a switch. A *sink* has an input and no output,
//! such as a door. An input is *open* until it has a wire. With one sink and the parts AND and NOT,
//! a graph might grow like this, where `?` is an open input:
//!
//! ```text
//! door(?)  ->  door(and(?, ?))  ->  door(and(not(?), ?))  ->  door(and(not(a), b))
//! ```

use petgraph::algo::has_path_connecting;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::model::Random;

/// Parts, and wires that each carry the number of the input that they feed.
pub type Netlist<K> = DiGraph<K, usize>;

/// What to grow a graph from. `K` is a family's kind of part.
pub struct Grammar<'a, K> {
    /// The parts that have an input and no output. Each is used once.
    pub sinks: &'a [K],
    /// The parts between sources and sinks, each with its number of inputs. Each is used once.
    pub parts: &'a [(K, usize)],
    /// The sources that may be used, in the order in which they are.
    pub sources: &'a [K],
    /// How many times in a hundred an input shares an output, although a source is left.
    pub sharing: u32,
}

impl<K: Copy> Grammar<'_, K> {
    /// Grows a graph with no loop, in which every input has one wire and every part leads to a sink.
    ///
    /// It works back from the sinks by three rules: an open input gets a new part, whose own inputs
    /// are then open; or a new source; or an output that is already there. `None` if some input can
    /// be fed by nothing but the output that its twin already has.
    pub fn grow(&self, random: &mut Random) -> Option<Netlist<K>> {
        let mut graph = Netlist::default();
        let mut open: Vec<_> = self.sinks.iter().map(|&sink| (graph.add_node(sink), 0)).collect();
        let mut parts = self.parts.to_vec();
        random.shuffle(&mut parts);
        for (kind, inputs) in parts {
            random.shuffle(&mut open);
            let ((target, input), part) = (open.pop()?, graph.add_node(kind));
            graph.add_edge(part, target, input);
            open.extend((0..inputs).map(|input| (part, input)));
        }

        random.shuffle(&mut open);
        let mut sources = self.sources.iter().peekable();
        for (target, input) in open {
            // No second wire to the same part, and no loop.
            let can_feed = |&output: &NodeIndex| {
                !graph.contains_edge(output, target)
                    && !has_path_connecting(&graph, target, output, None)
            };
            // The sinks were added first, so every later node has an output.
            let outputs = graph.node_indices().skip(self.sinks.len());
            let shares = sources.peek().is_none() || random.chance(self.sharing);
            let shared = shares.then(|| random.choose(outputs.filter(can_feed))).flatten();
            let output = shared.or_else(|| Some(graph.add_node(*sources.next()?)))?;
            graph.add_edge(output, target, input);
        }
        Some(graph)
    }
}

#[cfg(test)]
mod tests {
    use petgraph::Direction;
    use petgraph::algo::is_cyclic_directed;

    use super::*;

    #[test]
    fn every_input_is_fed_and_every_output_used() {
        let parts = [('&', 2), ('!', 1), ('|', 2)];
        let grammar =
            Grammar { sinks: &['d', 'd'], parts: &parts, sources: &['s'; 3], sharing: 30 };
        let mut random = Random::new(&["netlist"], &[]);
        let graphs: Vec<_> = (0..200).filter_map(|_| grammar.grow(&mut random)).collect();
        assert!(graphs.len() > 150);
        for graph in graphs {
            assert!(!is_cyclic_directed(&graph));
            for node in graph.node_indices() {
                let wires = |way| graph.edges_directed(node, way).count();
                let inputs = parts.iter().find(|part| part.0 == graph[node]).map(|part| part.1);
                assert_eq!(
                    wires(Direction::Incoming),
                    inputs.unwrap_or((graph[node] == 'd').into())
                );
                assert_eq!(wires(Direction::Outgoing) == 0, graph[node] == 'd');
            }
        }
    }
}
