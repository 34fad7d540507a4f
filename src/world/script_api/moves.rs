//! Moving between states, and using what another offers.

use super::script_world::ScriptWorld;
use crate::base::{Diagnostic, Handle, Value, limits};
use crate::mind::{DecisionCause, OfferInUse, Scores};
use crate::piece::{FunctionId, Refusal, SourceLine};
use crate::space::{BodyKind, Subject};
use crate::world::core::{step_into, unknown};
use crate::world::systems::mail::Payload;
use crate::world::systems::network::RelayedContent;
use crate::world::systems::offers;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entering {
    Go,
    Start,
    Call,
    /// Cues another creature, or all the others of a species.
    Cue(Subject),
}

impl ScriptWorld<'_> {
    /// Enters a state. With none given, it goes where the winning rule does.
    pub fn enter(
        &mut self,
        how: Entering,
        state: Option<&str>,
        it: Subject,
        params: &Value,
        origin: SourceLine,
    ) -> Result<(), Refusal> {
        self.row()?;
        let it = (it != Subject::Nothing).then(|| self.resolve_subject(it));
        if let (Entering::Cue(whom), Some(state)) = (how, state) {
            return self.cue(whom, state, it, params, origin);
        }
        let is_borrowed = self.is_in_borrowed_code();
        self.with_creature(|me, turn| {
            let (species, all) = (me.context.species, &me.context.piece.species);
            let is_lenders = |name| {
                is_borrowed
                    && species.find_state(name).is_none()
                    && all.iter().any(|other| other.find_state(name).is_some())
            };
            let state = state.map(|name| {
                if is_lenders(name) { &*species.state(species.layers[turn.layer()].first).name } else { name }
            });
            let Some(name) = state else {
                if me.context.species.rules.is_empty() {
                    return Err(Refusal::new(
                        "this species has no rules to return to",
                        "declare them with rules { … }",
                    ));
                }
                me.return_to_rules();
                return Ok(());
            };
            let (step, targets) = step_into(me.context.piece, me.context.species, name, it, params, origin)?;
            let layer = usize::from(me.context.species.state(step.to).layer);
            let word = match how {
                Entering::Go if turn.is_in_run() && layer != turn.layer() => {
                    return Err(Refusal::new(
                        format!("\"{name}\" is in another layer"),
                        "a `go` stays within one layer; use `start`",
                    ));
                }
                Entering::Call if layer == turn.layer() => {
                    if me.context.species.state(step.to).run.is_none() {
                        let problem = format!(
                            "\"{name}\" is in this run's own layer and has no `run`, so the call would never return"
                        );
                        return Err(Refusal::new(problem, "give it one that waits, or use `go`"));
                    } else if me.call_depth(layer) == limits::CALLS {
                        return Err(Refusal::new(
                            "states call each other too deeply",
                            format!("the limit is {}", limits::CALLS),
                        ));
                    }
                    me.bring_targets(step.to, targets);
                    me.begin_call(layer, step);
                    turn.follow_call(me.layers);
                    return Ok(());
                }
                Entering::Call if me.waits_for(layer, turn.layer()) => {
                    return Err(Refusal::new(
                        format!("states call each other in a ring: the layer of \"{name}\" is waiting for this one"),
                        "return to the caller, or use `start`",
                    ));
                }
                Entering::Call => "call",
                Entering::Go => "go",
                _ => "start",
            };
            me.bring_targets(step.to, targets);
            me.go(step, DecisionCause::Word(word), Scores::default());
            if how == Entering::Call {
                me.await_state(turn.layer(), step.to);
            }
            Ok(())
        })
    }

    /// Just after a `call`: the `run` and the parameters of the state, if it is in the caller's own layer.
    pub fn subroutine(&mut self) -> Option<(FunctionId, Value)> {
        let called = self.with_creature(|me, turn| {
            let run = me.state(turn.layer()).run.filter(|_| !me.is_calling_another_layer(turn.layer()));
            Ok(run.map(|run| (run, me.params_value(turn.layer()))))
        });
        called.ok()?
    }

    /// Goes back to the caller, unless the layer has been moved meanwhile, which it then says.
    pub fn end_subroutine(&mut self) -> bool {
        let is_moved = self.with_creature(|me, turn| {
            let is_moved = me.call_depth(turn.layer()) == 0;
            if !is_moved {
                me.end_call(turn.layer());
                turn.follow_call(me.layers);
            }
            Ok(is_moved)
        });
        is_moved.unwrap_or(true)
    }

    fn cue(
        &mut self,
        whom: Subject,
        state: &str,
        it: Option<Subject>,
        params: &Value,
        origin: SourceLine,
    ) -> Result<(), Refusal> {
        let ((context, row), piece) = (self.context()?, &self.core.piece);
        let me = context.bodies.handle[row];
        let species_id = match context.perceiver(row).kind_of(whom) {
            Some(BodyKind::Species(species_id)) => usize::from(species_id),
            None if matches!(whom, Subject::Someone(_)) => {
                let gone = Diagnostic::warning("this cue is to someone who has gone, so nothing comes of it");
                let gone = piece
                    .span_of(origin)
                    .into_iter()
                    .fold(gone, |gone, span| gone.at(&span.narrowed_to("cue"), "look at `gone` first"));
                self.core.log.report(gone);
                return Ok(());
            }
            _ => {
                return Err(Refusal::new(
                    "only a creature or a species can be cued",
                    "name one species; visitors have no states",
                ));
            }
        };
        let step =
            step_into(piece, &piece.species[species_id], state, it.or(Some(Subject::Someone(me))), params, origin)?;
        self.systems.network.relay(self.core, me, whom, false, || RelayedContent::Cue(state.into(), params.clone()));
        self.systems.mail.post(me, whom, Some(Payload::Cue(step)))
    }

    /// Whether the function that is running was written for another species, which may have names that this one lacks.
    pub(super) fn is_in_borrowed_code(&self) -> bool {
        let (Ok((species_id, row)), layer) = (self.row(), self.layer()) else { return false };
        let minds = &self.core.minds[species_id];
        let mut in_use = minds.mind[row].social.iter().flat_map(|social| &social.offers_in_use);
        self.core.piece.species[species_id].state(minds.layers.row(row)[layer].state).is_borrowed
            || in_use
                .any(|used| used.layer == layer && self.core.row_of(used.lender).is_none_or(|at| at.0 != species_id))
    }

    /// Returns the offer's function, or true if it has none, or false if the offer is not available.
    pub fn begin_using(&mut self, lender: Handle, name: &str, origin: SourceLine) -> Result<Value, Refusal> {
        let all = self.core.piece.species.iter().flat_map(|species| &species.offers).map(|offer| &offer.name);
        all.clone().find(|known| &***known == name).ok_or_else(|| unknown("offer", name, all))?;
        let (me, layer) = (self.me()?, self.layer());
        let offer = offers::available(self.core, Some(me), lender).find(|offer| &*offer.name == name);
        let Some((offer, run)) = offer.map(|offer| (offer.name.clone(), offer.run)) else {
            return Ok(Value::Flag(false));
        };
        offers::begin(self.core, me, OfferInUse { layer, lender, offer, is_commanded: false }, origin);
        Ok(run.map_or(Value::Flag(true), |run| Value::Number(f64::from(run.0) + 1.0)))
    }

    pub fn stop_using(&mut self) -> Result<(), Refusal> {
        let layer = self.layer();
        let offers_in_use = &mut self.mind()?.social().offers_in_use;
        offers_in_use.iter().rposition(|used| used.layer == layer).map(|place| offers_in_use.remove(place));
        Ok(())
    }
}
