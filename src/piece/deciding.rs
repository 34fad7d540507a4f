//! The ways in which a species decides, beyond its events: rules, goals, criteria, offers and groups.

use super::{FunctionId, SourceLine};
use crate::base::{Name, Number, NumberInputs, Slot};
use crate::space::Target;
use crate::steer::{Formation, SteerEntry};

/// How a `go` picks among its states, and what it takes there.
#[derive(Clone, Default)]
pub struct ChoiceMethod {
    /// It has no states of its own, and goes where the winning rule does.
    pub by_rules: bool,
    pub using: Option<CriterionRef>,
    /// The digest of the lesson whose learned weights count too.
    pub lesson: Option<u64>,
    pub with: Vec<(Name, Number)>,
}

#[derive(Clone)]
pub enum CriterionRef {
    Criterion(u16),
    /// One of these criteria, itself chosen by a judge, or else evenly.
    Chosen(Vec<u16>, Option<Box<CriterionRef>>),
}

/// What can be known of a state or a criterion when choosing among them.
#[derive(Clone, Default)]
pub struct ChoiceProfile {
    pub tags: Vec<Name>,
    pub attributes: Vec<(Name, Slot)>,
}

impl ChoiceProfile {
    pub fn attribute(&self, name: &str, numbers: &[f32]) -> Option<f32> {
        self.attributes.iter().rfind(|known| &*known.0 == name).map(|known| numbers[known.1])
    }

    pub fn is_tagged(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| &**own == tag)
    }
}

pub struct Criterion {
    pub name: Name,
    pub profile: ChoiceProfile,
    pub clauses: Vec<Clause>,
}

pub struct Clause {
    pub test: ClauseTest,
    pub weight: Number,
}

pub enum ClauseTest {
    Compare { about: ClauseSubject, ideal: Number, side: IdealSide, spread: Slot },
    Criterion(u16),
}

pub enum ClauseSubject {
    /// An attribute of whatever is being judged.
    Option(Name),
    Mine(Number),
}

/// On which side of its ideal a value falls short.
#[derive(Clone, Copy)]
pub enum IdealSide {
    Either,
    Below,
    Above,
}

/// A feeling or trait, or the name of one, and the range that it must be in.
#[derive(Clone)]
pub struct Condition<What = Number> {
    pub what: What,
    pub range: [Slot; 2],
    /// A bit for each of the species' means that brings this about.
    pub met_by: u64,
}

impl<What> Condition<What> {
    pub fn admits(&self, value: f32, numbers: &[f32]) -> bool {
        (numbers[self.range[0]]..=numbers[self.range[1]]).contains(&value)
    }
}

impl Condition {
    #[inline]
    pub fn holds(&self, values: &NumberInputs) -> bool {
        self.admits(values.get(self.what), values.numbers)
    }
}

pub struct Goal {
    pub wants: Vec<Condition>,
    pub worth: Number,
}

#[derive(Clone, Copy)]
pub enum Strength {
    Number(Number),
    /// With the place where a creature keeps the last answer.
    Asked(FunctionId, usize),
    /// What the goals make of this one among the species' means.
    Means(usize),
}

#[derive(Clone)]
pub enum RuleGate {
    Zone(u16),
    See(Target),
    /// Open for the one weighing after such a message.
    Trigger(Name),
    Scene(u16),
    Need(Condition),
}

/// The tree is stored flat, each branch before what it holds.
pub struct Rule {
    pub name: Name,
    pub strength: Strength,
    pub gates: Vec<RuleGate>,
    /// The place of the first rule that is not within it.
    pub end: usize,
    /// Empty for a branch.
    pub go: Vec<(u16, Number)>,
    pub choosing: ChoiceMethod,
    /// It, or a branch above it, waits for a trigger.
    pub is_momentary: bool,
    /// It has one state to go to, with no weight or needs that could close it.
    pub is_sure: bool,
    pub key: u64,
    pub origin: SourceLine,
}

/// Behaviour that one creature lends to whoever uses it.
pub struct Offer {
    pub name: Name,
    /// Of the user, who may be of any species.
    pub needs: Vec<Condition<Name>>,
    /// Where the lender goes.
    pub go: Option<u16>,
    pub run: Option<FunctionId>,
    pub steer: Vec<SteerEntry>,
}

pub struct Group {
    pub size: Slot,
    pub invites: Vec<u16>,
    pub within: Slot,
    pub formation: Formation,
    pub spacing: Slot,
    /// Draws a member to its place.
    pub pull: SteerEntry,
}

/// A scene of the piece's timeline.
#[derive(Clone)]
pub struct Scene {
    pub name: Name,
    pub seconds: Option<Slot>,
    pub next: u16,
}
