//! Pairs what was expected with what was seen.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

/// For each row its column, so that the costs add up to the least. A row that has none costs `unmatched`.
pub fn assign(rows: usize, columns: usize, unmatched: f32, cost: impl Fn(usize, usize) -> f32) -> Vec<Option<usize>> {
    let gains = Matrix::from_fn(rows, columns.max(rows), |(row, column)| {
        if column < columns { ((cost(row, column) - unmatched).min(0.0) * 1000.0) as i64 } else { 0 }
    });
    let chosen = if rows == 0 { Vec::new() } else { kuhn_munkres_min(&gains).1 };
    chosen.into_iter().enumerate().map(|(row, column)| (gains[(row, column)] < 0).then_some(column)).collect()
}
