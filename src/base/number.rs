//! Declared numbers. Each lives in a slot, so it can be tuned while the piece runs.

use std::ops::Index;

use super::random::unit_at;

/// The place of a declared number in the piece's table of numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot(pub u32);

impl Index<Slot> for [f32] {
    type Output = f32;

    #[inline]
    fn index(&self, slot: Slot) -> &f32 {
        &self[slot.0 as usize]
    }
}

/// A number that may differ from one creature to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Fixed(Slot),
    /// Drawn on each entry to a state. The salt keeps two such numbers in one state independent.
    Between {
        low: Slot,
        high: Slot,
        salt: u32,
    },
    Feeling(u16),
    Trait(u16),
    /// A parameter of the state.
    Param {
        index: u8,
        default: Slot,
    },
    /// From `low` to `high`, as `by` goes from 0 to 1.
    Lerp {
        low: Slot,
        high: Slot,
        by: LerpInput,
    },
}

impl Number {
    /// Its value, if that is the same for every creature.
    #[inline(always)]
    pub fn fixed(self, numbers: &[f32]) -> Option<f32> {
        if let Self::Fixed(slot) = self { Some(numbers[slot]) } else { None }
    }

    /// The value of a `Between`.
    #[inline(always)]
    pub fn drawn([low, high]: [f32; 2], salt: u32, draw: u32) -> f32 {
        low + (high - low) * unit_at(u64::from(draw) << 32 | u64::from(salt))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LerpInput {
    Value(Slot),
    Feeling(u16),
    Trait(u16),
}

/// What a state was entered with. NaN stands for the default.
pub type Params = [f32; super::limits::PARAMS];

pub const NO_PARAMS: Params = [f32::NAN; super::limits::PARAMS];

/// All that it takes to read a [`Number`] for one creature.
#[derive(Clone, Copy)]
pub struct NumberInputs<'a> {
    pub numbers: &'a [f32],
    pub feelings: &'a [f32],
    pub traits: &'a [f32],
    pub params: &'a Params,
    /// One draw, made on entering the state, stands for all its `between`s, so none needs storing.
    pub draw: &'a u32,
}

impl NumberInputs<'_> {
    #[inline(always)]
    pub fn get(&self, number: Number) -> f32 {
        match number {
            Number::Fixed(slot) => self.numbers[slot],
            Number::Between { low, high, salt } => {
                Number::drawn([self.numbers[low], self.numbers[high]], salt, *self.draw)
            }
            Number::Feeling(index) => self.feelings[usize::from(index)],
            Number::Param { index, default } => {
                Some(self.params[usize::from(index)]).filter(|given| !given.is_nan()).unwrap_or(self.numbers[default])
            }
            Number::Trait(index) => self.traits[usize::from(index)],
            Number::Lerp { low, high, by } => self.lerp(low, high, by),
        }
    }

    #[inline(never)]
    fn lerp(&self, low: Slot, high: Slot, by: LerpInput) -> f32 {
        let share = match by {
            LerpInput::Value(slot) => self.numbers[slot],
            LerpInput::Feeling(index) => self.feelings[usize::from(index)],
            LerpInput::Trait(index) => self.traits[usize::from(index)],
        };
        self.numbers[low] + (self.numbers[high] - self.numbers[low]) * share.clamp(0.0, 1.0)
    }
}
