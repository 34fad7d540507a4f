//! A fast path for idle layers. On most ticks nothing happens to a creature, and checking that is far cheaper than
//! trying its events.

use super::batch::MindBatch;
use super::events::looks_on;
use crate::base::{BATCH, time};
use crate::piece::{Event, State, Trigger};
use crate::space::{BodyKind, Subject, Target};

impl MindBatch<'_> {
    /// Advances the timers of those for whom none of the state's events can hold. The rest have `first_active` lowered
    /// to this layer. One layer's event may move another, so no layer is skipped after an active one.
    pub(super) fn skip_idle(&mut self, layer: usize, state: &State, lanes: &[u8], first_active: &mut [u8; BATCH]) {
        if state.events.is_empty() {
            return;
        }
        let mut may_hold = [false; BATCH];
        state.events.iter().for_each(|event| self.mark_doubtful(layer, state, event, lanes, &mut may_hold));
        let (first, width) = (self.context.species.layers[layer].event_states.start, self.event_states.width);
        for lane in lanes.iter().map(|&lane| usize::from(lane)) {
            first_active[lane] = first_active[lane].min(if may_hold[lane] { layer as u8 } else { u8::MAX });
            if usize::from(first_active[lane]) > layer {
                let draw = self.layers.summary(lane, layer).draw;
                for (event_state, event) in
                    self.event_states.values[lane * width + first..].iter_mut().zip(&state.events)
                {
                    event_state.count(&event.trigger, draw);
                    event_state.rearm();
                }
                debug_assert!(
                    (0..state.events.len()).all(|it| self.creature(lane).holds(layer, it, &state.events[it]).is_none())
                );
            }
        }
    }

    /// Marks all but those for whom the event certainly does not hold.
    fn mark_doubtful(&self, layer: usize, state: &State, event: &Event, lanes: &[u8], may_hold: &mut [bool; BATCH]) {
        let (space, bodies, tick) = (self.context.space, self.context.bodies, self.context.tick);
        let all = lanes.iter().map(|&lane| usize::from(lane));
        match event.trigger {
            Trigger::Feeling { index, above, below } => {
                let (feeling, mut is_outside) = (|lane| *self.feelings.at(lane, index.into()), [false; BATCH]);
                if let Some(least) = above {
                    self.each_value(least, layer, lanes, |lane, least| is_outside[lane] |= feeling(lane) < least);
                }
                if let Some(most) = below {
                    self.each_value(most, layer, lanes, |lane, most| is_outside[lane] |= feeling(lane) > most);
                }
                all.for_each(|lane| may_hold[lane] |= !is_outside[lane]);
            }
            // The last tick before it is due is left to the exact count.
            Trigger::After(seconds) if !event.inherited => self.each_value(seconds, layer, lanes, |lane, seconds| {
                let elapsed = (tick - self.layers.summary(lane, layer).entered + 1) as i64 as f32;
                let is_early = elapsed < seconds * (time::TICKS_PER_SECOND as f32 * 0.9999);
                may_hold[lane] |= !is_early;
            }),
            Trigger::See { spread: Some(_), .. } => {
                all.for_each(|lane| may_hold[lane] |= looks_on(tick, bodies.id[self.first + lane]))
            }
            Trigger::See { target: Target::Named(Subject::Any(BodyKind::Visitor)), within, past_range, .. }
                if within.is_none() || !past_range =>
            {
                let mask = space.visitors.grid.mask_for(self.context.senses.visitors);
                all.for_each(|lane| {
                    may_hold[lane] |= !mask.is_some_and(|mask| mask.is_clear(bodies.position[self.first + lane]))
                });
            }
            Trigger::Done if state.run.is_some() => {
                all.for_each(|lane| may_hold[lane] |= self.layers.summary(lane, layer).has_returned)
            }
            Trigger::During(ref scenes) if !scenes.contains(&space.scene) => {}
            Trigger::Message(_) | Trigger::Overhear(_) | Trigger::Hear { .. } | Trigger::Invited(_) => {
                all.for_each(|lane| may_hold[lane] |= !self.mind[lane].inbox.is_empty())
            }
            _ => all.for_each(|lane| may_hold[lane] = true),
        }
    }
}
