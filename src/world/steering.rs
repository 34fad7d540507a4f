//! The steering pass: neighbours are summed, formations ranked, and then each word runs over all who use it.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use arrayvec::ArrayVec;
use glam::Vec3;

use super::passes::JOB;
use super::{Herd, World, context};
use crate::base::{Digest, Number, Reliance, Workers, time};
use crate::mind::{Context, Minds, Ties};
use crate::physics::Urge;
use crate::space::{Gathered, Kind, Scene, Subject, Sweep};
use crate::species::Piece;
use crate::steer::{Agent, BATCH, Blend, CLOSELY, Rank, Steer, Surroundings};

thread_local! {
    static BLEND: RefCell<Blend> = const { RefCell::new(Blend::new()) };
}

/// One who is in formation. They sort by whom they form on, and then by age.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Follower {
    leader: u64,
    seniority: (u64, u32),
    herd: usize,
    row: usize,
}

impl World {
    pub(super) fn steer(&mut self) {
        self.rank();
        self.observer.pulls.clear();
        for (index, herd) in self.herds.iter_mut().enumerate() {
            let Herd { minds, reach, swept, sums, next_velocity, urges, has_urges, journeys, ranks, .. } = herd;
            let context = context(&self.piece, &self.scene, index, self.tick);
            let Context { scene, bodies, species, kind, senses, numbers, tick } = context;
            let (count, minds, motor) = (bodies.len(), &*minds, species.motor(numbers));
            sums.resize_with(species.sweeps.len(), Vec::new);
            for (sweep, sums) in sums.iter_mut().enumerate() {
                reach.resize(count, [0.0; 3]);
                match common_reach(&context, sweep) {
                    Some(common) => reach.fill(common),
                    None => self.workers.each(count, reach.chunks_mut(JOB).enumerate(), |(job, reach)| {
                        (job * JOB..)
                            .zip(reach)
                            .for_each(|(row, reach)| *reach = reach_of(&context, minds, row, sweep));
                    }),
                }
                gather(&context, species.sweeps[sweep], reach, swept, &self.workers);
                sums.resize(count, Gathered::default());
                // In a loop of its own the cache misses overlap, and each word then reads in order.
                self.workers.each(
                    count / 8,
                    sums.chunks_mut(JOB).zip(bodies.grid.entry.chunks(JOB)),
                    |(sums, entries)| {
                        sums.iter_mut().zip(entries).for_each(|(sum, &entry)| *sum = swept[entry as usize]);
                    },
                );
            }
            let around = Surroundings {
                max_force: numbers[species.max_force],
                noise_key: Digest::default().number(self.seed).finish(),
                seconds: time::seconds(tick),
                is_level: scene.room.bounds.is_flat() || motor.is_grounded(),
                coasts: motor.coasts(),
                journeys: (journeys, species.journeys.len()),
                scene,
                bodies,
                kind,
                senses,
                sums,
                tick,
                ranks,
            };
            next_velocity.resize(count, Vec3::ZERO);
            urges.resize(count, Urge::default());
            let (urged, jobs) = (AtomicBool::new(false), next_velocity.chunks_mut(JOB).zip(urges.chunks_mut(JOB)));
            self.workers.each(count, jobs.enumerate(), |(job, (next, urges))| {
                BLEND.with_borrow_mut(|blend| {
                    for ((first, next), urges) in
                        (job * JOB..).step_by(BATCH).zip(next.chunks_mut(BATCH)).zip(urges.chunks_mut(BATCH))
                    {
                        let max_speeds =
                            steer_batch(&self.piece, &context, &around, minds, first..first + next.len(), blend);
                        if blend.finish(&around, first, &max_speeds, next, urges) {
                            urged.store(true, Relaxed);
                        }
                    }
                });
            });
            *has_urges = urged.into_inner();
            for row in self.observer.watched.iter().filter_map(|id| bodies.id.iter().position(|own| own == id)) {
                self.observer
                    .pulls
                    .push((bodies.id[row], super::inspection::pulls(&self.piece, &context, &around, minds, row)));
            }
        }
    }

    fn rank(&mut self) {
        self.followers.clear();
        for (index, herd) in self.herds.iter_mut().enumerate().filter(|(_, herd)| herd.forms_up) {
            let context = context(&self.piece, &self.scene, index, self.tick);
            herd.ranks.clear();
            herd.ranks.resize(context.bodies.len(), Rank::default());
            self.followers.extend((0..context.bodies.len()).filter_map(|row| {
                let seniority = (context.bodies.born[row], context.bodies.id[row]);
                Some(Follower { leader: leader_of(&context, &herd.minds, row)?, seniority, herd: index, row })
            }));
        }
        self.followers.sort_unstable();
        for formation in self.followers.chunk_by(|a, b| a.leader == b.leader) {
            for (follower, place) in formation.iter().zip(0..) {
                self.herds[follower.herd].ranks[follower.row] = Rank { place, count: formation.len() as u32 };
            }
        }
    }
}

