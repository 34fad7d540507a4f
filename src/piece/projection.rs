//! What projectors show beside the creatures. Like a look, it has no effect on the world.

use std::sync::Arc;

use super::{DeclaredColor, Picture, Refusal};
use crate::base::{Name, Slot, did_you_mean};

#[derive(Default)]
pub struct Projection {
    /// Backdrops and foregrounds.
    pub layers: Vec<PictureLayer>,
    pub marks: Vec<MarkStyle>,
    pub visitors: Option<VisitorLook>,
    pub blackout: Blackout,
    pub drawings: Option<DrawingRules>,
}

pub struct PictureLayer {
    pub name: Name,
    pub content: LayerContent,
    /// Its x, y, width and depth. `None` is the whole room.
    pub rect: Option<[Slot; 4]>,
    pub order: f32,
    /// `None` if its shader has an input of that name.
    pub opacity: Option<Slot>,
    pub is_additive: bool,
}

pub enum LayerContent {
    /// Its file could not be read.
    Missing,
    Color(DeclaredColor),
    /// A colour that is as strong as a scent is.
    Scent(u16, DeclaredColor),
    Picture(Arc<Picture>),
    /// A file, and a number that changes when it does.
    Video(String, u32),
    /// With a value for each of its inputs that has one.
    Shader(Arc<Shader>, Vec<(String, ShaderValue)>),
}

/// An ISF file. Only a browser can compile it.
#[derive(serde::Serialize)]
pub struct Shader {
    pub file: String,
    pub source: String,
    /// The `.vs` file of the same name.
    pub vertex: Option<String>,
    pub inputs: Vec<ShaderInput>,
    /// Each with its `target`, `isFloat`, `width` and `height`.
    pub passes: serde_json::Value,
}

#[derive(serde::Serialize)]
pub struct ShaderInput {
    pub name: String,
    /// Its `TYPE`.
    pub kind: String,
    pub default: Vec<f32>,
    pub range: (f32, f32),
    /// For a picture that the shader imports.
    pub file: Option<String>,
}

pub enum ShaderValue {
    Numbers(Vec<Slot>),
    Picture(Arc<Picture>),
    Scent(u16),
}

/// How one kind of mark is drawn, from when it is left until it has faded.
pub struct MarkStyle {
    pub name: Name,
    pub shape: &'static str,
    pub picture: Option<Arc<Picture>>,
    pub color: DeclaredColor,
    pub size: Slot,
    pub grows: Slot,
    pub seconds: Slot,
    pub count: Slot,
    pub scatter: Slot,
    pub opacity: Slot,
    pub drift: Option<[Slot; 2]>,
    pub order: f32,
    pub is_additive: bool,
}

impl MarkStyle {
    pub fn find(all: &[Self], name: &str) -> Result<usize, Refusal> {
        all.iter().position(|style| *style.name == *name).ok_or_else(|| {
            let fix = match all {
                [] => format!("declare it in piece.lua: mark {name:?} {{ grows = 5 }}"),
                _ => did_you_mean(name, all.iter().map(|style| &*style.name)),
            };
            Refusal::new(format!("no mark called \"{name}\""), fix)
        })
    }
}

pub struct VisitorLook {
    pub halo: Option<DeclaredColor>,
    pub size: Slot,
    pub opacity: Slot,
    /// A place among the marks.
    pub mark: Option<usize>,
    pub every: Slot,
}

#[derive(Default)]
pub struct Blackout {
    /// Zones, by their places in the room.
    pub hidden: Vec<u16>,
    /// If there are any, all else is hidden.
    pub shown: Vec<u16>,
    /// It covers the room.
    pub picture: Option<Arc<Picture>>,
}

#[derive(Clone, Copy)]
pub struct DrawingRules {
    pub most: usize,
    pub per_minute: usize,
    pub keep_seconds: f64,
    pub needs_approval: bool,
}

impl Default for DrawingRules {
    fn default() -> Self {
        Self { most: 50, per_minute: 30, keep_seconds: 24.0 * 3600.0, needs_approval: false }
    }
}

impl Projection {
    pub fn pictures(&self) -> impl Iterator<Item = &Arc<Picture>> {
        let of_layers = self.layers.iter().flat_map(|layer| match &layer.content {
            LayerContent::Picture(picture) => vec![picture],
            LayerContent::Shader(_, values) => values
                .iter()
                .filter_map(|value| if let ShaderValue::Picture(picture) = &value.1 { Some(picture) } else { None })
                .collect(),
            _ => Vec::new(),
        });
        of_layers.chain(self.marks.iter().flat_map(|mark| &mark.picture)).chain(&self.blackout.picture)
    }

    /// The scents that are shown, or that shaders read.
    pub fn scents(&self) -> impl Iterator<Item = u16> {
        let values = self.layers.iter().flat_map(|layer| match &layer.content {
            LayerContent::Shader(_, values) => &values[..],
            _ => &[],
        });
        let shown = self
            .layers
            .iter()
            .filter_map(|layer| if let LayerContent::Scent(scent, _) = layer.content { Some(scent) } else { None });
        values.filter_map(|value| if let ShaderValue::Scent(scent) = value.1 { Some(scent) } else { None }).chain(shown)
    }
}
