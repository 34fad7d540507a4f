//! The creatures' columns, and the tick that runs every pass over them in order.

mod frame;
mod graves;
mod groups;
mod input;
mod journal;
mod mail;
mod passes;
mod population;
mod portrait;
mod reload;
mod rota;
mod stage;
mod timeline;
mod visitors;

use std::sync::Arc;

use glam::Vec3;

pub use self::frame::{Creature, Frame, Visitor};
pub use self::input::{Input, Tag};
pub use self::journal::Problem;
pub use self::visitors::VISITOR_RADIUS;
use self::{
    graves::Graves, journal::Journal, mail::Mail, population::Population, rota::Rota, timeline::Timeline,
    visitors::Visitors,
};
use crate::base::{Diagnostic, Digest, Handle, Workers};
use crate::mind::{Context, Minds};
use crate::space::{Gathered, Kind, Scene, Sighting};
use crate::species::{Budget, Piece, Scripts, Species, Spent};

/// One species' columns, other than its bodies, which are in the scene for all to sense.
struct Herd {
    minds: Minds,
    /// How far each creature's sums reach in the sweep that is running.
    reach: Vec<[f32; 3]>,
    /// The results of each sweep.
    sums: Vec<Vec<Gathered>>,
    /// The velocities that steering has settled on. All steer by the old ones.
    next_velocity: Vec<Vec3>,
}

impl Herd {
    fn new(species: &Species) -> Self {
        Self { minds: Minds::new(species), reach: Vec::new(), sums: Vec::new(), next_velocity: Vec::new() }
    }
}

pub struct World {
    pub tick: u64,
    pub piece: Arc<Piece>,
    pub journal: Journal,
    pub reloads: u64,
    seed: u64,
    scene: Scene,
    herds: Vec<Herd>,
    visitors: Visitors,
    population: Population,
    graves: Graves,
    mail: Mail,
    rota: Rota,
    timeline: Timeline,
    /// Room for one look at who is near, and how many the last question looked at.
    nearby: Vec<Sighting>,
    looked_at: usize,
    workers: Workers,
}

impl World {
    pub fn new(piece: Arc<Piece>, seed: u64, workers: Workers, scripts: &mut dyn Scripts) -> Result<Self, Diagnostic> {
        let mut world = Self {
            tick: 0,
            journal: Journal::default(),
            reloads: 0,
            seed,
            scene: Scene::new(piece.room.clone()),
            herds: Vec::new(),
            visitors: Visitors::default(),
            population: Population::new(seed),
            graves: Graves::default(),
            mail: Mail::default(),
            rota: Rota::default(),
            timeline: Timeline::default(),
            nearby: Vec::new(),
            looked_at: 0,
            workers,
            piece,
        };
        scripts.install(&world.piece)?.iter().for_each(|line| world.journal.print(line));
        world.found();
        Ok(world)
    }

    pub fn tick(&mut self, inputs: &[Input], scripts: &mut dyn Scripts, budget: &Budget) -> Spent {
        self.admit(inputs, scripts);
        self.tick += 1;
        self.play_timeline();
        self.index();
        self.muster();
        self.decide();
        let spent = self.think(scripts, budget);
        self.deliver_mail();
        self.steer();
        self.advance();
        self.settle_births_and_deaths();
        self.tend_graves(scripts);
        spent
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

    /// The decisions that the creature with this id made on the last tick, in order, if it is here.
    pub fn explain(&self, id: u32) -> Option<Vec<String>> {
        let (herd, row) = self
            .scene
            .herds
            .iter()
            .enumerate()
            .find_map(|(herd, bodies)| Some((herd, bodies.id.iter().position(|&own| own == id)?)))?;
        let latest =
            self.herds[herd].minds.decisions[row].iter().rev().flatten().filter(|decision| decision.tick == self.tick);
        let species = &self.piece.species[herd];
        Some(
            latest
                .map(|decision| format!("{} {id} at {}", species.name, decision.describe(species, &self.piece)))
                .collect(),
        )
    }

    /// Covers all that could make two worlds go on differently, short of what coroutines hold.
    pub fn hash(&self, scripts: &dyn Scripts) -> u64 {
        let mut digest = Digest::default();
        digest.number(self.tick).number(self.scene.chapter.into()).floats(&self.piece.numbers);
        for bodies in self.scene.herds.iter().chain([&self.scene.visitors]) {
            bodies
                .handle
                .iter()
                .filter_map(|&who| self.portrait(who))
                .for_each(|portrait| portrait.digest(&mut digest));
        }
        for mind in self.herds.iter().flat_map(|herd| &herd.minds.mind) {
            digest.number(mind.rng.position()).number(mind.inbox.len() as u64);
            digest.number(mind.obeyed.map_or(u64::MAX, u64::from));
            mind.ties.iter().for_each(|ties| ties.digest(&mut digest));
        }
        scripts.digest(&mut digest);
        digest.finish()
    }
}

fn context<'a>(piece: &'a Piece, scene: &'a Scene, herd: usize, tick: u64) -> Context<'a> {
    let (species, numbers) = (&piece.species[herd], &piece.numbers[..]);
    let bodies = &scene.herds[herd];
    Context { scene, bodies, species, kind: Kind::Species(herd as u16), senses: species.senses(numbers), numbers, tick }
}
