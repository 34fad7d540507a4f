//! A polygon's corners, with boxes round stretches of its sides so that a search of a long curve can skip most of it.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use glam::Vec2;

use super::Segment;
use super::clearance_map::ClearanceMap;
use super::segment::bounds_of;

const STRETCH: usize = 8;

/// A ring gets a map once it has been asked so often, so that one which moves, or is asked once, never pays for it.
const WORTH_A_MAP: u32 = 20_000;

/// A ring with fewer stretches than this is as quick without.
const DETAILED: usize = 3;

#[derive(Clone, Debug)]
pub struct Ring {
    /// The corners, with the first repeated at the end.
    line: Vec<Vec2>,
    boxes: Vec<(Vec2, Vec2)>,
    /// How often it has been asked, and its map. The map changes no answer.
    map: Arc<(AtomicU32, OnceLock<ClearanceMap>)>,
}

impl PartialEq for Ring {
    fn eq(&self, other: &Self) -> bool {
        self.line == other.line
    }
}

impl Ring {
    pub fn new(corners: &[Vec2]) -> Self {
        let line: Vec<Vec2> = corners.iter().chain(corners.first()).copied().collect();
        let stretches = (0..corners.len()).step_by(STRETCH);
        Self {
            boxes: stretches.map(|first| bounds_of(stretch_from(&line, first))).collect(),
            line,
            map: Arc::default(),
        }
    }

    /// Visits the x of each place where it crosses the level `y`.
    #[inline]
    pub fn crossings(&self, y: f32, mut visit: impl FnMut(f32)) {
        for (index, _) in self.boxes.iter().enumerate().filter(|(_, (low, high))| low.y <= y && high.y > y) {
            for &[a, b] in stretch_from(&self.line, index * STRETCH).array_windows() {
                if (a.y > y) != (b.y > y) {
                    visit(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
                }
            }
        }
    }

    /// A distance that the point is at least from the outline: above 0 inside, below 0 outside, and 0 if in doubt.
    #[inline]
    pub fn clearance(&self, point: Vec2) -> f32 {
        let (asked, map) = &*self.map;
        match map.get() {
            Some(map) => map.at(point),
            None if self.boxes.len() < DETAILED || asked.fetch_add(1, Relaxed) != WORTH_A_MAP => 0.0,
            None => map.get_or_init(|| self.build_map()).at(point),
        }
    }

    #[cold]
    fn build_map(&self) -> ClearanceMap {
        let side = |point| if self.crosses_oddly(point) { 1.0 } else { -1.0 };
        ClearanceMap::new(bounds_of(&self.line), |point| self.closest(point).distance(point) * side(point))
    }

    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        let clearance = self.clearance(point);
        if clearance == 0.0 { self.crosses_oddly(point) } else { clearance > 0.0 }
    }

    fn crosses_oddly(&self, point: Vec2) -> bool {
        let mut is_odd = false;
        self.crossings(point.y, |x| is_odd ^= x > point.x);
        is_odd
    }

    pub fn closest(&self, point: Vec2) -> Vec2 {
        // Any corner gives a distance to beat.
        let corners = self.line.iter().step_by(STRETCH).map(|&corner| (corner.distance_squared(point), corner));
        let mut best = corners.fold((f32::INFINITY, point), |best, own| if own.0 < best.0 { own } else { best });
        for (index, &(low, high)) in self.boxes.iter().enumerate() {
            if point.max(low).min(high).distance_squared(point) > best.0 {
                continue;
            }
            for side in Segment::along(stretch_from(&self.line, index * STRETCH)) {
                let closest = side.closest(point.as_dvec2()).as_vec2();
                if closest.distance_squared(point) < best.0 {
                    best = (closest.distance_squared(point), closest);
                }
            }
        }
        best.1
    }
}

fn stretch_from(line: &[Vec2], first: usize) -> &[Vec2] {
    &line[first..line.len().min(first + STRETCH + 1)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Rng, facing};

    #[test]
    fn the_map_changes_no_answer_and_never_overstates_a_clearance() {
        let mut rng = Rng::new(0, 0);
        let star = Vec::from_iter((0..60u8).map(|corner| facing(f32::from(corner) * 6.0) * rng.between(2.0, 5.0)));
        let (ring, mut answered) = (Ring::new(&star), 0);
        for _ in 0..WORTH_A_MAP * 2 {
            let point = Vec2::new(rng.between(-6.0, 6.0), rng.between(-6.0, 6.0));
            assert_eq!(ring.contains(point), ring.crosses_oddly(point), "{point}");
            assert!(ring.clearance(point).abs() <= ring.closest(point).distance(point), "{point}");
            answered += u32::from(ring.clearance(point) != 0.0);
        }
        assert!(answered > WORTH_A_MAP / 2);
    }
}
