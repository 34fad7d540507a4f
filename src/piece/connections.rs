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

    /// The index and the error of the pair that is most likely to be wrong.
    pub fn worst(&self) -> (usize, f32) {
        let worst = self.errors.iter().copied().enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        Some(worst).filter(|worst| worst.1 < 0.1).or_else(|| Self::outlier(&self.pairs)).unwrap_or(worst)
    }

    /// A fit bends towards one bad pair, and so blames its neighbours. This is the pair without which the rest fit best.
    /// Any four fit, so the least perspective counts too.
    pub fn outlier(pairs: &[[Vec2; 2]]) -> Option<(usize, f32)> {
        let without = |index: usize| {
            let rest = Self::of(&[&pairs[..index], &pairs[index + 1..]].concat())?;
            let cost = rest.errors.iter().sum::<f32>() + 0.1 * affine_error(&rest.pairs);
            Some((cost, index, rest.homography.apply(pairs[index][0])?.distance(pairs[index][1])))
        };
        let candidates = (0..pairs.len()).filter(|_| (5..=64).contains(&pairs.len())).filter_map(without);
        candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| (best.1, best.2))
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

/// The sum of the distances that the best affine map leaves.
fn affine_error(pairs: &[[Vec2; 2]]) -> f32 {
    let middles = [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).sum::<Vec2>() / pairs.len() as f32);
    let centred = || pairs.iter().map(|pair| (pair[0] - middles[0], pair[1] - middles[1]));
    let outer = |a: Vec2, b: Vec2| glam::Mat2::from_cols(a * b.x, a * b.y);
    let own: glam::Mat2 = centred().map(|(said, _)| outer(said, said)).sum();
    let map = centred().map(|(said, real)| outer(real, said)).sum::<glam::Mat2>() * own.inverse();
    centred().map(|(said, real)| (map * said).distance(real)).sum()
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
    Lights(super::lights::LightProtocol),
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
    /// Empty for one that a flag stands for.
    pub name: Name,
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
    /// Among the senders of one sACN universe.
    pub priority: u8,
}

impl Output {
    /// No network has to split a datagram that is shorter.
    pub const DATAGRAM: usize = 1400;

    /// As the address of an sACN output, each universe's own group.
    pub const MULTICAST: &str = "multicast";

    pub fn wants(&self, species: &str) -> bool {
        self.species.as_ref().is_none_or(|wanted| wanted.iter().any(|name| name == species))
    }

    /// An output that sends everything, on every tick.
    pub fn whole(to: Destination, format: OutputFormat) -> Self {
        let (species, region, fields, axes, scale, interface) = Default::default();
        Self {
            name: "".into(),
            priority: 100,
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
