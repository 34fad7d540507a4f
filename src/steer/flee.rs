use super::{Pull, Situation, Steering};
use crate::base::{Param, Word};

pub struct Flee;

impl Steering for Flee {
    fn word(&self) -> Word {
        Word::new(
            "flee",
            "Heads away from the target at full speed, whichever side it is on.",
            "flee { \"visitor\", weight = 4 }",
        )
        .param(Param::target("What to get away from."))
        .all_round()
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        me.target()
            .map_or(Pull::None, |target| Pull::Velocity((-target.offset).normalize_or(me.forward()) * me.max_speed()))
    }
}
