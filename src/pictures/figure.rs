//! A creature as its look has it, from tick to tick, to match what projector pages draw.

use std::collections::VecDeque;
use std::f32::consts::{FRAC_PI_2, TAU};
use std::rc::Rc;

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles, Vec4};

use super::canvas::{Canvas, Ink, premultiplied};
use super::shapes;
use super::sprite::{Bend, Sprite};
use super::texture::{Texture, Textures};
use crate::base::time::DT;
use crate::base::{Name, Number, Slot};
use crate::piece::{Look, PictureLook};
use crate::world::{Creature, Frame};

/// Ticks that the longest trail lasts.
pub const TRAIL: usize = 300;

#[derive(Default)]
pub struct Figure {
    /// Its order, then its species.
    pub depth: (f32, usize),
    /// From 0 to 1, as it fades in and out.
    pub presence: f32,
    pub has_look: bool,
    fade: f32,
    /// Where it has been, the latest first.
    past: VecDeque<Vec2>,
    trail: f32,
    shape: &'static str,
    /// Of a snake, in radii.
    length: f32,
    color: Vec3,
    radius: f32,
    glow: f32,
    opacity: f32,
    is_additive: bool,
    heading: f32,
    stroke: f32,
    turn: f32,
    sprite: Option<Sprite>,
    /// The picture before, and how much of it is left.
    fading: Option<(Sprite, f32)>,
    /// Rounds of its frames, since its state or its picture changed.
    rounds: f32,
    state: u16,
    text: Option<(Name, [u8; 3], f32)>,
}

fn wrapped(angle: f32) -> f32 {
    angle - (angle / TAU).round() * TAU
}

impl Figure {
    /// Takes one tick's step. Unless it `eases`, it is at once as the creature is.
    pub fn follow(
        &mut self,
        creature: &Creature,
        frame: &Frame,
        own_color: [u8; 3],
        textures: &mut Textures,
        eases: bool,
    ) {
        let (look, numbers, position) = (creature.look(), &frame.piece.numbers[..], creature.position().xy());
        let number = |number: Option<Number>, usual: f32, most: f32| {
            number.map_or(usual, |number| creature.values(numbers).get(number).clamp(0.0, most))
        };
        let slot = |slot: Option<Slot>, usual: f32| slot.map_or(usual, |slot| numbers[slot]);
        // No trail goes across a wrapping edge.
        let far = frame.room.bounds.size.xy().min_element() / 2.0;
        let step = self.past.front().map(|last| last.distance(position)).filter(|&step| step <= far);
        self.past.truncate(if step.is_some() { TRAIL } else { 0 });
        self.past.push_front(position);
        let (is_eased, forward) = (eases && step.is_some(), creature.forward());
        let ease = if is_eased { 0.15 } else { 1.0 };
        let turn = wrapped(forward.y.atan2(forward.x) - self.heading) * if is_eased { 0.45 } else { 1.0 };
        self.heading += turn;
        self.turn = if step.is_some() { self.turn.lerp((turn * 9.0).clamp(-1.0, 1.0), 0.25) } else { 0.0 };

        let texture = match creature.drawing() {
            Some(drawing) => textures.of_drawing(drawing),
            None => creature.picture(numbers).and_then(|picture| textures.of_picture(picture)),
        };
        let (look_color, look_tint) = (
            creature.own_color().or(look.color.map(|color| color.get(numbers))),
            look.tint.map(|tint| tint.get(numbers)),
        );
        let color = look_color.or(texture.as_ref().map(|texture| texture.color)).unwrap_or(own_color);
        let (tinted, radius) = (number(look.tinted, 0.0, 1.0), creature.species.radius(numbers));
        let color = premultiplied(color).lerp(premultiplied(look_tint.unwrap_or(color)), tinted);
        self.color = self.color.lerp(color.truncate(), ease);
        self.radius = self.radius.lerp(radius * number(look.size, 1.0, 8.0), ease);
        self.glow = self.glow.lerp(number(look.glow, 0.0, 1.0), ease);
        self.opacity = self.opacity.lerp(number(look.opacity, 1.0, 1.0), if is_eased { 0.075 } else { 1.0 });
        (self.shape, self.length) = (look.shape.unwrap_or(creature.species.shape), slot(look.length, 20.0));
        (self.depth, self.is_additive) = ((look.order, creature.species_id), look.is_additive);
        (self.trail, self.fade) = (number(look.trail, 0.0, 10.0), slot(look.fade, Look::FADE));
        self.stroke =
            (creature.travelled() / f64::from(radius.max(1e-3) * 9.0)).fract() as f32 * TAU + creature.id() as f32;
        let text = creature.label().or(look.text.as_ref()).cloned();
        self.text = text.map(|text| {
            (text, look.text_color.map_or([255; 3], |color| color.get(numbers)), slot(look.text_size, Look::TEXT_SIZE))
        });
        self.has_look = look.is_declared && creature.species.body_settings.block.is_none()
            || texture.is_some()
            || self.text.is_some()
            || creature.own_color().is_some();
        self.presence = if eases { (self.presence + DT / self.fade).min(1.0) } else { 1.0 };

        let before = self.sprite.take();
        let is_same = before.as_ref().zip(texture.as_ref()).is_some_and(|(old, new)| Rc::ptr_eq(&old.texture, new));
        let is_new_state = std::mem::replace(&mut self.state, creature.state_index(0)) != self.state;
        if look.image.plays_once && (is_new_state || !is_same) {
            self.rounds = 0.0;
        } else if step.is_none() && !look.image.plays_once {
            // A crowd does not move in step.
            self.rounds = (creature.id() as f32 * 0.618).fract();
        }
        let tint = premultiplied(look_tint.unwrap_or_default()).with_w(if look.tint.is_some() { tinted } else { 0.0 });
        self.sprite = texture.map(|texture| {
            let taken = FigureStep { step: step.unwrap_or_default(), ease, before: before.as_ref(), id: creature.id() };
            self.sprite_of(texture, look, numbers, [premultiplied(look_color.unwrap_or([255; 3])), tint], &taken)
        });
        let fading = self.fading.take().map(|(sprite, left)| (sprite, left - DT / self.fade)).filter(|it| it.1 > 0.0);
        self.fading = before.filter(|_| !is_same && eases && self.fade > 0.0).map(|sprite| (sprite, 1.0)).or(fading);
    }

