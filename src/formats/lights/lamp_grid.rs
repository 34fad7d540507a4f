//! Finds the lamps of one strip that are near a point.

use glam::{UVec2, Vec2};

pub struct LampGrid {
    low: Vec2,
    high: Vec2,
    cell: f32,
    size: UVec2,
    /// For each cell, where its lamps start in `lamps`. It has one more, for the end.
    starts: Vec<usize>,
    /// Cell by cell, each with its index in the strip.
    lamps: Vec<(Vec2, usize)>,
}

impl LampGrid {
    pub fn new(places: &[Vec2]) -> Self {
        let bounds = |(low, high): (Vec2, Vec2), place: &Vec2| (low.min(*place), high.max(*place));
        let (low, high) = places.iter().fold((Vec2::MAX, Vec2::MIN), bounds);
        let cell = ((high - low).max_element() / 128.0).max(0.15);
        let size = ((high - low) / cell).as_uvec2() + 1;
        let index = |place: Vec2| {
            let at = ((place - low) / cell).as_uvec2().min(size - 1);
            (at.y * size.x + at.x) as usize
        };
        let mut lamps = Vec::from_iter(places.iter().copied().zip(0..));
        lamps.sort_by_key(|lamp| index(lamp.0));
        let starts = (0..=size.element_product() as usize).map(|at| lamps.partition_point(|lamp| index(lamp.0) < at));
        Self { low, high, cell, size, starts: starts.collect(), lamps }
    }

    /// Visits each lamp within `range` with its index and its distance.
    #[inline]
    pub fn each_near(&self, centre: Vec2, range: f32, mut visit: impl FnMut(usize, f32)) {
        if (centre + range).cmplt(self.low).any() || (centre - range).cmpgt(self.high).any() {
            return;
        }
        let [first, last] =
            [-range, range].map(|by| ((centre + by - self.low) / self.cell).as_uvec2().min(self.size - 1));
        for row in (first.y..=last.y).map(|row| row * self.size.x) {
            let cells = self.starts[(row + first.x) as usize]..self.starts[(row + last.x + 1) as usize];
            for &(place, lamp) in &self.lamps[cells] {
                let squared = place.distance_squared(centre);
                if squared < range * range {
                    visit(lamp, squared.sqrt());
                }
            }
        }
    }
}
