//! Decides what a save changes in the running piece.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Error, Folder, FolderContents, clock};
use crate::base::Diagnostic;
use crate::lua;
use crate::piece::{Draft, PIECE_FILE, Piece, Vocabulary};

pub struct ReloadResult {
    /// As much of the save as works.
    pub piece: Option<Arc<Piece>>,
    pub errors: Vec<Diagnostic>,
    /// The files in which it differs from what was running.
    pub changed: Vec<String>,
    /// It looks like the first half of a save.
    pub is_doubtful: bool,
}

#[derive(Clone)]
pub struct PieceLoader {
    pub folder: Folder,
    pub vocabulary: Vocabulary,
    pub running: Arc<Piece>,
    /// What was in the folder when it was last judged.
    pub seen: FolderContents,
}

impl PieceLoader {
    pub fn open(mut folder: Folder, vocabulary: &Vocabulary) -> Result<Self, Error> {
        let mut seen = folder.read();
        let running = Arc::new(folder.check(&mut seen, vocabulary).piece.map_err(Error)?);
        Ok(Self { folder, vocabulary: vocabulary.clone(), running, seen })
    }

    /// Starts from an earlier version. The watcher then takes the folder as a save, so what works in it is taken up.
    pub fn fall_back(mut folder: Folder, draft: Draft, vocabulary: &Vocabulary) -> Option<Self> {
        let running = Arc::new(lua::check(&draft, vocabulary, clock::now, &mut folder.cache).piece.ok()?);
        folder.want(&Vec::from_iter(draft.files.keys().chain(draft.assets.keys()).cloned()));
        Some(Self {
            folder,
            vocabulary: vocabulary.clone(),
            running,
            seen: FolderContents { draft, ..FolderContents::default() },
        })
    }

    pub fn check_save(&mut self, contents: &mut FolderContents) -> ReloadResult {
        let mut whole = self.folder.check(contents, &self.vocabulary).piece;
        if self.running.files.contains_key(PIECE_FILE) && !contents.draft.roots.contains(PIECE_FILE) {
            whole = Err(vec![
                Diagnostic::error("piece.lua has gone").note("put it back, or start again to run without one"),
            ]);
        }
        let (piece, errors) = match whole {
            Ok(piece) => (Some(piece), Vec::new()),
            Err(problems) => (
                self.load_working_files(contents, &problems),
                problems.into_iter().filter(Diagnostic::is_error).collect(),
            ),
        };
        ReloadResult {
            is_doubtful: !errors.is_empty() || piece.as_ref().is_some_and(|piece| self.seems_cut_short(piece)),
            changed: piece.as_ref().map(|piece| self.changes(&piece.draft())).unwrap_or_default(),
            piece: piece.map(Arc::new),
            errors,
        }
    }

    pub fn accept(&mut self, contents: FolderContents, result: &ReloadResult) {
        self.seen = contents;
        if let Some(piece) = &result.piece {
            self.running = piece.clone();
        }
    }

    fn changes(&self, draft: &Draft) -> Vec<String> {
        let paths: BTreeSet<&String> = draft.files.keys().chain(self.running.files.keys()).collect();
        let scripts = paths.into_iter().filter(|path| draft.files.get(*path) != self.running.files.get(*path));
        let assets: BTreeSet<&String> = draft.assets.keys().chain(self.running.assets.keys()).collect();
        scripts
            .chain(assets.into_iter().filter(|path| draft.assets.get(*path) != self.running.assets.get(*path)))
            .cloned()
            .collect()
    }

    /// One broken file must not hold up saves to the others: they are tried together, then one by one.
    fn load_working_files(&self, contents: &FolderContents, problems: &[Diagnostic]) -> Option<Piece> {
        let is_blamed = |path: &String| {
            problems
                .iter()
                .any(|problem| problem.is_error() && problem.span().is_some_and(|span| span.source.path == *path))
        };
        let mut unblamed = self.changes(&contents.draft);
        unblamed.retain(|path| !is_blamed(path) && contents.draft.has(path));
        let attempt = |base: Draft, paths: &[String]| {
            let draft = paths.iter().fold(base, |mut draft, path| {
                draft.files.extend(contents.draft.files.get(path).map(|source| (path.clone(), source.clone())));
                draft.assets.extend(contents.draft.assets.get(path).map(|asset| (path.clone(), asset.clone())));
                draft.roots.extend(contents.draft.roots.get(path).cloned());
                draft
            });
            lua::check(&draft, &self.vocabulary, clock::now, &mut self.folder.cache.clone()).piece.ok()
        };
        let together = (unblamed.len() > 1).then(|| attempt(self.running.draft(), &unblamed)).flatten();
        together.or_else(|| {
            unblamed.chunks(1).fold(None, |best: Option<Piece>, path| {
                attempt(best.as_ref().unwrap_or(&self.running).draft(), path).or(best)
            })
        })
    }

    /// Half a file can be good Lua, and taking it would cost creatures their states and feelings.
    fn seems_cut_short(&self, new: &Piece) -> bool {
        self.running.files.iter().any(|(path, old)| {
            let Some(text) = new.files.get(path).map(|source| source.text.trim_end()) else { return true };
            let declared = |piece: &Piece| {
                piece.scripts.iter().find(|script| script.source.path == *path).map(|script| script.declarations.len())
            };
            text.len() < old.text.trim_end().len()
                && (old.text.starts_with(text) || declared(new) < declared(&self.running))
        })
    }
}
