//! The world as functions see it: during a creature's turn, or between ticks for a test.

mod actions;
mod direction;
mod questions;

use glam::Vec3;

pub use self::actions::step_into;
use super::core::creature_view::CreatureView;
use super::{World, context};
use crate::base::{Diagnostic, Digest, Handle, Name, Value, did_you_mean, time};
use crate::mind::{Context, Creature, Notes, Step, Turn};
use crate::space::Subject;
use crate::species::{
    Action, Call, Field, Outcome, Piece, Qualities, Quality, Question, Reading, Refusal, Species, Stage,
};

/// Before anybody's turn, chains of causes are scored.
const SCORING: usize = usize::MAX - 1;

pub struct ScriptWorld<'a> {
    world: &'a mut World,
    /// Whose turn it is, among the rota's tickets. Past the end it is nobody's, and the world can only be read.
    place: usize,
}

impl World {
    pub(crate) fn stage(&mut self) -> ScriptWorld<'_> {
        ScriptWorld { world: self, place: SCORING }
    }

    pub fn onlooker(&mut self) -> impl Stage {
        ScriptWorld { world: self, place: usize::MAX }
    }
}

fn unknown<'a>(noun: &str, name: &str, known: impl IntoIterator<Item = &'a Name>) -> Refusal {
    Refusal::new(format!("no {noun} called \"{name}\""), did_you_mean(name, known.into_iter().map(|name| &**name)))
}

pub fn state_of(species: &Species, name: &str) -> Result<u16, Refusal> {
    species.find_state(name).ok_or_else(|| unknown("state", name, species.states.iter().map(|state| &state.name)))
}

/// What a relationship is kept under.
fn key_of(about: &Value) -> Result<u64, Refusal> {
    match about {
        Value::Someone(who) => Ok(who.bits()),
        Value::Text(name) => Ok(Digest::default().bytes(name).finish() | Notes::NAMED),
        _ => Err(Refusal::new(
            "a relationship is with a creature, a visitor or a name",
            "for example: me.traits.liking[it]",
        )),
    }
}

impl ScriptWorld<'_> {
    fn address(&self) -> Result<(usize, usize), Refusal> {
        self.world
            .rota
            .address(self.place)
            .ok_or_else(|| Refusal::new("this is for a creature's own functions", "a test acts through `t`"))
    }

    fn me(&self) -> Option<Handle> {
        self.world.rota.address(self.place).map(|(herd, row)| self.world.scene.herds[herd].handle[row])
    }

    fn context(&self) -> Result<(Context<'_>, usize), Refusal> {
        self.address().map(|(herd, row)| (context(&self.world.piece, &self.world.scene, herd, self.world.tick), row))
    }

    fn with_creature<R>(
        &mut self,
        work: impl FnOnce(&mut Creature, &mut Turn) -> Result<R, Refusal>,
    ) -> Result<R, Refusal> {
        let ((herd, row), world) = (self.address()?, &mut *self.world);
        let context = context(&world.piece, &world.scene, herd, world.tick);
        work(&mut world.herds[herd].minds.creature(row, &context), &mut world.rota.turn)
    }

    fn scent_named(&self, name: &str) -> Result<u16, Refusal> {
        let names = self.world.piece.room.scents.iter().map(|scent| &scent.name);
        names
            .clone()
            .position(|known| &**known == name)
            .map(|place| place as u16)
            .ok_or_else(|| unknown("scent", name, names))
    }

    /// A name of a kind stands for the nearest that is sensed.
    fn single_out(&self, subject: Subject) -> Subject {
        let Ok((context, row)) = self.context() else { return Subject::Nothing };
        context.viewer(row).locate(subject, false).map_or(Subject::Nothing, |one| one.subject)
    }

    /// `None` also if that part of it is hidden from whoever is asking.
    #[inline]
    fn showing(&self, who: Handle, part: &str) -> Option<CreatureView<'_>> {
        self.world.view(who).filter(|portrait| self.me().is_none_or(|me| me == who) || !portrait.hides(part))
    }

    /// The commonest question, answered without fetching the rest of a portrait from memory.
    #[inline]
    fn own_feeling(&self, who: Handle, name: &str) -> Option<f32> {
        let (herd, row) = self.world.rota.address(self.place).filter(|_| self.me() == Some(who))?;
        let place = Quality::find(&self.world.piece.species[herd].feelings, name)?;
        Some(self.world.herds[herd].minds.feelings.row(row)[place])
    }

    fn unknown_quality(&self, who: Handle, among: Qualities, name: &str) -> Refusal {
        let known = self.quality_names(who, among);
        let noun = match among {
            Qualities::Feelings => "feeling",
            Qualities::Traits => "trait",
            Qualities::States => "layer",
        };
        let refusal = unknown(noun, name, &known);
        if known.is_empty() {
            Refusal { fix: format!("declare it with {noun}s {{ {name} = 0 }}"), ..refusal }
        } else {
            refusal
        }
    }
}

