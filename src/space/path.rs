//! A line through points, measured along its length.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::segment::bounds_of;
use crate::base::time::DT;

/// This many legs share a bounding box, so that a search of a long curve can skip most of it.
const STRETCH: usize = 8;

/// Distances that differ by less than this, in metres, are the same.
const TIE: f32 = 1e-3;

/// A path that goes this many times as far as a straight line between two of its points has doubled back or looped.
const DETOUR: f32 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub points: Vec<Vec3>,
    /// The same points, seen from above.
    pub floor: Vec<Vec2>,
    /// The distance along the path of each point.
    marks: Vec<f32>,
    boxes: Vec<(Vec2, Vec2)>,
}

/// A point of a path.
#[derive(Clone, Copy)]
pub struct PathPoint {
    pub position: Vec3,
    /// Of length 1, unless the path has no length.
    pub direction: Vec3,
    pub along: f32,
}

/// A creature that is following a path.
pub struct PathFollower {
    pub position: Vec2,
    pub velocity: Vec2,
    pub goes_backwards: bool,
    /// How far ahead along the path it aims.
    pub ahead: f32,
    /// How much nearer another part of the path must be before the follower switches to it.
    pub leeway: f32,
}

impl PathFollower {
    fn distance(&self, path_point: &PathPoint) -> f32 {
        path_point.position.xy().distance(self.position)
    }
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
    pub fn at(&self, along: f32) -> PathPoint {
        let along = if self.is_loop() { along.rem_euclid(self.length().max(1e-9)) } else { along };
        let leg = self.leg_at(along);
        self.path_point(leg, self.share_at(leg, along))
    }

    fn leg_at(&self, along: f32) -> usize {
        self.marks.partition_point(|&mark| mark <= along).clamp(1, self.marks.len() - 1) - 1
    }

    fn share_at(&self, leg: usize, along: f32) -> f32 {
        ((along - self.marks[leg]) / (self.marks[leg + 1] - self.marks[leg]).max(1e-9)).clamp(0.0, 1.0)
    }

    #[inline]
    fn share_nearest(&self, leg: usize, point: Vec2) -> f32 {
        let (from, along) = (self.floor[leg], self.floor[leg + 1] - self.floor[leg]);
        ((point - from).dot(along) / along.length_squared().max(1e-18)).clamp(0.0, 1.0)
    }

    /// The nearest point as seen from above, if it is `within` the distance.
    pub fn nearest(&self, point: Vec2, within: f32) -> Option<PathPoint> {
        let (mut least, mut nearest) = (within * within, None);
        for (stretch, &(low, high)) in self.boxes.iter().enumerate() {
            if point.clamp(low, high).distance_squared(point) > least {
                continue;
            }
            for leg in (stretch * STRETCH..self.floor.len() - 1).take(STRETCH) {
                let (from, share) = (self.floor[leg], self.share_nearest(leg, point));
                let squared = point.distance_squared(from + (self.floor[leg + 1] - from) * share);
                if squared <= least {
                    (least, nearest) = (squared, Some((leg, share)));
                }
            }
        }
        nearest.map(|(leg, share)| self.path_point(leg, share))
    }

    /// Where a follower is, given how far along it was `before`. That is the nearest point, except where the path
    /// crosses or retraces itself.
    pub fn locate(&self, me: &PathFollower, before: Option<f32>) -> Option<PathPoint> {
        let nearest = self.nearest(me.position, f32::MAX)?;
        let onward = before.and_then(|before| self.onward(me, before));
        let own = onward.filter(|own| me.distance(own) <= me.distance(&nearest) + me.leeway);
        let own = own.or_else(|| self.joined(me, me.distance(&nearest))).unwrap_or(nearest);
        let apart = (own.along - nearest.along).abs();
        let apart = if self.is_loop() { apart.min(self.length() - apart) } else { apart };
        Some(if apart <= own.position.distance(nearest.position) * DETOUR + TIE { nearest } else { own })
    }

    /// The nearest point between where the follower was and where it was aiming. A tie goes to the one further on.
    fn onward(&self, me: &PathFollower, before: f32) -> Option<PathPoint> {
        let (before, reach) = (before.min(self.length()), (me.ahead + me.velocity.length() * DT).min(self.length()));
        let (low, high) = if me.goes_backwards { (before - reach, before) } else { (before, before + reach) };
        let laps = (-1..2i8).filter(|&lap| lap == 0 || self.is_loop()).map(|lap| f32::from(lap) * self.length());
        let spans = laps.map(|lap| (low - lap, high - lap)).filter(|span| span.1 >= 0.0 && span.0 <= self.length());
        let stations = spans.flat_map(|(low, high)| {
            (self.leg_at(low)..=self.leg_at(high)).map(move |leg| {
                let share = self.share_nearest(leg, me.position);
                self.path_point(leg, share.max(self.share_at(leg, low)).min(self.share_at(leg, high)))
            })
        });
        let least = stations.clone().map(|path_point| me.distance(&path_point)).reduce(f32::min)?;
        let mut nearest = stations.filter(|path_point| me.distance(path_point) <= least + TIE);
        if me.goes_backwards { nearest.next() } else { nearest.next_back() }
    }

    /// Where a follower joins the path. Among the points `least` away, it is the start, or else the first at which the
    /// path goes the follower's way.
    fn joined(&self, me: &PathFollower, least: f32) -> Option<PathPoint> {
        let (start, onwards) = if me.goes_backwards { (self.length(), -1.0) } else { (0.0, 1.0) };
        let rank = |path_point: &PathPoint| {
            let gone = (path_point.along - start).abs();
            (gone > TIE, path_point.direction.xy().dot(me.velocity) * onwards <= 0.0, gone.to_bits())
        };
        let within = least * 1.00001 + TIE;
        let is_near =
            |(_, (low, high)): &(usize, &(Vec2, Vec2))| me.position.clamp(*low, *high).distance(me.position) <= within;
        let stretches = self.boxes.iter().enumerate().filter(is_near);
        let legs = stretches.flat_map(|(stretch, _)| (stretch * STRETCH..self.floor.len() - 1).take(STRETCH));
        let stations = legs.map(|leg| self.path_point(leg, self.share_nearest(leg, me.position)));
        stations.filter(|path_point| me.distance(path_point) <= within).min_by_key(rank)
    }

    fn path_point(&self, leg: usize, share: f32) -> PathPoint {
        let (from, to) = (self.points[leg], self.points[leg + 1]);
        let along = self.marks[leg] + (self.marks[leg + 1] - self.marks[leg]) * share;
        PathPoint { position: from.lerp(to, share), direction: (to - from).normalize_or_zero(), along }
    }
}
