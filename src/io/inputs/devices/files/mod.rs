//! Visitors from files of scans and from videos. In a live show a thread plays them a few ticks ahead of the loop.

mod player;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Receiver, SendTimeoutError, Sender, bounded};

pub use self::player::FilePlayer;
use self::player::{PlayedFile, PlayedTick};
use super::DeclaredDevices;
use crate::base::Diagnostic;
use crate::io::inputs::people::ReportedPeople;
use crate::io::inputs::{InputSetup, InputSource, OpenedInput};
use crate::piece::{Piece, TrackerDevice};
use crate::process::{SharedState, faults, say, threads};
use crate::show::{Error, clock};
use crate::world::{Input, VisitorTag, World};

/// Enough to ride out a slow read, and few enough that a lidar which is dragged in the studio follows the hand.
const TICKS_AHEAD: usize = 6;

const SUBJECT: &str = "playing the trackers' files";

enum TickSupply {
    Direct(Box<FilePlayer>),
    Thread(Receiver<PlayedTick>, SharedState),
}

struct FileInput {
    supply: TickSupply,
    reported: ReportedPeople,
}

pub fn open(setup: &InputSetup) -> Result<OpenedInput, Error> {
    let (folder, declared) = (
        setup.folder.path().map(PathBuf::from).unwrap_or_default(),
        DeclaredDevices::of(setup.piece, TrackerDevice::is_file),
    );
    let board = setup.shared.map(|shared| shared.devices.clone()).unwrap_or_default();
    let mut player = FilePlayer::new(folder, board, setup.settings.visitors_loop);
    let has_files = !declared.all.is_empty();
    player.follow(declared);
    let supply = match setup.shared {
        Some(shared) => TickSupply::Thread(play_ahead(player, shared.clone())?, shared.clone()),
        None => {
            for (_, tracker, device) in DeclaredDevices::of(setup.piece, |device| !device.is_file()).all {
                let title = format!(
                    "the tracker {} is not read: {} is live, and this is a simulation",
                    tracker.name, device.source
                );
                say(&Diagnostic::remark(title).note("`record` makes a file that can be its source"));
            }
            if !has_files {
                return Ok(None);
            }
            player.start()?;
            TickSupply::Direct(Box::new(player))
        }
    };
    Ok(Some(Box::new(FileInput { supply, reported: ReportedPeople::new(VisitorTag::DEVICE_FILES) })))
}

/// That each of a piece's files begins well.
pub fn check(piece: &Piece, folder: &Path) -> Result<(), Diagnostic> {
    let declared = DeclaredDevices::of(piece, TrackerDevice::is_file);
    declared.all.iter().try_for_each(|(_, tracker, device)| PlayedFile::open(&tracker.name, device, folder).map(drop))
}

/// The first ticks are ready by the time this returns. The thread ends soon after the receiver is dropped.
fn play_ahead(player: FilePlayer, shared: SharedState) -> std::io::Result<Receiver<PlayedTick>> {
    let (ticks, receiver) = bounded(TICKS_AHEAD);
    let mut ahead = PlayAhead { piece: shared.piece(), player, shared, ticks, unsent: None, next_try: Duration::ZERO };
    (0..TICKS_AHEAD).for_each(|_| _ = ahead.step());
    threads::spawn("file player", move |_| ahead.step())?;
    Ok(receiver)
}

struct PlayAhead {
    player: FilePlayer,
    piece: Arc<Piece>,
    shared: SharedState,
    ticks: Sender<PlayedTick>,
    unsent: Option<PlayedTick>,
    next_try: Duration,
}

impl PlayAhead {
    fn step(&mut self) -> ControlFlow<()> {
        if !Arc::ptr_eq(&std::mem::replace(&mut self.piece, self.shared.piece()), &self.piece) {
            self.player.follow(DeclaredDevices::of(&self.piece, TrackerDevice::is_file));
            if self.player.is_ready() {
                faults::forget(SUBJECT);
            }
        }
        if !self.player.is_ready() && clock::now() >= self.next_try {
            faults::track(SUBJECT, self.player.start());
            self.next_try = clock::now() + faults::RETRY;
        }
        match self.ticks.send_timeout(self.unsent.take().unwrap_or_else(|| self.player.next_tick()), faults::RETRY) {
            Err(SendTimeoutError::Disconnected(_)) => return ControlFlow::Break(()),
            sent => self.unsent = sent.err().map(SendTimeoutError::into_inner),
        }
        ControlFlow::Continue(())
    }
}

impl InputSource for FileInput {
    fn poll(&mut self, _: u64, world: &World, inputs: &mut Vec<Input>) {
        let tick = match &mut self.supply {
            TickSupply::Direct(player) => Some(player.next_tick()).inspect(|tick| tick.said.iter().for_each(say)),
            TickSupply::Thread(ticks, shared) => {
                ticks.try_recv().ok().inspect(|tick| tick.said.iter().for_each(|message| shared.say(message.clone())))
            }
        };
        if let Some(tick) = tick {
            inputs.extend(tick.inputs);
            self.reported.update(tick.people, world.core.space.room.bounds.low.z, inputs);
        }
    }
}
