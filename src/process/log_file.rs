//! The log file: all that is said, with the time.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use super::{Rotation, faults, lock};
use crate::show::{cannot_write, files};

/// So many bytes wait for a file that cannot be written yet. Later lines are lost.
const BACKLOG: usize = 64 << 10;

struct LogFile {
    path: PathBuf,
    megabytes: f64,
    file: Option<File>,
    waiting: String,
}

static OPEN: Mutex<Option<LogFile>> = Mutex::new(None);

pub fn open(path: &str, megabytes: f64) {
    *lock(&OPEN) = Some(LogFile { path: path.into(), megabytes, file: None, waiting: String::new() });
    flush();
}

pub fn note(text: &dyn std::fmt::Display) {
    if let Some(book) = lock(&OPEN).as_mut().filter(|book| book.waiting.len() < BACKLOG) {
        let line = format!("{} {text}", jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M:%S%:z"));
        book.waiting.extend([line.trim_end(), "\n"]);
    }
    flush();
}

/// Writes what is waiting, to the file that has the log's name now.
pub fn flush() {
    let outcome = lock(&OPEN).as_mut().map(|book| {
        let written = book.write().inspect_err(|_| book.file = None);
        written.map_err(|error| cannot_write(&book.path.to_string_lossy(), &error))
    });
    // The lock is free by now, since a change of fault is logged too.
    outcome.into_iter().for_each(|outcome| _ = faults::track("the log", outcome));
}

impl LogFile {
    fn open(&mut self) -> io::Result<&mut File> {
        let file = match self.file.take().filter(|file| files::is_at(file, &self.path)) {
            Some(file) => file,
            None => OpenOptions::new().create(true).append(true).open(&self.path)?,
        };
        Ok(self.file.insert(file))
    }

    fn write(&mut self) -> io::Result<()> {
        let (length, rotation) = (self.open()?.metadata()?.len(), Rotation::of(&self.path, self.megabytes));
        if let Some(rotation) = rotation.as_ref().filter(|_| !self.waiting.is_empty()) {
            if self.waiting.len() as u64 > rotation.share {
                self.waiting.truncate(self.waiting.floor_char_boundary(rotation.share as usize - 1));
                self.waiting.push('\n');
            }
            if length + self.waiting.len() as u64 > rotation.share {
                rotation.turn();
            }
        }
        let text = std::mem::take(&mut self.waiting);
        let written = self.open().and_then(|file| file.write_all(text.as_bytes()));
        match written {
            // The system's limit on a file's size may be below the log's own.
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge && rotation.is_some() => {
                rotation.iter().for_each(Rotation::turn);
                Ok(())
            }
            written => written.inspect_err(|_| self.waiting = text),
        }
    }
}
