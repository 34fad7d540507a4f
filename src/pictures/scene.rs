//! All that a projector shows, but for videos and shaders, which only a browser can play.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3Swizzles, Vec4};

use super::canvas::{Canvas, Ink, premultiplied};
use super::figure::{Figure, TRAIL};
use super::marks;
use super::texture::Textures;
use crate::base::time;
use crate::formats::palette;
use crate::piece::{LayerContent, PictureLayer, Piece};
use crate::world::{Frame, Mark};

pub struct ProjectedScene {
    /// A film eases and fades, and a still shows each creature as it is.
    is_moving: bool,
    figures: BTreeMap<u32, Figure>,
    /// Those whose creatures have gone.
    leaving: Vec<Figure>,
    /// Each with the tick on which it was left.
    marks: Vec<(u64, Mark)>,
    textures: Textures,
    tick: Option<u64>,
}

/// In the order in which those of one `order` are drawn.
enum SceneItem<'a> {
    Layer(&'a PictureLayer),
    Halos,
    Mark(f32, &'a Mark),
    Trail(&'a Figure),
    Body(&'a Figure),
}

impl ProjectedScene {
    /// Ticks that must be followed before the first that is drawn.
    pub const RUN_UP: u64 = TRAIL as u64;

    pub fn new(is_moving: bool) -> Self {
        let (figures, leaving, marks, textures, tick) = Default::default();
        Self { is_moving, figures, leaving, marks, textures, tick }
    }

    pub fn follow(&mut self, frame: &Frame) {
        let (earlier, piece) = (self.tick.replace(frame.tick()), &frame.piece);
        if earlier == self.tick {
            return;
        }
        let (mut before, colors) = (std::mem::take(&mut self.figures), palette::colors(piece));
        for creature in frame.creatures() {
            let mut figure = before.remove(&creature.id()).unwrap_or_default();
            let color = colors[creature.species_id][usize::from(creature.state_index(0))];
            figure.follow(&creature, frame, color, &mut self.textures, self.is_moving && earlier.is_some());
            self.figures.insert(creature.id(), figure);
        }
        self.leaving.extend(before.into_values().filter(|_| self.is_moving));
        self.leaving.retain_mut(Figure::fade_out);
        self.marks.extend(frame.marks.iter().map(|&mark| (frame.tick(), mark)));
        self.marks.retain(|(tick, mark)| {
            let lasts = piece.projection.marks.get(mark.style).map_or(0.0, |style| piece.numbers[..][style.seconds]);
            time::seconds(frame.tick() - tick) < lasts.into()
        });
    }

    /// A still leaves out the creatures that have no look, which its caller draws by state.
    pub fn shows(&self, id: u32) -> bool {
        self.figures.get(&id).is_some_and(|figure| self.is_moving || figure.has_look)
    }

    /// Draws those whose `order` is wanted, from back to front.
    pub fn draw(&mut self, canvas: &mut Canvas, frame: &Frame, is_wanted: impl Fn(f32) -> bool) {
        let (projection, numbers) = (&frame.piece.projection, &frame.piece.numbers[..]);
        let figures = self.figures.values().chain(&self.leaving).filter(|figure| self.is_moving || figure.has_look);
        let layers = projection.layers.iter().map(|layer| (layer.order, 0, SceneItem::Layer(layer)));
        let marks = self.marks.iter().map(|(tick, mark)| {
            (projection.marks[mark.style].order, 0, SceneItem::Mark(time::seconds(frame.tick() - tick) as f32, mark))
        });
        let mut items = Vec::from_iter(layers.chain([(0.0, 0, SceneItem::Halos)]).chain(marks));
        items.extend(figures.clone().map(|figure| (figure.depth.0, 0, SceneItem::Trail(figure))));
        items.extend(figures.clone().map(|figure| (figure.depth.0, figure.depth.1, SceneItem::Body(figure))));
        items.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        for (.., item) in items.into_iter().filter(|item| is_wanted(item.0)) {
            match item {
                SceneItem::Layer(layer) => draw_layer(canvas, layer, frame, &mut self.textures),
                SceneItem::Halos => draw_halos(canvas, frame),
                SceneItem::Mark(age, mark) => {
                    marks::draw(canvas, mark, age, &projection.marks[mark.style], numbers, &mut self.textures);
                }
                SceneItem::Trail(figure) => figure.draw_trail(canvas),
                SceneItem::Body(figure) => figure.draw(canvas),
            }
        }
        figures.filter(|figure| is_wanted(figure.depth.0)).for_each(|figure| figure.draw_text(canvas));
    }

    /// A sample of the opaque pixels of each creature's picture.
    pub fn colors(&mut self, piece: &Piece) -> Vec<[u8; 4]> {
        let pictures = BTreeMap::from_iter(piece.body_pictures().map(|picture| (picture.key, picture)));
        let textures = pictures.values().filter_map(|picture| self.textures.of_picture(picture));
        let side = ((40_000 / pictures.len().max(1)).isqrt() as u16).clamp(4, 64);
        let samples = textures.flat_map(|texture| {
            let at = |cell: u16| Vec2::new((cell % side).into(), (cell / side).into());
            let sample = |cell: u16| texture.sampler(usize::from(cell / side) % texture.durations.len(), 200.0);
            Vec::from_iter((0..side * side).map(|cell| sample(cell)((at(cell) + 0.5) / f32::from(side))))
        });
        samples
            .filter(|color| color.w > 0.99)
            .map(|color| (color * 255.0).round().to_array().map(|level| level as u8))
            .collect()
    }

    pub fn draw_blackout(&mut self, canvas: &mut Canvas, frame: &Frame) {
        let (blackout, room) = (&frame.piece.projection.blackout, &frame.room);
        let (corners, shape) =
            ([room.bounds.low.xy(), room.bounds.high().xy()], |&zone: &u16| &room.zones[usize::from(zone)].shape);
        if !blackout.shown.is_empty() {
            let is_dark = |point| !blackout.shown.iter().any(|zone| shape(zone).contains(point));
            canvas.paint(corners, |point| Vec4::W * f32::from(is_dark(point)));
        }
        blackout.hidden.iter().for_each(|zone| canvas.area(&shape(zone).outline(), Ink([0; 3], 1.0)));
        if let Some(mask) = blackout.picture.as_ref().and_then(|picture| self.textures.of_picture(picture)) {
            let sample = mask.sampler(0, room.bounds.size.x / canvas.metres(1.0));
            canvas.paint(corners, |point| sample(within(corners, point)));
        }
    }
}

/// From 0 to 1 across a box, with y down.
fn within([low, high]: [Vec2; 2], point: Vec2) -> Vec2 {
    Vec2::new(point.x - low.x, high.y - point.y) / (high - low)
}

fn draw_layer(canvas: &mut Canvas, layer: &PictureLayer, frame: &Frame, textures: &mut Textures) {
    let (numbers, room) = (&frame.piece.numbers[..], &frame.room.bounds);
    let corners = layer
        .rect
        .map(|rect| rect.map(|slot| numbers[slot]))
        .map_or([room.low.xy(), room.high().xy()], |[x, y, width, depth]| {
            [Vec2::new(x, y), Vec2::new(x + width, y + depth)]
        });
    let strength = Vec4::ONE.with_w(f32::from(!layer.is_additive)) * layer.opacity.map_or(1.0, |slot| numbers[slot]);
    match &layer.content {
        LayerContent::Color(color) => canvas.paint(corners, |_| premultiplied(color.get(numbers)) * strength),
        LayerContent::Scent(scent, color) => {
            let (scent, color) = (usize::from(*scent), premultiplied(color.get(numbers)) * strength);
            canvas.paint(corners, |point| {
                let level = frame.room.scents[scent].cells.smooth(&frame.scents[scent], point);
                color * level / (1.0 + level)
            });
        }
        LayerContent::Picture(picture) => {
            let Some(texture) = textures.of_picture(picture) else { return };
            let rounds = frame.time() / f64::from(texture.durations.iter().sum::<f32>());
            let pixels = (corners[1].x - corners[0].x) / canvas.metres(1.0);
            let sample = texture.sampler(texture.frame_at(rounds.fract() as f32), pixels);
            canvas.paint(corners, |point| sample(within(corners, point)) * strength);
        }
        LayerContent::Missing | LayerContent::Video(..) | LayerContent::Shader(..) => {}
    }
}

fn draw_halos(canvas: &mut Canvas, frame: &Frame) {
    let (Some(look), numbers) = (&frame.piece.projection.visitors, &frame.piece.numbers[..]) else { return };
    let Some(color) = look.halo.map(|color| premultiplied(color.get(numbers)).with_w(0.0) * numbers[look.opacity])
    else {
        return;
    };
    for (visitor, circle) in frame.circles() {
        marks::draw_shape(
            canvas,
            "glow",
            visitor.position.xy() + circle.offset,
            circle.radius + numbers[look.size],
            color,
        );
    }
}
