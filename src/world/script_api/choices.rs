//! Picking among options by a criterion, and learning from choices.

use super::script_world::ScriptWorld;
use crate::base::{Digest, Handle, NumberInputs, Value, time};
use crate::mind::{self, Choice, DecisionCause, TopicValues};
use crate::piece::{FieldValue, Offer, QualityKind, Refusal, SourceLine, Species};
use crate::space::Subject;
use crate::world::core::{state_of, unknown};

impl ScriptWorld<'_> {
    pub fn learned(&self, who: Handle, lesson: &str, option: &str) -> f64 {
        Value::shortest(self.core.social(who).map_or(1.0, |social| social.lessons.factor(Digest::of(lesson), option)))
    }

    /// Records that the next reward in this lesson is for this option.
    pub fn note_choice(&mut self, lesson: &str, option: &str) -> Result<(), Refusal> {
        self.mind().map(|mind| mind.social().lessons.chose(Digest::of(lesson), option))
    }

    /// What a criterion sees of another: how this creature relates to it, or else what it shows.
    fn attribute_of(&self, other: Handle, name: &str) -> Option<f32> {
        let me = self.me().ok()?;
        let shown = || {
            let view = self.visible_view(other, name)?;
            let mut readings =
                [QualityKind::Feelings, QualityKind::Traits].into_iter().filter_map(|among| view.quality(among, name));
            match (readings.next(), name) {
                (Some(FieldValue::Number(number)), _) => Some(number as f32),
                (Some(FieldValue::Relation), _) => self.relation_by_key(other, name, me.bits()),
                (_, "distance") => Some(
                    self.core.piece.room.bounds.offset(self.core.view(me)?.body.position, view.body.position).length(),
                ),
                (_, "speed") => Some(view.body.velocity.length()),
                (_, "age") => Some(time::seconds(view.body.age) as f32),
                _ => None,
            }
        };
        self.relation_by_key(me, name, other.bits()).or_else(shown)
    }

    fn weigh_option(
        &self,
        option: &Value,
        criterion: Option<u16>,
        species: &Species,
        values: &NumberInputs,
    ) -> Result<(Choice, f64), Refusal> {
        let score = |attribute: &dyn Fn(&str) -> Option<f32>| {
            criterion.map_or(1.0, |criterion| mind::score(species, criterion, values, attribute))
        };
        if let Value::Someone(other) = *option {
            let view = self.core.view(other).map(|other| other.body).filter(|other| !other.gone);
            return Ok(view.map_or((Choice::Nothing, 0.0), |here| {
                (Choice::Someone(here.id), score(&|name| self.attribute_of(other, name)))
            }));
        }
        let name = option.as_text().ok_or_else(|| {
            Refusal::new(
                "`pick` is among creatures, visitors, states, offers or criteria",
                "for other things, use `choose`",
            )
        })?;
        let (choice, profile, open) = match species
            .criteria
            .iter()
            .position(|known| &*known.name == name)
            .filter(|_| species.find_state(name).is_none())
        {
            Some(place) => (Choice::Criterion(place as u16), &species.criteria[place].profile, true),
            None if let Some(offer) = self.offer_named(name).filter(|_| species.find_state(name).is_none()) => {
                (Choice::Nothing, &offer.profile, true)
            }
            None => {
                let state = state_of(species, name)?;
                (
                    Choice::State(state),
                    &species.state(state).profile,
                    species.state(state).needs.iter().all(|need| need.holds(values)),
                )
            }
        };
        let offered = self.offer_named(name).map(|offer| &offer.profile);
        let attribute = |about: &str| {
            let declared =
                [profile].into_iter().chain(offered).find_map(|profile| profile.attribute(about, values.numbers));
            declared.or_else(|| self.relation_by_key(self.me().ok()?, about, TopicValues::key_of_name(name)))
        };
        Ok((choice, if open { score(&attribute) } else { 0.0 }))
    }

    /// That of the creature's `it`, if it has one of this name, or else any species'.
    fn offer_named(&self, name: &str) -> Option<&Offer> {
        let it = self.row().ok().map(|(species_id, row)| self.core.minds[species_id].layers.row(row)[self.layer()].it);
        let lender = if let Some(Subject::Someone(who)) = it { self.core.row_of(who) } else { None };
        let all = lender.map(|at| &self.core.piece.species[at.0]).into_iter().chain(&self.core.piece.species);
        all.flat_map(|species| &species.offers).find(|offer| *offer.name == *name)
    }

    /// Returns the chosen option's index, from 1.
    pub fn pick(&mut self, options: &[Value], criterion: Option<&str>, origin: SourceLine) -> Result<Value, Refusal> {
        let ((species_id, _), (context, row)) = (self.row()?, self.context()?);
        let (species, minds) = (context.species, &self.core.minds[species_id]);
        let names = species.criteria.iter().map(|known| &known.name);
        let find = |name| {
            names
                .clone()
                .position(|known| &**known == name)
                .map(|place| place as u16)
                .ok_or_else(|| unknown("criterion", name, names.clone()))
        };
        let (criterion, values) = (
            criterion.map(find).transpose()?,
            minds.values(row, &minds.layers.row(row)[self.layer()], context.numbers),
        );
        let weighed = options
            .iter()
            .map(|option| self.weigh_option(option, criterion, species, &values))
            .collect::<Result<Vec<_>, _>>()?;
        self.work = options.len() * 4;
        self.with_creature(|me, _| {
            let Some((place, scores)) = mind::draw(me.mind.rng.unit(), weighed.iter().copied()) else {
                return Ok(Value::Nil);
            };
            me.note(DecisionCause::Word("pick"), origin, Choice::Nothing, weighed[place].0, scores);
            Ok(Value::Number(place as f64 + 1.0))
        })
    }

    pub fn tagged(&self, tag: &str) -> Result<Value, Refusal> {
        let species = self.context()?.0.species;
        let states = species.states.iter().map(|state| (&state.name, &state.profile));
        let all = states.chain(species.criteria.iter().map(|criterion| (&criterion.name, &criterion.profile)));
        let found = Value::list(all.clone().filter(|known| known.1.is_tagged(tag)).map(|known| Value::text(known.0)));
        if found.entries().is_empty() {
            Err(unknown("tag", tag, all.flat_map(|known| &known.1.tags)))
        } else {
            Ok(found)
        }
    }
}
