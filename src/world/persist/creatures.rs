//! Saves and restores creatures, for a snapshot or for another room.

use std::collections::BTreeSet;

use glam::Vec3;

use crate::base::{Diagnostic, Digest, Handle, limits};
use crate::mind::{HandleMap, SavedMinds, SpeciesAtTick};
use crate::piece::Memories;
use crate::space::{Body, Subject};
use crate::world::World;
use crate::world::saved::{AbsentCreature, SavedBody, SavedCreatures, SavedFields, SavedSpecies, sane};
use crate::world::script_api::{ScriptWorld, Scripts};
use crate::world::system::Restored;

#[derive(Clone, Copy)]
pub enum Restoring {
    /// Into an empty world, where each keeps its id.
    Resuming,
    /// From another room, to a zone or a place if there is one.
    Arriving(Option<Subject>),
}

impl World {
    /// `rows` has a list for each species, and `comes` says whether a handle is among those saved.
    pub(super) fn save_creatures(
        &self,
        rows: &[Vec<usize>],
        memories: Memories,
        comes: impl Fn(Handle) -> bool,
    ) -> SavedCreatures {
        let present = rows.iter().enumerate().filter(|(_, rows)| !rows.is_empty());
        let species: Vec<_> = present.map(|(species_id, rows)| self.save_species(species_id, rows)).collect();
        let named = species.iter().flat_map(|saved| saved.minds.handles()).chain(memories.handles());
        let absent = |handle| {
            let view = self.core.view(handle)?;
            let species = view.species.map(|species| &species.name).or(self.core.tombstones.lost_species(handle));
            Some(AbsentCreature { handle, species: species.cloned(), id: view.body.id, position: view.body.position })
        };
        let absent = BTreeSet::from_iter(named.filter(|&who| !comes(who))).into_iter().filter_map(absent).collect();
        SavedCreatures { species, memories, absent }
    }

    fn save_species(&self, species_id: usize, rows: &[usize]) -> SavedSpecies {
        let core = &self.core;
        let (bodies, species) = (&core.space.by_species[species_id], &core.piece.species[species_id]);
        let body = |&row: &usize| {
            let (Body { forward, travelled, airborne, .. }, age) = (bodies.body[row], core.tick - bodies.born[row]);
            let (position, velocity) = (bodies.position[row], bodies.velocity[row]);
            SavedBody(bodies.handle[row], bodies.id[row], age, position, velocity, forward, travelled, airborne)
        };
        let mut saved = SavedSpecies {
            name: species.name.clone(),
            text: Digest::of(&species.source.text),
            bodies: rows.iter().map(body).collect(),
            minds: SavedMinds::of(
                &core.minds[species_id],
                rows,
                &SpeciesAtTick { piece: &core.piece, species, tick: core.tick },
            ),
            passports: Vec::new(),
            fields: SavedFields::default(),
        };
        self.systems.each(|system| system.save_rows(core, species_id, rows, &mut saved));
        saved
    }

    pub(super) fn restore_creatures(&mut self, all: &SavedCreatures, how: Restoring, scripts: &mut dyn Scripts) {
        let (mut handle_map, mut placed, mut lost) = (HandleMap::new(), Vec::new(), Vec::new());
        // All bodies are restored first, since a mind may refer to any of them.
        for saved in &all.species {
            if let Some(species_id) = all.successor(saved, &self.core.piece) {
                let rows = (0..saved.bodies.len())
                    .map(|place| self.restore_body(species_id, saved, place, how, &mut handle_map));
                placed.push((saved, species_id, Vec::from_iter(rows)));
            } else {
                let title = format!("the piece has no species \"{}\" any more, so those are left out", saved.name);
                self.core.log.report(Diagnostic::warning(title));
                // They count as having left, as they do on a reload.
                lost.extend(saved.bodies.iter().map(|&SavedBody(handle, id, _, position, ..)| AbsentCreature {
                    handle,
                    species: Some(saved.name.clone()),
                    id,
                    position,
                }));
            }
        }
        let Self { core, systems } = self;
        for absent in all.absent.iter().chain(&lost) {
            handle_map.insert(absent.handle, core.tombstone_for(absent));
        }
        for (saved, species_id, rows) in placed {
            let at = SpeciesAtTick { piece: &core.piece, species: &core.piece.species[species_id], tick: core.tick };
            saved.minds.restore(&mut core.minds[species_id], &rows, &at, &handle_map);
            systems.each_mut(|system| {
                system.restore_rows(core, &Restored { species_id, rows: &rows, saved, handle_map: &handle_map })
            });
        }
        scripts.recall(&mut ScriptWorld::for_reading(self), &all.memories, &|who| handle_map.get(&who).copied());
    }

    /// Returns the body's row, or `None` if the world is full.
    fn restore_body(
        &mut self,
        species_id: usize,
        saved: &SavedSpecies,
        place: usize,
        how: Restoring,
        handle_map: &mut HandleMap,
    ) -> Option<usize> {
        let (Self { core, systems }, passport) = (self, saved.passports.get(place));
        let SavedBody(old, id, age, position, velocity, forward, travelled, airborne) = saved.bodies[place];
        let handle = match passport.and_then(|passport| systems.network.claim_ghost(core, *passport, species_id)) {
            Some(ghost) => ghost,
            None if core.creatures() >= limits::CREATURES => return None,
            None => core.add_row(species_id, matches!(how, Restoring::Resuming).then_some(id), Vec3::ZERO, Vec3::X),
        };
        let (_, row) = core.row_of(handle)?;
        let position = match how {
            Restoring::Arriving(Some(place)) => core.free_spot(species_id, place),
            _ => core.free_spot(species_id, Subject::Point(sane(position))),
        };
        let (bodies, is_flat) = (&mut core.space.by_species[species_id], core.space.room.bounds.is_flat());
        let level = |vector: Vec3| if is_flat && !bodies.grounded { sane(vector).with_z(0.0) } else { sane(vector) };
        let (velocity, forward) = (level(velocity), level(forward).normalize_or(Vec3::X));
        (bodies.born[row], bodies.position[row], bodies.velocity[row]) =
            (core.tick.saturating_sub(age), position, velocity);
        let travelled = if travelled.is_finite() { travelled } else { 0.0 };
        bodies.body[row] = Body { previous: position, forward, travelled, airborne, ..Body::default() };
        handle_map.insert(old, handle);
        Some(row)
    }
}
