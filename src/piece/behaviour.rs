//! A species, as data that Rust runs.

use std::sync::Arc;

use super::{
    BodySettings, ChoiceMethod, ChoiceProfile, Condition, Criterion, FunctionId, Goal, Group, Offer, Routing, Rule,
    SenseFilter, SourceLine, Strength,
};
use crate::base::{Gather, Name, Number, Reliance, Slot, Source};
use crate::nav::JourneyEvent;
use crate::pose::Rig;
use crate::space::{BodyKind, Senses, Subject, Target};
use crate::steer::{BlendMode, SteerEntry};

pub struct Species {
    pub name: Name,
    pub source: Arc<Source>,
    pub shape: &'static str,
    pub radius: Slot,
    pub max_speed: Slot,
    pub max_force: Slot,
    pub body_settings: BodySettings,
    pub rig: Arc<Rig>,
    /// `None` if it finds no routes.
    pub routing: Option<Routing>,
    /// For each journey that one creature can be on at once, its layer.
    pub journeys: Vec<u16>,
    pub through_walls: bool,
    pub neighbours: Option<Slot>,
    pub range: Slot,
    pub visitor_range: Slot,
    pub fov: Slot,
    pub think: Slot,
    pub feelings: Vec<Quality>,
    pub traits: Vec<Quality>,
    /// The first is "main".
    pub layers: Vec<DeclaredLayer>,
    pub states: Vec<State>,
    /// The kind of body that each of its neighbour sweeps looks at.
    pub sweeps: Vec<BodyKind>,
    /// Traits that have a value for each other creature.
    pub relations: Vec<Quality>,
    pub rules: Vec<Rule>,
    pub goals: Vec<Goal>,
    /// The states through which goals are pursued.
    pub means: Vec<u16>,
    pub criteria: Vec<Criterion>,
    pub offers: Vec<Offer>,
    pub group: Option<Group>,
    pub backstage: bool,
    pub secrets: Vec<Name>,
    /// Feelings and traits that go out with each frame.
    pub published: Vec<(Name, Number)>,
    /// The kinds whose last sighting it keeps, each with the digest of its name. `forget` is for how many seconds.
    pub remembers: Vec<(BodyKind, u64)>,
    pub forget: Slot,
    pub look_mixes: super::LookMixes,
}

impl Species {
    pub fn senses(&self, numbers: &[f32]) -> Senses {
        Senses {
            through_walls: self.through_walls,
            neighbours: self.neighbours.map(|most| numbers[most] as usize),
            ..Senses::new(numbers[self.range], numbers[self.visitor_range], numbers[self.fov])
        }
    }

    pub fn relies_on(&self, reliance: Reliance) -> bool {
        self.states.iter().flat_map(|state| &state.steer).any(|steer| steer.args.relies_on(reliance))
    }

    pub fn state(&self, index: u16) -> &State {
        &self.states[usize::from(index)]
    }

    pub fn find_state(&self, name: &str) -> Option<u16> {
        self.states.iter().position(|state| &*state.name == name).map(|index| index as u16)
    }

    /// For a creature whose layers are in these states: its look, and that look's place among the mixes if it is one.
    pub fn look(&self, states: &[u16]) -> (&super::Look, Option<usize>) {
        let mix = self.look_mixes.place(states);
        (mix.map_or(&self.state(states[0]).look, |mix| &self.look_mixes.looks[mix].1), mix)
    }

    pub fn is_actor(&self) -> bool {
        !self.rig.actions.is_empty() || self.rig.gaze.is_some()
    }

    pub fn is_unseen(&self) -> bool {
        self.backstage || self.group.is_some()
    }

    /// Its creatures have nothing to decide.
    pub fn is_mindless(&self) -> bool {
        self.rules.is_empty() && self.remembers.is_empty() && self.states.len() == 1 && self.states[0].is_mindless()
    }

    /// Whether a state is `outer`, or is nested in it.
    pub fn is_within(&self, state: u16, outer: u16) -> bool {
        std::iter::successors(Some(state), |&state| self.state(state).parent).any(|state| state == outer)
    }

