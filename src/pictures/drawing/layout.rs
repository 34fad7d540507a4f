//! Where things are on the colouring sheet, in millimetres from its top left corner, and what its cells mean. Sheets
//! that are already printed depend on all of it.

use glam::Vec2;

use crate::base::Digest;

/// A4, landscape.
pub const PAPER: Vec2 = Vec2::new(297.0, 210.0);
/// The low and high corners of what is read as the drawing.
pub const AREA: [Vec2; 2] = [Vec2::new(8.0, 28.0), Vec2::new(289.0, 182.0)];
/// Clockwise.
pub const TARGETS: [Vec2; 4] =
    [Vec2::new(16.0, 16.0), Vec2::new(281.0, 16.0), Vec2::new(281.0, 194.0), Vec2::new(16.0, 194.0)];
/// Of a target's dot, and of the inside and the outside of its ring.
pub const RADII: [f32; 3] = [2.8, 5.5, 8.0];

const CODE_BITS: usize = 24;
const CHECK_BITS: usize = 12;
pub const CELLS: usize = CODE_BITS + CHECK_BITS;
pub const CELL: Vec2 = Vec2::new(6.4, 8.0);

pub fn cell_centre(cell: usize) -> Vec2 {
    Vec2::new(PAPER.x / 2.0 + (cell as f32 - (CELLS - 1) as f32 / 2.0) * CELL.x, TARGETS[3].y)
}

/// A digest of the name that fits in the sheet's marks.
pub fn sheet_code(species: &str) -> u32 {
    code_in(Digest::of(species))
}

fn code_in(bits: u64) -> u32 {
    (bits % (1 << CODE_BITS)) as u32
}

/// A bit for each cell, set where it is black: the code, and then its checksum.
pub fn encode(code: u32) -> u64 {
    let checksum = Digest::default().number(code.into()).finish() % (1 << CHECK_BITS);
    checksum << CODE_BITS | u64::from(code)
}

pub fn decode(cells: u64) -> Option<u32> {
    Some(code_in(cells)).filter(|&code| encode(code) == cells)
}
