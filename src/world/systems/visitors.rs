//! The people in the room, whichever source reports them.

use std::collections::HashMap;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::base::time::DT;
use crate::base::{Diagnostic, Handle, Serials, limits};
use crate::physics::turn;
use crate::space::contour::Contour;
use crate::space::{BodyKind, STANDING_TICKS, VISITOR_RADIUS};
use crate::world::core::Core;
use crate::world::system::System;

/// In m/s: slower than the first is standing, until faster than the second.
const STANDING: (f32, f32) = (0.25, 0.4);

/// How much of each tick's movement goes into a worked-out velocity. Positions come unevenly, and raw differences
/// would make every stroll look like a series of sprints.
const SMOOTHING: f32 = 0.2;

/// No room reaches this far, and the squares of such numbers are still finite.
const FAR: f32 = 1e7;

/// Which source reports a visitor, and its own number for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VisitorTag(pub u32, pub u64);

impl VisitorTag {
    pub const PROGRAM: u32 = 0;
    pub const TRACKS: u32 = 1;
    pub const MADE_UP: u32 = 2;
    pub const STUDIO: u32 = 3;
    pub const TRACKERS: u32 = 4;
    pub const DEVICE_FILES: u32 = 5;
}

#[derive(Default)]
pub struct Visitors {
    by_tag: HashMap<VisitorTag, Handle>,
    ids: Serials,
    /// For each row, whether the visitor's source gives a velocity.
    has_own_velocity: Vec<bool>,
}

impl System for Visitors {}

impl Visitors {
    pub fn handle_of(&self, tag: VisitorTag) -> Option<Handle> {
        self.by_tag.get(&tag).copied()
    }

    /// Each row's tag, and whether its source gives a velocity.
    pub fn tags(&self, core: &Core) -> Vec<(VisitorTag, bool)> {
        let tags: HashMap<Handle, VisitorTag> = self.by_tag.iter().map(|(tag, who)| (*who, *tag)).collect();
        core.space.visitors.handle.iter().zip(&self.has_own_velocity).map(|(who, &own)| (tags[who], own)).collect()
    }

    /// Must be called before a tick's inputs are applied.
    pub fn remember_positions(&self, core: &mut Core) {
        let bodies = &mut core.space.visitors;
        bodies.body.iter_mut().zip(&bodies.position).for_each(|(body, position)| body.previous = *position);
    }

    pub fn place(&mut self, core: &mut Core, tag: VisitorTag, position: Vec3, velocity: Option<Vec3>) {
        let sane = |vector: Vec3| vector.abs().cmplt(Vec3::splat(FAR)).all();
        if !sane(position) || !velocity.is_none_or(sane) {
            return core.log.report(Diagnostic::warning("a visitor's position is not a real one, so it is ignored"));
        }
        let position = core.space.room.above_ground(position);
        if !self.by_tag.contains_key(&tag) {
            if self.by_tag.len() == limits::VISITORS {
                let crowd = format!("there are more than {} visitors, so newcomers are ignored", limits::VISITORS);
                return core.log.report(Diagnostic::warning(crowd));
            }
            let handle = core.space.add(BodyKind::Visitor, self.ids.take(), core.tick, position, Vec3::X);
            self.by_tag.insert(tag, handle);
            self.has_own_velocity.push(false);
            core.space.visitors.stood.push(0);
            core.space.visitors.contours.push(Contour::new());
        }
        let Some(address) = core.space.registry.get(self.by_tag[&tag]) else { return };
        let (bodies, row) = (&mut core.space.visitors, address.row as usize);
        bodies.position[row] = position;
        bodies.velocity[row] = velocity.unwrap_or(bodies.velocity[row]);
        self.has_own_velocity[row] = velocity.is_some();
    }

    pub fn set_contour(&mut self, core: &mut Core, tag: VisitorTag, contour: &Contour) {
        let is_sane = contour.iter().all(|circle| circle.offset.length() + circle.radius.abs() < 100.0);
        if let Some(address) =
            self.handle_of(tag).and_then(|handle| core.space.registry.get(handle)).filter(|_| is_sane)
        {
            core.space.visitors.contours[address.row as usize].clone_from(contour);
        }
    }

    pub fn remove(&mut self, core: &mut Core, tag: VisitorTag) {
        let Some(handle) = self.by_tag.remove(&tag) else { return };
        let Some(address) = core.space.registry.get(handle) else { return };
        core.add_tombstone(handle);
        self.ids.release(core.space.visitors.id[address.row as usize]);
        self.has_own_velocity.swap_remove(address.row as usize);
        core.space.visitors.stood.swap_remove(address.row as usize);
        core.space.visitors.contours.swap_remove(address.row as usize);
        core.space.remove(address);
    }

    pub fn update_motion(&mut self, core: &mut Core) {
        let bodies = &mut core.space.visitors;
        bodies.longest_step = 0.0;
        bodies.radius = (0..bodies.len()).map(|row| bodies.radius_of(row)).fold(VISITOR_RADIUS, f32::max);
        for (row, (body, velocity)) in bodies.body.iter_mut().zip(&mut bodies.velocity).enumerate() {
            let step = bodies.position[row] - body.previous;
            if !self.has_own_velocity[row] {
                let eased = velocity.lerp(step / DT, SMOOTHING);
                *velocity = if eased.length() < 1e-3 { Vec3::ZERO } else { eased };
            }
            let stood = &mut bodies.stood[row];
            *stood = if velocity.length() < if *stood < STANDING_TICKS { STANDING.0 } else { STANDING.1 } {
                stood.saturating_add(1)
            } else {
                0
            };
            turn(&mut body.forward, *velocity, velocity.length());
            body.travelled += f64::from(step.length());
            bodies.longest_step = bodies.longest_step.max(step.length());
        }
    }
}
