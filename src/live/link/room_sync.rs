//! The thread between the loop, the journal and the broker. Nothing is sent, signed for or let in before it is on disk.

use std::cell::Cell;
use std::collections::{BTreeSet, VecDeque};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, select, unbounded};

use super::broker::{Broker, BrokerEvent};
use super::journal::{Coverage, Journal, JournalEntry, Receipt};
use super::neighbours::{GREETING, Neighbours};
use super::post::{RoomPacket, RoomPacketBody};
use super::{SyncRequest, Topics, filters, parts};
use crate::base::{Diagnostic, Name, limits, pack, unpack};
use crate::formats::checkup::BrokerStatus;
use crate::formats::payload;
use crate::live::upkeep::{SnapshotWriter, Store, WriteJob};
use crate::piece::{Sensor, is_room_name};
use crate::process::{SharedState, faults, lock, say};
use crate::show::clock;
use crate::world::{Input, Outgoing, Peer, RoomIdentity, RoomMessage, Snapshot};

/// How long a parcel waits to be signed for before it is sent again.
const PATIENCE: Duration = Duration::from_secs(1);

/// A parcel that has been sent so often is not getting through.
const TRIES: u32 = 20;
/// With so many parcels unsigned, the way to a room closes.
const WINDOW: usize = 32;

/// With so much waiting for the loop, nothing more is taken in.
const BACKLOG: usize = 256;

/// What the courier is given.
pub struct SyncContext {
    pub home: RoomIdentity,
    pub topics: Topics,
    pub sensors: Vec<Sensor>,
    pub broker: Broker,
    pub journal: Journal,
    pub keeper: Option<SnapshotWriter>,
    pub desk: SharedState,
    pub tidings: Sender<RoomMessage>,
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
    greeted: Duration,
    /// It waits until the departures before it are on disk, with the serial of the last of them.
    snapshot: Option<(Arc<Snapshot>, u64)>,
    /// Of the snapshots on disk.
    marks: VecDeque<Coverage>,
    /// While the disk fails, when it is next tried.
    retry: Option<Duration>,
    warned: BTreeSet<String>,
}

pub struct RoomSync {
    charge: SyncContext,
    round: SyncState,
    /// For each snapshot that is on disk.
    written: (Sender<Coverage>, Receiver<Coverage>),
    /// How many posts have been split.
    split: Cell<u64>,
}

impl RoomSync {
    pub fn new(charge: SyncContext) -> Self {
        let round = SyncState { delivered: charge.journal.ledger.serial, ..SyncState::default() };
        Self { charge, round, written: unbounded(), split: Cell::new(0) }
    }

