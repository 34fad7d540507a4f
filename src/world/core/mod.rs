//! What every system shares: the tick, the piece, the creatures' bodies and minds, and the log of problems.

mod births;
mod column;
mod creature_view;
mod endowment;
mod grids;
mod names;
mod problem_log;
mod tombstones;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::births::Births;
pub use self::column::{Column, Rows, follow_species};
pub use self::creature_view::{BodyView, CreatureView, heading};
pub use self::endowment::Endowment;
pub use self::names::{Move, state_of, step_into, unknown};
pub use self::problem_log::Problem;
use self::problem_log::ProblemLog;
use self::tombstones::Tombstones;
use crate::base::{Handle, Name, Workers};
use crate::mind::{CreatureMind, MindContext, Minds, SocialState};
use crate::piece::Piece;
use crate::space::{Bodies, BodyKind, Space};

/// This world's identity among several rooms.
#[derive(Clone, Serialize, Deserialize)]
pub struct RoomIdentity {
    pub room: Name,
    /// Differs on each start, so that no two creatures ever get one passport.
    pub epoch: u64,
}

pub struct Core {
    pub tick: u64,
    pub seed: u64,
    pub piece: Arc<Piece>,
    pub reloads: u64,
    /// `None` on a machine that runs alone.
    pub home: Option<RoomIdentity>,
    pub space: Space,
    /// By species, in the same rows as the bodies.
    pub minds: Vec<Minds>,
    pub births: Births,
    pub tombstones: Tombstones,
    pub log: ProblemLog,
    pub workers: Workers,
}

impl Core {
    pub fn new(piece: Arc<Piece>, seed: u64, home: Option<RoomIdentity>, workers: Workers) -> Self {
        let (mut space, (tombstones, log)) = (Space::new(piece.room.clone()), Default::default());
        space.by_species.resize_with(piece.species.len(), Bodies::default);
        let minds = piece.species.iter().map(|species| Minds::new(species)).collect();
        Self {
            tick: 0,
            seed,
            piece,
            reloads: 0,
            home,
            space,
            minds,
            births: Births::new(seed),
            tombstones,
            log,
            workers,
        }
    }

    /// The number of creatures, including ghosts of other rooms' creatures.
    pub fn creatures(&self) -> usize {
        self.space.by_species.iter().map(Bodies::len).sum()
    }

    /// The species and row of a creature that is here.
    #[inline]
    pub fn row_of(&self, who: Handle) -> Option<(usize, usize)> {
        let address = self.space.registry.get(who)?;
        let BodyKind::Species(species_id) = address.kind else { return None };
        Some((species_id.into(), address.row as usize))
    }

    /// The species and row of the creature with this id.
    pub fn find(&self, id: u32) -> Option<(usize, usize)> {
        let mut all = self.space.by_species.iter().enumerate();
        all.find_map(|(species_id, bodies)| Some((species_id, bodies.id.iter().position(|&own| own == id)?)))
    }

    /// The name of the scene, if the piece has any.
    pub fn playing(&self) -> Option<&Name> {
        self.piece.scenes.get(usize::from(self.space.scene)).map(|scene| &scene.name)
    }

    pub fn is_ghost(&self, who: Handle) -> bool {
        self.row_of(who).is_some_and(|(species_id, row)| self.minds[species_id].flags[row].is_ghost)
    }

    pub fn social(&self, who: Handle) -> Option<&SocialState> {
        self.row_of(who).and_then(|(species_id, row)| self.minds[species_id].mind[row].social.as_deref())
    }

    /// What one species' creatures can read.
    #[inline]
    pub fn context(&self, species_id: usize) -> MindContext<'_> {
        context(&self.piece, &self.space, species_id, self.tick)
    }

    /// Like [`Self::context`], with the species' minds borrowed mutably.
    #[inline]
    pub fn minds_in_context(&mut self, species_id: usize) -> (&mut Minds, MindContext<'_>) {
        (&mut self.minds[species_id], context(&self.piece, &self.space, species_id, self.tick))
    }

    pub fn with_creature<R>(&mut self, who: Handle, work: impl FnOnce(&mut CreatureMind) -> R) -> Option<R> {
        let (species_id, row) = self.row_of(who)?;
        let (minds, context) = self.minds_in_context(species_id);
        Some(work(&mut minds.creature(row, &context)))
    }
}

#[inline]
fn context<'a>(piece: &'a Piece, space: &'a Space, species_id: usize, tick: u64) -> MindContext<'a> {
    let (species, numbers, kind) =
        (&piece.species[species_id], &piece.numbers[..], BodyKind::Species(species_id as u16));
    MindContext {
        piece,
        space,
        bodies: &space.by_species[species_id],
        species,
        kind,
        senses: species.senses(numbers),
        numbers,
        tick,
    }
}
