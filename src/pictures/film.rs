//! The last seconds of a run as an animated GIF, as a projector would show them.

use std::collections::HashMap;

use color_quant::NeuQuant;
use glam::Vec3Swizzles;

use super::VISITOR;
use super::canvas::{Canvas, Ink};
use super::scene::ProjectedScene;
use crate::formats::palette;
use crate::world::Frame;

const SIDE: f32 = 960.0;

/// Ticks between frames.
const STRIDE: u64 = 2;

/// Added to each pixel of a film that has a backdrop, so that 255 colours show its gradients without bands.
const DITHER: [[i8; 4]; 4] = [[-4, 0, -3, 1], [2, -2, 3, -1], [-2, 2, -3, 1], [4, 0, 3, -1]];

/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = 255;

pub struct Film {
    ticks: std::ops::RangeInclusive<u64>,
    scene: ProjectedScene,
    reel: Option<GifWriter>,
}

struct GifWriter {
    encoder: gif::Encoder<Vec<u8>>,
    colors: NeuQuant,
    known: HashMap<[u8; 4], u8>,
    shown: Vec<u8>,
    frames: u16,
}

impl Film {
    pub fn new(last_tick: u64, length: u64) -> Self {
        Self { ticks: last_tick.saturating_sub(length) + 1..=last_tick, scene: ProjectedScene::new(true), reel: None }
    }

    pub fn wants(&self, tick: u64) -> bool {
        tick + ProjectedScene::RUN_UP >= *self.ticks.start()
    }

    /// `tick` counts from the start of this run.
    pub fn add(&mut self, tick: u64, frame: &Frame) -> Option<()> {
        self.scene.follow(frame);
        if !self.ticks.contains(&tick) || !(self.ticks.end() - tick).is_multiple_of(STRIDE) {
            return Some(());
        }
        let (room, projection) = (&frame.room, &frame.piece.projection);
        let mut canvas = Canvas::bare(&room.bounds, SIDE)?;
        for &(zone, color) in frame.piece.painted() {
            canvas.area(&room.zones[zone].shape.outline(), Ink(color, 1.0));
        }
        room.walls.fixed.lines.iter().for_each(|line| canvas.line(line, 1.0, Ink([0x2a, 0x48, 0x60], 1.0)));
        self.scene.draw(&mut canvas, frame, |_| true);
        for (visitor, circle) in frame.circles().filter(|_| projection.visitors.is_none()) {
            canvas.disc(visitor.position.xy() + circle.offset, circle.radius, Ink(VISITOR, 0.9));
        }
        if !projection.layers.is_empty() {
            dither(&mut canvas);
        }
        self.scene.draw_blackout(&mut canvas, frame);
        if self.reel.is_none() {
            let mut later = palette::colors(&frame.piece).concat();
            let looks = frame.piece.species.iter().flat_map(|species| &species.states).map(|state| &state.look);
            later.extend(
                looks.flat_map(|look| [look.color, look.tint]).flatten().map(|color| color.get(&frame.piece.numbers)),
            );
            self.reel = GifWriter::start(&canvas, &later, &self.scene.colors(&frame.piece));
        }
        self.reel.as_mut()?.add(&canvas)
    }

    pub fn gif(self) -> Option<Vec<u8>> {
        self.reel?.encoder.into_inner().ok()
    }
}

fn dither(canvas: &mut Canvas) {
    let width = canvas.pixmap.width() as usize;
    for (index, pixel) in canvas.pixmap.data_mut().as_chunks_mut::<4>().0.iter_mut().enumerate() {
        pixel[..3]
            .iter_mut()
            .for_each(|level| *level = level.saturating_add_signed(DITHER[index / width % 4][index % width % 4]));
    }
}

impl GifWriter {
    /// One palette serves all frames, so that what stands still stays the same. It is learned from the first, and from
    /// the states' colours and the pictures' pixels, since some will show only later.
    fn start(canvas: &Canvas, later: &[[u8; 3]], pixels: &[[u8; 4]]) -> Option<Self> {
        let mut samples = canvas.pixmap.data().as_chunks::<4>().0.to_vec();
        samples.dedup();
        // A backdrop must not take all the colours.
        let step = samples.len() / 60_000 + 1;
        let mut samples = Vec::from_iter(samples.into_iter().step_by(step).chain(pixels.iter().copied()));
        samples.extend(
            later
                .iter()
                .flat_map(|color| {
                    (1..=64u16)
                        .map(|step| [color[0], color[1], color[2]].map(|level| (u16::from(level) * step / 64) as u8))
                })
                .map(|[red, green, blue]| [red, green, blue, 255]),
        );
        samples.extend(canvas.pixmap.data().as_chunks::<4>().0.iter().step_by(40));
        let colors = NeuQuant::new(1, UNCHANGED.into(), samples.as_flattened());
        let mut encoder = gif::Encoder::new(
            Vec::new(),
            canvas.pixmap.width() as u16,
            canvas.pixmap.height() as u16,
            &colors.color_map_rgb(),
        )
        .ok()?;
        encoder.set_repeat(gif::Repeat::Infinite).ok()?;
        Some(Self {
            encoder,
            colors,
            known: HashMap::new(),
            shown: vec![UNCHANGED; canvas.pixmap.data().len() / 4],
            frames: 0,
        })
    }

    fn add(&mut self, canvas: &Canvas) -> Option<()> {
        let pixels = canvas.pixmap.data().as_chunks::<4>().0.iter().zip(&mut self.shown).map(|(pixel, shown)| {
            let index = *self.known.entry(*pixel).or_insert_with(|| self.colors.index_of(pixel) as u8);
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        });
        let frame = gif::Frame::from_indexed_pixels(
            canvas.pixmap.width() as u16,
            canvas.pixmap.height() as u16,
            Vec::from_iter(pixels),
            Some(UNCHANGED),
        );
        self.frames += 1;
        // Delays are in hundredths of a second, and three of these make a fifth.
        self.encoder.write_frame(&gif::Frame { delay: 6 + u16::from(!self.frames.is_multiple_of(3)), ..frame }).ok()
    }
}
