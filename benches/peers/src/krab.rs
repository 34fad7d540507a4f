//! The same flock in krABMaga, written as its own examples are: agents on a schedule, in a `Field2D`.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};

use glam::Vec3;
use krabmaga::engine::agent::Agent;
use krabmaga::engine::fields::field::Field;
use krabmaga::engine::fields::field_2d::{Field2D, Location2D, toroidal_distance, toroidal_transform};
use krabmaga::engine::location::Real2D;
use krabmaga::engine::schedule::Schedule;
use krabmaga::engine::state::State;

// The numbers of `flock/bird.lua`. The benchmark checks that the two flocks then move alike.
const RANGE: f32 = 1.0;
const SEPARATE: f32 = 1.5;
const MAX_FORCE: f32 = 4.0;
const MAX_SPEED: f32 = 2.0;
const DT: f32 = 1.0 / 30.0;

#[derive(Clone, Copy)]
struct Bird {
    id: u32,
    at: Real2D,
    velocity: [f32; 2],
}

struct Sky {
    field: Field2D<Bird>,
    side: f32,
}

impl Agent for Bird {
    fn step(&mut self, state: &mut dyn State) {
        let sky = state.as_any().downcast_ref::<Sky>().expect("birds live in the sky");
        let (mut crowding, mut velocity, mut offset) = ([0.0; 2], [0.0; 2], [0.0; 2]);
        // The relaxed query with our own test of distance is its fastest that misses nobody.
        for other in sky.field.get_neighbors_within_relax_distance(self.at, RANGE) {
            let to = [
                toroidal_distance(other.at.x, self.at.x, sky.side),
                toroidal_distance(other.at.y, self.at.y, sky.side),
            ];
            let squared = to[0] * to[0] + to[1] * to[1];
            if squared > 0.0 && squared <= RANGE * RANGE {
                for axis in 0..2 {
                    crowding[axis] -= to[axis] / squared;
                    velocity[axis] += other.velocity[axis];
                    offset[axis] += to[axis];
                }
            }
        }
        let vector = |[x, y]: [f32; 2]| Vec3::new(x, y, 0.0);
        let [separate, align, cohere] = [crowding, velocity, offset].map(|sum| vector(sum).normalize_or_zero());
        let force = (separate * SEPARATE + align + cohere).clamp_length_max(MAX_FORCE);
        let velocity = (vector(self.velocity) + force * DT).clamp_length_max(MAX_SPEED);
        let wrapped = |place: f32, speed: f32| toroidal_transform(place + speed * DT, sky.side) % sky.side;
        self.velocity = [velocity.x, velocity.y];
        self.at = Real2D { x: wrapped(self.at.x, velocity.x), y: wrapped(self.at.y, velocity.y) };
        sky.field.set_object_location(*self, self.at);
    }
}

impl State for Sky {
    fn init(&mut self, _: &mut Schedule) {}

    fn reset(&mut self) {}

    fn update(&mut self, _: u64) {
        self.field.lazy_update();
    }

    fn as_any(&self) -> &dyn Any {
        self
    }

    fn as_any_mut(&mut self) -> &mut dyn Any {
        self
    }

    fn as_state(&self) -> &dyn State {
        self
    }

    fn as_state_mut(&mut self) -> &mut dyn State {
        self
    }
}

impl Location2D<Real2D> for Bird {
    fn get_location(self) -> Real2D {
        self.at
    }

    fn set_location(&mut self, at: Real2D) {
        self.at = at;
    }
}

impl Hash for Bird {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher);
    }
}

impl PartialEq for Bird {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Bird {}

impl fmt::Display for Bird {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bird {}", self.id)
    }
}

pub struct Flock {
    sky: Sky,
    schedule: Schedule,
}

impl Flock {
    pub fn new(positions: &[Vec3], side: f32, cells_per_range: f32) -> Self {
        // In 0.6.2 a query wraps round the edges only when `toroidal` is false.
        let field = Field2D::new(side, side, RANGE / cells_per_range, false);
        let mut flock = Self { sky: Sky { field, side }, schedule: Schedule::new() };
        for (position, id) in positions.iter().zip(0..) {
            let bird = Bird { id, at: Real2D { x: position.x, y: position.y }, velocity: [0.0; 2] };
            flock.sky.field.set_object_location(bird, bird.at);
            flock.schedule.schedule_repeating(Box::new(bird), 0.0, 0);
        }
        flock
    }

    pub fn step(&mut self) {
        self.schedule.step(&mut self.sky);
    }

    /// In the order in which the birds were given.
    pub fn velocities(&self) -> Vec<Vec3> {
        let mut birds: Vec<Bird> =
            self.schedule.get_all_events().iter().filter_map(|agent| agent.downcast_ref().copied()).collect();
        birds.sort_by_key(|bird| bird.id);
        birds.iter().map(|bird| Vec3::new(bird.velocity[0], bird.velocity[1], 0.0)).collect()
    }
}
