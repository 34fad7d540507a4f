//! The steering pass: neighbours are summed, formations ranked, and then each word runs over all who use it.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use arrayvec::ArrayVec;
use fearless_simd::Level;
use glam::Vec3;
use serde_json::{Value as Json, json};

use super::flocking::Flocking;
use super::native_words::{NativeWords, WordHost};
use super::navigation::Navigation;
use super::script_queue::ScriptQueue;
use crate::base::{BATCH, Digest, LaneSet, LanesByState, Number, Reliance, job_size, prefetch, time};
use crate::mind::{MindContext, Minds, SocialState};
use crate::physics::MotorRequest;
use crate::piece::{Piece, State};
use crate::space::{BodyKind, Space, Subject};
use crate::steer::{Agent, Blend, BlendMode, FormationRank, SteerEntry, SteeringContext, SweepPull};
use crate::world::core::{Core, follow_species};
use crate::world::system::{Reload, System};

/// The most creatures that a word is run over at once, so that what it reads of them stays in the fastest cache.
const AGENTS: usize = 64;

thread_local! {
    static BLEND: RefCell<Blend> = const { RefCell::new(Blend::new()) };
}

/// A creature in formation. Members sort by leader, and then by age.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FormationMember {
    leader: u64,
    seniority: (u64, u32),
    species_id: usize,
    row: usize,
}

/// What steering has settled on for one species, for movement to carry out.
#[derive(Default)]
pub struct Intent {
    /// Every creature steers by the old velocities, so the new ones wait here.
    pub next_velocity: Vec<Vec3>,
    /// All are reset to no request between ticks.
    pub motor_requests: Vec<MotorRequest>,
    pub has_motor_requests: bool,
}

/// One species' working memory, which each tick fills anew.
#[derive(Default)]
struct SteeringScratch {
    /// Each layer's state.
    states: Vec<u16>,
    forms_up: bool,
    ranks: Vec<FormationRank>,
}

#[derive(Default)]
pub struct SteeringSystem {
    /// These three are indexed by species.
    intents: Vec<Intent>,
    pub(in crate::world) flocking: Vec<Flocking>,
    scratch: Vec<SteeringScratch>,
    followers: Vec<FormationMember>,
    /// The ids of the creatures that are being inspected.
    pub watched: Vec<u32>,
    pulls: Vec<(u32, Json)>,
}

impl System for SteeringSystem {
    fn reload(&mut self, core: &mut Core, Reload { old_species, .. }: &Reload) {
        follow_species(&mut self.intents, old_species, |_| Intent::default());
        follow_species(&mut self.flocking, old_species, |_| Flocking::default());
        follow_species(&mut self.scratch, old_species, |_| SteeringScratch::default());
        for (scratch, species) in self.scratch.iter_mut().zip(&core.piece.species) {
            scratch.forms_up = species.relies_on(Reliance::Rank);
        }
    }
}

impl SteeringSystem {
    pub fn intents(&mut self) -> &mut [Intent] {
        &mut self.intents
    }

    /// Each layer's state as of the last pass, by species.
    pub fn states(&self) -> impl Iterator<Item = &[u16]> {
        self.scratch.iter().map(|scratch| &scratch.states[..])
    }

    /// What each word asked of a watched creature.
    pub fn pulls_of(&self, id: u32) -> Option<&Json> {
        self.pulls.iter().find(|pulls| pulls.0 == id).map(|pulls| &pulls.1)
    }

    /// Computes the pulls on watched creatures, and leaves no motor requests for movement.
    pub fn preview(&mut self, core: &Core, navigation: &Navigation, words: &NativeWords) {
        self.steer_all(core, navigation, words, None);
        self.intents.iter_mut().for_each(|intent| intent.motor_requests.fill(MotorRequest::default()));
    }

    /// Makes ready to sweep while Lua runs.
    pub fn prepare_early_sweeps(&mut self, core: &Core) {
        for (index, (flocking, scratch)) in self.flocking.iter_mut().zip(&mut self.scratch).enumerate() {
            core.minds[index].layers.copy_states(&mut scratch.states);
            flocking.prepare_early(&core.context(index), &core.minds[index], &scratch.states, &core.workers);
        }
    }

