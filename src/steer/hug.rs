use glam::{Vec2, Vec3Swizzles};

use super::{Pull, Situation, Steering};
use crate::base::{Param, Type, Word};
use crate::space::Subject;

pub struct Hug;

impl Steering for Hug {
    fn word(&self) -> Word {
        Word::new(
            "hug",
            "Runs along a wall, or round the contour of a zone, a creature or a visitor.",
            "hug { distance = 0.3, weight = 4 }",
        )
        .maybe(Param::target("Whose contour. Left out, the nearest wall that it senses."))
        .param(Param::metres("distance", "The gap to keep, between edges.").default(0.3))
        .param(Param::of(
            Type::OneOf(&["left", "right"]),
            "side",
            "The side on which it has the contour. Left out, where that is.",
        ))
        .all_round()
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let (gap, ahead) = (me.number("distance") + me.radius(), me.forward().xy());
        // Probing a little way ahead turns the creature before an inside corner.
        let lead = (me.velocity().length_squared() / me.braking().max(1e-6)).clamp(gap * 0.3, gap.max(1.0));
        let Some(beside) = contour(me, Vec2::ZERO) else { return Pull::None };
        let on_left = me.steer.choice("side").map_or(ahead.perp_dot(beside) > 0.0, |side| side == "left");
        let along = |offset: Vec2| offset.normalize_or(ahead).perp() * if on_left { -1.0 } else { 1.0 };
        let coming =
            contour(me, along(beside) * lead.min(beside.length())).filter(|coming| coming.dot(along(beside)) > 0.0);
        let too_far = ((beside.length() - gap) / gap.max(0.05)).clamp(-2.0, 4.0);
        let heading =
            (along(coming.unwrap_or(beside)) + beside.normalize_or_zero() * too_far).normalize_or(ahead).extend(0.0);
        Pull::Velocity(heading * me.max_speed() + me.target().map(|other| other.velocity).unwrap_or_default())
    }
}

/// The offset to the contour, from a point that is `probe` away from the creature.
fn contour(me: &Situation, probe: Vec2) -> Option<Vec2> {
    let point = me.position().xy() + probe;
    match (me.subject(), me.shape_of(me.subject())) {
        (Subject::Nothing, _) => {
            Some(me.room().walls.nearest(point.into(), me.context.senses.range.into())?.as_vec2() - point)
        }
        (_, Some(shape)) => Some(shape.closest(point) - point),
        _ => me.target().map(|other| me.perceiver().edge_of(&other, probe)),
    }
}
