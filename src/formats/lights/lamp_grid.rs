//! Lamps sorted into a grid, so that a light is added to those near it four at a time.

use glam::{UVec2, Vec2, Vec3A, Vec4};

const LANES: usize = 4;

/// A disc of light, or a ring.
#[derive(Clone, Copy)]
pub struct LightSource {
    pub position: Vec2,
    pub radius: f32,
    pub is_ring: bool,
    pub color: Vec3A,
}

pub struct LampGrid {
    /// How far beyond a source's edge its light goes.
    reach: f32,
    low: Vec2,
    high: Vec2,
    per_metre: Vec2,
    size: UVec2,
    /// For each cell, where its lamps start. It has one more, for the end.
    starts: Vec<u32>,
    /// These go cell by cell, with room for a last whole step: x and y, and red, green and blue.
    places: [Vec<f32>; 2],
    light: [Vec<f32>; 3],
    /// Where each lamp is in those.
    slots: Vec<usize>,
}

impl LampGrid {
    pub fn new(lamps: &[Vec2], reach: f32) -> Self {
        let bounds = |(low, high): (Vec2, Vec2), place: &Vec2| (low.min(*place), high.max(*place));
        let (low, high) = lamps.iter().fold((Vec2::MAX, Vec2::MIN), bounds);
        // A row of cells is one run of lamps, so rows are deep and cells are narrow.
        let per_metre = ((high - low) / 256.0).max(Vec2::new(reach / 4.0, reach * 1.5)).recip();
        let size = ((high - low) * per_metre).as_uvec2() + 1;
        let cell = |lamp: usize| ((lamps[lamp] - low) * per_metre).as_uvec2().min(size - 1).dot(UVec2::new(1, size.x));
        let mut order = Vec::from_iter((0..lamps.len()).map(|lamp| (cell(lamp), lamp)));
        order.sort_unstable();
        let starts = (0..=size.element_product()).map(|at| order.partition_point(|lamp| lamp.0 < at) as u32).collect();
        let places = [0, 1].map(|axis| order.iter().map(|lamp| lamps[lamp.1][axis]).chain([0.0; LANES]).collect());
        let mut slots = vec![0; lamps.len()];
        order.iter().enumerate().for_each(|(slot, lamp)| slots[lamp.1] = slot);
        let light = [(); 3].map(|()| vec![0.0; lamps.len() + LANES]);
        Self { reach, low, high, per_metre, size, starts, places, light, slots }
    }

    pub fn clear(&mut self) {
        self.light.iter_mut().for_each(|part| part.fill(0.0));
    }

    pub fn add(&mut self, &LightSource { position, radius, is_ring, color }: &LightSource) {
        let (range, fading) = (radius + self.reach, self.reach.recip());
        if (position + range).cmplt(self.low).any() || (position - range).cmpgt(self.high).any() {
            return;
        }
        let [first, last] =
            [-range, range].map(|by| ((position + by - self.low) * self.per_metre).as_uvec2().min(self.size - 1));
        let ([xs, ys], [red, green, blue]) = (&self.places, &mut self.light);
        for row in (first.y..last.y + 1).map(|row| row * self.size.x) {
            let [start, end] = [first.x, last.x + 1].map(|column| self.starts[(row + column) as usize] as usize);
            for at in (start..end).step_by(LANES) {
                let (dx, dy) = (Vec4::from_slice(&xs[at..]) - position.x, Vec4::from_slice(&ys[at..]) - position.y);
                let beyond = (dx * dx + dy * dy).map(f32::sqrt) - radius;
                let near = (1.0 - if is_ring { beyond.abs() } else { beyond } * fading).max(Vec4::ZERO).min(Vec4::ONE);
                let is_in_run = Vec4::new(0.0, 1.0, 2.0, 3.0).cmplt(Vec4::splat((end - at) as u32 as f32));
                let share = Vec4::select(is_in_run, near * near * (3.0 - 2.0 * near), Vec4::ZERO);
                for (part, level) in [(&mut *red, color.x), (&mut *green, color.y), (&mut *blue, color.z)] {
                    (Vec4::from_slice(&part[at..]) + share * level).write_to_slice(&mut part[at..]);
                }
            }
        }
    }

    /// Lamp by lamp, in the order in which they were given.
    pub fn light(&self) -> impl Iterator<Item = Vec3A> {
        let [red, green, blue] = &self.light;
        self.slots.iter().map(|&slot| Vec3A::new(red[slot], green[slot], blue[slot]))
    }
}
