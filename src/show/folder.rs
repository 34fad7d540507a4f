//! Where a piece's files come from: a folder, one species' file, the binary itself, or another program's memory.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{self, FileStamp, read_limited};
use super::{Error, clock};
use crate::base::{Asset, Diagnostic, Files, Source, did_you_mean, limits};
use crate::formats::{file_name, text};
use crate::lua::{self, CheckCache, Checked};
use crate::piece::{Draft, PIECE_FILE, Vocabulary};

pub const DEFAULT_PIECE: &str = include_str!("../../scripts/default").trim_ascii();

#[derive(rust_embed::Embed)]
#[folder = "scripts"]
struct BuiltIn;

#[derive(Clone)]
enum FolderLocation {
    /// With the one species' file, if the piece is only that.
    Disk(PathBuf, Option<String>),
    BuiltIn,
    /// Each file by its path.
    Memory(Arc<BTreeMap<String, Vec<u8>>>),
}

#[derive(Clone)]
pub struct Folder {
    pub name: String,
    home: FolderLocation,
    /// Files are read only once a script asks for them, since a lone species may sit in a very large folder.
    required: BTreeSet<String>,
    pub cache: CheckCache,
    /// Files as they were when the show last ran. One that is now blank is taken for lost, until it has text again.
    pub last_good: Files,
}

/// The piece's files at one moment.
#[derive(Clone, Default, PartialEq)]
pub struct FolderContents {
    pub draft: Draft,
    /// Lua files, or under `""` the folder itself. Other files matter only if the piece asks for them.
    pub unreadable: BTreeMap<String, Diagnostic>,
}

/// Editors keep their locks and backups in files that start with these.
fn is_script(name: &str) -> bool {
    name.ends_with(".lua") && !name.starts_with(['.', '#', '~'])
}

impl Folder {
    pub fn find(piece: &Path) -> Result<Self, Error> {
        let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (name, home) = match piece.canonicalize() {
            Ok(folder) if folder.is_dir() => (name_of(&folder), FolderLocation::Disk(files::absolute(piece), None)),
            Ok(_) if !piece.is_symlink() && name_of(piece) == PIECE_FILE => {
                return Self::find(&files::absolute(piece).with_file_name(""));
            }
            Ok(file) if name_of(&file) == PIECE_FILE => return Self::find(file.parent().unwrap_or(&file)),
            Ok(file) if name_of(&file).ends_with(".lua") => {
                let file = if piece.is_symlink() { file } else { files::absolute(piece) };
                (name_of(&file.with_extension("")), FolderLocation::Disk(file.with_file_name(""), Some(name_of(&file))))
            }
            Ok(_) => {
                return Err(Error::new(format!(
                    "{} is not a piece: give a folder, or a species' .lua file",
                    piece.display()
                )));
            }
            Err(error) => {
                let name = piece.to_string_lossy();
                let built_in: BTreeSet<String> =
                    BuiltIn::iter().filter_map(|path| Some(path.strip_suffix("/piece.lua")?.to_owned())).collect();
                if !built_in.contains(&*name) {
                    let fix =
                        format!("for a built-in piece, {}", did_you_mean(&name, built_in.iter().map(String::as_str)));
                    return Err(Diagnostic::error(format!("cannot open the piece {name}: {error}")).note(fix).into());
                }
                (name.into_owned(), FolderLocation::BuiltIn)
            }
        };
        Ok(Self::new(name, home))
    }

