//! Draws all that is not alive.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::canvas::{Canvas, Ink};
use crate::piece::LayerContent;
use crate::space::{Edges, Room, Shape, ZoneRole};
use crate::world::Frame;

const FLOOR: [u8; 3] = [0x0d, 0x1b, 0x26];
const WALL: [u8; 3] = [0x9d, 0xb2, 0xc4];
const SOLID: [u8; 3] = [0x36, 0x45, 0x52];
const BARRIER: [u8; 3] = [0xff, 0xb0, 0x5c];
const FLOW: [u8; 3] = [0x4f, 0x9f, 0xd8];
const SCENTS: [[u8; 3]; 3] = [[0x6e, 0xe7, 0xa0], [0xf5, 0x7e, 0xc4], [0xff, 0xd8, 0x67]];

/// The room by itself, with a grid from which to read off places.
pub fn of_room(room: &Room) -> Option<Vec<u8>> {
    let (low, high) = (room.bounds.low.xy(), room.bounds.high().xy());
    let steps = (-3..5).flat_map(|power| [1.0, 2.0, 5.0].map(|step: f32| step * 10f32.powi(power)));
    let step = steps.into_iter().find(|step| (high - low).max_element() / step <= 16.0)?;
    let legend = [("wall", WALL), ("no floor", SOLID), ("door or obstacle", BARRIER), ("flow", FLOW)];
    let size = (format!("{:.1} by {:.1} m, with lines every {step} m", high.x - low.x, high.y - low.y), FLOOR);
    let mut canvas = Canvas::new(
        &room.bounds,
        legend.map(|(name, color)| (name.into(), color)).into_iter().chain([size]).collect(),
    )?;
    draw_floor(&mut canvas, room);
    draw_walls(&mut canvas, room);
    for (axis, outwards) in [(0, Vec2::new(0.0, 14.0)), (1, Vec2::new(16.0, 0.0))] {
        for mark in
            ((low[axis] / step).ceil() as i32..=(high[axis] / step).floor() as i32).map(|mark| mark as f32 * step)
        {
            let [from, to] = [low, high].map(|end| if axis == 0 { end.with_x(mark) } else { end.with_y(mark) });
            canvas.line(&[from, to], 1.0, Ink(WALL, 0.12));
            canvas.label(
                &format!("{}", (mark * 1000.0).round() / 1000.0),
                from - outwards * canvas.metres(1.0),
                Ink(WALL, 0.6),
            );
        }
    }
    canvas.png()
}

fn edge_of(room: &Room) -> Vec<Vec2> {
    Shape::rectangle(room.bounds.low.xy(), room.bounds.size.xy()).outline()
}

fn draw_shape(canvas: &mut Canvas, shape: &Shape, fill: Ink, pixels_wide: f32, line: Ink) {
    let outline = match shape {
        Shape::Circle { centre, radius } => {
            (0..=96u8).map(|step| *centre + crate::base::facing(f32::from(step) * 3.75) * *radius).collect()
        }
        _ => shape.outline(),
    };
    if !matches!(shape, Shape::Line(_)) {
        canvas.area(&outline, fill);
    }
    canvas.line(&outline, pixels_wide, line);
}

pub fn draw_floor(canvas: &mut Canvas, room: &Room) {
    canvas.area(&edge_of(room), Ink(FLOOR, 1.0));
    if let Some(terrain) = &room.terrain {
        canvas.shade(&room.bounds, |point| {
            let light = terrain.normal(point, &room.bounds).dot(Vec3::new(-0.5, 0.5, 0.707)).max(0.0);
            let height = (room.ground(point) - room.bounds.low.z) / terrain.height.max(1e-6);
            Ink([0x9f, 0xb8, 0xa8], (0.06 + height * 0.5) * (0.25 + light * light))
        });
    }
    canvas.rings(&room.walls.fixed.solids, Ink(SOLID, 1.0));
    for zone in room.zones.iter().filter(|zone| !matches!(zone.role, ZoneRole::Barrier { .. })) {
        draw_shape(
            canvas,
            &zone.shape,
            Ink(WALL, 0.06),
            1.0,
            Ink(WALL, if zone.role == ZoneRole::Path { 0.45 } else { 0.25 }),
        );
    }
    draw_flows(canvas, room);
}

fn draw_flows(canvas: &mut Canvas, room: &Room) {
    let step = canvas.metres(32.0);
    let count = if room.flows.is_empty() { glam::UVec2::ZERO } else { (room.bounds.size.xy() / step).as_uvec2() };
    for cell in (0..count.y).flat_map(|y| (0..count.x).map(move |x| Vec2::new(x as f32, y as f32))) {
        let point = room.bounds.low.xy() + (cell + 0.5) * step;
        let flow: Vec3 = room.flows.iter().map(|flow| flow.at(point.extend(flow.heights[0]))).sum();
        let arrow = (flow.xy() * 2.0).clamp_length_max(1.0) * step * 0.35;
        let (tip, barb) = (point + arrow, arrow.perp() * 0.4);
        canvas.line(
            &[point - arrow, tip, point + arrow * 0.3 + barb, tip, point + arrow * 0.3 - barb],
            1.0,
            Ink(FLOW, 0.55),
        );
    }
}

pub fn draw_scents(canvas: &mut Canvas, frame: &Frame) {
    // One that the piece shows in its own way is left to that.
    let is_shown = |id: u16| {
        frame
            .piece
            .projection
            .layers
            .iter()
            .any(|layer| matches!(layer.content, LayerContent::Scent(own, _) if own == id))
    };
    let all = frame.scents.iter().zip(&frame.room.scents).zip(SCENTS.iter().cycle()).zip(0..);
    for (((levels, scent), color), _) in all.filter(|one| !is_shown(one.1)) {
        let most = levels.iter().copied().fold(1e-9, f32::max);
        canvas.shade(&frame.room.bounds, |point| Ink(*color, (scent.cells.smooth(levels, point) / most).sqrt() * 0.5));
    }
}

pub fn draw_walls(canvas: &mut Canvas, room: &Room) {
    let (walled, lines) = (room.bounds.edges == Edges::Wall, &room.walls.fixed.lines);
    canvas.line(&edge_of(room), if walled { 3.0 } else { 1.0 }, Ink(WALL, if walled { 1.0 } else { 0.3 }));
    let pixels_wide = if lines.iter().map(Vec::len).sum::<usize>() > 200 { 1.0 } else { 3.0 };
    lines.iter().for_each(|wall| canvas.line(wall, pixels_wide, Ink(WALL, 1.0)));
    for zone in &room.zones {
        if let ZoneRole::Barrier { closed } = zone.role {
            let (fill, line) = if closed { (0.3, 1.0) } else { (0.0, 0.3) };
            draw_shape(canvas, &zone.shape, Ink(BARRIER, fill), 3.0, Ink(BARRIER, line));
        }
        let lift = if matches!(zone.shape, Shape::Line(_)) { canvas.metres(16.0) } else { 0.0 };
        canvas.label(&zone.name, zone.shape.middle() + Vec2::Y * lift, Ink(WALL, 0.6));
    }
    for (name, position) in &room.places {
        canvas.disc(position.xy(), canvas.metres(4.0), Ink(WALL, 0.7));
        canvas.label(name, position.xy() + Vec2::Y * canvas.metres(18.0), Ink(WALL, 0.6));
    }
}
