//! One person as lidars follow them: a body that moves evenly, over two legs that do not.

use glam::Vec2;

use super::view::{Limb, PlaceVisibility};
use crate::sensing::kalman::KalmanFilter;
use crate::sensing::rest::RestTimer;

/// Metres from the body to each leg, sideways.
const HALF_STANCE: f32 = 0.1;

/// In m/s. One who is slower is standing.
const WALKING: f32 = 0.35;

/// Seconds after which something that does not look like legs, and does not stir, is furniture.
const FURNITURE_REST: f64 = 20.0;

pub struct Walker {
    /// Given once it is sure to be somebody.
    pub id: Option<u64>,
    pub filter: KalmanFilter,
    is_hand: bool,
    /// From the body to one leg, when both were last seen.
    stance: Vec2,
    origin: Vec2,
    has_walked: bool,
    age: f32,
    sightings: u32,
    solid_sightings: u32,
    two_legged_sightings: u32,
    /// Seconds since it was seen, and for how many of those its place was seen to be empty.
    pub unseen: f32,
    missed: f32,
    /// Recent shares of sightings: with two separate legs, and with what legs do not look like.
    paired: f32,
    odd: f32,
    /// And with only a sliver of a leg, or only thin posts.
    faint: f32,
    posts: f32,
    rest: RestTimer,
    rigid_rest: RestTimer,
}

impl Walker {
    pub fn new(position: Vec2, is_hand: bool) -> Self {
        Self {
            id: None,
            filter: KalmanFilter::new(position, Vec2::splat(0.15), Vec2::splat(1.0)),
            is_hand,
            stance: Vec2::X * HALF_STANCE,
            origin: position,
            has_walked: false,
            age: 0.0,
            sightings: 0,
            solid_sightings: 0,
            unseen: 0.0,
            missed: 0.0,
            paired: 0.0,
            odd: 0.0,
            faint: 0.0,
            posts: 0.0,
            two_legged_sightings: 0,
            rest: RestTimer::new(position, 0.3),
            rigid_rest: RestTimer::new(position, 0.08),
        }
    }

    pub fn position(&self) -> Vec2 {
        self.filter.position
    }

    pub fn is_walking(&self) -> bool {
        self.filter.velocity.length() > WALKING
    }

    pub fn predict(&mut self, seconds: f32) {
        // One who stood when they were hidden most likely stands there still.
        if self.unseen > 0.3 && !self.is_walking() {
            self.filter.velocity = Vec2::ZERO;
        }
        if self.unseen < 0.6 || self.is_walking() {
            self.filter.predict(seconds, Vec2::splat(if self.is_hand { 4.0 } else { 0.7 }));
        }
        self.age += seconds;
        self.unseen += seconds;
        self.rest.follow(self.filter.position, seconds);
        self.rigid_rest.follow(self.filter.position, seconds);
    }

    /// From the body to where leg 0 or leg 1 is expected.
    fn leg_offset(&self, leg: usize) -> Vec2 {
        let offset =
            if self.is_walking() { self.filter.velocity.normalize().perp() * HALF_STANCE } else { self.stance };
        offset * if self.is_hand { 0.0 } else { 1.0 - 2.0 * leg as f32 }
    }

    /// How far a leg typically swings ahead of the body or behind it.
    fn swing(&self) -> f32 {
        if self.is_hand { 0.0 } else { (self.filter.velocity.length() * 0.17).min(0.3) }
    }

    /// How unlikely it is that a limb is this leg, as twice a negative log-likelihood.
    pub fn cost(&self, leg: usize, limb: &Limb) -> f32 {
        let off = limb.position - self.filter.position - self.leg_offset(leg);
        if off.length_squared() > 1.5 {
            return f32::MAX;
        }
        let heading = self.filter.velocity.normalize_or(Vec2::X);
        let across = self.filter.position_variance.x + 0.08 * 0.08;
        let along = across + self.swing() * self.swing();
        let (ahead, aside) = (off.dot(heading), off.perp_dot(heading));
        ahead * ahead / along
            + aside * aside / across
            + libm::logf(along * across / 1e-4)
            + if limb.is_speck { 4.0 } else { 0.0 }
    }

