//! Visitors' drawings: lifting one from a photograph, and the colouring sheet.
//!
//! `registration` looks for a sheet, and `window` gives its drawing area or else the whole photograph. In that, `ink`
//! finds what was drawn, `page` leaves out the table, `silhouette` makes one figure of it, and `matte` cuts it out.

mod filters;
mod ink;
mod layout;
mod line_art;
mod matte;
mod page;
mod print;
mod raster;
mod regions;
mod registration;
mod silhouette;
mod targets;
mod window;

use glam::Vec2;
use tiny_skia::{IntRect, Pixmap};

pub use self::layout::sheet_code;
use self::matte::Matte;
use self::raster::Stencil;
use self::window::PhotoWindow;
use crate::formats::picture::bitmap;
use crate::piece::Refusal;

/// The longer side of the working picture. Every photograph is brought to it, so lengths in it can be constants.
const WORKING_SIDE: f32 = 640.0;
const LARGEST_SIDE: u32 = 1024;
/// A picture with more than this share of transparent pixels is already cut out. A screenshot's corners have fewer.
const TRANSPARENT: f32 = 0.02;
/// An alpha below which nothing shows.
const UNSEEN: u8 = 8;

pub struct Cutout {
    pub pixels: Pixmap,
    /// The code of the colouring sheet that it was on.
    pub sheet: Option<u32>,
}

/// With `keeps_size`, the result has the photograph's size and geometry. Otherwise it is cropped to the figure, and a
/// sheet's perspective is undone.
pub fn lift(photo: Pixmap, keeps_size: bool) -> Result<Cutout, Refusal> {
    let cutout = if is_cut_out(&photo) { trim(photo, keeps_size) } else { cut(&photo, keeps_size) };
    cutout.ok_or_else(|| Refusal::new("has no drawing on it", "draw with bolder lines, and photograph it from nearer"))
}

/// A4 landscape at 200 pixels to the inch, with the picture as lines to colour in.
pub fn sheet(species: &str, picture: Option<&Pixmap>) -> Pixmap {
    print::sheet(species, picture.and_then(|picture| Some((picture, visible_bounds(picture)?))))
}

fn cut(photo: &Pixmap, keeps_size: bool) -> Option<Cutout> {
    let sheet = registration::find(photo);
    let window = match &sheet {
        Some(sheet) => PhotoWindow::of_sheet(photo, WORKING_SIDE, sheet.targets),
        None => PhotoWindow::whole(photo, WORKING_SIDE),
    };
    let matte = Matte::find(window?, sheet.is_none())?;
    let pixels = if keeps_size { matte.in_place() } else { matte.cropped(LARGEST_SIDE) };
    Some(Cutout { pixels, sheet: sheet.map(|sheet| sheet.code) })
}

fn is_cut_out(picture: &Pixmap) -> bool {
    let clear = picture.pixels().iter().filter(|pixel| pixel.alpha() < UNSEEN).count();
    clear as f32 > TRANSPARENT * picture.pixels().len() as f32
}

fn trim(picture: Pixmap, keeps_size: bool) -> Option<Cutout> {
    let [low, high] = visible_bounds(&picture)?.map(|corner| corner.as_ivec2());
    let pixels = match keeps_size {
        true => picture,
        false => bitmap::shrunk(picture.clone_rect(IntRect::from_ltrb(low.x, low.y, high.x, high.y)?)?, LARGEST_SIDE),
    };
    Some(Cutout { pixels, sheet: None })
}

fn visible_bounds(picture: &Pixmap) -> Option<[Vec2; 2]> {
    let values = picture.pixels().iter().map(|pixel| pixel.alpha() >= UNSEEN).collect();
    Stencil { width: picture.width() as usize, height: picture.height() as usize, values }.bounds()
}
