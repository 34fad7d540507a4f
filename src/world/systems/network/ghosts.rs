//! Ghosts: copies of the neighbours' creatures near a shared edge. They are sensed like any other, and decide nothing.

use std::collections::HashSet;

use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{Network, Outgoing, can_change_rooms};
use crate::base::time::DT;
use crate::base::{Handle, Name, limits};
use crate::mind::{LayerState, SocialState, TopicValues, names};
use crate::piece::{Quality, Territory};
use crate::space::Subject;
use crate::world::core::Core;
use crate::world::saved::{Passport, sane};
use crate::world::systems::actors::Actors;

/// Ticks between two reports to a neighbour.
const PERIOD: u64 = 3;

/// Ticks without an update after which a ghost is removed.
const TIMEOUT_TICKS: u64 = 15;

/// The share of its error that a ghost makes up in a tick.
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
    /// What some creatures have hidden or revealed for themselves, each with its index in `creatures`.
    #[serde(default)]
    secrets: Vec<(usize, TopicValues)>,
    /// Each joint and axis, and then the pose of each creature in turn.
    #[serde(default)]
    channels: Vec<(Name, Name)>,
    #[serde(default)]
    poses: Vec<f32>,
}

pub struct Ghost {
    handle: Handle,
    shown: Vec3,
    /// Where the last report puts it by now.
    predicted: Vec3,
    velocity: Vec3,
    heard: u64,
}

impl Network {
    pub fn ghost_count(&self, core: &Core) -> usize {
        self.ghosts.values().filter(|ghost| core.is_ghost(ghost.handle)).count()
    }

    pub fn ghost_of(&self, core: &Core, number: u64) -> Option<Handle> {
        self.ghosts.get(&number).map(|ghost| ghost.handle).filter(|&ghost| core.is_ghost(ghost))
    }

    /// The creature keeps its handle, so that whoever was following it goes on doing so.
    pub fn turn_into_ghost(&mut self, core: &mut Core, who: Handle) {
        let Some((species_id, row)) = core.row_of(who) else { return };
        core.minds[species_id].turn_into_ghost(row);
        let (shown, velocity) =
            (core.space.by_species[species_id].position[row], core.space.by_species[species_id].velocity[row]);
        let ghost = Ghost { handle: who, shown, predicted: shown, velocity, heard: core.tick };
        self.ghosts.extend(self.passport(core, species_id, row).map(|passport| (passport.number, ghost)));
    }

    /// Turns the ghost of an arriving creature, if there is one, into that creature.
    pub fn claim_ghost(&mut self, core: &mut Core, passport: Passport, species_id: usize) -> Option<Handle> {
        let who = self.ghost_of(core, passport.number)?;
        let (_, row) = core.row_of(who).filter(|at| at.0 == species_id)?;
        self.ghosts.remove(&passport.number);
        core.minds[species_id].flags[row].is_ghost = false;
        Some(who)
    }

    pub fn send_ghosts(&mut self, core: &Core, actors: &Actors) {
        let piece = core.piece.clone();
        for land in piece.venue.territories.iter().filter(|_| core.tick.is_multiple_of(PERIOD)).collect::<Vec<_>>() {
            if self.peers.iter().any(|peer| peer.room == land.room) {
                let all = (0..core.minds.len())
                    .filter(|&species_id| can_change_rooms(core, species_id))
                    .map(|species_id| self.ghost_updates(core, actors, species_id, land));
                let all: Vec<_> = all.filter(|update| !update.creatures.is_empty()).collect();
                self.outbox.extend((!all.is_empty()).then(|| Outgoing::Ghosts(land.room.clone(), all)));
            }
        }
    }

    fn ghost_updates(&self, core: &Core, actors: &Actors, index: usize, land: &Territory) -> GhostUpdates {
        let (bodies, minds, species) = (&core.space.by_species[index], &core.minds[index], &core.piece.species[index]);
        let shape = &core.space.room.zones[usize::from(land.zone)].shape;
        let is_near =
            |&row: &usize| !minds.flags[row].is_ghost && shape.distance(bodies.position[row].xy()) <= land.margin;
        let rows: Vec<usize> = (0..bodies.len()).filter(is_near).take(limits::COPIES).collect();
        let one = |&row: &usize| {
            let state = minds.layers.row(row)[0].state;
            (
                self.passport(core, index, row).map_or(0, |passport| passport.number),
                bodies.position[row],
                bodies.velocity[row],
                state,
            )
        };
        let pose = |&row: &usize| {
            let own = actors.of(index).get(row).map_or(&[][..], |actor| &actor.pose);
            (0..species.rig.channels.len()).map(|place| own.get(place).copied().unwrap_or_default())
        };
        GhostUpdates {
            channels: species
                .rig
                .channels
                .iter()
                .map(|&channel| species.rig.describe(channel))
                .map(|(joint, axis)| (joint.into(), axis.into()))
                .collect(),
            poses: rows.iter().flat_map(pose).collect(),
            species: species.name.clone(),
            states: species.states.iter().map(|state| state.name.clone()).collect(),
            feelings: names(&species.feelings),
            creatures: rows.iter().map(one).collect(),
            values: rows.iter().flat_map(|&row| minds.feelings.row(row)).copied().collect(),
            secrets: rows
                .iter()
                .enumerate()
                .filter_map(|(place, &row)| Some((place, minds.mind[row].secrets()?.clone())))
                .collect(),
        }
    }

