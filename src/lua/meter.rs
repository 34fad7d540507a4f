//! Counts Lua's steps, and stops a call that takes too many or too long.
//!
//! Once it has tripped it stays so until the call is over, so that `pcall` cannot shrug it off. A thread runs one
//! virtual machine at a time, which lets the hook find its meter without a look-up.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use crate::piece::Clock;

/// The name of a chunk, and a line in it.
pub type CodeLocation = (String, u32);

/// Steps between looks at the clock. After a slow stretch, it looks on every step.
const STEPS_PER_CLOCK_READ: u64 = 16;

/// No stretch counts for more than this, so the machine pausing the whole process cannot condemn a function.
const MAX_CHARGED_INTERVAL: Duration = Duration::from_millis(2);

/// What one call may use.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub steps: u64,
    pub time: Option<(Clock, Duration)>,
}

pub struct Interruption {
    /// At which of its steps, if it was the clock that stopped it.
    pub by_clock: Option<u64>,
    pub place: Option<CodeLocation>,
}

#[derive(Clone, Copy)]
struct RunningCall {
    allowance: Allowance,
    first_step: u64,
    last_look: Option<Duration>,
    time: Duration,
}

thread_local! {
    static STEPS: Cell<u64> = const { Cell::new(0) };
    static NEXT_LOOK: Cell<u64> = const { Cell::new(u64::MAX) };
    static RUNNING: Cell<Option<RunningCall>> = const { Cell::new(None) };
    static STOP: RefCell<Option<Interruption>> = const { RefCell::new(None) };
}

pub fn steps() -> u64 {
    STEPS.get()
}

pub fn charge(steps: u64) {
    STEPS.set(STEPS.get() + steps.min(1 << 32));
}

#[inline]
pub fn begin_call(allowance: Allowance) {
    RUNNING.set(Some(RunningCall { allowance, first_step: STEPS.get(), last_look: None, time: Duration::ZERO }));
    NEXT_LOOK.set(STEPS.get() + STEPS_PER_CLOCK_READ.min(allowance.steps));
}

/// Says how the call was stopped, if it was.
#[inline]
pub fn end_call() -> Option<Interruption> {
    RUNNING.set(None);
    (NEXT_LOOK.replace(u64::MAX) == 0).then(|| STOP.take()).flatten()
}

/// Counts a step, and says whether the call must stop.
#[inline]
pub fn step() -> bool {
    STEPS.set(STEPS.get() + 1);
    STEPS.get() >= NEXT_LOOK.get() && look()
}

#[cold]
fn look() -> bool {
    let Some(mut call) = RUNNING.get().filter(|_| NEXT_LOOK.get() != 0) else { return NEXT_LOOK.get() == 0 };
    let (taken, mut stretch, mut late) = (STEPS.get() - call.first_step, u64::MAX, false);
    if let Some((clock, allowed)) = call.allowance.time {
        let now = clock();
        let passed = now.saturating_sub(call.last_look.replace(now).unwrap_or(now));
        call.time += passed.min(MAX_CHARGED_INTERVAL);
        (stretch, late) =
            (if passed > MAX_CHARGED_INTERVAL / 50 { 1 } else { STEPS_PER_CLOCK_READ }, call.time > allowed);
    }
    RUNNING.set(Some(call));
    let stopped = late || taken >= call.allowance.steps;
    if stopped {
        STOP.set(Some(Interruption { by_clock: late.then_some(taken), place: None }));
    }
    NEXT_LOOK.set(if stopped { 0 } else { STEPS.get() + stretch.min(call.allowance.steps - taken) });
    stopped
}

/// The first place is the loop itself; later ones are where the error has got to.
pub fn note_place(find: impl FnOnce() -> Option<CodeLocation>) {
    STOP.with_borrow_mut(|stop| {
        stop.iter_mut().filter(|stop| stop.place.is_none()).last().map(|stop| stop.place = find())
    });
}
