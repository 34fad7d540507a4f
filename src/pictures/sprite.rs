//! A picture that is placed, tinted and bent. `render2d/shaders.js` does the same for projector pages.

use std::rc::Rc;

use glam::{Vec2, Vec4, Vec4Swizzles};

use super::canvas::Canvas;
use super::texture::Texture;

#[derive(Clone)]
pub struct Sprite {
    pub texture: Rc<Texture>,
    pub frame: usize,
    pub position: Vec2,
    /// The direction of the picture's own right.
    pub right: Vec2,
    /// From 1 to -1, which is mirrored.
    pub flip: f32,
    /// In metres.
    pub longer_side: f32,
    pub anchor: Vec2,
    pub multiplier: Vec4,
    /// A colour, and how far the picture has turned to it.
    pub tint: Vec4,
    pub opacity: f32,
    pub is_additive: bool,
    pub bend: Bend,
}

#[derive(Clone, Copy, Default)]
pub struct Bend {
    pub kind: &'static str,
    /// Where the head is, in the picture.
    pub ahead: Vec2,
    pub phase: f32,
    pub amount: f32,
    /// From -1 to 1, which is a hard turn to the left.
    pub turn: f32,
}

impl Bend {
    /// Where in the unbent picture a point is. Both go from -1 to 1, with x towards the head. `aspect` is the length
    /// over the width.
    fn source(&self, mut at: Vec2, aspect: f32) -> Vec2 {
        let (Self { phase, amount, .. }, along) = (*self, ((1.0 - at.x) / 2.0).clamp(0.0, 1.0));
        at.y -= aspect * (along - 0.35).powi(2) * self.turn * 0.7;
        match self.kind {
            "swim" => at.y -= aspect * (0.08 + along * along) * amount * 0.15 * (phase - along * 4.5).sin(),
            "flap" => {
                at.y /= (1.0 - amount * 0.2 * (1.0 + (phase - at.y.abs() * 1.2).sin())).max(0.1);
                at.x -= (at.y * at.y).min(1.0) * amount * 0.08 * phase.cos();
            }
            "crawl" => {
                at.x -= amount * (0.04 * (phase - along * 6.3).sin() + 0.09 * at.y * (phase + along * 7.0).sin());
            }
            "pulse" => {
                at.y /= 1.0 + amount * 0.15 * (phase - along * 3.5).sin();
                at.x = 1.0 - (1.0 - at.x) / (1.0 - amount * 0.06 * (phase - 1.0).sin());
            }
            _ => {}
        }
        at
    }
}

impl Sprite {
    /// Half its width and height, in metres.
    pub fn half_size(&self) -> Vec2 {
        self.texture.size / self.texture.size.max_element() * self.longer_side / 2.0
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (half, bend) = (self.half_size(), &self.bend);
        let (offset, flip) = ((0.5 - self.anchor) * Vec2::new(2.0, -2.0) * half, Vec2::new(self.flip, 1.0));
        let (middle, extent) = (self.position + self.right.rotate(offset * flip), (half * bend.ahead).length());
        let aspect = extent / (half * bend.ahead.perp()).length();
        let (sample, back) =
            (self.texture.sampler(self.frame, half.x * 2.0 / canvas.metres(1.0)), Vec2::new(1.0, -1.0));
        let reach = half.length() * (1.0 + bend.amount * 0.3 + bend.turn.abs() * 0.3);
        canvas.paint([middle - reach, middle + reach], |point| {
            let mut at = (self.right * back).rotate(point - middle) / flip / half;
            if bend.amount > 0.0 {
                at = bend.ahead.rotate(bend.source((bend.ahead * back).rotate(at), aspect));
            }
            let own = sample(at * back / 2.0 + 0.5);
            // Dark lines stay darker than the rest, so a tinted picture is still a picture.
            let tint = self.tint.xyz() * (own.w * 0.55 + own.xyz().max_element() * 0.45);
            let color = (own * self.multiplier).xyz().lerp(tint, self.tint.w);
            color.extend(if self.is_additive { 0.0 } else { own.w }) * self.opacity
        });
    }
}
