//! `bestiary test`.

use std::path::Path;

use anyhow::{Result, anyhow};

use crate::base::{Diagnostic, counted, time};
use crate::lua::TestFile;
use crate::piece::Vocabulary;
use crate::process::{log, say};
use crate::show::{Error, Folder, PieceLoader, clock};

pub fn test(piece: &Path, only: Option<&str>, seed: Option<u64>, vocabulary: &Vocabulary) -> Result<()> {
    let PieceLoader { mut folder, running: piece, .. } = PieceLoader::open(Folder::find(piece)?, vocabulary)?;
    piece.warnings.iter().for_each(say);
    let (mut passed, mut failed) = (0, 0);
    for path in folder.tests()? {
        let mut wanted = vec![path.clone()];
        let (files, names) = loop {
            let is_new = folder.want(&wanted);
            let contents = folder.read();
            let source = contents.draft.files.get(&path).filter(|_| contents.unreadable.is_empty());
            let source = source.ok_or_else(|| Error(contents.unreadable.values().cloned().collect()))?;
            let (names, missing) =
                TestFile { piece: &piece, files: &contents.draft.files, source, vocabulary, clock: clock::now }.list();
            if missing.is_empty() || !is_new {
                break (contents.draft.files, names);
            }
            wanted = missing;
        };
        let file = TestFile { piece: &piece, files: &files, source: &files[&path], vocabulary, clock: clock::now };
        let names = names.unwrap_or_else(|problems| {
            failed += 1;
            problems.iter().for_each(say);
            Vec::new()
        });
        for (index, name) in names.iter().enumerate().filter(|(_, name)| only.is_none_or(|only| name.contains(only))) {
            let tested = file.run(index, seed.or(piece.settings.seed).unwrap_or_default())?;
            log::print(&tested.printed);
            let result = if tested.problems.is_empty() { (&mut passed, "ok    ") } else { (&mut failed, "FAILED") };
            *result.0 += 1;
            log::line(&format!("{} {name}", result.1));
            let when = format!("in \"{name}\", which ran for {:.2} s of piece time", time::seconds(tested.ticks));
            tested.problems.into_iter().for_each(|problem| say(&problem.note(&when)));
        }
    }
    log::line(&format!("{passed} passed, {failed} failed"));
    if passed + failed == 0 {
        say(&Diagnostic::warning(format!("no test ran for {}", folder.name)).note("tests go in its tests/ folder"));
    }
    if failed == 0 { Ok(()) } else { Err(anyhow!("{} failed", counted(failed, "test"))) }
}
