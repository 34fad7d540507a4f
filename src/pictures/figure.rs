//! A creature as its look has it, to match what projector pages draw.

use std::collections::VecDeque;
use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::canvas::{Canvas, Ink};
use crate::base::Number;
use crate::world::Creature;

/// `past` is where it has been, the latest first, so many times a second.
pub fn draw(
    canvas: &mut Canvas,
    creature: &Creature,
    numbers: &[f32],
    own_color: [u8; 3],
    past: &VecDeque<Vec2>,
    rate: f32,
) {
    let (look, values) = (&creature.species.state(creature.state_index(0)).look, creature.values(numbers));
    let number = |number: Option<Number>, usual: f32, most: f32| {
        number.map_or(usual, |number| values.get(number).clamp(0.0, most))
    };
    let [from, to] =
        [look.color, look.tint.or(look.color)].map(|color| Vec3::from(color.unwrap_or(own_color).map(f32::from)));
    let (color, opacity) = (
        from.lerp(to, number(look.tinted, 0.0, 1.0)).to_array().map(|level| level as u8),
        number(look.opacity, 1.0, 1.0),
    );
    let (centre, radius) = (
        creature.position().xy(),
        (creature.species.radius(numbers) * number(look.size, 1.0, 8.0)).max(canvas.metres(0.9)),
    );

    let length = number(look.trail, 0.0, 10.0) * rate;
    for (step, (to, from)) in past.iter().zip(past.iter().skip(1)).take(length as usize).enumerate() {
        let left = 1.0 - step as f32 / length;
        canvas.line(
            &[*from, *to],
            (radius * left.sqrt() / canvas.metres(1.0)).max(1.0),
            Ink(color, opacity * left * 0.3),
        );
    }
    canvas.halo(centre, radius * 4.5, Ink(color, opacity * number(look.glow, 0.0, 1.0) * 0.45));

    let (ink, ahead) = (Ink(color, opacity), creature.forward().xy().normalize_or(Vec2::X) * radius);
    let stroke = (creature.travelled() / f64::from(radius * 9.0)).fract() as f32 * TAU + creature.id() as f32;
    let half: fn(f32, f32) -> f32 = match look.shape.unwrap_or(creature.species.shape) {
        "fish" => |along, _| (0.56 * (PI * (along / 0.86).min(1.0).powf(0.62)).sin()).max((along - 0.72) * 2.5),
        "ray" => |along, stroke| {
            ((1.6 + 0.2 * stroke.sin()) * (1.0 - (along * 4.0 - 1.0).abs().powf(1.25))).max(0.12 * (1.0 - along))
        },
        "snake" => {
            return snake(canvas, past, radius, look.length.map_or(20.0, |length| numbers[length]) * radius, ink);
        }
        _ => return canvas.disc(centre, radius, ink),
    };
    let edge = |step: u8, side: f32| {
        let along = f32::from(step) / 16.0;
        centre
            + ahead * (1.3 - along * 4.2)
            + ahead.perp() * (along * along * (stroke - along * 5.0).sin() * 0.5 + half(along, stroke) * side)
    };
    canvas.area(
        &Vec::from_iter((0..=16).map(|step| edge(step, 1.0)).chain((0..=16).rev().map(|step| edge(step, -1.0)))),
        ink,
    );
}

/// Beads along the way that its head has come.
fn snake(canvas: &mut Canvas, past: &VecDeque<Vec2>, radius: f32, length: f32, ink: Ink) {
    let (mut behind, mut next) = (0.0, 0.0);
    for (to, from) in past.iter().zip(past.iter().skip(1)) {
        let step = to.distance(*from);
        while next < (behind + step).min(length) {
            canvas.disc(
                to.lerp(*from, (next - behind) / step),
                radius * (0.2 + 0.75 * (1.0 - next / length).sqrt()),
                ink,
            );
            next += length / 28.0;
        }
        behind += step;
    }
}
