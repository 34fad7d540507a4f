//! Steering primitives: the trait, one small file for each built-in word, and the blend of their pulls.

mod align;
mod arrive;
mod blend;
mod cohere;
mod flee;
mod follow;
mod primitive;
mod seek;
mod separate;
mod situation;
mod slow;
mod travel;
mod wander;

use std::sync::Arc;

pub use blend::{BATCH, Blend};
pub use primitive::{Primitive, Pull, Steer, Steering};
pub use situation::{Agent, Situation, Surroundings};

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
    ]
}
