//! What it takes to bring a block to a plate on which the board itself can stop it.

use super::distances::{Distances, FAR, LANES, Lines, NEVER};
use crate::grid::{Cell, Dir};
use crate::ice::fast::reach::Reach;
use crate::ice::rules::Rules;

/// The most sets of lanes. A further set takes longer to fill in than it saves a short search, and
/// the levels that need long ones have few places for a stopper.
const MOST_SETS: usize = 2;

/// The ways to a plate that only one block can power, told apart by that block's last stop against
/// another. After that stop the board alone guides it, so those moves are known exactly. Before it,
/// that block, its stopper and the stopper's prop may stop anywhere. They are different pieces, so
/// their moves add up.
///
/// ```text
/// R . . c S .    To turn on c and slide down to the plate r, R needs a stopper S.
/// . . . . P .    If S comes down to its cell, it needs a prop P.
/// . . . r . .
/// ```
#[derive(Clone, Debug)]
pub struct LastStopBound {
    /// The block that powers the plate.
    slot: usize,
    /// By cell, its moves to the plate if only the board ever stops it.
    unaided: Vec<u8>,
    /// A lane for each cell on which a stopper is of use, those nearest to the plate first.
    sets: Vec<LaneSet>,
}

/// By cell, the moves of a block from there.
#[derive(Clone, Debug)]
struct LaneSet {
    /// To reach the plate by way of each lane's stopper.
    arrive: Vec<Distances>,
    /// To be that stopper. If props are counted, only by the ways that need none.
    stop: Vec<Distances>,
    props: Option<Props>,
}

/// The same for the ways that need a prop.
#[derive(Clone, Debug)]
struct Props {
    /// To be the stopper.
    stop: Vec<Distances>,
    /// To be its prop.
    prop: Vec<Distances>,
    /// To be the prop, and go on to the plate.
    prop_then_arrive: Vec<Distances>,
}

/// A stop against another block, after which the board does the rest.
struct LastStop {
    at: Cell,
    dir: Dir,
    moves_after: u8,
}

impl LastStopBound {
    /// The bound for the block in `slot`, unless the board can stop nothing on `plate`. `reach` is a
    /// lone block's, by cell. There are no doors.
    pub fn new(rules: &Rules, reach: &[Reach], slot: usize, plate: Cell) -> Option<Self> {
        let unaided = unaided_moves(rules, reach, plate)?;
        let mut bound = Self { slot, unaided, sets: Vec::new() };
        if rules.bodies.len() == 1 {
            return Some(bound);
        }

        // Stoppers past the last lane share it, which only lowers the bound.
        let (mut stoppers, last_lane) = (Vec::new(), MOST_SETS * LANES - 1);
        let mut lanes = vec![None; rules.index_count()];
        for LastStop { at, dir, moves_after } in bound.last_stops(rules, reach, plate) {
            let lane = *lanes[rules.index(at.step(dir))].get_or_insert_with(|| {
                stoppers.push(at.step(dir));
                last_lane.min(stoppers.len() - 1)
            });
            if lane / LANES == bound.sets.len() {
                let table = vec![Distances::NEVER; rules.index_count()];
                bound.sets.push(LaneSet { arrive: table.clone(), stop: table, props: None });
            }
            for from in reach[rules.index(at)].run_up(at, dir) {
                bound.sets[lane / LANES].arrive[rules.index(from)]
                    .lower(lane % LANES, moves_after + 1);
            }
        }
        let lines = Lines::new(rules, &rules.bodies[slot]);
        // With that many places for a stopper the level is short, and props would not repay their time.
        let counts_props = stoppers.len() <= MOST_SETS * LANES;
        for (number, set) in bound.sets.iter_mut().enumerate() {
            let lanes = (0..).map(|lane: usize| lane.min(last_lane)).zip(stoppers.iter().copied());
            let own = lanes.filter(|it| it.0 / LANES == number).map(|it| (it.0 % LANES, it.1));
            set.fill(rules, reach, &lines, own, counts_props);
        }
        Some(bound)
    }

