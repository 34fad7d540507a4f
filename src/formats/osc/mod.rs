//! Open Sound Control.

mod address;
mod buttons;
mod frames;
pub mod query;
mod read;

pub use buttons::Buttons;
pub use frames::{OscEncoder, heartbeat};
pub use read::{Argument, Message, unpack};
