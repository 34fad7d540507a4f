//! Visitors from a track file. A live show starts without one that is missing, and plays it when it appears or changes.

mod playback;

use std::io;
use std::path::Path;
use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender, bounded};

use self::playback::Playback;
use super::{InputSetup, InputSource, OpenedInput};
use crate::base::{Diagnostic, limits};
use crate::formats::{text, tracks};
use crate::piece::Settings;
use crate::process::{Worker, WorkerQueue, faults, say};
use crate::show::Error;
use crate::show::files::{FileStamp, read_limited};
use crate::space::{Bounds, Room, Shape};
use crate::world::{Input, World};

struct TrackInput {
    playback: Option<Playback>,
    watch: Option<TrackWatch>,
}

pub fn open(setup: &InputSetup) -> Result<OpenedInput, Error> {
    let (settings, room) = (setup.settings, &setup.piece.room);
    let Some(path) = &settings.visitors else { return Ok(None) };
    Ok(Some(Box::new(if setup.shared.is_some() {
        TrackInput { playback: None, watch: Some(TrackWatch::start(path, settings, room)?) }
    } else {
        let (playback, remarks) = read(path, settings, room)?;
        remarks.iter().for_each(say);
        TrackInput { playback: Some(playback), watch: None }
    })))
}

impl InputSource for TrackInput {
    fn poll(&mut self, ticks_run: u64, world: &World, inputs: &mut Vec<Input>) {
        if let Some(new) = self.watch.as_ref().and_then(|watch| watch.versions.try_recv().ok()) {
            match &mut self.playback {
                Some(playback) => playback.replace(new, ticks_run, inputs),
                None => self.playback = Some(new.starting(ticks_run)),
            }
        }
        if let Some(playback) = &mut self.playback {
            playback.play(ticks_run, world.core.space.room.bounds.low.z, inputs);
        }
    }
}

/// The part of the room that invented and fitted visitors keep to.
pub fn visitors_zone<'a>(settings: &Settings, room: &'a Room) -> Option<&'a Shape> {
    room.zones.iter().find(|zone| Some(&*zone.name) == settings.visitors_zone.as_deref()).map(|zone| &zone.shape)
}

/// With what the user should know of how the tracks were read.
pub fn read(path: &str, settings: &Settings, room: &Room) -> Result<(Playback, Vec<Diagnostic>), Diagnostic> {
    let bytes = read_limited(Path::new(path), limits::TRACK_BYTES)
        .map_err(|error| Diagnostic::error(format!("cannot read {path}: {error}")))?;
    let text = text::decode(&bytes)
        .ok_or_else(|| Diagnostic::error(format!("{path} is not text: export the tracks as CSV")))?;
    let mut tracks = tracks::read(path, &text, settings)?;
    if settings.visitors_fit {
        let within = visitors_zone(settings, room).map(Shape::bounds).map(|(low, high)| Bounds {
            low: low.extend(0.0),
            size: (high - low).extend(0.0),
            ..room.bounds
        });
        tracks.fit(&within.unwrap_or(room.bounds));
    }
    let mut remarks: Vec<Diagnostic> = tracks.remarks.iter().map(Diagnostic::remark).collect();
    let inside = tracks.share_inside(&room.bounds) * 100.0;
    if inside < 50.0 {
        let missed =
            Diagnostic::warning(format!("most of {path} is outside the room: only {inside:.0}% of it is inside"));
        let fix = "--visitors-fit moves and scales the tracks to fill the room; --visitors-scale sets their unit";
        remarks.push(missed.note(fix));
    }
    Ok((Playback::new(tracks.visits, settings.visitors_loop), remarks))
}

/// Watching ends when this is dropped.
struct TrackWatch {
    versions: Receiver<Playback>,
    _thread: WorkerQueue<()>,
}

struct TrackFileReader {
    path: String,
    settings: Settings,
    room: Arc<Room>,
    stamp: FileStamp,
    versions: Sender<Playback>,
}

impl TrackWatch {
    /// A file that is there already has been read by the time this returns.
    fn start(path: &str, settings: &Settings, room: &Arc<Room>) -> io::Result<Self> {
        let ((sender, versions), stamp) = (bounded(2), FileStamp::of(path.as_ref()));
        let reader = TrackFileReader {
            path: path.into(),
            settings: settings.clone(),
            room: room.clone(),
            stamp,
            versions: sender,
        };
        reader.read();
        Ok(Self { versions, _thread: WorkerQueue::spawn("track file", 1, reader)? })
    }
}

impl TrackFileReader {
    fn read(&self) {
        if let Some((playback, remarks)) = faults::track("the track file", read(&self.path, &self.settings, &self.room))
        {
            remarks.iter().for_each(say);
            let _ = self.versions.try_send(playback);
        }
    }
}

impl Worker<()> for TrackFileReader {
    fn handle(&mut self, (): ()) {}

    fn idle(&mut self) {
        let stamp = FileStamp::of(self.path.as_ref());
        if stamp != self.stamp && !stamp.is_recent() {
            self.stamp = stamp;
            self.read();
        }
    }
}
