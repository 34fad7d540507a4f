//! Messages, which arrive on the tick after they are sent.

use super::{World, context};
use crate::base::{Diagnostic, Handle, Name, Value, limits};
use crate::space::{Kind, Subject};
use crate::species::{Piece, Refusal, Trigger};

pub struct Letter {
    pub from: Subject,
    /// `Nothing` is everybody.
    pub to: Subject,
    pub name: Name,
    pub value: Value,
}

#[derive(Default)]
pub struct Mail {
    pub letters: Vec<Letter>,
    /// The names that some event listens for, in order.
    heard: Vec<Name>,
    /// Deliveries on this tick, and what was still in inboxes before it.
    pub load: usize,
}

impl Mail {
    pub fn listen(&mut self, piece: &Piece) {
        let events = piece.species.iter().flat_map(|species| &species.states).flat_map(|state| &state.events);
        let names = events
            .filter_map(|event| if let Trigger::Message(name) = &event.trigger { Some(name.clone()) } else { None });
        self.heard = names.collect();
        self.heard.sort();
        self.heard.dedup();
    }

    fn known(&self, name: &str) -> Option<Name> {
        self.heard.binary_search_by(|heard| (**heard).cmp(name)).ok().map(|place| self.heard[place].clone())
    }

    pub fn post(&mut self, from: Handle, to: Subject, name: &str, value: Value) -> Result<(), Refusal> {
        if self.letters.len() == limits::SENDS {
            return Err(Refusal::new("too many messages in one tick", format!("the limit is {}", limits::SENDS)));
        }
        self.letters.extend(self.known(name).map(|name| Letter { from: Subject::Someone(from), to, name, value }));
        Ok(())
    }
}

impl World {
    pub(super) fn deliver_mail(&mut self) {
        let mut letters = std::mem::take(&mut self.mail.letters);
        if !letters.drain(..).all(|letter| self.deliver(&letter)) {
            self.report_message_storm();
        }
        self.mail.letters = letters;
    }

    pub(super) fn deliver_from_outside(&mut self, to: &str, name: &str, value: &Value) {
        let to = match self.piece.named(to) {
            Some(species @ Subject::Any(Kind::Species(_))) => species,
            _ if to == "all" => Subject::Nothing,
            _ => {
                return self
                    .journal
                    .report(Diagnostic::warning(format!("a message came for \"{to}\", which is not a species")));
            }
        };
        let letter =
            self.mail.known(name).map(|name| Letter { from: Subject::Nothing, to, name, value: value.clone() });
        if !letter.is_none_or(|letter| self.deliver(&letter)) {
            self.report_message_storm();
        }
    }

    /// False if the post is too full to take it.
    fn deliver(&mut self, letter: &Letter) -> bool {
        let most = limits::QUEUED + self.creatures();
        let one = if let Subject::Someone(handle) = letter.to { self.scene.registry.get(handle) } else { None };
        for (index, herd) in self.herds.iter_mut().enumerate() {
            let (kind, bodies) = (Kind::Species(index as u16), &self.scene.herds[index]);
            let rows = match one {
                Some(address) if address.kind == kind => address.row as usize..address.row as usize + 1,
                _ if letter.to == Subject::Nothing || letter.to == Subject::Any(kind) => 0..bodies.len(),
                _ => continue,
            };
            self.mail.load += rows.len();
            if self.mail.load > most {
                return false;
            }
            let context = context(&self.piece, &self.scene, index, self.tick);
            for row in rows.filter(|&row| one.is_some() || letter.from != Subject::Someone(bodies.handle[row])) {
                herd.minds.creature(row, &context).receive(&letter.name, letter.from, &letter.value);
            }
        }
        true
    }

    fn report_message_storm(&mut self) {
        let storm = Diagnostic::warning("more messages are sent than can be answered, so the newest are dropped");
        self.journal.report(storm.note(format!("the limit is {} waiting, plus one for each creature", limits::QUEUED)));
    }
}
