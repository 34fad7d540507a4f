//! The thread that takes each sight from the loop, keeps the history and the totals, and makes what pages are sent.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::body::Bytes;
use glam::Vec3Swizzles;
use serde_json::{Value, json};

use super::StudioState;
use super::history::PackedFrame;
use crate::base::time::TICKS_PER_SECOND;
use crate::formats::view::room::OverlayGrid;
use crate::formats::view::{self};
use crate::live::Observation;
use crate::mind::Choice;
use crate::process::lock;
use crate::show::clock;
use crate::world::{Frame, PHASES};

/// Between two summaries.
const PERIOD: Duration = Duration::from_millis(400);

const LETTERS: usize = 60;

pub struct LiveFrame {
    pub picture: PackedFrame,
    pub pace: f64,
    pub inspections: Vec<(u32, Value)>,
    /// For the 3D view: the poses, and the cameras and the latest sounds.
    pub solid: Option<(Bytes, Value)>,
}

/// What is told a few times a second: the figures, and each overlay for those who have it on.
#[derive(Default)]
pub struct Summary {
    pub figures: Value,
    pub overlays: Vec<(&'static str, Value)>,
}

#[derive(Default)]
pub struct FramePublisher {
    /// Where creatures and visitors have been, in ticks.
    heat: (OverlayGrid, [Vec<u64>; 2]),
    letters: VecDeque<Value>,
    routes: Value,
    verdicts: Vec<crate::world::ChainReport>,
    sounds: VecDeque<(u64, Value)>,
    /// These are since the last summary, which was at `summed`.
    traffic: BTreeMap<(usize, usize), u32>,
    phases: [Duration; PHASES.len()],
    sights: u32,
    scripts: Vec<Duration>,
    summed: (Duration, u64),
}

impl FramePublisher {
    pub(super) fn take(&mut self, hub: &StudioState, sight: Observation) {
        self.count(&sight);
        let Observation { frame, insight, pace, .. } = sight;
        let picture = PackedFrame {
            tick: frame.tick(),
            piece: frame.piece.clone(),
            room: frame.room.clone(),
            packed: view::pack(&frame).into(),
        };
        // A page that skips a frame should still hear what was in it.
        self.sounds.retain(|sound| sound.0 + 10 > frame.tick());
        self.sounds.extend(
            frame
                .sounds
                .iter()
                .filter(|_| self.sounds.back().is_none_or(|last| last.0 < frame.tick()))
                .map(|sound| (frame.tick(), json!(sound)))
                .collect::<Vec<_>>(),
        );
        let solid = (hub.solid.receiver_count() > 0).then(|| {
            (
                view::solid::pack(&frame).into(),
                json!({ "type": "cues", "sounds": self.sounds, "cameras": view::solid::cameras(&frame) }),
            )
        });
        hub.live.send_replace(Some(Arc::new(LiveFrame {
            picture: picture.clone(),
            pace,
            solid,
            inspections: insight.inspections,
        })));
        self.verdicts = insight.verdicts;
        self.letters.extend(insight.messages);
        self.letters.drain(..self.letters.len().saturating_sub(LETTERS));
        if frame.tick().is_multiple_of(6) || pace < 1.0 {
            self.routes = json!(insight.routes);
        }

        let mut history = lock(&hub.history);
        history.note(&frame.piece, insight.decided);
        // A save or a pause should show at once in the counts.
        let is_novel = |last: &PackedFrame| {
            last.tick < frame.tick() && (pace == 0.0 || !Arc::ptr_eq(&last.piece.tunables, &frame.piece.tunables))
        };
        if frame.tick() >= history.due() || history.moments.back().is_some_and(|last| is_novel(&last.picture)) {
            self.warm(&frame);
            history.keep(&frame, picture);
            hub.due.store(history.due(), Ordering::Relaxed);
        }
        let (first, last) = (
            history.moments.front().map(|moment| moment.picture.tick),
            history.moments.back().map(|moment| moment.census.clone()),
        );
        drop(history);
        if clock::now() - self.summed.0 >= PERIOD {
            let mut summary =
                if hub.live.receiver_count() > 0 { self.summarise(hub, &frame) } else { Summary::default() };
            (summary.figures["since"], summary.figures["census"], summary.figures["pace"]) =
                (json!(first), json!(last), json!(pace));
            hub.summary.send_replace(Arc::new(summary));
            (self.traffic, self.phases, self.sights, self.scripts) = Default::default();
            self.summed = (clock::now(), frame.tick());
        }
    }

