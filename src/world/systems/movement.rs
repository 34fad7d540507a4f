//! Moves bodies, and keeps them out of walls and out of each other.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::navigation::Navigation;
use super::soft_bodies::SoftBodies;
use super::steering::Intent;
use crate::base::{Reliance, Workers, job_size};
use crate::physics::{Collider, Heaps, Motor, Mover, SolidKind, Solids};
use crate::space::{Bodies, BodyKind, Room, Space, Spine, VISITOR_RADIUS};
use crate::world::core::Core;
use crate::world::system::{Reload, System};

/// The most checks of pairs that may go into pushing solid bodies apart before the first tick.
const MAX_STARTUP_WORK: usize = 10_000_000;

#[derive(Default)]
pub struct Movement {
    solids: Solids,
    soft_bodies: SoftBodies,
}

impl System for Movement {
    /// Brings bodies into line with the piece, moving any that a new wall or a new size has caught.
    fn reload(&mut self, core: &mut Core, Reload { old_room: before, .. }: &Reload) {
        self.soft_bodies.fit(core);
        let (piece, room) = (&core.piece, &core.space.room);
        let is_same = room.walls.fixed.key == before.walls.fixed.key
            && room.bounds == before.bounds
            && room.walls.has_barriers_of(&before.walls);
        for (bodies, species) in core.space.by_species.iter_mut().zip(&piece.species) {
            let (radius, motor) = (species.radius(&piece.numbers), species.motor(&piece.numbers));
            let was_grounded = std::mem::replace(&mut bodies.grounded, motor.is_grounded());
            bodies.unseen = species.is_unseen();
            bodies.length = species.body_settings.length.map_or(0.0, |length| piece.numbers[..][length]);
            let unfitted = bodies.body.iter().skip(bodies.spines.len());
            bodies.spines.extend(
                unfitted
                    .map(|body| [Spine::straight(body.forward, bodies.length); 2])
                    .take_while(|_| bodies.length > 0.0),
            );
            bodies.spines.truncate(if bodies.length > 0.0 { usize::MAX } else { 0 });
            (bodies.solid, bodies.dodges) =
                (species.body_settings.solid && !bodies.unseen, species.relies_on(Reliance::Dodging));
            if std::mem::replace(&mut bodies.radius, radius) != radius || !is_same {
                free_from_walls(bodies, room, before);
            }
            refit(bodies, &motor, room, was_grounded || room.bounds != before.bounds);
        }
        let kinds = piece
            .species
            .iter()
            .zip(0..)
            .filter_map(|(species, index)| species.solid_kind(BodyKind::Species(index), &piece.numbers, room));
        self.solids.kinds = kinds.collect();
        if !self.solids.kinds.is_empty() {
            let (collider, motor) = (Collider::Ball(VISITOR_RADIUS), Motor { bounce: 0.0, ..Motor::PLAIN });
            self.solids.kinds.push(SolidKind { kind: BodyKind::Visitor, collider, inverse_mass: 0.0, motor });
        }
    }
}

impl Movement {
    pub fn advance(&mut self, core: &mut Core, intents: &mut [Intent], navigation: &Navigation) {
        let (room, numbers) = (&*core.space.room, &core.piece.numbers[..]);
        for (((bodies, intent), species), index) in
            core.space.by_species.iter_mut().zip(intents).zip(&core.piece.species).zip(0..)
        {
            let mut motor = species.motor(numbers);
            motor.is_plain &= !intent.has_motor_requests;
            std::mem::swap(&mut bodies.velocity, &mut intent.next_velocity);
            if !motor.is_plain {
                let size = job_size(bodies.len());
                let jobs = bodies
                    .velocity
                    .chunks_mut(size)
                    .zip(bodies.body.chunks_mut(size))
                    .zip(intent.motor_requests.chunks_mut(size));
                core.workers.each(
                    bodies.position.len(),
                    jobs.zip(intent.next_velocity.chunks(size)),
                    |(((velocities, bodies), motor_requests), before)| {
                        for (((velocity, body), motor_request), before) in
                            velocities.iter_mut().zip(bodies).zip(motor_requests).zip(before)
                        {
                            *velocity = motor.drive(*before, *velocity, std::mem::take(motor_request), body);
                        }
                    },
                );
            }
            match self.solids.kinds.iter_mut().find(|solid_kind| solid_kind.kind == BodyKind::Species(index)) {
                Some(solid_kind) => solid_kind.motor = motor,
                None => advance_alone(bodies, Mover { room, radius: bodies.radius, motor: &motor }, &core.workers),
            }
        }
        if !self.solids.kinds.is_empty() {
            self.solids.advance(&mut core.space, &core.workers, |kind, row| {
                let BodyKind::Species(id) = kind else { return false };
                navigation.journeys_of(&core.piece, id.into(), row).iter().any(|journey| journey.gives_way)
            });
        }
        self.soft_bodies.part(core);
        let Space { by_species, room, .. } = &mut core.space;
        for Bodies { spines, position, body, length, .. } in by_species {
            for ((spines, position), body) in spines.iter_mut().zip(position).zip(body) {
                *spines = [spines[0].dragged([body.previous, *position], *length, &room.bounds), spines[0]];
            }
        }
    }

