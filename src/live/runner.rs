//! The real-time loop. It never waits for anything but its next deadline.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossbeam_channel::Receiver;

use super::bulletin::{Bulletin, Notice};
use super::clock::{self, Beat};
use super::desk::{Desk, INPUTS_WAITING, lock};
use super::outlet::Outlet;
use super::outputs::{self, Recorder, TraceFile};
use super::watcher::{self, Watch};
use super::wires::Wires;
use super::{Error, People, Show};
use crate::base::Diagnostic;
use crate::base::time::TICKS_PER_SECOND;
use crate::formats::recording::Header;
use crate::formats::report::{Health, Timings};
use crate::species::{Budget, Settings, Spent};
use crate::world::{Frame, Input};

/// Lua may fill a tick up to here. The rest is for the call that overruns, which is stopped after 10 ms.
const FULL_TICK: Duration = Duration::from_millis(22);

/// Even an overloaded piece keeps thinking.
const LEAST_THINKING: Duration = Duration::from_millis(4);

/// Whoever is watching the show. None of these may block.
pub trait Audience {
    fn is_watching(&self) -> bool;
    fn see(&self, frame: &Arc<Frame>, tick_time: Duration);
    fn hear(&self, notices: Vec<Notice>);
}

pub struct Runner {
    pub show: Show,
    pub tick_times: Timings,
    pub lateness: Timings,
    pub audience: Option<Box<dyn Audience>>,
    people: People,
    pub desk: Desk,
    pub senders: Vec<Outlet<Arc<Frame>>>,
    wires: Option<Wires>,
    door: Receiver<Input>,
    inputs: Vec<Input>,
    watch: Option<Watch>,
    bulletin: Bulletin,
    /// How long the last tick took, less its Lua.
    native_time: Duration,
    /// Reused once no output holds them.
    frames: Vec<Arc<Frame>>,
    tracer: Option<(u64, Outlet<Arc<Frame>>)>,
    recorder: Option<Recorder>,
    printer: Outlet<String>,
    speaker: Outlet<Diagnostic>,
}

impl Runner {
    pub fn new(show: Show, people: People, settings: &Settings) -> Result<Self, Error> {
        let header = || Header::new(show.seed, show.world.piece.draft());
        let tracer = |trace: TraceFile| Ok::<_, Error>((trace.every, outputs::tracer(trace)?));
        let (desk, door) = Desk::new(show.world.piece.clone())?;
        Ok(Self {
            wires: Wires::open(settings, desk.clone())?,
            senders: Vec::new(),
            tracer: TraceFile::open(settings)?.map(tracer).transpose()?,
            recorder: settings.record.clone().map(|path| Recorder::start(path, header())).transpose()?,
            watch: show
                .editing
                .clone()
                .filter(|editing| editing.folder.path().is_some())
                .map(watcher::watch)
                .transpose()?,
            printer: Outlet::spawn("print", 64, |texts| texts.iter().for_each(|text: String| outputs::print(&text)))?,
            speaker: Outlet::spawn("log", 256, |said| said.iter().for_each(|diagnostic| outputs::say(&diagnostic)))?,
            desk,
            door,
            tick_times: Timings::default(),
            lateness: Timings::default(),
            bulletin: Bulletin::default(),
            native_time: Duration::ZERO,
            audience: None,
            inputs: Vec::new(),
            frames: Vec::new(),
            show,
            people,
        })
    }

    /// Where it listens for trackers and control.
    pub fn ports(&self) -> &[SocketAddr] {
        self.wires.as_ref().map_or(&[], |wires| &wires.addresses)
    }

    pub fn health(&self) -> Option<Health> {
        self.wires.as_ref().map(|_| lock(&self.desk.health).clone())
    }

    /// Failures during life, and saves that were refused.
    pub fn script_errors(&self) -> u64 {
        self.show.world.journal.errors + self.bulletin.refusals
    }

