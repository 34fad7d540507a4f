//! How things appear to visitors. The world takes no notice of any of it.

use crate::base::{Name, Number, Slot};

pub const SHAPES: [&str; 4] = ["fish", "dot", "ray", "snake"];

/// What is `None` is left to the body, or to the state's colour.
#[derive(Clone, Default)]
pub struct Look {
    pub shape: Option<&'static str>,
    pub color: Option<[u8; 3]>,
    pub tint: Option<[u8; 3]>,
    pub tinted: Option<Number>,
    pub glow: Option<Number>,
    pub opacity: Option<Number>,
    pub trail: Option<Number>,
    pub size: Option<Number>,
    pub length: Option<Slot>,
}

#[derive(Clone)]
pub struct Projector {
    pub name: Name,
    /// The x, y, width and depth of the floor that it shows.
    pub rect: Option<[Slot; 4]>,
    /// Where on its screen that rectangle's corners go, clockwise from the top left.
    pub corners: Option<Vec<[Slot; 3]>>,
    /// Left, right, top and bottom.
    pub soft: Option<[Slot; 4]>,
    pub gamma: Slot,
}
