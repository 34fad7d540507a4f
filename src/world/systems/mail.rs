//! Messages, sounds and cues. They are put in inboxes once all have had their turn, to be answered on the next tick.

use crate::base::{Diagnostic, Handle, Name, Number, Value, limits};
use crate::mind::{Creature, Move, News};
use crate::space::{Kind, Subject};
use crate::species::{Carry, Piece, Refusal, Trigger};
use crate::world::{World, context};

pub enum Payload {
    Message(Name, Value, Carry),
    Sound(Name, f32),
    Cue(Move),
}

pub struct Message {
    pub from: Option<Handle>,
    /// `Nothing` is everybody.
    pub to: Subject,
    pub payload: Payload,
}

#[derive(Default)]
pub struct Mail {
    outbox: Vec<Message>,
    /// The names of messages and sounds that anything listens for, in order.
    heard: Vec<Name>,
    /// For each species, the messages that it overhears and the sounds that it hears, with the faintest that counts.
    overheard: Vec<Vec<(Name, Option<f32>)>>,
    /// Deliveries on this tick, and what was in inboxes before it.
    pub load: usize,
    near: Vec<(usize, f32)>,
}

impl Mail {
    pub fn listen(&mut self, piece: &Piece) {
        let faintest = |louder| if let Number::Fixed(slot) = louder { piece.numbers[..][slot] } else { 1e-4 };
        let eavesdrop = |trigger: &Trigger| match trigger {
            Trigger::Overhear(name) => Some((name.clone(), None)),
            Trigger::Hear { name, louder } => Some((name.clone(), Some(faintest(*louder)))),
            _ => None,
        };
        let species = piece.species.iter().map(|species| species.states.iter().flat_map(|state| &state.events));
        self.overheard = species.map(|events| events.filter_map(|event| eavesdrop(&event.trigger)).collect()).collect();
        self.heard = piece.messages_heard();
        self.heard.extend(self.overheard.iter().flatten().map(|heard| heard.0.clone()));
        self.heard.sort();
    }

    fn listening(&self, herd: usize, name: &Name) -> impl Iterator<Item = Option<f32>> {
        self.overheard[herd].iter().filter(move |heard| heard.0 == *name).map(|heard| heard.1)
    }

    /// `None` if nothing listens for it.
    pub fn known(&self, name: &str) -> Option<Name> {
        self.heard.binary_search_by(|heard| (**heard).cmp(name)).ok().map(|place| self.heard[place].clone())
    }

    pub fn post(&mut self, from: Handle, to: Subject, contents: Option<Payload>) -> Result<(), Refusal> {
        if self.outbox.len() == limits::SENDS {
            return Err(Refusal::new("too many messages in one tick", format!("the limit is {}", limits::SENDS)));
        }
        self.outbox.extend(contents.map(|contents| Message { from: Some(from), to, payload: contents }));
        Ok(())
    }
}

impl World {
    pub(crate) fn deliver_mail(&mut self) {
        let mut letters = std::mem::take(&mut self.mail.outbox);
        if !letters.drain(..).all(|letter| self.deliver(&letter)) {
            self.report_message_storm();
        }
        self.mail.outbox = letters;
    }

    pub(crate) fn deliver_from_outside(&mut self, to: &str, name: &str, value: &Value) {
        let to = match self.piece.named(to) {
            Some(species @ Subject::Any(Kind::Species(_))) => species,
            _ if to == "all" => Subject::Nothing,
            _ => {
                return self.journal.report_from_outside(Diagnostic::warning(format!(
                    "a message came for \"{to}\", which is not a species"
                )));
            }
        };
        let letter = self.mail.known(name).map(|name| Message {
            from: None,
            to,
            payload: Payload::Message(name, value.clone(), Carry::default()),
        });
        if !letter.is_none_or(|letter| self.deliver(&letter)) {
            self.report_message_storm();
        }
    }

