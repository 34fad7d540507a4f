//! The log file: all that is said, with the time.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use super::{Rotation, lock};
use crate::base::Diagnostic;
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
}

pub fn append(text: &str) {
    if let Some(log) = lock(&OPEN).as_mut().filter(|log| log.waiting.len() < BACKLOG) {
        let line = format!("{} {text}", jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M:%S%:z"));
        log.waiting.extend([line.trim_end(), "\n"]);
    }
    // Reporting a failure from here would log from within the log. `faults::check_log_file` reports it.
    let _ = flush();
}

/// Writes what is waiting, to the file that has the log's name now.
pub fn flush() -> Result<(), Diagnostic> {
    lock(&OPEN).as_mut().map_or(Ok(()), |log| {
        let written = log.write().inspect_err(|_| log.file = None);
        written.map_err(|error| cannot_write(&log.path.to_string_lossy(), &error))
    })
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
