//! The thread that writes a recording, in parts that each start from a snapshot.

use std::convert::Infallible;
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crossbeam_channel::Receiver;

use super::outlet::Outlet;
use super::upkeep::Rotation;
use super::{Error, Show, cannot_write, create, say};
use crate::base::time::TICKS_PER_SECOND;
use crate::formats::recording::{self, Entry, Header};
use crate::species::{Settings, Spent};
use crate::world::{Beginning, Input};

const SECOND: u64 = TICKS_PER_SECOND as u64;

/// Ticks before a disk that has failed is tried again.
const RETRY: u64 = 60 * SECOND;

/// Ticks between whole hashes.
const HASH_EVERY: u64 = 5 * SECOND;
/// With more creatures, taking the whole hash would make a tick late, and the checksums must do.
const MOST_HASHED: usize = 20_000;

enum Line {
    Header(Box<Header>),
    Entry(Entry),
}

pub struct Recorder {
    outlet: Outlet<Line>,
    wants_part: Arc<AtomicBool>,
    /// Those that are not yet written.
    checksums: Vec<u16>,
}

struct Writer {
    path: String,
    /// `None` since the disk failed.
    file: Option<BufWriter<File>>,
    rotation: Option<Rotation>,
    /// The tick before which no new part is asked for.
    not_before: Option<u64>,
    has_failed: bool,
}

impl Recorder {
    pub fn start(path: String, settings: &Settings, header: Header) -> Result<Self, Error> {
        let rotation = Rotation::of(&path, settings.record_megabytes.unwrap_or(1000.0));
        // What led up to a power cut is the recording that is most wanted.
        rotation.iter().filter(|_| settings.resume).for_each(Rotation::turn);
        let writer = Writer { file: Some(create(&path)?), path, rotation, not_before: None, has_failed: false };
        let wants_part = Arc::new(AtomicBool::new(false));
        let asks = wants_part.clone();
        let outlet = Outlet::spawn("recorder", 9000, move |lines| writer.run(&lines, &asks))?;
        outlet.offer(Line::Header(Box::new(header)));
        Ok(Self { outlet, wants_part, checksums: Vec::new() })
    }

    /// Takes the tick that has just run. False if a line was lost, after which nothing later could be played.
    pub fn record(&mut self, show: &Show, inputs: &[Input], spent: Spent, is_first: bool) -> bool {
        let (tick, ends_part) = (show.world.tick, self.wants_part.swap(false, Relaxed));
        self.checksums.push(show.world.checksum());
        let mut entry = entry(tick, inputs, spent);
        // A line each second tells how far a recording that is cut off had got.
        if tick.is_multiple_of(SECOND) || is_first || ends_part {
            entry.checksums = std::mem::take(&mut self.checksums);
            let is_hashed = tick.is_multiple_of(HASH_EVERY) && show.world.creatures() <= MOST_HASHED;
            entry.hash = is_hashed.then(|| recording::hash_text(show.hash()));
        } else if inputs.is_empty() && entry.spent == Spent::default() {
            return true;
        }
        self.outlet.offer(Line::Entry(entry)) && (!ends_part || self.begin_part(show))
    }

    /// Marks where the recording ends.
    pub fn finish(self, show: &Show) {
        let (checksums, hash) = (self.checksums, Some(recording::hash_text(show.hash())));
        self.outlet.offer(Line::Entry(Entry { tick: show.world.tick, checksums, hash, ..Entry::default() }));
    }

    fn begin_part(&self, Show { world, scripts, seed, .. }: &Show) -> bool {
        let beginning =
            Beginning { snapshot: Some(Arc::new(world.snapshot(scripts))), home: world.abroad.home.clone() };
        self.outlet.offer(Line::Header(Box::new(Header::new(*seed, world.piece.draft(), beginning, true))))
            && self.outlet.offer(Line::Entry(entry(world.tick, &world.surroundings(), Spent::default())))
    }
}

fn entry(tick: u64, inputs: &[Input], spent: Spent) -> Entry {
    let stored = |input: &Input| input.clone().convert(|piece| Ok::<_, Infallible>(piece.draft()));
    Entry { tick, inputs: inputs.iter().flat_map(stored).collect(), spent, ..Entry::default() }
}

impl Writer {
    fn run(mut self, lines: &Receiver<Line>, wants_part: &AtomicBool) {
        let mut tick = 0;
        for line in lines {
            let written = match &line {
                Line::Header(header) => self.begin(header),
                Line::Entry(entry) => {
                    tick = entry.tick;
                    self.write(entry, lines.is_empty())
                }
            };
            if let Err(error) = written {
                let problem = cannot_write(&self.path, &error);
                if self.rotation.is_none() {
                    return say(&problem);
                } else if !std::mem::replace(&mut self.has_failed, true) {
                    say(&problem.note("the show goes on, and a new part is tried each minute"));
                }
                (self.file, self.not_before) = (None, Some(tick + RETRY));
            }
            if matches!(line, Line::Entry(_)) && tick >= *self.not_before.get_or_insert(tick + SECOND) && self.is_full()
            {
                wants_part.store(true, Relaxed);
                self.not_before = Some(u64::MAX);
            }
        }
    }

    /// A tenth of the share is left for what is on its way meanwhile.
    fn is_full(&mut self) -> bool {
        let Some(rotation) = &self.rotation else { return false };
        self.file.as_mut().is_none_or(|file| file.stream_position().is_ok_and(|bytes| bytes >= rotation.share / 10 * 9))
    }

    fn begin(&mut self, header: &Header) -> io::Result<()> {
        if let Some(rotation) = self.rotation.as_ref().filter(|_| header.is_sequel) {
            self.file = None;
            rotation.turn();
            self.file = Some(BufWriter::new(File::create(&rotation.path)?));
        }
        self.not_before = None;
        self.file.iter_mut().try_for_each(|file| recording::write(file, header).and_then(|()| file.flush()))?;
        self.has_failed = false;
        Ok(())
    }

    fn write(&mut self, entry: &Entry, has_time: bool) -> io::Result<()> {
        let Some(file) = &mut self.file else { return Ok(()) };
        recording::write(file, entry).and_then(|()| file.flush())?;
        // So a power cut costs a second at most. A pipe cannot be synced, and need not be.
        if entry.tick.is_multiple_of(SECOND) && has_time {
            let _ = file.get_ref().sync_data();
        }
        Ok(())
    }
}
