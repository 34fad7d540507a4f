//! Under overload, creatures that are far from every visitor sense and steer only on some ticks. The level is an input,
//! so a replay sheds just what the show did.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::steering::Intent;
use crate::base::job_size;
use crate::space::Space;
use crate::world::core::{Column, Core, Rows};
use crate::world::system::System;

/// At this level even those beside a visitor miss ticks.
pub const MOST_SHED: u8 = 5;

/// Along each side of the map of distances to visitors.
const CELLS: usize = 32;

/// The share of its last change of velocity that a creature goes on with on each tick that it misses.
const FADING: f32 = 0.7;

#[derive(Default)]
pub struct Shedding {
    /// What each creature's steering last did to its velocity.
    changes: Column<Vec3>,
}

impl System for Shedding {
    fn columns(&mut self, visit: &mut dyn FnMut(&mut dyn Rows)) {
        visit(&mut self.changes);
    }
}

impl Shedding {
    pub fn set_level(&mut self, core: &mut Core, level: u8) {
        core.space.shed_level = level.min(MOST_SHED);
        if level == 0 {
            self.changes = Column::default();
            core.minds.iter_mut().flat_map(|minds| &mut minds.flags).for_each(|flags| flags.is_shed = false);
        }
    }

    /// Picks those who miss this tick. The grids must have just been built.
    pub fn choose(&self, core: &mut Core) {
        let Core { piece, space, minds, tick, workers, .. } = core;
        if space.shed_level == 0 {
            return;
        }
        let (distances, bounds) = (distances(space), &space.room.bounds);
        for ((minds, bodies), species) in minds.iter_mut().zip(&space.by_species).zip(&piece.species) {
            let range = piece.numbers[..][species.visitor_range].max(1.0);
            let (size, level, tick) = (job_size(bodies.len()), space.shed_level, *tick);
            let (cells_per_metre, is_seen) = (CELLS as f32 / bounds.size.xy(), !species.is_unseen());
            workers.each(
                bodies.len(),
                minds.flags.chunks_mut(size).zip(bodies.position.chunks(size)),
                |(flags, positions)| {
                    for (flags, position) in flags.iter_mut().zip(positions) {
                        let cell = ((position.xy() - bounds.low.xy()) * cells_per_metre)
                            .as_uvec2()
                            .min([CELLS as u32 - 1; 2].into());
                        let distance = distances[cell.y as usize * CELLS + cell.x as usize];
                        let ring: u8 = [1.0, 2.0, 4.0].map(|times| u8::from(distance > range * times)).iter().sum();
                        let period = 1u64 << (level + ring).saturating_sub(3).min(3);
                        // Whole lines of the grid go together, since the sweep takes those in a line side by side.
                        flags.is_shed = is_seen & ((tick + bodies.grid.line(position.y) as u64) & (period - 1) != 0);
                    }
                },
            );
        }
    }

    /// Has those who missed this tick's steering go on as they were going.
    pub fn carry_on(&mut self, core: &Core, intents: &mut [Intent]) {
        for (species_id, intent) in intents.iter_mut().enumerate().filter(|_| core.space.shed_level > 0) {
            let (bodies, flags) = (&core.space.by_species[species_id], &core.minds[species_id].flags);
            let most = core.piece.numbers[..][core.piece.species[species_id].max_speed];
            let size = job_size(bodies.len());
            let jobs =
                self.changes.fit(species_id, bodies.len()).chunks_mut(size).zip(intent.next_velocity.chunks_mut(size));
            core.workers.each(bodies.len(), jobs.zip((0..).step_by(size)), |((changes, nexts), first)| {
                let each = changes.iter_mut().zip(nexts).zip(&bodies.velocity[first..]).zip(&flags[first..]);
                for (((change, next), velocity), flags) in each {
                    if flags.is_shed {
                        *change *= FADING;
                        *next = (*next + *change).clamp_length_max(next.length().max(most));
                    } else {
                        *change = *next - if bodies.grounded { velocity.with_z(0.0) } else { *velocity };
                    }
                }
            });
        }
    }
}

/// For each cell of the room, the least that any point in it can be from a visitor.
fn distances(space: &Space) -> [f32; CELLS * CELLS] {
    let bounds = &space.room.bounds;
    let size = bounds.size.xy() / CELLS as f32;
    std::array::from_fn(|cell| {
        let middle = bounds.low + ((Vec2::new((cell % CELLS) as f32, (cell / CELLS) as f32) + 0.5) * size).extend(0.0);
        let squared =
            space.visitors.position.iter().map(|visitor| bounds.offset(middle, *visitor).xy().length_squared());
        squared.fold(f32::MAX, f32::min).sqrt() - size.length() / 2.0
    })
}
