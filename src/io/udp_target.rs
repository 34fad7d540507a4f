//! A receiver of datagrams, known by a name that may not resolve yet, or may come to mean another machine.

use std::io;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use socket2::SockRef;

use crate::base::Diagnostic;
use crate::process::{WorkerQueue, faults, lock};
use crate::show::clock;

/// Sending to an address that nobody has any more is no error, so a name is looked up this often anyway.
const REFRESH: Duration = Duration::from_secs(30);
const FIRST_WAIT: Duration = Duration::from_millis(200);

pub fn is_host_and_port(text: &str) -> bool {
    text.rsplit_once(':').is_some_and(|(host, port)| !host.is_empty() && port.parse::<u16>().is_ok())
}

/// Receivers mostly listen on IPv4, so a name that has both kinds of address means that one.
pub fn resolve(address: &str) -> io::Result<SocketAddr> {
    let found = address.to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6);
    found.ok_or_else(|| io::Error::other("the name has no address"))
}

type Lookup = Result<SocketAddr, Arc<io::Error>>;

pub struct UdpTarget {
    name: String,
    interface: Option<IpAddr>,
    /// What the name last meant, or why it has never been found.
    found: Arc<Mutex<Option<Lookup>>>,
    /// Looking a name up can take many seconds, so it has a thread. A plain address needs none.
    resolver: Option<WorkerQueue<()>>,
    looked_up: Duration,
    socket: Option<(SocketAddr, UdpSocket)>,
    /// When sending last failed, until it has worked for a while.
    failed: Option<Duration>,
}

impl UdpTarget {
    pub fn new(name: &str, interface: Option<IpAddr>) -> io::Result<Self> {
        let (plain, wanted) = (name.parse::<SocketAddr>().ok(), name.to_owned());
        let found = Arc::new(Mutex::new(plain.map(Ok)));
        let answer = found.clone();
        let look_up = move |()| {
            let (new, mut known) = (resolve(&wanted).map_err(Arc::new), lock(&answer));
            // A name server that is away for a while must not cost a receiver that is still there.
            if new.is_ok() || !matches!(*known, Some(Ok(_))) {
                *known = Some(new);
            }
        };
        let resolver = plain.is_none().then(|| WorkerQueue::spawn("resolver", 1, look_up)).transpose()?;
        resolver.iter().for_each(|resolver| _ = resolver.offer(()));
        // So that a name which is known at once misses no frame.
        let end = clock::now() + FIRST_WAIT;
        while lock(&found).is_none() && clock::now() < end {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(Self { name: name.into(), interface, found, resolver, looked_up: clock::now(), socket: None, failed: None })
    }

    /// A failure is a fault of the show, until sending works again.
    pub fn send(&mut self, datagram: &[u8]) {
        let (now, found) = (clock::now(), lock(&self.found).clone());
        if now >= self.looked_up + if self.failed.is_some() { faults::RETRY } else { REFRESH } {
            self.looked_up = now;
            self.resolver.iter().for_each(|resolver| _ = resolver.offer(()));
        }
        let Some(found) = found else { return };
        let sent = found.and_then(|to| self.send_to(to, datagram).map_err(Arc::new));
        let is_news = match sent {
            Ok(()) => self.failed.take_if(|failed| now > *failed + faults::RETRY).is_some(),
            Err(_) => self.failed.replace(now).is_none(),
        };
        if is_news {
            let problem = |cause| Diagnostic::warning(format!("cannot send to {}: {cause}", self.name));
            faults::track(&format!("sending to {}", self.name), sent.map_err(problem));
        }
    }

    /// The socket is not connected, so a receiver that is not listening yet is no error.
    fn send_to(&mut self, to: SocketAddr, datagram: &[u8]) -> io::Result<()> {
        let socket = match self.socket.take().filter(|open| open.0 == to) {
            Some(open) => open.1,
            None => open(to, self.interface)?,
        };
        self.socket.insert((to, socket)).1.send_to(datagram, to).map(drop)
    }
}

fn open(to: SocketAddr, interface: Option<IpAddr>) -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind(if to.is_ipv4() { "0.0.0.0:0" } else { "[::]:0" })?;
    socket.set_broadcast(true)?;
    if let Some(IpAddr::V4(interface)) = interface {
        SockRef::from(&socket).set_multicast_if_v4(&interface)?;
    }
    Ok(socket)
}
