//! One creature's turn at Lua. It hands out one call at a time, so all the tick's turns can be a single batch.

use super::CreatureMind;
use super::layer::{LayerState, RunState};
use super::state::Rating;
use crate::base::Value;
use crate::piece::{Call, CallOutcome, CallPurpose, Event, FunctionId, Strength, Trigger};
use crate::space::Subject;

pub enum TurnStep {
    Call(Call),
    /// The budget ran out. The creature takes up from here on another tick.
    Paused,
    Finished,
}

/// What the pending call is for.
#[derive(Clone, Copy, Default, PartialEq)]
enum TurnPhase {
    #[default]
    Walking,
    Testing,
    Guarding,
    Handling,
    /// A rule's strength, with the index of its rating.
    Rating(usize),
    /// A state's `run`, with the layer's count of entries when the call began.
    Running(u32),
}

#[derive(Default)]
pub struct ScriptTurn {
    phase: TurnPhase,
    /// How many layers have had all their events tried.
    layers_tried: usize,
    rules_done: bool,
    /// The layer of the pending call.
    layer: usize,
    /// The event that is being answered, in the state that the layer was in then.
    index: usize,
    state: u16,
    subject: Subject,
    /// What a one-tick event carried, and whom it was for.
    carried: (Value, Subject),
    /// The candidates that the guard has yet to try, the nearest last.
    candidates: Vec<((u32, f32), Subject)>,
    /// On this tick, how many have taken each as their `it` by `spread`. Their `attention` counts these only on the next.
    taken: (u64, Vec<(Subject, u32)>),
}

impl ScriptTurn {
    pub fn begin(&mut self) {
        (self.phase, self.layers_tried, self.rules_done, self.layer, self.index) = (TurnPhase::Walking, 0, false, 0, 0);
    }

    pub fn layer(&self) -> usize {
        self.layer
    }

    pub fn is_in_run(&self) -> bool {
        matches!(self.phase, TurnPhase::Running(_))
    }

    /// The `run` goes on, although its layer has entered or come back from a state that it called.
    pub fn follow_call(&mut self, layers: &[LayerState]) {
        self.phase = TurnPhase::Running(layers[self.layer].entries);
    }

    pub fn is_replaced(&self, layers: &[LayerState]) -> bool {
        self.phase != TurnPhase::Running(layers[self.layer].entries) || layers[self.layer].next.is_some()
    }

    /// Takes the outcome of the last call, and says what comes next: events, then rules, then runs.
    pub fn step(&mut self, me: &mut CreatureMind, outcome: Option<CallOutcome>, spent: bool) -> TurnStep {
        if let Some(step) = outcome.and_then(|outcome| self.answer(me, outcome, spent)) {
            return step;
        }
        while self.layers_tried < me.layers.len() && !me.flags.only_runs {
            match me.try_in_order(self.layers_tried, self.index) {
                None => (self.layers_tried, self.index) = (self.layers_tried + 1, 0),
                Some(_) if spent => return TurnStep::Paused,
                Some((index, subject)) => {
                    (self.layer, self.index, self.state, self.subject) =
                        (self.layers_tried, index, me.layers[self.layers_tried].state, subject);
                    if let Some(step) = self.open(me) {
                        return step;
                    }
                }
            }
        }
        let unrated = if self.rules_done || me.flags.only_runs { None } else { me.weigh_rules() };
        self.rules_done = unrated.is_none();
        match (unrated, me.due_run()) {
            (None, None) => TurnStep::Finished,
            _ if spent => TurnStep::Paused,
            (Some(rule), _) => self.rate(me, rule),
            (None, Some(layer)) => self.run(me, layer),
        }
    }

