//! Keeps every event's timers and catches what happens on only one tick, even while a guard holds the events back.

use glam::{Vec3, Vec3Swizzles};

use super::CreatureMind;
use super::layer::EventState;
use super::social::LastSeen;
use crate::base::{Number, NumberInputs, Value, time};
use crate::piece::{Event, Trigger};
use crate::space::{BodyKind, Perceiver, Segment, Sighting, Subject, ZoneRole};

impl CreatureMind<'_> {
    #[inline]
    pub(super) fn notice(&mut self, layer: usize) {
        for (index, event) in self.state(layer).events.iter().enumerate() {
            let draw = self.layers[layer].draw;
            let event_state = self.event_state(layer, index);
            event_state.cooldown = event_state.cooldown.saturating_sub(1);
            event_state.count(&event.trigger, draw);
            let event_state = *event_state;
            match &event.trigger {
                Trigger::Every(period) => {
                    let (elapsed, period) = self.timer(layer, event, &event_state, *period);
                    self.event_state(layer, index).latched |= is_period_due(elapsed, period);
                }
                Trigger::Lose { .. } => {
                    let unseen = self
                        .targets_of(layer, event)
                        .map(|target| ticks_unseen(&self.perceiver(), target, event_state.ticks));
                    self.event_state(layer, index).ticks = unseen.min().unwrap_or_default();
                }
                Trigger::Enter(zone) => self.notice_crossing(layer, event, self.subject(layer, zone), true),
                Trigger::Leave(zone) => self.notice_crossing(layer, event, self.subject(layer, zone), false),
                Trigger::Touch(_, least) => {
                    self.targets_of(layer, event).for_each(|target| self.notice_touches(layer, event, target, *least))
                }
                Trigger::TouchWall(least) => self.notice_wall(layer, event, *least),
                _ => {}
            }
        }
    }

    /// The ticks that a timer has run, and the seconds that it is set to. A parent's runs on through its children.
    #[inline]
    pub(super) fn timer(&self, layer: usize, event: &Event, event_state: &EventState, seconds: Number) -> (u64, f64) {
        match event.inherited {
            true => (
                event_state.ticks.into(),
                NumberInputs { draw: &event_state.draw, ..self.values(layer) }.get(seconds).into(),
            ),
            false => (self.context.tick - self.layers[layer].entered, self.values(layer).get(seconds).into()),
        }
    }

    #[inline]
    pub(super) fn keep_sightings(&mut self) {
        for &(kind, name) in &self.context.species.remembers {
            let (perceiver, tick) = (self.perceiver(), self.context.tick);
            let Some(Sighting { subject: Subject::Someone(who), offset, .. }) =
                perceiver.locate(Subject::Any(kind), false)
            else {
                continue;
            };
            let sightings = &mut self.mind.social().sightings;
            sightings.retain(|seen| seen.kind != name);
            sightings.push(LastSeen { kind: name, who, position: perceiver.position() + offset, tick });
        }
    }

    fn collide(&mut self, layer: usize, event: &Event, subject: Subject, position: Vec3, speed: f32, least: Number) {
        if speed >= self.values(layer).get(least) && self.passes_filter(layer, event, subject) {
            let details = || Value::record([("position", Value::Vector(position)), ("speed", Value::decimal(speed))]);
            self.queue(layer, event, subject, if event.needs_lua() { details() } else { Value::Nil });
        }
    }

    fn notice_crossing(&mut self, layer: usize, event: &Event, zone: Subject, inwards: bool) {
        let Subject::Zone(zone) = zone else { return };
        let room = &self.context.space.room;
        let shape = &room.zones[usize::from(zone)].shape;
        let (from, to) = (self.context.bodies.body[self.row].previous, self.perceiver().position());
        let crossed = match (shape.contains(from.xy()), shape.contains(to.xy())) {
            (false, false) => shape.is_pierced_by(&Segment::new(from.xy(), (from + room.bounds.offset(from, to)).xy())),
            (was, is) => was != is && is == inwards,
        };
        if crossed {
            self.queue(layer, event, Subject::Nothing, Value::Nil);
        }
    }

    fn notice_wall(&mut self, layer: usize, event: &Event, least: Number) {
        let (perceiver, body) = (self.perceiver(), self.context.bodies.body[self.row]);
        if body.on_wall && !body.was_on_wall {
            let wall =
                perceiver.position() + perceiver.nearest_wall(perceiver.bodies.longest_step + 0.1).unwrap_or_default();
            self.collide(layer, event, Subject::Point(wall), wall, body.impact, least);
        }
    }

    /// Solid bodies never overlap, so their touches come from the contacts that kept them apart.
    fn notice_contacts(&mut self, layer: usize, event: &Event, target: Subject, least: Number) {
        let (perceiver, me, contacts) =
            (self.perceiver(), self.context.bodies.handle[self.row], &self.context.space.contacts);
        for contact in contacts[contacts.partition_point(|contact| contact.who < me)..]
            .iter()
            .take_while(|contact| contact.who == me)
        {
            let other = Subject::Someone(contact.other);
            if target == other || perceiver.kind_of(other).map(Subject::Any) == Some(target) {
                self.collide(layer, event, other, contact.position, contact.speed, least);
            }
        }
    }

    fn notice_touches(&mut self, layer: usize, event: &Event, target: Subject, least: Number) {
        let (perceiver, tick, before) = (self.perceiver(), self.context.tick, self.mind.inbox.len());
        if perceiver.bodies.solid
            && perceiver
                .kind_of(target)
                .is_some_and(|kind| kind == BodyKind::Visitor || perceiver.space.bodies(kind).solid)
        {
            return self.notice_contacts(layer, event, target, least);
        }
        let mut feel = |subject: Subject| {
            if let Some(other) =
                starts_touching(&perceiver, subject, tick).then(|| perceiver.locate(subject, true)).flatten()
            {
                let position = perceiver.position() + other.offset.clamp_length_max(perceiver.bodies.radius);
                self.collide(
                    layer,
                    event,
                    subject,
                    position,
                    other.velocity.distance(perceiver.bodies.velocity[perceiver.row]),
                    least,
                );
            }
        };
        let Subject::Any(kind) = target else { return feel(target) };
        let (me, others) = (perceiver.bodies, perceiver.space.bodies(kind));
        perceiver.each(
            kind,
            me.length + me.radius + others.radius + me.longest_step + others.longest_step,
            true,
            |other| feel(other.subject),
        );
        if self.mind.inbox.len() > before + 1 {
            let distance = |subject| perceiver.locate(subject, true).map_or(0.0, |other| other.offset.length_squared());
            self.mind.inbox.make_contiguous()[before..]
                .sort_unstable_by(|a, b| distance(a.subject).total_cmp(&distance(b.subject)));
        }
    }
}

