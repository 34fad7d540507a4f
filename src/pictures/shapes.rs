//! The built-in shapes of creatures, to match what projector pages draw.

use std::collections::VecDeque;
use std::f32::consts::PI;

use glam::Vec2;

use super::canvas::{Canvas, Ink};

/// `ahead` is as long as the radius, and `stroke` is the phase of the tail.
pub fn draw(canvas: &mut Canvas, shape: &str, centre: Vec2, ahead: Vec2, stroke: f32, ink: Ink) {
    let half: fn(f32, f32) -> f32 = match shape {
        "fish" => |along, _| (0.56 * (PI * (along / 0.86).min(1.0).powf(0.62)).sin()).max((along - 0.72) * 2.5),
        "ray" => |along, stroke| {
            ((1.6 + 0.2 * stroke.sin()) * (1.0 - (along * 4.0 - 1.0).abs().powf(1.25))).max(0.12 * (1.0 - along))
        },
        _ => return canvas.disc(centre, ahead.length(), ink),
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
pub fn snake(canvas: &mut Canvas, past: &VecDeque<Vec2>, radius: f32, length: f32, ink: Ink) {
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
