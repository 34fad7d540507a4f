//! `bestiary new`.

use std::io;
use std::path::Path;

use anyhow::Result;

use crate::base::{Diagnostic, limits};
use crate::formats::{file_name, manual};
use crate::piece::Vocabulary;
use crate::process::say;
use crate::show::{Folder, PieceLoader, cannot_write};

pub fn new(dir: &Path, from: &Path, vocabulary: &Vocabulary) -> Result<()> {
    let mut original = PieceLoader::open(Folder::find(from)?, vocabulary)?;
    if dir
        .read_dir()
        .map_or(dir.exists(), |mut entries| entries.any(|entry| entry.is_ok_and(|entry| entry.file_name() != ".git")))
    {
        let taken = Diagnostic::error(format!("{} already has something in it", dir.display()));
        return Err(taken.note("name a folder that is new or empty; nothing was written").into());
    }
    let write = |path: &str, bytes: &[u8]| {
        let path = dir.join(path);
        let written = std::fs::create_dir_all(path.parent().unwrap_or(dir)).and_then(|()| std::fs::write(&path, bytes));
        written.map_err(|error: io::Error| cannot_write(&path.to_string_lossy(), &error))
    };
    original.folder.want(&Vec::from_iter(original.folder.tests()?));
    for source in original.folder.read().draft.files.values() {
        write(&source.path, source.text.as_bytes())?;
    }
    for (path, asset) in &original.running.assets {
        match file_name::is_video(path) {
            true => write(path, &original.folder.bytes_of(path, limits::VIDEO_BYTES)?)?,
            false => write(path, &asset.0)?,
        }
    }
    if let Some(tracks) = &original.running.settings.visitors {
        write(tracks, &std::fs::read(original.folder.locate(tracks)?)?)?;
    }
    write(".luarc.json", manual::EDITOR_SETTINGS.as_bytes())?;
    write(manual::STUBS_PATH, manual::stubs(vocabulary).as_bytes())?;
    let made = Diagnostic::remark(format!("made {} from {}", dir.display(), original.folder.name));
    say(&made.note(format!("run it with: bestiary run {:?} --made-up-visitors 3", dir.display().to_string())));
    Ok(())
}
