//! The saved form of minds. It must survive restarts and edits, so everything is by name and times are ages.

use serde::{Deserialize, Serialize};

use super::layer::{EventState, LayerState, RunState};
use super::saving::SavedSubject;
use super::social::SavedSocialState;
use super::{HandleMap, Minds, SpeciesAtTick};
use crate::base::{Handle, Name, Rng};
use crate::piece::{Quality, Rule, Species};

#[derive(Serialize, Deserialize)]
struct SavedState {
    name: Name,
    params: Vec<Name>,
    /// The events' keys.
    events: Vec<u64>,
    /// Missing from the first release's files.
    #[serde(default)]
    layer: Option<Name>,
}

/// A layer's state, its ticks there, its draw, whether its `run` has returned, and its `it`.
#[derive(Serialize, Deserialize)]
struct SavedLayer(u16, u64, u32, bool, SavedSubject);

#[derive(Default, Serialize, Deserialize)]
pub struct SavedMinds {
    feelings: Vec<Name>,
    traits: Vec<Name>,
    states: Vec<SavedState>,
    /// The rules' keys.
    rules: Vec<u64>,
    /// The states that each rule leads to. Missing from the first release's files.
    #[serde(default)]
    rule_states: Vec<Vec<Name>>,
    layers: usize,
    /// For each creature, the position of its random stream and the rule that it last applied.
    wills: Vec<(u64, Option<u16>)>,
    /// For each creature, its feelings and then its traits.
    qualities: Vec<f32>,
    stays: Vec<SavedLayer>,
    /// For each of `stays`, `params` has a value per parameter of its state, and `event_states` one per event.
    params: Vec<f32>,
    #[serde(rename = "marks")]
    event_states: Vec<(bool, u32, u32)>,
    /// Each with the index of its creature.
    #[serde(rename = "ties")]
    social: Vec<(usize, SavedSocialState)>,
}

pub fn names(qualities: &[Quality]) -> Vec<Name> {
    qualities.iter().map(|quality| quality.name.clone()).collect()
}

pub(super) fn rule_states(species: &Species, rule: &Rule) -> Vec<Name> {
    rule.go.iter().map(|go| species.state(go.0).name.clone()).collect()
}

impl SavedMinds {
    pub fn quality_count(&self) -> usize {
        self.qualities.len()
    }

    pub fn of(minds: &Minds, rows: &[usize], SpeciesAtTick { piece, species, tick }: &SpeciesAtTick) -> Self {
        let states = species.states.iter().map(|state| SavedState {
            name: state.name.clone(),
            params: state.params.iter().map(|param| param.0.clone()).collect(),
            events: state.events.iter().map(|event| event.key).collect(),
            layer: Some(species.layers[usize::from(state.layer)].name.clone()),
        });
        let mut kept = Self {
            feelings: names(&species.feelings),
            traits: names(&species.traits),
            states: states.collect(),
            rules: species.rules.iter().map(|rule| rule.key).collect(),
            rule_states: species.rules.iter().map(|rule| rule_states(species, rule)).collect(),
            layers: species.layers.len(),
            wills: Vec::with_capacity(rows.len()),
            stays: Vec::with_capacity(rows.len() * species.layers.len()),
            ..Self::default()
        };
        for (place, &row) in rows.iter().enumerate() {
            let mind = &minds.mind[row];
            kept.wills.push((mind.rng.position(), mind.applied_rule));
            kept.qualities.extend(minds.feelings.row(row).iter().chain(minds.traits.row(row)));
            kept.social.extend(mind.social.as_ref().map(|social| (place, SavedSocialState::of(social, piece, *tick))));
            for (index, (layer, plan)) in minds.layers.row(row).iter().zip(&species.layers).enumerate() {
                let caller = mind.outermost_caller(index).filter(|_| layer.next.is_none());
                let layer = caller.map_or(layer, |caller| &caller.layer);
                // A move that is due on the next tick is saved as already made.
                let (state, params) = layer.next.map_or((layer.state, layer.params), |step| (step.to, step.params));
                let is_staying = layer.next.is_none();
                let it = SavedSubject::of(layer.next.and_then(|step| step.it).unwrap_or(layer.it), piece);
                let age = if is_staying { tick - layer.entered } else { 0 };
                kept.stays.push(SavedLayer(state, age, layer.draw, is_staying && layer.run == RunState::Returned, it));
                let state = species.state(state);
                kept.params.extend(&params[..state.params.len()]);
                let event_states = caller
                    .map_or(&minds.event_states.row(row)[plan.event_states.clone()], |caller| &caller.events)
                    .iter()
                    .take(state.events.len());
                let event_states =
                    event_states.map(|event_state| if is_staying { *event_state } else { EventState::default() });
                kept.event_states
                    .extend(event_states.map(|event_state| (event_state.latched, event_state.ticks, event_state.draw)));
            }
        }
        kept
    }

