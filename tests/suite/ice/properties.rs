//! Seeded properties of the searches, the score and the duplicate test.

use std::collections::HashSet;

use blockade_gen::engine::grid::{Board, Cell, Symmetry};
use blockade_gen::engine::ice::{
    BlockKind, Color, Draft, Event, Fence, Level, PartKind, Piece, Port, Tile,
};
use blockade_gen::engine::internal::{StartFinder, with_space};
use blockade_gen::engine::search::{Budget, Outcome, Puzzle, Table, solve_from};
use blockade_gen::engine::session::Session;
use blockade_gen::family::{Family, Figures};
use blockade_gen::{Ice, Random};

use super::conformance::cases;
use super::random_levels::{any_terrain, plain_level};
use super::simple;

#[test]
fn the_reverse_search_gives_what_forward_search_finds_from_every_position() {
    for (level, answer) in cases() {
        with_space!(level.puzzle.space(), |space| {
            let table = Table::explore(&space, &mut Budget::default()).unwrap();
            let nodes = (0..).zip(table.positions()).step_by(1 + table.positions().len() / 25);
            for (node, position) in nodes {
                let forward =
                    solve_from(&space, *position, u32::MAX, &mut Budget::default()).solved();
                assert_eq!(
                    forward.map(|moves| moves.len() as u32),
                    table.distance(node),
                    "{answer}"
                );
            }
        });
    }
}

#[test]
fn the_word_parallel_kernel_agrees_with_the_general_rule() {
    let (mut random, mut finder, mut checked) =
        (Random::new(&["kernel"], &[]), StartFinder::default(), [0; 2]);
    for round in 0..500 {
        let (side, pieces) = [(8, 2), (8, 2), (8, 3), (5, 4), (4, 5)][round % 5];
        let Some(level) = plain_level(side, pieces, &mut random) else { continue };
        let budget = &mut Budget::default();
        // With no work allowed for a general table, only a search from every placing can answer.
        finder.search(&level, 0, budget).unwrap();
        finder.find_risks(budget).unwrap();
        let mut own_distance = None;
        for distance in 1..=finder.hardest() {
            let mut starts = Vec::new();
            finder.starts_at(distance, &mut starts);
            let placed = |start| {
                let mut draft = Draft::clone(&level);
                finder.place(start, &mut draft.pieces);
                draft
            };
            // Twins may have changed places, which makes no other position.
            let is_own = |draft: Draft| {
                let is_taken =
                    |it: &Piece| level.pieces.iter().any(|own| own.anchor() == it.anchor());
                let position =
                    |level: &Level| with_space!(level.space(), |it| format!("{:?}", it.start()));
                draft.pieces.iter().all(is_taken)
                    && position(&Level::new(draft).unwrap()) == position(&level)
            };
            if starts.iter().any(|&start| is_own(placed(start))) {
                own_distance = Some(distance);
            }
            let Some(&start) = random.pick(&starts).filter(|_| distance % 3 == round as u32 % 3)
            else {
                continue;
            };
            with_space!(Level::new(placed(start)).unwrap().space(), |space| {
                let table = Table::explore(&space, &mut Budget::default()).unwrap();
                assert_eq!(
                    (table.distance(0), table.has_dead_end()),
                    (Some(distance), start.risky),
                    "{level:?}"
                );
            });
            checked[usize::from(start.risky)] += 1;
        }
        assert_eq!(
            own_distance,
            level.solve(budget).solved().map(|moves| moves.len() as u32),
            "{level:?}"
        );
    }
    assert!(checked.iter().all(|&count| count > 40), "{checked:?}");
}

#[test]
fn wide_keys_and_the_largest_boards_agree_with_the_simple_rules() {
    let (mut random, mut solved) = (Random::new(&["wide"], &[]), 0);
    for pieces in [7, 12, 20, 32].repeat(60) {
        let Some(level) = plain_level(if random.chance(50) { 32 } else { 64 }, pieces, &mut random)
        else {
            continue;
        };
        let found = with_space!(level.space(), |space| {
            use blockade_gen::engine::search::Puzzle;
            solve_from(&space, space.start(), 1, &mut Budget::default())
                .solved()
                .map(|it| it.len() as u32)
        });
        assert_eq!(found, simple::Game::new(&level).optimum(1), "{level:?}");
        solved += u32::from(found.is_some());
    }
    assert!(solved > 3);
}

