use super::{Pull, Situation, Steering};
use crate::base::{Param, Type, Word};

pub struct Flee;

pub fn with_zigzag(word: Word) -> Word {
    let zigzag = Param::of(Type::Number, "zigzag", "How far it veers to the left and to the right, by turns.");
    let every = Param::seconds("every", "How long it keeps to each side. Left out, 0.5.");
    word.param(zigzag.unit("°").range(0.0, 90.0)).param(every.range(0.05, 60.0))
}

impl Steering for Flee {
    fn word(&self) -> Word {
        let summary = "Heads away from the target at full speed, whichever side it is on.";
        let word = Word::new("flee", summary, "flee { \"visitor\", weight = 4 }");
        with_zigzag(word.param(Param::target("What to get away from."))).all_round()
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let Some(target) = me.target() else { return Pull::None };
        Pull::Velocity(me.zigzag((-target.offset).normalize_or(me.forward())) * me.max_speed())
    }
}
