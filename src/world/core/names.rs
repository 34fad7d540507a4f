//! Species, states, feelings and traits by name, as scripts, tests and avatars ask for them.

use glam::Vec3;

use super::Core;
use crate::base::{Handle, NO_PARAMS, Name, Value, did_you_mean};
use crate::mind::Transition;
use crate::piece::{Piece, Quality, QualityKind, Refusal, SourceLine, Species};
use crate::space::Subject;

pub fn unknown<'a>(noun: &str, name: &str, known: impl IntoIterator<Item = &'a Name>) -> Refusal {
    Refusal::new(format!("no {noun} called \"{name}\""), did_you_mean(name, known.into_iter().map(|name| &**name)))
}

pub fn state_of(species: &Species, name: &str) -> Result<u16, Refusal> {
    species.find_state(name).ok_or_else(|| unknown("state", name, species.states.iter().map(|state| &state.name)))
}

/// A creature, a point or a name, as a function gives it in a table.
fn target_in(value: &Value, piece: &Piece) -> Result<Subject, Refusal> {
    let point = |point: Vec3| {
        Some(point).filter(|point| point.is_finite()).map(|point| Subject::Point(point.clamp_length_max(1e7)))
    };
    let field = |name: &str, place: f64| {
        value
            .entries()
            .iter()
            .find(|entry| entry.0.as_text() == Some(name) || entry.0 == Value::Number(place))
            .map(|entry| &entry.1)
    };
    let axis =
        |name, place| if let Some(Value::Number(number)) = field(name, place) { Some(*number as f32) } else { None };
    // A place or a zone that a script holds is a table with its name.
    if let Some(name) = value.as_text().or_else(|| field("name", 0.0)?.as_text()) {
        let targets = piece.names.iter().filter(|known| !matches!(known.1, Subject::Scent(_)));
        return targets
            .clone()
            .find(|known| *known.0 == *name)
            .map(|known| known.1)
            .ok_or_else(|| unknown("target", name, targets.map(|known| &known.0)));
    }
    let subject = match value {
        Value::Someone(who) => Some(Subject::Someone(*who)),
        Value::Flag(false) => Some(Subject::Nothing),
        Value::Vector(vector) => point(*vector),
        _ => {
            axis("x", 1.0).zip(axis("y", 2.0)).and_then(|(x, y)| point(Vec3::new(x, y, axis("z", 3.0).unwrap_or(0.0))))
        }
    };
    subject.ok_or_else(|| {
        Refusal::new(
            "this parameter must be a creature, a point or a name",
            "in a function, `it` is its second parameter",
        )
    })
}

/// A move, and the targets that it brings.
pub type Move = (Transition, Vec<(u64, Subject)>);

pub fn step_into(
    piece: &Piece,
    species: &Species,
    name: &str,
    it: Option<Subject>,
    given: &Value,
    origin: SourceLine,
) -> Result<Move, Refusal> {
    let to = state_of(species, name)?;
    let (state, mut params, mut targets) = (species.state(to), NO_PARAMS, Vec::new());
    for (name, value) in given.entries() {
        let name = name.as_text().unwrap_or_default();
        if let Some(param) = state.target_params.iter().find(|param| *param.name == *name) {
            targets.push((param.key, target_in(value, piece)?));
            continue;
        }
        let known =
            state.params.iter().map(|param| &param.0).chain(state.target_params.iter().map(|param| &param.name));
        let place =
            state.params.iter().position(|param| &*param.0 == name).ok_or_else(|| unknown("parameter", name, known))?;
        params[place] = real(value).ok_or_else(|| {
            Refusal::new(
                format!("the parameter \"{name}\" must be a real number"),
                "for a creature or a point, give it the default `false`",
            )
        })?;
    }
    Ok((Transition { to, it, params, origin, timed: false }, targets))
}

pub(super) fn real(value: &Value) -> Option<f32> {
    if let Value::Number(number) = value { number.is_finite().then(|| number.clamp(-1e9, 1e9) as f32) } else { None }
}

impl Core {
    pub fn species_named(&self, name: &str) -> Result<usize, Refusal> {
        let names = self.piece.species.iter().map(|species| &species.name);
        names.clone().position(|known| &**known == name).ok_or_else(|| unknown("species", name, names))
    }

    /// Sets whichever of a feeling and a trait has the name, and says whether one has.
    pub fn set_either(&mut self, who: Handle, name: &str, value: f64) -> bool {
        [QualityKind::Feelings, QualityKind::Traits].into_iter().any(|among| self.set_quality(who, among, name, value))
    }

    /// False if the creature has no such feeling or trait.
    pub fn set_quality(&mut self, who: Handle, among: QualityKind, name: &str, value: f64) -> bool {
        let set = self.with_creature(who, |me| {
            let (names, values) = match among {
                QualityKind::Feelings => (&me.context.species.feelings, &mut me.feelings),
                _ => (&me.context.species.traits, &mut me.traits),
            };
            Quality::find(names, name).map(|index| values[index] = among.confine(value))
        });
        set.flatten().is_some()
    }

    /// Puts a creature in a state on the next tick, whatever it is doing.
    pub fn force_state(
        &mut self,
        who: Handle,
        state: &str,
        it: Option<Subject>,
        params: &Value,
    ) -> Result<(), Refusal> {
        let directed = self.with_creature(who, |me| {
            let (step, targets) =
                step_into(me.context.piece, me.context.species, state, it, params, SourceLine::default())?;
            me.bring_targets(step.to, targets);
            let layer = usize::from(me.context.species.state(step.to).layer);
            let [from, to] = [me.layers[layer].state, step.to].map(crate::mind::Choice::State);
            me.note(crate::mind::DecisionCause::Forced, step.origin, from, to, Default::default());
            me.layers[layer].next = Some(step);
            Ok(())
        });
        directed.unwrap_or_else(|| Err(Refusal::new("only a creature that is here has states", "look at `gone` first")))
    }
}
