//! Creatures that a person has taken over, at one level or another.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::mail::{Message, Payload};
use super::things::Handling;
use crate::base::time::DT;
use crate::base::{Handle, Value, limits};
use crate::physics::accelerate;
use crate::space::{Kind, Subject};
use crate::species::{Carry, Qualities, Refusal};
use crate::world::World;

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
    /// In the room's axes, with 1 for full speed. It holds until the next.
    Steer(Vec2),
    Release,
    Act(String),
    State(String),
    /// A feeling or a trait.
    Set(String, f64),
    /// Uses, grasps, puts or throws the nearest thing.
    Handle(String),
}

impl World {
    pub(crate) fn control(&mut self, who: &AvatarTarget, control: &AvatarCommand) -> Result<(), Refusal> {
        let address = match who {
            AvatarTarget::Id(id) => self.find(*id),
            AvatarTarget::Species(name) => {
                let (herd, bodies) = self.herd_named(name).map(|herd| (herd, &self.scene.herds[herd]))?;
                (0..bodies.len()).min_by_key(|&row| (bodies.born[row], bodies.id[row])).map(|row| (herd, row))
            }
        };
        let Some(who) = address.map(|(herd, row)| self.scene.herds[herd].handle[row]) else { return Ok(()) };
        let place = self.avatars.iter().position(|avatar| avatar.0 == who);
        match (control, place) {
            (AvatarCommand::Steer(stick), _) if !stick.length().is_finite() => {}
            (AvatarCommand::Steer(stick), Some(place)) => self.avatars[place].1 = *stick,
            (AvatarCommand::Steer(stick), None) => {
                if self.avatars.len() == limits::AVATARS {
                    self.let_go(0);
                }
                self.avatars.push((who, *stick));
                self.tell(who, "taken over");
            }
            (AvatarCommand::Release, _) => place.into_iter().for_each(|place| self.let_go(place)),
            (AvatarCommand::Handle(how), _) => self.handlings.push((who, Handling::named(how)?)),
            (AvatarCommand::Act(name), _) => _ = self.act(who, name, None)?,
            (AvatarCommand::State(name), _) => self.direct(who, name, None, &Value::Nil)?,
            (AvatarCommand::Set(name, value), _) => {
                let is_set = value.is_finite()
                    && [Qualities::Feelings, Qualities::Traits]
                        .into_iter()
                        .any(|among| self.set_quality(who, among, name, *value));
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

    fn let_go(&mut self, place: usize) {
        let (who, _) = self.avatars.remove(place);
        self.tell(who, "let go");
    }

    fn tell(&mut self, who: Handle, name: &str) {
        if let Some(name) = self.mail.known(name) {
            self.deliver(&Message {
                from: None,
                to: Subject::Someone(who),
                payload: Payload::Message(name, Value::Nil, Carry::default()),
            });
        }
    }

    /// One key both picks up and puts down.
    pub(crate) fn obey_hands(&mut self) {
        for (who, how) in std::mem::take(&mut self.handlings) {
            let how = if how == Handling::Grasp && self.holding(who).is_some() { Handling::Put } else { how };
            // A creature with no hands ignores the keys.
            _ = self.handle(who, how, Subject::Nothing);
        }
    }

    /// The stick takes the place of all steering along the floor.
    pub(crate) fn obey_sticks(&mut self) {
        self.avatars.retain(|&(who, stick)| {
            let Some(address) = self.scene.registry.get(who) else { return false };
            let (Kind::Species(herd), row) = (address.kind, address.row as usize) else { return false };
            let (species, numbers) = (&self.piece.species[usize::from(herd)], &self.piece.numbers[..]);
            let (velocity, next) = (
                self.scene.bodies(address.kind).velocity[row].with_z(0.0),
                &mut self.herds[usize::from(herd)].next_velocity[row],
            );
            let wanted: Vec3 = stick.clamp_length_max(1.0).extend(0.0) * numbers[species.max_speed];
            *next = accelerate(velocity, (wanted - velocity) / DT, numbers[species.max_force], f32::MAX).with_z(next.z);
            true
        });
    }
}
