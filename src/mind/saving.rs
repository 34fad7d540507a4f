//! What saving and restoring minds need to know of the world.

use std::collections::HashMap;

use crate::base::Handle;
use crate::piece::{Piece, Species};

/// Maps saved handles to those of this world.
pub type HandleMap = HashMap<Handle, Handle>;

/// One species in one world, at one moment.
pub struct SpeciesAtTick<'a> {
    pub piece: &'a Piece,
    pub species: &'a Species,
    pub tick: u64,
}
