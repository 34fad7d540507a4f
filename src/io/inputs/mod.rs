//! The visitors that the settings ask for: recorded, made up, or both.

pub mod hours;
mod simulated;
mod tracks;
pub mod udp;

use std::sync::Arc;

use self::simulated::SimulatedVisitors;
use self::tracks::{Playback, TrackWatch};
use crate::base::Diagnostic;
use crate::piece::Settings;
use crate::show::Error;
use crate::space::Room;
use crate::world::Input;

pub struct People {
    playback: Option<Playback>,
    watch: Option<TrackWatch>,
    simulated: SimulatedVisitors,
    /// What the user should know of how the tracks were read.
    pub remarks: Vec<Diagnostic>,
}

impl People {
    pub fn new(settings: &Settings, seed: u64, room: &Room) -> Result<Self, Error> {
        let read = settings.visitors.as_ref().map(|path| tracks::read(path, settings, room));
        let (playback, remarks) = read.transpose()?.unzip();
        Ok(Self { playback, remarks: remarks.unwrap_or_default(), ..Self::made_up(settings, seed, room) })
    }

    /// For a live show, which starts without a track file that is missing, and plays it when it comes or changes.
    pub fn watching(settings: &Settings, seed: u64, room: &Arc<Room>) -> Result<Self, Error> {
        let watch = settings.visitors.as_ref().map(|path| TrackWatch::start(path, settings, room)).transpose()?;
        Ok(Self { watch, ..Self::made_up(settings, seed, room) })
    }

    fn made_up(settings: &Settings, seed: u64, room: &Room) -> Self {
        let zone = tracks::visitors_zone(settings, room).cloned();
        let simulated = SimulatedVisitors::new(settings.made_up_visitors.unwrap_or_default(), seed, room, zone);
        Self { playback: None, watch: None, simulated, remarks: Vec::new() }
    }

    /// Adds where everyone is on `tick`. Ticks must come in order.
    pub fn report(&mut self, tick: u64, room: &Room, inputs: &mut Vec<Input>) {
        if let Some(new) = self.watch.as_ref().and_then(|watch| watch.versions.try_recv().ok()) {
            match &mut self.playback {
                Some(playback) => playback.replace(new, tick, inputs),
                None => self.playback = Some(new.starting(tick)),
            }
        }
        if let Some(playback) = &mut self.playback {
            playback.play(tick, room.bounds.low.z, inputs);
        }
        self.simulated.step_all(room, inputs);
    }
}
