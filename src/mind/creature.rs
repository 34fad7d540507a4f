//! One creature's mind, and its moves from state to state.

use super::layer::{EventState, LayerState, RunState, Transition};
use super::state::{Mind, MindFlags, Rating};
use super::why::{Choice, Decision, DecisionCause, Decisions, Scores};
use crate::base::time::TICKS_PER_SECOND;
use crate::base::{NO_PARAMS, NumberInputs};
use crate::piece::{ChoiceMethod, Event, Piece, SourceLine, Species, State, TargetParam, Trigger};
use crate::space::{Bodies, BodyKind, OwnTargets, Perceiver, Senses, Space, Subject, Target};

/// A stay of this many ticks or fewer is too short to be seen as a behaviour.
const BRIEF: u64 = 7;

/// So many brief stays in a row are a flicker.
const FLICKER: u8 = 8;

/// What is the same for a whole species on one tick.
pub struct MindContext<'a> {
    pub space: &'a Space,
    pub bodies: &'a Bodies,
    pub piece: &'a Piece,
    pub species: &'a Species,
    pub kind: BodyKind,
    pub senses: Senses,
    pub numbers: &'a [f32],
    pub tick: u64,
}

impl MindContext<'_> {
    #[inline]
    pub fn perceiver(&self, row: usize) -> Perceiver<'_> {
        Perceiver { space: self.space, bodies: self.bodies, senses: &self.senses, kind: self.kind, row }
    }
}

pub struct CreatureMind<'a> {
    pub context: &'a MindContext<'a>,
    pub row: usize,
    pub mind: &'a mut Mind,
    pub flags: &'a mut MindFlags,
    pub decisions: &'a mut Decisions,
    pub layers: &'a mut [LayerState],
    pub event_states: &'a mut [EventState],
    pub ratings: &'a mut [Rating],
    pub feelings: &'a mut [f32],
    pub traits: &'a mut [f32],
}

