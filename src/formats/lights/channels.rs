//! Puts lamps and fixtures into the channels of one output.

use std::collections::{BTreeMap, HashMap};

use glam::{Vec2, Vec3, Vec3A, Vec3Swizzles};

use super::mixer::levels;
use crate::base::Name;
use crate::piece::{Fixture, FixtureChannel, LampStrip, UNIVERSE};
use crate::world::FixtureOutput;

#[derive(Default)]
pub struct ChannelWriter {
    /// By number, each with how many of its channels are in use. One that a save leaves empty is still sent, dark.
    pub universes: BTreeMap<usize, ([u8; UNIVERSE], usize)>,
    /// Each moving head's pan and tilt, in degrees from their middles.
    angles: HashMap<Name, Vec2>,
    lamps: Vec<[f32; 4]>,
    /// A gamma, and what it makes of each of so many levels.
    curve: (f32, Vec<f32>),
}

const CURVE_STEPS: f32 = 4095.0;

/// Red, green, blue and white. A white channel takes over what the other three have in common.
fn split(color: Vec3A, has_white: bool, has_colors: bool) -> [f32; 4] {
    match (has_white, has_colors) {
        (false, _) => color.extend(0.0).into(),
        (true, true) => (color - color.min_element()).extend(color.min_element()).into(),
        (true, false) => Vec3A::ZERO.extend(color.max_element()).into(),
    }
}

impl ChannelWriter {
    pub fn clear(&mut self) {
        self.universes.values_mut().for_each(|universe| universe.0.fill(0));
    }

    fn put(&mut self, mut address: usize, mut bytes: &[u8]) {
        // Only a lamp over DDP can lie across two.
        while !bytes.is_empty() {
            let (channels, used) = self.universes.entry(address / UNIVERSE).or_insert(([0; UNIVERSE], 0));
            let start = address % UNIVERSE;
            let (here, rest) = bytes.split_at(bytes.len().min(UNIVERSE - start));
            channels[start..][..here.len()].copy_from_slice(here);
            (*used, address, bytes) = ((*used).max(start + here.len()), address + here.len(), rest);
        }
    }

    pub fn write_strip(&mut self, strip: &LampStrip, colors: impl Iterator<Item = Vec3A>, numbers: &[f32]) {
        let gamma = numbers[strip.gamma];
        if gamma != 1.0 && gamma != self.curve.0 {
            self.curve =
                (gamma, (0..=CURVE_STEPS as u16).map(|step| (f32::from(step) / CURVE_STEPS).powf(gamma)).collect());
        }
        let bent = |level: f32| self.curve.1[(level.min(1.0) * CURVE_STEPS + 0.5) as u16 as usize];
        let (mut lamps, has_white) = (std::mem::take(&mut self.lamps), strip.order.contains('w'));
        lamps.clear();
        lamps.extend(
            colors.take(strip.places.len()).map(|color| {
                split(if gamma == 1.0 { color } else { color.map(bent) }, has_white, strip.order.len() > 1)
            }),
        );
        let share = strip.most_load.map_or(1.0, |most| (most / lamps.as_flattened().iter().sum::<f32>()).min(1.0));
        // Rounding down keeps a limited strip under its limit.
        let rounding = if share < 1.0 { 0.0 } else { 0.5 };
        let order = Vec::from_iter(strip.order.chars().filter_map(|letter| "rgbw".find(letter)));
        let (mut bytes, mut left) = (Vec::with_capacity(UNIVERSE), &lamps[..]);
        for run in strip.addresses.chunk_by(|a, b| b - a == order.len()) {
            bytes.clear();
            for lamp in left.split_off(..run.len()).unwrap_or_default() {
                let levels = (glam::Vec4::from(*lamp) * (share * 255.0) + rounding).to_array();
                bytes.extend(order.iter().map(|&part| levels[part] as u8));
            }
            self.put(run[0], &bytes);
        }
        self.lamps = lamps;
    }

    pub fn write_off(&mut self, strip: &LampStrip, numbers: &[f32]) {
        self.write_strip(strip, std::iter::repeat(levels(strip.patch.off)), numbers);
    }

    /// Without an `output`, it shows its `off`. A head that has nothing to point at stays where it is.
    pub fn write_fixture(&mut self, fixture: &Fixture, output: Option<FixtureOutput>, numbers: &[f32]) {
        let off = levels(fixture.patch.off);
        let (level, color) =
            output.map_or((off.max_element(), off / off.max_element().max(1e-6)), |on| (on.level, on.color.into()));
        let angles = self.angles.entry(fixture.patch.name.clone()).or_default();
        if let Some((target, position)) = output.and_then(|on| on.target).zip(fixture.position(numbers)) {
            *angles = aim(fixture, target - position, numbers[fixture.facing], *angles);
        }
        let has = |channel| fixture.channels.contains(&channel);
        let color = if has(FixtureChannel::Dimmer) { color } else { color * level };
        let parts = split(color, has(FixtureChannel::Color(3)), has(FixtureChannel::Color(0)));
        let byte = |level: f32| (level * 255.0 + 0.5) as u8;
        let bytes = Vec::from_iter(fixture.channels.iter().map(|&channel| match channel {
            FixtureChannel::Dimmer => byte(level),
            FixtureChannel::Relay => byte(level.round()),
            FixtureChannel::Color(part) => byte(parts[part]),
            FixtureChannel::Angle(axis, is_fine) => {
                (((0.5 + angles[axis] / fixture.travel[axis]) * 65_536.0) as u16).to_be_bytes()[usize::from(is_fine)]
            }
            FixtureChannel::Constant(value) => value,
        }));
        self.put(fixture.address, &bytes);
    }
}

/// Of the several pans and tilts that point one way, the nearest to `now` that the head can reach. So it does not spin
/// round when its target passes behind it or beneath it.
fn aim(fixture: &Fixture, way: Vec3, facing: f32, now: Vec2) -> Vec2 {
    let pan = (way.xy().to_angle().to_degrees() - facing).rem_euclid(360.0);
    let tilt = way.xy().length().atan2(if fixture.stands { way.z } else { -way.z }).to_degrees();
    let ways = (-5..=3)
        .map(|halves: i8| Vec2::new(pan + 180.0 * f32::from(halves), if halves % 2 == 0 { tilt } else { -tilt }));
    let cost =
        |way: &Vec2| (way.x.abs() - fixture.travel[0].abs() / 2.0).max(0.0) * 1e3 + way.distance(now) - way.y.signum();
    ways.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(now)
}
