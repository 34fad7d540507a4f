//! Tests through the public surface: the library and the `bestiary` program. They are one binary, so they link once.

mod budget;
mod choices;
mod commands;
mod company;
mod determinism;
mod events;
mod extension;
mod life;
mod live;
mod machines;
mod manual;
mod mistakes;
mod neighbours;
mod real_data;
mod reloading;
mod rules;
mod sandbox;
mod steering;
mod support;
mod tooling;
mod tracks;
mod walls;
