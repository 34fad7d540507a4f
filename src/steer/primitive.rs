//! The trait that a steering word implements, and one use of such a word in a state.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use glam::Vec3;

use super::blend::SweepPull;
use super::{Agent, Blend, Pull, Situation, SteerArguments, SteeringContext};
use crate::base::{Number, Param, Type, Word, panic_text};
use crate::space::Target;

/// A native steering primitive. Add one to a [`Vocabulary`](crate::Vocabulary), and Lua uses it like a built-in word.
pub trait Steering: Send + Sync + 'static {
    /// The word's name and parameters, from which come its checks, suggestions, editor stubs and reference entry.
    fn word(&self) -> Word;

    /// What the word asks of one creature on this tick.
    ///
    /// It is called from many threads in no fixed order, so for a piece to repeat exactly, the answer must depend on
    /// `me` alone. An answer that is not finite counts as [`Pull::None`]. A word that answers with NaN, or panics, is
    /// reported, and switched off until the piece is next saved.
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
    /// Says whether any answer had NaN in it.
    fn steer_all(&self, steer: &SteerArguments, context: &SteeringContext, agents: &[Agent], blend: &mut Blend)
    -> bool;
    fn debug_lines(&self, me: &Situation, give: &mut dyn FnMut(Vec3));
}

impl<T: Steering> BatchSteering for T {
    fn debug_lines(&self, me: &Situation, give: &mut dyn FnMut(Vec3)) {
        self.feelers(me, give);
    }

    fn steer_all(
        &self,
        steer: &SteerArguments,
        context: &SteeringContext,
        agents: &[Agent],
        blend: &mut Blend,
    ) -> bool {
        let (wants_goal, kept, mut has_nan) = (blend.wants_goals(), kept_for(steer, context), false);
        let fixed_weight = steer.weight.fixed(context.numbers);
        for agent in agents {
            let weight = fixed_weight
                .filter(|_| agent.weights.is_empty())
                .unwrap_or_else(|| steer.weight_for(&agent.values, agent.weights));
            let force_so_far = blend.force_on(agent.row);
            let mut me = Situation { steer, context, agent, weight, wants_goal, kept, force_so_far };
            if let Some(boost) = steer.boost {
                me.weight *= urgency(steer, context, agent, boost);
            }
            if me.weight != 0.0 {
                let pull = self.steer(&me);
                has_nan |= pull.has_nan();
                blend.add(pull, &me);
                self.also(&me, &mut |pull| {
                    has_nan |= pull.has_nan();
                    blend.add(pull, &me);
                });
            }
        }
        has_nan
    }
}

#[inline]
fn kept_for<'a>(steer: &SteerArguments, context: &SteeringContext<'a>) -> &'a [std::sync::atomic::AtomicU32] {
    if steer.word.keeps.is_empty() { &[] } else { context.host.kept_by(steer.word.name, context.species_id) }
}

/// A word raises its own weight as its target closes in, so that averaging does not drown it (from the
/// Emergence paper).
#[inline(never)]
fn urgency(steer: &SteerArguments, context: &SteeringContext, agent: &Agent, (boost, within): (Number, Number)) -> f32 {
    let me = Situation { steer, context, agent, weight: 1.0, wants_goal: false, kept: &[], force_so_far: Vec3::ZERO };
    let gap = me.target().map_or(f32::MAX, |target| me.perceiver().distance(&target) - target.radius - me.radius());
    let closeness = 1.0 - gap / me.agent.values.get(within).max(1e-6);
    1.0 + (me.agent.values.get(boost).clamp(0.0, 1e3) - 1.0) * closeness.clamp(0.0, 1.0)
}

pub struct Primitive {
    pub word: Arc<Word>,
    code: Box<dyn BatchSteering>,
    /// It comes from another crate, so it is watched for faults.
    is_foreign: bool,
}

impl Primitive {
    pub fn new(steering: impl Steering) -> Arc<Self> {
        Self::of(steering, false)
    }

    pub fn foreign(steering: impl Steering) -> Arc<Self> {
        Self::of(steering, true)
    }

    fn of(steering: impl Steering, is_foreign: bool) -> Arc<Self> {
        let weight = Param::number("weight", "How hard it pulls.").unit("m/s²").default(1.0);
        let boost = Param::of(Type::Number, "boost", "Multiplies the weight by up to this as the target closes in.")
            .range(0.0, 1e3);
        let within = Param::metres("boost_within", "The gap between edges at which the boost begins.").default(1.0);
        Arc::new(Self {
            word: steering.word().param(weight).param(boost).param(within).into(),
            code: Box::new(steering),
            is_foreign,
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
        self.guarded(context, || self.primitive.code.steer_all(&self.args, context, agents, blend));
        // Even a word that panicked must leave nothing behind for the next batch.
        blend.end_word(context);
    }

    /// Runs the word's code, which says whether it gave NaN.
    #[inline]
    fn guarded(&self, context: &SteeringContext, code: impl FnOnce() -> bool) {
        let name = self.args.word.name;
        if !self.primitive.is_foreign {
            code();
        } else if !context.host.is_off(name) {
            let cause = match catch_unwind(AssertUnwindSafe(code)) {
                Ok(false) => return,
                Ok(true) => "gave NaN".into(),
                Err(panic) => format!("panicked ({})", panic_text(&*panic)),
            };
            if !context.is_preview {
                context.host.report_fault(name, context.species_id, cause);
            }
        }
    }

    /// `Some` for a flocking word whose weight is the same for all creatures.
    #[inline]
    pub fn as_sweep_pull(&self, numbers: &[f32]) -> Option<SweepPull> {
        let (Number::Fixed(weight), None) = (self.args.weight, self.args.boost) else { return None };
        let weights = Vec3::AXES[self.args.word.gathers? as usize] * numbers[weight];
        Some(SweepPull { sweep: self.args.sweep?, weights })
    }

    /// The force that this entry alone would put on one creature, and its feelers.
    pub fn probe(&self, context: &SteeringContext, agent: &Agent) -> (Vec3, Vec<Vec3>) {
        let (mut blend, mut feelers, context) =
            (Blend::new(), Vec::new(), &SteeringContext { is_preview: true, ..*context });
        self.apply(context, std::slice::from_ref(agent), &mut blend);
        let (steer, kept) = (&self.args, kept_for(&self.args, context));
        let me = Situation { steer, context, agent, weight: 1.0, wants_goal: false, kept, force_so_far: Vec3::ZERO };
        self.guarded(context, || {
            self.primitive.code.debug_lines(&me, &mut |feeler| feelers.push(feeler));
            false
        });
        (blend.force_on(agent.row), feelers)
    }
}
