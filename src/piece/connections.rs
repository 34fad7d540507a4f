//! What is plugged in: how trackers' numbers become places in the room, and what each output is sent.

use core::net::IpAddr;

use glam::Vec2;

use super::TrackerDevice;
use crate::base::{Diagnostic, Name};
use crate::space::Homography;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tracker {
    pub name: Name,
    /// Each of `port`, `from` and `source` that is given must match what arrives.
    pub port: Option<String>,
    pub from: Option<IpAddr>,
    pub source: Option<String>,
    pub multicast: Option<IpAddr>,
    pub interface: Option<IpAddr>,
    pub calibration: Option<Calibration>,
    /// What x and y are multiplied by to give metres.
    pub scale: Option<Vec2>,
    /// Its numbers run from 0 to 1 over the room, y from the top.
    pub normalised: Option<bool>,
    pub z_up: bool,
    pub ignores_validity: bool,
    pub timeout: Option<f64>,
    pub mapping: Option<OscMapping>,
    /// Without one, it is another program that sends.
    pub device: Option<TrackerDevice>,
}

impl Tracker {
    /// How well it is calibrated, if it is.
    pub fn remark(&self) -> Option<Diagnostic> {
        Some(Diagnostic::remark(format!("the tracker {} {}", self.name, self.calibration.as_ref()?.describe())))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Calibration {
    pub pairs: Vec<[Vec2; 2]>,
    pub homography: Homography,
    /// How far each pair is from fitting, in metres.
    pub errors: Vec<f32>,
}

impl Calibration {
    pub fn of(pairs: &[[Vec2; 2]]) -> Option<Self> {
        let homography = Homography::fit(pairs)?;
        let errors = pairs.iter().map(|pair| Some(homography.apply(pair[0])?.distance(pair[1])));
        Some(Self { pairs: pairs.into(), homography, errors: errors.collect::<Option<_>>()? })
    }

    /// The index and the error of the pair that fits worst.
    pub fn worst(&self) -> (usize, f32) {
        self.errors.iter().copied().enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }

    pub fn describe(&self) -> String {
        let (count, (worst, most)) = (self.errors.len(), self.worst());
        let mean = (self.errors.iter().map(|error| error * error).sum::<f32>() / count as f32).sqrt();
        match count {
            4 => {
                "is calibrated on 4 points, which always fit with an error of 0.000 m; a fifth would check them".into()
            }
            _ => format!(
                "is calibrated on {count} points, with an error of {mean:.3} m; point {} is off by {most:.3} m",
                worst + 1
            ),
        }
    }
}

/// How to read OSC that is in no known dialect.
#[derive(Clone, Debug, PartialEq)]
pub struct OscMapping {
    /// In `address` and `leave`, `{id}` and `{field}` stand for any text up to a slash.
    pub address: String,
    pub leave: Option<String>,
    /// What each argument is.
    pub fields: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TrackingSettings {
    /// Seconds for which a person who is lost can be found again.
    pub dropout: f64,
    /// The same for lidars and cameras, which bridge short gaps themselves. It is 0 unless the piece gives a dropout.
    pub device_dropout: f64,
    /// Metres within which two sightings are one person.
    pub overlap: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum OutputFormat {
    #[default]
    Osc,
    Stream,
    Tuio,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Axes {
    #[default]
    Room,
    Unity,
    Unreal,
    /// Right-handed with y up, as in TouchDesigner and three.js.
    YUp,
    Pixels,
}

/// What an output can send about a creature, beyond its id and its state.
pub const OUTPUT_FIELDS: [&str; 7] =
    ["position", "velocity", "acceleration", "orientation", "travelled", "layers", "values"];

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Udp(String),
    /// Served at this address.
    WebSocket(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    pub to: Destination,
    pub format: OutputFormat,
    /// `None` for all.
    pub species: Option<Vec<String>>,
    /// It sends only cues, and nothing for a frame that has none.
    pub is_for_cues: bool,
    /// Each datagram is shorter than this, if one creature or event fits.
    pub datagram: usize,
    /// The name of a zone.
    pub region: Option<String>,
    /// Indices into [`OUTPUT_FIELDS`], in the order given.
    pub fields: Option<Vec<usize>>,
    /// Frames a second.
    pub rate: f64,
    pub axes: Axes,
    /// Units a metre.
    pub scale: Option<f32>,
    pub events: bool,
    pub visitors: bool,
    pub poses: bool,
    pub interface: Option<IpAddr>,
}

impl Output {
    /// No network has to split a datagram that is shorter.
    pub const DATAGRAM: usize = 1400;

    pub fn wants(&self, species: &str) -> bool {
        self.species.as_ref().is_none_or(|wanted| wanted.iter().any(|name| name == species))
    }

    /// An output that sends everything, on every tick.
    pub fn whole(to: Destination, format: OutputFormat) -> Self {
        let (species, region, fields, axes, scale, interface) = Default::default();
        Self {
            to,
            format,
            species,
            is_for_cues: false,
            datagram: Self::DATAGRAM,
            region,
            fields,
            rate: 30.0,
            axes,
            scale,
            events: true,
            visitors: true,
            poses: true,
            interface,
        }
    }
}
