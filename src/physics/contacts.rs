//! What happens between pairs of solid bodies: when they meet, how they bounce, and how they are pushed apart.

use glam::Vec3;

use super::collide::MIN_BOUNCE_SPEED;
use super::collider::ColliderPair;
use super::solid::{Solid, SolidKind};
use crate::base::facing;
use crate::base::time::DT;
use crate::space::{Contact, Space};

/// An overlap of this share of a radius is left alone.
pub const SLOP: f32 = 0.01;

#[derive(Clone, Copy)]
pub struct SolidPair {
    pub solids: [usize; 2],
    /// Their contact has been reported, and they have not parted since.
    pub has_met: bool,
}

/// Pairs that might meet on this tick, and what has been found of them.
#[derive(Default)]
pub struct PairSet {
    pub pairs: Vec<SolidPair>,
    /// Each time of impact, with its index into `pairs`.
    pub hits: Vec<(f32, usize)>,
    pub touching: Vec<usize>,
    pub contacts: Vec<Contact>,
}

/// A set of pairs, with the bodies that they are among.
pub struct ContactSolver<'a> {
    pub space: &'a Space,
    pub kinds: &'a [SolidKind],
    pub solids: &'a mut [Solid],
    pub set: &'a mut PairSet,
}

impl ContactSolver<'_> {
    #[inline(always)]
    fn collider_pair(&self, pair: usize) -> ColliderPair {
        let [first, second] = self.set.pairs[pair].solids;
        self.solids[first].beside(&self.solids[second], &self.space.room.bounds)
    }

    #[inline(always)]
    fn both<T>(&self, pair: usize, read: impl Fn(&Solid) -> T) -> [T; 2] {
        let [first, second] = self.set.pairs[pair].solids;
        [read(&self.solids[first]), read(&self.solids[second])]
    }

    /// The smaller radius of a ball that fits inside one of them.
    #[inline(always)]
    fn core(&self, pair: usize) -> f32 {
        let [first, second] = self.both(pair, |solid| solid.collider.core());
        first.min(second)
    }

    fn closing(&self, pair: usize) -> Vec3 {
        let [first, second] = self.both(pair, |solid| solid.velocity);
        if self.space.room.bounds.is_flat() { (second - first).with_z(0.0) } else { second - first }
    }

    /// The most radii that any paired body moves in a tick.
    pub fn most_radii(&self) -> f32 {
        let radii = |solid: &Solid| solid.velocity.length() * DT / solid.collider.core().max(1e-3);
        (0..self.set.pairs.len()).flat_map(|pair| self.both(pair, radii)).fold(0.0, f32::max)
    }

    pub fn find_hits(&mut self, time: f32) {
        self.set.hits.clear();
        for pair in 0..self.set.pairs.len() {
            let when = self.collider_pair(pair).time_to_touch(self.closing(pair), time);
            self.set.hits.extend(when.map(|when| (when, pair)));
        }
        self.set.hits.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    }

    pub fn move_until(&mut self, solid: usize, until: f32) {
        self.solids[solid].with_mover(
            self.kinds,
            self.space,
            |mover, Solid { position, velocity, body, moved_for, .. }| {
                if until > *moved_for {
                    mover.glide(
                        position,
                        velocity,
                        body,
                        velocity.length(),
                        until - std::mem::replace(moved_for, until),
                    );
                }
            },
        );
    }

    pub fn hit(&mut self, pair: usize, when: f32, time: f32) {
        self.set.pairs[pair].solids.into_iter().for_each(|solid| self.move_until(solid, when));
        // An earlier hit may have sent one of them elsewhere.
        let velocity = self.closing(pair);
        let near = self.core(pair).min(velocity.length() * time) + 1e-3;
        if let Some((_, normal)) = self.collider_pair(pair).gap(near).filter(|gap| gap.1.dot(velocity) < 0.0) {
            self.rebound(pair, normal);
        }
    }

    fn rebound(&mut self, pair: usize, normal: Vec3) {
        let solids = self.set.pairs[pair].solids;
        let [first, second] = self.both(pair, |solid| &self.kinds[usize::from(solid.kind)].motor);
        let (speed, weight) = ((-normal.dot(self.closing(pair))).max(0.0), first.gravity.max(second.gravity));
        let bounce =
            if speed > MIN_BOUNCE_SPEED.max(weight * DT * 2.0) { first.bounce.max(second.bounce) } else { 0.0 };
        let inverse_mass = self.both(pair, |solid| solid.inverse_mass);
        let impulse = normal * speed * (1.0 + bounce) / (inverse_mass[0] + inverse_mass[1]);
        self.solids[solids[0]].velocity -= impulse * inverse_mass[0];
        self.solids[solids[1]].velocity += impulse * inverse_mass[1];
        self.note(pair, normal, speed);
    }

    #[inline]
    fn note(&mut self, pair: usize, normal: Vec3, speed: f32) {
        let SolidPair { solids, has_met } = self.set.pairs[pair];
        self.solids[solids[0]].is_supported |= normal.z < -0.7;
        self.solids[solids[1]].is_supported |= normal.z > 0.7;
        if !has_met {
            let ([who, other], first) = (self.both(pair, |solid| solid.handle), &self.solids[solids[0]]);
            let position = first.position + normal * first.collider.core();
            self.set
                .contacts
                .extend([Contact { who, other, position, speed }, Contact { who: other, other: who, position, speed }]);
            self.set.pairs[pair].has_met = true;
        }
    }

    pub fn find_touching(&mut self) {
        self.set.touching.clear();
        for pair in 0..self.set.pairs.len() {
            let near = self.solids[self.set.pairs[pair].solids[0]].collider.core() * 0.5;
            let is_touching = self.collider_pair(pair).gap(near).is_some();
            self.set.touching.extend(is_touching.then_some(pair));
        }
    }

    /// One round of pushing. Returns whether any pair overlapped by more than is allowed.
    pub fn push_apart(&mut self, gives_way: bool) -> bool {
        (0..self.set.touching.len())
            .fold(false, |any, place| self.push_pair_apart(self.set.touching[place], gives_way) | any)
    }

    #[inline]
    fn push_pair_apart(&mut self, pair: usize, gives_way: bool) -> bool {
        let Some((gap, normal)) = self.collider_pair(pair).gap(0.0) else { return false };
        let slop = self.core(pair) * SLOP;
        if -gap < slop / 2.0 {
            return false;
        }
        let inverse_mass = self.both(pair, |solid| {
            if gives_way { solid.inverse_mass } else { self.kinds[usize::from(solid.kind)].inverse_mass }
        });
        // A heap that is parted only along the lines between its centres would spread into one long row.
        let askew = if -gap * SLOP > slop { facing(pair as f32 * 137.5).extend(0.0) * 0.5 } else { Vec3::ZERO };
        let normal = (normal + askew).normalize_or(Vec3::X);
        if self.set.pairs[pair].has_met {
            self.note(pair, normal, 0.0)
        } else {
            self.rebound(pair, normal)
        }
        let is_flat = self.space.room.bounds.is_flat();
        for (solid, share) in self.set.pairs[pair].solids.into_iter().zip([inverse_mass[0], -inverse_mass[1]]) {
            self.solids[solid].with_mover(self.kinds, self.space, |mover, Solid { position, body, pushed, .. }| {
                let before = *position;
                mover.nudge(position, normal * gap * share / (inverse_mass[0] + inverse_mass[1]), body);
                position.z = if is_flat { position.z } else { position.z.max(mover.floor(*position)) };
                *pushed += *position - before;
            });
        }
        -gap > slop * 2.0
    }
}
