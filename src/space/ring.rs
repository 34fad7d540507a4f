//! A polygon's corners, with boxes round stretches of its sides so that a search of a long curve can skip most of it.

use glam::Vec2;

use super::Segment;
use super::segment::bounds_of;

const STRETCH: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Ring {
    /// The corners, with the first repeated at the end.
    line: Vec<Vec2>,
    boxes: Vec<(Vec2, Vec2)>,
}

impl Ring {
    pub fn new(corners: &[Vec2]) -> Self {
        let line: Vec<Vec2> = corners.iter().chain(corners.first()).copied().collect();
        let stretches = (0..corners.len()).step_by(STRETCH);
        Self { boxes: stretches.map(|first| bounds_of(stretch_from(&line, first))).collect(), line }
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
