//! What a state is entered with beside `it`: numbers, and targets that its words take by name.

use super::CreatureMind;
use crate::base::{Name, Number, Value};
use crate::piece::{State, TargetParam};
use crate::space::Subject;

impl CreatureMind<'_> {
    /// For the move to `state` that is about to be made.
    pub fn bring_targets(&mut self, state: u16, targets: impl IntoIterator<Item = (u64, Subject)>) {
        if !self.context.species.state(state).target_params.is_empty() {
            let next = &mut self.mind.social().next_targets;
            next.retain(|next| next.0 != state);
            next.extend(targets.into_iter().map(|(key, subject)| (state, key, subject)));
        }
    }

    /// A parent's parameter that is not given again keeps its value while the creature stays inside that parent.
    pub(super) fn take_targets(&mut self, left: u16, entered: u16) {
        let species = self.context.species;
        let ancestors = std::iter::successors(species.state(entered).parent, |&state| species.state(state).parent);
        let shared = ancestors.into_iter().find(|&parent| species.is_within(left, parent));
        let inherited = shared.map_or(&[][..], |parent| &species.state(parent).target_params);
        let social = self.mind.social();
        let mut targets: Vec<_> =
            social.next_targets.extract_if(.., |next| next.0 == entered).map(|next| (next.1, next.2)).collect();
        let is_kept = |own: &&(u64, Subject)| {
            inherited.iter().any(|param| param.key == own.0) && targets.iter().all(|new| new.0 != own.0)
        };
        let kept: Vec<_> = social.targets.iter().filter(is_kept).copied().collect();
        targets.extend(kept);
        social.set_targets(species.state(entered), &targets);
    }

    /// The table that a state's `run` is given third.
    pub fn params_value(&self, layer: usize) -> Value {
        let (State { params, target_params, .. }, values) = (self.state(layer), self.values(layer));
        if params.is_empty() && target_params.is_empty() {
            return Value::Nil;
        }
        let number = |((name, default), index): (&(Name, _), u8)| {
            (Value::text(name), Value::decimal(values.get(Number::Param { index, default: *default })))
        };
        let target = |param: &TargetParam| {
            let value = match self.subject(layer, &param.target()) {
                Subject::Someone(who) => Value::Someone(who),
                Subject::Point(point) => Value::Vector(point),
                named => self.context.piece.name_of(named).map_or(Value::Nil, |name| Value::text(name)),
            };
            (Value::text(&param.name), value)
        };
        Value::Table(params.iter().zip(0..).map(number).chain(target_params.iter().map(target)).collect())
    }
}
