//! `bestiary check`.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::flags::{assets_of, check_outputs, settings_of};
use crate::base::{Diagnostic, counted};
use crate::io::inputs::{devices, hours, tracks};
use crate::piece::{self, Vocabulary};
use crate::process::{log, say};
use crate::show::{Error, Folder, PieceLoader};

pub fn check(piece: &Path, picture: Option<String>, vocabulary: &Vocabulary) -> Result<()> {
    let mut folder = Folder::find(piece)?;
    let mut seen = folder.read();
    let checked = folder.check(&mut seen, vocabulary);
    checked.suspicions.iter().for_each(say);
    let loader =
        PieceLoader { folder, vocabulary: vocabulary.clone(), running: Arc::new(checked.piece.map_err(Error)?), seen };
    let piece = &loader.running;
    piece.scripts.iter().flat_map(|script| &script.printed).for_each(|line| log::print(&format!("{line}\n")));
    let settings = settings_of(&loader)?;
    let read = settings.visitors.as_ref().map(|path| tracks::read(path, &settings, &piece.room)).transpose()?;
    piece.warnings.iter().chain(&piece::lint(piece)).chain(read.iter().flat_map(|(_, remarks)| remarks)).for_each(say);

    piece.trackers.iter().filter_map(piece::Tracker::remark).for_each(|remark| say(&remark));
    devices::files::check(piece, loader.folder.path().unwrap_or(Path::new(""))).map_err(Error::from)?;
    hours::time_zone(&piece.settings).err().iter().for_each(say);
    if let Some(drawing) = piece.drawing() {
        let (size, walls) =
            (drawing.size, counted(drawing.lines.iter().map(|line| line.len() - 1).sum(), "straight wall"));
        let names: Vec<String> =
            drawing.names.iter().take(30).map(|(name, count)| format!("{name:?} {count}")).collect();
        let plan = Diagnostic::remark(format!("the plan is {:.2} by {:.2} m, with {walls}", size.x, size.y));
        let choices = format!("for `walls` and `ignore`, its commonest names and colours are: {}", names.join(", "));
        say(&if names.is_empty() { plan } else { plan.note(choices) });
    }
    check_outputs(assets_of(&loader).iter(), [&picture])?;
    super::pictures::draw_room(picture.as_ref(), &piece.room)?;
    let states = counted(piece.species.iter().map(|species| species.states.len()).sum(), "state");
    let creatures = counted(piece.populations.iter().map(|population| piece.count(population)).sum(), "creature");
    say(&Diagnostic::remark(format!(
        "{} can run: {} species, {states}, {creatures}",
        loader.folder.name,
        piece.species.len()
    )));
    Ok(())
}
