//! The lamps and fixtures that a piece declares, and its MIDI bindings.

use glam::{Vec2, Vec3};

use super::DeclaredColor;
use crate::base::{Name, Slot};
use crate::space::BodyKind;

/// The channels of a DMX universe.
pub const UNIVERSE: usize = 512;

pub const CHANNEL_ORDERS: [&str; 10] = ["rgb", "rbg", "grb", "gbr", "brg", "bgr", "rgbw", "grbw", "wrgb", "w"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LightProtocol {
    ArtNet,
    Sacn,
    Ddp,
}

#[derive(Default)]
pub struct Lighting {
    pub strips: Vec<LampStrip>,
    pub fixtures: Vec<Fixture>,
    pub midi: Vec<MidiBinding>,
}

/// What strips and fixtures have in common.
pub struct LightPatch {
    pub name: Name,
    pub output: Name,
    /// What it shows when the show has ended, and during `off_scenes`.
    pub off: [u8; 3],
    pub off_scenes: Vec<u16>,
}

pub struct LampStrip {
    pub patch: LightPatch,
    pub places: Vec<Vec2>,
    /// Each lamp's first channel, counted from 0 through all universes.
    pub addresses: Vec<usize>,
    /// One of [`CHANNEL_ORDERS`].
    pub order: &'static str,
    /// Empty for all.
    pub species: Vec<BodyKind>,
    pub shows_marks: bool,
    pub base: Option<DeclaredColor>,
    pub reach: Slot,
    pub level: Slot,
    pub gamma: Slot,
    /// The most that its channels may add up to, with each from 0 to 1.
    pub most_load: Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FixtureChannel {
    Dimmer,
    Relay,
    /// Red, green, blue or white, from 0.
    Color(usize),
    /// Pan or tilt, and whether this is the lower byte.
    Angle(usize, bool),
    Constant(u8),
}

impl FixtureChannel {
    pub const NAMED: [(&str, Self); 10] = [
        ("dimmer", Self::Dimmer),
        ("relay", Self::Relay),
        ("red", Self::Color(0)),
        ("green", Self::Color(1)),
        ("blue", Self::Color(2)),
        ("white", Self::Color(3)),
        ("pan", Self::Angle(0, false)),
        ("pan_fine", Self::Angle(0, true)),
        ("tilt", Self::Angle(1, false)),
        ("tilt_fine", Self::Angle(1, true)),
    ];
}

pub struct Fixture {
    pub patch: LightPatch,
    /// As a lamp's.
    pub address: usize,
    pub channels: Vec<FixtureChannel>,
    pub level: Slot,
    pub color: DeclaredColor,
    pub at: Option<[Slot; 3]>,
    pub facing: Slot,
    pub stands: bool,
    /// Degrees from one end of its pan to the other, and of its tilt.
    pub travel: [f32; 2],
    pub follows: Option<BodyKind>,
}

impl Fixture {
    pub fn position(&self, numbers: &[f32]) -> Option<Vec3> {
        self.at.map(|at| at.map(|slot| numbers[slot]).into())
    }
}

/// The studio acts on these, since it is the browser that has the MIDI devices.
#[derive(serde::Serialize)]
pub struct MidiBinding {
    /// `knob`, `preset`, `message` or `cue`.
    pub kind: &'static str,
    pub name: String,
    pub channel: Option<f64>,
    pub cc: Option<f64>,
    pub note: Option<f64>,
    pub range: Option<Vec2>,
    pub seconds: Option<f64>,
}
