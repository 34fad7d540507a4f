//! The two sides of a call into a piece's functions. The world knows no Lua, and Lua knows no world.

use std::sync::Arc;
use std::time::Duration;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{FunctionId, Memories, Origin, Piece};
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

    /// The `memory` of these, or else everyone's and `shared`.
    fn memories(&self, whose: Option<&[Handle]>) -> Memories;

    /// Gives them back, each to the one that `rename` makes of its owner.
    fn recall(&mut self, stage: &mut dyn Stage, memories: &Memories, rename: &dyn Fn(Handle) -> Option<Handle>);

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
    /// A rule's strength.
    Rate,
    /// A state's `run`, from its top.
    Start,
    /// A state's `run`, after a wait.
    Resume,
}

pub struct Call {
    pub purpose: Purpose,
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
pub enum Outcome {
    /// With a number, or 1 for `true`, or NaN for anything else that is true.
    Returned(Option<f64>),
    /// For the state that it has called.
    Calls,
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
    Bank,
    Travelled,
    Radius,
    Standing,
    Stood,
    Attention,
    Gone,
    Group,
    Leader,
}

pub enum Reading<'a> {
    Nothing,
    Flag(bool),
    Number(f64),
    Text(&'a str),
    Vector(Vec3),
    Subject(Subject),
    /// A trait that has a value for each other creature.
    Relation,
}

/// The parts of a creature that are read by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Qualities {
    Feelings,
    Traits,
    States,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entering {
    Go,
    Start,
    Call,
    /// Another creature, or all the others of a species.
    Cue(Subject),
}

/// How far a message goes.
#[derive(Clone, Copy, Default)]
pub struct Carry {
    pub within: Option<f32>,
    /// Nobody overhears it.
    pub private: bool,
}

/// What a function does to the world, on behalf of the creature that it runs for.
pub enum Action<'a> {
    /// With no state, it goes where the winning rule does.
    Enter {
        how: Entering,
        state: Option<&'a str>,
        it: Subject,
        params: &'a Value,
        origin: Origin,
    },
    Set {
        who: Handle,
        among: Qualities,
        name: &'a str,
        value: f64,
    },
    Relate {
        who: Handle,
        name: &'a str,
        about: &'a Value,
        value: Option<f64>,
    },
    Weight {
        word: &'a str,
        weight: Option<f64>,
    },
    Hide {
        name: &'a str,
        hidden: bool,
    },
    Send {
        to: Subject,
        name: &'a str,
        value: Value,
        carry: Carry,
    },
    Sound {
        name: &'a str,
        loudness: f32,
    },
    /// It has made this choice in a lesson, which the next reward is for.
    Chose {
        lesson: &'a str,
        option: &'a str,
    },
    Reward {
        lesson: &'a str,
        amount: f32,
    },
    /// These two are for a door or an obstacle.
    Open {
        name: &'a str,
        open: bool,
    },
    Move {
        name: &'a str,
        to: Subject,
        seconds: f64,
    },
    Lay {
        scent: &'a str,
        amount: f32,
    },
    Push(Vec3),
    Emit {
        name: Name,
        value: f32,
    },
    /// To an MQTT topic.
    Post(Name, Value),
    StopUsing,
    /// One member of the group, or all.
    Dismiss(Option<Handle>),
    CutTo(&'a str),
    FadeTo(&'a str, f64),
    StopActing(&'a str),
    LookAt(Subject),
    Flash {
        strength: f32,
        seconds: f32,
    },
    Spawn {
        species: &'a str,
        at: Subject,
        variation: f32,
    },
    Vanish,
    Print(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Summary {
    List,
    Nearest,
    Count,
    Position,
    Velocity,
}

/// What a function asks of the world, beyond a creature's fields.
pub enum Question<'a> {
    /// `Nothing` is all creatures.
    Nearby {
        what: Subject,
        within: Option<f32>,
        state: Option<&'a str>,
        summary: Summary,
    },
    LastSeen(&'a str),
    Relation {
        who: Handle,
        name: &'a str,
        about: &'a Value,
    },
    Learned {
        who: Handle,
        lesson: &'a str,
        option: &'a str,
    },
    Is {
        who: Handle,
        state: &'a str,
    },
    IsHidden {
        who: Handle,
        name: &'a str,
    },
    Members(Handle),
    Circles(Handle),
    /// Starts an action. The answer is how long it takes.
    Act(&'a str),
    Acting(Handle, &'a str),
    Joint(Handle, &'a str),
    Tagged(&'a str),
    /// The answer is a place among the options, from 1.
    Pick {
        options: &'a [Value],
        criterion: Option<&'a str>,
        origin: Origin,
    },
    IsOpen(&'a str),
    Smell(&'a str),
    /// The answer is the length, and then the points.
    Route(Subject),
    Offered(Handle),
    /// Begins to use an offer. The answer is its function, or true if it has none, or false if it is not to be had.
    Use {
        lender: Handle,
        offer: &'a str,
        origin: Origin,
    },
    Scene,
    /// Does something with a thing. The answer is whether it could.
    Handle(&'a str, Subject),
    Holding(Handle),
    Holder(Handle),
    IsA(Handle, &'a str),
    Things(&'a str),
    Verdict,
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
    /// Gives the answer, and how many creatures it took a look at.
    fn ask(&mut self, question: Question) -> Result<(Value, usize), Refusal>;
    /// Whether the state whose `run` is out has been left, or is about to be.
    fn is_replaced(&self) -> bool;

    fn report(&mut self, problem: Diagnostic);
}
