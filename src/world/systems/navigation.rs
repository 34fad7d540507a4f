//! Keeps every traveller's route, or its place on a path, up to date, within the tick's allowance for searching.

use glam::{Vec3, Vec3Swizzles};

use crate::base::{Diagnostic, Reliance, job_size, limits};
use crate::mind::{InboxItem, MindContext, Minds};
use crate::nav::{Journey, JourneyEvent, RouteGoal, Router, Traveller};
use crate::piece::{Piece, Refusal, SourceLine};
use crate::space::{Shape, Subject};
use crate::world::core::{Column, Core, Rows, follow_species};
use crate::world::system::{Reload, System};

/// While an obstacle glides, routers are updated only once in this many ticks.
const GLIDE_TICKS: u64 = 10;

#[derive(Default)]
struct SpeciesRouter {
    router: Option<Router>,
    /// The journey that is first in line for the router.
    next_served: usize,
}

#[derive(Default)]
pub struct Navigation {
    /// Each creature has one for each of its species' `journeys`.
    journeys: Column<Journey>,
    routers: Vec<SpeciesRouter>,
    /// Doors or obstacles have changed since the routers were told.
    is_stale: bool,
    /// By how much route finding has overrun its allowance.
    route_debt: usize,
    /// The states that have already had a warning for finding no route.
    warned_of: Vec<SourceLine>,
}

impl System for Navigation {
    fn columns(&mut self, visit: &mut dyn FnMut(&mut dyn Rows)) {
        visit(&mut self.journeys);
    }

    fn reload(&mut self, core: &mut Core, reload: &Reload) {
        if reload.is_save(core) {
            self.warned_of.clear();
        }
        follow_species(&mut self.routers, reload.old_species, |_| SpeciesRouter::default());
        self.fit(core);
        self.renew_routers(core);
    }
}

impl Navigation {
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Gives the newborn their journeys.
    pub fn fit(&mut self, core: &Core) {
        (0..core.minds.len()).for_each(|species_id| _ = fitted(&mut self.journeys, core, species_id));
    }

    pub fn journeys(&self, species_id: usize) -> &[Journey] {
        self.journeys.of(species_id)
    }

    pub fn journeys_of(&self, piece: &Piece, species_id: usize, row: usize) -> &[Journey] {
        let each = piece.species[species_id].journeys.len();
        self.journeys(species_id).get(row * each..(row + 1) * each).unwrap_or_default()
    }

    /// The bends and the end of the route that a creature of this species would take, and the work that finding it
    /// took. With `is_barrier`, the target is a closed door or an obstacle, of which any side will do.
    pub fn route(
        &mut self,
        core: &Core,
        species_id: usize,
        [from, to]: [Vec3; 2],
        is_barrier: bool,
    ) -> Result<(Option<Vec<Vec3>>, usize), Refusal> {
        if self.is_stale {
            self.renew_routers(core);
        }
        let unrouted =
            || Refusal::new("this species finds no routes", "write routes {} in its file, or steer with `travel`");
        let (room, router) = (&core.space.room, self.routers[species_id].router.as_mut().ok_or_else(unrouted)?);
        let to = if is_barrier { to.xy() } else { router.beside_barriers(to.xy(), from.xy()) };
        let route =
            router.find(from.xy(), to).map(|route| route.iter().map(|at| at.extend(room.ground(*at))).collect());
        let (own, shared) = router.take_work();
        Ok((route, own + shared))
    }

    fn renew_routers(&mut self, core: &Core) {
        for (index, (own, species)) in self.routers.iter_mut().zip(&core.piece.species).enumerate() {
            let costs = species.routing.iter().flat_map(|routing| &routing.costs);
            let costs = costs.map(|&(zone, cost)| (zone, core.piece.numbers[..][cost])).collect();
            own.router = Router::new(&core.piece.nav_graphs, index, &core.space.room, costs, own.router.take());
        }
        self.is_stale = false;
    }

    pub fn update(&mut self, core: &mut Core, obstacles_are_gliding: bool) {
        if self.is_stale && (!obstacles_are_gliding || core.tick.is_multiple_of(GLIDE_TICKS)) {
            self.renew_routers(core);
        }
        let (mut allowance, mut shared) = (limits::ROUTE_WORK as isize - self.route_debt as isize, 0);
        // A different species goes first on each tick.
        for turn in 0..core.minds.len() {
            let index = (turn + core.tick as usize) % core.minds.len();
            if !fitted(&mut self.journeys, core, index).is_empty() {
                self.update_journeys(core, index);
                shared += self.find_routes(core, index, &mut allowance);
                self.report_journeys(core, index);
            }
        }
        // A cost field is charged to later ticks, so that the creatures that asked for it can use it
        // before its goal moves.
        self.route_debt = (shared as isize - allowance).max(0) as usize;
    }

    fn update_journeys(&mut self, core: &Core, index: usize) {
        let context = core.context(index);
        let journeys = fitted(&mut self.journeys, core, index);
        let (each, minds, router) =
            (context.species.journeys.len(), &core.minds[index], self.routers[index].router.as_ref());
        let size = job_size(context.bodies.len());
        core.workers.each(context.bodies.len(), journeys.chunks_mut(size * each).enumerate(), |(job, journeys)| {
            for (row, own) in (job * size..).zip(journeys.chunks_mut(each)) {
                for (slot, journey) in own.iter_mut().enumerate() {
                    if update(&context, minds, router, (row, slot), journey).is_none() && journey.stay.is_some() {
                        *journey = Journey::default();
                    }
                }
            }
        });
    }

