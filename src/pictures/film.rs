//! The last seconds of a run as an animated GIF, as a projector would show them.

use std::collections::{HashMap, VecDeque};

use color_quant::NeuQuant;
use glam::{Vec2, Vec3Swizzles};

use super::canvas::{Canvas, Ink};
use super::{VISITOR, color_of, figure};
use crate::base::time::TICKS_PER_SECOND;
use crate::formats::palette;
use crate::world::Frame;

const SIDE: f32 = 960.0;

/// Ticks between frames.
const STRIDE: u64 = 2;

/// Frames that the longest trail lasts. So many are watched before the first is drawn.
const TRAIL: usize = 150;

/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = 255;

pub struct Film {
    ticks: std::ops::RangeInclusive<u64>,
    pasts: HashMap<u32, VecDeque<Vec2>>,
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
        Self { ticks: last_tick.saturating_sub(length) + 1..=last_tick, pasts: HashMap::new(), reel: None }
    }

    pub fn wants(&self, tick: u64) -> bool {
        (self.ticks.end() - tick).is_multiple_of(STRIDE) && tick + TRAIL as u64 * STRIDE >= *self.ticks.start()
    }

    pub fn add(&mut self, frame: &Frame) -> Option<()> {
        let (room, mut pasts) = (&frame.room, std::mem::take(&mut self.pasts));
        for creature in frame.creatures() {
            let (mut past, position) = (pasts.remove(&creature.id()).unwrap_or_default(), creature.position().xy());
            // No trail goes across a wrapping edge.
            past.truncate(
                if past.front().is_some_and(|last| last.distance(position) > room.bounds.size.xy().min_element() / 2.0)
                {
                    0
                } else {
                    TRAIL
                },
            );
            past.push_front(position);
            self.pasts.insert(creature.id(), past);
        }
        if !self.ticks.contains(&frame.tick()) {
            return Some(());
        }
        let (mut canvas, colors) = (Canvas::bare(&room.bounds, SIDE)?, palette::colors(&frame.piece));
        frame
            .piece
            .painted()
            .iter()
            .for_each(|&(zone, color)| canvas.area(&room.zones[zone].shape.outline(), Ink(color, 1.0)));
        room.walls.fixed.lines.iter().for_each(|line| canvas.line(line, 1.0, Ink([0x2a, 0x48, 0x60], 1.0)));
        for creature in frame.creatures() {
            figure::draw(
                &mut canvas,
                &creature,
                &frame.piece.numbers,
                color_of(&creature, &colors),
                &self.pasts[&creature.id()],
                TICKS_PER_SECOND as f32 / STRIDE as f32,
            );
        }
        frame.circles().for_each(|(visitor, circle)| {
            canvas.disc(visitor.position.xy() + circle.offset, circle.radius, Ink(VISITOR, 0.9))
        });
        if self.reel.is_none() {
            self.reel = GifWriter::start(&canvas, &colors.concat());
        }
        self.reel.as_mut()?.add(&canvas)
    }

    pub fn gif(self) -> Option<Vec<u8>> {
        self.reel?.encoder.into_inner().ok()
    }
}

impl GifWriter {
    /// One palette serves all frames, so that what stands still stays the same. It is learned from the first, and from
    /// the states' colours, since some will show only later.
    fn start(canvas: &Canvas, later: &[[u8; 3]]) -> Option<Self> {
        let mut samples = canvas.pixmap.data().as_chunks::<4>().0.to_vec();
        samples.dedup();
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
