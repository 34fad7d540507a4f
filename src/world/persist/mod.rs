//! The world's persist.

pub mod creatures;
pub mod reload;
pub mod snapshot;
