//! What other threads share with the loop: its queue of inputs, the piece as it is now, its health, and the log.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock};

use crossbeam_channel::{Receiver, Sender, bounded};

use super::{DeviceBoard, faults, lock, threads};
use crate::base::Diagnostic;
use crate::formats::health::{BackgroundStatus, HealthReport, LoopStats};
use crate::formats::report::InputHealth;
use crate::piece::Piece;
use crate::show::clock;
use crate::world::Input;

pub const INPUTS_WAITING: usize = 4096;

/// Its serial number, its kind and its text.
type LogLine = (u64, &'static str, String);

/// The last of what has been logged and printed.
#[derive(Clone, Default)]
pub struct RecentLog(pub Arc<Mutex<VecDeque<LogLine>>>);

impl RecentLog {
    pub fn note(&self, kind: &'static str, mut text: String) {
        text.truncate(text.floor_char_boundary(2000));
        let mut lines = lock(&self.0);
        let serial = lines.back().map_or(1, |last| last.0 + 1);
        lines.push_back((serial, kind, text));
        if lines.len() > 200 {
            lines.pop_front();
        }
    }
}

/// A strip, one of its lamps or a fixture, which blinks so that somebody can find it.
#[derive(Clone)]
pub struct SoughtLight {
    pub name: String,
    pub lamp: Option<usize>,
    pub until: std::time::Duration,
}

impl SoughtLight {
    pub fn level(&self) -> f32 {
        f32::from(self.until.saturating_sub(clock::now()).subsec_millis() % 500 >= 200)
    }
}

#[derive(Clone)]
pub struct SharedState {
    pub log: RecentLog,
    /// Those that were opened at the start. It stays unset if none is asked for.
    pub udp_ports: Arc<OnceLock<Vec<SocketAddr>>>,
    /// What the loop is to pass on to the log.
    pub messages: (Sender<Diagnostic>, Receiver<Diagnostic>),
    pub input_queue: Sender<Input>,
    /// Of what comes over UDP.
    pub health: Arc<Mutex<InputHealth>>,
    pub devices: Arc<Mutex<DeviceBoard>>,
    pub background: Arc<Mutex<BackgroundStatus>>,
    pub sought_light: Arc<Mutex<Option<SoughtLight>>>,
    stats: Arc<Mutex<LoopStats>>,
    piece: Arc<Mutex<Arc<Piece>>>,
    tuner: Sender<(String, f32)>,
}

impl SharedState {
    /// With the loop's end of the queue of inputs.
    pub fn new(piece: Arc<Piece>) -> io::Result<(Self, Receiver<Input>)> {
        let ((input_queue, inputs), (tuner, orders)) = (bounded(INPUTS_WAITING), bounded(INPUTS_WAITING));
        let shared = Self {
            input_queue: input_queue.clone(),
            health: Arc::default(),
            devices: Arc::default(),
            background: Arc::default(),
            sought_light: Arc::default(),
            stats: Arc::default(),
            log: RecentLog::default(),
            udp_ports: Arc::default(),
            messages: bounded(64),
            piece: Arc::new(Mutex::new(piece)),
            tuner,
        };
        let piece = shared.piece.clone();
        threads::spawn("tuner", move |_| prepare(&orders, &piece, &input_queue))?;
        Ok((shared, inputs))
    }

    /// For a thread that must not wait for the terminal. The studio shows it too.
    pub fn say(&self, message: Diagnostic) {
        let _ = self.messages.0.try_send(message);
    }

    pub fn piece(&self) -> Arc<Piece> {
        lock(&self.piece).clone()
    }

    /// For the loop, which does not wait for the lock: it comes again on the next tick.
    pub fn post(&self, piece: &Arc<Piece>, stats: LoopStats) {
        if let Ok(mut posted) = self.piece.try_lock() {
            posted.clone_from(piece);
        }
        if let Ok(mut posted) = self.stats.try_lock() {
            *posted = stats;
        }
    }

    pub fn input_health(&self) -> InputHealth {
        let mut health = lock(&self.health).clone();
        health.trackers.extend(lock(&self.devices).devices.values().map(|device| device.health.clone()));
        health
    }

    pub fn health_report(&self) -> HealthReport {
        let stats = *lock(&self.stats);
        let (failed, missing): (Vec<_>, _) =
            faults::current().into_iter().partition(|fault| fault.0.starts_with(threads::SUBJECT));
        let [failed_threads, missing] =
            [failed, missing].map(|all| all.into_iter().map(|fault| fault.1.title).collect());
        let background = BackgroundStatus {
            failed_threads,
            missing,
            thread_restarts: threads::restarts(),
            ..lock(&self.background).clone()
        };
        HealthReport::new(stats, background, self.input_health(), clock::now().as_secs_f64())
    }

    /// False if the queue is full. A tuning that may move walls or routes is worked out off the loop first.
    pub fn submit(&self, input: Input) -> bool {
        match input {
            Input::Tune { name, value, .. } if Piece::is_structural(&name) => {
                self.tuner.try_send((name, value)).is_ok()
            }
            input => self.input_queue.try_send(input).is_ok(),
        }
    }
}

/// A slider sends far faster than walls are built, so only the last value of each number counts.
fn prepare(
    orders: &Receiver<(String, f32)>,
    posted: &Mutex<Arc<Piece>>,
    input_queue: &Sender<Input>,
) -> ControlFlow<()> {
    let first = match orders.recv_timeout(faults::RETRY) {
        Ok(first) => first,
        Err(error) if error.is_timeout() => return ControlFlow::Continue(()),
        Err(_) => return ControlFlow::Break(()),
    };
    let (batch, piece) = (BTreeMap::from_iter([first].into_iter().chain(orders.try_iter())), lock(posted).clone());
    let changes: Vec<_> = batch.iter().filter_map(|(name, value)| Some((piece.slot_named(name)?, *value))).collect();
    let prepared = piece.tuned(&changes, &piece).map(Arc::new);
    batch
        .into_iter()
        .for_each(|(name, value)| _ = input_queue.send(Input::Tune { name, value, prepared: prepared.clone() }));
    ControlFlow::Continue(())
}
