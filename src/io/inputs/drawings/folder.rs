//! Finds the photographs in a watched folder. It only reads: the files stay the scanner's.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::base::{Diagnostic, Digest, limits};
use crate::formats::file_name::ending;
use crate::piece::Refusal;
use crate::show::files::read_limited;

/// With those that a scanner may be set to write and that cannot be read, so that somebody is told.
const ENDINGS: [&str; 10] = ["jpg", "jpeg", "png", "webp", "gif", "tif", "tiff", "pdf", "bmp", "heic"];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct ScanFile {
    pub modified: SystemTime,
    pub path: PathBuf,
    /// It changes when the file does.
    pub stamp: u64,
}

/// The oldest first.
pub fn list(folder: &Path) -> io::Result<BTreeSet<ScanFile>> {
    let file = |entry: std::fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_photo = !name.starts_with(['.', '~']) && ENDINGS.contains(&&*ending(&name));
        let about = is_photo.then(|| entry.metadata().ok())?.filter(|about| about.is_file() && about.len() > 0)?;
        let modified = about.modified().ok()?;
        let nanoseconds = modified.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_nanos() as u64;
        let stamp = Digest::default().text(&name).number(about.len()).number(nanoseconds).finish();
        Some(ScanFile { modified, path: entry.path(), stamp })
    };
    Ok(folder.read_dir()?.flatten().filter_map(file).take(limits::SCANS + 1).collect())
}

impl ScanFile {
    pub fn read(&self) -> Result<Vec<u8>, Refusal> {
        read_limited(&self.path, limits::ASSET_BYTES)
            .map_err(|error| Refusal::new(format!("cannot be read: {error}"), "scan at 150 dots to the inch"))
    }

    pub fn warning(&self, Refusal { problem, fix }: Refusal) -> Diagnostic {
        Diagnostic::warning(format!("{} {problem}", self.path.display())).note(fix)
    }
}