    fn count(&mut self, sight: &Observation) {
        let firsts = view::first_looks(&sight.frame.piece);
        for decided in &sight.insight.decided {
            if let (Choice::State(from), Choice::State(to)) = (decided.decision.from, decided.decision.chosen) {
                *self
                    .traffic
                    .entry([from, to].map(|state| firsts[decided.herd] + usize::from(state)).into())
                    .or_default() += 1;
            }
        }
        self.scripts.resize(sight.scripts.len(), Duration::ZERO);
        let totals = self.phases.iter_mut().chain(&mut self.scripts);
        totals.zip(sight.phases.iter().chain(&sight.scripts)).for_each(|(total, time)| *total += *time);
        self.sights += 1;
    }

    fn warm(&mut self, frame: &Frame) {
        let grid = OverlayGrid::fine(&frame.room.bounds);
        if grid != self.heat.0 {
            self.heat = (grid, [0, 1].map(|_| vec![0; grid.cells()]));
        }
        frame.creatures().for_each(|creature| self.heat.1[0][grid.index(creature.position().xy())] += 1);
        frame.visitors().for_each(|visitor| self.heat.1[1][grid.index(visitor.position.xy())] += 1);
    }

    fn summarise(&self, hub: &StudioState, frame: &Frame) -> Summary {
        let (ticks, ms) = ((frame.tick() - self.summed.1).max(1) as f64, |time: &Duration| time.as_secs_f64() * 1000.0);
        let mut scripts: Vec<_> =
            frame.piece.functions.iter().zip(&self.scripts).filter(|script| !script.1.is_zero()).collect();
        scripts.sort_by_key(|script| std::cmp::Reverse(script.1));
        let health = lock(&hub.desk.health).clone();
        let trackers = health.trackers.iter().map(|one| {
            let calibration = frame.piece.trackers.iter().find(|known| *known.name == *one.name).and_then(|known| known.calibration.as_ref());
            json!({ "name": one.name, "dialect": one.dialect, "alive": one.alive, "problem": one.problem, "packets": one.packets, "count": one.people.len(),
                "people": one.people[..one.people.len().min(20)], "calibration": calibration.map(|calibration| calibration.describe()) })
        });
        let figures = json!({
            "type": "figures", "tick": frame.tick(), "scene": frame.scene(), "letters": self.letters, "verdicts": self.verdicts, "trackers": Vec::from_iter(trackers), "dropped": health.packets_dropped,
            "traffic": Vec::from_iter(self.traffic.iter().map(|((from, to), &count)| (from, to, f64::from(count * TICKS_PER_SECOND) / ticks))),
            "phases": Vec::from_iter(PHASES.iter().zip(&self.phases).map(|(name, time)| (name, ms(time) / f64::from(self.sights)))),
            "scripts": Vec::from_iter(scripts.iter().take(8).map(|(function, time)| (&function.span, ms(time) / ticks))),
        });
        let heat = |index: usize| json!([self.heat.0.map("", self.heat.1[index].iter().map(|&ticks| ticks as f32))]);
        let overlays = vec![
            ("scents", json!(view::room::scents(frame))),
            ("routes", self.routes.clone()),
            ("creature heat", heat(0)),
            ("visitor heat", heat(1)),
        ];
        Summary { figures, overlays }
    }
}
