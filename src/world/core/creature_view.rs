//! One creature or visitor as scripts read it, whether it is here or has left.

use std::sync::Arc;

use glam::Vec3;

use super::Core;
use crate::base::{Digest, Handle, Name};
use crate::mind::{LayerState, SocialState};
use crate::piece::{FieldValue, Quality, QualityKind, Species};
use crate::space::{BodyKind, Subject};

pub struct CreatureView<'a> {
    /// `None` for a visitor.
    pub species: Option<&'a Arc<Species>>,
    pub body: BodyView,
    pub layers: &'a [LayerState],
    pub feelings: &'a [f32],
    pub traits: &'a [f32],
    pub social: Option<&'a SocialState>,
}

#[derive(Clone, Copy, Default)]
pub struct BodyView {
    pub id: u32,
    pub age: u64,
    pub position: Vec3,
    pub velocity: Vec3,
    pub forward: Vec3,
    pub bank: f32,
    pub travelled: f64,
    pub radius: f32,
    /// Ticks for which a visitor has stood.
    pub stood: u32,
    pub attention: u32,
    pub gone: bool,
}

impl Core {
    #[inline]
    pub fn view(&self, who: Handle) -> Option<CreatureView<'_>> {
        let Some(address) = self.space.registry.get(who) else { return self.tombstones.view(who) };
        let (bodies, row) = (self.space.bodies(address.kind), address.row as usize);
        let outside = BodyView {
            id: bodies.id[row],
            age: self.tick - bodies.born[row],
            position: bodies.position[row],
            velocity: bodies.velocity[row],
            forward: bodies.body[row].forward,
            bank: bodies.body[row].bank,
            travelled: bodies.body[row].travelled,
            radius: bodies.radius_of(row),
            stood: bodies.stood.get(row).copied().unwrap_or_default(),
            attention: bodies.attention.get(row).copied().unwrap_or_default(),
            gone: false,
        };
        let BodyKind::Species(species_id) = address.kind else {
            return Some(CreatureView {
                species: None,
                body: outside,
                layers: &[],
                feelings: &[],
                traits: &[],
                social: None,
            });
        };
        let (species, minds) = (self.piece.species.get(usize::from(species_id)), &self.minds[usize::from(species_id)]);
        Some(CreatureView {
            species,
            body: outside,
            layers: minds.layers.row(row),
            feelings: minds.feelings.row(row),
            traits: minds.traits.row(row),
            social: minds.mind[row].social.as_deref(),
        })
    }
}

/// Degrees counter-clockwise from +x, from 0 up to 360.
pub fn heading(forward: Vec3) -> f32 {
    (libm::atan2f(forward.y, forward.x).to_degrees() + 360.0) % 360.0
}

impl<'a> CreatureView<'a> {
    pub fn hides(&self, part: &str) -> bool {
        let chosen = self.social.and_then(|social| social.secrets.get(0, Digest::of(part)));
        chosen.map_or_else(
            || self.species.is_some_and(|species| species.secrets.iter().any(|secret| &**secret == part)),
            |hidden| hidden > 0.0,
        )
    }

    pub fn state(&self, layer: usize) -> FieldValue<'a> {
        self.species
            .map_or(FieldValue::Nothing, |species| FieldValue::Text(&species.state(self.layers[layer].state).name))
    }

    #[inline]
    pub fn quality(&self, among: QualityKind, name: &str) -> Option<FieldValue<'a>> {
        let species = self.species?;
        Some(match among {
            QualityKind::Feelings => FieldValue::decimal(self.feelings[Quality::find(&species.feelings, name)?]),
            QualityKind::Traits => match Quality::find(&species.traits, name) {
                Some(index) => FieldValue::decimal(self.traits[index]),
                None => Quality::find(&species.relations, name).map(|_| FieldValue::Relation)?,
            },
            QualityKind::States => self.state(species.layers.iter().position(|layer| &*layer.name == name)?),
        })
    }

    pub fn names(&self, among: QualityKind) -> Vec<Name> {
        let Some(species) = self.species else { return Vec::new() };
        let qualities = match among {
            QualityKind::Feelings => &species.feelings,
            QualityKind::Traits => &species.traits,
            QualityKind::States => return species.layers.iter().map(|layer| layer.name.clone()).collect(),
        };
        qualities.iter().map(|quality| quality.name.clone()).collect()
    }

    pub fn digest(&self, digest: &mut Digest) {
        let BodyView { id, age, position, velocity, forward, .. } = self.body;
        digest.number(id.into()).number(age).vector(position).vector(velocity).vector(forward);
        digest.floats(self.feelings).floats(self.traits);
        let Some(species) = self.species else { return };
        for layer in self.layers {
            digest
                .text(&species.name)
                .text(&species.state(layer.state).name)
                .number(layer.entered)
                .number(layer.draw.into());
            match layer.it {
                Subject::Someone(handle) => digest.number(handle.bits()),
                Subject::Point(point) => digest.vector(point),
                Subject::Place(index) | Subject::Zone(index) | Subject::Scent(index) => digest.number(index.into()),
                Subject::Nothing | Subject::Any(_) => digest,
            };
        }
    }
}
