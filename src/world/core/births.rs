//! Adds and removes creatures' rows.

use glam::Vec3;

use super::Core;
use super::column::{Column, Rows};
use crate::base::{Handle, Rng, Serials, facing};
use crate::physics::Mover;
use crate::space::{BodyAddress, BodyKind, Subject};
use crate::world::saved::BirthCounters;

pub struct Births {
    ids: Serials,
    /// Numbers each creature's random stream. Unlike an id, it never wraps.
    ever_born: u64,
    /// Each creature's value of `ever_born`. It is kept only when there are several rooms, to make passports from.
    pub numbers: Column<u64>,
    /// Chooses where newborns are placed.
    pub rng: Rng,
}

impl Births {
    pub fn new(seed: u64) -> Self {
        Self { ids: Serials::default(), ever_born: 0, numbers: Column::default(), rng: Rng::new(seed, 0) }
    }

    pub fn counters(&self) -> BirthCounters {
        BirthCounters { last_id: self.ids.last, ever_born: self.ever_born, stream: self.rng.position() }
    }

    pub fn set_counters(&mut self, counters: &BirthCounters) {
        (self.ids.last, self.rng) = (counters.last_id, Rng::at(counters.stream));
        self.ever_born = self.ever_born.max(counters.ever_born);
    }

    /// Counts a creature that is born in another room.
    pub fn skip(&mut self) {
        self.ever_born += 1;
    }
}

impl Core {
    pub fn give_birth(&mut self, species_id: usize, place: Subject, heading: Option<f32>) -> Handle {
        let (position, forward) = self.birthplace(species_id, place, &[], heading);
        self.add_row(species_id, None, position, forward)
    }

    /// Where a newborn is, and the way that it faces.
    pub fn birthplace(
        &mut self,
        species_id: usize,
        place: Subject,
        except: &[u16],
        heading: Option<f32>,
    ) -> (Vec3, Vec3) {
        (
            self.free_spot_except(species_id, place, except),
            heading.map_or_else(|| self.births.rng.direction(), facing).extend(0.0),
        )
    }

    pub fn free_spot(&mut self, species_id: usize, place: Subject) -> Vec3 {
        self.free_spot_except(species_id, place, &[])
    }

    /// `except` are zones that a spot which is chosen at random is not in.
    pub fn free_spot_except(&mut self, species_id: usize, place: Subject, except: &[u16]) -> Vec3 {
        let (room, radius, rng) = (&self.space.room, self.space.by_species[species_id].radius, &mut self.births.rng);
        let mut position = match place {
            Subject::Point(point) => room.free_spot_near(point, radius),
            Subject::Place(place) => room.free_spot_near(room.places[usize::from(place)].1, radius),
            Subject::Zone(zone) => {
                room.random_spot_except(Some(&room.zones[usize::from(zone)].shape), except, radius, rng)
            }
            _ => room.random_spot_except(None, except, radius, rng),
        };
        let motor = self.piece.species[species_id].motor(&self.piece.numbers);
        let floor = Mover { room, radius, motor: &motor }.floor(position);
        let is_dropped = matches!(place, Subject::Point(_) | Subject::Place(_));
        position.z = if motor.is_grounded() && !is_dropped { floor } else { position.z.max(floor) };
        position
    }

    /// The creature gets `id` if that is free.
    pub fn add_row(&mut self, species_id: usize, id: Option<u32>, position: Vec3, forward: Vec3) -> Handle {
        let Births { ids, ever_born, numbers, .. } = &mut self.births;
        let id = match id {
            Some(id) => ids.claim(id),
            None => ids.take(),
        };
        *ever_born += 1;
        let handle = self.space.add(BodyKind::Species(species_id as u16), id, self.tick, position, forward);
        if self.home.is_some() {
            let count = self.space.by_species[species_id].len();
            numbers.fit(species_id, count)[count - 1] = *ever_born;
        }
        let rng = Rng::new(self.seed, *ever_born);
        self.minds[species_id].push(&self.piece.species[species_id], &self.piece.numbers, self.tick, rng);
        handle
    }

    /// Only for the world, which removes the row from the systems' columns too.
    pub(in crate::world) fn remove_row(&mut self, species_id: usize, row: usize) {
        let bodies = &self.space.by_species[species_id];
        let (who, id, count) = (bodies.handle[row], bodies.id[row], bodies.len());
        self.add_tombstone(who);
        self.births.ids.release(id);
        self.births.numbers.swap_remove(species_id, row, count);
        self.minds[species_id].swap_remove(row);
        self.space.remove(BodyAddress { kind: BodyKind::Species(species_id as u16), row: row as u32 });
    }

    /// Only for the world, as with [`remove_row`](Self::remove_row).
    pub(in crate::world) fn swap_rows(&mut self, species_id: usize, swaps: &[[usize; 2]]) {
        let (bodies, kind) = (&mut self.space.by_species[species_id], BodyKind::Species(species_id as u16));
        bodies.swap_rows(swaps);
        self.minds[species_id].swap_rows(swaps);
        self.births.numbers.swap_rows(species_id, swaps, bodies.len());
        for &row in swaps.as_flattened() {
            self.space.registry.relocate(bodies.handle[row], BodyAddress { kind, row: row as u32 });
        }
    }
}
