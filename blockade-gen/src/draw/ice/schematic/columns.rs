//! Puts nodes in columns, orders each column so that few wires cross, and picks the rows.

use blockade_engine::ice::PartKind;

use super::{Node, Role};

/// Passes over the columns, each way, to untangle them.
const SWEEPS: usize = 3;
/// Places in a column count in parts of a slot, so that means of them keep their fractions.
const SUBDIVISIONS: i32 = 8;

/// One place in a column: a node, or the wire from an earlier one passing through.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// The node whose output leaves the slot on the right.
    pub net: usize,
    pub passing: bool,
    pub y: i32,
}

impl Slot {
    /// The nodes that feed it from the left, each with the offset of its pin.
    fn inputs(self, nodes: &[Node]) -> Vec<(usize, i32)> {
        if self.passing {
            return vec![(self.net, 0)];
        }
        let node = &nodes[self.net];
        node.feeds().map(|((_, y), feed)| (feed.from, y - node.y)).collect()
    }
}

/// Sets each node's column and row, and gives each column's slots from the top.
pub fn arrange(nodes: &mut [Node]) -> Vec<Vec<Slot>> {
    let mut columns = vec![Vec::new(); assign_columns(nodes)];
    let mut last_use = vec![0; nodes.len()];
    for node in nodes.iter() {
        for (_, feed) in node.feeds() {
            last_use[feed.from] = node.column.max(last_use[feed.from]);
        }
    }
    for (net, node) in nodes.iter().enumerate() {
        let end = last_use[net].max(node.column + 1);
        for (further, column) in columns[node.column..end].iter_mut().enumerate() {
            column.push(Slot { net, passing: further > 0, y: 0 });
        }
    }
    for _ in 0..SWEEPS {
        untangle(nodes, &mut columns);
    }
    for column in 0..columns.len() {
        let (before, rest) = columns.split_at_mut(column);
        assign_rows(nodes, before.last().map_or(&[], Vec::as_slice), &mut rest[0]);
    }
    columns
}

/// Sources go first and doors last. Returns the number of columns.
fn assign_columns(nodes: &mut [Node]) -> usize {
    // Without its late wires a circuit has no loop, so this settles.
    let mut moved = true;
    while std::mem::take(&mut moved) {
        for index in 0..nodes.len() {
            let prompt = nodes[index].feeds().filter(|(_, feed)| !feed.late);
            let column = prompt.map(|(_, feed)| nodes[feed.from].column + 1).max().unwrap_or(0);
            moved |= std::mem::replace(&mut nodes[index].column, column) != column;
        }
    }
    let last = nodes.iter().map(|node| node.column).max().unwrap_or(0);
    for node in nodes {
        if matches!(node.role, Role::Part(_, kind) if !kind.has_output()) {
            node.column = last;
        }
    }
    last + 1
}

/// Sorts each column by where its wires go, then by where they come from.
fn untangle(nodes: &mut [Node], columns: &mut [Vec<Slot>]) {
    for right in (1..columns.len()).rev() {
        let mut targets = vec![Vec::new(); nodes.len()];
        for (place, slot) in columns[right].iter().enumerate() {
            for (net, offset) in slot.inputs(nodes) {
                targets[net].push(place as i32 * SUBDIVISIONS + offset.signum());
            }
        }
        columns[right - 1].sort_by_cached_key(|slot| rank(targets[slot.net].iter().copied()));
    }
    for right in 1..columns.len() {
        let mut places = vec![None; nodes.len()];
        for (place, slot) in columns[right - 1].iter().enumerate() {
            places[slot.net] = Some(place as i32 * SUBDIVISIONS);
        }
        for slot in columns[right].iter().filter(|slot| !slot.passing) {
            let node = &mut nodes[slot.net];
            // Only a latch tells its inputs apart. Wires from below, or none, come last.
            if !matches!(node.role, Role::Part(_, PartKind::Latch { .. })) {
                node.pins.sort_by_key(|pin| pin.and_then(|it| places[it.from]).unwrap_or(i32::MAX));
            }
        }
        columns[right].sort_by_cached_key(|slot| {
            rank(slot.inputs(nodes).into_iter().filter_map(|(net, _)| places[net]))
        });
    }
}

/// Slots with nothing to line up with sink to the bottom.
fn rank(places: impl Iterator<Item = i32>) -> i32 {
    mean(places).unwrap_or(i32::MAX)
}

fn mean(values: impl Iterator<Item = i32>) -> Option<i32> {
    let (sum, count) = values.fold((0, 0), |(sum, count), value| (sum + value, count + 1));
    i32::checked_div(sum, count)
}

/// Lines each slot up with what feeds it, as far as those above it allow.
fn assign_rows(nodes: &mut [Node], before: &[Slot], column: &mut [Slot]) {
    let mut free = 0;
    for slot in column {
        let reach = if slot.passing { 0 } else { nodes[slot.net].extent.reach };
        let inputs = slot.inputs(nodes);
        let level_with = |&(net, offset): &(usize, i32)| {
            before.iter().find(|left| left.net == net).map(|left| left.y - offset)
        };
        slot.y = mean(inputs.iter().filter_map(level_with)).unwrap_or(0).max(free + reach);
        // A pin level with another wire's start could overlap it in the channel between them.
        let clashes = |y: i32, &(net, offset): &(usize, i32)| {
            before.iter().any(|left| left.y == y + offset && left.net != net)
        };
        while inputs.iter().any(|input| clashes(slot.y, input)) {
            slot.y += 1;
        }
        free = slot.y + reach + 2;
        if !slot.passing {
            nodes[slot.net].y = slot.y;
        }
    }
}
