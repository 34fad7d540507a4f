//! Creatures packed up, for a snapshot or for another room, and unpacked again.

use std::collections::BTreeSet;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::base::{Diagnostic, Digest, Handle, Name, limits};
use crate::mind::{Habitat, KeptMinds, Renaming};
use crate::space::{Kind, Subject};
use crate::species::{Memories, Piece, Scripts};
use crate::world::World;
use crate::world::systems::network::Passport;
use crate::world::systems::things::ThingState;

/// Its handle, id, age, position, velocity, forward and metres travelled, and whether it is in the air.
#[derive(Serialize, Deserialize)]
struct SavedBody(Handle, u32, u64, Vec3, Vec3, Vec3, f64, bool);

/// Those of one species.
#[derive(Serialize, Deserialize)]
struct SavedSpecies {
    species: Name,
    /// A digest of its file, by which it is known if that has only been renamed.
    #[serde(default)]
    text: u64,
    bodies: Vec<SavedBody>,
    minds: KeptMinds,
    lots: Vec<ThingState>,
    passports: Vec<Passport>,
}

/// One who is remembered but does not come along, and so is `gone` afterwards.
#[derive(Serialize, Deserialize)]
pub struct AbsentCreature {
    handle: Handle,
    /// `None` for a visitor.
    pub species: Option<Name>,
    pub id: u32,
    pub position: Vec3,
}

#[derive(Serialize, Deserialize)]
pub struct SavedCreatures {
    #[serde(rename = "rolls")]
    species: Vec<SavedSpecies>,
    memories: Memories,
    #[serde(rename = "strangers")]
    absent: Vec<AbsentCreature>,
}

impl SavedCreatures {
    /// The herd that takes a roll over.
    fn successor(&self, roll: &SavedSpecies, piece: &Piece) -> Option<usize> {
        let is_new = |name: &Name| self.species.iter().all(|known| known.species != *name);
        let renamed =
            || piece.species.iter().position(|own| is_new(&own.name) && Digest::of(&own.source.text) == roll.text);
        piece.species.iter().position(|own| own.name == roll.species).or_else(renamed)
    }

    /// What those who go into a herd were called.
    pub fn former_name(&self, herd: usize, piece: &Piece) -> Option<&Name> {
        self.species.iter().find(|roll| self.successor(roll, piece) == Some(herd)).map(|roll| &roll.species)
    }

    /// How many creatures, feelings, traits and remembered values it holds.
    pub fn size(&self) -> usize {
        let own = self.species.iter().map(|roll| roll.bodies.len() + roll.minds.quality_count());
        own.chain(self.memories.tables.iter().map(Vec::len)).sum()
    }

    pub fn passports(&self) -> impl Iterator<Item = Passport> {
        self.species.iter().flat_map(|roll| roll.passports.iter().copied())
    }
}

#[derive(Clone, Copy)]
pub enum Restoring {
    /// Into an empty world, where each keeps its id.
    Resuming,
    /// From another room, to a zone or a place if there is one.
    Arriving(Option<Subject>),
}

pub fn sane(vector: Vec3) -> Vec3 {
    if vector.is_finite() { vector.clamp(Vec3::splat(-1e7), Vec3::splat(1e7)) } else { Vec3::ZERO }
}

impl World {
    /// `rows` has a list for each herd, and `comes` says who is in them.
    pub(crate) fn save_creatures(
        &self,
        rows: &[Vec<usize>],
        memories: Memories,
        comes: impl Fn(Handle) -> bool,
    ) -> SavedCreatures {
        let herds = rows.iter().enumerate().filter(|(_, rows)| !rows.is_empty());
        let rolls: Vec<SavedSpecies> = herds.map(|(herd, rows)| self.save_species(herd, rows)).collect();
        let named = rolls.iter().flat_map(|roll| roll.minds.handles()).chain(memories.handles());
        let stranger = |handle| {
            let portrait = self.view(handle)?;
            let species = portrait.species.map(|species| &species.name).or(self.graves.lost_species(handle)).cloned();
            Some(AbsentCreature { handle, species, id: portrait.body.id, position: portrait.body.position })
        };
        let strangers =
            BTreeSet::from_iter(named.filter(|&who| !comes(who))).into_iter().filter_map(stranger).collect();
        SavedCreatures { species: rolls, memories, absent: strangers }
    }

