//! Holds each event back while the search looks for a better chain than its default effect, and then
//! settles it exactly once.

use std::sync::Arc;

use glam::Vec3;

use super::{Grip, Rest, ThingContext, ThingEvent, Things};
use crate::base::{Diagnostic, Handle, Number, limits, time};
use crate::cause::{CauseObject, CauseTable, Chain, ChainProblem, ChainSearch, ChainStep, Verb};
use crate::piece::{self, Call, CallPurpose, FunctionId};
use crate::space::Subject;

/// Effects more than this many ticks apart do not count as consecutive.
const CONSECUTIVE_TICKS: u64 = 60;

/// Setting up a pending event takes about as long as this many steps of search.
const SETUP_WORK: usize = 1000;

/// Who takes part in an event. The thing that it happened to comes first.
#[derive(Clone)]
pub struct Participants {
    pub(super) event: ThingEvent,
    pub handles: Vec<Handle>,
    pub user: Option<u8>,
    /// How many effects in a row have led to it.
    pub generation: usize,
}

pub struct PendingEvent {
    pub participants: Participants,
    pub opened: u64,
    /// Only `near` is searched without one.
    pub default: Option<ChainStep>,
    pub search: ChainSearch,
    /// The script's score for the default effect, and then for each chain.
    pub scores: Vec<f32>,
}

impl PendingEvent {
    fn is_decided(&self) -> bool {
        let ChainSearch { problem, found, is_done, .. } = &self.search;
        let is_enough = self.scores.len() > 1 && self.scores.last().is_some_and(|&last| last >= problem.policy.stop);
        is_enough || *is_done && (problem.table.score.is_none() || self.scores.len() > found.len())
    }
}

