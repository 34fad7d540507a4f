//! The thread that writes a recording, in parts that each start from a snapshot.

use std::convert::Infallible;
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::{OpenedOutputs, OutputSetup, OutputSink, TickResult};
use crate::base::Diagnostic;
use crate::base::time::TICKS_PER_SECOND;
use crate::formats::recording::{self, Header, RecordedTick};
use crate::piece::BudgetSpent;
use crate::process::{Rotation, SharedState, Worker, WorkerQueue, faults};
use crate::show::{Error, Show, cannot_write, clock, files};
use crate::world::{Input, StartingPoint};

const SECOND: u64 = TICKS_PER_SECOND as u64;

/// Ticks before a disk that has failed is tried again.
const RETRY: u64 = 60 * SECOND;

/// Ticks between whole hashes.
const HASH_EVERY: u64 = 5 * SECOND;
/// With more creatures, taking the whole hash would make a tick late, and the checksums must do.
const MOST_HASHED: usize = 20_000;

enum RecordingLine {
    Header(Box<Header>),
    Entry(RecordedTick),
}

struct Recorder {
    /// `None` once a line has been lost, after which nothing later could be played.
    queue: Option<WorkerQueue<RecordingLine>>,
    /// It waits for the first tick, so that starts which keep failing do not displace older recordings.
    header: Option<Box<Header>>,
    shared: SharedState,
    wants_part: Arc<AtomicBool>,
    /// Those that are not yet written.
    checksums: Vec<u16>,
}

struct RecordingWriter {
    path: PathBuf,
    megabytes: f64,
    /// What is at the path already is kept as an older part.
    keeps_old: bool,
    /// `None` until the next part begins, after a failure or once the file has been moved away.
    file: Option<BufWriter<File>>,
    tick: u64,
    synced: Duration,
    /// The tick before which no new part is asked for. `None` until a part has its first line.
    not_before: Option<u64>,
    wants_part: Arc<AtomicBool>,
}

pub fn open(setup: &OutputSetup) -> Result<OpenedOutputs, Error> {
    let OutputSetup { settings, show, starting_point, shared } = *setup;
    let Some(path) = &settings.record else { return Ok(Vec::new()) };
    let wants_part = Arc::new(AtomicBool::new(false));
    let writer = RecordingWriter {
        path: path.into(),
        megabytes: settings.record_megabytes.unwrap_or(1000.0),
        // What led up to a power cut is the recording that is most wanted.
        keeps_old: settings.resume,
        file: None,
        tick: 0,
        synced: Duration::ZERO,
        not_before: None,
        wants_part: wants_part.clone(),
    };
    let queue = Some(WorkerQueue::spawn("recorder", 9000, writer)?);
    let header = Header::new(show.seed, show.world.core.piece.draft(), starting_point.clone(), false);
    Ok(vec![Box::new(Recorder {
        queue,
        header: Some(header.into()),
        shared: shared.clone(),
        wants_part,
        checksums: Vec::new(),
    })])
}

impl OutputSink for Recorder {
    fn publish(&mut self, tick: &mut TickResult) {
        if self.queue.is_some() && !self.record(tick.show, tick.inputs, tick.spent.clone()) {
            let ended = format!("the recording ends at tick {}, and the show goes on", tick.show.world.core.tick);
            // The world's problem log may be full of scripts' errors, and this must not be lost among them.
            self.shared.say(Diagnostic::warning(ended));
            // Dropping it here would wait for the disk.
            let queue = self.queue.take();
            let _ = std::thread::Builder::new().spawn(|| drop(queue));
        }
    }

    /// Marks where the recording ends.
    fn finish(&mut self, show: &Show) {
        let Some(queue) = &self.queue else { return };
        let (checksums, hash) = (std::mem::take(&mut self.checksums), Some(recording::hash_text(show.hash())));
        let last = RecordedTick { tick: show.world.core.tick, checksums, hash, ..RecordedTick::default() };
        queue.offer(RecordingLine::Entry(last));
    }
}

impl Recorder {
    fn offer(&self, line: RecordingLine) -> bool {
        self.queue.as_ref().is_some_and(|queue| queue.offer(line))
    }

