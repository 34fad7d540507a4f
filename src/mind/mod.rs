//! How creatures decide: layers of states, the events that move them, and turns at calling Lua.

mod creature;
mod events;
mod layer;
mod migrate;
mod minds;
mod notice;
mod turn;

pub use creature::{Context, Creature};
pub use layer::{Layer, Move};
pub use migrate::Migration;
pub use minds::Minds;
pub use turn::{Step, Turn};
