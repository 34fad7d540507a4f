//! For each cell over a detailed polygon, how far inside or outside it is. Most questions about a point end here.

use glam::{UVec2, Vec2};

const SIDE: u32 = 48;

#[derive(Debug)]
pub struct ClearanceMap {
    low: Vec2,
    cells_per_metre: Vec2,
    /// Every point of a cell is at least this far from the outline: above 0 inside, and below 0 outside.
    cells: Vec<f32>,
}

impl ClearanceMap {
    /// `signed_distance` is above 0 inside.
    pub fn new((low, high): (Vec2, Vec2), signed_distance: impl Fn(Vec2) -> f32) -> Self {
        let size = ((high - low) / SIDE as f32).max(Vec2::splat(1e-6));
        // From a cell's centre to its corner, and a little for rounding.
        let slack = size.length() * 0.51 + low.abs().max(high.abs()).max_element() * 1e-5;
        let clearance = |cell: u32| {
            let distance = signed_distance(low + (UVec2::new(cell % SIDE, cell / SIDE).as_vec2() + 0.5) * size);
            (distance.abs() - slack).max(0.0).copysign(distance)
        };
        Self { low, cells_per_metre: size.recip(), cells: (0..SIDE * SIDE).map(clearance).collect() }
    }

    /// 0 where the point may be on either side.
    #[inline]
    pub fn at(&self, point: Vec2) -> f32 {
        let place = (point - self.low) * self.cells_per_metre;
        match (place.min_element(), place.max_element()) {
            (0.0.., most) if most < SIDE as f32 => self.cells[(place.y as u32 * SIDE + place.x as u32) as usize],
            (least, most) if least < -1.0 || most > SIDE as f32 + 1.0 => -f32::MIN_POSITIVE,
            _ => 0.0,
        }
    }
}
