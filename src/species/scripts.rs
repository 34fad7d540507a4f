//! The two sides of a call into a piece's functions. The world knows no Lua, and Lua knows no world.

use std::sync::Arc;
use std::time::Duration;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{FunctionId, Origin, Piece};
use crate::base::{Diagnostic, Digest, Handle, Name, Value};
use crate::space::Subject;

/// Runs a piece's functions, and keeps what they keep: coroutines, `memory` and `shared`.
pub trait Scripts {
    /// Takes up a piece's functions, whole or not at all, and gives back what its top levels print.
    fn install(&mut self, piece: &Arc<Piece>) -> Result<Vec<String>, Diagnostic>;

    /// Makes the calls that the stage asks for, in one batch, until it has no more or the budget is spent.
    fn think(&mut self, stage: &mut dyn Stage, budget: &Budget) -> Spent;

    /// Lets go of what was kept for those who have left.
    fn release(&mut self, gone: &[Handle]);

    /// Whether a script can still reach someone who has left.
    fn holds(&self, who: Handle) -> bool;

    fn digest(&self, digest: &mut Digest);
}

/// The time since any fixed moment.
pub type Clock = fn() -> Duration;

/// How much thinking a tick may do.
pub enum Budget {
    /// So many steps, which gives the same result on any machine.
    Work(u64),
    /// So long by the clock.
    Time(Duration),
    /// Just what a recorded tick did.
    Repeat(Spent),
}

/// What the budget allowed on one tick. Under a clock this differs from run to run, so it is recorded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spent {
    /// After how many calls the budget ran out, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub calls: Option<u32>,
    /// Which calls the clock stopped, and at which of their steps.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stopped: Vec<(u32, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// A guard or a `when`.
    Ask,
    /// An event's `run`.
    Handle,
    /// A state's `run`, from its top.
    Start,
    /// A state's `run`, after a wait.
    Resume,
}

pub struct Call {
    pub purpose: Purpose,
    pub function: FunctionId,
    pub who: Handle,
    pub layer: u16,
    pub subject: Subject,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// With something true, or not.
    Returned(bool),
    Waits(f64),
    /// By `go`.
    Left,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Id,
    Species,
    State,
    It,
    Age,
    Position,
    Velocity,
    Speed,
    Heading,
    Radius,
    Gone,
}

pub enum Reading<'a> {
    Nothing,
    Flag(bool),
    Number(f64),
    Text(&'a str),
    Vector(Vec3),
    Subject(Subject),
}

/// The parts of a creature that are read by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Qualities {
    Feelings,
    Traits,
    States,
}

/// What a function does to the world, on behalf of the creature that it runs for.
pub enum Action<'a> {
    Go { state: &'a str, it: Subject, origin: Origin },
    Set { who: Handle, among: Qualities, name: &'a str, value: f64 },
    Weight { word: &'a str, weight: Option<f64> },
    Send { to: Subject, name: &'a str, value: Value },
    Spawn { species: &'a str, at: Subject },
    Vanish,
    Print(String),
}

/// Why the world will not do as a script asks, and how to mend the script.
pub struct Refusal {
    pub problem: String,
    pub fix: String,
}

impl Refusal {
    pub fn new(problem: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { problem: problem.into(), fix: fix.into() }
    }
}

/// The world, as functions see it during a tick.
pub trait Stage {
    /// Takes the outcome of the last call and gives the next. Once the budget is `spent`, it only finishes an event
    /// that it has begun.
    fn next_call(&mut self, last: Option<Outcome>, spent: bool) -> Option<Call>;

    fn piece(&self) -> &Piece;
    fn population(&self) -> usize;
    fn now(&self) -> f64;

    /// From the stream of the creature that is being called: at least 0 and less than 1.
    fn random(&mut self) -> f64;

    fn read(&self, who: Handle, field: Field) -> Reading<'_>;
    fn quality(&self, who: Handle, among: Qualities, name: &str) -> Result<Reading<'_>, Refusal>;
    fn quality_names(&self, who: Handle, among: Qualities) -> Vec<Name>;

    /// Where a target is, for the creature that is being called.
    fn position_of(&self, subject: Subject) -> Option<Vec3>;

    fn act(&mut self, action: Action) -> Result<(), Refusal>;
    fn report(&mut self, problem: Diagnostic);
}
