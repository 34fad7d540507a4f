//! A floor plan in metres, and how the reader of a piece asks for one.

use glam::Vec2;

/// What `room` says of its plan.
#[derive(Clone, Debug, Default)]
pub struct PlanRequest {
    pub file: String,
    pub width: Option<f32>,
    pub cell: Option<f32>,
    pub walls: Vec<String>,
    pub ignore: Vec<String>,
    /// Shapes that are to be zones and the like, and so are not walls.
    pub claimed: Vec<String>,
    pub gaps: f32,
}

/// A floor plan, in metres from its bottom left corner.
#[derive(Default)]
pub struct FloorPlan {
    pub size: Vec2,
    /// Where the file says that corner is.
    pub origin: Vec2,
    pub lines: Vec<Vec<Vec2>>,
    /// Rings that enclose the insides of walls.
    pub solids: Vec<Vec<Vec2>>,
    /// The outlines of the shapes that the request claimed.
    pub shapes: Vec<(String, Vec<Vec2>)>,
    /// Every layer, id, class and colour, with how many shapes have it, the commonest first.
    pub names: Vec<(String, usize)>,
}
