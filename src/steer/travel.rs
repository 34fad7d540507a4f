use super::arrive::Arrive;
use super::{Pull, Situation, Steering};
use crate::base::{Param, Word};

pub struct Travel;

impl Steering for Travel {
    fn word(&self) -> Word {
        Word::new(
            "travel",
            "Goes to the target and stops on it. It goes straight, and finds no route round walls.",
            "travel { \"door\" }",
        )
        .param(Param::target("Where to go."))
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        Arrive.steer(me)
    }
}
