//! Each stage of the solver, on levels small enough to work out by eye.

use super::*;
use crate::grid::{Board, Cell, Dir};
use crate::wire::{Draft, Part, Terminal};

/// A column, a row, a facing and a signal.
type End = (u8, u8, Dir, &'static str);

fn level(rows: &[&str], sources: &[End], receivers: &[End], stock: &[(Part, u32)]) -> Level {
    let terminal = |&(x, y, facing, signal): &End| Terminal {
        at: Cell::new(x, y),
        facing,
        current: 1,
        signal: signal.parse().unwrap(),
    };
    let mut inventory = Inventory::default();
    stock.iter().for_each(|&(part, count)| inventory[part] = count);
    let draft = Draft {
        board: Board::from_rows(rows).unwrap(),
        sources: sources.iter().map(terminal).collect(),
        receivers: receivers.iter().map(terminal).collect(),
        fixed: Vec::new(),
        inventory,
    };
    Level::new(draft).unwrap()
}

/// ```text
/// S> . . .
/// .  . . .
/// .  . . R<
/// ```
fn corner_to_corner(straights: u32, curves: u32) -> Level {
    let stock = [(Part::Straight, straights), (Part::Curve, curves)];
    level(&["...."; 3], &[(0, 0, Dir::Right, "1")], &[(3, 2, Dir::Left, "1")], &stock)
}

/// ```text
/// S> . . . S<
/// #  # R^ # #
/// ```
fn join(wanted: &'static str, stock: &[(Part, u32)]) -> Level {
    let sources = [(0, 0, Dir::Right, "0011"), (4, 0, Dir::Left, "0101")];
    level(&[".....", "##.##"], &sources, &[(2, 1, Dir::Up, wanted)], stock)
}

fn solver(level: &Level) -> Solver<'_> {
    Solver::new(level, &mut Budget::default()).unwrap()
}

/// The number of parts of each route, whatever its logic.
fn route_lengths(level: &Level, limit: i16) -> Vec<i16> {
    let (solver, mut lengths) = (solver(level), Vec::new());
    let mut visit = |_: &[Sides], parts, _: &mut Budget| {
        lengths.push(parts);
        Ok(Next::Continue)
    };
    Routes::new((&solver.map, &solver.bounds), level.inventory, &mut Budget::default(), &mut visit)
        .search(limit)
        .unwrap();
    lengths
}

/// The parts of a shortest win, which is played to see that it is one.
fn winning_stock(level: &Level) -> Option<String> {
    let win = solver(level).shortest(&mut Budget::default()).unwrap()?;
    assert!(level.run(&win).is_won(), "{win:?}");
    Some(win.iter().map(|it| it.part).collect::<Inventory>().to_string())
}

#[test]
fn the_bound_of_one_link_is_its_shortest_wire_whatever_the_stock() {
    assert_eq!(solver(&corner_to_corner(9, 9)).least_parts(), 4);
    assert_eq!(solver(&corner_to_corner(0, 1)).least_parts(), 4);
}

#[test]
fn each_route_is_met_once_and_only_within_the_stock_and_the_limit() {
    // Down the second column, down the third, or by a stair.
    assert_eq!(route_lengths(&corner_to_corner(9, 9), 4), [4, 4, 4]);
    assert_eq!(route_lengths(&corner_to_corner(2, 2), 9), [4, 4]);
    assert_eq!(route_lengths(&corner_to_corner(0, 4), 9), [4]);
    assert_eq!(route_lengths(&corner_to_corner(1, 3), 9), [0; 0]);
    assert_eq!(route_lengths(&corner_to_corner(9, 9), 3), [0; 0]);
}

#[test]
fn logic_chooses_the_parts_that_give_the_signal() {
    use Part::*;
    let gates = [(Straight, 2), (And, 1), (Or, 1), (Not, 1)];
    for (wanted, stock, win) in [
        ("0001", &gates[..], Some("2 straight, 1 and")),
        ("0111", &gates, Some("2 straight, 1 or")),
        ("0100", &gates, Some("1 straight, 1 not, 1 and")),
        ("0110", &gates, None),
        ("0111", &[(Tee, 1), (Diode, 2)], Some("1 tee, 2 diode")),
        ("0111", &[(Tee, 1), (Diode, 1), (Straight, 1)], None),
    ] {
        assert_eq!(winning_stock(&join(wanted, stock)).as_deref(), win, "{wanted}");
    }
}

#[test]
fn rivals_are_the_wins_on_other_routes() {
    let (level, budget) = (corner_to_corner(2, 2), &mut Budget::default());
    let solver = solver(&level);
    let wins = solver.wins(9, budget).unwrap();
    assert_eq!(solver.rivals(&wins[0], 9, budget).unwrap(), wins[1..]);
    assert_eq!(solver.trials(4, 1_000).wins, 2);
    assert!(!solver.trials(4, 1).finished);
}

#[test]
fn a_refit_keeps_a_gate_where_the_player_put_it() {
    let stock = [(Part::Straight, 2), (Part::Not, 1)];
    let level = level(&["....."], &[(0, 0, Dir::Right, "01")], &[(4, 0, Dir::Left, "10")], &stock);
    let budget = &mut Budget::default();
    let win = solver(&level).shortest(budget).unwrap().unwrap();
    for x in 1..4 {
        let gate = Placement::new(Cell::new(x, 0), Part::Not, Dir::Right);
        let refitted = Refit::new(&level).keeping(&win, &[gate], budget).unwrap();
        assert!(refitted.contains(&gate) && level.run(&refitted).is_won(), "{refitted:?}");
    }
}
