//! The loop's end of the link to other rooms and to sensors, over MQTT.

mod broker;
mod filters;
mod journal;
#[cfg(feature = "mqtt")]
mod mqtt;
mod neighbours;
mod packet;
mod parts;
mod room_sync;

use std::path::PathBuf;
use std::sync::Arc;

use crossbeam_channel::{Receiver, unbounded};

use self::journal::Journal;
#[cfg(feature = "mqtt")]
use self::mqtt::connect;
#[cfg(fuzzing)]
pub use self::packet::{RoomPacket, RoomPacketBody};
use self::room_sync::{RoomSync, SyncContext};
use super::upkeep::SnapshotWriter;
use crate::io::inputs::InputSource;
use crate::piece::Settings;
use crate::process::{SharedState, WorkerQueue};
use crate::show::Error;
use crate::world::{Input, Outgoing, Peer, RoomIdentity, RoomMessage, Snapshot, World};

/// With so much waiting for the sync thread, no creature may leave, and what can be done without is dropped. The queue
/// holds far more, so that no creature is.
const CONGESTED: usize = 512;

#[cfg(not(feature = "mqtt"))]
fn connect(_: &str, _: &str, _: Vec<String>, _: &Settings) -> Result<broker::Broker, Error> {
    Err(Error::without_feature("mqtt", "MQTT"))
}

pub enum SyncRequest {
    Send(Outgoing),
    Snapshot(Arc<Snapshot>),
}

/// What all of a venue's topics start with.
pub struct Topics(String);

impl Topics {
    /// That of one room, or of all.
    fn of(&self, room: Option<&str>) -> String {
        room.map_or_else(|| format!("{}/all", self.0), |room| format!("{}/to/{room}", self.0))
    }
}

/// The journal, and what the world has missed of it.
pub struct OpenedJournal(Journal, Vec<RoomMessage>);

impl OpenedJournal {
    /// `landed` is the last arrival in the snapshot that was resumed.
    pub fn read(path: Option<PathBuf>, landed: Option<u64>) -> Self {
        let (mut journal, missed) = Journal::open(path, landed);
        // The sync thread tries again, and says so if it fails.
        let _ = journal.commit();
        Self(journal, missed)
    }
}

pub struct MqttLink {
    requests: WorkerQueue<SyncRequest>,
    /// The sync thread bounds it.
    from_rooms: Receiver<RoomMessage>,
    peers: Vec<Peer>,
}

impl MqttLink {
    pub fn open(
        url: &str,
        home: RoomIdentity,
        settings: &Settings,
        opened: OpenedJournal,
        snapshot_writer: Option<SnapshotWriter>,
        shared: SharedState,
    ) -> Result<Self, Error> {
        let venue = settings.venue.as_deref().unwrap_or(Settings::MAIN);
        let (topics, sensors) = (Topics(format!("bestiary/1/{venue}")), settings.sensors.clone());
        let wanted = [topics.of(None), topics.of(Some(&home.room))].into_iter();
        let wanted = filters::disjoint(wanted.chain(sensors.iter().map(|sensor| sensor.topic.clone())));
        let broker = connect(url, &format!("bestiary-{}-{:x}", home.room, home.epoch), wanted, settings)?;
        let (OpenedJournal(journal, missed), (to_loop, from_rooms)) = (opened, unbounded());
        missed.into_iter().for_each(|missed| _ = to_loop.send(missed));
        let context = SyncContext { home, topics, sensors, broker, journal, snapshot_writer, shared, to_loop };
        let mut room_sync = RoomSync::new(context);
        let requests = WorkerQueue::stepping("rooms", CONGESTED * 16, move |requests, _| room_sync.step(requests))?;
        Ok(Self { requests, from_rooms, peers: Vec::new() })
    }

    fn is_congested(&self) -> bool {
        self.requests.waiting() >= CONGESTED
    }

    pub fn send(&self, outgoing: Outgoing) {
        if matches!(outgoing, Outgoing::Parcel(..)) || !self.is_congested() {
            self.requests.offer(SyncRequest::Send(outgoing));
        }
    }

    /// It goes the same way as departures, so that it is never on disk before those that it lacks.
    pub fn keep(&self, snapshot: Snapshot) {
        if !self.is_congested() {
            self.requests.offer(SyncRequest::Snapshot(Arc::new(snapshot)));
        }
    }
}

impl InputSource for MqttLink {
    fn poll(&mut self, _: u64, world: &World, inputs: &mut Vec<Input>) {
        for message in self.from_rooms.try_iter().take(self.from_rooms.len()) {
            match message {
                RoomMessage::Peers(peers) => self.peers = peers,
                other => inputs.push(Input::Network(other.into())),
            }
        }
        let open = if self.is_congested() { &[] } else { &self.peers[..] };
        if world.systems.network.peers != open {
            inputs.push(Input::Network(RoomMessage::Peers(open.to_vec()).into()));
        }
    }
}
