//! Where a world's inputs come from. Each kind is a file or a folder with an `open` function, and a line of [`KINDS`].

pub mod devices;
#[cfg(feature = "pictures")]
pub mod drawings;
pub mod hours;
pub mod people;
mod simulated;
mod trackers;
pub mod tracks;
pub mod udp;

use jiff::civil::DateTime;

use crate::piece::{Piece, Settings};
use crate::process::SharedState;
use crate::show::{Error, Folder};
use crate::world::{Input, World};

/// Polled in this order.
const KINDS: &[OpenInput] = &[
    tracks::open,
    simulated::open,
    hours::open,
    trackers::open,
    devices::files::open,
    #[cfg(feature = "pictures")]
    drawings::open,
];

pub trait InputSource {
    /// Adds what has come for the next tick. It is first called with 0, for what is there at the start. It must not
    /// block, so whatever waits for a device or a file belongs on a thread.
    fn poll(&mut self, ticks_run: u64, world: &World, inputs: &mut Vec<Input>);

    /// Lines for the greeting, such as where it listens.
    fn describe(&self) -> Vec<String> {
        Vec::new()
    }
}

type OpenInput = fn(&InputSetup) -> Result<OpenedInput, Error>;

/// `None` if the settings do not ask for it.
type OpenedInput = Option<Box<dyn InputSource>>;

pub struct InputSetup<'a> {
    pub settings: &'a Settings,
    /// As its files have it.
    pub piece: &'a Piece,
    pub folder: &'a Folder,
    pub seed: u64,
    /// The local time to pretend that the first tick has.
    pub clock: Option<DateTime>,
    /// `None` in a simulation, which opens no socket, watches no file and reads no clock.
    pub shared: Option<&'a SharedState>,
    /// Likewise.
    #[cfg(feature = "pictures")]
    pub drawings: Option<&'a drawings::DrawingInbox>,
}

pub fn open(setup: &InputSetup) -> Result<Vec<Box<dyn InputSource>>, Error> {
    KINDS.iter().filter_map(|open| open(setup).transpose()).collect()
}
