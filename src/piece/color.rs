//! A declared colour. It has numbers of its own only if a preset names it, since only then can it change.

use crate::base::Slot;

#[derive(Clone, Copy)]
pub enum DeclaredColor {
    Fixed([u8; 3]),
    /// Red, green and blue, from 0 to 1.
    Tunable([Slot; 3]),
}

impl DeclaredColor {
    /// What follows a colour's name in those of its numbers.
    pub const PARTS: [&str; 3] = ["red", "green", "blue"];

    /// From `#rrggbb`.
    pub fn parse(text: &str) -> Option<[u8; 3]> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'))?;
        u32::from_str_radix(digits, 16).ok().map(|rgb| [16, 8, 0].map(|shift| (rgb >> shift) as u8))
    }

    pub fn get(self, numbers: &[f32]) -> [u8; 3] {
        match self {
            Self::Fixed(color) => color,
            Self::Tunable(slots) => slots.map(|slot| (numbers[slot] * 255.0).round() as u8),
        }
    }
}
