//! The ways in which a species decides, beyond its events: rules, goals, criteria, offers and groups. Also the
//! timeline's scenes.

use super::{FunctionId, SourceLine};
use crate::base::{Name, Number, NumberInputs, Slot};
use crate::space::Target;
use crate::steer::{Formation, SteerEntry};

/// How a `go` picks among its states, and the parameters that it passes.
#[derive(Clone, Default)]
pub struct ChoiceMethod {
    /// The `go` lists no states, and goes where the winning rule does.
    pub by_rules: bool,
    pub using: Option<CriterionRef>,
    /// The digest of the lesson whose learned weights count too.
    pub lesson: Option<u64>,
    pub with: Vec<(Name, Number)>,
    pub with_targets: Vec<(Name, Target)>,
}

#[derive(Clone)]
pub enum CriterionRef {
    Criterion(u16),
    /// One of these criteria, chosen by another criterion, or else with equal chances.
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
    /// A bit for each state in the species' `means` that brings this about.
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
    /// A function, and the index of the rating in which a creature keeps its last answer.
    Asked(FunctionId, usize),
    /// The strength that the goals give to the state at this index of the species' `means`.
    Means(usize),
}

#[derive(Clone)]
pub enum RuleGate {
    Zone(u16),
    See(Target),
    /// Open for one evaluation of the rules after a message of this name.
    Trigger(Name),
    Scene(Vec<u16>),
    Need(Condition),
}

/// The tree is stored flat, each branch before what it holds.
pub struct Rule {
    pub name: Name,
    pub strength: Strength,
    pub gates: Vec<RuleGate>,
    /// The index of the first rule after its subtree.
    pub end: usize,
    /// Empty for a branch.
    pub go: Vec<(u16, Number)>,
    pub choosing: ChoiceMethod,
    /// It, or a branch above it, waits for a trigger.
    pub is_momentary: bool,
    /// It has one state to go to, with no weight or needs that could close it.
    pub is_unconditional: bool,
    pub key: u64,
    pub origin: SourceLine,
}

/// Behaviour that one creature lends to whoever uses it.
pub struct Offer {
    pub name: Name,
    /// Conditions on the user, who may be of any species.
    pub needs: Vec<Condition<Name>>,
    /// The state that the lender enters.
    pub go: Option<u16>,
    pub run: Option<FunctionId>,
    pub steer: Vec<SteerEntry>,
    /// The user's skills: each with the level that a first use gives it, or with how fast use makes it grow.
    pub teaches: Vec<(Name, Slot)>,
    pub trains: Vec<(Name, Slot)>,
    pub profile: ChoiceProfile,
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
    /// When it ends, the timeline goes on from where it was left.
    pub is_interlude: bool,
    /// The piece's values that it moves, each with where to, and in how many seconds.
    pub to: Vec<(Name, Slot)>,
    pub fade: Option<Slot>,
}
