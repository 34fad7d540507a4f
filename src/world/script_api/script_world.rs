//! The two sides of a call into a piece's functions: what runs them, and the world as they see it.

use std::sync::Arc;

use glam::Vec3;

use crate::base::{Diagnostic, Digest, Handle};
use crate::mind::{CreatureMind, Mind, MindContext, ScriptTurn, TurnStep};
use crate::piece::{Budget, BudgetSpent, Call, CallOutcome, Memories, Piece, Refusal};
use crate::space::Subject;
use crate::world::World;
use crate::world::core::{Core, CreatureView};
use crate::world::systems::Systems;
use crate::world::systems::things::ThingContext;

/// Runs a piece's functions, and keeps what they keep: coroutines, `memory` and `shared`.
pub trait Scripts {
    /// Takes up a piece's functions, whole or not at all, and gives back what its top levels print.
    fn install(&mut self, piece: &Arc<Piece>) -> Result<Vec<String>, Diagnostic>;

    /// Makes the calls that the world asks for, in one batch, until it has no more or the budget is spent.
    fn think(&mut self, world: &mut ScriptWorld, budget: &Budget) -> BudgetSpent;

    /// Frees what was kept for creatures and visitors that have left.
    fn release(&mut self, gone: &[Handle]);

    /// Whether a script can still reach someone who has left.
    fn holds(&self, who: Handle) -> bool;

    /// The `memory` of these creatures or, with `None`, everyone's and `shared`.
    fn memories(&self, whose: Option<&[Handle]>) -> Memories;

    /// Restores memories, each to the handle that `rename` maps its owner to.
    fn recall(&mut self, world: &mut ScriptWorld, memories: &Memories, rename: &dyn Fn(Handle) -> Option<Handle>);

    fn digest(&self, digest: &mut Digest);
}

/// The value of `place` while chains of causes are scored, which comes before any creature's turn.
const SCORING: usize = usize::MAX - 1;

pub struct ScriptWorld<'a> {
    pub core: &'a mut Core,
    pub(super) systems: &'a mut Systems,
    /// Whose turn it is, in the queue for Lua. Past the end it is nobody's, and the world can only be read.
    place: usize,
    /// What the last function has cost beyond its record's `steps`, such as the creatures that it looked at.
    pub work: usize,
}

impl<'a> ScriptWorld<'a> {
    pub(in crate::world) fn for_turns(World { core, systems }: &'a mut World) -> Self {
        Self { core, systems, place: SCORING, work: 0 }
    }

    /// A read-only view, as a test has between ticks.
    pub fn for_reading(World { core, systems }: &'a mut World) -> Self {
        Self { core, systems, place: usize::MAX, work: 0 }
    }

    /// Takes the outcome of the last call and gives the next. Once the budget is `spent`, it only finishes an event
    /// that it has begun.
    pub fn next_call(&mut self, mut last: Option<CallOutcome>, spent: bool) -> Option<Call> {
        if self.place == SCORING {
            match self.things().next_to_score(last.take(), spent) {
                None => self.place = 0,
                call => return call,
            }
        }
        while self.turn_row().is_some() {
            let had_whole_tick = self.place == 0;
            let step = self.with_creature(|me, turn| {
                let step = turn.step(me, last.take(), spent);
                // A creature that is cut short keeps its place in the queue, unless it has had a whole tick to itself.
                if matches!(step, TurnStep::Finished) || had_whole_tick {
                    me.flags.waited = 0;
                }
                Ok(step)
            });
            match step.ok()? {
                TurnStep::Call(call) => return Some(call),
                TurnStep::Paused => return None,
                TurnStep::Finished => self.place += 1,
            }
            self.systems.script_queue.begin_turn(self.core, self.place);
        }
        None
    }

    /// A random number from the stream of the creature that is being called: at least 0 and less than 1.
    pub fn random(&mut self) -> f64 {
        match self.turn_row() {
            Some((species_id, row)) => self.core.minds[species_id].mind[row].rng.unit(),
            None => self.core.births.rng.unit(),
        }
    }

    /// Where a target is, for the creature that is being called.
    pub fn position_of(&self, subject: Subject) -> Option<Vec3> {
        match self.resolve_subject(subject) {
            Subject::Someone(who) => self.core.view(who).map(|view| view.body.position),
            other => self.core.space.position_of(other),
        }
    }

    /// Whether the state whose `run` is being called has been left, or is about to be.
    pub fn is_replaced(&self) -> bool {
        let is_replaced =
            |(id, row): (usize, _)| self.systems.script_queue.turn.is_replaced(self.core.minds[id].layers.row(row));
        self.turn_row().is_some_and(is_replaced)
    }

    #[inline]
    pub(super) fn turn_row(&self) -> Option<(usize, usize)> {
        self.systems.script_queue.address(self.place)
    }

    /// The species and row of the creature that is being called.
    #[inline]
    pub(super) fn row(&self) -> Result<(usize, usize), Refusal> {
        self.turn_row().ok_or_else(|| Refusal::new("this is for a creature's own functions", "a test acts through `t`"))
    }

    #[inline]
    pub(super) fn me(&self) -> Result<Handle, Refusal> {
        self.row().map(|(species_id, row)| self.core.space.by_species[species_id].handle[row])
    }

    /// Whether `who` is not the creature being called. False in a test, which may read all that a
    /// creature may of itself.
    #[inline]
    pub(super) fn is_other(&self, who: Handle) -> bool {
        self.turn_row().is_some_and(|(species_id, row)| self.core.space.by_species[species_id].handle[row] != who)
    }

    /// The layer whose function is running.
    pub(super) fn layer(&self) -> usize {
        self.systems.script_queue.turn.layer()
    }

    pub(super) fn context(&self) -> Result<(MindContext<'_>, usize), Refusal> {
        self.row().map(|(species_id, row)| (self.core.context(species_id), row))
    }

    pub(super) fn with_creature<R>(
        &mut self,
        work: impl FnOnce(&mut CreatureMind, &mut ScriptTurn) -> Result<R, Refusal>,
    ) -> Result<R, Refusal> {
        let (species_id, row) = self.row()?;
        let (minds, context) = self.core.minds_in_context(species_id);
        work(&mut minds.creature(row, &context), &mut self.systems.script_queue.turn)
    }

    pub(super) fn mind(&mut self) -> Result<&mut Mind, Refusal> {
        self.row().map(|(species_id, row)| &mut self.core.minds[species_id].mind[row])
    }

    pub(super) fn things(&mut self) -> ThingContext<'_> {
        self.systems.things_in(self.core)
    }

    /// Resolves a species or `"visitor"` to the nearest one that is sensed.
    pub(super) fn resolve_subject(&self, subject: Subject) -> Subject {
        let Subject::Any(_) = subject else { return subject };
        let nearest = self.context().ok().and_then(|(context, row)| context.perceiver(row).locate(subject, false));
        nearest.map_or(Subject::Nothing, |one| one.subject)
    }

    /// A view of `who`, unless `part` is hidden from the creature that is asking.
    #[inline]
    pub(super) fn visible_view(&self, who: Handle, part: &str) -> Option<CreatureView<'_>> {
        self.core.view(who).filter(|view| !self.is_other(who) || !view.hides(part))
    }

    pub fn is_hidden(&self, who: Handle, part: &str) -> bool {
        self.visible_view(who, part).is_none()
    }
}
