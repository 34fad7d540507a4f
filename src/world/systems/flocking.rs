//! Sums each creature's neighbours for `separate`, `align` and `cohere`, as far as its states ask.
//!
//! Lua takes only one thread, so on a tick with many calls the others sweep meanwhile. Whatever the calls then change is
//! swept again, which gives the same sums as waiting would have.

use std::sync::Arc;

use glam::Vec3;

use crate::base::{Number, Workers, job_size};
use crate::mind::{MindContext, Minds};
use crate::piece::State;
use crate::space::{BodyKind, Bounds, Grid, NeighbourSums, NeighbourSweep, SweepJob, SweepObserver};
use crate::steer::NEIGHBOUR_SCRATCH;

/// The reach of a sum that a state leaves to other layers.
const UNSET: f32 = -1.0;

/// Sweeping one creature alone costs about as much as this many together.
const ALONE: usize = 16;

#[derive(Default)]
pub struct Flocking {
    /// The results of each of the species' sweeps, in the grid's order.
    pub sums: Vec<Vec<NeighbourSums>>,
    inputs: Vec<SweepInputs>,
}

#[derive(Default)]
struct SweepInputs {
    /// Each state's reach, if that is the same for all creatures.
    reaches: Vec<Option<Vec3>>,
    cone: Option<f32>,
    observers: Vec<SweepObserver>,
    /// For a sweep that runs beside Lua, the grids of the observers and of the neighbours.
    early: Option<[Arc<Grid>; 2]>,
    /// The piece's numbers as they were then.
    numbers: Vec<f32>,
    /// The rows whose inputs Lua has changed since.
    changed: Vec<usize>,
}

impl Flocking {
    /// Makes ready for [`Self::early_jobs`]. Long bodies are left for later, since a script may move one.
    pub fn prepare_early(&mut self, context: &MindContext, minds: &Minds, states: &[u16], workers: &Workers) {
        for (sweep, (inputs, _)) in self.fit(context).enumerate() {
            let neighbours = context.space.bodies(context.species.sweeps[sweep]);
            if context.senses.neighbours.is_none() && neighbours.length == 0.0 {
                inputs.read(context, minds, states, sweep, workers);
                context.numbers.clone_into(&mut inputs.numbers);
                inputs.early = Some([context.bodies.grid.clone(), neighbours.grid.clone()]);
            }
        }
    }

    pub fn early_jobs<'a>(&'a mut self, bounds: &'a Bounds) -> impl Iterator<Item = SweepJob<'a>> + Send {
        let sweeps = self.inputs.iter().zip(&mut self.sums).filter_map(move |(inputs, sums)| {
            let ([observers, neighbours], cone) = (inputs.early.as_ref()?, inputs.cone);
            let observer_data = &inputs.observers;
            Some(NeighbourSweep { observers, neighbours, long: None, bounds, cone, observer_data }.jobs(0, sums))
        });
        sweeps.flatten()
    }

    /// `called` are the rows that have had a turn at Lua on this tick.
    pub fn sweep(
        &mut self,
        context: &MindContext,
        minds: &Minds,
        states: &[u16],
        called: impl Iterator<Item = usize> + Clone,
        workers: &Workers,
    ) {
        let MindContext { space, bodies, senses, .. } = context;
        for (sweep, (inputs, sums)) in self.fit(context).enumerate() {
            let is_early =
                inputs.early.take().is_some() && inputs.revise(context, minds, states, sweep, called.clone());
            if !is_early {
                inputs.read(context, minds, states, sweep, workers);
            }
            let (over, observer_data) = (context.species.sweeps[sweep], &inputs.observers[..]);
            let others = space.bodies(over);
            let vectorised = NeighbourSweep {
                observers: &bodies.grid,
                neighbours: &others.grid,
                long: (others.length > 0.0).then_some((others.length, &others.spines[..])),
                bounds: &space.room.bounds,
                cone: senses.cone,
                observer_data,
            };
            if is_early {
                for entry in inputs.changed.iter().map(|&row| bodies.grid.entry[row] as usize) {
                    vectorised.jobs(entry, &mut sums[entry..=entry]).for_each(|job| job.run(workers.level));
                }
            } else if senses.neighbours.is_none() {
                workers.each(bodies.len(), vectorised.jobs(0, sums), |job| job.run(workers.level));
            }
            if senses.neighbours.is_some() || space.room.walls.has_inner() && !senses.through_walls {
                gather_singly(context, over, observer_data, sums, workers);
            }
        }
    }

