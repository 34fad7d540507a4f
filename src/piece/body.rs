//! A species' size, motor and collider, from its numbers as they are now.

use glam::{Vec3, Vec3Swizzles};

use super::Species;
use crate::nav::NavProfile;
use crate::physics::{Collider, Motor, SolidKind};
use crate::space::{BodyKind, Room};

impl Species {
    pub fn half_block(&self, numbers: &[f32]) -> Option<Vec3> {
        self.body_settings.block.map(|sides| Vec3::from(sides.map(|side| numbers[side])) / 2.0)
    }

    pub fn radius(&self, numbers: &[f32]) -> f32 {
        self.half_block(numbers).map_or(numbers[self.radius], |half| half.xy().length())
    }

    /// The height of a body's centre above its foot, which is 0 unless it keeps to the ground.
    pub fn centre_height(&self, numbers: &[f32], room: &Room) -> f32 {
        let half_height = self.half_block(numbers).map_or(numbers[self.radius], |half| half.z);
        let is_grounded = self.body_settings.walks || numbers[self.body_settings.gravity] > 0.0;
        if is_grounded { half_height.min(room.bounds.size.z / 2.0) } else { 0.0 }
    }

    pub fn motor(&self, numbers: &[f32]) -> Motor {
        let own = &self.body_settings;
        let [bank, min_speed, gravity, friction, drag, bounce, carried] =
            [own.bank, own.min_speed, own.gravity, own.friction, own.drag, own.bounce, own.carried]
                .map(|slot| numbers[slot]);
        let motor = Motor {
            walks: own.walks,
            sidesteps: own.sidesteps,
            turn_rate: own.turn_rate.map(|rate| numbers[rate]),
            half_height: self.half_block(numbers).map(|half| half.z),
            carried: if self.is_unseen() { 0.0 } else { carried },
            steady: own.steady.map_or(0.0, |metres| numbers[metres]),
            is_plain: true,
            keeps_heading: false,
            bank,
            min_speed,
            gravity,
            friction,
            drag,
            bounce,
        };
        Motor {
            is_plain: !motor.needs_driving() && own.block.is_none(),
            keeps_heading: own.block.is_some() && !self.steers(),
            ..motor
        }
    }

    fn steers(&self) -> bool {
        self.states.iter().any(|state| !state.steer.is_empty())
    }

    /// The species' settings for collisions. `None` unless it is solid.
    pub fn solid_kind(&self, kind: BodyKind, numbers: &[f32], room: &Room) -> Option<SolidKind> {
        // In a flat room all bodies are at one level, so the shortest way out of a box must never be through its top.
        let block = self
            .half_block(numbers)
            .map(|half| if room.bounds.is_flat() { half.with_z(half.xy().max_element()) } else { half });
        let collider = block.map_or(Collider::Ball(numbers[self.radius]), Collider::Block);
        let solid_kind = || SolidKind {
            kind,
            collider,
            inverse_mass: 1.0 / numbers[self.body_settings.mass],
            motor: self.motor(numbers),
        };
        (self.body_settings.solid && !self.is_unseen()).then(solid_kind)
    }

    pub fn nav_profile<'a>(&self, numbers: &[f32], room: &'a Room) -> Option<NavProfile<'a>> {
        let bans =
            self.routing.as_ref()?.bans.iter().filter_map(|&zone| Some(&room.zones.get(usize::from(zone))?.shape));
        Some(NavProfile { radius: self.radius(numbers), bans: bans.collect() })
    }
}
