//! Creatures that leave for another room, and those that arrive.

use super::creatures::Restoring;
use crate::base::Diagnostic;
use crate::space::Subject;
use crate::world::World;
use crate::world::script_api::Scripts;
use crate::world::systems::network::{Departure, Parcel, Relayed, RoomMessage};

impl World {
    pub(in crate::world) fn hear_from_room(&mut self, message: &RoomMessage, scripts: &mut dyn Scripts) {
        let Self { core, systems } = self;
        match message {
            RoomMessage::Peers(peers) => systems.network.peers.clone_from(peers),
            RoomMessage::Arrival(serial, parcel) => {
                systems.network.last_arrival = *serial;
                self.admit_parcel(parcel, scripts);
            }
            RoomMessage::Left(passports) => {
                systems.network.departed_since(core, passports).into_iter().for_each(|who| self.remove(who));
            }
            RoomMessage::Ghosts(all) => systems.network.update_ghosts(core, &mut systems.actors, all),
            RoomMessage::Relayed(all) => {
                systems.network.take_relayed(core, &mut systems.timeline, all);
                all.iter()
                    .filter_map(Relayed::command)
                    .for_each(|(who, command)| _ = self.control(&who, command, false));
            }
        }
    }

    pub(in crate::world) fn exchange_with_other_rooms(&mut self, scripts: &mut dyn Scripts) {
        if self.core.home.is_none() {
            return;
        }
        self.systems.network.move_ghosts(&mut self.core).into_iter().for_each(|who| self.remove(who));
        let Self { core, systems } = self;
        for departure in systems
            .network
            .departures(core, |who| systems.avatars.is_steered(who) && !systems.participants.has_avatar(who))
        {
            self.send_to_room(departure, scripts);
        }
        self.systems.network.send_ghosts(&self.core, &self.systems.actors);
        self.systems.network.send_relayed();
    }

    fn send_to_room(&mut self, Departure { room, at, shares_floor, creatures }: Departure, scripts: &mut dyn Scripts) {
        let mut rows = vec![Vec::new(); self.core.minds.len()];
        for (species_id, row) in creatures.iter().filter_map(|&who| self.core.row_of(who)) {
            self.systems.network.count_hop(&self.core, species_id, row);
            rows[species_id].push(row);
        }
        let saved = self.save_creatures(&rows, scripts.memories(Some(&creatures)), |who| creatures.contains(&who));
        self.systems.participants.note_departure(&creatures, &room);
        self.systems.network.send_parcel(room, Parcel { creatures: saved, at });
        if shares_floor {
            scripts.release(&creatures);
            creatures.into_iter().for_each(|who| self.systems.network.turn_into_ghost(&mut self.core, who));
        } else {
            creatures.into_iter().for_each(|who| self.remove(who));
        }
    }

    fn admit_parcel(&mut self, parcel: &Parcel, scripts: &mut dyn Scripts) {
        let place = parcel.at.as_ref().map(|name| {
            let place =
                self.core.piece.named(name).filter(|place| matches!(place, Subject::Zone(_) | Subject::Place(_)));
            place.unwrap_or_else(|| {
                let unknown = Diagnostic::warning(format!(
                    "a portal leads to \"{name}\", which is no zone or place of this room"
                ));
                self.core.log.report_from_outside(unknown.note("those who come through it appear anywhere"));
                Subject::Nothing
            })
        });
        self.restore_creatures(&parcel.creatures, Restoring::Arriving(place), scripts);
    }
}
