//! A mark at some age. `render2d/marks.js` does the same for projector pages.

use std::f32::consts::TAU;

use glam::{Vec2, Vec4};

use super::canvas::{Canvas, premultiplied};
use super::sprite::{Bend, Sprite};
use super::texture::Textures;
use crate::base::Rng;
use crate::piece::MarkStyle;
use crate::world::Mark;

pub fn draw(canvas: &mut Canvas, mark: &Mark, age: f32, style: &MarkStyle, numbers: &[f32], textures: &mut Textures) {
    let (share, count) = (age / numbers[style.seconds], numbers[style.count] as usize);
    let (spread, drift) =
        (1.0 - (1.0 - share).powi(2), style.drift.map(|drift| Vec2::from(drift.map(|slot| numbers[slot]))));
    let size = numbers[style.size] * mark.size * (1.0 + (numbers[style.grows] - 1.0) * spread);
    let opacity = numbers[style.opacity] * (1.0 - share).powf(1.5) * (age / 0.1).min(1.0);
    let mut rng = Rng::new(mark.position.x.to_bits().into(), mark.position.y.to_bits().into());
    for _ in 0..count {
        let flight = Vec2::from_angle(rng.between(0.0, TAU)) * rng.between(0.0, 1.0).sqrt() * numbers[style.scatter];
        let position = mark.position + flight * mark.size * spread + drift.unwrap_or_default() * age;
        let (size, multiplier) =
            (if count > 1 { size * rng.between(0.5, 1.0) } else { size }, premultiplied(style.color.get(numbers)));
        let Some(texture) = style.picture.as_ref().and_then(|picture| textures.of_picture(picture)) else {
            draw_shape(
                canvas,
                style.shape,
                position,
                size / 2.0,
                multiplier.with_w(f32::from(!style.is_additive)) * opacity,
            );
            continue;
        };
        let sprite = Sprite {
            frame: texture.frame_at(share),
            texture,
            position,
            right: Vec2::from_angle(mark.heading.to_radians()),
            flip: 1.0,
            longer_side: size,
            anchor: Vec2::splat(0.5),
            multiplier,
            tint: Vec4::ZERO,
            opacity,
            is_additive: style.is_additive,
            bend: Bend::default(),
        };
        sprite.draw(canvas);
    }
}

/// `color` is premultiplied.
pub fn draw_shape(canvas: &mut Canvas, shape: &str, centre: Vec2, radius: f32, color: Vec4) {
    let (radius, pixel) = (radius.max(canvas.metres(0.9)), canvas.metres(1.0));
    canvas.paint([centre - radius - pixel, centre + radius + pixel], |point| {
        let inside = radius - point.distance(centre);
        let edge = (inside / pixel + 0.5).clamp(0.0, 1.0);
        color
            * match shape {
                "glow" => (inside / radius).max(0.0).powi(2),
                "ring" => edge * (1.0 - inside / (radius * 0.25 + pixel)).clamp(0.0, 1.0).powi(2),
                _ => edge,
            }
    });
}
