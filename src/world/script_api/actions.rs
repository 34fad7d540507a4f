//! What a creature's functions do.

use super::{ScriptWorld, key_of, state_of, unknown};
use crate::base::{Diagnostic, Digest, Handle, NO_PARAMS, Name, Params, Value, did_you_mean, limits, time};
use crate::mind::{Cause, Move, Scores};
use crate::space::{Kind, Subject};
use crate::species::{Action, Entering, Origin, Qualities, Quality, Refusal, SECRET_FIELDS, Species, Stage, State};
use crate::world::Cue;
use crate::world::systems::mail::Payload;
use crate::world::systems::network::RelayedContent;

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
    origin: Origin,
) -> Result<Move, Refusal> {
    let to = state_of(species, name)?;
    Ok(Move { to, it, params: params_for(species.state(to), params)?, origin, timed: false })
}

fn read_only() -> Refusal {
    Refusal::new("other creatures are read-only", "`send` it a message, and let it change itself")
}

impl ScriptWorld<'_> {
    pub(crate) fn perform(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Print(line) => self.world.journal.print(&line),
            Action::Open { name, open } => self.world.open(name, open)?,
            Action::Move { name, to, seconds } => {
                let to = self.position_of(to).ok_or_else(|| {
                    Refusal::new("there is nowhere to move it to", "give a point, or a target that is here")
                })?;
                self.world.send_barrier(name, to.truncate(), time::ticks(seconds))?;
            }
            own => self.perform_own(own)?,
        }
        Ok(())
    }

    fn perform_own(&mut self, action: Action) -> Result<(), Refusal> {
        let (herd, row) = self.address()?;
        let me = self.world.scene.herds[herd].handle[row];
        let mind = &mut self.world.herds[herd].minds.mind[row];
        match action {
            Action::Set { who, .. } | Action::Relate { who, .. } if who != me => return Err(read_only()),
            Action::Enter { how, state, it, params, origin } => return self.enter(how, state, it, params, origin),
            Action::Set { among, name, value, .. } => return self.set(me, among, name, value),
            Action::Relate { name, about, value, .. } => {
                mind.ties().relations.set(
                    Digest::of(name),
                    key_of(about)?,
                    value.map(|value| value.clamp(-1e9, 1e9) as f32),
                );
            }
            Action::Weight { word, weight } => return self.weigh(word, weight),
            Action::Hide { name, hidden } => return self.hide(name, hidden),
            Action::Post(topic, value) => self.world.post(topic, value)?,
            Action::Send { to, name, value, carry } => {
                if carry.within.is_none() {
                    self.world.relay(me, to, carry.private, || RelayedContent::Message(name.into(), value.portable()));
                }
                return self.world.mail.post(
                    me,
                    to,
                    self.world.mail.known(name).map(|name| Payload::Message(name, value, carry)),
                );
            }
            Action::Sound { name, loudness } => {
                if self.world.sounds.len() < limits::SOUNDS
                    && self.world.piece.scenery.audio.iter().any(|audio| *audio.name == *name)
                {
                    self.world.sounds.push((name.into(), self.world.scene.herds[herd].position[row], loudness));
                }
                return self.world.mail.post(
                    me,
                    Subject::Nothing,
                    self.world.mail.known(name).map(|name| Payload::Sound(name, loudness)),
                );
            }
            Action::Chose { lesson, option } => mind.ties().lessons.chose(Digest::of(lesson), option),
            Action::Reward { lesson, amount } => mind.ties().lessons.reward(Digest::of(lesson), amount),
            Action::StopUsing => {
                let (borrowings, layer) = (&mut mind.ties().borrowings, self.world.rota.turn.layer());
                borrowings.iter().rposition(|used| used.layer == layer).map(|place| borrowings.remove(place));
            }
            Action::Dismiss(Some(member)) if member != me => self.world.dismiss(member, me),
            Action::Dismiss(_) if self.world.piece.species[herd].group.is_some() => self.world.disband(me),
            Action::Dismiss(_) => mind.ties().membership = None,
            Action::Flash { strength, seconds } => self.world.timeline.flash(strength, seconds),
            Action::StopActing(group) => self.world.stop_acting(me, group)?,
            Action::LookAt(subject) => {
                self.world.actor(me)?.0.watching = Some(subject).filter(|&subject| subject != Subject::Nothing)
            }
            Action::FadeTo(name, seconds) => self.world.fade_to(name, seconds)?,
            Action::CutTo(name) => {
                self.world.cut_to(name)?;
                self.world.relay(me, Subject::Nothing, false, || RelayedContent::Cut(name.into()));
            }
            Action::Spawn { species, at, variation } => return self.spawn(me, species, at, variation),
            Action::Vanish if self.world.population.deaths.last() != Some(&me) => self.world.population.deaths.push(me),
            Action::Lay { scent, amount } => {
                let (scent, scene) = (self.scent_named(scent)?, &mut self.world.scene);
                scene.lay(scent, scene.herds[herd].position[row], amount);
            }
            Action::Emit { name, .. } if name.len() > limits::NAME_BYTES || name.contains(char::is_control) => {
                return Err(Refusal::new(
                    "this cannot be the name of a cue",
                    format!("a name has up to {} bytes, on one line", limits::NAME_BYTES),
                ));
            }
            Action::Emit { .. } if self.world.cues.len() == limits::CUES => {
                return Err(Refusal::new("too many cues in one tick", format!("the limit is {}", limits::CUES)));
            }
            Action::Emit { name, value } => {
                let bodies = &self.world.scene.herds[herd];
                self.world.cues.push(Cue { id: bodies.id[row], herd, position: bodies.position[row], name, value });
            }
            Action::Push(velocity) => {
                let (is_flat, bodies) = (self.world.piece.room.bounds.is_flat(), &mut self.world.scene.herds[herd]);
                let velocity = if is_flat && !bodies.grounded { velocity.with_z(0.0) } else { velocity };
                bodies.velocity[row] = (bodies.velocity[row] + velocity).clamp_length_max(1e6);
                bodies.body[row].airborne |= bodies.grounded && velocity.z > 0.0;
            }
            Action::Vanish | Action::Print(_) | Action::Open { .. } | Action::Move { .. } => {}
        }
        Ok(())
    }

    fn enter(
        &mut self,
        how: Entering,
        state: Option<&str>,
        it: Subject,
        params: &Value,
        origin: Origin,
    ) -> Result<(), Refusal> {
        let it = match it {
            Subject::Nothing => None,
            Subject::Any(_) => Some(self.single_out(it)),
            it => Some(it),
        };
        if let (Entering::Cue(whom), Some(state)) = (how, state) {
            return self.cue(whom, state, it, params, origin);
        }
        self.with_creature(|me, turn| {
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
            let step = step_into(me.context.species, name, it, params, origin)?;
            let layer = usize::from(me.context.species.state(step.to).layer);
            let word = match how {
                Entering::Go if turn.is_in_run() && layer != turn.layer() => {
                    return Err(Refusal::new(
                        format!("\"{name}\" is in another layer"),
                        "a `go` stays within one layer; use `start`",
                    ));
                }
                Entering::Call if layer == turn.layer() => {
                    return Err(Refusal::new(
                        format!("\"{name}\" is in this run's own layer, so it cannot be called"),
                        "use `go`, or put it in another layer",
                    ));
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
            me.go(step, Cause::Word(word), Scores::default());
            if how == Entering::Call {
                me.await_state(turn.layer(), step.to);
            }
            Ok(())
        })
    }

    fn cue(
        &mut self,
        whom: Subject,
        state: &str,
        it: Option<Subject>,
        params: &Value,
        origin: Origin,
    ) -> Result<(), Refusal> {
        let ((context, row), piece) = (self.context()?, &self.world.piece);
        let me = context.bodies.handle[row];
        let herd = match context.viewer(row).kind_of(whom) {
            Some(Kind::Species(herd)) => usize::from(herd),
            None if matches!(whom, Subject::Someone(_)) => {
                let gone = Diagnostic::warning("this cue is to someone who has gone, so nothing comes of it");
                let gone = piece
                    .span_of(origin)
                    .into_iter()
                    .fold(gone, |gone, span| gone.at(&span.narrowed_to("cue"), "look at `gone` first"));
                self.world.journal.report(gone);
                return Ok(());
            }
            _ => {
                return Err(Refusal::new(
                    "only a creature or a species can be cued",
                    "name one species; visitors have no states",
                ));
            }
        };
        let step = step_into(&piece.species[herd], state, it.or(Some(Subject::Someone(me))), params, origin)?;
        self.world.relay(me, whom, false, || RelayedContent::Cue(state.into(), params.clone()));
        self.world.mail.post(me, whom, Some(Payload::Cue(step)))
    }

    fn set(&mut self, me: Handle, among: Qualities, name: &str, value: f64) -> Result<(), Refusal> {
        if among == Qualities::States {
            return Err(Refusal::new("`states` is read-only", "change state with go(\"name\")"));
        } else if self.world.set_quality(me, among, name, value) {
            return Ok(());
        }
        Err(match Quality::find(&self.context()?.0.species.relations, name) {
            Some(_) => Refusal::new(
                format!("\"{name}\" has a value for each creature"),
                format!("write me.traits.{name}[it] = …"),
            ),
            None => self.unknown_quality(me, among, name),
        })
    }

    fn weigh(&mut self, name: &str, weight: Option<f64>) -> Result<(), Refusal> {
        self.with_creature(|me, _| {
            let used =
                me.context.species.states.iter().flat_map(|state| &state.steer).map(|steer| steer.primitive.word.name);
            let unused = || Refusal::new(format!("no state steers with `{name}`"), did_you_mean(name, used.clone()));
            let (word, weights) =
                (used.clone().find(|&word| word == name).ok_or_else(unused)?, &mut me.mind.ties().weights);
            weights.retain(|own| own.0 != word);
            weights.extend(weight.map(|weight| (word, weight.clamp(-1e9, 1e9) as f32)));
            Ok(())
        })
    }

    fn hide(&mut self, name: &str, hidden: bool) -> Result<(), Refusal> {
        self.with_creature(|me, _| {
            let Species { feelings, traits, relations, .. } = me.context.species;
            let known =
                feelings.iter().chain(traits).chain(relations).map(|quality| &*quality.name).chain(SECRET_FIELDS);
            if !known.clone().any(|known| known == name) {
                return Err(unknown("feeling, trait or field", name, &Vec::from_iter(known.map(Name::from))));
            }
            me.mind.ties().secrets.set(0, Digest::of(name), Some(hidden.into()));
            Ok(())
        })
    }

    fn spawn(&mut self, me: Handle, name: &str, at: Subject, variation: f32) -> Result<(), Refusal> {
        let herd = self.world.herd_named(name)?;
        let place = match at {
            Subject::Zone(_) => Some(at),
            _ => self.position_of(at).or_else(|| self.position_of(Subject::Someone(me))).map(Subject::Point),
        };
        let lessons = self.with_creature(|me, _| {
            Ok(me.mind.ties.as_ref().and_then(|ties| ties.lessons.inherited(variation, &mut me.mind.rng)))
        })?;
        self.world.expect_birth(herd, place.unwrap_or_default(), lessons)
    }
}
