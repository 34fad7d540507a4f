//! A line through points, measured along its length.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::shape::bounds_of;

/// Legs that share a box, so that a search of a long curve can skip most of it.
const STRETCH: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub points: Vec<Vec3>,
    /// The same points, seen from above.
    pub floor: Vec<Vec2>,
    /// How far along each point is.
    marks: Vec<f32>,
    boxes: Vec<(Vec2, Vec2)>,
}

/// A point of a path.
#[derive(Clone, Copy)]
pub struct Station {
    pub position: Vec3,
    /// Of length 1, unless the path has no length.
    pub direction: Vec3,
    pub along: f32,
}

impl Path {
    /// There must be at least one point.
    pub fn new(mut points: Vec<Vec3>) -> Self {
        points.dedup();
        points.resize(points.len().max(2), points[0]);
        let floor: Vec<Vec2> = points.iter().map(|point| point.xy()).collect();
        let mut marks = vec![0.0];
        points.windows(2).for_each(|leg| marks.push(marks[marks.len() - 1] + leg[0].distance(leg[1])));
        let stretches = (0..floor.len() - 1).step_by(STRETCH);
        let boxes = stretches.map(|first| bounds_of(&floor[first..floor.len().min(first + STRETCH + 1)])).collect();
        Self { points, floor, marks, boxes }
    }

    pub fn length(&self) -> f32 {
        self.marks[self.marks.len() - 1]
    }

    pub fn is_loop(&self) -> bool {
        self.points.first() == self.points.last()
    }

    /// Past an end, a loop goes round again and any other path stops.
    pub fn at(&self, along: f32) -> Station {
        let along = if self.is_loop() { along.rem_euclid(self.length().max(1e-9)) } else { along };
        let leg = self.marks.partition_point(|&mark| mark <= along).clamp(1, self.marks.len() - 1) - 1;
        self.station(
            leg,
            ((along - self.marks[leg]) / (self.marks[leg + 1] - self.marks[leg]).max(1e-9)).clamp(0.0, 1.0),
        )
    }

    /// The nearest as seen from above, if it is within that distance.
    pub fn nearest(&self, point: Vec2, within: f32) -> Option<Station> {
        let (mut least, mut nearest) = (within * within, None);
        for (stretch, &(low, high)) in self.boxes.iter().enumerate() {
            if point.clamp(low, high).distance_squared(point) > least {
                continue;
            }
            for leg in (stretch * STRETCH..self.floor.len() - 1).take(STRETCH) {
                let (from, along) = (self.floor[leg], self.floor[leg + 1] - self.floor[leg]);
                let share = ((point - from).dot(along) / along.length_squared().max(1e-18)).clamp(0.0, 1.0);
                let squared = point.distance_squared(from + along * share);
                if squared <= least {
                    (least, nearest) = (squared, Some((leg, share)));
                }
            }
        }
        nearest.map(|(leg, share)| self.station(leg, share))
    }

    fn station(&self, leg: usize, share: f32) -> Station {
        let (from, to) = (self.points[leg], self.points[leg + 1]);
        let along = self.marks[leg] + (self.marks[leg + 1] - self.marks[leg]) * share;
        Station { position: from.lerp(to, share), direction: (to - from).normalize_or_zero(), along }
    }
}
