//! The native part of deciding: drift, events and rules, on all threads. Minds keep all its state.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::base::{BATCH, job_size};
use crate::mind::MindFlags;
use crate::space::{BodyKind, Space, Subject};
use crate::world::core::Core;

pub fn count_attention(core: &mut Core) {
    let Space { by_species, visitors, registry, .. } = &mut core.space;
    by_species.iter_mut().chain([&mut *visitors]).for_each(|bodies| bodies.attention.clear());
    let all = core.minds.iter().zip(&core.piece.species);
    for (minds, species) in all.filter(|(_, species)| species.states.iter().any(|state| state.attends)) {
        for layer in minds.layers.all().iter().filter(|layer| species.state(layer.state).attends) {
            let Some(address) = (if let Subject::Someone(who) = layer.it { registry.get(who) } else { None }) else {
                continue;
            };
            let bodies = if let BodyKind::Species(id) = address.kind {
                &mut by_species[usize::from(id)]
            } else {
                &mut *visitors
            };
            bodies.attention.resize(bodies.id.len(), 0);
            bodies.attention[address.row as usize] += 1;
        }
    }
}

/// Returns the number of events that are waiting in inboxes.
pub fn decide(core: &mut Core) -> usize {
    let (queued, workers) = (AtomicUsize::new(0), core.workers.clone());
    for species_id in 0..core.minds.len() {
        let (minds, context) = core.minds_in_context(species_id);
        if context.species.is_mindless() {
            minds.layers.rows().refresh();
            minds.flags.iter_mut().for_each(|own| {
                *own = MindFlags { is_ghost: own.is_ghost, is_shed: own.is_shed, ..MindFlags::default() }
            });
            continue;
        }
        workers.each(context.bodies.len(), minds.batch(&context).split(job_size(context.bodies.len())), |job| {
            queued.fetch_add(job.split(BATCH).map(|batch| batch.decide(workers.level)).sum(), Relaxed);
        });
    }
    queued.into_inner()
}
