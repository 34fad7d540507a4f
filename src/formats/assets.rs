//! Reads the files of a piece that are not Lua, and keeps the results from one save to the next. Only what is handed
//! over is read, so no file can reach another by itself.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::file_name::{ENDINGS, blame, ending, is_video};
use super::{flow_map, isf, model, plan, text};
use crate::base::{Digest, closest};
use crate::piece::{AssetReader, Draft, FloorPlan, Picture, PictureRequest, PlanRequest, Reading, Refusal, Shader};
use crate::pose::Model;
use crate::space::{Heightmap, VectorGrid};

/// What was last read, with a digest of all that it came from.
#[derive(Clone, Default)]
pub struct AssetCache {
    drawing: Option<(u64, Arc<FloorPlan>)>,
    heightmap: Option<(u64, Arc<Heightmap>)>,
    vector_grids: BTreeMap<String, Option<(u64, Arc<VectorGrid>)>>,
    models: BTreeMap<String, Option<(u64, Arc<Model>)>>,
    pictures: BTreeMap<PictureRequest, (u64, Reading<Picture>)>,
    shaders: BTreeMap<String, Arc<Shader>>,
}

pub struct CachedAssetReader<'a> {
    draft: &'a Draft,
    cache: &'a mut AssetCache,
    /// Files that were asked for and are not in the draft, and patterns of numbered frames.
    wanted: Vec<String>,
    used_pictures: BTreeSet<PictureRequest>,
}

impl<'a> CachedAssetReader<'a> {
    pub fn new(draft: &'a Draft, cache: &'a mut AssetCache) -> Self {
        Self { draft, cache, wanted: Vec::new(), used_pictures: BTreeSet::new() }
    }

    /// Gives the files that are wanted. After a whole piece has been read, pictures that it did not use are let go.
    pub fn finish(self, is_whole: bool) -> Vec<String> {
        self.cache.pictures.retain(|request, _| !is_whole || self.used_pictures.contains(request));
        self.wanted
    }

    fn bytes(&mut self, file: &str) -> Result<&'a [u8], Refusal> {
        if !ENDINGS.contains(&&*ending(file)) {
            return Err(Refusal::new(
                format!("{file} is not a kind of file that can be read"),
                "export it as SVG or PNG for a plan or a picture, glTF for a model, or WAV, Ogg or MP3 for a sound",
            ));
        }
        self.draft.assets.get(file).map(|asset| &*asset.0).ok_or_else(|| {
            self.wanted.push(file.into());
            if let Some(why) = self.draft.unreadable.get(file) {
                return Refusal::new(
                    format!("cannot read {file}: {why}"),
                    "export it again, and smaller if it is large",
                );
            }
            let meant = closest(file, self.draft.assets.keys().map(String::as_str));
            Refusal::new(
                format!("the piece has no file called {file}"),
                meant
                    .map_or("the path starts from the piece's folder".into(), |meant| format!("did you mean {meant}?")),
            )
        })
    }

    fn read_shader(&mut self, file: &str) -> Result<Shader, Refusal> {
        let source = text::require(self.bytes(file)?).map_err(blame(file))?;
        let vertex = self.bytes(&format!("{}.vs", file.rsplit_once('.').map_or(file, |name| name.0)));
        isf::read(file, source, vertex.ok().and_then(text::decode)).map_err(blame(file))
    }
}

#[cfg(feature = "pictures")]
impl<'a> CachedAssetReader<'a> {
    /// The request's own file, with the picture that it names if it is a JSON sheet. Or else each numbered frame.
    fn files_of(&mut self, file: &str) -> Result<Vec<(String, &'a [u8])>, Refusal> {
        use super::file_name::{frame_number, is_numbered};
        if is_numbered(file) && !self.draft.assets.contains_key(file) {
            self.wanted.push(file.into());
            let names = self.draft.assets.keys().chain(self.draft.unreadable.keys());
            let frames: BTreeSet<_> = names.filter_map(|name| Some((frame_number(file, name)?, name))).collect();
            if frames.is_empty() {
                let fix = "# stands for the number of each frame, and the path starts from the piece's folder";
                return Err(Refusal::new(format!("the piece has no files like {file}"), fix));
            }
            return frames.into_iter().map(|(_, name)| Ok((name.clone(), self.bytes(name)?))).collect();
        }
        let own = (file.to_owned(), self.bytes(file)?);
        let sheet = super::picture::sheet_named_by(file, own.1)?;
        let sheet = sheet.map(|sheet| self.bytes(&sheet).map(|bytes| (sheet, bytes))).transpose()?;
        Ok([own].into_iter().chain(sheet).collect())
    }
}

fn remembered<T>(
    memory: &mut Option<(u64, Arc<T>)>,
    key: u64,
    read: impl FnOnce() -> Result<T, Refusal>,
) -> Result<Arc<T>, Refusal> {
    match memory {
        Some((known, reading)) if *known == key => Ok(reading.clone()),
        _ => Ok(memory.insert((key, Arc::new(read()?))).1.clone()),
    }
}

