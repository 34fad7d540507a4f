//! One tracker: whom it sees, and whether it is alive.

use std::collections::BTreeMap;

use glam::Vec2;

use super::{PacketOrigin, SenderInfo, TrackerConfig};
use crate::base::limits;
use crate::formats::PacketFault;
use crate::formats::osc::Message;
use crate::formats::report::TrackerHealth;
use crate::formats::trackers::{Blob, Decoder, Dialect, TrackKey, TrackerEvent, UnreadCause, psn};
use crate::io::inputs::people::Track;
use crate::piece::Tracker;
use crate::space::contour::{self, Circle, Contour};

/// Seconds of silence that mean death: of a tracker that talks when nothing changes, of TUIO that does not, and of
/// any other.
const STREAMING_TIMEOUT: f64 = 3.0;
const LISTING_TIMEOUT: f64 = 8.0;
const OTHER_TIMEOUT: f64 = 5.0;

/// So many reports that nothing has changed show a habit. A quiet sender makes one or two as it starts.
const IDLE_REPORTS: u32 = 5;

pub struct TrackerSource {
    pub serial: u32,
    pub rule: Tracker,
    pub dialect: Dialect,
    pub heard: f64,
    pub is_alive: bool,
    pub tracks: BTreeMap<TrackKey, Track>,
    pub origin: PacketOrigin,
    /// It has placed somebody, so it is understood.
    pub has_placed: bool,
    /// Why its latest words placed nobody, until that has been noted.
    pub unread_cause: Option<UnreadCause>,
    name: Option<String>,
    /// The port that it sent from before this one.
    previous_port: Option<u16>,
    decoder: Decoder,
    events: Vec<TrackerEvent>,
    /// Those who have just left, with their stamps and when, so that a late packet does not bring them back.
    left: BTreeMap<TrackKey, (Option<i64>, f64)>,
    /// How many it last said there are, and when.
    count: Option<(usize, f64)>,
    /// When it last had news, and how many times it has spoken without any.
    changed: f64,
    idle_reports: u32,
    had_people: bool,
    packets: u64,
}

fn is_late(stamp: Option<i64>, last: Option<i64>, least: i64) -> bool {
    stamp.zip(last).is_some_and(|(stamp, last)| (least..=100).contains(&last.saturating_sub(stamp)))
}

impl TrackerSource {
    pub fn new(serial: u32, sender_info: &SenderInfo, config: &TrackerConfig) -> Self {
        let (tracks, decoder, events, left, rule) = Default::default();
        let mut source = Self {
            serial,
            rule,
            dialect: sender_info.dialect,
            heard: 0.0,
            is_alive: false,
            tracks,
            origin: sender_info.origin,
            has_placed: false,
            unread_cause: None,
            name: sender_info.name.map(String::from),
            previous_port: None,
            decoder,
            events,
            left,
            count: None,
            changed: 0.0,
            idle_reports: 0,
            had_people: false,
            packets: 0,
        };
        source.rule.name = sender_info.mapped_by.unwrap_or_default().into();
        source.reconfigure(config);
        source
    }

    pub fn reconfigure(&mut self, config: &TrackerConfig) {
        let is_apt = |rule: &Tracker| {
            if self.dialect == Dialect::Mapped { rule.name == self.rule.name } else { rule.mapping.is_none() }
        };
        self.rule = config.rule(self.origin, self.name.as_deref(), is_apt).cloned().unwrap_or_default();
        for track in self.tracks.values_mut() {
            track.position = config.place(&self.rule, self.dialect, track.said).unwrap_or(track.position);
            track.mask_again(&config.floor.masks);
        }
    }

    fn is_like(&self, sender_info: &SenderInfo) -> bool {
        (self.origin.port, self.origin.from.ip(), self.dialect)
            == (sender_info.origin.port, sender_info.origin.from.ip(), sender_info.dialect)
            && self.name.as_deref().zip(sender_info.name).is_none_or(|(own, given)| own == given)
            && sender_info.mapped_by.is_none_or(|name| *self.rule.name == *name)
    }

