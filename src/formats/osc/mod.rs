//! Open Sound Control.

mod frames;
pub mod query;
mod read;

pub use frames::Encoder;
pub use read::{Argument, Message, unpack};