    pub fn asked_strengths(&self) -> usize {
        self.rules.iter().filter(|rule| matches!(rule.strength, Strength::Asked(..))).count()
    }

    /// How many events one creature can have to keep track of at once.
    pub fn event_states(&self) -> usize {
        self.layers.last().map_or(0, |layer| layer.event_states.end)
    }
}

/// A feeling or a trait.
#[derive(Clone)]
pub struct Quality {
    pub name: Name,
    pub start: Number,
}

impl Quality {
    pub fn find(among: &[Self], name: &str) -> Option<usize> {
        among.iter().position(|quality| &*quality.name == name)
    }
}

pub struct DeclaredLayer {
    pub name: Name,
    /// The key for its coroutines: the same after any reload, and small enough for a Lua number.
    pub key: u64,
    pub first: u16,
    /// The range of a creature's event states that belongs to this layer.
    pub event_states: std::ops::Range<usize>,
}

/// A parameter of a state that is a creature, a point or a name.
#[derive(Clone)]
pub struct TargetParam {
    pub name: Name,
    /// The same after any reload, and different in each layer.
    pub key: u64,
    /// `None` is `it`.
    pub default: Option<Subject>,
}

impl TargetParam {
    pub fn target(&self) -> Target {
        Target::Own { key: self.key, default: self.default }
    }
}

#[derive(Clone, Default)]
pub struct State {
    pub name: Name,
    pub layer: u16,
    pub color: Option<[u8; 3]>,
    pub look: super::Look,
    pub camera: Option<super::Camera>,
    /// The actions that start on entry.
    pub acts: Vec<u16>,
    pub busy: bool,
    /// It counts in the `attention` of its `it`.
    pub attends: bool,
    pub max_speed: Option<Number>,
    pub steer: Vec<SteerEntry>,
    pub mix: BlendMode,
    /// A scent, an amount for each second, and 1 if it leaves that or -1 if it eats it.
    pub lays: Vec<(u16, Number, f32)>,
    /// What `steer` needs of the sweeps: which sweep, which of its sums, and how far it reaches.
    pub gathers: Vec<(usize, Gather, Number)>,
    /// A feeling, and its change per second.
    pub drift: Vec<(u16, Number)>,
    /// The layer's top-level events, then the state's own.
    pub events: Vec<Event>,
    pub run: Option<FunctionId>,
    pub parent: Option<u16>,
    /// Each with its default.
    pub params: Vec<(Name, Slot)>,
    pub target_params: Vec<TargetParam>,
    /// It is another species' response to that one's `cue`.
    pub is_borrowed: bool,
    /// Takes the place of the species' rate of thinking.
    pub think: Option<Slot>,
    /// The keys that its own `look` gives, with those of its parents.
    pub look_keys: Vec<&'static str>,
    /// A trait, and the share of its way to 1 that it goes each second.
    pub trains: Vec<(u16, Number)>,
    pub profile: ChoiceProfile,
    pub needs: Vec<Condition>,
    /// A feeling or trait, and its value once the state's `run` has returned.
    pub brings: Vec<(Number, Slot)>,
    /// A group invites members while it is in this state.
    pub invites: bool,
    pub origin: SourceLine,
}

impl State {
    /// The state that `child` starts from, when its parent is this state, at `index`.
    pub fn inherited_by(&self, child: &Self, index: u16) -> Self {
        let events = self.events.iter().map(|event| Event { inherited: true, ..event.clone() }).collect();
        Self { name: child.name.clone(), parent: Some(index), events, brings: Vec::new(), ..self.clone() }
    }

    fn is_mindless(&self) -> bool {
        self.drift.is_empty() && self.trains.is_empty() && self.events.is_empty() && self.run.is_none()
    }

    /// A state in which nothing happens.
    pub fn still(name: &str, layer: u16) -> Self {
        Self { name: name.into(), layer, invites: true, ..Self::default() }
    }
}

