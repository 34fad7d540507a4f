//! Decides what each packet that arrives is: a tracker's, a message for scripts, a tuning, or a fault.

use std::collections::{BTreeMap, BTreeSet};

use ipnet::IpNet;

use super::tracking::{PacketOrigin, SenderInfo, TrackerConfig, Trackers};
use crate::base::{Diagnostic, Name, Value, limits};
use crate::formats::PacketFault;
use crate::formats::osc::{self, Argument, Message, pattern, query};
use crate::formats::report::InputHealth;
use crate::formats::trackers::{self, Dialect, psn};
use crate::io::inputs::people::{Person, TrackList};
use crate::piece::{Piece, Tracker};
use crate::world::{AvatarCommand, AvatarTarget, ErrandTarget, Input};

/// How a message was taken.
#[derive(Clone, Copy, PartialEq)]
pub enum PacketUse {
    Tracked(Dialect),
    Message,
    Tuning,
}

/// Is shown each message, or `None` for a packet as a whole, with what became of it.
pub type PacketObserver<'a> = &'a mut dyn FnMut(Option<&Message>, Result<PacketUse, PacketFault>);

#[derive(Default)]
pub struct PacketRouter {
    /// For the world, and for the log. Whoever holds the router empties these.
    pub inputs: Vec<Input>,
    pub said: Vec<Diagnostic>,
    /// Who may send messages and tunings. `None` is anybody.
    pub control_from: Option<Vec<IpNet>>,
    trackers: Trackers,
    /// The names of the piece's numbers, by address.
    numbers: BTreeMap<String, String>,
    /// The addresses of the numbers without their aliases, so that a pattern finds each number once.
    listed: Vec<String>,
    listened_for: Vec<Name>,
    buttons: osc::Buttons,
    /// The second that is running, and how many controls have come in it.
    allowance: (u64, usize),
    told: BTreeSet<PacketFault>,
    packets: u64,
    dropped: u64,
}

fn value_of(arguments: &[Argument]) -> Result<Value, PacketFault> {
    match arguments {
        [] | [Argument::Other] => Ok(Value::Nil),
        [Argument::Number(number)] if !number.is_finite() => Err(PacketFault::NotReal),
        // A 32-bit 0.6 should equal a script's 0.6.
        [Argument::Number(number)] if f64::from(*number as f32) == *number => Ok(Value::decimal(*number as f32)),
        [Argument::Number(number)] => Ok(Value::Number(*number)),
        [Argument::Flag(flag)] => Ok(Value::Flag(*flag)),
        [Argument::Text(text)] if text.len() <= limits::CONTROL_BYTES => Ok(Value::text(text)),
        [_, _, ..] if arguments.len() <= limits::CONTROL_VALUES => {
            arguments.chunks(1).map(value_of).collect::<Result<Vec<_>, _>>().map(Value::list)
        }
        _ => Err(PacketFault::TooLong),
    }
}

impl PacketRouter {
    pub fn follow(&mut self, piece: &Piece) {
        self.trackers.reconfigure(TrackerConfig::of(piece));
        self.listed = query::addresses(piece).into_keys().collect();
        self.numbers = query::accepted(piece)
            .into_iter()
            .map(|(address, slot)| (address, piece.tunables[slot].name.clone()))
            .collect();
        self.listened_for = piece.messages_heard();
        self.buttons = osc::Buttons::of(piece);
    }

    /// `now` is in seconds, and is later for each packet.
    pub fn take(&mut self, origin: PacketOrigin, packet: &[u8], now: f64, observer: PacketObserver) {
        let mut first_fault = None;
        let mut note = |message: Option<&Message>, reading: Result<PacketUse, PacketFault>| {
            observer(message, reading);
            first_fault = first_fault.take().or_else(|| Some((reading.err()?, message.map(Message::to_string))));
        };
        if psn::is_psn(packet) {
            let sender_info =
                SenderInfo { origin, dialect: Dialect::Psn, name: None, is_bundled: false, mapped_by: None };
            let read =
                self.trackers.source(&sender_info, now).and_then(|(source, config)| source.read_psn(packet, config));
            note(None, read.map(|()| PacketUse::Tracked(Dialect::Psn)));
        } else {
            self.take_osc(origin, packet, now, &mut note);
        }
        self.packets += 1;
        if let Some((fault, message)) = first_fault {
            self.trackers.dropped(origin, fault, now);
            self.count(fault, 1, || {
                format!(
                    "from {} on port {}{}",
                    origin.from,
                    origin.port,
                    message.map(|message| format!(": {message}")).unwrap_or_default()
                )
            });
        }
    }

