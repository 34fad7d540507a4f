//! Moves solid bodies together, in steps of less than a tick. In each step, pairs that would collide are advanced to
//! the moment of impact and bounced, all bodies move, and then any that overlap are pushed apart.
//!
//! A large heap is cut into strips. Pairs within a strip go to any thread, and the few that cross are done after them.
//! The cuts depend only on the bodies, so the result is the same on any number of threads.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use glam::Vec3;

use super::contacts::{ContactSolver, PairSet, SLOP, SolidPair};
use super::solid::{Solid, SolidKind, VISITOR_HEIGHT};
use crate::base::time::DT;
use crate::base::{Handle, Workers, limits};
use crate::space::{BodyKind, Contact, Space};

const MOST_STEPS: f32 = 8.0;
const MAX_PUSH_ROUNDS: usize = 80;

/// A light body between heavy ones is slow to be freed, so giving way applies only for this many rounds of pushing.
const GIVE_WAY_ROUNDS: usize = 45;

/// A body that gives way is this many times easier to push.
const GIVE_WAY_FACTOR: f32 = 20.0;

/// The fewest bodies that are worth a strip of their own.
const STRIP_BODIES: usize = 500;
const MOST_STRIPS: usize = 8;

#[derive(Default)]
struct Strip {
    solids: Range<usize>,
    /// Its pairs count their bodies from the strip's first.
    set: PairSet,
    /// Pairs that one of its bodies has found in another strip.
    leaving: Vec<SolidPair>,
}

#[derive(Default)]
pub struct Solids {
    pub kinds: Vec<SolidKind>,
    /// Strip by strip.
    solids: Vec<Solid>,
    /// For each row of each kind in turn, its place in `solids`.
    places: Vec<u32>,
    strips: Vec<Strip>,
    crossing: PairSet,
    /// Scratch for finding the cuts.
    sample: Vec<f32>,
    contacts: Vec<Contact>,
    /// The pairs that are in contact, sorted.
    met: Vec<[Handle; 2]>,
}

impl Solids {
    /// Moves all solid bodies by a tick.
    pub fn advance(&mut self, space: &mut Space, workers: &Workers, gives_way: impl Fn(BodyKind, usize) -> bool) {
        self.gather(space, gives_way);
        self.pair_up(space, workers, DT);
        self.each_strip(space, workers, |solver| {
            for solid in solver.solids {
                solid.with_mover(solver.kinds, solver.space, |mover, solid| {
                    mover.start_move(&mut solid.position, solid.velocity, &mut solid.body);
                    solid.start = solid.position;
                });
            }
        });
        // Enough steps that no paired body moves much more than its own radius in one. Positive floats sort as their bits.
        let radii = AtomicU32::new(1f32.to_bits());
        self.each_set(space, workers, |solver| _ = radii.fetch_max(solver.most_radii().to_bits(), Relaxed));
        let steps = f32::from_bits(radii.into_inner()).ceil().min(MOST_STEPS);
        for _ in 0..steps as u8 {
            self.step(space, workers, DT / steps);
        }
        self.scatter(space, workers);
    }

    /// Pushes apart bodies that were placed on top of each other. Returns the work done, which is 0 if none were.
    pub fn spread_out(&mut self, space: &mut Space, workers: &Workers) -> usize {
        self.gather(space, |_, _| false);
        self.pair_up(space, workers, 0.0);
        self.solids.iter_mut().for_each(|solid| solid.body.previous = solid.position);
        let work = self.push_apart(space, workers);
        self.sets().for_each(|set| set.contacts.clear());
        self.solids.iter_mut().for_each(|solid| solid.start = solid.position);
        self.scatter(space, workers);
        work
    }

    fn sets(&mut self) -> impl Iterator<Item = &mut PairSet> {
        self.strips.iter_mut().map(|strip| &mut strip.set).chain([&mut self.crossing])
    }

    /// The solver of a strip or, past the last, of the pairs that cross.
    fn solver<'a>(&'a mut self, index: usize, space: &'a Space) -> ContactSolver<'a> {
        let all = 0..self.solids.len();
        let (solids, set) =
            self.strips.get_mut(index).map_or((all, &mut self.crossing), |it| (it.solids.clone(), &mut it.set));
        ContactSolver { space, kinds: &self.kinds, solids: &mut self.solids[solids], set }
    }

    fn each_strip(&mut self, space: &Space, workers: &Workers, work: impl Fn(ContactSolver) + Sync) {
        let (size, kinds, mut rest) = (self.size_for_threads(), &self.kinds, &mut self.solids[..]);
        let solvers = self.strips.iter_mut().filter_map(|Strip { solids, set, .. }| {
            Some(ContactSolver { space, kinds, solids: rest.split_off_mut(..solids.len())?, set })
        });
        workers.each(size, solvers, work);
    }

    fn each_set(&mut self, space: &Space, workers: &Workers, work: impl Fn(ContactSolver) + Sync) {
        self.each_strip(space, workers, &work);
        work(self.solver(self.strips.len(), space));
    }

