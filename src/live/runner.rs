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
use crate::formats::checkup::LoopStats;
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
    pub audience: Option<Box<dyn LoopObserver>>,
    pub steward: Option<Supervisor>,
    vitals: LoopStats,
    people: People,
    pub desk: SharedState,
    pub senders: Vec<WorkerQueue<Arc<Frame>>>,
    wires: Option<UdpInput>,
    door: Receiver<Input>,
    inputs: Vec<Input>,
    watch: Option<FolderWatch>,
    bulletin: ProblemReporter,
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
    speaker: WorkerQueue<Diagnostic>,
}

impl Runner {
    pub fn new(show: Show, people: People, settings: &Settings) -> Result<Self, Error> {
        let tracer = |path: &String| trace::tracer(path.clone()).map(|out| (settings.trace_every.unwrap_or(1), out));
        let (guard, tuned) = TuningGuard::resuming(&show.world);
        tuned.iter().for_each(say);
        let (desk, door) = SharedState::new(show.world.core.piece.clone())?;
        let (printed, logged) = (desk.log.clone(), desk.log.clone());
        Ok(Self {
            wires: UdpInput::open(settings, desk.clone())?,
            senders: Vec::new(),
            tracer: settings.trace.as_ref().map(tracer).transpose()?,
            guard,
            recorder: None,
            watch: show
                .editing
                .clone()
                .filter(|editing| editing.folder.path().is_some())
                .map(watcher::watch)
                .transpose()?,
            printer: WorkerQueue::spawn("print", 64, move |text: String| {
                log::print(&text);
                printed.note("print", text);
            })?,
            speaker: WorkerQueue::spawn("log", 256, LogWorker(logged))?,
            desk,
            door,
            tick_times: Timings::default(),
            lateness: Timings::default(),
            bulletin: ProblemReporter::default(),
            native_time: Duration::ZERO,
            audience: None,
            steward: None,
            vitals: LoopStats::default(),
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
    pub fn start_recording(&mut self, settings: &Settings, beginning: StartingPoint) -> Result<(), Error> {
        let header = || Header::new(self.show.seed, self.show.world.core.piece.draft(), beginning, false);
        self.recorder = settings.record.clone().map(|path| Recorder::start(path, settings, header())).transpose()?;
        Ok(())
    }

    /// Where it listens for trackers and control.
    pub fn ports(&self) -> &[SocketAddr] {
        self.wires.as_ref().map_or(&[], |wires| &wires.addresses)
    }

    pub fn health(&self) -> Option<InputHealth> {
        self.wires.as_ref().map(|_| lock(&self.desk.health).clone())
    }

    /// Failures during life, and saves that were refused.
    pub fn script_errors(&self) -> u64 {
        self.show.world.core.log.errors + self.bulletin.refusals
    }

    pub fn run(&mut self, ticks: u64, stop: &AtomicBool) {
        self.gather();
        self.show.set_scene(&self.inputs);
        self.publish(BudgetSpent::default());
        let mut beat = TickClock::starting(clock::now(), 1.0);
        while self.vitals.ticks_run < ticks && !stop.load(Ordering::Relaxed) {
            let (late, pace) = (beat.wait(), self.pace);
            let is_curious = self.obey();
            if self.pace != pace {
                beat = TickClock::starting(clock::now(), if self.pace > 0.0 { self.pace } else { 1.0 });
            }
            if self.pace > 0.0 || self.owed > 0 {
                self.owed = self.owed.saturating_sub(1);
                self.lateness.add(late);
                self.tick(late);
            } else {
                self.rest(is_curious);
            }
        }
        self.steward.iter().for_each(|steward| steward.take_snapshot(&self.show));
        self.recorder.take().into_iter().for_each(|recorder| recorder.finish(&self.show));
        self.bulletin.last_words(&self.show.world).into_iter().for_each(|tally| _ = self.speaker.offer(tally));
    }

    /// Says whether anyone has picked another creature.
    fn obey(&mut self) -> bool {
        let mut is_curious = false;
        while let Some(order) = self.audience.as_ref().and_then(|audience| audience.order()) {
            match order {
                LoopCommand::Pace(pace) => self.pace = pace,
                LoopCommand::Step => (self.pace, self.owed) = (0.0, self.owed.saturating_add(1)),
                LoopCommand::Watch(ids) => (self.show.world.systems.steering.watched, is_curious) = (ids, true),
            }
        }
        is_curious
    }

    /// A beat on which the world stands still.
    fn rest(&mut self, is_curious: bool) {
        self.take_save();
        if is_curious {
            self.show.world.look_again();
        }
        self.post();
        self.announce();
        let frame = self.frame();
        self.show_audience(frame);
    }

    fn tick(&mut self, late: Duration) {
        let start = clock::now();
        self.vitals.ticks_run += 1;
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
        self.vitals.ticks_late += u64::from(is_late);
        self.vitals.busy_seconds += time.as_secs_f64();
        self.vitals.late_share += (f64::from(is_late) - self.vitals.late_share) / LATELY;
    }

    fn take_save(&mut self) {
        if let Some(verdict) = self.watch.as_ref().and_then(|watch| watch.verdicts.try_recv().ok()) {
            self.bulletin.of_save(&verdict, &self.show.world).into_iter().for_each(|said| _ = self.speaker.offer(said));
            self.held.extend(verdict.piece.map(Input::Reload));
        }
    }

    fn gather(&mut self) {
        self.inputs.clear();
        self.take_save();
        self.inputs.append(&mut self.held);
        self.people.report(self.vitals.ticks_run, &self.show.world.core.scene.room, &mut self.inputs);
        if let Some(steward) = &mut self.steward {
            steward.before_tick(self.vitals.ticks_run, &self.show.world, &mut self.inputs);
        }
        if let Some(wires) = &mut self.wires {
            wires.report(self.show.world.core.scene.room.bounds.low.z, &mut self.inputs);
            wires.said.try_iter().for_each(|said| _ = self.speaker.offer(said));
        }
        self.inputs.extend(self.door.try_iter().take(INPUTS_WAITING));
        // Taking inputs in and publishing are slow now and then, whatever is tuned.
        let steady = self.native_time.saturating_sub(self.phases[0] + self.phases[PHASES.len() - 1]);
        let warnings = self.guard.review(&mut self.inputs, &self.show.world, steady);
        warnings.into_iter().for_each(|warning| _ = self.speaker.offer(warning));
    }

    /// Brings the desk up to date.
    pub fn post(&mut self) {
        let world = &self.show.world;
        self.vitals = LoopStats {
            tick: world.core.tick,
            creatures: world.own_creatures(),
            visitors: world.core.scene.visitors.len(),
            paused: self.pace == 0.0,
            save_refused: self.bulletin.has_refused(),
            script_errors: self.script_errors(),
            reloads: world.core.reloads,
            at: clock::now().as_secs_f64(),
            ..self.vitals
        };
        self.desk.post(&world.core.piece, self.vitals);
    }

    fn publish(&mut self, spent: BudgetSpent) {
        self.post();
        self.steward.iter_mut().for_each(|steward| steward.after_tick(&mut self.show, self.guard.is_in_doubt()));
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
        self.bulletin.news(&self.show.world, |news| _ = self.speaker.offer(news));
        if let Some(audience) = &self.audience
            && let Some(notices) = self.bulletin.notices(&self.show.world)
        {
            audience.hear(notices);
        }
    }

    fn record(&mut self, spent: BudgetSpent) {
        let (tick, is_first) = (self.show.world.core.tick, self.vitals.ticks_run == 0);
        if self.recorder.as_mut().is_some_and(|recorder| !recorder.record(&self.show, &self.inputs, spent, is_first)) {
            self.speaker.offer(Diagnostic::warning(format!("the recording ends at tick {tick}, and the show goes on")));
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

    fn show_audience(&mut self, frame: Arc<Frame>) {
        let insight = self.show.world.insight(self.show.world.core.tick.is_multiple_of(6) || self.pace < 1.0);
        let sight = Observation {
            frame,
            insight,
            pace: self.pace,
            phases: self.phases,
            scripts: self.show.scripts.take_costs(),
        };
        if let Some(audience) = &self.audience {
            audience.see(sight);
        }
    }

    fn send_frame(&mut self) {
        let tick = self.show.world.core.tick;
        let is_traced = self.tracer.as_ref().is_some_and(|(every, _)| tick.is_multiple_of(*every));
        let is_watched = self.audience.as_ref().is_some_and(|audience| audience.wants(tick));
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
            self.show_audience(frame);
        }
    }
}
