//! How many of each species there are: those that `populate` asks for, and those that scripts spawn or end.

use std::sync::Arc;

use super::appearances::{Appearances, Drawing};
use crate::base::{Handle, Name, facing, limits};
use crate::mind::Lessons;
use crate::piece::{self, Piece, Placement, Refusal};
use crate::space::{Body, Subject, Target};
use crate::world::core::{Core, Endowment};
use crate::world::system::System;

#[derive(Default)]
pub struct Population {
    /// Births and deaths wait for the end of the tick.
    births: Vec<Birth>,
    deaths: Vec<Handle>,
    /// So do those who are to be put somewhere else, each with the way that it is to face.
    placings: Vec<(Handle, Subject, Option<f32>)>,
}

pub struct Birth {
    pub species_id: usize,
    pub place: Subject,
    pub except: Option<u16>,
    pub heading: Option<f32>,
    pub parent: Handle,
    pub endowment: Endowment,
    pub lessons: Option<Lessons>,
    pub drawing: Option<Arc<Drawing>>,
}

impl System for Population {}

impl Population {
    pub fn expect_birth(&mut self, core: &Core, birth: Birth) -> Result<(), Refusal> {
        if self.births.len() == limits::SPAWNS {
            return Err(Refusal::new("too many births in one tick", format!("the limit is {}", limits::SPAWNS)));
        } else if core.creatures() + self.births.len() >= limits::CREATURES {
            return Err(Refusal::new("too many creatures", format!("the limit is {}", limits::CREATURES)));
        }
        self.births.push(birth);
        Ok(())
    }

    pub fn expect_death(&mut self, who: Handle) {
        if self.deaths.last() != Some(&who) {
            self.deaths.push(who);
        }
    }

    pub fn expect_placing(&mut self, who: Handle, place: Subject, heading: Option<f32>) {
        self.placings.pop_if(|last| last.0 == who);
        self.placings.push((who, place, heading));
    }

    /// Each arrives at rest, and has crossed and touched nothing on the way.
    pub fn place(&mut self, core: &mut Core) {
        for (who, place, heading) in self.placings.drain(..) {
            let Some((species_id, row)) = core.row_of(who) else { continue };
            let position = core.free_spot(species_id, place);
            let bodies = &mut core.space.by_species[species_id];
            let Body { forward, travelled, .. } = bodies.body[row];
            let forward = heading.map_or(forward, |degrees| facing(degrees).extend(0.0));
            (bodies.position[row], bodies.velocity[row]) = (position, glam::Vec3::ZERO);
            bodies.body[row] =
                Body { previous: position, forward, travelled, airborne: bodies.grounded, ..Body::default() };
        }
    }

    pub fn next_death(&mut self) -> Option<Handle> {
        self.deaths.pop()
    }

    pub fn give_births(&mut self, core: &mut Core, appearances: &mut Appearances) {
        for Birth { species_id, place, except, heading, parent, endowment, lessons, drawing } in self.births.drain(..) {
            let (position, forward) = core.birthplace(species_id, place, except.as_slice(), heading);
            let child = core.add_row(species_id, None, position, forward);
            core.with_creature(child, |child| {
                child.mind.social().targets.push((Target::PARENT, Subject::Someone(parent)))
            });
            endowment.give(core, child);
            if let Some(address) = core.row_of(child).filter(|_| drawing.is_some()) {
                appearances.at(core, address).drawing = drawing;
            }
            if let Some(lessons) = lessons {
                core.with_creature(child, |child| child.mind.social().lessons = lessons);
            }
        }
    }
}

fn entries(piece: &Piece, species_id: usize) -> impl Iterator<Item = &piece::PopulationEntry> {
    piece.populations.iter().filter(move |entry| usize::from(entry.species) == species_id)
}

/// How many each `populate` asks for of one species, in the order written.
pub fn declared_counts(piece: &Piece, species_id: usize) -> Vec<usize> {
    entries(piece, species_id).map(|entry| piece.count(entry)).collect()
}

pub fn add(core: &mut Core, entry: &piece::PopulationEntry, count: usize) {
    let place = match entry.placement {
        Placement::Anywhere => Subject::Nothing,
        Placement::Named(place) => place,
        Placement::At(point) => Subject::Point(core.piece.point(point)),
    };
    let alone = count == 1 && matches!(place, Subject::Point(_) | Subject::Place(_));
    let heading = entry.heading.map(|slot| core.piece.numbers[..][slot]).or(alone.then_some(0.0));
    for _ in 0..count.min(limits::CREATURES - core.creatures()) {
        let (position, forward) = core.birthplace(entry.species.into(), place, &entry.except, heading);
        // Each room of a shared floor generates the whole population, and keeps its own part.
        let owner = |home: &Name| {
            core.piece.venue.owner(&core.space.room, position.truncate()).is_none_or(|it| it.0.room == *home)
        };
        match core.home.as_ref().is_none_or(|home| owner(&home.room)) {
            true => _ = core.add_row(entry.species.into(), None, position, forward),
            false => core.births.skip(),
        }
    }
}

/// Adds the creatures that the counts ask for beyond `before`, or returns how many must be removed.
pub fn recount(core: &mut Core, species_id: usize, before: &[usize]) -> usize {
    let piece = core.piece.clone();
    let (had, wanted): (usize, usize) = (before.iter().sum(), declared_counts(&piece, species_id).iter().sum());
    if wanted < had {
        // Each room of a shared floor gives up its share.
        let is_shared = core.home.is_some() && !piece.venue.territories.is_empty();
        let own = core.minds[species_id].flags.iter().filter(|flags| !flags.is_ghost).count();
        return if is_shared { (own * (had - wanted) + had / 2) / had } else { had - wanted };
    }
    let mut missing = wanted - had;
    for (index, entry) in entries(&piece, species_id).enumerate() {
        let more = piece.count(entry).saturating_sub(before.get(index).copied().unwrap_or_default()).min(missing);
        add(core, entry, more);
        missing -= more;
    }
    0
}

pub fn youngest(core: &Core, species_id: usize, count: usize) -> Vec<Handle> {
    let (bodies, flags) = (&core.space.by_species[species_id], &core.minds[species_id].flags);
    let mut rows: Vec<usize> = (0..if count == 0 { 0 } else { bodies.len() }).collect();
    rows.sort_by_key(|&row| (!flags[row].is_ghost, bodies.born[row], bodies.id[row]));
    rows.iter().rev().take(count).map(|&row| bodies.handle[row]).collect()
}
