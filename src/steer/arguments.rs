//! What one use of a steering word was given.

use std::sync::Arc;

use crate::base::{Number, NumberInputs, Param, Reliance, Slot, Word};
use crate::space::Target;

#[derive(Clone)]
pub struct SteerArguments {
    pub word: Arc<Word>,
    pub target: Target,
    pub weight: Number,
    /// The most that the weight is multiplied by as the target nears, and the gap at which that begins.
    pub boost: Option<(Number, Number)>,
    /// One for each of the word's parameters, where it is a number that has a value.
    pub numbers: Vec<Option<Number>>,
    /// Which of the species' neighbour sweeps feeds it, if one does.
    pub sweep: Option<usize>,
    /// Which of a creature's journeys it follows, if it finds routes or goes along a path.
    pub journey: Option<usize>,
    /// A second target.
    pub other: Option<Target>,
    /// Its choices among words, by parameter. A flag that is set is `"true"`.
    pub choices: Vec<(&'static str, &'static str)>,
    pub points: Vec<[Slot; 3]>,
}

impl SteerArguments {
    #[inline]
    pub fn relies_on(&self, reliance: Reliance) -> bool {
        self.word.relies_on == Some(reliance)
    }

    pub fn choice(&self, name: &str) -> Option<&'static str> {
        self.choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1)
    }

    /// A number as it was declared, before its range is applied.
    #[inline(always)]
    pub fn number(&self, name: &str) -> Option<(&Param, Number)> {
        let (param, number) = self.word.params.iter().zip(&self.numbers).find(|(param, _)| param.name == name)?;
        Some((param, (*number)?))
    }

    /// `own` are the weights that a creature has set for itself.
    #[inline]
    pub fn weight_for(&self, values: &NumberInputs, own: &[(&str, f32)]) -> f32 {
        own.iter().find(|own| own.0 == self.word.name).map_or_else(|| values.get(self.weight), |own| own.1)
    }
}
