//! Doors and obstacles, as scripts open, close and move them.

use std::sync::Arc;

use glam::{Vec2, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::base::{Digest, Name, did_you_mean};
use crate::piece::Refusal;
use crate::space::{Room, Zone, ZoneRole};
use crate::world::core::Core;
use crate::world::saved::SavedFields;
use crate::world::system::{Reload, System};

/// How scripts have changed one door or obstacle.
#[derive(Clone, Serialize, Deserialize)]
struct BarrierState {
    name: Name,
    closed: bool,
    /// The offset from where it was declared.
    shift: Vec2,
    /// The shift that it is going to, and the ticks until it is there.
    glide: Option<(Vec2, u64)>,
    /// A digest of its declaration. Missing from the first release's files.
    #[serde(default)]
    declared: Option<u64>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Barriers {
    #[serde(rename = "handled")]
    states: Vec<BarrierState>,
    #[serde(skip)]
    have_changed: bool,
}

impl Barriers {
    pub fn are_gliding(&self) -> bool {
        self.states.iter().any(|barrier| barrier.glide.is_some())
    }

    /// Updates `room` to match the states, and returns the bounding boxes of barriers that have closed or moved.
    fn apply(&mut self, declared: &Room, room: &mut Arc<Room>) -> Vec<(Vec2, Vec2)> {
        let mut raised = Vec::new();
        self.have_changed = false;
        for (index, declared) in declared.zones.iter().enumerate() {
            let Some(barrier) = self.states.iter().find(|barrier| barrier.name == declared.name) else { continue };
            let (shape, role) = (declared.shape.shifted(barrier.shift), ZoneRole::Barrier { closed: barrier.closed });
            let now = Zone { name: declared.name.clone(), shape, role };
            raised.extend((now != room.zones[index] && barrier.closed).then(|| now.shape.bounds()));
            Arc::make_mut(room).zones[index] = now;
        }
        if !self.states.is_empty() {
            Arc::make_mut(room).build_barriers();
        }
        raised
    }
}

impl System for Barriers {
    /// A barrier whose declaration is unchanged keeps what scripts have done to it.
    fn reload(&mut self, core: &mut Core, reload: &Reload) {
        if reload.is_save(core) {
            self.states.retain(|it| find(&reload.old.room, &it.name).ok() == find(&core.piece.room, &it.name).ok());
        }
        self.apply(&core.piece.room, &mut core.space.room);
    }

    fn save(&self, _: &Core, fields: &mut SavedFields) {
        fields.put("barriers", self.clone());
    }

    fn restore(&mut self, core: &mut Core, fields: &SavedFields) {
        *self = fields.get("barriers");
        let is_same =
            |barrier: &BarrierState, zone| barrier.declared.is_none_or(|declared| declared == declaration(zone));
        self.states.retain(|barrier| find(&core.piece.room, &barrier.name).is_ok_and(|zone| is_same(barrier, zone)));
    }

    fn digest(&self, _: &Core, digest: &mut Digest) {
        self.states
            .iter()
            .fold(digest, |digest, barrier| digest.number(barrier.closed.into()).floats(barrier.shift.as_ref()));
    }
}

fn declaration(Zone { shape, role, .. }: &Zone) -> u64 {
    let mut digest = Digest::default();
    digest.number((*role == ZoneRole::Barrier { closed: true }).into());
    shape.outline().iter().fold(&mut digest, |digest, point| digest.floats(point.as_ref())).finish()
}

fn find<'a>(room: &'a Room, name: &str) -> Result<&'a Zone, Refusal> {
    let barriers = room.zones.iter().filter(|zone| matches!(zone.role, ZoneRole::Barrier { .. }));
    let unknown = || {
        Refusal::new(
            format!("no door or obstacle called \"{name}\""),
            did_you_mean(name, barriers.clone().map(|zone| &*zone.name)),
        )
    };
    barriers.clone().find(|zone| &*zone.name == name).ok_or_else(unknown)
}

impl Barriers {
    fn state_of(&mut self, core: &Core, name: &str) -> Result<&mut BarrierState, Refusal> {
        let (zone @ Zone { name, role, .. }, handled) = (find(&core.piece.room, name)?, &mut self.states);
        let place = handled.iter().position(|barrier| barrier.name == *name).unwrap_or_else(|| {
            handled.push(BarrierState {
                name: name.clone(),
                closed: *role == ZoneRole::Barrier { closed: true },
                shift: Vec2::ZERO,
                glide: None,
                declared: Some(declaration(zone)),
            });
            handled.len() - 1
        });
        Ok(&mut handled[place])
    }

    pub fn is_open(&mut self, core: &Core, name: &str) -> Result<bool, Refusal> {
        Ok(!self.state_of(core, name)?.closed)
    }

    pub fn open(&mut self, core: &Core, name: &str, open: bool) -> Result<(), Refusal> {
        self.have_changed |= std::mem::replace(&mut self.state_of(core, name)?.closed, !open) == open;
        Ok(())
    }

    pub fn glide_to(&mut self, core: &Core, name: &str, to: Vec2, ticks: u64) -> Result<(), Refusal> {
        let shift = to.clamp(Vec2::splat(-1e5), Vec2::splat(1e5)) - find(&core.piece.room, name)?.shape.middle();
        self.state_of(core, name)?.glide = Some((shift, ticks.max(1)));
        Ok(())
    }

    /// Returns whether any barrier has changed.
    pub fn update(&mut self, core: &mut Core) -> bool {
        for barrier in &mut self.states {
            let Some((to, ticks)) = barrier.glide else { continue };
            self.have_changed |= barrier.shift != to;
            barrier.shift = barrier.shift.lerp(to, 1.0 / ticks as f32);
            barrier.glide = (ticks > 1).then_some((to, ticks - 1));
        }
        let have_changed = self.have_changed;
        if have_changed {
            self.apply(&core.piece.room, &mut core.space.room).into_iter().for_each(|area| clear_the_way(core, area));
        }
        have_changed
    }
}

fn clear_the_way(core: &mut Core, (low, high): (Vec2, Vec2)) {
    for bodies in &mut core.space.by_species {
        for (position, body) in bodies.position.iter_mut().zip(&mut bodies.body) {
            let gap = position.xy().clamp(low, high).distance(position.xy()) - bodies.radius;
            body.clearance = body.clearance.min(gap);
            if gap < 0.0 {
                *position = core.space.room.pushed_aside(*position, bodies.radius, low.distance(high));
            }
        }
    }
}
