//! One creature's turn at Lua. It hands out one call at a time, so all the tick's turns can be a single batch.

use super::Creature;
use super::events::Need;
use super::layer::Run;
use crate::base::Value;
use crate::base::time::TICKS_PER_SECOND;
use crate::space::Subject;
use crate::species::{Call, Event, FunctionId, Outcome, Purpose, Trigger};

pub enum Step {
    Call(Call),
    /// The budget ran out. The creature takes up from here on another tick.
    Paused,
    Finished,
}

/// What the call that is out is for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Walking,
    Testing,
    Guarding,
    Handling,
    Running,
}

#[derive(Default)]
pub struct Turn {
    phase: Phase,
    layer: usize,
    /// The event that is being answered, in the state that the layer was in then.
    index: usize,
    state: u16,
    /// When the layer entered the state whose `run` is out.
    entered: u64,
    subject: Subject,
    value: Value,
    /// Those that the guard has yet to try, the nearest last.
    candidates: Vec<(f32, Subject)>,
}

impl Turn {
    pub fn begin(&mut self) {
        (self.phase, self.layer, self.index) = (Phase::Walking, 0, 0);
    }

    pub fn layer(&self) -> usize {
        self.layer
    }

    pub fn is_in_run(&self) -> bool {
        self.phase == Phase::Running
    }

    /// Takes the outcome of the last call, and says what comes next.
    pub fn step(&mut self, me: &mut Creature, outcome: Option<Outcome>, spent: bool) -> Step {
        if let Some(step) = outcome.and_then(|outcome| self.answer(me, outcome, spent)) {
            return step;
        }
        while self.layer < me.layers.len() {
            match me.walk(self.layer, self.index) {
                None => (self.layer, self.index) = (self.layer + 1, 0),
                Some(_) if spent => return Step::Paused,
                Some(Need::Run) => return self.run(me),
                Some(Need::Event(index, subject)) => {
                    (self.index, self.state, self.subject) = (index, me.layers[self.layer].state, subject);
                    if let Some(step) = self.open(me) {
                        return step;
                    }
                }
            }
        }
        Step::Finished
    }

    fn event<'a>(&self, me: &Creature<'a>) -> &'a Event {
        &me.context.species.state(self.state).events[self.index]
    }

    fn call(&mut self, me: &Creature, phase: Phase, purpose: Purpose, function: FunctionId, subject: Subject) -> Step {
        self.phase = phase;
        let who = me.context.bodies.handle[me.row];
        Step::Call(Call { purpose, function, who, layer: self.layer as u16, subject, value: self.value.clone() })
    }

    fn call_for_event(&mut self, me: &Creature, phase: Phase, function: FunctionId) -> Step {
        // A message from outside has no sender, and must not seem to come from `it`.
        let has_own = self.subject != Subject::Nothing || matches!(self.event(me).trigger, Trigger::Message(_));
        let subject = if has_own { self.subject } else { me.layers[self.layer].it };
        self.call(me, phase, if phase == Phase::Handling { Purpose::Handle } else { Purpose::Ask }, function, subject)
    }

    fn run(&mut self, me: &Creature) -> Step {
        let layer = &me.layers[self.layer];
        let purpose = if layer.run == Run::Unstarted { Purpose::Start } else { Purpose::Resume };
        let function = me.state(self.layer).run.expect("a run is due only in a state that has one");
        (self.index, self.value, self.entered) = (usize::MAX, Value::Nil, layer.entered);
        self.call(me, Phase::Running, purpose, function, layer.it)
    }

    fn answer(&mut self, me: &mut Creature, outcome: Outcome, spent: bool) -> Option<Step> {
        let passed = outcome == Outcome::Returned(true);
        match self.phase {
            Phase::Walking => None,
            Phase::Running => {
                self.after_run(me, outcome);
                None
            }
            _ if me.has_moved(self.layer) => None,
            Phase::Testing if passed => self.guard(me),
            Phase::Testing => self.verdict(me, false),
            Phase::Guarding if passed || self.candidates.is_empty() => self.verdict(me, passed),
            Phase::Guarding => {
                me.mark(self.layer, self.index).refused += 1;
                if spent { Some(Step::Paused) } else { self.try_candidate(me) }
            }
            Phase::Handling => {
                me.follow(self.layer, self.event(me), self.subject);
                self.close(me)
            }
        }
    }

    fn after_run(&mut self, me: &mut Creature, outcome: Outcome) {
        let layer = &mut me.layers[self.layer];
        match outcome {
            // The layer is in a new state, whose run starts next.
            _ if layer.entered != self.entered => {}
            Outcome::Returned(_) => layer.run = Run::Returned,
            Outcome::Failed => layer.run = Run::Failed,
            Outcome::Waits(seconds) => me.wait(self.layer, seconds),
            Outcome::Left => layer.run = Run::None,
        }
    }

    fn open(&mut self, me: &mut Creature) -> Option<Step> {
        let event = self.event(me);
        self.value = me.take_up(self.layer, self.index, event);
        match event.trigger {
            Trigger::When(test) => Some(self.call_for_event(me, Phase::Testing, test)),
            _ => self.guard(me),
        }
    }

    fn guard(&mut self, me: &mut Creature) -> Option<Step> {
        let event = self.event(me);
        if event.only.is_none() {
            return self.verdict(me, true);
        }
        self.candidates.clear();
        if matches!(event.trigger, Trigger::See { .. } | Trigger::Reach { .. }) {
            me.candidates(self.layer, event, |other| {
                self.candidates.push((other.offset.length_squared(), other.subject))
            });
            self.candidates.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
            let refused = me.mark(self.layer, self.index).refused as usize;
            self.candidates.truncate(self.candidates.len().saturating_sub(refused));
        } else {
            self.candidates.push((0.0, self.subject));
        }
        self.try_candidate(me)
    }

    fn try_candidate(&mut self, me: &mut Creature) -> Option<Step> {
        let Some(((_, subject), guard)) = self.candidates.pop().zip(self.event(me).only) else {
            return self.verdict(me, false);
        };
        self.subject = subject;
        Some(self.call_for_event(me, Phase::Guarding, guard))
    }

    fn verdict(&mut self, me: &mut Creature, passed: bool) -> Option<Step> {
        let event = self.event(me);
        let period = TICKS_PER_SECOND as f32 / me.context.numbers[me.context.species.think];
        let mark = me.mark(self.layer, self.index);
        mark.refused = 0;
        mark.rest = if event.asks_lua() { period.round() as u16 } else { 0 };
        mark.latched &= passed;
        if passed && me.accept(self.layer, self.index, event, self.subject) {
            if let Some(handler) = event.run {
                return Some(self.call_for_event(me, Phase::Handling, handler));
            }
            me.follow(self.layer, event, self.subject);
        }
        self.close(me)
    }

    /// More of a queued event may be waiting; any other is finished with for this tick.
    fn close(&mut self, me: &Creature) -> Option<Step> {
        self.index += usize::from(!self.event(me).trigger.is_queued());
        None
    }
}
