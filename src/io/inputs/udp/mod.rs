//! The thread that reads what comes in, so that no flood can reach the loop.

pub mod ports;
pub mod router;
pub mod tracking;

use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};

use self::ports::Ports;
use self::router::PacketRouter;
use self::tracking::{Person, ReportedPeople};
use crate::base::Diagnostic;
use crate::formats::PacketFault;
use crate::piece::{Piece, Settings};
use crate::process::{SharedState, faults, lock, threads};
use crate::show::{Error, clock};
use crate::world::Input;

/// How often the loop's copy of the people is brought up to date.
const REFRESH: Duration = Duration::from_millis(5);

pub struct UdpInput {
    pub addresses: Vec<SocketAddr>,
    people: Receiver<Vec<Person>>,
    pub said: Receiver<Diagnostic>,
    reported: ReportedPeople,
}

impl UdpInput {
    /// `None` if no port is asked for.
    pub fn open(settings: &Settings, shared: SharedState) -> Result<Option<Self>, Error> {
        let mut ports = Ports::open(settings)?;
        if ports.addresses.is_empty() && ports.refusals.is_empty() {
            return Ok(None);
        }
        ports.refusals.drain(..).for_each(|(subject, refusal)| _ = faults::track::<()>(&subject, Err(refusal)));
        let (addresses, mailbox, (say, said)) = (ports.addresses.clone(), bounded(2), bounded(64));
        let (people, control_from, mut state) = (mailbox.1.clone(), settings.control_from.clone(), None);
        threads::spawn("input", move |has_panicked| {
            state.take_if(|_| has_panicked);
            let (router, piece) = state.get_or_insert_with(|| {
                let (mut router, piece) = (PacketRouter::default(), shared.piece());
                router.control_from.clone_from(&control_from);
                router.follow(&piece);
                (router, piece)
            });
            read(router, piece, &ports, &shared, &mailbox, &say)
        })?;
        Ok(Some(Self { addresses, people, said, reported: ReportedPeople::default() }))
    }

    /// Adds who has come, moved and gone.
    pub fn report(&mut self, floor: f32, inputs: &mut Vec<Input>) {
        if let Some(people) = self.people.try_iter().take(2).last() {
            self.reported.update(people, floor, inputs);
        }
    }
}

fn read(
    router: &mut PacketRouter,
    piece: &mut Arc<Piece>,
    ports: &Ports,
    shared: &SharedState,
    (post, unread): &(Sender<Vec<Person>>, Receiver<Vec<Person>>),
    say: &Sender<Diagnostic>,
) -> ControlFlow<()> {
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
    let is_over = router.said.drain(..).any(|said| say.try_send(said).is_err_and(|error| error.is_disconnected()));
    if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
