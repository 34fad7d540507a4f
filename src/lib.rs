//! Brings creatures to life in interactive installations: a 30 Hz runtime whose species are written in Lua.
//!
//! Most people need only the `bestiary` program. This library is for two more things:
//!
//! - **A native steering word.** Implement [`Steering`], add it to a [`Vocabulary`], and hand that to [`main`]. A
//!   [`WordTest`] tries it alone, and a [`Program`] adds inputs and outputs as well.
//! - **A world inside your own program.** Open a [`Show`], and step it.
//!
//! ```
//! use bestiary::{Options, Show, Vec3};
//!
//! let mut show = Show::open("starter", Options::default().seed(7))?;
//! show.place_visitor(1, Vec3::new(8.0, 5.0, 0.0));
//! for _ in 0..10 * bestiary::TICKS_PER_SECOND {
//!     show.step();
//! }
//! assert!(show.frame().creatures().any(|fish| fish.state() == "greet"));
//! # Ok::<(), bestiary::Error>(())
//! ```
//!
//! A [`Show`] needs none of the Cargo features, which are all on by default. [`main`] needs `cli`, and `web`, `mqtt`
//! and `pictures` add to what its commands can do.

#![warn(missing_docs)]
#![deny(unsafe_code)]
// Leaving a feature out leaves some code without users. A full build finds what is really unused.
#![cfg_attr(
    not(all(feature = "cli", feature = "web", feature = "mqtt", feature = "pictures")),
    allow(dead_code, unused_imports)
)]

// Each folder may use only those above it. `tests/layout.rs` reads the order from here.
mod base;

mod space;

mod sensing;

mod physics;

mod nav;

mod steer;

mod pose;

mod cause;

mod piece;

mod mind;

mod world;

mod formats;

mod lua;

mod show;

#[cfg(feature = "pictures")]
mod pictures;

#[cfg(feature = "io")]
mod process;

#[cfg(feature = "io")]
mod io;

#[cfg(feature = "io")]
mod live;

#[cfg(feature = "web")]
mod web;

#[cfg(feature = "cli")]
mod cli;

pub use base::time::TICKS_PER_SECOND;
pub use base::{Data, Param, Word};
#[cfg(feature = "cli")]
pub use cli::{Program, main};
pub use formats::outgoing::{FrameEvent, FrameEventKind};
pub use glam::{Vec2, Vec3};
#[cfg(fuzzing)]
pub use live::fuzzing;
pub use piece::Vocabulary;
pub use show::{Error, Inputs, Knob, Options, Show, WordTest};
pub use space::Sighting;
pub use steer::{Pull, Situation, Steering};
#[cfg(fuzzing)]
pub use web::fuzz_requests;
pub use world::{Columns, Creature, Frame, Lamp, PlacedPicture, Visitor};
