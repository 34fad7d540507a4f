//! Trackers, as packets sent to the running program.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::running::{Running, Sender, osc};
use crate::support::*;

const ROOM: &str = "room { size = { 20, 10 } } populate { 'fish' } ";

fn listening(piece: &str, fish: &str) -> (Piece, Running, Sender) {
    let piece = Piece::of(&format!("{ROOM}{piece}"), fish);
    let (run, sender) = Running::listening(&piece, "--report report");
    (piece, run, sender)
}

/// One frame of TUIO 1.1 cursors.
fn tuio(frame: i32, alive: &str, sets: &[(i32, f32, f32)]) -> String {
    let sets: String = sets.iter().map(|(id, x, y)| format!("/tuio/2Dcur set {id} {x} {y} 0 0 0;")).collect();
    format!("/tuio/2Dcur alive {alive}; {sets} /tuio/2Dcur fseq {frame}")
}

fn augmenta(verb: &str, frame: i32, id: i32, [x, y]: [f32; 2]) -> String {
    format!("/object/{verb} {frame} {id} 0 1.5 {x} {y} 0 0 0 {x} {y} 0.02 0.04 0 1.7")
}

/// The test vector of a data packet, with tracker 7 at these three numbers.
fn psn(position: [f32; 3]) -> Vec<u8> {
    let head = b"\x55\x67\x28\x80\0\0\x0c\0\x40\x42\x0f\0\0\0\0\0\x02\0\x01\x01\x01\0\x14\x80\x07\0\x10\x80\0\0\x0c\0";
    [head, position.map(f32::to_le_bytes).as_flattened()].concat()
}

/// In every dialect, someone at a twentieth of the room's width for each place in the list, and at 8 m.
fn dialects() -> Vec<Vec<u8>> {
    let texts = [
        "/tuio/2Dcur source a@b; /tuio/2Dcur alive 4; /tuio/2Dcur set 4 0.05 0.2 0 0 0; /tuio/2Dcur fseq 1",
        "/tuio/2Dobj alive 4; /tuio/2Dobj set 4 9 0.1 0.2 0 0 0 0 0 0; /tuio/2Dobj fseq -1",
        "/tuio/25Dblb alive 4; /tuio/25Dblb set 4 0.15 0.2 0 0 0.02 0.04 0 0 0 0 0 0 0;",
        "/tuio2/frm 1 0 0 table; /tuio2/ptr 4 0 0 0.2 0.2 0 0 0 0; /tuio2/bnd 4 0.2 0.2 0 0.02 0.04 0; /tuio2/alv 4",
        "/au/personEntered/ 4 0 1 0.25 0.2 0 0 0 0.24 0.18 0.02 0.04 0 0 1.7",
        "/object/update 9 4 0 1.5 0.3 0.2 0 0 0 0.3 0.2 0.02 0.04 0 1.7",
        "/TSPS/personUpdated/ 4 0 1 0.35 0.2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0.34 0.18 0.36 0.18 0.36 0.22 0.34 0.22",
        "/bestiary/visitor 4 8 8",
        "/blobs 1 0 900 800",
        "/person/ann/x 10; /person/ann/y 8",
    ];
    texts.map(osc).into_iter().chain([psn([11.0, 1.7, 8.0])]).collect()
}

const MAPPINGS: &str = "tracker 'blobs' { address = '/blobs', fields = 'id,-,x,y', scale = 0.01 } tracker 'channels' { address = '/person/{id}/{field}' }";

#[test]
fn every_dialect_is_recognised_on_one_port() {
    let (piece, mut run, sender) = listening(MAPPINGS, "");
    let places: Vec<[f32; 2]> = (1..=11).map(|x| [x as f32, 8.0]).collect();
    run.until_visitors(&places, || dialects().iter().for_each(|packet| sender.bytes(packet)));
    assert!(!run.end().contains("warning"));
    assert_eq!(piece.json("report")["trackers"].as_array().unwrap().len(), 9);
}

