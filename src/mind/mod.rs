//! How creatures decide: layers of states, the events, rules and choices that move them, and turns at calling Lua.

mod choosing;
mod creature;
mod events;
mod inbox;
mod layer;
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
pub use layer::{Layer, Move};
pub use migrate::Migration;
pub use minds::Minds;
pub use ties::{Borrowing, Lessons, Ties};
pub use turn::{Step, Turn};
pub use why::{Cause, Choice, Decision, Scores};
