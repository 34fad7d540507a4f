//! Decides how much sensing an overloaded piece leaves out, by how long its native passes take.

use std::time::Duration;

use crate::base::Diagnostic;
use crate::world::{Input, MOST_SHED};

/// With the least thinking on top, native passes that take longer than this make a tick late.
const TOO_LONG: Duration = Duration::from_millis(27);

/// One level less can nearly double the time, and that must still fit.
const SHORT: Duration = Duration::from_millis(14);

/// Ticks in a row that must be too long, or short, for the level to change. A stall of the machine is over sooner.
const TICKS: (u32, u32) = (15, 150);

#[derive(Default)]
pub struct OverloadGovernor {
    long_ticks: u32,
    short_ticks: u32,
    has_warned: bool,
}

impl OverloadGovernor {
    /// Adds an input if the level should change, and gives a warning the first time.
    pub fn review(&mut self, level: u8, native_time: Duration, inputs: &mut Vec<Input>) -> Option<Diagnostic> {
        self.long_ticks = if native_time > TOO_LONG && level < MOST_SHED { self.long_ticks + 1 } else { 0 };
        self.short_ticks = if native_time < SHORT && level > 0 { self.short_ticks + 1 } else { 0 };
        let wanted = level + u8::from(self.long_ticks == TICKS.0) - u8::from(self.short_ticks == TICKS.1);
        if wanted != level {
            (self.long_ticks, self.short_ticks) = (0, 0);
            inputs.push(Input::Shed(wanted));
        }
        let warning = || {
            Diagnostic::warning(
                "the piece is too heavy for this machine, so creatures far from visitors now sense less often",
            )
            .note("`bestiary sim --profile` shows what costs most")
        };
        (wanted > level && !std::mem::replace(&mut self.has_warned, true)).then(warning)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_level_rises_until_ticks_fit_and_falls_once_they_are_short_but_not_for_a_stall() {
        let (mut governor, mut level) = (OverloadGovernor::default(), 0);
        let mut after = |ticks: u32, unshed_ms: u64| {
            for _ in 0..ticks {
                let mut inputs = Vec::new();
                governor.review(level, Duration::from_millis(unshed_ms >> level), &mut inputs);
                if let Some(Input::Shed(wanted)) = inputs.pop() {
                    level = wanted;
                }
            }
            level
        };
        assert_eq!([after(10, 500), after(1, 5), after(1000, 100), after(1000, 30), after(1000, 10)], [0, 0, 2, 1, 0]);
    }
}