impl Stage for ScriptWorld<'_> {
    fn next_call(&mut self, mut last: Option<Outcome>, spent: bool) -> Option<Call> {
        if self.place == SCORING {
            match self.world.next_to_score(last.take(), spent) {
                None => self.place = 0,
                call => return call,
            }
        }
        while self.world.rota.address(self.place).is_some() {
            let had_whole_tick = self.place == 0;
            let step = self.with_creature(|me, turn| {
                let step = turn.step(me, last.take(), spent);
                // One that is cut short keeps its place in the queue, unless it has had a whole tick to itself.
                if matches!(step, Step::Finished) || had_whole_tick {
                    me.signals.waited = 0;
                }
                Ok(step)
            });
            match step.ok()? {
                Step::Call(call) => return Some(call),
                Step::Paused => return None,
                Step::Finished => self.place += 1,
            }
            self.world.rota.turn.begin();
        }
        None
    }

    fn piece(&self) -> &Piece {
        &self.world.piece
    }

    fn population(&self) -> usize {
        self.world.creatures()
    }

    fn now(&self) -> f64 {
        time::seconds(self.world.tick)
    }

    fn random(&mut self) -> f64 {
        match self.world.rota.address(self.place) {
            Some((herd, row)) => self.world.herds[herd].minds.mind[row].rng.unit(),
            None => self.world.population.rng.unit(),
        }
    }

    fn read(&self, who: Handle, field: Field) -> Reading<'_> {
        let someone = |who: Option<Handle>| Reading::Subject(who.map_or(Subject::Nothing, Subject::Someone));
        let portrait = match field {
            Field::State => self.showing(who, "state"),
            Field::It => self.showing(who, "it"),
            Field::Group | Field::Leader => self.showing(who, "group"),
            _ => self.world.view(who),
        };
        portrait.map_or(Reading::Nothing, |portrait| match field {
            Field::Species if portrait.species.is_none() => {
                Reading::Text(self.world.graves.lost_species(who).map_or("visitor", |name| name))
            }
            Field::Group => someone(self.world.group_of(who)),
            Field::Leader => someone(self.world.members_of(self.world.group_of(who).unwrap_or(who)).next()),
            _ => portrait.read(
                field,
                if field == Field::It && Some(who) == self.me() { self.world.rota.turn.layer() } else { 0 },
            ),
        })
    }

    fn quality(&self, who: Handle, among: Qualities, name: &str) -> Result<Reading<'_>, Refusal> {
        if let Some(value) = self.own_feeling(who, name).filter(|_| among == Qualities::Feelings) {
            return Ok(Reading::Number(Value::shortest(value)));
        }
        let portrait = self.showing(who, if among == Qualities::States { "state" } else { name });
        match portrait.and_then(|portrait| portrait.quality(among, name)) {
            Some(reading) => Ok(reading),
            // Others may be of any species, so for them a missing name is no mistake.
            None if self.me().is_some_and(|me| me != who) => Ok(Reading::Nothing),
            None => Err(self.unknown_quality(who, among, name)),
        }
    }

    fn quality_names(&self, who: Handle, among: Qualities) -> Vec<Name> {
        self.world.view(who).map(|portrait| portrait.names(among)).unwrap_or_default()
    }

    fn position_of(&self, subject: Subject) -> Option<Vec3> {
        match subject {
            Subject::Any(_) => self.position_of(self.single_out(subject)),
            Subject::Someone(who) => self.world.view(who).map(|portrait| portrait.body.position),
            _ => self.world.scene.position_of(subject),
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.perform(action)
    }

    fn ask(&mut self, question: Question) -> Result<(Value, usize), Refusal> {
        self.answer(question).map(|answer| (answer, std::mem::take(&mut self.world.looked_at)))
    }

    fn is_replaced(&self) -> bool {
        self.address()
            .is_ok_and(|(herd, row)| self.world.rota.turn.is_replaced(self.world.herds[herd].minds.layers.row(row)))
    }

    fn report(&mut self, problem: Diagnostic) {
        self.world.journal.report(problem);
    }
}
