//! A steering word that uses all that a word can know.

use bestiary::{Param, Pull, Situation, Steering, Vec3, Word};

/// How far ahead it sniffs, and looks for walls, in metres.
const NOSE: f32 = 0.4;

/// Follows the scent called "trail". Where it loses that, it circles to the side on which it last found it.
pub struct Track;

impl Steering for Track {
    fn word(&self) -> Word {
        Word::new(
            "track",
            "Follows the scent \"trail\", keeping clear of people, walls and frightened dogs.",
            "track { weight = 4 }",
        )
        .param(Param::number("gap", "To keep from others.").unit("m").range(0.01, 5.0).default(0.3))
        .keeps("side")
        .all_round()
    }

    fn steer(&self, me: &Situation) -> Pull {
        let [left, right] = nostrils(me).map(|way| me.scent_at("trail", me.position() + way).unwrap_or(0.0));
        if left != right {
            me.remember("side", (left - right).signum());
        }
        let mut heading = me.forward() + Vec3::Z.cross(me.forward()) * me.recall("side") * 0.5 + shyness(me);
        if let Some((metres, normal)) = me.cast(me.forward() * NOSE) {
            heading += normal * 3.0 * (1.0 - metres / NOSE);
        }
        let pace = me.max_speed() * me.quality("keenness").unwrap_or(1.0);
        // It swims against any current, so as to hold its course over the ground.
        Pull::Velocity(heading.normalize_or(me.forward()) * pace - me.flow_at(me.position()))
    }

    fn feelers(&self, me: &Situation, give: &mut dyn FnMut(Vec3)) {
        nostrils(me).into_iter().for_each(give);
    }
}

fn nostrils(me: &Situation) -> [Vec3; 2] {
    [0.5, -0.5].map(|side| (me.forward() + Vec3::Z.cross(me.forward()) * side) * NOSE)
}

fn shyness(me: &Situation) -> Vec3 {
    let (gap, mut away) = (me.number("gap"), Vec3::ZERO);
    me.everyone(gap + 0.7, |other| {
        let weight =
            if me.species_of(&other) == Some("visitor") { 3.0 } else { me.quality_of(&other, "fear").unwrap_or(0.0) };
        me.circles_of(&other, |centre, radius| {
            let closeness = 1.0 - (centre.length() - radius - me.radius()) / gap;
            away -= centre.normalize_or_zero() * weight * closeness.max(0.0);
        });
    });
    away
}
