//! Things that slide along, and things that are tipped out.

use glam::{Vec2, Vec3};

use super::{Grip, Rest, ThingContext};
use crate::base::Handle;
use crate::base::time::DT;
use crate::space::Segment;

/// In m/s.
const SLIDING_SPEED: f32 = 1.2;

impl ThingContext<'_> {
    /// Takes a thing a tick further along what it rests on, and lets it drop once it is over the edge.
    pub(super) fn slide_on(&mut self, who: Handle) {
        let (state, Some(own)) = (self.state_of(who), self.extent(who)) else { return };
        let step = state.slide.clamp_length_max(SLIDING_SPEED * DT);
        let (to, mut left) = (own.foot() + step.extend(0.0), state.slide - step);
        match state.rest {
            _ if self.core.space.room.walls.block(&Segment::new(own.centre, to.truncate())) => left = Vec2::ZERO,
            Rest::Held(holder, Grip::On, _) if self.extent(holder).is_some_and(|it| it.covers(to.truncate())) => {
                self.hold(who, holder, Grip::On, to);
            }
            Rest::Held(_, Grip::On, _) => {
                let beyond = own.centre + std::mem::take(&mut left) + step;
                self.launch(who, beyond.extend(self.core.space.room.ground(beyond)), None);
            }
            Rest::Free if state.speed.is_none() => self.pin(who, to),
            _ => left = Vec2::ZERO,
        }
        self.change_state(who, |state| state.slide = left);
    }

    /// Drops all that is in a thing or on it, spread out a little round `landing`.
    pub(super) fn tip_out(&mut self, holder: Handle, landing: Vec3, stirred: (usize, u64)) {
        let Some(own) = self.extent(holder) else { return };
        let all = self.core.space.by_species.iter().flat_map(|bodies| &bodies.handle).copied();
        let is_held =
            |who: &Handle| matches!(self.state_of(*who).rest, Rest::Held(by, Grip::In | Grip::On, _) if by == holder);
        for held in Vec::from_iter(all.filter(is_held)) {
            let offset = self.extent(held).map_or(Vec2::ZERO, |it| it.centre - own.centre);
            self.launch(held, landing + offset.extend(0.0), None);
            self.change_state(held, |state| state.last_effect = stirred);
        }
    }
}