#[test]
fn tuio_senders_habits_are_understood() {
    let (_piece, run, sender) = listening("tracking { dropout = 0 }", "");
    // A frame that is split has the whole list, and the same number, in each part. One with no `set` is nowhere yet.
    sender.say(&tuio(500, "1 2 3", &[(1, 0.1, 0.5)]));
    sender.say(&tuio(500, "1 2 3", &[(2, 0.5, 0.5)]));
    let ids = run.until_visitors(&[[2.0, 5.0], [10.0, 5.0]], || {});
    // A late frame neither moves nor removes anyone.
    for frame in [tuio(501, "1 2", &[]), tuio(499, "1", &[(1, 0.9, 0.9)]), tuio(-1, "1 2 3", &[(3, 1.0, 0.0)])] {
        sender.say(&frame);
    }
    assert_eq!(run.until_visitors(&[[2.0, 5.0], [10.0, 5.0], [20.0, 10.0]], || {})[..2], ids);
    // The counter starts again, and each message comes alone, from a port of its own.
    sender.say(&tuio(1, "", &[]));
    run.until_visitors(&[], || {});
    tuio(2, "8", &[(8, 0.2, 0.3), (9, 0.7, 0.7)]).split(';').for_each(|message| Sender::to(sender.port).say(message));
    run.until_visitors(&[[4.0, 7.0]], || {});
}

#[test]
fn one_who_stands_stays_and_a_dead_tracker_leaves_no_ghost() {
    let fish = "on { message { 'tracker dead', run = function(_, _, name) print('dead', name) end } }";
    let (piece, mut run, sender) = listening("tracker 'north' { timeout = 1.5 }", fish);
    let people = |run: &Running, count| {
        (0..90).for_each(|_| {
            sender.say(&tuio(-1, "1", &[]));
            sender.say(&format!("/scene 1 {count} 20.0 10.0"));
            run.frame();
        })
    };
    sender.say(&tuio(1, "1", &[(1, 0.1, 0.5)]));
    sender.say(&augmenta("enter", 1, 1, [0.5, 0.5]));
    people(&run, 1);
    run.until_visitors(&[[2.0, 5.0], [10.0, 5.0]], || {});
    // The message that the second has left is lost, but the count tells.
    people(&run, 0);
    run.until_visitors(&[[2.0, 5.0]], || {});
    run.until_visitors(&[], || {});
    assert_eq!(run.printed(), "dead north");
    assert_has(&run.end(), &["the tracker north is dead"]);
    assert_eq!(piece.json("report")["trackers"][0]["alive"], false);
}

#[test]
fn a_dropout_keeps_the_visitor_and_a_late_update_does_not_bring_one_back() {
    let (_piece, run, sender) = listening("tracking { dropout = 3 }", "");
    sender.say(&augmenta("enter", 10, 1, [0.5, 0.5]));
    let first = run.until_visitors(&[[10.0, 5.0]], || {});
    sender.say(&augmenta("leave", 11, 1, [0.5, 0.5]));
    (0..5).for_each(|_| drop(run.frame()));
    sender.say(&augmenta("enter", 16, 2, [0.515, 0.5]));
    assert_eq!(run.until_visitors(&[[10.3, 5.0]], || {}), first);
    sender.say(&augmenta("leave", 20, 2, [0.515, 0.5]));
    sender.say(&augmenta("update", 19, 2, [0.1, 0.1]));
    sender.say(&augmenta("enter", 21, 3, [0.9, 0.5]));
    run.until_visitors(&[[10.3, 5.0], [18.0, 5.0]], || {});
}

#[test]
fn calibrated_cameras_that_overlap_see_one_visitor_and_masks_hide_phantoms() {
    // The first looks down a slope: it has (u, v) at (10u / (1 + v), 10v / (1 + v)).
    let rig = "tracker 'slanted' { source = 'a', calibrate = { { { 0, 0 }, { 0, 0 } }, { { 1, 0 }, { 10, 0 } }, { { 1, 1 }, { 5, 5 } }, { { 0, 1 }, { 0, 5 } }, { { 0.5, 0.25 }, { 4, 2 } } } }
        tracker 'plumb' { source = 'b', scale = 10 } mask 'mirror' { rect = { 8, 8, 2, 2 } }";
    let (piece, run, a) = listening(rig, "");
    assert_has(&piece.succeed("check .").log, &["slanted is calibrated on 5 points, with an error of 0.000 m"]);
    let b = Sender::to(a.port);
    let both = |second: (f32, f32), phantom: (f32, f32)| {
        a.say(&format!("/tuio/2Dcur source a; {}", tuio(-1, "1", &[(1, 0.9, 0.5)])));
        b.say(&format!(
            "/tuio/2Dcur source b; {}",
            tuio(-1, "1 2", &[(1, second.0, second.1), (2, phantom.0, phantom.1)])
        ));
    };
    run.until_visitors(&[[6.1, 3.33]], || both((0.62, 0.333), (0.9, 0.9)));
    // They prove to be two, and the phantom a person, who can then walk back in.
    run.until_visitors(&[[2.0, 2.0], [6.0, 3.33], [7.0, 9.0]], || both((0.2, 0.2), (0.7, 0.9)));
    run.until_visitors(&[[2.0, 2.0], [6.0, 3.33], [9.0, 9.0]], || both((0.2, 0.2), (0.9, 0.9)));
}

