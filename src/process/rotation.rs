//! A file and its older parts, which together stay within a size: `night.rec`, then `night.1.rec` to `night.3.rec`.

use std::path::{Path, PathBuf};

const PARTS: u64 = 4;

pub struct Rotation {
    path: PathBuf,
    /// The bytes that one part may have.
    pub share: u64,
}

impl Rotation {
    /// `None` for a pipe, a device or a link, which is not ours to rename.
    pub fn of(path: &Path, megabytes: f64) -> Option<Self> {
        let path = PathBuf::from(path);
        let is_plain = path.symlink_metadata().ok().is_none_or(|about| about.is_file());
        is_plain.then_some(Self { path, share: (megabytes * 1e6) as u64 / PARTS })
    }

    fn part(&self, age: u64) -> PathBuf {
        let ending = self.path.extension().map(|ending| format!(".{}", ending.to_string_lossy())).unwrap_or_default();
        if age == 0 { self.path.clone() } else { self.path.with_extension(format!("{age}{ending}")) }
    }

    /// Makes way for a new part. One that is missing or cannot be moved is written over.
    pub fn turn(&self) {
        let size = |age| self.part(age).metadata().map_or(0, |about| about.len());
        if size(0) == 0 {
            return;
        }
        (1..PARTS).rev().for_each(|age| _ = std::fs::rename(self.part(age - 1), self.part(age)));
        for oldest in (2..PARTS).rev() {
            if (1..=oldest).map(size).sum::<u64>() > self.share * (PARTS - 1) {
                let _ = std::fs::remove_file(self.part(oldest));
            }
        }
    }
}
