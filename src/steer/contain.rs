use glam::{Vec3, Vec3Swizzles};

use super::{Pull, Situation, Steering};
use crate::base::{Param, Reliance, Word};

pub struct Contain;

impl Steering for Contain {
    fn word(&self) -> Word {
        Word::new(
            "contain",
            "Turns back from the edge of a zone, and returns to it from outside.",
            r#"contain { "shallows", weight = 4 }"#,
        )
        .maybe(Param::target("The zone. Left out, the room, with its floor and ceiling."))
        .param(Param::metres("margin", "How far inside the edge it starts to turn.").default(0.5))
        .relies_on(Reliance::Zone)
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let (margin, stopping) =
            (me.number("margin") + me.radius(), me.velocity().length() / me.braking().max(1e-6) / 2.0);
        let ahead = me.position() + me.velocity() * stopping.min(2.0);
        let inwards = match me.shape_of(me.subject()) {
            Some(zone) => {
                let from_edge = |point: Vec3| {
                    if zone.is_surely_well_inside(point.xy(), margin) {
                        return glam::Vec2::ZERO;
                    }
                    let edge = point.xy() - zone.closest(point.xy());
                    let inside = if zone.contains(point.xy()) { 1.0 } else { -1.0 };
                    edge.normalize_or_zero() * inside * (margin - edge.length() * inside).max(0.0)
                };
                (from_edge(ahead) + from_edge(me.position())).extend(0.0)
            }
            None => {
                let bounds = &me.room().bounds;
                let inset = Vec3::splat(margin).min(bounds.size / 2.0);
                ahead.min(bounds.high() - inset).max(bounds.low.with_z(me.room().ground(ahead.xy())) + inset) - ahead
            }
        };
        Pull::Force(me.context.level(inwards) * 2.0 / margin.max(1e-3))
    }
}
