//! Messages, sounds and cues. They are put in inboxes once all have had their turn, to be answered on the next tick.

use crate::base::{Diagnostic, Handle, Name, Number, Value, limits};
use crate::mind::{CreatureMind, InboxItem};
use crate::piece::{MessageReach, Refusal, Trigger};
use crate::space::{BodyKind, Subject};
use crate::world::core::{Core, Move};
use crate::world::system::{Reload, System};

pub enum Payload {
    Message(Name, Value, MessageReach),
    Sound(Name, f32),
    Cue(Move),
}

pub struct MailMessage {
    pub from: Option<Handle>,
    /// `Nothing` is everybody.
    pub to: Subject,
    pub payload: Payload,
}

/// For the studio: its tick, its sender's id, whom it is for, its name and its value.
pub type RecentMessage = (u64, u32, Subject, Name, Value);
/// The most messages that are recorded between two reads by the studio.
const RECENT: usize = 16;

#[derive(Default)]
pub struct Mail {
    outbox: Vec<MailMessage>,
    /// The names of messages and sounds that anything listens for, sorted.
    heard: Vec<Name>,
    /// For each species, the messages that it overhears and the sounds that it hears, with the faintest that counts.
    /// A sound with an empty name is any.
    overheard: Vec<Vec<(Name, Option<f32>)>>,
    /// Deliveries on this tick, and what was in inboxes before it.
    load: usize,
    near: Vec<(usize, f32)>,
    recent: Vec<RecentMessage>,
}

impl System for Mail {
    fn reload(&mut self, core: &mut Core, _: &Reload) {
        let piece = &core.piece;
        let faintest = |louder| if let Number::Fixed(slot) = louder { piece.numbers[..][slot] } else { 1e-4 };
        let eavesdrop = |trigger: &Trigger| match trigger {
            Trigger::Overhear(name) => Some((name.clone(), None)),
            Trigger::Hear { name, louder } => Some((name.clone().unwrap_or_default(), Some(faintest(*louder)))),
            _ => None,
        };
        let species = piece.species.iter().map(|species| species.states.iter().flat_map(|state| &state.events));
        self.overheard = species.map(|events| events.filter_map(|event| eavesdrop(&event.trigger)).collect()).collect();
        self.heard = piece.messages_heard();
        self.heard.extend(self.overheard.iter().flatten().map(|heard| heard.0.clone()));
        self.heard.sort();
    }
}

impl Mail {
    /// How many events are in inboxes as a tick's deliveries begin.
    pub fn set_waiting(&mut self, count: usize) {
        self.load = count;
    }

    pub fn take_recent(&mut self) -> Vec<RecentMessage> {
        std::mem::take(&mut self.recent)
    }

    fn note(&mut self, tick: u64, sender: u32, message: &MailMessage) {
        let (name, value) = match &message.payload {
            _ if self.recent.len() == RECENT => return,
            Payload::Message(name, value, _) => (name, value.clone()),
            Payload::Sound(name, loudness) => (name, Value::decimal(*loudness)),
            Payload::Cue(_) => return,
        };
        self.recent.push((tick, sender, message.to, name.clone(), value));
    }

    fn listening(&self, species_id: usize, name: &Name) -> impl Iterator<Item = Option<f32>> {
        self.overheard[species_id]
            .iter()
            .filter(move |heard| heard.0 == *name || heard.0.is_empty() && heard.1.is_some())
            .map(|heard| heard.1)
    }

    /// The shared copy of a message's or sound's name. `None` if nothing listens for it.
    pub fn known(&self, name: &str) -> Option<Name> {
        self.heard.binary_search_by(|heard| (**heard).cmp(name)).ok().map(|place| self.heard[place].clone())
    }

    /// The same for a sound, which may be heard by those who listen for any.
    pub fn known_sound(&self, name: &Name) -> Option<Name> {
        self.known(name).or_else(|| self.known("").map(|_| name.clone()))
    }

    pub fn post(&mut self, from: Handle, to: Subject, payload: Option<Payload>) -> Result<(), Refusal> {
        if self.outbox.len() == limits::SENDS {
            return Err(Refusal::new("too many messages in one tick", format!("the limit is {}", limits::SENDS)));
        }
        self.outbox.extend(payload.map(|payload| MailMessage { from: Some(from), to, payload }));
        Ok(())
    }

    pub fn deliver_outbox(&mut self, core: &mut Core) {
        let mut messages = std::mem::take(&mut self.outbox);
        if !messages.drain(..).all(|message| self.deliver(core, &message)) {
            report_message_storm(core);
        }
        self.outbox = messages;
    }

