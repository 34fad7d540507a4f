//! How things appear to visitors. The world takes no notice of any of it.

use crate::base::{Name, Number, Slot};

pub const SHAPES: [&str; 4] = ["fish", "dot", "ray", "snake"];

/// A field that is `None` falls back to the body, or to the state's colour.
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
    pub light: Option<Number>,
    pub light_height: Option<Number>,
    pub sparks: Option<Number>,
}

/// The keys of `camera`, each with its default.
pub const CAMERA: [(&str, f32); 6] =
    [("distance", 6.0), ("height", 2.0), ("aim", 1.0), ("angle", 270.0), ("fov", 45.0), ("glide", 1.0)];

pub type Camera = [Option<Number>; CAMERA.len()];

#[derive(Clone)]
pub struct Scenery {
    pub sky: Option<[u8; 3]>,
    pub ground: Option<[u8; 3]>,
    pub texture: Option<String>,
    /// Fog, sun and walls.
    pub numbers: [Slot; 3],
    pub audio: Vec<Audio>,
}

#[derive(Clone, serde::Serialize)]
pub struct Audio {
    pub name: Name,
    pub file: Option<String>,
    pub notes: Vec<f64>,
    pub seconds: f64,
    pub wave: &'static str,
}

#[derive(Clone)]
pub struct Projector {
    pub name: Name,
    /// The x, y, width and depth of the floor that it shows.
    pub rect: Option<[Slot; 4]>,
    /// Where on its screen that rectangle's corners go, clockwise from the top left.
    pub corners: Option<Vec<[Slot; 3]>>,
    /// The soft edges: left, right, top and bottom.
    pub soft: Option<[Slot; 4]>,
    pub gamma: Slot,
}
