use super::{Pull, Situation, Steering};
use crate::base::{Gather, Param, Word};

pub struct Cohere;

impl Steering for Cohere {
    fn word(&self) -> Word {
        Word::new("cohere", "Pulls towards the centre of the neighbours in view.", "cohere { weight = 0.6 }")
            .param(Param::target("Who the neighbours are. Left out, its own species."))
            .param(Param::metres(
                "distance",
                "How far neighbours count, between centres. Left out, as far as it senses.",
            ))
            .gathers(Gather::Offset)
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        Pull::Force(me.gathered().offset)
    }
}
