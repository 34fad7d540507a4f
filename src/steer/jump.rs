use super::{Pull, Situation, Steering};
use crate::base::{Param, Reliance, Word, time};
use crate::space::Subject;

pub struct Jump;

impl Steering for Jump {
    fn word(&self) -> Word {
        Word::new(
            "jump",
            "Leaps from the ground. The body must have `gravity`, as one that walks has.",
            "jump { height = 0.4, every = 2 }",
        )
        .maybe(Param::target("It jumps only when this is near. Left out, always."))
        .param(Param::metres("within", "How near, between edges.").default(1.0))
        .param(Param::metres("height", "How high.").range(0.0, 1e3).default(0.5))
        .param(Param::seconds("every", "How often. At 0, as soon as it lands.").default(0.0))
        .relies_on(Reliance::Gravity)
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let is_near = || {
            me.target().is_some_and(|other| {
                me.perceiver().distance(&other) - other.radius - me.radius() <= me.number("within")
            })
        };
        // Each creature has its own phase, so that they do not all leave the ground at once.
        let beat = me.context.tick + u64::from(me.context.bodies.id[me.agent.row]) * 7;
        let is_due = beat.is_multiple_of(time::ticks(me.number("every").into()).max(1));
        if is_due && (me.subject() == Subject::Nothing || is_near()) {
            Pull::Jump(me.number("height"))
        } else {
            Pull::None
        }
    }
}
