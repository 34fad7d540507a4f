//! Tries a layer's events in order, and takes the first transition.

use glam::Vec3;

use super::CreatureMind;
use super::layer::Transition;
use super::social::Membership;
use super::why::Choice;
use super::why::DecisionCause;
use crate::base::{Handle, Number, Value, time};
use crate::piece::{Event, Trigger};
use crate::space::{Sighting, Subject};

/// Creatures that `spread` look on different ticks, or all would pick the same one.
#[inline]
pub(super) fn looks_on(tick: u64, id: u32) -> bool {
    (tick + u64::from(id)).is_multiple_of(8)
}

impl CreatureMind<'_> {
    /// Tries the events from `first` on, as far as it can without Lua. It stops at one that needs Lua, and returns its
    /// index and subject. Until that is answered, every call stops there again.
    #[inline]
    pub(super) fn try_in_order(&mut self, layer: usize, first: usize) -> Option<(usize, Subject)> {
        if let Some(step) = &self.layers[layer].next
            && !self.has_moved(layer)
        {
            self.enter(layer, *step);
        }
        let (events, mut index) = (&self.state(layer).events, first);
        while let Some(event) = events.get(index).filter(|_| !self.has_moved(layer)) {
            if let Some(subject) = self.trigger_subject(layer, index, event) {
                if event.needs_lua() {
                    return Some((index, subject));
                }
                self.take_queued(layer, index, event);
                if self.accept(layer, index, event, subject) {
                    self.emit(event);
                    self.follow(layer, event, subject);
                }
                if event.trigger.is_queued() {
                    continue;
                }
            }
            index += 1;
        }
        None
    }

    /// The event's subject, if it is ready to fire or to have its guard asked.
    #[inline]
    fn trigger_subject(&mut self, layer: usize, index: usize, event: &Event) -> Option<Subject> {
        let Some(subject) = self.holds(layer, index, event) else {
            self.event_state(layer, index).rearm();
            return None;
        };
        if self.is_barred(layer, event) {
            self.mind.inbox.retain(|waiting| waiting.event != event.key);
            self.event_state(layer, index).rearm();
            return None;
        }
        let event_state = *self.event_state(layer, index);
        let ready = match event.trigger {
            Trigger::Every(_) => true,
            _ if event.trigger.is_queued() => true,
            _ if event.trigger.is_timed() => !event_state.latched && event_state.cooldown == 0,
            _ if event.asks_lua() => event_state.cooldown == 0,
            _ => !event_state.latched && !self.goes_nowhere(layer, event, subject),
        };
        ready.then_some(subject)
    }

    /// The event's subject if its trigger holds, as far as can be told without Lua. `Nothing` means that
    /// it has no subject.
    #[inline]
    pub(super) fn holds(&mut self, layer: usize, index: usize, event: &Event) -> Option<Subject> {
        let event_state = *self.event_state(layer, index);
        let values = self.values(layer);
        let ticks = |seconds: Number| time::ticks(values.get(seconds).into());
        let is_within = |value: f32, least: Option<Number>, most: Option<Number>| {
            least.is_none_or(|least| value >= values.get(least)) && most.is_none_or(|most| value <= values.get(most))
        };
        let holds = match event.trigger {
            Trigger::After(seconds) => {
                let (elapsed, seconds) = self.timer(layer, event, &event_state, seconds);
                elapsed >= time::ticks(seconds)
            }
            Trigger::Every(_) => event_state.latched,
            Trigger::Lose { seconds, .. } => {
                event_state.ticks == u32::MAX || u64::from(event_state.ticks) >= ticks(seconds).max(1)
            }
            Trigger::Feeling { index, above, below } => is_within(self.feelings[usize::from(index)], above, below),
            Trigger::Smell { scent, above, below } => {
                is_within(self.context.space.scent_at(scent, self.perceiver().position()), above, below)
            }
            Trigger::When(_) => true,
            Trigger::Done => {
                self.has_ended(layer) || !event.top_level && !event.inherited && self.state(layer).run.is_none()
            }
            Trigger::During(ref scenes) => scenes.contains(&self.context.space.scene),
            Trigger::Level { of, above, below } => is_within(values.get(of), above, below),
            Trigger::Inside(zone, is_wanted) => {
                let Subject::Zone(zone) = self.subject(layer, &zone) else { return None };
                self.context.space.room.zones[usize::from(zone)].shape.contains(self.perceiver().position().truncate())
                    == is_wanted
            }
            Trigger::Apart { target, from, beyond } => {
                let locate = |target| self.perceiver().locate(self.subject(layer, &target), true).map(|one| one.offset);
                let ends = locate(target).zip(from.map_or(Some(Vec3::ZERO), locate));
                ends.is_none_or(|(one, other)| {
                    self.context.space.room.bounds.offset(one, other).length() > values.get(beyond)
                })
            }
            Trigger::Count { index, least, most } => {
                let (count, first) = self.context.space.head_counts[usize::from(index)];
                return is_within(count as f32, least, most).then_some(first);
            }
            Trigger::Members { least, most } => {
                is_within(self.mind.social.as_ref().map_or(0, |social| social.members.len()) as f32, least, most)
            }
            Trigger::See { spread: Some(most), .. } => return self.least_attended(layer, event, values.get(most)),
            Trigger::See { .. } | Trigger::Reach { .. } => {
                let (mut least, mut nearest) = (f32::INFINITY, None);
                self.candidates(layer, event, |other| {
                    if other.offset.length_squared() < least {
                        (least, nearest) = (other.offset.length_squared(), Some(other.subject));
                    }
                });
                return nearest;
            }
            _ => {
                return self
                    .mind
                    .inbox
                    .iter()
                    .find(|waiting| waiting.event == event.key)
                    .map(|waiting| waiting.subject);
            }
        };
        holds.then_some(Subject::Nothing)
    }

    /// The candidate that fewest attend to.
    fn least_attended(&self, layer: usize, event: &Event, most: f32) -> Option<Subject> {
        if !looks_on(self.context.tick, self.context.bodies.id[self.row]) {
            return None;
        }
        let (mut least, mut best) = ((most, 0.0), None);
        self.candidates(layer, event, |other| {
            let rank = (self.context.space.attention_of(other.subject) as f32, other.offset.length_squared());
            if rank < least {
                (least, best) = (rank, Some(other.subject));
            }
        });
        best
    }

    /// Visits everything that a `see` or a `reach` holds for.
    #[inline]
    pub(super) fn candidates(&self, layer: usize, event: &Event, mut visit: impl FnMut(Sighting)) {
        let Some(target) = event.trigger.target() else { return };
        match &event.filter {
            None => self.candidates_among(layer, event, self.subject(layer, target), visit),
            Some(_) => self.filtered_candidates(layer, event, &mut visit),
        }
    }

    #[inline(never)]
    fn filtered_candidates(&self, layer: usize, event: &Event, visit: &mut dyn FnMut(Sighting)) {
        for target in self.targets_of(layer, event) {
            self.candidates_among(layer, event, target, |one| {
                if self.passes_filter(layer, event, one.subject) {
                    visit(one);
                }
            });
        }
    }

    /// An event's one target, or each of the kinds that it names.
    pub(super) fn targets_of<'e>(&self, layer: usize, event: &'e Event) -> impl Iterator<Item = Subject> + use<'e> {
        let kinds = event.filter.as_ref().map_or(&[][..], |filter| &filter.kinds);
        let one = event.trigger.target().filter(|_| kinds.is_empty()).map(|target| self.subject(layer, target));
        one.into_iter().chain(kinds.iter().copied().map(Subject::Any))
    }

    pub(super) fn passes_filter(&self, layer: usize, event: &Event, subject: Subject) -> bool {
        let (Some(filter), space, values) = (&event.filter, self.context.space, self.values(layer)) else {
            return true;
        };
        let is_with_enough = |(least, spacing)| {
            let Some((kind, position)) = self.perceiver().kind_of(subject).zip(space.position_of(subject)) else {
                return true;
            };
            let mut count = 0.0;
            space.bodies(kind).grid.within(
                position,
                values.get(spacing).clamp(0.0, 1e5),
                &space.room.bounds,
                |_, _| count += 1.0,
            );
            count >= values.get(least)
        };
        filter.state.is_none_or(|bit| space.is_in_watched_state(subject, bit))
            && filter.together.is_none_or(is_with_enough)
    }

    #[inline]
    fn candidates_among(&self, layer: usize, event: &Event, target: Subject, mut visit: impl FnMut(Sighting)) {
        let (perceiver, values) = (self.perceiver(), self.values(layer));
        let range = match event.trigger {
            Trigger::See { within: None, .. } => perceiver.range_for(target),
            Trigger::See { within: Some(within), past_range: false, .. } if matches!(target, Subject::Any(_)) => {
                values.get(within).min(perceiver.range_for(target))
            }
            Trigger::See { within: Some(within), .. } => values.get(within),
            Trigger::Reach { within, .. } => {
                values.get(within)
                    + perceiver.bodies.radius
                    + perceiver.kind_of(target).map_or(0.0, |kind| perceiver.space.bodies(kind).radius)
            }
            _ => return,
        };
        // The range allows for the widest contour, and this one's may be narrower.
        let widest = perceiver
            .kind_of(target)
            .filter(|_| matches!(event.trigger, Trigger::Reach { .. }))
            .map(|kind| perceiver.space.bodies(kind).radius);
        let zone = match event.trigger {
            Trigger::See { zone: Some(Subject::Zone(zone)), .. } => {
                Some(&perceiver.space.room.zones[usize::from(zone)].shape)
            }
            _ => None,
        };
        let mut visit = |one: Sighting| {
            if widest.is_none_or(|widest| one.offset.length() <= range - widest + one.radius + 1e-6)
                && zone.is_none_or(|zone| {
                    zone.contains(perceiver.space.room.bounds.confine(perceiver.position() + one.offset).truncate())
                })
            {
                visit(one);
            }
        };
        let must_face = matches!((&event.trigger, target), (Trigger::See { .. }, Subject::Someone(_)));
        match target {
            Subject::Any(kind) => perceiver.each(kind, range.max(0.0), false, visit),
            _ => (perceiver.locate(target, true).into_iter())
                .filter(|one| perceiver.notices(one, range) && (!must_face || perceiver.faces(one.offset)))
                .for_each(&mut visit),
        }
    }

    /// Whether the event's `go` cannot be taken, so that the event is skipped and blocks nothing.
    fn is_barred(&self, layer: usize, event: &Event) -> bool {
        let here = |go: &(u16, Number)| go.0 == self.layers[layer].state;
        // A lasting event that kept choosing among states would never let a creature settle in one of them.
        let lasting = event.trigger.is_while() || matches!(event.trigger, Trigger::Lose { .. });
        let already_there = if lasting { event.go.iter().any(here) } else { event.go.iter().all(here) };
        if event.top_level && event.moves() && self.state(layer).busy {
            return true;
        }
        if event.choosing.by_rules {
            let stays = |winner: u16| {
                let (own, go) = (self.layer_of(winner), &self.context.species.rules[usize::from(winner)].go);
                go.iter().any(|go| go.0 == self.layers[own].state) && (lasting || event.top_level || own != layer)
            };
            return self.current_winner().is_none_or(stays);
        }
        !event.go.is_empty()
            && ((event.top_level || event.inherited && lasting) && already_there || !self.has_chance(layer, &event.go))
    }

    /// Whether going to `to` would change nothing. A "while" event restarts its own state only for a different `it`.
    fn stays(&self, layer: usize, event: &Event, to: u16, subject: Subject) -> bool {
        let same_it = subject == Subject::Nothing || subject == self.layers[layer].it;
        to == self.layers[layer].state && (event.top_level || event.trigger.is_while() && same_it)
    }

    fn goes_nowhere(&self, layer: usize, event: &Event, subject: Subject) -> bool {
        !event.go.is_empty() && event.go.iter().all(|go| self.stays(layer, event, go.0, subject))
    }

    /// Uses up a one-tick event, and gives what it carried.
    pub(super) fn take_queued(&mut self, layer: usize, index: usize, event: &Event) -> (Value, Subject) {
        if matches!(event.trigger, Trigger::Every(_)) {
            self.event_state(layer, index).latched = false;
        }
        let place =
            event.trigger.is_queued().then(|| self.mind.inbox.iter().position(|waiting| waiting.event == event.key));
        place
            .flatten()
            .and_then(|place| self.mind.inbox.remove(place))
            .map(|waiting| waiting.carried)
            .unwrap_or_default()
    }

    /// Notes that the event holds and has passed its guard, and says whether that makes it fire.
    pub(super) fn accept(&mut self, layer: usize, index: usize, event: &Event, subject: Subject) -> bool {
        if let (Trigger::Invited(_), Subject::Someone(group)) = (&event.trigger, subject) {
            return self.join(group, layer);
        }
        if event.trigger.is_queued() || matches!(event.trigger, Trigger::Every(_)) {
            return true;
        }
        let once = !event.moves() || event.trigger.is_timed();
        let repeat = std::mem::replace(&mut self.event_state(layer, index).latched, once);
        !repeat && !self.goes_nowhere(layer, event, subject)
    }

    /// If two groups invite a creature at once, it joins the first.
    fn join(&mut self, group: Handle, layer: usize) -> bool {
        let joined = (self.context.tick, layer);
        let membership = &mut self.mind.social().membership;
        membership.is_none() && membership.replace(Membership { group, joined, state: None, place: None }).is_none()
    }

    /// The world sends the cue out once all have decided.
    #[inline]
    pub(super) fn emit(&mut self, event: &Event) {
        if let Some(name) = &event.emits {
            self.mind.social().cues.push(name.clone());
            self.flags.has_cues = true;
        }
    }

    /// Takes the event's `go`, if it has one.
    pub(super) fn follow(&mut self, layer: usize, event: &Event, subject: Subject) {
        if event.choosing.by_rules {
            let from = Choice::State(self.layers[layer].state);
            self.note(DecisionCause::Word(event.word), event.origin, from, Choice::Rules, Default::default());
            return self.return_to_rules();
        }
        let chosen = (!event.go.is_empty()).then(|| self.choose(layer, &event.go, &event.choosing)).flatten();
        let Some((to, scores)) = chosen.filter(|chosen| !self.stays(layer, event, chosen.0, subject)) else { return };
        let step =
            self.step_to(layer, to, Some(subject).filter(|&it| it != Subject::Nothing), &event.choosing, event.origin);
        self.go(
            Transition { timed: matches!(event.trigger, Trigger::After(_) | Trigger::Every(_)), ..step },
            DecisionCause::Word(event.word),
            scores,
        );
    }
}
