use super::{Pull, Situation, Steering};
use crate::base::{Param, Type, Word};

pub struct Interpose;

impl Steering for Interpose {
    fn word(&self) -> Word {
        Word::new("interpose", "Keeps between two targets.", r#"interpose { "door", from = "visitor" }"#)
            .param(Param::target("What to shield."))
            .param(Param::of(Type::Target, "from", "What to shield it from.").required())
            .param(
                Param::number("share", "How far along the way from the first to the second.")
                    .range(0.0, 1.0)
                    .default(0.5),
            )
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let Some((ward, threat)) = me.target().zip(me.other()) else { return Pull::None };
        let share = me.number("share");
        me.keep_to(ward.offset.lerp(threat.offset, share), ward.velocity.lerp(threat.velocity, share))
    }
}
