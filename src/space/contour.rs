//! A visitor's outline, approximated by circles because distances to them are quick to find. The method is from the
//! Source.Code installation.

use arrayvec::ArrayVec;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Shape;
use crate::base::limits;

/// Circles are centred on a grid with this many points along each axis.
const SAMPLES: u8 = 15;

/// No circle is smaller than this share of the largest.
const SMALLEST: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    /// From the visitor's position.
    pub offset: Vec2,
    pub radius: f32,
}

/// The largest first. With none, the visitor is a plain disc.
pub type Contour = ArrayVec<Circle, { limits::CIRCLES }>;

/// Fills an outline greedily: each circle is the widest that fits at a sample point that is not yet covered.
pub fn fill(outline: Vec<Vec2>) -> Contour {
    let shape = Shape::polygon(outline);
    let (low, high) = shape.bounds();
    let shares = || (0..SAMPLES).map(|step| (f32::from(step) + 0.5) / f32::from(SAMPLES));
    let inside = shares()
        .flat_map(|y| shares().map(move |x| low + (high - low) * Vec2::new(x, y)))
        .filter(|&at| shape.contains(at));
    let mut circles: Vec<Circle> =
        inside.map(|offset| Circle { offset, radius: shape.closest(offset).distance(offset) }).collect();
    circles.sort_by(|a, b| b.radius.total_cmp(&a.radius));
    let mut contour = Contour::new();
    for circle in circles.iter().filter(|circle| circle.radius > (circles[0].radius * SMALLEST).max(0.01)) {
        if contour.iter().all(|other| other.offset.distance(circle.offset) > other.radius)
            && contour.try_push(*circle).is_err()
        {
            break;
        }
    }
    contour
}

/// The circle whose edge is nearest to a point, which is given from the visitor's position.
#[inline]
pub fn nearest(contour: &[Circle], point: Vec2) -> Option<&Circle> {
    let gap = |circle: &Circle| circle.offset.distance(point) - circle.radius;
    contour.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)))
}

/// How far the contour reaches from the visitor's position.
pub fn extent(contour: &[Circle]) -> Option<f32> {
    contour.iter().map(|circle| circle.offset.length() + circle.radius).reduce(f32::max)
}