    /// `seconds` have passed since the last scan of any lidar.
    pub fn see(&mut self, legs: [Option<&Limb>; 2], seconds: f32) {
        let (seen, error) = match legs {
            [Some(a), Some(b)] => {
                let stance = (a.position - b.position) / 2.0;
                self.stance = stance.clamp_length(0.04, 0.25);
                (a.position - stance, 0.05)
            }
            [Some(limb), None] | [None, Some(limb)] => {
                self.stance = self.stance.clamp_length_max((self.stance.length() - seconds * 0.1).max(HALF_STANCE));
                let offset = self.leg_offset(legs[0].is_none().into());
                (limb.position - offset, if self.is_hand { 0.015 } else { 0.09 + self.swing() })
            }
            [None, None] => return,
        };
        self.filter.correct(seen, Vec2::splat(error));
        let limbs = || legs.iter().flatten();
        let share = (seconds / 0.7).max(1.0 / (self.sightings + 1) as f32).min(1.0);
        self.paired += (f32::from(limbs().filter(|limb| !limb.is_joined).count() == 2) - self.paired) * share;
        self.odd += (f32::from(limbs().all(|limb| limb.is_odd)) - self.odd) * share;
        self.posts += (f32::from(limbs().all(|limb| limb.is_post)) - self.posts) * share;
        self.faint += (f32::from(limbs().map(|limb| limb.coverage).sum::<f32>() < 0.08) - self.faint) * share;
        self.two_legged_sightings = self.two_legged_sightings.saturating_add((limbs().count() == 2).into());
        self.sightings = self.sightings.saturating_add(1);
        let is_solid = limbs().map(|limb| limb.returns).sum::<usize>() >= 3;
        self.solid_sightings = self.solid_sightings.saturating_add(is_solid.into());
        self.has_walked |= self.origin.distance(self.filter.position) > 0.5;
        (self.unseen, self.missed) = (0.0, 0.0);
    }

    pub fn miss(&mut self, visibility: PlaceVisibility, seconds: f32) {
        if self.id.is_none() && self.unseen > 0.09 && visibility != PlaceVisibility::Hidden {
            self.solid_sightings = 0;
        }
        self.missed += seconds
            * match visibility {
                PlaceVisibility::Empty => 1.0,
                PlaceVisibility::OutOfView if self.is_walking() => 0.2,
                PlaceVisibility::OutOfView => 0.05,
                PlaceVisibility::MostlyEmpty => 0.2,
                PlaceVisibility::Hidden => 0.0,
            };
    }

    fn has_two_legs(&self) -> bool {
        self.two_legged_sightings > self.sightings / 3
    }

    /// While the room is still being learnt, only what moves can be told from it.
    pub fn is_somebody(&self, is_room_known: bool) -> bool {
        let has_moved = self.origin.distance(self.filter.position) > 0.2 && self.is_walking() && self.age > 0.12;
        let stands =
            is_room_known && self.age > 0.35 && self.solid_sightings >= 3 && self.has_two_legs() && self.odd < 0.5;
        let is_steady = self.sightings >= 3 && self.solid_sightings >= 3 || self.sightings >= 7;
        match self.is_hand {
            true => self.sightings >= 2 && (is_room_known || has_moved),
            false => is_steady && self.unseen == 0.0 && (has_moved || stands),
        }
    }

    pub fn is_lost(&self) -> bool {
        let (missed, unseen) = match self.id {
            _ if self.is_hand => (0.1, 0.5),
            None => (0.15, 0.3),
            // Dark trousers fade in and out.
            Some(_) => (0.25 + (self.faint * 2.5).min(1.25), if self.is_walking() { 1.5 } else { 60.0 }),
        };
        self.missed > missed || self.unseen > unseen || self.unseen > 0.3 + self.age * 0.5
    }

    /// How far this newcomer is from one who has been out of sight, if they could have walked here meanwhile.
    pub fn gap_from(&self, lost: &Self) -> Option<f32> {
        let gap = self.position().distance(lost.position());
        (!self.is_hand && lost.id.is_some() && lost.unseen > 0.15 && gap < (0.6 + lost.unseen).min(1.6)).then_some(gap)
    }

    /// Whether the two have one leg each of the same person, or are in one place.
    pub fn is_double_of(&self, elder: &Self) -> bool {
        let (gap, drift) =
            (self.position().distance(elder.position()), self.filter.velocity.distance(elder.filter.velocity));
        let are_halves = self.paired + elder.paired < 0.3 && (self.id.is_none() || self.age < 3.0 && drift < 0.6);
        !self.is_hand && elder.unseen == 0.0 && (gap < 0.15 && drift < 0.4 || gap < 0.33 && are_halves)
    }

    pub fn is_furniture(&self, longest_rest: f64) -> bool {
        // Slivers that have walked are legs in dark cloth, or half hidden.
        let is_unlike_legs = self.odd > 0.7 && (self.faint < 0.3 || self.posts > 0.7 || !self.has_walked)
            || !self.has_walked && !self.has_two_legs();
        self.rest.seconds > longest_rest || !self.is_hand && is_unlike_legs && self.rigid_rest.seconds > FURNITURE_REST
    }
}
