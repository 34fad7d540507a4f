//! What a creature keeps for each of its layers, and for each event that a layer is watching.

use crate::space::Subject;
use crate::species::{Origin, State};

/// Where a state's `run` has got to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Run {
    None,
    Unstarted,
    WaitingUntil(u64),
    Returned,
    Failed,
}

impl Run {
    pub fn of(state: &State) -> Self {
        if state.run.is_some() { Self::Unstarted } else { Self::None }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub to: u16,
    /// `None` keeps the `it` that the layer has.
    pub it: Option<Subject>,
    pub origin: Origin,
    /// A timer made it, so however quick it is, it is meant.
    pub timed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub state: u16,
    pub it: Subject,
    pub entered: u64,
    /// Stands for all the state's `between`s.
    pub draw: u32,
    pub run: Run,
    /// A layer moves at most once a tick; this is what it does on the next.
    pub next: Option<Move>,
    /// How many states in a row it has left almost at once.
    pub restless: u8,
    /// The lines of its last two moves, the latest first.
    pub moved_by: [Origin; 2],
}

impl Layer {
    pub fn new(index: u16, state: &State, tick: u64, draw: u32) -> Self {
        let moved_by = Default::default();
        Self {
            state: index,
            it: Subject::Nothing,
            entered: tick,
            draw,
            run: Run::of(state),
            next: None,
            restless: 0,
            moved_by,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    /// The event has fired since it last became true. For `every`: it is due.
    pub latched: bool,
    /// Ticks until its guard is asked again.
    pub rest: u16,
    /// Candidates that the guard had refused when the budget ran out.
    pub refused: u32,
    /// For `lose`: ticks since one was in range.
    pub absent: u32,
}
