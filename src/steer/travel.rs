use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Pull, Situation, Steering};
use crate::base::time::DT;
use crate::base::{Param, Reliance, Type, Word};
use crate::nav::Journey;

/// How far a creature may swing wide of a bend, as a share of its radius.
const SWING: f32 = 0.5;

pub struct Travel;

impl Steering for Travel {
    fn word(&self) -> Word {
        Word::new(
            "travel",
            "Goes to the target by the shortest route that its body fits, and stops there.",
            r#"travel { "door", weight = 3 }"#,
        )
        .param(Param::target("Where to go."))
        .param(Param::metres("within", "How near it must be to have `arrived`, between edges.").default(0.1))
        .param(Param::of(
            Type::OneOf(&["waypoints"]),
            "by",
            "From one waypoint to the next, and not by the shortest route.",
        ))
        .relies_on(Reliance::Route)
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let Some(journey) = me.journey().filter(|journey| journey.stay.is_some()) else { return Pull::None };
        let Some(&next) = journey.ahead().first() else { return Pull::Velocity(Vec3::ZERO) };
        let (way, climb) = (
            next - me.position().xy(),
            if me.is_flat() { 0.0 } else { me.target().map_or(0.0, |target| target.offset.z) },
        );
        if journey.is_retreating() {
            // The side changes so slowly that it seldom does within one retreat.
            let (heading, side) = (way.normalize_or_zero(), 1f32.copysign(me.noise(6, 0.02)));
            return Pull::Heading((heading.perp() * side - heading).extend(0.0));
        }
        if journey.is_escaping() {
            let heading = way.normalize_or_zero();
            return Pull::Velocity(
                (heading * me.noise(4, 0.5) - heading.perp() * (0.6 + me.noise(5, 0.5))).extend(0.0) * me.max_speed(),
            );
        }
        if journey.ahead().len() == 1 && journey.ends_ahead() {
            return me.keep_to(way.extend(climb), Vec3::ZERO);
        }
        let heading = way.normalize_or_zero();
        Pull::Velocity((heading * pace(me, journey, heading)).extend(me.approach(Vec3::Z * climb).z / 2.0))
    }

    /// An opposite bend can follow too closely for any pace, so the remaining speed towards a wall is limited here.
    #[inline]
    fn also(&self, me: &Situation, give: &mut dyn FnMut(Pull)) {
        me.keep_off_walls(DT * 1.5, give);
    }
}

/// The fastest that it can go and still take each bend ahead without swinging wide.
fn pace(me: &Situation, journey: &Journey, heading: Vec2) -> f32 {
    let (braking, swing) = (me.braking(), me.radius().max(0.05) * SWING);
    let sideways = (2.0 * braking * swing).sqrt().min(swing / DT);
    let (mut speed, mut distance, mut last) = (me.max_speed(), 0.0, me.position().xy());
    for (index, &bend) in journey.ahead().iter().enumerate() {
        distance += bend.distance(std::mem::replace(&mut last, bend));
        speed = speed.min(match journey.ahead().get(index + 1) {
            _ if braking * distance > speed * speed => return speed,
            Some(&next) => {
                let through = sideways / (next - bend).normalize_or(heading).distance(heading).max(1e-3);
                (through * through + braking * distance).sqrt().min(through.max(distance / DT))
            }
            None if journey.ends_ahead() => me.approach(Vec3::X * distance).x,
            None => speed,
        });
    }
    speed
}
