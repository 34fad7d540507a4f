//! The systems. Each owns its state, and its methods take the core and whatever else they may touch.

pub mod actors;
pub mod appearances;
pub mod avatars;
pub mod barriers;
pub mod company;
pub mod cues;
pub mod deciding;
pub mod diving;
pub mod errands;
pub mod fixtures;
pub mod flocking;
pub mod groups;
pub mod mail;
pub mod movement;
pub mod native_words;
pub mod navigation;
pub mod network;
pub mod offers;
pub mod participants;
pub mod population;
pub mod scents;
pub mod script_queue;
pub mod shedding;
mod soft_bodies;
pub mod steering;
pub mod things;
pub mod timeline;
pub mod tuning;
pub mod values;
pub mod visitors;

use super::core::{Core, Rows};
use super::system::System;

macro_rules! systems {
    ($($name:ident: $system:ty,)*) => {
        #[derive(Default)]
        pub struct Systems {
            $(pub $name: $system,)*
        }

        impl Systems {
            pub fn each(&self, mut visit: impl FnMut(&dyn System)) {
                $(visit(&self.$name);)*
            }

            pub fn each_mut(&mut self, mut visit: impl FnMut(&mut dyn System)) {
                $(visit(&mut self.$name);)*
            }
        }
    };
}

// A tuning changes the piece, and barriers the room, so those come before the systems that read them. The order is also
// that of the world's hash, so a new system goes last.
systems! {
    tuning: tuning::Tuning,
    timeline: timeline::Timeline,
    actors: actors::Actors,
    scents: scents::Scents,
    barriers: barriers::Barriers,
    things: things::Things,
    movement: movement::Movement,
    navigation: navigation::Navigation,
    steering: steering::SteeringSystem,
    visitors: visitors::Visitors,
    population: population::Population,
    mail: mail::Mail,
    cues: cues::Cues,
    groups: groups::Groups,
    avatars: avatars::Avatars,
    script_queue: script_queue::ScriptQueue,
    network: network::Network,
    appearances: appearances::Appearances,
    company: company::Company,
    values: values::PieceValues,
    shedding: shedding::Shedding,
    participants: participants::ParticipantRoster,
    fixtures: fixtures::Fixtures,
    native_words: native_words::NativeWords,
}

impl Systems {
    pub fn each_column(&mut self, mut visit: impl FnMut(&mut dyn Rows)) {
        self.each_mut(|system| system.columns(&mut visit));
    }

    pub fn things_in<'a>(&'a mut self, core: &'a mut Core) -> things::ThingContext<'a> {
        things::ThingContext { core, things: &mut self.things, mail: &mut self.mail, cues: &mut self.cues }
    }
}
