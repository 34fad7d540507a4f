//! Reads and writes the piece's own Lua files for the page, and no others.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use atomic_write_file::AtomicWriteFile;
use glam::Vec2;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::base::{self, Source, limits};
use crate::formats::{file_name, text};

use crate::lua::edit::{self, Declaration, Edit, quoted};
use crate::lua::syntax_tree::syntax_tree;
use crate::piece::{Calibration, Draft, PIECE_FILE, Piece, Preset};
use crate::process::{SharedState, write_whole};
use crate::show::PieceLoader;

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "snake_case")]
pub enum FileTask {
    List,
    ListPictures,
    Open {
        path: String,
    },
    /// `base` is the text that the page started from, or `None` for a new file.
    Save {
        path: String,
        text: String,
        base: Option<String>,
    },
    /// Several files, of which all are written or none.
    SaveAll {
        files: Vec<FileChange>,
    },
    /// The same, but only if the piece can still run afterwards.
    SaveChecked {
        files: Vec<FileChange>,
    },
    Parse {
        text: String,
    },
    Keep {
        values: BTreeMap<String, f32>,
        /// Those that cannot be written are left out and named, and do not stop the rest.
        #[serde(default)]
        partly: bool,
    },
    /// How well a calibration would fit.
    Fit {
        pairs: Vec<[Vec2; 2]>,
    },
    Preset {
        name: String,
    },
    Draw {
        word: String,
        name: String,
        figure: DrawnShape,
        points: Vec<Vec2>,
    },
    Erase {
        word: String,
        name: String,
    },
    Calibrate {
        tracker: String,
        pairs: Vec<[Vec2; 2]>,
    },
    PlaceLidars {
        lidars: Vec<LidarPlacement>,
    },
}

#[derive(Deserialize)]
pub struct LidarPlacement {
    name: String,
    at: [f32; 2],
    facing: f32,
}

#[derive(Deserialize)]
pub struct FileChange {
    path: String,
    /// `None` removes the file.
    text: Option<String>,
    /// The text that it is made from, or `None` for a new file.
    base: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DrawnShape {
    Rect,
    Circle,
    Polygon,
    Line,
    Point,
}

/// By path. `None` is a file that goes.
type NewTexts = BTreeMap<String, Option<String>>;

pub struct FileEditor {
    pub loader: PieceLoader,
    pub shared: SharedState,
}

fn braced(numbers: &[f32]) -> String {
    let rounded = numbers.iter().map(|number| ((f64::from(*number) * 1e4).round() / 1e4 + 0.0).to_string());
    format!("{{ {} }}", Vec::from_iter(rounded).join(", "))
}

fn drawn(figure: DrawnShape, points: &[Vec2]) -> Option<String> {
    let list = || Vec::from_iter(points.iter().map(|point| braced(&point.to_array()))).join(", ");
    Some(match (figure, points) {
        (DrawnShape::Rect, &[a, b]) => {
            format!("{{ rect = {} }}", braced(&[a.min(b).to_array(), (a - b).abs().to_array()].concat()))
        }
        (DrawnShape::Circle, &[a, b]) => {
            format!("{{ circle = {} }}", braced(&[a.x, a.y, (a.distance(b) * 100.0).round() / 100.0]))
        }
        (DrawnShape::Polygon, _) => format!("{{ polygon = {{ {} }} }}", list()),
        (DrawnShape::Line, _) => format!("{{ {} }}", list()),
        (DrawnShape::Point, [_]) => list(),
        _ => return None,
    })
}

impl FileEditor {
    pub fn perform(&mut self, task: FileTask) -> Result<Value> {
        match task {
            FileTask::List => Ok(Value::from_iter(
                self.loader
                    .folder
                    .all_scripts()
                    .into_iter()
                    .chain(self.shared.piece().files.keys().cloned())
                    .collect::<std::collections::BTreeSet<_>>(),
            )),
            FileTask::ListPictures => Ok(json!(self.loader.folder.all_files(|name| {
                !name.starts_with('.')
                    && matches!(&*file_name::ending(name), "svg" | "png" | "jpg" | "jpeg" | "webp" | "gif")
            }))),
            FileTask::Open { path } => Ok(json!(self.read(&path)?.map(|file| file.1))),
            FileTask::Save { path, text, base } => self.write(&[FileChange { path, text: Some(text), base }]),
            FileTask::SaveAll { files } => self.write(&files),
            FileTask::SaveChecked { files } => {
                files.iter().try_for_each(|file| self.read(&file.path).map(drop))?;
                self.load(&files.iter().map(|file| (file.path.clone(), file.text.clone())).collect())?;
                self.write(&files)
            }
            FileTask::Parse { text } => {
                anyhow::ensure!(text.len() <= limits::FILE_BYTES, "the limit is {} bytes", limits::FILE_BYTES);
                syntax_tree(&text).context("the file has a mistake in it, so mend that first")
            }
            FileTask::Keep { values, partly } => self.keep(values, partly),
            FileTask::Fit { pairs } => Ok(fit(&pairs)),
            FileTask::Preset { name } => self.save_preset(&name),
            FileTask::Draw { word, name, figure, points } => {
                let table = drawn(figure, &points)
                    .filter(|_| ["zone", "mask", "path", "place"].contains(&&*word))
                    .context("that cannot be drawn")?;
                self.amend(|text| Some(edit::append(text, &format!("{word} {} {table}", quoted(&name)))))
            }
            FileTask::Erase { word, name } => self.amend(|text| Some(Declaration::find(text, &word, &name)?.remove())),
            FileTask::Calibrate { tracker, pairs } => self.calibrate(&tracker, &pairs),
            FileTask::PlaceLidars { lidars } => self.place_lidars(&lidars),
        }
    }