    fn size_for_threads(&self) -> usize {
        if self.strips.len() > 1 { self.solids.len() } else { 0 }
    }

    /// The axis along which the bodies are spread furthest, and where along it each strip but the last ends.
    fn cuts(&mut self, space: &Space, count: usize) -> (usize, [f32; MOST_STRIPS]) {
        let (strips, mut cuts) =
            (1 << (count / STRIP_BODIES).clamp(1, MOST_STRIPS).ilog2(), [f32::INFINITY; MOST_STRIPS]);
        self.strips.resize_with(strips, Strip::default);
        let sampled = self.kinds.iter().flat_map(|kind| &space.bodies(kind.kind).position).step_by(count / 512 + 1);
        let (low, high) = sampled.clone().fold((Vec3::MAX, Vec3::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        let axis = usize::from(high.y - low.y > high.x - low.x);
        if strips > 1 {
            self.sample.clear();
            self.sample.extend(sampled.map(|at| at[axis]));
            self.sample.sort_unstable_by(f32::total_cmp);
            (1..strips).for_each(|strip| cuts[strip - 1] = self.sample[self.sample.len() * strip / strips]);
        }
        (axis, cuts)
    }

    fn gather(&mut self, space: &Space, gives_way: impl Fn(BodyKind, usize) -> bool) {
        let count = self.kinds.iter().map(|kind| space.bodies(kind.kind).len()).sum();
        let (axis, cuts) = self.cuts(space, count);
        let strip_of = |at: &Vec3| cuts.iter().filter(|&&cut| at[axis] >= cut).count();
        let positions = self.kinds.iter().flat_map(|kind| &space.bodies(kind.kind).position);
        self.places.clear();
        self.places.extend(positions.map(|at| strip_of(at) as u32));
        let (mut next, mut start) = ([0; MOST_STRIPS], 0);
        self.places.iter().for_each(|&strip| next[strip as usize] += 1);
        for (strip, next) in self.strips.iter_mut().zip(&mut next) {
            strip.solids = start..start + std::mem::replace(next, start);
            start = strip.solids.end;
        }
        self.solids.truncate(count);
        let mut places = self.places.iter_mut();
        for (&SolidKind { kind, collider, inverse_mass, .. }, index) in self.kinds.iter().zip(0..) {
            let bodies = space.bodies(kind);
            for (row, place) in (0..bodies.len()).zip(&mut places) {
                let solid = Solid {
                    position: bodies.position[row],
                    velocity: bodies.velocity[row],
                    kind: index,
                    collider,
                    is_visitor: kind == BodyKind::Visitor,
                    row: row as u32,
                    handle: bodies.handle[row],
                    body: bodies.body[row],
                    start: bodies.position[row],
                    moved_for: 0.0,
                    pushed: Vec3::ZERO,
                    is_supported: false,
                    inverse_mass: inverse_mass * if gives_way(kind, row) { GIVE_WAY_FACTOR } else { 1.0 },
                };
                let next = &mut next[*place as usize];
                (*place, *next) = (*next as u32, *next + 1);
                self.solids.resize(count, solid);
                self.solids[*place as usize] = solid;
            }
        }
    }

    fn pair_up(&mut self, space: &Space, workers: &Workers, time: f32) {
        let (size, mut strips) = (self.size_for_threads(), std::mem::take(&mut self.strips));
        workers.each(size, strips.iter_mut(), |Strip { solids, set, leaving, .. }| {
            set.pairs.clear();
            for index in solids.clone() {
                self.find_pairs(index, space, time, |pair| match solids.contains(&pair.solids[1]) {
                    true => set.pairs.push(SolidPair { solids: pair.solids.map(|solid| solid - solids.start), ..pair }),
                    false => leaving.push(pair),
                });
            }
        });
        self.crossing.pairs.clear();
        strips.iter_mut().for_each(|strip| self.crossing.pairs.append(&mut strip.leaving));
        self.strips = strips;
    }

    /// Finds the bodies that this one might hit. Each pair is found by its faster body.
    fn find_pairs(&self, index: usize, space: &Space, time: f32, mut add: impl FnMut(SolidPair)) {
        let (me, bounds, mut count, mut first) = (&self.solids[index], &space.room.bounds, 0, 0);
        let own = &self.kinds[usize::from(me.kind)];
        for solid_kind in &self.kinds {
            let others = space.bodies(solid_kind.kind);
            let margin = own.collider.core().min(solid_kind.collider.core());
            let contact = own.collider.reach() + solid_kind.collider.reach() + margin;
            let has_height = !bounds.is_flat() && [own.kind, solid_kind.kind].contains(&BodyKind::Visitor);
            let range = contact + if has_height { VISITOR_HEIGHT } else { 0.0 } + me.velocity.length() * time * 2.0;
            let is_full = others.grid.any_within(me.position, range, bounds, |row, _| {
                let place = self.places[first + row] as usize;
                let other = &self.solids[place];
                let is_mine = (me.velocity.length_squared(), index) > (other.velocity.length_squared(), place);
                if is_mine && own.inverse_mass + solid_kind.inverse_mass > 0.0 {
                    let (pair, step) = (me.beside(other, bounds), (other.velocity - me.velocity) * time);
                    let share = (-pair.offset.dot(step) / step.length_squared().max(1e-12)).clamp(0.0, 1.0);
                    if (pair.offset + step * share).length() < contact {
                        let has_met = pair.gap(margin * SLOP * 5.0).is_some()
                            && self.met.binary_search(&me.handles(other)).is_ok();
                        add(SolidPair { solids: [index, place], has_met });
                        count += 1;
                    }
                }
                count == limits::CONTACTS
            });
            if is_full {
                break;
            }
            first += others.len();
        }
    }

    fn step(&mut self, space: &Space, workers: &Workers, time: f32) {
        self.each_set(space, workers, |mut solver| solver.find_hits(time));
        // A hit may pass from one strip to the next, so all are taken in order of time.
        let mut taken = [0; MOST_STRIPS + 1];
        loop {
            let next = self
                .sets()
                .zip(taken)
                .zip(0..)
                .filter_map(|((set, taken), index)| Some((*set.hits.get(taken)?, index)));
            let Some(((when, pair), index)) = next.min_by(|a, b| a.0.0.total_cmp(&b.0.0)) else { break };
            self.solver(index, space).hit(pair, when, time);
            taken[index] += 1;
        }
        self.each_strip(space, workers, |mut solver| {
            for solid in 0..solver.solids.len() {
                solver.move_until(solid, time);
                solver.solids[solid].with_mover(
                    solver.kinds,
                    space,
                    |mover, Solid { position, velocity, body, moved_for, .. }| {
                        *moved_for = 0.0;
                        if !space.room.bounds.is_flat() {
                            mover.meet_floor_and_ceiling(position, velocity, body);
                        }
                    },
                );
            }
        });
        self.push_apart(space, workers);
        self.each_strip(space, workers, |solver| {
            for solid in solver.solids.iter_mut().filter(|solid| solid.pushed != Vec3::ZERO) {
                // Being pushed out of an overlap can slow a body, but never speeds it up.
                solid.velocity = (solid.velocity + std::mem::take(&mut solid.pushed) / time)
                    .clamp_length_max(solid.velocity.length());
            }
        });
    }

    /// Returns how many times a pair was checked while any overlapped.
    fn push_apart(&mut self, space: &Space, workers: &Workers) -> usize {
        self.each_set(space, workers, |mut solver| solver.find_touching());
        let mut push_all = |gives_way| {
            let any = AtomicBool::new(false);
            self.each_set(space, workers, |mut solver| _ = any.fetch_or(solver.push_apart(gives_way), Relaxed));
            any.into_inner()
        };
        let rounds = (0..MAX_PUSH_ROUNDS).take_while(|&round| push_all(round < GIVE_WAY_ROUNDS)).count();
        rounds * self.sets().map(|set| set.touching.len()).sum::<usize>()
    }

    fn scatter(&mut self, space: &mut Space, workers: &Workers) {
        self.each_strip(space, workers, |solver| {
            for solid in solver.solids {
                solid.with_mover(
                    solver.kinds,
                    solver.space,
                    |mover, Solid { position, velocity, body, start, is_supported, .. }| {
                        mover.keep_line_clear(position, body);
                        mover.end_move(*start, position, velocity, body);
                        body.airborne &= !*is_supported;
                    },
                );
            }
        });
        space.by_species.iter_mut().filter(|bodies| bodies.solid).for_each(|bodies| bodies.longest_step = 0.0);
        for &Solid { position, velocity, body, row, kind, .. } in &self.solids {
            let BodyKind::Species(species_id) = self.kinds[usize::from(kind)].kind else { continue };
            let (bodies, row) = (&mut space.by_species[usize::from(species_id)], row as usize);
            (bodies.position[row], bodies.velocity[row], bodies.body[row]) = (position, velocity, body);
            bodies.longest_step = bodies.longest_step.max(space.room.bounds.offset(body.previous, position).length());
        }
        let (mut met, mut contacts) = (std::mem::take(&mut self.met), std::mem::take(&mut self.contacts));
        met.clear();
        contacts.clear();
        for index in 0..=self.strips.len() {
            let ContactSolver { solids, set, .. } = self.solver(index, space);
            let in_contact = set.pairs.iter().filter(|pair| pair.has_met);
            met.extend(in_contact.map(|pair| solids[pair.solids[0]].handles(&solids[pair.solids[1]])));
            contacts.append(&mut set.contacts);
        }
        met.sort_unstable();
        contacts.sort_unstable_by_key(|contact| (contact.who, contact.other));
        (self.met, self.contacts) = (met, std::mem::replace(&mut space.contacts, contacts));
    }
}
