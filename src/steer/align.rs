use super::{Pull, Situation, Steering};
use crate::base::{Gather, Param, Word};

pub struct Align;

impl Steering for Align {
    fn word(&self) -> Word {
        Word::new("align", "Pulls along the mean velocity of the neighbours in view.", "align { weight = 1 }")
            .param(Param::target("Who the neighbours are. Left out, its own species."))
            .param(Param::metres(
                "distance",
                "How far neighbours count, between centres. Left out, as far as it senses.",
            ))
            .gathers(Gather::Velocity)
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        Pull::Force(me.gathered().velocity)
    }
}