    pub fn update(&mut self, core: &mut Core, navigation: &Navigation, words: &mut NativeWords, queue: &ScriptQueue) {
        words.fit(core);
        self.steer_all(core, navigation, words, Some(queue));
        words.switch_off_faulty(core);
    }

    /// Without the tick's `queue`, this is a preview.
    fn steer_all(&mut self, core: &Core, navigation: &Navigation, words: &NativeWords, queue: Option<&ScriptQueue>) {
        let (host, is_preview) = (&WordHost(core, words), queue.is_none());
        self.rank(core);
        self.pulls.clear();
        for (index, (intent, scratch)) in self.intents.iter_mut().zip(&mut self.scratch).enumerate() {
            let (Intent { next_velocity, motor_requests, has_motor_requests }, SteeringScratch { states, ranks, .. }) =
                (intent, scratch);
            let (context, minds, journeys) = (core.context(index), &core.minds[index], navigation.journeys(index));
            let MindContext { space, bodies, species, kind, senses, numbers, tick, .. } = context;
            let (count, motor) = (bodies.len(), species.motor(numbers));
            minds.layers.copy_states(states);
            let (flocking, called) =
                (&mut self.flocking[index], queue.into_iter().flat_map(|queue| queue.called(index)));
            flocking.sweep(&context, minds, states, called, &core.workers);
            let steering_context = SteeringContext {
                max_force: numbers[species.max_force],
                noise_key: Digest::default().number(core.seed).finish(),
                seconds: time::seconds(tick),
                is_level: space.room.bounds.is_flat() || motor.is_grounded(),
                coasts: motor.coasts(),
                journeys: (journeys, species.journeys.len()),
                numbers,
                space,
                bodies,
                kind,
                senses,
                sums: &flocking.sums,
                tick,
                ranks,
                host,
                species_id: index,
                is_preview,
            };
            next_velocity.resize(count, Vec3::ZERO);
            motor_requests.resize(count, MotorRequest::default());
            let size = job_size(count);
            let (urged, jobs) =
                (AtomicBool::new(false), next_velocity.chunks_mut(size).zip(motor_requests.chunks_mut(size)));
            core.workers.each(count, jobs.enumerate(), |(job, (next, motor_requests))| {
                BLEND.with_borrow_mut(|blend| {
                    for ((first, next), motor_requests) in
                        (job * size..).step_by(BATCH).zip(next.chunks_mut(BATCH)).zip(motor_requests.chunks_mut(BATCH))
                    {
                        let batch =
                            SteeringBatch::new(&context, &steering_context, minds, states, first..first + next.len());
                        batch.steer(&core.piece, core.workers.level, blend);
                        if blend.finish(&steering_context, first, &batch.max_speeds, next, motor_requests) {
                            urged.store(true, Relaxed);
                        }
                    }
                });
            });
            *has_motor_requests = urged.into_inner();
            for row in self.watched.iter().filter_map(|id| bodies.id.iter().position(|own| own == id)) {
                self.pulls.push((bodies.id[row], pulls(&core.piece, &context, &steering_context, minds, row)));
            }
        }
    }

    fn rank(&mut self, core: &Core) {
        self.followers.clear();
        for (index, scratch) in self.scratch.iter_mut().enumerate().filter(|(_, scratch)| scratch.forms_up) {
            let context = core.context(index);
            scratch.ranks.clear();
            scratch.ranks.resize(context.bodies.len(), FormationRank::default());
            self.followers.extend((0..context.bodies.len()).filter_map(|row| {
                let seniority = (context.bodies.born[row], context.bodies.id[row]);
                Some(FormationMember {
                    leader: leader_of(&context, &core.minds[index], row)?,
                    seniority,
                    species_id: index,
                    row,
                })
            }));
        }
        self.followers.sort_unstable();
        for formation in self.followers.chunk_by(|a, b| a.leader == b.leader) {
            for (follower, place) in formation.iter().zip(0..) {
                self.scratch[follower.species_id].ranks[follower.row] =
                    FormationRank { place, count: formation.len() as u32 };
            }
        }
    }
}

