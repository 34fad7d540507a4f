//! Turns what trackers say into visitors. It is given the time, and opens no socket.

mod source;
mod unread;

use std::net::SocketAddr;

use glam::Vec2;

use self::source::TrackerSource;
use self::unread::UnreadSenders;
use crate::base::{Diagnostic, limits};
use crate::formats::PacketFault;
use crate::formats::report::TrackerHealth;
use crate::formats::trackers::{Dialect, UnreadCause};
use crate::io::inputs::people::{FloorLayout, Person, PersonMerger, TrackList};
use crate::piece::{Piece, Tracker};

/// A dead tracker that the piece does not declare is forgotten after so many seconds.
const REMEMBERED: f64 = 24.0 * 3600.0;

/// Where a packet came in, and from whom.
#[derive(Clone, Copy, PartialEq)]
pub struct PacketOrigin {
    pub port: u16,
    pub from: SocketAddr,
}

/// What a piece says of its trackers that send.
#[derive(Default)]
pub struct TrackerConfig {
    pub trackers: Vec<Tracker>,
    floor: FloorLayout,
}

impl TrackerConfig {
    pub fn of(piece: &Piece) -> Self {
        let senders = piece.trackers.iter().filter(|tracker| tracker.device.is_none());
        Self { trackers: senders.cloned().collect(), floor: FloorLayout::of(piece) }
    }

    /// Of the declarations that fit, the one that says most.
    pub fn rule(
        &self,
        origin: PacketOrigin,
        name: Option<&str>,
        is_apt: impl Fn(&Tracker) -> bool,
    ) -> Option<&Tracker> {
        let fits = |rule: &Tracker| {
            [
                rule.port
                    .as_ref()
                    .map(|port| port.rsplit(':').next().and_then(|port| port.parse().ok()) == Some(origin.port)),
                rule.from.map(|from| from == origin.from.ip().to_canonical()),
                rule.source.as_ref().map(|start| name.is_some_and(|name| name.starts_with(start))),
            ]
        };
        let fitting = self.trackers.iter().rev().filter(|rule| is_apt(rule) && !fits(rule).contains(&Some(false)));
        fitting.max_by_key(|rule| fits(rule).iter().flatten().count())
    }

    /// Where in the room a tracker means.
    fn place(&self, rule: &Tracker, dialect: Dialect, said: Vec2) -> Option<Vec2> {
        let place = match (&rule.calibration, rule.scale) {
            (Some(calibration), _) => calibration.homography.apply(said)?,
            (None, Some(scale)) => said * scale,
            _ if rule.normalised.unwrap_or(dialect.is_normalised()) => self.floor.place_of(said),
            _ => said,
        };
        place.abs().cmplt(Vec2::splat(1e6)).all().then_some(place)
    }
}

/// How a packet names its sender.
pub struct SenderInfo<'a> {
    pub origin: PacketOrigin,
    pub dialect: Dialect,
    pub name: Option<&'a str>,
    pub is_bundled: bool,
    /// The declaration whose mapping reads it.
    pub mapped_by: Option<&'a str>,
}

#[derive(Default)]
pub struct Trackers {
    pub config: TrackerConfig,
    sources: Vec<TrackerSource>,
    serial: u32,
    merger: PersonMerger,
    unread: UnreadSenders,
}

impl Trackers {
    pub fn reconfigure(&mut self, config: TrackerConfig) {
        self.config = config;
        self.sources.iter_mut().for_each(|source| source.reconfigure(&self.config));
    }

    /// Whoever is calling, who may be new.
    pub fn source(
        &mut self,
        sender_info: &SenderInfo,
        now: f64,
    ) -> Result<(&mut TrackerSource, &TrackerConfig), PacketFault> {
        let known = self.sources.iter().position(|source| source.is(sender_info));
        let index = match known.or_else(|| self.sources.iter().position(|source| source.may_be(sender_info))) {
            Some(index) => index,
            None => {
                if self.sources.len() == limits::TRACKERS {
                    let stalest = (0..self.sources.len())
                        .min_by(|&a, &b| self.sources[a].heard.total_cmp(&self.sources[b].heard));
                    self.sources.remove(
                        stalest.filter(|&index| now - self.sources[index].heard > 1.0).ok_or(PacketFault::TooMany)?,
                    );
                }
                self.serial += 1;
                self.sources.push(TrackerSource::new(self.serial, sender_info, &self.config));
                self.sources.len() - 1
            }
        };
        self.sources[index].note_packet(sender_info, &self.config, now);
        Ok((&mut self.sources[index], &self.config))
    }

    /// Everyone who is in the room now. It tells of each tracker that has come alive or died.
    pub fn people(&mut self, now: f64, others: Vec<TrackList>, mut tell: impl FnMut(&TrackerSource)) -> Vec<Person> {
        let changed: Vec<u32> =
            self.sources.iter_mut().filter_map(|source| source.age(now).then_some(source.serial)).collect();
        // One that has started again is a new source, and its old self is no news.
        let living: Vec<String> =
            self.sources.iter().filter(|source| source.is_alive).map(TrackerSource::title).collect();
        self.sources
            .retain(|source| source.is_alive || !living.contains(&source.title()) && now - source.heard < REMEMBERED);
        self.sources.iter().filter(|source| changed.contains(&source.serial)).for_each(&mut tell);
        let rules = self.config.floor.tracking;
        let own = self.sources.iter_mut().map(|source| TrackList {
            source: source.serial,
            tracks: &mut source.tracks,
            dropout: rules.dropout,
        });
        self.merger.gather(own.chain(others).collect(), rules.overlap, now)
    }

    /// Some of a packet could not be used.
    pub fn dropped(&mut self, origin: PacketOrigin, fault: PacketFault, now: f64) {
        if fault != PacketFault::Flood {
            self.unread.note(origin, UnreadCause::Dropped(fault), now);
        }
    }

    /// Of senders in whose packets nobody is understood.
    pub fn warnings(&mut self, now: f64) -> Vec<Diagnostic> {
        self.unread.review(&mut self.sources, now)
    }

    pub fn health(&self) -> Vec<TrackerHealth> {
        let unheard =
            self.config.trackers.iter().filter(|rule| self.sources.iter().all(|source| source.rule.name != rule.name));
        let unheard = unheard.map(|rule| TrackerHealth { name: rule.name.to_string(), ..TrackerHealth::default() });
        let heard =
            self.sources.iter().map(|source| TrackerHealth { problem: self.unread.about(source), ..source.health() });
        heard.chain(unheard).chain(self.unread.unknown_senders(&self.sources)).collect()
    }
}
