//! `bestiary check`.

use std::path::Path;
use std::sync::Arc;

use super::flags::settings_of;
use crate::base::{Diagnostic, counted};
use crate::live::{self, Editing, Error, Folder, People};
use crate::species::{self, Vocabulary};

pub fn check(piece: &Path, vocabulary: &Vocabulary) -> Result<(), Error> {
    let mut folder = Folder::find(piece)?;
    let mut seen = folder.read();
    let checked = folder.check(&mut seen, vocabulary);
    checked.suspicions.iter().for_each(live::say);
    let editing =
        Editing { folder, vocabulary: vocabulary.clone(), running: Arc::new(checked.piece.map_err(Error)?), seen };
    let piece = &editing.running;
    piece.scripts.iter().flat_map(|script| &script.printed).for_each(|line| live::print(&format!("{line}\n")));
    piece
        .warnings
        .iter()
        .chain(&species::lint(piece))
        .chain(&People::new(&settings_of(&editing)?, 0, &piece.room)?.remarks)
        .for_each(live::say);

    let states = counted(piece.species.iter().map(|species| species.states.len()).sum(), "state");
    let creatures = counted(piece.populations.iter().map(|population| piece.count(population)).sum(), "creature");
    live::say(&Diagnostic::remark(format!(
        "{} can run: {} species, {states}, {creatures}",
        editing.folder.name,
        piece.species.len()
    )));
    Ok(())
}
