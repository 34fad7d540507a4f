//! One solid body, for the length of a tick.

use glam::Vec3;

use super::collider::{Collider, ColliderPair};
use super::{Motor, Mover};
use crate::base::Handle;
use crate::space::{Body, BodyKind, Bounds, Space};

/// Visitors collide as upright bodies of this height, in metres.
pub const VISITOR_HEIGHT: f32 = 1.8;

/// What the solid bodies of one kind have in common.
#[derive(Clone, Copy)]
pub struct SolidKind {
    pub kind: BodyKind,
    pub collider: Collider,
    /// One over the mass, which is 0 for what nothing can push.
    pub inverse_mass: f32,
    pub motor: Motor,
}

#[derive(Clone, Copy)]
pub struct Solid {
    pub position: Vec3,
    pub velocity: Vec3,
    /// Its place among the [`SolidKind`]s, with copies of what is asked of that most.
    pub kind: u16,
    pub collider: Collider,
    pub is_visitor: bool,
    pub row: u32,
    pub handle: Handle,
    pub body: Body,
    /// Where it was once the flows had carried it.
    pub start: Vec3,
    /// Seconds of this step for which it has been moved.
    pub moved_for: f32,
    /// How far it has been pushed out of overlaps in this step.
    pub pushed: Vec3,
    pub is_supported: bool,
    /// Higher than its kind's while it gives way.
    pub inverse_mass: f32,
}

impl Solid {
    /// Visitors have already moved, and are left as they are.
    #[inline(always)]
    pub fn with_mover(&mut self, kinds: &[SolidKind], space: &Space, work: impl FnOnce(Mover, &mut Self)) {
        let SolidKind { kind, motor, .. } = &kinds[usize::from(self.kind)];
        if !self.is_visitor {
            work(Mover { room: &space.room, radius: space.bodies(*kind).radius, motor }, self);
        }
    }

    #[inline(always)]
    pub fn beside(&self, other: &Self, bounds: &Bounds) -> ColliderPair {
        let mut offset = bounds.offset(self.position, other.position);
        if self.is_visitor {
            offset.z = (offset.z - VISITOR_HEIGHT).max(0.0);
        } else if other.is_visitor {
            offset.z = (offset.z + VISITOR_HEIGHT).min(0.0);
        }
        ColliderPair { bodies: [(self.collider, self.body.forward), (other.collider, other.body.forward)], offset }
    }

    /// Its handle and another's, sorted.
    #[inline]
    pub fn handles(&self, other: &Self) -> [Handle; 2] {
        [self.handle.min(other.handle), self.handle.max(other.handle)]
    }
}
