use super::{Pull, Situation, Steering};
use crate::base::{Param, Word};

pub struct Seek;

impl Steering for Seek {
    fn word(&self) -> Word {
        Word::new("seek", "Heads for the target at full speed.", "seek { \"visitor\", weight = 2 }")
            .param(Param::target("What to head for."))
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        me.target().map_or(Pull::None, |target| me.head_for(target.offset))
    }
}
