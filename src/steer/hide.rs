use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Pull, Situation, Steering};
use crate::base::{Param, Type, Word};
use crate::space::Segment;

pub struct Hide;

impl Steering for Hide {
    fn word(&self) -> Word {
        Word::new(
            "hide",
            "Gets something between itself and the target, or flees if there is nothing.",
            r#"hide { "visitor", weight = 3 }"#,
        )
        .param(Param::target("Whom to hide from."))
        .param(Param::of(
            Type::Target,
            "behind",
            "What to get behind. Left out, the nearest wall or obstacle that it senses.",
        ))
        .param(Param::metres("distance", "The gap to keep from its cover.").default(0.2))
        .all_round()
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let Some(seeker) = me.target() else { return Pull::Velocity(Vec3::ZERO) };
        let gap = me.number("distance") + me.radius();
        let spot = match me.other() {
            Some(cover) => {
                let size = me
                    .shape_of(cover.subject)
                    .map_or(cover.radius, |shape| (shape.bounds().1 - shape.bounds().0).max_element() / 2.0);
                Some(cover.offset + (cover.offset - seeker.offset).normalize_or_zero() * (size + gap))
            }
            None => hiding_spot(me, (me.position() + seeker.offset).xy(), gap)
                .map(|spot| (spot - me.position().xy()).extend(0.0)),
        };
        spot.map_or_else(|| me.head_for(-seeker.offset), |spot| me.keep_to(spot, Vec3::ZERO))
    }
}

/// The nearest spot that is just out of sight, past the end of a wall.
fn hiding_spot(me: &Situation, seeker: Vec2, gap: f32) -> Option<Vec2> {
    let (room, here) = (me.room(), me.position().xy());
    let is_hidden = |spot: Vec2| room.walls.occludes(&Segment::new(seeker, spot));
    let mut best = is_hidden(here).then_some(here);
    room.walls.inner(&Segment::new(here, here), me.context.senses.range.into(), |wall| {
        for end in [wall.from, wall.to].map(|end| end.as_vec2()) {
            let ray = (end - seeker).normalize_or_zero();
            for spot in [1.0, -1.0].map(|side| end + (ray * 2.0 + ray.perp() * side) * gap) {
                let is_nearer = best.is_none_or(|best| spot.distance_squared(here) < best.distance_squared(here));
                let is_open = || room.is_free(spot, me.radius()) && !room.walls.block(&Segment::new(here, spot));
                best = if is_nearer && is_hidden(spot) && is_open() { Some(spot) } else { best };
            }
        }
    });
    best
}
