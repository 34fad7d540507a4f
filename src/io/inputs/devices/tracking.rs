//! Turns the readings of a set of lidars and cameras into tracks, and notices which are alive. It is given the time.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use glam::Vec2;

use super::DeviceReading;
use crate::base::{Diagnostic, Name, Value};
use crate::formats::report::TrackerHealth;
use crate::io::inputs::people::{FloorLayout, Track, TrackList};
use crate::piece::{DeviceKind, Piece, Tracker, TrackerDevice};
use crate::process::{DeviceBoard, DevicePreview, DeviceStatus, lock};
use crate::sensing::SensedPerson;
use crate::sensing::camera::{CameraRules, CameraTracker, VideoFrame};
use crate::sensing::lidar::{LidarRules, LidarTracker};
use crate::show::clock;
use crate::space::Homography;
use crate::world::Input;

/// Seconds of silence after which a device is dead.
const TIMEOUT: f64 = 1.5;

/// What a piece says of some of its lidars and cameras.
#[derive(Clone, Default, PartialEq)]
pub struct DeclaredDevices {
    /// Each with its place among all of the piece's trackers.
    pub(super) all: Vec<(usize, Tracker, TrackerDevice)>,
    pub(super) floor: FloorLayout,
}

impl DeclaredDevices {
    pub fn of(piece: &Piece, is_wanted: impl Fn(&TrackerDevice) -> bool) -> Self {
        Self { floor: FloorLayout::of(piece), ..Self::among(&piece.trackers, is_wanted) }
    }

    pub fn among(trackers: &[Tracker], is_wanted: impl Fn(&TrackerDevice) -> bool) -> Self {
        let declared = |(place, tracker): (usize, &Tracker)| {
            Some((place, tracker.clone(), tracker.device.clone().filter(&is_wanted)?))
        };
        Self { all: trackers.iter().enumerate().filter_map(declared).collect(), floor: FloorLayout::default() }
    }
}

struct DeviceState {
    /// Not used again when a device is declared afresh.
    serial: usize,
    place: usize,
    tracker: Tracker,
    device: TrackerDevice,
    /// When it last gave a reading, while it is alive.
    heard: Option<f64>,
    readings: u64,
    summary: String,
    camera: Option<(CameraTracker, Arc<VideoFrame>)>,
}

impl DeviceState {
    /// Lidars that see the same kind of thing are fused. Each camera has a list of its own.
    fn list(&self) -> usize {
        match self.device.kind {
            DeviceKind::Lidar { sees_hands, .. } => sees_hands.into(),
            DeviceKind::Camera { .. } => self.serial,
        }
    }
}

pub struct DeviceTracking {
    devices: BTreeMap<Name, DeviceState>,
    floor: FloorLayout,
    /// Of legs, and of hands.
    lidars: [LidarTracker; 2],
    tracks: BTreeMap<usize, BTreeMap<(u8, u64), Track>>,
    serial: usize,
    board: Arc<Mutex<DeviceBoard>>,
    /// For the world, and for the log. Whoever holds this empties them.
    pub inputs: Vec<Input>,
    pub said: Vec<Diagnostic>,
}

impl DeviceTracking {
    pub fn new(board: Arc<Mutex<DeviceBoard>>) -> Self {
        let lidars = [false, true].map(|sees_hands| LidarTracker::new(LidarRules { sees_hands, longest_rest: 0.0 }));
        let (devices, floor, tracks, inputs, said) = Default::default();
        Self { devices, floor, serial: lidars.len(), lidars, tracks, board, inputs, said }
    }

    /// A device that keeps its name and its source keeps its background.
    pub fn follow(&mut self, declared: &DeclaredDevices) {
        let mut before = std::mem::take(&mut self.devices);
        for (place, tracker, device) in declared.all.iter().cloned() {
            let is_same =
                |old: &DeviceState| (&old.device.source, old.device.is_lidar()) == (&device.source, device.is_lidar());
            let kept = before.extract_if(.., |name, old| *name == tracker.name && is_same(old)).next();
            let state = match kept {
                Some((_, old)) => DeviceState { place, tracker, device, ..old },
                None => {
                    self.serial += 1;
                    let summary = format!("looking for it at {}", device.source);
                    DeviceState {
                        serial: self.serial,
                        place,
                        tracker,
                        device,
                        heard: None,
                        readings: 0,
                        summary,
                        camera: None,
                    }
                }
            };
            self.devices.insert(state.tracker.name.clone(), state);
        }
        before.keys().for_each(|name| drop(lock(&self.board).devices.remove(name)));
        for (list, lidars) in self.lidars.iter_mut().enumerate() {
            let members = || self.devices.values().filter(|state| state.list() == list);
            lidars.retain(|serial| members().any(|state| state.serial == serial));
            lidars.rules.longest_rest = members().map(|state| state.device.longest_rest).fold(0.0, f64::max);
        }
        self.floor.clone_from(&declared.floor);
        self.tracks.values_mut().flat_map(BTreeMap::values_mut).for_each(|track| track.mask_again(&self.floor.masks));
    }

    /// For the studio and for `listen`: its make, or what is wrong.
    pub fn set_summary(&mut self, name: &Name, summary: String) {
        self.devices.entry(name.clone()).and_modify(|state| state.summary = summary);
    }

