//! A `call` of a state in the caller's own layer. The layer goes there, and comes back as it was.

use super::CreatureMind;
use super::layer::{LayerState, RunState, Transition};
use super::social::CallerState;
use super::why::{Choice, DecisionCause};

impl CreatureMind<'_> {
    /// How many of a layer's states are waiting for a `call`.
    pub fn call_depth(&self, index: usize) -> usize {
        self.mind.social.iter().flat_map(|social| &social.callers).filter(|caller| caller.index == index).count()
    }

    pub fn is_calling_another_layer(&self, index: usize) -> bool {
        matches!(self.layers[index].run, RunState::Calling { .. })
    }

    /// Enters at once, even if the layer has moved on this tick, since the caller's thread goes straight on.
    pub fn begin_call(&mut self, index: usize, step: Transition) {
        let (layer, state) = (self.layers[index], self.state(index));
        let events = self.event_states[self.context.species.layers[index].event_states.clone()].to_vec();
        let targets =
            self.mind.targets().iter().filter(|own| state.target_params.iter().any(|param| param.key == own.0));
        let caller = CallerState {
            index,
            layer: LayerState { next: None, ..layer },
            events,
            targets: targets.copied().collect(),
        };
        let mut callers = std::mem::take(&mut self.mind.social().callers);
        callers.push(caller);
        let offers_in_use = self.mind.social().offers_in_use.clone();
        self.note(
            DecisionCause::Word("call"),
            step.origin,
            Choice::State(layer.state),
            Choice::State(step.to),
            Default::default(),
        );
        self.enter(index, Transition { timed: true, ..step });
        (self.layers[index].run, self.layers[index].next) = (RunState::WaitingUntil(0), layer.next);
        let social = self.mind.social();
        (social.callers, social.offers_in_use) = (callers, offers_in_use);
    }

    pub fn end_call(&mut self, index: usize) {
        let (called, species) = (self.layers[index], self.context.species);
        self.bring_about(index);
        let social = self.mind.social();
        let Some(place) = social.callers.iter().rposition(|caller| caller.index == index) else { return };
        let CallerState { layer, events, targets, .. } = social.callers.remove(place);
        social.set_targets(species.state(layer.state), &targets);
        self.event_states[species.layers[index].event_states.clone()].copy_from_slice(&events);
        self.layers[index] = LayerState {
            entries: called.entries.wrapping_add(1),
            next: called.next,
            run: RunState::WaitingUntil(0),
            ..layer
        };
        let listens = |key: u64| species.state(layer.state).events.iter().any(|event| event.key == key);
        self.mind.inbox.retain(|waiting| usize::from(waiting.layer) != index || listens(waiting.event));
        self.note(
            DecisionCause::Word("return"),
            called.moved_by[0],
            Choice::State(called.state),
            Choice::State(layer.state),
            Default::default(),
        );
    }
}
