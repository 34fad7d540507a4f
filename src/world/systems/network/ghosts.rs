//! Copies of the neighbours' creatures near a shared edge. They are sensed like any other, and decide nothing.

use std::collections::HashSet;

use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{Outgoing, Passport};
use crate::base::time::DT;
use crate::base::{Handle, Name, limits};
use crate::mind::{Layer, Notes, Ties, names};
use crate::space::Subject;
use crate::species::{Quality, Territory};
use crate::world::World;
use crate::world::persist::creatures::sane;

/// Ticks between two reports to a neighbour.
const PERIOD: u64 = 3;

/// Ticks without word after which a copy is gone.
const PATIENCE: u64 = 15;

/// The share of its error that a copy makes up in a tick.
const EASING: f32 = 0.25;

/// What a neighbour is told of one species.
#[derive(Serialize, Deserialize)]
pub struct GhostUpdates {
    species: Name,
    states: Vec<Name>,
    feelings: Vec<Name>,
    /// Each with its passport's number, its position and velocity, and its main state.
    creatures: Vec<(u64, Vec3, Vec3, u16)>,
    /// The feelings of each in turn.
    values: Vec<f32>,
    /// What some have hidden or revealed for themselves, each with its place among the creatures.
    #[serde(default)]
    secrets: Vec<(usize, Notes)>,
}

pub struct Ghost {
    handle: Handle,
    shown: Vec3,
    /// Where the last report puts it by now.
    predicted: Vec3,
    velocity: Vec3,
    heard: u64,
}

impl World {
    pub(crate) fn is_ghost(&self, who: Handle) -> bool {
        self.row_of(who).is_some_and(|(herd, row)| self.herds[herd].minds.signals[row].is_ghost)
    }

    pub fn ghost_count(&self) -> usize {
        self.abroad.ghosts.values().filter(|copy| self.is_ghost(copy.handle)).count()
    }

    pub(crate) fn ghost_of(&self, number: u64) -> Option<Handle> {
        self.abroad.ghosts.get(&number).map(|copy| copy.handle).filter(|&copy| self.is_ghost(copy))
    }

    /// It keeps its handle, so that whoever was following it goes on doing so.
    pub(crate) fn turn_into_ghost(&mut self, who: Handle) {
        let Some((herd, row)) = self.row_of(who) else { return };
        self.herds[herd].minds.turn_into_ghost(row);
        let (shown, velocity) = (self.scene.herds[herd].position[row], self.scene.herds[herd].velocity[row]);
        let likeness = Ghost { handle: who, shown, predicted: shown, velocity, heard: self.tick };
        self.abroad.ghosts.insert(self.herds[herd].papers[row].passport.number, likeness);
    }

    /// Makes the copy of one who arrives, if there is one, into that creature.
    pub(crate) fn claim_ghost(&mut self, passport: Passport, herd: usize) -> Option<Handle> {
        let who = self.ghost_of(passport.number)?;
        let (_, row) = self.row_of(who).filter(|at| at.0 == herd)?;
        self.abroad.ghosts.remove(&passport.number);
        self.herds[herd].minds.signals[row].is_ghost = false;
        Some(who)
    }

    pub(crate) fn send_ghosts(&mut self) {
        let piece = self.piece.clone();
        for land in piece.venue.territories.iter().filter(|_| self.tick.is_multiple_of(PERIOD)).collect::<Vec<_>>() {
            if self.abroad.peers.iter().any(|peer| peer.room == land.room) {
                let all =
                    (0..self.herds.len()).filter(|&herd| self.travels(herd)).map(|herd| self.ghost_updates(herd, land));
                let all: Vec<_> = all.filter(|glimpses| !glimpses.creatures.is_empty()).collect();
                self.abroad.outbox.extend((!all.is_empty()).then(|| Outgoing::Ghosts(land.room.clone(), all)));
            }
        }
    }

