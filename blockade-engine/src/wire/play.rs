//! Playing a level: placing parts and taking them away.

use super::hints::Guide;
use super::{Action, Event, Illegal, Level, Placement};
use crate::search::{Budget, Outcome};
use crate::session::Game;

impl Game for Level {
    /// The player's parts, in the order that they were placed.
    type State = Vec<Placement>;
    type Action = Action;
    type Event = Event;
    type Illegal = Illegal;
    type Guide = Guide;

    fn start(&self) -> Vec<Placement> {
        Vec::new()
    }

    /// A straight is listed facing up and right only, as the other two facings are the same.
    fn actions(&self, placed: &Vec<Placement>) -> Vec<Action> {
        let mut actions = Vec::new();
        let stock = self.stock_left(placed);
        for at in self.board.floor().filter(|&at| self.check_empty(placed, at).is_ok()) {
            for (part, _) in stock.iter() {
                let placements = part.facings().iter().map(|&dir| Placement::new(at, part, dir));
                actions.extend(placements.map(Action::Place));
            }
        }
        actions.extend(placed.iter().map(|it| Action::Take(it.at)));
        actions
    }

    fn play(&self, placed: &mut Vec<Placement>, action: Action) -> Result<Vec<Event>, Illegal> {
        let change = match action {
            Action::Place(placement) => {
                self.place(placed, placement)?;
                Event::Placed(placement)
            }
            Action::Take(at) => {
                let index = placed.iter().position(|it| it.at == at);
                Event::Removed(placed.remove(index.ok_or(Illegal::NothingToTake(at))?))
            }
        };
        Ok(vec![change, Event::Ran(self.run(placed))])
    }

    fn apply(&self, placed: &mut Vec<Placement>, action: Action) -> Result<(), Illegal> {
        match action {
            Action::Place(placement) => self.place(placed, placement),
            Action::Take(_) => self.play(placed, action).map(drop),
        }
    }

    fn going_back(&self, now: &Vec<Placement>, earlier: &Vec<Placement>) -> Vec<Event> {
        let removed =
            now.iter().rev().filter(|it| !earlier.contains(it)).copied().map(Event::Removed);
        let placed = earlier.iter().filter(|it| !now.contains(it)).copied().map(Event::Placed);
        let mut events: Vec<_> = removed.chain(placed).collect();
        if !events.is_empty() {
            events.push(Event::Ran(self.run(earlier)));
        }
        events
    }

    fn is_won(&self, placed: &Vec<Placement>) -> bool {
        self.run(placed).is_won()
    }

    fn way_to_win(
        &self,
        placed: &Vec<Placement>,
        guide: &mut Guide,
        budget: &mut Budget,
    ) -> Outcome<Vec<Action>> {
        guide.way_to_win(self, placed, budget).into()
    }

    /// The parts on the board, since one that was taken away again costs nothing.
    fn moves_made(&self, placed: &Vec<Placement>, _played: usize) -> usize {
        placed.len()
    }
}
