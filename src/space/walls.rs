//! The walls, in an R-tree: they stand still, so it is built once.

use std::ops::ControlFlow;

use glam::DVec2;
use rstar::{AABB, RTree, RTreeObject};

use super::Segment;

impl RTreeObject for Segment {
    type Envelope = AABB<[f64; 2]>;

    fn envelope(&self) -> Self::Envelope {
        AABB::from_corners(self.from.to_array(), self.to.to_array())
    }
}

pub struct Walls(RTree<Segment>);

impl Walls {
    pub fn new(segments: Vec<Segment>) -> Self {
        Self(RTree::bulk_load(segments))
    }

    pub fn is_empty(&self) -> bool {
        self.0.size() == 0
    }

    /// Visits at least every wall within `margin` of `path`.
    pub fn along(&self, path: &Segment, margin: f64, mut visit: impl FnMut(&Segment)) {
        let (low, high) = (path.from.min(path.to) - margin, path.from.max(path.to) + margin);
        let _ = self.0.locate_in_envelope_intersecting_int(AABB::from_corners(low.into(), high.into()), |wall| {
            visit(wall);
            ControlFlow::<()>::Continue(())
        });
    }

    /// The nearest point of any wall, if one is that near.
    pub fn nearest(&self, point: DVec2, within: f64) -> Option<DVec2> {
        let (mut least, mut nearest) = (within * within, None);
        self.along(&Segment { from: point, to: point }, within, |wall| {
            let closest = wall.closest(point);
            if closest.distance_squared(point) < least {
                (least, nearest) = (closest.distance_squared(point), Some(closest));
            }
        });
        nearest
    }

    pub fn block(&self, path: &Segment) -> bool {
        let mut blocked = false;
        self.along(path, 0.0, |wall| blocked |= wall.is_crossed_by(path));
        blocked
    }
}