    /// Each kind of fault is logged once.
    pub fn count(&mut self, fault: PacketFault, packets: u64, whence: impl FnOnce() -> String) {
        self.dropped += packets;
        if packets > 0 && self.told.insert(fault) {
            let (what, advice) = fault.describe();
            self.said.push(
                Diagnostic::warning(format!("dropped {what}, {}", whence()))
                    .note(advice)
                    .note("more of these are only counted"),
            );
        }
    }

    fn take_osc(&mut self, origin: PacketOrigin, packet: &[u8], now: f64, note: PacketObserver) {
        let (mut messages, is_bundled) = (Vec::new(), packet.starts_with(b"#bundle"));
        let unpacked = osc::unpack(packet, &mut messages);
        let (mut name, mut is_open) = (messages.iter().find_map(trackers::source_in), false);
        for message in &messages {
            name = trackers::source_in(message).or(name);
            let maps = |rule: &Tracker| {
                rule.mapping.as_ref().is_some_and(|mapping| trackers::is_mapped(mapping, &message.address))
            };
            let mapped_by = self.trackers.config.rule(origin, None, maps).map(|rule| rule.name.clone());
            let reading = match mapped_by.as_ref().map(|_| Dialect::Mapped).or_else(|| Dialect::of(&message.address)) {
                Some(dialect) if !self.listens_for(&message.address) => {
                    is_open |= dialect == Dialect::Tuio1;
                    let sender_info = SenderInfo {
                        origin,
                        dialect,
                        name: name.filter(|_| dialect.lists_everyone()),
                        is_bundled,
                        mapped_by: mapped_by.as_deref(),
                    };
                    self.trackers
                        .source(&sender_info, now)
                        .and_then(|(source, config)| source.read(message, config))
                        .map(|()| PacketUse::Tracked(dialect))
                }
                _ if pattern::is_pattern(&message.address) && !self.listens_for(&message.address) => {
                    self.control_matching(message, origin, now)
                }
                _ => self.control(message, origin, now),
            };
            note(Some(message), reading);
        }
        let sender_info = SenderInfo { origin, dialect: Dialect::Tuio1, name, is_bundled, mapped_by: None };
        let closed = match is_open && is_bundled && messages.len() > 1 {
            true => self.trackers.source(&sender_info, now).and_then(|(source, config)| source.end_bundle(config)),
            false => Ok(()),
        };
        if let Err(fault) = unpacked.and(closed) {
            note(None, Err(fault));
        }
    }

    fn listens_for(&self, address: &str) -> bool {
        self.listened_for.binary_search_by(|name| (**name).cmp(address)).is_ok()
    }

    /// Gives the message to each address that its pattern matches. It is taken if any of them takes it.
    fn control_matching(
        &mut self,
        message: &Message,
        origin: PacketOrigin,
        now: f64,
    ) -> Result<PacketUse, PacketFault> {
        if message.address.len() > limits::PATTERN_BYTES {
            return Err(PacketFault::TooLong);
        }
        // Matching costs time even if it finds nothing.
        self.admit_control(origin, now)?;
        let heard = self.listened_for.iter().map(|name| &**name).filter(|name| name.starts_with('/'));
        let all = self.listed.iter().map(String::as_str).chain(self.buttons.addresses()).chain(heard);
        let found = Vec::from_iter(all.filter(|address| pattern::matches(&message.address, address)).map(String::from));
        let outcomes = found.into_iter().map(|address| {
            self.control(&Message { address: address.into(), arguments: message.arguments.clone() }, origin, now)
        });
        outcomes.reduce(Result::or).unwrap_or(Err(PacketFault::Unknown))
    }

    fn admit_control(&mut self, origin: PacketOrigin, now: f64) -> Result<(), PacketFault> {
        let sender = origin.from.ip().to_canonical();
        if self.control_from.as_ref().is_some_and(|allowed| !allowed.iter().any(|network| network.contains(&sender))) {
            return Err(PacketFault::Forbidden);
        }
        self.allowance = (now as u64, if self.allowance.0 == now as u64 { self.allowance.1 + 1 } else { 1 });
        if self.allowance.1 > limits::CONTROLS {
            return Err(PacketFault::Flood);
        }
        Ok(())
    }

