//! What can be seen of a world from outside. None of it changes how the world goes on.

mod columns;
mod debug_data;
mod frame;
mod hash;
mod inspection;
mod load;

pub use columns::{Columns, Lamp, PlacedPicture};
pub use debug_data::{DebugData, DecisionRecord};
pub use frame::{Creature, Frame, Visitor};
