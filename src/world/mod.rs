//! The creatures' columns, and the tick that runs every pass over them in order.

mod core;
mod input;
mod observe;
mod ordering;
mod persist;
mod script_api;
mod systems;

use std::sync::Arc;

use glam::Vec3;

pub use self::core::problem_log::Problem;
use self::core::problem_log::ProblemLog;
use self::core::tombstones::Tombstones;
pub use self::input::{Input, VisitorTag};
pub use self::observe::frame::{Creature, Cue, Frame, Visitor};
use self::observe::insight::Observer;
pub use self::observe::insight::{DecisionRecord, Insight};
pub use self::persist::snapshot::Snapshot;
pub use self::systems::avatars::{AvatarCommand, AvatarTarget};
use self::systems::barriers::Barriers;
use self::systems::mail::Mail;
pub use self::systems::network::{GhostUpdates, Outgoing, Parcel, Peer, Relayed, RoomIdentity, RoomMessage};
use self::systems::population::Population;
use self::systems::script_queue::ScriptQueue;
pub use self::systems::things::Verdict;
use self::systems::timeline::Timeline;
use self::systems::visitors::Visitors;
use crate::base::{Diagnostic, Digest, Handle, Workers};
use crate::mind::{Context, Minds};
use crate::nav::{Journey, Router};
use crate::physics::{Solids, Urge};
use crate::pose::Actor;
pub use crate::space::VISITOR_RADIUS;
use crate::space::{Kind, Room, Scene, Sighting};
use crate::species::{Budget, Origin, Piece, Refusal, Scripts, Species, Spent};
use crate::steer::Rank;

/// The parts of a tick, in order. The last is the loop's own.
pub const PHASES: [&str; 10] =
    ["inputs", "index", "decide", "think", "navigate", "steer", "move", "cause", "pose", "publish"];

/// One species' columns, other than its bodies, which are in the scene for all to sense.
struct Herd {
    minds: Minds,
    flocking: systems::flocking::Flocking,
    /// Each layer's state, as of the start of steering.
    states: Vec<u16>,
    /// The velocities that steering has settled on. All steer by the old ones.
    next_velocity: Vec<Vec3>,
    /// All are empty between ticks.
    urges: Vec<Urge>,
    has_urges: bool,
    /// As many for each creature as its species has.
    journeys: Vec<Journey>,
    router: Option<Router>,
    /// The journey that is first in line for the router.
    next_served: usize,
    forms_up: bool,
    ranks: Vec<Rank>,
    /// Empty for a species that has no actions.
    actors: Vec<Actor>,
    /// Empty unless it is a thing, and short of those born on this tick.
    lots: Vec<systems::things::ThingState>,
    /// Empty on a machine that runs alone.
    papers: Vec<systems::network::NetworkIdentity>,
}

impl Herd {
    fn new(species: &Species) -> Self {
        let (flocking, states, next_velocity, urges, journeys, ranks) = Default::default();
        let (minds, router, next_served) = (Minds::new(species), None, 0);
        Self {
            minds,
            flocking,
            states,
            next_velocity,
            urges,
            has_urges: false,
            journeys,
            router,
            next_served,
            forms_up: false,
            ranks,
            actors: Vec::new(),
            lots: Vec::new(),
            papers: Vec::new(),
        }
    }
}

/// What a world starts from, beside its piece.
#[derive(Clone, Default)]
pub struct StartingPoint {
    pub snapshot: Option<Arc<Snapshot>>,
    pub home: Option<RoomIdentity>,
}

pub struct World {
    pub tick: u64,
    pub piece: Arc<Piece>,
    pub journal: ProblemLog,
    pub reloads: u64,
    pub abroad: systems::network::Network,
    seed: u64,
    scene: Scene,
    herds: Vec<Herd>,
    visitors: Visitors,
    population: Population,
    graves: Tombstones,
    mail: Mail,
    rota: ScriptQueue,
    timeline: Timeline,
    /// What scripts have emitted on this tick.
    cues: Vec<Cue>,
    sounds: Vec<observe::frame::Sound>,
    tunings: systems::tuning::Tunings,
    fade: systems::tuning::Fade,
    pub observer: Observer,
    /// Those who are steered from outside, each with its stick.
    avatars: Vec<(Handle, glam::Vec2)>,
    /// What they have been told to do with things on this tick.
    handlings: Vec<(Handle, systems::things::Handling)>,
    /// The key of the walls as the text has them.
    declared_walls: u64,
    barriers: Barriers,
    things: systems::things::Things,
    solids: Solids,
    followers: Vec<systems::steering::FormationMember>,
    /// Doors or obstacles have changed since the routers were told.
    routes_are_stale: bool,
    /// By how much route finding has overrun its allowance.
    route_debt: usize,
    /// The states that have been blamed for having no way.
    warned_of: Vec<Origin>,
    /// Room for one look at who is near, and how many the last question looked at.
    nearby: Vec<Sighting>,
    looked_at: usize,
    /// Room for the pairs of rows that change places on a tick.
    swaps: Vec<[usize; 2]>,
    workers: Workers,
}