    fn ghost_updates(&self, index: usize, land: &Territory) -> GhostUpdates {
        let (bodies, herd, species) = (&self.scene.herds[index], &self.herds[index], &self.piece.species[index]);
        let is_near = |&row: &usize| {
            !herd.minds.signals[row].is_ghost
                && self.shape(land.zone).distance(bodies.position[row].xy()) <= land.margin
        };
        let rows: Vec<usize> = (0..bodies.len()).filter(is_near).take(limits::COPIES).collect();
        let one = |&row: &usize| {
            let state = herd.minds.layers.row(row)[0].state;
            (herd.papers[row].passport.number, bodies.position[row], bodies.velocity[row], state)
        };
        GhostUpdates {
            species: species.name.clone(),
            states: species.states.iter().map(|state| state.name.clone()).collect(),
            feelings: names(&species.feelings),
            creatures: rows.iter().map(one).collect(),
            values: rows.iter().flat_map(|&row| herd.minds.feelings.row(row)).copied().collect(),
            secrets: rows
                .iter()
                .enumerate()
                .filter_map(|(place, &row)| Some((place, herd.minds.mind[row].secrets()?.clone())))
                .collect(),
        }
    }

    pub(crate) fn update_ghosts(&mut self, all: &[GhostUpdates]) {
        // A report can be older than the arrival of one whom it shows.
        let arrived: HashSet<u64> = self.own_passports().filter(|own| own.1.hops > 0).map(|own| own.1.number).collect();
        for glimpses in all {
            let Some(herd) = self.herd_named(&glimpses.species).ok().filter(|&herd| self.travels(herd)) else {
                continue;
            };
            let (species, width) = (self.piece.species[herd].clone(), glimpses.feelings.len());
            for (place, &(number, position, velocity, state)) in glimpses.creatures.iter().enumerate() {
                let seen = (!arrived.contains(&number))
                    .then(|| self.place_ghost(herd, number, sane(position), sane(velocity)));
                let Some(row) = seen.flatten() else { continue };
                let minds = &mut self.herds[herd].minds;
                let secrets = glimpses.secrets.binary_search_by_key(&place, |own| own.0).ok();
                minds.mind[row].ties = secrets.map(|own| Ties::of_secrets(&glimpses.secrets[own].1));
                let state = glimpses.states.get(usize::from(state)).and_then(|name| species.find_state(name));
                let layer = &mut minds.layers.row_mut(row)[0];
                if let Some(state) = state.filter(|&state| state != layer.state && species.state(state).layer == 0) {
                    *layer = Layer::new(state, species.state(state), self.tick, layer.draw);
                }
                for (name, value) in
                    glimpses.feelings.iter().zip(glimpses.values.get(place * width..).unwrap_or_default())
                {
                    if let Some(index) = Quality::find(&species.feelings, name).filter(|_| (0.0..=1.0).contains(value))
                    {
                        minds.feelings.row_mut(row)[index] = *value;
                    }
                }
            }
        }
    }

    /// Gives its row.
    fn place_ghost(&mut self, herd: usize, number: u64, position: Vec3, velocity: Vec3) -> Option<usize> {
        let who = self.ghost_of(number).or_else(|| {
            let has_room = self.abroad.home.is_some() && self.abroad.ghosts.len() < limits::COPIES;
            let spot = (has_room && self.creatures() < limits::CREATURES)
                .then(|| self.free_spot(herd, Subject::Point(position)))?;
            let who = self.add_row(herd, None, spot, velocity.normalize_or(Vec3::X));
            self.herds[herd].papers.last_mut()?.passport.number = number;
            self.turn_into_ghost(who);
            Some(who)
        })?;
        let copy = self.abroad.ghosts.get_mut(&number)?;
        (copy.predicted, copy.velocity, copy.heard) = (position, velocity, self.tick);
        self.row_of(who).filter(|at| at.0 == herd).map(|at| at.1)
    }

    pub(crate) fn move_ghosts(&mut self) {
        let mut copies = std::mem::take(&mut self.abroad.ghosts);
        copies.retain(|_, copy| {
            let Some((herd, row)) = self.row_of(copy.handle) else { return false };
            if self.tick - copy.heard > PATIENCE {
                self.remove(copy.handle);
                return false;
            }
            let (bounds, bodies) = (&self.scene.room.bounds, &mut self.scene.herds[herd]);
            copy.predicted += copy.velocity * DT;
            copy.shown += copy.velocity * DT;
            copy.shown = bounds.confine(copy.shown + bounds.offset(copy.shown, copy.predicted) * EASING);
            (bodies.position[row], bodies.velocity[row], bodies.body[row].clearance) = (copy.shown, copy.velocity, 0.0);
            bodies.body[row].forward = copy.velocity.normalize_or(bodies.body[row].forward);
            true
        });
        self.abroad.ghosts = copies;
    }
}
