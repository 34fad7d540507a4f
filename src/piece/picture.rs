//! An artist's picture or animation, in one form whatever its file was.

use std::sync::LazyLock;

/// Which part of a file is wanted.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SheetLayout {
    /// Columns and rows.
    pub grid: Option<[u32; 2]>,
    /// The width and height of a cell, in pixels.
    pub cell: Option<[u32; 2]>,
    /// The first and the last, from 1.
    pub frames: Option<[u32; 2]>,
    pub tag: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PictureUse {
    /// A creature or a mark.
    Body,
    /// A backdrop or a foreground, which is kept larger.
    Layer,
    /// Its darkness becomes its opacity.
    Mask,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PictureRequest {
    /// A run of `#` stands for the number of each frame.
    pub file: String,
    pub layout: SheetLayout,
    pub purpose: PictureUse,
}

pub struct Picture {
    /// A digest of all that it was made from, by which pages and renderers ask for it. It is never 0.
    pub key: u32,
    /// Its file, and after a `#` any tag.
    pub name: String,
    /// Of one frame, in pixels.
    pub size: [u32; 2],
    /// How long each frame lasts, in seconds.
    pub durations: Vec<f32>,
    /// All the frames, in rows of [`Self::columns`]. An SVG is drawn only when this is first needed.
    pub png: LazyLock<Vec<u8>, Box<dyn FnOnce() -> Vec<u8> + Send>>,
}

impl Picture {
    /// A picture of at most this many pixels a side is taken for pixel art, and enlarged without blurring.
    const PIXEL_ART: u32 = 32;

    pub fn columns(frames: usize) -> u32 {
        (frames as f32).sqrt().ceil() as u32
    }

    pub fn is_pixel_art(&self) -> bool {
        self.size[0].max(self.size[1]) <= Self::PIXEL_ART
    }
}
