//! The passes of a tick, in order. Each native one reads what the last one left, so its rows can go to any thread.

use super::World;
use super::input::Input;
use super::script_api::{ScriptWorld, Scripts};
use super::systems::{deciding, diving, offers};
use crate::piece::{Budget, BudgetSpent};

/// The parts of a tick, in order. The last is the loop's own.
pub const PHASES: [&str; 10] =
    ["inputs", "index", "decide", "think", "navigate", "steer", "move", "cause", "pose", "publish"];

impl World {
    /// `lap` is called as each of the [`PHASES`] ends.
    pub fn tick(
        &mut self,
        inputs: &[Input],
        scripts: &mut dyn Scripts,
        budget: &Budget,
        lap: &mut (dyn FnMut() + Send),
    ) -> BudgetSpent {
        inputs.split(|input| matches!(input, Input::Pause)).for_each(|batch| self.admit(batch, scripts));
        self.begin_tick();
        lap();
        let workers = self.core.workers.clone();
        workers.during(self.core.creatures(), || {
            self.prepare_to_decide();
            lap();
            self.systems.mail.set_waiting(deciding::decide(&mut self.core));
        });
        lap();
        self.systems.script_queue.fill(&mut self.core);
        let spent = scripts.think(&mut ScriptWorld::for_turns(self), budget);
        let Self { core, systems } = self;
        systems.mail.deliver_outbox(core);
        systems.cues.gather(core);
        lap();
        workers.during(core.creatures(), || {
            systems.navigation.update(core, systems.barriers.are_gliding());
            lap();
            systems.steering.update(core, &systems.navigation, &mut systems.native_words);
            systems.shedding.carry_on(core, systems.steering.intents());
            systems.avatars.steer(core, &mut systems.navigation, systems.steering.intents());
            lap();
            systems.movement.advance(core, systems.steering.intents(), &systems.navigation);
        });
        diving::dive(core);
        offers::train(core);
        systems.scents.diffuse(core);
        systems.things_in(core).follow_holders();
        lap();
        systems.things_in(core).resolve_events();
        lap();
        systems.actors.animate(core);
        self.drop_silent_participants();
        self.apply_births_and_deaths();
        self.exchange_with_other_rooms(scripts);
        scripts.release(self.core.tombstones.take_new().as_slice());
        self.core.sweep_tombstones(|who| scripts.holds(who));
        lap();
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
