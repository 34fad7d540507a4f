//! Creatures that a person has taken over, at one level or another.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::actors::Actors;
use super::errands::{Errand, ErrandTarget};
use super::mail::{Mail, MailMessage, Payload};
use super::navigation::Navigation;
use super::steering::Intent;
use super::things::Handling;
use crate::base::time::DT;
use crate::base::{Handle, Value, limits};
use crate::physics::accelerate;
use crate::piece::{MessageReach, Refusal};
use crate::space::Subject;
use crate::world::core::Core;
use crate::world::system::{Reload, System};

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum AvatarTarget {
    Id(u32),
    /// The eldest of a species.
    Species(String),
    /// Someone who has, or is to be given, an avatar of their own.
    Participant {
        participant: String,
    },
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AvatarCommand {
    /// A direction in the room's axes, with 1 for full speed. It holds until the next is given.
    Steer(Vec2),
    Release,
    Act(String),
    State(String),
    /// A feeling or a trait.
    Set(String, f64),
    /// Uses, grasps, puts or throws the nearest thing.
    Handle(String),
    /// Walks to a target, and does this there.
    Command(String, ErrandTarget),
    /// Enters a state with a target as `it`.
    StateAt(String, ErrandTarget),
    /// Asks for a menu of what it could do with a target.
    Point(Option<ErrandTarget>),
}

#[derive(Default)]
pub struct Avatars {
    /// The creatures that are steered from outside, each with its joystick position.
    sticks: Vec<(Handle, Vec2)>,
    errands: Vec<(Handle, Errand)>,
    pointing: Vec<(Handle, Subject)>,
    /// What avatars have been told to do with things on this tick.
    handlings: Vec<(Handle, Handling)>,
}

impl System for Avatars {
    /// Places and zones are held by index, which a save may change.
    fn reload(&mut self, core: &mut Core, reload: &Reload) {
        if reload.is_save(core) {
            let is_kept = |target: &Subject| matches!(target, Subject::Someone(_) | Subject::Point(_));
            self.errands.retain(|errand| is_kept(&errand.1.target));
            self.pointing.retain(|own| is_kept(&own.1));
        }
    }
}

impl Avatars {
    pub fn is_steered(&self, who: Handle) -> bool {
        self.sticks.iter().any(|avatar| avatar.0 == who)
    }

    pub fn obey(
        &mut self,
        core: &mut Core,
        mail: &mut Mail,
        actors: &mut Actors,
        who: Handle,
        control: &AvatarCommand,
    ) -> Result<(), Refusal> {
        let interrupts = match control {
            AvatarCommand::Steer(stick) => *stick != Vec2::ZERO,
            AvatarCommand::Release
            | AvatarCommand::Command(..)
            | AvatarCommand::StateAt(..)
            | AvatarCommand::State(_) => true,
            _ => false,
        };
        self.errands.retain(|errand| !interrupts || errand.0 != who);
        let place = self.sticks.iter().position(|avatar| avatar.0 == who);
        match (control, place) {
            (AvatarCommand::Steer(stick), _) if !stick.length().is_finite() => {}
            (AvatarCommand::Steer(stick), Some(place)) => self.sticks[place].1 = *stick,
            (AvatarCommand::Steer(stick), None) => {
                if self.sticks.len() == limits::AVATARS {
                    tell(core, mail, self.sticks.remove(0).0, "let go");
                }
                self.sticks.push((who, *stick));
                tell(core, mail, who, "taken over");
            }
            (AvatarCommand::Release, _) => {
                actors.stop_commanded(core, who);
                place.into_iter().for_each(|place| tell(core, mail, self.sticks.remove(place).0, "let go"))
            }
            (AvatarCommand::Command(what, target), _) => {
                self.errands.truncate(limits::AVATARS - 1);
                self.errands.push((who, Errand::new(what, target.resolve(core, who)?, core.tick)));
            }
            (AvatarCommand::StateAt(name, target), _) => {
                core.force_state(who, name, Some(target.resolve(core, who)?), &Value::Nil)?
            }
            (AvatarCommand::Point(target), _) => {
                self.pointing.retain(|own| own.0 != who && core.row_of(own.0).is_some());
                self.pointing.truncate(limits::AVATARS - 1);
                self.pointing.extend(
                    target.as_ref().map(|target| target.resolve(core, who)).transpose()?.map(|target| (who, target)),
                );
            }
            (AvatarCommand::Handle(how), _) => self.handlings.push((who, Handling::named(how)?)),
            (AvatarCommand::Act(name), _) => _ = actors.act(core, who, name, None)?,
            (AvatarCommand::State(name), _) => core.force_state(who, name, None, &Value::Nil)?,
            (AvatarCommand::Set(name, value), _) => {
                let is_set = value.is_finite() && core.set_either(who, name, *value);
                is_set.then_some(()).ok_or_else(|| {
                    Refusal::new(
                        format!("no feeling or trait called \"{name}\" can be set to {value}"),
                        "the studio lists them under Why",
                    )
                })?;
            }
        }
        Ok(())
    }

    pub fn take_handlings(&mut self) -> Vec<(Handle, Handling)> {
        std::mem::take(&mut self.handlings)
    }

    pub fn pointing(&self) -> impl Iterator<Item = (Handle, Subject)> {
        self.pointing.iter().copied()
    }

    pub fn take_arrivals(&mut self, core: &Core) -> Vec<(Handle, Errand)> {
        self.errands.extract_if(.., |(who, errand)| errand.has_arrived(core, *who)).collect()
    }

    /// The stick, or an errand, takes the place of all steering along the floor.
    pub fn steer(&mut self, core: &Core, navigation: &mut Navigation, intents: &mut [Intent]) {
        self.sticks.retain(|&(who, _)| core.row_of(who).is_some() && !core.is_ghost(who));
        // An offer may bring steering of its own, as a dance does.
        let is_led = |who| {
            core.social(who).is_some_and(|social| {
                social.offers_in_use.iter().any(|used| {
                    used.find(&core.piece, &core.space)
                        .is_some_and(|offer| used.is_commanded && !offer.steer.is_empty())
                })
            })
        };
        let sticks = self.sticks.iter().copied().filter(|&(who, stick)| stick != Vec2::ZERO || !is_led(who));
        let errands =
            self.errands.iter_mut().filter_map(|(who, errand)| Some((*who, errand.stick(core, navigation, *who)?)));
        for ((species_id, row), stick) in
            sticks.chain(errands).filter_map(|(who, stick)| Some((core.row_of(who)?, stick)))
        {
            let (species, numbers) = (&core.piece.species[species_id], &core.piece.numbers[..]);
            let (velocity, next) = (
                core.space.by_species[species_id].velocity[row].with_z(0.0),
                &mut intents[species_id].next_velocity[row],
            );
            let wanted: Vec3 = stick.clamp_length_max(1.0).extend(0.0) * numbers[species.max_speed];
            *next = accelerate(velocity, (wanted - velocity) / DT, numbers[species.max_force], f32::MAX).with_z(next.z);
        }
    }
}

fn tell(core: &mut Core, mail: &mut Mail, who: Handle, name: &str) {
    if let Some(name) = mail.known(name) {
        let payload = Payload::Message(name, Value::Nil, MessageReach::default());
        mail.deliver(core, &MailMessage { from: None, to: Subject::Someone(who), payload });
    }
}
