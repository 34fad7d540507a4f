//! Moves solid bodies together, in steps of less than a tick. In each step, pairs that would collide are advanced to
//! the moment of impact and bounced, all bodies move, and then any that overlap are pushed apart.

use glam::Vec3;

use super::collide::MIN_BOUNCE_SPEED;
use super::collider::{Collider, ColliderPair};
use super::{Motor, Mover};
use crate::base::time::DT;
use crate::base::{Handle, facing, limits};
use crate::space::{Body, BodyKind, Bounds, Contact, Space};

const MOST_STEPS: f32 = 8.0;
const MAX_PUSH_ROUNDS: usize = 80;

/// A light body between heavy ones is slow to be freed, so giving way applies only for this many rounds of pushing.
const GIVE_WAY_ROUNDS: usize = 45;

/// An overlap of this share of a radius is left alone.
const SLOP: f32 = 0.01;

/// Visitors collide as upright bodies of this height, in metres.
const VISITOR_HEIGHT: f32 = 1.8;

/// A body that gives way is this many times easier to push.
const GIVE_WAY_FACTOR: f32 = 20.0;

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
struct Solid {
    position: Vec3,
    velocity: Vec3,
    solid_kind: u16,
    row: u32,
    body: Body,
    /// Where it was once the flows had carried it.
    start: Vec3,
    /// Seconds of this step for which it has been moved.
    moved_for: f32,
    /// How far it has been pushed out of overlaps in this step.
    pushed: Vec3,
    is_supported: bool,
    /// Higher than its kind's while it gives way.
    inverse_mass: f32,
}

#[derive(Clone, Copy)]
struct SolidPair {
    solids: [usize; 2],
    /// Their contact has been reported, and they have not parted since.
    has_met: bool,
}

#[derive(Default)]
pub struct Solids {
    pub kinds: Vec<SolidKind>,
    solids: Vec<Solid>,
    pairs: Vec<SolidPair>,
    /// Each time of impact, with its index into `pairs`.
    hits: Vec<(f32, usize)>,
    touching: Vec<usize>,
    contacts: Vec<Contact>,
    /// The pairs that are in contact, sorted.
    met: Vec<[Handle; 2]>,
}

impl Solids {
    /// Moves all solid bodies by a tick.
    pub fn advance(&mut self, space: &mut Space, gives_way: impl Fn(BodyKind, usize) -> bool) {
        self.gather(space, DT, gives_way);
        for index in 0..self.solids.len() {
            self.with_mover(index, space, |mover, solid| {
                mover.start_move(&mut solid.position, solid.velocity, &mut solid.body);
                solid.start = solid.position;
            });
        }
        let steps = self.steps();
        for _ in 0..steps {
            self.step(space, DT / f32::from(steps));
        }
        self.scatter(space);
    }

    /// Pushes apart bodies that were placed on top of each other. Returns the work done, which is 0 if none were.
    pub fn spread_out(&mut self, space: &mut Space) -> usize {
        self.gather(space, 0.0, |_, _| false);
        self.solids.iter_mut().for_each(|solid| solid.body.previous = solid.position);
        let work = self.push_apart(space);
        self.contacts.clear();
        self.solids.iter_mut().for_each(|solid| solid.start = solid.position);
        self.scatter(space);
        work
    }

    fn solid_kind(&self, solid: usize) -> &SolidKind {
        &self.kinds[usize::from(self.solids[solid].solid_kind)]
    }

    /// Visitors have already moved, and are left as they are.
    #[inline]
    fn with_mover(&mut self, solid: usize, space: &Space, work: impl FnOnce(Mover, &mut Solid)) {
        let solid = &mut self.solids[solid];
        let SolidKind { kind, motor, .. } = &self.kinds[usize::from(solid.solid_kind)];
        if *kind != BodyKind::Visitor {
            work(Mover { room: &space.room, radius: space.bodies(*kind).radius, motor }, solid);
        }
    }