#[test]
fn random_terrain_agrees_with_the_simple_rules() {
    let (mut random, mut solved) = (Random::new(&["terrain"], &[]), 0);
    for round in 0..2_500 {
        let Some(level) = any_terrain(1 + round % 2, &mut random) else { continue };
        // Large tables would take the simple checker too long.
        let analysis = Ice::analyze(&level, &mut Budget::new(3_000)).settled();
        let Some(analysis) = analysis.ok().filter(|it| !it.as_ref().is_some_and(|it| it.estimated))
        else {
            continue;
        };
        let (game, budget) = (simple::Game::new(&level), &mut Budget::default());
        let optimum = level.solve(budget).solved().map(|moves| moves.len() as u32);
        assert_eq!(analysis.as_ref().map(|it| it.solution.len() as u32), optimum, "{level:?}");
        assert_eq!(game.optimum(optimum.unwrap_or(8)), optimum, "{level:?}");
        let Some((analysis, optimum @ 1..)) = analysis.zip(optimum) else { continue };
        let is_idle = |it| level.is_idle(it, optimum, budget).unwrap();
        assert_eq!(
            !level.knock_outs().into_iter().any(is_idle),
            game.is_tight(optimum),
            "{level:?}"
        );
        let dead_ends = Some(game.has_dead_end());
        assert_eq!(analysis.figures, Figures::OneWay { dead_ends }, "{level:?}");
        solved += 1;
    }
    assert!(solved > 200, "{solved}");
}

/// A corridor that winds along every other row of the largest board.
#[test]
fn the_largest_board_can_be_painted_as_it_breaks() {
    let mut draft = Draft::new(Board::open(64, 64).unwrap());
    for at in draft.board.cells() {
        let is_corridor = at.y % 2 == 0 || at.x == if at.y % 4 == 1 { 63 } else { 0 };
        draft.set_tile(at, if is_corridor { Tile::Cracked } else { Tile::Wall });
    }
    draft.pieces.push(Piece::single(Cell::new(0, 0), BlockKind::Wildcard));
    draft.paint = true;
    let mut session = Session::new(Level::new(draft).unwrap());
    assert_eq!(session.par(), Outcome::Solved(64));
    while let Some(hint) = session.hint() {
        session.play(hint).unwrap();
    }
    assert!(session.is_won() && session.state().broken().len() == 32 * 65 - 1);
}

/// The same puzzle recoloured and renumbered, with other ids and its gates' inputs swapped.
fn disguised(level: &Level, random: &mut Random) -> Level {
    let (mut draft, mut colors) = (Draft::clone(level), Color::ALL);
    random.shuffle(&mut colors);
    draft.sensor_colors_mut().flatten().for_each(|color| *color = colors[*color as usize]);
    for piece in &mut draft.pieces {
        random.shuffle(&mut piece.blocks);
        for block in &mut piece.blocks {
            block.kind = block
                .kind
                .color()
                .map_or(block.kind, |it| BlockKind::Standard(colors[it as usize]));
        }
    }
    draft.circuit.parts.iter_mut().for_each(|part| part.id.push('x'));
    for wire in &mut draft.circuit.wires {
        wire.from.push('x');
        wire.to.push('x');
        wire.port = wire.port.map(|port| [Port::B, Port::A, Port::S, Port::R][port as usize]);
    }
    random.shuffle(&mut draft.pieces);
    random.shuffle(&mut draft.plates);
    random.shuffle(&mut draft.gems);
    random.shuffle(&mut draft.portals);
    draft.portals.iter_mut().for_each(|ends| random.shuffle(ends));
    let respelt = draft.fences.iter().map(|fence| fence.from_behind());
    let respelt: Vec<Fence> = respelt.filter(|fence| draft.board.contains(fence.at)).collect();
    draft.fences.extend(respelt.into_iter().filter(|_| random.chance(50)));
    random.shuffle(&mut draft.fences);
    random.shuffle(&mut draft.circuit.parts);
    random.shuffle(&mut draft.circuit.wires);
    Level::new(draft).unwrap()
}

