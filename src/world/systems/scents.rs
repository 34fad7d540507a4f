//! Lays scents, and lets them spread and fade.

use crate::base::time::DT;
use crate::space::{Levels, Room, Subject};
use crate::world::World;

impl World {
    /// Each keeps its levels.
    pub(crate) fn carry_scents(&mut self, old: &Room, new: &Room) {
        let mut levels = std::mem::take(&mut self.scene.scents);
        let mut kept = |scent: &crate::space::Scent| {
            let place = old.scents.iter().position(|known| known.name == scent.name)?;
            Some(std::mem::take(levels.get_mut(place)?).regridded(&old.scents[place].cells, &scent.cells))
        };
        self.scene.scents = new.scents.iter().map(|scent| kept(scent).unwrap_or_default()).collect();
    }

    pub(crate) fn diffuse_scents(&mut self) {
        if self.scene.scents.is_empty() {
            return;
        }
        for (index, (herd, species)) in self.herds.iter().zip(&self.piece.species).enumerate() {
            let rows = if species.states.iter().all(|state| state.lays.is_empty()) {
                0
            } else {
                self.scene.herds[index].len()
            };
            for (row, layer) in
                (0..rows).flat_map(|row| herd.minds.layers.row(row).iter().map(move |layer| (row, layer)))
            {
                for &(scent, rate) in &species.state(layer.state).lays {
                    let rate = herd.minds.values(row, layer, &self.piece.numbers).get(rate);
                    self.scene.lay(scent, self.scene.herds[index].position[row], rate * DT);
                }
            }
        }
        let mut all = std::mem::take(&mut self.scene.scents);
        for (index, levels) in all.iter_mut().enumerate() {
            self.emit_from_source(index, levels);
            levels.spread_and_fade(&self.scene.room.scents[index]);
        }
        self.scene.scents = all;
    }

    fn emit_from_source(&self, scent: usize, levels: &mut Levels) {
        let (room, cells) = (&self.scene.room, &self.scene.room.scents[scent].cells);
        let Some((source, rate)) = room.scents[scent].source else { return };
        let mut lay = |at: glam::Vec2, share: f32| levels.lay(cells, at, rate * DT * share, &room.walls);
        if let Subject::Zone(zone) = source {
            let shape = &room.zones[usize::from(zone)].shape;
            let covered = || {
                cells
                    .within(shape.bounds().0, shape.bounds().1)
                    .map(|cell| cells.middle(cell))
                    .filter(|&at| shape.contains(at))
            };
            if let count @ 1.. = covered().count() {
                return covered().for_each(|at| lay(at, 1.0 / count as f32));
            }
        }
        match source {
            Subject::Any(kind) => self.scene.bodies(kind).position.iter().for_each(|at| lay(at.truncate(), 1.0)),
            _ => self.scene.position_of(source).into_iter().for_each(|at| lay(at.truncate(), 1.0)),
        }
    }
}