    /// Its bytes and its text, if it exists.
    fn read(&self, path: &str) -> Result<Option<(Vec<u8>, String)>> {
        let folder = &self.loader.folder;
        let is_plain = |part: &str| {
            !part.is_empty()
                && !part.starts_with(['.', '#', '~'])
                && !part.contains(['\\', ':'])
                && !part.contains(char::is_control)
        };
        let is_own = !folder.is_lone() || self.shared.piece().files.contains_key(path);
        // A link inside the piece could still lead to a file of another kind.
        let target = folder.locate(path).and_then(|file| file.canonicalize());
        let is_lua = path.ends_with(".lua")
            && target.ok().is_none_or(|file| file.extension().is_some_and(|ending| ending == "lua"));
        if !(is_lua && is_own && path.split('/').all(is_plain) && path.len() < 256) {
            bail!("{path} is not one of the piece's Lua files");
        }
        match folder.bytes_of(path, limits::FILE_BYTES) {
            Ok(bytes) => {
                text::decode(&bytes).map(|text| Some((bytes, text))).with_context(|| format!("{path} is not text"))
            }
            Err(error) if error.kind() == ErrorKind::NotFound && folder.locate(path).is_ok() => Ok(None),
            Err(error) => Err(anyhow!("cannot read {path}: {error}")),
        }
    }

    /// Writes all of the files or none, and gives what it takes to undo that.
    fn write(&self, changes: &[FileChange]) -> Result<Value> {
        self.require_folder()?;
        let staged = changes.iter().map(|change| self.stage(change)).collect::<Result<Vec<_>>>()?;
        let mut done: Vec<(PathBuf, Option<Vec<u8>>)> = Vec::new();
        for ((out, file, old), change) in staged.into_iter().zip(changes) {
            if let Err(error) = out.map_or_else(|| std::fs::remove_file(&file), AtomicWriteFile::commit) {
                for (file, old) in done {
                    let _ = old.map_or_else(|| std::fs::remove_file(&file), |old| write_whole(&file, &old));
                }
                bail!("cannot write {}: {error}", change.path);
            }
            done.push((file, old));
        }
        Ok(changes.iter().map(|it| json!({ "path": it.path, "before": it.base, "after": it.text })).collect())
    }

    /// Writes a file beside its place, and gives that place and the bytes that are there now.
    fn stage(
        &self,
        FileChange { path, text: new, base }: &FileChange,
    ) -> Result<(Option<AtomicWriteFile>, PathBuf, Option<Vec<u8>>)> {
        let (old, old_text) = self.read(path)?.unzip();
        if old_text != *base {
            bail!("{path} has changed on disk since it was read, so it is not overwritten");
        }
        let Some(new) = new else { return Ok((None, self.loader.folder.locate(path)?, old)) };
        let bytes = old.as_ref().map_or_else(|| new.as_bytes().into(), |old| text::rewrite(old, new));
        if bytes.len() > limits::FILE_BYTES {
            bail!("{path} would have {} bytes, and the limit is {}", bytes.len(), limits::FILE_BYTES);
        }
        let staged = self.loader.folder.locate(path).and_then(|file| {
            let file = file.canonicalize().unwrap_or(file);
            if file.metadata().is_ok_and(|about| about.permissions().readonly()) {
                return Err(std::io::Error::other("it is read-only"));
            }
            file.parent().map(std::fs::create_dir_all).transpose()?;
            let mut out = AtomicWriteFile::open(&file)?;
            out.write_all(&bytes).and_then(|()| out.sync_all())?;
            Ok((Some(out), file, old))
        });
        staged.map_err(|error| anyhow!("cannot write {path}: {error}"))
    }

