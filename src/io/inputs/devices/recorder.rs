//! Records a live lidar to a file that can be played in its place.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::base::{Diagnostic, limits};
use crate::formats::lidar::scan_file;
use crate::process::{Worker, WorkerQueue, say};
use crate::sensing::lidar::{BeamLayout, Scan};

/// A recording is never written over: the next is `name-2.scans.gz`, and so on.
pub fn unused_name(wanted: &Path) -> io::Result<PathBuf> {
    wanted.parent().map(std::fs::create_dir_all).transpose()?;
    let name = wanted.file_name().unwrap_or_default().to_string_lossy();
    let (stem, ending) = name.split_at(name.find(".scans.").or(name.rfind('.')).unwrap_or(name.len()));
    let numbered =
        (2..=limits::DEVICE_RECORDINGS).map(|number| wanted.with_file_name(format!("{stem}-{number}{ending}")));
    let unused = [wanted.to_owned()].into_iter().chain(numbered).find(|path| path.symlink_metadata().is_err());
    unused.ok_or_else(|| io::Error::other(format!("there are {} recordings of that name", limits::DEVICE_RECORDINGS)))
}

pub fn cannot_record(path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::warning(format!("cannot record to {}: {error}", path.display())).note("tracking goes on without")
}

/// Writes on a thread of its own, so that a slow disk delays no scan.
pub fn start(wanted: &Path) -> io::Result<WorkerQueue<(f64, Scan)>> {
    let path = unused_name(wanted)?;
    let file = Some(GzEncoder::new(File::create_new(&path)?, Compression::fast()));
    say(&Diagnostic::remark(format!("recording scans to {}", path.display())));
    WorkerQueue::spawn("scan recorder", 256, ScanRecorder { path, file, layout: None, flushed: 0.0 })
}

struct ScanRecorder {
    path: PathBuf,
    file: Option<GzEncoder<File>>,
    layout: Option<BeamLayout>,
    flushed: f64,
}

impl ScanRecorder {
    fn write(&mut self, seconds: f64, scan: &Scan) -> io::Result<()> {
        let Some(file) = &mut self.file else { return Ok(()) };
        if self.layout.replace(scan.layout) != Some(scan.layout) {
            file.write_all(scan_file::header(&scan.layout).as_bytes())?;
        }
        file.write_all(scan_file::line(seconds, scan).as_bytes())?;
        // So that a power cut costs only the last second.
        if seconds - self.flushed > 1.0 {
            self.flushed = seconds;
            file.flush()?;
            if file.get_ref().metadata()?.len() > limits::DEVICE_RECORDING_BYTES as u64 {
                return Err(io::Error::other(format!(
                    "it has reached the limit of {} bytes",
                    limits::DEVICE_RECORDING_BYTES
                )));
            }
        }
        Ok(())
    }
}

impl Worker<(f64, Scan)> for ScanRecorder {
    fn handle(&mut self, (seconds, scan): (f64, Scan)) {
        if let Err(error) = self.write(seconds, &scan) {
            say(&cannot_record(&self.path, &error));
            self.file = None;
        }
    }
}
