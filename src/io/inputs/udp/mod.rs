//! Trackers and control messages over UDP. A thread reads the packets, so that no flood can reach the loop.

pub mod ports;
pub mod router;
pub mod tracking;

use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded};

use self::ports::Ports;
use self::router::PacketRouter;
use self::tracking::{Person, ReportedPeople};
use super::{InputSetup, InputSource, OpenedInput};
use crate::formats::PacketFault;
use crate::piece::Piece;
use crate::process::{SharedState, WorkerQueue, faults, lock};
use crate::show::{Error, clock};
use crate::world::{Input, World};

/// How often the loop's copy of the people is brought up to date.
const REFRESH: Duration = Duration::from_millis(5);

struct UdpInput {
    addresses: Vec<SocketAddr>,
    people: Receiver<Vec<Person>>,
    reported: ReportedPeople,
    _thread: WorkerQueue<()>,
}

pub fn open(setup: &InputSetup) -> Result<OpenedInput, Error> {
    let Some(shared) = setup.shared.cloned() else { return Ok(None) };
    let mut ports = Ports::open(setup.settings)?;
    if ports.addresses.is_empty() && ports.refusals.is_empty() {
        return Ok(None);
    }
    ports.refusals.drain(..).for_each(|(subject, refusal)| _ = faults::track::<()>(&subject, Err(refusal)));
    let (addresses, mailbox) = (shared.udp_ports.get_or_init(|| ports.addresses.clone()).clone(), bounded(2));
    let (people, control_from, mut state) = (mailbox.1.clone(), setup.settings.control_from.clone(), None);
    let thread = WorkerQueue::stepping("input", 1, move |end, has_panicked| {
        state.take_if(|_| has_panicked);
        let (router, piece) = state.get_or_insert_with(|| {
            let (mut router, piece) = (PacketRouter::default(), shared.piece());
            router.control_from.clone_from(&control_from);
            router.follow(&piece);
            (router, piece)
        });
        read(router, piece, &ports, &shared, &mailbox);
        if end.try_recv() == Err(TryRecvError::Empty) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(Some(Box::new(UdpInput { addresses, people, reported: ReportedPeople::default(), _thread: thread })))
}

impl InputSource for UdpInput {
    fn poll(&mut self, _: u64, world: &World, inputs: &mut Vec<Input>) {
        if let Some(people) = self.people.try_iter().take(2).last() {
            self.reported.update(people, world.core.space.room.bounds.low.z, inputs);
        }
    }

    fn describe(&self) -> Vec<String> {
        self.addresses.iter().map(|port| format!("listening for trackers and control on {port}")).collect()
    }
}

fn read(
    router: &mut PacketRouter,
    piece: &mut Arc<Piece>,
    ports: &Ports,
    shared: &SharedState,
    (post, unread): &(Sender<Vec<Person>>, Receiver<Vec<Person>>),
) {
    let next = clock::now() + REFRESH;
    while let Some(packet) = next.checked_sub(clock::now()).and_then(|left| ports.packets.recv_timeout(left).ok()) {
        router.take(packet.origin, &packet.bytes, packet.came, &mut |_, _| {});
    }
    if !Arc::ptr_eq(&std::mem::replace(piece, shared.piece()), piece) {
        router.follow(piece);
    }
    if post.is_full() {
        let _ = unread.try_recv();
    }
    let _ = post.try_send(router.people(clock::now().as_secs_f64()));
    let refused = router.inputs.drain(..).map(|input| u64::from(!shared.submit(input))).sum::<u64>();
    router.count(PacketFault::Flood, ports.take_overflow() + refused, || "from all senders together".into());
    *lock(&shared.health) = router.health();
    router.said.drain(..).for_each(|message| shared.say(message));
}
