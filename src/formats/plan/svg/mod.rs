//! Walls and named shapes from an SVG.

mod attributes;
mod clip;
mod document;
mod marks;
mod styles;

use std::collections::BTreeMap;

use glam::Vec2;
use usvg::tiny_skia_path::Transform;
use usvg::{Group, Node, Paint};

use self::clip::ClipStack;
use self::document::SvgDocument;
use self::marks::{PaintedShapes, area};
use super::strokes::{bridges, crossings, flatten, thin_out};
use super::{color_in, scale, too_detailed};
use crate::base::{did_you_mean, limits};
use crate::piece::{FloorPlan, PlanRequest, Refusal};
use crate::space::Segment;

/// A stroke of at least so many metres is a wall of that thickness. A thinner one is a line.
const THICK: f32 = 0.1;

/// Of a fill, from 0 to 1: darker than the first is the inside of a wall, and lighter than the second is paper.
const DARK: f32 = 0.35;
const PAPER: f32 = 0.9;

#[derive(Clone, Copy)]
struct PaintInfo {
    brightness: f32,
    is_opaque: bool,
    /// `walls` names its colour.
    is_named: bool,
}

struct WallExtractor<'a> {
    document: &'a SvgDocument,
    request: &'a PlanRequest,
    to_metres: Transform,
    /// How far a curve's lines may stray, in metres.
    tolerance: f32,
    drawing: FloorPlan,
    marks: PaintedShapes,
    clips: ClipStack,
    counts: BTreeMap<String, usize>,
}

pub fn read(text: &str, request: &PlanRequest) -> Result<FloorPlan, Refusal> {
    let document = SvgDocument::read(text)?;
    let page = Vec2::new(document.tree.size().width(), document.tree.size().height());
    let units = document.units_across.map_or(1.0, |across| across / page.x);
    let scale = scale(request, page * units, None)? * units;
    let size = page * scale;
    let mut tracer = WallExtractor {
        to_metres: Transform::from_row(scale, 0.0, 0.0, -scale, 0.0, size.y),
        tolerance: (size.max_element() / 2000.0).min(0.02),
        drawing: FloorPlan { size, ..FloorPlan::default() },
        marks: PaintedShapes::default(),
        clips: ClipStack::default(),
        counts: BTreeMap::new(),
        document: &document,
        request,
    };
    tracer.group(document.tree.root(), Transform::identity(), &mut Vec::new())?;
    let WallExtractor { mut drawing, counts, marks, tolerance, .. } = tracer;
    marks.finish(&mut drawing);
    thin_out(&mut drawing.lines, tolerance);
    if crossings(&drawing.lines) > limits::WALL_CROSSINGS {
        return Err(Refusal::new(
            format!("has too much detail: the limit is about {} places where lines cross", limits::WALL_CROSSINGS),
            "leave its hatching out with `ignore`, or choose its layers with `walls`",
        ));
    }
    drawing.names = counts.into_iter().collect();
    drawing.names.sort_by_key(|name| std::cmp::Reverse(name.1));
    if let Some(unknown) =
        request.walls.iter().find(|wanted| !drawing.names.iter().any(|known| is_called(&known.0, wanted)))
    {
        let known = drawing.names.iter().map(|known| &*known.0);
        return Err(Refusal::new(
            format!("shows no layer, id, class or colour called \"{unknown}\""),
            did_you_mean(unknown, known),
        ));
    }
    if drawing.lines.is_empty() && document.has_images {
        return Err(Refusal::new(
            "has only an embedded picture, and no lines",
            "trace the walls over it, or use a black and white PNG as the plan",
        ));
    }
    drawing.lines.extend(bridges(&drawing.lines, request.gaps));
    Ok(drawing)
}

fn is_called(name: &str, wanted: &str) -> bool {
    name.eq_ignore_ascii_case(wanted) || color_in(wanted).is_some_and(|color| color_in(name) == Some(color))
}

