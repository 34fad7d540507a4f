//! What a creature keeps for each of its layers, and for each event that a layer is watching.

use crate::base::{NO_PARAMS, Params, prefetch};
use crate::piece::{SourceLine, State, Trigger};
use crate::space::Subject;

/// Where a state's `run` has got to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunState {
    None,
    Unstarted,
    WaitingUntil(u64),
    /// Waiting for the `run` of another layer, in this entry into this state.
    Calling {
        layer: u16,
        state: u16,
        entry: u32,
    },
    /// The `run` that it called in this layer has returned.
    AnsweredBy(u16),
    Returned,
    Failed,
}

impl RunState {
    pub fn of(state: &State) -> Self {
        if state.run.is_some() { Self::Unstarted } else { Self::None }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Transition {
    pub to: u16,
    /// `None` keeps the `it` that the layer has.
    pub it: Option<Subject>,
    pub params: Params,
    pub origin: SourceLine,
    /// A timer caused the transition, so it never counts as flicker.
    pub timed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct LayerState {
    pub state: u16,
    pub it: Subject,
    pub entered: u64,
    /// Counts its moves, so that a caller can tell one stay in a state from the next.
    pub entries: u32,
    pub params: Params,
    /// Seconds by which its `run`'s last wait was too long.
    pub overshoot: f32,
    /// The random value from which all the state's `between`s are derived.
    pub draw: u32,
    pub run: RunState,
    /// A layer moves at most once a tick, so a second move waits here for the next.
    pub next: Option<Transition>,
    /// How many states in a row the layer has left almost at once, for the warning about flicker.
    pub brief_stays: u8,
    /// The source lines of its last two moves, the latest first.
    pub moved_by: [SourceLine; 2],
}

impl LayerState {
    /// These fields are spread over all the cache lines that it takes up.
    #[inline(always)]
    pub fn prefetch(&self) {
        prefetch(&self.run);
        prefetch(&self.next);
        prefetch(&self.entered);
        prefetch(&self.state);
    }

    pub fn new(index: u16, state: &State, tick: u64, draw: u32) -> Self {
        let moved_by = Default::default();
        Self {
            state: index,
            it: Subject::Nothing,
            entered: tick,
            entries: 0,
            params: NO_PARAMS,
            overshoot: 0.0,
            draw,
            run: RunState::of(state),
            next: None,
            brief_stays: 0,
            moved_by,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct EventState {
    /// The event has fired since it last became true. For `every`: it is due.
    pub latched: bool,
    /// Ticks until its guard is asked again.
    pub cooldown: u16,
    /// Candidates that the guard had refused when the budget ran out.
    pub refused: u32,
    /// For `lose`, ticks since one was in range; for a parent's timer, ticks inside that parent.
    pub ticks: u32,
    /// The layer's `draw` when that parent was entered.
    pub draw: u32,
}

impl EventState {
    /// Counts a tick in a state that was entered with `draw`.
    #[inline]
    pub fn count(&mut self, trigger: &Trigger, draw: u32) {
        if trigger.is_timed() {
            (self.draw, self.ticks) = (if self.ticks == 0 { draw } else { self.draw }, self.ticks.saturating_add(1));
        }
    }

    /// Resets an event that has stopped holding. Its timers keep running.
    #[inline]
    pub fn rearm(&mut self) {
        (self.latched, self.cooldown, self.refused) = (false, 0, 0);
    }
}
