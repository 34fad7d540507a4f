//! An avatar's errand: it is pointed at something, walks there, and does what it was told.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::navigation::Navigation;
use crate::base::Handle;
use crate::piece::Refusal;
use crate::space::{Subject, ZoneRole};
use crate::world::core::{Core, unknown};

/// Metres between edges at which it has got there.
const NEAR: f32 = 0.35;

/// Ticks between two searches for its route.
const ROUTE_TICKS: u64 = 10;

/// After so many ticks without getting any nearer, it does its best from where it is, or gives up.
const PATIENCE: u64 = 45;

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum ErrandTarget {
    Id(u32),
    /// A place, a zone, a door, or the nearest of a species.
    Name(String),
    Point(Vec2),
}

impl ErrandTarget {
    /// `Nothing` if it has gone.
    pub fn resolve(&self, core: &Core, who: Handle) -> Result<Subject, Refusal> {
        Ok(match self {
            Self::Id(id) => core
                .find(*id)
                .map_or(Subject::Nothing, |(id, row)| Subject::Someone(core.space.by_species[id].handle[row])),
            Self::Point(point) if point.abs().max_element() < 1e7 && point.is_finite() => {
                Subject::Point(point.extend(0.0))
            }
            Self::Point(_) => Subject::Nothing,
            Self::Name(name) => match core
                .piece
                .named(name)
                .ok_or_else(|| unknown("target", name, core.piece.names.iter().map(|known| &known.0)))?
            {
                Subject::Any(kind) => {
                    let (bodies, from) =
                        (core.space.bodies(kind), core.space.position_of(Subject::Someone(who)).unwrap_or_default());
                    let others = bodies.handle.iter().zip(&bodies.position).filter(|other| *other.0 != who);
                    let nearest = others.min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)));
                    nearest.map_or(Subject::Nothing, |other| Subject::Someone(*other.0))
                }
                named => named,
            },
        })
    }
}

pub struct Errand {
    /// One of the target's offers, a way of handling a thing, `open`, `close` or `go`.
    pub what: String,
    pub target: Subject,
    next_bend: Option<Vec3>,
    /// The least that has been left of its way, and the tick of that.
    best: (f32, u64),
}

impl Errand {
    pub fn new(what: &str, target: Subject, tick: u64) -> Self {
        Self { what: what.into(), target, next_bend: None, best: (f32::MAX, tick) }
    }

    /// Between edges. `None` once the target has gone.
    pub fn gap(&self, core: &Core, who: Handle) -> Option<f32> {
        let (species_id, row) = core.row_of(who)?;
        let context = core.context(species_id);
        let (perceiver, own) = (context.perceiver(row), context.bodies.radius);
        let target = perceiver.locate(self.target, true)?;
        Some(match self.target {
            Subject::Someone(_) => target.offset.xy().length() - target.radius - own,
            Subject::Zone(zone)
                if matches!(core.space.room.zones[usize::from(zone)].role, ZoneRole::Barrier { .. }) =>
            {
                perceiver.distance(&target) - own
            }
            _ => perceiver.distance(&target) + NEAR - 0.1,
        })
    }

    pub fn has_arrived(&self, core: &Core, who: Handle) -> bool {
        self.gap(core, who).is_none_or(|gap| gap <= NEAR) || core.tick > self.best.1 + PATIENCE
    }

    /// Where its stick should be. A species that finds routes goes by one, and any other goes straight.
    pub fn stick(&mut self, core: &Core, navigation: &mut Navigation, who: Handle) -> Option<Vec2> {
        let (from, to) = (core.space.position_of(Subject::Someone(who))?, core.space.position_of(self.target)?);
        let is_due = core.tick.is_multiple_of(ROUTE_TICKS)
            || self.next_bend.is_none_or(|bend| bend.xy().distance(from.xy()) < 0.1);
        if is_due {
            let found = navigation.route(core, core.row_of(who)?.0, [from, to], core.space.is_barrier(self.target));
            let route = found.ok().and_then(|found| found.0).unwrap_or_else(|| vec![to]);
            let left: f32 = [from].iter().chain(&route).zip(&route).map(|(a, b)| a.xy().distance(b.xy())).sum();
            if left < self.best.0 - 0.05 {
                self.best = (left, core.tick);
            }
            self.next_bend = route.iter().copied().find(|bend| bend.xy().distance(from.xy()) >= 0.1).or(Some(to));
        }
        let way = core.space.room.bounds.offset(from, self.next_bend?).xy();
        Some(way.normalize_or_zero() * (self.gap(core, who)? * 1.5).clamp(0.3, 1.0))
    }
}
