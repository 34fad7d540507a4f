//! Open Sound Control.

mod frames;
pub mod query;
mod read;

pub use frames::{Encoder, heartbeat};
pub use read::{Argument, Message, unpack};
