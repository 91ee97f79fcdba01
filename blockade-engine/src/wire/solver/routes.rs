//! The search for routes: wires of the right shapes that link all terminals, whatever their logic.
//!
//! It walks back from each receiver in turn. At a junction it decides which terminals lie beyond
//! each branch, follows one branch and leaves the other pending. A branch with no terminal closes
//! a loop. A route fixes all these decisions, so each is found exactly once.

use super::bounds::{Bounds, Terminals, subsets};
use super::cost::{Cost, Shape};
use super::map::{Choice, End, Map, Sides};
use crate::search::{Budget, GaveUp};
use crate::wire::{Inventory, Part};

/// Trying this many ways to share terminals takes about as long as one step of the search.
const SPLITS_PER_WORK: u64 = 4;

/// What to do after a route.
pub enum Next {
    Continue,
    /// Go on with routes of fewer parts than this one.
    Shorter,
    Stop,
}

/// Called with the open sides of every cell and the number of parts placed.
pub type Visit<'a> = dyn FnMut(&[Sides], i16, &mut Budget) -> Result<Next, GaveUp> + 'a;

enum Halt {
    Stopped,
    GaveUp,
}

impl From<GaveUp> for Halt {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

#[derive(Clone, Copy)]
struct Pending {
    end: End,
    set: Terminals,
    /// Whether a loop has closed on it.
    closed: bool,
}

pub struct Routes<'a> {
    map: &'a Map,
    bounds: &'a Bounds,
    budget: &'a mut Budget,
    visit: &'a mut Visit<'a>,
    sides: Vec<Sides>,
    /// For each cell, the sides that loose ends face.
    demands: Vec<Sides>,
    /// For each cell, whether it holds a terminal that the route has reached.
    reached: Vec<bool>,
    pending: Vec<Pending>,
    /// The terminals that no circuit has claimed, and the current of the one being laid.
    unclaimed: Terminals,
    current: u8,
    /// Whether a branch may have no terminals planned for it.
    loose_branches: bool,
    stock: [i16; 3],
    full_stock: Cost,
    blindness: Cost,
    /// Added to what is left of the stock before each check. It holds the limit on parts.
    margin: Cost,
    /// How many times it has come to a cell and looked for a part to lay there.
    pub laid: u64,
}

impl<'a> Routes<'a> {
    pub fn new(
        (map, bounds): (&'a Map, &'a Bounds),
        inventory: Inventory,
        budget: &'a mut Budget,
        visit: &'a mut Visit<'a>,
    ) -> Self {
        let stock = Shape::ALL.map(|shape| shape.count(inventory));
        let fixed = map.fixed.iter().flatten().filter(|it| Shape::of(it.part) == Shape::Junction);
        let fixed = Cost::FIXED_JUNCTION.times(fixed.count() as i16);
        let add = |sum, shape| sum + Cost::of(shape).times(stock[shape as usize]);
        Self {
            map,
            bounds,
            budget,
            visit,
            sides: map.terminal_sides.clone(),
            demands: map.demands.clone(),
            reached: vec![false; map.size()],
            pending: Vec::new(),
            unclaimed: bounds.planned,
            current: 0,
            loose_branches: bounds.planned == 0 || map.has(Part::Tee) && map.merges() > 0,
            stock,
            full_stock: Shape::ALL.into_iter().fold(fixed, add),
            blindness: Cost::ZERO,
            margin: Cost::ZERO,
            laid: 0,
        }
    }

    /// Makes the search foresee only how many parts it needs, and not of which shapes.
    pub fn shape_blind(self) -> Self {
        Self { blindness: Cost::SHAPE_BLIND, ..self }
    }

    /// Visits every route of at most `limit` parts. Says whether the visitor wants longer ones too.
    pub fn search(&mut self, limit: i16) -> Result<bool, GaveUp> {
        self.limit_parts(limit);
        let margin = self.margin;
        match self.next_circuit(self.full_stock) {
            Ok(()) => Ok(self.margin == margin),
            Err(Halt::Stopped) => Ok(false),
            Err(Halt::GaveUp) => Err(GaveUp),
        }
    }

