//! The real-time loop. It never waits for anything but its next deadline.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossbeam_channel::Receiver;

use super::Supervisor;
use super::observer::{LoopCommand, LoopObserver, Observation};
use super::overload::{self, Overload, OverloadGovernor, TickLoad};
use super::problem_reporter::{LogWorker, ProblemReporter};
use super::tuning_guard::TuningGuard;
use super::watcher::{self, FolderWatch};
use crate::base::Diagnostic;
use crate::base::time::DT;
use crate::formats::health::LoopStats;
use crate::formats::report::{InputHealth, Timings};
use crate::io::inputs::InputSource;
use crate::io::outputs::{FramePool, OutputSink, TickResult};
use crate::piece::{Budget, BudgetSpent};
use crate::process::{INPUTS_WAITING, SharedState, WorkerQueue, say};
use crate::show::clock::{self, PhaseTimer, TickClock};
use crate::show::{Error, Show};
use crate::world::{Input, PHASES, Phase};

/// Lua may fill a tick up to here. The rest is for the call that overruns, which is stopped after 10 ms.
const FULL_TICK: Duration = Duration::from_millis(22);

/// While creatures are waiting to think, Lua may go on to here.
const FULLEST_TICK: Duration = Duration::from_millis(28);

/// Even an overloaded piece keeps thinking.
const LEAST_THINKING: Duration = Duration::from_millis(4);

/// A paused show takes one step after so many inputs, which would otherwise pile up.
const MOST_EARLY: usize = 20_000;

/// Ticks over which the share that are late is taken.
const LATE_WINDOW: f64 = 150.0;

pub struct Runner {
    pub show: Show,
    pub tick_times: Timings,
    pub lateness: Timings,
    pub observer: Option<Box<dyn LoopObserver>>,
    pub supervisor: Option<Supervisor>,
    pub sources: Vec<Box<dyn InputSource>>,
    pub outputs: Vec<Box<dyn OutputSink>>,
    pub shared: SharedState,
    stats: LoopStats,
    input_queue: Receiver<Input>,
    inputs: Vec<Input>,
    watch: Option<FolderWatch>,
    reporter: ProblemReporter,
    guard: TuningGuard,
    governor: OverloadGovernor,
    /// Of piece time against the clock. At 0 it is paused, and runs only the ticks that are `owed`.
    pace: f64,
    owed: u32,
    /// Those that the world has taken in while paused. They are recorded with the next tick.
    early: Vec<Input>,
    phases: [Duration; PHASES.len()],
    /// How long the last tick took, less its Lua.
    native_time: Duration,
    frames: FramePool,
    log_queue: WorkerQueue<Diagnostic>,
}

impl Runner {
    pub fn new(show: Show) -> Result<Self, Error> {
        let (guard, tuned) = TuningGuard::resuming(&show.world);
        tuned.iter().for_each(say);
        let (shared, input_queue) = SharedState::new(show.world.core.piece.clone())?;
        Ok(Self {
            sources: Vec::new(),
            outputs: Vec::new(),
            guard,
            governor: OverloadGovernor::default(),
            watch: show
                .loader
                .clone()
                .filter(|loader| loader.folder.path().is_some())
                .map(watcher::watch)
                .transpose()?,
            log_queue: WorkerQueue::spawn("log", 256, LogWorker(shared.log.clone()))?,
            shared,
            input_queue,
            tick_times: Timings::default(),
            lateness: Timings::default(),
            reporter: ProblemReporter::default(),
            native_time: Duration::ZERO,
            observer: None,
            supervisor: None,
            stats: LoopStats::default(),
            pace: 1.0,
            owed: 0,
            early: Vec::new(),
            phases: Default::default(),
            inputs: Vec::new(),
            frames: FramePool::default(),
            show,
        })
    }

    pub fn health(&self) -> Option<InputHealth> {
        Some(self.shared.input_health())
            .filter(|health| self.shared.udp_ports.get().is_some() || !health.trackers.is_empty())
    }

