//! Messages, cues and cuts that reach every room, and what scripts post to the broker.

use serde::{Deserialize, Serialize};

use super::{Network, Outgoing};
use crate::base::{Diagnostic, Handle, Name, Value, limits};
use crate::piece::{MessageReach, Refusal, SourceLine, is_topic};
use crate::space::{BodyKind, Subject};
use crate::world::core::{Core, step_into};
use crate::world::systems::avatars::{AvatarCommand, AvatarTarget};
use crate::world::systems::mail::{Mail, MailMessage, Payload};
use crate::world::systems::timeline::Timeline;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RelayedContent {
    Message(Name, Value),
    /// A state, with its parameters.
    Cue(Name, Value),
    Cut(Name),
    /// For the avatar of the participant with this key.
    Command(String, AvatarCommand),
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

impl Relayed {
    pub fn command(&self) -> Option<(AvatarTarget, &AvatarCommand)> {
        let RelayedContent::Command(key, command) = &self.content else { return None };
        Some((AvatarTarget::Participant { participant: key.clone() }, command))
    }
}

impl Network {
    fn passport_number(&self, core: &Core, who: Handle) -> Option<u64> {
        core.row_of(who).and_then(|(species_id, row)| Some(self.passport(core, species_id, row)?.number))
    }

    /// Forwards to other rooms anything that is addressed to all, to a species, or to a ghost.
    pub fn relay(
        &mut self,
        core: &mut Core,
        from: Handle,
        to: Subject,
        is_private: bool,
        content: impl FnOnce() -> RelayedContent,
    ) {
        if self.peers.is_empty() {
            return;
        }
        let to = match to {
            Subject::Nothing => Some(Addressee::All),
            Subject::Any(BodyKind::Species(species_id)) => {
                Some(Addressee::Species(core.piece.species[usize::from(species_id)].name.clone()))
            }
            Subject::Someone(who) if core.is_ghost(who) => self.passport_number(core, who).map(Addressee::Passport),
            _ => None,
        };
        let Some(to) = to else { return };
        if self.relayed.len() < limits::RELAYED {
            self.relayed.push(Relayed { from: self.passport_number(core, from), to, content: content(), is_private });
        } else {
            let storm =
                Diagnostic::warning("too many messages in one tick for other rooms, so the rest stay in this one");
            core.log.report(
                storm.note(format!("the limit is {}; one sent `within` a range never leaves", limits::RELAYED)),
            );
        }
    }

    pub fn relay_command(&mut self, key: &str, command: &AvatarCommand) {
        let content = RelayedContent::Command(key.into(), command.clone());
        self.relayed.extend((self.relayed.len() < limits::RELAYED).then_some(Relayed {
            from: None,
            to: Addressee::All,
            content,
            is_private: true,
        }));
    }

    pub fn send_relayed(&mut self) {
        if !self.relayed.is_empty() {
            self.outbox.push(Outgoing::Relayed(std::mem::take(&mut self.relayed)));
        }
    }

    pub fn take_relayed(&mut self, core: &Core, timeline: &mut Timeline, all: &[Relayed]) {
        for relayed in all {
            match &relayed.content {
                RelayedContent::Cut(scene) => _ = timeline.cut_to(core, scene),
                _ => self.incoming.push(relayed.clone()),
            }
        }
    }

    pub fn deliver_relayed(&mut self, core: &mut Core, mail: &mut Mail) {
        std::mem::take(&mut self.incoming).iter().for_each(|relayed| self.deliver(core, mail, relayed));
    }

    /// Ignores anything that this room's piece has no name for.
    fn deliver(&self, core: &mut Core, mail: &mut Mail, Relayed { from, to, content, is_private }: &Relayed) {
        let to = match to {
            Addressee::All => Some(Subject::Nothing),
            Addressee::Species(name) => {
                core.species_named(name).ok().map(|species_id| Subject::Any(BodyKind::Species(species_id as u16)))
            }
            Addressee::Passport(number) => {
                self.own_passports(core).find(|own| own.1.number == *number).map(|own| Subject::Someone(own.0))
            }
        };
        let (Some(to), from) = (to, from.and_then(|number| self.ghost_of(core, number))) else { return };
        let payload = match content {
            RelayedContent::Cut(_) | RelayedContent::Command(..) => None,
            RelayedContent::Message(name, value) => {
                let carry = MessageReach { within: None, private: *is_private };
                mail.known(name).map(|name| Payload::Message(name, value.portable(), carry))
            }
            RelayedContent::Cue(state, params) => {
                let species_id = match to {
                    Subject::Any(BodyKind::Species(species_id)) => Some(usize::from(species_id)),
                    Subject::Someone(who) => core.row_of(who).map(|at| at.0),
                    _ => None,
                };
                let it = from.map(Subject::Someone);
                species_id
                    .and_then(|species_id| {
                        step_into(
                            &core.piece,
                            &core.piece.species[species_id],
                            state,
                            it,
                            &params.portable(),
                            SourceLine::default(),
                        )
                        .ok()
                    })
                    .map(Payload::Cue)
            }
        };
        if let Some(payload) = payload {
            mail.deliver(core, &MailMessage { from, to, payload });
        }
    }

    pub fn post(&mut self, topic: Name, value: Value) -> Result<(), Refusal> {
        if !is_topic(&topic, false) {
            let fix = "a topic has up to 256 bytes, no + or #, and does not start with bestiary/";
            return Err(Refusal::new("this cannot be a topic", fix));
        } else if self.outbox.len() >= limits::RELAYED {
            return Err(Refusal::new("too many posts in one tick", format!("the limit is {}", limits::RELAYED)));
        }
        self.outbox.push(Outgoing::Post(topic, value));
        Ok(())
    }
}