impl AssetReader for CachedAssetReader<'_> {
    fn drawing(&mut self, request: &PlanRequest) -> Result<Arc<FloorPlan>, Refusal> {
        let bytes = self.bytes(&request.file)?;
        let picture = plan::picture_of(&request.file, bytes)?.map(|file| self.bytes(&file)).transpose()?;
        let picture = picture.unwrap_or_default();
        let key = Digest::default().text(&format!("{request:?}")).bytes(bytes).bytes(picture).finish();
        remembered(&mut self.cache.drawing, key, || plan::read(request, bytes, picture))
    }

    fn heightmap(&mut self, file: &str) -> Result<Arc<Heightmap>, Refusal> {
        let bytes = self.bytes(file)?;
        let key = Digest::default().bytes(bytes).finish();
        remembered(&mut self.cache.heightmap, key, || plan::heightmap(bytes).map_err(blame(file)))
    }

    fn vector_grid(&mut self, file: &str) -> Result<Arc<VectorGrid>, Refusal> {
        let bytes = self.bytes(file)?;
        let (memory, key) =
            (self.cache.vector_grids.entry(file.into()).or_default(), Digest::default().bytes(bytes).finish());
        remembered(memory, key, || flow_map::read(file, bytes).map_err(blame(file)))
    }

    fn places(&mut self, file: &str) -> Result<Vec<glam::Vec2>, Refusal> {
        let rows =
            super::table::read(self.bytes(file)?, [&["x"], &["y"]], crate::base::limits::LAMPS).map_err(blame(file))?;
        Ok(rows.into_iter().map(Into::into).collect())
    }

    fn model(&mut self, file: &str, height: Option<f32>, turn: f32) -> Result<Arc<Model>, Refusal> {
        let (bytes, mut key) = (self.bytes(file)?, Digest::default());
        let document = model::open(bytes).map_err(blame(file))?;
        let beside: Vec<_> =
            model::files_of(&document, file).map(|path| (path.clone(), self.bytes(&path).ok())).collect();
        beside.iter().fold(key.bytes(bytes).floats(&[height.unwrap_or_default(), turn]), |key, file| {
            key.bytes(file.1.unwrap_or_default())
        });
        let memory = self.cache.models.entry(file.into()).or_default();
        remembered(memory, key.finish(), || model::read(&document, file, &beside, height, turn).map_err(blame(file)))
    }

    fn media(&mut self, file: &str) -> Result<(), Refusal> {
        let starts: [&[u8]; 6] = [b"\x89PNG", b"RIFF", b"OggS", b"ID3", b"\xff", b"fLaC"];
        let bytes = self.bytes(file)?;
        let unknown =
            || Refusal::new(format!("{file} is not the picture or the sound that its name says"), "export it again");
        starts.iter().any(|start| bytes.starts_with(start)).then_some(()).ok_or_else(unknown)
    }

    fn video(&mut self, file: &str) -> Result<u32, Refusal> {
        let unknown = || Refusal::new(format!("{file} is not an MP4 or a WebM video"), "export it as one of those");
        let start = if is_video(file) { self.bytes(file)? } else { return Err(unknown()) };
        let is_known = start.starts_with(b"\x1a\x45\xdf\xa3") || start.get(4..8) == Some(b"ftyp");
        is_known.then(|| Digest::default().bytes(start).finish() as u32).ok_or_else(unknown)
    }

    #[cfg(feature = "pictures")]
    fn picture(&mut self, request: &PictureRequest) -> Reading<Picture> {
        let is_first_use = self.used_pictures.insert(request.clone());
        let files = self.files_of(&request.file);
        let (known, reading) = self.cache.pictures.entry(request.clone()).or_default();
        match files {
            Ok(_) if !is_first_use => {}
            Ok(files) => {
                let mut digest = Digest::default();
                let key =
                    files.iter().fold(digest.text(&format!("{request:?}")), |key, file| key.bytes(file.1)).finish();
                if std::mem::replace(known, key) != key {
                    let read = super::picture::read(request, &files, (key as u32).max(1));
                    *reading = Reading { value: read.value.or(reading.value.take()), problem: read.problem };
                }
            }
            Err(refusal) => (*known, reading.problem) = (0, Some(refusal)),
        }
        reading.clone()
    }

    /// Nothing in this build could show it.
    #[cfg(not(feature = "pictures"))]
    fn picture(&mut self, request: &PictureRequest) -> Reading<Picture> {
        self.wanted.push(request.file.clone());
        Reading::default()
    }

    fn shader(&mut self, file: &str) -> Reading<Shader> {
        let problem = self.read_shader(file).map(|shader| self.cache.shaders.insert(file.into(), shader.into())).err();
        Reading { value: self.cache.shaders.get(file).cloned(), problem }
    }
}
