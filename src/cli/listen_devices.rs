//! The part of `bestiary listen` that shows lidars and cameras.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};

use super::flags::ListenFlags;
use crate::base::{Diagnostic, counted, time};
use crate::io::inputs::devices::files::FilePlayer;
use crate::io::inputs::devices::{DeclaredDevices, LiveDevices, plugged_in};
use crate::piece::{Piece, Tracker, TrackerDevice};
use crate::process::{DeviceBoard, DevicePreview, DeviceStatus, lock, say};
use crate::show::{Error, Folder, clock};

pub struct DeviceListener {
    board: Arc<Mutex<DeviceBoard>>,
    live: LiveDevices,
    player: FilePlayer,
    /// When it began, and how many ticks of the files have been played.
    began: f64,
    played: u64,
}

pub fn say_what_is_plugged_in() {
    let all = plugged_in::list();
    let title = if all.is_empty() {
        "no serial port or camera is plugged in"
    } else {
        "these are plugged in, for --lidar, --camera or a `tracker`"
    };
    say(&all.into_iter().fold(Diagnostic::remark(title), Diagnostic::note));
}

/// Those that the flags name.
fn named(flags: &ListenFlags) -> Result<Vec<Tracker>> {
    let lidars = flags.lidar.iter().map(|source| TrackerDevice::lidar(source));
    let mut devices: Vec<_> = lidars.chain(flags.camera.iter().map(|source| TrackerDevice::camera(source))).collect();
    match (&flags.record, &mut devices[..]) {
        (None, _) => {}
        (Some(file), [device]) if !device.is_file() && file.ends_with(device.recording_ending()) => {
            device.record = Some(file.clone())
        }
        (Some(_), _) => {
            bail!("--record needs one live --lidar and a name that ends with .scans.gz, or one --camera and .mkv")
        }
    }
    let tracker = |device: TrackerDevice| Tracker {
        name: device.source.to_string().into(),
        device: Some(device),
        ..Tracker::default()
    };
    Ok(devices.into_iter().map(tracker).collect())
}

impl DeviceListener {
    /// `None` if neither the flags nor the piece name any.
    pub fn open(flags: &ListenFlags, piece: Option<(&Folder, &Piece)>) -> Result<Option<Self>> {
        let named = named(flags)?;
        let piece = piece.filter(|_| named.is_empty());
        let declared = |are_files: bool| {
            let is_wanted = |device: &TrackerDevice| device.is_file() == are_files;
            piece.map_or_else(
                || DeclaredDevices::among(&named, is_wanted),
                |(_, piece)| DeclaredDevices::of(piece, is_wanted),
            )
        };
        if named.is_empty()
            && piece.is_none_or(|(_, piece)| piece.trackers.iter().all(|tracker| tracker.device.is_none()))
        {
            return Ok(None);
        }
        let board = Arc::new(Mutex::new(DeviceBoard { watched_until: f64::MAX, ..DeviceBoard::default() }));
        let folder = piece.map(|(folder, _)| folder);
        let mut player =
            FilePlayer::new(folder.and_then(Folder::path).map(PathBuf::from).unwrap_or_default(), board.clone(), false);
        player.follow(declared(true));
        player.start().map_err(Error::from)?;
        let mut live = LiveDevices::new(folder.cloned(), board.clone());
        live.follow(&declared(false));
        Ok(Some(Self { board, live, player, began: clock::now().as_secs_f64(), played: 0 }))
    }

    /// Catches up with the clock.
    pub fn follow(&mut self, now: f64) {
        while time::seconds(self.played) < now - self.began {
            self.played += 1;
            self.player.next_tick().said.iter().for_each(say);
        }
        let mut tracking = lock(&self.live.tracking);
        tracking.refresh(now);
        tracking.inputs.clear();
        tracking.said.drain(..).for_each(|message| say(&message));
    }

    /// A line for each.
    pub fn summary(&self) -> String {
        lock(&self.board).devices.values().map(summarise).collect()
    }
}

fn summarise(DeviceStatus { health, summary, preview }: &DeviceStatus) -> String {
    let seen = match preview.as_deref() {
        Some(DevicePreview::Lidar(layout, beams)) => {
            let returns = || beams.iter().map(|beam| beam.0).filter(|range| range.is_finite());
            let (nearest, furthest) = (returns().reduce(f32::min).unwrap_or(0.0), returns().fold(0.0, f32::max));
            let scans = counted(health.packets as usize, "scan");
            format!(
                "{scans} of {} beams, {} returning from {nearest:.2} to {furthest:.2} m",
                layout.count,
                returns().count()
            )
        }
        Some(DevicePreview::Camera(frame, _)) => {
            format!("{} of {} by {}", counted(health.packets as usize, "frame"), frame.width, frame.height)
        }
        None => return format!("{}: {}{summary}\n", health.name, if health.packets > 0 { "dead: " } else { "" }),
    };
    let people: String =
        health.people.iter().take(4).map(|(id, _, at)| format!("  #{id} ({:.2}, {:.2}) m", at.x, at.y)).collect();
    format!("{}: {summary}, {seen}, {}{people}\n", health.name, counted(health.people.len(), "visitor"))
}