impl ThingContext<'_> {
    pub fn resolve_events(&mut self) {
        let Some(table) = self.core.piece.causes.clone() else {
            return *self.things = Things { states: std::mem::take(&mut self.things.states), ..Things::default() };
        };
        self.advance_chains();
        let policy = table.policy.map(|slot| self.core.piece.numbers[..][slot]);
        let mut allowance = policy.work as usize;
        // After a reload, pending events are searched again with the new table.
        let (current, stale): (Vec<_>, Vec<_>) =
            self.things.pending.drain(..).partition(|pending| Arc::ptr_eq(&pending.search.problem.table, &table));
        self.things.pending = current.into();
        let events = std::mem::take(&mut self.things.events).into_iter().map(|event| (event, self.core.tick));
        for (event, opened) in
            Vec::from_iter(stale.iter().map(|pending| (pending.participants.event, pending.opened)).chain(events))
        {
            self.intercept(event, opened, &table, &mut allowance);
        }
        self.things.pending.iter_mut().for_each(|pending| pending.search.advance(&mut allowance));
        for pending in std::mem::take(&mut self.things.pending) {
            // The tick of the event counts as the first of its time limit.
            match pending.is_decided() || self.core.tick + 1 >= pending.opened + time::ticks(policy.seconds.into()) {
                true => self.decide_event(pending),
                false => self.things.pending.push_back(pending),
            }
        }
    }

    fn participants(&self, event: ThingEvent, table: &CauseTable, is_searched: bool) -> Option<Participants> {
        let (numbers, own) = (&self.core.piece.numbers[..], self.extent(event.thing)?);
        let radius = numbers[table.policy.radius];
        let user = event.other.filter(|&other| self.is_user(other)).or_else(|| self.nearest_user(&own, radius));
        let mut handles = vec![event.thing];
        for who in user.into_iter().chain(event.other) {
            handles.extend(Some(who).filter(|who| !handles.contains(who)));
        }
        // A puddle may be touching something live that is far from the user.
        let terms = self.object(event.thing)?.terms;
        let conducted =
            table.hazards.iter().filter(|hazard| hazard.accessory.is_some_and(|accessory| accessory.fits(terms)));
        for hazard in conducted.filter(|_| !self.is_user(event.thing)) {
            let mut touching = self
                .things_near(&own, numbers[table.policy.touch_within] * std::f32::consts::SQRT_2)
                .into_iter()
                .map(|it| it.1);
            let source = touching.find(|&who| self.object(who).is_some_and(|it| hazard.primary.fits(it.terms)));
            handles.extend(source.filter(|who| !handles.contains(who)));
        }
        if is_searched {
            // Furniture and the like would only take the places of things that something can happen to.
            let matters = |it: CauseObject| {
                let effects =
                    table.effects.iter().filter(|effect| effect.is_searched).flat_map(|it| [Some(it.on), it.to]);
                let hazards = table.hazards.iter().flat_map(|it| [Some(it.primary), it.accessory]);
                effects.chain(hazards).flatten().any(|pattern| pattern.all & !(it.terms | it.can_become) == 0)
            };
            let near = self.things_near(&user.and_then(|user| self.extent(user)).unwrap_or(own), radius);
            let others = near.into_iter().map(|it| it.1).filter(|who| !handles.contains(who));
            let room = (numbers[table.policy.objects] as usize).saturating_sub(1);
            handles.extend(Vec::from_iter(others.filter(|&who| self.object(who).is_some_and(matters)).take(room)));
        }
        let (count, when) = self.state_of(event.thing).last_effect;
        let user = handles.iter().position(|&who| Some(who) == user).map(|place| place as u8);
        Some(Participants {
            event,
            handles,
            user,
            generation: if self.core.tick <= when + CONSECUTIVE_TICKS { count } else { 0 },
        })
    }

    /// The search problem for the participants as they are now. One that has gone keeps its index, but fits no effect.
    pub(super) fn problem(&self, participants: &Participants, table: &Arc<CauseTable>) -> ChainProblem {
        let numbers = &self.core.piece.numbers[..];
        let mut policy = table.policy.map(|slot| numbers[slot]);
        policy.disruption = (policy.disruption + self.things.disruption).min(1.0);
        let nowhere = CauseObject {
            extent: crate::cause::Extent::default().standing_at(Vec3::splat(1e9)),
            ..CauseObject::default()
        };
        let mut objects = Vec::from_iter(participants.handles.iter().map(|&who| self.object(who).unwrap_or(nowhere)));
        for (object, &who) in objects.iter_mut().zip(&participants.handles) {
            let Rest::Held(holder, Grip::In | Grip::On, _) = self.state_of(who).rest else { continue };
            object.holder = participants.handles.iter().position(|&other| other == holder).map(|place| place as u8);
        }
        let user = participants.user.filter(|&user| self.object(participants.handles[usize::from(user)]).is_some());
        let centre = objects[user.map_or(0, usize::from)].extent.centre;
        ChainProblem {
            table: table.clone(),
            links: Default::default(),
            levels: table.hazards.iter().map(|hazard| numbers[hazard.level]).collect(),
            newborn: (0..table.things.len()).map(|species_id| self.newborn(species_id)).collect(),
            slides: table.effects.iter().map(|effect| effect.slides.map_or(0.0, |metres| numbers[metres])).collect(),
            in_contact: !matches!(participants.event.verb, Verb::Out | Verb::Near)
                && user.is_some_and(|it| Some(participants.handles[usize::from(it)]) == participants.event.other),
            floor: centre.extend(self.core.space.room.ground(centre)),
            policy,
            objects,
            user,
        }
    }

    fn newborn(&self, species_id: usize) -> Option<CauseObject> {
        let (thing, feelings) = (self.thing_of(species_id)?, &self.core.piece.species[species_id].feelings);
        let holds = |start| matches!(start, Number::Fixed(low) | Number::Between { low, .. } if self.core.piece.numbers[..][low] > 0.5);
        let facts = thing.facts.iter().filter(|fact| holds(feelings[usize::from(fact.feeling)].start));
        Some(CauseObject {
            terms: facts.fold(thing.terms, |terms, fact| terms | fact.term),
            can_become: thing.can_become,
            extent: self.extent_of(species_id, Vec3::ZERO, Vec3::X),
            species: Some(species_id as u16),
            ..CauseObject::default()
        })
    }

    fn intercept(&mut self, event: ThingEvent, opened: u64, table: &Arc<CauseTable>, allowance: &mut usize) {
        let Some(participants) = self.participants(event, table, false) else { return };
        let problem = self.problem(&participants, table);
        let other = participants.handles.iter().position(|&who| Some(who) == event.other).map(|place| place as u8);
        let default = table.effects.iter().zip(0..).find_map(|(effect, index)| {
            let step = ChainStep { effect: index, subject: 0, other: effect.to.and(other) };
            let follows =
                effect.after.contains(&event.verb) && event.speed >= self.core.piece.numbers[..][effect.min_speed];
            (follows && problem.allows(&problem.objects, step)).then_some(step)
        });
        if default.is_some() && participants.generation >= limits::AFTERMATHS {
            let name = default.map_or("", |step| &table.effects[usize::from(step.effect)].name);
            let endless = Diagnostic::warning(format!("effects keep feeding each other, so \"{name}\" is left out"));
            self.core.log.report(endless.note(format!("the limit is {} in a row", limits::AFTERMATHS)));
            return self.report_outcome(&participants, &problem, opened, default, ChainOutcome::Nothing, &[]);
        }
        // A default effect that does harm by itself needs no search.
        let plain = problem.follow(default.as_slice()).unwrap_or_default();
        let harms = |hazard| problem.harms_by_contact(hazard, &plain.1);
        if problem.in_contact && (0..table.hazards.len()).any(harms) {
            self.report_outcome(
                &participants,
                &problem,
                opened,
                default,
                ChainOutcome::Direct,
                std::slice::from_ref(&plain.0),
            );
            return self.begin(participants, &problem, &plain, true);
        }
        if default.is_none() && event.verb != Verb::Near {
            return;
        }
        let is_searched = self.things.pending.len() < limits::CASES && *allowance > 0;
        let Some(participants) = self.participants(event, table, is_searched) else { return };
        let mut search = ChainSearch::new(self.problem(&participants, table));
        (search.is_done, *allowance) = (!is_searched, allowance.saturating_sub(SETUP_WORK).max(is_searched.into()));
        let pending = PendingEvent { participants, opened, default, search, scores: Vec::new() };
        if is_searched { self.things.pending.push_back(pending) } else { self.decide_event(pending) }
    }

    fn decide_event(&mut self, PendingEvent { participants, opened, default, search, scores }: PendingEvent) {
        let (table, mut chains) = (&search.problem.table, search.found);
        let mut bar = search.problem.follow(default.as_slice()).map_or(0.0, |plain| plain.0.risk);
        if table.score.is_some() {
            bar = scores.first().copied().unwrap_or_default().max(0.0);
            chains = chains.into_iter().zip(scores.iter().skip(1)).map(|(it, &risk)| Chain { risk, ..it }).collect();
            chains.retain(|chain| chain.risk > 0.0);
            chains.sort_by(|a, b| b.risk.total_cmp(&a.risk));
        }
        // The world has changed during the search, so the chains are checked again.
        let now = self.problem(&participants, table);
        let follow = |steps: &[ChainStep]| {
            let actors = steps.iter().flat_map(|step| [Some(step.subject), step.other]).flatten();
            let mut actors = actors.filter_map(|place| participants.handles.get(usize::from(place)));
            now.follow(steps).filter(|_| actors.all(|&who| self.object(who).is_some()))
        };
        let holds = |it: &(Chain, _)| it.0.plausibility > 0.0 && (table.score.is_some() || it.0.risk > bar);
        let mut better = chains.iter().enumerate().filter(|(_, chain)| chain.risk > bar);
        let chosen = better.find_map(|(place, chain)| Some((place, follow(&chain.steps).filter(holds)?)));
        let (outcome, played) = match (chosen, follow(default.as_slice())) {
            (Some((place, played)), _) => {
                chains[..=place].rotate_right(1);
                (ChainOutcome::Chain, Some(played))
            }
            (None, Some(plain)) => {
                chains.retain(|chain| chain.steps != default.as_slice());
                chains.insert(0, Chain { risk: bar, ..plain.0.clone() });
                (ChainOutcome::Default, Some(plain))
            }
            (None, None) => (ChainOutcome::Nothing, None),
        };
        self.report_outcome(&participants, &search.problem, opened, default, outcome, &chains);
        let change = if outcome == ChainOutcome::Chain { -now.policy.fall } else { now.policy.rise };
        self.things.disruption = (self.things.disruption + change).clamp(0.0, 1.0);
        if let Some(played) = played {
            self.begin(participants, &now, &played, false);
        }
    }

    /// Takes the script's score for the last chain, and returns the call that scores the next.
    pub fn next_to_score(&mut self, last: Option<piece::CallOutcome>, spent: bool) -> Option<Call> {
        let table = self.core.piece.causes.clone()?;
        let function = FunctionId(table.score?);
        let is_waiting = |pending: &PendingEvent| {
            Arc::ptr_eq(&pending.search.problem.table, &table)
                && !pending.is_decided()
                && pending.scores.len() <= pending.search.found.len()
        };
        if let Some((last, pending)) = last.zip(self.things.pending.iter_mut().find(|pending| is_waiting(pending))) {
            let score = if let piece::CallOutcome::Returned(Some(score)) = last { score as f32 } else { 0.0 };
            pending.scores.push(if score.is_finite() { score } else { 0.0 });
        }
        let pending = self.things.pending.iter().find(|pending| is_waiting(pending)).filter(|_| !spent)?;
        let Participants { event, handles, user, .. } = &pending.participants;
        let chain = match pending.scores.len().checked_sub(1) {
            Some(next) => pending.search.found[next].clone(),
            None => pending.search.problem.follow(pending.default.as_slice()).unwrap_or_default().0,
        };
        Some(Call {
            purpose: CallPurpose::Rate,
            function,
            who: user.map_or(event.thing, |user| handles[usize::from(user)]),
            layer: 0,
            subject: Subject::Someone(event.thing),
            value: self.chain_for_script(pending, &chain),
            addressee: Subject::Nothing,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ChainOutcome {
    Chain,
    Default,
    Direct,
    Nothing,
}
