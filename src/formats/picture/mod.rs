//! Artists' pictures: stills, animations and sprite sheets, each read into one [`Picture`].

mod atlas;
pub mod bitmap;
mod vector;

use std::sync::LazyLock;

use tiny_skia::{IntRect, Pixmap};

use self::bitmap::{AnimationFrame, USUAL_SECONDS};
use super::file_name::{beside, blame, ending};
use crate::base::{counted, limits};
use crate::piece::{Picture, PictureRequest, PictureUse, Reading, Refusal, SheetLayout};

/// The most pixels that are kept of one picture, with all its frames.
const KEPT_PIXELS: f32 = 16e6;

/// The side at which each frame of an animated SVG is drawn.
const VECTOR_FRAME_SIDE: u32 = 512;

/// The picture that a JSON sheet describes.
pub fn sheet_named_by(file: &str, bytes: &[u8]) -> Result<Option<String>, Refusal> {
    let image = (ending(file) == "json").then(|| atlas::image_of(bytes)).transpose().map_err(blame(file))?;
    // A sheet that does not name its picture shares its name.
    Ok(image.map(|image| image.map_or(format!("{}png", &file[..file.len() - 4]), |image| beside(file, &image))))
}

/// `files` are the request's own, with the picture that it names if it is a JSON sheet; or else its numbered frames.
pub fn read(request: &PictureRequest, files: &[(String, &[u8])], key: u32) -> Reading<Picture> {
    let mut problem = None;
    // A decoder's panic must cost no more than its error does.
    let read = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| picture(request, files, key, &mut problem)));
    match read.unwrap_or_else(|_| Err(blame(&request.file)(Refusal::new("is damaged", "export it again")))) {
        Ok(picture) => Reading { value: Some(picture.into()), problem },
        Err(refusal) => Reading { value: None, problem: Some(refusal) },
    }
}

fn picture(
    request: &PictureRequest,
    files: &[(String, &[u8])],
    key: u32,
    remark: &mut Option<Refusal>,
) -> Result<Picture, Refusal> {
    let PictureRequest { file, layout, purpose } = request;
    let name = layout.tag.as_ref().map_or(file.clone(), |tag| format!("{file}#{tag}"));
    let side = if *purpose == PictureUse::Body { 1024 } else { 4096 };
    if let [(_, bytes)] = files
        && *layout == SheetLayout::default()
        && vector::is_svg(bytes)
    {
        let (svg, purpose) = (vector::VectorPicture::read(bytes).map_err(blame(file))?, *purpose);
        let size = svg.size_with_side(side, KEPT_PIXELS / 2.0);
        *remark = svg.remark().map(blame(file));
        let png: Box<dyn FnOnce() -> _ + Send> = Box::new(move || encode(svg.draw(size), purpose));
        return Ok(Picture { key, name, size, durations: vec![USUAL_SECONDS], png: LazyLock::new(png) });
    }
    let frames = chosen(frames_of(request, files)?, layout).map_err(blame(file))?;
    let (size, sheet) = joined(&frames, side);
    let (png, durations) = (encode(sheet, *purpose), frames.iter().map(|frame| frame.seconds).collect());
    Ok(Picture { key, name, size, durations, png: LazyLock::new(Box::new(move || png)) })
}

fn frames_of(request: &PictureRequest, files: &[(String, &[u8])]) -> Result<Vec<AnimationFrame>, Refusal> {
    let (file, layout) = (&request.file, &request.layout);
    if let ("json", [(_, json), (sheet_file, sheet)]) = (&*ending(file), files) {
        let sheet = decode(sheet, None).map_err(blame(sheet_file))?.swap_remove(0);
        return atlas::frames(json, &sheet.pixels, layout.tag.as_deref()).map_err(blame(file));
    } else if layout.tag.is_some() {
        return Err(Refusal::new(format!("{file} has no tags"), "name the JSON file that was exported with it"));
    }
    // Cells are measured in an SVG's own units.
    let vector_side = layout.cell.is_none().then(|| layout.grid.map_or(1, |grid| grid[0].max(grid[1]).min(8)));
    let (mut frames, mut budget) = (Vec::new(), bitmap::FrameBudget::default());
    for (name, bytes) in files {
        for frame in decode(bytes, vector_side.map(|cells| cells * VECTOR_FRAME_SIDE)).map_err(blame(name))? {
            budget.spend([frame.pixels.width(), frame.pixels.height()]).map_err(blame(file))?;
            frames.push(frame);
        }
    }
    if layout.grid.or(layout.cell).is_some() {
        cells(&frames[0].pixels, layout).map_err(blame(file))
    } else {
        Ok(frames)
    }
}

