//! What receivers are sent. The packed stream is read by the example receiver, which shares no code with its writer.

use std::collections::BTreeMap;
use std::net::UdpSocket;

use rosc::{OscPacket, OscType};

use crate::mirror::Mirror;
use crate::packed::{self, Record};
use crate::support::*;

/// All that an output with these settings is sent in a second.
fn received(declarations: &str, output: &str, fish: &str) -> (Piece, Vec<Vec<u8>>) {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let output = format!("{declarations} output 'o' {{ to = '{}', {output} }}", socket.local_addr().unwrap());
    let piece = Piece::new(&[("piece.lua", &output), ("fish.lua", fish), ("crab.lua", "")]);
    let reader = socket.try_clone().unwrap();
    let reader = std::thread::spawn(move || {
        let mut bytes = [0; 2000];
        std::iter::from_fn(|| {
            reader.recv(&mut bytes).ok().filter(|&length| length > 0).map(|length| bytes[..length].to_vec())
        })
        .collect()
    });
    piece.succeed("run . --no-studio --seconds 1 --trace out --made-up-visitors 1");
    socket.send_to(&[], socket.local_addr().unwrap()).unwrap();
    (piece, reader.join().unwrap())
}

fn messages(datagrams: &[Vec<u8>], address: &str) -> Vec<Vec<OscType>> {
    let contents = datagrams.iter().flat_map(|datagram| match rosc::decoder::decode_udp(datagram).unwrap().1 {
        OscPacket::Bundle(bundle) => bundle.content,
        OscPacket::Message(_) => panic!("not a bundle"),
    });
    contents
        .filter_map(|packet| {
            if let OscPacket::Message(message) = packet {
                (message.addr == address).then_some(message.args)
            } else {
                None
            }
        })
        .collect()
}

#[test]
fn the_stream_tells_each_creatures_picture_in_kinds_that_older_readers_skip() {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let piece = Piece::new(&[
        ("piece.lua", "populate { 'fish', count = 4 } populate { 'crab' }"),
        ("fish.lua", "look { image = { 'a.png', 'b.png' }, grid = { 2, 1 } }"),
        ("crab.lua", ""),
    ]);
    ["a.png", "b.png"].iter().for_each(|name| piece.save(name, crate::pictures::plain(4, 2, [200; 4])));
    piece.succeed(&format!("run . --no-studio --seconds 0.1 --stream {}", socket.local_addr().unwrap()));
    socket.set_nonblocking(true).unwrap();
    let (mut bytes, mut names, mut keys, mut mirror) = ([0; 2000], BTreeMap::new(), BTreeMap::new(), Mirror::default());
    while let Ok(length) = socket.recv(&mut bytes) {
        for record in packed::parse(&bytes[..length]).unwrap().records {
            match record {
                Record::Picture { key, frames, name } => _ = names.insert(key, format!("{name} {frames}")),
                Record::CreaturePicture { id, key } => _ = keys.insert(id, key),
                _ => {}
            }
        }
        // The first release knew seven kinds.
        if bytes[5] <= 7 {
            mirror.take(packed::parse(&bytes[..length]).unwrap());
        }
    }
    let shown = Vec::from_iter(keys.iter().map(|(id, key)| (*id, &*names[key])));
    assert_eq!(shown, [(1, "a.png 2"), (2, "b.png 2"), (3, "b.png 2"), (4, "a.png 2")]);
    assert_eq!(mirror.creatures.len(), 5);
}

