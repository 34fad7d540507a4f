//! PNG and PGM pictures.

use std::io::Cursor;

use super::color_in;
use super::grid::{WallGrid, check_size};
use crate::piece::{PlanRequest, Refusal};
use crate::space::{Heightmap, VectorGrid};

/// How far a pixel may be from a colour that was named, in each channel, as a share of full.
const COLOR_TOLERANCE: f32 = 0.16;

pub struct Image {
    pub columns: usize,
    pub lines: usize,
    /// In lines from the top, big-endian if they have two bytes.
    samples: Vec<u8>,
    channels: usize,
    /// The value of white.
    full: u16,
}

fn broken(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(format!("is not a whole PNG or PGM picture: {cause}"), "export it again")
}

impl Image {
    /// Goes by what the bytes are, whatever the file is called.
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Self::of_png(bytes),
            [b'P', b'5', ..] => Self::of_pgm(bytes),
            [0xff, 0xd8, ..] => Err(Refusal::new("is a JPEG", "export it as PNG")),
            _ => Self::of_pgm(
                super::text::decode(bytes)
                    .filter(|text| text.trim_start().starts_with("P2"))
                    .ok_or_else(|| broken("it starts as neither does"))?
                    .as_bytes(),
            ),
        }
    }

    fn of_png(bytes: &[u8]) -> Result<Self, Refusal> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::EXPAND);
        let (columns, lines) =
            decoder.read_header_info().map(|info| (info.width as usize, info.height as usize)).map_err(broken)?;
        check_size(columns, lines)?;
        let mut reader = decoder.read_info().map_err(broken)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(broken)?;
        let full = if frame.bit_depth == png::BitDepth::Sixteen { u16::MAX } else { 255 };
        Ok(Self {
            columns: frame.width as usize,
            lines: frame.height as usize,
            samples,
            channels: frame.color_type.samples(),
            full,
        })
    }

    fn of_pgm(bytes: &[u8]) -> Result<Self, Refusal> {
        let mut rest = &bytes.trim_ascii_start()[2..];
        let [Some(columns), Some(lines), Some(full @ 1..=65535)] = [(); 3].map(|()| next_number(&mut rest)) else {
            return Err(broken("its header does not give a width, a height and the value of white"));
        };
        check_size(columns, lines)?;
        let width = if full > 255 { 2 } else { 1 };
        let samples: Vec<u8> = match bytes {
            // A header that was written on Windows ends in two bytes.
            [b'P', b'5', ..] if rest.starts_with(b"\r\n") && rest.len() > columns * lines * width + 1 => {
                rest[2..].into()
            }
            [b'P', b'5', ..] => rest.get(1..).unwrap_or_default().into(),
            _ => std::iter::from_fn(|| next_number(&mut rest))
                .flat_map(|value| (value.min(full) as u16).to_be_bytes().into_iter().skip(2 - width))
                .collect(),
        };
        if samples.len() < columns * lines * width {
            return Err(broken(format!("it has {} of its {} pixels", samples.len() / width, columns * lines)));
        }
        Ok(Self { columns, lines, samples, channels: 1, full: full as u16 })
    }

    /// From 0 to 1.
    fn sample(&self, pixel: usize, channel: usize) -> f32 {
        let at = pixel * self.channels + channel;
        let value = if self.full > 255 {
            u16::from_be_bytes([self.samples[at * 2], self.samples[at * 2 + 1]])
        } else {
            self.samples[at].into()
        };
        f32::from(value.min(self.full)) / f32::from(self.full)
    }

    pub fn opacity(&self, pixel: usize) -> f32 {
        if self.channels.is_multiple_of(2) { self.sample(pixel, self.channels - 1) } else { 1.0 }
    }

    /// As it would look on white paper.
    fn color(&self, pixel: usize) -> [f32; 3] {
        let (sample, cover) = (|channel| self.sample(pixel, channel), self.opacity(pixel));
        let color = if self.channels < 3 { [sample(0); 3] } else { [0, 1, 2].map(sample) };
        color.map(|channel| channel * cover + (1.0 - cover))
    }

    pub fn brightness(&self, pixel: usize) -> f32 {
        self.color(pixel).iter().sum::<f32>() / 3.0
    }

    pub fn grid(&self, is_wall: impl FnMut(usize) -> bool) -> WallGrid {
        WallGrid {
            columns: self.columns,
            lines: self.lines,
            walls: (0..self.columns * self.lines).map(is_wall).collect(),
        }
    }

    /// What is darker than half, or else what has the colours that were named.
    pub fn walls(&self, request: &PlanRequest) -> Result<WallGrid, Refusal> {
        let colors = |names: &[String]| {
            let unknown = |name| {
                Refusal::new(
                    format!("is a picture, and has no layer called \"{name}\""),
                    "name a colour, as in \"#000000\"",
                )
            };
            names.iter().map(|name| color_in(name).ok_or_else(|| unknown(name))).collect::<Result<Vec<_>, _>>()
        };
        let (walls, ignored) = (colors(&request.walls)?, colors(&request.ignore)?);
        let is_among = |pixel: usize, colors: &[[u8; 3]]| {
            colors.iter().any(|named| {
                named
                    .iter()
                    .zip(self.color(pixel))
                    .all(|(&named, own)| (f32::from(named) / 255.0 - own).abs() <= COLOR_TOLERANCE)
            })
        };
        let is_wall = |pixel| if walls.is_empty() { self.brightness(pixel) < 0.5 } else { is_among(pixel, &walls) };
        Ok(self.grid(|pixel| is_wall(pixel) && !is_among(pixel, &ignored)))
    }

    /// Red is x and green is y, from -1 to 1. What is clear is still, and so are both greys that are nearest to half.
    pub fn vector_grid(&self) -> VectorGrid {
        let pixels = (0..self.lines).rev().flat_map(|line| line * self.columns..(line + 1) * self.columns);
        let still = 1.0 / f32::from(self.full);
        let axis = |pixel, channel| {
            let signed = self.sample(pixel, channel) * 2.0 - 1.0;
            (signed - signed.clamp(-still * 1.01, still * 1.01)) / (1.0 - still * 1.01) * self.opacity(pixel)
        };
        let vectors = pixels.map(|pixel| [axis(pixel, 0), axis(pixel, usize::from(self.channels > 2))].into());
        VectorGrid { columns: self.columns, vectors: vectors.collect(), corners: None }
    }

    pub fn heightmap(&self) -> Heightmap {
        let pixels = (0..self.lines).rev().flat_map(|line| line * self.columns..(line + 1) * self.columns);
        Heightmap { columns: self.columns, values: pixels.map(|pixel| self.brightness(pixel)).collect() }
    }
}

/// Takes it off the front of a PGM's text, with any comments before it.
fn next_number(rest: &mut &[u8]) -> Option<usize> {
    *rest = rest.trim_ascii_start();
    while rest.starts_with(b"#") {
        *rest = rest[rest.iter().position(|byte| b"\r\n".contains(byte))?..].trim_ascii_start();
    }
    let digits = rest.split_off(..rest.iter().take_while(|byte| byte.is_ascii_digit()).count())?;
    str::from_utf8(digits).ok()?.parse().ok()
}
