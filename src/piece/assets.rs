//! How the reader of a piece asks for the files that are not Lua.

use std::sync::Arc;

use super::{FloorPlan, Picture, PictureRequest, PlanRequest, Refusal, Shader};
use crate::pose::Model;
use crate::space::{Heightmap, VectorGrid};

/// The outcome of reading a file that a show can do without. A file that has become faulty has both a problem and its
/// last good value.
pub struct Reading<T> {
    pub value: Option<Arc<T>>,
    pub problem: Option<Refusal>,
}

impl<T> Default for Reading<T> {
    fn default() -> Self {
        Self { value: None, problem: None }
    }
}

impl<T> Clone for Reading<T> {
    fn clone(&self) -> Self {
        Self { value: self.value.clone(), problem: self.problem.clone() }
    }
}

pub trait AssetReader {
    fn drawing(&mut self, request: &PlanRequest) -> Result<Arc<FloorPlan>, Refusal>;
    fn heightmap(&mut self, file: &str) -> Result<Arc<Heightmap>, Refusal>;
    fn vector_grid(&mut self, file: &str) -> Result<Arc<VectorGrid>, Refusal>;
    /// Reads a table of lamps' places.
    fn places(&mut self, file: &str) -> Result<Vec<glam::Vec2>, Refusal>;
    /// Reads a model, scaled to `height` and turned by `turn` degrees.
    fn model(&mut self, file: &str, height: Option<f32>, turn: f32) -> Result<Arc<Model>, Refusal>;
    /// Checks a texture or a sound, which only the web pages read.
    fn media(&mut self, file: &str) -> Result<(), Refusal>;
    /// Checks a video, and gives a number that changes when it does.
    fn video(&mut self, file: &str) -> Result<u32, Refusal>;
    fn picture(&mut self, request: &PictureRequest) -> Reading<Picture>;
    fn shader(&mut self, file: &str) -> Reading<Shader>;
}