impl World {
    pub fn new(
        piece: Arc<Piece>,
        seed: u64,
        from: &StartingPoint,
        workers: Workers,
        scripts: &mut dyn Scripts,
    ) -> Result<Self, Diagnostic> {
        let mut world = Self {
            tick: 0,
            journal: ProblemLog::default(),
            reloads: 0,
            abroad: Default::default(),
            seed,
            scene: Scene::new(piece.room.clone()),
            herds: Vec::new(),
            visitors: Visitors::default(),
            population: Population::new(seed),
            graves: Tombstones::default(),
            mail: Mail::default(),
            rota: ScriptQueue::default(),
            timeline: Timeline::default(),
            cues: Vec::new(),
            sounds: Vec::new(),
            tunings: Default::default(),
            fade: Default::default(),
            observer: Observer::default(),
            avatars: Vec::new(),
            handlings: Vec::new(),
            declared_walls: piece.room.walls.fixed.key,
            barriers: Barriers::default(),
            things: Default::default(),
            solids: Solids::default(),
            followers: Vec::new(),
            routes_are_stale: false,
            route_debt: 0,
            warned_of: Vec::new(),
            nearby: Vec::new(),
            looked_at: 0,
            swaps: Vec::new(),
            workers,
            piece,
        };
        scripts.install(&world.piece)?.iter().for_each(|line| world.journal.print(line));
        world.abroad.home.clone_from(&from.home);
        match &from.snapshot {
            Some(snapshot) => world.resume(snapshot, scripts),
            None => world.found(),
        }
        Ok(world)
    }

    /// `lap` is called as each of the [`PHASES`] ends.
    pub fn tick(
        &mut self,
        inputs: &[Input],
        scripts: &mut dyn Scripts,
        budget: &Budget,
        lap: &mut (dyn FnMut() + Send),
    ) -> Spent {
        self.admit(inputs, scripts);
        self.tick += 1;
        self.cues.clear();
        self.abroad.outbox.clear();
        self.sounds.clear();
        self.play_timeline();
        lap();
        let workers = self.workers.clone();
        workers.during(self.creatures(), || {
            self.move_barriers();
            self.lay_out_heaps(self.tick - 1);
            self.settle_things();
            self.index();
            self.keep_order();
            self.deliver_incoming();
            self.obey_hands();
            self.update_groups();
            self.count_attention();
            lap();
            self.decide();
        });
        lap();
        let spent = self.think(scripts, budget);
        self.deliver_mail();
        lap();
        workers.during(self.creatures(), || {
            self.navigate();
            lap();
            self.steer();
            self.obey_sticks();
            lap();
            self.advance();
        });
        self.diffuse_scents();
        self.move_things();
        lap();
        self.arrange_causes();
        lap();
        self.animate();
        self.settle_births_and_deaths();
        self.deal_abroad(scripts);
        self.sweep_tombstones(scripts);
        lap();
        spent
    }

    /// With its doors and obstacles as they are now.
    pub fn room(&self) -> &Arc<Room> {
        &self.scene.room
    }

    /// The bends and the end of the route that one of a herd would take, and the work that finding it took. With
    /// `is_barrier`, the target is a closed door or an obstacle, of which any side will do.
    pub fn route(
        &mut self,
        herd: usize,
        from: Vec3,
        to: Vec3,
        is_barrier: bool,
    ) -> Result<(Option<Vec<Vec3>>, usize), Refusal> {
        if self.routes_are_stale {
            self.renew_routers();
        }
        let unrouted =
            || Refusal::new("this species finds no routes", "write routes {} in its file, or steer with `travel`");
        let (room, router) = (&self.scene.room, self.herds[herd].router.as_mut().ok_or_else(unrouted)?);
        let to = if is_barrier { to.truncate() } else { router.beside_barriers(to.truncate(), from.truncate()) };
        let route =
            router.find(from.truncate(), to).map(|route| route.iter().map(|at| at.extend(room.ground(*at))).collect());
        let (own, shared) = router.take_work();
        Ok((route, own + shared))
    }

