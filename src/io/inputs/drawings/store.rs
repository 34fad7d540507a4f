//! The drawings on disk, a file for each, so that damage to one costs no other.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::base::{Diagnostic, limits};
use crate::formats::stored::{DRAWING, DRAWING_INDEX, StoredFormat};
use crate::process::{say, set_aside, write_whole};
use crate::show::files::read_limited;
use crate::world::Drawing;

const INDEX: &str = "index";
const ENDING: &str = "drawing";

#[derive(Clone, Serialize, Deserialize)]
pub struct KeptDrawing {
    pub drawing: Arc<Drawing>,
    /// When it was let in, counted as ids are. `None` while it waits for an attendant.
    pub approved: Option<u64>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct DrawingIndex {
    /// Of the link for phones, which may be printed and hung on a wall.
    pub token: String,
    /// A digest of the name, length and time of each file in the watched folder that has been dealt with.
    pub seen: BTreeSet<u64>,
}

#[derive(Clone, Default)]
pub struct KeptDrawings {
    pub by_id: BTreeMap<u64, KeptDrawing>,
    pub index: Arc<DrawingIndex>,
}

pub struct DrawingStore {
    folder: PathBuf,
    written: KeptDrawings,
}

/// One that cannot be read is set aside.
fn read<T: DeserializeOwned>(path: &Path, format: StoredFormat) -> Option<T> {
    let bytes = read_limited(path, limits::ASSET_BYTES).ok()?;
    let tell = |cause| {
        let kept = set_aside(path, "unreadable").map(|place| format!("it is set aside as {}", place.display()));
        say(&kept.into_iter().fold(Diagnostic::warning(format!("{} {cause}", path.display())), Diagnostic::note));
    };
    format.open(&bytes).map_err(tell).ok()
}

impl DrawingStore {
    pub fn open(folder: PathBuf) -> (Self, KeptDrawings) {
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let kept = paths.filter(|path| path.extension().is_some_and(|ending| ending == ENDING));
        let by_id = kept.filter_map(|path| read(&path, DRAWING)).map(|it: KeptDrawing| (it.drawing.id, it)).collect();
        let written = KeptDrawings { by_id, index: read(&folder.join(INDEX), DRAWING_INDEX).unwrap_or_default() };
        (Self { folder, written: written.clone() }, written)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Makes the disk agree with `kept`. What fails is left for the next call.
    pub fn write(&mut self, kept: &KeptDrawings) -> io::Result<()> {
        if !self.folder.is_dir() {
            self.written = KeptDrawings::default();
            if kept.by_id.is_empty() && *kept.index == DrawingIndex::default() {
                return Ok(());
            }
            std::fs::create_dir(&self.folder)?;
        }
        let path = |id: &u64| self.folder.join(format!("{id}.{ENDING}"));
        // Removals come first, since they must not wait for room on the disk.
        for id in Vec::from_iter(self.written.by_id.keys().copied().filter(|id| !kept.by_id.contains_key(id))) {
            std::fs::remove_file(path(&id)).or_else(|error| if path(&id).exists() { Err(error) } else { Ok(()) })?;
            self.written.by_id.remove(&id);
        }
        for (id, one) in &kept.by_id {
            if self.written.by_id.get(id).is_none_or(|written| written.approved != one.approved) {
                write_whole(&path(id), &DRAWING.write(one))?;
                self.written.by_id.insert(*id, one.clone());
            }
        }
        if self.written.index != kept.index {
            write_whole(&self.folder.join(INDEX), &DRAWING_INDEX.write(&kept.index))?;
            self.written.index = kept.index.clone();
        }
        Ok(())
    }
}
