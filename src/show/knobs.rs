//! A show's knobs and presets, for another program.

use super::{Error, Show};
use crate::base::{Diagnostic, did_you_mean};

/// A number that the piece declares, which can be tuned while it runs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Knob<'a> {
    /// Such as `minnow/school/separate/weight`.
    pub name: &'a str,
    /// What it is now.
    pub value: f32,
    /// What its file says.
    pub declared: f32,
    /// The least and the most that it can be.
    pub range: (f32, f32),
    /// Such as `"m/s"`, or empty.
    pub unit: &'a str,
}

impl Show {
    /// Every knob.
    pub fn knobs(&self) -> impl Iterator<Item = Knob<'_>> {
        let piece = &self.world.core.piece;
        piece.tunables.iter().enumerate().filter(|(_, tunable)| !tunable.name.is_empty()).map(|(slot, tunable)| Knob {
            name: &tunable.name,
            value: piece.numbers[slot],
            declared: piece.declared[slot],
            range: tunable.range,
            unit: tunable.unit,
        })
    }

    /// A knob's value.
    ///
    /// # Errors
    /// If the piece has no such knob.
    pub fn knob(&self, name: &str) -> Result<f32, Error> {
        let piece = &self.world.core.piece;
        let slot = piece.slot_named(name).ok_or_else(|| unknown("knob", name, self.knobs().map(|knob| knob.name)))?;
        Ok(piece.numbers[slot])
    }

    /// Sets a knob on the next step, as far as its range allows.
    ///
    /// # Errors
    /// If the piece has no such knob, or the value is not finite.
    pub fn tune(&mut self, name: &str, value: f32) -> Result<(), Error> {
        self.knob(name)?;
        if !value.is_finite() {
            return Err(Error::new(format!("\"{name}\" cannot be tuned to {value}")));
        }
        self.inputs().tune(name, value);
        Ok(())
    }

    /// The names of the piece's presets.
    pub fn presets(&self) -> impl Iterator<Item = &str> {
        self.world.core.piece.presets.iter().map(|preset| &*preset.name)
    }

    /// From the next step, takes the knobs to a preset's values over so many seconds.
    ///
    /// # Errors
    /// If the piece has no such preset.
    pub fn fade_to(&mut self, preset: &str, seconds: f64) -> Result<(), Error> {
        if self.presets().all(|known| known != preset) {
            return Err(unknown("preset", preset, self.presets()));
        }
        self.inputs().fade_to(preset, seconds);
        Ok(())
    }
}

fn unknown<'a>(noun: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Error {
    Diagnostic::error(format!("no {noun} called \"{name}\"")).note(did_you_mean(name, known)).into()
}
