//! What has been drawn so far, which later shapes can paint over. That is how doors are often cut into walls.

use glam::Vec2;
use i_overlay::core::{fill_rule::FillRule, overlay_rule::OverlayRule};
use i_overlay::float::{clip::FloatClip, simplify::SimplifyShape, single::SingleFloatOverlay};
use i_overlay::string::clip::ClipRule;

use crate::piece::FloorPlan;
use crate::space::{Segment, bounds_of};

/// Points and boxes that are looked at for painting over, after which a drawing is taken as it stands.
const MOST_WORK: usize = 50_000_000;

/// A dark area that is wider than so many metres, and covers this share of the page, is a floor and not a wall.
const FLOOR: (f64, f64) = (3.0, 0.3);

pub type Lines = Vec<Vec<Vec2>>;

struct PaintedShape {
    lines: Lines,
    is_solid: bool,
    bounds: (Vec2, Vec2),
}

#[derive(Default)]
pub struct PaintedShapes {
    marks: Vec<PaintedShape>,
    pub points: usize,
    work: usize,
}

fn exact(lines: &[Vec<Vec2>]) -> Vec<Vec<[f64; 2]>> {
    lines.iter().map(|line| line.iter().map(|point| point.as_dvec2().into()).collect()).collect()
}

fn rounded(line: Vec<[f64; 2]>) -> Vec<Vec2> {
    line.into_iter().map(|[x, y]| Vec2::new(x as f32, y as f32)).collect()
}

fn closed(shapes: Vec<Vec<Vec<[f64; 2]>>>) -> Lines {
    shapes.into_iter().flatten().map(|ring| rounded(ring.iter().chain(ring.first()).copied().collect())).collect()
}

/// The rings round what a fill covers, with that on their left.
pub fn area(outline: &[Vec<Vec2>], even_odd: bool) -> Lines {
    closed(exact(outline).simplify_shape(if even_odd { FillRule::EvenOdd } else { FillRule::NonZero }))
}

/// The part of an area that is inside another, or else outside it.
pub fn cut_area(area: &[Vec<Vec2>], by: &[Vec<Vec2>], inside: bool) -> Lines {
    let rule = if inside { OverlayRule::Intersect } else { OverlayRule::Difference };
    closed(exact(area).overlay(&exact(by), rule, FillRule::NonZero))
}

/// The same for lines.
pub fn cut_lines(lines: &[Vec<Vec2>], by: &[Vec<Vec2>], inside: bool) -> Lines {
    let rule = ClipRule { invert: !inside, boundary_included: true };
    exact(lines).clip_by(&exact(by), FillRule::NonZero, rule).into_iter().map(rounded).collect()
}

impl PaintedShapes {
    pub fn add(&mut self, lines: Lines, is_solid: bool) {
        self.points += lines.iter().map(Vec::len).sum::<usize>();
        self.marks.push(PaintedShape { bounds: bounds_of(&lines.concat()), lines, is_solid });
    }

    pub fn is_empty(&self) -> bool {
        self.points == 0
    }

    /// Says whether there was anything near to paint over.
    pub fn erase(&mut self, area: &[Vec<Vec2>]) -> bool {
        let ((low, high), mut any) = (bounds_of(&area.concat()), false);
        self.work += self.marks.len();
        for mark in
            self.marks.iter_mut().filter(|mark| mark.bounds.0.cmplt(high).all() && mark.bounds.1.cmpgt(low).all())
        {
            self.work += (mark.lines.iter().chain(area).map(Vec::len).sum::<usize>() + 20) * 100;
            if self.work > MOST_WORK {
                break;
            }
            mark.lines = if mark.is_solid { cut_area } else { cut_lines }(&mark.lines, area, false);
            any = true;
        }
        any
    }

    pub fn finish(self, drawing: &mut FloorPlan) {
        for PaintedShape { lines, is_solid, .. } in self.marks {
            // Lettering that has been rubbed out of a floor must not make it seem thin.
            let spans = |ring: &&Vec<Vec2>| {
                (bounds_of(ring).1 - bounds_of(ring).0).element_product() > drawing.size.element_product() * 0.01
            };
            let sides = || lines.iter().filter(spans).flat_map(|ring| Segment::along(ring));
            let area: f64 = sides().map(|side| side.from.perp_dot(side.to) / 2.0).sum();
            let width = area * 2.0 / sides().map(|side| side.length()).sum::<f64>();
            let share = area / f64::from(drawing.size.element_product());
            if is_solid && share < 0.95 && (width < FLOOR.0 || share < FLOOR.1) {
                drawing.solids.extend(lines.iter().cloned());
            }
            drawing.lines.extend(lines);
        }
    }
}
