//! The tick's one batch of Lua: whose turn comes when, and the world as functions see it.

use glam::Vec3;

use super::{World, context};
use crate::base::{Diagnostic, Handle, Name, did_you_mean, limits, time};
use crate::mind::{Creature, Move, Step, Turn};
use crate::space::{Kind, Subject};
use crate::species::{
    Action, Budget, Call, Field, Origin, Outcome, Piece, Qualities, Quality, Reading, Refusal, Scripts, Spent, Stage,
};

/// A creature near a visitor goes ahead of those that have waited up to this many ticks longer. Any who have waited
/// more than that go ahead of it, so nobody starves.
const HEAD_START: u16 = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket {
    /// Counts down, so that the most urgent sorts first.
    patience: u16,
    herd: u16,
    row: u32,
}

#[derive(Default)]
pub struct Rota {
    tickets: Vec<Ticket>,
    turn: Turn,
    /// The pairs of lines that have been blamed for a flicker.
    blamed: Vec<[Origin; 2]>,
}

impl World {
    pub(super) fn think(&mut self, scripts: &mut dyn Scripts, budget: &Budget) -> Spent {
        self.read_signals();
        self.rota.tickets.sort_unstable();
        self.rota.turn.begin();
        scripts.think(&mut Thinking { world: self, place: 0 }, budget)
    }

    fn read_signals(&mut self) {
        self.rota.tickets.clear();
        for herd in 0..self.herds.len() {
            for row in 0..self.herds[herd].minds.signals.len() {
                let signals = self.herds[herd].minds.signals[row];
                if signals.waited > 0 {
                    let urgency = signals.waited.saturating_add(HEAD_START * u16::from(signals.near_visitor));
                    self.rota.tickets.push(Ticket { patience: !urgency, herd: herd as u16, row: row as u32 });
                }
                if signals.flickers || signals.overflowed {
                    self.warn_about(herd, row);
                }
            }
        }
    }

    fn warn_about(&mut self, herd: usize, row: usize) {
        let (species, minds) = (&self.piece.species[herd], &mut self.herds[herd].minds);
        if std::mem::take(&mut minds.signals[row].overflowed) {
            let title =
                format!("more happens to a {} than it can answer, so the newest events are dropped", species.name);
            self.journal.report(Diagnostic::warning(title).note(format!("the limit is {} waiting", limits::INBOX)));
        }
        let flickers = std::mem::take(&mut minds.signals[row].flickers);
        let Some(layer) = minds.layers.row(row).iter().max_by_key(|layer| layer.restless).filter(|_| flickers) else {
            return;
        };
        let mut lines = layer.moved_by;
        lines.sort();
        if self.journal.problems.is_empty() {
            self.rota.blamed.clear();
        }
        let (Some(one), Some(other)) = (self.piece.span_of(lines[0]), self.piece.span_of(lines[1])) else { return };
        if !self.rota.blamed.contains(&lines) && self.rota.blamed.len() < limits::PROBLEMS {
            self.rota.blamed.push(lines);
            let title = format!("a {} flickers between states, because of {one} and {other}", species.name);
            let flicker =
                Diagnostic::warning(title).at(&one, "this moves it").at(&other, "and this moves it straight on");
            self.journal
                .report(flicker.note("leave a gap between the two conditions, or make one state `busy = true`"));
        }
    }
}

struct Thinking<'a> {
    world: &'a mut World,
    /// Whose turn it is, among the tickets.
    place: usize,
}

