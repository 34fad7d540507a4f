//! What every system does for the state that it owns.

use super::core::{Core, Rows};
use super::saved::{SavedFields, SavedSpecies};
use crate::base::Digest;
use crate::mind::HandleMap;
use crate::piece::Piece;
use crate::space::Room;

/// A change of the piece, by a save or a tuning. The core has the new piece already, and so do the columns.
pub struct Reload<'a> {
    pub old: &'a Piece,
    /// The room as it was, with its doors and obstacles where scripts had put them.
    pub old_room: &'a Room,
    /// For each species, its place in the old piece.
    pub old_species: &'a [Option<usize>],
}

impl Reload<'_> {
    /// Whether the piece's files were reloaded, and not just a number tuned.
    pub fn is_save(&self, core: &Core) -> bool {
        !std::sync::Arc::ptr_eq(&self.old.tunables, &core.piece.tunables)
    }
}

/// The creatures of one species that have come back from a snapshot, or in from another room.
pub struct Restored<'a> {
    pub species_id: usize,
    /// For each saved creature, its row now, if it was given one.
    pub rows: &'a [Option<usize>],
    pub saved: &'a SavedSpecies,
    pub handle_map: &'a HandleMap,
}

/// Each method is called for every system, in the order of their list. All are optional.
pub trait System {
    /// Visits each of the system's columns, whose rows the world then removes and reorders along with the creatures.
    fn columns(&mut self, _visit: &mut dyn FnMut(&mut dyn Rows)) {}

    /// Adapts to a changed piece. It is also called once as the world starts. A fade calls it on every tick, so it must
    /// keep anything that is in progress.
    fn reload(&mut self, _core: &mut Core, _reload: &Reload) {}

    fn save(&self, _core: &Core, _fields: &mut SavedFields) {}

    /// Called before any creature is restored.
    fn restore(&mut self, _core: &mut Core, _fields: &SavedFields) {}

    /// Saves creatures' data, for a snapshot or for a move to another room.
    fn save_rows(&self, _core: &Core, _species_id: usize, _rows: &[usize], _saved: &mut SavedSpecies) {}

    fn restore_rows(&mut self, _core: &Core, _restored: &Restored) {}

    /// Adds whatever could make two worlds go on differently.
    fn digest(&self, _core: &Core, _digest: &mut Digest) {}
}
