use super::{Pull, Situation, Steering};
use crate::base::{Param, Type, Word, facing};

pub struct Face;

impl Steering for Face {
    fn word(&self) -> Word {
        Word::new(
            "face",
            "Turns to the target, or to a heading. A body that cannot `sidestep` does so only while it stands.",
            "face { heading = 90 }",
        )
        .param(Param::target("What to turn to."))
        .param(Param::of(Type::Number, "heading", "In place of a target.").unit("°"))
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let way = me.given("heading").map(|degrees| facing(degrees).extend(0.0)).or_else(|| Some(me.target()?.offset));
        way.map_or(Pull::None, Pull::Face)
    }
}
