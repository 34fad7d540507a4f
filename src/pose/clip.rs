//! A model's animation, as values of channels.

use crate::base::Name;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Channel {
    pub joint: u16,
    pub axis: u16,
}

pub struct Clip {
    pub name: Name,
    pub seconds: f32,
    pub channels: Vec<Channel>,
    /// Evenly spaced from start to end, each with a value for each channel.
    pub frames: Vec<f32>,
}
