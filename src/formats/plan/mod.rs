//! Floor plans and heightmaps. Only what is handed over is read, so no plan can reach another file by itself.

mod contours;
mod grid;
mod image;
mod ros;
mod strokes;
mod svg;

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec2;

use self::grid::WallGrid;
use self::image::Image;
use super::{model, text};
use crate::base::{Assets, Digest, closest, limits};
use crate::piece::{AssetReader, FloorPlan, PlanRequest, Refusal};
use crate::pose::Model;
use crate::space::Heightmap;

/// Of the files that this can read.
pub const ENDINGS: [&str; 16] = [
    "svg", "png", "pgm", "yaml", "yml", "map", "glb", "gltf", "bin", "jpg", "jpeg", "webp", "avif", "wav", "ogg", "mp3",
];

/// The last of each kind that was read, with a digest of all that it came from.
#[derive(Clone, Default)]
pub struct AssetCache {
    drawing: Option<(u64, Arc<FloorPlan>)>,
    heightmap: Option<(u64, Arc<Heightmap>)>,
    models: BTreeMap<String, Option<(u64, Arc<Model>)>>,
}

pub struct CachedAssetReader<'a> {
    pub assets: &'a Assets,
    pub readings: &'a mut AssetCache,
    /// Files that were asked for, and are not among the assets.
    pub wanted: Vec<String>,
}

impl<'a> CachedAssetReader<'a> {
    fn bytes(&mut self, file: &str) -> Result<&'a [u8], Refusal> {
        if !ENDINGS.contains(&&*ending(file)) {
            return Err(Refusal::new(
                format!("{file} is not a kind of file that can be read"),
                "export it as SVG or PNG for a plan, glTF for a model, or WAV, Ogg or MP3 for a sound",
            ));
        }
        self.assets.get(file).map(|asset| &*asset.0).ok_or_else(|| {
            self.wanted.push(file.into());
            let meant =
                closest(file, self.assets.keys().map(String::as_str)).map(|meant| format!("did you mean {meant}?"));
            Refusal::new(
                format!("the piece has no file called {file}"),
                meant.unwrap_or("the path starts from the piece's folder".into()),
            )
        })
    }
}

fn ending(file: &str) -> String {
    file.rsplit_once('.').map(|name| name.1.to_lowercase()).unwrap_or_default()
}

/// Puts the file's name in front of what is wrong with it.
fn blame(file: &str) -> impl Fn(Refusal) -> Refusal {
    move |refusal| {
        Refusal::new(
            format!("{file}{}{}", if refusal.problem.starts_with(':') { "" } else { " " }, refusal.problem),
            refusal.fix,
        )
    }
}

fn as_text(bytes: &[u8]) -> Result<String, Refusal> {
    text::decode(bytes).ok_or_else(|| Refusal::new("is not text", "save it again, without compression"))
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
        let (file, bytes) = (&request.file, self.bytes(&request.file)?);
        let map = ending(file)
            .starts_with('y')
            .then(|| ros::RosMap::read(file, &as_text(bytes)?))
            .transpose()
            .map_err(blame(file))?;
        let picture = map.as_ref().map(|map| self.bytes(&map.image)).transpose()?.unwrap_or_default();
        let key = Digest::default().text(&format!("{request:?}")).bytes(bytes).bytes(picture).finish();
        remembered(&mut self.readings.drawing, key, || {
            let drawing = match (&map, &*ending(file)) {
                (Some(map), _) => map.drawing(&Image::read(picture).map_err(blame(&map.image))?, request),
                (_, "svg") => as_text(bytes).and_then(|text| svg::read(&text, request)),
                (_, "map") => {
                    as_text(bytes).and_then(|text| WallGrid::of_map(&text)?.drawing(request, Some(1.0), true))
                }
                _ => Image::read(bytes).and_then(|image| image.walls(request)?.drawing(request, None, false)),
            };
            drawing.map_err(blame(file))
        })
    }

    fn model(&mut self, file: &str, height: Option<f32>, turn: f32) -> Result<Arc<Model>, Refusal> {
        let (bytes, mut key) = (self.bytes(file)?, Digest::default());
        let document = model::open(bytes).map_err(blame(file))?;
        let beside: Vec<_> =
            model::files_of(&document, file).map(|path| (path.clone(), self.bytes(&path).ok())).collect();
        beside.iter().fold(key.bytes(bytes).floats(&[height.unwrap_or_default(), turn]), |key, file| {
            key.bytes(file.1.unwrap_or_default())
        });
        let memory = self.readings.models.entry(file.into()).or_default();
        remembered(memory, key.finish(), || model::read(&document, file, &beside, height, turn).map_err(blame(file)))
    }

    fn media(&mut self, file: &str) -> Result<(), Refusal> {
        let starts: [&[u8]; 6] = [b"\x89PNG", b"RIFF", b"OggS", b"ID3", b"\xff", b"fLaC"];
        let bytes = self.bytes(file)?;
        let unknown =
            || Refusal::new(format!("{file} is not the picture or the sound that its name says"), "export it again");
        starts.iter().any(|start| bytes.starts_with(start)).then_some(()).ok_or_else(unknown)
    }

    fn heightmap(&mut self, file: &str) -> Result<Arc<Heightmap>, Refusal> {
        let bytes = self.bytes(file)?;
        let key = Digest::default().bytes(bytes).finish();
        remembered(&mut self.readings.heightmap, key, || Ok(Image::read(bytes).map_err(blame(file))?.heightmap()))
    }
}

/// Metres for each unit of a page. A file's own units are those of the paper, not of the building, so they are no help.
fn scale(request: &PlanRequest, page: Vec2, own: Option<f32>) -> Result<f32, Refusal> {
    let unscaled = || {
        Refusal::new(
            "does not say how large the room is",
            "add width = metres for the whole page, or cell = metres for each pixel or unit",
        )
    };
    let scale = request.cell.or(request.width.map(|width| width / page.x)).or(own).ok_or_else(unscaled)?;
    match page * scale {
        size if size.max_element() <= 1e4 && size.min_element() >= 0.01 => Ok(scale),
        size => Err(Refusal::new(
            format!("would be {} by {} m", size.x, size.y),
            "a room's sides are from 0.01 to 10000 m; check its scale",
        )),
    }
}

fn too_detailed() -> Refusal {
    let fix = "choose its layers with `walls`, or clean the picture: a photograph will not do";
    Refusal::new(format!("has too much detail: the limit is {} points of wall", limits::WALL_POINTS), fix)
}

/// From `#rgb` or `#rrggbb`.
fn color_in(name: &str) -> Option<[u8; 3]> {
    let digits: Vec<u8> = name
        .strip_prefix('#')?
        .chars()
        .map(|digit| digit.to_digit(16).map(|digit| digit as u8))
        .collect::<Option<_>>()?;
    match digits[..] {
        [red, green, blue] => Some([red, green, blue].map(|digit| digit * 17)),
        [_, _, _, _, _, _] => Some([0, 2, 4].map(|at| digits[at] * 16 + digits[at + 1])),
        _ => None,
    }
}
