//! The UDP ports that are listened on. Each has a thread that does nothing but queue what comes.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};
use socket2::{Domain, Socket, Type};

use super::tracking::Line;
use super::{Error, clock};
use crate::base::{Diagnostic, limits};
use crate::species::Settings;

/// How often a thread looks up to see whether it is still wanted.
const WAKE: Duration = Duration::from_millis(200);

pub struct Packet {
    pub line: Line,
    pub bytes: Vec<u8>,
    /// In seconds.
    pub came: f64,
}

/// They close soon after this is dropped.
pub struct Ports {
    pub addresses: Vec<SocketAddr>,
    pub packets: Receiver<Packet>,
    overflow: Arc<AtomicU64>,
}

/// Receivers mostly listen on IPv4, so a name that has both kinds of address means that one.
pub fn resolve(address: &str) -> io::Result<SocketAddr> {
    address
        .to_socket_addrs()?
        .min_by_key(SocketAddr::is_ipv6)
        .ok_or_else(|| io::Error::other("the name has no address"))
}

fn bind(address: SocketAddr, groups: &[(IpAddr, Option<IpAddr>)]) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    // Other programs may want the same group.
    socket.set_reuse_address(!groups.is_empty())?;
    // The system grants what it can.
    let _ = socket.set_recv_buffer_size(4 << 20);
    socket.bind(&address.into())?;
    for group in groups {
        match *group {
            (IpAddr::V4(group), Some(IpAddr::V4(interface))) => socket.join_multicast_v4(&group, &interface),
            (IpAddr::V4(group), _) => socket.join_multicast_v4(&group, &Ipv4Addr::UNSPECIFIED),
            (IpAddr::V6(group), _) => socket.join_multicast_v6(&group, 0),
        }?;
    }
    socket.set_read_timeout(Some(WAKE))?;
    Ok(socket.into())
}

impl Ports {
    pub fn open(settings: &Settings) -> Result<Self, Error> {
        let ((queue, packets), overflow) = (bounded(limits::PACKETS_WAITING), Arc::<AtomicU64>::default());
        let number = |text: &str| text.rsplit(':').next().and_then(|port| port.parse::<u16>().ok());
        let mut addresses: Vec<SocketAddr> = Vec::new();
        for wanted in settings.osc.iter().chain(settings.tracker_ports.iter().map(|port| &port.0)) {
            let refusal = |error: io::Error| {
                let problem = Diagnostic::error(format!("cannot listen on {wanted}: {error}"));
                problem.note(match error.kind() {
                    io::ErrorKind::AddrInUse => "the port is in use: close the program that has it, which may be another bestiary, or choose another",
                    _ => "give a port, or one of this machine's addresses and a port",
                })
            };
            // A tracker is mostly on another machine, so a bare port is open to all.
            let address = resolve(&if wanted.contains(':') { wanted.clone() } else { format!("0.0.0.0:{wanted}") })
                .map_err(refusal)?;
            if addresses.iter().any(|open| {
                *open == address
                    || open.port() == address.port() && (open.ip().is_unspecified() || address.ip().is_unspecified())
            }) {
                continue;
            }
            let sharing = settings.tracker_ports.iter().filter(|port| number(&port.0) == Some(address.port()));
            let mut groups: Vec<_> = sharing.filter_map(|port| Some((port.1?, port.2))).collect();
            groups.sort();
            groups.dedup();
            let socket = bind(address, &groups).map_err(refusal)?;
            let (address, queue, overflow) = (socket.local_addr()?, queue.clone(), overflow.clone());
            addresses.push(address);
            std::thread::Builder::new()
                .name("port".into())
                .spawn(move || receive(&socket, address.port(), &queue, &overflow))?;
        }
        Ok(Self { addresses, packets, overflow })
    }

    /// How many packets found the queue full since this was last asked.
    pub fn take_overflow(&self) -> u64 {
        self.overflow.swap(0, Ordering::Relaxed)
    }
}

fn receive(socket: &UdpSocket, port: u16, queue: &Sender<Packet>, overflow: &Arc<AtomicU64>) {
    let mut buffer = vec![0; 1 << 16];
    loop {
        let sent = match socket.recv_from(&mut buffer) {
            Ok((length, from)) => queue.try_send(Packet {
                line: Line { port, from },
                bytes: buffer[..length].to_vec(),
                came: clock::now().as_secs_f64(),
            }),
            Err(_) if Arc::strong_count(overflow) == 1 => return,
            Err(_) => continue,
        };
        match sent {
            Err(error) if error.is_disconnected() => return,
            Err(_) => _ = overflow.fetch_add(1, Ordering::Relaxed),
            Ok(()) => {}
        }
    }
}
