//! Puts what a creature receives in its inbox: messages, sounds, invitations, and the ends of actions and journeys.

use super::CreatureMind;
use super::rules::RULES;
use super::state::QueuedEvent;
use crate::base::{Handle, Value, limits};
use crate::nav::JourneyEvent;
use crate::piece::{Event, RuleGate, Trigger};
use crate::space::{BodyKind, Subject};

#[derive(Clone, Copy)]
pub enum InboxItem<'a> {
    Message(&'a str, &'a Value),
    /// A message, and whom it was addressed to.
    Overheard(&'a str, &'a Value, Subject),
    /// A sound, and how loud it is on arrival.
    Sound(&'a str, f32),
    Invitation(BodyKind),
    Dismissal,
    /// A place among the piece's pairings, and the second of the two visitors.
    Pair(u16, Handle),
    Acted(u16),
    /// From the `travel` of this layer's state.
    Journey(usize, JourneyEvent),
}

impl CreatureMind<'_> {
    /// Queues the item for each event and rule that listens for it, and returns whether any event does.
    pub fn receive(&mut self, news: InboxItem, from: Subject) -> bool {
        if self.flags.is_ghost {
            return false;
        }
        let mut heard = false;
        for layer in 0..self.layers.len() {
            for event in &self.state(layer).events {
                let carried = match (&event.trigger, news) {
                    (Trigger::Message(own), InboxItem::Message(name, value)) if **own == *name => {
                        (value.clone(), Subject::Nothing)
                    }
                    (Trigger::Overhear(own), InboxItem::Overheard(name, value, addressee)) if **own == *name => {
                        (value.clone(), addressee)
                    }
                    (Trigger::Hear { name: own, louder }, InboxItem::Sound(name, level))
                        if own.as_ref().is_none_or(|own| **own == *name)
                            && level >= self.values(layer).get(*louder) =>
                    {
                        (Value::decimal(level), Subject::Nothing)
                    }
                    (Trigger::Invited(own), InboxItem::Invitation(kind)) if *own == kind => Default::default(),
                    (Trigger::Acted(own), InboxItem::Acted(action)) if own.is_none_or(|own| own == action) => {
                        Default::default()
                    }
                    (Trigger::Pair(own), InboxItem::Pair(index, other)) if *own == index => {
                        (Value::Someone(other), Subject::Nothing)
                    }
                    (Trigger::Dismissed, InboxItem::Dismissal) => Default::default(),
                    (Trigger::Journey(own), InboxItem::Journey(from, report))
                        if *own == report && (from == layer || event.top_level) =>
                    {
                        Default::default()
                    }
                    _ => continue,
                };
                heard = true;
                self.push(QueuedEvent { layer: layer as u16, event: event.key, subject: from, carried });
            }
        }
        if let InboxItem::Message(name, _) = news {
            let waits_for_it = |gate: &RuleGate| matches!(gate, RuleGate::Trigger(own) if **own == *name);
            for rule in self
                .context
                .species
                .rules
                .iter()
                .filter(|rule| rule.is_momentary && rule.gates.iter().any(waits_for_it))
            {
                self.push(QueuedEvent { layer: RULES, event: rule.key, subject: from, carried: Default::default() });
            }
        }
        heard
    }

    pub(super) fn queue(&mut self, layer: usize, event: &Event, subject: Subject, value: Value) {
        self.push(QueuedEvent { layer: layer as u16, event: event.key, subject, carried: (value, Subject::Nothing) });
    }

    fn push(&mut self, queued_event: QueuedEvent) {
        if self.mind.inbox.len() < limits::INBOX {
            self.mind.inbox.push_back(queued_event);
        } else {
            self.flags.overflowed = true;
        }
    }
}
