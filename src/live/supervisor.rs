//! What the loop does on each tick for a show that runs unattended: other rooms, snapshots and the last good piece.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::link::{MqttLink, OpenedJournal};
use super::upkeep::{SnapshotWriter, Store, WriteJob};
use crate::base::{Diagnostic, time};
use crate::io::inputs::InputSource;
use crate::piece::Settings;
use crate::process::{SharedState, say};
use crate::show::{Error, Folder, Show};
use crate::world::{Input, Snapshot, World};

/// The longest between a room's snapshots, since its journal reaches back to the oldest.
const LINKED_SECONDS: f64 = 120.0;

/// The store, and what was found in it.
#[derive(Default)]
pub struct StoredState {
    store: Option<Store>,
    pub snapshot: Option<Arc<Snapshot>>,
}

impl StoredState {
    pub fn drawings_folder(&self) -> Option<PathBuf> {
        self.store.as_ref().map(Store::drawings)
    }

    pub fn claim(root: Option<&Path>, folder: &Folder, settings: &Settings) -> Result<Self, Error> {
        let Some(root) = root else {
            let nowhere = Diagnostic::error("there is no folder to resume from").note("name one with --state DIR");
            return if settings.resume { Err(nowhere.into()) } else { Ok(Self::default()) };
        };
        if settings.resume && settings.broker.is_some() && settings.snapshot_every == Some(0.0) {
            let stale = Diagnostic::error("a room that resumes must take snapshots, or its creatures would be doubled");
            return Err(stale.note("leave out snapshot_every = 0").into());
        }
        let Some(mut store) = Store::open(root, settings.room(), folder.path()) else {
            let title = format!("another bestiary is keeping its snapshots in {}", root.display());
            // Two of one room would each have the same creatures.
            if settings.broker.is_some() {
                return Err(Diagnostic::error(title).note("give each its own --room").into());
            }
            say(&Diagnostic::warning(title).note("this one goes on without; --state DIR names another folder"));
            return Ok(Self::default());
        };
        store.note_start(settings.resume);
        let snapshot = settings.resume.then(|| store.latest()).flatten().map(Arc::new);
        if settings.resume {
            say(&Diagnostic::remark(snapshot.as_ref().map_or_else(
                || "there is no snapshot to resume, so the piece starts afresh".into(),
                |snapshot| format!("resuming from tick {}", snapshot.tick),
            )));
        }
        Ok(Self { store: Some(store), snapshot })
    }
}

pub struct Supervisor {
    // The link goes first, since it hands the last snapshot to the writer.
    link: Option<MqttLink>,
    snapshot_writer: Option<SnapshotWriter>,

    /// Ticks between snapshots, or 0, and the tick of the next.
    period: u64,
    due: u64,
    /// The count of reloads at which the piece was last kept.
    kept: Option<u64>,
}

impl Supervisor {
    pub fn new(show: &Show, settings: &Settings, mut stored: StoredState, shared: &SharedState) -> Result<Self, Error> {
        let most = if settings.broker.is_some() { LINKED_SECONDS } else { f64::MAX };
        let (world, period) = (&show.world, time::ticks(settings.snapshot_every.unwrap_or(60.0).min(most)));
        let mut store = stored.store.as_mut().filter(|_| period > 0);
        if let Some(store) = store.as_mut().filter(|_| stored.snapshot.is_some()) {
            // Whatever today's scripts have left out of the world is gone from the next snapshot.
            let size = world.snapshot(&show.scripts).creatures.size();
            store.copy_fuller_than(size).unwrap_or_else(|error| say(&store.failure(&error)));
        }
        let landed = stored.snapshot.map(|snapshot| snapshot.last_arrival);
        let linked = settings.broker.as_ref().zip(world.core.home.clone()).map(|(url, home)| {
            let journal = OpenedJournal::read(store.as_ref().map(|store| store.journal()), landed);
            if let Some(store) = store {
                // None may leave before its passport is on disk, or a restart would make it again.
                store.keep_snapshot(&world.snapshot(&show.scripts)).unwrap_or_else(|error| say(&store.failure(&error)));
            }
            (url, home, journal)
        });
        let snapshot_writer = stored.store.map(|store| SnapshotWriter::start(store, shared.clone())).transpose()?;
        let open = |(url, home, journal): (&String, _, _)| {
            MqttLink::open(url, home, settings, journal, snapshot_writer.clone().filter(|_| period > 0), shared.clone())
        };
        let link = linked.map(open).transpose()?;
        Ok(Self { link, snapshot_writer, period, due: world.core.tick + period, kept: None })
    }

    pub fn before_tick(&mut self, ticks_run: u64, world: &World, inputs: &mut Vec<Input>) {
        self.link.iter_mut().for_each(|link| link.poll(ticks_run, world, inputs));
    }

    /// While `is_in_doubt`, a snapshot that is due waits for a few seconds.
    pub fn after_tick(&mut self, show: &mut Show, is_in_doubt: bool) {
        if let Some(link) = &self.link {
            show.world.systems.network.take_outgoing().for_each(|outgoing| link.send(outgoing));
        }
        let (Some(snapshot_writer), world) = (&self.snapshot_writer, &show.world) else { return };
        if self.kept != Some(world.core.reloads) && snapshot_writer.offer(WriteJob::Piece(world.core.piece.draft())) {
            self.kept = Some(world.core.reloads);
        }
        if snapshot_writer.wants_snapshot() {
            self.due = world.core.tick;
        }
        if world.core.tick >= self.due + if is_in_doubt { time::ticks(5.0) } else { 0 } && snapshot_writer.is_idle() {
            self.due = world.core.tick + self.period;
            self.take_snapshot(show);
        }
    }

    pub fn take_snapshot(&self, show: &Show) {
        let Some(snapshot_writer) = self.snapshot_writer.as_ref().filter(|_| self.period > 0) else { return };
        let snapshot = show.world.snapshot(&show.scripts);
        match &self.link {
            Some(link) => link.keep(snapshot),
            None => _ = snapshot_writer.offer(WriteJob::Snapshot(Arc::new(snapshot), Box::new(|| {}))),
        }
    }
}
