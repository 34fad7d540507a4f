//! Lays scents, and lets them spread and fade.

use std::collections::BTreeMap;

use crate::base::time::DT;
use crate::base::{Digest, Name};
use crate::space::{ScentLevels, Space, Subject};
use crate::world::core::Core;
use crate::world::saved::SavedFields;
use crate::world::system::{Reload, System};

/// Has no state: the levels are in the `Space`, where creatures sense them.
#[derive(Default)]
pub struct Scents;

impl System for Scents {
    /// A scent that is still declared keeps its levels.
    fn reload(&mut self, core: &mut Core, reload: &Reload) {
        let (old, new) = (&reload.old.room, &core.piece.room);
        let mut levels = std::mem::take(&mut core.space.scents);
        let mut kept = |scent: &crate::space::Scent| {
            let place = old.scents.iter().position(|known| known.name == scent.name)?;
            Some(std::mem::take(levels.get_mut(place)?).regridded(&old.scents[place].cells, &scent.cells))
        };
        core.space.scents = new.scents.iter().map(|scent| kept(scent).unwrap_or_default()).collect();
        grow(&mut core.space, |levels| levels.values.is_empty());
    }

    fn save(&self, core: &Core, fields: &mut SavedFields) {
        let scents = core.space.room.scents.iter().zip(&core.space.scents);
        fields.put(
            "scents",
            BTreeMap::from_iter(scents.map(|(scent, levels)| (scent.name.clone(), levels.values.clone()))),
        );
    }

    fn restore(&mut self, core: &mut Core, fields: &SavedFields) {
        let mut saved: BTreeMap<Name, Vec<f32>> = fields.get("scents");
        core.space.scents.resize_with(core.piece.room.scents.len(), ScentLevels::default);
        for (scent, levels) in core.piece.room.scents.iter().zip(&mut core.space.scents) {
            let fits = |values: &Vec<f32>| values.len() == scent.cells.count.element_product() as usize;
            levels.values = saved.remove(&scent.name).filter(fits).unwrap_or_default();
        }
    }

    fn digest(&self, core: &Core, digest: &mut Digest) {
        core.space.scents.iter().for_each(|levels| levels.digest(digest));
    }
}

impl Scents {
    pub fn diffuse(&self, core: &mut Core) {
        if core.space.scents.is_empty() {
            return;
        }
        grow(&mut core.space, |_| true);
        for (index, (minds, species)) in core.minds.iter().zip(&core.piece.species).enumerate() {
            let rows = if species.states.iter().all(|state| state.lays.is_empty()) {
                0
            } else {
                core.space.by_species[index].len()
            };
            for (row, layer) in (0..rows).flat_map(|row| minds.layers.row(row).iter().map(move |layer| (row, layer))) {
                for &(scent, rate, sign) in &species.state(layer.state).lays {
                    let rate = minds.values(row, layer, &core.piece.numbers).get(rate);
                    core.space.deposit(scent, core.space.by_species[index].position[row], rate * sign * DT);
                }
            }
        }
        let mut all = std::mem::take(&mut core.space.scents);
        for (index, levels) in all.iter_mut().enumerate() {
            emit_from_source(core, index, levels);
            levels.spread_and_fade(&core.space.room.scents[index]);
        }
        core.space.scents = all;
    }
}

fn emit_from_source(core: &Core, scent: usize, levels: &mut ScentLevels) {
    let (room, cells) = (&core.space.room, &core.space.room.scents[scent].cells);
    let Some((source, rate)) = room.scents[scent].source.filter(|_| room.scents[scent].grows.is_none()) else { return };
    let mut deposit = |at: glam::Vec2, share: f32| levels.deposit(cells, at, rate * DT * share, &room.walls);
    if let Subject::Zone(zone) = source {
        let shape = &room.zones[usize::from(zone)].shape;
        let covered = || {
            cells
                .within(shape.bounds().0, shape.bounds().1)
                .map(|cell| cells.middle(cell))
                .filter(|&at| shape.contains(at))
        };
        if let count @ 1.. = covered().count() {
            return covered().for_each(|at| deposit(at, 1.0 / count as f32));
        }
    }
    match source {
        Subject::Any(kind) => core.space.bodies(kind).position.iter().for_each(|at| deposit(at.truncate(), 1.0)),
        _ => core.space.position_of(source).into_iter().for_each(|at| deposit(at.truncate(), 1.0)),
    }
}

fn grow(space: &mut Space, is_due: impl Fn(&ScentLevels) -> bool) {
    let Space { room, scents, .. } = space;
    for (scent, levels) in room.scents.iter().zip(scents).filter(|(_, levels)| is_due(levels)) {
        let zone = scent.source.and_then(|source| {
            if let Subject::Zone(zone) = source.0 { room.zones.get(usize::from(zone)) } else { None }
        });
        scent
            .grows
            .into_iter()
            .for_each(|level| levels.grow(scent, level, |at| zone.is_none_or(|zone| zone.shape.contains(at))));
    }
}
