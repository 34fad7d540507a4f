//! Swaps in a new version of the piece between two ticks.

use std::sync::Arc;

use crate::base::Reliance;
use crate::mind::Migration;
use crate::nav::Journey;
use crate::physics::{Build, Collider, Motor};
use crate::space::{Address, Bodies, Kind, Room};
use crate::species::{Piece, Scripts};
use crate::world::{Herd, VISITOR_RADIUS, World};

/// How many each `populate` asks for of one species, in the order written.
pub(crate) fn counts(piece: &Piece, herd: usize) -> Vec<usize> {
    piece
        .populations
        .iter()
        .filter(|entry| usize::from(entry.species) == herd)
        .map(|entry| piece.count(entry))
        .collect()
}

impl World {
    /// Fills an empty world.
    pub(crate) fn found(&mut self) {
        let piece = self.piece.clone();
        self.herds = piece.species.iter().map(|species| Herd::new(species)).collect();
        self.scene.herds.resize_with(piece.species.len(), Bodies::default);
        self.fit_to_room(&piece.room);
        piece.populations.iter().for_each(|population| self.populate(population, piece.count(population)));
        self.lay_out_heaps(self.tick);
        self.spread_out_solids();
        self.order_all();
        self.settle_things();
    }

    pub(crate) fn reload(&mut self, piece: &Arc<Piece>, scripts: &mut dyn Scripts) {
        match scripts.install(piece) {
            Ok(printed) => {
                self.journal.problems.clear();
                self.warned_of.clear();
                printed.iter().for_each(|line| self.journal.print(line));
                self.reloads += 1;
                let piece = self.retuned(piece);
                self.swap(piece);
            }
            Err(problem) => self.journal.report(problem.note("the piece carries on with the last version that worked")),
        }
    }

    pub(crate) fn swap(&mut self, new: Arc<Piece>) {
        let old = self.piece.clone();
        let ancestors = self.ancestors(&new);
        for herd in (0..old.species.len()).filter(|herd| !ancestors.contains(&Some(*herd))) {
            self.retire(herd, usize::MAX);
        }
        for (ancestor, _) in ancestors.iter().zip(&new.species).filter(|(_, species)| species.group.is_none()) {
            let groups = ancestor
                .filter(|&herd| old.species[herd].group.is_some())
                .map(|herd| self.scene.herds[herd].handle.clone());
            groups.into_iter().flatten().for_each(|group| self.disband(group));
        }
        let mut former: Vec<_> = self.herds.drain(..).zip(self.scene.herds.drain(..)).map(Some).collect();
        for (index, (species, ancestor)) in new.species.iter().zip(&ancestors).enumerate() {
            let inherited = ancestor.and_then(|ancestor| former[ancestor].take());
            let (mut herd, bodies) = inherited.unwrap_or_else(|| (Herd::new(species), Bodies::default()));
            if let Some(before) =
                ancestor.map(|ancestor| &old.species[ancestor]).filter(|before| !Arc::ptr_eq(before, species))
            {
                Migration { old_piece: &old, new_piece: &new, old: before, new: species, tick: self.tick }
                    .apply(&mut herd.minds);
            }
            for (&handle, row) in bodies.handle.iter().zip(0..).filter(|_| *ancestor != Some(index)) {
                self.scene.registry.relocate(handle, Address { kind: Kind::Species(index as u16), row });
            }
            self.herds.push(herd);
            self.scene.herds.push(bodies);
        }
        self.carry_timeline(&new);
        // A tuning is no new declaration, so it leaves doors and obstacles as scripts have them.
        if !Arc::ptr_eq(&old.tunables, &new.tunables) {
            self.barriers.carry(&old.room, &new.room);
        }
        self.piece = new;
        self.fit_to_room(&old.room);
        for (herd, ancestor) in ancestors.into_iter().enumerate() {
            self.recast(herd, ancestor.map(|ancestor| &*old.species[ancestor].rig), &old);
            self.recount(herd, &ancestor.map(|ancestor| counts(&old, ancestor)).unwrap_or_default());
        }
    }

    /// For each species of `new`, the herd that it takes over: that of its name, or that of a file which has only
    /// been renamed.
    fn ancestors(&self, new: &Piece) -> Vec<Option<usize>> {
        let old = &self.piece.species;
        let mut ancestors: Vec<_> =
            new.species.iter().map(|species| old.iter().position(|known| known.name == species.name)).collect();
        for (herd, orphan) in old.iter().enumerate() {
            let is_empty =
                |ancestor: Option<usize>| ancestor.is_none_or(|ancestor| self.scene.herds[ancestor].len() == 0);
            let renamed = (0..ancestors.len())
                .find(|&index| new.species[index].source.text == orphan.source.text && is_empty(ancestors[index]));
            if let Some(index) = renamed.filter(|_| !ancestors.contains(&Some(herd))) {
                ancestors[index] = Some(herd);
            }
        }
        ancestors
    }