/// A key for the leader or point that a creature forms up on.
fn leader_of(context: &MindContext, minds: &Minds, row: usize) -> Option<u64> {
    let leader = minds.layers.row(row).iter().find_map(|layer| {
        let mut steering = context.species.state(layer.state).steer.iter();
        let steer = steering.find(|steer| steer.args.relies_on(Reliance::Rank))?;
        context.perceiver(row).locate(
            steer.args.target.subject(layer.it, &minds.values(row, layer, context.numbers), minds.mind[row].targets()),
            false,
        )
    });
    match leader?.subject {
        Subject::Someone(who) => Some(who.bits()),
        spot => Some(Digest::default().vector(context.space.position_of(spot)?).finish()),
    }
}

/// A run of rows that are steered together. Each is known by its lane, which is its place in the run.
struct SteeringBatch<'a> {
    context: &'a MindContext<'a>,
    steering_context: &'a SteeringContext<'a>,
    minds: &'a Minds,
    states: &'a [u16],
    rows: Range<usize>,
    max_speeds: [f32; BATCH],
    has_social_state: bool,
}

impl<'a> SteeringBatch<'a> {
    #[inline]
    fn new(
        context: &'a MindContext<'a>,
        steering_context: &'a SteeringContext<'a>,
        minds: &'a Minds,
        states: &'a [u16],
        rows: Range<usize>,
    ) -> Self {
        let (species, width) = (context.species, minds.layers.width);
        let states = &states[rows.start * width..rows.end * width];
        for sums in steering_context.sums {
            context.bodies.grid.entry[rows.clone()].iter().for_each(|&entry| prefetch(&sums[entry as usize]));
        }
        let mut max_speeds = [context.numbers[species.max_speed]; BATCH];
        for (place, _) in states.iter().enumerate().filter(|(_, state)| species.state(**state).max_speed.is_some()) {
            max_speeds[place / width] = minds.max_speed(context, rows.start + place / width);
        }
        let has_social_state = minds.mind[rows.clone()].iter().fold(false, |any, mind| any | mind.social.is_some());
        Self { context, steering_context, minds, states, rows, max_speeds, has_social_state }
    }