    fn limit_parts(&mut self, limit: i16) {
        self.margin = self.blindness + Cost::of_parts((limit - self.full_stock.parts()).min(0));
    }

    #[inline]
    fn fits(&self, cost: Cost, spare: Cost) -> bool {
        cost.fits(spare + self.margin)
    }

    /// Starts on the first receiver not yet reached, with `spare` left of the stock.
    fn next_circuit(&mut self, spare: Cost) -> Result<(), Halt> {
        let (map, bounds) = (self.map, self.bounds);
        let first = map.terminals.iter().position(|it| !self.reached[map.index(it.at)]);
        let Some(index) = first else { return self.found(spare) };
        if index >= map.receivers {
            return Ok(());
        }
        let (receiver, before) = (&map.terminals[index], (self.unclaimed, self.current));
        let end = map.end_of(receiver);
        self.reached[map.index(receiver.at)] = true;
        for set in bounds.partners(index, before.0) {
            self.budget.spend(1)?;
            (self.unclaimed, self.current) =
                (before.0 ^ set ^ bounds.alone(index), receiver.current);
            let others = bounds.circuits(self.unclaimed);
            if self.fits(bounds.link(end, set) + others, spare) {
                self.extend(end, set, spare - others)?;
            }
        }
        self.reached[map.index(receiver.at)] = false;
        (self.unclaimed, self.current) = before;
        Ok(())
    }

    fn found(&mut self, spare: Cost) -> Result<(), Halt> {
        let parts = (self.full_stock - spare).parts();
        match (self.visit)(&self.sides, parts, self.budget)? {
            Next::Continue => {}
            Next::Shorter => self.limit_parts(parts - 1),
            Next::Stop => return Err(Halt::Stopped),
        }
        Ok(())
    }

    /// Tries every way to link `end` to `set`. `spare` is the stock less the parts laid and the
    /// bounds of all other unfinished work.
    fn extend(&mut self, end: End, set: Terminals, spare: Cost) -> Result<(), Halt> {
        let (map, bounds, cell) = (self.map, self.bounds, end.cell());
        if !self.sides[cell].is_empty() {
            return if self.is_blocked(end) { Ok(()) } else { self.arrive(end, set, spare) };
        }
        self.budget.spend(1)?;
        self.laid += 1;
        if (set == 0 || self.loose_ends().next().is_some()) && !self.can_close(end, set, spare) {
            return Ok(());
        }
        for pass in map.passes.from(end) {
            let (exit, cost) = (pass.exits[0], pass.cost);
            if self.fits(cost + bounds.link(exit, set), spare) && self.lay(pass) {
                self.extend(exit, set, spare - cost)?;
                self.lift(pass);
            }
        }
        // A set of just one terminal has nothing to share between two branches.
        if !set.is_power_of_two() || self.loose_branches {
            for fork in map.forks.from(end) {
                if self.fits(fork.cost, spare) && self.lay(fork) {
                    self.split(fork.exits, set, spare - fork.cost)?;
                    self.lift(fork);
                }
            }
        }
        Ok(())
    }

    /// Tries every way to share `set` between the two branches of a junction.
    fn split(&mut self, [now, later]: [End; 2], set: Terminals, spare: Cost) -> Result<(), Halt> {
        let demands = self.demands[later.cell()];
        self.demands[later.cell()] |= later.entry();
        self.budget.spend((1 << set.count_ones()) / SPLITS_PER_WORK)?;
        for first in subsets(set) {
            let second = set ^ first;
            let reserved = self.bounds.link(later, second);
            let mut needed = reserved + self.bounds.link(now, first);
            if first == 0 || second == 0 {
                if !self.loose_branches {
                    continue;
                }
                // Loose ends close in pairs, so an odd one out needs another junction.
                let loose =
                    self.loose_ends().count() + usize::from(first == 0) + usize::from(second == 0);
                if loose % 2 == 1 && self.bounds.planned != 0 {
                    needed = needed + Cost::FIXED_JUNCTION;
                }
            }
            if self.fits(needed, spare) {
                self.pending.push(Pending { end: later, set: second, closed: false });
                self.extend(now, first, spare - reserved)?;
                self.pending.pop();
            }
        }
        self.demands[later.cell()] = demands;
        Ok(())
    }

