//! How creatures decide: layers of states, the events, rules and choices that move them, and turns at calling Lua.

mod choosing;
mod creature;
mod events;
mod inbox;
mod kept;
mod layer;
mod lull;
mod migrate;
mod minds;
mod notice;
mod rules;
mod runs;
mod ties;
mod turn;
mod why;

pub use choosing::{draw, score};
pub use creature::{Context, Creature};
pub use inbox::News;
pub use kept::{Habitat, KeptMinds, Renaming, names};
pub use layer::{Layer, Move};
pub use migrate::Migration;
pub use minds::{Mind, Minds, Signals};
pub use ties::{Borrowing, Lessons, Notes, Ties};
pub use turn::{Step, Turn};
pub use why::{Cause, Choice, Decision, Scores};
