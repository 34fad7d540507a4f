//! Births and deaths.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::base::{Handle, Rng, Serials, facing, limits};
use crate::mind::Lessons;
use crate::nav::Journey;
use crate::physics::Mover;
use crate::space::{Kind, Subject};
use crate::species::{self, Placement, Refusal};
use crate::world::World;

pub struct Population {
    ids: Serials,
    /// Numbers each creature's random stream. Unlike an id, it never wraps.
    ever_born: u64,
    pub rng: Rng,
    births: Vec<(usize, Subject, Option<Lessons>)>,
    pub deaths: Vec<Handle>,
}

/// Where a population's numbering and chance have got to.
#[derive(Serialize, Deserialize)]
pub struct BirthCounters {
    last_id: u32,
    ever_born: u64,
    stream: u64,
}

impl Population {
    pub fn counters(&self) -> BirthCounters {
        BirthCounters { last_id: self.ids.last, ever_born: self.ever_born, stream: self.rng.position() }
    }

    pub fn set_counters(&mut self, counters: &BirthCounters) {
        (self.ids.last, self.rng) = (counters.last_id, Rng::at(counters.stream));
        self.ever_born = self.ever_born.max(counters.ever_born);
    }

    pub fn new(seed: u64) -> Self {
        Self { ids: Serials::default(), ever_born: 0, rng: Rng::new(seed, 0), births: Vec::new(), deaths: Vec::new() }
    }
}

impl World {
    pub(crate) fn populate(&mut self, population: &species::Population, count: usize) {
        let place = match population.placement {
            Placement::Anywhere => Subject::Nothing,
            Placement::Named(place) => place,
            Placement::At(point) => Subject::Point(self.piece.point(point)),
        };
        let alone = count == 1 && matches!(place, Subject::Point(_) | Subject::Place(_));
        let heading = population.heading.map(|slot| self.piece.numbers[..][slot]).or(alone.then_some(0.0));
        for _ in 0..count.min(limits::CREATURES - self.creatures()) {
            let herd = population.species.into();
            let (position, forward) = self.birthplace(herd, place, heading);
            // Each room of a shared floor draws the whole population, and keeps its own part.
            if self.is_foreign(position.truncate()) {
                self.population.ever_born += 1;
            } else {
                self.add_row(herd, None, position, forward);
            }
        }
    }

    pub fn give_birth(&mut self, herd: usize, place: Subject, heading: Option<f32>) -> Handle {
        let (position, forward) = self.birthplace(herd, place, heading);
        self.add_row(herd, None, position, forward)
    }

    /// Where a newborn is, and the way that it faces.
    fn birthplace(&mut self, herd: usize, place: Subject, heading: Option<f32>) -> (Vec3, Vec3) {
        (self.free_spot(herd, place), heading.map_or_else(|| self.population.rng.direction(), facing).extend(0.0))
    }

    /// A free one.
    pub(crate) fn free_spot(&mut self, herd: usize, place: Subject) -> Vec3 {
        let (room, radius, rng) = (&self.scene.room, self.scene.herds[herd].radius, &mut self.population.rng);
        let mut position = match place {
            Subject::Point(point) => room.free_spot_near(point, radius),
            Subject::Place(place) => room.free_spot_near(room.places[usize::from(place)].1, radius),
            Subject::Zone(zone) => room.random_spot(Some(&room.zones[usize::from(zone)].shape), radius, rng),
            _ => room.random_spot(None, radius, rng),
        };
        let (species, numbers) = (&self.piece.species[herd], &self.piece.numbers[..]);
        let motor = species.motor(numbers);
        let (floor, is_dropped) = (
            Mover { room, radius, motor: &motor }.floor(position),
            matches!(place, Subject::Point(_) | Subject::Place(_)),
        );
        position.z = if motor.is_grounded() && !is_dropped { floor } else { position.z.max(floor) };
        position
    }

    /// Gives one a row in every column.
    pub(crate) fn add_row(&mut self, herd: usize, id: Option<u32>, position: Vec3, forward: Vec3) -> Handle {
        let (species, numbers, ids) = (&self.piece.species[herd], &self.piece.numbers[..], &mut self.population.ids);
        let id = match id {
            Some(id) => ids.claim(id),
            None => ids.take(),
        };
        self.population.ever_born += 1;
        let handle = self.scene.add(Kind::Species(herd as u16), id, self.tick, position, forward);
        self.herds[herd].papers.extend(self.abroad.papers(self.population.ever_born));
        let rng = Rng::new(self.seed, self.population.ever_born);
        self.herds[herd].minds.push(species, numbers, self.tick, rng);
        self.herds[herd].actors.extend(species.is_actor().then(Default::default));
        self.herds[herd].journeys.extend(species.journeys.iter().map(|_| Journey::default()));
        handle
    }

    pub(crate) fn expect_birth(
        &mut self,
        herd: usize,
        place: Subject,
        lessons: Option<Lessons>,
    ) -> Result<(), Refusal> {
        let expected = self.population.births.len();
        if expected == limits::SPAWNS {
            return Err(Refusal::new("too many births in one tick", format!("the limit is {}", limits::SPAWNS)));
        }
        if self.creatures() + expected >= limits::CREATURES {
            return Err(Refusal::new("too many creatures", format!("the limit is {}", limits::CREATURES)));
        }
        self.population.births.push((herd, place, lessons));
        Ok(())
    }

    /// Retires the youngest.
    pub fn retire(&mut self, herd: usize, count: usize) {
        let bodies = &self.scene.herds[herd];
        let mut rows: Vec<usize> = (0..bodies.len()).collect();
        let signals = &self.herds[herd].minds.signals;
        rows.sort_by_key(|&row| (!signals[row].is_ghost, bodies.born[row], bodies.id[row]));
        let leaving: Vec<Handle> = rows.iter().rev().take(count).map(|&row| bodies.handle[row]).collect();
        leaving.into_iter().for_each(|handle| self.remove(handle));
    }

    pub(crate) fn remove(&mut self, handle: Handle) {
        let Some(address) = self.scene.registry.get(handle) else { return };
        let (Kind::Species(herd), row) = (address.kind, address.row as usize) else { return };
        self.disband(handle);
        self.add_tombstone(handle);
        self.population.ids.release(self.scene.bodies(address.kind).id[row]);
        let (each, herd) = (self.piece.species[usize::from(herd)].journeys.len(), &mut self.herds[usize::from(herd)]);
        (row * each..(row + 1) * each).rev().for_each(|place| _ = herd.journeys.swap_remove(place));
        herd.minds.swap_remove(row);
        if !herd.actors.is_empty() {
            herd.actors.swap_remove(row);
        }
        if !herd.papers.is_empty() {
            herd.papers.swap_remove(row);
        }
        if !herd.lots.is_empty() {
            herd.lots.resize(self.scene.bodies(address.kind).len(), Default::default());
            herd.lots.swap_remove(row);
        }
        self.scene.remove(address);
    }

    pub(crate) fn settle_births_and_deaths(&mut self) {
        while let Some(handle) = self.population.deaths.pop() {
            self.remove(handle);
        }
        let mut births = std::mem::take(&mut self.population.births);
        for (herd, place, lessons) in births.drain(..) {
            let child = self.give_birth(herd, place, None);
            if let Some(lessons) = lessons {
                self.with_creature(child, |child| child.mind.ties().lessons = lessons);
            }
        }
        self.population.births = births;
    }
}
