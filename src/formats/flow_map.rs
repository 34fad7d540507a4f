//! Reads the vectors of a flow: a picture, or a table such as a water simulation exports.

use glam::Vec2;

use super::file_name::ending;
use super::{plan, table};
use crate::base::limits;
use crate::piece::Refusal;
use crate::space::VectorGrid;

/// The last names of each are ParaView's.
const COLUMNS: [&[&str]; 4] = [&["x", "points:0"], &["y", "points:1"], &["vx", "u", "u:0"], &["vy", "v", "u:1"]];

pub fn read(file: &str, bytes: &[u8]) -> Result<VectorGrid, Refusal> {
    if !["csv", "tsv"].contains(&&*ending(file)) {
        return plan::vector_grid(bytes);
    }
    let rows = table::read(bytes, COLUMNS, limits::FLOW_VECTORS)?;
    let uneven = || Refusal::new("is not a regular grid", "resample it to evenly spaced points, at least two each way");
    let [(low_x, high_x, columns), (low_y, high_y, lines)] =
        [lattice(&rows, 0).ok_or_else(uneven)?, lattice(&rows, 1).ok_or_else(uneven)?];
    if columns.saturating_mul(lines) > limits::FLOW_VECTORS {
        return Err(uneven());
    }
    // Points that are left out, such as those inside a rock, are still.
    let (low, high, mut vectors) =
        (Vec2::new(low_x, low_y), Vec2::new(high_x, high_y), vec![Vec2::ZERO; columns * lines]);
    for [x, y, vx, vy] in rows {
        let cell = (Vec2::new(x, y) - low) / (high - low) * Vec2::new(columns as f32 - 1.0, lines as f32 - 1.0);
        if cell.distance(cell.round()) > 0.1 {
            return Err(uneven());
        }
        vectors[cell.y.round() as usize * columns + cell.x.round() as usize] = Vec2::new(vx, vy).clamp_length_max(1e3);
    }
    Ok(VectorGrid { columns, vectors, corners: Some([low, high]) })
}

/// The least and the greatest of one coordinate, and how many evenly spaced values that spans.
fn lattice(rows: &[[f32; 4]], axis: usize) -> Option<(f32, f32, usize)> {
    let mut values = Vec::from_iter(rows.iter().map(|row| row[axis]));
    values.sort_unstable_by(f32::total_cmp);
    let (low, high) = (*values.first()?, *values.last()?);
    let mut gaps =
        Vec::from_iter(values.windows(2).map(|pair| pair[1] - pair[0]).filter(|gap| *gap > (high - low) * 1e-5));
    gaps.sort_unstable_by(f32::total_cmp);
    let usual = *gaps.get(gaps.len().saturating_sub(1) / 2)?;
    Some((low, high, gaps.iter().map(|gap| (gap / usual).round() as usize).sum::<usize>() + 1))
}
