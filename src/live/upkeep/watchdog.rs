//! The thread that tells the outside that the loop is alive: by OSC, and to systemd.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use crossbeam_channel::RecvTimeoutError;

use crate::formats::checkup::{HealthReport, STALLED};
use crate::formats::osc;
use crate::io::UdpTarget;
use crate::process::{SharedState, WorkerQueue};

const PERIOD: Duration = Duration::from_secs(1);

/// It stops when this is dropped.
pub struct Watchdog {
    _thread: WorkerQueue<()>,
}

impl Watchdog {
    pub fn start(desk: SharedState, heartbeat: Option<&str>) -> io::Result<Self> {
        let mut heartbeat = heartbeat.map(|to| UdpTarget::new(to, None)).transpose()?;
        let thread = WorkerQueue::stepping("watchdog", 1, move |end, _| {
            let checkup = desk.checkup();
            if checkup.status != STALLED {
                tell_systemd(Some(&checkup));
            }
            heartbeat.iter_mut().for_each(|target| target.send(&osc::heartbeat(&checkup)));
            if end.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
                return ControlFlow::Continue(());
            }
            tell_systemd(None);
            ControlFlow::Break(())
        })?;
        Ok(Self { _thread: thread })
    }
}

/// With `None`, that it is stopping.
#[cfg(unix)]
fn tell_systemd(checkup: Option<&HealthReport>) {
    use sd_notify::NotifyState::{Ready, Status, Stopping, Watchdog};
    let _ = match checkup {
        Some(checkup) => sd_notify::notify(&[Ready, Watchdog, Status(checkup.status)]),
        None => sd_notify::notify(&[Stopping]),
    };
}

#[cfg(not(unix))]
fn tell_systemd(_: Option<&Checkup>) {}
