//! The budget of one tick's calls, and what they have spent.

use std::time::Duration;

use mlua::Lua;

use super::meter::{self, Allowance};
use crate::base::limits;
use crate::piece::{BudgetSpent, Clock, FunctionId};

/// Under a budget of work, the clock only ends a call whose steps are each very slow.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// A tick that has allocated this much is over, so that the collector never has more to catch up with.
const TICK_BYTES: usize = 32 << 20;

/// The state of the batch that is running.
#[derive(Default)]
pub struct CallBatch {
    pub clock: Option<Clock>,
    pub limit: BatchLimit,
    pub spent: BudgetSpent,
    pub calls: u32,
    /// The memory in use when it began.
    pub first_bytes: usize,
    /// The call that is out.
    pub function: Option<FunctionId>,
    /// For each function, since the last save.
    pub runaways: Vec<usize>,
    /// Under a budget of time: when the clock was last read, and what each function has taken.
    pub now: Duration,
    pub costs: Vec<Duration>,
    /// Those are counted even where the budget is not by the clock.
    pub is_profiled: bool,
}

#[derive(Default)]
pub enum BatchLimit {
    #[default]
    None,
    Step(u64),
    Time(Duration),
    Repeat(BudgetSpent),
}

impl CallBatch {
    pub fn is_spent(&mut self, lua: &Lua) -> bool {
        let over = match &self.limit {
            BatchLimit::None => false,
            BatchLimit::Repeat(recorded) => recorded.calls.is_some_and(|calls| self.calls >= calls),
            _ if self.calls == 0 => false,
            _ if lua.used_memory() > self.first_bytes + TICK_BYTES => true,
            BatchLimit::Step(last) => meter::steps() >= *last,
            BatchLimit::Time(end) => self.now >= *end,
        };
        if over {
            self.spent.calls.get_or_insert(self.calls);
        }
        self.spent.calls.is_some()
    }

    pub fn charge_time(&mut self) {
        let Some(clock) = self.clock.filter(|_| self.is_profiled || matches!(self.limit, BatchLimit::Time(_))) else {
            return;
        };
        let before = std::mem::replace(&mut self.now, clock());
        if let Some(function) = self.function {
            self.costs[function.0 as usize] += self.now.saturating_sub(before);
        }
    }

    pub fn allowance(&self) -> Allowance {
        let (steps, by_clock) = (limits::CALL_STEPS as u64, |time| self.clock.map(|clock| (clock, time)));
        match &self.limit {
            BatchLimit::Repeat(recorded) => Allowance {
                steps: recorded.stopped.iter().find(|stop| stop.0 == self.calls).map_or(steps, |stop| stop.1),
                time: None,
            },
            BatchLimit::Time(_) => {
                Allowance { steps, time: by_clock(Duration::from_millis(limits::CALL_MILLISECONDS as u64)) }
            }
            _ => Allowance { steps, time: by_clock(TIME_LIMIT) },
        }
    }
}
