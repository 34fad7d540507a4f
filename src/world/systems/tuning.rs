//! Declared numbers that are changed from outside while the piece runs.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Diagnostic, did_you_mean, time};
use crate::piece::{Piece, Refusal};
use crate::world::core::Core;
use crate::world::saved::SavedFields;
use crate::world::system::System;

/// For each tuned number's name, its declared value and its tuned value.
type Tunings = BTreeMap<String, (f32, f32)>;

/// A fade to a preset that is in progress.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Fade {
    /// Each number's name, start and end. They are kept by name, since a reload may come meanwhile.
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

#[derive(Default)]
pub struct Tuning {
    tunings: Tunings,
    fade: Fade,
    /// The key of the walls as declared, before any tuning.
    declared_walls: u64,
}

impl System for Tuning {
    fn save(&self, _: &Core, fields: &mut SavedFields) {
        fields.put("tunings", self.tunings.clone());
        fields.put("fade", self.fade.clone());
    }

    fn restore(&mut self, core: &mut Core, fields: &SavedFields) {
        (self.tunings, self.fade) = (fields.get("tunings"), fields.get("fade"));
        // An older snapshot may know a number by its alias.
        let named =
            |name: String| core.piece.slot_named(&name).map_or(name, |slot| core.piece.tunables[slot].name.clone());
        self.tunings =
            std::mem::take(&mut self.tunings).into_iter().map(|(name, values)| (named(name), values)).collect();
        core.piece = self.apply_to(core, &core.piece.clone());
    }
}

impl Tuning {
    pub fn note_declared(&mut self, piece: &Piece) {
        self.declared_walls = piece.room.walls.fixed.key;
    }

    pub fn fade_to(&mut self, core: &Core, name: &str, seconds: f64) -> Result<(), Refusal> {
        let piece = &core.piece;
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

    /// The piece with all of a tick's changes, if there are any. A change may come with a version of the piece that
    /// already has it, built off the tick loop.
    pub fn tune<'a>(
        &mut self,
        core: &mut Core,
        asked: impl Iterator<Item = (&'a str, f32, Option<&'a Piece>)>,
    ) -> Option<Piece> {
        let piece = core.piece.clone();
        let (mut changes, mut earlier) = (self.fade.step(&piece), &*piece);
        for (name, value, prepared) in asked {
            match core.piece.slot_named(name).filter(|_| value.is_finite()) {
                Some(slot) => {
                    self.fade.numbers.retain(|fading| !piece.tunables[slot].is_called(&fading.0));
                    changes.push((slot, value));
                }
                None => {
                    core.log.report_from_outside(Diagnostic::warning(format!("\"{name}\" cannot be tuned to {value}")))
                }
            }
            earlier = prepared.unwrap_or(earlier);
        }
        let Some(piece) = (!changes.is_empty()).then(|| core.piece.tuned(&changes, earlier))? else {
            core.log.report(rejected_tuning_warning());
            return None;
        };
        for (slot, _) in changes {
            let declared = core.piece.numbers[slot];
            self.tunings.entry(piece.tunables[slot].name.clone()).or_insert((declared, declared)).1 =
                piece.numbers[slot];
        }
        Some(piece)
    }

    /// A tuning outlives a save, unless that changes the same number.
    pub fn apply_to(&mut self, core: &mut Core, new: &Arc<Piece>) -> Arc<Piece> {
        self.tunings
            .retain(|name, (declared, _)| new.slot_named(name).is_some_and(|slot| new.numbers[slot] == *declared));
        let changes: Vec<_> =
            self.tunings.iter().filter_map(|(name, values)| Some((new.slot_named(name)?, values.1))).collect();
        // Walls and navigation graphs are reused: the running ones if a tuning affects them, or else the new version's.
        let touches_room = self.tunings.keys().any(|name| Piece::is_structural(name));
        let is_same_room = new.room.walls.fixed.key == self.declared_walls;
        self.note_declared(new);
        let tuned = || new.tuned(&changes, if touches_room && is_same_room { &core.piece } else { new });
        let tuned = (!changes.is_empty()).then(tuned);
        if matches!(tuned, Some(None)) {
            self.tunings.clear();
            core.log.report(rejected_tuning_warning());
        }
        tuned.flatten().map_or_else(|| new.clone(), Arc::new)
    }
}

fn rejected_tuning_warning() -> Diagnostic {
    Diagnostic::warning("a tuning is left out, since the room would have no floor or be too intricate for routes")
}