    #[inline(always)]
    fn agent(&self, lane: u8, layer: usize) -> Agent<'a> {
        let (row, minds) = (self.rows.start + usize::from(lane), self.minds);
        let layer = &minds.layers.row(row)[layer];
        let (values, max_speed) = (minds.values(row, layer, self.context.numbers), self.max_speeds[usize::from(lane)]);
        let (weights, targets) = if self.has_social_state {
            (minds.mind[row].weights(), minds.mind[row].targets())
        } else {
            Default::default()
        };
        Agent { row, it: &layer.it, values, max_speed, weights, targets }
    }

    /// Groups the rows by state, so that each word runs in one tight loop over all who use it.
    fn steer(&self, piece: &Piece, level: Level, blend: &mut Blend) {
        let (width, flags) = (self.minds.layers.width, &self.minds.flags[self.rows.clone()]);
        let awake = match self.context.space.shed_level {
            0 => LaneSet::first(flags.len()),
            _ => LaneSet::of(flags, |flags| !flags.is_shed),
        };
        for layer in 0..width {
            for (state, lanes) in LanesByState::new(awake, self.states, (layer, width), level).iter() {
                let state = self.context.species.state(state);
                lanes
                    .chunks(AGENTS)
                    .filter(|_| !state.steer.is_empty())
                    .for_each(|lanes| self.steer_in(state, layer, lanes, blend));
            }
        }
        for (row, lane) in self.rows.clone().zip(0..=u8::MAX).take_while(|_| self.has_social_state) {
            for (steering, it) in
                self.minds.mind[row].social.iter().flat_map(|social| borrowed(social, piece, self.context.space))
            {
                let agent = [Agent { it: &it, weights: &[], ..self.agent(lane, 0) }];
                steering.iter().for_each(|steer| steer.apply(self.steering_context, &agent, blend));
            }
        }
    }

    fn steer_in(&self, state: &State, layer: usize, lanes: &[u8], blend: &mut Blend) {
        let Self { steering_context, context, rows, .. } = self;
        let has_own_weights = |&lane: &u8| !self.minds.mind[rows.start + usize::from(lane)].weights().is_empty();
        let is_alike = state.mix == BlendMode::Sum && !(self.has_social_state && lanes.iter().any(has_own_weights));
        let swept = |steer: &SteerEntry| steer.as_sweep_pull(context.numbers).filter(|_| is_alike);
        let mut agents: ArrayVec<Agent, AGENTS> = ArrayVec::new();
        if state.steer.iter().any(|steer| swept(steer).is_none()) {
            agents.extend(lanes.iter().map(|&lane| self.agent(lane, layer)));
        }
        blend.mixing(state.mix, steering_context, &agents, |blend| {
            let sweep_of = |steer: &SteerEntry| swept(steer).map(|pull| pull.sweep);
            for words in state.steer.chunk_by(|one, next| sweep_of(one).is_some() && sweep_of(one) == sweep_of(next)) {
                let apply = |agents: &[Agent], blend: &mut Blend| {
                    words.iter().for_each(|steer| steer.apply(steering_context, agents, blend))
                };
                match words
                    .iter()
                    .filter_map(swept)
                    .reduce(|all, one| SweepPull { weights: all.weights + one.weights, ..all })
                {
                    Some(pull) => blend.add_swept(pull, steering_context, rows.start, lanes, |blend, lane| {
                        apply(&[self.agent(lane, layer)], blend)
                    }),
                    None => apply(&agents, blend),
                }
            }
        });
    }
}

/// The steering that a creature's group and the offers that it is using add to its own, each with its `it`.
fn borrowed<'a>(
    social: &SocialState,
    piece: &'a Piece,
    space: &Space,
) -> impl Iterator<Item = (&'a [SteerEntry], Subject)> {
    let species_of = move |who| {
        if let BodyKind::Species(species_id) = space.registry.get(who)?.kind {
            piece.species.get(usize::from(species_id))
        } else {
            None
        }
    };
    let place = social.membership.as_ref().and_then(|member| {
        Some((std::slice::from_ref(&species_of(member.group)?.group.as_ref()?.pull), Subject::Point(member.place?)))
    });
    let offers = social
        .offers_in_use
        .iter()
        .filter_map(move |used| Some((&used.find(piece, space)?.steer[..], Subject::Someone(used.lender))));
    place.into_iter().chain(offers)
}

/// What each steering word asks of a creature.
fn pulls(piece: &Piece, context: &MindContext, steering_context: &SteeringContext, minds: &Minds, row: usize) -> Json {
    let (layers, mut pulls) = (minds.layers.row(row), Vec::new());
    let mut probe = |steering: &[SteerEntry], layer, it, weights| {
        let agent = Agent {
            row,
            it: &it,
            values: minds.values(row, layer, context.numbers),
            max_speed: minds.max_speed(context, row),
            weights,
            targets: minds.mind[row].targets(),
        };
        for steer in steering {
            let (force, feelers) = steer.probe(steering_context, &agent);
            let place = match steer.args.weight {
                Number::Fixed(slot) | Number::Between { low: slot, .. } => {
                    Some(piece.tunables[slot.0 as usize].span.clone())
                }
                _ => piece.span_of(context.species.state(layer.state).origin),
            };
            pulls.push(json!({ "word": steer.args.word.name, "force": force, "feelers": feelers, "place": place }));
        }
    };
    layers
        .iter()
        .for_each(|layer| probe(&context.species.state(layer.state).steer, layer, layer.it, minds.mind[row].weights()));
    minds.mind[row]
        .social
        .iter()
        .flat_map(|social| borrowed(social, piece, context.space))
        .for_each(|(steering, it)| probe(steering, &layers[0], it, &[]));
    pulls.into()
}
