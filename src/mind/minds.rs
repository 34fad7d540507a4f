//! The minds of one species, in columns that share their rows with its bodies.

use std::collections::VecDeque;

use super::batch::MindBatch;
use super::layer::{EventState, LayerState};
use super::layer_column::LayerColumn;
use super::state::Rating;
use super::why::Decisions;
use super::wide_column::WideColumn;
use super::{CreatureMind, Mind, MindContext, MindFlags, SocialState};
use crate::base::{NO_PARAMS, NumberInputs, Rng, prefetch, swap_rows};
use crate::piece::{Quality, Species};
use crate::space::Subject;

pub struct Minds {
    pub mind: Vec<Mind>,
    pub flags: Vec<MindFlags>,
    pub decisions: Vec<Decisions>,
    pub ratings: WideColumn<Rating>,
    pub layers: LayerColumn,
    pub event_states: WideColumn<EventState>,
    pub feelings: WideColumn<f32>,
    pub traits: WideColumn<f32>,
}

pub fn first_value(quality: &Quality, numbers: &[f32], rng: &mut Rng) -> f32 {
    NumberInputs { numbers, feelings: &[], traits: &[], params: &NO_PARAMS, draw: &(rng.bits() as u32) }
        .get(quality.start)
}

impl Minds {
    pub fn new(species: &Species) -> Self {
        Self {
            mind: Vec::new(),
            flags: Vec::new(),
            decisions: Vec::new(),
            ratings: WideColumn::new(species.asked_strengths()),
            layers: LayerColumn::new(species.layers.len()),
            event_states: WideColumn::new(species.event_states()),
            feelings: WideColumn::new(species.feelings.len()),
            traits: WideColumn::new(species.traits.len()),
        }
    }

    pub fn push(&mut self, species: &Species, numbers: &[f32], tick: u64, mut rng: Rng) {
        self.feelings
            .values
            .extend(species.feelings.iter().map(|feeling| first_value(feeling, numbers, &mut rng).clamp(0.0, 1.0)));
        self.traits.values.extend(species.traits.iter().map(|quality| first_value(quality, numbers, &mut rng)));
        let layers = species
            .layers
            .iter()
            .map(|plan| LayerState::new(plan.first, species.state(plan.first), tick, rng.bits() as u32));
        self.layers.push(layers);
        self.event_states.values.extend(std::iter::repeat_n(EventState::default(), self.event_states.width));
        self.ratings.values.extend(std::iter::repeat_n(Rating::default(), self.ratings.width));
        self.flags.push(MindFlags::default());
        self.decisions.push(Decisions::default());
        self.mind.push(Mind { rng, inbox: VecDeque::new(), winner: None, applied_rule: None, social: None });
    }

    /// Asks for what a creature's turn at Lua will need.
    #[inline]
    pub fn prefetch(&self, row: usize) {
        self.layers.row(row).iter().for_each(LayerState::prefetch);
        prefetch(&self.mind[row]);
        prefetch(&self.flags[row]);
        self.feelings.row(row).first().into_iter().for_each(prefetch);
    }

    /// The lowest top speed that any layer's state sets, or else the body's.
    #[inline(always)]
    pub fn max_speed(&self, context: &MindContext, row: usize) -> f32 {
        let mut lowest = f32::INFINITY;
        for layer in self.layers.row(row) {
            if let Some(speed) = context.species.state(layer.state).max_speed {
                lowest = lowest.min(self.values(row, layer, context.numbers).get(speed).clamp(0.0, 1e6));
            }
        }
        if lowest.is_finite() { lowest } else { context.numbers[context.species.max_speed] }
    }

    /// Clears all of a mind but what other creatures can see.
    pub fn turn_into_ghost(&mut self, row: usize) {
        self.flags[row] = MindFlags { is_ghost: true, ..MindFlags::default() };
        self.mind[row].inbox.clear();
        self.mind[row].social = self.mind[row].secrets().map(SocialState::of_secrets);
        self.layers.row_mut(row).iter_mut().for_each(|layer| (layer.it, layer.next) = (Subject::Nothing, None));
    }

    pub fn swap_rows(&mut self, swaps: &[[usize; 2]]) {
        let count = self.mind.len();
        swap_rows(&mut self.mind, count, swaps);
        swap_rows(&mut self.flags, count, swaps);
        swap_rows(&mut self.decisions, count, swaps);
        swap_rows(&mut self.ratings.values, count, swaps);
        self.layers.swap_rows(swaps);
        swap_rows(&mut self.event_states.values, count, swaps);
        swap_rows(&mut self.feelings.values, count, swaps);
        swap_rows(&mut self.traits.values, count, swaps);
    }

    pub fn swap_remove(&mut self, row: usize) {
        self.mind.swap_remove(row);
        self.flags.swap_remove(row);
        self.decisions.swap_remove(row);
        self.ratings.swap_remove(row);
        self.layers.swap_remove(row);
        self.event_states.swap_remove(row);
        self.feelings.swap_remove(row);
        self.traits.swap_remove(row);
    }

    #[inline]
    pub fn values<'a>(&'a self, row: usize, layer: &'a LayerState, numbers: &'a [f32]) -> NumberInputs<'a> {
        NumberInputs {
            numbers,
            feelings: self.feelings.row(row),
            traits: self.traits.row(row),
            params: &layer.params,
            draw: &layer.draw,
        }
    }

    #[inline]
    pub fn creature<'a>(&'a mut self, row: usize, context: &'a MindContext<'a>) -> CreatureMind<'a> {
        CreatureMind {
            context,
            row,
            mind: &mut self.mind[row],
            flags: &mut self.flags[row],
            layers: self.layers.row_mut(row),
            event_states: self.event_states.row_mut(row),
            feelings: self.feelings.row_mut(row),
            traits: self.traits.row_mut(row),
            ratings: self.ratings.row_mut(row),
            decisions: &mut self.decisions[row],
        }
    }

    /// All the rows, to be split into runs that different threads can work on.
    pub fn batch<'a>(&'a mut self, context: &'a MindContext<'a>) -> MindBatch<'a> {
        MindBatch {
            context,
            first: 0,
            mind: &mut self.mind,
            flags: &mut self.flags,
            decisions: &mut self.decisions,
            layers: self.layers.rows(),
            event_states: self.event_states.rows(),
            feelings: self.feelings.rows(),
            traits: self.traits.rows(),
            ratings: self.ratings.rows(),
        }
    }
}
