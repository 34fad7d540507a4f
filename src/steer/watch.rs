use glam::Vec3;

use super::{Pull, Situation, Steering};
use crate::base::{Param, Word};

pub struct Watch;

impl Steering for Watch {
    fn word(&self) -> Word {
        Word::new(
            "watch",
            "Stands and faces the target, and goes after it only to keep it near enough.",
            r#"watch { "visitor", distance = 2 }"#,
        )
        .param(Param::target("Whom to watch."))
        .param(Param::metres("distance", "The widest gap between edges. Left out, any."))
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let Some(other) = me.target() else { return Pull::None };
        let near_enough = me.given("distance").unwrap_or(f32::INFINITY) + me.radius() + other.radius;
        me.keep_to(other.offset.normalize_or_zero() * (other.offset.length() - near_enough).max(0.0), Vec3::ZERO)
    }

    fn also(&self, me: &Situation, give: &mut dyn FnMut(Pull)) {
        give(me.target().map_or(Pull::None, |other| Pull::Face(other.offset)));
    }
}
