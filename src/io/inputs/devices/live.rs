//! Lidars and cameras that are plugged in. Each has a thread, which keeps trying while it is away.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, TryRecvError};

use super::ffmpeg::VideoCapture;
use super::lidar_session::{LidarSearch, LidarSession};
use super::tracking::{DeclaredDevices, DeviceTracking};
use super::{DeviceReading, recorder};
use crate::base::{Diagnostic, Name};
use crate::piece::{DeviceSource, TrackerDevice};
use crate::process::{DeviceBoard, WorkerQueue, faults, lock, say};
use crate::sensing::lidar::Scan;
use crate::show::{Folder, clock};

/// A device that gives nothing for this long is opened afresh. At the start it may need longer, to spin up or connect.
const STALL: Duration = Duration::from_secs(3);
const START: Duration = Duration::from_secs(10);

/// Says where a recording that is asked for goes.
type RecordingLocator = Box<dyn Fn(&str) -> std::io::Result<PathBuf> + Send>;

pub struct LiveDevices {
    pub tracking: Arc<Mutex<DeviceTracking>>,
    readers: Vec<(ReaderOrder, WorkerQueue<()>)>,
    folder: PathBuf,
    locate: RecordingLocator,
    /// When the recordings that are being made began, so that they play in step.
    recordings_began: Duration,
}

/// All that a reader must be started again for.
#[derive(Clone, PartialEq)]
struct ReaderOrder {
    name: Name,
    source: DeviceSource,
    is_lidar: bool,
    record: Option<String>,
}

impl LiveDevices {
    /// A piece records only into its own folder. With no piece, names are from the working directory.
    pub fn new(piece: Option<Folder>, board: Arc<Mutex<DeviceBoard>>) -> Self {
        Self {
            tracking: Arc::new(Mutex::new(DeviceTracking::new(board))),
            readers: Vec::new(),
            folder: piece.as_ref().and_then(Folder::path).map(PathBuf::from).unwrap_or_default(),
            locate: Box::new(move |file| piece.as_ref().map_or_else(|| Ok(file.into()), |piece| piece.locate(file))),
            recordings_began: Duration::ZERO,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.readers.is_empty()
    }

    pub fn follow(&mut self, declared: &DeclaredDevices) {
        let order = |name: &Name, device: &TrackerDevice| ReaderOrder {
            name: name.clone(),
            source: device.source.clone(),
            is_lidar: device.is_lidar(),
            record: device.record.clone(),
        };
        let mut orders: Vec<_> = declared.all.iter().map(|(_, tracker, device)| order(&tracker.name, device)).collect();
        self.readers.retain(|reader| orders.contains(&reader.0));
        orders.retain(|order| self.readers.iter().all(|reader| reader.0 != *order));
        lock(&self.tracking).follow(declared);
        if self.readers.iter().all(|reader| reader.0.record.is_none()) {
            self.recordings_began = clock::now();
        }
        for order in orders {
            let locate = |file: &String| {
                (self.locate)(file).inspect_err(|error| say(&recorder::cannot_record(file.as_ref(), error))).ok()
            };
            let mut reader = DeviceReader {
                record: order.record.as_ref().and_then(locate),
                order: order.clone(),
                folder: self.folder.clone(),
                tracking: self.tracking.clone(),
                recordings_began: self.recordings_began,
                search: LidarSearch::default(),
                connection: None,
                deadline: Duration::ZERO,
                is_working: false,
                has_warned_of_damage: false,
                recorder: None,
            };
            match WorkerQueue::stepping("device", 1, move |end, has_panicked| reader.step(end, has_panicked)) {
                Ok(thread) => self.readers.push((order, thread)),
                Err(error) => say(&Diagnostic::warning(format!("cannot read the tracker {}: {error}", order.name))),
            }
        }
    }
}

enum DeviceConnection {
    Lidar(LidarSession),
    Camera(VideoCapture),
}

struct DeviceReader {
    order: ReaderOrder,
    folder: PathBuf,
    record: Option<PathBuf>,
    recordings_began: Duration,
    tracking: Arc<Mutex<DeviceTracking>>,
    search: LidarSearch,
    connection: Option<DeviceConnection>,
    /// By when the next reading must come.
    deadline: Duration,
    is_working: bool,
    has_warned_of_damage: bool,
    recorder: Option<WorkerQueue<(f64, Scan)>>,
}

impl DeviceReader {
    fn subject(&self) -> String {
        format!("the tracker {}", self.order.name)
    }

