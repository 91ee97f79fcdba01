//! Separate links must compete: each would have another route if it had the room and the stock to
//! itself. Otherwise a level is only several smaller ones side by side.

use blockade_engine::grid::Cell;
use blockade_engine::search::Budget;
use blockade_engine::wire::{Draft, Level, Placement, Solver};

/// Whether `solution` places a part in every link, and each link, like each current, has another
/// route when it is alone. Running out of budget is a no.
pub fn compete(level: &Level, solution: &[Placement], budget: &mut Budget) -> bool {
    if level.sources.len() == 1 || level.receivers.len() == 1 {
        return !solution.is_empty();
    }
    let links = links(level, solution);
    let of_current = |current| {
        let own: Vec<_> = links.iter().filter(|link| link.current == current).collect();
        (1 < own.len() && own.len() < links.len())
            .then(|| own.iter().flat_map(|it| it.cells.clone()).collect())
    };
    let currents = (1..=Level::CURRENTS).filter_map(of_current);
    let mut groups = links.iter().map(|link| link.cells.clone()).chain(currents);
    links.iter().all(|link| solution.iter().any(|part| link.cells.contains(&part.at)))
        && (links.len() == 1 || groups.all(|cells| has_choice(level, &cells, budget)))
}

/// Terminals and the parts that join them.
struct Link {
    current: u8,
    cells: Vec<Cell>,
}

fn links(level: &Level, solution: &[Placement]) -> Vec<Link> {
    let parts: Vec<_> = level.fixed.iter().chain(solution).collect();
    let mut links: Vec<Link> = Vec::new();
    for source in &level.sources {
        if links.iter().any(|link| link.cells.contains(&source.at)) {
            continue;
        }
        let (mut cells, mut open) = (vec![source.at], vec![source.at.step(source.facing)]);
        while let Some(at) = open.pop() {
            if !cells.contains(&at) {
                cells.push(at);
                let sides = parts.iter().filter(|it| it.at == at).flat_map(|it| it.open_sides());
                open.extend(sides.map(|side| at.step(side)));
            }
        }
        links.push(Link { current: source.current, cells });
    }
    links
}

/// Whether the terminals on `cells` have two routes. Whatever else is fixed counts as wall.
fn has_choice(level: &Level, cells: &[Cell], budget: &mut Budget) -> bool {
    let mut alone = Draft::clone(level);
    alone.sources.retain(|it| cells.contains(&it.at));
    alone.receivers.retain(|it| cells.contains(&it.at));
    alone.fixed.retain(|it| cells.contains(&it.at));
    for (_, at) in level.fixtures().filter(|(_, at)| !cells.contains(at)) {
        alone.board.set_wall(at, true);
    }
    has_two_routes(alone, budget)
}

/// Running out of budget is a no.
pub fn has_two_routes(draft: Draft, budget: &mut Budget) -> bool {
    Level::new(draft).is_ok_and(|level| {
        let wins = Solver::new(&level, budget).and_then(|solver| solver.wins(2, budget));
        wins.is_ok_and(|wins| wins.len() == 2)
    })
}
