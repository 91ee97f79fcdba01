//! Solving, proving and verifying, and JSON text.

use blockade_gen::api::{self, ErrorKind, Move, Options, Status, json};
use blockade_gen::{Pack, PackLevel};

use super::{session, stored};

#[test]
fn solving_after_some_moves_gives_the_rest() {
    let options = &Options::default();
    for level in stored() {
        let whole: Vec<Move> = api::solve(&level, &[], options).unwrap().solution.unwrap();
        for made in 1..=whole.len() {
            let rest = api::solve(&level, &whole[..made], options).unwrap();
            assert_eq!(rest.moves, Some(whole.len() - made));
            let mut session = session(&level);
            for &step in whole[..made].iter().chain(&rest.solution.unwrap()) {
                session.play(step).unwrap();
            }
            assert!(session.is_won());
        }
    }
}

#[test]
fn solving_names_an_illegal_move_and_says_when_it_gave_up() {
    let level = &stored()[4];
    let first = api::solve(level, &[], &Options::default()).unwrap().solution.unwrap()[0];
    let absent = json::read(r#"{"piece": 9, "dir": "up"}"#).unwrap();
    let error = api::solve(level, &[first, absent], &Options::default()).unwrap_err();
    assert_eq!(
        (error.kind, &*error.message),
        (ErrorKind::IllegalMove, "move 2: there is no piece 9")
    );
    let hurried = Options { budget: Some(1), ..Options::default() };
    assert_eq!(api::solve(level, &[first], &hurried).unwrap().status, Status::GaveUp);
    assert_eq!(api::prove(level, &hurried).unwrap_err().kind, ErrorKind::GaveUp);
}

#[test]
fn verifying_finds_a_repeat_and_a_false_rating_which_proving_mends() {
    let (mut levels, options) = (stored(), &Options::default());
    levels.push(levels[0].clone());
    levels[1].info_mut().rating.as_mut().unwrap().moves += 1;
    let faulty = |levels: &[_]| {
        let verdicts = api::verify(&Pack::new(levels.to_vec()), options).into_iter().enumerate();
        verdicts.filter(|(_, it)| !it.ok).map(|(index, _)| index).collect::<Vec<_>>()
    };
    assert_eq!(faulty(&levels), [1, 17]);
    levels[1].info_mut().rating = None;
    levels[1] = api::prove(&levels[1], options).unwrap();
    assert_eq!(levels[1].info().rating, stored()[1].info().rating);
}

#[test]
fn a_pack_keeps_its_meta_as_it_is() {
    let pack =
        json::read_pack(r#"{"format": 1, "levels": [], "meta": {"z": 0.1, "a": 1}}"#).unwrap();
    assert!(json::write_pack(&pack).unwrap().contains(r#"{"z": 0.1, "a": 1}"#));
}

#[test]
fn json_reads_as_files_do_and_says_where_it_fails() {
    for text in
        [include_str!("../../data/format-1/pack.json"), include_str!("../../data/terrain.json")]
    {
        assert_eq!(json::read_pack(text).unwrap(), Pack::parse(text).unwrap());
    }
    let read = |text| json::read::<Vec<Move>>(text).map_err(|error| error.message);
    assert_eq!(
        json::write(&read("\u{feff}[{\"take\": [1.0, 2]}]").unwrap()),
        r#"[{"take":[1,2]}]"#
    );
    for (text, start) in [
        (r#"[{"take": [1, 2, 3]}]"#, "[0].take: "),
        (r#"[{"take": [1, 2]}, {"piece": 0.5}]"#, "[1].piece: expected a whole number"),
        (r#"[{"steps": 256}]"#, "[0].steps: "),
        (r#"[{"dir": "in"}]"#, "[0].dir: unknown variant"),
        ("[[0, 1]]", "[0]: expected an object"),
        ("[", "it is not JSON"),
    ] {
        assert!(read(text).unwrap_err().starts_with(start), "{:?}", read(text));
    }
}

#[test]
fn giving_up_leaves_a_true_bound_and_only_wins() {
    let mut raised = std::collections::BTreeSet::new();
    for level in stored() {
        let whole = api::solve(&level, &[], &Options::default()).unwrap().solution.unwrap();
        for (made, power) in (0..2).flat_map(|made| (0..24).map(move |power| (made, power))) {
            let options = Options { budget: Some(1.5f64.powi(power) as u64), threads: None };
            let solved = api::solve(&level, &whole[..made], &options).unwrap();
            let optimum = whole.len() - made;
            if solved.status == Status::GaveUp {
                let at_least = solved.at_least.unwrap();
                assert!((1..=optimum).contains(&at_least) && solved.moves.is_none());
                raised.extend((at_least > 1).then(|| level.family()));
            } else {
                assert_eq!((solved.moves, solved.at_least), (Some(optimum), None));
            }
            if let Some(solution) = solved.solution {
                let mut session = session(&level);
                for &step in whole[..made].iter().chain(&solution) {
                    session.play(step).unwrap();
                }
                assert!(session.is_won());
            }
        }
    }
    assert_eq!(Vec::from_iter(raised), ["ice", "traffic", "wire"]);
}
