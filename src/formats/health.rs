//! How a running show is, as JSON and as Prometheus metrics.

use std::fmt::Write;

use serde::Serialize;

use super::report::InputHealth;

/// What the loop says of itself on each tick, and while it is paused.
#[derive(Clone, Copy, Default, Serialize)]
pub struct LoopStats {
    pub tick: u64,
    pub creatures: usize,
    pub visitors: usize,
    pub paused: bool,
    /// The last save was not taken whole.
    pub save_refused: bool,
    pub script_errors: u64,
    pub reloads: u64,
    /// These three count from the start of the process.
    pub ticks_run: u64,
    pub ticks_late: u64,
    pub busy_seconds: f64,
    /// Over about the last five seconds.
    pub late_share: f64,
    /// By the process's own clock, in seconds.
    #[serde(skip)]
    pub at: f64,
}

#[derive(Clone, Default, Serialize)]
pub struct BrokerStatus {
    pub connected: bool,
    pub journal_failed: bool,
    /// The others that are there.
    pub rooms: Vec<String>,
    /// Creatures that have left, and that no room has yet acknowledged.
    pub in_transit: usize,
}

/// What the threads beside the loop say.
#[derive(Clone, Default, Serialize)]
pub struct BackgroundStatus {
    pub snapshot_tick: Option<u64>,
    pub snapshot_failed: bool,
    pub broker: Option<BrokerStatus>,
    /// Those that are stuck, or have lately been restarted, each as the log has it.
    pub failed_threads: Vec<String>,
    pub thread_restarts: u64,
    /// The ports, files, names and subscriptions that the show is doing without, each as the log has it.
    pub missing: Vec<String>,
}

#[derive(Serialize)]
pub struct HealthReport {
    pub status: &'static str,
    pub ok: bool,
    #[serde(flatten)]
    pub stats: LoopStats,
    #[serde(flatten)]
    background: BackgroundStatus,
    #[serde(flatten)]
    inputs_health: InputHealth,
}

/// Seconds without word from the loop.
const STALL: f64 = 2.0;

/// The share of ticks that must be late.
const LATE: f64 = 0.1;

pub const STALLED: &str = "stalled";

impl HealthReport {
    pub fn new(stats: LoopStats, background: BackgroundStatus, inputs_health: InputHealth, now: f64) -> Self {
        let faults = [
            (STALLED, now - stats.at > STALL),
            ("thread_failed", !background.failed_threads.is_empty()),
            ("late", stats.late_share > LATE),
            ("tracker_dead", inputs_health.trackers.iter().any(|tracker| !tracker.alive)),
            ("broker_away", background.broker.as_ref().is_some_and(|links| !links.connected)),
            (
                "cannot_save",
                background.snapshot_failed || background.broker.as_ref().is_some_and(|links| links.journal_failed),
            ),
            ("missing", !background.missing.is_empty()),
        ];
        let fault = faults.iter().find(|fault| fault.1).map(|fault| fault.0);
        let status = fault.unwrap_or(if stats.visitors == 0 { "empty" } else { "ok" });
        Self { status, ok: fault.is_none(), stats, background, inputs_health }
    }

    /// In Prometheus's text format.
    pub fn metrics(&self) -> String {
        let (Self { stats, background, inputs_health, .. }, mut text) = (self, String::new());
        let mut family = |name: &str, help: &str, samples: &[(String, f64)]| {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            let _ = writeln!(text, "# HELP bestiary_{name} {help}\n# TYPE bestiary_{name} {kind}");
            samples.iter().for_each(|(labels, value)| _ = writeln!(text, "bestiary_{name}{labels} {value}"));
        };
        let links = background.broker.as_ref();
        let plain = [
            ("ok", "1 unless /health names a fault.", Some(self.ok.into())),
            ("creatures", "Creatures that this room owns.", Some(stats.creatures as f64)),
            ("visitors", "Visitors in the room.", Some(stats.visitors as f64)),
            ("save_refused", "1 while a file of the piece is broken.", Some(stats.save_refused.into())),
            ("ticks_total", "Ticks run.", Some(stats.ticks_run as f64)),
            ("late_ticks_total", "Ticks that ended after the next was due.", Some(stats.ticks_late as f64)),
            ("busy_seconds_total", "Time spent in ticks.", Some(stats.busy_seconds)),
            ("script_errors_total", "Failures of scripts, and refused saves.", Some(stats.script_errors as f64)),
            (
                "thread_restarts_total",
                "Failures of the threads beside the loop.",
                Some(background.thread_restarts as f64),
            ),
            (
                "missing",
                "Ports, files and names that the show is doing without.",
                Some(background.missing.len() as f64),
            ),
            ("reloads_total", "Saves taken.", Some(stats.reloads as f64)),
            ("packets_total", "Packets received.", Some(inputs_health.packets as f64)),
            (
                "packets_dropped_total",
                "Packets of which a part was dropped.",
                Some(inputs_health.packets_dropped as f64),
            ),
            (
                "snapshot_age_seconds",
                "Piece time since the last snapshot on disk.",
                background.snapshot_tick.map(|tick| crate::base::time::seconds(stats.tick.saturating_sub(tick))),
            ),
            ("broker_connected", "1 while the broker answers.", links.map(|links| links.connected.into())),
            ("rooms", "Other rooms that are there.", links.map(|links| links.rooms.len() as f64)),
            ("in_transit", "Creatures that no room has yet signed for.", links.map(|links| links.in_transit as f64)),
        ];
        for (name, help, value) in plain {
            value.into_iter().for_each(|value| family(name, help, &[(String::new(), value)]));
        }
        let trackers = inputs_health.trackers.iter().enumerate().map(|(place, tracker)| {
            let name = tracker.name.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
            // One declared tracker can be several senders, and each needs labels of its own.
            let twin = inputs_health.trackers[..place].iter().filter(|earlier| earlier.name == tracker.name).count();
            (format!("{{tracker=\"{name}\",sender=\"{twin}\"}}"), tracker.alive.into())
        });
        family("tracker_alive", "1 while a tracker is heard.", &trackers.collect::<Vec<_>>());
        text
    }
}
