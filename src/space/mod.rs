//! The room and who is in it: shapes, walls, the neighbour grid, and what a creature senses.

mod bodies;
mod grid;
mod room;
mod scene;
mod sense;
mod shape;
mod sweep;
mod walls;

pub use bodies::{Bodies, Body};
pub use room::{Bounds, Edges, Room};
pub use scene::{Address, Kind, Scene, Subject, Target};
pub use sense::{Senses, Sighting, Viewer};
pub use shape::{Segment, Shape};
pub use sweep::{Gathered, Sweep};