    fn sprite_of(
        &mut self,
        texture: Rc<Texture>,
        look: &Look,
        numbers: &[f32],
        [multiplier, tint]: [Vec4; 2],
        taken: &FigureStep,
    ) -> Sprite {
        let (image, FigureStep { step, ease, before, id }) = (&look.image, *taken);
        let slot = |slot: Option<Slot>, usual: f32| slot.map_or(usual, |slot| numbers[slot]);
        self.rounds += match (slot(image.stride, 0.0), image.fps) {
            (stride, _) if stride > 0.0 => step / stride,
            (_, Some(fps)) => DT * numbers[fps] / texture.durations.len() as f32,
            _ => DT / texture.durations.iter().sum::<f32>(),
        };
        self.rounds = if image.plays_once { self.rounds.min(1.0) } else { self.rounds.fract() };
        let (facing, way) = (image.facing.unwrap_or("right"), Vec2::from_angle(self.heading));
        let (own_flip, tilt) = (if facing == "left" { -1.0 } else { 1.0 }, slot(image.tilt, 0.0).to_radians());
        let (ahead, quarters) = match facing {
            "up" => (Vec2::Y, 1.0),
            "down" => (Vec2::NEG_Y, -1.0),
            _ => (Vec2::X * own_flip, 0.0),
        };
        let (angle, flip, turn) = match image.turn {
            Some("mirror") => {
                // It keeps its side while it goes straight up or down.
                let last = before.map(|before| before.flip * own_flip);
                let side = last.filter(|_| way.x.abs() < 0.15).unwrap_or(way.x).signum();
                let side = last.filter(|_| ease < 1.0).map_or(side, |last| last + (side - last).clamp(-0.22, 0.22));
                (way.y.asin().clamp(-tilt, tilt) * side, side * own_flip, 0.0)
            }
            Some("never") => (-way.x * tilt, 1.0, 0.0),
            _ => (self.heading - quarters * FRAC_PI_2, own_flip, self.turn * own_flip),
        };
        let (kind, lengths) = (image.bend.unwrap_or("none"), step / (self.radius * 2.0).max(1e-3));
        let bending = if kind == "none" { 0.0 } else { slot(image.bending, 1.0) };
        let amount = bending * (0.45 + 0.55 * (lengths / DT / 1.5).min(1.0));
        let beats = (lengths * 0.9).min(4.0 * DT) + slot(image.beat, PictureLook::BEAT) * DT;
        let bend = Bend {
            kind,
            ahead,
            phase: (before.map_or(id as f32, |before| before.bend.phase) + beats * TAU) % TAU,
            amount: before.map_or(amount, |before| before.bend.amount.lerp(amount, 0.15)),
            turn: turn * bending.min(1.0),
        };
        Sprite {
            frame: texture.frame_at(self.rounds),
            texture,
            position: self.past[0],
            right: Vec2::from_angle(angle),
            flip,
            longer_side: self.radius * 2.0,
            anchor: image.anchor.map_or(Vec2::splat(0.5), |anchor| anchor.map(|slot| numbers[slot]).into()),
            multiplier: before.map_or(multiplier, |before| before.multiplier.lerp(multiplier, ease)),
            tint: before
                .filter(|_| tint.w == 0.0)
                .map_or(tint, |before| before.tint.with_w(before.tint.w * (1.0 - ease))),
            opacity: 1.0,
            is_additive: look.is_additive,
            bend,
        }
    }

