//! Each level's difficulty on the score's scale, and how sure that is.
//!
//! A level's time is read back through the pack's line. Its error therefore has that of the line in it,
//! and that of every player who played it. Near the fit the errors are jointly normal, and their
//! precision matrix is the curvature of the log likelihood.

use super::fit::{BASE_DEVIATION, Fit, FittedLevel, SLOPE_DEVIATION, in_series, square};
use super::plays::Time;

/// The levels that share a matrix. The work for each grows with the square of this, and levels further
/// apart in a pack have little bearing on each other's errors.
const GROUP: usize = 128;
/// Where scores hardly tell times, the line is too flat to read back through. It is then taken as
/// steep enough to make the typical miss one band, and never as flatter than this.
const LARGEST_MISS: f64 = 20.0;
const LEAST_SLOPE: f64 = 0.01;

#[derive(Clone, Copy)]
pub struct Estimate {
    pub score: f64,
    /// The standard deviation of `score`.
    pub deviation: f64,
    pub seconds: f64,
}

/// For each of the pack's levels that was played.
pub fn estimates(fit: &Fit, times: &[Time]) -> Vec<Option<Estimate>> {
    let played: Vec<_> =
        fit.levels.iter().enumerate().filter_map(|(index, it)| Some((index, (*it)?))).collect();
    let slope = fit.slope.max(libm::sqrt(fit.miss_variance) / LARGEST_MISS).max(LEAST_SLOPE);
    let whole_line = line_precision(&played, 1.0);
    let mut estimates = vec![None; fit.levels.len()];
    for (group, mut matrix) in played.chunks(GROUP).zip(from_plays(fit, times, &played)) {
        let (base, rise) = (group.len(), group.len() + 1);
        // What the levels of the other groups tell of the line.
        let own_line = line_precision(group, -1.0);
        let priors = [square(BASE_DEVIATION).recip(), 0.0, square(SLOPE_DEVIATION).recip()];
        for (part, (row, column)) in
            [(base, base), (rise, base), (rise, rise)].into_iter().enumerate()
        {
            matrix[row][column] = priors[part] + whole_line[part] + own_line[part];
        }
        for (place, &(_, FittedLevel { centred_score, pull, .. })) in group.iter().enumerate() {
            let miss = [(place, 1.0), (base, -1.0), (rise, -centred_score)];
            add_square(&mut matrix, &miss, pull);
        }
        cholesky(&mut matrix);
        for (place, &(index, level)) in group.iter().enumerate() {
            // How much the score changes with the level's time, the base and the slope.
            let centred = (level.time - fit.base) / slope;
            let mut gradient = vec![0.0; matrix.len()];
            (gradient[place], gradient[base], gradient[rise]) = (1.0, -1.0, -centred);
            estimates[index] = Some(Estimate {
                score: fit.mean_score + centred,
                deviation: libm::sqrt(variance(&matrix, gradient)) / slope,
                seconds: libm::exp(level.time),
            });
        }
    }
    estimates
}

/// The lower half of a symmetric matrix: row `n` has `n + 1` columns.
type Matrix = Vec<Vec<f64>>;

/// For each group, what the plays tell of its levels' times, with two empty rows for the line.
///
/// A player's slowness is not known, so their plays tell less of all their levels together than of each
/// alone. That is taken off here, which is the Schur complement of the players' part of the matrix.
fn from_plays(fit: &Fit, times: &[Time], played: &[(usize, FittedLevel)]) -> Vec<Matrix> {
    let empty = |group: &[_]| (1..=group.len() + 2).map(|columns| vec![0.0; columns]).collect();
    let mut matrices: Vec<Matrix> = played.chunks(GROUP).map(empty).collect();
    let mut numbers = vec![0; fit.levels.len()];
    played.iter().enumerate().for_each(|(number, &(index, _))| numbers[index] = number);
    let (mut told, mut of_group) = (Vec::new(), Vec::new());
    for own in times.chunk_by(|one, other| one.player == other.player) {
        told.clear();
        told.extend(
            own.iter().map(|it| (numbers[it.level as usize], fit.evidence(it).information)),
        );
        told.sort_unstable_by_key(|it| it.0);
        let of_player = told.iter().map(|it| it.1).sum::<f64>() + fit.slowness_variance.recip();
        for part in told.chunk_by(|one, other| one.0 / GROUP == other.0 / GROUP) {
            let matrix = &mut matrices[part[0].0 / GROUP];
            of_group.clear();
            of_group.extend(part.iter().map(|&(number, it)| (number % GROUP, it)));
            of_group.iter().for_each(|&(place, it)| matrix[place][place] += it);
            add_square(matrix, &of_group, -of_player.recip());
        }
    }
    matrices
}

/// What `levels` tell of the line, times `sign`: of its base, of both, and of its slope.
fn line_precision(levels: &[(usize, FittedLevel)], sign: f64) -> [f64; 3] {
    levels.iter().fold([0.0; 3], |[ones, xs, squares], (_, level)| {
        let (weight, x) = (sign * in_series(level.information, level.pull), level.centred_score);
        [ones + weight, xs + weight * x, squares + weight * x * x]
    })
}

/// Adds `weight` times the outer product of a sparse vector, whose indices rise, with itself.
fn add_square(matrix: &mut Matrix, vector: &[(usize, f64)], weight: f64) {
    for (nth, &(row, value)) in vector.iter().enumerate() {
        let (row, factor) = (&mut matrix[row], weight * value);
        vector[..=nth].iter().for_each(|&(column, other)| row[column] += factor * other);
    }
}

/// Turns a precision matrix into the lower triangle whose product with its transpose it is.
fn cholesky(matrix: &mut Matrix) {
    for number in 0..matrix.len() {
        let (above, rest) = matrix.split_at_mut(number);
        let (row, diagonal) = rest[0].split_at_mut(number);
        substitute(above, row);
        diagonal[0] = libm::sqrt((diagonal[0] - dot(row, row)).max(f64::EPSILON));
    }
}

/// The variance of the sum of the unknowns, each times its `weights`.
fn variance(triangle: &Matrix, mut weights: Vec<f64>) -> f64 {
    substitute(triangle, &mut weights);
    dot(&weights, &weights)
}

/// Replaces `values` by the vector that `triangle` turns into them.
fn substitute(triangle: &[Vec<f64>], values: &mut [f64]) {
    for (number, row) in triangle.iter().enumerate() {
        values[number] = (values[number] - dot(&row[..number], values)) / row[number];
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variances_are_those_of_the_inverse() {
        // The inverse of [[4, 2], [2, 3]] is [[3, -2], [-2, 4]] / 8.
        let mut matrix = vec![vec![4.0], vec![2.0, 3.0]];
        cholesky(&mut matrix);
        for (weights, eighths) in [([1.0, 0.0], 3.0), ([0.0, 1.0], 4.0), ([1.0, -1.0], 11.0)] {
            assert!((8.0 * variance(&matrix, weights.to_vec()) - eighths).abs() < 1e-9);
        }
    }
}
