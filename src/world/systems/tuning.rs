//! Declared numbers that are changed from outside while the piece runs.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Diagnostic, did_you_mean, time};
use crate::species::{Piece, Refusal};
use crate::world::{Input, World};

/// By name: what the text says, and what it has been set to.
pub type Tunings = BTreeMap<String, (f32, f32)>;

/// A preset that is on its way.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Fade {
    /// Each by name, since a reload may come meanwhile, with where it began and where it ends.
    numbers: Vec<(String, f32, f32)>,
    ticks: u64,
    done: u64,
}

impl Fade {
    fn step(&mut self, piece: &Piece) -> Vec<(usize, f32)> {
        self.done += 1;
        let share = (self.done as f64 / self.ticks as f64) as f32;
        let value = |&(_, from, to): &(String, f32, f32)| if share < 1.0 { from + (to - from) * share } else { to };
        let changes =
            self.numbers.iter().filter_map(|number| Some((piece.slot_named(&number.0)?, value(number)))).collect();
        self.numbers.retain(|_| share < 1.0);
        changes
    }
}

impl World {
    pub fn fade_to(&mut self, name: &str, seconds: f64) -> Result<(), Refusal> {
        let piece = &self.piece;
        let unknown = || {
            Refusal::new(
                format!("no preset called \"{name}\""),
                did_you_mean(name, piece.presets.iter().map(|preset| &*preset.name)),
            )
        };
        let settings =
            piece.settings_of(piece.presets.iter().find(|preset| *preset.name == *name).ok_or_else(unknown)?);
        let numbers =
            settings.into_iter().map(|(slot, to)| (piece.tunables[slot].name.clone(), piece.numbers[slot], to));
        self.fade = Fade { numbers: numbers.collect(), ticks: time::ticks(seconds).max(1), done: 0 };
        Ok(())
    }

    /// All of a tick's are made at once.
    pub(crate) fn tune(&mut self, inputs: &[Input]) {
        let piece = self.piece.clone();
        let (mut changes, mut earlier) = (self.fade.step(&piece), &piece);
        for input in inputs {
            let Input::Tune { name, value, prepared } = input else { continue };
            match self.piece.slot_named(name).filter(|_| value.is_finite()) {
                Some(slot) => {
                    self.fade.numbers.retain(|fading| fading.0 != *name);
                    changes.push((slot, *value));
                }
                None => self
                    .journal
                    .report_from_outside(Diagnostic::warning(format!("\"{name}\" cannot be tuned to {value}"))),
            }
            earlier = prepared.as_ref().unwrap_or(earlier);
        }
        let Some(tuned) = (!changes.is_empty()).then(|| self.piece.tuned(&changes, earlier)) else { return };
        let Some(piece) = tuned else { return self.journal.report(unfit()) };
        for (slot, _) in changes {
            let declared = self.piece.numbers[slot];
            self.tunings.entry(piece.tunables[slot].name.clone()).or_insert((declared, declared)).1 =
                piece.numbers[slot];
        }
        self.swap(Arc::new(piece));
    }

    /// A tuning outlives a save, unless that changes the same number.
    pub(crate) fn retuned(&mut self, new: &Arc<Piece>) -> Arc<Piece> {
        self.tunings
            .retain(|name, (declared, _)| new.slot_named(name).is_some_and(|slot| new.numbers[slot] == *declared));
        let changes: Vec<_> =
            self.tunings.iter().filter_map(|(name, values)| Some((new.slot_named(name)?, values.1))).collect();
        // Walls and charts that no tuning touches are the new version's own, and the rest are those that are running.
        let touches_room = self.tunings.keys().any(|name| Piece::is_structural(name));
        let is_same_room = new.room.walls.fixed.key == self.declared_walls;
        self.declared_walls = new.room.walls.fixed.key;
        let tuned = || new.tuned(&changes, if touches_room && is_same_room { &self.piece } else { new });
        let tuned = (!changes.is_empty()).then(tuned);
        if matches!(tuned, Some(None)) {
            self.tunings.clear();
            self.journal.report(unfit());
        }
        tuned.flatten().map_or_else(|| new.clone(), Arc::new)
    }
}

fn unfit() -> Diagnostic {
    Diagnostic::warning("a tuning is left out, since the room would have no floor or be too intricate for routes")
}