    /// The handles that any layer has as its `it`, or any creature as a target of its own.
    pub fn handles(&self) -> impl Iterator<Item = Handle> {
        self.stays
            .iter()
            .filter_map(|stay| stay.4.handle())
            .chain(self.social.iter().flat_map(|social| social.1.handles()))
    }

    /// Writes over the newborn minds in `rows`, which has `None` for one that is not wanted. What the species no longer
    /// has is left out, and what is new stays as at birth. Nothing is trusted, since it may have come over a network.
    pub fn restore(&self, minds: &mut Minds, rows: &[Option<usize>], at: &SpeciesAtTick, handle_map: &HandleMap) {
        let species = at.species;
        let layer_of =
            |state: &SavedState| species.layers.iter().position(|own| Some(&own.name) == state.layer.as_ref());
        let mapping = |state: &SavedState| {
            let stays =
                |mapping: &u16| state.layer.is_none() || layer_of(state) == Some(species.state(*mapping).layer.into());
            species.find_state(&state.name).filter(stays)
        };
        let mappings: Vec<_> = self.states.iter().map(mapping).collect();
        let rule_heir = |(place, key): (usize, &u64)| {
            let is_same = |rule| self.rule_states.get(place).is_none_or(|states| *states == rule_states(species, rule));
            species.rules.iter().position(|rule| rule.key == *key && is_same(rule)).map(|place| place as u16)
        };
        let rule_heirs: Vec<_> = self.rules.iter().enumerate().map(rule_heir).collect();
        let mut qualities = self.qualities.iter().map(|value| Some(*value).filter(|value| value.is_finite()));
        let (mut stays, mut params, mut event_states) = (self.stays.iter(), &self.params[..], &self.event_states[..]);
        for (&row, &(stream, applied_rule)) in rows.iter().zip(&self.wills) {
            for (name, value) in self.feelings.iter().zip(&mut qualities) {
                if let (Some(row), Some(index), Some(value)) = (row, Quality::find(&species.feelings, name), value) {
                    minds.feelings.row_mut(row)[index] = value.clamp(0.0, 1.0);
                }
            }
            for (name, value) in self.traits.iter().zip(&mut qualities) {
                if let (Some(row), Some(index), Some(value)) = (row, Quality::find(&species.traits, name), value) {
                    minds.traits.row_mut(row)[index] = value.clamp(-1e9, 1e9);
                }
            }
            for stay in stays.by_ref().take(self.layers) {
                let Some(old) = self.states.get(usize::from(stay.0)) else { continue };
                let params = params.split_off(..old.params.len()).unwrap_or_default();
                let event_states = event_states.split_off(..old.events.len()).unwrap_or_default();
                let Some(row) = row else { continue };
                let Some(mapping) = mappings[usize::from(stay.0)] else {
                    // The state is gone, so the layer starts again in its first state, keeping its `it`.
                    if let Some(layer) = layer_of(old).map(|index| &mut minds.layers.row_mut(row)[index]) {
                        layer.it = stay.layer(layer.state, at, handle_map).it;
                    }
                    continue;
                };
                let (state, index) = (species.state(mapping), usize::from(species.state(mapping).layer));
                let mut layer = stay.layer(mapping, at, handle_map);
                for (param, (name, _)) in layer.params.iter_mut().zip(&state.params) {
                    *param = matching(&old.params, params, name).map_or(f32::NAN, |value| value.clamp(-1e9, 1e9));
                }
                minds.layers.row_mut(row)[index] = layer;
                for (event_state, event) in minds.event_states.row_mut(row)[species.layers[index].event_states.clone()]
                    .iter_mut()
                    .zip(&state.events)
                {
                    let (latched, ticks, draw) = matching(&old.events, event_states, &event.key).unwrap_or_default();
                    *event_state = EventState { latched, ticks, draw, ..EventState::default() };
                }
            }
            let Some(mind) = row.map(|row| &mut minds.mind[row]) else { continue };
            mind.applied_rule = applied_rule.and_then(|rule| *rule_heirs.get(usize::from(rule))?);
            (mind.rng, mind.winner) = (Rng::at(stream), mind.applied_rule);
        }
        for (place, social) in &self.social {
            if let Some(&Some(row)) = rows.get(*place) {
                minds.mind[row].social = Some(Box::new(social.restore(at, handle_map)));
            }
        }
    }
}

fn matching<K: PartialEq, V: Copy>(keys: &[K], values: &[V], key: &K) -> Option<V> {
    keys.iter().zip(values).find(|(known, _)| *known == key).map(|(_, value)| *value)
}

impl SavedLayer {
    fn layer(
        &self,
        index: u16,
        SpeciesAtTick { piece, species, tick }: &SpeciesAtTick,
        handle_map: &HandleMap,
    ) -> LayerState {
        let (Self(_, age, draw, has_returned, it), state) = (self, species.state(index));
        let run = if *has_returned && state.run.is_some() { RunState::Returned } else { RunState::of(state) };
        LayerState {
            it: it.restore(piece, handle_map),
            run,
            ..LayerState::new(index, state, tick.saturating_sub(*age), *draw)
        }
    }
}
