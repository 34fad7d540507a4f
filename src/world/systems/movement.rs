//! The native passes of a tick. Each reads what the last one left, so its rows can go to any thread in any order.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use crate::base::{Number, Workers};
use crate::mind::Signals;
use crate::physics::{Heaps, Mover};
use crate::space::{Bodies, Kind, Scene, Subject};
use crate::species::Species;
use crate::steer::BATCH;
use crate::world::{World, context};

/// Rows that a thread takes at a time.
pub const JOB: usize = BATCH * 8;

/// Visitors are few, and are looked for from a few metres away.
const VISITOR_CELL: f32 = 3.0;

/// With fewer creatures than this, mapping where visitors can be seen from costs more than it saves.
const WORTH_A_HALO: usize = 200;

/// How many times pairs of solid bodies may be eased apart before the first tick.
const OPENING_WORK: usize = 10_000_000;

impl World {
    pub(crate) fn index(&mut self) {
        let (bounds, numbers) = (&self.piece.room.bounds, &self.piece.numbers);
        let ranges = self.piece.species.iter().map(|species| usual_reach(species, numbers));
        let count = self.creatures();
        let all = self.scene.herds.iter_mut().zip(ranges).chain([(&mut self.scene.visitors, VISITOR_CELL)]);
        let alone = self.herds.len() == 1;
        self.workers.each(if alone { 0 } else { count }, all, |(bodies, range)| {
            bodies.grid.rebuild(&bodies.position, &bodies.velocity, range, bounds);
        });
        if count >= WORTH_A_HALO {
            let furthest =
                self.piece.species.iter().map(|species| numbers[..][species.visitor_range]).fold(0.0, f32::max);
            self.scene.visitors.grid.draw_halo(furthest.next_up(), bounds);
        }
    }

    pub(crate) fn count_attention(&mut self) {
        let Scene { herds, visitors, registry, .. } = &mut self.scene;
        herds.iter_mut().chain([&mut *visitors]).for_each(|bodies| bodies.attention.clear());
        for (herd, species) in self
            .herds
            .iter()
            .zip(&self.piece.species)
            .filter(|(_, species)| species.states.iter().any(|state| state.attends))
        {
            for layer in herd.minds.layers.values.iter().filter(|layer| species.state(layer.state).attends) {
                let Some(address) = (if let Subject::Someone(who) = layer.it { registry.get(who) } else { None })
                else {
                    continue;
                };
                let bodies =
                    if let Kind::Species(herd) = address.kind { &mut herds[usize::from(herd)] } else { &mut *visitors };
                bodies.attention.resize(bodies.id.len(), 0);
                bodies.attention[address.row as usize] += 1;
            }
        }
    }

    pub(crate) fn decide(&mut self) {
        let queued = AtomicUsize::new(0);
        for (index, herd) in self.herds.iter_mut().enumerate() {
            let context = context(&self.piece, &self.scene, index, self.tick);
            if context.species.is_mindless() {
                herd.minds
                    .signals
                    .iter_mut()
                    .for_each(|own| *own = Signals { is_ghost: own.is_ghost, ..Signals::default() });
                continue;
            }
            self.workers.each(context.bodies.len(), herd.minds.batches(JOB, &context), |batch| {
                batch.fetch();
                let waiting = batch.map(|mut creature| {
                    creature.decide();
                    creature.mind.inbox.len()
                });
                queued.fetch_add(waiting.sum(), Relaxed);
            });
        }
        self.mail.load = queued.into_inner();
    }