/// A digest of whom a creature forms on.
fn leader_of(context: &Context, minds: &Minds, row: usize) -> Option<u64> {
    let leader = minds.layers.row(row).iter().find_map(|layer| {
        let mut steering = context.species.state(layer.state).steer.iter();
        let steer = steering.find(|steer| steer.relies_on(Reliance::Rank))?;
        context.viewer(row).locate(steer.target.subject(layer.it, &minds.values(row, layer, context.numbers)), false)
    });
    match leader?.subject {
        Subject::Someone(who) => Some(who.bits()),
        spot => Some(Digest::default().vector(context.scene.position_of(spot)?).finish()),
    }
}

/// The sweep does all that it can, and the rest are done one by one.
fn gather(context: &Context, over: Kind, reach: &[[f32; 3]], sums: &mut Vec<Gathered>, workers: &Workers) {
    let Context { scene, bodies, senses, .. } = context;
    match senses.neighbours {
        Some(_) => sums.resize(bodies.len(), Gathered::default()),
        None => Sweep {
            observers: bodies,
            neighbours: scene.bodies(over),
            bounds: &scene.room.bounds,
            cone: senses.cone,
            reach,
        }
        .run(workers, sums),
    }
    if senses.neighbours.is_some() || scene.room.walls.has_inner() && !senses.through_walls {
        workers.each(bodies.len(), sums.chunks_mut(JOB).zip(bodies.grid.row.chunks(JOB)), |(sums, rows)| {
            CLOSELY.with_borrow_mut(|closely| {
                for (sum, row) in sums.iter_mut().zip(rows.iter().map(|&row| row as usize)) {
                    *sum = closely.gather(&context.viewer(row), over, reach[row]).unwrap_or(*sum);
                }
            });
        });
    }
}

/// That of every creature, if the species has one state and it names no distance that varies.
fn common_reach(context: &Context, sweep: usize) -> Option<[f32; 3]> {
    let [state] = &context.species.states[..] else { return None };
    let mut reach = [0.0; 3];
    for &(_, sum, distance) in state.gathers.iter().filter(|gather| gather.0 == sweep) {
        let Number::Fixed(slot) = distance else { return None };
        reach[sum as usize] = context.numbers[slot].clamp(0.0, 1e5);
    }
    Some(reach)
}

#[inline(always)]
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
#[inline(always)]
pub fn max_speed(context: &Context, minds: &Minds, row: usize) -> f32 {
    let mut lowest = f32::INFINITY;
    for layer in minds.layers.row(row) {
        if let Some(speed) = context.species.state(layer.state).max_speed {
            lowest = lowest.min(minds.values(row, layer, context.numbers).get(speed).clamp(0.0, 1e6));
        }
    }
    if lowest.is_finite() { lowest } else { context.numbers[context.species.max_speed] }
}

/// Groups a run of rows by state, so that each word runs in one tight loop over all who use it. Gives their top speeds.
fn steer_batch(
    piece: &Piece,
    context: &Context,
    around: &Surroundings,
    minds: &Minds,
    rows: std::ops::Range<usize>,
    blend: &mut Blend,
) -> ArrayVec<f32, BATCH> {
    let first = rows.start;
    let max_speeds: ArrayVec<f32, BATCH> = rows.clone().map(|row| max_speed(context, minds, row)).collect();
    let mut agents: ArrayVec<Agent, BATCH> = ArrayVec::new();
    for index in 0..minds.layers.width {
        // Each is a state above a place in the batch, since plain numbers sort without branches.
        let key = |(row, place): (usize, u32)| u32::from(minds.layers.row(row)[index].state) << 8 | place;
        let mut order: ArrayVec<u32, BATCH> = rows.clone().zip(0..).map(key).collect();
        order.sort_unstable();
        for group in order.chunk_by(|a, b| a >> 8 == b >> 8) {
            let state = context.species.state((group[0] >> 8) as u16);
            if state.steer.is_empty() {
                continue;
            }
            agents.clear();
            agents.extend(group.iter().map(|&key| {
                let row = first + usize::from(key as u8);
                let layer = &minds.layers.row(row)[index];
                let (values, weights) = (minds.values(row, layer, context.numbers), minds.mind[row].weights());
                Agent { row, it: &layer.it, values, max_speed: max_speeds[row - first], weights }
            }));
            blend.mixing(state.mix, around, &agents, |blend| {
                state.steer.iter().for_each(|steer| steer.apply(around, &agents, blend))
            });
        }
    }
    for (row, ties) in rows.clone().filter_map(|row| Some((row, minds.mind[row].ties.as_deref()?))) {
        for (steering, it) in borrowed(ties, piece, context.scene) {
            let values = minds.values(row, &minds.layers.row(row)[0], context.numbers);
            let agent = [Agent { row, it: &it, values, max_speed: max_speeds[row - first], weights: &[] }];
            steering.iter().for_each(|steer| steer.apply(around, &agent, blend));
        }
    }
    max_speeds
}

/// The steering that a creature's group and the offers that it is using add to its own, each with its `it`.
pub fn borrowed<'a>(ties: &Ties, piece: &'a Piece, scene: &Scene) -> impl Iterator<Item = (&'a [Steer], Subject)> {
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
