//! What passes between the loop and whoever is watching it.

use std::sync::Arc;
use std::time::Duration;

use super::ProblemView;
use crate::base::Name;
use crate::world::{DebugData, Frame, PHASES};

/// None of these may block.
pub trait LoopObserver {
    fn wants(&self, tick: u64) -> bool;
    fn observe(&self, observation: Observation);
    fn set_problems(&self, notices: Vec<ProblemView>);
    fn command(&self) -> Option<LoopCommand>;
}

pub struct Observation {
    pub frame: Arc<Frame>,
    pub debug_data: DebugData,
    pub pace: f64,
    pub menus: Vec<(u32, Vec<Name>)>,
    pub participants: Vec<(String, Result<u32, Name>)>,
    /// Of the last whole tick.
    pub phases: [Duration; PHASES.len()],
    /// What each function has taken since the last observation.
    pub scripts: Vec<Duration>,
}

/// These change when ticks run and what is told of them, and never what happens in one.
pub enum LoopCommand {
    Pace(f64),
    Step,
    /// The ids of all who are to be inspected.
    Watch(Vec<u32>),
}
