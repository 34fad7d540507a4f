//! Routes through the room.
//!
//! The walls are thickened by a body's radius, which leaves the floor that its centre can be on. A
//! shortest route bends only at the corners of that floor, so the corners that see each other are linked
//! beforehand, off the tick loop, and a search goes along those links. Doors, obstacles and costs are
//! applied during the search, so changing them needs no rebuild.

mod constraints;
mod graph;
mod graphs;
mod journey;
mod margins;
mod mesh;
mod router;
mod search;
mod waypoints;

pub use graphs::{NavGraphs, NavProfile};
pub use journey::{Journey, JourneyEvent, RouteGoal, Traveller};
pub use router::Router;
pub use waypoints::{Waypoint, WaypointTable};