    /// The stops that are followed by a turn, or are on the plate, with the fewest moves after them
    /// first. A stop before a slide along the same line might as well be left out.
    fn last_stops(&self, rules: &Rules, reach: &[Reach], plate: Cell) -> Vec<LastStop> {
        let mut stops = Vec::new();
        for at in rules.board.floor().filter(|&at| self.unaided[rules.index(at)] != NEVER) {
            let reach = reach[rules.index(at)];
            let by = |dir: Dir| match reach.safe_steps().to_le_bytes()[dir as usize] {
                0 => NEVER,
                steps => self.unaided[rules.index(at.stepped(dir, steps))].saturating_add(1),
            };
            for dir in Dir::ALL.into_iter().filter(|&dir| reach.needs_stopper(dir)) {
                let turns = by(dir.clockwise()).min(by(dir.anticlockwise()));
                let moves_after = if at == plate { 0 } else { turns };
                stops.extend((moves_after != NEVER).then_some(LastStop { at, dir, moves_after }));
            }
        }
        stops.sort_by_key(|stop| stop.moves_after);
        stops
    }

    #[inline]
    pub fn moves(&self, rules: &Rules, index_of: impl Fn(usize) -> usize) -> u8 {
        let own = index_of(self.slot);
        let others =
            || (0..rules.bodies.len() - 1).map(|n| index_of(n + usize::from(n >= self.slot)));
        let mut aided = Distances::NEVER;
        for LaneSet { arrive, stop, props } in &self.sets {
            let mut help = others().fold(Distances::NEVER, |least, index| least.min(stop[index]));
            if let Some(props) = props {
                // The least moves so far of one block as the stopper, and of one as the prop.
                let [mut stop, mut prop] = [Distances::NEVER; 2];
                for (stops, is_prop) in others().map(|index| (props.stop[index], props.prop[index]))
                {
                    help = help.min(stops.plus(prop)).min(is_prop.plus(stop));
                    (stop, prop) = (stop.min(stops), prop.min(is_prop));
                }
                aided = aided.min(props.prop_then_arrive[own].plus(stop));
            }
            aided = aided.min(arrive[own].plus(help));
        }
        aided.least().min(self.unaided[own])
    }
}

impl LaneSet {
    /// Works out the tables, given the last move onto each stop in `arrive`, and each stopper's lane
    /// and cell.
    fn fill(
        &mut self,
        rules: &Rules,
        reach: &[Reach],
        lines: &Lines,
        stoppers: impl Iterator<Item = (usize, Cell)> + Clone,
        counts_props: bool,
    ) {
        lines.spread(&mut self.arrive);
        let table = || vec![Distances::NEVER; rules.index_count()];
        self.props =
            counts_props.then(|| Props { stop: table(), prop: table(), prop_then_arrive: table() });
        for (lane, stopper) in stoppers.clone().take(LANES) {
            let reach = reach[rules.index(stopper)];
            for dir in Dir::ALL {
                let stop = match &mut self.props {
                    Some(Props { stop, prop, prop_then_arrive }) if reach.needs_stopper(dir) => {
                        let index = rules.index(stopper.step(dir));
                        prop[index].lower(lane, 0);
                        prop_then_arrive[index].lower(lane, self.arrive[index].0[lane]);
                        stop
                    }
                    _ => &mut self.stop,
                };
                reach.run_up(stopper, dir).for_each(|from| stop[rules.index(from)].lower(lane, 1));
            }
        }
        if let Some(Props { stop, prop, prop_then_arrive }) = &mut self.props {
            [stop, prop, prop_then_arrive].into_iter().for_each(|table| lines.spread(table));
        }
        lines.spread(&mut self.stop);
        // The stoppers that share a lane are so many that nearly every cell is in line with one.
        if stoppers.clone().nth(LANES).is_some() {
            self.stop.iter_mut().for_each(|moves| moves.lower(LANES - 1, 1));
        }
        // Only a block that is there already needs nothing to stop it, so this is not spread.
        stoppers.for_each(|(lane, stopper)| self.stop[rules.index(stopper)].lower(lane, 0));
    }
}

/// By cell, the moves to `plate` of a block that only the board stops. `None` if there is no such way.
fn unaided_moves(rules: &Rules, reach: &[Reach], plate: Cell) -> Option<Vec<u8>> {
    let (mut moves, mut queue, mut next) = (vec![NEVER; rules.index_count()], vec![plate], 0);
    moves[rules.index(plate)] = 0;
    while let Some(&at) = queue.get(next) {
        let (reach, one_more) = (reach[rules.index(at)], FAR.min(moves[rules.index(at)] + 1));
        for dir in Dir::ALL.into_iter().filter(|&dir| reach.stops() >> dir as u32 & 1 == 1) {
            for from in reach.run_up(at, dir) {
                if moves[rules.index(from)] == NEVER {
                    moves[rules.index(from)] = one_more;
                    queue.push(from);
                }
            }
        }
        next += 1;
    }
    (queue.len() > 1).then_some(moves)
}
