use glam::{Vec3, Vec3Swizzles};

use super::{Pull, Situation, Steering};
use crate::base::{Param, Reliance, Word};

pub struct Depth;

impl Steering for Depth {
    fn word(&self) -> Word {
        Word::new(
            "depth",
            "Rises or dives to a level and keeps to it. Give one of its two numbers.",
            "depth { below = 1.5 }",
        )
        .param(Param::metres("below", "Under the surface: the top of the room, or the floor of one with a `depth`."))
        .param(Param::metres("above", "Over the ground, as that rises and falls."))
        .relies_on(Reliance::Depth)
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let ground = |seconds: f32| me.room().ground((me.position() + me.velocity() * seconds).xy());
        let level = match me.given("above") {
            Some(above) => ground(0.0).max(ground(1.0)) + above,
            None => me.room().bounds.high().z - me.given("below").unwrap_or_default(),
        };
        Pull::Velocity(me.velocity().with_z(0.0) + me.approach(Vec3::Z * (level - me.position().z)))
    }
}
