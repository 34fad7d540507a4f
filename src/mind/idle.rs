//! A fast path for idle layers. On most ticks nothing happens to a creature, and checking that is far cheaper than
//! trying its events.

use super::CreatureMind;
use crate::base::{Number, NumberInputs, time};
use crate::piece::{Event, State, Trigger};
use crate::space::{BodyKind, Subject, Target};

impl CreatureMind<'_> {
    /// If none of the layer's events can hold, advances their timers and returns true.
    #[inline(always)]
    pub(super) fn skip_if_idle(&mut self, index: usize) -> bool {
        let (layer, state, values) = (&self.layers[index], self.state(index), self.values(index));
        if layer.next.is_some()
            || self.has_moved(index)
            || !state.events.iter().all(|event| self.is_quiet(index, state, event, &values))
        {
            return false;
        }
        let event_states = &mut self.event_states[self.context.species.layers[index].event_states.start..];
        for (event_state, event) in event_states.iter_mut().zip(&state.events) {
            event_state.count(&event.trigger, layer.draw);
            event_state.rearm();
        }
        debug_assert!(state.events.iter().enumerate().all(|(place, event)| self.holds(index, place, event).is_none()));
        true
    }

    /// Whether the event certainly does not hold. False when in doubt.
    #[inline(always)]
    fn is_quiet(&self, layer: usize, state: &State, event: &Event, values: &NumberInputs) -> bool {
        let space = self.context.space;
        match event.trigger {
            Trigger::Feeling { index, above, below } => {
                let feeling = self.feelings[usize::from(index)];
                let bound = |number: Option<Number>| number.map(|number| values.get(number));
                bound(above).is_some_and(|least| feeling < least) || bound(below).is_some_and(|most| feeling > most)
            }
            // The last tick before it is due is left to the exact count.
            Trigger::After(seconds) if !event.inherited => {
                let elapsed = (self.context.tick - self.layers[layer].entered + 1) as i64 as f32;
                elapsed < values.get(seconds) * (time::TICKS_PER_SECOND as f32 * 0.9999)
            }
            Trigger::See { target: Target::Named(Subject::Any(BodyKind::Visitor)), within, past_range, .. } => {
                (within.is_none() || !past_range)
                    && space.visitors.grid.is_surely_clear(self.perceiver().position(), self.context.senses.visitors)
            }
            Trigger::Done => state.run.is_some() && !self.has_ended(layer),
            Trigger::During(ref scenes) => !scenes.contains(&space.scene),
            Trigger::Message(_) | Trigger::Overhear(_) | Trigger::Hear { .. } | Trigger::Invited(_) => {
                self.mind.inbox.is_empty()
            }
            _ => false,
        }
    }
}
