//! A copy of what can be seen after a tick, which other threads read while the world moves on.

use std::sync::Arc;

use glam::Vec3;

use crate::base::{NO_PARAMS, Name, NumberInputs, job_size, time};
use crate::piece::{Look, Picture, Piece, Species};
use crate::space::VISITOR_RADIUS;
use crate::space::contour::{Circle, Contour};
use crate::space::{Bodies, Body, Room, ScentLevels};
use crate::world::World;
use crate::world::core::heading;
use crate::world::systems::appearances::{Appearance, Drawing, Drawings};
use crate::world::systems::cues::{Cue, Mark, Sound};
use crate::world::systems::fixtures::FixtureOutput;

#[derive(Clone, Default)]
pub(super) struct FrameColumns {
    pub id: Vec<u32>,
    pub position: Vec<Vec3>,
    pub velocity: Vec<Vec3>,
    orientations: Vec<Orientation>,
    /// One for each layer of each creature.
    pub states: Vec<u16>,
    pub feelings: Vec<f32>,
    traits: Vec<f32>,
    published: Vec<f32>,
    contours: Vec<Contour>,
    pub poses: Vec<f32>,
    /// For cameras: where each one's `it` is.
    subjects: Vec<Option<Vec3>>,
    /// Which creatures are ghosts, and so left to their own rooms to show. Empty on a machine that runs alone.
    ghosts: Vec<bool>,
    /// It may be shorter than the rest, and for most species it is empty.
    appearances: Vec<Appearance>,
}

#[derive(Clone, Copy, Default)]
struct Orientation {
    forward: Vec3,
    bank: f32,
    travelled: f64,
}

impl FrameColumns {
    fn shows(&self, row: usize) -> bool {
        row < self.id.len() && self.ghosts.get(row) != Some(&true)
    }

    fn copy(&mut self, bodies: &Bodies) {
        self.id.clone_from(&bodies.id);
        self.position.clone_from(&bodies.position);
        self.velocity.clone_from(&bodies.velocity);
        self.contours.clone_from(&bodies.contours);
    }
}

/// The creatures and visitors as they stand after one tick.
#[derive(Clone)]
pub struct Frame {
    tick: u64,
    pub(crate) scene: u16,
    pub(crate) piece: Arc<Piece>,
    pub(crate) room: Arc<Room>,
    pub(crate) cues: Vec<Cue>,
    pub(crate) flash: f32,
    pub(crate) sounds: Vec<Sound>,
    pub(crate) marks: Vec<Mark>,
    /// One for each of the piece's.
    pub(crate) fixtures: Vec<FixtureOutput>,
    pub(crate) drawings: Drawings,
    pub(crate) scents: Vec<Vec<f32>>,
    pub(super) by_species: Vec<FrameColumns>,
    visitors: FrameColumns,
    /// These are filled only for an embedder: the frame that it had before, the cues since then, and each strip's lamps.
    pub(crate) before: Option<Box<Frame>>,
    pub(crate) cues_since: Vec<Cue>,
    pub(crate) lamps: Vec<Vec<[u8; 3]>>,
}

impl World {
    pub fn frame(&self) -> Frame {
        let mut frame = Frame {
            tick: 0,
            scene: 0,
            piece: self.core.piece.clone(),
            room: self.core.space.room.clone(),
            cues: Vec::new(),
            flash: 0.0,
            sounds: Vec::new(),
            marks: Vec::new(),
            fixtures: Vec::new(),
            drawings: self.systems.appearances.drawings.clone(),
            scents: Vec::new(),
            by_species: Vec::new(),
            visitors: FrameColumns::default(),
            before: None,
            cues_since: Vec::new(),
            lamps: Vec::new(),
        };
        self.refill(&mut frame);
        frame
    }

