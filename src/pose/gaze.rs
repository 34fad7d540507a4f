//! Head and eyes that follow a target.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::base::Slot;
use crate::base::time::DT;

/// Degrees that an eye can turn, and a head can nod.
const EYE: f32 = 30.0;
const NOD: f32 = 45.0;

pub struct Gaze {
    /// The indices in the pose of the pitch and the yaw of the head, and then of each eye.
    pub places: Vec<[u16; 2]>,
    pub turn: Slot,
    pub speed: Slot,
    pub height: Slot,
}

/// The pitch and yaw of the head, and of the eyes with it.
#[derive(Clone, Copy, Default)]
pub struct GazeAngles([Vec2; 2]);

impl Gaze {
    /// `offset` is to the target, in the body's axes. The eyes get there first, and come back as the head follows.
    pub fn follow(&self, gaze_angles: &mut GazeAngles, offset: Option<Vec3>, numbers: &[f32], pose: &mut [f32]) {
        let (reach, step) = (Vec2::new(NOD, numbers[self.turn]), numbers[self.speed] * DT);
        let angles = offset
            .map(|to| Vec2::new(libm::atan2f(-to.z, to.xy().length()), libm::atan2f(to.y, to.x)) * 1f32.to_degrees());
        let wanted = angles.filter(|angles| angles.y.abs() < reach.y + EYE * 2.0).unwrap_or_default();
        let GazeAngles([head, sight]) = gaze_angles;
        *head += ((wanted.clamp(-reach, reach) - *head) * 0.25).clamp_length_max(step);
        *sight += ((wanted.clamp(-reach - EYE, reach + EYE) - *sight) * 0.5).clamp_length_max(step * 2.0);
        let eye = (*sight - *head).clamp(Vec2::splat(-EYE), Vec2::splat(EYE));
        for (places, angles) in self.places.iter().zip([*head].into_iter().chain(std::iter::repeat(eye))) {
            places.iter().zip(angles.to_array()).for_each(|(&place, angle)| pose[usize::from(place)] += angle);
        }
    }
}
