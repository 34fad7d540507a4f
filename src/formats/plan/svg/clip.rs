//! Clip paths, which leave only a part of a group to be seen.

use glam::{DVec2, Vec2};
use usvg::tiny_skia_path::Transform;
use usvg::{ClipPath, FillRule, Group, Node};

use super::super::strokes::flatten;
use super::marks::{Lines, area, cut_area, cut_lines};
use crate::space::{bounds_of, regions};

/// Points that are looked at for clipping, after which a drawing is too detailed.
const MOST_WORK: usize = 10_000_000;

struct ClipRegion {
    area: Lines,
    /// A little larger, so that a stroke along the very edge is kept, as half of it is seen.
    widened: Lines,
    /// If it is an upright rectangle, as that of a page is.
    rectangle: Option<(Vec2, Vec2)>,
}

/// The clip paths of the groups that are being traced.
#[derive(Default)]
pub struct ClipStack {
    windows: Vec<ClipRegion>,
    work: usize,
}

fn points(lines: &Lines) -> usize {
    lines.iter().map(Vec::len).sum()
}

impl ClipStack {
    pub fn push(&mut self, clip: &ClipPath, transform: Transform, tolerance: f32) {
        let inside = self.inside(clip, transform, tolerance);
        let rims = inside.iter().flat_map(|ring| regions::thickened(ring, f64::from(tolerance) / 10.0));
        let rims = rims.map(|ring| ring.into_iter().map(DVec2::as_vec2).collect());
        let widened = area(&Vec::from_iter(rims.chain(inside.iter().cloned())), false);
        let is_upright = |ring: &Vec<Vec2>| ring.len() == 5 && ring.windows(2).all(|side| side[0].cmpeq(side[1]).any());
        let rectangle = matches!(&inside[..], [ring] if is_upright(ring)).then(|| bounds_of(&widened.concat()));
        self.windows.push(ClipRegion { area: inside, widened, rectangle });
    }

    pub fn pop(&mut self) {
        self.windows.pop();
    }

    pub fn is_spent(&self) -> bool {
        self.work > MOST_WORK
    }

    /// What is seen of an area, or of some lines.
    pub fn cut(&mut self, mut lines: Lines, is_area: bool) -> Lines {
        for window in &self.windows {
            let holds = |(low, high)| lines.iter().flatten().all(|point| point.clamp(low, high) == *point);
            if !lines.is_empty() && !window.rectangle.is_some_and(holds) {
                self.work += points(&window.widened) + points(&lines);
                lines = if is_area {
                    cut_area(&lines, &window.area, true)
                } else {
                    cut_lines(&lines, &window.widened, true)
                };
            }
        }
        lines
    }

    fn inside(&mut self, clip: &ClipPath, transform: Transform, tolerance: f32) -> Lines {
        let own = self.cover(clip.root(), transform.pre_concat(clip.transform()), tolerance);
        self.within(own, clip.clip_path(), transform, tolerance)
    }

    fn within(&mut self, own: Lines, clip: Option<&ClipPath>, transform: Transform, tolerance: f32) -> Lines {
        match clip {
            Some(clip) if !self.is_spent() => cut_area(&own, &self.inside(clip, transform, tolerance), true),
            _ => own,
        }
    }

    /// All that the shapes in a clip path cover between them.
    fn cover(&mut self, group: &Group, transform: Transform, tolerance: f32) -> Lines {
        let mut all = Lines::new();
        for node in group.children() {
            let part = match node {
                Node::Path(path) if path.is_visible() && !self.is_spent() => {
                    let is_even_odd = path.fill().is_some_and(|fill| fill.rule() == FillRule::EvenOdd);
                    area(&flatten(path.data(), transform, tolerance), is_even_odd)
                }
                Node::Group(inner) => {
                    let transform = transform.pre_concat(inner.transform());
                    let own = self.cover(inner, transform, tolerance);
                    self.within(own, inner.clip_path(), transform, tolerance)
                }
                _ => continue,
            };
            self.work += points(&part) + 20;
            all.extend(part);
        }
        area(&all, false)
    }
}
