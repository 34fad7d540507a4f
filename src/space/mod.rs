//! The room and who is in it: shapes, walls, terrain, fields, the neighbour grid, and what a creature senses.

mod bodies;
mod contents;
pub mod contour;
mod flow;
mod grid;
mod homography;
mod nearest_walls;
mod path;
pub mod regions;
mod ring;
mod room;
mod scalar_neighbours;
mod scent;
mod segment;
mod sense;
mod shape;
mod sweep;
mod terrain;
mod walls;

pub use bodies::{Bodies, Body, SETTLING, VISITOR_RADIUS};
pub use contents::{BodyAddress, BodyKind, Contact, Space, Subject, Target};
pub use flow::Flow;
pub use homography::Homography;
pub use path::{Path, PathFollower, PathPoint};
pub use room::{Bounds, Edges, Room, Zone, ZoneRole};
pub use scalar_neighbours::ScalarNeighbours;
pub use scent::{Scent, ScentCells, ScentLevels};
pub use segment::Segment;
pub use sense::{Perceiver, Senses, Sighting};
pub use shape::{Shape, bounds_of};
pub use sweep::{NeighbourSums, NeighbourSweep, SweepObserver};
pub use terrain::{Heightmap, Terrain};
pub use walls::{Barrier, WallGeometry, Walls};
