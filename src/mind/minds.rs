//! The minds of one species, in columns that share their rows with its bodies.

use std::collections::VecDeque;

use super::layer::{EventState, LayerState};
use super::state::Rating;
use super::why::Decisions;
use super::{CreatureMind, Mind, MindContext, MindFlags, SocialState};
use crate::base::{NO_PARAMS, NumberInputs, Rng, Workers, swap_rows};
use crate::piece::{Quality, Species};
use crate::space::Subject;

/// A column with the same number of values in each row, which may be none.
pub struct WideColumn<T> {
    pub values: Vec<T>,
    pub width: usize,
}

impl<T: Copy> WideColumn<T> {
    pub fn new(width: usize) -> Self {
        Self { values: Vec::new(), width }
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        &self.values[row * self.width..][..self.width]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.values[row * self.width..][..self.width]
    }

    fn swap_remove(&mut self, row: usize) {
        let last = self.values.len() - self.width;
        self.values.copy_within(last.., row * self.width);
        self.values.truncate(last);
    }
}

pub struct Minds {
    pub mind: Vec<Mind>,
    pub flags: Vec<MindFlags>,
    pub decisions: Vec<Decisions>,
    pub ratings: WideColumn<Rating>,
    pub layers: WideColumn<LayerState>,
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
            layers: WideColumn::new(species.layers.len()),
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
        self.layers.values.extend(layers);
        self.event_states.values.extend(std::iter::repeat_n(EventState::default(), self.event_states.width));
        self.ratings.values.extend(std::iter::repeat_n(Rating::default(), self.ratings.width));
        self.flags.push(MindFlags::default());
        self.decisions.push(Decisions::default());
        self.mind.push(Mind { rng, inbox: VecDeque::new(), winner: None, applied_rule: None, social: None });
    }

    /// Copies each layer's state into a column that is quicker to scan.
    pub fn copy_states(&self, species: &Species, copy: &mut Vec<u16>, workers: &Workers) {
        const JOB: usize = 4096;
        copy.resize(self.layers.values.len(), 0);
        if species.states.len() == 1 {
            return copy.fill(0);
        }
        workers.each(copy.len() / 8, copy.chunks_mut(JOB).zip(self.layers.values.chunks(JOB)), |(copy, layers)| {
            copy.iter_mut().zip(layers).for_each(|(state, layer)| *state = layer.state);
        });
    }

    /// Reads something from each cache line that a creature's turn will need. The result means nothing.
    #[inline]
    pub fn touch(&self, row: usize) -> u64 {
        let layers =
            self.layers.row(row).iter().map(|it| it.entered ^ u64::from(it.draw) ^ u64::from(it.next.is_some()));
        let events = self.event_states.row(row).iter().map(|state| u64::from(state.ticks));
        let feelings = self.feelings.row(row).first().map(|feeling| u64::from(feeling.to_bits()));
        layers.chain(events).chain(feelings).fold(self.mind[row].inbox.len() as u64, |all, each| all ^ each)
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
        swap_rows(&mut self.layers.values, count, swaps);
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

    /// Splits the rows into runs that different threads can work on.
    pub fn batches<'a>(
        &'a mut self,
        size: usize,
        context: &'a MindContext<'a>,
    ) -> impl Iterator<Item = MindBatch<'a>> + Send {
        let mut rest = MindBatch {
            context,
            first: 0,
            mind: &mut self.mind,
            flags: &mut self.flags,
            layers: &mut self.layers.values,
            event_states: &mut self.event_states.values,
            feelings: &mut self.feelings.values,
            traits: &mut self.traits.values,
            ratings: &mut self.ratings.values,
            decisions: &mut self.decisions,
            widths: [
                self.layers.width,
                self.event_states.width,
                self.feelings.width,
                self.traits.width,
                self.ratings.width,
            ],
        };
        std::iter::from_fn(move || rest.split_off(size.min(rest.mind.len())).filter(|batch| !batch.mind.is_empty()))
    }
}

pub struct MindBatch<'a> {
    context: &'a MindContext<'a>,
    first: usize,
    mind: &'a mut [Mind],
    flags: &'a mut [MindFlags],
    layers: &'a mut [LayerState],
    event_states: &'a mut [EventState],
    feelings: &'a mut [f32],
    traits: &'a mut [f32],
    ratings: &'a mut [Rating],
    decisions: &'a mut [Decisions],
    widths: [usize; 5],
}

impl MindBatch<'_> {
    /// Prefetches the layers in one short loop, so that the cache misses overlap.
    pub fn fetch(&self) {
        let layers = self.layers.iter().map(|layer| layer.state ^ u16::from(layer.next.is_some()) ^ layer.draw as u16);
        std::hint::black_box(layers.fold(0, |all, each| all ^ each));
    }

    #[inline(always)]
    fn split_off(&mut self, rows: usize) -> Option<Self> {
        let [layers, event_states, feelings, traits, ratings] = self.widths.map(|width| ..rows * width);
        self.first += rows;
        Some(Self {
            context: self.context,
            first: self.first - rows,
            mind: self.mind.split_off_mut(..rows)?,
            flags: self.flags.split_off_mut(..rows)?,
            layers: self.layers.split_off_mut(layers)?,
            event_states: self.event_states.split_off_mut(event_states)?,
            feelings: self.feelings.split_off_mut(feelings)?,
            traits: self.traits.split_off_mut(traits)?,
            ratings: self.ratings.split_off_mut(ratings)?,
            decisions: self.decisions.split_off_mut(..rows)?,
            widths: self.widths,
        })
    }
}

impl<'a> Iterator for MindBatch<'a> {
    type Item = CreatureMind<'a>;

    #[inline]
    fn next(&mut self) -> Option<CreatureMind<'a>> {
        let MindBatch {
            context,
            first: row,
            mind,
            flags,
            layers,
            event_states,
            feelings,
            traits,
            ratings,
            decisions,
            ..
        } = self.split_off(1)?;
        Some(CreatureMind {
            context,
            row,
            mind: &mut mind[0],
            flags: &mut flags[0],
            decisions: &mut decisions[0],
            layers,
            event_states,
            ratings,
            feelings,
            traits,
        })
    }
}