    /// False if a line was lost.
    fn record(&mut self, show: &Show, inputs: &[Input], spent: BudgetSpent) -> bool {
        let is_first = self.header.take().is_some_and(|header| self.offer(RecordingLine::Header(header)));
        let (tick, ends_part) = (show.world.core.tick, self.wants_part.swap(false, Relaxed));
        self.checksums.push(show.world.checksum());
        let mut entry = entry(tick, inputs, spent);
        // A line each second tells how far a recording that is cut off had got.
        if tick.is_multiple_of(SECOND) || is_first || ends_part {
            entry.checksums = std::mem::take(&mut self.checksums);
            let is_hashed = tick.is_multiple_of(HASH_EVERY) && show.world.core.creatures() <= MOST_HASHED;
            entry.hash = is_hashed.then(|| recording::hash_text(show.hash()));
        } else if inputs.is_empty() && entry.spent == BudgetSpent::default() {
            return true;
        }
        self.offer(RecordingLine::Entry(entry)) && (!ends_part || self.begin_part(show))
    }

    fn begin_part(&self, Show { world, scripts, seed, .. }: &Show) -> bool {
        let starting_point =
            StartingPoint { snapshot: Some(Arc::new(world.snapshot(scripts))), home: world.core.home.clone() };
        self.offer(RecordingLine::Header(Box::new(Header::new(*seed, world.core.piece.draft(), starting_point, true))))
            && self.offer(RecordingLine::Entry(entry(
                world.core.tick,
                &world.inputs_since_snapshot(),
                BudgetSpent::default(),
            )))
    }
}

fn entry(tick: u64, inputs: &[Input], spent: BudgetSpent) -> RecordedTick {
    let stored = |input: &Input| input.clone().convert(|piece| Ok::<_, Infallible>(piece.draft()));
    RecordedTick { tick, inputs: inputs.iter().flat_map(stored).collect(), spent, ..RecordedTick::default() }
}

impl Worker<RecordingLine> for RecordingWriter {
    fn handle(&mut self, line: RecordingLine) {
        let written = match &line {
            RecordingLine::Header(header) => self.begin(header),
            RecordingLine::Entry(entry) => self.write(entry),
        };
        if let Err(error) = written {
            // Beginning a part costs the loop a snapshot, so a full disk is tried less often than a missing folder.
            let wait = if self.file.take().is_some() { RETRY } else { SECOND };
            self.not_before = Some(self.tick + wait);
            self.track(Err(error));
        }
        let is_due =
            matches!(line, RecordingLine::Entry(_)) && self.tick >= *self.not_before.get_or_insert(self.tick + SECOND);
        if is_due && self.needs_part() {
            self.wants_part.store(true, Relaxed);
            self.not_before = Some(u64::MAX);
        }
    }

    fn recover(&mut self) {
        (self.file, self.not_before) = (None, None);
    }
}

impl RecordingWriter {
    fn track(&self, outcome: io::Result<()>) {
        faults::track("the recording", outcome.map_err(|error| cannot_write(&self.path.to_string_lossy(), &error)));
    }

    fn rotation(&self) -> Option<Rotation> {
        Rotation::of(&self.path, self.megabytes)
    }

    fn needs_part(&mut self) -> bool {
        let share = self.rotation().map(|rotation| rotation.share);
        let Some(file) = &mut self.file else {
            self.not_before = Some(self.tick + SECOND);
            // A link's target cannot be kept as an older part, so one that has a recording in it is left alone.
            let may_begin =
                share.is_some() || !self.path.metadata().is_ok_and(|about| !about.is_file() || about.len() > 0);
            return may_begin && File::options().create(true).append(true).open(&self.path).is_ok();
        };
        // A tenth of the share is left for what is on its way meanwhile.
        share.zip(file.stream_position().ok()).is_some_and(|(share, bytes)| bytes >= share / 10 * 9)
    }

    fn begin(&mut self, header: &Header) -> io::Result<()> {
        (self.file, self.not_before) = (None, None);
        if std::mem::replace(&mut self.keeps_old, true) {
            self.rotation().iter().for_each(Rotation::turn);
        }
        let file = self.file.insert(BufWriter::new(File::create(&self.path)?));
        recording::write(file, header).and_then(|()| file.flush())?;
        self.track(Ok(()));
        Ok(())
    }

    fn write(&mut self, entry: &RecordedTick) -> io::Result<()> {
        self.tick = entry.tick;
        let Some(file) = &mut self.file else { return Ok(()) };
        let length = file.get_ref().metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        let was_emptied = length.is_some_and(|length| file.stream_position().is_ok_and(|written| length < written));
        if was_emptied || !files::is_at(file.get_ref(), &self.path) {
            self.file = None;
            return Err(io::Error::other("it has been moved, removed or emptied"));
        }
        recording::write(file, entry).and_then(|()| file.flush())?;
        // So a power cut costs a second at most. A pipe cannot be synced, and need not be.
        if clock::now() >= self.synced + Duration::from_millis(900) {
            let _ = file.get_ref().sync_data();
            self.synced = clock::now();
        }
        Ok(())
    }
}
