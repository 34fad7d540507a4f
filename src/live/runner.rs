//! The real-time loop. It never waits for anything but its next deadline.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossbeam_channel::Receiver;

use super::Supervisor;
use super::observer::{LoopCommand, LoopObserver, Observation};
use super::problem_reporter::{LogWorker, ProblemReporter};
use super::tuning_guard::TuningGuard;
use super::watcher::{self, FolderWatch};
use crate::base::Diagnostic;
use crate::base::time::DT;
use crate::formats::health::LoopStats;
use crate::formats::recording::Header;
use crate::formats::report::{InputHealth, Timings};
use crate::io::inputs::People;
use crate::io::inputs::udp::UdpInput;
use crate::io::outputs::recording::Recorder;
use crate::io::outputs::trace;
use crate::piece::{Budget, BudgetSpent, Settings};
use crate::process::{INPUTS_WAITING, SharedState, WorkerQueue, lock, log, say};
use crate::show::clock::{self, TickClock};
use crate::show::{Error, Show};
use crate::world::{Frame, Input, PHASES, StartingPoint};

/// Lua may fill a tick up to here. The rest is for the call that overruns, which is stopped after 10 ms.
const FULL_TICK: Duration = Duration::from_millis(22);

/// Even an overloaded piece keeps thinking.
const LEAST_THINKING: Duration = Duration::from_millis(4);

/// Ticks over which the share that are late is taken.
const LATELY: f64 = 150.0;

pub struct Runner {
    pub show: Show,
    pub tick_times: Timings,
    pub lateness: Timings,
    pub observer: Option<Box<dyn LoopObserver>>,
    pub supervisor: Option<Supervisor>,
    stats: LoopStats,
    people: People,
    pub shared: SharedState,
    pub senders: Vec<WorkerQueue<Arc<Frame>>>,
    inputs_health: Option<UdpInput>,
    input_queue: Receiver<Input>,
    inputs: Vec<Input>,
    watch: Option<FolderWatch>,
    reporter: ProblemReporter,
    guard: TuningGuard,
    /// Of piece time against the clock. At 0 it is paused, and runs only the ticks that are `owed`.
    pace: f64,
    owed: u32,
    /// Those that came while it was paused.
    held: Vec<Input>,
    phases: [Duration; PHASES.len()],
    /// How long the last tick took, less its Lua.
    native_time: Duration,
    /// Reused once no output holds them.
    frames: Vec<Arc<Frame>>,
    tracer: Option<(u64, WorkerQueue<Arc<Frame>>)>,
    recorder: Option<Recorder>,
    printer: WorkerQueue<String>,
    log_queue: WorkerQueue<Diagnostic>,
}

impl Runner {
    pub fn new(show: Show, people: People, settings: &Settings) -> Result<Self, Error> {
        let tracer = |path: &String| trace::tracer(path.clone()).map(|out| (settings.trace_every.unwrap_or(1), out));
        let (guard, tuned) = TuningGuard::resuming(&show.world);
        tuned.iter().for_each(say);
        let (shared, input_queue) = SharedState::new(show.world.core.piece.clone())?;
        let (printed, logged) = (shared.log.clone(), shared.log.clone());
        Ok(Self {
            inputs_health: UdpInput::open(settings, shared.clone())?,
            senders: Vec::new(),
            tracer: settings.trace.as_ref().map(tracer).transpose()?,
            guard,
            recorder: None,
            watch: show
                .loader
                .clone()
                .filter(|loader| loader.folder.path().is_some())
                .map(watcher::watch)
                .transpose()?,
            printer: WorkerQueue::spawn("print", 64, move |text: String| {
                log::print(&text);
                printed.note("print", text);
            })?,
            log_queue: WorkerQueue::spawn("log", 256, LogWorker(logged))?,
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
            held: Vec::new(),
            phases: Default::default(),
            inputs: Vec::new(),
            frames: Vec::new(),
            show,
            people,
        })
    }

    /// This comes after all else that can fail, so that starts which keep failing do not displace older recordings.
    pub fn start_recording(&mut self, settings: &Settings, starting_point: StartingPoint) -> Result<(), Error> {
        let header = || Header::new(self.show.seed, self.show.world.core.piece.draft(), starting_point, false);
        self.recorder = settings.record.clone().map(|path| Recorder::start(path, settings, header())).transpose()?;
        Ok(())
    }

