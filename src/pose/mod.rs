//! Procedural animation after the Improv paper: bodies with joints, actions in groups, and the pose that
//! they add up to.
//!
//! A pose is a list of numbers, one for each channel that anything moves. Turns are the parts of a rotation vector, in
//! degrees about the resting body's axes, so that one action suits any skeleton and all blending is a weighted sum.

mod action;
mod actor;
mod clip;
mod gaze;
mod group;
mod rig;

pub use action::{Action, ActionPlan, ActionTrack, PoseInputs, TrackDriver};
pub use actor::{ActionOwner, Actor, PoseScratch};
pub use clip::{Channel, Clip};
pub use gaze::Gaze;
pub use rig::{AXES, ActionGroup, Joint, MORPH, Model, Part, Rig};