    /// False if the post is too full to take it.
    pub(crate) fn deliver(&mut self, letter: &Message) -> bool {
        let sender = letter.from.and_then(|from| self.view(from)).map_or(0, |sender| sender.body.id);
        self.observer.note(self.tick, sender, letter);
        let from = letter.from.map_or(Subject::Nothing, Subject::Someone);
        let one = if let Subject::Someone(handle) = letter.to { self.scene.registry.get(handle) } else { None };
        (0..self.herds.len()).all(|herd| {
            let kind = Kind::Species(herd as u16);
            let addressee = one.filter(|one| one.kind == kind).map(|one| one.row as usize);
            let to_all = letter.to == Subject::Nothing || letter.to == Subject::Any(kind);

            match &letter.payload {
                Payload::Cue(step) => {
                    !to_all && addressee.is_none()
                        || self.reach(letter, herd, addressee, None, |me, _| me.take_cue(*step, sender))
                }
                Payload::Sound(name, loudness) => {
                    self.mail.listening(herd, name).flatten().reduce(f32::min).is_none_or(|faintest| {
                        let hear = |me: &mut Creature, distance: f32| {
                            _ = me.receive(News::Sound(name, loudness / distance.max(1.0)), from)
                        };
                        self.reach(letter, herd, None, Some((loudness / faintest).min(1e6)), hear)
                    })
                }
                Payload::Message(name, value, carry) => {
                    let overheard = !to_all
                        && !carry.private
                        && letter.from.is_some()
                        && self.mail.listening(herd, name).any(|faintest| faintest.is_none());
                    let earshot = carry.within.unwrap_or(self.piece.numbers[..][self.piece.species[herd].range]);
                    let hear = |me: &mut Creature, _| _ = me.receive(News::Message(name, value), from);
                    let overhear = |me: &mut Creature, _| {
                        if Some(me.row) != addressee {
                            me.receive(News::Overheard(name, value, letter.to), from);
                        }
                    };
                    (!to_all && addressee.is_none() || self.reach(letter, herd, addressee, carry.within, hear))
                        && (!overheard || self.reach(letter, herd, None, Some(earshot), overhear))
                }
            }
        })
    }

    /// Visits one of a herd, or all but the sender, if they are within `range`. Each comes with its distance.
    fn reach(
        &mut self,
        letter: &Message,
        herd: usize,
        one: Option<usize>,
        range: Option<f32>,
        mut visit: impl FnMut(&mut Creature, f32),
    ) -> bool {
        let most = limits::QUEUED + 2 * self.creatures();
        let (bodies, bounds) = (&self.scene.herds[herd], &self.piece.room.bounds);
        let source = letter.from.and_then(|from| self.view(from)).map(|sender| sender.body.position).zip(range);
        let near = &mut self.mail.near;
        near.clear();
        match (one, source) {
            (Some(row), _) => near.extend(
                source
                    .is_none_or(|(at, range)| bounds.offset(at, bodies.position[row]).length() <= range)
                    .then_some((row, 0.0)),
            ),
            (None, Some((at, range))) if !self.piece.species[herd].backstage => {
                bodies.grid.within(at, range, bounds, |row, to| near.push((row, to.length())))
            }
            // Those backstage are nowhere, and hear everything.
            (None, _) => near.extend((0..bodies.len()).map(|row| (row, 0.0))),
        }
        self.mail.load += near.len();
        if self.mail.load > most {
            return false;
        }
        let context = context(&self.piece, &self.scene, herd, self.tick);
        for &(row, distance) in near.iter().filter(|(row, _)| one.is_some() || letter.from != Some(bodies.handle[*row]))
        {
            visit(&mut self.herds[herd].minds.creature(row, &context), distance);
        }
        true
    }

    fn report_message_storm(&mut self) {
        let storm = Diagnostic::warning("more messages are sent than can be answered, so the newest are dropped");
        self.journal.report(storm.note(format!("the limit is {} waiting, plus two for each creature", limits::QUEUED)));
    }
}
