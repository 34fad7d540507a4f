//! Creatures that leave for another room, and those that arrive.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use glam::{Vec2, Vec3Swizzles};

use super::{Outgoing, Parcel, Passport};
use crate::base::{Diagnostic, Handle, Name, limits};
use crate::space::{Kind, Shape, Subject};
use crate::species::{Scripts, Territory};
use crate::world::World;
use crate::world::persist::creatures::Restoring;

/// Metres by which one must be over a border, so that one who swims along it does not cross on every tick.
const OVERSTEP: f32 = 0.1;

/// The room, the zone or place in it, and whether the two rooms share a floor.
type Destination = (Name, Option<Name>, bool);

impl World {
    pub(crate) fn shape(&self, zone: u16) -> &Shape {
        &self.scene.room.zones[usize::from(zone)].shape
    }

    /// The nearest territory, with the metres to it. So floor that is in none has one owner too.
    fn owner(&self, point: Vec2) -> Option<(&Territory, f32)> {
        let all = self.piece.venue.territories.iter().map(|land| (land, self.shape(land.zone).distance(point)));
        all.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub(crate) fn is_foreign(&self, point: Vec2) -> bool {
        self.abroad.home.as_ref().is_some_and(|home| self.owner(point).is_some_and(|(land, _)| land.room != home.room))
    }

    pub(crate) fn travels(&self, herd: usize) -> bool {
        !self.piece.species[herd].is_unseen() && self.thing_of(herd).is_none()
    }

    fn destinations(&mut self, home: &Name) -> BTreeMap<Destination, Vec<Handle>> {
        let (piece, mut leaving) = (self.piece.clone(), BTreeMap::<_, Vec<_>>::new());
        let own = piece.venue.territories.iter().find(|land| land.room == *home);
        for (herd, species) in piece.species.iter().enumerate() {
            let kind = Kind::Species(herd as u16);
            for row in 0..if self.travels(herd) { self.scene.herds[herd].len() } else { 0 } {
                let takes = |room: &Name| {
                    self.abroad.peers.iter().any(|peer| peer.room == *room && peer.species.contains(&species.name))
                };
                let (who, point) = (self.scene.herds[herd].handle[row], self.scene.herds[herd].position[row].xy());
                let portal = piece.venue.portals.iter().find(|portal| {
                    portal.from.as_ref().is_none_or(|from| from == home)
                        && (portal.species.is_empty() || portal.species.contains(&kind))
                        && self.shape(portal.zone).contains(point)
                });
                let is_in_portal = self.herds[herd].papers[row].is_in_portal && portal.is_some();
                let through = portal.filter(|portal| !is_in_portal && takes(&portal.to));
                let over = || {
                    let (land, distance) = self.owner(point)?;
                    let is_over = own.is_some_and(|own| self.shape(own.zone).distance(point) > distance + OVERSTEP);
                    (is_over && takes(&land.room)).then(|| (land.room.clone(), None, true))
                };
                let destination = through.map(|portal| (portal.to.clone(), portal.at.clone(), false)).or_else(over);
                self.herds[herd].papers[row].is_in_portal = is_in_portal;
                let may_go = || !self.is_ghost(who) && self.avatars.iter().all(|avatar| avatar.0 != who);
                if let Some(destination) = destination.filter(|_| may_go()) {
                    leaving.entry(destination).or_default().push(who);
                }
            }
        }
        leaving
    }

    pub(crate) fn send_departures(&mut self, home: &Name, scripts: &mut dyn Scripts) {
        if self.piece.venue.portals.is_empty() && self.piece.venue.territories.is_empty() {
            return;
        }
        for ((room, at, is_next_door), mut leaving) in self.destinations(home) {
            leaving.truncate(limits::CROSSINGS);
            let mut rows = vec![Vec::new(); self.herds.len()];
            for (herd, row) in leaving.iter().filter_map(|&who| self.row_of(who)).collect::<Vec<_>>() {
                let hops = &mut self.herds[herd].papers[row].passport.hops;
                *hops = hops.saturating_add(1);
                rows[herd].push(row);
            }
            let company = self.save_creatures(&rows, scripts.memories(Some(&leaving)), |who| leaving.contains(&who));
            self.abroad.outbox.push(Outgoing::Parcel(room, Arc::new(Parcel { creatures: company, at })));
            if is_next_door {
                scripts.release(&leaving);
                leaving.into_iter().for_each(|who| self.turn_into_ghost(who));
            } else {
                leaving.into_iter().for_each(|who| self.remove(who));
            }
        }
    }

    /// Removes those who are here with fewer hops than these passports show.
    pub(crate) fn remove_earlier(&mut self, passports: impl Iterator<Item = Passport>) {
        let hops: HashMap<u64, u32> = passports.map(|passport| (passport.number, passport.hops)).collect();
        let is_stale = |own: &Passport| hops.get(&own.number).is_some_and(|hops| own.hops < *hops);
        let stale: Vec<Handle> = self.own_passports().filter(|(_, own)| is_stale(own)).map(|(who, _)| who).collect();
        stale.into_iter().for_each(|who| self.remove(who));
    }

    /// This room's own creatures.
    pub(crate) fn own_passports(&self) -> impl Iterator<Item = (Handle, Passport)> {
        self.herds.iter().zip(&self.scene.herds).flat_map(|(herd, bodies)| {
            let all = bodies.handle.iter().zip(&herd.papers).zip(&herd.minds.signals);
            all.filter(|(_, signals)| !signals.is_ghost).map(|((who, papers), _)| (*who, papers.passport))
        })
    }

    pub(crate) fn admit_parcel(&mut self, parcel: &Parcel, scripts: &mut dyn Scripts) {
        let place = parcel.at.as_ref().map(|name| {
            let place = self.piece.named(name).filter(|place| matches!(place, Subject::Zone(_) | Subject::Place(_)));
            place.unwrap_or_else(|| {
                let unknown = format!("a portal leads to \"{name}\", which is no zone or place of this room");
                self.journal.report_from_outside(
                    Diagnostic::warning(unknown).note("those who come through it appear anywhere"),
                );
                Subject::Nothing
            })
        });
        self.restore_creatures(&parcel.creatures, Restoring::Arriving(place), scripts);
    }
}