    /// Where it listens for trackers and control.
    pub fn ports(&self) -> &[SocketAddr] {
        self.inputs_health.as_ref().map_or(&[], |inputs_health| &inputs_health.addresses)
    }

    pub fn health(&self) -> Option<InputHealth> {
        self.inputs_health.as_ref().map(|_| lock(&self.shared.health).clone())
    }

    /// Failures during life, and saves that were refused.
    pub fn script_errors(&self) -> u64 {
        self.show.world.core.log.errors + self.reporter.refusals
    }

    pub fn run(&mut self, ticks: u64, stop: &AtomicBool) {
        self.gather();
        self.show.admit_initial(&self.inputs);
        self.publish(BudgetSpent::default());
        let mut beat = TickClock::starting(clock::now(), 1.0);
        while self.stats.ticks_run < ticks && !stop.load(Ordering::Relaxed) {
            let (late, pace) = (beat.wait(), self.pace);
            let has_new_selection = self.obey();
            if self.pace != pace {
                beat = TickClock::starting(clock::now(), if self.pace > 0.0 { self.pace } else { 1.0 });
            }
            if self.pace > 0.0 || self.owed > 0 {
                self.owed = self.owed.saturating_sub(1);
                self.lateness.add(late);
                self.tick(late);
            } else {
                self.rest(has_new_selection);
            }
        }
        self.supervisor.iter().for_each(|supervisor| supervisor.take_snapshot(&self.show));
        self.recorder.take().into_iter().for_each(|recorder| recorder.finish(&self.show));
        self.reporter.final_counts(&self.show.world).into_iter().for_each(|tally| _ = self.log_queue.offer(tally));
    }

    /// Says whether anyone has picked another creature.
    fn obey(&mut self) -> bool {
        let mut has_new_selection = false;
        while let Some(order) = self.observer.as_ref().and_then(|observer| observer.order()) {
            match order {
                LoopCommand::Pace(pace) => self.pace = pace,
                LoopCommand::Step => (self.pace, self.owed) = (0.0, self.owed.saturating_add(1)),
                LoopCommand::Watch(ids) => (self.show.world.systems.steering.watched, has_new_selection) = (ids, true),
            }
        }
        has_new_selection
    }

    /// A beat on which the world stands still.
    fn rest(&mut self, has_new_selection: bool) {
        self.take_save();
        if has_new_selection {
            self.show.world.refresh_debug_data();
        }
        self.post();
        self.announce();
        let frame = self.frame();
        self.send_observation(frame);
    }

    fn tick(&mut self, late: Duration) {
        let start = clock::now();
        self.stats.ticks_run += 1;
        self.gather();
        let budget = Budget::Time(FULL_TICK.saturating_sub(self.native_time).max(LEAST_THINKING));
        let (mut phases, mut phase, mut last) = (self.phases, 0, start);
        let mut lap = || {
            let before = std::mem::replace(&mut last, clock::now());
            (phases[phase], phase) = (last - before, phase + 1);
        };
        let spent = self.show.world.tick(&self.inputs, &mut self.show.scripts, &budget, &mut lap);
        self.publish(spent);
        lap();
        let time = last - start;
        (self.native_time, self.phases) = (time.saturating_sub(self.show.scripts.busy), phases);
        self.tick_times.add(time);
        let is_late = (late + time).as_secs_f32() > DT && self.pace <= 1.0;
        self.stats.ticks_late += u64::from(is_late);
        self.stats.busy_seconds += time.as_secs_f64();
        self.stats.late_share += (f64::from(is_late) - self.stats.late_share) / LATELY;
    }

    fn take_save(&mut self) {
        if let Some(result) = self.watch.as_ref().and_then(|watch| watch.results.try_recv().ok()) {
            self.reporter
                .of_save(&result, &self.show.world)
                .into_iter()
                .for_each(|said| _ = self.log_queue.offer(said));
            self.held.extend(result.piece.map(Input::Reload));
        }
    }

