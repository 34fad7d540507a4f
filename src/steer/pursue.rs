use super::{Pull, Situation, Steering};
use crate::base::{Param, Word};

pub struct Pursue;

impl Steering for Pursue {
    fn word(&self) -> Word {
        Word::new(
            "pursue",
            "Heads at full speed for where the target is going to be.",
            r#"pursue { "minnow", weight = 3 }"#,
        )
        .param(Param::target("Whom to catch."))
        .param(Param::seconds("ahead", "The furthest that it looks on.").default(2.0))
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        me.target().map_or(Pull::None, |quarry| me.head_for(me.predict(&quarry)))
    }
}
