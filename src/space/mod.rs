//! The room and who is in it: shapes, walls, terrain, fields, the neighbour grid, and what a creature senses.

mod bodies;
mod closely;
pub mod contour;
mod flow;
mod grid;
mod homography;
mod path;
pub mod regions;
mod ring;
mod room;
mod scene;
mod scent;
mod segment;
mod sense;
mod shape;
mod shortlists;
mod sweep;
mod terrain;
mod walls;

pub use bodies::{Bodies, Body, SETTLING, VISITOR_RADIUS};
pub use closely::Closely;
pub use flow::Flow;
pub use homography::Homography;
pub use path::{Follower, Path, Station};
pub use room::{Bounds, Edges, Role, Room, Zone};
pub use scene::{Address, Kind, Knock, Scene, Subject, Target};
pub use scent::{Cells, Levels, Scent};
pub use segment::Segment;
pub use sense::{Senses, Sighting, Viewer};
pub use shape::{Shape, bounds_of};
pub use sweep::{Gathered, Outlook, Sweep};
pub use terrain::{Heightmap, Terrain};
pub use walls::{Barrier, Masonry, Walls};