    pub(crate) fn advance(&mut self) {
        let (room, numbers) = (&*self.scene.room, &self.piece.numbers[..]);
        for (((bodies, herd), species), index) in
            self.scene.herds.iter_mut().zip(&mut self.herds).zip(&self.piece.species).zip(0..)
        {
            let mut motor = species.motor(numbers);
            motor.is_plain &= !herd.has_urges;
            std::mem::swap(&mut bodies.velocity, &mut herd.next_velocity);
            if !motor.is_plain {
                let jobs =
                    bodies.velocity.chunks_mut(JOB).zip(bodies.body.chunks_mut(JOB)).zip(herd.urges.chunks_mut(JOB));
                self.workers.each(
                    bodies.position.len(),
                    jobs.zip(herd.next_velocity.chunks(JOB)),
                    |(((velocities, bodies), urges), before)| {
                        for (((velocity, body), urge), before) in
                            velocities.iter_mut().zip(bodies).zip(urges).zip(before)
                        {
                            *velocity = motor.drive(*before, *velocity, std::mem::take(urge), body);
                        }
                    },
                );
            }
            match self.solids.builds.iter_mut().find(|build| build.kind == Kind::Species(index)) {
                Some(build) => build.motor = motor,
                None => advance_alone(bodies, Mover { room, radius: bodies.radius, motor: &motor }, &self.workers),
            }
        }
        if !self.solids.builds.is_empty() {
            self.solids.advance(&mut self.scene, |kind, row| {
                let Kind::Species(herd) = kind else { return false };
                let (journeys, each) =
                    (&self.herds[usize::from(herd)].journeys, self.piece.species[usize::from(herd)].journeys.len());
                journeys[row * each..][..each].iter().any(|journey| journey.gives_way)
            });
        }
    }

    /// Parts solid bodies that have been put on top of each other, before anybody sees them so.
    pub(crate) fn spread_out_solids(&mut self) {
        // A room that cannot hold them all must not take long to open.
        let rounds = if self.solids.builds.is_empty() { 0 } else { (100_000 / self.creatures().max(1)).min(200) };
        let mut spent = 0;
        for _ in 0..rounds {
            self.index();
            let work = self.solids.spread_out(&mut self.scene);
            spent += work;
            if work == 0 || spent > OPENING_WORK {
                break;
            }
        }
    }

    /// Makes room for the solid bodies that were `born` on one tick, wherever many of them are in one place.
    pub(crate) fn lay_out_heaps(&mut self, born: u64) {
        for index in 0..self.solids.builds.len() {
            let build = &self.solids.builds[index];
            let Kind::Species(herd) = build.kind else { continue };
            if let Some(heaps) = Heaps::find(&self.scene, herd.into(), build, born) {
                self.index();
                heaps.lay_out(&mut self.scene, &self.solids.builds);
            }
        }
    }
}

/// For bodies that pass through others.
fn advance_alone(bodies: &mut Bodies, mover: Mover, workers: &Workers) {
    // The bits of floats that are not negative are in the same order as the floats.
    let (count, longest) = (bodies.len(), AtomicU32::new(0));
    let jobs = bodies.position.chunks_mut(JOB).zip(bodies.velocity.chunks_mut(JOB)).zip(bodies.body.chunks_mut(JOB));
    workers.each(count, jobs, |((positions, velocities), bodies)| {
        let each = positions.iter_mut().zip(velocities).zip(bodies);
        let steps = each.map(|((position, velocity), body)| mover.advance(position, velocity, body).to_bits());
        longest.fetch_max(steps.max().unwrap_or_default(), Relaxed);
    });
    bodies.longest_step = f32::from_bits(longest.into_inner());
}

/// The distance that a species' grid is tuned for. Any other gives the same results, more slowly.
fn usual_reach(species: &Species, numbers: &[f32]) -> f32 {
    if species.physique.solid && species.sweeps.is_empty() {
        return species.radius(numbers) * 4.0;
    }
    let reaches = species.states.iter().flat_map(|state| &state.gathers).map(|gather| match gather.2 {
        Number::Fixed(high) | Number::Between { high, .. } => numbers[high],
        _ => numbers[species.range],
    });
    reaches.reduce(f32::max).unwrap_or(numbers[species.range])
}
