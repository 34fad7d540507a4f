//! Carries creatures across a reload, a restart, or a move to another room.

mod creatures;
mod crossing;
mod reload;
mod snapshot;