    /// Without the copies of other rooms'.
    pub fn own_creatures(&self) -> usize {
        self.creatures() - self.ghost_count()
    }

    pub fn creatures(&self) -> usize {
        self.scene.herds.iter().map(|bodies| bodies.len()).sum()
    }

    pub fn herd(&self, herd: usize) -> &[Handle] {
        &self.scene.herds[herd].handle
    }

    /// Each species, with how many of it are alive.
    pub fn census(&self) -> impl Iterator<Item = (&Species, usize)> {
        self.piece.species.iter().zip(&self.scene.herds).map(|(species, bodies)| (&**species, bodies.len()))
    }

    /// The herd and row of a creature that is here.
    fn row_of(&self, who: Handle) -> Option<(usize, usize)> {
        let address = self.scene.registry.get(who)?;
        let Kind::Species(herd) = address.kind else { return None };
        Some((herd.into(), address.row as usize))
    }

    /// The herd and row of the creature with this id.
    fn find(&self, id: u32) -> Option<(usize, usize)> {
        self.scene
            .herds
            .iter()
            .enumerate()
            .find_map(|(herd, bodies)| Some((herd, bodies.id.iter().position(|&own| own == id)?)))
    }

    /// The decisions that the creature with this id made on the last tick, in order, if it is here.
    pub fn explain(&self, id: u32) -> Option<Vec<String>> {
        let (herd, row) = self.find(id)?;
        let latest =
            self.herds[herd].minds.decisions[row].iter().rev().flatten().filter(|decision| decision.tick == self.tick);
        let species = &self.piece.species[herd];
        Some(
            latest
                .map(|decision| format!("{} {id} at {}", species.name, decision.describe(species, &self.piece)))
                .collect(),
        )
    }

    /// Of where all are and what they feel. Unlike the hash, it is quick enough to take on every tick.
    pub fn checksum(&self) -> u16 {
        let mut digest = Digest::default();
        for bodies in self.scene.herds.iter().chain([&self.scene.visitors]) {
            let bits = |at: &Vec3| at.x.to_bits() ^ at.y.to_bits().rotate_left(11) ^ at.z.to_bits().rotate_left(22);
            digest.number(bodies.position.iter().map(bits).fold(0, u32::wrapping_add).into());
        }
        for Herd { minds, states, .. } in &self.herds {
            digest.number(minds.feelings.values.iter().map(|value| u64::from(value.to_bits())).sum());
            digest.number(states.iter().map(|&state| u64::from(state)).sum());
        }
        digest.finish() as u16
    }

    /// Covers all that could make two worlds go on differently, short of what coroutines hold.
    pub fn hash(&self, scripts: &dyn Scripts) -> u64 {
        let mut digest = Digest::default();
        digest.number(self.tick).number(self.scene.chapter.into()).floats(&self.piece.numbers);
        for bodies in self.scene.herds.iter().chain([&self.scene.visitors]) {
            bodies.handle.iter().filter_map(|&who| self.view(who)).for_each(|portrait| portrait.digest(&mut digest));
        }
        for mind in self.herds.iter().flat_map(|herd| &herd.minds.mind) {
            digest.number(mind.rng.position()).number(mind.inbox.len() as u64);
            digest.number(mind.obeyed.map_or(u64::MAX, u64::from));
            mind.ties.iter().for_each(|ties| ties.digest(&mut digest));
        }
        self.herds.iter().flat_map(|herd| &herd.actors).for_each(|actor| _ = digest.floats(&actor.pose));
        self.scene.scents.iter().for_each(|levels| levels.digest(&mut digest));
        self.barriers.digest(&mut digest);
        self.digest_things(&mut digest);
        scripts.digest(&mut digest);
        digest.finish()
    }
}

fn context<'a>(piece: &'a Piece, scene: &'a Scene, herd: usize, tick: u64) -> Context<'a> {
    let (species, numbers) = (&piece.species[herd], &piece.numbers[..]);
    let bodies = &scene.herds[herd];
    Context { scene, bodies, species, kind: Kind::Species(herd as u16), senses: species.senses(numbers), numbers, tick }
}