    /// Brings a frame up to date in the memory that it already has.
    pub fn refill(&self, frame: &mut Frame) {
        (frame.tick, frame.scene, frame.piece) = (self.core.tick, self.core.space.scene, self.core.piece.clone());
        frame.flash = self.systems.timeline.brightness();
        let (cues, sounds, marks) = self.systems.cues.of_tick();
        frame.marks.clone_from(marks);
        frame.fixtures.clear();
        frame
            .fixtures
            .extend(self.core.piece.lighting.fixtures.iter().map(|own| self.systems.fixtures.output(&self.core, own)));
        frame.drawings = self.systems.appearances.drawings.clone();
        frame.cues.clone_from(cues);
        frame.sounds.clone_from(sounds);
        frame.room = self.core.space.room.clone();
        frame.scents.resize_with(self.core.space.scents.len(), Vec::new);
        frame
            .scents
            .iter_mut()
            .zip(&self.core.space.scents)
            .for_each(|(copy, ScentLevels { values, .. })| copy.clone_from(values));
        frame.visitors.copy(&self.core.space.visitors);
        frame.by_species.resize_with(self.core.minds.len(), FrameColumns::default);
        for (species_id, columns) in frame.by_species.iter_mut().enumerate() {
            let (core, actors) = (&self.core, self.systems.actors.of(species_id));
            let (bodies, minds, species) =
                (&core.space.by_species[species_id], &core.minds[species_id], &core.piece.species[species_id]);
            columns.copy(bodies);
            columns.feelings.clone_from(&minds.feelings.values);
            columns.traits.clone_from(&minds.traits.values);
            columns.appearances.clear();
            columns.appearances.extend_from_slice(self.systems.appearances.of(species_id));
            columns.ghosts.clear();
            columns.ghosts.extend(minds.flags.iter().take_while(|_| core.home.is_some()).map(|flags| flags.is_ghost));
            columns.poses.clear();
            for (actor, count) in actors.iter().zip(1..) {
                columns.poses.extend(&actor.pose);
                // A creature that has just been born has no pose yet.
                columns.poses.resize(count * species.rig.channels.len(), 0.0);
            }
            columns.poses.resize(if species.is_actor() { bodies.len() * species.rig.channels.len() } else { 0 }, 0.0);
            columns.subjects.clear();
            let cameras = 0..if species.states.iter().any(|state| state.camera.is_some()) { bodies.len() } else { 0 };
            columns.subjects.extend(cameras.map(|row| self.core.space.position_of(minds.layers.row(row)[0].it)));
            columns.published.clear();
            for row in 0..if species.published.is_empty() { 0 } else { bodies.len() } {
                let values = minds.values(row, &minds.layers.row(row)[0], &self.core.piece.numbers);
                columns.published.extend(species.published.iter().map(|published| values.get(published.1)));
            }
            minds.layers.copy_states(&mut columns.states);
            columns.orientations.resize(bodies.len(), Orientation::default());
            let size = job_size(bodies.len());
            let jobs = columns.orientations.chunks_mut(size).zip(bodies.body.chunks(size));
            self.core.workers.each(bodies.len() / 8, jobs, |(bearings, bodies)| {
                for (bearing, &Body { forward, bank, travelled, .. }) in bearings.iter_mut().zip(bodies) {
                    *bearing = Orientation { forward, bank, travelled };
                }
            });
        }
    }
}

impl Frame {
    /// How many ticks have run.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Seconds of piece time.
    pub fn time(&self) -> f64 {
        time::seconds(self.tick)
    }

    /// The scene that the piece is in, if it has any.
    pub fn scene(&self) -> Option<&str> {
        self.piece.scenes.get(usize::from(self.scene)).map(|scene| &*scene.name)
    }

