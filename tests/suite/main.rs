//! Tests through the public surface: the library and the `bestiary` program. They are one binary, so they link once.

mod actors;
mod barriers;
mod bodies;
mod budget;
mod causes;
mod choices;
mod commands;
mod company;
mod continuity;
mod control;
mod crowds;
mod cutouts;
mod determinism;
mod dialect;
mod drawings;
mod events;
mod extension;
mod fields;
mod floor;
mod heaps;
mod life;
mod limits;
mod live;
mod machines;
mod manual;
#[allow(dead_code)]
#[path = "../../examples/receiver/mirror.rs"]
mod mirror;
mod mistakes;
mod neighbours;
mod outages;
mod outputs;
#[path = "../../examples/receiver/packed.rs"]
mod packed;
mod palette;
mod paths;
mod pictures;
mod pinned;
mod plans;
mod real_data;
mod released;
mod reloading;
mod routes;
mod rules;
mod running;
mod sandbox;
mod snapshots;
mod steering;
mod support;
mod tooling;
mod trackers;
mod tracks;
mod unattended;
mod walls;
