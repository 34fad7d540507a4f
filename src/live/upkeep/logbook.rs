//! The log file: all that is said, with the time.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

use super::Rotation;
use crate::base::Diagnostic;
use crate::live::{cannot_write, lock};

struct Logbook {
    file: File,
    rotation: Option<Rotation>,
}

static OPEN: Mutex<Option<Logbook>> = Mutex::new(None);

fn append_to(path: &Path) -> io::Result<File> {
    OpenOptions::new().create(true).append(true).open(path)
}

pub fn open(path: &str, megabytes: f64) -> Result<(), Diagnostic> {
    let file = append_to(path.as_ref()).map_err(|error| cannot_write(path, &error))?;
    *lock(&OPEN) = Some(Logbook { file, rotation: Rotation::of(path, megabytes) });
    Ok(())
}

/// A line that the disk has no room for is lost, and the next is tried afresh.
pub fn note(text: &dyn std::fmt::Display) {
    let mut open = lock(&OPEN);
    let Some(Logbook { file, rotation }) = &mut *open else { return };
    let mut line = format!("{} {text}", jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M:%S%:z"));
    if let Some(rotation) = rotation {
        line.truncate(line.floor_char_boundary(rotation.share as usize - 1));
        if file.metadata().is_ok_and(|about| about.len() + line.len() as u64 >= rotation.share) {
            rotation.turn();
            let Ok(next) = append_to(&rotation.path) else { return };
            *file = next;
        }
    }
    let _ = writeln!(file, "{}", line.trim_end());
}
