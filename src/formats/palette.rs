//! The colours of states, the same on the page and in pictures.

use crate::piece::{Piece, Species, State};

/// Told apart on a dark ground.
const COLORS: [[u8; 3]; 10] = [
    [0x5c, 0xc8, 0xe8],
    [0xff, 0xc8, 0x57],
    [0xff, 0x6b, 0x6b],
    [0xa7, 0x8b, 0xfa],
    [0x6e, 0xe7, 0xa0],
    [0xf5, 0x9e, 0xd4],
    [0xff, 0x9f, 0x5a],
    [0x7a, 0x9c, 0xff],
    [0xd4, 0xe8, 0x6a],
    [0xc9, 0xd6, 0xdf],
];

/// By species, then by state.
pub fn colors(piece: &Piece) -> Vec<Vec<[u8; 3]>> {
    let mut dealt = COLORS.iter().copied().cycle();
    // States that are never drawn take none of the few colours there are.
    let mut color = |species: &Species, state: &State| {
        state.color.or_else(|| (state.layer == 0 && !species.is_unseen()).then(|| dealt.next())?).unwrap_or_default()
    };
    piece.species.iter().map(|species| species.states.iter().map(|state| color(species, state)).collect()).collect()
}

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
