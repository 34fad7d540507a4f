//! Follows people by their legs, or hands on a wall, in the scans of one or more lidars.

mod alignment;
mod background;
mod scan;
mod view;
mod walker;

use std::collections::BTreeMap;

use glam::Vec2;

pub use self::alignment::WalkAlignment;
pub use self::scan::{BeamLayout, LidarMount, Scan};
pub use self::view::LidarView;
use self::view::{Limb, PlaceVisibility};
use self::walker::Walker;
use super::SensedPerson;
use super::assignment::assign;
use crate::base::limits;
use crate::space::contour::{Circle, Contour};

/// Seconds in which a lidar learns what flickers in its room.
const WARM_UP: f64 = 2.0;

/// A limb that costs more is not that person's.
const GATE: f32 = 14.0;

/// In metres, as are the next. Within this, two lidars see one limb.
const SAME_LIMB: f32 = 0.13;

const LONGEST_STRIDE: f32 = 0.7;

/// Within this of a person, returns are theirs.
const BODY_REACH: f32 = 0.45;

const HAND_RADIUS: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LidarRules {
    pub sees_hands: bool,
    /// Seconds after which one who has not moved becomes background.
    pub longest_rest: f64,
}

pub struct LidarTracker {
    pub rules: LidarRules,
    /// By the caller's own number for each lidar.
    views: BTreeMap<usize, LidarView>,
    /// The oldest first.
    walkers: Vec<Walker>,
    serial: u64,
    now: f64,
}

impl LidarTracker {
    pub fn new(rules: LidarRules) -> Self {
        Self { rules, views: BTreeMap::new(), walkers: Vec::new(), serial: 0, now: 0.0 }
    }

    pub fn view(&self, lidar: usize) -> Option<&LidarView> {
        self.views.get(&lidar)
    }

    /// Forgets the lidars that are not wanted.
    pub fn retain(&mut self, is_wanted: impl Fn(usize) -> bool) {
        if self.views.extract_if(.., |lidar, _| !is_wanted(*lidar)).count() > 0 {
            self.forget_unseen();
        }
    }

    /// For a lidar that has fallen silent. Its background is kept.
    pub fn blind(&mut self, lidar: usize) {
        if let Some(view) = self.views.get_mut(&lidar) {
            view.clear();
            self.forget_unseen();
        }
    }

    fn forget_unseen(&mut self) {
        let is_seen = |walker: &Walker| {
            let seen = self.views.values().map(|view| view.visibility(walker.position(), 0.25));
            seen.into_iter().any(|seen| [PlaceVisibility::Hidden, PlaceVisibility::MostlyEmpty].contains(&seen))
        };
        self.walkers.retain(is_seen);
    }

    /// Takes scans that were made at one time, at most one from each lidar.
    pub fn update(&mut self, now: f64, scans: &[(usize, LidarMount, &Scan)]) {
        let seconds = ((now - self.now) as f32).clamp(0.0, 1.0);
        self.now = self.now.max(now);
        self.walkers.iter_mut().for_each(|walker| walker.predict(seconds));
        let mut limbs = Vec::new();
        for &(lidar, mount, scan) in scans {
            if self.views.get(&lidar).is_none_or(|view| view.layout() != scan.layout) {
                self.views.insert(lidar, LidarView::new(mount, scan.layout, now));
            }
            self.views.entry(lidar).and_modify(|view| {
                view.take(scan, mount, now);
                fuse(&mut limbs, view.limbs(self.rules.sees_hands));
            });
        }
        // Those who are known choose first, so that a stray return cannot grow into their double.
        let mut limbs = self.share_out(limbs, true, seconds);
        limbs.retain(|limb| !limb.is_speck);
        let limbs = self.share_out(limbs, false, seconds);
        self.review(seconds, scans.iter().all(|scan| self.views[&scan.0].age() > WARM_UP));
        self.add_newcomers(limbs);

        let visitors: Vec<Vec2> =
            self.walkers.iter().filter(|walker| walker.id.is_some()).map(Walker::position).collect();
        let scanned = self.views.iter_mut().filter(|(lidar, _)| scans.iter().any(|scan| scan.0 == **lidar));
        scanned.for_each(|(_, view)| view.learn(&visitors, BODY_REACH));
    }

    /// Gives limbs to those who are known, or to those who are not yet, and returns the rest.
    fn share_out(&mut self, limbs: Vec<Limb>, are_known: bool, seconds: f32) -> Vec<Limb> {
        let each = if self.rules.sees_hands { 1 } else { 2 };
        let mut takers: Vec<&mut Walker> =
            self.walkers.iter_mut().filter(|walker| walker.id.is_some() == are_known).collect();
        let chosen = assign(takers.len() * each, limbs.len(), GATE, |row, limb| {
            takers[row / each].cost(row % each, &limbs[limb])
        });
        for (walker, own) in takers.iter_mut().zip(chosen.chunks(each)) {
            walker.see([0, 1].map(|leg| Some(&limbs[(*own.get(leg)?)?])), seconds);
        }
        limbs.iter().enumerate().filter(|(index, _)| !chosen.contains(&Some(*index))).map(|(_, limb)| *limb).collect()
    }

