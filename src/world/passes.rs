//! The native passes of a tick. Each reads what the last one left, so its rows can go to any thread in any order.

use std::cell::RefCell;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use arrayvec::ArrayVec;
use glam::Vec3;

use super::{Herd, World, context};
use crate::base::Number;
use crate::base::time::DT;
use crate::mind::{Context, Minds, Ties};
use crate::physics;
use crate::space::{Kind, Scene, Subject, Sweep};
use crate::species::{Piece, Species};
use crate::steer::{Agent, BATCH, Blend, Steer, Surroundings};

/// Rows that a thread takes at a time.
const JOB: usize = BATCH * 8;

/// Visitors are few, and are looked for from a few metres away.
const VISITOR_CELL: f32 = 3.0;

thread_local! {
    static BLEND: RefCell<Blend> = const { RefCell::new(Blend::new()) };
}

impl World {
    pub(super) fn index(&mut self) {
        let (bounds, numbers) = (&self.piece.room.bounds, &self.piece.numbers);
        let ranges = self.piece.species.iter().map(|species| usual_reach(species, numbers));
        let count = self.creatures();
        let all = self.scene.herds.iter_mut().zip(ranges).chain([(&mut self.scene.visitors, VISITOR_CELL)]);
        let alone = self.herds.len() == 1;
        self.workers.each(if alone { 0 } else { count }, all, |(bodies, range)| {
            bodies.grid.rebuild(&bodies.position, &bodies.velocity, range, bounds);
        });
    }

    pub(super) fn decide(&mut self) {
        let queued = AtomicUsize::new(0);
        for (index, herd) in self.herds.iter_mut().enumerate() {
            let context = context(&self.piece, &self.scene, index, self.tick);
            if context.species.is_mindless() {
                herd.minds.signals.fill(Default::default());
                continue;
            }
            self.workers.each(context.bodies.len(), herd.minds.batches(JOB, &context), |batch| {
                let waiting = batch.map(|mut creature| {
                    creature.decide();
                    creature.mind.inbox.len()
                });
                queued.fetch_add(waiting.sum(), Relaxed);
            });
        }
        self.mail.load = queued.into_inner();
    }

    pub(super) fn steer(&mut self) {
        for (index, Herd { minds, reach, sums, next_velocity }) in self.herds.iter_mut().enumerate() {
            let context = context(&self.piece, &self.scene, index, self.tick);
            let Context { scene, bodies, species, kind, senses, numbers, tick } = context;
            let (count, minds) = (bodies.len(), &*minds);
            sums.resize_with(species.sweeps.len(), Vec::new);
            for (sweep, (sums, over)) in sums.iter_mut().zip(&species.sweeps).enumerate() {
                reach.resize(count, [0.0; 3]);
                self.workers.each(count, reach.chunks_mut(JOB).enumerate(), |(job, reach)| {
                    (job * JOB..).zip(reach).for_each(|(row, reach)| *reach = reach_of(&context, minds, row, sweep));
                });
                let bounds = &scene.room.bounds;
                Sweep { observers: bodies, neighbours: scene.bodies(*over), bounds, cone: senses.cone, reach }
                    .run(&self.workers, sums);
            }
            let around = Surroundings {
                scene,
                bodies,
                kind,
                senses,
                max_force: numbers[species.max_force],
                sums,
                seed: self.seed,
                tick,
            };
            next_velocity.resize(count, Vec3::ZERO);
            self.workers.each(count, next_velocity.chunks_mut(JOB).enumerate(), |(job, next)| {
                BLEND.with_borrow_mut(|blend| {
                    for (first, next) in (job * JOB..).step_by(BATCH).zip(next.chunks_mut(BATCH)) {
                        steer_batch(&self.piece, &context, &around, minds, first, next, blend);
                    }
                });
            });
        }
    }

    pub(super) fn advance(&mut self) {
        let room = &self.piece.room;
        for (bodies, herd) in self.scene.herds.iter_mut().zip(&mut self.herds) {
            std::mem::swap(&mut bodies.velocity, &mut herd.next_velocity);
            let (count, radius) = (bodies.len(), bodies.radius);
            // The bits of floats that are not negative are in the same order as the floats.
            let fastest = AtomicU32::new(0);
            let jobs =
                bodies.position.chunks_mut(JOB).zip(bodies.velocity.chunks_mut(JOB)).zip(bodies.body.chunks_mut(JOB));
            self.workers.each(count, jobs, |((positions, velocities), bodies)| {
                let speeds = positions.iter_mut().zip(velocities).zip(bodies);
                let speeds = speeds.map(|((position, velocity), body)| {
                    physics::advance(position, velocity, body, radius, room).to_bits()
                });
                fastest.fetch_max(speeds.max().unwrap_or_default(), Relaxed);
            });
            bodies.longest_step = f32::from_bits(fastest.into_inner()) * DT;
        }
    }
}

