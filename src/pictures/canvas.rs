//! Draws in metres on a picture that has a legend beneath the room.

use glam::{UVec2, Vec2, Vec3Swizzles, Vec4};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, RasterizedChar, get_raster, get_raster_width};
use tiny_skia::{BlendMode, Color, FillRule, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

use crate::space::Bounds;

const SIDE: f32 = 1400.0;
const MARGIN: f32 = 30.0;
const LETTER: f32 = get_raster_width(FontWeight::Regular, RasterHeight::Size20) as f32;
const LINE: f32 = 28.0;

/// A colour, and how opaque it is.
#[derive(Clone, Copy)]
pub struct Ink(pub [u8; 3], pub f32);

impl Ink {
    fn paint(self) -> Paint<'static> {
        let (Self([red, green, blue], opacity), mut paint) = (self, Paint::default());
        paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
        paint
    }
}

/// Wholly opaque, from 0 to 1.
pub fn premultiplied(color: [u8; 3]) -> Vec4 {
    (glam::Vec3::from(color.map(f32::from)) / 255.0).extend(1.0)
}

fn glyph(letter: char) -> Option<RasterizedChar> {
    [letter, '?'].into_iter().find_map(|letter| get_raster(letter, FontWeight::Regular, RasterHeight::Size20))
}

#[derive(Clone)]
pub struct Canvas {
    pub pixmap: Pixmap,
    /// The room's top left corner.
    corner: Vec2,
    scale: f32,
    /// Whether shapes add their light to what is there.
    pub is_additive: bool,
}

impl Canvas {
    pub fn new(room: &Bounds, legend: Vec<(String, [u8; 3])>) -> Option<Self> {
        let scale = SIDE / room.size.xy().max_element();
        let floor = (room.size.xy() * scale + MARGIN * 2.0).max(Vec2::new(700.0, 0.0));
        let mut pen = Vec2::new(MARGIN, floor.y);
        let place = |(text, _): &(String, [u8; 3])| {
            let width = (text.chars().count() + 5) as f32 * LETTER;
            if pen.x + width > floor.x && pen.x > MARGIN {
                pen = Vec2::new(MARGIN, pen.y + LINE);
            }
            pen.x += width;
            pen - Vec2::X * width
        };
        let places: Vec<Vec2> = legend.iter().map(place).collect();
        let mut pixmap = Pixmap::new(floor.x as u32, (pen.y + LINE) as u32)?;
        pixmap.fill(Color::from_rgba8(0x06, 0x0c, 0x12, 0xff));
        let mut canvas = Self { pixmap, corner: Vec2::new(room.low.x, room.high().y), scale, is_additive: false };
        for ((text, color), at) in legend.iter().zip(places) {
            let mut dot = PathBuilder::new();
            dot.push_circle(at.x + 6.0, at.y, 6.0);
            canvas.fill(dot, Ink(*color, 1.0));
            canvas.text(text, at + Vec2::X * LETTER * 2.0, Ink([0xc9, 0xd6, 0xdf], 1.0));
        }
        Some(canvas)
    }

    /// Black, with so many pixels along the room's longer side.
    pub fn bare(room: &Bounds, side: f32) -> Option<Self> {
        let scale = side / room.size.xy().max_element();
        let size = (room.size.xy() * scale).ceil().as_uvec2();
        let mut pixmap = Pixmap::new(size.x, size.y)?;
        pixmap.fill(Color::BLACK);
        let corner = Vec2::new(room.low.x + MARGIN / scale, room.high().y - MARGIN / scale);
        Some(Self { pixmap, corner, scale, is_additive: false })
    }