/// At least one frame. An SVG is drawn with this longer side, or else at its own size.
fn decode(bytes: &[u8], vector_side: Option<u32>) -> Result<Vec<AnimationFrame>, Refusal> {
    if !vector::is_svg(bytes) {
        return bitmap::frames(bytes);
    }
    let svg = vector::VectorPicture::read(bytes)?;
    let size = svg.size_with_side(vector_side.unwrap_or(svg.own_side()), KEPT_PIXELS);
    Ok(vec![AnimationFrame { pixels: svg.draw(size), seconds: USUAL_SECONDS }])
}

/// In rows from the top left. Sheets are often padded, so empty cells at the end are no frames.
fn cells(sheet: &Pixmap, layout: &SheetLayout) -> Result<Vec<AnimationFrame>, Refusal> {
    let size = [sheet.width(), sheet.height()];
    let divided = |by: [u32; 2]| [size[0] / by[0], size[1] / by[1]];
    let [columns, rows] = layout.grid.or(layout.cell.map(divided)).unwrap_or([1, 1]);
    let [width, height] = layout.cell.unwrap_or_else(|| divided([columns, rows]));
    if [columns, rows, width, height].contains(&0) || columns * rows > limits::FRAMES as u32 * 16 {
        let fix = "give `grid` its columns and rows, or `cell` the size of one frame";
        return Err(Refusal::new(format!("is {} by {} pixels, and cannot be cut that way", size[0], size[1]), fix));
    }
    let start =
        |place: u32, count: u32, axis: usize| layout.cell.map_or(place * size[axis] / count, |cell| place * cell[axis]);
    let cell = |index: u32| {
        let (x, y) = (start(index % columns, columns, 0), start(index / columns, rows, 1));
        let pixels = sheet.clone_rect(IntRect::from_xywh(x as i32, y as i32, width, height)?)?;
        Some(AnimationFrame { pixels, seconds: USUAL_SECONDS })
    };
    let mut cells: Vec<_> = (0..columns * rows).filter_map(cell).collect();
    let last = cells.iter().rposition(|cell| cell.pixels.pixels().iter().any(|pixel| pixel.alpha() > 0));
    cells.truncate(last.map_or(1, |last| last + 1));
    Ok(cells)
}

fn chosen(mut frames: Vec<AnimationFrame>, layout: &SheetLayout) -> Result<Vec<AnimationFrame>, Refusal> {
    if let Some([first, last]) = layout.frames.map(|ends| ends.map(|end| end as usize)) {
        if first.max(last) > frames.len() {
            return Err(Refusal::new(format!("has only {}", counted(frames.len(), "frame")), "they count from 1"));
        }
        frames = frames.drain(first.min(last) - 1..first.max(last)).collect();
        if first > last {
            frames.reverse();
        }
    }
    if frames.len() > limits::FRAMES { Err(bitmap::too_many_frames()) } else { Ok(frames) }
}

/// The size of a frame, and all of them in rows. Frames of different sizes share their middles.
fn joined(frames: &[AnimationFrame], side: u32) -> ([u32; 2], Pixmap) {
    let longest = |length: fn(&Pixmap) -> u32| frames.iter().map(|frame| length(&frame.pixels)).max().unwrap_or(1);
    let (whole, count) = ([longest(Pixmap::width), longest(Pixmap::height)], frames.len() as u32);
    let scale = bitmap::scale_to_fit(whole.map(|side| side as f32), side, KEPT_PIXELS / count as f32).min(1.0);
    let scaled = |size: [u32; 2]| size.map(|side| ((side as f32 * scale).round() as u32).max(1));
    let ([width, height], columns) = (scaled(whole), Picture::columns(frames.len()));
    let mut sheet = bitmap::blank([width * columns, height * count.div_ceil(columns)]);
    for (AnimationFrame { pixels, .. }, index) in frames.iter().zip(0..) {
        let small = bitmap::resized(pixels, scaled([pixels.width(), pixels.height()]));
        let x = index % columns * width + (width - small.width()) / 2;
        bitmap::paste(&mut sheet, &small, [x, index / columns * height + (height - small.height()) / 2]);
    }
    ([width, height], sheet)
}

fn encode(mut sheet: Pixmap, purpose: PictureUse) -> Vec<u8> {
    if purpose == PictureUse::Mask {
        for pixel in sheet.data_mut().as_chunks_mut::<4>().0 {
            let [red, green, blue, alpha] = *pixel;
            *pixel = [0, 0, 0, alpha.saturating_sub(red.max(green).max(blue))];
        }
    }
    bitmap::png(sheet, png::Compression::Fast)
}
