//! A piece as it runs: a small core that holds the creatures, and systems that each own one concern.

mod control;
mod core;
mod input;
mod observe;
mod persist;
mod rows;
mod saved;
pub mod script_api;
mod system;
mod systems;
mod tick;

use std::sync::Arc;

use self::core::Core;
pub use self::core::{Endowment, Problem, RoomIdentity};
pub use self::input::Input;
pub use self::observe::{Columns, Creature, DebugData, DecisionRecord, Frame, Lamp, PlacedPicture, Visitor};
pub use self::saved::Snapshot;
use self::script_api::Scripts;
use self::systems::Systems;
pub use self::systems::appearances::{Drawing, Drawings};
pub use self::systems::avatars::{AvatarCommand, AvatarTarget};
pub use self::systems::cues::{Cue, Mark};

pub use self::systems::errands::ErrandTarget;
pub use self::systems::fixtures::FixtureOutput;
pub use self::systems::network::{GhostUpdates, Outgoing, Parcel, Peer, Relayed, RoomMessage};
pub use self::systems::shedding::MOST_SHED;
pub use self::systems::things::ChainReport;
pub use self::systems::visitors::VisitorTag;
pub use self::tick::{PHASES, Phase};
use crate::base::{Diagnostic, Workers};
use crate::piece::Piece;
pub use crate::space::VISITOR_RADIUS;

/// What a world starts from, beside its piece.
#[derive(Clone, Default)]
pub struct StartingPoint {
    pub snapshot: Option<Arc<Snapshot>>,
    pub home: Option<RoomIdentity>,
}

pub struct World {
    pub core: Core,
    pub systems: Systems,
}

impl World {
    pub fn new(
        piece: Arc<Piece>,
        seed: u64,
        from: &StartingPoint,
        workers: Workers,
        scripts: &mut dyn Scripts,
    ) -> Result<Self, Diagnostic> {
        let mut world = Self { core: Core::new(piece, seed, from.home.clone(), workers), systems: Systems::default() };
        scripts.install(&world.core.piece)?.iter().for_each(|line| world.core.log.print(line));
        world.systems.tuning.note_declared(&world.core.piece);
        match &from.snapshot {
            Some(snapshot) => world.resume(snapshot, scripts),
            None => world.populate(),
        }
        Ok(world)
    }

    /// The number of creatures, without ghosts of other rooms' creatures.
    pub fn own_creatures(&self) -> usize {
        self.core.creatures() - self.systems.network.ghost_count(&self.core)
    }
}