#[test]
fn score_and_identity_ignore_how_a_level_is_written() {
    let (mut random, mut identities) = (Random::new(&["disguise"], &[]), HashSet::new());
    let score = |level: &Level| Ice::analyze(level, &mut Budget::default()).map(|it| it.score);
    for (entry, answer) in cases() {
        let level = entry.puzzle;
        identities.insert(Ice::identity(&level).puzzle);
        for symmetry in Symmetry::ALL {
            let image = disguised(&level.transformed(symmetry), &mut random);
            assert_eq!(Ice::identity(&image), Ice::identity(&level), "{answer}");
            assert_eq!(Ice::motif(&image), Ice::motif(&level), "{answer}");
            assert_eq!(score(&image), score(&level), "{answer}");
        }
    }
    assert_eq!(identities.len(), cases().len());
}

#[test]
fn a_latch_with_its_inputs_swapped_is_another_puzzle() {
    let is_latched = |level: &Level| {
        let resets = level.circuit.wires.iter().filter(|it| it.port == Some(Port::R)).count();
        resets == 1 && !level.has_terrain()
    };
    let level = cases().into_iter().map(|case| case.0.puzzle).rfind(is_latched).unwrap();
    let mut draft = Draft::clone(&level);
    for port in draft.circuit.wires.iter_mut().filter_map(|wire| wire.port.as_mut()) {
        *port = [Port::A, Port::B, Port::R, Port::S][*port as usize];
    }
    assert_ne!(Ice::identity(&Level::new(draft).unwrap()).puzzle, Ice::identity(&level).puzzle);
}

#[test]
fn hints_win_from_wherever_a_player_has_wandered_and_events_tell_every_change() {
    let (mut random, mut pushes, mut doors) = (Random::new(&["wander"], &[]), 0, 0);
    for (entry, answer) in cases() {
        let level = entry.puzzle;
        let mut session = Session::new(level.clone());
        for _ in 0..5 {
            let Some(&step) = random.pick(&session.legal_moves()) else { break };
            let mut cells: Vec<_> = (0..level.pieces.len())
                .map(|it| level.cells_of(session.state(), it).min().unwrap())
                .collect();
            let mut on = session.state().circuit().on();
            let (mut gems, mut broken) =
                (session.state().gems().to_vec(), session.state().broken().to_vec());
            for event in session.play(step).unwrap() {
                match event {
                    Event::Slid { piece, dir, steps } | Event::Pushed { piece, dir, steps, .. } => {
                        pushes += u32::from(piece != step.piece);
                        cells[piece] = cells[piece].stepped(dir, steps);
                    }
                    Event::Jumped { piece, from, to } => {
                        assert_eq!(std::mem::replace(&mut cells[piece], to), from);
                    }
                    Event::Turned { piece, at, .. } => assert_eq!(cells[piece], at),
                    Event::Gem { at, .. } => _ = gems.remove(gems.binary_search(&at).unwrap()),
                    Event::Broke { at } => {
                        broken.insert(broken.binary_search(&at).unwrap_err(), at)
                    }
                    Event::Part { part, .. } => on ^= 1 << part,
                    Event::Door { part, .. } => {
                        doors += u32::from(matches!(
                            level.circuit.parts[part].kind,
                            PartKind::Door { .. }
                        ))
                    }
                    _ => {}
                }
            }
            assert!(
                (0..)
                    .zip(cells)
                    .all(|(it, cell)| level.cells_of(session.state(), it).min() == Some(cell))
            );
            assert_eq!(on, session.state().circuit().on());
            assert_eq!([gems, broken], [session.state().gems(), session.state().broken()]);
        }
        assert_eq!(session.par().solved().map(|par| par as u64), answer["moves"].as_u64());
        match session.distance() {
            Outcome::Solved(distance) => {
                for _ in 0..distance {
                    let hint = session.hint().unwrap();
                    session.play(hint).unwrap();
                }
                assert!(session.is_won(), "{answer}");
            }
            _ => assert!(session.is_stuck() && answer["dead_ends"] != false, "{answer}"),
        }
    }
    assert!(pushes > 5 && doors > 5);
}

#[test]
fn a_small_budget_gives_up_rather_than_answers() {
    let (level, _) =
        cases().into_iter().max_by_key(|(_, answer)| answer["moves"].as_u64()).unwrap();
    assert_eq!(level.puzzle.solve(&mut Budget::new(3)), Outcome::GaveUp);
    assert_eq!(Ice::analyze(&level.puzzle, &mut Budget::new(3)), Outcome::GaveUp);
}