    fn step(&mut self, end: &Receiver<()>, has_panicked: bool) -> ControlFlow<()> {
        self.connection.take_if(|_| has_panicked);
        let outcome = match self.connection.take() {
            None => self.connect(),
            Some(DeviceConnection::Lidar(session)) => self.read_lidar(session),
            Some(DeviceConnection::Camera(capture)) => self.read_camera(capture),
        };
        if let Err(problem) = outcome {
            self.is_working = false;
            lock(&self.tracking).set_summary(&self.order.name, problem.title.clone());
            faults::track::<()>(&self.subject(), Err(problem));
            let _ = end.recv_timeout(faults::RETRY);
        }
        if end.try_recv() == Err(TryRecvError::Empty) {
            return ControlFlow::Continue(());
        }
        faults::forget(&self.subject());
        ControlFlow::Break(())
    }

    fn connect(&mut self) -> Result<(), Diagnostic> {
        self.connection = if self.order.is_lidar {
            self.search.step(&self.order.source, &self.folder)?.map(DeviceConnection::Lidar)
        } else {
            let file = self.with_recording(recorder::unused_name);
            Some(DeviceConnection::Camera(VideoCapture::open(&self.order.source, &self.folder, file.as_deref())?))
        };
        self.deadline = clock::now() + START;
        Ok(())
    }

    /// Gives up recording if `start` fails.
    fn with_recording<T>(&mut self, start: impl FnOnce(&std::path::Path) -> std::io::Result<T>) -> Option<T> {
        let wanted = self.record.take()?;
        let started = start(&wanted).inspect_err(|error| say(&recorder::cannot_record(&wanted, error))).ok()?;
        self.record = Some(wanted);
        Some(started)
    }

    fn read_lidar(&mut self, mut session: LidarSession) -> Result<(), Diagnostic> {
        session.read(&self.order.source)?;
        for scan in std::mem::take(&mut session.output.scans) {
            if self.recorder.is_none() {
                self.recorder = self.with_recording(recorder::start);
            }
            if let Some(recorder) = &self.recorder {
                recorder.offer(((clock::now() - self.recordings_began).as_secs_f64(), scan.clone()));
            }
            self.pass_on(DeviceReading::Scan(scan), || session.describe());
        }
        if session.output.damaged >= 3 && !std::mem::replace(&mut self.has_warned_of_damage, true) {
            let title = format!("{} has sent packets that fail their checks, and they are dropped", self.subject());
            say(&Diagnostic::warning(title).note("a long cable or a weak power supply is the usual cause"));
        }
        if clock::now() > self.deadline {
            let why = session.output.complaint.take().unwrap_or_else(|| "no good scan comes".into());
            let title = format!("cannot read the {} at {}: {why}", session.describe(), self.order.source);
            return Err(Diagnostic::error(title).note("check that it turns freely, and that it has enough power"));
        }
        self.connection = Some(DeviceConnection::Lidar(session));
        Ok(())
    }

    fn read_camera(&mut self, mut capture: VideoCapture) -> Result<(), Diagnostic> {
        match capture.next(Duration::from_millis(100)) {
            Ok(oldest) => {
                let source = self.order.source.clone();
                self.pass_on(DeviceReading::Frame(capture.skip_ahead().unwrap_or(oldest).1), || source.to_string());
            }
            Err(RecvTimeoutError::Timeout) if clock::now() < self.deadline => {}
            Err(_) => return Err(capture.failure()),
        }
        self.connection = Some(DeviceConnection::Camera(capture));
        Ok(())
    }

    fn pass_on(&mut self, reading: DeviceReading, summary: impl FnOnce() -> String) {
        if !std::mem::replace(&mut self.is_working, true) {
            faults::forget(&self.subject());
            lock(&self.tracking).set_summary(&self.order.name, summary());
        }
        self.deadline = clock::now() + STALL;
        let mut tracking = lock(&self.tracking);
        tracking.take(clock::now().as_secs_f64(), &[(self.order.name.clone(), reading)]);
    }
}