    fn control(&mut self, message: &Message, origin: PacketOrigin, now: f64) -> Result<PacketUse, PacketFault> {
        let text = |place| {
            message
                .text(place)
                .filter(|text| text.len() <= limits::CONTROL_BYTES)
                .map(String::from)
                .ok_or(PacketFault::Arguments)
        };
        let (input, reading) = match (&*message.address, self.numbers.get(&*message.address)) {
            (_, Some(name)) => {
                let value =
                    Some(message.number(0)? as f32).filter(|value| value.is_finite()).ok_or(PacketFault::NotReal)?;
                (Input::Tune { name: name.clone(), value, prepared: None }, PacketUse::Tuning)
            }
            (address, _) if address.starts_with("/bestiary/avatar/") => {
                let who = text(0)
                    .map(AvatarTarget::Species)
                    .or_else(|_| message.number(0).map(|id| AvatarTarget::Id(id as u32)))?;
                let target = || {
                    let point = |x| Ok(ErrandTarget::Point([x as f32, message.number(3)? as f32].into()));
                    let numbered = |first: f64| {
                        if message.arguments.len() > 3 { point(first) } else { Ok(ErrandTarget::Id(first as u32)) }
                    };
                    text(2).map(ErrandTarget::Name).or_else(|_| message.number(2).and_then(numbered))
                };
                let control = match &address["/bestiary/avatar/".len()..] {
                    "steer" => AvatarCommand::Steer([message.number(1)? as f32, message.number(2)? as f32].into()),
                    "release" => AvatarCommand::Release,
                    "act" => AvatarCommand::Act(text(1)?),
                    "command" => AvatarCommand::Command(text(1)?, target()?),
                    "state" if message.arguments.len() > 2 => AvatarCommand::StateAt(text(1)?, target()?),
                    "state" => AvatarCommand::State(text(1)?),
                    "handle" => AvatarCommand::Handle(text(1)?),
                    "set" => AvatarCommand::Set(text(1)?, message.number(2)?),
                    _ => return Err(PacketFault::Unknown),
                };
                if matches!(control, AvatarCommand::Steer(stick) if !stick.is_finite()) {
                    return Err(PacketFault::NotReal);
                }
                (Input::Control(who, control), PacketUse::Message)
            }
            ("/bestiary/preset", _) => {
                let seconds = if message.arguments.len() > 1 { message.number(1)? } else { 0.0 };
                (Input::Preset { name: text(0)?, seconds }, PacketUse::Tuning)
            }
            ("/bestiary/message", _) => (
                Input::Message { to: text(0)?, name: text(1)?, value: value_of(&message.arguments[2..])? },
                PacketUse::Message,
            ),
            (address, _) if self.listens_for(address) => (
                Input::Message { to: "all".into(), name: address.into(), value: value_of(&message.arguments)? },
                PacketUse::Message,
            ),
            _ => match self.buttons.input(message)? {
                preset @ Input::Preset { .. } => (preset, PacketUse::Tuning),
                other => (other, PacketUse::Message),
            },
        };
        self.admit_control(origin, now)?;
        self.inputs.push(input);
        Ok(reading)
    }

    /// With those whom `others` see.
    pub fn people(&mut self, now: f64, others: Vec<TrackList>) -> Vec<Person> {
        self.said.extend(self.trackers.warnings(now));
        self.trackers.people(now, others, |source| {
            let (title, dialect) = (source.title(), source.dialect.name());
            let name = if source.is_alive { "tracker alive" } else { "tracker dead" };
            self.inputs.push(Input::Message { to: "all".into(), name: name.into(), value: Value::text(&title) });
            self.said.push(match source.is_alive {
                true => Diagnostic::remark(format!("the tracker {title} is sending {dialect}")),
                false => Diagnostic::warning(format!(
                    "the tracker {title} is dead: it has been silent for {} s, so its visitors leave",
                    source.timeout()
                ))
                .note("if it is only quiet while people stand still, give it a longer `timeout` with `tracker`"),
            });
        })
    }

    pub fn health(&self) -> InputHealth {
        InputHealth { trackers: self.trackers.health(), packets: self.packets, packets_dropped: self.dropped }
    }
}
