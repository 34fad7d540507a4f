//! Carrying creatures over a save, a restart, and the way to another room.

mod creatures;
mod crossing;
mod reload;
mod snapshot;
