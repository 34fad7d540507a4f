//! Weighted random choices, and the criteria that weight them.

use super::why::{Choice, Scores};
use super::{CreatureMind, TopicValues};
use crate::base::{Digest, Number, NumberInputs};
use crate::piece::{ChoiceMethod, ClauseSubject, ClauseTest, CriterionRef, IdealSide, Quality, Species};

/// How far from the ideal an attribute counts as being when the option has none.
const UNKNOWN: f32 = 0.5;

/// The product of a bell curve for each clause, raised to the clause's weight. So one clause that matters can rule an
/// option out, and a weight of 0 makes a clause count for nothing.
pub fn score(species: &Species, criterion: u16, values: &NumberInputs, attribute: &dyn Fn(&str) -> Option<f32>) -> f64 {
    // Even the worst fit stays above 0, so that the least bad of bad options is still chosen.
    libm::exp2(-misfit(species, criterion, values, attribute).min(1000.0))
}

fn misfit(species: &Species, criterion: u16, values: &NumberInputs, attribute: &dyn Fn(&str) -> Option<f32>) -> f64 {
    let clauses = species.criteria[usize::from(criterion)].clauses.iter().map(|clause| {
        let own = match &clause.test {
            ClauseTest::Criterion(inner) => misfit(species, *inner, values, attribute).min(1e6),
            ClauseTest::Compare { about, ideal, side, spread } => {
                let value = match about {
                    ClauseSubject::Option(name) => attribute(name),
                    ClauseSubject::Mine(number) => Some(values.get(*number)),
                };
                let off = value.map_or(UNKNOWN, |value| match (value - values.get(*ideal), side) {
                    (off, IdealSide::Either) => off,
                    (off, IdealSide::Below) => off.min(0.0),
                    (off, IdealSide::Above) => off.max(0.0),
                });
                (f64::from(off) / f64::from(values.numbers[*spread])).powi(2)
            }
        };
        own * f64::from(values.get(clause.weight).max(0.0))
    });
    clauses.sum()
}

/// Returns the index of the option on which `share` of the total weight falls, and the best few with their chances.
pub fn draw(share: f64, options: impl Iterator<Item = (Choice, f64)> + Clone) -> Option<(usize, Scores)> {
    let total: f64 = options.clone().map(|option| option.1).sum();
    let (mut left, mut chosen, mut scores) = (share * total, None, Scores::default());
    for (place, (choice, weight)) in options.enumerate().filter(|(_, option)| option.1 > 0.0) {
        chosen = if left >= 0.0 { Some(place) } else { chosen };
        left -= weight;
        scores.add(choice, (weight / total) as f32);
    }
    Some((chosen?, scores))
}

impl CreatureMind<'_> {
    /// Whether the creature meets a state's prerequisites.
    #[inline]
    pub fn may_enter(&self, state: u16) -> bool {
        let needs = &self.context.species.state(state).needs;
        needs.is_empty() || needs.iter().all(|need| need.holds(&self.values(0)))
    }

    #[inline]
    pub(super) fn has_chance(&self, layer: usize, go: &[(u16, Number)]) -> bool {
        go.iter().any(|&(state, weight)| self.values(layer).get(weight) > 0.0 && self.may_enter(state))
    }

    /// Its `toward` trait of that name, for a state or anything else that has a name.
    fn relation_to(&self, name: &str, option: &str) -> Option<f32> {
        let relations = &self.context.species.relations;
        let usual = self.values(0).get(relations[Quality::find(relations, name)?].start);
        let own = self
            .mind
            .social
            .as_ref()
            .and_then(|social| social.relations.get(Digest::of(name), TopicValues::key_of_name(option)));
        own.or(Some(usual))
    }

    pub(super) fn choose(&mut self, layer: usize, go: &[(u16, Number)], how: &ChoiceMethod) -> Option<(u16, Scores)> {
        let species = self.context.species;
        let (chosen, scores) = match go {
            [only] => (Some(only.0).filter(|_| self.has_chance(layer, go))?, Scores::default()),
            _ => {
                let criterion = how.using.as_ref().and_then(|judge| self.criterion(layer, judge));
                let (share, values) = (self.mind.rng.unit(), self.values(layer));
                let weight = |&(index, weight): &(u16, Number)| {
                    let state = species.state(index);
                    let fit = criterion.map_or(1.0, |criterion| {
                        score(species, criterion, &values, &|name| {
                            state
                                .profile
                                .attribute(name, values.numbers)
                                .or_else(|| self.relation_to(name, &state.name))
                        })
                    });
                    let learned = how
                        .lesson
                        .zip(self.mind.social.as_ref())
                        .map_or(1.0, |(lesson, social)| social.lessons.factor(lesson, &state.name));
                    (
                        Choice::State(index),
                        if self.may_enter(index) {
                            f64::from(values.get(weight).max(0.0) * learned) * fit
                        } else {
                            0.0
                        },
                    )
                };
                draw(share, go.iter().map(weight)).map(|(place, scores)| (go[place].0, scores))?
            }
        };
        if let Some(lesson) = how.lesson {
            self.mind.social().lessons.chose(lesson, &species.state(chosen).name);
        }
        Some((chosen, scores))
    }

    fn criterion(&mut self, layer: usize, judge: &CriterionRef) -> Option<u16> {
        let (options, judge) = match judge {
            CriterionRef::Criterion(criterion) => return Some(*criterion),
            CriterionRef::Chosen(options, judge) => {
                (options, judge.as_ref().and_then(|judge| self.criterion(layer, judge)))
            }
        };
        let (species, share, values) = (self.context.species, self.mind.rng.unit(), self.values(layer));
        let weight = |&option: &u16| {
            let attribute = |name: &str| species.criteria[usize::from(option)].profile.attribute(name, values.numbers);
            (Choice::Criterion(option), judge.map_or(1.0, |judge| score(species, judge, &values, &attribute)))
        };
        draw(share, options.iter().map(weight)).map(|(place, _)| options[place])
    }
}