    pub fn is(&self, sender_info: &SenderInfo) -> bool {
        self.is_like(sender_info) && (self.origin == sender_info.origin || self.dialect == Dialect::Plain)
    }

    /// Some programs send each message from a new port. If the old one speaks again, they are two.
    pub fn may_be(&self, sender_info: &SenderInfo) -> bool {
        let has_own_socket = sender_info.is_bundled && self.dialect.lists_everyone() && self.is_alive;
        self.is_like(sender_info) && !has_own_socket && self.previous_port != Some(sender_info.origin.from.port())
    }

    pub fn note_packet(&mut self, sender_info: &SenderInfo, config: &TrackerConfig, now: f64) {
        if self.origin != sender_info.origin {
            self.previous_port = Some(std::mem::replace(&mut self.origin, sender_info.origin).from.port());
        }
        if self.name.is_none() && sender_info.name.is_some() {
            self.name = sender_info.name.map(String::from);
            self.reconfigure(config);
        }
        self.packets += u64::from(now > self.heard);
        self.heard = now;
    }

    pub fn read(&mut self, message: &Message, config: &TrackerConfig) -> Result<(), PacketFault> {
        let read = self.decoder.read(self.dialect, &self.rule, message, self.heard, &mut self.events);
        read.and(self.apply_event(config))
    }

    pub fn end_bundle(&mut self, config: &TrackerConfig) -> Result<(), PacketFault> {
        self.decoder.end_bundle(&mut self.events);
        self.apply_event(config)
    }

    pub fn read_psn(&mut self, packet: &[u8], config: &TrackerConfig) -> Result<(), PacketFault> {
        psn::read(packet, &self.rule, &mut self.events).and(self.apply_event(config))
    }

    fn apply_event(&mut self, config: &TrackerConfig) -> Result<(), PacketFault> {
        let (mut outcome, now, before) = (Ok(()), self.heard, self.tracks.len());
        if self.events.is_empty() {
            return outcome;
        }
        for event in std::mem::take(&mut self.events) {
            match event {
                TrackerEvent::Seen(blob) => outcome = outcome.and(self.see(blob, config)),
                TrackerEvent::Left(key, stamp) => {
                    if self.tracks.remove(&key).is_some() {
                        self.left.insert(key, (stamp, now));
                    }
                }
                TrackerEvent::Roll(list, ids) => {
                    self.unread_cause = (!ids.is_empty()).then_some(UnreadCause::Unplaced).or(self.unread_cause);
                    self.tracks.retain(|key, _| key.0 != list || ids.binary_search(&key.1).is_ok())
                }
                TrackerEvent::Count(count) => {
                    self.unread_cause = (count > 0).then_some(UnreadCause::Unplaced).or(self.unread_cause);
                    (self.count, self.idle_reports) = (Some((count, now)), self.idle_reports.saturating_add(1))
                }
                TrackerEvent::Doubt(unread_cause) => self.unread_cause = Some(unread_cause),
                TrackerEvent::Pulse => {}
            }
        }
        if self.tracks.len() != before {
            self.changed = now;
        }
        let is_idle = self.dialect == Dialect::Psn || self.dialect.lists_everyone() && now - self.changed > 0.1;
        self.idle_reports = self.idle_reports.saturating_add(is_idle.into());
        self.had_people = !self.tracks.is_empty();
        self.has_placed |= self.had_people;
        outcome
    }

