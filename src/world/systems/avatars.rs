//! Creatures that a person has taken over, at one level or another.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::actors::Actors;
use super::mail::{Mail, MailMessage, Payload};
use super::steering::Intent;
use super::things::Handling;
use crate::base::time::DT;
use crate::base::{Handle, Value, limits};
use crate::physics::accelerate;
use crate::piece::{MessageReach, Refusal};
use crate::space::{BodyKind, Subject};
use crate::world::core::Core;
use crate::world::system::System;

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum AvatarTarget {
    Id(u32),
    /// The eldest of a species.
    Species(String),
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
}

#[derive(Default)]
pub struct Avatars {
    /// The creatures that are steered from outside, each with its joystick position.
    sticks: Vec<(Handle, Vec2)>,
    /// What avatars have been told to do with things on this tick.
    handlings: Vec<(Handle, Handling)>,
}

impl System for Avatars {}

impl Avatars {
    pub fn is_steered(&self, who: Handle) -> bool {
        self.sticks.iter().any(|avatar| avatar.0 == who)
    }

    pub fn obey(
        &mut self,
        core: &mut Core,
        mail: &mut Mail,
        actors: &mut Actors,
        who: &AvatarTarget,
        control: &AvatarCommand,
    ) -> Result<(), Refusal> {
        let address = match who {
            AvatarTarget::Id(id) => core.find(*id),
            AvatarTarget::Species(name) => {
                let (species_id, bodies) =
                    core.species_named(name).map(|species_id| (species_id, &core.space.by_species[species_id]))?;
                (0..bodies.len()).min_by_key(|&row| (bodies.born[row], bodies.id[row])).map(|row| (species_id, row))
            }
        };
        let Some(who) = address.map(|(species_id, row)| core.space.by_species[species_id].handle[row]) else {
            return Ok(());
        };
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
                place.into_iter().for_each(|place| tell(core, mail, self.sticks.remove(place).0, "let go"))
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

    /// The stick takes the place of all steering along the floor.
    pub fn steer(&mut self, core: &Core, intents: &mut [Intent]) {
        self.sticks.retain(|&(who, stick)| {
            let Some(address) = core.space.registry.get(who) else { return false };
            let (BodyKind::Species(species_id), row) = (address.kind, address.row as usize) else { return false };
            let (species, numbers) = (&core.piece.species[usize::from(species_id)], &core.piece.numbers[..]);
            let (velocity, next) = (
                core.space.bodies(address.kind).velocity[row].with_z(0.0),
                &mut intents[usize::from(species_id)].next_velocity[row],
            );
            let wanted: Vec3 = stick.clamp_length_max(1.0).extend(0.0) * numbers[species.max_speed];
            *next = accelerate(velocity, (wanted - velocity) / DT, numbers[species.max_force], f32::MAX).with_z(next.z);
            true
        });
    }
}

fn tell(core: &mut Core, mail: &mut Mail, who: Handle, name: &str) {
    if let Some(name) = mail.known(name) {
        let payload = Payload::Message(name, Value::Nil, MessageReach::default());
        mail.deliver(core, &MailMessage { from: None, to: Subject::Someone(who), payload });
    }
}
