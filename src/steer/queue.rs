use super::{Pull, Situation, Steering};
use crate::base::{Param, Reliance, Word};
use crate::space::{Sighting, Subject};

/// Seconds that it leaves between itself and the one in front, beyond the gap.
const HEADWAY: f32 = 0.5;

/// In m/s.
const STANDING: f32 = 0.1;

/// The cosine of the angle within which the other words still take it the way that it faces.
const SAME_WAY: f32 = 0.7;

pub struct Queue;

impl Steering for Queue {
    fn word(&self) -> Word {
        Word::new(
            "queue",
            "Waits behind whoever is in front and going the same way. It overrules other words.",
            "queue { distance = 0.2 }",
        )
        .maybe(Param::target("Whom to wait behind. Left out, its own species."))
        .param(Param::metres("distance", "The gap to keep, between edges.").default(0.2))
        .all_round()
        .relies_on(Reliance::Waiting)
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let (ahead, distance, mut limit) = (me.forward(), me.number("distance"), f32::INFINITY);
        // One who stands keeps its heading, so if it was knocked round it would wait for ever behind the wrong one.
        if me.velocity().length() < STANDING && me.force_so_far.normalize_or(ahead).dot(ahead) < SAME_WAY {
            return Pull::None;
        }
        let wait_for = |other: Sighting| {
            let (contact, its_way) = (me.radius() + other.radius, me.perceiver().forward_of(&other));
            let in_line =
                other.offset.reject_from_normalized(ahead).length() < contact && other.offset.dot(ahead) > 0.0;
            // Judged along both headings, so that of two who converge only one waits.
            if in_line && its_way.dot(ahead) > 0.0 && other.offset.dot(ahead + its_way) > 0.0 {
                limit = limit.min((other.offset.length() - contact - distance) / HEADWAY);
            }
        };
        let range = distance + me.radius() * 2.0 + me.max_speed() * HEADWAY;
        match me.subject() {
            Subject::Nothing => me.perceiver().each(me.context.kind, range, true, wait_for),
            _ => me.neighbours(range + me.target().map_or(0.0, |other| other.radius), wait_for),
        }
        Pull::SpeedLimit(limit)
    }
}
