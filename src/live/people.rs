//! The visitors that the settings ask for: recorded, made up, or both.

use std::path::Path;

use super::Error;
use super::folder::read_limited;
use super::playback::Playback;
use super::strollers::Strollers;
use crate::base::{Diagnostic, limits};
use crate::formats::{text, tracks};
use crate::space::{Bounds, Room, Shape};
use crate::species::Settings;
use crate::world::Input;

pub struct People {
    playback: Option<Playback>,
    strollers: Strollers,
    /// What the user should know of how the tracks were read.
    pub remarks: Vec<Diagnostic>,
}

impl People {
    pub fn new(settings: &Settings, seed: u64, room: &Room) -> Result<Self, Error> {
        let zone = room
            .zones
            .iter()
            .find(|zone| Some(&*zone.name) == settings.visitors_zone.as_deref())
            .map(|zone| &zone.shape);
        let strollers = Strollers::new(settings.made_up_visitors.unwrap_or_default(), seed, room, zone.cloned());
        let Some(path) = &settings.visitors else { return Ok(Self { playback: None, strollers, remarks: Vec::new() }) };
        let bytes = read_limited(Path::new(path), limits::TRACK_BYTES)
            .map_err(|error| Error::new(format!("cannot read {path}: {error}")))?;
        let text =
            text::decode(&bytes).ok_or_else(|| Error::new(format!("{path} is not text: export the tracks as CSV")))?;
        let mut tracks = tracks::read(path, &text, settings)?;
        if settings.visitors_fit {
            let within = zone.map(Shape::bounds).map(|(low, high)| Bounds {
                low: low.extend(0.0),
                size: (high - low).extend(0.0),
                ..room.bounds
            });
            tracks.fit(&within.unwrap_or(room.bounds));
        }
        let mut remarks: Vec<Diagnostic> = tracks.remarks.iter().map(Diagnostic::remark).collect();
        let inside = tracks.share_inside(&room.bounds);
        if inside < 0.5 {
            let missed = Diagnostic::warning(format!(
                "most of {path} is outside the room: only {:.0}% of it is inside",
                inside * 100.0
            ));
            remarks.push(
                missed.note(
                    "--visitors-fit moves and scales the tracks to fill the room; --visitors-scale sets their unit",
                ),
            );
        }
        Ok(Self { playback: Some(Playback::new(tracks.visits, settings.visitors_loop)), strollers, remarks })
    }

    /// Adds where everyone is on `tick`. Ticks must come in order.
    pub fn report(&mut self, tick: u64, room: &Room, inputs: &mut Vec<Input>) {
        if let Some(playback) = &mut self.playback {
            playback.play(tick, room.bounds.low.z, inputs);
        }
        self.strollers.stroll(room, inputs);
    }
}
