//! A run of one species' minds, which decide together. What is the same for a state is looked up once for all who are
//! in it, and only those to whom something may happen are then taken one by one.

use arrayvec::ArrayVec;
use fearless_simd::Level;

use super::layer::{EventState, LayerState};
use super::layer_column::LayerRows;
use super::state::Rating;
use super::why::Decisions;
use super::wide_column::WideRows;
use super::{CreatureMind, Mind, MindContext, MindFlags};
use crate::base::time::{DT, TICKS_PER_SECOND};
use crate::base::{BATCH, LaneSet, LanesByState, Number, NumberInputs, limits, prefetch};
use crate::piece::State;

pub struct MindBatch<'a> {
    pub(super) context: &'a MindContext<'a>,
    /// The row of lane 0.
    pub(super) first: usize,
    pub(super) mind: &'a mut [Mind],
    pub(super) flags: &'a mut [MindFlags],
    pub(super) decisions: &'a mut [Decisions],
    pub(super) layers: LayerRows<'a>,
    pub(super) event_states: WideRows<'a, EventState>,
    pub(super) feelings: WideRows<'a, f32>,
    pub(super) traits: WideRows<'a, f32>,
    pub(super) ratings: WideRows<'a, Rating>,
}

impl<'a> MindBatch<'a> {
    pub fn split(mut self, size: usize) -> impl Iterator<Item = Self> + Send + use<'a> {
        std::iter::from_fn(move || {
            let rows = Some(size.min(self.mind.len())).filter(|&rows| rows > 0)?;
            self.first += rows;
            Some(Self {
                context: self.context,
                first: self.first - rows,
                mind: self.mind.split_off_mut(..rows)?,
                flags: self.flags.split_off_mut(..rows)?,
                decisions: self.decisions.split_off_mut(..rows)?,
                layers: self.layers.split_off(rows)?,
                event_states: self.event_states.split_off(rows)?,
                feelings: self.feelings.split_off(rows)?,
                traits: self.traits.split_off(rows)?,
                ratings: self.ratings.split_off(rows)?,
            })
        })
    }

    /// All of a tick's deciding that needs no Lua, for at most [`BATCH`] creatures. Returns the number of events that
    /// are then waiting in their inboxes.
    pub fn decide(mut self, level: Level) -> usize {
        let (species, tick, width) = (self.context.species, self.context.tick, self.layers.width);
        self.layers.refresh();
        let own = LaneSet::of(self.flags, |flags| !flags.is_ghost);
        // For each: the first layer whose events must be tried, and whether any `run` may be due.
        let (mut first_active, mut may_run) = ([width as u8; BATCH], [false; BATCH]);
        let mut by_layer = ArrayVec::<LanesByState, { limits::LAYERS }>::new();
        for index in 0..width {
            for (lane, layers) in (0..BATCH).zip(self.layers.summaries().chunks_exact(width)) {
                let layer = &layers[index];
                let is_moving = layer.has_next | (layer.entered == tick);
                first_active[lane] = first_active[lane].min(if is_moving { index as u8 } else { u8::MAX });
                may_run[lane] |= layer.run_due <= tick;
            }
            by_layer.push(LanesByState::new(own, self.layers.states(), (index, width), level));
        }
        for (index, by_state) in by_layer.iter().enumerate() {
            by_state.iter().for_each(|(state, lanes)| self.drift(index, species.state(state), lanes));
        }
        self.ratings.values.iter_mut().for_each(|rating| rating.cooldown = rating.cooldown.saturating_sub(1));
        if !species.remembers.is_empty() {
            own.for_each(|lane| self.creature(lane.into()).keep_sightings());
        }
        for (index, by_state) in by_layer.iter().enumerate() {
            for (state, lanes) in by_state.iter() {
                self.skip_idle(index, species.state(state), lanes, &mut first_active);
            }
        }
        let is_settled = self.settled_rules();
        let is_active: [bool; BATCH] =
            std::array::from_fn(|lane| (first_active[lane] < width as u8) | may_run[lane] | !is_settled[lane]);
        self.flags.iter_mut().zip(is_active).for_each(|(flags, is_active)| flags.waited *= u16::from(is_active));
        let active = LaneSet::of_flags(&is_active) & own;
        active.for_each(|lane| self.prefetch(lane.into()));
        active.for_each(|lane| {
            let lane = usize::from(lane);
            self.creature(lane).decide(first_active[lane].into(), is_settled[lane]);
        });
        // Their layers are still in the cache.
        self.layers.refresh();
        self.mind.iter().map(|mind| mind.inbox.len()).sum()
    }

    #[inline(always)]
    fn prefetch(&self, lane: usize) {
        (0..self.layers.width).for_each(|layer| self.layers.at(lane, layer).prefetch());
        prefetch(&self.context.bodies.body[self.first + lane]);
    }

    #[inline(always)]
    pub(super) fn creature(&mut self, lane: usize) -> CreatureMind<'_> {
        CreatureMind {
            context: self.context,
            row: self.first + lane,
            mind: &mut self.mind[lane],
            flags: &mut self.flags[lane],
            decisions: &mut self.decisions[lane],
            layers: self.layers.row_mut(lane),
            event_states: self.event_states.row_mut(lane),
            ratings: self.ratings.row_mut(lane),
            feelings: self.feelings.row_mut(lane),
            traits: self.traits.row_mut(lane),
        }
    }

    #[inline(always)]
    pub(super) fn values(&self, lane: usize, layer: usize) -> NumberInputs<'_> {
        let LayerState { draw, params, .. } = self.layers.at(lane, layer);
        let (feelings, traits) = (self.feelings.row(lane), self.traits.row(lane));
        NumberInputs { numbers: self.context.numbers, feelings, traits, params, draw }
    }

    /// Visits each lane with its own value of a number.
    #[inline(always)]
    pub(super) fn each_value(&self, number: Number, layer: usize, lanes: &[u8], mut visit: impl FnMut(usize, f32)) {
        let lanes = lanes.iter().map(|&lane| usize::from(lane));
        match number {
            Number::Fixed(slot) => {
                let value = self.context.numbers[slot];
                lanes.for_each(|lane| visit(lane, value));
            }
            Number::Between { low, high, salt } => {
                let ends = [low, high].map(|end| self.context.numbers[end]);
                lanes.for_each(|lane| visit(lane, Number::drawn(ends, salt, self.layers.summary(lane, layer).draw)));
            }
            _ => lanes.for_each(|lane| visit(lane, self.values(lane, layer).get(number))),
        }
    }

    fn drift(&mut self, layer: usize, state: &State, lanes: &[u8]) {
        // A change that takes hours would be lost to rounding in steps of one tick, so it steps once a second.
        let on_the_second = f32::from(self.context.tick.is_multiple_of(TICKS_PER_SECOND.into()));
        let step = |rate: f32| rate * if rate.abs() < 1e-3 { on_the_second } else { DT };
        for &(index, rate) in &state.drift {
            let (index, width) = (usize::from(index), self.feelings.width);
            let change = |feeling: &mut f32, by: f32| *feeling = (*feeling + by).clamp(0.0, 1.0);
            if let Some(by) = rate.fixed(self.context.numbers).map(step) {
                let feelings = &mut self.feelings.values[index..];
                lanes.iter().for_each(|&lane| change(&mut feelings[usize::from(lane) * width], by));
                continue;
            }
            for lane in lanes.iter().map(|&lane| usize::from(lane)) {
                let by = step(self.values(lane, layer).get(rate));
                change(&mut self.feelings.row_mut(lane)[index], by);
            }
        }
        for &(index, rate) in &state.trains {
            for lane in lanes.iter().map(|&lane| usize::from(lane)) {
                let share = step(self.values(lane, layer).get(rate)).clamp(0.0, 1.0);
                let skill = &mut self.traits.row_mut(lane)[usize::from(index)];
                *skill += (1.0 - *skill).max(0.0) * share;
            }
        }
    }
}
