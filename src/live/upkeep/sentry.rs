//! The threads that tell the outside that the loop is alive: by OSC, and to systemd.

use std::io;
use std::net::UdpSocket;
use std::time::Duration;

use crossbeam_channel::RecvTimeoutError;

use crate::formats::checkup::{Checkup, STALLED};
use crate::formats::osc;
use crate::live::ports::resolve;
use crate::live::{Desk, Outlet};

const PERIOD: Duration = Duration::from_secs(1);

/// It stops when this is dropped.
pub struct Sentry {
    _threads: Vec<Outlet<()>>,
}

/// `tell` is given `None` at the end.
fn each_second(desk: Desk, tell: impl Fn(Option<&Checkup>) + Send + 'static) -> io::Result<Outlet<()>> {
    Outlet::spawn("sentry", 1, move |end| {
        tell(Some(&desk.checkup()));
        while end.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
            tell(Some(&desk.checkup()));
        }
        tell(None);
    })
}

impl Sentry {
    /// The heartbeat has a thread of its own, since looking its host up can take longer than the watchdog waits.
    pub fn start(desk: Desk, heartbeat: Option<String>) -> io::Result<Self> {
        let watchdog = each_second(desk.clone(), |checkup| {
            if checkup.is_none_or(|checkup| checkup.status != STALLED) {
                tell_systemd(checkup);
            }
        });
        let heart =
            heartbeat.map(|to| each_second(desk, move |checkup| checkup.iter().for_each(|now| _ = beat(&to, now))));
        Ok(Self { _threads: [watchdog].into_iter().chain(heart).collect::<io::Result<_>>()? })
    }
}

/// The name is looked up each time, since the network may come up after the show.
fn beat(to: &str, checkup: &Checkup) -> io::Result<usize> {
    let to = resolve(to)?;
    let socket = UdpSocket::bind(if to.is_ipv4() { "0.0.0.0:0" } else { "[::]:0" })?;
    socket.set_broadcast(true)?;
    socket.send_to(&osc::heartbeat(checkup), to)
}

/// With `None`, that it is stopping.
#[cfg(unix)]
fn tell_systemd(checkup: Option<&Checkup>) {
    use sd_notify::NotifyState::{Ready, Status, Stopping, Watchdog};
    let _ = match checkup {
        Some(checkup) => sd_notify::notify(&[Ready, Watchdog, Status(checkup.status)]),
        None => sd_notify::notify(&[Stopping]),
    };
}

#[cfg(not(unix))]
fn tell_systemd(_: Option<&Checkup>) {}
