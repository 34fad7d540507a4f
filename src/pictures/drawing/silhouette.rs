//! From ink to the shape of one figure, with the bare paper that its outline holds. Lengths are in pixels of the
//! working picture.

use std::cmp::Reverse;

use glam::Vec2;

use super::filters::{depths, dilate};
use super::raster::{Raster, Stencil};
use super::regions::{components, keep_components};

/// Half the width of the widest gap that is closed.
const WIDEST_GAP: f32 = 48.0;
/// A pocket this many times wider than its mouth is an open outline. Between legs or under an arm it is less.
const POCKET: f32 = 3.0;
/// The same for a mouth beside something solid, such as that between a hand and a head.
const POCKET_BESIDE_SOLID: f32 = 6.0;
/// It is beside something solid if this share is, as far round it as so many times its half width.
const SOLID: f32 = 0.22;
const SURROUNDS: f32 = 4.0;
/// A gap with less than this half width is likelier to be a slip of the pen, so its pocket may be narrower.
const SLIP: f32 = 8.0;
/// Half the gap between parts that belong together whatever their size.
const BESIDE: f32 = 6.0;
/// A part with this share of the figure's area belongs to it from this far.
const SIZEABLE: f32 = 0.1;
const NEAR: f32 = 50.0;
/// The pixels in the smallest figure.
const SMALLEST: usize = 400;

/// `None` if there are only specks.
pub fn find(ink: &Stencil) -> Option<Stencil> {
    let parts = filled(ink);
    let area = |group: &[usize]| group.iter().filter(|&&index| parts[index]).count();
    let groups = dilate(&parts, BESIDE);
    let main = components(&groups).into_iter().max_by_key(|group| area(group)).filter(|it| area(it) >= SMALLEST)?;
    let mut is_main = parts.map(|_| false);
    main.iter().for_each(|&index| is_main[index] = true);
    let (near, least) = (dilate(&is_main, NEAR), SIZEABLE * area(&main) as f32);
    let kept = keep_components(&groups, |group| area(group) as f32 >= least && group.iter().any(|&index| near[index]));
    Some(parts.like(|index| parts[index] && kept[index]))
}

/// The ink, and what it encloses or nearly encloses.
fn filled(ink: &Stencil) -> Stencil {
    // With room round the picture, a figure that touches its edges does not shut the background in.
    let padded = Raster::new(ink.size() + 2.0 * WIDEST_GAP, |point| ink.get(point - WIDEST_GAP).unwrap_or(false));
    let open = keep_components(&padded.map(|is_ink| !is_ink), |part| part.contains(&0));
    let outside = Watershed::flood(depths(&open));
    Raster::new(ink.size(), |point| outside.get(point + WIDEST_GAP) == Some(false))
}

#[derive(Clone, Copy, PartialEq)]
enum Basin {
    Dry,
    Undecided,
    Inside,
    Outside,
    /// It is part of the basin at another pixel.
    Joined(usize),
}

/// Floods the paper from where it is furthest from ink. Two basins then meet at the narrowest place between them, and
/// each one's first pixel is at its widest.
struct Watershed {
    clearance: Raster<f32>,
    basins: Raster<Basin>,
}

impl Watershed {
    /// What lies outside.
    fn flood(clearance: Raster<f32>) -> Stencil {
        let is_rim = |index: usize| clearance.neighbours(index).contains(&index);
        let basins = clearance.like(|index| if is_rim(index) { Basin::Outside } else { Basin::Dry });
        let wet = clearance.indices().filter(|&index| clearance[index] > 0.0 && !is_rim(index));
        // Positive floats sort as their bits do.
        let mut order: Vec<_> = wet.map(|index| Reverse((clearance[index].to_bits(), index as u32))).collect();
        order.sort_unstable();
        let mut shed = Self { clearance, basins };
        order.into_iter().for_each(|Reverse((_, index))| shed.wet(index as usize));
        let roots = shed.basins.clone().like(|index| shed.root(index));
        roots.map(|root| shed.basins[root] == Basin::Outside)
    }

    fn root(&mut self, start: usize) -> usize {
        let mut root = start;
        while let Basin::Joined(next) = self.basins[root] {
            if let Basin::Joined(_) = self.basins[next] {
                self.basins[root] = self.basins[next];
            }
            root = next;
        }
        root
    }

    fn wet(&mut self, index: usize) {
        let beside = self.basins.neighbours(index).map(|next| (self.basins[next] != Basin::Dry).then_some(next));
        let widest = beside.into_iter().flatten().max_by(|&a, &b| self.clearance[a].total_cmp(&self.clearance[b]));
        self.basins[index] = widest.map_or(Basin::Undecided, Basin::Joined);
        for next in beside.into_iter().flatten() {
            let (own, other) = (self.root(index), self.root(next));
            if own != other {
                self.meet([own, other], index);
            }
        }
    }

    fn meet(&mut self, [a, b]: [usize; 2], mouth: usize) {
        let (pocket, other) = match (self.basins[a], self.basins[b]) {
            (Basin::Undecided, Basin::Undecided) if self.clearance[a] > self.clearance[b] => (b, a),
            (Basin::Undecided, _) => (a, b),
            (_, Basin::Undecided) => (b, a),
            _ => return,
        };
        let is_inside = self.basins[other] == Basin::Outside && self.is_enclosed(pocket, mouth);
        self.basins[pocket] = if is_inside { Basin::Inside } else { Basin::Joined(other) };
    }

    fn is_enclosed(&self, pocket: usize, mouth: usize) -> bool {
        let gap = self.clearance[mouth];
        let is_wider = |ratio: f32| self.clearance[pocket] > gap * (1.0 + (ratio - 1.0) * (gap / SLIP).min(1.0));
        gap < WIDEST_GAP && is_wider(POCKET) && (is_wider(POCKET_BESIDE_SOLID) || !self.is_beside_solid(mouth))
    }

    fn is_beside_solid(&self, mouth: usize) -> bool {
        const SAMPLES: usize = 200;
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let (centre, radius) = (self.clearance.centre(mouth), SURROUNDS * self.clearance[mouth]);
        // A sunflower's spiral covers a disc evenly.
        let seed = |step: f32| Vec2::from_angle(step * GOLDEN_ANGLE) * radius * (step / SAMPLES as f32).sqrt();
        let solid = (0..SAMPLES).filter(|&step| self.clearance.get(centre + seed(step as f32)) == Some(0.0));
        solid.count() as f32 > SOLID * SAMPLES as f32
    }
}
