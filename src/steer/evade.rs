use glam::Vec3;

use super::flee::with_zigzag;
use super::{Pull, Situation, Steering};
use crate::base::{Param, Word};

pub struct Evade;

impl Steering for Evade {
    fn word(&self) -> Word {
        let word = Word::new(
            "evade",
            "Heads at full speed away from where the target is going to be.",
            r#"evade { "visitor", weight = 3 }"#,
        )
        .param(Param::target("Whom to escape."))
        .param(Param::seconds("ahead", "The furthest that it looks on.").default(1.0));
        with_zigzag(word).all_round()
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let Some(hunter) = me.target() else { return Pull::None };
        let (away, coming) = (-me.predict(&hunter), hunter.velocity.normalize_or_zero());
        // A hunter fast enough to overtake is predicted on the far side, and fleeing that point would
        // run straight at it.
        let overtakes = away.dot(hunter.offset) > 0.0;
        let away =
            if overtakes { away.reject_from_normalized(coming).normalize_or(coming.cross(Vec3::Z)) } else { away };
        Pull::Velocity(me.zigzag(away.normalize_or(me.forward())) * me.max_speed())
    }
}
