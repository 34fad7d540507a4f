//! Finds neighbours one at a time, for when the SIMD sweep will not do: beside a wall that hides some of them, when
//! they are long, or when only the nearest few count.

use glam::Vec3Swizzles;

use super::sense::sighting;
use super::{BodyKind, NeighbourSums, Perceiver, Segment, Sighting};

/// However dense the crowd, about this many candidates are examined for each neighbour that is wanted.
const LOOKS_EACH: usize = 12;

/// Working memory, which a thread keeps from one creature to the next.
pub struct ScalarNeighbours {
    found: Vec<Sighting>,
    walls: Vec<Segment>,
}

impl ScalarNeighbours {
    pub const fn new() -> Self {
        Self { found: Vec::new(), walls: Vec::new() }
    }

    /// The nearest `most` that are within `range` and pass `counts`, the nearest first.
    pub fn nearest(
        &mut self,
        me: &Perceiver,
        kind: BodyKind,
        range: f32,
        most: usize,
        counts: impl Fn(&Sighting) -> bool,
    ) -> &[Sighting] {
        let (others, bounds, centre) = (me.space.bodies(kind), &me.space.room.bounds, me.position());
        let (looks, mut reach) = (most * LOOKS_EACH, range);
        self.find_walls(me, range);
        // Starting close in finds the same neighbours, without going through a whole crowd.
        while reach > range / 16.0 && others.grid.candidates(centre, reach, bounds) > looks {
            reach /= 2.0;
        }
        loop {
            self.found.clear();
            // Bodies within a cell are not sorted by position, so skipping some favours no direction.
            let stride = others.grid.candidates(centre, reach, bounds) / (looks * 2) + 1;
            others.grid.sample(centre, reach + others.length, bounds, stride, me.row % stride, |row, offset| {
                let other = sighting(others, row, offset);
                if (kind != me.kind || row != me.row)
                    && !others.unseen
                    && (others.length == 0.0 || other.offset.length() <= reach)
                    && counts(&other)
                    && !hides(&self.walls, me, &other)
                {
                    self.found.push(other);
                }
            });
            if self.found.len() >= most || reach >= range {
                break;
            }
            reach *= 2.0;
        }
        let by_distance = |a: &Sighting, b: &Sighting| a.offset.length_squared().total_cmp(&b.offset.length_squared());
        if self.found.len() > most {
            self.found.select_nth_unstable_by(most, by_distance);
            self.found.truncate(most);
        }
        self.found.sort_unstable_by(by_distance);
        &self.found
    }

    /// The same sums as the SIMD sweep makes, or `None` if the sweep's result is already right.
    pub fn gather(&mut self, me: &Perceiver, kind: BodyKind, reach: [f32; 3]) -> Option<NeighbourSums> {
        let (range, mut sums) = (reach.into_iter().fold(0.0, f32::max), NeighbourSums::default());
        let counts = |other: &Sighting| other.offset.length_squared() <= reach[0] * reach[0] || me.faces(other.offset);
        let mut add = |other: &Sighting| sums.add(other.offset, other.velocity, reach, me.faces(other.offset));
        match me.senses.neighbours {
            _ if range == 0.0 => {}
            Some(most) => self.nearest(me, kind, range, most, counts).iter().for_each(add),
            None if !self.find_walls(me, range) && me.space.bodies(kind).length == 0.0 => return None,
            None => me.around(kind, range, |other| {
                if !hides(&self.walls, me, &other) {
                    add(&other);
                }
            }),
        }
        Some(sums.directions())
    }

    fn find_walls(&mut self, me: &Perceiver, range: f32) -> bool {
        self.walls.clear();
        if me.is_occluded(range) {
            let (here, range) = (Segment::new(me.position().xy(), me.position().xy()), f64::from(range));
            me.space.room.walls.inner(&here, range, |wall| {
                self.walls
                    .extend((wall.closest(here.from).distance_squared(here.from) <= range * range).then_some(*wall));
            });
        }
        !self.walls.is_empty()
    }
}

fn hides(walls: &[Segment], me: &Perceiver, other: &Sighting) -> bool {
    walls.iter().any(|wall| wall.is_crossed_by(&Segment::new(me.position().xy(), (me.position() + other.offset).xy())))
}
