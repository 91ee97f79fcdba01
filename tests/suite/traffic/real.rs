//! Other people's boards and measurements, which are not in this repository.

use blockade_gen::Traffic;
use blockade_gen::engine::search::Budget;
use blockade_gen::family::{Family, Figures};

use super::board;
use crate::{shared, spearman};

#[test]
#[ignore = "needs the shared data"]
fn the_rush_hour_database_agrees() {
    let rows = shared("real/rush-database-sample.txt") + &shared("bench/traffic-300.txt");
    assert_eq!(rows.lines().count(), 802);
    for row in rows.lines() {
        let [moves, line, positions] = row.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let (level, moves, budget) = (board(line), moves.parse().unwrap(), &mut Budget::default());
        let analysis = Traffic::analyze(&level, budget).solved().unwrap();
        let figures =
            Figures::Reversible { positions: positions.parse().ok(), hardest: Some(moves) };
        assert_eq!((analysis.solution.len() as u32, analysis.figures), (moves, figures), "{row}");
        assert_eq!(level.solve(budget).solved().map(|it| it.len() as u32), Some(moves), "{row}");
        assert_eq!(
            Traffic::idle_elements(&level, &analysis.solution, budget).next(),
            None,
            "{row}"
        );
    }
}

#[test]
#[ignore = "needs the shared data"]
fn the_score_ranks_solve_times_better_than_the_optimum() {
    let measure = |row: &str| {
        let fields: Vec<_> = row.split(',').collect();
        let analysis =
            Traffic::analyze(&board(fields[0]), &mut Budget::default()).solved().unwrap();
        (analysis.solution.len() as f64, f64::from(analysis.score), fields[4].parse().unwrap())
    };
    let boards: Vec<(f64, f64, f64)> =
        shared("real/human-solve-times.csv").lines().skip(1).map(measure).collect();
    let by_optimum =
        spearman(&boards.iter().map(|&(moves, _, time)| [moves, time]).collect::<Vec<_>>());
    let by_score = |boards: &[(f64, f64, f64)]| {
        spearman(&boards.iter().map(|&(_, score, time)| [score, time]).collect::<Vec<_>>())
    };
    let groups: Vec<_> = boards.chunk_by(|a, b| a.0 == b.0).map(by_score).collect();
    let within = groups.iter().sum::<f64>() / groups.len() as f64;
    println!(
        "optimum {by_optimum:.2}, score {:.2}, within equal optima {within:.2}",
        by_score(&boards)
    );
    assert!(by_score(&boards) >= by_optimum && within >= 0.3);
}
