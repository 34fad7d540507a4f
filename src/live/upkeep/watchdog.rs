//! The thread that tells the outside that the loop is alive: by OSC, and to systemd.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use crossbeam_channel::RecvTimeoutError;

use crate::formats::health::{HealthReport, STALLED};
use crate::formats::osc;
use crate::io::UdpTarget;
use crate::process::{SharedState, WorkerQueue};

const PERIOD: Duration = Duration::from_secs(1);

/// It stops when this is dropped.
pub struct Watchdog {
    _thread: WorkerQueue<()>,
}

impl Watchdog {
    pub fn start(shared: SharedState, heartbeat: Option<&str>) -> io::Result<Self> {
        let mut heartbeat = heartbeat.map(|to| UdpTarget::new(to, None)).transpose()?;
        let thread = WorkerQueue::stepping("watchdog", 1, move |end, _| {
            let health_report = shared.health_report();
            if health_report.status != STALLED {
                tell_systemd(Some(&health_report));
            }
            heartbeat.iter_mut().for_each(|target| target.send(&osc::heartbeat(&health_report)));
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
fn tell_systemd(health_report: Option<&HealthReport>) {
    use sd_notify::NotifyState::{Ready, Status, Stopping, Watchdog};
    let _ = match health_report {
        Some(health_report) => sd_notify::notify(&[Ready, Watchdog, Status(health_report.status)]),
        None => sd_notify::notify(&[Stopping]),
    };
}

#[cfg(not(unix))]
fn tell_systemd(_: Option<&HealthReport>) {}
