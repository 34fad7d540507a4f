use super::{Pull, Situation, Steering};
use crate::base::{Param, Word};

pub struct Arrive;

impl Steering for Arrive {
    fn word(&self) -> Word {
        Word::new("arrive", "Heads for the target, and slows so as to stop on it.", "arrive { { 8, 5 }, weight = 2 }")
            .param(Param::target("Where to stop."))
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        me.target().map_or(Pull::None, |target| Pull::Goal(me.position() + target.offset))
    }
}
