//! The causal engine's search: which chain of effects should follow an event. It works on plain objects,
//! not on the world.

mod nearness;
mod problem;
mod search;
mod table;

pub use nearness::Extent;
pub use problem::{CauseObject, Chain, ChainProblem, ChainStep, Threat};
pub use search::ChainSearch;
pub use table::{
    CausePolicy, CauseTable, Effect, Fact, Hazard, TermMask, TermPattern, Thing, Verb, VisitorFact, VisitorKind,
};