    fn event<'a>(&self, me: &CreatureMind<'a>) -> &'a Event {
        &me.context.species.state(self.state).events[self.index]
    }

    fn call(
        &mut self,
        me: &CreatureMind,
        phase: TurnPhase,
        purpose: CallPurpose,
        function: FunctionId,
        subject: Subject,
    ) -> TurnStep {
        self.phase = phase;
        let (who, (value, addressee)) = (me.context.bodies.handle[me.row], self.carried.clone());
        TurnStep::Call(Call {
            purpose,
            function,
            who,
            layer: me.context.species.layers[self.layer].key,
            subject,
            value,
            addressee,
        })
    }

    fn call_for_event(&mut self, me: &CreatureMind, phase: TurnPhase, function: FunctionId) -> TurnStep {
        // A message from outside has no sender, and must not seem to come from `it`.
        let has_own = self.subject != Subject::Nothing || matches!(self.event(me).trigger, Trigger::Message(_));
        let subject = if has_own { self.subject } else { me.layers[self.layer].it };
        self.call(
            me,
            phase,
            if phase == TurnPhase::Handling { CallPurpose::Handle } else { CallPurpose::Ask },
            function,
            subject,
        )
    }

    fn rate(&mut self, me: &CreatureMind, rule: usize) -> TurnStep {
        let Strength::Asked(function, answer) = me.context.species.rules[rule].strength else {
            unreachable!("only a function is asked")
        };
        (self.layer, self.carried) = Default::default();
        self.call(me, TurnPhase::Rating(answer), CallPurpose::Rate, function, me.layers[0].it)
    }

    fn run(&mut self, me: &mut CreatureMind, index: usize) -> TurnStep {
        let commanded = me
            .commanded_offer(index)
            .map(|used| (used.find(me.context.piece, me.context.space).and_then(|offer| offer.run), used.lender));
        let (function, it) = commanded
            .map_or((me.state(index).run, me.layers[index].it), |(run, lender)| (run, Subject::Someone(lender)));
        // Only a commanded offer can be due with no function: one that has none, or whose lender has gone.
        let Some(function) = function else {
            me.end_commanded_offer(index);
            return TurnStep::Finished;
        };
        let layer = &me.layers[index];
        let (purpose, value) = match layer.run {
            RunState::Unstarted => (CallPurpose::Start, me.params_value(index)),
            RunState::AnsweredBy(layer) => {
                (CallPurpose::Resume, Value::Number(me.context.species.layers[usize::from(layer)].key as f64))
            }
            _ => (CallPurpose::Resume, Value::Nil),
        };
        (self.layer, self.carried) = (index, (value, Subject::Nothing));
        self.call(me, TurnPhase::Running(layer.entries), purpose, function, it)
    }

    fn answer(&mut self, me: &mut CreatureMind, outcome: CallOutcome, spent: bool) -> Option<TurnStep> {
        let result = if let CallOutcome::Returned(result) = outcome { result } else { None };
        let passed = result.is_some();
        match self.phase {
            TurnPhase::Walking => {}
            TurnPhase::Rating(answer) => {
                me.ratings[answer] =
                    Rating { strength: result.unwrap_or_default() as f32, cooldown: me.thinking_period(0).max(1) }
            }
            TurnPhase::Running(entries) if entries == me.layers[self.layer].entries => {
                me.end_slice(self.layer, outcome)
            }
            // The layer is in a new state, whose run starts next.
            TurnPhase::Running(_) => {}
            _ if me.has_moved(self.layer) => {}
            TurnPhase::Testing if passed => return self.guard(me),
            TurnPhase::Testing => return self.finish_guard(me, false),
            TurnPhase::Guarding if passed || self.candidates.is_empty() => return self.finish_guard(me, passed),
            TurnPhase::Guarding => {
                me.event_state(self.layer, self.index).refused += 1;
                return if spent { Some(TurnStep::Paused) } else { self.try_candidate(me) };
            }
            TurnPhase::Handling => {
                me.follow(self.layer, self.event(me), self.subject);
                self.close(me);
            }
        }
        None
    }

    fn open(&mut self, me: &mut CreatureMind) -> Option<TurnStep> {
        let event = self.event(me);
        self.carried = me.take_queued(self.layer, self.index, event);
        match event.trigger {
            Trigger::When(test) => Some(self.call_for_event(me, TurnPhase::Testing, test)),
            _ => self.guard(me),
        }
    }

    fn guard(&mut self, me: &mut CreatureMind) -> Option<TurnStep> {
        let event = self.event(me);
        if event.only.is_none() {
            return self.finish_guard(me, true);
        }
        self.candidates.clear();
        if matches!(event.trigger, Trigger::See { .. } | Trigger::Reach { .. }) {
            let most = self.spread_limit(me);
            me.candidates(self.layer, event, |other| {
                let attention = most.map_or(0, |_| self.attention_of(me, other.subject));
                if most.is_none_or(|most| (attention as f32) < most) {
                    self.candidates.push(((attention, other.offset.length_squared()), other.subject))
                }
            });
            self.candidates.sort_unstable_by(|(a, _), (b, _)| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
            let refused = me.event_state(self.layer, self.index).refused as usize;
            self.candidates.truncate(self.candidates.len().saturating_sub(refused));
        } else {
            self.candidates.push(((0, 0.0), self.subject));
        }
        self.try_candidate(me)
    }

    fn spread_limit(&self, me: &CreatureMind) -> Option<f32> {
        let Trigger::See { spread, .. } = self.event(me).trigger else { return None };
        spread.map(|most| me.values(self.layer).get(most))
    }

    fn attention_of(&self, me: &CreatureMind, subject: Subject) -> u32 {
        let taken = self.taken.1.iter().find(|taken| taken.0 == subject).filter(|_| self.taken.0 == me.context.tick);
        me.context.space.attention_of(subject) + taken.map_or(0, |taken| taken.1)
    }

    fn note_taken(&mut self, tick: u64) {
        if std::mem::replace(&mut self.taken.0, tick) != tick {
            self.taken.1.clear();
        }
        match self.taken.1.iter_mut().find(|taken| taken.0 == self.subject) {
            Some(taken) => taken.1 += 1,
            None => self.taken.1.push((self.subject, 1)),
        }
    }

    fn try_candidate(&mut self, me: &mut CreatureMind) -> Option<TurnStep> {
        let Some(((_, subject), guard)) = self.candidates.pop().zip(self.event(me).only) else {
            return self.finish_guard(me, false);
        };
        self.subject = subject;
        Some(self.call_for_event(me, TurnPhase::Guarding, guard))
    }

    fn finish_guard(&mut self, me: &mut CreatureMind, passed: bool) -> Option<TurnStep> {
        let (event, period) = (self.event(me), me.thinking_period(self.layer));
        let event_state = me.event_state(self.layer, self.index);
        event_state.refused = 0;
        event_state.cooldown = if event.asks_lua() { period } else { 0 };
        event_state.latched &= passed;
        if passed && me.accept(self.layer, self.index, event, self.subject) {
            if event.moves() && self.spread_limit(me).is_some() {
                self.note_taken(me.context.tick);
            }
            me.emit(event);
            if let Some(handler) = event.run {
                return Some(self.call_for_event(me, TurnPhase::Handling, handler));
            }
            me.follow(self.layer, event, self.subject);
        }
        self.close(me);
        None
    }

    /// Moves on to the next event, unless this one is queued and so may have more waiting.
    fn close(&mut self, me: &CreatureMind) {
        self.index += usize::from(!self.event(me).trigger.is_queued());
    }
}