    /// One tick after its creature's end. Says whether any of it is left.
    pub fn fade_out(&mut self) -> bool {
        self.presence -= DT / self.fade;
        self.presence > 0.0
    }

    fn ink(&self, strength: f32) -> Ink {
        Ink((self.color * 255.0).round().to_array().map(|level| level as u8), self.opacity * self.presence * strength)
    }

    pub fn draw_trail(&self, canvas: &mut Canvas) {
        let (length, points) = (self.trail / DT / 2.0, self.past.iter().step_by(2));
        for (step, (to, from)) in points.clone().zip(points.skip(1)).take(length as usize).enumerate() {
            let (left, width) =
                (1.0 - step as f32 / length, if self.sprite.is_some() { 0.5 } else { 1.0 } * self.radius);
            canvas.line(&[*from, *to], (width * left.sqrt() / canvas.metres(1.0)).max(1.0), self.ink(left * 0.3));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (centre, radius) = (self.past[0], self.radius.max(canvas.metres(0.9)));
        if self.glow > 0.0 {
            canvas.halo(centre, radius * if self.sprite.is_some() { 2.5 } else { 4.5 }, self.ink(self.glow * 0.45));
        }
        // Each is whole for half of a cross-fade, so that the creature is never seen through.
        let left = self.fading.as_ref().map_or(0.0, |fading| fading.1);
        if let Some((old, _)) = &self.fading {
            let (right, opacity) = (self.sprite.as_ref().unwrap_or(old).right, self.ink((left * 2.0).min(1.0)).1);
            let right = if self.sprite.as_ref().is_some_and(|new| new.bend.ahead == old.bend.ahead) {
                right
            } else {
                old.right
            };
            Sprite { position: centre, right, opacity, ..old.clone() }.draw(canvas);
        }
        let ink = self.ink((2.0 - left * 2.0).min(1.0));
        canvas.is_additive = self.is_additive;
        match (&self.sprite, self.shape) {
            (Some(sprite), _) => Sprite { opacity: ink.1, ..sprite.clone() }.draw(canvas),
            (None, "snake") => shapes::snake(canvas, &self.past, radius, self.length * radius, ink),
            (None, shape) => {
                shapes::draw(canvas, shape, centre, Vec2::from_angle(self.heading) * radius, self.stroke, ink)
            }
        }
        canvas.is_additive = false;
    }

    pub fn draw_text(&self, canvas: &mut Canvas) {
        let Some((text, color, size)) = &self.text else { return };
        let below = self.sprite.as_ref().map_or(self.radius, |sprite| sprite.half_size().y);
        for (line, place) in text.lines().zip(0u8..) {
            let top = self.past[0] - Vec2::Y * (below + size * (0.2 + 1.2 * f32::from(place)));
            canvas.caption(line, top, size * 1.2, Ink(*color, self.opacity * self.presence));
        }
    }
}

#[derive(Clone, Copy)]
struct FigureStep<'a> {
    /// Metres since the last tick.
    step: f32,
    /// The share of the way to a new colour that a tick goes.
    ease: f32,
    before: Option<&'a Sprite>,
    id: u32,
}