#[test]
fn osc_is_filtered_and_turned_to_suit() {
    let room = "room { size = { 10, 10 } } zone 'west' { rect = { 0, 0, 5, 10 } }
        populate { 'fish', at = { 2, 3 }, heading = 90 } populate { 'fish', at = { 8, 3 } } populate { 'crab', at = { 1, 1 } }";
    let cases = [
        ("unity", [2.0, 0.0, 3.0, 0.0]),
        ("unreal", [200.0, -300.0, 0.0, 270.0]),
        ("touchdesigner", [2.0, 0.0, -3.0, 90.0]),
        ("pixels", [200.0, 700.0, 0.0, 270.0]),
    ];
    for (axes, expected) in cases {
        let output = format!(
            "species = 'fish', region = 'west', rate = 5, fields = {{ 'position', 'orientation' }}, axes = '{axes}'"
        );
        let creatures = messages(&received(room, &output, "").1, "/bestiary/creature");
        assert_eq!(creatures.len(), 6);
        assert!(
            creatures.iter().all(|creature| creature.len() == 9 && creature[3..7] == expected.map(OscType::Float)),
            "{axes}: {creatures:?}"
        );
    }
}

const LIFE: &str = "feelings { fear = 0.25 } publish { 'fear' } layer 'voice' {}
    state 'a' { steer = { seek { { 9, 9 } } }, on = { after { 0.2, go = 'b' } } }
    state 'b' { steer = { wander {} }, run = function(me) if me.id == 1 then emit('splash', 7) spawn('crab') wait(0.2) vanish() end end }
    state 'quiet' { layer = 'voice' }";

#[test]
fn events_outlast_a_low_rate() {
    let (_piece, datagrams) = received("populate { 'fish' }", "rate = 1", LIFE);
    let told = |address| {
        messages(&datagrams, address).iter().map(|event| [&event[..2], &event[5..]].concat()).collect::<Vec<_>>()
    };
    assert_eq!(told("/bestiary/state"), [[1.into(), "fish".into(), "main".into(), "a".into(), "b".into()]]);
    assert_eq!(told("/bestiary/cue"), [[1.into(), "fish".into(), "splash".into(), 7f32.into()]]);
    assert_eq!(
        (told("/bestiary/born"), told("/bestiary/died")),
        (vec![vec![2.into(), "crab".into()]], vec![vec![1.into(), "fish".into()]])
    );
    assert_eq!(messages(&datagrams, "/bestiary/value"), [[1.into(), "fear".into(), 0.25f32.into()]]);
}

#[test]
fn the_packed_stream_says_what_the_trace_does() {
    let (piece, datagrams) = received("populate { 'fish', count = 50 }", "format = 'stream'", LIFE);
    let (trace, mut mirror, mut compared, mut events) =
        (piece.trace("out"), Mirror::default(), 0, std::collections::BTreeMap::new());
    for bytes in &datagrams {
        let datagram = packed::parse(bytes).unwrap();
        let line = &trace[datagram.tick as usize];
        let traced = |line: &serde_json::Value, id: u32| {
            line["creatures"].as_array().unwrap().iter().find(|one| one["id"] == id).cloned()
        };
        for record in &datagram.records {
            match record {
                Record::Creature(one) => {
                    let (truth, before) = (
                        traced(line, one.id).unwrap(),
                        traced(&trace[datagram.tick.saturating_sub(1) as usize], one.id),
                    );
                    assert!(bytes.len() < 1400 && (bytes.len() - 24) / datagram.records.len() <= 72);
                    assert_eq!(
                        [one.position, one.velocity],
                        ["position", "velocity"].map(|field| vector(&truth[field]).to_array())
                    );
                    let change = before.map(|before| (vector(&truth["velocity"]) - vector(&before["velocity"])) * 30.0);
                    assert!(change.unwrap_or_default().distance(one.acceleration.into()) < 0.01);
                    assert!((f64::from(one.orientation[0]) - truth["heading"].as_f64().unwrap()).abs() < 0.011);
                    assert!((f64::from(one.travelled) - truth["travelled"].as_f64().unwrap()).abs() < 1e-4);
                    assert_eq!(mirror.looks[&one.look].1, truth["state"]);
                    assert!(
                        truth["species"] == "crab"
                            || one.values[0] == 0.25 && mirror.looks[&one.layers[0]].1 == "quiet"
                    );
                    compared += 1;
                }
                Record::Circle { centre, .. } => {
                    assert_eq!(*centre, vector(&line["visitors"][0]["position"]).to_array())
                }
                Record::Event { serial, what, .. } => events.entry(*serial).or_insert_with(Vec::new).push(*what),
                Record::Picture { .. } | Record::CreaturePicture { .. } => panic!("this piece has no pictures"),
                Record::End { creatures } => {
                    assert_eq!(*creatures as usize, line["creatures"].as_array().unwrap().len())
                }
                Record::Look { .. } => {}
            }
        }
        mirror.take(datagram);
    }
    assert!(compared > 1500 && events.len() == 53 && events.values().all(|tellings| tellings.len() == 3));

    // One who joins late, loses every seventh and gets the rest twice and out of order ends up knowing the same.
    let mut unlucky = Mirror::default();
    let kept: Vec<_> = datagrams[datagrams.len() / 3..]
        .iter()
        .enumerate()
        .filter(|(place, _)| place % 7 != 0)
        .map(|pair| pair.1)
        .collect();
    kept.windows(9)
        .flat_map(|window| [window[8], window[0]])
        .for_each(|bytes| unlucky.take(packed::parse(bytes).unwrap()));
    assert_eq!((&unlucky.looks, unlucky.creatures.len()), (&mirror.looks, 50));
    assert!(unlucky.creatures.values().all(|known| known.tick >= 29));
}

