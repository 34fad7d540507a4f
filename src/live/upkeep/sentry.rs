//! The thread that tells the outside that the loop is alive: by OSC, and to systemd.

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
    _outlet: Outlet<()>,
}

impl Sentry {
    pub fn start(desk: Desk, heartbeat: Option<String>) -> io::Result<Self> {
        let outlet = Outlet::spawn("sentry", 1, move |end| {
            loop {
                let checkup = desk.checkup();
                if checkup.status != STALLED {
                    tell_systemd(Some(&checkup));
                }
                // The name is looked up each time, since the network may come up after the show.
                heartbeat.iter().for_each(|to| _ = beat(to, &checkup));
                if end.recv_timeout(PERIOD) == Err(RecvTimeoutError::Disconnected) {
                    return tell_systemd(None);
                }
            }
        });
        Ok(Self { _outlet: outlet? })
    }
}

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