    fn gather(&mut self, space: &Space, time: f32, gives_way: impl Fn(BodyKind, usize) -> bool) {
        self.solids.clear();
        self.contacts.clear();
        for (solid_kind, index) in self.kinds.iter().zip(0..) {
            let bodies = space.bodies(solid_kind.kind);
            self.solids.extend((0..bodies.len()).map(|row| {
                let (position, velocity, body) = (bodies.position[row], bodies.velocity[row], bodies.body[row]);
                let (moved_for, pushed, is_supported) = Default::default();
                Solid {
                    position,
                    velocity,
                    solid_kind: index,
                    row: row as u32,
                    body,
                    start: position,
                    moved_for,
                    pushed,
                    is_supported,
                    inverse_mass: solid_kind.inverse_mass
                        * if gives_way(solid_kind.kind, row) { GIVE_WAY_FACTOR } else { 1.0 },
                }
            }));
        }
        let mut pairs = std::mem::take(&mut self.pairs);
        pairs.clear();
        (0..self.solids.len()).for_each(|solid| self.pair_up(solid, space, time, &mut pairs));
        self.pairs = pairs;
    }

    /// Finds the bodies that this one might hit. Each pair is found by its faster body.
    fn pair_up(&self, index: usize, space: &Space, time: f32, pairs: &mut Vec<SolidPair>) {
        let (me, bounds, most, mut first) =
            (&self.solids[index], &space.room.bounds, pairs.len() + limits::CONTACTS, 0);
        for solid_kind in &self.kinds {
            let (others, own) = (space.bodies(solid_kind.kind), self.solid_kind(index));
            let margin = own.collider.core().min(solid_kind.collider.core());
            let contact = own.collider.reach() + solid_kind.collider.reach() + margin;
            let height = if bounds.is_flat() || ![own.kind, solid_kind.kind].contains(&BodyKind::Visitor) {
                0.0
            } else {
                VISITOR_HEIGHT
            };
            let range = contact + height + me.velocity.length() * time * 2.0;
            let is_full = others.grid.any_within(me.position, range, bounds, |row, _| {
                let other = &self.solids[first + row];
                let is_mine = (me.velocity.length_squared(), index) > (other.velocity.length_squared(), first + row);
                if is_mine && own.inverse_mass + solid_kind.inverse_mass > 0.0 {
                    let (collider_pair, step) =
                        (self.collider_pair([index, first + row], bounds), (other.velocity - me.velocity) * time);
                    let closest = collider_pair.offset
                        + step * (-collider_pair.offset.dot(step) / step.length_squared().max(1e-12)).clamp(0.0, 1.0);
                    let solids = [index, first + row];
                    let has_met = || {
                        collider_pair.gap(margin * SLOP * 5.0).is_some()
                            && self.met.binary_search(&self.handles(solids, space)).is_ok()
                    };
                    let pair = || SolidPair { solids, has_met: has_met() };
                    pairs.extend((closest.length() < contact).then(pair));
                }
                pairs.len() == most
            });
            if is_full {
                break;
            }
            first += others.len();
        }
    }

    /// The pair's handles, sorted.
    fn handles(&self, solids: [usize; 2], space: &Space) -> [Handle; 2] {
        let [one, other] = solids.map(|solid| self.handle(solid, space));
        [one.min(other), one.max(other)]
    }

    fn handle(&self, solid: usize, space: &Space) -> Handle {
        space.bodies(self.solid_kind(solid).kind).handle[self.solids[solid].row as usize]
    }

    #[inline]
    fn collider_pair(&self, solids: [usize; 2], bounds: &Bounds) -> ColliderPair {
        let mut offset = bounds.offset(self.solids[solids[0]].position, self.solids[solids[1]].position);
        match solids.map(|solid| self.solid_kind(solid).kind) {
            [BodyKind::Visitor, _] => offset.z = (offset.z - VISITOR_HEIGHT).max(0.0),
            [_, BodyKind::Visitor] => offset.z = (offset.z + VISITOR_HEIGHT).min(0.0),
            _ => {}
        }
        ColliderPair {
            bodies: solids.map(|solid| (self.solid_kind(solid).collider, self.solids[solid].body.forward)),
            offset,
        }
    }

    /// Enough steps that no paired body moves much more than its own radius in one.
    fn steps(&self) -> u8 {
        let paired = self.pairs.iter().flat_map(|pair| pair.solids);
        let radii = paired
            .map(|solid| self.solids[solid].velocity.length() * DT / self.solid_kind(solid).collider.core().max(1e-3));
        radii.fold(1.0, f32::max).ceil().min(MOST_STEPS) as u8
    }

