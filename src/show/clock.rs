//! The wall clock, and the deadlines of 30 ticks a second.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use crate::base::time::TICKS_PER_SECOND;
use crate::world::{PHASES, Phase};

/// A loop further behind than this, as after a suspend, counts from now and does not race to catch up.
const MOST_BEHIND: Duration = Duration::from_millis(250);

/// A sleeper wakes late, so the last of a wait is spent awake: as long as sleeps have lately overrun, within these.
const SPIN_TIMES: (Duration, Duration) = (Duration::from_micros(400), Duration::from_millis(2));

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

pub fn now() -> Duration {
    EPOCH.elapsed()
}

/// Adds up what each phase of one tick takes.
pub struct PhaseTimer {
    pub times: [Duration; PHASES.len()],
    last: Duration,
}

impl PhaseTimer {
    pub fn starting(start: Duration) -> Self {
        Self { times: Default::default(), last: start }
    }

    pub fn lap(&mut self, phase: Phase) {
        let before = std::mem::replace(&mut self.last, now());
        self.times[phase as usize] += self.last - before;
    }
}

/// Deadlines are counted from the start, so that oversleeping on one tick does not delay the rest.
pub struct TickClock {
    start: Duration,
    ticks: u64,
    pace: f64,
    spin_time: Duration,
}

impl TickClock {
    pub fn starting(start: Duration, pace: f64) -> Self {
        Self { start, ticks: 0, pace, spin_time: SPIN_TIMES.0 }
    }

    /// Sleeps until the next deadline, and says how long after it the tick begins.
    pub fn wait(&mut self) -> Duration {
        let deadline = self.next_deadline(now());
        let wake = deadline.saturating_sub(self.spin_time).max(now());
        std::thread::sleep(wake.saturating_sub(now()));
        self.spin_time = now().saturating_sub(wake).max(self.spin_time.mul_f32(0.99)).clamp(SPIN_TIMES.0, SPIN_TIMES.1);
        while now() < deadline {
            std::hint::spin_loop();
        }
        now().saturating_sub(deadline)
    }

    fn next_deadline(&mut self, now: Duration) -> Duration {
        self.ticks += 1;
        let deadline = self.start + (Duration::from_secs(self.ticks) / TICKS_PER_SECOND).div_f64(self.pace);
        if now > deadline + MOST_BEHIND {
            *self = Self::starting(now, self.pace);
        }
        deadline
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_delays_are_caught_up_and_long_ones_are_not() {
        let (mut beat, ms) = (TickClock::starting(Duration::ZERO, 1.0), Duration::from_millis);
        let deadlines = [0, 150, 151, 5000, 5001].map(|now| beat.next_deadline(ms(now)).as_millis());
        assert_eq!(deadlines, [33, 66, 100, 133, 5033]);
    }
}