/// Whether an `every` timer is due on this tick. A period that is not a whole number of ticks does not drift.
fn is_period_due(elapsed: u64, period: f64) -> bool {
    let beats = |ticks: u64| (time::seconds(ticks) / (period * (1.0 - 1e-7))) as u64;
    elapsed > 0 && (period <= time::seconds(1) || beats(elapsed) > beats(elapsed - 1))
}

fn ticks_unseen(perceiver: &Perceiver, target: Subject, so_far: u32) -> u32 {
    match perceiver.locate(target, true) {
        Some(other) if perceiver.notices(&other, perceiver.range_for(target)) => 0,
        None if matches!(target, Subject::Someone(_)) => u32::MAX,
        _ => so_far.saturating_add(1),
    }
}

/// Follows both bodies through the last tick, so that two which pass right through each other have touched too.
fn starts_touching(perceiver: &Perceiver, subject: Subject, tick: u64) -> bool {
    let (me, room) = (perceiver.bodies, &perceiver.space.room);
    let (my_position, my_previous) = (perceiver.position(), me.body[perceiver.row].previous);
    let mut newcomer = me.born[perceiver.row] + 1 == tick;
    let mut contact = me.radius;
    let mut spines = me.spines.get(perceiver.row).map(|own| (own, -1.0));
    let (position, previous) = match subject {
        Subject::Nothing | Subject::Any(_) | Subject::Scent(_) => return false,
        Subject::Zone(zone) => {
            // A door or an obstacle stops the body just short of overlapping it.
            let contact = contact
                + if matches!(room.zones[usize::from(zone)].role, ZoneRole::Barrier { .. }) { 0.01 } else { 0.0 };
            let overlaps = |at: Vec3| room.zones[usize::from(zone)].shape.distance(at.xy()) <= contact;
            return overlaps(my_position) && (newcomer || !overlaps(my_previous));
        }
        Subject::Point(point) => (point, point),
        Subject::Place(place) => (room.places[usize::from(place)].1, room.places[usize::from(place)].1),
        Subject::Someone(handle) => {
            let Some(address) = perceiver.space.registry.get(handle) else { return false };
            let (others, row) = (perceiver.space.bodies(address.kind), address.row as usize);
            newcomer |= others.born[row] + 1 == tick;
            contact += others.radius_towards(row, room.bounds.offset(my_position, others.position[row]));
            spines = others.spines.get(row).map(|other| (other, 1.0)).or(spines);
            // In a flat room, one that has dived passes under the rest.
            let (own, other) = (my_position.z - room.bounds.low.z, others.position[row].z - room.bounds.low.z);
            if room.bounds.is_flat() && room.depth > 0.0 && (own.min(0.0) - other.min(0.0)).abs() > contact {
                return false;
            }
            (others.position[row], others.body[row].previous)
        }
    };
    let (now, before) = (room.bounds.offset(my_position, position), room.bounds.offset(my_previous, previous));
    let overlap = |offset: Vec3| offset.length_squared() < contact * contact;
    if let Some(([spine, earlier], sign)) = spines {
        // Its nearest part can jump from one end to the other, so there is no line to follow between the two.
        return overlap(spine.nearest(now * sign)) && (newcomer || !overlap(earlier.nearest(before * sign)));
    }
    let step = room.bounds.offset(before, now);
    let closest = before + step * (-before.dot(step) / step.length_squared().max(1e-12)).clamp(0.0, 1.0);
    if newcomer { overlap(now) } else { !overlap(before) && (overlap(now) || overlap(closest)) }
}