    fn require_folder(&self) -> Result<()> {
        let folder = &self.loader.folder;
        folder.path().map(drop).with_context(|| {
            format!("a built-in piece cannot be changed; for a copy: bestiary new my-piece --from {}", folder.name)
        })
    }

    /// The piece as it is on disk, with these files' text changed.
    fn load(&mut self, changed: &NewTexts) -> Result<Piece> {
        self.require_folder()?;
        let PieceLoader { folder, vocabulary, .. } = &mut self.loader;
        let mut contents = folder.read();
        if changed.is_empty() {
            return folder
                .check(&mut contents, vocabulary)
                .piece
                .map_err(|problems| anyhow!("mend this first: {}", first_error(&problems)));
        }
        for (path, text) in changed {
            let Draft { files, roots, .. } = &mut contents.draft;
            files.remove(path);
            roots.remove(path);
            files.extend(text.iter().map(|text| (path.clone(), Source::new(path, text))));
            roots.extend((text.is_some() && !path.contains('/')).then(|| path.clone()));
        }
        folder
            .check(&mut contents, vocabulary)
            .piece
            .map_err(|problems| anyhow!("nothing is written, because then {}", first_error(&problems)))
    }

    fn commit(&self, before: &Piece, changed: &NewTexts) -> Result<Value> {
        let change = |(path, text): (&String, &Option<String>)| FileChange {
            path: path.clone(),
            text: text.clone(),
            base: Some(before.files[path].text.clone()),
        };
        self.write(&Vec::from_iter(changed.iter().map(change)))
    }

    /// Changes `piece.lua`, if the piece can still run afterwards.
    fn amend(&mut self, change: impl FnOnce(&str) -> Option<Edit>) -> Result<Value> {
        self.rewrite(|text| edit::apply(text, vec![change(text)?]))
    }

    fn rewrite(&mut self, change: impl FnOnce(&str) -> Option<String>) -> Result<Value> {
        let before = self.load(&BTreeMap::new())?;
        let text = &before.files.get(PIECE_FILE).context("this needs a piece.lua, beside the species")?.text;
        let text = change(text).context("piece.lua works that out and does not spell it out, so edit it there")?;
        let changed = [(PIECE_FILE.into(), Some(text))].into();
        self.load(&changed)?;
        self.commit(&before, &changed)
    }

    fn keep(&mut self, mut values: BTreeMap<String, f32>, partly: bool) -> Result<Value> {
        let (before, mut left_out) = (self.load(&NewTexts::new())?, Vec::new());
        loop {
            let (changed, missed) = self.try_keeping(&before, &values)?;
            let Some(first) = missed.first() else {
                return self.commit(&before, &changed).map(|written| naming_left_out(written, &left_out));
            };
            if !partly || missed.len() == values.len() {
                bail!("{first} is worked out and not written as a number, so edit it in its file");
            }
            values.retain(|name, _| !missed.contains(name));
            left_out.extend(missed);
        }
    }

    /// The files as they would be, and the numbers that would still not have their values.
    fn try_keeping(&mut self, before: &Piece, values: &BTreeMap<String, f32>) -> Result<(NewTexts, Vec<String>)> {
        let mut edits = BTreeMap::<&String, Vec<Edit>>::new();
        for (name, &value) in values {
            let knob = &before.tunables
                [before.slot_named(name).with_context(|| format!("there is no number called {name} any more"))?];
            let edit = edit::set_number(knob, &base::Value::as_written(value).to_string());
            edit.into_iter().for_each(|edit| edits.entry(&knob.span.source.path).or_default().push(edit));
        }
        let apply =
            |(path, edits): (&String, _)| Some((path.clone(), Some(edit::apply(&before.files[path].text, edits)?)));
        let changed = edits
            .into_iter()
            .map(apply)
            .collect::<Option<_>>()
            .context("two of these are one number in the file, so keep just one")?;
        let after = self.load(&changed)?;
        let missed = values
            .iter()
            .filter(|(name, value)| after.slot_named(name).is_none_or(|slot| after.numbers[slot] != **value));
        Ok((changed, missed.map(|missed| missed.0.clone()).collect()))
    }

