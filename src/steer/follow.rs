use super::{Pull, Situation, Steering};
use crate::base::{Param, Word};

pub struct Follow;

impl Steering for Follow {
    fn word(&self) -> Word {
        Word::new("follow", "Keeps a distance from the target as it moves.", "follow { it, distance = 0.4 }")
            .param(Param::target("Whom to follow."))
            .param(Param::metres("distance", "The gap to keep, between edges.").default(0.5))
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let Some(leader) = me.target() else { return Pull::None };
        let spacing = me.number("distance") + me.radius() + leader.radius;
        let gap = leader.offset - leader.offset.normalize_or(-me.forward()) * spacing;
        me.keep_to(gap, leader.velocity)
    }
}
