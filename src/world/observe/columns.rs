//! What a renderer in another program reads of a frame: whole columns, values, pictures and lights.

use glam::{Vec2, Vec3};

use super::frame::{Creature, Frame};
use crate::piece::{Picture, Species};

/// One species' creatures in a [`Frame`], as slices with a row for each. Rows may change places from tick to tick.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Columns<'a> {
    /// The name of the species.
    pub species: &'a str,
    /// Each creature's serial number.
    pub ids: &'a [u32],
    /// In metres.
    pub positions: &'a [Vec3],
    /// In m/s.
    pub velocities: &'a [Vec3],
    /// A row has a number for each layer, the main one first. [`state_names`](Self::state_names) has their names.
    pub states: &'a [u16],
    /// A row has the values of [`Creature::feelings`].
    pub feelings: &'a [f32],
    /// A row has the values of [`Creature::joints`].
    pub poses: &'a [f32],
    declared: &'a Species,
}

impl<'a> Columns<'a> {
    /// In the order of their numbers, which a reload may change.
    pub fn state_names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.declared.states.iter().map(|state| &*state.name)
    }
}

/// The picture that a creature shows.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct PlacedPicture<'a> {
    /// It changes whenever the picture does, so a texture can be kept under it.
    pub key: u32,
    /// Its file, and after a `#` any tag.
    pub name: &'a str,
    /// The width and height of one frame, in pixels.
    pub size: [u32; 2],
    /// How long each frame lasts, in seconds.
    pub durations: &'a [f32],
    picture: &'a Picture,
}

impl<'a> PlacedPicture<'a> {
    /// All the frames as one PNG, left to right and then top to bottom. A row has the square root of their number,
    /// rounded up.
    pub fn png(&self) -> &'a [u8] {
        &self.picture.png
    }
}

/// A lamp of one of the piece's `lights`, or a `fixture`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lamp<'a> {
    /// The name of its strip, or of the fixture.
    pub name: &'a str,
    /// Its place on the floor. A fixture need not have one.
    pub position: Option<Vec2>,
    /// Red, green and blue as a screen would show them, before any gamma or limit on power.
    pub color: [u8; 3],
}

impl Frame {
    /// Each species that has a body, in the order of [`creatures`](Self::creatures). Nothing is copied. Where rooms
    /// share a floor, the rows include the copies of other rooms' creatures.
    pub fn columns(&self) -> impl Iterator<Item = Columns<'_>> {
        let seen = self.by_species.iter().zip(&self.piece.species).filter(|(_, species)| !species.is_unseen());
        seen.map(|(columns, declared)| Columns {
            species: &declared.name,
            ids: &columns.id,
            positions: &columns.position,
            velocities: &columns.velocity,
            states: &columns.states,
            feelings: &columns.feelings,
            poses: &columns.poses,
            declared,
        })
    }

    /// The piece's `values`, each with its level.
    pub fn values(&self) -> impl Iterator<Item = (&str, f32)> {
        self.piece.values.iter().map(|(name, slot)| (&**name, self.piece.numbers[..][*slot]))
    }

    /// The picture that one of this frame's creatures shows, if its look has one. It needs the feature `pictures`.
    pub fn picture_of<'a>(&'a self, creature: &Creature<'a>) -> Option<PlacedPicture<'a>> {
        let picture = creature.picture(&self.piece.numbers)?;
        Some(PlacedPicture {
            key: picture.key,
            name: &picture.name,
            size: picture.size,
            durations: &picture.durations,
            picture,
        })
    }

    /// Each strip's lamps in order, and then the fixtures.
    pub fn lamps(&self) -> impl Iterator<Item = Lamp<'_>> {
        let lighting = &self.piece.lighting;
        let strips = lighting.strips.iter().zip(&self.lamps).flat_map(|(strip, colors)| {
            strip.places.iter().zip(colors).map(|(&at, &color)| Lamp {
                name: &strip.patch.name,
                position: Some(at),
                color,
            })
        });
        strips.chain(self.fixture_lamps())
    }

    pub(crate) fn fixture_lamps(&self) -> impl Iterator<Item = Lamp<'_>> {
        self.piece.lighting.fixtures.iter().zip(&self.fixtures).map(|(fixture, output)| Lamp {
            name: &fixture.patch.name,
            position: fixture.position(&self.piece.numbers).map(Vec3::truncate),
            color: match fixture.patch.off_scenes.contains(&self.scene) {
                true => fixture.patch.off,
                false => (output.color * output.level * 255.0).to_array().map(|part| part as u8),
            },
        })
    }
}
