//! The UDP ports that are listened on. Each has a thread that does nothing but queue what comes.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};
use socket2::{Domain, Socket, Type};

use super::tracking::PacketOrigin;
use crate::base::{Diagnostic, limits};
use crate::io::resolve;
use crate::piece::Settings;
use crate::process::{faults, threads};
use crate::show::{Error, clock};

/// How often a thread looks up to see whether it is still wanted.
const READ_TIMEOUT: Duration = Duration::from_millis(200);

pub struct Packet {
    pub origin: PacketOrigin,
    pub bytes: Vec<u8>,
    /// In seconds.
    pub came: f64,
}

/// They close soon after this is dropped.
pub struct Ports {
    /// Those that were opened at once.
    pub addresses: Vec<SocketAddr>,
    /// For each of the others, its fault's subject and why it could not be. They are tried again each second.
    pub refusals: Vec<(String, Diagnostic)>,
    pub packets: Receiver<Packet>,
    overflow: Arc<AtomicU64>,
}

fn bind(address: SocketAddr, groups: &[(IpAddr, Option<IpAddr>)]) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    // Other programs may want the same group.
    socket.set_reuse_address(!groups.is_empty())?;
    // BSD's systems need this too. On Linux it would share plain packets out among the programs.
    #[cfg(any(target_vendor = "apple", target_os = "freebsd", target_os = "netbsd", target_os = "openbsd"))]
    socket.set_reuse_port(!groups.is_empty())?;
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
    socket.set_read_timeout(Some(READ_TIMEOUT))?;
    Ok(socket.into())
}

/// One port's thread.
struct Port {
    /// As it was asked for.
    wanted: String,
    groups: Vec<(IpAddr, Option<IpAddr>)>,
    /// With its number.
    socket: Option<(UdpSocket, u16)>,
    buffer: Vec<u8>,
    queue: Sender<Packet>,
    overflow: Arc<AtomicU64>,
}

/// A tracker is mostly on another machine, so a bare port is open to all.
pub fn address_of(wanted: &str) -> io::Result<SocketAddr> {
    resolve(&if wanted.contains(':') { wanted.into() } else { format!("0.0.0.0:{wanted}") })
}

impl Ports {
    pub fn open(settings: &Settings) -> Result<Self, Error> {
        let ((queue, packets), overflow) = (bounded(limits::PACKETS_WAITING), Arc::<AtomicU64>::default());
        let number = |text: &str| text.rsplit(':').next().and_then(|port| port.parse::<u16>().ok());
        let (mut addresses, mut refusals, mut claimed) = (Vec::new(), Vec::new(), Vec::<SocketAddr>::new());
        for wanted in settings.osc.iter().chain(settings.tracker_ports.iter().map(|port| &port.0)) {
            if let Some(address) = address_of(wanted).ok().filter(|address| address.port() != 0) {
                let is_anywhere = |other: &SocketAddr| other.ip().is_unspecified() || address.ip().is_unspecified();
                if claimed.iter().any(|other| *other == address || other.port() == address.port() && is_anywhere(other))
                {
                    continue;
                }
                claimed.push(address);
            }
            let sharing = settings.tracker_ports.iter().filter(|port| number(&port.0) == number(wanted));
            let mut groups: Vec<_> = sharing.filter_map(|port| Some((port.1?, port.2))).collect();
            groups.sort();
            groups.dedup();
            let (wanted, queue, overflow) = (wanted.clone(), queue.clone(), overflow.clone());
            let mut port = Port { wanted, groups, socket: None, buffer: vec![0; 1 << 16], queue, overflow };
            match port.open() {
                Ok(address) => addresses.push(address),
                Err(refusal) => refusals.push((port.subject(), refusal)),
            }
            threads::spawn("port", move |_| port.step())?;
        }
        Ok(Self { addresses, refusals, packets, overflow })
    }

    /// How many packets found the queue full since this was last asked.
    pub fn take_overflow(&self) -> u64 {
        self.overflow.swap(0, Ordering::Relaxed)
    }
}

impl Port {
    fn subject(&self) -> String {
        format!("listening on {}", self.wanted)
    }

    fn open(&mut self) -> Result<SocketAddr, Diagnostic> {
        let opened = address_of(&self.wanted).and_then(|address| bind(address, &self.groups));
        let (address, socket) = opened.and_then(|socket| Ok((socket.local_addr()?, socket))).map_err(|error| {
            Diagnostic::error(format!("cannot listen on {}: {error}", self.wanted)).note(match error.kind() {
                io::ErrorKind::AddrInUse => {
                    "the port is in use: close the program that has it, which may be another bestiary, or choose another"
                }
                _ => "give a port, or one of this machine's addresses and a port",
            })
        })?;
        self.socket = Some((socket, address.port()));
        Ok(address)
    }

    fn step(&mut self) -> ControlFlow<()> {
        let Some((socket, port)) = &self.socket else {
            std::thread::sleep(faults::RETRY);
            faults::track(&self.subject(), self.open());
            return ControlFlow::Continue(());
        };
        let sent = match socket.recv_from(&mut self.buffer) {
            Ok((length, from)) => self.queue.try_send(Packet {
                origin: PacketOrigin { port: *port, from },
                bytes: self.buffer[..length].to_vec(),
                came: clock::now().as_secs_f64(),
            }),
            Err(_) if Arc::strong_count(&self.overflow) == 1 => return ControlFlow::Break(()),
            Err(_) => Ok(()),
        };
        match sent {
            Err(error) if error.is_disconnected() => return ControlFlow::Break(()),
            Err(_) => _ = self.overflow.fetch_add(1, Ordering::Relaxed),
            Ok(()) => {}
        }
        ControlFlow::Continue(())
    }
}