    /// Of all that differs from the files.
    fn save_preset(&mut self, name: &str) -> Result<Value> {
        let piece = self.shared.piece();
        let tuned = piece
            .tunables
            .iter()
            .zip(&piece.numbers)
            .zip(piece.declared.iter())
            .filter(|((_, now), declared)| now != declared);
        let (settable, fixed): (Vec<_>, Vec<_>) = tuned
            .map(|tuned| tuned.0)
            .partition(|(knob, _)| Preset::can_set(&knob.name, |species| piece.finds_routes(species)));
        let left_out = Vec::from_iter(fixed.iter().map(|(knob, _)| knob.name.clone()));
        let lines: String = settable
            .into_iter()
            .map(|(knob, &value)| format!("  [{}] = {},\n", quoted(&knob.name), base::Value::as_written(value)))
            .collect();
        let table = if lines.is_empty() { "{}".into() } else { format!("{{\n{lines}}}") };
        self.amend(|text| {
            Some(Declaration::find(text, "preset", name).map_or_else(
                || edit::append(text, &format!("preset {} {table}", quoted(name))),
                |old| old.replace_table(&table),
            ))
        })
        .map(|written| naming_left_out(written, &left_out))
    }

    fn place_lidars(&mut self, lidars: &[LidarPlacement]) -> Result<Value> {
        let mut keys = lidars.iter().take(limits::TRACKERS).flat_map(|LidarPlacement { name, at, facing }| {
            [(name, "at", braced(at)), (name, "facing", base::Value::as_written(*facing).to_string())]
        });
        self.rewrite(|text| {
            keys.try_fold(text.to_owned(), |text, (name, key, value)| {
                edit::apply(&text, vec![Declaration::find(&text, "tracker", name)?.set(key, &value)?])
            })
        })
    }

    fn calibrate(&mut self, name: &str, pairs: &[[Vec2; 2]]) -> Result<Value> {
        let trackers = self.shared.input_health().trackers;
        let identity = &trackers.iter().find(|tracker| tracker.name == name).context("that tracker has gone")?.identity;
        let lines: String = pairs
            .iter()
            .map(|[said, real]| format!("    {{ {}, {} }},\n", braced(&said.to_array()), braced(&real.to_array())))
            .collect();
        let (points, piece) = (format!("{{\n{lines}  }}"), self.shared.piece());
        let Some((from, port, source)) = identity else {
            return self.amend(|text| Declaration::find(text, "tracker", name)?.set("calibrate", &points));
        };
        let has_twin = trackers
            .iter()
            .filter_map(|other| other.identity.as_ref())
            .any(|other| other.0 == *from && other.1 != *port);
        let keys = [
            Some(format!("from = \"{from}\"")),
            has_twin.then(|| format!("port = {port}")),
            source.as_ref().map(|source| format!("source = {}", quoted(source))),
            Some(format!("calibrate = {points}")),
        ];
        let body: String = keys.iter().flatten().map(|key| format!("  {key},\n")).collect();
        let name = (1..)
            .map(|number| format!("camera {number}"))
            .find(|name| piece.trackers.iter().all(|known| *known.name != **name));
        self.amend(|text| Some(edit::append(text, &format!("tracker {} {{\n{body}}}", quoted(&name?)))))
    }
}

fn naming_left_out(mut written: Value, names: &[String]) -> Value {
    if let Some(first) = written.get_mut(0).filter(|_| !names.is_empty()) {
        first["leftOut"] = json!(names);
    }
    written
}

fn fit(pairs: &[[Vec2; 2]]) -> Value {
    let calibration = Calibration::of(pairs);
    let worst = calibration.as_ref().map(Calibration::worst).or_else(|| Calibration::outlier(pairs));
    json!({ "fits": calibration.is_some(), "worst": worst, "errors": calibration.map(|own| own.errors) })
}

fn first_error(problems: &[base::Diagnostic]) -> String {
    let error = problems.iter().find(|problem| problem.is_error());
    error
        .map(|error| format!("{}{}", error.title, error.span().map(|span| format!(" ({span})")).unwrap_or_default()))
        .unwrap_or_default()
}