    fn step(&mut self, space: &Space, time: f32) {
        let mut hits = std::mem::take(&mut self.hits);
        hits.clear();
        hits.extend((0..self.pairs.len()).filter_map(|pair| Some((self.time_to_hit(pair, space, time)?, pair))));
        hits.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        hits.iter().for_each(|&(when, pair)| self.hit(pair, space, when, time));
        self.hits = hits;
        for solid in 0..self.solids.len() {
            self.move_until(solid, space, time);
            self.with_mover(solid, space, |mover, Solid { position, velocity, body, moved_for, .. }| {
                *moved_for = 0.0;
                if !space.room.bounds.is_flat() {
                    mover.meet_floor_and_ceiling(position, velocity, body);
                }
            });
        }
        self.push_apart(space);
        for solid in self.solids.iter_mut().filter(|solid| solid.pushed != Vec3::ZERO) {
            // Being pushed out of an overlap can slow a body, but never speeds it up.
            solid.velocity =
                (solid.velocity + std::mem::take(&mut solid.pushed) / time).clamp_length_max(solid.velocity.length());
        }
    }

    fn closing(&self, [first, second]: [usize; 2], bounds: &Bounds) -> Vec3 {
        let velocity = self.solids[second].velocity - self.solids[first].velocity;
        if bounds.is_flat() { velocity.with_z(0.0) } else { velocity }
    }

    fn time_to_hit(&self, pair: usize, space: &Space, time: f32) -> Option<f32> {
        let (solids, bounds) = (self.pairs[pair].solids, &space.room.bounds);
        self.collider_pair(solids, bounds).time_to_touch(self.closing(solids, bounds), time)
    }

    fn move_until(&mut self, solid: usize, space: &Space, until: f32) {
        self.with_mover(solid, space, |mover, Solid { position, velocity, body, moved_for, .. }| {
            if until > *moved_for {
                mover.glide(position, velocity, body, velocity.length(), until - std::mem::replace(moved_for, until));
            }
        });
    }

    fn hit(&mut self, pair: usize, space: &Space, when: f32, time: f32) {
        let (solids, bounds) = (self.pairs[pair].solids, &space.room.bounds);
        solids.into_iter().for_each(|solid| self.move_until(solid, space, when));
        let ([first, second], velocity) = (solids.map(|solid| *self.solid_kind(solid)), self.closing(solids, bounds));
        // An earlier hit may have sent one of them elsewhere.
        let near = first.collider.core().min(second.collider.core()).min(velocity.length() * time) + 1e-3;
        let Some((_, normal)) = self.collider_pair(solids, bounds).gap(near).filter(|gap| gap.1.dot(velocity) < 0.0)
        else {
            return;
        };
        self.rebound(pair, space, normal);
    }

    fn rebound(&mut self, pair: usize, space: &Space, normal: Vec3) {
        let solids = self.pairs[pair].solids;
        let [first, second] = solids.map(|solid| self.solid_kind(solid).motor);
        let (speed, weight) =
            ((-normal.dot(self.closing(solids, &space.room.bounds))).max(0.0), first.gravity.max(second.gravity));
        let bounce =
            if speed > MIN_BOUNCE_SPEED.max(weight * DT * 2.0) { first.bounce.max(second.bounce) } else { 0.0 };
        let inverse_mass = solids.map(|solid| self.solids[solid].inverse_mass);
        let impulse = normal * speed * (1.0 + bounce) / (inverse_mass[0] + inverse_mass[1]);
        self.solids[solids[0]].velocity -= impulse * inverse_mass[0];
        self.solids[solids[1]].velocity += impulse * inverse_mass[1];
        self.note(pair, space, normal, speed);
    }

    fn note(&mut self, pair: usize, space: &Space, normal: Vec3, speed: f32) {
        let SolidPair { solids, has_met } = self.pairs[pair];
        self.solids[solids[0]].is_supported |= normal.z < -0.7;
        self.solids[solids[1]].is_supported |= normal.z > 0.7;
        if !has_met {
            let ([who, other], position) = (
                solids.map(|solid| self.handle(solid, space)),
                self.solids[solids[0]].position + normal * self.solid_kind(solids[0]).collider.core(),
            );
            self.contacts
                .extend([Contact { who, other, position, speed }, Contact { who: other, other: who, position, speed }]);
            self.pairs[pair].has_met = true;
        }
    }

