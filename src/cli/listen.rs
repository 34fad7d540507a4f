//! `bestiary listen`.

use std::collections::HashSet;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;

use super::flags::ListenFlags;
use super::listen_devices::{DeviceListener, say_what_is_plugged_in};
use super::{STOP, stop_on_signals};
use crate::base::{Diagnostic, counted};
use crate::formats::PacketFault;
use crate::formats::osc::Message;
use crate::formats::report::TrackerHealth;
use crate::io::inputs::udp::ports::Ports;
use crate::io::inputs::udp::router::{PacketRouter, PacketUse};
use crate::piece::Vocabulary;
use crate::process::{log, say};
use crate::show::{Error, Folder, PieceLoader, clock};

/// So many different addresses are shown. A sender with ids in its addresses has no end of them.
const ADDRESSES: usize = 500;

/// So many of a tracker's people are shown on its line.
const PEOPLE: usize = 4;

pub fn listen(flags: ListenFlags, vocabulary: &Vocabulary) -> Result<()> {
    stop_on_signals();
    let loader = flags.piece.as_ref().map(|piece| PieceLoader::open(Folder::find(piece)?, vocabulary)).transpose()?;
    let piece = loader.as_ref().map(|loader| &*loader.running);
    let mut devices = DeviceListener::open(&flags, loader.as_ref().map(|loader| &loader.folder).zip(piece))?;
    let (mut settings, given) =
        (piece.map(|piece| piece.settings.clone()).unwrap_or_default(), [flags.ports, flags.osc].concat());
    if !given.is_empty() {
        settings.osc = given;
    } else if settings.osc.is_empty() && settings.tracker_ports.is_empty() && devices.is_none() {
        settings.osc = vec!["3333".into(), "12000".into()];
        say_what_is_plugged_in();
    }
    let (ports, mut router, mut shown) = (Ports::open(&settings)?, PacketRouter::default(), HashSet::new());
    if !ports.refusals.is_empty() {
        return Err(Error(ports.refusals.into_iter().map(|refusal| refusal.1).collect()).into());
    }
    router.control_from.clone_from(&settings.control_from);
    piece.iter().for_each(|piece| router.follow(piece));
    let addresses: Vec<String> = ports.addresses.iter().map(ToString::to_string).collect();
    let place = if addresses.is_empty() { String::new() } else { format!(" on {}", addresses.join(", ")) };
    say(&Diagnostic::remark(format!("listening{place}")).note("Ctrl-C ends it"));

    let (start, now) = (clock::now().as_secs_f64(), || clock::now().as_secs_f64());
    let (mut summed, mut last_summary) = (start, String::new());
    loop {
        devices.iter_mut().for_each(|devices| devices.follow(now()));
        if addresses.is_empty() {
            std::thread::sleep(Duration::from_millis(50));
        } else if let Ok(packet) = ports.packets.recv_timeout(Duration::from_millis(50)) {
            router.take(packet.origin, &packet.bytes, packet.came, &mut |message, reading| {
                let (what, how) = (
                    message.map_or_else(|| counted(packet.bytes.len(), "byte"), Message::to_string),
                    describe_use(reading),
                );
                // TUIO has its commands in the first argument, and a message its name in the second.
                let kind =
                    message.map(|message| format!("{} {:?} {:?}", message.address, message.text(0), message.text(1)));
                if flags.all
                    || shown.len() < ADDRESSES
                        && shown.insert((packet.origin.from.ip(), packet.origin.port, kind, how.clone()))
                {
                    log::print(&format!("{} > {}  {what}  [{how}]\n", packet.origin.from, packet.origin.port));
                }
            });
        }
        let is_over = STOP.load(Ordering::Relaxed) || flags.seconds.is_some_and(|seconds| now() - start >= seconds);
        if is_over || now() - summed >= 1.0 {
            router.people(now(), Vec::new());
            router.inputs.clear();
            router.said.clear();
            let summary: String = router
                .health()
                .trackers
                .iter()
                .map(|tracker| summarise(tracker, piece.is_some()))
                .chain(devices.as_ref().map(DeviceListener::summary))
                .collect();
            if std::mem::replace(&mut last_summary, summary) != last_summary {
                log::print(&last_summary);
            }
            summed = now();
        }
        if is_over && addresses.is_empty() {
            return Ok(());
        } else if is_over {
            let health = router.health();
            let total = Diagnostic::remark(format!(
                "{} came, and {} could not be used",
                counted(health.packets as usize, "packet"),
                health.packets_dropped
            ));
            say(&if health.packets == 0 {
                total.note("check the sender's address and port, and this machine's firewall")
            } else {
                total
            });
            return Ok(());
        }
    }
}

fn describe_use(reading: Result<PacketUse, PacketFault>) -> String {
    match reading {
        Ok(PacketUse::Tracked(dialect)) => dialect.name().into(),
        Ok(PacketUse::Message) => "a message for scripts".into(),
        Ok(PacketUse::Tuning) => "a tuning".into(),
        Err(PacketFault::Unknown) => {
            "no known dialect: read it with `tracker { address = … }`, or with a `message` event".into()
        }
        Err(fault) => format!("dropped: {}", fault.describe().0),
    }
}

fn summarise(tracker: &TrackerHealth, has_room: bool) -> String {
    let person = |(id, said, place): &(u64, glam::Vec2, glam::Vec2)| {
        let in_room = if has_room { format!(" = ({:.2}, {:.2}) m", place.x, place.y) } else { String::new() };
        format!("  #{id} ({:.3}, {:.3}){in_room}", said.x, said.y)
    };
    let people: String = tracker.people.iter().take(PEOPLE).map(person).collect();
    if let Some(problem) = tracker.problem {
        return format!("{}: packets come, but nobody is understood: {problem}\n", tracker.name);
    }
    match (tracker.alive, tracker.packets) {
        (_, 0) => format!("{}: not heard\n", tracker.name),
        (false, _) => format!("{}: dead\n", tracker.name),
        (true, packets) => format!(
            "{}: {}, {}, {}{people}\n",
            tracker.name,
            tracker.dialect,
            counted(packets as usize, "packet"),
            counted(tracker.people.len(), "visitor")
        ),
    }
}
