//! Finds neighbours one at a time, for when the SIMD sweep will not do: beside a wall that hides some of them, or
//! when only the nearest few count.

use glam::{Vec3, Vec3Swizzles};

use super::sense::sighting;
use super::{BodyKind, NeighbourSums, Perceiver, Segment, Sighting};

/// However dense the crowd, about this many candidates are examined for each neighbour that is wanted.
const LOOKS_EACH: usize = 12;

/// In an even crowd, about half of those that are examined are in reach, so this many are nearly always enough.
const LOOKS_AT_FIRST: usize = 3;

/// Working memory, which a thread keeps from one creature to the next.
pub struct ScalarNeighbours {
    /// Each one's row and the way to its centre. Most are passed over, so they are not made into sightings yet.
    candidates: Vec<(u32, Vec3)>,
    /// The bits of their squared distances, which are in the same order as the distances.
    distances: Vec<i32>,
    order: Vec<u32>,
    walls: Vec<Segment>,
}

impl ScalarNeighbours {
    pub const fn new() -> Self {
        Self { candidates: Vec::new(), distances: Vec::new(), order: Vec::new(), walls: Vec::new() }
    }

    /// The nearest `most` that are within `range`, the nearest first. Those further off than `all_round` count only if
    /// they are in the field of view.
    pub fn nearest<'a>(
        &'a mut self,
        me: &Perceiver<'a>,
        kind: BodyKind,
        (range, all_round): (f32, f32),
        most: usize,
    ) -> impl Iterator<Item = Sighting> + use<'a> {
        let others = me.space.bodies(kind);
        self.order.clear();
        if !others.unseen && others.len() > 0 {
            self.find_walls(me, range);
            self.find_candidates(me, kind, (range, all_round), most);
            least_first(&self.distances, most, &mut self.order);
        }
        let nearest = self.order.iter().map(|&place| self.candidates[place as usize]);
        nearest.map(move |(row, offset)| sighting(others, row as usize, offset))
    }

    /// Fills `distances`, and as many of `candidates`, with bodies among which are the nearest `most`.
    fn find_candidates(&mut self, me: &Perceiver, kind: BodyKind, (range, all_round): (f32, f32), most: usize) {
        let (others, bounds, centre) = (me.space.bodies(kind), &me.space.room.bounds, me.position());
        let (looks, mut reach, except) =
            (most * LOOKS_EACH, range, if kind == me.kind { me.row as u32 } else { u32::MAX });
        // Starting close in finds the same neighbours, without going through a whole crowd.
        let mut in_reach = others.grid.candidates(centre, reach, bounds);
        while reach > range / 16.0 && in_reach > looks {
            reach /= 2.0;
            in_reach = others.grid.candidates(centre, reach, bounds);
        }
        let all_count =
            self.walls.is_empty() && others.length == 0.0 && (me.senses.cone.is_none() || all_round >= range);
        if all_count && in_reach > most * LOOKS_AT_FIRST {
            reach *= ((most * LOOKS_AT_FIRST) as f32 / in_reach as f32).sqrt().max(0.5);
        }
        loop {
            // Bodies within a cell are not sorted by position, so skipping some favours no direction.
            let stride = if in_reach < looks * 2 { 1 } else { in_reach / (looks * 2) + 1 };
            let (ball, steps) = ((centre, reach + others.length), (stride, me.row % stride));
            let count = others.grid.sample(ball, bounds, steps, except, &mut self.candidates);
            let key = |way: Vec3| way.length_squared().to_bits() as i32;
            self.distances.clear();
            self.distances.extend(self.candidates[..if all_count { count } else { 0 }].iter().map(|it| key(it.1)));
            for place in self.distances.len()..count {
                let (row, offset) = self.candidates[place];
                let way = others.spines.get(row as usize).map_or(offset, |spine| spine[0].nearest(offset));
                if (others.length == 0.0 || way.length() <= reach)
                    && (way.length_squared() <= all_round * all_round || me.faces(way))
                    && !hides(&self.walls, me, way)
                {
                    self.candidates[self.distances.len()] = (row, offset);
                    self.distances.push(key(way));
                }
            }
            if self.distances.len() >= most || reach >= range {
                break;
            }
            reach = range.min(reach * 2.0);
            in_reach = others.grid.candidates(centre, reach, bounds);
        }
    }

    /// The same sums as the SIMD sweep makes, or `None` if the sweep's result is already right.
    pub fn gather(&mut self, me: &Perceiver, kind: BodyKind, reach: [f32; 3]) -> Option<NeighbourSums> {
        let (range, mut sums) = (reach.into_iter().fold(0.0, f32::max), NeighbourSums::default());
        let mut add = |other: &Sighting| sums.add(other.offset, other.velocity, reach, me.faces(other.offset));
        match me.senses.neighbours {
            _ if range == 0.0 => {}
            Some(most) => self.nearest(me, kind, (range, reach[0]), most).for_each(|other| add(&other)),
            None if !self.find_walls(me, range) => return None,
            None => me.around(kind, range, |other| {
                if !hides(&self.walls, me, other.offset) {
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

/// The places of the `most` least keys, the least first. A tie goes to the earlier.
fn least_first(keys: &[i32], most: usize, order: &mut Vec<u32>) {
    const FEW: usize = 64;
    order.clear();
    order.extend(0..keys.len() as u32);
    if keys.len() <= FEW {
        // Counting those that come before each takes no branches, which makes it quicker than a sort.
        let mut padded = [i32::MAX; FEW];
        padded[..keys.len()].copy_from_slice(keys);
        let mut ties = [0; FEW];
        for (&key, place) in keys.iter().zip(0..) {
            let chunks = padded.as_chunks::<8>().0[..keys.len().div_ceil(8)].iter();
            let counts = chunks
                .fold([0; 8], |counts, chunk| std::array::from_fn(|lane| counts[lane] + u32::from(chunk[lane] < key)));
            let rank = counts.iter().sum::<u32>() as usize;
            order[rank + ties[rank]] = place;
            ties[rank] += 1;
        }
    } else {
        let key = |&place: &u32| (keys[place as usize], place);
        order.select_nth_unstable_by_key(most.min(keys.len() - 1), key);
        order.truncate(most);
        order.sort_unstable_by_key(key);
    }
    order.truncate(most);
}

fn hides(walls: &[Segment], me: &Perceiver, way: Vec3) -> bool {
    walls.iter().any(|wall| wall.is_crossed_by(&Segment::new(me.position().xy(), (me.position() + way).xy())))
}
