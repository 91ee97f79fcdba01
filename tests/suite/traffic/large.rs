//! Boards with cars that can never matter, and boards too large to prove.

use blockade_gen::api::{self, Options, Status};
use blockade_gen::engine::grid::{Board, Cell, Dir};
use blockade_gen::engine::internal::with_rules;
use blockade_gen::engine::search::{self, Budget, Outcome, Table};
use blockade_gen::engine::session::{Game, Session};
use blockade_gen::engine::traffic::{Axis, Car, Draft, Level};
use blockade_gen::family::{Family, Figures};
use blockade_gen::{Pack, Random, Traffic};

use crate::shared;

#[test]
fn cars_that_can_never_matter_cost_nothing() {
    let pack = Pack::parse(include_str!("../../data/reported/files/big-a.json")).unwrap();
    let (level, options) = (&pack.levels[0], &Options { budget: Some(200_000), threads: Some(1) });
    let solution = api::solve(level, &[], options).unwrap().solution.unwrap();
    assert_eq!(solution.len(), 31);
    assert_eq!(api::solve(level, &solution[..4], options).unwrap().moves, Some(27));
    let rated = api::rate(level, options);
    assert_eq!((rated.moves, rated.tight), (Some(31), Some(Some(false))));
    // Seven of the free cars have 4 places each, and five have 11.
    assert_eq!(rated.positions.unwrap().unwrap() % (4u64.pow(7) * 11u64.pow(5)), 0);
    let proven = Pack::new(vec![api::prove(level, options).unwrap()]);
    assert!(api::verify(&proven, options)[0].ok);
}

/// A board with so many walls and long cars that it often falls into parts.
fn cramped(random: &mut Random) -> Option<Level> {
    let cell = |random: &mut Random| Cell::new(random.below(9) as u8, random.below(4) as u8);
    let mut board = Board::open(9, 4).unwrap();
    (0..3).for_each(|_| board.set_wall(cell(random), true));
    let mut draft = Draft { board, cars: Vec::new(), exit: Dir::ALL[random.below(4)] };
    for _ in 0..40 {
        let axis = [Axis::Horizontal, Axis::Vertical][random.below(2)];
        draft.cars.push(Car { at: cell(random), length: random.within(1..=4) as u8, axis });
        if Level::new(draft.clone()).is_err() {
            draft.cars.pop();
        }
    }
    Level::new(draft).ok()
}

#[test]
fn parts_give_the_answers_of_the_whole() {
    let (mut random, mut compared, mut estimated) = (Random::new(&["parts"], &[]), 0, 0);
    for level in (0..600).filter_map(|_| cramped(&mut random)) {
        let Some(parts) = level.parts() else { continue };
        let table = |level| {
            with_rules!(level, |rules| Table::explore(&rules, &mut Budget::new(100_000))
                .map(|it| (it.positions().len() as u64, it.distance(0), it.hardest())))
        };
        let Ok((positions, optimum, hardest)) = table(&level) else { continue };
        let counts = parts.iter().map(|part| table(&part.level).unwrap().0);
        assert_eq!(counts.product::<u64>(), positions, "{level:?}");
        let solution = level.solve(&mut Budget::default()).solved();
        assert_eq!(solution.as_ref().map(|it| it.len() as u32), optimum, "{level:?}");
        let Some(solution) = solution else { continue };
        assert_eq!(Traffic::replay(&level, &solution), Ok(()));
        assert_eq!(Session::new(level.clone()).par(), Outcome::Solved(solution.len()));
        assert!(!Traffic::analyze(&level, &mut Budget::default()).solved().unwrap().estimated);
        compared += 1;
        let hurried = Traffic::analyze(&level, &mut Budget::new(2 * positions)).solved();
        if let Some(found) = hurried.filter(|it| it.estimated)
            && let Figures::Reversible { positions: Some(count), hardest: longest } = found.figures
        {
            assert_eq!((count, longest), (positions, hardest), "{level:?}");
            estimated += 1;
        }
    }
    assert!(compared > 30 && estimated > 10, "{compared} compared, {estimated} estimated");
}

#[test]
fn a_win_is_found_where_the_exact_search_gives_up() {
    let jam = super::board("BBoooCDooEoCDAAEoCDooEooFoooGGFoHHHo");
    // The same jam, over free cars that the ones in it can reach.
    let mut draft = Draft { board: Board::open(6, 12).unwrap(), ..Draft::clone(&jam) };
    draft.cars.extend((6..12).map(|row| Car::in_lane(Axis::Horizontal, row, row % 5, 2)));
    let level = Level::new(draft).unwrap();
    let optimum = with_rules!(&level, |rules| search::solve(&rules, &mut Budget::default()));
    let optimum = optimum.solved().unwrap().len();
    let budgets = (8..20).map(|power| Budget::new(1 << power));
    let mut wins = 0;
    for known in budgets.filter_map(|budget| level.attempt(&level.start(), budget).err()) {
        assert!((3..=optimum).contains(&known.at_least));
        if let Some(win) = known.best {
            assert_eq!(Traffic::replay(&level, &win), Ok(()));
            wins += 1;
        }
    }
    assert!(wins > 0);
}

#[test]
#[ignore = "needs the shared data"]
fn a_twelve_by_twelve_board_gets_a_short_win() {
    let text = shared("real/cars-12x12.csv");
    let level = &api::read_pack(&text).unwrap().pack.levels[0];
    let options = &Options { budget: Some(3_000_000), threads: None };
    let solved = api::solve(level, &[], options).unwrap();
    let solution = solved.solution.unwrap();
    assert_eq!(solved.status, Status::GaveUp);
    assert!((solved.at_least.unwrap()..=48).contains(&solution.len()));
    assert_eq!(api::solve(level, &solution, options).unwrap().moves, Some(0));
}
