//! Makes one visitor of each person, however many trackers see them and however often they are lost.

use std::collections::BTreeMap;

use glam::Vec2;

use super::track::Track;
use crate::formats::trackers::TrackKey;
use crate::space::contour::Contour;
use crate::world::{Input, VisitorTag};

#[derive(Clone, Default, PartialEq)]
pub struct Person {
    id: u64,
    position: Vec2,
    velocity: Vec2,
    contour: Contour,
}

/// Those whom one tracker sees.
pub struct TrackList<'a> {
    pub source: u32,
    pub tracks: &'a mut BTreeMap<TrackKey, Track>,
    /// Seconds for which one whom it loses stays.
    pub dropout: f64,
}

#[derive(Default)]
struct TrackedPerson {
    person: Person,
    /// The tracks that last showed them, each with its source.
    tracks: Vec<(u32, TrackKey)>,
    /// How many show them now, and when one last did.
    views: u8,
    seen: f64,
    /// Their velocity then.
    drift: Vec2,
    dropout: f64,
}

impl TrackedPerson {
    /// One list of one tracker never has a person twice.
    fn is_listed_with(&self, (source, key): (u32, TrackKey)) -> bool {
        self.views > 0 && self.tracks.iter().any(|own| (own.0, own.1.0) == (source, key.0))
    }

    fn add(&mut self, track: (u32, TrackKey), position: Vec2, velocity: Vec2, contour: &Contour, now: f64) {
        if self.views == 0 {
            self.tracks.clear();
            self.person.contour.clear();
        }
        self.views = self.views.saturating_add(1);
        let (person, share) = (&mut self.person, 1.0 / f32::from(self.views));
        (person.position, person.velocity) = match self.views {
            1 => (position, velocity),
            _ => (person.position.lerp(position, share), person.velocity.lerp(velocity, share)),
        };
        if person.contour.is_empty() {
            person.contour.clone_from(contour);
        }
        self.tracks.push(track);
        (self.seen, self.drift) = (now, person.velocity);
    }
}

#[derive(Default)]
pub struct PersonMerger {
    members: BTreeMap<u64, TrackedPerson>,
    serial: u64,
}

impl PersonMerger {
    /// Those who come after are given new ids.
    pub fn forget(&mut self) {
        self.members.clear();
    }

    /// `overlap` is the metres within which two sightings are one person.
    pub fn gather(&mut self, mut lists: Vec<TrackList>, overlap: f32, now: f64) -> Vec<Person> {
        self.members.values_mut().for_each(|member| (member.views, member.person.velocity) = (0, Vec2::ZERO));
        // Those who are known come first, so that a newcomer cannot take their place.
        for is_new in [false, true] {
            for list in &mut lists {
                let tracks =
                    list.tracks.iter_mut().filter(|(_, track)| !track.is_masked && track.person.is_none() == is_new);
                for (key, track) in tracks {
                    let (name, position) = ((list.source, *key), track.position(now));
                    let has_parted = |member: &TrackedPerson| {
                        member.views > 0 && member.person.position.distance(position) > overlap * 2.0
                    };
                    track.person = match track.person {
                        Some(id) => self.members.get(&id).filter(|member| !has_parted(member)).map(|_| id),
                        None => Some(self.identify(name, position, overlap, now)),
                    };
                    if let Some(member) = track.person.and_then(|id| self.members.get_mut(&id)) {
                        member.add(name, position, track.velocity(now), &track.contour, now);
                        member.dropout = list.dropout;
                    }
                }
            }
        }
        self.members.retain(|_, member| member.views > 0 || now - member.seen < member.dropout);
        self.merge(overlap);
        self.members.values().map(|member| member.person.clone()).collect()
    }

    /// Who a new track is: one who was lost under the same name or near here, one whom another tracker has, or a newcomer.
    fn identify(&mut self, name: (u32, TrackKey), position: Vec2, overlap: f32, now: f64) -> u64 {
        let distance = |member: &TrackedPerson| {
            let walked = member.person.position + member.drift * (now - member.seen) as f32;
            let gap = position.distance(walked).min(position.distance(member.person.position));
            if member.views == 0 && member.tracks.contains(&name) && gap < 3.0 { -1.0 } else { gap }
        };
        let candidates = self
            .members
            .values()
            .filter(|member| !member.is_listed_with(name))
            .map(|member| (distance(member), member.person.id));
        let likeliest = candidates.filter(|candidate| candidate.0 < overlap).min_by(|a, b| a.0.total_cmp(&b.0));
        likeliest.map_or_else(
            || {
                self.serial += 1;
                self.members.entry(self.serial).or_default().person.id = self.serial;
                self.serial
            },
            |candidate| candidate.1,
        )
    }

    /// Where two trackers have come to agree, the younger visitor goes, and their track joins the elder's next time.
    fn merge(&mut self, overlap: f32) {
        let mut seen: Vec<&TrackedPerson> = self.members.values().filter(|member| member.views > 0).collect();
        seen.sort_by(|a, b| a.person.position.x.total_cmp(&b.person.position.x));
        let mut doubles = Vec::new();
        for (place, one) in seen.iter().enumerate() {
            let near =
                seen[place + 1..].iter().take_while(|other| other.person.position.x - one.person.position.x < overlap);
            let is_double = |other: &&&TrackedPerson| {
                other.person.position.distance(one.person.position) < overlap
                    && !other.tracks.iter().any(|&track| one.is_listed_with(track))
            };
            doubles.extend(near.filter(is_double).map(|other| other.person.id.max(one.person.id)));
        }
        doubles.iter().for_each(|id| _ = self.members.remove(id));
    }
}

/// Those whom the world has been told of, in order of id.
pub struct ReportedPeople {
    /// The first part of their tags.
    source: u32,
    known: Vec<Person>,
}

impl Default for ReportedPeople {
    fn default() -> Self {
        Self::new(VisitorTag::TRACKERS)
    }
}

impl ReportedPeople {
    pub fn new(source: u32) -> Self {
        Self { source, known: Vec::new() }
    }

    /// Adds only what has changed, which keeps recordings small.
    pub fn update(&mut self, people: Vec<Person>, floor: f32, inputs: &mut Vec<Input>) {
        let find = |among: &[Person], id| among.binary_search_by_key(&id, |person| person.id).ok();
        let gone = self.known.iter().filter(|old| find(&people, old.id).is_none());
        inputs.extend(gone.map(|old| Input::VisitorLeft(VisitorTag(self.source, old.id))));
        for new in &people {
            let (tag, old) =
                (VisitorTag(self.source, new.id), find(&self.known, new.id).map(|place| &self.known[place]));
            if old.is_none_or(|old| (old.position, old.velocity) != (new.position, new.velocity)) {
                inputs.push(Input::Visitor {
                    tag,
                    position: new.position.extend(floor),
                    velocity: Some(new.velocity.extend(0.0)),
                });
            }
            if old.map_or(&[][..], |old| &old.contour) != &new.contour[..] {
                inputs.push(Input::Contour(tag, new.contour.clone()));
            }
        }
        self.known = people;
    }
}
