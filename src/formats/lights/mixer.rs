//! Gives each lamp the colour of the creatures and marks near it.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3A, Vec3Swizzles};

use super::lamp_grid::LampGrid;
use crate::base::{Number, limits, time};
use crate::formats::palette;
use crate::piece::{LampStrip, Lighting};
use crate::space::BodyKind;
use crate::world::{Creature, Frame, Mark};

/// A disc of light, or a ring.
struct LightSource {
    position: Vec2,
    radius: f32,
    is_ring: bool,
    color: Vec3A,
    /// `None` for a mark.
    kind: Option<BodyKind>,
}

#[derive(Default)]
pub struct LampMixer {
    /// By strip and lamp, from 0 to 1. A strip that was not wanted has none.
    pub colors: Vec<Vec<Vec3A>>,
    lighting: Arc<Lighting>,
    grids: Vec<LampGrid>,
    sources: Vec<LightSource>,
    /// Each with the tick on which it was left.
    marks: Vec<(u64, Mark)>,
    tick: Option<u64>,
    /// By key. `None` is a picture that cannot be read.
    picture_colors: HashMap<u32, Option<[u8; 3]>>,
}

pub fn levels(color: [u8; 3]) -> Vec3A {
    Vec3A::from(color.map(f32::from)) / 255.0
}

impl LampMixer {
    /// Marks are known only from the frames that it is shown.
    pub fn mix(&mut self, frame: &Frame, is_wanted: impl Fn(&LampStrip) -> bool) {
        let (lighting, numbers) = (&frame.piece.lighting, &frame.piece.numbers[..]);
        if !Arc::ptr_eq(lighting, &self.lighting) {
            self.lighting = lighting.clone();
            self.grids = lighting.strips.iter().map(|strip| LampGrid::new(&strip.places)).collect();
        }
        self.sources.clear();
        if lighting.strips.iter().any(&is_wanted) {
            self.gather_creatures(frame);
            self.gather_marks(frame);
        }
        self.colors.resize_with(lighting.strips.len(), Vec::new);
        for ((strip, grid), colors) in lighting.strips.iter().zip(&self.grids).zip(&mut self.colors) {
            colors.clear();
            if !is_wanted(strip) {
                continue;
            }
            if strip.patch.off_scenes.contains(&frame.scene) {
                colors.resize(strip.places.len(), levels(strip.patch.off));
                continue;
            }
            colors.resize(strip.places.len(), strip.base.map_or(Vec3A::ZERO, |base| levels(base.get(numbers))));
            let (reach, level) = (numbers[strip.reach], numbers[strip.level]);
            let shows = |kind| strip.species.is_empty() || strip.species.contains(&kind);
            for source in self.sources.iter().filter(|source| source.kind.map_or(strip.shows_marks, shows)) {
                grid.each_near(source.position, source.radius + reach, |lamp, distance| {
                    let beyond = distance - source.radius;
                    let near = (1.0 - if source.is_ring { beyond.abs() } else { beyond } / reach).clamp(0.0, 1.0);
                    colors[lamp] += source.color * (near * near * (3.0 - 2.0 * near));
                });
            }
            // A crowd keeps its hue, where clipping each channel would turn it white.
            colors.iter_mut().for_each(|color| *color *= level / color.max_element().max(1.0));
        }
    }

    fn gather_creatures(&mut self, frame: &Frame) {
        let (numbers, state_colors) = (&frame.piece.numbers[..], palette::colors(&frame.piece));
        if self.picture_colors.len() > limits::DRAWINGS * 16 {
            self.picture_colors.clear();
        }
        for creature in frame.creatures() {
            let (look, values) = (creature.look(), creature.values(numbers));
            let number = |number: Option<Number>, usual: f32, most: f32| {
                number.map_or(usual, |number| values.get(number).clamp(0.0, most))
            };
            let own = creature.own_color().or(look.color.map(|color| color.get(numbers)));
            let color = own.or_else(|| self.picture_color(&creature, numbers));
            let color =
                levels(color.unwrap_or(state_colors[creature.species_id][usize::from(creature.state_index(0))]));
            let tint = look.tint.map_or(color, |tint| levels(tint.get(numbers)));
            self.sources.push(LightSource {
                position: creature.position().xy(),
                radius: creature.species.radius(numbers) * number(look.size, 1.0, 8.0),
                is_ring: false,
                color: color.lerp(tint, number(look.tinted, 0.0, 1.0)) * number(look.opacity, 1.0, 1.0),
                kind: Some(BodyKind::Species(creature.species_id as u16)),
            });
        }
    }

    fn picture_color(&mut self, creature: &Creature, numbers: &[f32]) -> Option<[u8; 3]> {
        let (key, png): (_, &[u8]) = match creature.drawing() {
            Some(drawing) => (drawing.key, Some(&drawing.png.0).filter(|png| !png.is_empty())?),
            None => creature.picture(numbers).map(|picture| (picture.key, &picture.png[..]))?,
        };
        *self.picture_colors.entry(key).or_insert_with(|| mean_color(png))
    }

    fn gather_marks(&mut self, frame: &Frame) {
        let (styles, numbers) = (&frame.piece.projection.marks, &frame.piece.numbers[..]);
        if self.tick.replace(frame.tick()) != Some(frame.tick()) {
            self.marks.extend(frame.marks.iter().map(|&mark| (frame.tick(), mark)));
            self.marks.drain(..self.marks.len().saturating_sub(limits::MARKS * 8));
        }
        self.marks.retain(|(tick, mark)| {
            let Some(style) = styles.get(mark.style) else { return false };
            let age = time::seconds(frame.tick().saturating_sub(*tick)) as f32;
            let left = (1.0 - age / numbers[style.seconds]).max(0.0);
            let (spread, drift) = (1.0 - left * left, style.drift.map(|drift| drift.map(|slot| numbers[slot])));
            let own_radius = numbers[style.size] * (1.0 + (numbers[style.grows] - 1.0) * spread) / 2.0;
            self.sources.push(LightSource {
                position: mark.position + Vec2::from(drift.unwrap_or_default()) * age,
                radius: (own_radius + numbers[style.scatter] * spread) * mark.size,
                is_ring: style.shape == "ring" && style.picture.is_none(),
                color: levels(style.color.get(numbers)) * numbers[style.opacity] * left * left.sqrt(),
                kind: None,
            });
            left > 0.0
        });
    }

    /// A strip's lamps as a screen would show them.
    pub fn bytes(&self, strip: usize) -> impl Iterator<Item = [u8; 3]> {
        self.colors[strip].iter().map(|&color| Vec3::from(color * 255.0 + 0.5).to_array().map(|level| level as u8))
    }
}

/// Of what is opaque.
#[cfg(feature = "pictures")]
fn mean_color(png: &[u8]) -> Option<[u8; 3]> {
    let picture = crate::formats::picture::bitmap::still(png).ok()?;
    let pixels = picture.data().as_chunks::<4>().0.iter();
    let sum: glam::DVec4 = pixels.map(|pixel| glam::DVec4::from(pixel.map(f64::from))).sum();
    Some((sum.truncate() / sum.w.max(1.0) * 255.0).round().to_array().map(|level| level as u8))
}

#[cfg(not(feature = "pictures"))]
fn mean_color(_: &[u8]) -> Option<[u8; 3]> {
    None
}
