//! Plays a chain, one effect after another, and has its hazards strike.

use super::ThingContext;
use super::pending::Participants;
use crate::base::{Handle, Name, Value, limits, time};
use crate::cause::{CauseObject, Chain, ChainProblem, ChainStep, TermPattern};
use crate::piece::MessageReach;
use crate::space::{BodyKind, Subject};
use crate::world::systems::mail::{MailMessage, Payload};

/// Effects and hazards are kept by name, since a reload may come in mid-chain.
pub struct PlayingChain {
    participants: Participants,
    /// The remaining steps, in reverse order.
    steps: Vec<(Name, ChainStep)>,
    hazards: Vec<Name>,
    due: u64,
    /// The disruption at which the chain was found. Choosing the chain has since lowered the world's.
    disruption: f32,
}

impl ThingContext<'_> {
    /// With `is_direct`, hazards that held already strike too.
    pub(super) fn begin(
        &mut self,
        participants: Participants,
        problem: &ChainProblem,
        played: &(Chain, Vec<CauseObject>),
        is_direct: bool,
    ) {
        let (table, (chain, after)) = (&problem.table, played);
        let strikes = |&hazard: &usize| {
            let (was, will) = (problem.threat(hazard, &problem.objects), problem.threat(hazard, after));
            will.source.is_some() && will.danger > was.danger || is_direct && problem.harms_by_contact(hazard, after)
        };
        let hazards = (0..table.hazards.len()).filter(strikes).map(|it| table.hazards[it].name.clone()).collect();
        let steps = chain.steps.iter().rev().map(|&it| (table.effects[usize::from(it.effect)].name.clone(), it));
        let mut play = PlayingChain {
            participants,
            steps: steps.collect(),
            hazards,
            due: 0,
            disruption: problem.policy.disruption,
        };
        if self.play(&mut play).is_some() {
            self.things.playing.push(play);
        }
    }

    pub(super) fn advance_chains(&mut self) {
        let mut plays = std::mem::take(&mut self.things.playing);
        plays.retain_mut(|play| play.due > self.core.tick || self.play(play).is_some());
        self.things.playing = plays;
    }

    /// Plays the next step. `None` once the chain has ended, or broken off because a step no longer holds.
    fn play(&mut self, play: &mut PlayingChain) -> Option<()> {
        let table = self.core.piece.causes.clone()?;
        let mut problem = self.problem(&play.participants, &table);
        problem.policy.disruption = play.disruption;
        if let Some((name, step)) = play.steps.pop() {
            let step = ChainStep { effect: table.effects.iter().position(|it| it.name == name)? as u16, ..step };
            let is_here = |place: u8| {
                play.participants.handles.get(usize::from(place)).is_some_and(|&it| self.object(it).is_some())
            };
            (is_here(step.subject) && step.other.is_none_or(is_here) && problem.allows(&problem.objects, step))
                .then_some(())?;
            self.take_step(&mut play.participants, &problem, step);
            play.due = self.core.tick + time::ticks(problem.policy.pace.into());
            if !play.steps.is_empty() {
                return Some(());
            }
            (problem.objects, problem.links) = (problem.follow(&[step])?.1, Default::default());
        }
        let victim = play.participants.handles[usize::from(problem.user?)];
        for (index, hazard) in table.hazards.iter().enumerate().filter(|(_, it)| play.hazards.contains(&it.name)) {
            let threat = problem.threat(index, &problem.objects);
            if let Some(&source) = threat.source.and_then(|source| play.participants.handles.get(usize::from(source))) {
                self.announce(&hazard.name, source, threat.danger);
                self.inform(victim, &hazard.name, source, threat.danger);
            }
        }
        None
    }

    fn take_step(&mut self, participants: &mut Participants, problem: &ChainProblem, step: ChainStep) {
        let (effect, object) =
            (&problem.table.effects[usize::from(step.effect)], &problem.objects[usize::from(step.subject)]);
        let [subject, other, user] = [Some(step.subject), step.other, participants.user]
            .map(|it| it.map(|it| participants.handles[usize::from(it)]));
        let (Some(subject), landing) = (subject, problem.landing(object.extent.centre)) else { return };
        let stirred = (participants.generation + 1, self.core.tick);
        for (who, change, from) in
            [(Some(subject), effect.becomes, other.or(user)), (other, effect.makes, Some(subject))]
        {
            let Some(who) = who else { continue };
            self.change_facts(who, change);
            self.change_state(who, |state| state.last_effect = stirred);
            self.inform(who, &effect.name, from.unwrap_or(subject), 1.0);
        }
        if effect.falls && problem.can_fall(object) {
            self.launch(subject, landing, None);
        } else if effect.slides.is_some() {
            self.change_state(subject, |state| state.slide = problem.slide(step.effect, object));
        }
        let contents = object.contains.filter(|_| effect.empties);
        if effect.empties {
            self.tip_out(subject, landing, stirred);
            let filled = contents.and(self.thing(subject)).and_then(|thing| thing.filled).zip(self.thing_row(subject));
            filled
                .into_iter()
                .for_each(|(fact, (id, row))| self.core.minds[id].feelings.row_mut(row)[usize::from(fact)] = 0.0);
        }
        for species in
            effect.spills.into_iter().chain(contents).take(limits::CREATURES.saturating_sub(self.core.creatures()))
        {
            let spill = self.core.give_birth(species.into(), Subject::Point(landing), None);
            self.change_state(spill, |state| state.last_effect = stirred);
            participants.handles.push(spill);
        }
        self.announce(&effect.name, subject, 1.0);
    }

    fn change_facts(&mut self, who: Handle, change: TermPattern) {
        let (Some((species_id, row)), Some(table)) = (self.thing_row(who), &self.core.piece.causes) else {
            return self.change_visitor_facts(who, change);
        };
        for fact in
            table.things[species_id].iter().flat_map(|thing| &thing.facts).filter(|it| it.term & change.mentions() != 0)
        {
            self.core.minds[species_id].feelings.row_mut(row)[usize::from(fact.feeling)] =
                f32::from(fact.term & change.all != 0);
        }
    }

    /// A visitor cannot be told, so those backstage are, with the visitor as the sender.
    fn inform(&mut self, who: Handle, name: &str, from: Handle, value: f32) {
        let Some(name) = self.mail.known(name) else { return };
        let backstage = self.core.piece.species.iter().zip(0..).filter(|(species, _)| species.backstage);
        let (from, addressees) = match self.core.row_of(who) {
            Some(_) => (from, vec![Subject::Someone(who)]),
            None => (who, backstage.map(|(_, id)| Subject::Any(BodyKind::Species(id))).collect()),
        };
        for to in addressees {
            let payload =
                Payload::Message(name.clone(), Value::decimal(value), MessageReach { within: None, private: true });
            self.mail.deliver(self.core, &MailMessage { from: Some(from), to, payload });
        }
    }

    /// Emits a cue and a sound, for the outputs and the 3D view.
    fn announce(&mut self, name: &Name, source: Handle, value: f32) {
        if let Some(row) = self.thing_row(source) {
            _ = self.cues.emit(self.core, row, name.clone(), value, None);
            self.cues.play(self.core, row, name, 3.0, None);
        }
    }
}
