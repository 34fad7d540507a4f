//! Visitors' drawings, from a watched folder or from a page. They are cut out and stored off the loop.

mod folder;
mod inbox;
mod photo;
mod rehearsal;
mod store;

use std::time::Duration;

pub use self::inbox::{DrawingInbox, Rejection};
pub use self::photo::{Photo, species_of_sheet};
pub use self::store::KeptDrawing;
use super::{InputSetup, InputSource, OpenedInput};
use crate::base::time;
use crate::show::Error;
use crate::world::{Input, World};

/// Between two comparisons of the world's drawings with the inbox's.
const PERIOD: Duration = Duration::from_millis(100);

pub fn open(setup: &InputSetup) -> Result<OpenedInput, Error> {
    Ok(match (setup.drawings, &setup.settings.drawings) {
        (Some(inbox), _) => Some(Box::new(inbox.clone())),
        (None, Some(folder)) => Some(Box::new(rehearsal::RehearsedDrawings::new(folder.as_ref()))),
        (None, None) => None,
    })
}

impl InputSource for DrawingInbox {
    /// It asks how the two differ, not what has just changed, so a restart from any snapshot comes right.
    fn poll(&mut self, ticks_run: u64, world: &World, inputs: &mut Vec<Input>) {
        if ticks_run.is_multiple_of(time::ticks(PERIOD.as_secs_f64())) {
            self.compare(&world.systems.appearances.drawings, world.core.piece.projection.drawings, inputs);
        }
    }

    fn describe(&self) -> Vec<String> {
        Vec::from_iter(
            self.folder().map(|folder| format!("drawings that are saved in {} come to life", folder.display())),
        )
    }
}
