//! From a photograph's bytes to the picture that a creature shows.

use crate::base::Name;
use crate::formats::picture::bitmap;
use crate::pictures::drawing;
use crate::piece::{Piece, Refusal};

/// The longer side of a drawing, as it is kept.
const SIDE: u32 = 512;

pub struct Photo<'a> {
    pub bytes: &'a [u8],
    /// What the visitor calls it.
    pub name: &'a str,
    /// It is mirrored, unless it is on a sheet.
    pub faces_left: bool,
}

pub fn species_of_sheet(piece: &Piece, code: u32) -> Option<&Name> {
    piece.species.iter().map(|species| &species.name).find(|name| drawing::sheet_code(name) == code)
}

impl Photo<'_> {
    /// A PNG that has nothing of the file but the drawing's pixels, and the species of the sheet that it is on.
    pub fn cut_out(&self, piece: &Piece) -> Result<(Vec<u8>, Option<Name>), Refusal> {
        let lifted = std::panic::catch_unwind(|| drawing::lift(bitmap::still(self.bytes)?, false));
        let cutout = lifted.unwrap_or_else(|_| Err(Refusal::new("is damaged", "take it again")))?;
        let mut pixels = bitmap::shrunk(cutout.pixels, SIDE);
        if self.faces_left && cutout.sheet.is_none() {
            let width = pixels.width() as usize;
            pixels.pixels_mut().chunks_mut(width).for_each(<[_]>::reverse);
        }
        let species = cutout.sheet.and_then(|code| species_of_sheet(piece, code)).cloned();
        Ok((bitmap::png(pixels, png::Compression::Balanced), species))
    }
}