#[test]
fn version_1_of_the_stream_keeps_its_bytes() {
    let (_piece, datagrams) =
        received("populate { 'fish', at = { 2, 3 }, heading = 90 }", "format = 'stream', visitors = false", LIFE);
    // The first frame, without the session, which is different on each run.
    let hex = |datagram: &Vec<u8>| {
        datagram[..8].iter().chain(&datagram[12..]).map(|byte| format!("{byte:02x}")).collect::<String>() + "\n"
    };
    assert_eq!(datagrams[..3].iter().map(hex).collect::<String>(), include_str!("../fixtures/stream-v1.hex"));
}

#[test]
fn poses_are_in_the_packed_stream_with_their_channels_names() {
    let (_piece, datagrams) = received(
        "populate { 'fish' }",
        "format = 'stream'",
        "joint 'fin' {} action 'a' { above = 0, fin = { yaw = 40 } }",
    );
    let last = |kind: u8| &datagrams.iter().rfind(|datagram| datagram[5] == kind).unwrap()[24..];
    assert_eq!(last(6), [&[1, 0, 0, 0, 0, 0, 1, 0][..], &40f32.to_le_bytes()].concat());
    assert_eq!(last(7), b"\0\0\x04fish\x03fin\x03yaw");
}

#[test]
fn an_output_of_cues_sends_nothing_else() {
    let fish = "on { after { 0.2, emit = 'plop' }, after { 0.4, run = function() emit('say', 'héllo') emit('both', 2, 'x') end } }";
    let (_, datagrams) = received("populate { 'fish' } populate { 'crab', count = 50 }", "only = 'cues'", fish);
    let cues = Vec::from_iter(messages(&datagrams, "/bestiary/cue").into_iter().map(|cue| cue[5..].to_vec()));
    let text = |text: &str| OscType::String(text.into());
    let expected = [
        vec![text("plop"), OscType::Float(0.0)],
        vec![text("say"), OscType::Float(0.0), text("héllo")],
        vec![text("both"), OscType::Float(2.0), text("x")],
    ];
    assert_eq!((cues, datagrams.len()), (expected.into(), 2));
    assert!(datagrams.iter().all(|datagram| datagram.len() < 300));
}

#[test]
fn an_empty_list_of_species_sends_none_and_datagrams_keep_to_their_limit() {
    let crowd = "populate { 'fish', count = 40 }";
    assert_eq!(messages(&received(crowd, "species = {}", "").1, "/bestiary/creature").len(), 0);
    for format in ["osc", "stream"] {
        let (_, datagrams) = received(crowd, &format!("format = '{format}', datagram = 500"), "");
        assert!((300..500).contains(&datagrams.iter().map(Vec::len).max().unwrap()), "{format}");
    }
}
