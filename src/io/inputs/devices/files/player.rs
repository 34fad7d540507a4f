//! Works out who is in the files of scans and the videos, one tick after another.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::base::{Diagnostic, Name, time};
use crate::formats::lidar::scan_file::ScanFileReader;
use crate::io::inputs::devices::DeviceReading;
use crate::io::inputs::devices::ffmpeg::VideoCapture;
use crate::io::inputs::devices::tracking::{DeclaredDevices, DeviceTracking};
use crate::io::inputs::people::{Person, PersonMerger};
use crate::piece::TrackerDevice;
use crate::process::DeviceBoard;
use crate::world::Input;

/// A reading that falls on a tick must not miss it by rounding.
const SLACK: f64 = 1e-3;

/// Seconds for which a file's last reading holds.
const LAST_READING: f64 = 0.2;

/// So many of a file's bad lines are told of.
const TOLD: usize = 3;

/// After this, ffmpeg is taken to be stuck.
const DECODING: Duration = Duration::from_secs(15);

type Readings = Box<dyn Iterator<Item = Result<(f64, DeviceReading), Diagnostic>> + Send>;

pub struct PlayedFile {
    name: Name,
    readings: Readings,
    next: Option<(f64, DeviceReading)>,
    /// The time of the last reading that was taken, until the file has ended.
    reached: Option<f64>,
    bad_lines: usize,
}

impl PlayedFile {
    /// It is an error unless the first reading is good.
    pub fn open(name: &Name, device: &TrackerDevice, folder: &Path) -> Result<Self, Diagnostic> {
        let (file, path) = (device.source.text(), folder.join(device.source.text()));
        let cannot =
            |why: &dyn std::fmt::Display| Diagnostic::error(format!("the tracker {name} cannot play {file}: {why}"));
        let is_file =
            path.metadata().map_err(|error| cannot(&error).note("give its path from the piece's folder"))?.is_file();
        let mut readings: Readings = if !is_file {
            return Err(cannot(&"it is not a file"));
        } else if device.is_lidar() {
            let scans = ScanFileReader::new(file, BufReader::new(File::open(path).map_err(|error| cannot(&error))?));
            Box::new(scans.map(|read| read.map(|(time, scan)| (time, DeviceReading::Scan(scan)))))
        } else {
            let mut capture = VideoCapture::open(&device.source, folder, None)?;
            let Ok(first) = capture.next(DECODING) else { return Err(capture.failure()) };
            let frames = [first].into_iter().chain(std::iter::from_fn(move || capture.next(DECODING).ok()));
            Box::new(frames.map(|(time, frame)| Ok((time, DeviceReading::Frame(frame)))))
        };
        let first = readings.next().ok_or_else(|| cannot(&"it has no scans"))??;
        Ok(Self { name: name.clone(), readings, next: Some(first), reached: Some(0.0), bad_lines: 0 })
    }

    fn take_at(&mut self, time: f64, said: &mut Vec<Diagnostic>) -> Option<(Name, DeviceReading)> {
        let (_, reading) = self.next.take_if(|next| next.0 == time)?;
        self.reached = Some(time);
        self.next = self.readings.find_map(|read| {
            let tell = |problem: Diagnostic| {
                self.bad_lines += 1;
                said.extend((self.bad_lines <= TOLD).then(|| problem.into_warning().note("it is left out")));
            };
            read.map_err(tell).ok()
        });
        Some((self.name.clone(), reading))
    }
}

#[derive(Default)]
pub struct PlayedTick {
    pub people: Vec<Person>,
    pub inputs: Vec<Input>,
    pub said: Vec<Diagnostic>,
}

pub struct FilePlayer {
    declared: DeclaredDevices,
    folder: PathBuf,
    board: Arc<Mutex<DeviceBoard>>,
    loops: bool,
    files: Vec<PlayedFile>,
    tracking: DeviceTracking,
    merger: PersonMerger,
    /// Ticks since the files began.
    tick: u64,
}

impl FilePlayer {
    pub fn new(folder: PathBuf, board: Arc<Mutex<DeviceBoard>>, loops: bool) -> Self {
        let (tracking, (declared, files, merger)) = (DeviceTracking::new(board.clone()), Default::default());
        Self { declared, folder, board, loops, files, tracking, merger, tick: 0 }
    }

    /// Whether every file that is declared has been opened.
    pub fn is_ready(&self) -> bool {
        self.files.len() == self.declared.all.len()
    }

    /// If the files are others, they must then be started.
    pub fn follow(&mut self, declared: DeclaredDevices) {
        let files = |declared: &DeclaredDevices| {
            Vec::from_iter(
                declared.all.iter().map(|(_, tracker, device)| (tracker.name.clone(), device.source.clone())),
            )
        };
        if files(&declared) != files(&self.declared) {
            self.files.clear();
            self.tracking.follow(&DeclaredDevices::default());
        }
        self.tracking.follow(&declared);
        self.declared = declared;
    }

    /// Plays all from their beginnings, or none.
    pub fn start(&mut self) -> Result<(), Diagnostic> {
        self.files.clear();
        self.merger.forget();
        (self.tracking, self.tick) = (DeviceTracking::new(self.board.clone()), 0);
        self.tracking.follow(&self.declared);
        let files = self.declared.all.iter().map(|(_, tracker, device)| {
            let file = PlayedFile::open(&tracker.name, device, &self.folder);
            let summary = file.as_ref().map_or_else(|problem| problem.title.clone(), |_| device.source.to_string());
            self.tracking.set_summary(&tracker.name, summary);
            file
        });
        self.files = files.collect::<Result<_, _>>()?;
        Ok(())
    }

    pub fn next_tick(&mut self) -> PlayedTick {
        let mut said = Vec::new();
        if self.loops && !self.files.is_empty() && self.files.iter().all(|file| file.reached.is_none()) {
            said.extend(self.start().err().map(Diagnostic::into_warning));
        }
        let now = time::seconds(self.tick);
        self.tick += 1;
        let earliest =
            |files: &[PlayedFile]| files.iter().filter_map(|file| Some(file.next.as_ref()?.0)).reduce(f64::min);
        while let Some(time) = earliest(&self.files).filter(|&time| time <= now + SLACK) {
            let readings: Vec<_> = self.files.iter_mut().filter_map(|file| file.take_at(time, &mut said)).collect();
            self.tracking.take(time, &readings);
        }
        for file in self.files.iter_mut().filter(|file| file.next.is_none()) {
            if let Some(end) = file.reached.take_if(|end| now > *end + LAST_READING) {
                self.tracking.silence(&file.name);
                self.tracking.set_summary(&file.name, "its file has ended".into());
                said.push(Diagnostic::remark(format!(
                    "the file of the tracker {} has ended, after {end:.1} s",
                    file.name
                )));
            }
        }
        self.tracking.refresh(now);
        let people = self.merger.gather(self.tracking.lists().collect(), self.declared.floor.tracking.overlap, now);
        said.append(&mut self.tracking.said);
        PlayedTick { people, inputs: std::mem::take(&mut self.tracking.inputs), said }
    }
}