    /// Takes readings that were made at one time.
    pub(super) fn take(&mut self, now: f64, readings: &[(Name, DeviceReading)]) {
        let mut scans = [Vec::new(), Vec::new()];
        for (name, reading) in readings {
            let Some(state) = self.devices.get_mut(name) else { continue };
            state.readings += 1;
            if state.heard.replace(now).is_none() {
                self.inputs.push(Input::Message {
                    to: "all".into(),
                    name: "tracker alive".into(),
                    value: Value::text(name),
                });
                self.said.push(Diagnostic::remark(format!("the tracker {name} is reading {}", state.summary)));
            }
            match (reading, state.device.kind) {
                (DeviceReading::Scan(scan), DeviceKind::Lidar { mount, .. }) => {
                    scans[state.list()].push((state.serial, mount, scan));
                    if let Some(alignment) = &mut lock(&self.board).alignment {
                        alignment.take(state.place, mount.is_upside_down, scan, now);
                    }
                }
                (DeviceReading::Frame(frame), DeviceKind::Camera { is_side, darkest_shadow }) => {
                    let calibrated = state.tracker.calibration.as_ref().map(|calibration| calibration.homography);
                    let Some(to_floor) = calibrated.or_else(|| over_the_room(&self.floor)) else { continue };
                    let rules =
                        CameraRules { to_floor, is_side, darkest_shadow, longest_rest: state.device.longest_rest };
                    let mut camera = state.camera.take().map_or_else(|| CameraTracker::new(rules), |known| known.0);
                    camera.rules = rules;
                    camera.update(now, frame);
                    state.camera = Some((camera, frame.clone()));
                }
                _ => {}
            }
        }
        for (lidars, scans) in self.lidars.iter_mut().zip(scans).filter(|(_, scans)| !scans.is_empty()) {
            lidars.update(now, &scans);
        }
    }

    /// Its people leave, and its background is kept for when it comes back.
    pub fn silence(&mut self, name: &Name) {
        let Some(state) = self.devices.get_mut(name) else { return };
        state.heard = None;
        state.camera.iter_mut().for_each(|(camera, _)| camera.forget_people());
        self.lidars.iter_mut().for_each(|lidars| lidars.blind(state.serial));
    }

    /// Brings the tracks up to date, and tells the board.
    pub fn refresh(&mut self, now: f64) {
        let timeout = |state: &DeviceState| state.tracker.timeout.unwrap_or(TIMEOUT);
        let silent =
            self.devices.values().filter(|state| state.heard.is_some_and(|heard| now - heard > timeout(state)));
        for (name, seconds) in silent.map(|state| (state.tracker.name.clone(), timeout(state))).collect::<Vec<_>>() {
            self.silence(&name);
            self.inputs.push(Input::Message {
                to: "all".into(),
                name: "tracker dead".into(),
                value: Value::text(&name),
            });
            let title = format!(
                "the tracker {name} is dead: nothing good has come from it for {seconds} s, so its visitors leave"
            );
            self.said.push(Diagnostic::warning(title).note("it is picked up again when it returns"));
        }
        let mut lists: BTreeMap<usize, Vec<SensedPerson>> =
            self.lidars.iter().map(|lidars| lidars.people(now)).enumerate().collect();
        // A lidar on a wall sees past its edges.
        lists.entry(1).and_modify(|hands| hands.retain(|hand| self.floor.contains(hand.position)));
        lists.extend(
            self.devices.values().filter_map(|state| Some((state.list(), state.camera.as_ref()?.0.people(now)))),
        );
        self.tracks.retain(|list, _| lists.contains_key(list));
        for (list, people) in lists {
            let tracks = self.tracks.entry(list).or_default();
            tracks.retain(|key, _| people.iter().any(|person| person.id == key.1));
            for person in people {
                let track =
                    tracks.entry((0, person.id)).or_insert_with(|| Track::new(person.position, person.position, now));
                track.set(person, &self.floor.masks, now);
            }
        }
        self.post();
    }

    /// For the merger. Their numbers count down, to stay clear of those of trackers that send.
    pub fn lists(&mut self) -> impl Iterator<Item = TrackList<'_>> {
        let dropout = self.floor.tracking.device_dropout;
        self.tracks.iter_mut().map(move |(list, tracks)| TrackList { source: u32::MAX - *list as u32, tracks, dropout })
    }

    fn post(&self) {
        let mut board = lock(&self.board);
        let is_watched = board.watched_until > 0.0 && clock::now().as_secs_f64() < board.watched_until;
        if !is_watched {
            board.alignment = None;
        }
        for (name, state) in &self.devices {
            let tracks = self.tracks.get(&state.list()).into_iter().flatten().filter(|(_, track)| !track.is_masked);
            let health = TrackerHealth {
                name: name.to_string(),
                dialect: if state.device.is_lidar() { "lidar" } else { "camera" },
                alive: state.heard.is_some(),
                packets: state.readings,
                people: tracks
                    .filter(|_| state.heard.is_some())
                    .map(|(key, track)| (key.1, track.position, track.position))
                    .collect(),
                ..TrackerHealth::default()
            };
            let known = board.devices.get(name).filter(|known| known.health.packets == state.readings);
            let preview =
                || known.and_then(|known| known.preview.clone()).or_else(|| self.preview(state).map(Arc::new));
            let preview = if is_watched && health.alive { preview() } else { None };
            board.devices.insert(name.clone(), DeviceStatus { preview, health, summary: state.summary.clone() });
        }
    }

    fn preview(&self, state: &DeviceState) -> Option<DevicePreview> {
        match &state.camera {
            Some((camera, frame)) => Some(DevicePreview::Camera(frame.clone(), camera.foreground().to_vec())),
            None => {
                let view = self.lidars.get(state.list())?.view(state.serial)?;
                Some(DevicePreview::Lidar(view.layout(), view.beams().collect()))
            }
        }
    }
}

/// Until a camera is calibrated, its picture is taken to cover the room.
fn over_the_room(floor: &FloorLayout) -> Option<Homography> {
    Homography::fit(&[Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| [corner, floor.place_of(corner)]))
}
