//! What a word from another crate can learn of the room and of those in it, and what it can keep.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use glam::{Vec3, Vec3Swizzles};

use super::Situation;
use crate::space::{BodyKind, Segment, Sighting, Subject};

impl Situation<'_> {
    /// One of the numbers that the word [`keeps`](crate::Word::keeps) for this creature.
    ///
    /// # Panics
    /// If the word keeps none of that name.
    #[inline]
    pub fn recall(&self, name: &str) -> f32 {
        self.kept_number(name).map_or(0.0, |number| f32::from_bits(number.load(Relaxed)))
    }

    /// Sets one of those numbers, unless the value is not finite or the studio is only looking.
    ///
    /// # Panics
    /// If the word keeps none of that name.
    #[inline]
    pub fn remember(&self, name: &str, value: f32) {
        if let Some(number) = self.kept_number(name).filter(|_| value.is_finite() && !self.context.is_preview) {
            number.store(value.to_bits(), Relaxed);
        }
    }

    #[inline(always)]
    fn kept_number(&self, name: &str) -> Option<&AtomicU32> {
        let word = &self.steer.word;
        let place = word.keeps.iter().position(|kept| *kept == name);
        let place = place.unwrap_or_else(|| panic!("the word `{}` keeps no number called `{name}`", word.name));
        self.kept.get(self.agent.row * word.keeps.len() + place)
    }

    /// Visits each creature and visitor, of any species, that it senses within `range`, in a repeatable order.
    pub fn everyone(&self, range: f32, mut visit: impl FnMut(Sighting)) {
        for kind in (0..self.context.space.by_species.len() as u16).map(BodyKind::Species).chain([BodyKind::Visitor]) {
            self.perceiver().each(kind, range, self.steer.word.all_round, &mut visit);
        }
    }

    /// The name of another's species, or `"visitor"`. A point, a place or a zone has none.
    #[inline]
    pub fn species_of(&self, other: &Sighting) -> Option<&str> {
        let Subject::Someone(who) = other.subject else { return None };
        self.context.host.species_of(who)
    }

    /// Its own feeling or trait of this name.
    #[inline]
    pub fn quality(&self, name: &str) -> Option<f32> {
        let me = self.context.bodies.handle[self.agent.row];
        self.context.host.quality_of(me, name, me)
    }

    /// Another's feeling or trait of this name, if it has one and does not keep it secret.
    #[inline]
    pub fn quality_of(&self, other: &Sighting, name: &str) -> Option<f32> {
        let Subject::Someone(who) = other.subject else { return None };
        self.context.host.quality_of(who, name, self.context.bodies.handle[self.agent.row])
    }

    /// Visits the circles of a visitor's contour, each as the way to its centre and its radius. Anything that has no
    /// contour is one circle.
    pub fn circles_of(&self, other: &Sighting, mut visit: impl FnMut(Vec3, f32)) {
        match self.perceiver().contour_of(other) {
            [] => visit(other.offset, other.radius),
            circles => circles.iter().for_each(|circle| visit(other.offset + circle.offset.extend(0.0), circle.radius)),
        }
    }

    /// The velocity of the room's flows at a position.
    #[inline]
    pub fn flow_at(&self, position: Vec3) -> Vec3 {
        self.room().flow_at(position)
    }

    /// How strong a scent is at a position, if the piece has one of that name.
    #[inline]
    pub fn scent_at(&self, name: &str, position: Vec3) -> Option<f32> {
        let scent = self.room().scents.iter().position(|scent| *scent.name == *name)?;
        Some(self.context.space.scent_at(scent as u16, position))
    }

    /// Casts a ray along the floor, from its centre and as long as `ray`. If that meets a wall, a closed door or an
    /// obstacle, it gives the metres to there, and the normal of the surface.
    #[inline]
    pub fn cast(&self, ray: Vec3) -> Option<(f32, Vec3)> {
        if ray.xy().length() < self.context.bodies.body[self.agent.row].clearance {
            return None;
        }
        let line = ray.is_finite().then(|| Segment::new(self.position().xy(), (self.position() + ray).xy()))?;
        let (share, normal) = self.room().walls.cast(&line)?;
        Some((share as f32 * ray.xy().length(), normal.as_vec2().extend(0.0)))
    }
}
