//! Keeps a tuning from outside from stalling the loop. What a number will cost cannot be told beforehand, so each is
//! on trial for a while, and is taken back if the ticks then take far too long. A population grows in steps, so that
//! a count is taken back long before all of it is born.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::base::time::TICKS_PER_SECOND;
use crate::base::{Diagnostic, Value};
use crate::piece::Piece;
use crate::world::{Input, World};

/// A tick that takes longer, and twice as long as before the tuning, is far too long.
const SLOW: Duration = Duration::from_millis(66);
/// Tunings are taken back when slow ticks have overrun by this much. One tick counts for less, so that a single
/// pause of the machine is not blamed on them.
const MOST_OVERRUN: Duration = Duration::from_millis(300);
const OVERRUN_IN_ONE: Duration = Duration::from_millis(200);
const TRIAL_TICKS: u64 = 30 * TICKS_PER_SECOND as u64;
/// A count may grow by this, or by half, in one tick.
const STEP: f32 = 5000.0;

struct Trial {
    /// What it goes back to.
    before: f32,
    wanted: f32,
    /// It is a count that has yet to reach what is wanted.
    is_growing: bool,
    ends: u64,
}

#[derive(Default)]
pub struct TuningGuard {
    trials: BTreeMap<String, Trial>,
    /// How long a tick has lately taken with nothing on trial.
    usual: Duration,
    overrun: Duration,
}

impl TuningGuard {
    /// Tunings that come from a snapshot are on trial too. With them comes a note that says what they are.
    pub fn resuming(world: &World) -> (Self, Option<Diagnostic>) {
        let piece = &world.core.piece;
        let tuned = (0..piece.numbers.len()).filter(|&slot| piece.numbers[slot] != piece.declared[slot]);
        let trials = BTreeMap::from_iter(tuned.map(|slot| {
            let (before, wanted, ends) = (piece.declared[slot], piece.numbers[slot], world.core.tick + TRIAL_TICKS);
            (piece.tunables[slot].name.clone(), Trial { before, wanted, is_growing: false, ends })
        }));
        let describe = |(name, trial): (&String, &Trial)| {
            format!(
                "{name} is {}, and its file says {}",
                Value::as_written(trial.wanted),
                Value::as_written(trial.before)
            )
        };
        let title = Diagnostic::warning("tunings from before the restart still hold, and differ from the files");
        let note = (!trials.is_empty()).then(|| trials.iter().take(10).map(describe).fold(title, Diagnostic::note));
        (Self { trials, ..Self::default() }, note)
    }

    /// No snapshot should keep what is about to be taken back.
    pub fn is_in_doubt(&self) -> bool {
        !self.overrun.is_zero() || self.trials.values().any(|trial| trial.is_growing)
    }

    /// Edits a tick's inputs, given how long the last tick took without its inputs and its Lua. Gives a warning for
    /// each tuning that it takes back.
    pub fn review(&mut self, inputs: &mut Vec<Input>, world: &World, last_tick: Duration) -> Vec<Diagnostic> {
        let limit = SLOW.max(self.usual * 2);
        self.trials.retain(|name, trial| world.core.tick < trial.ends && world.core.piece.slot_named(name).is_some());
        if self.trials.is_empty() {
            (self.usual, self.overrun) = ((self.usual * 7 + last_tick) / 8, Duration::ZERO);
        } else {
            self.overrun = (self.overrun + last_tick.min(limit + OVERRUN_IN_ONE)).saturating_sub(limit);
        }
        if self.overrun > MOST_OVERRUN {
            return self.take_back(inputs, last_tick);
        }
        inputs.retain(|input| self.admit(input, world));
        for (name, trial) in self.trials.iter_mut().filter(|(_, trial)| trial.is_growing && last_tick <= limit) {
            let Some(now) = world.core.piece.slot_named(name).map(|slot| world.core.piece.numbers[slot]) else {
                continue;
            };
            let value = next_count(now).min(trial.wanted);
            (trial.is_growing, trial.ends) = (value < trial.wanted, world.core.tick + TRIAL_TICKS);
            inputs.push(Input::Tune { name: name.clone(), value, prepared: None });
        }
        Vec::new()
    }

    /// False for a count that is to be reached in steps.
    fn admit(&mut self, input: &Input, world: &World) -> bool {
        let piece = &world.core.piece;
        let (name, value) = match input {
            Input::Tune { name, value, .. } => (name, *value),
            Input::Reload(new) => {
                // What a save changes is no longer a tuning, and must not be taken back to the old text.
                let declared = |piece: &Piece, name: &str| Some(piece.declared[piece.slot_named(name)?]);
                self.trials.retain(|name, _| declared(piece, name) == declared(new, name));
                return true;
            }
            _ => return true,
        };
        let Some(slot) = piece.slot_named(name).filter(|_| value.is_finite()) else { return true };
        let (now, wanted) = (piece.numbers[slot], value.min(piece.tunables[slot].range.1));
        let is_count = piece.populations.iter().any(|population| population.count.0 as usize == slot);
        let is_growing = is_count && wanted > next_count(now);
        let before = self.trials.get(name).map_or(now, |trial| trial.before);
        self.trials.insert(name.clone(), Trial { before, wanted, is_growing, ends: world.core.tick + TRIAL_TICKS });
        !is_growing
    }

    /// The latest go first, with all that came within a second of them. If that is not enough, the rest follow.
    fn take_back(&mut self, inputs: &mut Vec<Input>, last_tick: Duration) -> Vec<Diagnostic> {
        let latest = self.trials.values().map(|trial| trial.ends).max().unwrap_or_default();
        let suspects = self.trials.extract_if(.., |_, trial| trial.ends + u64::from(TICKS_PER_SECOND) > latest);
        let undo = |(name, Trial { before, wanted, .. }): (String, Trial)| {
            let [from, to] = [wanted, before].map(Value::as_written);
            let title = format!("tuning {name} to {from} stalls the loop, so it is taken back to {to}");
            inputs.retain(|input| !matches!(input, Input::Tune { name: other, .. } if *other == name));
            inputs.push(Input::Tune { name, value: before, prepared: None });
            let cause = format!("a tick took {} ms, and has 33", last_tick.as_millis());
            Diagnostic::warning(title).note(cause).note("`control_from` in `show` says who may send tunings")
        };
        self.overrun = Duration::ZERO;
        suspects.map(undo).collect()
    }
}

fn next_count(count: f32) -> f32 {
    (count + STEP.max(count / 2.0)).floor()
}