fn color_name(paint: &Paint) -> Option<String> {
    if let Paint::Color(color) = paint {
        Some(format!("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue))
    } else {
        None
    }
}

/// As it looks on white. A gradient or a hatch counts as middling.
fn brightness(paint: &Paint, opacity: f32) -> f32 {
    let own = match paint {
        Paint::Color(color) => {
            (0.3 * f32::from(color.red) + 0.6 * f32::from(color.green) + 0.1 * f32::from(color.blue)) / 255.0
        }
        _ => 0.5,
    };
    1.0 - (1.0 - own) * opacity
}

impl<'a> WallExtractor<'a> {
    /// `to_page` and `names` are those of the groups that it is in.
    fn group(&mut self, group: &'a Group, to_page: Transform, names: &mut Vec<&'a str>) -> Result<(), Refusal> {
        let to_page = to_page.pre_concat(group.transform());
        let transform = self.to_metres.pre_concat(to_page);
        group.clip_path().inspect(|clip| self.clips.push(clip, transform, self.tolerance));
        for node in group.children() {
            let outer = names.len();
            names.extend(self.document.names.get(node.id()).into_iter().flatten().map(String::as_str));
            match node {
                Node::Group(inner) if inner.opacity().get() > 0.0 => self.group(inner, to_page, names)?,
                Node::Path(path) => self.path(path, transform, names),
                _ => {}
            }
            names.truncate(outer);
            if self.marks.points > limits::WALL_POINTS || self.clips.is_spent() {
                return Err(too_detailed());
            }
        }
        group.clip_path().inspect(|_| self.clips.pop());
        Ok(())
    }

    fn path(&mut self, path: &usvg::Path, transform: Transform, names: &[&str]) {
        let fill = path.fill().map(|fill| (fill.paint(), fill.opacity().get())).filter(|fill| fill.1 > 0.0);
        let stroke =
            path.stroke().map(|stroke| (stroke.paint(), stroke.opacity().get())).filter(|stroke| stroke.1 > 0.0);
        let colors = [fill, stroke].map(|paint| color_name(paint?.0));
        let mut all: Vec<&str> = names.iter().copied().chain(colors.iter().flatten().map(String::as_str)).collect();
        all.sort_unstable();
        all.dedup();
        all.into_iter().for_each(|name| *self.counts.entry(name.into()).or_default() += 1);

        let is_listed = |list: &[String], color: &Option<String>| {
            list.iter().any(|wanted| names.iter().copied().chain(color.as_deref()).any(|name| is_called(name, wanted)))
        };
        let PlanRequest { walls, ignore, .. } = self.request;
        if self.claim(path, transform, names) || !path.is_visible() {
            return;
        }
        let [fill, stroke] = [(fill, &colors[0]), (stroke, &colors[1])].map(|(paint, color)| {
            let (paint, opacity) =
                paint.filter(|_| (walls.is_empty() || is_listed(walls, color)) && !is_listed(ignore, color))?;
            let is_named = color.as_ref().is_some_and(|color| walls.iter().any(|wanted| is_called(color, wanted)));
            Some(PaintInfo { brightness: brightness(paint, opacity), is_opaque: opacity > PAPER, is_named })
        });
        self.trace(path, transform, fill, stroke);
    }

    /// Keeps the longest line of each shape that the piece has asked for, and says whether this is part of one.
    fn claim(&mut self, path: &usvg::Path, transform: Transform, names: &[&str]) -> bool {
        let claims: Vec<&String> =
            self.request.claimed.iter().filter(|wanted| names.iter().any(|name| is_called(name, wanted))).collect();
        let length = |line: &Vec<Vec2>| Segment::along(line).map(|leg| leg.length()).sum::<f64>();
        for &name in &claims {
            let known = self
                .drawing
                .shapes
                .iter()
                .position(|shape| shape.0 == *name)
                .map(|place| self.drawing.shapes.remove(place).1);
            let lines = flatten(path.data(), transform, self.tolerance).into_iter().chain(known);
            self.drawing
                .shapes
                .extend(lines.max_by(|a, b| length(a).total_cmp(&length(b))).map(|line| (name.clone(), line)));
        }
        !claims.is_empty()
    }

    fn trace(&mut self, path: &usvg::Path, transform: Transform, fill: Option<PaintInfo>, stroke: Option<PaintInfo>) {
        let lines = fill.or(stroke).map(|_| flatten(path.data(), transform, self.tolerance)).unwrap_or_default();
        if let Some(ink) = fill {
            let area = area(&lines, path.fill().is_some_and(|fill| fill.rule() == usvg::FillRule::EvenOdd));
            let area = self.clips.cut(area, true);
            let is_solid = ink.brightness < DARK || ink.is_named && stroke.is_none();
            if self.paints(ink, &area) && (is_solid || stroke.is_none()) {
                self.marks.add(area, is_solid);
            }
        }
        let Some((ink, style)) = stroke.zip(path.stroke()) else { return };
        let stretch = (transform.sx * transform.sy - transform.kx * transform.ky).abs().sqrt();
        // A width of 1 is what a stroke has when none was chosen.
        let is_thick = style.width().get() * stretch >= THICK && style.width().get() != 1.0;
        let outline = is_thick
            .then(|| path.data().stroke(&usvg::tiny_skia_path::Stroke { dash: None, ..style.to_tiny_skia() }, 1.0));
        let outline = outline.flatten().map(|outline| area(&flatten(&outline, transform, self.tolerance), false));
        match outline.map(|area| self.clips.cut(area, true)) {
            Some(area) if self.paints(ink, &area) => self.marks.add(area, true),
            None if self.paints(ink, &[]) => self.marks.add(self.clips.cut(lines, false), false),
            _ => {}
        }
    }

    /// Whether ink makes a wall. What is the colour of paper rubs out instead, unless it was chosen and is on nothing.
    fn paints(&mut self, ink: PaintInfo, area: &[Vec<Vec2>]) -> bool {
        let is_paper = ink.brightness >= PAPER && !ink.is_named;
        let rubs_out = is_paper && ink.is_opaque && !self.marks.is_empty() && self.marks.erase(area);
        !is_paper || !rubs_out && !self.request.walls.is_empty()
    }
}
