//! How things appear to visitors. The world takes no notice of any of it.

use std::sync::Arc;

use super::{DeclaredColor, Picture, SheetLayout};
use crate::base::{Name, Number, Slot, Span};

pub const SHAPES: [&str; 4] = ["fish", "dot", "ray", "snake"];

pub const FACINGS: [&str; 4] = ["right", "left", "up", "down"];
pub const TURNS: [&str; 3] = ["freely", "mirror", "never"];
pub const BENDS: [&str; 5] = ["none", "swim", "flap", "crawl", "pulse"];

/// A field that is `None` falls back to the body, or to the state's colour.
#[derive(Clone, Default)]
pub struct Look {
    pub shape: Option<&'static str>,
    pub color: Option<DeclaredColor>,
    pub tint: Option<DeclaredColor>,
    pub tinted: Option<Number>,
    pub glow: Option<Number>,
    pub opacity: Option<Number>,
    pub trail: Option<Number>,
    pub size: Option<Number>,
    pub length: Option<Slot>,
    pub light: Option<Number>,
    pub light_height: Option<Number>,
    pub sparks: Option<Number>,
    pub image: PictureLook,
    /// Seconds that a birth, a death or a change of picture takes.
    pub fade: Option<Slot>,
    pub order: f32,
    pub is_additive: bool,
    pub text: Option<Name>,
    pub text_color: Option<DeclaredColor>,
    pub text_size: Option<Slot>,
    /// The name of an `audio` that loops.
    pub sound: Option<Name>,
    pub volume: Option<Number>,
    /// The species or the state has a `look` at all.
    pub is_declared: bool,
}

impl Look {
    pub const FADE: f32 = 0.4;
    pub const TEXT_SIZE: f32 = 0.16;

    /// This look, with the parts that `keys` name taken from another.
    pub fn with(&self, other: &Self, keys: &[&str]) -> Self {
        let mut look = Self { is_declared: true, ..self.clone() };
        macro_rules! take {
            ($($($key:literal)|+ => $($field:ident).+,)*) => {
                $(if keys.iter().any(|key| matches!(*key, $($key)|+)) {
                    look.$($field).+.clone_from(&other.$($field).+);
                })*
            };
        }
        take! {
            "shape" => shape, "color" => color, "tint" => tint, "tinted" => tinted, "glow" => glow, "opacity" => opacity,
            "trail" => trail, "size" => size, "length" => length, "light" => light, "light_height" => light_height,
            "sparks" => sparks, "fade" => fade, "order" => order, "blend" => is_additive, "text" => text,
            "text_color" => text_color, "text_size" => text_size, "sound" => sound, "volume" => volume,
            "image" | "grid" | "cell" | "tag" | "frames" => image.pictures, "variant" => image.variant,
            "facing" => image.facing, "anchor" => image.anchor, "turn" => image.turn, "tilt" => image.tilt,
            "fps" => image.fps, "stride" => image.stride, "once" => image.plays_once, "bend" => image.bend,
            "bending" => image.bending, "beat" => image.beat,
        }
        look
    }
}

/// The looks of a species whose other layers change its main one's: one for each combination of states that differs.
#[derive(Default)]
pub struct LookMixes {
    /// What each state adds to a combination's number. It is empty if no other layer has a look.
    pub offsets: Vec<usize>,
    /// How many combinations have no other layer's look. They come first, and are not in `looks`.
    pub unmixed: usize,
    /// Each with its main state.
    pub looks: Vec<(u16, Look)>,
}

impl LookMixes {
    #[inline]
    pub fn place(&self, states: &[u16]) -> Option<usize> {
        let number =
            states.iter().map(|&state| self.offsets.get(usize::from(state)).copied()).sum::<Option<usize>>()?;
        number.checked_sub(self.unmixed)
    }
}

/// The part of a look that is about its picture. It applies to a visitor's drawing too.
#[derive(Clone, Default)]
pub struct PictureLook {
    /// With the layout, these are kept so that a state can ask for another part of the same files.
    pub files: Vec<(String, Span)>,
    pub layout: SheetLayout,
    /// One for each file, unless it cannot be read.
    pub pictures: Vec<Option<Arc<Picture>>>,
    pub variant: Option<Number>,
    pub facing: Option<&'static str>,
    pub anchor: Option<[Slot; 2]>,
    pub turn: Option<&'static str>,
    pub tilt: Option<Slot>,
    pub fps: Option<Slot>,
    pub stride: Option<Slot>,
    pub plays_once: bool,
    pub bend: Option<&'static str>,
    pub bending: Option<Slot>,
    pub beat: Option<Slot>,
}

impl PictureLook {
    pub const BEAT: f32 = 0.5;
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
