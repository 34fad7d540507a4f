//! Recognises a colouring sheet in a photograph: its code, and where it lies.

use std::f32::consts::TAU;

use glam::Vec2;
use tiny_skia::Pixmap;

use super::filters::closing;
use super::layout::{CELL, CELLS, RADII, TARGETS, cell_centre, decode};
use super::raster::{Raster, Stencil, size_of_picture};
use super::targets;
use super::window::PhotoWindow;
use crate::space::Homography;

/// The longer side of the picture that is searched.
const SIDE: f32 = 1000.0;
/// More than half the width of any mark, in its pixels.
const MARK_RADIUS: usize = 20;
/// Shares of the paper's light below which it is print. The darker leaves out crayon, and the paler allows for glare.
const BLACKS: [f32; 3] = [0.55, 0.35, 0.75];

pub struct Registration {
    pub code: u32,
    /// Where the targets are in the photograph, in the order of the layout's.
    pub targets: [Vec2; 4],
}

pub fn find(photo: &Pixmap) -> Option<Registration> {
    let whole = PhotoWindow::whole(photo, SIDE)?;
    let colors = whole.colors();
    let paper = closing(&colors, MARK_RADIUS);
    // Crayon is light in some channel, and print in none.
    let light: Raster<f32> = colors.like(|index| (colors[index] / (paper[index] + 0.01)).max_element());
    let found = BLACKS.into_iter().find_map(|level| search(&light.map(|light| light < level)))?;
    Some(Registration { targets: found.targets.map(|at| at * size_of_picture(photo) / colors.size()), ..found })
}

fn search(black: &Stencil) -> Option<Registration> {
    let centres = targets::find(black);
    let fours = (0..1u32 << centres.len()).filter(|chosen| chosen.count_ones() == 4);
    fours.into_iter().find_map(|chosen| {
        let four: Vec<Vec2> = (0..centres.len()).filter(|bit| chosen >> bit & 1 == 1).map(|bit| centres[bit]).collect();
        let mut targets = clockwise(four.try_into().ok()?);
        (0..4).find_map(|_| {
            targets.rotate_left(1);
            Some(Registration { code: read(black, targets)?, targets })
        })
    })
}

fn clockwise(mut corners: [Vec2; 4]) -> [Vec2; 4] {
    let middle = corners.iter().sum::<Vec2>() / 4.0;
    corners.sort_by(|a, b| (*a - middle).to_angle().total_cmp(&(*b - middle).to_angle()));
    corners
}

fn read(black: &Stencil, targets: [Vec2; 4]) -> Option<u32> {
    let to_photo = Homography::fit(&[0, 1, 2, 3].map(|corner| [TARGETS[corner], targets[corner]]))?;
    let is_black = |point: Vec2| to_photo.apply(point).and_then(|point| black.get(point)) == Some(true);
    if !TARGETS.iter().all(|&centre| is_target(centre, is_black)) {
        return None;
    }
    // Paper that is not flat moves the strip.
    let shifts = [0.0, -0.3, 0.3].into_iter().flat_map(|y| [0.0, -0.25, 0.25].map(|x| Vec2::new(x, y) * CELL));
    shifts.into_iter().find_map(|shift| {
        // A stroke across a cell seldom covers most of it.
        let votes = |centre: Vec2| (-2..=2).filter(|&row| is_black(centre + Vec2::Y * row as f32 * CELL / 6.0)).count();
        let is_set = |cell: usize| votes(cell_centre(cell) + shift) > 2;
        decode((0..CELLS).map(|cell| u64::from(is_set(cell)) << cell).sum())
    })
}

/// Whether it has the size and the slant that the four of them together give it.
fn is_target(centre: Vec2, is_black: impl Fn(Vec2) -> bool) -> bool {
    const SAMPLES: usize = 16;
    let share_black = |radius: f32| {
        let round = (0..SAMPLES).map(|step| centre + Vec2::from_angle(step as f32 * TAU / SAMPLES as f32) * radius);
        round.filter(|&point| is_black(point)).count() as f32 / SAMPLES as f32
    };
    share_black((RADII[1] + RADII[2]) / 2.0) > 0.8 && share_black((RADII[0] + RADII[1]) / 2.0) < 0.4
}