    /// Adds light that dies away over a radius.
    pub fn halo(&mut self, centre: Vec2, radius: f32, Ink(color, strength): Ink) {
        let (centre, radius, width) = (self.pixel(centre), radius * self.scale, self.pixmap.width() as usize);
        let corner = |by: f32| (centre + by).as_usizevec2().min([width, self.pixmap.height() as usize].into());
        let (low, high) = (corner(-radius), corner(radius + 1.0));
        for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
            let light =
                strength * (1.0 - centre.distance(Vec2::new(x as f32, y as f32) + 0.5) / radius).max(0.0).powf(2.5);
            let pixel = self.pixmap.data_mut()[(y * width + x) * 4..].iter_mut().zip(color);
            pixel.for_each(|(under, over)| {
                *under = (f32::from(*under) + f32::from(over) * light * (1.0 - f32::from(*under) / 255.0)) as u8
            });
        }
    }

    /// Lays premultiplied colours, from 0 to 1, over the pixels of a box in the room. One with no opacity adds light.
    pub fn paint(&mut self, [low, high]: [Vec2; 2], color_at: impl Fn(Vec2) -> Vec4) {
        let (size, [from, to]) =
            (UVec2::new(self.pixmap.width(), self.pixmap.height()), [low, high].map(|at| self.pixel(at)));
        let (first, last) = (from.min(to).floor().as_uvec2().min(size), from.max(to).ceil().as_uvec2().min(size));
        for (x, y) in (first.y..last.y).flat_map(|y| (first.x..last.x).map(move |x| (x, y))) {
            let over = color_at(
                self.corner + (Vec2::new(x as f32, y as f32) + 0.5 - MARGIN) / Vec2::new(self.scale, -self.scale),
            );
            if over != Vec4::ZERO {
                let pixel = &mut self.pixmap.data_mut()[(y * size.x + x) as usize * 4..][..3];
                for (under, level) in pixel.iter_mut().zip(over.to_array()) {
                    *under = (f32::from(*under) * (1.0 - over.w) + level * 255.0 + 0.5) as u8;
                }
            }
        }
    }

    pub fn pixel(&self, point: Vec2) -> Vec2 {
        (point - self.corner) * Vec2::new(self.scale, -self.scale) + MARGIN
    }

    pub fn metres(&self, pixels: f32) -> f32 {
        pixels / self.scale
    }

    fn through(&self, points: &[Vec2]) -> PathBuilder {
        let mut path = PathBuilder::new();
        for (index, point) in points.iter().map(|&point| self.pixel(point)).enumerate() {
            if index == 0 { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
        }
        path
    }

    /// The path is in pixels.
    pub fn fill(&mut self, path: PathBuilder, ink: Ink) {
        if let Some(path) = path.finish() {
            let blend_mode = if self.is_additive { BlendMode::Plus } else { BlendMode::SourceOver };
            self.pixmap.fill_path(
                &path,
                &Paint { blend_mode, ..ink.paint() },
                FillRule::EvenOdd,
                Transform::identity(),
                None,
            );
        }
    }

    pub fn area(&mut self, corners: &[Vec2], ink: Ink) {
        self.fill(self.through(corners), ink);
    }

    /// Fills whatever the rings wind round.
    pub fn rings(&mut self, rings: &[Vec<Vec2>], ink: Ink) {
        let mut all = PathBuilder::new();
        rings.iter().filter_map(|ring| self.through(ring).finish()).for_each(|ring| all.push_path(&ring));
        if let Some(path) = all.finish() {
            self.pixmap.fill_path(&path, &ink.paint(), FillRule::Winding, Transform::identity(), None);
        }
    }

    /// Lays an ink of its own over each pixel of the room.
    pub fn shade(&mut self, room: &Bounds, ink_at: impl Fn(Vec2) -> Ink) {
        let (size, width) = ((room.size.xy() * self.scale).as_usizevec2(), self.pixmap.width() as usize);
        for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
            let Ink(color, opacity) = ink_at(self.corner + Vec2::new(x as f32 + 0.5, -0.5 - y as f32) / self.scale);
            let pixel = &mut self.pixmap.data_mut()[((y + MARGIN as usize) * width + x + MARGIN as usize) * 4..];
            for (under, over) in pixel.iter_mut().zip(color) {
                *under = (f32::from(*under) + (f32::from(over) - f32::from(*under)) * opacity.clamp(0.0, 1.0)) as u8;
            }
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        let (centre, mut path) = (self.pixel(centre), PathBuilder::new());
        path.push_circle(centre.x, centre.y, radius * self.scale);
        self.fill(path, ink);
    }

    pub fn line(&mut self, points: &[Vec2], pixels_wide: f32, ink: Ink) {
        if let Some(path) = self.through(points).finish() {
            self.pixmap.stroke_path(
                &path,
                &ink.paint(),
                &Stroke { width: pixels_wide, ..Stroke::default() },
                Transform::identity(),
                None,
            );
        }
    }

    pub fn label(&mut self, text: &str, centre: Vec2, ink: Ink) {
        self.text(text, self.pixel(centre) - Vec2::X * text.chars().count() as f32 * LETTER / 2.0, ink);
    }

    /// One line, of this height in metres, that hangs from a point. The font has one size, which is scaled.
    pub fn caption(&mut self, text: &str, top: Vec2, height: f32, Ink(color, opacity): Ink) {
        let letters: Vec<Vec<_>> = text.chars().filter_map(glyph).map(|letter| letter.rows().collect()).collect();
        let size = Vec2::new(LETTER * letters.len() as f32, 20.0) * height / 20.0;
        let (low, ink) = (top - Vec2::new(size.x / 2.0, size.y), premultiplied(color) * opacity);
        let cover = |at: Vec2| {
            let row = letters.get((at.x / LETTER) as usize)?.get(at.y as usize).filter(|_| at.min_element() >= 0.0)?;
            row.get((at.x % LETTER) as usize).map(|&cover| f32::from(cover) / 255.0)
        };
        let step = self.metres(0.33);
        self.paint([low, low + size], |point| {
            let samples = (0..9u8).map(|at| point + (Vec2::new((at % 3).into(), (at / 3).into()) - 1.0) * step);
            let covers = samples.filter_map(|at| cover(Vec2::new(at.x - low.x, top.y - at.y) * 20.0 / height));
            ink * covers.sum::<f32>() / 9.0
        });
    }

    /// From the middle of its left side, in pixels.
    fn text(&mut self, text: &str, start: Vec2, Ink(color, opacity): Ink) {
        for (index, letter) in text.chars().filter_map(glyph).enumerate() {
            let corner = (start + Vec2::new(index as f32 * LETTER, -10.0)).round();
            for (y, row) in letter.rows().enumerate() {
                for (x, &cover) in row.iter().enumerate().filter(|pixel| *pixel.1 > 0) {
                    let Some(pixel) = Rect::from_xywh(corner.x + x as f32, corner.y + y as f32, 1.0, 1.0) else {
                        continue;
                    };
                    let paint = Paint { anti_alias: false, ..Ink(color, opacity * f32::from(cover) / 255.0).paint() };
                    self.pixmap.fill_rect(pixel, &paint, Transform::identity(), None);
                }
            }
        }
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        self.pixmap.encode_png().ok()
    }
}