impl Thinking<'_> {
    fn address(&self) -> (usize, usize) {
        let ticket = self.world.rota.tickets[self.place];
        (ticket.herd.into(), ticket.row as usize)
    }

    fn me(&self) -> Handle {
        let (herd, row) = self.address();
        self.world.scene.herds[herd].handle[row]
    }

    fn with_creature<R>(&mut self, work: impl FnOnce(&mut Creature, &mut Turn) -> R) -> R {
        let ((herd, row), world) = (self.address(), &mut *self.world);
        let context = context(&world.piece, &world.scene, herd, world.tick);
        work(&mut world.herds[herd].minds.creature(row, &context), &mut world.rota.turn)
    }

    /// A name of a kind stands for the nearest that is sensed.
    fn single_out(&self, subject: Subject) -> Subject {
        let (herd, row) = self.address();
        let context = context(&self.world.piece, &self.world.scene, herd, self.world.tick);
        context.viewer(row).locate(subject, false).map_or(Subject::Nothing, |one| one.subject)
    }

    fn go(&mut self, name: &str, it: Subject, origin: Origin) -> Result<(), Refusal> {
        let it = match it {
            Subject::Nothing => None,
            Subject::Any(_) => Some(self.single_out(it)),
            it => Some(it),
        };
        self.with_creature(|me, turn| {
            let species = me.context.species;
            let names = species.states.iter().map(|state| &*state.name);
            let to = species
                .find_state(name)
                .ok_or_else(|| Refusal::new(format!("no state called \"{name}\""), did_you_mean(name, names)))?;
            if turn.is_in_run() && usize::from(species.state(to).layer) != turn.layer() {
                return Err(Refusal::new(format!("\"{name}\" is in another layer"), "a `go` stays within one layer"));
            }
            me.go(Move { to, it, origin, timed: false });
            Ok(())
        })
    }

    fn unknown(&self, among: Qualities, name: &str) -> Refusal {
        let known = self.quality_names(self.me(), among);
        let noun = match among {
            Qualities::Feelings => "feeling",
            Qualities::Traits => "trait",
            Qualities::States => "layer",
        };
        let fix = match known.is_empty() {
            true => format!("declare it with {noun}s {{ {name} = 0 }}"),
            false => did_you_mean(name, known.iter().map(|name| &**name)),
        };
        Refusal::new(format!("no {noun} called \"{name}\""), fix)
    }

    fn set(&mut self, who: Handle, among: Qualities, name: &str, value: f64) -> Result<(), Refusal> {
        if who != self.me() {
            return Err(Refusal::new("other creatures are read-only", "`send` it a message, and let it change itself"));
        }
        let (herd, row) = self.address();
        let (species, minds) = (&self.world.piece.species[herd], &mut self.world.herds[herd].minds);
        let (names, column, value) = match among {
            Qualities::Feelings => (&species.feelings, &mut minds.feelings, value.clamp(0.0, 1.0)),
            Qualities::Traits => (&species.traits, &mut minds.traits, value.clamp(-1e9, 1e9)),
            Qualities::States => return Err(Refusal::new("`states` is read-only", "change state with go(\"name\")")),
        };
        let Some(index) = Quality::find(names, name) else { return Err(self.unknown(among, name)) };
        column.row_mut(row)[index] = value as f32;
        Ok(())
    }

    fn weigh(&mut self, name: &str, weight: Option<f64>) -> Result<(), Refusal> {
        self.with_creature(|me, _| {
            let used =
                me.context.species.states.iter().flat_map(|state| &state.steer).map(|steer| steer.primitive.word.name);
            let unused = || Refusal::new(format!("no state steers with `{name}`"), did_you_mean(name, used.clone()));
            let word = used.clone().find(|&word| word == name).ok_or_else(unused)?;
            me.mind.weights.retain(|own| own.0 != word);
            me.mind.weights.extend(weight.map(|weight| (word, weight.clamp(-1e9, 1e9) as f32)));
            Ok(())
        })
    }

    fn spawn(&mut self, name: &str, at: Subject) -> Result<(), Refusal> {
        let Some(Subject::Any(Kind::Species(herd))) = self.piece().named(name) else {
            let known = self.piece().species.iter().map(|species| &*species.name);
            return Err(Refusal::new(format!("no species called \"{name}\""), did_you_mean(name, known)));
        };
        let place = match at {
            Subject::Zone(_) => Some(at),
            _ => self.position_of(at).or_else(|| self.position_of(Subject::Someone(self.me()))).map(Subject::Point),
        };
        self.world.expect_birth(herd.into(), place.unwrap_or_default())
    }
}

impl Stage for Thinking<'_> {
    fn next_call(&mut self, mut last: Option<Outcome>, spent: bool) -> Option<Call> {
        while self.place < self.world.rota.tickets.len() {
            let had_whole_tick = self.place == 0;
            let step = self.with_creature(|me, turn| {
                let step = turn.step(me, last.take(), spent);
                // One that is cut short keeps its place in the queue, unless it has had a whole tick to itself.
                if matches!(step, Step::Finished) || had_whole_tick {
                    me.signals.waited = 0;
                }
                step
            });
            match step {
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
        let (herd, row) = self.address();
        self.world.herds[herd].minds.mind[row].rng.unit()
    }

    fn read(&self, who: Handle, field: Field) -> Reading<'_> {
        let layer = if field == Field::It && who == self.me() { self.world.rota.turn.layer() } else { 0 };
        self.world.portrait(who).map_or(Reading::Nothing, |portrait| portrait.read(field, layer))
    }

    fn quality(&self, who: Handle, among: Qualities, name: &str) -> Result<Reading<'_>, Refusal> {
        match self.world.portrait(who).and_then(|portrait| portrait.quality(among, name)) {
            Some(reading) => Ok(reading),
            // Others may be of any species, so for them a missing name is no mistake.
            None if who != self.me() => Ok(Reading::Nothing),
            None => Err(self.unknown(among, name)),
        }
    }

    fn quality_names(&self, who: Handle, among: Qualities) -> Vec<Name> {
        self.world.portrait(who).map(|portrait| portrait.names(among)).unwrap_or_default()
    }

    fn position_of(&self, subject: Subject) -> Option<Vec3> {
        let room = &self.world.piece.room;
        match subject {
            Subject::Nothing => None,
            Subject::Any(_) => self.position_of(self.single_out(subject)),
            Subject::Someone(who) => self.world.portrait(who).map(|portrait| portrait.outside.position),
            Subject::Point(point) => Some(point),
            Subject::Place(index) => Some(room.places[usize::from(index)].1),
            Subject::Zone(index) => Some(room.zones[usize::from(index)].1.middle().extend(room.bounds.low.z)),
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let me = self.me();
        match action {
            Action::Go { state, it, origin } => return self.go(state, it, origin),
            Action::Set { who, among, name, value } => return self.set(who, among, name, value),
            Action::Weight { word, weight } => return self.weigh(word, weight),
            Action::Send { to, name, value } => return self.world.mail.post(me, to, name, value),
            Action::Spawn { species, at } => return self.spawn(species, at),
            Action::Vanish if self.world.population.deaths.last() == Some(&me) => {}
            Action::Vanish => self.world.population.deaths.push(me),
            Action::Print(line) => self.world.journal.print(&line),
        }
        Ok(())
    }

    fn report(&mut self, problem: Diagnostic) {
        self.world.journal.report(problem);
    }
}
