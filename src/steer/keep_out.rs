use glam::Vec3;

use super::{Pull, Situation, Steering};
use crate::base::{Param, Reliance, Word};

/// Seconds in which it may close the gap to the edge.
const APPROACH_SECONDS: f32 = 0.25;

pub struct KeepOut;

impl Steering for KeepOut {
    fn word(&self) -> Word {
        let summary =
            "Turns back from a zone, goes round it, and leaves it from inside. It overrules other words at the edge.";
        Word::new("keep_out", summary, r#"keep_out { "shallows", weight = 4 }"#)
            .param(Param::target("The zone."))
            .param(Param::metres("margin", "How far outside the edge it starts to turn.").default(0.5))
            .relies_on(Reliance::Zone)
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let Some(zone) = me.shape_of(me.subject()) else { return Pull::None };
        let ((away, distance), margin) = (me.clear_of(zone, me.position()), me.number("margin").max(1e-3));
        let closeness = (1.0 - (distance - me.radius()) / margin).clamp(0.0, 1.0);
        // One that comes straight at it must pick a side.
        let along = away.cross(Vec3::Z) * away.cross(Vec3::Z).dot(me.forward()).signum();
        Pull::Force((away + along * (-away.dot(me.forward())).max(0.0)) * closeness)
    }

    fn also(&self, me: &Situation, give: &mut dyn FnMut(Pull)) {
        give(limit_at_edge(me, 0.0, APPROACH_SECONDS));
    }
}

/// Limits its speed towards the zone that is its target, to what would bring it within `gap` in so many seconds.
pub fn limit_at_edge(me: &Situation, gap: f32, seconds: f32) -> Pull {
    let Some(zone) = me.shape_of(me.subject()) else { return Pull::None };
    let (away, distance) = me.clear_of(zone, me.position());
    let speed = ((distance - me.radius() - gap) / seconds).max(-me.max_speed() / 2.0);
    if speed < me.max_speed() { Pull::LimitAlong { direction: -away, speed } } else { Pull::None }
}
