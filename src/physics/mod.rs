//! How bodies move: point masses with limited force and speed, which walls stop.

mod collide;
mod motion;

pub use motion::{accelerate, advance, turn};
