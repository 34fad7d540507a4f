//! What one lidar sees just now: the legs in its latest scan, and which places are empty or hidden.

use glam::Vec2;

use super::background::LidarBackground;
use super::scan::{BeamLayout, LidarMount, Scan};

/// In metres, as are the other sizes. What is wider is two legs that touch.
const WIDEST_LEG: f32 = 0.2;

/// What is wider is neither legs nor a skirt.
const WIDEST_PERSON: f32 = 1.0;

/// What is thinner is a chair's leg.
const THINNEST_LEG: f32 = 0.05;

/// What is wider than two legs together may be furniture.
const WIDEST_PAIR: f32 = 0.4;

/// From the mean of a leg's returns to its middle.
const LEG_DEPTH: f32 = 0.045;

/// Nearer returns are the lidar's own housing, or dust on it.
const NEAREST: f32 = 0.1;

/// Every lidar sees further than this.
const SHORTEST_REACH: f32 = 3.5;

/// A leg, or a hand.
#[derive(Clone, Copy)]
pub struct Limb {
    pub position: Vec2,
    /// How many beams met it.
    pub returns: usize,
    /// The metres that they cover. Dark cloth returns only some.
    pub coverage: f32,
    /// So little that it may be noise. It can keep somebody in view, but makes nobody new.
    pub is_speck: bool,
    /// Too wide or too thin for a leg.
    pub is_odd: bool,
    /// Too thin for a leg, with the room seen on both sides: so it is neither half hidden nor in dark cloth.
    pub is_post: bool,
    /// It is a part of something wider.
    pub is_joined: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlaceVisibility {
    OutOfView,
    /// Behind or beside something that is not background.
    Hidden,
    MostlyEmpty,
    Empty,
}

pub struct LidarView {
    mount: LidarMount,
    layout: BeamLayout,
    directions: Vec<Vec2>,
    background: LidarBackground,
    ranges: Vec<f32>,
    is_foreground: Vec<bool>,
    /// Its furthest return so far.
    reach: f32,
    /// When it first and last had a scan, and the seconds between the last two.
    started: f64,
    scanned: f64,
    period: f32,
}

impl LidarView {
    pub fn new(mount: LidarMount, layout: BeamLayout, now: f64) -> Self {
        let (background, (directions, ranges, is_foreground)) =
            (LidarBackground::new(layout.count), Default::default());
        let mut view = Self {
            mount,
            layout,
            directions,
            background,
            ranges,
            is_foreground,
            reach: 0.0,
            started: now,
            scanned: now,
            period: 0.0,
        };
        view.set_mount(mount);
        view
    }

    pub fn layout(&self) -> BeamLayout {
        self.layout
    }

    fn set_mount(&mut self, mount: LidarMount) {
        self.directions = (0..self.layout.count).map(|beam| mount.direction(&self.layout, beam)).collect();
        self.mount = mount;
    }

    pub fn take(&mut self, scan: &Scan, mount: LidarMount, now: f64) {
        if mount != self.mount {
            self.set_mount(mount);
        }
        (self.period, self.scanned) = (((now - self.scanned) as f32).clamp(0.0, 0.5), now);
        self.ranges = scan.ranges();
        self.reach = self.ranges.iter().copied().filter(|range| range.is_finite()).fold(self.reach, f32::max);
        let is_foreground = |(beam, &range)| range > NEAREST && self.background.is_foreground(beam, range);
        self.is_foreground = self.ranges.iter().enumerate().map(is_foreground).collect();
    }

    /// Forgets the latest scan.
    pub fn clear(&mut self) {
        (self.ranges, self.is_foreground) = Default::default();
    }

    /// Seconds for which it has been learning the room.
    pub fn age(&self) -> f64 {
        self.scanned - self.started
    }

    fn point(&self, beam: usize) -> Vec2 {
        self.mount.at + self.directions[beam] * self.ranges[beam]
    }

    /// Between neighbouring beams, at the range of one.
    fn spacing(&self, beam: usize) -> f32 {
        self.ranges[beam] * self.layout.step.abs()
    }

    /// Runs of foreground returns that lie close together. A beam or two may have been lost among them.
    fn clusters(&self) -> Vec<Vec<usize>> {
        let joins = |a: usize, b: usize| self.point(a).distance(self.point(b)) < 0.085 + 1.2 * self.spacing(b);
        let beams: Vec<usize> = (0..self.layout.count).filter(|&beam| self.is_foreground[beam]).collect();
        let mut clusters: Vec<Vec<usize>> = beams.chunk_by(|&a, &b| joins(a, b)).map(<[usize]>::to_vec).collect();
        if clusters.len() > 1 && self.layout.is_full_turn() && joins(beams[beams.len() - 1], beams[0]) {
            let first = clusters.remove(0);
            clusters.last_mut().into_iter().for_each(|last| last.extend(&first));
        }
        clusters
    }

