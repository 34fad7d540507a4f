//! Tests through the public surface: the library and the `bestiary` program. They are one binary, so they link once.

mod budget;
mod commands;
mod determinism;
mod events;
mod extension;
mod life;
mod live;
mod manual;
mod mistakes;
mod neighbours;
mod real_data;
mod reloading;
mod sandbox;
mod steering;
mod support;
mod tracks;
mod walls;
