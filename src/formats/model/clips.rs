//! Turns a model's animations into evenly spaced poses, as differences from its rest, in the body's axes.

use std::borrow::Cow;
use std::sync::Arc;

use glam::{Mat4, Quat, Vec3};
use gltf::Gltf;
use gltf::animation::util::ReadOutputs;
use gltf::animation::{Interpolation, Property};

use super::broken;
use crate::base::limits;
use crate::piece::Refusal;
use crate::pose::{Channel, Clip, Joint, MORPH};

const RATE: f32 = 60.0;

struct Curve<'a> {
    node: gltf::Node<'a>,
    property: Property,
    interpolation: Interpolation,
    times: Vec<f32>,
    values: Vec<f32>,
}

impl<'a> Curve<'a> {
    fn read(channel: gltf::animation::Channel<'a>, buffers: &[Cow<[u8]>]) -> Option<Self> {
        let sampler = channel.sampler();
        let reader = (sampler.input().count().max(sampler.output().count()) <= limits::CLIP_VALUES)
            .then(|| channel.reader(|buffer| buffers.get(buffer.index()).map(|bytes| &**bytes)))?;
        let values: Vec<f32> = match reader.read_outputs()? {
            ReadOutputs::Translations(vectors) | ReadOutputs::Scales(vectors) => vectors.flatten().collect(),
            ReadOutputs::Rotations(turns) => turns.into_f32().flatten().collect(),
            ReadOutputs::MorphTargetWeights(weights) => weights.into_f32().collect(),
        };
        let times: Vec<f32> = reader.read_inputs()?.collect();
        let is_sound = !times.is_empty()
            && values.len() >= times.len()
            && times.iter().chain(&values).all(|number| number.is_finite());
        is_sound.then(|| Self {
            node: channel.target().node(),
            property: channel.target().property(),
            interpolation: sampler.interpolation(),
            times,
            values,
        })
    }

    fn at(&self, time: f32) -> Vec<f32> {
        let (to, is_cubic) = (
            self.times.partition_point(|&key| key <= time).min(self.times.len() - 1),
            self.interpolation == Interpolation::CubicSpline,
        );
        let (from, each) = (to.saturating_sub(1), self.values.len() / self.times.len());
        let (span, width) = ((self.times[to] - self.times[from]).max(1e-9), if is_cubic { each / 3 } else { each });
        let (share, [a, b]) = (
            ((time - self.times[from]) / span).clamp(0.0, 1.0),
            [from, to].map(|key| &self.values[key * each..][..each]),
        );
        match self.interpolation {
            Interpolation::Step => if share < 1.0 { a } else { b }.into(),
            Interpolation::Linear if self.property == Property::Rotation => {
                Quat::from_slice(a).slerp(Quat::from_slice(b), share).to_array().into()
            }
            Interpolation::Linear => a.iter().zip(b).map(|(a, b)| a + (b - a) * share).collect(),
            // Each key is the slope in, the value, and the slope out.
            Interpolation::CubicSpline => {
                let (rise, rest) = (share * share * (3.0 - 2.0 * share), 1.0 - share);
                let slopes = |part: usize| span * share * rest * (rest * a[width * 2 + part] - share * b[part]);
                (0..width).map(|part| a[width + part] * (1.0 - rise) + b[width + part] * rise + slopes(part)).collect()
            }
        }
    }

    /// The number of its first axis, and the values of its axes in each frame.
    fn sample(&self, times: impl Iterator<Item = f32>, rest: Mat4, parent: Mat4) -> (u16, Vec<Vec<f32>>) {
        let ((at, turn, size), frame) = (self.node.transform().decomposed(), rest.to_scale_rotation_translation().1);
        let mut last = Quat::IDENTITY;
        let difference = |value: Vec<f32>| match self.property {
            Property::Rotation => {
                let change = (Quat::from_array(turn).inverse() * Quat::from_slice(&value)).normalize();
                // Of the two that mean this turn, the nearer to the last, so that passing half a turn is no leap.
                last = if change.dot(last) < 0.0 { -change } else { change };
                (frame * scaled_axis(last) * 1f32.to_degrees()).to_array().into()
            }
            Property::Translation => {
                parent.transform_vector3(Vec3::from_slice(&value) - Vec3::from(at)).to_array().into()
            }
            Property::Scale => (Vec3::from_slice(&value) / Vec3::from(size) - 1.0).to_array().into(),
            Property::MorphTargetWeights => value,
        };
        let first = match self.property {
            Property::Rotation => 0,
            Property::Translation => 3,
            Property::Scale => 6,
            Property::MorphTargetWeights => MORPH,
        };
        (first, times.map(|time| self.at(time)).map(difference).collect())
    }
}

/// glam's own uses the system's arctangent, which differs between platforms.
fn scaled_axis(turn: Quat) -> Vec3 {
    let sine = turn.xyz().length();
    if sine < 1e-8 { Vec3::ZERO } else { turn.xyz() / sine * (2.0 * libm::atan2f(sine, turn.w)) }
}

pub fn read(
    document: &Gltf,
    buffers: &[Cow<[u8]>],
    joints: &[Joint],
    rests: &[Mat4],
    placement: Mat4,
) -> Result<Vec<Arc<Clip>>, Refusal> {
    let mut room = limits::CLIP_VALUES;
    let clip = |animation: gltf::Animation| {
        let curves: Vec<Curve> = animation
            .channels()
            .map(|channel| Curve::read(channel, buffers))
            .collect::<Option<_>>()
            .ok_or_else(|| broken("an animation is damaged"))?;
        let ends = || curves.iter().flat_map(|curve| [curve.times[0], curve.times[curve.times.len() - 1]]);
        let (start, end) = (ends().fold(f32::MAX, f32::min), ends().fold(0.0, f32::max));
        let steps = (((end - start) * RATE).ceil() as usize).clamp(1, limits::CLIP_VALUES);
        let too_long = || {
            Refusal::new(
                "has too much animation",
                format!("the limit is {} numbers: leave some clips out", limits::CLIP_VALUES),
            )
        };
        let mut columns: Vec<(Channel, Vec<f32>)> = Vec::new();
        for curve in &curves {
            let (joint, node) = (&joints[curve.node.index()], curve.node.index());
            room = room.checked_sub(steps * joint.morphs.len().max(3)).ok_or_else(too_long)?;
            let times = (0..=steps).map(|step| start + (end - start) * step as f32 / steps as f32);
            let (first, frames) =
                curve.sample(times, rests[node], joint.parent.map_or(placement, |parent| rests[usize::from(parent)]));
            for axis in 0..if first == MORPH { joint.morphs.len() } else { 3 } {
                let column: Vec<f32> = frames
                    .iter()
                    .map(|frame| Some(frame[axis]).filter(|value| value.is_finite()).unwrap_or_default())
                    .collect();
                // Exporters key the place and size of every joint, and most never change.
                if first == 0 || first == MORPH || column.iter().any(|value| value.abs() > 1e-4) {
                    columns.push((Channel { joint: node as u16, axis: first + axis as u16 }, column));
                }
            }
        }
        Ok(Arc::new(Clip {
            name: animation.name().map_or_else(|| (animation.index() + 1).to_string().into(), Into::into),
            seconds: (end - start).max(0.0),
            channels: columns.iter().map(|column| column.0).collect(),
            frames: (0..=steps).flat_map(|step| columns.iter().map(move |column| column.1[step])).collect(),
        }))
    };
    document.animations().map(clip).collect()
}
