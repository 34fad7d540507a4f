//! Moves the values of the whole piece. They are declared numbers, so each step is a tuning.

use serde::{Deserialize, Serialize};

use crate::base::{Name, time};
use crate::piece::{Piece, Refusal};
use crate::world::core::{Core, unknown};
use crate::world::saved::SavedFields;
use crate::world::system::System;

/// Ticks in which a value gets back to where an interlude found it.
const RETURN_TICKS: u64 = 60;

/// A tuning copies the piece, so a slow glide moves in steps of this, which no eye can see.
const LEAST_STEP: f32 = 1.0 / 1024.0;

#[derive(Clone, Default, Serialize, Deserialize)]
struct ValueGlide {
    name: Name,
    from: f32,
    to: f32,
    ticks: u64,
    done: u64,
    /// How far an interlude had left the value from its course, and for how many more ticks some of that remains.
    offset: f32,
    returning: u64,
}

impl ValueGlide {
    fn level(&self) -> f32 {
        let share = (self.done as f64 / self.ticks.max(1) as f64) as f32;
        let level = if share < 1.0 { self.from + (self.to - self.from) * share } else { self.to };
        level + self.offset * self.returning as f32 / RETURN_TICKS as f32
    }

    fn is_over(&self) -> bool {
        self.done >= self.ticks && self.returning == 0
    }
}

#[derive(Default)]
pub struct PieceValues {
    glides: Vec<ValueGlide>,
    /// One for each value, during an interlude.
    paused: Vec<ValueGlide>,
}

impl System for PieceValues {
    fn save(&self, _: &Core, fields: &mut SavedFields) {
        if !self.glides.is_empty() || !self.paused.is_empty() {
            fields.put("value_glides", (self.glides.clone(), self.paused.clone()));
        }
    }

    fn restore(&mut self, _: &mut Core, fields: &SavedFields) {
        (self.glides, self.paused) = fields.get("value_glides");
    }
}

pub fn value_of(piece: &Piece, name: &str) -> Result<f32, Refusal> {
    let slot = piece.value(name).ok_or_else(|| unknown("value", name, piece.values.iter().map(|value| &value.0)))?;
    Ok(piece.numbers[..][slot])
}

impl PieceValues {
    /// Its first step is taken on the next tick.
    pub fn glide(&mut self, core: &Core, name: &str, to: f32, seconds: f64) -> Result<(), Refusal> {
        let (from, ticks) = (value_of(&core.piece, name)?, time::ticks(seconds));
        self.glides.retain(|glide| *glide.name != *name);
        self.glides.push(ValueGlide {
            name: name.into(),
            from,
            to: to.clamp(0.0, 1.0),
            ticks,
            ..ValueGlide::default()
        });
        Ok(())
    }

    pub fn pause(&mut self, core: &Core) {
        let course = |(name, slot): &(Name, _)| {
            let still =
                || ValueGlide { name: name.clone(), to: core.piece.numbers[..][*slot], ..ValueGlide::default() };
            self.glides.iter().find(|glide| glide.name == *name).cloned().unwrap_or_else(still)
        };
        self.paused = core.piece.values.iter().map(course).collect();
        self.glides.clear();
    }

    pub fn resume(&mut self, core: &Core) {
        self.glides = std::mem::take(&mut self.paused);
        for glide in &mut self.glides {
            glide.returning = 0;
            (glide.offset, glide.returning) =
                (value_of(&core.piece, &glide.name).unwrap_or_default() - glide.level(), RETURN_TICKS);
        }
    }

    /// This tick's changes, by the names of their numbers. A value that `is_tuned` by hand stops where it is put.
    pub fn step(&mut self, piece: &Piece, is_tuned: impl Fn(&str) -> bool) -> Vec<(String, f32)> {
        let mut changes = Vec::new();
        self.glides.retain_mut(|glide| {
            let Some(slot) = piece.value(&glide.name).map(|slot| slot.0 as usize) else { return false };
            let name = &piece.tunables[slot].name;
            (glide.done, glide.returning) = (glide.done.saturating_add(1), glide.returning.saturating_sub(1));
            let change = (glide.level() - piece.numbers[slot]).abs();
            if !is_tuned(name) && (change >= LEAST_STEP || glide.is_over() && change > 0.0) {
                changes.push((name.clone(), glide.level()));
            }
            !is_tuned(name) && !glide.is_over()
        });
        changes
    }
}