#[derive(Clone)]
pub struct Event {
    pub trigger: Trigger,
    /// States and their weights.
    pub go: Vec<(u16, Number)>,
    pub run: Option<FunctionId>,
    pub only: Option<FunctionId>,
    pub filter: Option<Arc<SenseFilter>>,
    /// A cue that goes out when it fires.
    pub emits: Option<Name>,
    pub choosing: ChoiceMethod,
    pub word: &'static str,
    pub top_level: bool,
    /// The event is a parent state's, and keeps its timer while the creature stays inside that parent.
    pub inherited: bool,
    /// Identifies the event across a reload.
    pub key: u64,
    pub origin: SourceLine,
}

#[derive(Clone)]
pub enum Trigger {
    After(Number),
    Every(Number),
    /// `within` may reach past the range of the senses only where that range was never declared.
    See {
        target: Target,
        within: Option<Number>,
        past_range: bool,
        spread: Option<Number>,
        zone: Option<Subject>,
    },
    Lose {
        target: Target,
        seconds: Number,
    },
    Reach {
        target: Target,
        within: Number,
    },
    Enter(Target),
    Leave(Target),
    Feeling {
        index: u16,
        above: Option<Number>,
        below: Option<Number>,
    },
    Smell {
        scent: u16,
        above: Option<Number>,
        below: Option<Number>,
    },
    Journey(JourneyEvent),
    /// A target, and the least speed that counts.
    Touch(Target, Number),
    TouchWall(Number),
    Message(Name),
    Overhear(Name),
    /// With no name, any sound.
    Hear {
        name: Option<Name>,
        louder: Number,
    },
    Invited(BodyKind),
    Dismissed,
    Acted(Option<u16>),
    /// While a group has at least and at most so many members.
    Members {
        least: Option<Number>,
        most: Option<Number>,
    },
    During(Arc<[u16]>),
    /// A value of the piece's, a trait or a parameter.
    Level {
        of: Number,
        above: Option<Number>,
        below: Option<Number>,
    },
    /// A zone, and whether it is the inside that counts.
    Inside(Target, bool),
    /// With its place among the piece's head counts.
    Count {
        index: u16,
        least: Option<Number>,
        most: Option<Number>,
    },
    /// With its place among the piece's pairings.
    Pair(u16),
    /// With no `from`, from the creature itself.
    Apart {
        target: Target,
        from: Option<Target>,
        beyond: Number,
    },
    When(FunctionId),
    Done,
}

impl Trigger {
    /// Whether it fires for as long as a condition holds.
    pub fn is_while(&self) -> bool {
        matches!(
            self,
            Self::See { .. }
                | Self::Reach { .. }
                | Self::Feeling { .. }
                | Self::Smell { .. }
                | Self::When(_)
                | Self::Members { .. }
                | Self::During(_)
                | Self::Level { .. }
                | Self::Inside(..)
                | Self::Count { .. }
                | Self::Apart { .. }
        )
    }

    /// Whether it happens on one tick, and waits in the creature's inbox.
    pub fn is_queued(&self) -> bool {
        !self.is_while() && !self.is_timed() && !matches!(self, Self::Lose { .. })
    }

    /// Whether it counts from the start of the state.
    pub fn is_timed(&self) -> bool {
        matches!(self, Self::After(_) | Self::Every(_) | Self::Done)
    }

    pub fn target(&self) -> Option<&Target> {
        match self {
            Self::See { target, .. } | Self::Lose { target, .. } | Self::Reach { target, .. } => Some(target),
            Self::Enter(target) | Self::Leave(target) | Self::Touch(target, _) => Some(target),
            Self::Inside(target, _) | Self::Apart { target, .. } => Some(target),
            _ => None,
        }
    }
}

impl Event {
    pub fn moves(&self) -> bool {
        !self.go.is_empty() || self.choosing.by_rules
    }

    pub fn needs_lua(&self) -> bool {
        self.run.is_some() || self.asks_lua()
    }

    /// Whether it takes Lua to tell if the event fires.
    pub fn asks_lua(&self) -> bool {
        self.only.is_some() || matches!(self.trigger, Trigger::When(_))
    }
}

impl Event {
    pub fn calls(&self, function: FunctionId) -> bool {
        [self.run, self.only].contains(&Some(function)) || matches!(self.trigger, Trigger::When(own) if own == function)
    }
}
