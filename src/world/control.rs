//! Carries out what people tell avatars to do.

use super::World;
use super::core::unknown;
use super::systems::avatars::{AvatarCommand, AvatarTarget};
use super::systems::errands::Errand;
use super::systems::offers;
use super::systems::participants::AvatarPlace;
use super::systems::things::Handling;
use crate::base::{Diagnostic, Handle, Name, limits};
use crate::mind::OfferInUse;
use crate::piece::{Refusal, SourceLine};
use crate::space::{Subject, ZoneRole};

/// Between edges. An avatar that is held up further off than this does nothing.
const ARMS_LENGTH: f32 = 1.5;

impl World {
    /// A command that `is_from_page` may make an avatar, or go on to the room that it is in.
    pub(super) fn control(
        &mut self,
        target: &AvatarTarget,
        command: &AvatarCommand,
        is_from_page: bool,
    ) -> Result<(), Refusal> {
        let who = match target {
            AvatarTarget::Id(id) => {
                self.core.find(*id).map(|(species_id, row)| self.core.space.by_species[species_id].handle[row])
            }
            AvatarTarget::Species(name) => {
                let bodies = &self.core.space.by_species[self.core.species_named(name)?];
                (0..bodies.len()).min_by_key(|&row| (bodies.born[row], bodies.id[row])).map(|row| bodies.handle[row])
            }
            AvatarTarget::Participant { participant } => self.avatar_of(participant, command, is_from_page),
        };
        let Self { core, systems } = self;
        who.map_or(Ok(()), |who| systems.avatars.obey(core, &mut systems.mail, &mut systems.actors, who, command))
    }

    fn avatar_of(&mut self, key: &str, command: &AvatarCommand, is_from_page: bool) -> Option<Handle> {
        let Self { core, systems } = self;
        let roster = &mut systems.participants.by_key;
        match roster.get_mut(key).map(|(place, heard)| (&*place, *heard = core.tick).0) {
            Some(AvatarPlace::Here(who)) if core.row_of(*who).is_some() => return Some(*who),
            Some(AvatarPlace::InRoom(room)) if systems.network.peers.iter().any(|peer| peer.room == *room) => {
                is_from_page.then(|| systems.network.relay_command(key, command));
                return None;
            }
            _ => roster.remove(key),
        };
        let rules =
            core.piece.venue.avatars.clone().filter(|_| is_from_page && matches!(command, AvatarCommand::Steer(_)))?;
        let has_room = roster.len() < (core.piece.numbers[..][rules.most] as usize).min(limits::AVATARS)
            && core.creatures() < limits::CREATURES;
        let who = has_room.then(|| core.give_birth(rules.species.into(), rules.at, None))?;
        roster.insert(key.into(), (AvatarPlace::Here(who), core.tick));
        Some(who)
    }

    pub(super) fn drop_silent_participants(&mut self) {
        self.systems.participants.take_silent(self.core.tick).into_iter().for_each(|who| self.remove(who));
    }

    /// The grids must have just been built.
    pub(super) fn finish_errands(&mut self) {
        for (who, errand) in self.systems.avatars.take_arrivals(&self.core) {
            let is_near = errand.gap(&self.core, who).is_some_and(|gap| gap <= ARMS_LENGTH);
            if let Some(Err(Refusal { problem, fix })) = is_near.then(|| self.finish_errand(who, &errand)) {
                self.core.log.report_from_outside(Diagnostic::warning(problem).note(fix));
            }
        }
    }

    fn finish_errand(&mut self, who: Handle, Errand { what, target, .. }: &Errand) -> Result<(), Refusal> {
        let Self { core, systems } = self;
        let offers = core.piece.species.iter().flat_map(|species| &species.offers);
        match (&**what, *target) {
            (_, Subject::Someone(lender))
                if offers::available(core, Some(who), lender).any(|offer| *offer.name == **what) =>
            {
                core.with_creature(who, |me| me.stop_using_offers(0));
                offers::begin(
                    core,
                    who,
                    OfferInUse { layer: 0, lender, offer: what.as_str().into(), is_commanded: true },
                    SourceLine::default(),
                );
                core.with_creature(who, |me| me.restart_run(0));
            }
            ("open" | "close", Subject::Zone(zone)) => {
                systems.barriers.open(core, &core.space.room.zones[usize::from(zone)].name, what == "open")?;
            }
            (_, _) if let Ok(how) = Handling::named(what) => _ = systems.things_in(core).handle(who, how, *target)?,
            // An offer may have been taken by someone else meanwhile.
            _ if what == "go" || offers.clone().any(|offer| *offer.name == **what) => {}
            _ => {
                return Err(unknown(
                    "command",
                    what,
                    offers.map(|offer| &offer.name).chain(&["go", "open", "close", "use"].map(Name::from)),
                ));
            }
        }
        Ok(())
    }

    /// What an avatar could be told to do with a target now.
    fn commands_for(&mut self, who: Handle, target: Subject) -> Vec<Name> {
        let Self { core, systems } = self;
        let mut names = Vec::new();
        match target {
            Subject::Someone(other) if other != who => {
                names.extend(offers::available(core, Some(who), other).map(|offer| offer.name.clone()));
                names.extend(systems.things_in(core).handlings_for(who, other).into_iter().map(Name::from));
            }
            Subject::Zone(zone) if let ZoneRole::Barrier { closed } = core.space.room.zones[usize::from(zone)].role => {
                names.push(if closed { "open" } else { "close" }.into());
            }
            _ => {}
        }
        names
    }

    /// A menu for each avatar that has pointed at something, by the avatar's id.
    pub fn menus(&mut self) -> Vec<(u32, Vec<Name>)> {
        let pointing = Vec::from_iter(self.systems.avatars.pointing());
        let menu = |(who, target)| Some((self.core.view(who)?.body.id, self.commands_for(who, target)));
        pointing.into_iter().filter_map(menu).collect()
    }

    /// By key: the id of each participant's avatar, or else the room that it has gone to.
    pub fn participants(&self) -> Vec<(String, Result<u32, Name>)> {
        let place = |place: &AvatarPlace| match place {
            AvatarPlace::Here(who) => self.core.view(*who).map(|view| Ok(view.body.id)),
            AvatarPlace::InRoom(room) => Some(Err(room.clone())),
        };
        self.systems.participants.by_key.iter().filter_map(|(key, own)| Some((key.clone(), place(&own.0)?))).collect()
    }
}
