//! The room and the bodies in it: shapes, walls, terrain, flows, scents, the neighbour grid, and what a
//! creature senses.

mod bodies;
mod bounds;
mod clearance_map;
mod contents;
pub mod contour;
mod flow;
mod grid;
mod homography;
mod lanes;
mod nearest_walls;
mod overlaps;
mod path;
pub mod regions;
mod ring;
mod room;
mod scalar_neighbours;
mod scent;
mod segment;
mod sense;
mod shape;
mod spine;
mod subject;
mod sweep;
mod terrain;
mod walls;

pub use bodies::{Bodies, Body, STANDING_TICKS, VISITOR_RADIUS};
pub use bounds::{Bounds, Edges};
pub use contents::{BodyAddress, Contact, Space};
pub use flow::{Flow, VectorGrid};
pub use grid::Grid;
pub use homography::Homography;
pub use overlaps::Overlaps;
pub use path::{Path, PathFollower, PathPoint};
pub use room::{Room, Zone, ZoneRole};
pub use scalar_neighbours::ScalarNeighbours;
pub use scent::{Scent, ScentCells, ScentLevels};
pub use segment::Segment;
pub use segment::bounds_of;
pub use sense::{Perceiver, Senses, Sighting};
pub use shape::Shape;
pub use spine::Spine;
pub use subject::{BodyKind, OwnTargets, Subject, Target};
pub use sweep::{NeighbourSums, NeighbourSweep, SweepJob, SweepObserver};
pub use terrain::{Heightmap, Terrain};
pub use walls::{Barrier, WallGeometry, Walls};