    /// Hands are not split, since an arm or a flat hand is still one touch.
    pub fn limbs(&self, are_hands: bool) -> Vec<Limb> {
        let mut limbs = Vec::new();
        for beams in self.clusters() {
            let (first, last) = (beams[0], beams[beams.len() - 1]);
            let (extent, spacing) = (self.point(first).distance(self.point(last)), self.spacing(first));
            let width = extent + spacing;
            // So near, anything real would have met more beams.
            let is_stray = beams.len() == 1 && spacing < if are_hands { 0.008 } else { 0.025 };
            // At the limit of its reach, a lidar sees fixed things only now and then.
            let is_at_limit =
                self.ranges[first] > self.reach * 0.93 && self.background.usual_range(first).is_infinite();
            let is_speck = is_stray || is_at_limit && !are_hands && self.reach > SHORTEST_REACH;
            if width > WIDEST_PERSON {
                continue;
            }
            let parts =
                if are_hands || extent < WIDEST_LEG { 1 } else { ((width / WIDEST_LEG).round() as usize).max(2) };
            let is_odd = extent > WIDEST_PAIR || width < THINNEST_LEG;
            let passes = |beam: usize| {
                self.ranges.get(beam).is_some_and(|range| range.is_finite() && *range > self.ranges[first] + WIDEST_LEG)
            };
            let is_post = width < THINNEST_LEG && passes(first.wrapping_sub(1)) && passes(last + 1);
            limbs.extend(beams.chunks(beams.len().div_ceil(parts)).map(|part| {
                let mean = part.iter().map(|&beam| self.point(beam)).sum::<Vec2>() / part.len() as f32;
                let depth = if are_hands { (width * 0.4).min(LEG_DEPTH) } else { LEG_DEPTH };
                let position = mean + self.directions[part[part.len() / 2]] * depth;
                Limb {
                    position,
                    returns: part.len(),
                    coverage: part.len() as f32 * spacing,
                    is_speck,
                    is_odd,
                    is_post,
                    is_joined: parts > 1,
                }
            }));
        }
        limbs
    }

    pub fn visibility(&self, place: Vec2, radius: f32) -> PlaceVisibility {
        let (range, middle) = (place.distance(self.mount.at), self.mount.beam_at(&self.layout, place));
        let count = self.ranges.len() as i64;
        let half = (radius / (range * self.layout.step.abs())).clamp(0.5, 60.0);
        let (mut beams, mut passing, mut blocked) = (0, 0, 0);
        for beam in (middle - half).round() as i64..=(middle + half).round() as i64 {
            let beam = if self.layout.is_full_turn() { beam.rem_euclid(count.max(1)) } else { beam };
            beams += 1;
            match usize::try_from(beam).ok().filter(|&beam| beam < self.ranges.len()) {
                Some(beam) if self.ranges[beam] > range + radius => passing += 1,
                Some(beam) if self.is_foreground[beam] => blocked += 1,
                _ => {}
            }
        }
        if passing * 10 >= beams * 8 {
            PlaceVisibility::Empty
        } else if passing * 10 >= beams * 6 {
            PlaceVisibility::MostlyEmpty
        } else if blocked > 0 {
            PlaceVisibility::Hidden
        } else {
            PlaceVisibility::OutOfView
        }
    }

    /// Learns the latest scan, but for what is within `radius` of the visitors.
    pub fn learn(&mut self, visitors: &[Vec2], radius: f32) {
        for beam in 0..self.ranges.len() {
            let is_visitor = (self.is_foreground[beam] || self.background.is_doubtful(beam, self.ranges[beam]))
                && visitors.iter().any(|at| at.distance(self.point(beam)) < radius);
            self.background.learn(beam, self.ranges[beam], self.period, is_visitor);
        }
    }

    /// Makes background of all that is round a place.
    pub fn adopt(&mut self, place: Vec2, radius: f32) {
        for beam in 0..self.ranges.len() {
            if self.is_foreground[beam] && self.point(beam).distance(place) < radius {
                self.background.adopt(beam, self.ranges[beam]);
            }
        }
    }

    /// For each beam: its latest range, whether that is foreground, and its background's range.
    pub fn beams(&self) -> impl Iterator<Item = (f32, bool, f32)> {
        (0..self.ranges.len())
            .map(|beam| (self.ranges[beam], self.is_foreground[beam], self.background.usual_range(beam)))
    }
}
