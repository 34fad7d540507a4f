//! The thread that takes each observation from the loop, keeps the history and the totals, and makes what pages are sent.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use glam::Vec3Swizzles;
use serde_json::{Value, json};

use super::history::PackedFrame;
use super::state::{LiveFrame, StudioState, Summary};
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

const RECENT_MESSAGES: usize = 60;

#[derive(Default)]
pub struct FramePublisher {
    /// Where creatures and visitors have been, in ticks.
    heat: (OverlayGrid, [Vec<u64>; 2]),
    messages: VecDeque<Value>,
    routes: Value,
    chain_reports: Vec<crate::world::ChainReport>,
    sounds: VecDeque<(u64, Value)>,
    events: Vec<(u64, Arc<Value>)>,
    midi_cues: Vec<(u64, Arc<Value>)>,
    lamps: crate::formats::lights::LampMixer,
    /// These are since the last summary, which was at `summed`.
    traffic: BTreeMap<(usize, usize), u32>,
    phases: [Duration; PHASES.len()],
    observations: u32,
    scripts: Vec<Duration>,
    summed: (Duration, u64),
}

impl FramePublisher {
    pub(super) fn take(&mut self, studio: &StudioState, observation: Observation) {
        self.count(&observation);
        let Observation { frame, debug_data, pace, menus, participants, .. } = observation;
        let packed_frame = PackedFrame {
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
        let solid = (studio.solid.receiver_count() > 0).then(|| {
            (
                view::solid::pack(&frame).into(),
                json!({ "type": "cues", "sounds": self.sounds, "cameras": view::solid::cameras(&frame) }),
            )
        });
        *lock(&studio.shown_drawings) = frame.drawings.clone();
        self.events.retain(|event| (frame.tick().saturating_sub(10)..frame.tick()).contains(&event.0));
        self.events.extend(view::effects::events(&frame).map(|events| (frame.tick(), events.into())));
        self.midi_cues.retain(|cues| (frame.tick().saturating_sub(10)..frame.tick()).contains(&cues.0));
        self.midi_cues.extend(view::effects::midi_cues(&frame).map(|cues| (frame.tick(), cues.into())));
        studio.live.send_replace(Some(Arc::new(LiveFrame {
            midi_cues: self.midi_cues.clone(),
            lamps: (studio.lamps.receiver_count() > 0).then(|| view::lights::colors(&frame, &mut self.lamps)).flatten(),
            effects: (view::effects::state(&frame), self.events.clone()),
            packed_frame: packed_frame.clone(),
            pace,
            solid,
            inspections: debug_data.inspections,
            menus,
            participants,
        })));
        self.chain_reports = debug_data.chain_reports;
        self.messages.extend(debug_data.messages);
        self.messages.drain(..self.messages.len().saturating_sub(RECENT_MESSAGES));
        if frame.tick().is_multiple_of(6) || pace < 1.0 {
            self.routes = json!(debug_data.routes);
        }

        let mut history = lock(&studio.history);
        history.note(&frame.piece, debug_data.decided);
        // A save or a pause should show at once in the counts.
        let is_novel = |last: &PackedFrame| {
            last.tick < frame.tick() && pace == 0.0 || !Arc::ptr_eq(&last.piece.tunables, &frame.piece.tunables)
        };
        if frame.tick() >= history.due() || history.entries.back().is_some_and(|last| is_novel(&last.packed_frame)) {
            self.update_heat_maps(&frame);
            history.keep(&frame, packed_frame);
            studio.due.store(history.due(), Ordering::Relaxed);
        }
        let (first, last) = (
            history.entries.front().map(|entry| entry.packed_frame.tick),
            history.entries.back().map(|entry| entry.state_counts.clone()),
        );
        drop(history);
        if clock::now() - self.summed.0 >= PERIOD {
            let mut summary =
                if studio.live.receiver_count() > 0 { self.summarise(studio, &frame) } else { Summary::default() };
            (summary.figures["since"], summary.figures["census"], summary.figures["pace"]) =
                (json!(first), json!(last), json!(pace));
            studio.summary.send_replace(Arc::new(summary));
            (self.traffic, self.phases, self.observations, self.scripts) = Default::default();
            self.summed = (clock::now(), frame.tick());
        }
    }

    fn count(&mut self, observation: &Observation) {
        let firsts = view::first_looks(&observation.frame.piece);
        for decided in &observation.debug_data.decided {
            if let (Choice::State(from), Choice::State(to)) = (decided.decision.from, decided.decision.chosen) {
                *self
                    .traffic
                    .entry([from, to].map(|state| firsts[decided.species_id] + usize::from(state)).into())
                    .or_default() += 1;
            }
        }
        self.scripts.resize(observation.scripts.len(), Duration::ZERO);
        let totals = self.phases.iter_mut().chain(&mut self.scripts);
        totals.zip(observation.phases.iter().chain(&observation.scripts)).for_each(|(total, time)| *total += *time);
        self.observations += 1;
    }

    fn update_heat_maps(&mut self, frame: &Frame) {
        let grid = OverlayGrid::fine(&frame.room.bounds);
        if grid != self.heat.0 {
            self.heat = (grid, [0, 1].map(|_| vec![0; grid.cells()]));
        }
        frame.creatures().for_each(|creature| self.heat.1[0][grid.index(creature.position().xy())] += 1);
        frame.visitors().for_each(|visitor| self.heat.1[1][grid.index(visitor.position.xy())] += 1);
    }

    fn summarise(&self, studio: &StudioState, frame: &Frame) -> Summary {
        let (ticks, ms) = ((frame.tick() - self.summed.1).max(1) as f64, |time: &Duration| time.as_secs_f64() * 1000.0);
        let mut scripts: Vec<_> =
            frame.piece.functions.iter().zip(&self.scripts).filter(|script| !script.1.is_zero()).collect();
        scripts.sort_by_key(|script| std::cmp::Reverse(script.1));
        let health = studio.shared.input_health();
        let trackers = health.trackers.iter().map(|one| {
            let calibration = frame.piece.trackers.iter().find(|known| *known.name == *one.name).and_then(|known| known.calibration.as_ref());
            json!({ "name": one.name, "dialect": one.dialect, "alive": one.alive, "problem": one.problem, "packets": one.packets, "count": one.people.len(),
                "people": one.people[..one.people.len().min(20)], "calibration": calibration.map(|calibration| calibration.describe()) })
        });
        let figures = json!({
            "type": "figures", "aligning": Vec::from_iter(lock(&studio.aligning).values()), "screens": Vec::from_iter(lock(&studio.screens).values()),
            "tick": frame.tick(), "scene": frame.scene(), "letters": self.messages, "verdicts": self.chain_reports, "trackers": Vec::from_iter(trackers), "dropped": health.packets_dropped,
            "traffic": Vec::from_iter(self.traffic.iter().map(|((from, to), &count)| (from, to, f64::from(count * TICKS_PER_SECOND) / ticks))),
            "phases": Vec::from_iter(PHASES.iter().zip(&self.phases).map(|(name, time)| (name, ms(time) / f64::from(self.observations)))),
            "scripts": Vec::from_iter(scripts.iter().take(8).map(|(function, time)| (&function.span, ms(time) / ticks))),
        });
        let heat = |index: usize| json!([self.heat.0.map("", self.heat.1[index].iter().map(|&ticks| ticks as f32))]);
        let overlays = vec![
            ("scents", json!(view::room::scents(frame))),
            ("routes", self.routes.clone()),
            ("creature heat", heat(0)),
            ("visitor heat", heat(1)),
        ];
        Summary { piece: Some(frame.piece.clone()), figures, overlays }
    }
}