    fn gather(&mut self) {
        self.inputs.clear();
        self.take_save();
        self.inputs.append(&mut self.held);
        self.people.report(self.stats.ticks_run, &self.show.world.core.space.room, &mut self.inputs);
        if let Some(supervisor) = &mut self.supervisor {
            supervisor.before_tick(self.stats.ticks_run, &self.show.world, &mut self.inputs);
        }
        if let Some(inputs_health) = &mut self.inputs_health {
            inputs_health.report(self.show.world.core.space.room.bounds.low.z, &mut self.inputs);
            inputs_health.said.try_iter().for_each(|said| _ = self.log_queue.offer(said));
        }
        self.inputs.extend(self.input_queue.try_iter().take(INPUTS_WAITING));
        // Taking inputs in and publishing are slow now and then, whatever is tuned.
        let steady = self.native_time.saturating_sub(self.phases[0] + self.phases[PHASES.len() - 1]);
        let warnings = self.guard.review(&mut self.inputs, &self.show.world, steady);
        warnings.into_iter().for_each(|warning| _ = self.log_queue.offer(warning));
    }

    /// Brings the desk up to date.
    pub fn post(&mut self) {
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
        self.post();
        self.supervisor
            .iter_mut()
            .for_each(|supervisor| supervisor.after_tick(&mut self.show, self.guard.is_in_doubt()));
        self.record(spent);
        self.send_frame();
        let printed = self.show.take_printed();
        if !printed.is_empty() && !self.printer.offer(printed) {
            self.show
                .world
                .core
                .log
                .report(Diagnostic::warning("standard output is not being read, so prints are dropped"));
        }
        self.announce();
    }

    fn announce(&mut self) {
        self.reporter.news(&self.show.world, |news| _ = self.log_queue.offer(news));
        if let Some(observer) = &self.observer
            && let Some(notices) = self.reporter.notices(&self.show.world)
        {
            observer.hear(notices);
        }
    }

    fn record(&mut self, spent: BudgetSpent) {
        let (tick, is_first) = (self.show.world.core.tick, self.stats.ticks_run == 0);
        if self.recorder.as_mut().is_some_and(|recorder| !recorder.record(&self.show, &self.inputs, spent, is_first)) {
            self.log_queue
                .offer(Diagnostic::warning(format!("the recording ends at tick {tick}, and the show goes on")));
            // Dropping it here would wait for the disk.
            let recorder = self.recorder.take();
            let _ = std::thread::Builder::new().spawn(|| drop(recorder));
        }
    }

    /// The world as it is, in memory that no output holds any more.
    fn frame(&mut self) -> Arc<Frame> {
        let world = &self.show.world;
        let free =
            self.frames.iter_mut().position(|frame| Arc::get_mut(frame).map(|frame| world.refill(frame)).is_some());
        let index = free.unwrap_or_else(|| {
            self.frames.push(Arc::new(world.frame()));
            self.frames.len() - 1
        });
        self.frames[index].clone()
    }

    fn send_observation(&mut self, frame: Arc<Frame>) {
        let debug_data = self.show.world.debug_data(self.show.world.core.tick.is_multiple_of(6) || self.pace < 1.0);
        let observation = Observation {
            frame,
            debug_data,
            pace: self.pace,
            phases: self.phases,
            scripts: self.show.scripts.take_costs(),
        };
        if let Some(observer) = &self.observer {
            observer.see(observation);
        }
    }

    fn send_frame(&mut self) {
        let tick = self.show.world.core.tick;
        let is_traced = self.tracer.as_ref().is_some_and(|(every, _)| tick.is_multiple_of(*every));
        let is_watched = self.observer.as_ref().is_some_and(|observer| observer.wants(tick));
        if !is_traced && !is_watched && self.senders.is_empty() {
            return;
        }
        let frame = self.frame();
        self.senders.iter().for_each(|sender| _ = sender.offer(frame.clone()));
        if self.tracer.as_ref().is_some_and(|(_, tracer)| is_traced && !tracer.offer(frame.clone())) {
            let behind = Diagnostic::warning("the trace cannot keep up, so ticks are left out");
            self.show.world.core.log.report(behind.note("--trace-every keeps fewer"));
        }
        if is_watched {
            self.send_observation(frame);
        }
    }
}