    /// Separates solid bodies that were placed on top of each other, before the first frame shows them.
    pub fn spread_out_solids(&mut self, core: &mut Core) {
        // A room that cannot hold them all must not take long to open.
        let rounds = if self.solids.kinds.is_empty() { 0 } else { (100_000 / core.creatures().max(1)).min(200) };
        let mut spent = 0;
        for _ in 0..rounds {
            core.build_grids();
            let work = self.solids.spread_out(&mut core.space, &core.workers);
            spent += work;
            if work == 0 || spent > MAX_STARTUP_WORK {
                break;
            }
        }
    }

    /// Makes room for the solid bodies that were `born` on one tick, wherever many of them are in one place.
    pub fn lay_out_heaps(&mut self, core: &mut Core, born: u64) {
        for index in 0..self.solids.kinds.len() {
            let solid_kind = &self.solids.kinds[index];
            let BodyKind::Species(species_id) = solid_kind.kind else { continue };
            if let Some(heaps) = Heaps::find(&core.space, species_id.into(), solid_kind, born) {
                core.build_grids();
                heaps.lay_out(&mut core.space, &self.solids.kinds);
            }
        }
    }
}

/// Moves bodies that are not solid.
fn advance_alone(bodies: &mut Bodies, mover: Mover, workers: &Workers) {
    // The bits of floats that are not negative are in the same order as the floats.
    let (count, longest) = (bodies.len(), AtomicU32::new(0));
    let size = job_size(count);
    let jobs = bodies.position.chunks_mut(size).zip(bodies.velocity.chunks_mut(size)).zip(bodies.body.chunks_mut(size));
    workers.each(count, jobs, |((positions, velocities), bodies)| {
        longest.fetch_max(mover.advance_all(positions, velocities, bodies).to_bits(), Relaxed);
    });
    bodies.longest_step = f32::from_bits(longest.into_inner());
}

fn free_from_walls(bodies: &mut Bodies, room: &Room, before: &Room) {
    for (position, body) in bodies.position.iter_mut().zip(&mut bodies.body) {
        let mut spot = room.free_spot_near(*position, bodies.radius);
        // A jump goes on, though a flat room has no height.
        if room.bounds.is_flat() && before.bounds.is_flat() {
            spot.z += position.z - before.bounds.low.z;
        }
        // A body that is only nudged keeps `previous`, so that what it crossed in its last move still counts.
        if spot.distance(std::mem::replace(position, spot)) > bodies.radius {
            body.previous = spot;
        }
        body.clearance = 0.0;
    }
}

fn refit(bodies: &mut Bodies, motor: &Motor, room: &Room, may_be_aloft: bool) {
    for ((position, velocity), body) in bodies.position.iter_mut().zip(&mut bodies.velocity).zip(&mut bodies.body) {
        if (room.bounds.is_flat() || motor.is_grounded()) && body.forward.z != 0.0 {
            body.forward = body.forward.with_z(0.0).normalize_or(glam::Vec3::X);
        }
        if may_be_aloft && room.bounds.is_flat() && !motor.is_grounded() {
            (position.z, velocity.z) = (room.bounds.low.z, 0.0);
        }
        body.airborne &= motor.gravity > 0.0;
        body.bank = body.bank.clamp(-motor.bank, motor.bank);
    }
}
