//! Slides soft bodies out of each other. Each takes its share of every overlap at once, so any thread can do any body.

use glam::Vec2;

use crate::base::job_size;
use crate::physics::Mover;
use crate::space::Overlaps;
use crate::world::core::Core;

/// The share of an overlap that is undone in a tick. All of it would make a dense crowd shiver.
const STIFFNESS: f32 = 0.8;

/// The furthest that a body is slid in a tick, in radii.
const MOST_SLIDE: f32 = 0.8;

#[derive(Default)]
pub struct SoftBodies {
    /// For each soft species: its place, and how far each body slides, in the order of its grid.
    slides: Vec<(usize, Vec<Vec2>)>,
}

impl SoftBodies {
    pub fn fit(&mut self, core: &Core) {
        let soft = core.piece.species.iter().enumerate().filter(|(_, it)| it.body_settings.soft && !it.is_unseen());
        self.slides = soft.map(|(species_id, _)| (species_id, Vec::new())).collect();
    }

    pub fn part(&mut self, core: &mut Core) {
        if self.slides.is_empty() {
            return;
        }
        core.build_grids_for(|species, numbers| species.radius(numbers) * 4.0);
        for index in 0..self.slides.len() {
            let mut slides = std::mem::take(&mut self.slides[index].1);
            let (space, own) = (&core.space, &core.space.by_species[self.slides[index].0]);
            let size = job_size(own.len());
            slides.clear();
            slides.resize(own.len(), Vec2::ZERO);
            core.workers.each(own.len(), slides.chunks_mut(size).enumerate(), |(job, slides)| {
                for others in self.slides.iter().map(|(species_id, _)| &space.by_species[*species_id]) {
                    // The larger of two gives way less.
                    let share = others.radius.powi(2) / (own.radius.powi(2) + others.radius.powi(2)).max(1e-12);
                    Overlaps { own, others, bounds: &space.room.bounds }.add(
                        core.workers.level,
                        job * size,
                        share * STIFFNESS,
                        slides,
                    );
                }
            });
            self.slides[index].1 = slides;
        }
        for (species_id, slides) in &self.slides {
            let (bodies, motor) =
                (&mut core.space.by_species[*species_id], core.piece.species[*species_id].motor(&core.piece.numbers));
            let mover = Mover { room: &core.space.room, radius: bodies.radius, motor: &motor };
            let size = job_size(slides.len());
            let jobs =
                bodies.position.chunks_mut(size).zip(bodies.body.chunks_mut(size)).zip(bodies.grid.entry.chunks(size));
            core.workers.each(slides.len(), jobs, |((positions, bodies), entries)| {
                for ((position, body), &entry) in positions.iter_mut().zip(bodies).zip(entries) {
                    let slide = slides[entry as usize].clamp_length_max(mover.radius * MOST_SLIDE);
                    if slide != Vec2::ZERO {
                        mover.push_aside(position, slide.extend(0.0), body);
                    }
                }
            });
            bodies.longest_step += bodies.radius * MOST_SLIDE;
        }
    }
}