#[test]
fn a_contour_is_filled_with_circles_and_scripts_know_who_stands() {
    let fish = "senses { visitors = 30 } on { see { 'visitor', only = function(_, who) return who.standing end, run = function(_, who)
        local inside = true
        for _, circle in who.circles do
          local off = circle.position - who.position
          inside = inside and math.abs(off.x) + circle.radius < 1.01 and math.abs(off.y) + circle.radius < 0.26
        end
        print(#who.circles > 3, inside, who.radius > 0.85, who.stood >= 0.5) end } }";
    let (_piece, mut run, sender) = listening("tracker 't' { timeout = 60 }", fish);
    sender.say("/tuio2/frm 1 0 0 t; /tuio2/ocg 1 0.45 0.475 0.55 0.475 0.55 0.525 0.45 0.525; /tuio2/alv 1");
    assert_eq!(run.printed(), "true true true true");
}

#[test]
fn bad_packets_are_counted_and_logged_once_and_the_show_goes_on() {
    let (piece, mut run, sender) = listening(MAPPINGS, "");
    let nested = (0..3000).fold(osc("/a"), |inner, _| {
        [b"#bundle\0\0\0\0\0\0\0\0\x01", &(inner.len() as u32).to_be_bytes()[..], &inner].concat()
    });
    let crowd: String = (0..10_000).map(|id| format!(" {id}")).collect();
    let bad = [
        b"hello".to_vec(),
        osc("/bestiary/visitor 1 2 3")[..30].to_vec(),
        nested,
        osc("/bestiary/visitor 1 NaN 3"),
        osc("/bestiary/visitor 1"),
        psn([f32::INFINITY; 3]),
        osc("/what"),
    ];
    for _ in 0..3 {
        bad.iter().for_each(|packet| sender.bytes(packet));
        sender.say(&format!("/tuio/2Dcur alive {crowd};"));
        run.frame();
    }
    run.until_visitors(&[[1.0, 1.0]], || sender.say("/bestiary/visitor 2 1 1"));
    let log = run.end();
    for fault in [
        "neither OSC nor",
        "cut short",
        "nested too deeply",
        "not a real one",
        "without the arguments",
        "nothing listens for",
    ] {
        assert_eq!(log.matches(fault).count(), 1, "{fault} in {log}");
    }
    assert_eq!(piece.json("report")["packets_dropped"], 21);
}

#[test]
fn no_damage_to_any_dialect_stops_the_reading() {
    let (_piece, mut run, sender) = listening(MAPPINGS, "");
    let controls = ["/bestiary/message all hi 1 2", "/bestiary/tune/fish/body/max_speed 2"].map(osc);
    let (packets, mut runner) = ([dialects(), controls.into()].concat(), TestRunner::new(seeded(0)));
    let byte = prop_oneof![any::<u8>(), prop::sample::select(b"\0\x7f\x80\xffifsbdh[,/".to_vec())];
    let damage = (prop::sample::select(packets), prop::collection::vec((any::<usize>(), byte), 0..6), any::<usize>());
    for case in 0..6000 {
        let (mut packet, changes, cut) = damage.new_tree(&mut runner).unwrap().current();
        let length = packet.len();
        changes.iter().for_each(|&(place, byte)| packet[place % length] = byte);
        packet.truncate(cut % (length * 4));
        sender.bytes(&packet);
        if case % 100 == 0 {
            assert!(run.visitors().iter().all(|visitor| visitor.1.iter().all(|axis| axis.is_finite())));
        }
    }
    run.until_visitors(&[[3.0, 3.0]], || sender.say("/bestiary/visitor 77 3 3"));
    assert!(!run.end().contains("panicked"));
}

#[test]
fn listening_on_a_port_in_use_is_a_clear_error() {
    let (piece, _run, sender) = listening("", "");
    let ended = piece.bestiary(&format!("listen --seconds 1 127.0.0.1:{}", sender.port));
    assert_eq!(ended.code, 1);
    assert_has(&ended.log, &[&sender.port.to_string(), "the port is in use"]);
}

#[test]
fn listen_shows_what_comes_and_how_it_is_read() {
    use std::io::BufRead;
    let piece = Piece::of(ROOM, "");
    let pipe = std::process::Stdio::piped;
    let mut child =
        piece.command("listen 127.0.0.1:0 --piece . --seconds 3").stdout(pipe()).stderr(pipe()).spawn().unwrap();
    let mut log = std::io::BufReader::new(child.stderr.take().unwrap()).lines();
    let sender = Sender::to(log.next().unwrap().unwrap().rsplit(':').next().unwrap().parse().unwrap());
    [&tuio(1, "4", &[(4, 0.25, 0.1)]), "/odd \u{1b}[2J"].iter().for_each(|text| sender.say(text));
    let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert_has(
        &out,
        &[
            "\"set\" 4 0.25 0.1 0 0 0  [TUIO 1.1]",
            "#4 (0.250, 0.100) = (5.00, 9.00) m",
            "/odd \"\\u{1b}[2J\"  [no known dialect",
        ],
    );
}

const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data");

#[test]
#[ignore = "needs ../shared"]
fn the_captures_of_real_devices_decode() {
    let (piece, mut run, sender) = listening("tracking { dropout = 0, overlap = 0.1 }", "");
    let mut ids = std::collections::BTreeSet::new();
    for frame in std::fs::read(format!("{SHARED}/packets/tuio_osclog.osc"))
        .unwrap()
        .split(|&byte| byte == 0xc0)
        .filter(|frame| !frame.is_empty())
        .collect::<Vec<_>>()
        .chunks(2)
    {
        for escaped in frame {
            let mut parts = escaped.split(|&byte| byte == 0xdb);
            let first = parts.next().unwrap().to_vec();
            sender.bytes(&parts.fold(first, |bytes, part| {
                [&bytes, &[if part[0] == 0xdc { 0xc0 } else { 0xdb }][..], &part[1..]].concat()
            }));
        }
        ids.extend(run.visitors().iter().map(|visitor| visitor.0));
    }
    sender.say("/tuio/2Dcur alive; /tuio/2Dblb alive");
    for line in std::fs::read_to_string(format!("{SHARED}/packets/psn_robospot.hex.log")).unwrap().lines() {
        sender.bytes(
            &(0..line.len())
                .step_by(2)
                .map(|at| u8::from_str_radix(&line[at..at + 2], 16).unwrap())
                .collect::<Vec<_>>(),
        );
    }
    run.until_visitors(&[[0.2027, -9.6937]], || {});
    run.end();
    // Each finger is both a cursor and a blob. The last frame is cut short at its origin.
    assert_eq!((ids.len(), &piece.json("report")["packets_dropped"]), (5, &1.into()));
}

#[test]
#[ignore = "needs ../shared"]
fn real_tracks_sent_live_give_the_visitors_of_the_file() {
    let piece = Piece::of("room { size = { 16, 13 } } populate { 'fish' } tracking { dropout = 0 }", "");
    let tracks = format!("--visitors={SHARED}/visitors/crowds_zara01.txt");
    assert!(piece.command("sim . --seconds 20 --trace file").arg(tracks).output().unwrap().status.success());
    let (runs, mut before, mut pairs) =
        ([0, 1].map(|_| Running::listening(&piece, "")), Vec::new(), std::collections::BTreeSet::new());
    for (line, frame) in piece.trace("file").iter().zip(1..).step_by(3) {
        let mut people: Vec<_> = line["visitors"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| (one["id"].as_i64().unwrap() as i32, vector(&one["position"])))
            .collect();
        people.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
        let said: Vec<_> = people.iter().map(|(id, at)| (*id, at.x / 16.0, 1.0 - at.y / 13.0)).collect();
        let alive: Vec<i32> = said.iter().map(|one| one.0).collect();
        runs[0].1.say(&tuio(frame, &alive.iter().map(|id| format!("{id} ")).collect::<String>(), &said));
        before
            .iter()
            .filter(|id| !alive.contains(id))
            .for_each(|&id| runs[1].1.say(&augmenta("leave", frame, id, [0.0; 2])));
        said.iter()
            .for_each(|&(id, x, y)| runs[1].1.say(&augmenta("update", frame, id, [x, y]).replace("0.02 0.04", "0 0")));
        for (dialect, (run, _)) in runs.iter().enumerate() {
            let ids = run.until_visitors(&people.iter().map(|one| [one.1.x, one.1.y]).collect::<Vec<_>>(), || {});
            pairs.extend(alive.iter().zip(ids).map(|(&file, live)| (dialect, file, live)));
        }
        before = alive;
    }
    // Each person in the file is one visitor from first to last.
    let people = std::collections::BTreeSet::from_iter(pairs.iter().map(|pair| pair.1)).len();
    assert!(people >= 10 && pairs.len() == people * 2, "{pairs:?}");
}
