//! One creature's mind, and its moves from state to state.

use super::layer::{Layer, Mark, Move, Run};
use super::minds::{Happening, Mind, Signals};
use crate::base::time::{self, DT, TICKS_PER_SECOND};
use crate::base::{Value, Values, limits};
use crate::space::{Bodies, Kind, Scene, Senses, Subject, Target, Viewer};
use crate::species::{Event, Species, State, Trigger};

/// A stay of this many ticks or fewer is too short to be seen as a behaviour.
const BRIEF: u64 = 7;

/// So many brief stays in a row are a flicker.
const FLICKER: u8 = 8;

/// What is the same for a whole species on one tick.
pub struct Context<'a> {
    pub scene: &'a Scene,
    pub bodies: &'a Bodies,
    pub species: &'a Species,
    pub kind: Kind,
    pub senses: Senses,
    pub numbers: &'a [f32],
    pub tick: u64,
}

impl Context<'_> {
    #[inline]
    pub fn viewer(&self, row: usize) -> Viewer<'_> {
        Viewer { scene: self.scene, bodies: self.bodies, senses: &self.senses, kind: self.kind, row }
    }
}

pub struct Creature<'a> {
    pub context: &'a Context<'a>,
    pub row: usize,
    pub mind: &'a mut Mind,
    pub signals: &'a mut Signals,
    pub layers: &'a mut [Layer],
    pub marks: &'a mut [Mark],
    pub feelings: &'a mut [f32],
    pub traits: &'a [f32],
}

impl<'a> Creature<'a> {
    #[inline]
    pub fn viewer(&self) -> Viewer<'a> {
        self.context.viewer(self.row)
    }

    #[inline]
    pub(super) fn state(&self, layer: usize) -> &'a State {
        self.context.species.state(self.layers[layer].state)
    }

    #[inline]
    pub(super) fn values(&self, layer: usize) -> Values<'_> {
        Values {
            numbers: self.context.numbers,
            feelings: self.feelings,
            traits: self.traits,
            draw: self.layers[layer].draw,
        }
    }

    #[inline]
    pub(super) fn subject(&self, layer: usize, target: &Target) -> Subject {
        target.subject(self.layers[layer].it, &self.values(layer))
    }

    #[inline]
    pub(super) fn mark(&mut self, layer: usize, event: usize) -> &mut Mark {
        &mut self.marks[self.context.species.layers[layer].marks.start + event]
    }

    #[inline]
    pub(super) fn has_moved(&self, layer: usize) -> bool {
        self.layers[layer].entered == self.context.tick
    }

    /// All of a tick's deciding that needs no Lua. What does need it is left for a [`Turn`](super::Turn).
    #[inline]
    pub fn decide(&mut self) {
        (0..self.layers.len()).for_each(|layer| self.drift(layer));
        let mut needs_lua = false;
        for layer in 0..self.layers.len() {
            self.notice(layer);
            needs_lua |= self.walk(layer, 0).is_some();
        }
        self.signals.waited = if needs_lua { self.signals.waited.saturating_add(1) } else { 0 };
        self.signals.near_visitor = needs_lua && self.viewer().locate(Subject::Any(Kind::Visitor), true).is_some();
    }

    #[inline]
    fn drift(&mut self, layer: usize) {
        for &(feeling, rate) in &self.state(layer).drift {
            let rate = self.values(layer).get(rate);
            // A drift that takes hours would be lost to rounding in steps of one tick, so it steps once a second.
            let seconds = match rate.abs() < 1e-3 {
                true => f32::from(self.context.tick.is_multiple_of(TICKS_PER_SECOND.into())),
                false => DT,
            };
            let feeling = &mut self.feelings[usize::from(feeling)];
            *feeling = (*feeling + rate * seconds).clamp(0.0, 1.0);
        }
    }

    /// Moves a layer now, or on the next tick if it has moved on this one.
    pub fn go(&mut self, step: Move) {
        let layer = usize::from(self.context.species.state(step.to).layer);
        if self.has_moved(layer) {
            self.layers[layer].next.get_or_insert(step);
        } else {
            self.enter(layer, step);
        }
    }

    pub(super) fn enter(&mut self, index: usize, step: Move) {
        let (old, state, tick) = (self.layers[index], self.context.species.state(step.to), self.context.tick);
        let restless = match tick - old.entered {
            stay if stay > BRIEF => 0,
            _ => old.restless.saturating_add(u8::from(!step.timed && step.to != old.state)),
        };
        self.signals.flickers |= restless == FLICKER && old.restless < FLICKER;
        let (it, moved_by) = (step.it.unwrap_or(old.it), [step.origin, old.moved_by[0]]);
        self.layers[index] =
            Layer { it, restless, moved_by, ..Layer::new(step.to, state, tick, self.mind.rng.bits() as u32) };

        for (place, event) in state.events.iter().enumerate() {
            let about_another = it != old.it && event.trigger.target() == Some(&Target::It);
            if !event.top_level || event.trigger.is_timed() || about_another {
                *self.mark(index, place) = Mark::default();
            }
        }
        let still_heard = |waiting: &Happening| state.events.iter().any(|event| event.key == waiting.event);
        self.mind.inbox.retain(|waiting| usize::from(waiting.layer) != index || still_heard(waiting));
    }

    pub(super) fn wait(&mut self, layer: usize, seconds: f64) {
        self.layers[layer].run = Run::WaitingUntil(self.context.tick.saturating_add(time::ticks(seconds).max(1)));
    }

    /// Hands a message to each event that is listening for it.
    pub fn receive(&mut self, name: &str, sender: Subject, value: &Value) {
        for layer in 0..self.layers.len() {
            for event in &self.state(layer).events {
                if matches!(&event.trigger, Trigger::Message(heard) if **heard == *name) {
                    self.queue(layer, event, sender, value.clone());
                }
            }
        }
    }

    pub(super) fn queue(&mut self, layer: usize, event: &Event, subject: Subject, value: Value) {
        if self.mind.inbox.len() < limits::INBOX {
            self.mind.inbox.push_back(Happening { layer: layer as u16, event: event.key, subject, value });
        } else {
            self.signals.overflowed = true;
        }
    }
}
