//! All of a world that should outlast a power cut. Visitors come again from their trackers, and each `run` starts
//! from its top.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::creatures::{Restoring, SavedCreatures};
use super::reload::counts;
use crate::base::{Handle, Name};
use crate::space::{Bodies, Kind};
use crate::species::Scripts;
use crate::world::systems::barriers::Barriers;
use crate::world::systems::population::BirthCounters;
use crate::world::systems::tuning::{Fade, Tunings};
use crate::world::{Herd, World};

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub tick: u64,
    pub seed: u64,
    /// The number, in the room's journal, of the last arrival that it holds.
    #[serde(rename = "landed")]
    pub last_arrival: u64,
    #[serde(rename = "company")]
    creatures: SavedCreatures,
    counters: BirthCounters,
    /// What each `populate` asked for, by species, so that a count that has been edited since takes effect.
    declared: BTreeMap<Name, Vec<usize>>,
    /// With the ticks for which it has played.
    scene: Option<(Name, u64)>,
    tunings: Tunings,
    fade: Fade,
    barriers: Barriers,
    scents: BTreeMap<Name, Vec<f32>>,
    disruption: f32,
}

impl Snapshot {
    /// A measure of how much would be lost with it.
    pub fn size(&self) -> usize {
        self.creatures.size()
    }
}

impl World {
    pub fn snapshot(&self, scripts: &dyn Scripts) -> Snapshot {
        let own = |herd: &Herd| {
            let signals = herd.minds.signals.iter().enumerate();
            signals.filter(|(_, signals)| !signals.is_ghost).map(|(row, _)| row).collect()
        };
        let rows: Vec<Vec<usize>> = self.herds.iter().map(own).collect();
        let comes = |who: Handle| {
            self.scene.registry.get(who).is_some_and(|at| at.kind != Kind::Visitor) && !self.is_ghost(who)
        };
        let species = self.piece.species.iter().enumerate();
        let scents = self.scene.room.scents.iter().zip(&self.scene.scents);
        Snapshot {
            tick: self.tick,
            seed: self.seed,
            last_arrival: self.abroad.last_arrival,
            creatures: self.save_creatures(&rows, scripts.memories(None), comes),
            counters: self.population.counters(),
            declared: species.map(|(herd, species)| (species.name.clone(), counts(&self.piece, herd))).collect(),
            scene: self.playing().map(|name| (name.clone(), self.tick - self.timeline.began)),
            tunings: self.tunings.clone(),
            fade: self.fade.clone(),
            barriers: self.barriers.clone(),
            scents: scents.map(|(scent, levels)| (scent.name.clone(), levels.values.clone())).collect(),
            disruption: self.things.disruption,
        }
    }

    /// Fills an empty world, as a reload from the snapshot's scripts to today's would have left it.
    pub(crate) fn resume(&mut self, snapshot: &Snapshot, scripts: &mut dyn Scripts) {
        (self.tick, self.abroad.last_arrival) = (snapshot.tick, snapshot.last_arrival);
        (self.tunings, self.fade) = (snapshot.tunings.clone(), snapshot.fade.clone());
        (self.barriers, self.things.disruption) = (snapshot.barriers.clone(), snapshot.disruption);
        self.piece = self.retuned(&self.piece.clone());
        let piece = self.piece.clone();
        self.herds = piece.species.iter().map(|species| Herd::new(species)).collect();
        self.scene.herds.resize_with(piece.species.len(), Bodies::default);
        self.barriers.keep_those_of(&piece.room);
        self.fit_to_room(&piece.room);

        let scene = snapshot.scene.as_ref().and_then(|(name, age)| Some((piece.chapter(name)?, *age)));
        let (chapter, age) = scene.unwrap_or_default();
        (self.scene.chapter, self.timeline.began) = (chapter, self.tick.saturating_sub(age));
        for (scent, levels) in piece.room.scents.iter().zip(&mut self.scene.scents) {
            let fits = |values: &&Vec<f32>| values.len() == scent.cells.count.element_product() as usize;
            levels.values = snapshot.scents.get(&scent.name).filter(fits).cloned().unwrap_or_default();
        }

        self.restore_creatures(&snapshot.creatures, Restoring::Resuming, scripts);
        self.dismiss_the_groupless();
        self.population.set_counters(&snapshot.counters);
        for (herd, species) in piece.species.iter().enumerate() {
            let name = snapshot.creatures.former_name(herd, &piece).unwrap_or(&species.name);
            self.recount(herd, snapshot.declared.get(name).map_or(&[], Vec::as_slice));
        }
        self.fit_to_room(&piece.room);
        self.settle_things();
    }
}
