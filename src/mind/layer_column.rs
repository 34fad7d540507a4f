//! The layers of all of a species' creatures. A layer is large and seldom changes, so the little that every tick reads
//! of it is copied into small columns. Any row that is lent for writing is marked, and its copies are then made again.

use super::layer::{LayerState, RunState};
use super::wide_column::WideColumn;
use crate::base::{BATCH, LaneSet, swap_rows};

/// What is asked of every layer on every tick, beside its state.
#[derive(Clone, Copy, Default)]
pub struct LayerSummary {
    pub entered: u64,
    /// Before this tick, its `run` certainly cannot go on.
    pub run_due: u64,
    pub draw: u32,
    pub has_next: bool,
    pub has_returned: bool,
}

impl LayerSummary {
    fn of(layer: &LayerState) -> Self {
        let run_due = match layer.run {
            RunState::WaitingUntil(tick) => tick,
            RunState::None | RunState::Returned | RunState::Failed => u64::MAX,
            RunState::Unstarted | RunState::Calling { .. } | RunState::AnsweredBy(_) => 0,
        };
        let (has_next, has_returned) = (layer.next.is_some(), layer.run == RunState::Returned);
        Self { entered: layer.entered, run_due, draw: layer.draw, has_next, has_returned }
    }
}

pub struct LayerColumn {
    /// These three have `width` for each row.
    layers: Vec<LayerState>,
    summaries: Vec<LayerSummary>,
    states: Vec<u16>,
    is_stale: Vec<bool>,
    pub width: usize,
}

impl LayerColumn {
    pub fn new(width: usize) -> Self {
        Self { layers: Vec::new(), summaries: Vec::new(), states: Vec::new(), is_stale: Vec::new(), width }
    }

    pub fn all(&self) -> &[LayerState] {
        &self.layers
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[LayerState] {
        &self.layers[row * self.width..][..self.width]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [LayerState] {
        self.is_stale[row] = true;
        &mut self.layers[row * self.width..][..self.width]
    }

    pub(super) fn push(&mut self, layers: impl Iterator<Item = LayerState>) {
        self.layers.extend(layers);
        self.is_stale.push(true);
        self.fit_copies();
    }

    /// `change` may give the rows another width.
    pub(super) fn reshape(&mut self, change: impl FnOnce(&mut WideColumn<LayerState>)) {
        let mut column = WideColumn { values: std::mem::take(&mut self.layers), width: self.width };
        change(&mut column);
        (self.layers, self.width) = (column.values, column.width);
        self.is_stale.fill(true);
        self.fit_copies();
    }

    fn fit_copies(&mut self) {
        self.summaries.resize(self.layers.len(), LayerSummary::default());
        self.states.resize(self.layers.len(), 0);
    }

    pub fn copy_states(&self, copy: &mut Vec<u16>) {
        copy.clone_from(&self.states);
        each_stale(&self.is_stale, |row| {
            copy[row * self.width..].iter_mut().zip(self.row(row)).for_each(|(state, layer)| *state = layer.state)
        });
    }

    pub(super) fn swap_rows(&mut self, swaps: &[[usize; 2]]) {
        swap_rows(&mut self.layers, self.is_stale.len(), swaps);
        swaps.as_flattened().iter().for_each(|&row| self.is_stale[row] = true);
    }

    pub(super) fn swap_remove(&mut self, row: usize) {
        let last = self.layers.len() - self.width;
        self.layers.copy_within(last.., row * self.width);
        self.is_stale[row] = true;
        self.is_stale.pop();
        self.layers.truncate(last);
        self.fit_copies();
    }

    pub fn rows(&mut self) -> LayerRows<'_> {
        let Self { layers, summaries, states, is_stale, width } = self;
        LayerRows { layers, summaries, states, is_stale, width: *width }
    }
}

/// Some rows of a [`LayerColumn`]. Their summaries and states are as of the last [`Self::refresh`].
pub struct LayerRows<'a> {
    layers: &'a mut [LayerState],
    summaries: &'a mut [LayerSummary],
    states: &'a mut [u16],
    is_stale: &'a mut [bool],
    pub width: usize,
}

impl LayerRows<'_> {
    pub fn split_off(&mut self, rows: usize) -> Option<Self> {
        Some(Self {
            layers: self.layers.split_off_mut(..rows * self.width)?,
            summaries: self.summaries.split_off_mut(..rows * self.width)?,
            states: self.states.split_off_mut(..rows * self.width)?,
            is_stale: self.is_stale.split_off_mut(..rows)?,
            width: self.width,
        })
    }

    pub fn refresh(&mut self) {
        each_stale(self.is_stale, |row| {
            for place in row * self.width..(row + 1) * self.width {
                let layer = &self.layers[place];
                (self.summaries[place], self.states[place]) = (LayerSummary::of(layer), layer.state);
            }
        });
        self.is_stale.fill(false);
    }

    #[inline(always)]
    pub fn summaries(&self) -> &[LayerSummary] {
        self.summaries
    }

    #[inline(always)]
    pub fn summary(&self, lane: usize, layer: usize) -> &LayerSummary {
        &self.summaries[lane * self.width + layer]
    }

    pub fn states(&self) -> &[u16] {
        self.states
    }

    #[inline(always)]
    pub fn at(&self, lane: usize, layer: usize) -> &LayerState {
        &self.layers[lane * self.width + layer]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, lane: usize) -> &mut [LayerState] {
        self.is_stale[lane] = true;
        &mut self.layers[lane * self.width..][..self.width]
    }
}

#[inline(always)]
fn each_stale(is_stale: &[bool], mut visit: impl FnMut(usize)) {
    for (first, flags) in (0..).step_by(BATCH).zip(is_stale.chunks(BATCH)) {
        LaneSet::of_flags(flags).for_each(|lane| visit(first + usize::from(lane)));
    }
}
