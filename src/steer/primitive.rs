//! The trait that a steering word implements, and one use of such a word in a state.

use std::sync::Arc;

use glam::Vec3;

use super::blend::SweepPull;
use super::{Agent, Blend, Pull, Situation, SteerArguments, SteeringContext};
use crate::base::{Number, Param, Type, Word};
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

/// A primitive's loop over many creatures. It is compiled for each, so `steer` is inlined and not called by pointer.
trait BatchSteering: Send + Sync {
    fn steer_all(&self, steer: &SteerArguments, context: &SteeringContext, agents: &[Agent], blend: &mut Blend);
    fn debug_lines(&self, me: &Situation, give: &mut dyn FnMut(Vec3));
}

impl<T: Steering> BatchSteering for T {
    fn debug_lines(&self, me: &Situation, give: &mut dyn FnMut(Vec3)) {
        self.feelers(me, give);
    }

    fn steer_all(&self, steer: &SteerArguments, context: &SteeringContext, agents: &[Agent], blend: &mut Blend) {
        let wants_goal = blend.wants_goals();
        for agent in agents {
            let weight = steer.weight_for(&agent.values, agent.weights);
            let mut me = Situation { steer, context, agent, weight, wants_goal };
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

/// A word raises its own weight as its target closes in, so that averaging does not drown it (from the
/// Emergence paper).
#[inline(never)]
fn urgency(me: &Situation, (boost, within): (Number, Number)) -> f32 {
    let gap = me.target().map_or(f32::MAX, |target| me.perceiver().distance(&target) - target.radius - me.radius());
    let closeness = 1.0 - gap / me.agent.values.get(within).max(1e-6);
    1.0 + (me.agent.values.get(boost).clamp(0.0, 1e3) - 1.0) * closeness.clamp(0.0, 1.0)
}

pub struct Primitive {
    pub word: Arc<Word>,
    code: Box<dyn BatchSteering>,
}

impl Primitive {
    pub fn new(steering: impl Steering) -> Arc<Self> {
        let weight = Param::number("weight", "How hard it pulls.").unit("m/s²").default(1.0);
        let boost = Param::of(Type::Number, "boost", "Multiplies the weight by up to this as the target closes in.")
            .range(0.0, 1e3);
        let within = Param::metres("boost_within", "The gap between edges at which the boost begins.").default(1.0);
        Arc::new(Self {
            word: steering.word().param(weight).param(boost).param(within).into(),
            code: Box::new(steering),
        })
    }
}

/// One entry of a `steer` list.
#[derive(Clone)]
pub struct SteerEntry {
    primitive: Arc<Primitive>,
    pub args: SteerArguments,
}

impl SteerEntry {
    /// An entry with only a target and a weight.
    pub fn new(primitive: Arc<Primitive>, target: Target, weight: Number) -> Self {
        let (boost, numbers, sweep, journey, other, choices, points) = Default::default();
        let word = primitive.word.clone();
        let args = SteerArguments { word, target, weight, boost, numbers, sweep, journey, other, choices, points };
        Self { primitive, args }
    }

    pub fn apply(&self, context: &SteeringContext, agents: &[Agent], blend: &mut Blend) {
        self.primitive.code.steer_all(&self.args, context, agents, blend);
    }

    /// `Some` for a flocking word whose weight is the same for all creatures.
    #[inline]
    pub fn as_sweep_pull(&self, numbers: &[f32]) -> Option<SweepPull> {
        let (Number::Fixed(weight), None) = (self.args.weight, self.args.boost) else { return None };
        Some(SweepPull { sweep: self.args.sweep?, sum: self.args.word.gathers?, weight: numbers[weight] })
    }

    /// The force that this entry alone would put on one creature, and its feelers.
    pub fn probe(&self, context: &SteeringContext, agent: &Agent) -> (Vec3, Vec<Vec3>) {
        let (mut blend, mut feelers) = (Blend::new(), Vec::new());
        self.apply(context, std::slice::from_ref(agent), &mut blend);
        let me = Situation { steer: &self.args, context, agent, weight: 1.0, wants_goal: false };
        self.primitive.code.debug_lines(&me, &mut |feeler| feelers.push(feeler));
        (blend.force_on(agent.row), feelers)
    }
}