    fn see(&mut self, blob: Blob, config: &TrackerConfig) -> Result<(), PacketFault> {
        let (now, place) = (self.heard, |said| config.place(&self.rule, self.dialect, said));
        let position = place(blob.position).ok_or(PacketFault::NotReal)?;
        let is_stale = match self.tracks.get(&blob.key) {
            Some(track) => now - track.seen < 1.0 && is_late(blob.stamp, track.stamp, 1),
            None if self.tracks.len() == limits::TRACKED => return Err(PacketFault::TooMany),
            None => {
                self.left.get(&blob.key).is_some_and(|left| blob.stamp != Some(0) && is_late(blob.stamp, left.0, 0))
            }
        };
        if is_stale {
            return Ok(());
        }
        let oval = blob.oval.filter(|_| blob.outline.len() < 3).and_then(|oval| oval.outline(place));
        let outline: Option<Vec<Vec2>> =
            oval.unwrap_or(blob.outline).iter().map(|&said| Some(place(said)? - position)).collect();
        let radius = blob.radius.and_then(|radius| Some(place(blob.position + Vec2::X * radius)?.distance(position)));
        let track = self.tracks.entry(blob.key).or_insert_with(|| Track::new(blob.position, position, now));
        if track.said != blob.position {
            self.changed = now;
        }
        track.see(position, now);
        (track.said, track.stamp) = (blob.position, blob.stamp);
        track.is_masked = track.is_masked && config.floor.masks.iter().any(|mask| mask.contains(position));
        let outline = outline.filter(|outline| outline.len() >= 3).unwrap_or_default();
        // Filling is the dear part, and a box mostly keeps its size.
        if outline.len() != track.outline.len()
            || outline.iter().zip(&track.outline).any(|(a, b)| a.distance(*b) > 0.01)
            || radius.is_some()
        {
            let disc = || {
                Contour::from_iter(
                    radius.filter(|&radius| radius > 0.0).map(|radius| Circle { offset: Vec2::ZERO, radius }),
                )
            };
            track.contour = if outline.is_empty() { disc() } else { contour::fill(outline.clone()) };
            track.outline = outline;
        }
        Ok(())
    }

    pub fn timeout(&self) -> f64 {
        let usual = if self.idle_reports >= IDLE_REPORTS {
            STREAMING_TIMEOUT
        } else if self.dialect.lists_everyone() {
            LISTING_TIMEOUT
        } else {
            OTHER_TIMEOUT
        };
        self.rule.timeout.unwrap_or(usual)
    }

    /// Forgets those whose leaving was lost, and says whether it has come alive or died.
    pub fn age(&mut self, now: f64) -> bool {
        let timeout = self.timeout();
        let is_silent = now - self.heard > timeout;
        self.left.retain(|_, left| now - left.1 < 1.0);
        match self.count.filter(|count| now - count.1 < timeout) {
            _ if is_silent => self.tracks.clear(),
            _ if self.dialect.lists_everyone() => {}
            // While the count allows for them, those of whom nothing is said are standing still.
            Some((count, _)) => {
                let mut unheard: Vec<(f64, TrackKey)> = self
                    .tracks
                    .iter()
                    .map(|(key, track)| (track.seen, *key))
                    .filter(|track| now - track.0 > 1.0)
                    .collect();
                unheard.sort_by(|a, b| a.0.total_cmp(&b.0));
                for (_, key) in unheard.iter().take(self.tracks.len().saturating_sub(count)) {
                    self.tracks.remove(key);
                }
            }
            None => self.tracks.retain(|_, track| now - track.seen <= timeout),
        }
        // A quiet tracker has nothing to say of an empty room.
        let is_alive =
            !is_silent || !(self.had_people || self.idle_reports >= IDLE_REPORTS || self.rule.timeout.is_some());
        std::mem::replace(&mut self.is_alive, is_alive) != is_alive
    }

    /// Its declared name, or else where it is.
    pub fn title(&self) -> String {
        let named = self
            .name
            .as_ref()
            .map(|name| String::from_iter(name.chars().take(60).flat_map(char::escape_debug)) + " at ");
        match &*self.rule.name {
            "" => format!("{}{} on port {}", named.unwrap_or_default(), self.origin.from.ip(), self.origin.port),
            name => name.into(),
        }
    }

    pub fn health(&self) -> TrackerHealth {
        let people = self
            .tracks
            .iter()
            .filter(|(_, track)| !track.is_masked)
            .map(|(key, track)| (key.1, track.said, track.position));
        TrackerHealth {
            name: self.title(),
            dialect: self.dialect.name(),
            alive: self.is_alive,
            problem: None,
            identity: self
                .rule
                .name
                .is_empty()
                .then(|| (self.origin.from.ip().to_canonical(), self.origin.port, self.name.clone())),
            packets: self.packets,
            people: people.collect(),
        }
    }
}
