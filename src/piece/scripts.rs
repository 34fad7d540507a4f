//! What passes between a creature's mind and the piece's functions.

use std::time::Duration;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::FunctionId;
use crate::base::{Handle, Value};
use crate::space::Subject;

/// The time since any fixed moment.
pub type Clock = fn() -> Duration;

/// How much thinking a tick may do.
pub enum Budget {
    /// A number of steps, which gives the same result on any machine.
    Work(u64),
    /// A length of time by the clock.
    Time(Duration),
    /// Just what a recorded tick did.
    Repeat(BudgetSpent),
}

/// What the budget allowed on one tick. Under a clock this differs from run to run, so it is recorded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BudgetSpent {
    /// After how many calls the budget ran out, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub calls: Option<u32>,
    /// Which calls the clock stopped, and at which of their steps.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stopped: Vec<(u32, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CallPurpose {
    /// A guard or a `when`.
    Ask,
    /// An event's `run`.
    Handle,
    /// A rule's strength.
    Rate,
    /// A state's `run`, from its top.
    Start,
    /// A state's `run`, after a wait.
    Resume,
}

pub struct Call {
    pub purpose: CallPurpose,
    pub function: FunctionId,
    pub who: Handle,
    /// The layer's key.
    pub layer: u64,
    pub subject: Subject,
    pub value: Value,
    /// Whom an overheard message was for.
    pub addressee: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CallOutcome {
    /// The result: a number, or 1 for `true`, or NaN for anything else that is truthy.
    Returned(Option<f64>),
    /// The `run` waits for a state that it has called.
    Calls,
    Waits(f64),
    /// The `run` left its state with `go`.
    Left,
    Failed,
}

pub enum FieldValue<'a> {
    Nothing,
    Flag(bool),
    Number(f64),
    Text(&'a str),
    Vector(Vec3),
    /// A trait that has a value for each other creature.
    Relation,
}

impl FieldValue<'_> {
    #[inline]
    pub fn decimal(value: f32) -> Self {
        Self::Number(Value::shortest(value))
    }
}

/// The parts of a creature that are read by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QualityKind {
    Feelings,
    Traits,
    States,
}

impl QualityKind {
    /// What a feeling or a trait holds once it is set to `value`.
    #[inline]
    pub fn confine(self, value: f64) -> f32 {
        (if self == Self::Feelings { value.clamp(0.0, 1.0) } else { value.clamp(-1e9, 1e9) }) as f32
    }
}

/// How far a message goes.
#[derive(Clone, Copy, Default)]
pub struct MessageReach {
    pub within: Option<f32>,
    /// Nobody overhears it.
    pub private: bool,
}

/// Why the world will not do as a script asks, and how to mend the script.
#[derive(Clone)]
pub struct Refusal {
    pub problem: String,
    pub fix: String,
}

impl Refusal {
    pub fn new(problem: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { problem: problem.into(), fix: fix.into() }
    }
}