    fn fit(
        &mut self,
        context: &MindContext,
    ) -> impl Iterator<Item = (&mut SweepInputs, &mut Vec<NeighbourSums>)> + use<'_> {
        self.inputs.resize_with(context.species.sweeps.len(), SweepInputs::default);
        self.sums.resize_with(context.species.sweeps.len(), Vec::new);
        self.sums.iter_mut().for_each(|sums| sums.resize(context.bodies.len(), NeighbourSums::default()));
        self.inputs.iter_mut().zip(&mut self.sums)
    }
}

impl SweepInputs {
    fn read(&mut self, context: &MindContext, minds: &Minds, states: &[u16], sweep: usize, workers: &Workers) {
        let (count, size) = (context.bodies.len(), job_size(context.bodies.len()));
        self.cone = context.senses.cone;
        self.reaches.clear();
        let fixed = |number: Number| number.fixed(context.numbers);
        self.reaches.extend(context.species.states.iter().map(|state| reach_in(state, sweep, fixed)));
        self.observers.resize(count, SweepObserver::default());
        workers.each(count, self.observers.chunks_mut(size).enumerate(), |(job, observers)| {
            read_observers(context, minds, (states, &self.reaches), sweep, job * size, observers);
        });
    }

    /// Takes in what Lua has changed. False if so much has that the whole sweep is best done again.
    fn revise(
        &mut self,
        context: &MindContext,
        minds: &Minds,
        states: &[u16],
        sweep: usize,
        called: impl Iterator<Item = usize>,
    ) -> bool {
        let numbers = context.numbers.iter().map(|number| number.to_bits());
        if !numbers.eq(self.numbers.iter().map(|number| number.to_bits())) {
            return false;
        }
        self.changed.clear();
        for row in called {
            let before = self.observers[row];
            read_observers(context, minds, (states, &self.reaches), sweep, row, &mut self.observers[row..=row]);
            self.changed.extend((self.observers[row] != before).then_some(row));
        }
        self.changed.len() * ALONE < self.observers.len()
    }
}

/// Fills in the observers of the rows from `first` on.
#[inline]
fn read_observers(
    context: &MindContext,
    minds: &Minds,
    (states, reaches): (&[u16], &[Option<Vec3>]),
    sweep: usize,
    first: usize,
    observers: &mut [SweepObserver],
) {
    let (width, mut unlike) = (minds.layers.width, &mut *observers);
    if let [Some(reach)] = reaches {
        unlike.iter_mut().for_each(|observer| observer.reach = reach.max(Vec3::ZERO));
        unlike = &mut [];
    }
    for ((row, observer), own) in (first..).zip(unlike).zip(states[first * width..].chunks(width)) {
        observer.reach = own.iter().enumerate().fold(Vec3::ZERO, |so_far, (layer, &state)| {
            let reach = reaches[usize::from(state)].unwrap_or_else(|| own_reach(context, minds, row, layer, sweep));
            Vec3::select(reach.cmpge(Vec3::ZERO), reach, so_far)
        });
    }
    if context.space.shed_level > 0 {
        let shed = observers.iter_mut().zip(&minds.flags[first..]).filter(|(_, flags)| flags.is_shed);
        shed.for_each(|(observer, _)| observer.reach = Vec3::ZERO);
    }
    if context.senses.cone.is_some() {
        observers.iter_mut().zip(&context.bodies.body[first..]).for_each(|(own, body)| own.forward = body.forward);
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

/// Does those for whom the SIMD sweep will not do.
fn gather_singly(
    context: &MindContext,
    over: BodyKind,
    observer_data: &[SweepObserver],
    sums: &mut [NeighbourSums],
    workers: &Workers,
) {
    let size = job_size(sums.len());
    workers.each(sums.len(), sums.chunks_mut(size).zip(context.bodies.grid.row.chunks(size)), |(sums, rows)| {
        NEIGHBOUR_SCRATCH.with_borrow_mut(|scalar| {
            for (sum, row) in sums.iter_mut().zip(rows.iter().map(|&row| row as usize)) {
                *sum = scalar.gather(&context.perceiver(row), over, observer_data[row].reach.into()).unwrap_or(*sum);
            }
        });
    });
}