impl<'a> CreatureMind<'a> {
    #[inline]
    pub fn perceiver(&self) -> Perceiver<'a> {
        self.context.perceiver(self.row)
    }

    #[inline]
    pub fn state(&self, layer: usize) -> &'a State {
        self.context.species.state(self.layers[layer].state)
    }

    #[inline]
    pub(super) fn values(&self, layer: usize) -> NumberInputs<'_> {
        let LayerState { draw, params, .. } = &self.layers[layer];
        NumberInputs { numbers: self.context.numbers, feelings: self.feelings, traits: self.traits, params, draw }
    }

    #[inline]
    pub(super) fn subject(&self, layer: usize, target: &Target) -> Subject {
        target.subject(self.layers[layer].it, &self.values(layer), self.mind.targets())
    }

    /// Ticks between two calls of a guard or a strength function.
    pub(super) fn thinking_period(&self, layer: usize) -> u16 {
        let think = self.state(layer).think.unwrap_or(self.context.species.think);
        (TICKS_PER_SECOND as f32 / self.context.numbers[think] + 0.5) as u16
    }

    #[inline]
    pub(super) fn event_state(&mut self, layer: usize, event: usize) -> &mut EventState {
        &mut self.event_states[self.context.species.layers[layer].event_states.start + event]
    }

    #[inline]
    pub(super) fn has_moved(&self, layer: usize) -> bool {
        self.layers[layer].entered == self.context.tick
    }

    /// Tries the events of the layers from `first_active` on, and the rules unless they are known to be settled.
    /// Anything that needs Lua is left for a [`ScriptTurn`](super::ScriptTurn).
    pub(super) fn decide(&mut self, first_active: usize, were_rules_settled: bool) {
        let held_back =
            (first_active..self.layers.len()).fold(false, |held_back, layer| self.try_events(layer) | held_back);
        let are_rules_settled = were_rules_settled && !self.has_moved(0) && self.mind.inbox.is_empty();
        debug_assert!(!are_rules_settled || self.current_winner() == self.mind.winner);
        self.flags.only_runs = !held_back && (are_rules_settled || self.weigh_rules().is_none());
        let needs_lua = !self.flags.only_runs || self.due_run().is_some();
        self.flags.waited = if needs_lua { self.flags.waited.saturating_add(1) } else { 0 };
        self.flags.near_visitor = needs_lua && self.perceiver().locate(Subject::Any(BodyKind::Visitor), true).is_some();
    }

    /// Returns whether one of the layer's events needs Lua.
    #[inline(never)]
    fn try_events(&mut self, layer: usize) -> bool {
        self.notice(layer);
        let looks = |event: &Event| matches!(event.trigger, Trigger::See { .. } | Trigger::Reach { .. });
        // Its other events wait too, so that the first that is written still wins.
        let waits = self.flags.is_shed
            && self.flags.waited == 0
            && self.layers[layer].next.is_none()
            && self.state(layer).events.iter().any(looks);
        !waits && self.try_in_order(layer, 0).is_some()
    }

    /// Builds the transition that an event or a rule in `layer` makes.
    pub(super) fn step_to(
        &mut self,
        layer: usize,
        to: u16,
        it: Option<Subject>,
        how: &ChoiceMethod,
        origin: SourceLine,
    ) -> Transition {
        let mut params = NO_PARAMS;
        for (param, (name, _)) in params.iter_mut().zip(&self.context.species.state(to).params) {
            *param = how
                .with
                .iter()
                .find(|given| given.0 == *name)
                .map_or(f32::NAN, |given| self.values(layer).get(given.1));
        }
        let target = |param: &TargetParam| {
            Some((param.key, self.subject(layer, &how.with_targets.iter().find(|given| given.0 == param.name)?.1)))
        };
        let targets: Vec<_> = self.context.species.state(to).target_params.iter().filter_map(target).collect();
        self.bring_targets(to, targets);
        Transition { to, it, params, origin, timed: false }
    }

    /// Moves a layer now, or on the next tick if it has moved on this one.
    pub fn go(&mut self, step: Transition, cause: DecisionCause, scores: Scores) {
        let layer = usize::from(self.context.species.state(step.to).layer);
        self.note(cause, step.origin, Choice::State(self.layers[layer].state), Choice::State(step.to), scores);
        if self.has_moved(layer) { self.layers[layer].next = Some(step) } else { self.enter(layer, step) }
    }

    /// Moves a layer on the next tick, unless the creature is busy or lacks what the state needs.
    pub fn take_cue(&mut self, step: Transition, targets: &OwnTargets, from: u32) {
        let layer = usize::from(self.context.species.state(step.to).layer);
        if !self.flags.is_ghost && !self.state(layer).busy && self.may_enter(step.to) {
            self.note(
                DecisionCause::Cue(from),
                step.origin,
                Choice::State(self.layers[layer].state),
                Choice::State(step.to),
                Scores::default(),
            );
            self.bring_targets(step.to, targets.iter().copied());
            self.layers[layer].next = Some(step);
        }
    }

    pub fn note(&mut self, cause: DecisionCause, origin: SourceLine, from: Choice, chosen: Choice, scores: Scores) {
        self.flags.unreported = self.flags.unreported.saturating_add(1);
        self.decisions.rotate_right(1);
        self.decisions[0] = Some(Decision { tick: self.context.tick, cause, origin, from, chosen, scores });
    }

    pub fn enter(&mut self, index: usize, step: Transition) {
        let (old, left) = (self.layers[index], self.state(index));
        let (state, tick) = (self.context.species.state(step.to), self.context.tick);
        let brief_stays = match tick - old.entered {
            stay if stay > BRIEF => 0,
            _ => old.brief_stays.saturating_add(u8::from(!step.timed && (step.to != old.state || old.next.is_some()))),
        };
        self.flags.is_flickering |= brief_stays == FLICKER && old.brief_stays < FLICKER;
        let (it, moved_by, entries) =
            (step.it.unwrap_or(old.it), [step.origin, old.moved_by[0]], old.entries.wrapping_add(1));
        let fresh = LayerState::new(step.to, state, tick, self.mind.rng.bits() as u32);
        let mut params = step.params;
        let inherited = state.parent.map_or(0, |parent| self.context.species.state(parent).params.len());
        for place in (0..inherited)
            .filter(|&place| step.params[place].is_nan() && left.params.get(place) == state.params.get(place))
        {
            params[place] = old.params[place];
        }
        self.layers[index] = LayerState { it, brief_stays, moved_by, entries, params, ..fresh };
        if let Some(membership) = self
            .mind
            .social
            .as_mut()
            .and_then(|social| social.membership.as_mut())
            .filter(|member| member.joined == (tick, index))
        {
            membership.state = Some(state.name.clone());
        }
        self.stop_using_offers(index);
        if let Some(social) = &mut self.mind.social {
            social.callers.retain(|caller| caller.index != index);
        }
        if !state.target_params.is_empty() {
            self.take_targets(old.state, step.to);
        }

        for (place, event) in state.events.iter().enumerate() {
            let about_another = it != old.it && event.trigger.target() == Some(&Target::It);
            let same_parent = event.inherited && left.events.get(place).is_some_and(|before| before.key == event.key);
            let carries_on =
                same_parent && !matches!(event.trigger, Trigger::Done) || event.top_level && !event.trigger.is_timed();
            if !carries_on || about_another {
                *self.event_state(index, place) = EventState::default();
            }
        }
        self.mind.inbox.retain(|waiting| {
            usize::from(waiting.layer) != index || state.events.iter().any(|event| event.key == waiting.event)
        });
    }

    /// Whether any layer is in the state, or in one nested in it.
    pub fn is_in(species: &Species, layers: &[LayerState], state: u16) -> bool {
        species.is_within(layers[usize::from(species.state(state).layer)].state, state)
    }

    pub(super) fn has_ended(&self, layer: usize) -> bool {
        self.layers[layer].run == RunState::Returned
    }
}
