//! Swaps in a new version of the piece between two ticks.

use std::sync::Arc;

use crate::mind::{Migration, Minds};
use crate::piece::Piece;
use crate::space::{Bodies, BodyAddress, BodyKind};
use crate::world::World;
use crate::world::core::{Core, Rows, follow_species};
use crate::world::script_api::Scripts;
use crate::world::system::Reload;
use crate::world::systems::groups;
use crate::world::systems::population::declared_counts;

impl World {
    pub(in crate::world) fn reload(&mut self, piece: &Arc<Piece>, scripts: &mut dyn Scripts) {
        let Self { core, systems } = self;
        match scripts.install(piece) {
            Ok(printed) => {
                core.log.problems.clear();
                printed.iter().for_each(|line| core.log.print(line));
                core.reloads += 1;
                let piece = systems.tuning.apply_to(core, piece);
                self.swap(piece);
            }
            Err(problem) => core.log.report(problem.note("the piece carries on with the last version that worked")),
        }
    }

    pub(in crate::world) fn swap(&mut self, new: Arc<Piece>) {
        let (old, old_species) = (self.core.piece.clone(), match_species(&self.core, &new));
        for species_id in (0..old.species.len()).filter(|id| !old_species.contains(&Some(*id))) {
            self.remove_youngest(species_id, usize::MAX);
        }
        for (&before, species) in old_species.iter().zip(&new.species) {
            if let Some(id) = before.filter(|&id| old.species[id].group.is_some() && species.group.is_none()) {
                self.core.space.by_species[id]
                    .handle
                    .clone()
                    .into_iter()
                    .for_each(|it| groups::disband(&mut self.core, it));
            }
        }
        migrate(&mut self.core, new, &old_species);
        self.systems.each_column(|column| column.follow_species(&old_species));
        self.reload_systems(&old, &old_species);
        for (species_id, before) in old_species.into_iter().enumerate() {
            self.recount(species_id, &before.map(|before| declared_counts(&old, before)).unwrap_or_default());
        }
    }

    /// Sets the systems up for the piece, in a world that is starting.
    pub(in crate::world) fn fit_to_piece(&mut self) {
        self.reload_systems(&self.core.piece.clone(), &Vec::from_iter((0..self.core.minds.len()).map(Some)));
    }

    fn reload_systems(&mut self, old: &Piece, old_species: &[Option<usize>]) {
        let old_room = &std::mem::replace(&mut self.core.space.room, self.core.piece.room.clone());
        self.systems.each_mut(|system| system.reload(&mut self.core, &Reload { old, old_room, old_species }));
    }
}

/// For each species of `new`, the one that it takes over: that of its name, or that of a file which has only been
/// renamed.
fn match_species(core: &Core, new: &Piece) -> Vec<Option<usize>> {
    let old = &core.piece.species;
    let mut matched: Vec<_> =
        new.species.iter().map(|species| old.iter().position(|known| known.name == species.name)).collect();
    for (old_id, orphan) in old.iter().enumerate() {
        let is_empty = |before: Option<usize>| before.is_none_or(|before| core.space.by_species[before].len() == 0);
        let renamed =
            (0..matched.len()).find(|&id| new.species[id].source.text == orphan.source.text && is_empty(matched[id]));
        if let Some(id) = renamed.filter(|_| !matched.contains(&Some(old_id))) {
            matched[id] = Some(old_id);
        }
    }
    matched
}

/// Carries the core's bodies and minds over.
fn migrate(core: &mut Core, new: Arc<Piece>, old_species: &[Option<usize>]) {
    follow_species(&mut core.space.by_species, old_species, |_| Bodies::default());
    follow_species(&mut core.minds, old_species, |id| Minds::new(&new.species[id]));
    core.births.numbers.follow_species(old_species);
    for (id, (species, &before)) in new.species.iter().zip(old_species).enumerate() {
        if let Some(old) = before.map(|before| &core.piece.species[before]).filter(|old| !Arc::ptr_eq(old, species)) {
            Migration { old_piece: &core.piece, new_piece: &new, old, new: species, tick: core.tick }
                .apply(&mut core.minds[id]);
        }
        for (&handle, row) in core.space.by_species[id].handle.iter().zip(0..).take_while(|_| before != Some(id)) {
            core.space.registry.relocate(handle, BodyAddress { kind: BodyKind::Species(id as u16), row });
        }
    }
    core.piece = new;
}