/// The distance that a species' grid is tuned for. Any other gives the same results, more slowly.
fn usual_reach(species: &Species, numbers: &[f32]) -> f32 {
    let reaches = species.states.iter().flat_map(|state| &state.gathers).map(|gather| match gather.2 {
        Number::Fixed(high) | Number::Between { high, .. } => numbers[high],
        _ => numbers[species.range],
    });
    reaches.reduce(f32::max).unwrap_or(numbers[species.range])
}

#[inline]
fn reach_of(context: &Context, minds: &Minds, row: usize, sweep: usize) -> [f32; 3] {
    let mut reach = [0.0; 3];
    for layer in minds.layers.row(row) {
        let values = minds.values(row, layer, context.numbers);
        for &(_, sum, distance) in context.species.state(layer.state).gathers.iter().filter(|gather| gather.0 == sweep)
        {
            reach[sum as usize] = values.get(distance).clamp(0.0, 1e5);
        }
    }
    reach
}

/// The lowest that any layer's state sets, or else the body's.
#[inline]
fn max_speed(context: &Context, minds: &Minds, row: usize) -> f32 {
    let set = minds.layers.row(row).iter().filter_map(|layer| {
        context
            .species
            .state(layer.state)
            .max_speed
            .map(|speed| minds.values(row, layer, context.numbers).get(speed).clamp(0.0, 1e6))
    });
    set.reduce(f32::min).unwrap_or(context.numbers[context.species.max_speed])
}

/// Groups a run of rows by state, so that each word runs in one tight loop over all who use it.
fn steer_batch(
    piece: &Piece,
    context: &Context,
    around: &Surroundings,
    minds: &Minds,
    first: usize,
    next: &mut [Vec3],
    blend: &mut Blend,
) {
    let rows = first..first + next.len();
    let max_speeds: ArrayVec<f32, BATCH> = rows.clone().map(|row| max_speed(context, minds, row)).collect();
    let mut agents: ArrayVec<Agent, BATCH> = ArrayVec::new();
    for index in 0..minds.layers.width {
        let mut left: ArrayVec<usize, BATCH> = rows.clone().collect();
        while let Some(state) = left.first().map(|&row| minds.layers.row(row)[index].state) {
            agents.clear();
            left.retain(|&mut row| {
                let layer = &minds.layers.row(row)[index];
                if layer.state == state {
                    let (values, weights) = (
                        minds.values(row, layer, context.numbers),
                        minds.mind[row].ties.as_ref().map_or(&[][..], |ties| &ties.weights),
                    );
                    agents.push(Agent { row, it: &layer.it, values, max_speed: max_speeds[row - first], weights });
                }
                layer.state != state
            });
            context.species.state(state).steer.iter().for_each(|steer| steer.apply(around, &agents, blend));
        }
    }
    for (row, ties) in rows.clone().filter_map(|row| Some((row, minds.mind[row].ties.as_deref()?))) {
        for (steering, it) in borrowed(ties, piece, context.scene) {
            let values = minds.values(row, &minds.layers.row(row)[0], context.numbers);
            let agent = [Agent { row, it: &it, values, max_speed: max_speeds[row - first], weights: &[] }];
            steering.iter().for_each(|steer| steer.apply(around, &agent, blend));
        }
    }
    blend.finish(&context.bodies.velocity[rows], around.max_force, &max_speeds, next);
}

/// The steering that a creature's group and the offers that it is using add to its own, each with its `it`.
fn borrowed<'a>(ties: &Ties, piece: &'a Piece, scene: &Scene) -> impl Iterator<Item = (&'a [Steer], Subject)> {
    let species_of = move |who| {
        if let Kind::Species(herd) = scene.registry.get(who)?.kind {
            piece.species.get(usize::from(herd))
        } else {
            None
        }
    };
    let place = ties.membership.as_ref().and_then(|member| {
        Some((std::slice::from_ref(&species_of(member.group)?.group.as_ref()?.pull), Subject::Point(member.place?)))
    });
    let offers = ties.borrowings.iter().filter_map(move |used| {
        let offer = species_of(used.lender)?.offers.iter().find(|offer| offer.name == used.offer)?;
        Some((&offer.steer[..], Subject::Someone(used.lender)))
    });
    place.into_iter().chain(offers)
}
