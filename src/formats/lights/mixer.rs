//! Gives each lamp the colour of the creatures and marks near it.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3A, Vec3Swizzles};

use super::lamp_grid::{LampGrid, LightSource};
use crate::base::{Number, limits, time};
use crate::formats::palette;
use crate::piece::{LampStrip, Lighting};
use crate::space::BodyKind;
use crate::world::{Creature, Frame, Mark};

/// Strips that are lit by the same sources from as far, and so can share a grid.
struct StripGroup {
    strips: Vec<usize>,
    grid: LampGrid,
}

#[derive(Default)]
pub struct LampMixer {
    /// By strip and lamp, from 0 to 1. A strip that was not wanted stays dark.
    pub colors: Vec<Vec<Vec3A>>,
    lighting: Arc<Lighting>,
    /// Of each strip that is wanted, when the groups were made.
    reaches: Vec<Option<f32>>,
    groups: Vec<StripGroup>,
    /// Each with its species, or `None` for a mark.
    sources: Vec<(LightSource, Option<BodyKind>)>,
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
        let reaches =
            Vec::from_iter(lighting.strips.iter().map(|strip| is_wanted(strip).then(|| numbers[strip.reach])));
        if !Arc::ptr_eq(lighting, &self.lighting) || reaches != self.reaches {
            (self.lighting, self.reaches) = (lighting.clone(), reaches);
            self.regroup();
        }
        self.sources.clear();
        if !self.groups.is_empty() {
            self.gather_creatures(frame);
            self.gather_marks(frame);
        }
        for StripGroup { strips, grid } in &mut self.groups {
            let LampStrip { species, shows_marks, .. } = &lighting.strips[strips[0]];
            let shows = |kind| species.is_empty() || species.contains(&kind);
            grid.clear();
            self.sources
                .iter()
                .filter(|source| source.1.map_or(*shows_marks, shows))
                .for_each(|source| grid.add(&source.0));
            let mut light = grid.light();
            for &index in &*strips {
                let (strip, colors) = (&lighting.strips[index], &mut self.colors[index]);
                let (base, level) =
                    (strip.base.map_or(Vec3A::ZERO, |base| levels(base.get(numbers))), numbers[strip.level]);
                // A crowd keeps its hue, where clipping each channel would turn it white.
                let scaled = |light: Vec3A| (base + light) * (level / (base + light).max_element().max(1.0));
                colors.iter_mut().zip(&mut light).for_each(|(color, light)| *color = scaled(light));
                if strip.patch.off_scenes.contains(&frame.scene) {
                    colors.fill(levels(strip.patch.off));
                }
            }
        }
    }

    fn regroup(&mut self) {
        let all = &self.lighting.strips;
        let key = |index: usize| (self.reaches[index], &all[index].species, all[index].shows_marks);
        let firsts = (0..all.len()).filter(|&index| (0..index).all(|earlier| key(earlier) != key(index)));
        let group = |first: usize| {
            let strips = Vec::from_iter((first..all.len()).filter(|&index| key(index) == key(first)));
            let places = Vec::from_iter(strips.iter().flat_map(|&index| all[index].places.iter().copied()));
            Some(StripGroup { grid: LampGrid::new(&places, self.reaches[first]?), strips })
        };
        self.groups = firsts.filter_map(group).collect();
        self.colors = all.iter().map(|strip| vec![Vec3A::ZERO; strip.places.len()]).collect();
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
            self.sources.push((
                LightSource {
                    position: creature.position().xy(),
                    radius: creature.species.radius(numbers) * number(look.size, 1.0, 8.0),
                    is_ring: false,
                    color: color.lerp(tint, number(look.tinted, 0.0, 1.0)) * number(look.opacity, 1.0, 1.0),
                },
                Some(BodyKind::Species(creature.species_id as u16)),
            ));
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
            self.sources.push((
                LightSource {
                    position: mark.position + Vec2::from(drift.unwrap_or_default()) * age,
                    radius: (own_radius + numbers[style.scatter] * spread) * mark.size,
                    is_ring: style.shape == "ring" && style.picture.is_none(),
                    color: levels(style.color.get(numbers)) * numbers[style.opacity] * left * left.sqrt(),
                },
                None,
            ));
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
