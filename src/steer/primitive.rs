//! The trait that a steering word implements, and one use of such a word in a state.

use std::sync::Arc;

use glam::Vec3;

use super::blend::SweepPull;
use super::{Agent, Blend, Situation, SteeringContext};
use crate::base::{Number, NumberInputs, Param, Reliance, Slot, Type, Word};
use crate::space::Target;

/// A native steering primitive. Add one to a [`Vocabulary`](crate::Vocabulary), and Lua uses it like a built-in word.
pub trait Steering: Send + Sync + 'static {
    /// The word's name and parameters, from which come its checks, suggestions, editor stubs and reference entry.
    fn word(&self) -> Word;

    /// What the word asks of one creature on this tick.
    ///
    /// It is called from many threads in no fixed order, so for a piece to repeat exactly, the answer must depend on
    /// `me` alone. An answer that is not finite counts as [`Pull::None`].
    fn steer(&self, me: &Situation) -> Pull;

    /// Any further answers, for a word that has several: a way to face as well as a velocity, or a limit for each
    /// neighbour.
    #[inline]
    fn also(&self, me: &Situation, give: &mut dyn FnMut(Pull)) {
        let _ = (me, give);
    }

    /// Lines from the creature's centre that the studio draws for this word, such as where it looks for walls.
    fn feelers(&self, me: &Situation, give: &mut dyn FnMut(Vec3)) {
        let _ = (me, give);
    }
}

/// A steering word's answer. The first three become a pull no longer than 1, which the word's `weight` scales to m/s².
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Pull {
    /// Accelerate this way.
    Force(Vec3),
    /// Come to move at this velocity.
    Velocity(Vec3),
    /// Come to rest at this position.
    Goal(Vec3),
    /// Whatever the other words want, go no faster than this many m/s.
    SpeedLimit(f32),
    /// Whatever the other words want, go no faster than `speed` in one direction.
    LimitAlong {
        /// Of any length.
        direction: Vec3,
        /// In m/s.
        speed: f32,
    },
    /// Turn to look this way. A body that cannot step sideways does so only while it stands.
    Face(Vec3),
    /// Leap so many metres high, if the body has weight and is on the ground.
    Jump(f32),
    /// Nothing to ask.
    None,
}

/// A primitive's loop over many creatures. It is compiled for each, so `steer` is inlined and not called by pointer.
trait BatchSteering: Send + Sync {
    fn steer_all(&self, steer: &SteerEntry, shared: &SteeringContext, agents: &[Agent], blend: &mut Blend);
    fn debug_lines(&self, me: &Situation, give: &mut dyn FnMut(Vec3));
}

impl<T: Steering> BatchSteering for T {
    fn debug_lines(&self, me: &Situation, give: &mut dyn FnMut(Vec3)) {
        self.feelers(me, give);
    }

    fn steer_all(&self, steer: &SteerEntry, shared: &SteeringContext, agents: &[Agent], blend: &mut Blend) {
        let wants_goal = blend.wants_goals();
        for agent in agents {
            let weight = steer.weight_for(&agent.values, agent.weights);
            let mut me = Situation { steer, shared, agent, weight, wants_goal };
            if let Some(boost) = steer.boost {
                me.weight *= urgency(&me, boost);
            }
            if me.weight != 0.0 {
                blend.add(self.steer(&me), &me);
                self.also(&me, &mut |pull| blend.add(pull, &me));
            }
        }
    }
}

/// Emergence's answer to weighted averaging: a word raises its own weight as its target closes in.
#[inline(never)]
fn urgency(me: &Situation, (boost, within): (Number, Number)) -> f32 {
    let gap = me.target().map_or(f32::MAX, |target| target.offset.length() - target.radius - me.radius());
    let closeness = 1.0 - gap / me.agent.values.get(within).max(1e-6);
    1.0 + (me.agent.values.get(boost).clamp(0.0, 1e3) - 1.0) * closeness.clamp(0.0, 1.0)
}

