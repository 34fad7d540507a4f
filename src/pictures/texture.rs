//! Pictures, unpacked for drawing.

use std::collections::HashMap;
use std::rc::Rc;

use glam::{IVec2, UVec2, Vec2, Vec4};
use tiny_skia::{IntRect, Pixmap};

use crate::formats::picture::bitmap;
use crate::piece::Picture;
use crate::world::Drawing;

pub struct Texture {
    pub size: Vec2,
    pub durations: Vec<f32>,
    /// The mean of what is opaque.
    pub color: [u8; 3],
    is_pixel_art: bool,
    /// Each frame, whole and then halved again and again.
    frames: Vec<Vec<Pixmap>>,
}

/// By key. `None` is one that is damaged.
#[derive(Default)]
pub struct Textures(HashMap<u32, Option<Rc<Texture>>>);

impl Textures {
    pub fn of_picture(&mut self, picture: &Picture) -> Option<Rc<Texture>> {
        let make = || Texture::new(&picture.png, picture.durations.clone(), picture.is_pixel_art()).map(Rc::new);
        self.0.entry(picture.key).or_insert_with(make).clone()
    }

    pub fn of_drawing(&mut self, drawing: &Drawing) -> Option<Rc<Texture>> {
        let png = Some(&drawing.png.0).filter(|png| !png.is_empty())?;
        self.0.entry(drawing.key).or_insert_with(|| Texture::new(png, vec![1.0], false).map(Rc::new)).clone()
    }
}

impl Texture {
    fn new(png: &[u8], durations: Vec<f32>, is_pixel_art: bool) -> Option<Self> {
        let (sheet, columns, count) =
            (bitmap::still(png).ok()?, Picture::columns(durations.len()), durations.len() as u32);
        let size = UVec2::new(sheet.width() / columns, sheet.height() / count.div_ceil(columns));
        let frame = |index: u32| {
            let corner = (UVec2::new(index % columns, index / columns) * size).as_ivec2();
            let whole = sheet.clone_rect(IntRect::from_xywh(corner.x, corner.y, size.x, size.y)?);
            Some(std::iter::successors(whole, halved).collect::<Vec<_>>())
        };
        let frames: Vec<_> = (0..count).map(frame).collect::<Option<_>>()?;
        let sum = frames[0].get(2).unwrap_or(&frames[0][0]).data().as_chunks().0.iter().map(levels).sum::<Vec4>();
        let color = (sum / sum.w.max(1e-6) * 255.0).truncate().to_array().map(|level| level as u8);
        Some(Self { size: size.as_vec2(), durations, color, is_pixel_art, frames })
    }

    /// The frame that shows when this share of a round has gone by.
    pub fn frame_at(&self, share: f32) -> usize {
        let mut left = share * self.durations.iter().sum::<f32>();
        let is_showing = |&seconds: &f32| {
            left -= seconds;
            left < 0.0
        };
        self.durations.iter().position(is_showing).unwrap_or(self.durations.len() - 1)
    }

    /// Gives the premultiplied colour at a point from 0 to 1, with y down. `pixels` is how wide it is drawn.
    pub fn sampler(&self, frame: usize, pixels: f32) -> impl Fn(Vec2) -> Vec4 {
        let levels_of_detail = &self.frames[frame];
        let image =
            levels_of_detail.iter().rfind(|it| it.width() as f32 >= pixels * 0.8).unwrap_or(&levels_of_detail[0]);
        let (size, texels) = (IVec2::new(image.width() as i32, image.height() as i32), image.data().as_chunks().0);
        let texel = move |at: IVec2| {
            let at = at.clamp(IVec2::ZERO, size - 1);
            levels(&texels[(at.y * size.x + at.x) as usize])
        };
        let is_crisp = self.is_pixel_art;
        move |point: Vec2| {
            let at = point * size.as_vec2() - 0.5;
            if !(point.min_element() >= 0.0 && point.max_element() <= 1.0) {
                return Vec4::ZERO;
            } else if is_crisp {
                return texel(at.round().as_ivec2());
            }
            let (low, share) = (at.floor().as_ivec2(), at - at.floor());
            let row = |start: IVec2| texel(start).lerp(texel(start + IVec2::X), share.x);
            row(low).lerp(row(low + IVec2::Y), share.y)
        }
    }
}

fn levels(pixel: &[u8; 4]) -> Vec4 {
    Vec4::from(pixel.map(f32::from)) / 255.0
}

fn halved(image: &Pixmap) -> Option<Pixmap> {
    (image.width().min(image.height()) >= 4).then(|| bitmap::resized(image, [image.width() / 2, image.height() / 2]))
}
