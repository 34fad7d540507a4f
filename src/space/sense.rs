//! What one creature can sense from where it stands.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Bodies, BodyAddress, BodyKind, Segment, Space, Subject, contour};

#[derive(Clone, Copy, Debug)]
pub struct Senses {
    pub range: f32,
    pub visitors: f32,
    /// The cosine of half the field of view, squared but keeping its sign. `None` sees all round.
    pub cone: Option<f32>,
    pub through_walls: bool,
    /// Only this many of the nearest neighbours count for steering.
    pub neighbours: Option<usize>,
}

impl Senses {
    pub fn new(range: f32, visitors: f32, fov_degrees: f32) -> Self {
        let cosine = libm::cosf(fov_degrees.to_radians() / 2.0);
        let cone = (fov_degrees < 360.0).then_some(cosine * cosine.abs());
        Self { range, visitors, cone, through_walls: false, neighbours: None }
    }

    pub fn range_for(&self, kind: BodyKind) -> f32 {
        if kind == BodyKind::Visitor { self.visitors } else { self.range }
    }
}

/// Something as a creature senses it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sighting {
    /// From the creature's centre to its centre, the short way in a room that wraps. For a long body, to its
    /// nearest part.
    pub offset: Vec3,
    /// Zero for points, places and zones.
    pub velocity: Vec3,
    /// Zero for points, places and zones. For a visitor with a contour, from the centre to its nearest part.
    pub radius: f32,
    pub(crate) subject: Subject,
}

#[derive(Clone, Copy)]
pub struct Perceiver<'a> {
    pub space: &'a Space,
    pub bodies: &'a Bodies,
    pub senses: &'a Senses,
    pub kind: BodyKind,
    pub row: usize,
}

