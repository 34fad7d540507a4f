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
    /// Those of the word's numbers that have a value.
    pub numbers: Vec<NamedNumber>,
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

#[derive(Clone, Copy)]
pub struct NamedNumber {
    key: u64,
    /// As it was declared, before its range is applied.
    pub number: Number,
    pub range: (f32, f32),
}

impl NamedNumber {
    pub fn new(param: &Param, number: Number) -> Self {
        Self { key: key_of(param.name), number, range: param.range }
    }
}

/// FNV-1a. A word's names are literals, so the compiler works this out, and no text is compared for each creature.
#[inline(always)]
fn key_of(name: &str) -> u64 {
    name.bytes().fold(0xcbf2_9ce4_8422_2325, |key, byte| (key ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

impl SteerArguments {
    #[inline]
    pub fn relies_on(&self, reliance: Reliance) -> bool {
        self.word.relies_on == Some(reliance)
    }

    pub fn choice(&self, name: &str) -> Option<&'static str> {
        self.choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1)
    }

    #[inline(always)]
    pub fn number(&self, name: &str) -> Option<&NamedNumber> {
        let key = key_of(name);
        self.numbers.iter().find(|number| number.key == key)
    }

    /// `own` are the weights that a creature has set for itself.
    #[inline]
    pub fn weight_for(&self, values: &NumberInputs, own: &[(&str, f32)]) -> f32 {
        own.iter().find(|own| own.0 == self.word.name).map_or_else(|| values.get(self.weight), |own| own.1)
    }
}