    /// Every creature that has a body, species by species. Within one, go by `id`: the order may change from tick to tick.
    pub fn creatures(&self) -> impl Iterator<Item = Creature<'_>> {
        self.all(false)
    }

    /// Groups and backstage agents if `unseen`, and otherwise the rest.
    pub(crate) fn all(&self, unseen: bool) -> impl Iterator<Item = Creature<'_>> {
        let by_species = self
            .by_species
            .iter()
            .zip(&self.piece.species)
            .enumerate()
            .filter(move |(_, (_, species))| species.is_unseen() == unseen);
        by_species.flat_map(|(species_id, (columns, species))| {
            (0..columns.id.len()).filter(|&row| columns.shows(row)).map(move |row| Creature {
                columns,
                species,
                species_id,
                row,
            })
        })
    }

    /// The copies of other rooms' creatures.
    pub(crate) fn ghosts(&self) -> impl Iterator<Item = Creature<'_>> {
        self.by_species.iter().zip(&self.piece.species).enumerate().flat_map(|(species_id, (columns, species))| {
            (0..columns.ghosts.len()).filter(|&row| columns.ghosts[row]).map(move |row| Creature {
                columns,
                species,
                species_id,
                row,
            })
        })
    }

    /// The species and rows that may not hold the same creature in the same states as they did `before`.
    pub(crate) fn rows_unlike(&self, before: &Self) -> Vec<(usize, usize)> {
        let (is_same_piece, none, mut rows) =
            (Arc::ptr_eq(&self.piece, &before.piece), FrameColumns::default(), Vec::new());
        for species_id in 0..self.by_species.len().max(before.by_species.len()) {
            let [old, new] = [before, self].map(|frame| frame.by_species.get(species_id).unwrap_or(&none));
            let common = if is_same_piece { old.id.len().min(new.id.len()) } else { 0 };
            let width = new.states.len() / new.id.len().max(1);
            let differs = |&row: &usize| {
                old.id[row] != new.id[row]
                    || old.ghosts.get(row) != new.ghosts.get(row)
                    || (row * width..(row + 1) * width).any(|place| old.states[place] != new.states[place])
            };
            rows.extend(
                (0..common).filter(differs).chain(common..old.id.len().max(new.id.len())).map(|row| (species_id, row)),
            );
        }
        rows
    }

    /// The circles of each visitor's contour, or a single circle for a visitor who has none.
    pub(crate) fn circles(&self) -> impl Iterator<Item = (Visitor, Circle)> {
        self.visitors().zip(&self.visitors.contours).flat_map(|(visitor, contour)| {
            let plain = contour.is_empty().then_some(Circle { offset: glam::Vec2::ZERO, radius: VISITOR_RADIUS });
            contour.iter().copied().chain(plain).map(move |circle| (visitor, circle))
        })
    }

    pub(crate) fn creature(&self, species_id: usize, row: usize) -> Option<Creature<'_>> {
        let columns = self.by_species.get(species_id).filter(|columns| columns.shows(row))?;
        Some(Creature { columns, species: &self.piece.species[species_id], species_id, row })
    }

    /// The creatures, seen or not, of each species that has such a look, or that has labels or drawings.
    pub(crate) fn with_look(&self, wanted: fn(&Look) -> bool) -> impl Iterator<Item = Creature<'_>> {
        let by_species =
            self.by_species.iter().zip(&self.piece.species).enumerate().filter(move |(_, (columns, species))| {
                !columns.appearances.is_empty() || species.states.iter().any(|state| wanted(&state.look))
            });
        by_species
            .flat_map(move |(id, (columns, _))| (0..columns.id.len()).filter_map(move |row| self.creature(id, row)))
    }

    /// Whether any creature may show a picture or a drawing.
    pub(crate) fn has_pictures(&self) -> bool {
        !self.drawings.is_empty() || self.piece.body_pictures().next().is_some()
    }

    /// Every visitor.
    pub fn visitors(&self) -> impl Iterator<Item = Visitor> {
        let FrameColumns { id, position, velocity, .. } = &self.visitors;
        id.iter().zip(position).zip(velocity).map(|((&id, &position), &velocity)| Visitor { id, position, velocity })
    }
}

/// A person in a [`Frame`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Visitor {
    /// A serial number below 2^24. Visitors are numbered apart from creatures.
    pub id: u32,
    /// In metres.
    pub position: Vec3,
    /// In m/s.
    pub velocity: Vec3,
}

/// A creature in a [`Frame`].
#[derive(Clone, Copy)]
pub struct Creature<'a> {
    columns: &'a FrameColumns,
    pub(crate) species: &'a Species,
    pub(crate) species_id: usize,
    pub(crate) row: usize,
}

impl<'a> Creature<'a> {
    /// A serial number below 2^24.
    pub fn id(&self) -> u32 {
        self.columns.id[self.row]
    }

