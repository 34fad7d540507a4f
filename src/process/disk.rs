//! Changes files so that nothing is lost.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// After a power cut the file is as it was or as it should be, never between.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Gives a file that cannot be read a name that nothing deletes or writes over, since a later release may read it.
pub fn set_aside(path: &Path, ending: &str) -> io::Result<PathBuf> {
    let names = (2..).map(|count| format!("{ending}-{count}"));
    let mut places = [ending.to_owned()].into_iter().chain(names).map(|ending| path.with_added_extension(ending));
    let place = places.find(|place| !place.exists()).unwrap_or_default();
    std::fs::rename(path, &place).map(|()| place)
}