    /// Serves requests for routes in turn, from where the last tick stopped. Returns the work spent on cost fields.
    fn find_routes(&mut self, core: &Core, index: usize, allowance: &mut isize) -> usize {
        let SpeciesRouter { router: Some(router), next_served } = &mut self.routers[index] else { return 0 };
        let journeys = fitted(&mut self.journeys, core, index);
        let (each, first, mut shared) = (core.piece.species[index].journeys.len(), *next_served % journeys.len(), 0);
        // Work that scripts asked of the router has already been charged to their own budget.
        router.take_work();
        for place in (first..journeys.len()).chain(0..first) {
            if !journeys[place].wants_route {
                continue;
            } else if *allowance <= 0 || shared > limits::ROUTE_WORK {
                *next_served = place;
                break;
            }
            journeys[place].find_route(router, core.space.by_species[index].position[place / each].xy());
            let work = router.take_work();
            (*allowance, shared) = (*allowance - work.0 as isize, shared + work.1);
        }
        shared
    }

    fn report_journeys(&mut self, core: &mut Core, index: usize) {
        let (journeys, mut lost) = (fitted(&mut self.journeys, core, index), Vec::new());
        let (minds, context) = core.minds_in_context(index);
        let (species, each) = (context.species, context.species.journeys.len());
        for (place, report) in
            journeys.iter_mut().enumerate().filter_map(|(place, journey)| Some((place, journey.pending_event.take()?)))
        {
            let (mut me, layer) = (minds.creature(place / each, &context), species.journeys[place % each].into());
            let is_heard = me.receive(InboxItem::Journey(layer, report), Subject::Nothing);
            let origin = me.state(layer).origin;
            if report == JourneyEvent::NoWay && !is_heard && !self.warned_of.contains(&origin) {
                self.warned_of.push(origin);
                lost.push(origin);
            }
        }
        for origin in lost {
            let warning = no_way(core, index, origin);
            core.log.report(warning);
        }
    }
}

fn fitted<'a>(journeys: &'a mut Column<Journey>, core: &Core, species_id: usize) -> &'a mut [Journey] {
    journeys.fit_wide(
        species_id,
        core.space.by_species[species_id].len(),
        core.piece.species[species_id].journeys.len(),
    )
}

fn no_way(core: &Core, species_id: usize, origin: SourceLine) -> Diagnostic {
    let (name, radius) = (&core.piece.species[species_id].name, core.space.by_species[species_id].radius);
    let lost = Diagnostic::warning(format!("a {name} has no way to where it travels, and stands still"));
    let lost =
        core.piece.span_of(origin).iter().fold(lost, |lost, span| lost.at(span, "a `no_way` event can say what to do"));
    lost.note(format!("each way there is closed, banned, or too narrow for a radius of {radius} m"))
}

/// `None` if the creature is not on this journey.
#[inline]
fn update(
    context: &MindContext,
    minds: &Minds,
    router: Option<&Router>,
    (row, slot): (usize, usize),
    journey: &mut Journey,
) -> Option<()> {
    let layer = &minds.layers.row(row)[usize::from(context.species.journeys[slot])];
    let steering = &context.species.state(layer.state).steer;
    let steer = steering.iter().find(|steer| steer.args.journey == Some(slot))?;
    let (perceiver, values) = (context.perceiver(row), minds.values(row, layer, context.numbers));
    let weight = Some(steer.args.weight_for(&values, minds.mind[row].weights())).filter(|&weight| weight != 0.0)?;
    let target = perceiver.locate(steer.args.target.subject(layer.it, &values, minds.mind[row].targets()), false)?;
    if journey.stay != Some(layer.entries) {
        *journey = Journey::begin(layer.entries);
    }
    let max_speed = minds.max_speed(context, row);
    if steer.args.relies_on(Reliance::Path) {
        let Subject::Zone(zone) = target.subject else { return None };
        let Shape::Line(path) = &context.space.room.zones[usize::from(zone)].shape else { return None };
        let swing = max_speed * max_speed / weight.abs().min(context.numbers[context.species.max_force]).max(1e-3);
        let me = steer.args.follower(&values, perceiver.position(), context.bodies.velocity[row], swing);
        *journey =
            Journey::along_path(layer.entries, path.locate(&me, journey.path_point.map(|path_point| path_point.along)));
        return Some(());
    }
    let (position, radius) = (perceiver.position().xy(), context.bodies.radius);
    let within = steer.args.number("within").map_or(0.0, |within| values.get(within.number));
    let aim = RouteGoal {
        goal: context.space.position_of(target.subject)?.xy(),
        short_by: perceiver.distance(&target) - radius - target.radius - within,
        is_barrier: context.space.is_barrier(target.subject),
        queues: steering.iter().any(|steer| steer.args.relies_on(Reliance::Waiting)),
        by_waypoints: !steer.args.choices.is_empty(),
    };
    let staggered_tick = context.tick + u64::from(context.bodies.id[row]);
    journey.update(router?, &Traveller { position, radius, max_speed, tick: context.tick, staggered_tick }, &aim);
    Some(())
}
