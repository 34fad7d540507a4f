//! Species, states, feelings and traits by name, as scripts, tests and avatars ask for them.

use super::Core;
use crate::base::{Handle, NO_PARAMS, Name, Params, Value, did_you_mean};
use crate::mind::Transition;
use crate::piece::{Quality, QualityKind, Refusal, SourceLine, Species, State};
use crate::space::Subject;

pub fn unknown<'a>(noun: &str, name: &str, known: impl IntoIterator<Item = &'a Name>) -> Refusal {
    Refusal::new(format!("no {noun} called \"{name}\""), did_you_mean(name, known.into_iter().map(|name| &**name)))
}

pub fn state_of(species: &Species, name: &str) -> Result<u16, Refusal> {
    species.find_state(name).ok_or_else(|| unknown("state", name, species.states.iter().map(|state| &state.name)))
}

fn params_for(state: &State, given: &Value) -> Result<Params, Refusal> {
    let mut params = NO_PARAMS;
    for (name, value) in given.entries() {
        let name = name.as_text().unwrap_or_default();
        let place = state.params.iter().position(|param| &*param.0 == name);
        params[place.ok_or_else(|| unknown("parameter", name, state.params.iter().map(|param| &param.0)))?] =
            match value {
                Value::Number(number) if number.is_finite() => number.clamp(-1e9, 1e9) as f32,
                _ => {
                    return Err(Refusal::new(
                        format!("the parameter \"{name}\" must be a real number"),
                        "a creature or a point can go as `it`",
                    ));
                }
            };
    }
    Ok(params)
}

pub fn step_into(
    species: &Species,
    name: &str,
    it: Option<Subject>,
    params: &Value,
    origin: SourceLine,
) -> Result<Transition, Refusal> {
    let to = state_of(species, name)?;
    Ok(Transition { to, it, params: params_for(species.state(to), params)?, origin, timed: false })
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
            let (names, values, value) = match among {
                QualityKind::Feelings => (&me.context.species.feelings, &mut me.feelings, value.clamp(0.0, 1.0)),
                _ => (&me.context.species.traits, &mut me.traits, value.clamp(-1e9, 1e9)),
            };
            Quality::find(names, name).map(|index| values[index] = value as f32)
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
            let step = step_into(me.context.species, state, it, params, SourceLine::default())?;
            me.layers[usize::from(me.context.species.state(step.to).layer)].next = Some(step);
            Ok(())
        });
        directed.unwrap_or_else(|| Err(Refusal::new("only a creature that is here has states", "look at `gone` first")))
    }
}
