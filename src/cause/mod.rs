//! The causal engine's search: which chain of effects should follow an event. It knows objects, and no world.

mod nearness;
mod search;
mod setting;
mod table;

pub use nearness::Extent;
pub use search::Search;
pub use setting::{Chain, Object, Setting, Step, Threat};
pub use table::{Effect, Fact, Hazard, Pattern, Policy, Table, Terms, Thing, Verb};