    /// Failures during life, and saves that were refused.
    pub fn script_errors(&self) -> u64 {
        self.show.world.core.log.errors + self.reporter.refusals
    }

    pub fn run(&mut self, ticks: u64, stop: &AtomicBool) {
        self.gather_inputs();
        self.show.admit_initial(&self.inputs);
        self.publish(BudgetSpent::default());
        let mut tick_clock = TickClock::starting(clock::now(), 1.0);
        while self.stats.ticks_run < ticks && !stop.load(Ordering::Relaxed) {
            let (late, pace) = (tick_clock.wait(), self.pace);
            let has_new_selection = self.take_commands();
            if self.pace != pace {
                tick_clock = TickClock::starting(clock::now(), if self.pace > 0.0 { self.pace } else { 1.0 });
            }
            if self.pace > 0.0 || self.owed > 0 || self.early.len() > MOST_EARLY {
                self.owed = self.owed.saturating_sub(1);
                self.lateness.add(late);
                self.tick(late);
            } else {
                self.idle(has_new_selection);
            }
        }
        if !self.early.is_empty() {
            self.tick(Duration::ZERO);
        }
        self.supervisor.iter().for_each(|supervisor| supervisor.take_snapshot(&self.show));
        self.outputs.iter_mut().for_each(|output| output.finish(&self.show));
        self.reporter
            .final_counts(&self.show.world)
            .into_iter()
            .for_each(|count_line| _ = self.log_queue.offer(count_line));
    }

    /// Says whether anyone has picked another creature.
    fn take_commands(&mut self) -> bool {
        let mut has_new_selection = false;
        while let Some(command) = self.observer.as_ref().and_then(|observer| observer.command()) {
            match command {
                LoopCommand::Pace(pace) => self.pace = pace,
                LoopCommand::Step => (self.pace, self.owed) = (0.0, self.owed.saturating_add(1)),
                LoopCommand::Watch(ids) => (self.show.world.systems.steering.watched, has_new_selection) = (ids, true),
            }
        }
        has_new_selection
    }

    /// In place of a tick, while the show is paused.
    fn idle(&mut self, has_new_selection: bool) {
        self.inputs.clear();
        self.take_save();
        self.inputs.extend(self.input_queue.try_iter().take(INPUTS_WAITING));
        let has_inputs = !self.inputs.is_empty();
        if has_inputs {
            // With no tick to judge by, the guard takes nothing back.
            self.guard.review(&mut self.inputs, &self.show.world, Duration::ZERO);
            self.show.world.admit(&self.inputs, &mut self.show.scripts);
            self.early.extend(self.inputs.drain(..).chain([Input::Pause]));
        }
        if has_new_selection || has_inputs {
            self.show.world.refresh_debug_data();
        }
        self.update_shared();
        self.report_problems();
        self.frames.invalidate();
        self.send_observation();
    }

    fn tick(&mut self, late: Duration) {
        let start = clock::now();
        self.stats.ticks_run += 1;
        self.gather_inputs();
        let is_behind = self.show.world.systems.script_queue.present_wait() > 1;
        let full = if is_behind { FULLEST_TICK } else { FULL_TICK };
        let budget = Budget::Time(full.saturating_sub(self.native_time).max(LEAST_THINKING));
        let mut timer = PhaseTimer::starting(start);
        let spent = self.show.world.tick(&self.inputs, &mut self.show.scripts, &budget, &mut |phase| timer.lap(phase));
        self.inputs.splice(0..0, self.early.drain(..));
        self.publish(spent);
        timer.lap(Phase::Publish);
        let time: Duration = timer.times.iter().sum();
        (self.native_time, self.phases) = (time.saturating_sub(self.show.scripts.busy), timer.times);
        self.tick_times.add(time);
        let is_late = (late + time).as_secs_f32() > DT && self.pace <= 1.0;
        self.stats.ticks_late += u64::from(is_late);
        self.stats.busy_seconds += time.as_secs_f64();
        self.stats.late_share += (f64::from(is_late) - self.stats.late_share) / LATE_WINDOW;
    }

