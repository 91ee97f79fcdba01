//! Gives each wire a track in the channels that it crosses, and so each column its place.

use std::collections::BTreeMap;

use super::columns::Slot;
use super::{Feed, Node, Point, Route, Schematic};

/// The rows at which one output's wires enter a channel from the left and from the right.
#[derive(Default)]
struct Track {
    left: Vec<i32>,
    right: Vec<i32>,
    x: i32,
}

impl Track {
    fn span(&self) -> (i32, i32) {
        let rows = self.left.iter().chain(&self.right);
        rows.fold((i32::MAX, i32::MIN), |(top, bottom), &y| (top.min(y), bottom.max(y)))
    }

    /// The crossings that come of `self` lying to the left of `other`.
    fn crossings(&self, other: &Self) -> i32 {
        let within = |rows: &[i32], (top, bottom)| {
            rows.iter().filter(|y| (top..=bottom).contains(*y)).count() as i32
        };
        within(&self.right, other.span()) + within(&other.left, self.span())
    }
}

/// The tracks to the left of one column, by the node that they come from.
type Channel = BTreeMap<usize, Track>;

pub fn connect(mut nodes: Vec<Node>, columns: &[Vec<Slot>]) -> Schematic {
    let reach = |slot: &Slot| if slot.passing { 0 } else { nodes[slot.net].extent.reach };
    let mut height = columns.iter().flatten().map(|it| it.y + reach(it) + 1).max().unwrap_or(0);
    let mut channels: Vec<_> = (0..=columns.len()).map(|_| Channel::new()).collect();
    let mut lanes = BTreeMap::new();
    for (column, slots) in columns.iter().enumerate() {
        for slot in slots {
            channels[column + 1].entry(slot.net).or_default().left.push(slot.y);
            if slot.passing {
                channels[column].entry(slot.net).or_default().right.push(slot.y);
            }
        }
    }
    // Loops that start further left take the nearer lanes, and so nest inside the others.
    for slot in columns.iter().flatten().filter(|slot| !slot.passing) {
        let from = nodes[slot.net].column;
        for node in &nodes {
            for ((_, y), _) in node.feeds().filter(|(_, feed)| feed.from == slot.net) {
                let track = channels[node.column].entry(slot.net).or_default();
                track.right.push(y);
                if node.column <= from {
                    let lane = *lanes.entry(slot.net).or_insert_with(|| {
                        height += 2;
                        height - 1
                    });
                    track.right.push(lane);
                    channels[from + 1].entry(slot.net).or_default().left.push(lane);
                }
            }
        }
    }

    let mut width = 0;
    for (column, channel) in channels.iter_mut().enumerate() {
        let tracks = order_tracks(channel, width + 2);
        let is_outer = column == 0 || column == columns.len();
        width += if is_outer && tracks == 0 { 0 } else { tracks + 3 };
        let mut widest = 0;
        for node in nodes.iter_mut().filter(|node| node.column == column) {
            node.x = width;
            widest = widest.max(node.extent.width);
        }
        width += widest;
    }

    let route = |to: &Node, pin: Point, Feed { from, late }| {
        let (start, first) = (nodes[from].output(), nodes[from].column + 1);
        let mut points = vec![start];
        let mut turn = |channel: usize, y: i32| {
            let (x, before) = (channels[channel][&from].x, points[points.len() - 1].1);
            points.extend((y != before).then_some([(x, before), (x, y)]).into_iter().flatten());
        };
        if to.column < first {
            turn(first, lanes[&from]);
        }
        for column in first..to.column {
            turn(column, channels[column + 1][&from].left[0]);
        }
        turn(to.column, pin.1);
        points.push(pin);
        Route { from, late, points }
    };
    let wires = nodes.iter().flat_map(|to| to.feeds().map(move |(pin, feed)| (to, pin, feed)));
    let routes = wires.map(|(to, pin, feed)| route(to, pin, feed)).collect();
    Schematic { nodes, routes, width, height }
}

/// Sets the `x` of each track that turns, from `first` on, and returns the columns that they take.
fn order_tracks(channel: &mut Channel, first: i32) -> i32 {
    let mut order: Vec<&mut Track> = Vec::new();
    for track in channel.values_mut().filter(|track| track.span().0 < track.span().1) {
        let (mut cost, mut best) = (0, (0, 0));
        for (place, other) in order.iter().enumerate() {
            cost += other.crossings(track) - track.crossings(other);
            best = best.min((cost, place + 1));
        }
        order.insert(best.1, track);
    }
    for place in 0..order.len() {
        let (top, bottom) = order[place].span();
        let beside =
            |other: &&&mut Track| other.span().0 <= bottom + 1 && top <= other.span().1 + 1;
        order[place].x = order[..place].iter().filter(beside).fold(first, |x, it| x.max(it.x + 2));
    }
    order.iter().map(|track| track.x + 1 - first).max().unwrap_or(0)
}