    /// The name of its species.
    pub fn species(&self) -> &'a str {
        &self.species.name
    }

    /// The state of its main layer.
    pub fn state(&self) -> &'a str {
        &self.species.state(self.state_index(0)).name
    }

    /// Its other layers, each with its state.
    pub fn layers(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let me = *self;
        let layers = self.species.layers.iter().enumerate().skip(1);
        layers.map(move |(index, layer)| (&*layer.name, &*me.species.state(me.state_index(index)).name))
    }

    /// In metres.
    pub fn position(&self) -> Vec3 {
        self.columns.position[self.row]
    }

    /// In m/s.
    pub fn velocity(&self) -> Vec3 {
        self.columns.velocity[self.row]
    }

    /// Degrees counter-clockwise from +x, from 0 up to 360.
    pub fn heading(&self) -> f32 {
        heading(self.forward())
    }

    /// Degrees by which it leans into a turn, above 0 to its left.
    pub fn bank(&self) -> f32 {
        self.columns.orientations[self.row].bank
    }

    /// Metres that it has gone by itself since birth, for driving a walk or swim cycle.
    pub fn travelled(&self) -> f64 {
        self.columns.orientations[self.row].travelled
    }

    /// Its feelings, each with its value.
    pub fn feelings(&self) -> impl Iterator<Item = (&'a str, f32)> + use<'a> {
        let values = &self.columns.feelings[self.row * self.species.feelings.len()..];
        self.species.feelings.iter().zip(values).map(|(feeling, &value)| (&*feeling.name, value))
    }

    /// Its pose: each joint or morph that some action moves, with the axis, such as `"pitch"`, and the value.
    pub fn joints(&self) -> impl Iterator<Item = (&'a str, &'a str, f32)> + use<'a> {
        let rig = &*self.species.rig;
        let pose = if self.species.is_actor() { self.pose() } else { &[] };
        rig.channels
            .iter()
            .map(|&channel| rig.describe(channel))
            .zip(pose)
            .map(|((joint, axis), &value)| (joint, axis, value))
    }

    /// The inputs for evaluating its look. Each `between` is drawn once for life.
    pub(crate) fn values(&self, numbers: &'a [f32]) -> NumberInputs<'a> {
        let own = |column: &'a [f32], width: usize| &column[self.row * width..][..width];
        let (feelings, traits) = (
            own(&self.columns.feelings, self.species.feelings.len()),
            own(&self.columns.traits, self.species.traits.len()),
        );
        NumberInputs { numbers, feelings, traits, params: &NO_PARAMS, draw: &self.columns.id[self.row] }
    }

    pub(crate) fn look(&self) -> &'a Look {
        self.look_and_mix().0
    }

    /// With that look's place among its species' mixes, if other layers have a part in it.
    pub(crate) fn look_and_mix(&self) -> (&'a Look, Option<usize>) {
        let layers = self.species.layers.len();
        self.species.look(&self.columns.states[self.row * layers..][..layers])
    }

    pub(crate) fn own_color(&self) -> Option<[u8; 3]> {
        self.columns.appearances.get(self.row)?.color
    }

    pub(crate) fn drawing(&self) -> Option<&'a Arc<Drawing>> {
        self.columns.appearances.get(self.row)?.drawing.as_ref()
    }

    pub(crate) fn label(&self) -> Option<&'a Name> {
        self.columns.appearances.get(self.row)?.label.as_ref()
    }

    /// The one that it has of its look's pictures.
    pub(crate) fn picture(&self, numbers: &'a [f32]) -> Option<&'a Arc<Picture>> {
        let image = &self.look().image;
        let count = Some(image.pictures.len()).filter(|&count| count > 0)?;
        let place = image.variant.map(|variant| (self.values(numbers).get(variant) as usize).clamp(1, count) - 1);
        let first_id = self.columns.appearances.get(self.row).and_then(|own| own.first_id);
        let serial = first_id.unwrap_or(self.id()).saturating_sub(1) as usize;
        // The second term shares the pictures out even when species are born by turns.
        image.pictures[place.unwrap_or((serial + serial / count) % count)].as_ref()
    }

    /// The key of its drawing or its picture, or 0.
    pub(crate) fn picture_key(&self, numbers: &'a [f32]) -> u32 {
        self.drawing().map(|drawing| drawing.key).or_else(|| Some(self.picture(numbers)?.key)).unwrap_or_default()
    }

    pub(crate) fn pose(&self) -> &'a [f32] {
        let width = self.species.rig.channels.len();
        &self.columns.poses[self.row * width..][..width]
    }

    /// The point that it aims at, if it is a camera.
    pub(crate) fn subject(&self) -> Option<Vec3> {
        self.columns.subjects.get(self.row).map(|subject| subject.unwrap_or(self.position()))
    }

    pub(crate) fn published(&self) -> &'a [f32] {
        &self.columns.published[self.row * self.species.published.len()..][..self.species.published.len()]
    }

    /// The way that it faces, of length 1. It is quicker to get than the heading.
    pub fn forward(&self) -> Vec3 {
        self.columns.orientations[self.row].forward
    }

    pub(crate) fn state_index(&self, layer: usize) -> u16 {
        self.columns.states[self.row * self.species.layers.len() + layer]
    }
}