    pub fn in_memory(files: impl IntoIterator<Item = (impl Into<String>, impl Into<Vec<u8>>)>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (path.into(), bytes.into()));
        Self::new("the piece".into(), FolderLocation::Memory(Arc::new(files.collect())))
    }

    fn new(name: String, home: FolderLocation) -> Self {
        Self { name, home, required: BTreeSet::new(), cache: CheckCache::default(), last_good: Files::new() }
    }

    /// Takes its files from another's place from now on.
    pub fn replace_with(&mut self, other: Self) {
        self.home = other.home;
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.home {
            FolderLocation::Disk(path, _) => Some(path),
            FolderLocation::BuiltIn | FolderLocation::Memory(_) => None,
        }
    }

    /// Where a file that the piece names is. Not even a link leads outside the piece.
    pub fn locate(&self, file: &str) -> io::Result<PathBuf> {
        let root = self.path().ok_or_else(|| io::Error::other("this piece has no folder"))?;
        let path = root.join(file);
        let existing = path.ancestors().find(|part| part.symlink_metadata().is_ok()).unwrap_or(root);
        if existing.canonicalize()?.starts_with(root.canonicalize()?) {
            Ok(path)
        } else {
            Err(io::Error::other("it is a link to somewhere outside the piece"))
        }
    }

    /// The folders in which a change may matter.
    pub fn folders(&self) -> BTreeSet<PathBuf> {
        let inner = self.required.iter().flat_map(|file| Path::new(file).ancestors().skip(1)).chain([Path::new("")]);
        inner.filter_map(|folder| Some(self.path()?.join(folder))).collect()
    }

    /// Of every file that [`read`](Self::read) would read. While these stay the same, so do the contents.
    pub fn stamps(&self) -> BTreeMap<String, FileStamp> {
        let paths = self.roots().unwrap_or_default().into_iter().chain(self.required_files());
        paths.filter_map(|file| Some((file.clone(), FileStamp::of(&self.path()?.join(file))))).collect()
    }

    /// The files directly in a folder of the piece. `inner` is empty, or ends with `/`.
    fn files_in(&self, inner: &str) -> io::Result<Vec<String>> {
        let names: Vec<String> = match &self.home {
            FolderLocation::Disk(path, _) => {
                let files = path.join(inner).read_dir()?.flatten().filter(|entry| !entry.path().is_dir());
                files.filter_map(|entry| entry.file_name().into_string().ok()).collect()
            }
            FolderLocation::BuiltIn => BuiltIn::iter()
                .filter_map(|path| Some(path.strip_prefix(&format!("{}/{inner}", self.name))?.to_owned()))
                .collect(),
            FolderLocation::Memory(files) => {
                files.keys().filter_map(|path| Some(path.strip_prefix(inner)?.to_owned())).collect()
            }
        };
        Ok(names.iter().filter(|name| !name.contains('/')).map(|name| format!("{inner}{name}")).collect())
    }

    fn scripts_in(&self, inner: &str) -> io::Result<BTreeSet<String>> {
        Ok(self.files_in(inner)?.into_iter().filter(|path| is_script(file_name::split(path).1)).collect())
    }

    /// With the frames that each pattern such as `walk#.png` stands for just now.
    fn required_files(&self) -> BTreeSet<String> {
        let frames = self.required.iter().filter(|path| file_name::is_numbered(path)).flat_map(|pattern| {
            let beside = self.files_in(file_name::split(pattern).0).unwrap_or_default().into_iter();
            beside.filter(|file| file_name::frame_number(pattern, file).is_some()).take(limits::FRAMES + 1)
        });
        self.required.iter().cloned().chain(frames).collect()
    }

    fn roots(&self) -> io::Result<BTreeSet<String>> {
        if let FolderLocation::Disk(_, Some(file)) = &self.home {
            Ok([file.clone()].into())
        } else {
            self.scripts_in("")
        }
    }

    /// Every Lua file, down to three folders deep, whether or not the piece uses it.
    pub fn all_scripts(&self) -> BTreeSet<String> {
        self.all_files(is_script)
    }

    /// Likewise, every file whose own name is wanted. Of a piece that has no folder of its own, only its scripts.
    pub fn all_files(&self, is_wanted: fn(&str) -> bool) -> BTreeSet<String> {
        let mut folders = vec![String::new()];
        let FolderLocation::Disk(root, None) = &self.home else {
            return self.roots().into_iter().flatten().filter(|path| is_wanted(path)).collect();
        };
        let mut scripts = BTreeSet::new();
        while let Some(inner) = folders.pop().filter(|_| scripts.len() < limits::FILES) {
            scripts
                .extend(self.files_in(&inner).into_iter().flatten().filter(|path| is_wanted(file_name::split(path).1)));
            let entries = root.join(&inner).read_dir().into_iter().flatten().flatten().take(limits::FILES * 4);
            let names = entries
                .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
                .filter_map(|entry| entry.file_name().into_string().ok());
            folders.extend(
                names
                    .filter(|name| !name.starts_with('.') && inner.matches('/').count() < 3)
                    .map(|name| format!("{inner}{name}/")),
            );
        }
        scripts
    }

    /// A lone species shares its folder with files that are not the piece's.
    pub fn is_lone(&self) -> bool {
        matches!(self.home, FolderLocation::Disk(_, Some(_)))
    }

    pub fn tests(&self) -> io::Result<BTreeSet<String>> {
        self.scripts_in("tests/")
            .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(BTreeSet::new()) } else { Err(error) })
    }

    /// Has these files read too, and says whether any is new.
    pub fn want(&mut self, paths: &[String]) -> bool {
        paths.iter().filter(|path| self.required.insert((*path).clone())).count() > 0
    }

    pub fn bytes_of(&self, file: &str, limit: usize) -> io::Result<Vec<u8>> {
        match &self.home {
            FolderLocation::Memory(files) => {
                let bytes = files.get(file).ok_or(io::ErrorKind::NotFound)?;
                files::check_size(bytes.len() as u64, limit).map(|()| bytes.clone())
            }
            FolderLocation::BuiltIn => {
                Ok(BuiltIn::get(&format!("{}/{file}", self.name)).ok_or(io::ErrorKind::NotFound)?.data.into_owned())
            }
            FolderLocation::Disk(..) => read_limited(&self.locate(file)?, limit),
        }
    }

    fn add(&self, file: &str, draft: &mut Draft) -> io::Result<()> {
        if file.ends_with(".lua") {
            let bytes = self.bytes_of(file, limits::FILE_BYTES)?;
            let text =
                text::decode(&bytes).ok_or_else(|| io::Error::other("it is not text; save it as plain UTF-8"))?;
            let (is_blank, has_zeros) = (text.trim().is_empty(), bytes.ends_with(&[0; 4]));
            let is_lost = |old: &Source| old.text.trim() != text.trim() && (is_blank || has_zeros);
            if is_blank && has_zeros || self.last_good.get(file).is_some_and(|old| is_lost(old)) {
                let what = if has_zeros { "has zeros in place of its text" } else { "is empty" };
                return Err(io::Error::other(format!("it {what}, as a power cut can leave a file")));
            }
            draft.files.insert(file.into(), Source::new(file, text));
        } else if file_name::is_video(file) {
            draft.assets.insert(file.into(), Asset(files::sample(&self.locate(file)?, limits::VIDEO_BYTES)?.into()));
        } else {
            draft.assets.insert(file.into(), Asset(self.bytes_of(file, limits::ASSET_BYTES)?.into()));
        }
        Ok(())
    }

    pub fn read(&self) -> FolderContents {
        let mut contents = FolderContents::default();
        let mut refuse = |path: &str, why: String| contents.unreadable.insert(path.into(), Diagnostic::error(why));
        let mut roots =
            self.roots().map_err(|error| refuse("", format!("cannot read {}: {error}", self.name))).unwrap_or_default();
        let paths = &roots | &self.required_files();
        let scripts = paths.iter().filter(|path| path.ends_with(".lua")).count();
        for (count, what, most) in [(scripts, "Lua", limits::FILES), (paths.len() - scripts, "other", limits::ASSETS)] {
            if count > most {
                refuse("", format!("{} has {count} {what} files, and the limit is {most}", self.name));
                return contents;
            }
        }
        for path in &paths {
            match self.add(path, &mut contents.draft) {
                Ok(()) => {}
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) if path.ends_with(".lua") => drop(refuse(path, format!("cannot read {path}: {error}"))),
                Err(error) => drop(contents.draft.unreadable.insert(path.clone(), error.to_string())),
            }
        }
        roots.retain(|root| contents.draft.files.contains_key(root) || contents.unreadable.contains_key(root));
        contents.draft.roots = roots;
        contents
    }

    /// Checks `contents`, adding to them each file that turns out to be required.
    pub fn check(&mut self, contents: &mut FolderContents, vocabulary: &Vocabulary) -> Checked {
        self.last_good.retain(|path, _| !contents.draft.has(path));
        let refused = |problems| Checked { piece: Err(problems), wanted: Vec::new(), suspicions: Vec::new() };
        loop {
            if !contents.unreadable.is_empty() {
                return refused(contents.unreadable.values().cloned().collect());
            }
            let checked = lua::check(&contents.draft, vocabulary, clock::now, &mut self.cache);
            // Names that were asked for once and never existed must not use up the limit on files.
            let asked = self.required.len();
            self.required
                .retain(|path| asked < limits::FILES / 2 || contents.draft.has(path) || checked.wanted.contains(path));
            if !self.want(&checked.wanted) {
                return checked;
            }
            *contents = self.read();
        }
    }
}
