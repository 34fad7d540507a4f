//! Live visitors, from trackers that send and from lidars and cameras, and control messages. One thread reads the packets
//! and puts all who are seen together, so that no flood can reach the loop.

use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};
use ipnet::IpNet;

use super::devices::{DeclaredDevices, LiveDevices};
use super::people::{Person, ReportedPeople};
use super::udp::ports::Ports;
use super::udp::router::PacketRouter;
use super::{InputSetup, InputSource, OpenedInput};
use crate::formats::PacketFault;
use crate::piece::Piece;
use crate::process::{SharedState, WorkerQueue, faults, lock};
use crate::show::{Error, clock};
use crate::world::{Input, World};

/// How often the loop's copy of the people is brought up to date.
const REFRESH: Duration = Duration::from_millis(5);

/// How often the piece is looked at while it has no tracker, since a save may add a lidar or a camera.
const IDLE: Duration = Duration::from_millis(200);

struct TrackerInput {
    addresses: Vec<SocketAddr>,
    people: Receiver<Vec<Person>>,
    reported: ReportedPeople,
    _thread: WorkerQueue<()>,
}

pub fn open(setup: &InputSetup) -> Result<OpenedInput, Error> {
    let Some(shared) = setup.shared.cloned() else { return Ok(None) };
    let mut ports =
        Some(Ports::open(setup.settings)?).filter(|ports| !ports.addresses.is_empty() || !ports.refusals.is_empty());
    let mut addresses = Vec::new();
    if let Some(ports) = &mut ports {
        ports.refusals.drain(..).for_each(|(subject, refusal)| _ = faults::track::<()>(&subject, Err(refusal)));
        addresses.clone_from(shared.udp_ports.get_or_init(|| ports.addresses.clone()));
    }
    let mut reader = TrackerReader {
        ports,
        router: PacketRouter::default(),
        devices: LiveDevices::new(Some(setup.folder.clone()), shared.devices.clone()),
        control_from: setup.settings.control_from.clone(),
        piece: None,
        shared,
        mailbox: bounded(2),
    };
    let people = reader.mailbox.1.clone();
    let thread = WorkerQueue::stepping("input", 1, move |end, has_panicked| {
        if has_panicked {
            (reader.router, reader.piece) = Default::default();
        }
        reader.step(end)
    })?;
    Ok(Some(Box::new(TrackerInput { addresses, people, reported: ReportedPeople::default(), _thread: thread })))
}

impl InputSource for TrackerInput {
    fn poll(&mut self, _: u64, world: &World, inputs: &mut Vec<Input>) {
        if let Some(people) = self.people.try_iter().take(2).last() {
            self.reported.update(people, world.core.space.room.bounds.low.z, inputs);
        }
    }

    fn describe(&self) -> Vec<String> {
        self.addresses.iter().map(|port| format!("listening for trackers and control on {port}")).collect()
    }
}

struct TrackerReader {
    ports: Option<Ports>,
    router: PacketRouter,
    devices: LiveDevices,
    control_from: Option<Vec<IpNet>>,
    /// The one that is being followed.
    piece: Option<Arc<Piece>>,
    shared: SharedState,
    mailbox: (Sender<Vec<Person>>, Receiver<Vec<Person>>),
}

impl TrackerReader {
    fn step(&mut self, end: &Receiver<()>) -> ControlFlow<()> {
        let piece = self.shared.piece();
        if self.piece.replace(piece.clone()).is_none_or(|before| !Arc::ptr_eq(&before, &piece)) {
            self.router.control_from.clone_from(&self.control_from);
            self.router.follow(&piece);
            self.devices.follow(&DeclaredDevices::of(&piece, |device| !device.is_file()));
        }
        let next = clock::now() + if self.ports.is_none() && self.devices.is_empty() { IDLE } else { REFRESH };
        if let Some(ports) = &self.ports {
            while let Some(packet) =
                next.checked_sub(clock::now()).and_then(|left| ports.packets.recv_timeout(left).ok())
            {
                self.router.take(packet.origin, &packet.bytes, packet.came, &mut |_, _| {});
            }
        }
        if end.recv_timeout(next.saturating_sub(clock::now())).is_err_and(|error| error.is_disconnected()) {
            return ControlFlow::Break(());
        }
        self.report();
        ControlFlow::Continue(())
    }

    fn report(&mut self) {
        let Self { router, shared, mailbox: (post, unread), .. } = self;
        if post.is_full() {
            let _ = unread.try_recv();
        }
        let mut devices = lock(&self.devices.tracking);
        let now = clock::now().as_secs_f64();
        devices.refresh(now);
        let _ = post.try_send(router.people(now, devices.lists().collect()));
        router.inputs.append(&mut devices.inputs);
        router.said.append(&mut devices.said);
        drop(devices);
        let refused = router.inputs.drain(..).map(|input| u64::from(!shared.submit(input))).sum::<u64>();
        if let Some(ports) = &self.ports {
            router.count(PacketFault::Flood, ports.take_overflow() + refused, || "from all senders together".into());
            *lock(&shared.health) = router.health();
        }
        router.said.drain(..).for_each(|message| shared.say(message));
    }
}
