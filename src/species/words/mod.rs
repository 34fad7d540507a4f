//! The built-in words other than steering, each declared once.

mod events;
mod life;
mod piece;
mod species;

pub use life::FIELDS;

use crate::base::Word;

pub fn all() -> Vec<Word> {
    [piece::words(), species::words(), events::words(), life::words()].concat()
}