    fn take_save(&mut self) {
        if let Some(result) = self.watch.as_ref().and_then(|watch| watch.results.try_recv().ok()) {
            self.reporter
                .of_save(&result, &self.show.world)
                .into_iter()
                .for_each(|said| _ = self.log_queue.offer(said));
            self.inputs.extend(result.piece.map(Input::Reload));
        }
    }

    fn gather_inputs(&mut self) {
        self.inputs.clear();
        self.take_save();
        self.sources
            .iter_mut()
            .for_each(|source| source.poll(self.stats.ticks_run, &self.show.world, &mut self.inputs));
        if let Some(supervisor) = &mut self.supervisor {
            supervisor.before_tick(self.stats.ticks_run, &self.show.world, &mut self.inputs);
        }
        self.inputs.extend(self.input_queue.try_iter().take(INPUTS_WAITING));
        // Taking inputs in and publishing are slow now and then, whatever is tuned.
        let steady =
            self.native_time.saturating_sub(self.phases[Phase::Inputs as usize] + self.phases[Phase::Publish as usize]);
        let warnings = self.guard.review(&mut self.inputs, &self.show.world, steady);
        warnings.into_iter().for_each(|warning| _ = self.log_queue.offer(warning));
        let Show { world, scripts, .. } = &mut self.show;
        let load = TickLoad { native: steady, lua: scripts.busy, wait: world.systems.script_queue.present_wait() };
        match self.governor.review(world.core.space.shed_level, load, &mut self.inputs) {
            Some(Overload::Sensing) => world.core.log.report(overload::of_sensing(world)),
            Some(Overload::Thinking) => world.core.log.report(overload::of_thinking(world, scripts.costliest())),
            None => {}
        }
    }

    /// Brings the shared state up to date.
    pub fn update_shared(&mut self) {
        let world = &self.show.world;
        self.stats = LoopStats {
            tick: world.core.tick,
            creatures: world.own_creatures(),
            visitors: world.core.space.visitors.len(),
            paused: self.pace == 0.0,
            save_refused: self.reporter.has_refused(),
            script_errors: self.script_errors(),
            reloads: world.core.reloads,
            at: clock::now().as_secs_f64(),
            ..self.stats
        };
        self.shared.post(&world.core.piece, self.stats);
    }

    fn publish(&mut self, spent: BudgetSpent) {
        self.update_shared();
        self.supervisor
            .iter_mut()
            .for_each(|supervisor| supervisor.after_tick(&mut self.show, self.guard.is_in_doubt()));
        self.frames.invalidate();
        let (printed, warnings) = (self.show.take_printed(), Vec::new());
        let mut tick =
            TickResult { show: &self.show, inputs: &self.inputs, spent, printed, frames: &mut self.frames, warnings };
        self.outputs.iter_mut().for_each(|output| output.publish(&mut tick));
        for warning in tick.warnings {
            self.show.world.core.log.report(warning);
        }
        if self.observer.as_ref().is_some_and(|observer| observer.wants(self.show.world.core.tick)) {
            self.send_observation();
        }
        self.report_problems();
    }

    fn report_problems(&mut self) {
        self.shared.messages.1.try_iter().for_each(|message| _ = self.log_queue.offer(message));
        self.reporter.report_new(&self.show.world, |problem| _ = self.log_queue.offer(problem));
        if let Some(observer) = &self.observer
            && let Some(problems) = self.reporter.changed_problems(&self.show.world)
        {
            observer.set_problems(problems);
        }
    }

    fn send_observation(&mut self) {
        let frame = self.frames.current(&self.show.world);
        let debug_data = self.show.world.debug_data(self.show.world.core.tick.is_multiple_of(6) || self.pace < 1.0);
        let observation = Observation {
            frame,
            debug_data,
            menus: self.show.world.menus(),
            participants: self.show.world.participants(),
            pace: self.pace,
            phases: self.phases,
            scripts: self.show.scripts.take_costs(),
        };
        if let Some(observer) = &self.observer {
            observer.observe(observation);
        }
    }
}