    /// Joins `end` to the terminal or pending end that faces it, if that is where it should go.
    fn arrive(&mut self, end: End, set: Terminals, spare: Cost) -> Result<(), Halt> {
        let (map, cell) = (self.map, end.cell());
        if !map.terminal_sides[cell].is_empty() {
            // The bounds let a planned branch reach its own terminal only.
            if set != 0 || self.open_terminals().any(|terminal| terminal == cell) {
                self.reached[cell] = true;
                self.resume(spare)?;
                self.reached[cell] = false;
            }
        } else if let Some(index) = self.pending.iter().position(|it| it.end == map.facing(end))
            && set | self.pending[index].set == 0
        {
            self.pending[index].closed = true;
            self.resume(spare)?;
            self.pending[index].closed = false;
        }
        Ok(())
    }

    /// Goes on with the latest pending branch, or else the next circuit.
    fn resume(&mut self, spare: Cost) -> Result<(), Halt> {
        let Some(next) = self.pending.pop() else {
            return self.next_circuit(spare + self.bounds.circuits(self.unclaimed));
        };
        if next.closed {
            self.resume(spare)?;
        } else {
            self.extend(next.end, next.set, spare + self.bounds.link(next.end, next.set))?;
        }
        self.pending.push(next);
        Ok(())
    }

    fn loose_ends(&self) -> impl Iterator<Item = End> {
        self.pending.iter().filter(|it| it.set == 0 && !it.closed).map(|it| it.end)
    }

    /// The cells of the terminals that a branch may reach with no plan for it.
    fn open_terminals(&self) -> impl Iterator<Item = usize> {
        let unplanned = if self.bounds.planned == 0 { &self.map.terminals[..] } else { &[] };
        let own = unplanned.iter().filter(|it| it.current == self.current);
        own.map(|it| self.map.index(it.at)).filter(|&cell| !self.reached[cell])
    }

    /// Whether the branches with no terminals planned are near enough to somewhere to stop.
    fn can_close(&self, end: End, set: Terminals, spare: Cost) -> bool {
        let (map, bounds) = (self.map, self.bounds);
        let slack = (spare + self.margin).parts() - bounds.link(end, set).parts();
        let reaches = |end: End, set: Terminals, goal: usize| {
            let extent = bounds.extent(set).with(map.cells[end.cell()]).with(map.cells[goal]);
            let parts = extent.steps() - set.count_ones() as i16 - map.fixed_count;
            parts <= bounds.link(end, set).parts() + slack
        };
        let junction = |loose: End| map.facing(loose).cell();
        let mut goals = self.loose_ends().map(junction).chain(self.open_terminals());
        let is_reached = |loose: End| {
            let mut others = self.pending.iter().filter(|it| !it.closed && it.end != loose);
            reaches(end, set, junction(loose))
                || others.any(|it| reaches(it.end, it.set, junction(loose)))
        };
        (set != 0 || goals.any(|goal| reaches(end, set, goal)))
            && (bounds.planned == 0 || self.loose_ends().all(is_reached))
    }

    #[inline]
    fn is_blocked(&self, end: End) -> bool {
        !self.sides[end.cell()].is_empty() && !self.sides[end.cell()].contains(end.entry())
    }

    /// Puts `choice` on the board, if it is in stock and suits its neighbours.
    #[inline]
    fn lay<const N: usize>(&mut self, choice: &Choice<N>) -> bool {
        let cell = choice.from.cell();
        if !self.demands[cell].is_subset(choice.sides)
            || choice.exits.iter().any(|&exit| self.is_blocked(exit))
            || choice.shape.is_some_and(|shape| self.stock[shape as usize] == 0)
        {
            return false;
        }
        self.sides[cell] = choice.sides;
        if let Some(shape) = choice.shape {
            self.stock[shape as usize] -= 1;
        }
        true
    }

    #[inline]
    fn lift<const N: usize>(&mut self, choice: &Choice<N>) {
        self.sides[choice.from.cell()] = Sides::new();
        if let Some(shape) = choice.shape {
            self.stock[shape as usize] += 1;
        }
    }
}
