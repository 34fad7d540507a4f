//! The states' `run`s: when each is due, and how one waits for another.

use super::CreatureMind;
use super::OfferInUse;
use super::layer::RunState;
use crate::base::Number;
use crate::base::time;
use crate::piece::CallOutcome;

impl CreatureMind<'_> {
    /// The first layer whose `run` can go on.
    #[inline]
    pub(super) fn due_run(&self) -> Option<usize> {
        self.layers.iter().position(|layer| match layer.run {
            RunState::Unstarted | RunState::AnsweredBy(_) => true,
            RunState::WaitingUntil(tick) => tick <= self.context.tick,
            RunState::Calling { layer, state, entry } => {
                let called = &self.layers[usize::from(layer)];
                let awaited =
                    called.entries.wrapping_add(1) == entry && called.next.is_some_and(|step| step.to == state);
                !awaited && (called.entries != entry || called.state != state || called.run == RunState::Failed)
            }
            RunState::None | RunState::Returned | RunState::Failed => false,
        })
    }

    /// Whether a layer is waiting for another, directly or through others.
    pub fn waits_for(&self, layer: usize, other: usize) -> bool {
        let called = |&layer: &usize| {
            if let RunState::Calling { layer, .. } = self.layers[layer].run { Some(usize::from(layer)) } else { None }
        };
        std::iter::successors(Some(layer), called).take(self.layers.len()).any(|layer| layer == other)
    }

    /// Makes `caller` wait for the state that it has just started.
    pub fn await_state(&mut self, caller: usize, state: u16) {
        let layer = self.context.species.state(state).layer;
        let called = &self.layers[usize::from(layer)];
        self.layers[caller].run =
            RunState::Calling { layer, state, entry: called.entries.wrapping_add(called.next.is_some().into()) };
    }

    /// A `run` has stopped, for now or for good.
    pub(super) fn end_slice(&mut self, index: usize, outcome: CallOutcome) {
        if matches!(outcome, CallOutcome::Returned(_) | CallOutcome::Failed) && self.commanded_offer(index).is_some() {
            return self.end_commanded_offer(index);
        }
        let layer = &mut self.layers[index];
        match outcome {
            CallOutcome::Calls => return,
            CallOutcome::Waits(seconds) => {
                // Waits end on whole ticks. What one overshoots comes off the next, so that a loop of them keeps time.
                let wanted = seconds - f64::from(layer.overshoot);
                let ticks = time::ticks(wanted - 1e-6).max(1);
                layer.overshoot =
                    if seconds >= time::seconds(1) { (time::seconds(ticks) - wanted).max(0.0) as f32 } else { 0.0 };
                layer.run = RunState::WaitingUntil(self.context.tick.saturating_add(ticks));
                return;
            }
            CallOutcome::Failed => layer.run = RunState::Failed,
            CallOutcome::Left => layer.run = RunState::None,
            CallOutcome::Returned(_) => self.finish(index),
        }
        self.stop_using_offers(index);
    }

    pub fn commanded_offer(&self, layer: usize) -> Option<&OfferInUse> {
        self.mind.social.as_ref()?.offers_in_use.iter().find(|used| used.is_commanded && used.layer == layer)
    }

    /// Has the function of the offer that was just commanded take the place of the layer's `run`.
    pub fn restart_run(&mut self, layer: usize) {
        self.layers[layer].run = RunState::Unstarted;
    }

    /// The state's own `run` starts again.
    pub(super) fn end_commanded_offer(&mut self, layer: usize) {
        self.stop_using_offers(layer);
        self.layers[layer].run = if self.state(layer).run.is_some() { RunState::Unstarted } else { RunState::None };
    }

    fn finish(&mut self, index: usize) {
        self.layers[index].run = RunState::Returned;
        let awaited = RunState::Calling {
            layer: index as u16,
            state: self.layers[index].state,
            entry: self.layers[index].entries,
        };
        self.layers
            .iter_mut()
            .filter(|caller| caller.run == awaited)
            .for_each(|caller| caller.run = RunState::AnsweredBy(index as u16));
        self.bring_about(index);
    }

    /// Sets what the layer's state `brings`.
    pub(super) fn bring_about(&mut self, index: usize) {
        for &(what, value) in &self.state(index).brings {
            match (what, self.context.numbers[value]) {
                (Number::Feeling(feeling), value) => self.feelings[usize::from(feeling)] = value.clamp(0.0, 1.0),
                (Number::Trait(index), value) => self.traits[usize::from(index)] = value,
                _ => {}
            }
        }
    }

    pub fn stop_using_offers(&mut self, layer: usize) {
        if let Some(social) = &mut self.mind.social {
            social.offers_in_use.retain(|borrowing| borrowing.layer != layer);
        }
    }
}
