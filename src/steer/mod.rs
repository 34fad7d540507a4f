//! Steering primitives: the trait, one small file for each built-in word, and the blend of their pulls.

mod align;
mod arguments;
mod arrive;
mod avoid;
mod blend;
mod climb;
mod cohere;
mod contain;
mod depth;
mod dodge;
mod evade;
mod face;
mod flee;
mod follow;
mod formation;
mod hide;
mod host;
mod hug;
mod interpose;
mod jump;
mod keep_out;
mod limits;
mod orbit;
mod path;
mod primitive;
mod pull;
mod pursue;
mod queue;
mod seek;
mod separate;
mod situation;
mod slow;
mod surroundings;
mod travel;
mod velocity_pulls;
mod wander;
mod watch;

use std::sync::Arc;

pub use arguments::{NamedNumber, SteerArguments};
pub use blend::{Blend, BlendMode, SweepPull};
pub use formation::Formation;
pub use host::SteeringHost;
pub use primitive::{Primitive, SteerEntry, Steering};
pub use pull::Pull;
pub use situation::{Agent, FormationRank, NEIGHBOUR_SCRATCH, Situation, SteeringContext};

use crate::base::Number;
use crate::space::Target;

pub fn built_in() -> Vec<Arc<Primitive>> {
    vec![
        Primitive::new(separate::Separate),
        Primitive::new(align::Align),
        Primitive::new(cohere::Cohere),
        Primitive::new(seek::Seek),
        Primitive::new(flee::Flee),
        Primitive::new(wander::Wander),
        Primitive::new(arrive::Arrive),
        Primitive::new(follow::Follow),
        Primitive::new(slow::Slow),
        Primitive::new(travel::Travel),
        Primitive::new(pursue::Pursue),
        Primitive::new(evade::Evade),
        Primitive::new(avoid::Avoid),
        Primitive::new(dodge::Dodge),
        Primitive::new(contain::Contain),
        Primitive::new(keep_out::KeepOut),
        Primitive::new(face::Face),
        Primitive::new(watch::Watch),
        Primitive::new(orbit::Orbit),
        Primitive::new(hide::Hide),
        Primitive::new(interpose::Interpose),
        Primitive::new(path::FollowPath),
        Primitive::new(hug::Hug),
        Primitive::new(formation::KeepFormation),
        Primitive::new(queue::Queue),
        Primitive::new(depth::Depth),
        Primitive::new(jump::Jump),
        Primitive::new(climb::Climb),
    ]
}

/// How a group draws a member to its place.
pub fn to_place(weight: Number) -> SteerEntry {
    SteerEntry::new(Primitive::new(arrive::Arrive), Target::It, weight)
}