pub struct Primitive {
    pub word: Word,
    code: Box<dyn BatchSteering>,
}

impl Primitive {
    pub fn new(steering: impl Steering) -> Arc<Self> {
        let weight = Param::number("weight", "How hard it pulls.").unit("m/s²").default(1.0);
        let boost = Param::of(Type::Number, "boost", "Multiplies the weight by up to this as the target closes in.")
            .range(0.0, 1e3);
        let within = Param::metres("boost_within", "The gap between edges at which the boost begins.").default(1.0);
        Arc::new(Self { word: steering.word().param(weight).param(boost).param(within), code: Box::new(steering) })
    }
}

/// One entry of a `steer` list.
#[derive(Clone)]
pub struct SteerEntry {
    pub primitive: Arc<Primitive>,
    pub target: Target,
    pub weight: Number,
    /// By how much, and from what gap.
    pub boost: Option<(Number, Number)>,
    /// One for each of the word's parameters, where it is a number that has a value.
    pub numbers: Vec<Option<Number>>,
    /// Which of the species' neighbour sweeps feeds it, if one does.
    pub sweep: Option<usize>,
    /// Which of a creature's journeys it follows, if it finds routes or goes along a path.
    pub journey: Option<usize>,
    /// A second target.
    pub other: Option<Target>,
    /// Its choices among words, by parameter. A flag that is set is `"true"`.
    pub choices: Vec<(&'static str, &'static str)>,
    pub points: Vec<[Slot; 3]>,
}

impl SteerEntry {
    /// How a group draws a member to its place.
    pub fn to_place(weight: Number) -> Self {
        Self {
            primitive: Primitive::new(super::arrive::Arrive),
            target: Target::It,
            weight,
            boost: None,
            numbers: Vec::new(),
            sweep: None,
            journey: None,
            other: None,
            choices: Vec::new(),
            points: Vec::new(),
        }
    }

    #[inline]
    pub fn relies_on(&self, reliance: Reliance) -> bool {
        self.primitive.word.relies_on == Some(reliance)
    }

    pub fn choice(&self, name: &str) -> Option<&'static str> {
        self.choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1)
    }

    /// As it was declared, before its range is applied.
    #[inline(always)]
    pub fn number(&self, name: &str) -> Option<(&Param, Number)> {
        let (param, number) =
            self.primitive.word.params.iter().zip(&self.numbers).find(|(param, _)| param.name == name)?;
        Some((param, (*number)?))
    }

    pub fn apply(&self, shared: &SteeringContext, agents: &[Agent], blend: &mut Blend) {
        self.primitive.code.steer_all(self, shared, agents, blend);
    }

    /// A flocking word whose weight is the same for all.
    #[inline]
    pub fn as_swept(&self, numbers: &[f32]) -> Option<SweepPull> {
        let (Number::Fixed(weight), None) = (self.weight, self.boost) else { return None };
        Some(SweepPull { sweep: self.sweep?, sum: self.primitive.word.gathers?, weight: numbers[weight] })
    }

    /// The force that it would put on one creature by itself, and its feelers.
    pub fn probe(&self, shared: &SteeringContext, agent: &Agent) -> (Vec3, Vec<Vec3>) {
        let (mut blend, mut feelers) = (Blend::new(), Vec::new());
        self.apply(shared, std::slice::from_ref(agent), &mut blend);
        let me = Situation { steer: self, shared, agent, weight: 1.0, wants_goal: false };
        self.primitive.code.debug_lines(&me, &mut |feeler| feelers.push(feeler));
        (blend.force_on(agent.row), feelers)
    }

    /// `own` are the weights that a creature has set for itself.
    #[inline]
    pub fn weight_for(&self, values: &NumberInputs, own: &[(&str, f32)]) -> f32 {
        own.iter().find(|own| own.0 == self.primitive.word.name).map_or_else(|| values.get(self.weight), |own| own.1)
    }
}