    pub fn step(&mut self, errands: &Receiver<SyncRequest>) -> ControlFlow<()> {
        let (heard, (written, marks), mut is_over) = (self.charge.broker.heard.clone(), self.written.clone(), false);
        select! {
            recv(errands) -> errand => is_over = errand.map(|errand| self.take(errand)).is_err(),
            recv(heard) -> news => self.hear(news.unwrap_or(BrokerEvent::Connected(false))),
            default(GREETING / 4) => {}
        }
        errands.try_iter().take(BACKLOG).for_each(|errand| self.take(errand));
        heard.try_iter().take(BACKLOG).for_each(|news| self.hear(news));
        marks.try_iter().for_each(|mark| self.forget(mark));
        if self.commit() {
            self.pass_on(&written);
            self.send();
        }
        self.report();
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn publish(&self, to: Option<&str>, body: RoomPacketBody) {
        let (SyncContext { home, topics, broker, .. }, there) = (&self.charge, &self.round.neighbours.there);
        if !self.round.is_connected {
            return;
        }
        let packed = |body| pack(&RoomPacket { from: home.room.clone(), epoch: home.epoch, body });
        let (whole, topic) = (packed(body), topics.of(to));
        let mut readers = there.iter().filter(|(room, _)| to.is_none_or(|to| ***room == *to));
        if whole.len() > limits::MQTT_PART_BYTES && readers.all(|reader| reader.1.takes_parts) {
            self.split.set(self.split.get() + 1);
            parts::split(&whole, self.split.get())
                .for_each(|part| broker.publish(&topic, packed(RoomPacketBody::Part(part))));
        } else {
            broker.publish(&topic, whole);
        }
    }

    fn warn_once(&mut self, title: String, fix: &str) {
        if self.round.warned.len() < limits::PROBLEMS && self.round.warned.insert(title.clone()) {
            say(&Diagnostic::warning(title).note(fix));
        }
    }

    fn take(&mut self, errand: SyncRequest) {
        match errand {
            SyncRequest::Snapshot(snapshot) => {
                self.round.snapshot = Some((snapshot, self.charge.journal.ledger.serial))
            }
            SyncRequest::Send(Outgoing::Parcel(to, parcel)) => self.charge.journal.depart(to, parcel),
            SyncRequest::Send(Outgoing::Ghosts(to, all)) => self.publish(Some(&to), RoomPacketBody::Ghosts(all)),
            SyncRequest::Send(Outgoing::Relayed(all)) => self.publish(None, RoomPacketBody::Relayed(all)),
            SyncRequest::Send(Outgoing::Post(topic, value)) if self.round.is_connected => {
                self.charge.broker.publish(&topic, payload::write(&value));
            }
            SyncRequest::Send(Outgoing::Post(..)) => {}
        }
    }

    fn hear(&mut self, heard: BrokerEvent) {
        match heard {
            BrokerEvent::Connected(is_connected) => self.round.is_connected = is_connected,
            BrokerEvent::Published(publish) if publish.topic.starts_with("bestiary/") => {
                let is_ours =
                    [None, Some(&*self.charge.home.room)].iter().any(|to| self.charge.topics.of(*to) == publish.topic);
                match is_ours.then(|| unpack::<RoomPacket>(&publish.payload)) {
                    Some(Ok(post)) if is_room_name(&post.from) => self.read(post),
                    Some(_) => {
                        self.warn_once(format!("what came on {} is not from a room", publish.topic), "it is dropped")
                    }
                    None => {}
                }
            }
            BrokerEvent::Published(publish) => self.sense(&publish.topic, &publish.payload),
        }
    }

    fn sense(&mut self, topic: &str, bytes: &[u8]) {
        // A subscription can be wider than any one sensor.
        let sensors: Vec<_> = self.charge.sensors.iter().filter(|it| filters::matches(&it.topic, topic)).collect();
        match payload::read(bytes) {
            Some(value) => sensors.into_iter().for_each(|Sensor { message, to, .. }| {
                self.charge.desk.submit(Input::Message { to: to.clone(), name: message.clone(), value: value.clone() });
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
        self.round.retry.is_none()
            && !self.round.neighbours.has_twin()
            && self.charge.journal.entries.len() < limits::JOURNAL
    }

    fn read(&mut self, RoomPacket { from, epoch, body }: RoomPacket) {
        let is_open = self.is_open();
        let Self { charge: SyncContext { home, journal, tidings, .. }, round, .. } = self;
        match body {
            _ if from == home.room && epoch == home.epoch => {}
            _ if from == home.room => round.neighbours.hear_twin(&from),
            RoomPacketBody::Here { species, takes_parts } => round.neighbours.greet(from, species, takes_parts),
            RoomPacketBody::Part(part) => {
                let whole = round.neighbours.there.get_mut(&from).and_then(|sender| sender.parts.add(part));
                let post = whole.and_then(|bytes| unpack::<RoomPacket>(&bytes).ok());
                post.filter(|post| post.from == from && !matches!(post.body, RoomPacketBody::Part(_)))
                    .into_iter()
                    .for_each(|post| self.read(post));
            }
            RoomPacketBody::Receipt(receipt) if journal.sign(&from, receipt) => {
                faults::clear(&format!("the way to the room {from}"));
                round.neighbours.there.entry(from).and_modify(|it| (it.waiting_since, it.resent) = (clock::now(), 0));
            }
            _ if tidings.len() >= BACKLOG || !round.neighbours.there.contains_key(&from) => {}
            RoomPacketBody::Parcel { known, number, parcel } if is_open => {
                journal.arrive(&from, known, number, parcel);
                round.owed.insert(from);
            }
            RoomPacketBody::Ghosts(all) => _ = tidings.send(RoomMessage::Ghosts(all)),
            RoomPacketBody::Relayed(all) if all.len() <= limits::RELAYED => _ = tidings.send(RoomMessage::Relayed(all)),
            _ => {}
        }
    }

    fn forget(&mut self, mark: Coverage) {
        self.round.marks.push_back(mark);
        if self.round.marks.len() == Store::KEPT {
            self.round.marks.pop_front().into_iter().for_each(|oldest| self.charge.journal.prune(oldest));
        }
    }

    fn commit(&mut self) -> bool {
        if self.round.retry.is_some_and(|retry| clock::now() < retry) {
            return false;
        }
        let outcome = self.charge.journal.commit();
        if let Some(error) = outcome.as_ref().err().filter(|_| self.round.retry.is_none()) {
            let failed = Diagnostic::warning(format!("cannot write the journal: {error}"));
            say(&failed.note("no creature comes or goes until it can be written"));
        }
        self.round.retry = outcome.is_err().then(|| clock::now() + PATIENCE);
        outcome.is_ok()
    }

    fn pass_on(&mut self, written: &Sender<Coverage>) {
        let Self { charge: SyncContext { journal, tidings, keeper, .. }, round, .. } = self;
        let first = journal.entries.partition_point(|entry| entry.serial <= round.delivered);
        for entry in journal.entries.range(first..).filter(|entry| entry.to.is_none()) {
            let _ = tidings.send(RoomMessage::Arrival(entry.serial, entry.parcel.clone()));
        }
        round.delivered = journal.ledger.serial;
        match keeper {
            Some(keeper) => round.snapshot.take().into_iter().for_each(|(snapshot, left)| {
                let (mark, written) = (Coverage { landed: snapshot.last_arrival, left }, written.clone());
                keeper.offer(WriteJob::Snapshot(snapshot, Box::new(move || _ = written.send(mark))));
            }),
            // With no snapshots, nothing is ever applied again.
            None if journal.entries.len() > WINDOW * limits::ROOMS => journal.prune(Coverage::ALL),
            None => {}
        }
    }

    fn send(&mut self) {
        let (now, journal) = (clock::now(), &self.charge.journal);
        if now >= self.round.greeted + GREETING && self.charge.tidings.len() < BACKLOG {
            self.round.greeted = now;
            let piece = self.charge.desk.piece();
            let species = piece.species.iter().filter(|_| self.is_open()).map(|species| species.name.clone()).collect();
            self.publish(None, RoomPacketBody::Here { species, takes_parts: true });
        }
        for room in std::mem::take(&mut self.round.owed) {
            journal
                .receipt(&room)
                .into_iter()
                .for_each(|receipt| self.publish(Some(&room), RoomPacketBody::Receipt(receipt)));
        }
        for JournalEntry { to, parcel, .. } in journal.unsigned() {
            let Some((room, number)) = to.clone() else { continue };
            let known = Receipt { identity: journal.ledger.identity, number: journal.signed(&room) };
            let Some(neighbour) = self.round.neighbours.there.get_mut(&room) else { continue };
            if number == known.number + 1 && (neighbour.sent < number || now > neighbour.waiting_since + PATIENCE) {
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

    /// Tells the loop which ways are open, and the checkup how things stand.
    fn report(&mut self) {
        self.round.neighbours.forget_the_silent(self.round.is_connected);
        let is_open = self.is_open();
        let Self { charge: SyncContext { journal, tidings, desk, .. }, round, .. } = self;
        let unsigned: Vec<_> = journal.unsigned().collect();
        let peers = round.neighbours.there.iter().map(|(room, neighbour)| {
            let waiting = unsigned.iter().filter(|entry| entry.to.as_ref().is_some_and(|to| to.0 == *room)).count();
            Peer {
                room: room.clone(),
                species: if is_open && waiting < WINDOW { neighbour.species.clone() } else { Vec::new() },
            }
        });
        let peers: Vec<Peer> = peers.collect();
        if peers != round.told {
            round.told.clone_from(&peers);
            let _ = tidings.send(RoomMessage::Peers(peers));
        }
        lock(&desk.chores).broker = Some(BrokerStatus {
            connected: round.is_connected,
            journal_failed: round.retry.is_some(),
            rooms: round.neighbours.there.keys().map(ToString::to_string).collect(),
            in_transit: unsigned.iter().map(|entry| entry.parcel.creatures.passports().count()).sum(),
        });
    }
}
