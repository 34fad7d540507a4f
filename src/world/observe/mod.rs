//! What can be seen of a world from outside. None of it changes how the world goes on.

mod frame;
mod hash;
mod insight;
mod inspection;

pub use frame::{Creature, Frame, Visitor};
pub use insight::{DebugData, DecisionRecord};
