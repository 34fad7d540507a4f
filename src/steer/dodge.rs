use std::hint::select_unpredictable;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::keep_out::limit_at_edge;
use super::{Pull, Situation, Steering};
use crate::base::{Param, Reliance, Word, time::DT};
use crate::space::{BodyKind, Sighting, Subject};

/// How many neighbours of each kind are avoided, unless the creature's senses set a number.
const DEFAULT_NEIGHBOURS: usize = 10;

/// Seconds in which to get out of an overlap, or to stop short of a wall.
const ESCAPE_SECONDS: f32 = 0.15;

/// Up to this much of the gap, in metres, is made good within a tick.
const FIRM_GAP: f32 = 0.02;

/// Two that meet exactly head on would only slow down, so the line that limits each is turned by this much.
const KEEP_RIGHT: Vec2 = Vec2::new(0.96, 0.28);

pub struct Dodge;

impl Steering for Dodge {
    fn word(&self) -> Word {
        Word::new("dodge", "Changes course just enough to miss others, who do their half if they dodge too (ORCA). It overrules other words.", "dodge { ahead = 1 }")
.maybe(Param::target("Whom to miss, or a zone to stay out of. Left out, all creatures and visitors."))
.param(Param::seconds("ahead", "For how long its course must be clear.").range(0.1, 60.0).default(1.0))
.param(Param::metres("gap", "To keep between edges.").default(0.02)).all_round().relies_on(Reliance::Dodging)
    }

    #[inline]
    fn steer(&self, _: &Situation) -> Pull {
        Pull::None
    }

    fn also(&self, me: &Situation, give: &mut dyn FnMut(Pull)) {
        // In a jam there is no clear course, so a solid body shoulders its way through.
        if me.context.bodies.solid && me.is_held_up() {
            return;
        }
        let (velocity, seconds, gap) = (me.velocity().xy(), me.number("ahead"), me.number("gap"));
        give(limit_at_edge(me, gap, seconds / 2.0));
        each_other(me, |other, share| {
            let contact = me.radius() + other.radius + gap;
            let (away, change) = orca_constraint(other.offset.xy(), velocity - other.velocity.xy(), contact, seconds);
            let change = change + haste(other.offset.xy(), contact, gap);
            give(Pull::LimitAlong { direction: -away.extend(0.0), speed: -velocity.dot(away) - change * share });
        });
        me.keep_off_walls(ESCAPE_SECONDS, give);
    }
}

/// What is added to the speed at which two part, once they are inside the gap. In a crush every limit gives a little,
/// and this keeps that little from closing the gap.
#[inline]
fn haste(offset: Vec2, contact: f32, gap: f32) -> f32 {
    if offset.length_squared() >= contact * contact {
        return 0.0;
    }
    let depth = contact - offset.length();
    (depth.min(gap).min(FIRM_GAP) / DT - depth / ESCAPE_SECONDS).max(0.0)
}

/// Visits each body that the creature could run into, with the creature's share of the avoiding.
fn each_other(me: &Situation, mut visit: impl FnMut(Sighting, f32)) {
    let space = me.context.space;
    let share = |kind: BodyKind| if space.bodies(kind).dodges { 0.5 } else { 1.0 };
    let mut visit = |other: Sighting, share| {
        (other.offset.z.abs() < (me.radius() + other.radius) * 2.0).then(|| visit(other, share))
    };
    if let Some(one) = me.target().filter(|_| !matches!(me.subject(), Subject::Any(_) | Subject::Zone(_))) {
        visit(one, me.perceiver().kind_of(one.subject).map_or(1.0, share));
    }
    let kinds = (0..space.by_species.len() as u16).map(BodyKind::Species).chain([BodyKind::Visitor]);
    for kind in kinds.filter(|&kind| [Subject::Nothing, Subject::Any(kind)].contains(&me.subject())) {
        let range = me.max_speed() * me.number("ahead") * 2.0 + me.radius() + space.bodies(kind).radius;
        me.nearest_few(kind, range, me.context.senses.neighbours.unwrap_or(DEFAULT_NEIGHBOURS), |other| {
            _ = visit(other, share(kind))
        });
    }
}

/// The velocities that lead to a touch within `seconds` make a cone with its tip cut off. This gives the normal of its
/// nearest side, and how far inside that side `closing` is.
#[inline(always)]
fn orca_constraint(offset: Vec2, closing: Vec2, contact: f32, seconds: f32) -> (Vec2, f32) {
    let leg_squared = offset.length_squared() - contact * contact;
    let rate = if leg_squared > 0.0 { seconds.recip() } else { ESCAPE_SECONDS.recip() };
    let from_tip = closing - offset * rate;
    // Which part is nearest cannot be predicted, so all are worked out, and one is picked without a branch.
    let pick = |is_first: bool, [first, second]: [Vec3; 2]| select_unpredictable(is_first, first, second);
    let is_on_tip = |normal: Vec2| (leg_squared <= 0.0) | (normal.dot(offset) < -contact);
    let straight = from_tip / (from_tip.length() + f32::MIN_POSITIVE);
    let turned = straight.rotate(KEEP_RIGHT);
    let tip = |normal: Vec2| normal.extend(contact * rate - from_tip.dot(normal));
    let side = 1f32.copysign(offset.perp_dot(from_tip));
    let leg =
        offset.rotate(Vec2::new(leg_squared.abs().sqrt(), contact * side)).perp() * (side / offset.length_squared());
    let tip = pick(is_on_tip(turned), [tip(turned), tip(straight)]);
    let nearest = pick(is_on_tip(straight), [tip, leg.extend(-closing.dot(leg))]);
    (nearest.xy(), nearest.z)
}