    pub fn update_ghosts(&mut self, core: &mut Core, actors: &mut Actors, all: &[GhostUpdates]) {
        // A report can be older than the arrival of a creature that it shows.
        let arrived: HashSet<u64> =
            self.own_passports(core).filter(|own| own.1.hops > 0).map(|own| own.1.number).collect();
        for update in all {
            let Some(species_id) =
                core.species_named(&update.species).ok().filter(|&species_id| can_change_rooms(core, species_id))
            else {
                continue;
            };
            let (species, width) = (core.piece.species[species_id].clone(), update.feelings.len());
            let channel = |&own: &_| {
                update.channels.iter().position(|(joint, axis)| (&**joint, &**axis) == species.rig.describe(own))
            };
            let channels = Vec::from_iter(species.rig.channels.iter().map(channel));
            for (place, &(number, position, velocity, state)) in update.creatures.iter().enumerate() {
                let seen = (!arrived.contains(&number))
                    .then(|| self.place_ghost(core, species_id, number, sane(position), sane(velocity)));
                let Some(row) = seen.flatten() else { continue };
                if let Ok((actor, _)) = actors.actor(core, core.space.by_species[species_id].handle[row]) {
                    let pose = update.poses.get(place * update.channels.len()..).unwrap_or_default();
                    let value =
                        |channel: &Option<usize>| pose.get((*channel)?).copied().filter(|value| value.abs() < 1e6);
                    actor.reported = channels.iter().map(|channel| value(channel).unwrap_or_default()).collect();
                }
                let minds = &mut core.minds[species_id];
                let secrets = update.secrets.binary_search_by_key(&place, |own| own.0).ok();
                minds.mind[row].social = secrets.map(|own| SocialState::of_secrets(&update.secrets[own].1));
                let state = update.states.get(usize::from(state)).and_then(|name| species.find_state(name));
                let layer = &mut minds.layers.row_mut(row)[0];
                if let Some(state) = state.filter(|&state| state != layer.state && species.state(state).layer == 0) {
                    *layer = LayerState::new(state, species.state(state), core.tick, layer.draw);
                }
                for (name, value) in update.feelings.iter().zip(update.values.get(place * width..).unwrap_or_default())
                {
                    if let Some(index) = Quality::find(&species.feelings, name).filter(|_| (0.0..=1.0).contains(value))
                    {
                        minds.feelings.row_mut(row)[index] = *value;
                    }
                }
            }
        }
    }

    /// Adds or updates a ghost, and returns its row.
    fn place_ghost(
        &mut self,
        core: &mut Core,
        species_id: usize,
        number: u64,
        position: Vec3,
        velocity: Vec3,
    ) -> Option<usize> {
        let who = self.ghost_of(core, number).or_else(|| {
            let has_room = core.home.is_some() && self.ghosts.len() < limits::COPIES;
            let spot = (has_room && core.creatures() < limits::CREATURES)
                .then(|| core.free_spot(species_id, Subject::Point(position)))?;
            let who = core.add_row(species_id, None, spot, velocity.normalize_or(Vec3::X));
            self.identity(core, species_id, core.row_of(who)?.1).passport = Some(Passport { number, hops: 0 });
            self.turn_into_ghost(core, who);
            Some(who)
        })?;
        let ghost = self.ghosts.get_mut(&number)?;
        (ghost.predicted, ghost.velocity, ghost.heard) = (position, velocity, core.tick);
        core.row_of(who).filter(|at| at.0 == species_id).map(|at| at.1)
    }

    /// Moves the ghosts, and returns those with no update for too long, for the world to remove.
    pub fn move_ghosts(&mut self, core: &mut Core) -> Vec<Handle> {
        let mut lost = Vec::new();
        self.ghosts.retain(|_, ghost| {
            let Some((species_id, row)) = core.row_of(ghost.handle) else { return false };
            if core.tick - ghost.heard > TIMEOUT_TICKS {
                lost.push(ghost.handle);
                return false;
            }
            let (bounds, bodies) = (&core.space.room.bounds, &mut core.space.by_species[species_id]);
            ghost.predicted += ghost.velocity * DT;
            ghost.shown += ghost.velocity * DT;
            ghost.shown = bounds.confine(ghost.shown + bounds.offset(ghost.shown, ghost.predicted) * EASING);
            (bodies.position[row], bodies.velocity[row], bodies.body[row].clearance) =
                (ghost.shown, ghost.velocity, 0.0);
            bodies.body[row].forward = ghost.velocity.normalize_or(bodies.body[row].forward);
            true
        });
        lost
    }
}
