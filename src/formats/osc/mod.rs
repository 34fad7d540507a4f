//! Open Sound Control.

mod address;
mod buttons;
mod frames;
pub mod pattern;
pub mod query;
mod read;
mod tuio;
mod write;

pub use buttons::Buttons;
pub use frames::{OscEncoder, heartbeat};
pub use read::{Argument, Message, unpack};
pub use tuio::TuioEncoder;