    pub fn deliver_from_outside(&mut self, core: &mut Core, to: &str, name: &str, value: &Value) {
        let to = match core.piece.named(to) {
            Some(species @ Subject::Any(BodyKind::Species(_))) => species,
            _ if to == "all" => Subject::Nothing,
            _ => {
                return core.log.report_from_outside(Diagnostic::warning(format!(
                    "a message came for \"{to}\", which is not a species"
                )));
            }
        };
        let message = self.known(name).map(|name| MailMessage {
            from: None,
            to,
            payload: Payload::Message(name, value.clone(), MessageReach::default()),
        });
        if !message.is_none_or(|message| self.deliver(core, &message)) {
            report_message_storm(core);
        }
    }

    /// Returns false if too many messages are waiting to deliver this one.
    pub fn deliver(&mut self, core: &mut Core, message: &MailMessage) -> bool {
        let sender = message.from.and_then(|from| core.view(from)).map_or(0, |sender| sender.body.id);
        self.note(core.tick, sender, message);
        let from = message.from.map_or(Subject::Nothing, Subject::Someone);
        let one = if let Subject::Someone(handle) = message.to { core.space.registry.get(handle) } else { None };
        (0..core.minds.len()).all(|species_id| {
            let kind = BodyKind::Species(species_id as u16);
            let addressee = one.filter(|one| one.kind == kind).map(|one| one.row as usize);
            let to_all = message.to == Subject::Nothing || message.to == Subject::Any(kind);

            match &message.payload {
                Payload::Cue((step, targets)) => {
                    !to_all && addressee.is_none()
                        || self.reach(core, message, species_id, addressee, None, |me, _| {
                            me.take_cue(*step, targets, sender)
                        })
                }
                Payload::Sound(name, loudness) if !to_all => {
                    let hear = |me: &mut CreatureMind, _| _ = me.receive(InboxItem::Sound(name, *loudness), from);
                    addressee.is_none() || self.reach(core, message, species_id, addressee, None, hear)
                }
                Payload::Sound(name, loudness) => {
                    self.listening(species_id, name).flatten().reduce(f32::min).is_none_or(|faintest| {
                        let hear = |me: &mut CreatureMind, distance: f32| {
                            _ = me.receive(InboxItem::Sound(name, loudness / distance.max(1.0)), from)
                        };
                        self.reach(core, message, species_id, None, Some((loudness / faintest).min(1e6)), hear)
                    })
                }
                Payload::Message(name, value, carry) => {
                    let overheard = !to_all
                        && !carry.private
                        && message.from.is_some()
                        && self.listening(species_id, name).any(|faintest| faintest.is_none());
                    let earshot = carry.within.unwrap_or(core.piece.numbers[..][core.piece.species[species_id].range]);
                    let hear = |me: &mut CreatureMind, _| _ = me.receive(InboxItem::Message(name, value), from);
                    let overhear = |me: &mut CreatureMind, _| {
                        if Some(me.row) != addressee {
                            me.receive(InboxItem::Overheard(name, value, message.to), from);
                        }
                    };
                    (!to_all && addressee.is_none()
                        || self.reach(core, message, species_id, addressee, carry.within, hear))
                        && (!overheard || self.reach(core, message, species_id, None, Some(earshot), overhear))
                }
            }
        })
    }

    /// Visits one creature of a species, or all but the sender, if within `range`, each with its distance. Returns
    /// false if too many messages are waiting.
    fn reach(
        &mut self,
        core: &mut Core,
        message: &MailMessage,
        species_id: usize,
        one: Option<usize>,
        range: Option<f32>,
        mut visit: impl FnMut(&mut CreatureMind, f32),
    ) -> bool {
        let most = limits::QUEUED + 2 * core.creatures();
        let (bodies, bounds) = (&core.space.by_species[species_id], &core.piece.room.bounds);
        let source = message.from.and_then(|from| core.view(from)).map(|sender| sender.body.position).zip(range);
        let near = &mut self.near;
        near.clear();
        match (one, source) {
            (Some(row), _) => near.extend(
                source
                    .is_none_or(|(at, range)| bounds.offset(at, bodies.position[row]).length() <= range)
                    .then_some((row, 0.0)),
            ),
            (None, Some((at, range))) if !core.piece.species[species_id].backstage => {
                bodies.grid.within(at, range, bounds, |row, to| near.push((row, to.length())))
            }
            // Backstage creatures have no position, and hear everything.
            (None, _) => near.extend((0..bodies.len()).map(|row| (row, 0.0))),
        }
        self.load += near.len();
        if self.load > most {
            return false;
        }
        let (minds, context) = core.minds_in_context(species_id);
        let is_addressed = |row: usize| one.is_some() || message.from != Some(context.bodies.handle[row]);
        for &(row, distance) in near.iter().filter(|near| is_addressed(near.0)) {
            visit(&mut minds.creature(row, &context), distance);
        }
        true
    }
}

fn report_message_storm(core: &mut Core) {
    let storm = Diagnostic::warning("more messages are sent than can be answered, so the newest are dropped");
    core.log.report(storm.note(format!("the limit is {} waiting, plus two for each creature", limits::QUEUED)));
}
