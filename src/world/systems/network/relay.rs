//! Messages, cues and cuts that reach every room, and what scripts post to the broker.

use serde::{Deserialize, Serialize};

use super::Outgoing;
use crate::base::{Diagnostic, Handle, Name, Value, limits};
use crate::space::{Kind, Subject};
use crate::species::{Carry, Origin, Refusal, is_topic};
use crate::world::World;
use crate::world::script_api::step_into;
use crate::world::systems::mail::{Message, Payload};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RelayedContent {
    Message(Name, Value),
    /// A state, with its parameters.
    Cue(Name, Value),
    Cut(Name),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Addressee {
    All,
    Species(Name),
    Passport(u64),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Relayed {
    /// The number of the sender's passport.
    from: Option<u64>,
    to: Addressee,
    #[serde(rename = "word")]
    content: RelayedContent,
    /// Nobody may overhear it.
    #[serde(default)]
    is_private: bool,
}

impl World {
    fn passport_number(&self, who: Handle) -> Option<u64> {
        self.row_of(who).and_then(|(herd, row)| Some(self.herds[herd].papers.get(row)?.passport.number))
    }

    /// Passes on what is for all, for a species, or for a copy's original.
    pub(crate) fn relay(&mut self, from: Handle, to: Subject, is_private: bool, word: impl FnOnce() -> RelayedContent) {
        if self.abroad.peers.is_empty() {
            return;
        }
        let to = match to {
            Subject::Nothing => Some(Addressee::All),
            Subject::Any(Kind::Species(herd)) => {
                Some(Addressee::Species(self.piece.species[usize::from(herd)].name.clone()))
            }
            Subject::Someone(who) if self.is_ghost(who) => self.passport_number(who).map(Addressee::Passport),
            _ => None,
        };
        let Some(to) = to else { return };
        if self.abroad.relayed.len() < limits::RELAYED {
            self.abroad.relayed.push(Relayed { from: self.passport_number(from), to, content: word(), is_private });
        } else {
            let storm =
                Diagnostic::warning("too many messages in one tick for other rooms, so the rest stay in this one");
            self.journal.report(
                storm.note(format!("the limit is {}; one sent `within` a range never leaves", limits::RELAYED)),
            );
        }
    }

    pub(crate) fn take_relayed(&mut self, relayed: &Relayed) {
        match relayed.content {
            RelayedContent::Cut(_) => self.deliver_relayed(relayed),
            _ => self.abroad.incoming.push(relayed.clone()),
        }
    }

    pub(crate) fn deliver_incoming(&mut self) {
        std::mem::take(&mut self.abroad.incoming).iter().for_each(|relayed| self.deliver_relayed(relayed));
    }

    /// What this room's piece has no name for is not meant for it.
    fn deliver_relayed(&mut self, Relayed { from, to, content: word, is_private }: &Relayed) {
        let to = match to {
            Addressee::All => Some(Subject::Nothing),
            Addressee::Species(name) => self.herd_named(name).ok().map(|herd| Subject::Any(Kind::Species(herd as u16))),
            Addressee::Passport(number) => {
                self.own_passports().find(|own| own.1.number == *number).map(|own| Subject::Someone(own.0))
            }
        };
        let (Some(to), from) = (to, from.and_then(|number| self.ghost_of(number))) else { return };
        let contents = match word {
            RelayedContent::Cut(scene) => return drop(self.cut_to(scene)),
            RelayedContent::Message(name, value) => {
                let carry = Carry { within: None, private: *is_private };
                self.mail.known(name).map(|name| Payload::Message(name, value.portable(), carry))
            }
            RelayedContent::Cue(state, params) => {
                let herd = match to {
                    Subject::Any(Kind::Species(herd)) => Some(usize::from(herd)),
                    Subject::Someone(who) => self.row_of(who).map(|at| at.0),
                    _ => None,
                };
                let it = from.map(Subject::Someone);
                herd.and_then(|herd| step_into(&self.piece.species[herd], state, it, params, Origin::default()).ok())
                    .map(Payload::Cue)
            }
        };
        if let Some(contents) = contents {
            self.deliver(&Message { from, to, payload: contents });
        }
    }

    pub(crate) fn post(&mut self, topic: Name, value: Value) -> Result<(), Refusal> {
        if !is_topic(&topic, false) {
            let fix = "a topic has up to 256 bytes, no + or #, and does not start with bestiary/";
            return Err(Refusal::new("this cannot be a topic", fix));
        } else if self.abroad.outbox.len() >= limits::RELAYED {
            return Err(Refusal::new("too many posts in one tick", format!("the limit is {}", limits::RELAYED)));
        }
        self.abroad.outbox.push(Outgoing::Post(topic, value));
        Ok(())
    }
}
