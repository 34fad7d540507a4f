//! The last values of creatures and visitors that have left, kept for as long as anything still refers to them.

use std::collections::HashMap;
use std::sync::Arc;

use glam::Vec3;

use super::Core;
use super::creature_view::{BodyView, CreatureView};
use crate::base::{Handle, Name};
use crate::mind::{LayerState, SocialState};
use crate::piece::Species;
use crate::space::{BodyAddress, BodyKind, Subject};
use crate::world::saved::{AbsentCreature, sane};

/// Ticks between looks for tombstones that nothing points at.
const SWEEP_EVERY: u64 = 300;

struct Tombstone {
    species: Option<Arc<Species>>,
    body: BodyView,
    layers: Box<[LayerState]>,
    feelings: Box<[f32]>,
    traits: Box<[f32]>,
    social: Option<Box<SocialState>>,
    /// The species' name, if the piece no longer had that species when it resumed.
    lost_species: Option<Name>,
    is_referenced: bool,
}

#[derive(Default)]
pub struct Tombstones {
    /// Nothing depends on the order of this map.
    by_handle: HashMap<Handle, Tombstone>,
    /// The tombstones that the scripts have not been told of.
    fresh: Vec<Handle>,
    kept_by_last_sweep: usize,
}

impl Tombstones {
    pub fn view(&self, who: Handle) -> Option<CreatureView<'_>> {
        let Tombstone { species, body: outside, layers, feelings, traits, social, .. } = self.by_handle.get(&who)?;
        Some(CreatureView {
            species: species.as_ref(),
            body: *outside,
            layers,
            feelings,
            traits,
            social: social.as_deref(),
        })
    }

    /// The handles of everyone who has left since the last call.
    pub fn take_new(&mut self) -> std::vec::Drain<'_, Handle> {
        self.fresh.drain(..)
    }

    pub fn lost_species(&self, who: Handle) -> Option<&Name> {
        self.by_handle.get(&who)?.lost_species.as_ref()
    }
}

impl Core {
    pub fn add_tombstone(&mut self, who: Handle) {
        let Some(portrait) = self.view(who) else { return };
        let tombstone = Tombstone {
            species: portrait.species.cloned(),
            body: BodyView { gone: true, ..portrait.body },
            // `it` is cleared, or each tombstone would keep a chain of older ones alive.
            layers: portrait.layers.iter().map(|layer| LayerState { it: Subject::Nothing, ..*layer }).collect(),
            feelings: portrait.feelings.into(),
            traits: portrait.traits.into(),
            social: portrait
                .social
                .filter(|social| !social.secrets.is_empty())
                .map(|social| SocialState::of_secrets(&social.secrets)),
            lost_species: None,
            is_referenced: false,
        };
        self.tombstones.by_handle.insert(who, tombstone);
        self.tombstones.fresh.push(who);
    }

    /// Adds a tombstone for someone who was never in this world, so that scripts which remember them find them `gone`.
    pub fn tombstone_for(&mut self, absent: &AbsentCreature) -> Handle {
        let who = self.space.registry.insert(BodyAddress { kind: BodyKind::Visitor, row: 0 });
        self.space.registry.remove(who);
        let species = self.piece.species.iter().find(|species| Some(&species.name) == absent.species.as_ref());
        let (id, position) = (absent.id, sane(absent.position));
        let layers = species.iter().flat_map(|species| {
            species.layers.iter().map(|plan| LayerState::new(plan.first, species.state(plan.first), self.tick, 0))
        });
        let tombstone = Tombstone {
            body: BodyView { id, position, forward: Vec3::X, gone: true, ..BodyView::default() },
            layers: layers.collect(),
            feelings: vec![0.0; species.map_or(0, |species| species.feelings.len())].into(),
            traits: vec![0.0; species.map_or(0, |species| species.traits.len())].into(),
            social: None,
            lost_species: absent.species.clone().filter(|_| species.is_none()),
            species: species.cloned(),
            is_referenced: false,
        };
        self.tombstones.by_handle.insert(who, tombstone);
        who
    }

    /// Now and then, drops the tombstones that no mind refers to and no script holds.
    pub fn sweep_tombstones(&mut self, is_held_by_script: impl Fn(Handle) -> bool) {
        let Tombstones { by_handle: tombstones, kept_by_last_sweep, .. } = &mut self.tombstones;
        let due = self.tick.is_multiple_of(SWEEP_EVERY) || tombstones.len() > *kept_by_last_sweep * 2 + 4096;
        if !due || tombstones.is_empty() {
            return;
        }
        let mut visit = |handle: Handle| {
            if self.space.registry.get(handle).is_none() {
                tombstones.entry(handle).and_modify(|tombstone| tombstone.is_referenced = true);
            }
        };

        let mut visit_subject = |subject: Subject| {
            if let Subject::Someone(handle) = subject {
                visit(handle)
            }
        };
        for minds in &self.minds {
            minds
                .layers
                .all()
                .iter()
                .flat_map(|layer| [Some(layer.it), layer.next.and_then(|step| step.it)])
                .flatten()
                .for_each(&mut visit_subject);
            for mind in &minds.mind {
                mind.social
                    .iter()
                    .flat_map(|social| &social.sightings)
                    .for_each(|seen| visit_subject(Subject::Someone(seen.who)));
                for social in mind.social.iter() {
                    let callers = social
                        .callers
                        .iter()
                        .flat_map(|caller| caller.targets.iter().map(|own| own.1).chain([caller.layer.it]));
                    social
                        .targets
                        .iter()
                        .map(|own| own.1)
                        .chain(social.next_targets.iter().map(|next| next.2))
                        .chain(callers)
                        .for_each(&mut visit_subject);
                }
                for waiting in &mind.inbox {
                    [waiting.subject, waiting.carried.1].into_iter().for_each(&mut visit_subject);
                    waiting.carried.0.each_handle(&mut |handle| visit_subject(Subject::Someone(handle)));
                }
            }
        }
        tombstones.retain(|&who, tombstone| std::mem::take(&mut tombstone.is_referenced) || is_held_by_script(who));
        *kept_by_last_sweep = tombstones.len();
    }
}
