//! One action, and its values at a moment.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::Clip;
use crate::base::{Name, Number, NumberInputs, Slot, noise};

/// What takes a channel from the low end of its range to the high.
#[derive(Clone)]
pub enum TrackDriver {
    Still,
    Sine {
        rate: Number,
        phase: Number,
    },
    Noise {
        rate: Number,
    },
    /// Goes up and down linearly with distance travelled, so that a foot on the ground does not slide.
    Stride {
        metres: Number,
        phase: Number,
    },
    /// Keyframes, spread evenly over the action's length.
    Keys(Vec<Slot>),
    Level(Number),
}

pub struct ActionTrack {
    pub place: u16,
    pub range: [Number; 2],
    pub amount: Option<Number>,
    pub drive: TrackDriver,
}

pub struct Action {
    pub name: Name,
    pub group: usize,
    pub buffer: Option<u16>,
    pub ease: Slot,
    pub seconds: Option<Slot>,
    pub repeats: bool,
    pub tempo: Option<Number>,
    /// The action plays automatically at this speed and above.
    pub above: Option<Slot>,
    pub tracks: Vec<ActionTrack>,
    /// A clip, the index in the pose of each of its channels, and the metres that one cycle of it covers.
    pub clip: Option<(Arc<Clip>, Vec<u16>, Option<Number>)>,
    /// The indices in the pose at which this action overrides the groups beneath.
    pub covers: Vec<u16>,
}

/// The values of one creature that its pose depends on.
pub struct PoseInputs<'a> {
    pub values: NumberInputs<'a>,
    pub travelled: f64,
    pub speed: f32,
}

pub fn smooth(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// The share of a turn, from 0 to 1. It has the bits of `rem_euclid`, which is a slow library call.
#[inline]
fn cycle(turns: f64, phase: f32) -> f32 {
    let turns = turns + f64::from(phase);
    let part = if turns.abs() < 1e18 { turns - turns as i64 as f64 } else { 0.0 };
    (if part < 0.0 { part + 1.0 } else { part }) as f32
}

/// An action's tracks, with all that is the same for every creature worked out. It is good until a number changes.
#[derive(Default)]
pub struct ActionPlan {
    /// The tracks whose drivers must be read. Joints that move together have the same wave, and so share one.
    drivers: Vec<u16>,
    fixed: Vec<FixedTrack>,
    /// The other tracks, each with its place among `drivers`.
    varying: Vec<(u16, u16)>,
}

/// A track whose range and amount are the same for all.
struct FixedTrack {
    place: u16,
    driver: u16,
    low: f32,
    span: f32,
}

impl ActionPlan {
    pub fn fit(&mut self, action: &Action, numbers: &[f32]) {
        let are_same = |one: [Number; 2], other: [Number; 2]| {
            let is_same =
                |(a, b): (Number, Number)| a == b || a.fixed(numbers).is_some_and(|a| Some(a) == b.fixed(numbers));
            one.into_iter().zip(other).all(is_same)
        };
        self.drivers.clear();
        self.fixed.clear();
        self.varying.clear();
        // For each kind of wave, the numbers and the driver of the last.
        let mut last: [Option<([Number; 2], u16)>; 2] = [None; 2];
        for (track, index) in action.tracks.iter().zip(0..) {
            let (fresh, mut driver) = (self.drivers.len() as u16, None);
            let wave = match track.drive {
                TrackDriver::Sine { rate, phase } => Some((&mut last[0], [rate, phase])),
                TrackDriver::Stride { metres, phase } => Some((&mut last[1], [metres, phase])),
                _ => None,
            };
            if let Some((last, own)) = wave {
                last.take_if(|last| !are_same(last.0, own));
                driver = Some(last.get_or_insert((own, fresh)).1);
            }
            let driver = driver.unwrap_or(fresh);
            self.drivers.extend((driver == fresh).then_some(index));
            let amount = track.amount.map_or(Some(1.0), |amount| amount.fixed(numbers));
            match (track.range.map(|end| end.fixed(numbers)), amount) {
                ([Some(low), Some(high)], Some(amount)) => self.fixed.push(FixedTrack {
                    place: track.place,
                    driver,
                    low: low * amount,
                    span: (high - low) * amount,
                }),
                _ => self.varying.push((index, driver)),
            }
        }
    }
}

impl Action {
    /// The seconds that one cycle lasts.
    pub fn length(&self, numbers: &[f32]) -> f32 {
        self.seconds
            .map(|seconds| numbers[seconds])
            .or(self.clip.as_ref().map(|clip| clip.0.seconds))
            .unwrap_or(1.0)
            .max(1e-3)
    }

    /// Adds the action's values at `time` seconds to `pose`, scaled by `weight`. `levels` is scratch space.
    pub fn add_to(
        &self,
        pose: &mut [f32],
        (weight, time): (f32, f64),
        moment: &PoseInputs,
        plan: &ActionPlan,
        levels: &mut Vec<f32>,
    ) {
        let (values, rounds) = (&moment.values, time / f64::from(self.length(moment.values.numbers)));
        let progress = if self.repeats { rounds.fract() } else { rounds.min(1.0) } as f32;
        let strides = |metres: Number| moment.travelled / f64::from(values.get(metres).max(1e-3));
        levels.resize(plan.drivers.len().max(levels.len()), 0.0);
        for (level, &index) in levels.iter_mut().zip(&plan.drivers) {
            let track = &self.tracks[usize::from(index)];
            *level = match &track.drive {
                TrackDriver::Still => 0.0,
                TrackDriver::Sine { rate, phase } => {
                    0.5 - 0.5 * libm::cosf(cycle(time * f64::from(values.get(*rate)), values.get(*phase)) * TAU)
                }
                TrackDriver::Noise { rate } => {
                    let key = u64::from(*values.draw) << 16 | u64::from(track.place);
                    0.5 + 0.5 * noise(key, time * f64::from(values.get(*rate).abs()))
                }
                TrackDriver::Stride { metres, phase } => {
                    1.0 - (cycle(strides(*metres), values.get(*phase)) * 2.0 - 1.0).abs()
                }
                TrackDriver::Keys(keys) => {
                    let at = progress * (keys.len() - 1) as f32;
                    let [from, to] = [0, 1].map(|step| values.numbers[keys[(at as usize + step).min(keys.len() - 1)]]);
                    from + (to - from) * smooth(at.fract())
                }
                TrackDriver::Level(level) => values.get(*level),
            };
        }
        for &FixedTrack { place, driver, low, span } in &plan.fixed {
            pose[usize::from(place)] += weight * (low + span * levels[usize::from(driver)]);
        }
        for &(index, driver) in &plan.varying {
            let (track, level) = (&self.tracks[usize::from(index)], levels[usize::from(driver)]);
            let (low, high) = (values.get(track.range[0]), values.get(track.range[1]));
            pose[usize::from(track.place)] +=
                weight * (low + (high - low) * level) * track.amount.map_or(1.0, |amount| values.get(amount));
        }
        if let Some((clip, places, stride)) = self.clip.as_ref().filter(|clip| !clip.1.is_empty()) {
            let last = clip.frames.len() / places.len() - 1;
            let at = stride.map_or(progress, |metres| strides(metres).fract() as f32) * last as f32;
            let [from, to] = [0, 1].map(|step| &clip.frames[(at as usize + step).min(last) * places.len()..]);
            for ((&place, from), to) in places.iter().zip(from).zip(to) {
                pose[usize::from(place)] += weight * (from + (to - from) * at.fract());
            }
        }
    }
}
