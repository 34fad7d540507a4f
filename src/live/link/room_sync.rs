//! The thread between the loop, the journal and the broker. Nothing is sent, acknowledged or let in before it is on disk.

use std::cell::Cell;
use std::collections::{BTreeSet, VecDeque};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, select, unbounded};

use super::broker::{Broker, BrokerEvent};
use super::journal::{Coverage, Journal, JournalEntry, Receipt};
use super::neighbours::{ANNOUNCE_EVERY, Neighbours};
use super::packet::{RoomPacket, RoomPacketBody};
use super::{SyncRequest, Topics, filters, parts};
use crate::base::{Diagnostic, Name, limits, pack, unpack};
use crate::formats::health::BrokerStatus;
use crate::formats::payload;
use crate::live::upkeep::{SnapshotWriter, Store, WriteJob};
use crate::piece::{Sensor, is_room_name};
use crate::process::{SharedState, faults, lock, say};
use crate::show::clock;
use crate::world::{Input, Outgoing, Peer, RoomIdentity, RoomMessage, Snapshot};

/// How long a parcel waits to be acknowledged before it is sent again.
const RESEND_AFTER: Duration = Duration::from_secs(1);

/// A parcel that has been sent so often is not getting through.
const TRIES: u32 = 20;
/// With so many parcels unacknowledged, no more creatures leave for that room.
const WINDOW: usize = 32;

/// With so much waiting for the loop, nothing more is taken in.
const BACKLOG: usize = 256;

/// What the sync thread is given.
pub struct SyncContext {
    pub home: RoomIdentity,
    pub topics: Topics,
    pub sensors: Vec<Sensor>,
    pub broker: Broker,
    pub journal: Journal,
    pub snapshot_writer: Option<SnapshotWriter>,
    pub shared: SharedState,
    pub to_loop: Sender<RoomMessage>,
}

#[derive(Default)]
struct SyncState {
    is_connected: bool,
    neighbours: Neighbours,
    /// Rooms that are owed a receipt.
    owed: BTreeSet<Name>,
    /// The serial of the last entry that the loop has been given.
    delivered: u64,
    told: Vec<Peer>,
    announced: Duration,
    /// It waits until the departures before it are on disk, with the serial of the last of them.
    snapshot: Option<(Arc<Snapshot>, u64)>,
    /// Of the snapshots on disk.
    marks: VecDeque<Coverage>,
    /// While the disk fails, when it is next tried.
    retry: Option<Duration>,
    warned: BTreeSet<String>,
}

pub struct RoomSync {
    context: SyncContext,
    state: SyncState,
    /// For each snapshot that is on disk.
    written: (Sender<Coverage>, Receiver<Coverage>),
    /// How many packets have been split.
    split: Cell<u64>,
}

impl RoomSync {
    pub fn new(context: SyncContext) -> Self {
        let state = SyncState { delivered: context.journal.ledger.serial, ..SyncState::default() };
        Self { context, state, written: unbounded(), split: Cell::new(0) }
    }

