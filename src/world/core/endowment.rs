//! What a creature is given at birth by `spawn`, beyond its species' defaults.

use super::Core;
use super::names::{Move, real, step_into, unknown};
use crate::base::{Handle, Name, Value};
use crate::piece::{Piece, Quality, Refusal, SourceLine};
use crate::space::Subject;

#[derive(Default)]
pub struct Endowment {
    /// Feelings and traits. Of two with one name, the later holds.
    pub qualities: Vec<(Name, f32)>,
    first_move: Option<Move>,
}

impl Endowment {
    /// `with` has feelings, traits and the state's parameters. With no `state`, the rest is for the first one.
    pub fn of(
        piece: &Piece,
        species_id: usize,
        state: Option<&str>,
        it: Subject,
        with: &Value,
    ) -> Result<Self, Refusal> {
        let species = &piece.species[species_id];
        if !matches!(with, Value::Nil | Value::Table(_)) {
            return Err(Refusal::new("`with` must be a table", "for example: with = { fear = 1 }"));
        }
        let (first, own) = (species.state(species.layers[0].first), || species.feelings.iter().chain(&species.traits));
        let entered = state.and_then(|name| species.find_state(name)).map_or(first, |state| species.state(state));
        let params =
            || entered.params.iter().map(|param| &param.0).chain(entered.target_params.iter().map(|param| &param.name));
        let (mut qualities, mut given) = (Vec::new(), Vec::new());
        for (key, value) in with.entries() {
            let name = key.as_text().unwrap_or_default();
            match own().find(|quality| *quality.name == *name) {
                Some(Quality { name, .. }) => {
                    let wrong = || {
                        Refusal::new(format!("\"{name}\" must be a real number"), "for example: with = { fear = 1 }")
                    };
                    qualities.push((name.clone(), real(value).ok_or_else(wrong)?));
                }
                None if params().any(|param| **param == *name) => given.push((key.clone(), value.clone())),
                None => {
                    return Err(unknown(
                        "feeling, trait or parameter",
                        name,
                        own().map(|quality| &quality.name).chain(params()),
                    ));
                }
            }
        }
        let (it, is_moved) = (Some(it).filter(|&it| it != Subject::Nothing), state.is_some() || !given.is_empty());
        let step = || {
            step_into(
                piece,
                species,
                state.unwrap_or(&first.name),
                it,
                &Value::Table(given.into()),
                SourceLine::default(),
            )
        };
        Ok(Self { qualities, first_move: (is_moved || it.is_some()).then(step).transpose()? })
    }

    /// The creature is in its state from its first frame.
    pub fn give(self, core: &mut Core, who: Handle) {
        self.apply(core, who, true);
    }

    /// It enters its state on the next tick.
    pub fn give_later(self, core: &mut Core, who: Handle) {
        self.apply(core, who, false);
    }

    fn apply(self, core: &mut Core, who: Handle, is_at_once: bool) {
        self.qualities.iter().for_each(|(name, value)| _ = core.set_either(who, name, (*value).into()));
        let Some((step, targets)) = self.first_move else { return };
        core.with_creature(who, |me| {
            let layer = usize::from(me.context.species.state(step.to).layer);
            me.bring_targets(step.to, targets);
            if is_at_once { me.enter(layer, step) } else { me.layers[layer].next = Some(step) }
        });
    }
}