    pub fn run(&mut self, last_tick: u64, stop: &AtomicBool) {
        self.gather(0);
        self.show.set_scene(&self.inputs);
        self.publish(Spent::default());
        let mut beat = Beat::starting(clock::now());
        while self.show.world.tick < last_tick && !stop.load(Ordering::Relaxed) {
            self.lateness.add(beat.wait());
            self.tick();
        }
        // This marks where the recording ends.
        self.recorder.iter().for_each(|recorder| _ = recorder.record(self.show.world.tick, &[], Spent::default()));
        self.bulletin.last_words(&self.show.world).into_iter().for_each(|tally| _ = self.speaker.offer(tally));
    }

    fn tick(&mut self) {
        let start = clock::now();
        self.gather(self.show.world.tick + 1);
        let budget = Budget::Time(FULL_TICK.saturating_sub(self.native_time).max(LEAST_THINKING));
        let spent = self.show.tick(&self.inputs, &budget);
        self.publish(spent);
        let time = clock::now() - start;
        self.native_time = time.saturating_sub(self.show.scripts.busy);
        self.tick_times.add(time);
    }

    fn gather(&mut self, tick: u64) {
        self.inputs.clear();
        if let Some(verdict) = self.watch.as_ref().and_then(|watch| watch.verdicts.try_recv().ok()) {
            self.bulletin.of_save(&verdict, &self.show.world).into_iter().for_each(|said| _ = self.speaker.offer(said));
            self.inputs.extend(verdict.piece.map(Input::Reload));
        }
        self.people.report(tick, self.show.world.room(), &mut self.inputs);
        if let Some(wires) = &mut self.wires {
            wires.report(self.show.world.room().bounds.low.z, &mut self.inputs);
            wires.said.try_iter().for_each(|said| _ = self.speaker.offer(said));
        }
        self.inputs.extend(self.door.try_iter().take(INPUTS_WAITING));
    }

    fn publish(&mut self, spent: Spent) {
        self.desk.post(&self.show.world.piece);
        self.record(spent);
        self.send_frame();
        let printed = self.show.take_printed();
        if !printed.is_empty() && !self.printer.offer(printed) {
            self.show
                .world
                .journal
                .report(Diagnostic::warning("standard output is not being read, so prints are dropped"));
        }
        self.bulletin.news(&self.show.world, |news| _ = self.speaker.offer(news));
        if let Some(audience) = &self.audience
            && let Some(notices) = self.bulletin.notices(&self.show.world)
        {
            audience.hear(notices);
        }
    }

    fn record(&mut self, spent: Spent) {
        let tick = self.show.world.tick;
        // A line each second tells how far a recording that is cut off had got.
        let eventful =
            !self.inputs.is_empty() || spent != Spent::default() || tick.is_multiple_of(TICKS_PER_SECOND.into());
        if eventful && self.recorder.as_ref().is_some_and(|recorder| !recorder.record(tick, &self.inputs, spent)) {
            self.speaker.offer(Diagnostic::warning(format!("the recording ends at tick {tick}, and the show goes on")));
            // Dropping it here would wait for the disk.
            let recorder = self.recorder.take();
            let _ = std::thread::Builder::new().spawn(|| drop(recorder));
        }
    }

    fn send_frame(&mut self) {
        let world = &mut self.show.world;
        let tracer = self.tracer.as_ref().filter(|(every, _)| world.tick.is_multiple_of(*every));
        let audience = self.audience.as_ref().filter(|audience| audience.is_watching());
        if tracer.is_none() && audience.is_none() && self.senders.is_empty() {
            return;
        }
        let free =
            self.frames.iter_mut().position(|frame| Arc::get_mut(frame).map(|frame| world.refill(frame)).is_some());
        let index = free.unwrap_or_else(|| {
            self.frames.push(Arc::new(world.frame()));
            self.frames.len() - 1
        });
        let frame = &self.frames[index];
        self.senders.iter().for_each(|sender| _ = sender.offer(frame.clone()));
        audience.iter().for_each(|audience| audience.see(frame, self.native_time + self.show.scripts.busy));
        if tracer.is_some_and(|(_, tracer)| !tracer.offer(frame.clone())) {
            world.journal.report(
                Diagnostic::warning("the trace cannot keep up, so ticks are left out")
                    .note("--trace-every keeps fewer"),
            );
        }
    }
}