    pub fn step(&mut self, requests: &Receiver<SyncRequest>) -> ControlFlow<()> {
        let (heard, (written, marks), mut is_over) = (self.context.broker.events.clone(), self.written.clone(), false);
        select! {
            recv(requests) -> request => is_over = request.map(|request| self.take(request)).is_err(),
            recv(heard) -> news => self.hear(news.unwrap_or(BrokerEvent::Connected(false))),
            default(ANNOUNCE_EVERY / 4) => {}
        }
        requests.try_iter().take(BACKLOG).for_each(|request| self.take(request));
        heard.try_iter().take(BACKLOG).for_each(|news| self.hear(news));
        marks.try_iter().for_each(|mark| self.forget(mark));
        if self.commit() {
            self.deliver(&written);
            self.send();
        }
        self.report();
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn publish(&self, to: Option<&str>, body: RoomPacketBody) {
        let (SyncContext { home, topics, broker, .. }, there) = (&self.context, &self.state.neighbours.there);
        if !self.state.is_connected {
            return;
        }
        let packed = |body| pack(&RoomPacket { from: home.room.clone(), epoch: home.epoch, body });
        let (whole, topic) = (packed(body), topics.of(to));
        let mut readers = there.iter().filter(|(room, _)| to.is_none_or(|to| ***room == *to));
        if whole.len() > limits::MQTT_PART_BYTES && readers.all(|reader| reader.1.takes_parts) {
            self.split.set(self.split.get() + 1);
            parts::split(&whole, self.split.get())
                .for_each(|part| (broker.publish)(&topic, packed(RoomPacketBody::Part(part))));
        } else {
            (broker.publish)(&topic, whole);
        }
    }

    fn warn_once(&mut self, title: String, fix: &str) {
        if self.state.warned.len() < limits::PROBLEMS && self.state.warned.insert(title.clone()) {
            say(&Diagnostic::warning(title).note(fix));
        }
    }

    fn take(&mut self, request: SyncRequest) {
        match request {
            SyncRequest::Snapshot(snapshot) => {
                self.state.snapshot = Some((snapshot, self.context.journal.ledger.serial))
            }
            SyncRequest::Send(Outgoing::Parcel(to, parcel)) => self.context.journal.depart(to, parcel),
            SyncRequest::Send(Outgoing::Ghosts(to, all)) => self.publish(Some(&to), RoomPacketBody::Ghosts(all)),
            SyncRequest::Send(Outgoing::Relayed(all)) => self.publish(None, RoomPacketBody::Relayed(all)),
            SyncRequest::Send(Outgoing::Post(topic, value)) if self.state.is_connected => {
                (self.context.broker.publish)(&topic, payload::write(&value));
            }
            SyncRequest::Send(Outgoing::Post(..)) => {}
        }
    }

    fn hear(&mut self, heard: BrokerEvent) {
        match heard {
            BrokerEvent::Connected(is_connected) => self.state.is_connected = is_connected,
            BrokerEvent::Published(topic, payload) if topic.starts_with("bestiary/") => {
                let is_ours =
                    [None, Some(&*self.context.home.room)].iter().any(|to| self.context.topics.of(*to) == topic);
                match is_ours.then(|| unpack::<RoomPacket>(&payload)) {
                    Some(Ok(post)) if is_room_name(&post.from) => self.read(post),
                    Some(_) => self.warn_once(format!("what came on {topic} is not from a room"), "it is dropped"),
                    None => {}
                }
            }
            BrokerEvent::Published(topic, payload) => self.sense(&topic, &payload),
        }
    }

    fn sense(&mut self, topic: &str, bytes: &[u8]) {
        // A subscription can be wider than any one sensor.
        let sensors: Vec<_> = self.context.sensors.iter().filter(|it| filters::matches(&it.topic, topic)).collect();
        match payload::read(bytes) {
            Some(value) => sensors.into_iter().for_each(|Sensor { message, to, .. }| {
                self.context.shared.submit(Input::Message {
                    to: to.clone(),
                    name: message.clone(),
                    value: value.clone(),
                });
            }),
            None if sensors.is_empty() => {}
            None => {
                let fix = format!("the limit is {} bytes", limits::SENSOR_BYTES);
                self.warn_once(format!("what came on {topic} is too large, so it is dropped"), &fix);
            }
        }
    }

    /// Whether creatures may come and go.
    fn is_open(&self) -> bool {
        self.state.retry.is_none()
            && !self.state.neighbours.has_duplicate()
            && self.context.journal.entries.len() < limits::JOURNAL
    }

    fn read(&mut self, RoomPacket { from, epoch, body }: RoomPacket) {
        let is_open = self.is_open();
        let Self { context: SyncContext { home, journal, to_loop, .. }, state, .. } = self;
        match body {
            _ if from == home.room && epoch == home.epoch => {}
            _ if from == home.room => state.neighbours.note_duplicate(&from),
            RoomPacketBody::Here { species, takes_parts } => state.neighbours.note_present(from, species, takes_parts),
            RoomPacketBody::Part(part) => {
                let whole = state.neighbours.there.get_mut(&from).and_then(|sender| sender.parts.add(part));
                let post = whole.and_then(|bytes| unpack::<RoomPacket>(&bytes).ok());
                post.filter(|post| post.from == from && !matches!(post.body, RoomPacketBody::Part(_)))
                    .into_iter()
                    .for_each(|post| self.read(post));
            }
            RoomPacketBody::Receipt(receipt) if journal.acknowledge(&from, receipt) => {
                faults::clear(&format!("the way to the room {from}"));
                state.neighbours.there.entry(from).and_modify(|it| (it.waiting_since, it.resent) = (clock::now(), 0));
            }
            _ if to_loop.len() >= BACKLOG || !state.neighbours.there.contains_key(&from) => {}
            RoomPacketBody::Parcel { known, number, parcel } if is_open => {
                journal.arrive(&from, known, number, parcel);
                state.owed.insert(from);
            }
            RoomPacketBody::Ghosts(all) => _ = to_loop.send(RoomMessage::Ghosts(all)),
            RoomPacketBody::Relayed(all) if all.len() <= limits::RELAYED => _ = to_loop.send(RoomMessage::Relayed(all)),
            _ => {}
        }
    }

    fn forget(&mut self, mark: Coverage) {
        self.state.marks.push_back(mark);
        if self.state.marks.len() == Store::KEPT {
            self.state.marks.pop_front().into_iter().for_each(|oldest| self.context.journal.prune(oldest));
        }
    }

    fn commit(&mut self) -> bool {
        if self.state.retry.is_some_and(|retry| clock::now() < retry) {
            return false;
        }
        let outcome = self.context.journal.commit();
        if let Some(error) = outcome.as_ref().err().filter(|_| self.state.retry.is_none()) {
            let failed = Diagnostic::warning(format!("cannot write the journal: {error}"));
            say(&failed.note("no creature comes or goes until it can be written"));
        }
        self.state.retry = outcome.is_err().then(|| clock::now() + faults::RETRY);
        outcome.is_ok()
    }

    fn deliver(&mut self, written: &Sender<Coverage>) {
        let Self { context: SyncContext { journal, to_loop, snapshot_writer, .. }, state, .. } = self;
        let first = journal.entries.partition_point(|entry| entry.serial <= state.delivered);
        for entry in journal.entries.range(first..).filter(|entry| entry.to.is_none()) {
            let _ = to_loop.send(RoomMessage::Arrival(entry.serial, entry.parcel.clone()));
        }
        state.delivered = journal.ledger.serial;
        match snapshot_writer {
            Some(snapshot_writer) => state.snapshot.take().into_iter().for_each(|(snapshot, left)| {
                let (mark, written) = (Coverage { landed: snapshot.last_arrival, left }, written.clone());
                snapshot_writer.offer(WriteJob::Snapshot(snapshot, Box::new(move || _ = written.send(mark))));
            }),
            // With no snapshots, nothing is ever applied again.
            None if journal.entries.len() > WINDOW * limits::ROOMS => journal.prune(Coverage::ALL),
            None => {}
        }
    }

    fn send(&mut self) {
        let (now, journal) = (clock::now(), &self.context.journal);
        if now >= self.state.announced + ANNOUNCE_EVERY && self.context.to_loop.len() < BACKLOG {
            self.state.announced = now;
            let piece = self.context.shared.piece();
            let species = piece.species.iter().filter(|_| self.is_open()).map(|species| species.name.clone()).collect();
            self.publish(None, RoomPacketBody::Here { species, takes_parts: true });
        }
        for room in std::mem::take(&mut self.state.owed) {
            journal
                .receipt(&room)
                .into_iter()
                .for_each(|receipt| self.publish(Some(&room), RoomPacketBody::Receipt(receipt)));
        }
        for JournalEntry { to, parcel, .. } in journal.unacknowledged() {
            let Some((room, number)) = to.clone() else { continue };
            let known = Receipt { identity: journal.ledger.identity, number: journal.signed(&room) };
            let Some(neighbour) = self.state.neighbours.there.get_mut(&room) else { continue };
            if number == known.number + 1 && (neighbour.sent < number || now > neighbour.waiting_since + RESEND_AFTER) {
                (neighbour.sent, neighbour.waiting_since) = (known.number, now);
                neighbour.resent = neighbour.resent.saturating_add(1);
                if neighbour.resent == TRIES {
                    let stuck =
                        Diagnostic::warning(format!("the room {room} does not sign for the creatures sent to it"));
                    let fix = format!(
                        "they wait in the journal; the broker must pass packets of {} bytes",
                        limits::MQTT_PART_BYTES + 1000
                    );
                    faults::raise(&format!("the way to the room {room}"), stuck.note(fix));
                }
            }
            if number > neighbour.sent {
                neighbour.sent = number;
                self.publish(Some(&room), RoomPacketBody::Parcel { known, number, parcel: parcel.clone() });
            }
        }
    }

    /// Tells the loop which rooms take creatures, and `/health` how things stand.
    fn report(&mut self) {
        self.state.neighbours.drop_silent(self.state.is_connected);
        let is_open = self.is_open();
        let Self { context: SyncContext { journal, to_loop, shared, .. }, state, .. } = self;
        let unacknowledged: Vec<_> = journal.unacknowledged().collect();
        let peers = state.neighbours.there.iter().map(|(room, neighbour)| {
            let waiting =
                unacknowledged.iter().filter(|entry| entry.to.as_ref().is_some_and(|to| to.0 == *room)).count();
            Peer {
                room: room.clone(),
                species: if is_open && waiting < WINDOW { neighbour.species.clone() } else { Vec::new() },
            }
        });
        let peers: Vec<Peer> = peers.collect();
        if peers != state.told {
            state.told.clone_from(&peers);
            let _ = to_loop.send(RoomMessage::Peers(peers));
        }
        lock(&shared.background).broker = Some(BrokerStatus {
            connected: state.is_connected,
            journal_failed: state.retry.is_some(),
            rooms: state.neighbours.there.keys().map(ToString::to_string).collect(),
            in_transit: unacknowledged.iter().map(|entry| entry.parcel.creatures.passports().count()).sum(),
        });
    }
}
