//! People in the room, wherever word of them comes from.

use std::collections::HashMap;

use glam::Vec3;

use crate::base::time::DT;
use crate::base::{Diagnostic, Handle, Serials, limits};
use crate::physics::turn;
use crate::space::contour::Contour;
use crate::space::{Kind, VISITOR_RADIUS};
use crate::world::{Input, VisitorTag, World};

/// In m/s: slower than the first is standing, until faster than the second.
const STANDING: (f32, f32) = (0.25, 0.4);

/// Ticks of that before it counts.
pub const SETTLING: u32 = 15;

/// How much of each tick's movement goes into a worked-out velocity. Positions come unevenly, and raw differences
/// would make every stroll look like a series of sprints.
const SMOOTHING: f32 = 0.2;

/// No room reaches this far, and the squares of such numbers are still finite.
const FAR: f32 = 1e7;

#[derive(Default)]
pub struct Visitors {
    by_tag: HashMap<VisitorTag, Handle>,
    ids: Serials,
    /// By row: its source gives the velocity.
    has_own_velocity: Vec<bool>,
    /// By row: ticks for which it has stood.
    pub stood: Vec<u32>,
}

impl World {
    pub fn visitor(&self, tag: VisitorTag) -> Option<Handle> {
        self.visitors.by_tag.get(&tag).copied()
    }

    pub fn visitor_count(&self) -> usize {
        self.scene.visitors.len()
    }

    pub(crate) fn visitors_as_inputs(&self) -> Vec<Input> {
        let tags: HashMap<Handle, VisitorTag> = self.visitors.by_tag.iter().map(|(tag, who)| (*who, *tag)).collect();
        let bodies = &self.scene.visitors;
        let one = |row: usize| {
            let (tag, velocity) =
                (tags[&bodies.handle[row]], self.visitors.has_own_velocity[row].then_some(bodies.velocity[row]));
            [
                Input::Visitor { tag, position: bodies.position[row], velocity },
                Input::Contour(tag, bodies.contours[row].clone()),
            ]
        };
        (0..bodies.len()).flat_map(one).collect()
    }

    pub(crate) fn remember_visitors(&mut self) {
        let bodies = &mut self.scene.visitors;
        bodies.body.iter_mut().zip(&bodies.position).for_each(|(body, position)| body.previous = *position);
    }

    pub(crate) fn see_visitor(&mut self, tag: VisitorTag, position: Vec3, velocity: Option<Vec3>) {
        let sane = |vector: Vec3| vector.abs().cmplt(Vec3::splat(FAR)).all();
        if !sane(position) || !velocity.is_none_or(sane) {
            return self
                .journal
                .report(Diagnostic::warning("a visitor's position is not a real one, so it is ignored"));
        }
        let position = self.scene.room.above_ground(position);
        if !self.visitors.by_tag.contains_key(&tag) {
            if self.visitors.by_tag.len() == limits::VISITORS {
                let crowd = format!("there are more than {} visitors, so newcomers are ignored", limits::VISITORS);
                return self.journal.report(Diagnostic::warning(crowd));
            }
            let handle = self.scene.add(Kind::Visitor, self.visitors.ids.take(), self.tick, position, Vec3::X);
            self.visitors.by_tag.insert(tag, handle);
            self.visitors.has_own_velocity.push(false);
            self.visitors.stood.push(0);
            self.scene.visitors.contours.push(Contour::new());
        }
        let Some(address) = self.scene.registry.get(self.visitors.by_tag[&tag]) else { return };
        let (bodies, row) = (&mut self.scene.visitors, address.row as usize);
        bodies.position[row] = position;
        bodies.velocity[row] = velocity.unwrap_or(bodies.velocity[row]);
        self.visitors.has_own_velocity[row] = velocity.is_some();
    }

    pub(crate) fn shape_visitor(&mut self, tag: VisitorTag, contour: &Contour) {
        let is_sane = contour.iter().all(|circle| circle.offset.length() + circle.radius.abs() < 100.0);
        if let Some(address) = self.visitor(tag).and_then(|handle| self.scene.registry.get(handle)).filter(|_| is_sane)
        {
            self.scene.visitors.contours[address.row as usize].clone_from(contour);
        }
    }

    pub(crate) fn lose_visitor(&mut self, tag: VisitorTag) {
        let Some(handle) = self.visitors.by_tag.remove(&tag) else { return };
        let Some(address) = self.scene.registry.get(handle) else { return };
        self.add_tombstone(handle);
        self.visitors.ids.release(self.scene.visitors.id[address.row as usize]);
        self.visitors.has_own_velocity.swap_remove(address.row as usize);
        self.visitors.stood.swap_remove(address.row as usize);
        self.scene.visitors.contours.swap_remove(address.row as usize);
        self.scene.remove(address);
    }

    pub(crate) fn update_visitor_motion(&mut self) {
        let bodies = &mut self.scene.visitors;
        bodies.longest_step = 0.0;
        bodies.radius = (0..bodies.len()).map(|row| bodies.radius_of(row)).fold(VISITOR_RADIUS, f32::max);
        for (row, (body, velocity)) in bodies.body.iter_mut().zip(&mut bodies.velocity).enumerate() {
            let step = bodies.position[row] - body.previous;
            if !self.visitors.has_own_velocity[row] {
                let eased = velocity.lerp(step / DT, SMOOTHING);
                *velocity = if eased.length() < 1e-3 { Vec3::ZERO } else { eased };
            }
            let stood = &mut self.visitors.stood[row];
            *stood = if velocity.length() < if *stood < SETTLING { STANDING.0 } else { STANDING.1 } {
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
