//! What a piece declares about things: their kinds and facts, the effects, and the table of hazards.

use serde::{Deserialize, Serialize};

use crate::base::{Name, Slot};

/// One bit for each kind or fact that an effect or a hazard names.
pub type TermMask = u128;

/// Terms that hold, and terms that do not.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TermPattern {
    pub all: TermMask,
    pub none: TermMask,
}

impl TermPattern {
    #[inline]
    pub fn fits(&self, terms: TermMask) -> bool {
        self.applied_to(terms) == terms
    }

    #[inline]
    pub fn applied_to(&self, terms: TermMask) -> TermMask {
        terms & !self.none | self.all
    }

    pub fn mentions(&self) -> TermMask {
        self.all | self.none
    }
}

/// The basic events that can happen to a thing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    Use,
    Grasp,
    Hit,
    Touch,
    In,
    Out,
    On,
    Near,
}

impl Verb {
    pub const ALL: [Self; 8] =
        [Self::Use, Self::Grasp, Self::Hit, Self::Touch, Self::In, Self::Out, Self::On, Self::Near];
    pub const NAMES: [&str; 8] = ["use", "grasp", "hit", "touch", "in", "out", "on", "near"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

pub struct Effect {
    pub name: Name,
    pub on: TermPattern,
    pub becomes: TermPattern,
    /// The pattern for a second object that the effect needs. `makes` is how that object changes.
    pub to: Option<TermPattern>,
    pub makes: TermPattern,
    /// The species that the effect spawns.
    pub spills: Option<u16>,
    pub falls: bool,
    /// What is in it or on it drops to the floor, and what it `contains` is spilled.
    pub empties: bool,
    /// Metres that it goes towards the user.
    pub slides: Option<Slot>,
    /// The events for which this is the default effect, at speeds of at least `min_speed`.
    pub after: Vec<Verb>,
    pub min_speed: Slot,
    pub is_searched: bool,
    /// One bit for each hazard that it could change.
    pub hazard_mask: u64,
}

pub struct Hazard {
    pub name: Name,
    pub primary: TermPattern,
    pub accessory: Option<TermPattern>,
    pub level: Slot,
}

/// A feeling of a thing, which holds while it is above a half.
#[derive(Clone)]
pub struct Fact {
    pub feeling: u16,
    /// Zero if nothing names it.
    pub term: TermMask,
    /// The value that it goes back to, and in how many seconds it gets half-way.
    pub lasts: Option<[Slot; 2]>,
}

/// What makes a species a thing.
#[derive(Clone, Default)]
pub struct Thing {
    /// Its own name, and all that it inherits from.
    pub kinds: Vec<Name>,
    pub terms: TermMask,
    pub facts: Vec<Fact>,
    /// The terms of `facts`.
    pub can_become: TermMask,
    /// The fact that hides what is in it.
    pub shut: Option<u16>,
    /// The species that it spills when it is emptied, and the fact without which there is none left.
    pub contains: Option<u16>,
    pub filled: Option<u16>,
    pub is_fixed: bool,
    pub is_surface: bool,
    pub is_container: bool,
    pub is_area: bool,
    /// Set only for a species that can use things.
    pub reach: Option<Slot>,
    pub height: Option<Slot>,
    /// Species, each with where it is attached.
    pub parts: Vec<(u16, [Slot; 3])>,
}

impl Thing {
    pub const KINDS: [&str; 4] = ["fixed", "surface", "container", "area"];

    pub fn is(&self, kind: &str) -> bool {
        self.kinds.iter().any(|own| **own == *kind)
    }
}

/// The numbers of `causes`: as slots where they are declared, and as values in a search.
#[derive(Clone, Copy)]
pub struct CausePolicy<T> {
    pub objects: T,
    pub radius: T,
    pub depth: T,
    pub stop: T,
    pub potential: T,
    pub touch_within: T,
    pub near_within: T,
    /// For touch, below, above, near and distant.
    pub weights: [T; 5],
    pub disruption: T,
    pub rise: T,
    pub fall: T,
    pub work: T,
    pub seconds: T,
    pub pace: T,
    pub shortlist: T,
    pub approach_every: T,
    pub approach: T,
    pub stay: T,
    pub reach: T,
}

impl CausePolicy<&'static str> {
    pub const KEYS: Self = Self {
        objects: "objects",
        radius: "radius",
        depth: "depth",
        stop: "stop",
        potential: "potential",
        touch_within: "touch_within",
        near_within: "near_within",
        weights: ["touch", "below", "above", "near", "distant"],
        disruption: "disruption",
        rise: "rise",
        fall: "fall",
        work: "work",
        seconds: "seconds",
        pace: "pace",
        shortlist: "shortlist",
        approach_every: "approach_every",
        approach: "approach",
        stay: "stay",
        reach: "reach",
    };
}

impl<T: Copy> CausePolicy<T> {
    pub fn map<U>(&self, mut each: impl FnMut(T) -> U) -> CausePolicy<U> {
        CausePolicy {
            objects: each(self.objects),
            radius: each(self.radius),
            depth: each(self.depth),
            stop: each(self.stop),
            potential: each(self.potential),
            touch_within: each(self.touch_within),
            near_within: each(self.near_within),
            weights: self.weights.map(&mut each),
            disruption: each(self.disruption),
            rise: each(self.rise),
            fall: each(self.fall),
            work: each(self.work),
            seconds: each(self.seconds),
            pace: each(self.pace),
            shortlist: each(self.shortlist),
            approach_every: each(self.approach_every),
            approach: each(self.approach),
            stay: each(self.stay),
            reach: each(self.reach),
        }
    }
}

/// A fact that a visitor can have.
pub struct VisitorFact {
    pub name: Name,
    pub term: TermMask,
    pub start: Option<Slot>,
    pub lasts: Option<Slot>,
}

/// What visitors are, as objects of a search.
#[derive(Default)]
pub struct VisitorKind {
    pub kinds: Vec<Name>,
    pub terms: TermMask,
    pub facts: Vec<VisitorFact>,
}

pub struct CauseTable {
    /// One for each species.
    pub things: Vec<Option<Thing>>,
    pub visitor: VisitorKind,
    /// The term of the fact `filled`, if anything names it.
    pub filled: TermMask,
    /// Every kind and fact.
    pub names: Vec<Name>,
    pub effects: Vec<Effect>,
    pub hazards: Vec<Hazard>,
    pub policy: CausePolicy<Slot>,
    /// The function that scores chains in place of the hazards.
    pub score: Option<u32>,
}
