//! The run's trace and verdicts, and what makes a level valid.

use blockade_gen::Random;
use blockade_gen::engine::grid::{Board, Cell, Dir};
use blockade_gen::engine::search::Budget;
use blockade_gen::engine::wire::{Draft, Level, Part, Solver};

use super::random_levels::random_level;
use super::simple::{self, Ending};
use super::sketch::sketch;

#[test]
fn each_ending_has_its_cause_and_cell() {
    let endings: &[(&[&str], &str)] = &[
        (&["S> s> R<"], "the circuit works"),
        (&["S> c< R<"], "a spark runs off the board at [1, 0]"),
        (&["S> # R<"], "a spark hits a wall at [1, 0]"),
        (&["S> s> . R<"], "a spark runs out of wire at [2, 0]"),
        (&["S> s^ R<"], "a spark hits a side with no opening at [1, 0]"),
        (&["S> s> R^"], "a spark hits a side with no opening at [2, 0]"),
        (&["S> s> S< R<"], "a spark runs back into a source at [0, 0]"),
        (&["S> n< R<"], "a spark runs into the output of the NOT gate at [1, 0]"),
        (&["S> tv cv", "R^ c^ c<"], "a spark goes round in a ring at [2, 1]"),
        (&["S> av S</2", ". R^ ."], "two different currents meet at [1, 0]"),
        (&["S> d> tv d> tv R<", ". . c^ d< c< ."], "its own output feeds the diode at [3, 0]"),
        (&["S> av .", ". R^ ."], "nothing feeds an input of the AND gate at [1, 0]"),
        (&["S> tv R<", ". d^ ."], "nothing feeds an input of the diode at [1, 1]"),
        (&["S> d> d< S<", "S> R< . ."], "a spark that leads to no receiver ends at [1, 0]"),
        (&["S> R< R<"], "the receiver at [2, 0] gets no current"),
        (&["S>/2 R<"], "the receiver at [1, 0] gets current 2 but wants current 1"),
        (&["S>01 n> R<01"], "the receiver at [2, 0] gets 10 but wants 01"),
        (&["S>0011 d> tv d< S<0101", ". . R^0111 . ."], "the circuit works"),
        // The lower current's fault comes first, though it takes longer and lies lower.
        (&["S>/2 # . .", "S> s> . R<"], "a spark runs out of wire at [2, 1]"),
    ];
    for (rows, verdict) in endings {
        let level = sketch(rows, "");
        assert_eq!(level.run(&[]).verdict.to_string(), *verdict, "{rows:#?}");
        let is_won = matches!(simple::run(&level, &[]), Ending::Won(_));
        assert_eq!(is_won, *verdict == "the circuit works", "{rows:#?}");
    }
}

#[test]
fn it_agrees_with_the_simple_run_on_wins_with_one_part_changed() {
    let mut endings = [0; 2];
    for seed in 0..300 {
        let (level, budget) = (random_level(seed, 8), &mut Budget::default());
        let random = &mut Random::new(&["changed"], &[seed]);
        let wins = Solver::new(&level, budget).unwrap().wins(4, budget).unwrap();
        for mut placed in wins.iter().filter(|it| !it.is_empty()).cycle().take(40).cloned() {
            let index = random.below(placed.len());
            placed[index].part = *random.pick(&Part::ALL).unwrap();
            if random.chance(50) {
                placed[index].facing = *random.pick(&Dir::ALL).unwrap();
            }
            let is_won = matches!(simple::run(&level, &placed), Ending::Won(_));
            assert_eq!(level.run(&placed).is_won(), is_won, "{level:?} {placed:?}");
            endings[usize::from(is_won)] += 1;
        }
    }
    assert!(endings.iter().all(|&count| count > 500), "{endings:?}");
}

#[test]
fn a_gate_waits_for_both_inputs_and_currents_take_turns() {
    let level = sketch(&["S>0011 s> av S<0101", "S>1111/2 R<1111/2 R^0001 ."], "");
    let run = level.run(&[]);
    let steps: Vec<Vec<_>> = (run.steps.iter())
        .map(|step| step.iter().map(|it| format!("{} {}", it.to(), it.signal)).collect())
        .collect();
    let expected: [&[&str]; 4] =
        [&["[1, 0] 0011", "[2, 0] 0101"], &["[2, 0] 0011"], &["[2, 1] 0001"], &["[1, 1] 1111"]];
    assert_eq!(steps, expected);
    assert!(run.is_won());
}

#[test]
fn an_invalid_level_says_what_is_wrong_and_where() {
    let error = |spoil: fn(&mut Draft)| {
        let mut draft = Draft::from(sketch(&["S> s> R< #"], ""));
        spoil(&mut draft);
        Level::new(draft).unwrap_err().to_string()
    };
    assert!(error(|it| it.board = Board::open(17, 1).unwrap()).contains("limit of 16x16"));
    assert!(error(|it| it.sources.clear()).contains("no source"));
    assert!(error(|it| it.receivers.clear()).contains("no receiver"));
    assert_eq!(error(|it| it.fixed[0].at.x = 3), "fixed part 0 at [3, 0] is on a wall");
    assert_eq!(error(|it| it.sources[0].at.y = 1), "source 0 at [0, 1] is outside the board");
    let shared = error(|it| it.fixed[0].at = Cell::new(2, 0));
    assert_eq!(shared, "receiver 0 and fixed part 0 are both at [2, 0]");
    assert!(error(|it| it.receivers[0].current = 4).contains("receiver 0 at [2, 0] has current 4"));
    let longer = error(|it| it.receivers[0].signal = "11".parse().unwrap());
    assert!(longer.contains("same number of digits"));
}
