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

/// A wave's two numbers, and its level with them.
struct LastLevel([f32; 2], f32);

impl LastLevel {
    const NONE: Self = Self([f32::NAN; 2], 0.0);

    #[inline(always)]
    fn at(&mut self, numbers: [f32; 2], level: impl FnOnce([f32; 2]) -> f32) -> f32 {
        if numbers != self.0 {
            *self = Self(numbers, level(numbers));
        }
        self.1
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

    /// Adds the action's values at `time` seconds to `pose`, scaled by `weight`.
    pub fn add_to(&self, pose: &mut [f32], weight: f32, time: f64, moment: &PoseInputs) {
        let (values, rounds) = (&moment.values, time / f64::from(self.length(moment.values.numbers)));
        let progress = if self.repeats { rounds.fract() } else { rounds.min(1.0) } as f32;
        let strides = |metres: Number| moment.travelled / f64::from(values.get(metres).max(1e-3));
        // Joints that move together have the same wave, so the last of each kind is kept.
        let (mut last_sine, mut last_stride) = (LastLevel::NONE, LastLevel::NONE);
        for track in &self.tracks {
            let level = match &track.drive {
                TrackDriver::Still => 0.0,
                TrackDriver::Sine { rate, phase } => last_sine
                    .at([values.get(*rate), values.get(*phase)], |[rate, phase]| {
                        0.5 - 0.5 * libm::cosf(cycle(time * f64::from(rate), phase) * TAU)
                    }),
                TrackDriver::Noise { rate } => {
                    0.5 + 0.5
                        * noise(
                            u64::from(*values.draw) << 16 | u64::from(track.place),
                            time * f64::from(values.get(*rate).abs()),
                        )
                }
                TrackDriver::Stride { metres, phase } => last_stride
                    .at([values.get(*metres), values.get(*phase)], |[_, phase]| {
                        1.0 - (cycle(strides(*metres), phase) * 2.0 - 1.0).abs()
                    }),
                TrackDriver::Keys(keys) => {
                    let at = progress * (keys.len() - 1) as f32;
                    let [from, to] = [0, 1].map(|step| values.numbers[keys[(at as usize + step).min(keys.len() - 1)]]);
                    from + (to - from) * smooth(at.fract())
                }
                TrackDriver::Level(level) => values.get(*level),
            };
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
