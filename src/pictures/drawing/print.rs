//! Draws the colouring sheet. Lengths are in millimetres.

use glam::Vec2;
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};

use super::layout::{AREA, CELL, CELLS, PAPER, RADII, TARGETS, cell_centre, encode, sheet_code};
use super::line_art;
use super::raster::Raster;
use crate::formats::picture::bitmap;

/// 200 to the inch.
const PIXELS: f32 = 200.0 / 25.4;
/// Between the picture and the edge of the drawing area, for colouring that goes over the lines.
const SPARE: Vec2 = Vec2::new(20.0, 7.0);
const LETTER: Vec2 = Vec2::new(get_raster_width(FontWeight::Regular, RasterHeight::Size20) as f32, 20.0);

/// The picture comes with the corners of the part that is to be shown.
pub fn sheet(species: &str, picture: Option<(&Pixmap, [Vec2; 2])>) -> Pixmap {
    let mut page = bitmap::blank((PAPER * PIXELS).round().as_uvec2().into());
    page.fill(Color::WHITE);
    marks(&mut page, sheet_code(species));
    let instruction = if picture.is_some() { "Colour it in." } else { "Draw it here, facing right." };
    let instruction = format!("{instruction} Keep the four rings and the black bars clean.");
    stamp(&mut page, &text(species, 7.0), Vec2::new(PAPER.x / 2.0, 12.0));
    stamp(&mut page, &text(&instruction, 4.0), Vec2::new(PAPER.x / 2.0, 19.5));
    if let Some((picture, bounds)) = picture {
        let [low, high] = AREA;
        stamp(&mut page, &line_art::trace(picture, bounds, (high - low - 2.0 * SPARE) * PIXELS), low.midpoint(high));
    }
    page
}

fn marks(page: &mut Pixmap, code: u32) {
    let mut path = PathBuilder::new();
    for centre in TARGETS {
        RADII.into_iter().for_each(|radius| path.push_circle(centre.x, centre.y, radius));
    }
    let corners = (0..CELLS).filter(|cell| encode(code) >> cell & 1 == 1).map(|cell| cell_centre(cell) - CELL / 2.0);
    corners.filter_map(|at| Rect::from_xywh(at.x, at.y, CELL.x, CELL.y)).for_each(|cell| path.push_rect(cell));
    if let Some(path) = path.finish() {
        page.fill_path(&path, &Paint::default(), FillRule::EvenOdd, Transform::from_scale(PIXELS, PIXELS), None);
    }
}

/// How black each pixel of one line is.
fn text(text: &str, height: f32) -> Raster<f32> {
    let glyph =
        |letter| [letter, '?'].into_iter().find_map(|it| get_raster(it, FontWeight::Regular, RasterHeight::Size20));
    let zoom = height * PIXELS / LETTER.y;
    let most = ((TARGETS[1].x - TARGETS[0].x - 4.0 * RADII[2]) * PIXELS / zoom / LETTER.x) as usize;
    let glyphs: Vec<_> = text.chars().take(most).filter_map(glyph).collect();
    let mut line = Raster::new(LETTER * Vec2::new(glyphs.len() as f32, 1.0), |_| 0.0);
    for (place, glyph) in glyphs.iter().enumerate() {
        for (row, covers) in line.values.chunks_mut(line.width).zip(glyph.rows()) {
            let pixels = row[place * LETTER.x as usize..].iter_mut().zip(covers.iter());
            pixels.for_each(|(pixel, &cover)| *pixel = f32::from(cover) / 255.0);
        }
    }
    // More contrast makes the enlarged edges crisp again.
    Raster::new(line.size() * zoom, |point| ((line.sample(point / zoom) - 0.4) * zoom + 0.5).clamp(0.0, 1.0))
}

fn stamp(page: &mut Pixmap, black: &Raster<f32>, centre: Vec2) {
    let (corner, width) = ((centre * PIXELS - black.size() / 2.0).as_usizevec2(), page.width() as usize);
    let rows = page.data_mut().as_chunks_mut::<4>().0.chunks_mut(width).skip(corner.y);
    for (row, covers) in rows.zip(black.values.chunks(black.width)) {
        let pixels = row.iter_mut().skip(corner.x).zip(covers);
        pixels.for_each(|(pixel, cover)| pixel[..3].fill((255.0 * (1.0 - cover)).round() as u8));
    }
}