    /// Brings bodies into line with the piece, moving any that a new wall or a new size has caught. A fade comes here
    /// on every tick, so all that the last move left for the next events to notice must stay.
    pub(crate) fn fit_to_room(&mut self, old: &Room) {
        let (piece, before) = (self.piece.clone(), std::mem::replace(&mut self.scene.room, self.piece.room.clone()));
        self.mail.listen(&piece);
        self.carry_scents(old, &piece.room);
        self.barriers.apply(&piece.room, &mut self.scene.room);
        let room = &self.scene.room;
        let is_same = room.walls.fixed.key == before.walls.fixed.key
            && room.bounds == before.bounds
            && room.walls.has_barriers_of(&before.walls);
        for ((bodies, herd), species) in self.scene.herds.iter_mut().zip(&mut self.herds).zip(&piece.species) {
            let (radius, motor) = (species.radius(&piece.numbers), species.motor(&piece.numbers));
            let was_grounded = std::mem::replace(&mut bodies.grounded, motor.is_grounded());
            bodies.unseen = species.is_unseen();
            (bodies.solid, bodies.dodges) =
                (species.physique.solid && !bodies.unseen, species.relies_on(Reliance::Dodging));
            herd.forms_up = species.relies_on(Reliance::Rank);
            if herd.journeys.len() != bodies.len() * species.journeys.len() {
                herd.journeys = vec![Journey::default(); bodies.len() * species.journeys.len()];
            }
            if std::mem::replace(&mut bodies.radius, radius) != radius || !is_same {
                free_from_walls(bodies, room, &before);
            }
            refit(bodies, &motor, room, was_grounded || room.bounds != before.bounds);
        }
        let builds = piece
            .species
            .iter()
            .zip(0..)
            .filter_map(|(species, index)| species.build(Kind::Species(index), &piece.numbers, room));
        self.solids.builds = builds.collect();
        if !self.solids.builds.is_empty() {
            let (collider, motor) = (Collider::Ball(VISITOR_RADIUS), Motor { bounce: 0.0, ..Motor::PLAIN });
            self.solids.builds.push(Build { kind: Kind::Visitor, collider, lightness: 0.0, motor });
        }
        self.renew_routers();
    }

    /// Adds or retires the difference from the counts that were declared before.
    pub(crate) fn recount(&mut self, herd: usize, before: &[usize]) {
        let piece = self.piece.clone();
        let (had, wanted): (usize, usize) = (before.iter().sum(), counts(&piece, herd).iter().sum());
        if wanted < had {
            // Each room of a shared floor gives up its share.
            let is_shared = self.abroad.home.is_some() && !piece.venue.territories.is_empty();
            let own = self.herds[herd].minds.signals.iter().filter(|signals| !signals.is_ghost).count();
            return self.retire(herd, if is_shared { (own * (had - wanted) + had / 2) / had } else { had - wanted });
        }
        let mut missing = wanted - had;
        for (index, population) in
            piece.populations.iter().filter(|entry| usize::from(entry.species) == herd).enumerate()
        {
            let more =
                piece.count(population).saturating_sub(before.get(index).copied().unwrap_or_default()).min(missing);
            self.populate(population, more);
            missing -= more;
        }
    }
}

fn free_from_walls(bodies: &mut Bodies, room: &Room, before: &Room) {
    for (position, body) in bodies.position.iter_mut().zip(&mut bodies.body) {
        let mut spot = room.free_spot_near(*position, bodies.radius);
        // A jump goes on, though a flat room has no height.
        if room.bounds.is_flat() && before.bounds.is_flat() {
            spot.z += position.z - before.bounds.low.z;
        }
        // One that is only nudged has still crossed whatever it crossed in its last move.
        if spot.distance(std::mem::replace(position, spot)) > bodies.radius {
            body.previous = spot;
        }
        body.clearance = 0.0;
    }
}

fn refit(bodies: &mut Bodies, motor: &Motor, room: &Room, may_be_aloft: bool) {
    for ((position, velocity), body) in bodies.position.iter_mut().zip(&mut bodies.velocity).zip(&mut bodies.body) {
        if (room.bounds.is_flat() || motor.is_grounded()) && body.forward.z != 0.0 {
            body.forward = body.forward.with_z(0.0).normalize_or(glam::Vec3::X);
        }
        if may_be_aloft && room.bounds.is_flat() && !motor.is_grounded() {
            (position.z, velocity.z) = (room.bounds.low.z, 0.0);
        }
        body.airborne &= motor.gravity > 0.0;
        body.bank = body.bank.clamp(-motor.bank, motor.bank);
    }
}
