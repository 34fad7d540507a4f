use glam::Vec3;

use super::velocity_pulls::FULL_PULL;
use super::{Pull, Situation, Steering};
use crate::base::time::DT;
use crate::base::{Param, Type, Word};

pub struct Orbit;

impl Steering for Orbit {
    fn word(&self) -> Word {
        Word::new("orbit", "Circles the target as it moves.", r#"orbit { "visitor", distance = 0.6, weight = 4 }"#)
            .param(Param::target("What to go round."))
            .param(
                Param::metres(
                    "distance",
                    "The gap to keep, between edges. Round a zone or an obstacle, it is from the middle.",
                )
                .default(1.0),
            )
            .param(Param::of(Type::Flag, "clockwise", "Left out, whichever way it is already going."))
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let Some(centre) = me.target() else { return Pull::None };
        let (ring, offset) = (me.number("distance") + me.radius() + centre.radius, centre.offset.with_z(0.0));
        let inwards = offset.normalize_or(me.forward());
        let is_clockwise = me
            .steer
            .choice("clockwise")
            .map_or_else(|| inwards.cross(me.velocity() - centre.velocity).z > 0.0, |given| given == "true");
        let along = inwards.cross(Vec3::Z) * if is_clockwise { -1.0 } else { 1.0 };
        // It goes no faster than it can turn, and leans in by just what the turn takes.
        let speed = me.max_speed().min((me.braking() * ring * 0.7).sqrt());
        let lean = speed * speed / ring.max(1e-3) * (FULL_PULL / me.weight.abs()).max(DT);
        let too_far = ((offset.length() - ring) / ring.max(1e-3) * 2.0).clamp(-1.0, 4.0);
        let pace = if too_far > 1.0 { me.max_speed() } else { speed };
        Pull::Velocity(centre.velocity + (along + inwards * too_far).normalize() * pace + inwards * lean)
    }
}