    /// Decides who is somebody, who has gone, and what is furniture.
    fn review(&mut self, seconds: f32, is_room_known: bool) {
        let radius = if self.rules.sees_hands { HAND_RADIUS } else { 0.2 };
        let mut kept: Vec<Walker> = Vec::new();
        for mut walker in std::mem::take(&mut self.walkers) {
            if walker.unseen > 0.0 {
                let seen = self.views.values().map(|view| view.visibility(walker.position(), radius));
                walker.miss(seen.max().unwrap_or(PlaceVisibility::Empty), seconds);
            }
            if walker.is_furniture(self.rules.longest_rest) {
                self.views.values_mut().for_each(|view| view.adopt(walker.position(), BODY_REACH * 1.5));
            } else if !walker.is_lost() && !kept.iter().any(|elder| walker.is_double_of(elder)) {
                if walker.id.is_none() && walker.is_somebody(is_room_known) {
                    let gaps =
                        kept.iter().enumerate().filter_map(|(index, lost)| Some((walker.gap_from(lost)?, index)));
                    let returned = gaps.min_by(|a, b| a.0.total_cmp(&b.0)).and_then(|(_, index)| kept.remove(index).id);
                    self.serial += u64::from(returned.is_none());
                    walker.id = returned.or(Some(self.serial));
                }
                kept.push(walker);
            }
        }
        kept.sort_by_key(|walker| walker.id.unwrap_or(u64::MAX));
        self.walkers = kept;
    }

    fn add_newcomers(&mut self, mut limbs: Vec<Limb>) {
        let (are_hands, walkers) = (self.rules.sees_hands, &mut self.walkers);
        let clearance = if are_hands { HAND_RADIUS * 1.5 } else { 0.3 };
        limbs.retain(|limb| walkers.iter().all(|walker| walker.position().distance(limb.position) > clearance));
        while let Some(limb) = limbs.pop().filter(|_| walkers.len() < limits::SENSED) {
            let other =
                nearest(&limbs, limb.position, LONGEST_STRIDE).filter(|_| !are_hands).map(|other| limbs.remove(other));
            let mut walker = Walker::new(limb.position.midpoint(other.unwrap_or(limb).position), are_hands);
            walker.see([Some(&limb), other.as_ref()], 0.0);
            walkers.push(walker);
        }
    }

    /// Carried on to `now`, so that they glide between a slow lidar's scans.
    pub fn people(&self, now: f64) -> Vec<SensedPerson> {
        let ahead = ((now - self.now) as f32).clamp(0.0, 0.2);
        let hand = self.rules.sees_hands.then_some(Circle { offset: Vec2::ZERO, radius: HAND_RADIUS });
        let person = |walker: &Walker| {
            let (id, velocity) = (walker.id?, walker.filter.velocity);
            Some(SensedPerson {
                id,
                position: walker.position() + velocity * ahead,
                velocity,
                contour: Contour::from_iter(hand),
            })
        };
        self.walkers.iter().filter_map(person).collect()
    }
}

fn nearest(limbs: &[Limb], place: Vec2, within: f32) -> Option<usize> {
    let gaps = limbs.iter().map(|limb| limb.position.distance(place)).enumerate();
    gaps.filter(|gap| gap.1 < within).min_by(|a, b| a.1.total_cmp(&b.1)).map(|gap| gap.0)
}

/// Adds one lidar's limbs to those of the others.
fn fuse(limbs: &mut Vec<Limb>, mut seen: Vec<Limb>) {
    seen.truncate(limits::SENSED * 2);
    let gap = |new: usize, old: usize| seen[new].position.distance(limbs[old].position) / SAME_LIMB;
    for (new, same) in seen.iter().zip(assign(seen.len(), limbs.len(), 1.0, gap)) {
        let Some(old) = same.map(|same| &mut limbs[same]) else {
            limbs.push(*new);
            continue;
        };
        old.returns += new.returns;
        old.position = old.position.lerp(new.position, new.returns as f32 / old.returns as f32);
        old.coverage = old.coverage.max(new.coverage);
        old.is_speck = false;
        old.is_odd &= new.is_odd;
        old.is_post &= new.is_post;
        old.is_joined &= new.is_joined;
    }
    limbs.truncate(limits::SENSED * 2);
}