    /// Returns how many times a pair was checked while any overlapped.
    fn push_apart(&mut self, space: &Space) -> usize {
        let (mut touching, bounds) = (std::mem::take(&mut self.touching), &space.room.bounds);
        touching.clear();
        touching.extend((0..self.pairs.len()).filter(|&pair| {
            let solids = self.pairs[pair].solids;
            self.collider_pair(solids, bounds).gap(self.solid_kind(solids[0]).collider.core() * 0.5).is_some()
        }));
        let mut ease_all =
            |defers| touching.iter().fold(false, |any, &pair| self.push_pair_apart(pair, space, defers) | any);
        let easings = (0..MAX_PUSH_ROUNDS).take_while(|&round| ease_all(round < GIVE_WAY_ROUNDS)).count();
        self.touching = touching;
        easings * self.touching.len()
    }

    /// Returns whether the pair overlapped by more than is allowed.
    #[inline]
    fn push_pair_apart(&mut self, pair: usize, space: &Space, defers: bool) -> bool {
        let (solids, bounds) = (self.pairs[pair].solids, &space.room.bounds);
        let Some((gap, normal)) = self.collider_pair(solids, bounds).gap(0.0) else { return false };
        let inverse_mass = solids
            .map(|solid| if defers { self.solids[solid].inverse_mass } else { self.solid_kind(solid).inverse_mass });
        let slop = self.solid_kind(solids[0]).collider.core().min(self.solid_kind(solids[1]).collider.core()) * SLOP;
        if -gap < slop / 2.0 {
            return false;
        }
        // A heap that is parted only along the lines between its centres would spread into one long row.
        let askew = if -gap * SLOP > slop { facing(pair as f32 * 137.5).extend(0.0) * 0.5 } else { Vec3::ZERO };
        let normal = (normal + askew).normalize_or(Vec3::X);
        if self.pairs[pair].has_met {
            self.note(pair, space, normal, 0.0)
        } else {
            self.rebound(pair, space, normal)
        }
        for (solid, share) in solids.into_iter().zip([inverse_mass[0], -inverse_mass[1]]) {
            self.with_mover(solid, space, |mover, Solid { position, body, pushed, .. }| {
                let before = *position;
                mover.nudge(position, normal * gap * share / (inverse_mass[0] + inverse_mass[1]), body);
                position.z = if bounds.is_flat() { position.z } else { position.z.max(mover.floor(*position)) };
                *pushed += *position - before;
            });
        }
        -gap > slop * 2.0
    }

    fn scatter(&mut self, space: &mut Space) {
        space.by_species.iter_mut().filter(|bodies| bodies.solid).for_each(|bodies| bodies.longest_step = 0.0);
        for index in 0..self.solids.len() {
            self.with_mover(index, space, |mover, Solid { position, velocity, body, start, is_supported, .. }| {
                mover.keep_line_clear(position, body);
                mover.end_move(*start, position, velocity, body);
                body.airborne &= !*is_supported;
            });
            let (Solid { position, velocity, body, row, .. }, BodyKind::Species(species_id)) =
                (self.solids[index], self.solid_kind(index).kind)
            else {
                continue;
            };
            let (bodies, row) = (&mut space.by_species[usize::from(species_id)], row as usize);
            (bodies.position[row], bodies.velocity[row], bodies.body[row]) = (position, velocity, body);
            bodies.longest_step = bodies.longest_step.max(space.room.bounds.offset(body.previous, position).length());
        }
        let mut met = std::mem::take(&mut self.met);
        met.clear();
        met.extend(self.pairs.iter().filter(|pair| pair.has_met).map(|pair| self.handles(pair.solids, space)));
        met.sort_unstable();
        self.met = met;
        self.contacts.sort_unstable_by_key(|contact| (contact.who, contact.other));
        std::mem::swap(&mut space.contacts, &mut self.contacts);
    }
}
