//! Taking a snapshot, and resuming from one.

use super::creatures::Restoring;
use crate::base::Handle;
use crate::mind::Minds;
use crate::world::World;
use crate::world::saved::{SavedFields, Snapshot};
use crate::world::script_api::Scripts;
use crate::world::systems::groups;
use crate::world::systems::population::declared_counts;

impl World {
    pub fn snapshot(&self, scripts: &dyn Scripts) -> Snapshot {
        let (core, mut fields) = (&self.core, SavedFields::default());
        let own = |minds: &Minds| (0..minds.flags.len()).filter(|&row| !minds.flags[row].is_ghost).collect();
        let rows: Vec<Vec<usize>> = core.minds.iter().map(own).collect();
        let comes = |who: Handle| core.row_of(who).is_some() && !core.is_ghost(who);
        let species = core.piece.species.iter().enumerate();
        self.systems.each(|system| system.save(core, &mut fields));
        Snapshot {
            tick: core.tick,
            seed: core.seed,
            last_arrival: self.systems.network.last_arrival,
            creatures: self.save_creatures(&rows, scripts.memories(None), comes),
            counters: core.births.counters(),
            declared: species.map(|(id, species)| (species.name.clone(), declared_counts(&core.piece, id))).collect(),
            fields,
        }
    }

    /// Fills an empty world, as a reload from the snapshot's scripts to today's would have left it.
    pub(in crate::world) fn resume(&mut self, snapshot: &Snapshot, scripts: &mut dyn Scripts) {
        (self.core.tick, self.systems.network.last_arrival) = (snapshot.tick, snapshot.last_arrival);
        self.systems.each_mut(|system| system.restore(&mut self.core, &snapshot.fields));
        self.fit_to_piece();
        self.restore_creatures(&snapshot.creatures, Restoring::Resuming, scripts);
        groups::dismiss_the_groupless(&mut self.core);
        self.core.births.set_counters(&snapshot.counters);
        let piece = self.core.piece.clone();
        for (species_id, species) in piece.species.iter().enumerate() {
            let name = snapshot.creatures.former_name(species_id, &piece).unwrap_or(&species.name);
            self.recount(species_id, snapshot.declared.get(name).map_or(&[], Vec::as_slice));
        }
        self.fit_to_piece();
        self.systems.things_in(&mut self.core).settle_newborn();
    }
}
