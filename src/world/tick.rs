//! The passes of a tick, in order. Each native one reads what the last one left, so its rows can go to any thread.

use super::World;
use super::input::Input;
use super::script_api::{ScriptWorld, Scripts};
use super::systems::{deciding, diving, offers};
use crate::piece::{Budget, BudgetSpent};

/// The parts of a tick, in order. The last is the loop's own.
pub const PHASES: [&str; 10] =
    ["inputs", "index", "decide", "think", "navigate", "steer", "move", "cause", "pose", "publish"];

/// A place among the [`PHASES`].
#[derive(Clone, Copy)]
pub enum Phase {
    Inputs,
    Index,
    Decide,
    Think,
    Navigate,
    Steer,
    Move,
    Cause,
    Pose,
    Publish,
}

/// With fewer turns at Lua than this, sweeping beside them costs more than it saves.
const MANY_TURNS: usize = 100;

impl World {
    /// `lap` is told which phase the time since its last call belongs to.
    pub fn tick(
        &mut self,
        inputs: &[Input],
        scripts: &mut dyn Scripts,
        budget: &Budget,
        lap: &mut (dyn FnMut(Phase) + Send),
    ) -> BudgetSpent {
        inputs.split(|input| matches!(input, Input::Pause)).for_each(|batch| self.admit(batch, scripts));
        self.begin_tick();
        lap(Phase::Inputs);
        let workers = self.core.workers.clone();
        // One species with nothing to decide has no work for other threads yet.
        let is_alone = matches!(&self.core.piece.species[..], [only] if only.is_mindless());
        workers.during(if is_alone { 0 } else { self.core.creatures() }, || {
            self.prepare_to_decide();
            lap(Phase::Index);
            let Self { core, systems } = self;
            systems.mail.set_waiting(deciding::decide(core));
            systems.script_queue.fill(core);
            lap(Phase::Decide);
            if self.sweeps_early() {
                self.systems.steering.prepare_early_sweeps(&self.core);
            }
        });
        let spent = if self.sweeps_early() {
            lap(Phase::Steer);
            let (mut flocking, bounds) =
                (std::mem::take(&mut self.systems.steering.flocking), self.core.space.room.bounds);
            let jobs = flocking.iter_mut().flat_map(|flocking| flocking.early_jobs(&bounds));
            let spent = workers.beside(jobs, |job| job.run(workers.level), || self.think(scripts, budget, lap));
            self.systems.steering.flocking = flocking;
            lap(Phase::Steer);
            spent
        } else {
            self.think(scripts, budget, lap)
        };
        let Self { core, systems } = self;
        workers.during(core.creatures(), || {
            systems.navigation.update(core, systems.barriers.are_gliding());
            lap(Phase::Navigate);
            systems.steering.update(core, &systems.navigation, &mut systems.native_words, &systems.script_queue);
            systems.shedding.carry_on(core, systems.steering.intents());
            systems.avatars.steer(core, &mut systems.navigation, systems.steering.intents());
            lap(Phase::Steer);
            systems.movement.advance(core, systems.steering.intents(), &systems.navigation);
        });
        diving::dive(core);
        offers::train(core);
        systems.scents.diffuse(core);
        systems.things_in(core).follow_holders();
        lap(Phase::Move);
        systems.things_in(core).resolve_events();
        lap(Phase::Cause);
        systems.actors.animate(core);
        self.drop_silent_participants();
        self.apply_births_and_deaths();
        self.exchange_with_other_rooms(scripts);
        scripts.release(self.core.tombstones.take_new().as_slice());
        self.core.sweep_tombstones(|who| scripts.holds(who));
        lap(Phase::Pose);
        spent
    }

    fn sweeps_early(&self) -> bool {
        self.systems.script_queue.waiting() >= MANY_TURNS && self.core.workers.are_worth_waking(self.core.creatures())
    }

    fn think(&mut self, scripts: &mut dyn Scripts, budget: &Budget, lap: &mut dyn FnMut(Phase)) -> BudgetSpent {
        let spent = scripts.think(&mut ScriptWorld::for_turns(self), budget);
        self.systems.mail.deliver_outbox(&mut self.core);
        self.systems.cues.gather(&mut self.core);
        lap(Phase::Think);
        spent
    }

    fn begin_tick(&mut self) {
        self.core.tick += 1;
        self.systems.cues.clear();
        self.systems.cues.mark_visitors(&self.core);
        self.systems.network.clear_outbox();
        self.systems.timeline.advance(&mut self.core, &mut self.systems.values);
    }

    /// Puts everything in its place, builds the grids, and does what needs them before anybody decides.
    fn prepare_to_decide(&mut self) {
        let Self { core, systems } = self;
        if systems.barriers.update(core) {
            systems.navigation.invalidate();
        }
        systems.movement.lay_out_heaps(core, core.tick - 1);
        systems.things_in(core).settle_newborn();
        core.build_grids();
        self.order_some_rows();
        let Self { core, systems } = self;
        systems.network.deliver_relayed(core, &mut systems.mail);
        for (user, how) in systems.avatars.take_handlings() {
            systems.things_in(core).handle_by_key(user, how);
        }
        self.finish_errands();
        let Self { core, systems } = self;
        systems.shedding.choose(core);
        systems.groups.update(core);
        systems.company.update(core);
        deciding::count_attention(core);
    }
}