impl Perceiver<'_> {
    #[inline]
    pub fn position(&self) -> Vec3 {
        self.bodies.position[self.row]
    }

    #[inline]
    pub fn faces(&self, offset: Vec3) -> bool {
        self.senses.cone.is_none_or(|cone| {
            let ahead = self.bodies.body[self.row].forward.dot(offset);
            ahead * ahead.abs() >= cone * offset.length_squared()
        })
    }

    /// The kind of body that `subject` is or stands for, if it is one and is still here.
    #[inline]
    pub fn kind_of(&self, subject: Subject) -> Option<BodyKind> {
        match subject {
            Subject::Any(kind) => Some(kind),
            Subject::Someone(handle) => self.space.registry.get(handle).map(|address| address.kind),
            _ => None,
        }
    }

    #[inline]
    pub fn range_for(&self, subject: Subject) -> f32 {
        self.kind_of(subject).map_or(self.senses.range, |kind| self.senses.range_for(kind))
    }

    /// Whether a wall could hide anything that is within `range`.
    #[inline]
    pub fn is_occluded(&self, range: f32) -> bool {
        let is_clear = || self.bodies.body[self.row].clearance + self.bodies.radius > range;
        self.space.room.walls.has_inner() && !self.senses.through_walls && !is_clear()
    }

    #[inline]
    pub fn is_hidden(&self, offset: Vec3) -> bool {
        self.is_occluded(offset.length()) && self.is_behind_wall(offset)
    }

    #[inline(never)]
    fn is_behind_wall(&self, offset: Vec3) -> bool {
        self.space.room.walls.occludes(&Segment::new(self.position().xy(), (self.position() + offset).xy()))
    }

    /// Visits all the other bodies of a kind whose centres are within `range`, ignoring walls and the field of view.
    #[inline]
    pub fn around(&self, kind: BodyKind, range: f32, mut visit: impl FnMut(Sighting)) {
        let others = self.space.bodies(kind);
        if others.unseen || others.grid.mask_for(range).is_some_and(|mask| mask.is_clear(self.position())) {
            return;
        }
        others.grid.within(self.position(), range + others.length, &self.space.room.bounds, |row, offset| {
            if kind != self.kind || row != self.row {
                let other = sighting(others, row, offset);
                if others.length == 0.0 || other.offset.length_squared() <= range * range {
                    visit(other);
                }
            }
        });
    }

    /// Like [`Self::around`], but visits only the bodies that this creature senses.
    #[inline]
    pub fn each(&self, kind: BodyKind, range: f32, all_round: bool, mut visit: impl FnMut(Sighting)) {
        self.around(kind, range, |other| {
            if (all_round || self.faces(other.offset)) && !self.is_hidden(other.offset) {
                visit(other);
            }
        });
    }

    #[inline]
    pub fn nearest(&self, kind: BodyKind, range: f32, all_round: bool) -> Option<Sighting> {
        let (mut least, mut nearest) = (f32::INFINITY, None);
        self.around(kind, range, |other| {
            let squared = other.offset.length_squared();
            if squared < least && (all_round || self.faces(other.offset)) && !self.is_hidden(other.offset) {
                (least, nearest) = (squared, Some(other));
            }
        });
        nearest
    }

    /// Whether something that has been located is in range and not behind a wall.
    #[inline]
    pub fn notices(&self, other: &Sighting, range: f32) -> bool {
        self.distance(other) <= range && !(matches!(other.subject, Subject::Someone(_)) && self.is_hidden(other.offset))
    }

    /// The offset to another body's edge, from a point that is `probe` away from this creature.
    pub fn edge_of(&self, other: &Sighting, probe: Vec2) -> Vec2 {
        let centre = other.offset.xy() - probe;
        let circle = contour::nearest(self.contour_of(other), -centre);
        let (centre, radius) = circle.map_or((centre, other.radius), |circle| (centre + circle.offset, circle.radius));
        centre.normalize_or_zero() * (centre.length() - radius).max(1e-3)
    }

    /// Empty for all but a visitor whose tracker gives one.
    pub fn contour_of(&self, other: &Sighting) -> &[contour::Circle] {
        let own = |BodyAddress { kind, row }| self.space.bodies(kind).contours.get(row as usize);
        self.address_of(other).and_then(own).map_or(&[], |own| own)
    }

    fn address_of(&self, other: &Sighting) -> Option<BodyAddress> {
        if let Subject::Someone(who) = other.subject { self.space.registry.get(who) } else { None }
    }

    /// The direction in which another body faces. Anything that is not a body faces +x.
    pub fn forward_of(&self, other: &Sighting) -> Vec3 {
        self.address_of(other)
            .map_or(Vec3::X, |BodyAddress { kind, row }| self.space.bodies(kind).body[row as usize].forward)
    }

    /// Where a target is. Only `Subject::Any` has to be sensed: a creature always knows where other targets are.
    #[inline]
    pub fn locate(&self, subject: Subject, all_round: bool) -> Option<Sighting> {
        let room = &self.space.room;
        let towards = |point: Vec3| room.bounds.offset(self.position(), point);
        let still = |point: Vec3| {
            let point = if self.bodies.grounded { point.with_z(self.position().z) } else { room.above_ground(point) };
            Some(Sighting { offset: towards(point), velocity: Vec3::ZERO, radius: 0.0, subject })
        };
        match subject {
            Subject::Nothing | Subject::Scent(_) => None,
            Subject::Any(kind) => self.nearest(kind, self.senses.range_for(kind), all_round),
            Subject::Someone(handle) => self.space.registry.get(handle).map(|BodyAddress { kind, row }| {
                let others = self.space.bodies(kind);
                sighting(others, row as usize, towards(others.position[row as usize]))
            }),
            Subject::Point(point) => still(point),
            Subject::Place(index) => still(room.places[usize::from(index)].1),
            Subject::Zone(index) => still(room.zones[usize::from(index)].shape.middle().extend(self.position().z)),
        }
    }

    /// From the creature's centre to the other's, or to the nearest part of a zone.
    pub fn distance(&self, other: &Sighting) -> f32 {
        match other.subject {
            Subject::Zone(index) => self.space.room.zones[usize::from(index)].shape.distance(self.position().xy()),
            _ => other.offset.length(),
        }
    }

    /// The offset to the nearest wall, if that is `within` so many metres of the creature's edge.
    #[inline]
    pub fn nearest_wall(&self, within: f32) -> Option<Vec3> {
        let (room, at) = (&self.space.room, self.position().xy());
        let to_rim = || (at - room.bounds.low.xy()).min(room.bounds.high().xy() - at).min_element();
        if self.bodies.body[self.row].clearance > within
            || !room.walls.has_inner() && to_rim() > (within + self.bodies.radius) * 1.01 + 0.01
        {
            return None;
        }
        let centre = self.position().xy().as_dvec2();
        let wall = self.space.room.walls.nearest(centre, f64::from(within + self.bodies.radius))?;
        Some((wall - centre).as_vec2().extend(0.0))
    }
}

#[inline(always)]
pub(super) fn sighting(others: &Bodies, row: usize, offset: Vec3) -> Sighting {
    Sighting {
        offset: others.spines.get(row).map_or(offset, |spine| spine[0].nearest(offset)),
        velocity: others.velocity[row],
        radius: others.radius_towards(row, offset),
        subject: Subject::Someone(others.handle[row]),
    }
}
