//! What passes between the loop and whoever is watching it.

use std::sync::Arc;
use std::time::Duration;

use super::Notice;
use crate::world::{Frame, Insight, PHASES};

/// None of these may block.
pub trait Audience {
    fn wants(&self, tick: u64) -> bool;
    fn see(&self, sight: Sight);
    fn hear(&self, notices: Vec<Notice>);
    fn order(&self) -> Option<Order>;
}

pub struct Sight {
    pub frame: Arc<Frame>,
    pub insight: Insight,
    pub pace: f64,
    /// Of the last whole tick.
    pub phases: [Duration; PHASES.len()],
    /// What each function has taken since the last sight.
    pub scripts: Vec<Duration>,
}

/// These change when ticks run and what is told of them, and never what happens in one.
pub enum Order {
    Pace(f64),
    Step,
    /// The ids of all who are to be inspected.
    Watch(Vec<u32>),
}
