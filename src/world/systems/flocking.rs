//! Sums each creature's neighbours for `separate`, `align` and `cohere`, as far as its states ask.

use glam::Vec3;

use crate::base::{Number, Workers};
use crate::mind::{MindContext, Minds};
use crate::piece::State;
use crate::space::{BodyKind, NeighbourSums, NeighbourSweep, SweepObserver};
use crate::steer::NEIGHBOUR_SCRATCH;
use crate::world::core::JOB;

/// The reach of a sum that a state leaves to other layers.
const UNSET: f32 = -1.0;

#[derive(Default)]
pub struct Flocking {
    /// The results of each sweep, in the grid's order.
    pub sums: Vec<Vec<NeighbourSums>>,
    /// Scratch for the current sweep: each state's reach, if that is the same for all creatures, and
    /// each creature's inputs.
    reaches: Vec<Option<Vec3>>,
    observer_data: Vec<SweepObserver>,
}

impl Flocking {
    pub fn sweep(&mut self, context: &MindContext, minds: &Minds, states: &[u16], workers: &Workers) {
        let MindContext { species, bodies, senses, .. } = context;
        let (Self { sums, reaches, observer_data }, width) = (self, minds.layers.width);
        sums.resize_with(species.sweeps.len(), Vec::new);
        for (sweep, sums) in sums.iter_mut().enumerate() {
            let fixed = |number| if let Number::Fixed(slot) = number { Some(context.numbers[slot]) } else { None };
            reaches.clear();
            reaches.extend(species.states.iter().map(|state| reach_in(state, sweep, fixed)));
            observer_data.resize(bodies.len(), SweepObserver::default());
            workers.each(bodies.len(), observer_data.chunks_mut(JOB).enumerate(), |(job, observer_data)| {
                let first = job * JOB;
                let mut unlike = &mut *observer_data;
                if let [Some(reach)] = reaches[..] {
                    unlike.iter_mut().for_each(|observer| observer.reach = reach.max(Vec3::ZERO));
                    unlike = &mut [];
                }
                for ((row, observer), own) in (first..).zip(unlike).zip(states[first * width..].chunks(width)) {
                    observer.reach = own.iter().enumerate().fold(Vec3::ZERO, |so_far, (layer, &state)| {
                        let reach = reaches[usize::from(state)];
                        let reach = reach.unwrap_or_else(|| own_reach(context, minds, row, layer, sweep));
                        Vec3::select(reach.cmpge(Vec3::ZERO), reach, so_far)
                    });
                }
                if context.space.shed_level > 0 {
                    let shed = observer_data.iter_mut().zip(&minds.flags[first..]).filter(|(_, flags)| flags.is_shed);
                    shed.for_each(|(observer, _)| observer.reach = Vec3::ZERO);
                }
                if senses.cone.is_some() {
                    observer_data
                        .iter_mut()
                        .zip(&bodies.body[first..])
                        .for_each(|(own, body)| own.forward = body.forward);
                }
            });
            gather(context, species.sweeps[sweep], observer_data, sums, workers);
        }
    }
}

fn reach_in(state: &State, sweep: usize, read: impl Fn(Number) -> Option<f32>) -> Option<Vec3> {
    let mut reach = Vec3::splat(UNSET);
    for &(_, sum, distance) in state.gathers.iter().filter(|gather| gather.0 == sweep) {
        reach[sum as usize] = read(distance)?.clamp(0.0, 1e5);
    }
    Some(reach)
}

#[inline(never)]
fn own_reach(context: &MindContext, minds: &Minds, row: usize, layer: usize, sweep: usize) -> Vec3 {
    let layer = &minds.layers.row(row)[layer];
    let values = minds.values(row, layer, context.numbers);
    reach_in(context.species.state(layer.state), sweep, |number| Some(values.get(number))).unwrap_or_default()
}

/// The SIMD sweep does all that it can, and the remaining creatures are done one by one.
fn gather(
    context: &MindContext,
    over: BodyKind,
    observer_data: &[SweepObserver],
    sums: &mut Vec<NeighbourSums>,
    workers: &Workers,
) {
    let MindContext { space, bodies, senses, .. } = context;
    let (neighbours, bounds) = (space.bodies(over), &space.room.bounds);
    let is_scalar = senses.neighbours.is_some();
    match is_scalar {
        true => sums.resize(bodies.len(), NeighbourSums::default()),
        false => NeighbourSweep { observers: bodies, neighbours, bounds, cone: senses.cone, observer_data }
            .run(workers, sums),
    }
    if is_scalar || space.room.walls.has_inner() && !senses.through_walls {
        workers.each(bodies.len(), sums.chunks_mut(JOB).zip(bodies.grid.row.chunks(JOB)), |(sums, rows)| {
            NEIGHBOUR_SCRATCH.with_borrow_mut(|scalar| {
                for (sum, row) in sums.iter_mut().zip(rows.iter().map(|&row| row as usize)) {
                    *sum =
                        scalar.gather(&context.perceiver(row), over, observer_data[row].reach.into()).unwrap_or(*sum);
                }
            });
        });
    }
}
