//! Keeps every traveller's route, or its place on a path, up to date, within the tick's allowance for searching.

use glam::Vec3Swizzles;

use super::movement::JOB;
use super::steering::max_speed;
use crate::base::{Diagnostic, Reliance, limits};
use crate::mind::{Context, Minds, News};
use crate::nav::{Aim, Journey, Report, Router, Traveller};
use crate::space::{Shape, Subject};
use crate::world::{Herd, World, context};

/// While an obstacle glides, routes take it in once in so many ticks.
const GLIMPSE: u64 = 10;

impl World {
    pub(crate) fn renew_routers(&mut self) {
        for (index, (herd, species)) in self.herds.iter_mut().zip(&self.piece.species).enumerate() {
            let costs = species.routing.iter().flat_map(|routing| &routing.costs);
            let costs = costs.map(|&(zone, cost)| (zone, self.piece.numbers[..][cost])).collect();
            herd.router = Router::new(&self.piece.atlas, index, &self.scene.room, costs, herd.router.take());
        }
        self.routes_are_stale = false;
    }

    pub(crate) fn navigate(&mut self) {
        if self.routes_are_stale && (!self.barriers.are_gliding() || self.tick.is_multiple_of(GLIMPSE)) {
            self.renew_routers();
        }
        let (mut allowance, mut shared) = (limits::ROUTE_WORK as isize - self.route_debt as isize, 0);
        // A different species goes first on each tick.
        for turn in 0..self.herds.len() {
            let index = (turn + self.tick as usize) % self.herds.len();
            if !self.herds[index].journeys.is_empty() {
                self.update_journeys(index);
                shared += self.find_routes(index, &mut allowance);
                self.report_journeys(index);
            }
        }
        // A field is paid for afterwards, so that those who asked for it can use it before its goal moves.
        self.route_debt = (shared as isize - allowance).max(0) as usize;
    }

    fn update_journeys(&mut self, index: usize) {
        let context = context(&self.piece, &self.scene, index, self.tick);
        let Herd { minds, journeys, router, .. } = &mut self.herds[index];
        let (each, minds, router) = (context.species.journeys.len(), &*minds, router.as_ref());
        self.workers.each(context.bodies.len(), journeys.chunks_mut(JOB * each).enumerate(), |(job, journeys)| {
            for (row, own) in (job * JOB..).zip(journeys.chunks_mut(each)) {
                for (slot, journey) in own.iter_mut().enumerate() {
                    if update(&context, minds, router, (row, slot), journey).is_none() && journey.stay.is_some() {
                        *journey = Journey::default();
                    }
                }
            }
        });
    }

    /// Goes on from whoever was served last. Gives the work of filling fields.
    fn find_routes(&mut self, index: usize, allowance: &mut isize) -> usize {
        let Herd { journeys, router: Some(router), next_served, .. } = &mut self.herds[index] else { return 0 };
        let (each, first, mut shared) = (self.piece.species[index].journeys.len(), *next_served % journeys.len(), 0);
        // What functions asked of the router has come out of their own budget.
        router.take_work();
        for place in (first..journeys.len()).chain(0..first) {
            if !journeys[place].wants_route {
                continue;
            } else if *allowance <= 0 || shared > limits::ROUTE_WORK {
                *next_served = place;
                break;
            }
            journeys[place].find_route(router, self.scene.herds[index].position[place / each].xy());
            let work = router.take_work();
            (*allowance, shared) = (*allowance - work.0 as isize, shared + work.1);
        }
        shared
    }

    fn report_journeys(&mut self, index: usize) {
        let (context, Herd { minds, journeys, .. }) =
            (context(&self.piece, &self.scene, index, self.tick), &mut self.herds[index]);
        let (species, each) = (context.species, context.species.journeys.len());
        for (place, report) in
            journeys.iter_mut().enumerate().filter_map(|(place, journey)| Some((place, journey.news.take()?)))
        {
            let (mut me, layer) = (minds.creature(place / each, &context), species.journeys[place % each].into());
            let is_heard = me.receive(News::Journey(layer, report), Subject::Nothing);
            let origin = me.state(layer).origin;
            if report == Report::NoWay && !is_heard && !self.warned_of.contains(&origin) {
                self.warned_of.push(origin);
                let lost =
                    Diagnostic::warning(format!("a {} has no way to where it travels, and stands still", species.name));
                let lost = self
                    .piece
                    .span_of(origin)
                    .iter()
                    .fold(lost, |lost, span| lost.at(span, "a `no_way` event can say what to do"));
                let cause = format!(
                    "each way there is closed, banned, or too narrow for a radius of {} m",
                    context.bodies.radius
                );
                self.journal.report(lost.note(cause));
            }
        }
    }
}

/// `None` if the creature is not on this journey.
#[inline]
fn update(
    context: &Context,
    minds: &Minds,
    router: Option<&Router>,
    (row, slot): (usize, usize),
    journey: &mut Journey,
) -> Option<()> {
    let layer = &minds.layers.row(row)[usize::from(context.species.journeys[slot])];
    let steering = &context.species.state(layer.state).steer;
    let steer = steering.iter().find(|steer| steer.journey == Some(slot))?;
    let (viewer, values) = (context.viewer(row), minds.values(row, layer, context.numbers));
    let weight = Some(steer.weight_for(&values, minds.mind[row].weights())).filter(|&weight| weight != 0.0)?;
    let target = viewer.locate(steer.target.subject(layer.it, &values), false)?;
    if journey.stay != Some(layer.entries) {
        *journey = Journey::begin(layer.entries);
    }
    let max_speed = max_speed(context, minds, row);
    if steer.relies_on(Reliance::Path) {
        let Subject::Zone(zone) = target.subject else { return None };
        let Shape::Line(path) = &context.scene.room.zones[usize::from(zone)].shape else { return None };
        let swing = max_speed * max_speed / weight.abs().min(context.numbers[context.species.max_force]).max(1e-3);
        let me = steer.follower(&values, viewer.position(), context.bodies.velocity[row], swing);
        *journey = Journey::along_path(layer.entries, path.locate(&me, journey.station.map(|station| station.along)));
        return Some(());
    }
    let (position, radius) = (viewer.position().xy(), context.bodies.radius);
    let within = steer.number("within").map_or(0.0, |within| values.get(within.1));
    let aim = Aim {
        goal: context.scene.position_of(target.subject)?.xy(),
        short_by: viewer.distance(&target) - radius - target.radius - within,
        is_barrier: context.scene.is_barrier(target.subject),
        queues: steering.iter().any(|steer| steer.relies_on(Reliance::Waiting)),
        by_waypoints: !steer.choices.is_empty(),
    };
    let beat = context.tick + u64::from(context.bodies.id[row]);
    journey.update(router?, &Traveller { position, radius, max_speed, tick: context.tick, beat }, &aim);
    Some(())
}
