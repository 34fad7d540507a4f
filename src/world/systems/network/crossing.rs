//! Decides which creatures leave for another room.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use glam::Vec3Swizzles;

use super::{Network, Outgoing, Parcel, can_change_rooms};
use crate::base::{Handle, Name, limits};
use crate::space::BodyKind;
use crate::world::core::Core;
use crate::world::saved::Passport;

/// Metres by which a creature must be over a border, so that one moving along it does not cross on every tick.
const BORDER_MARGIN: f32 = 0.1;

/// Creatures that leave for the same destination together.
pub struct Departure {
    pub room: Name,
    /// A zone or a place in that room.
    pub at: Option<Name>,
    pub shares_floor: bool,
    pub creatures: Vec<Handle>,
}

impl Network {
    pub fn departures(&mut self, core: &Core, must_stay: impl Fn(Handle) -> bool) -> Vec<Departure> {
        let (venue, room, mut leaving) = (&core.piece.venue, &core.space.room, BTreeMap::<_, Vec<_>>::new());
        let Some(home) = core.home.as_ref().filter(|_| !venue.portals.is_empty() || !venue.territories.is_empty())
        else {
            return Vec::new();
        };
        let shape = |zone: u16| &room.zones[usize::from(zone)].shape;
        let own = venue.territories.iter().find(|land| land.room == home.room);
        for (species_id, species) in core.piece.species.iter().enumerate().filter(|(id, _)| can_change_rooms(core, *id))
        {
            let (kind, bodies) = (BodyKind::Species(species_id as u16), &core.space.by_species[species_id]);
            let takes =
                |room: &Name| self.peers.iter().any(|peer| peer.room == *room && peer.species.contains(&species.name));
            for (row, identity) in self.identities.fit(species_id, bodies.len()).iter_mut().enumerate() {
                let (who, point) = (bodies.handle[row], bodies.position[row].xy());
                let portal = venue.portals.iter().find(|portal| {
                    portal.from.as_ref().is_none_or(|from| *from == home.room)
                        && (portal.species.is_empty() || portal.species.contains(&kind))
                        && shape(portal.zone).contains(point)
                });
                identity.is_in_portal &= portal.is_some();
                let through = portal.filter(|portal| !identity.is_in_portal && takes(&portal.to));
                let over = || {
                    let (land, distance) = venue.owner(room, point)?;
                    let is_over = own.is_some_and(|own| shape(own.zone).distance(point) > distance + BORDER_MARGIN);
                    (is_over && takes(&land.room)).then(|| (land.room.clone(), None, true))
                };
                let way = through.map(|portal| (portal.to.clone(), portal.at.clone(), false)).or_else(over);
                if let Some(way) = way.filter(|_| !core.is_ghost(who) && !must_stay(who)) {
                    leaving.entry(way).or_default().push(who);
                }
            }
        }
        let departure = |((room, at, shares_floor), mut creatures): (_, Vec<_>)| {
            creatures.truncate(limits::CROSSINGS);
            Departure { room, at, shares_floor, creatures }
        };
        leaving.into_iter().map(departure).collect()
    }

    pub fn count_hop(&mut self, core: &Core, species_id: usize, row: usize) {
        let hopped = |old: Passport| Passport { hops: old.hops.saturating_add(1), ..old };
        self.identity(core, species_id, row).passport = self.passport(core, species_id, row).map(hopped);
    }

    pub fn send_parcel(&mut self, room: Name, parcel: Parcel) {
        self.outbox.push(Outgoing::Parcel(room, Arc::new(parcel)));
    }

    /// The creatures that are still here, although these passports show that they have since moved to another room.
    pub fn departed_since(&self, core: &Core, passports: &[Passport]) -> Vec<Handle> {
        let hops: HashMap<u64, u32> = passports.iter().map(|passport| (passport.number, passport.hops)).collect();
        let is_stale = |own: &Passport| hops.get(&own.number).is_some_and(|hops| own.hops < *hops);
        self.own_passports(core).filter(|(_, own)| is_stale(own)).map(|(who, _)| who).collect()
    }
}
