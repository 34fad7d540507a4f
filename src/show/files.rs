//! Files are removed, replaced and pointed elsewhere under a running show, which follows their names.

use std::fs::File;
use std::io::{self, BufWriter, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use same_file::Handle;

use super::Error;
use crate::base::Diagnostic;

/// Some disks keep times only this finely, so a file that is younger could change again and keep its stamp.
const COARSEST_TIME: Duration = Duration::from_secs(2);

/// It holds even if the working folder is removed, and keeps its links, so that it follows them when they change.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

/// Refuses anything but an ordinary file of at most `limit` bytes, without reading it.
pub fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_start(path, limit, limit)
}

/// The first bytes of a large file, and then some that change whenever it does.
pub fn sample(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let (start, about) = (read_start(path, limit, 64)?, path.metadata()?);
    Ok([start, format!("{} {:?}", about.len(), about.modified().ok()).into()].concat())
}

pub fn check_size(bytes: u64, limit: usize) -> io::Result<()> {
    if bytes > limit as u64 {
        Err(io::Error::other(format!("it has {bytes} bytes, and the limit is {limit}")))
    } else {
        Ok(())
    }
}

fn read_start(path: &Path, limit: usize, wanted: usize) -> io::Result<Vec<u8>> {
    let about = path.metadata()?;
    if !about.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    check_size(about.len(), limit)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(wanted as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether `path` still names this open file. A pipe or a device is never opened a second time to find out.
pub fn is_at(file: &File, path: &Path) -> bool {
    let own = || file.try_clone().and_then(Handle::from_file);
    !file.metadata().is_ok_and(|about| about.is_file())
        || path.is_file() && Handle::from_path(path).is_ok_and(|named| own().is_ok_and(|own| own == named))
}

/// What tells, without reading a file, that it has not changed. A missing file has one too.
#[derive(Clone, Default, PartialEq)]
pub struct FileStamp {
    target: Option<PathBuf>,
    bytes: u64,
    modified: Option<SystemTime>,
    /// A copy can be given the old time of modification, but not the old time of this change.
    changed: (i64, i64),
    is_recent: bool,
}

impl FileStamp {
    pub fn of(path: &Path) -> Self {
        let Ok(about) = path.metadata() else { return Self::default() };
        #[cfg(unix)]
        let changed =
            (std::os::unix::fs::MetadataExt::ctime(&about), std::os::unix::fs::MetadataExt::ctime_nsec(&about));
        #[cfg(not(unix))]
        let changed = (0, 0);
        let modified = about.modified().ok();
        let is_recent = modified.and_then(|time| time.elapsed().ok()).is_some_and(|age| age < COARSEST_TIME);
        Self { target: path.canonicalize().ok(), bytes: about.len(), modified, changed, is_recent }
    }

    /// It may still be being written. Its stamp changes once more, when it is no longer recent.
    pub fn is_recent(&self) -> bool {
        self.is_recent
    }
}

pub fn create(path: &str) -> Result<BufWriter<File>, Error> {
    File::create(path).map(BufWriter::new).map_err(|error| cannot_write(path, &error).into())
}

pub fn cannot_write(path: &str, error: &io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot write {path}: {error}"))
}