    fn save_species(&self, index: usize, rows: &[usize]) -> SavedSpecies {
        let (bodies, herd, species) = (&self.scene.herds[index], &self.herds[index], &self.piece.species[index]);
        let body = |&row: &usize| {
            let (own, age) = (&bodies.body[row], self.tick - bodies.born[row]);
            let (position, velocity) = (bodies.position[row], bodies.velocity[row]);
            SavedBody(
                bodies.handle[row],
                bodies.id[row],
                age,
                position,
                velocity,
                own.forward,
                own.travelled,
                own.airborne,
            )
        };
        SavedSpecies {
            species: species.name.clone(),
            text: Digest::of(&species.source.text),
            bodies: rows.iter().map(body).collect(),
            minds: KeptMinds::of(&herd.minds, rows, &Habitat { piece: &self.piece, species, tick: self.tick }),
            lots: rows.iter().map_while(|&row| herd.lots.get(row).copied()).collect(),
            passports: rows.iter().map_while(|&row| Some(herd.papers.get(row)?.passport)).collect(),
        }
    }

    pub(crate) fn restore_creatures(&mut self, company: &SavedCreatures, coming: Restoring, scripts: &mut dyn Scripts) {
        let mut renaming = Renaming::new();
        // Every body comes first, since a mind may speak of any of them.
        let placed: Vec<_> = company
            .species
            .iter()
            .filter_map(|roll| {
                Some((roll, self.place(roll, company.successor(roll, &self.piece), coming, &mut renaming)?))
            })
            .collect();
        // Those of a species that is no more have left, as they do on a save.
        let lost =
            company.species.iter().filter(|roll| company.successor(roll, &self.piece).is_none()).flat_map(|roll| {
                let species = Some(roll.species.clone());
                roll.bodies.iter().map(move |it| AbsentCreature {
                    handle: it.0,
                    species: species.clone(),
                    id: it.1,
                    position: it.3,
                })
            });
        for stranger in company.absent.iter().chain(&Vec::from_iter(lost)) {
            let grave = self.tombstone_for(stranger);
            renaming.insert(stranger.handle, grave);
        }
        for (roll, (index, rows)) in placed {
            let (herd, species) = (&mut self.herds[index], &self.piece.species[index]);
            let habitat = Habitat { piece: &self.piece, species, tick: self.tick };
            roll.minds.restore(&mut herd.minds, &rows, &habitat, &renaming);
            if matches!(coming, Restoring::Resuming) && self.piece.causes.is_some() {
                herd.lots = roll.lots.iter().take(rows.len()).map(|lot| lot.renamed(&renaming)).collect();
            }
        }
        scripts.recall(&mut self.onlooker(), &company.memories, &|who| renaming.get(&who).copied());
    }

    /// Gives the herd, and the row of each that has been given one.
    fn place(
        &mut self,
        roll: &SavedSpecies,
        heir: Option<usize>,
        coming: Restoring,
        renaming: &mut Renaming,
    ) -> Option<(usize, Vec<Option<usize>>)> {
        let Some(herd) = heir else {
            let title = format!("the piece has no species \"{}\" any more, so those are left out", roll.species);
            self.journal.report(Diagnostic::warning(title));
            return None;
        };
        let one = |(place, kept): (usize, &SavedBody)| {
            let &SavedBody(old, id, age, position, velocity, forward, travelled, airborne) = kept;
            let passport = roll.passports.get(place).copied();
            let handle = match passport.and_then(|passport| self.claim_ghost(passport, herd)) {
                Some(copy) => copy,
                None if self.creatures() >= limits::CREATURES => return None,
                None => self.add_row(herd, matches!(coming, Restoring::Resuming).then_some(id), Vec3::ZERO, Vec3::X),
            };
            let row = self.scene.registry.get(handle).filter(|at| at.kind == Kind::Species(herd as u16))?.row as usize;
            let position = match coming {
                Restoring::Arriving(Some(place)) => self.free_spot(herd, place),
                _ => self.free_spot(herd, Subject::Point(sane(position))),
            };
            let (bodies, is_flat) = (&mut self.scene.herds[herd], self.scene.room.bounds.is_flat());
            let level =
                |vector: Vec3| if is_flat && !bodies.grounded { sane(vector).with_z(0.0) } else { sane(vector) };
            let (velocity, forward) = (level(velocity), level(forward).normalize_or(Vec3::X));
            (bodies.born[row], bodies.position[row], bodies.velocity[row]) =
                (self.tick.saturating_sub(age), position, velocity);
            let travelled = if travelled.is_finite() { travelled } else { 0.0 };
            bodies.body[row] =
                crate::space::Body { previous: position, forward, travelled, airborne, ..Default::default() };
            if let Some((papers, passport)) = self.herds[herd].papers.get_mut(row).zip(passport) {
                (papers.passport, papers.is_in_portal) = (passport, true);
            }
            renaming.insert(old, handle);
            Some(row)
        };
        Some((herd, roll.bodies.iter().enumerate().map(one).collect()))
    }
}
