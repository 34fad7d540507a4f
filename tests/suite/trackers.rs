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

/// The same, with a validity.
fn psn_of(validity: f32, position: [f32; 3]) -> Vec<u8> {
    let mut packet = [&psn(position)[..], b"\x03\0\x04\0", &validity.to_le_bytes()].concat();
    [2, 22, 26].iter().for_each(|&length| packet[length] += 8);
    packet
}

/// A bundle of Augmenta v3, with some people as slot, uid, x and z, and the list of all slots.
fn augmenta3(frame: i32, people: &[(i32, i32, f32, f32)], list: &str) -> String {
    let facts = |(slot, uid, x, z): &(i32, i32, f32, f32)| format!("/au/{slot}/pos {x} 0.9 {z}; /au/{slot}/uid {uid};");
    let (facts, count) = (String::from_iter(people.iter().map(facts)), list.split_whitespace().count());
    format!("/au/frame/id {frame}; {facts} /au/frame/numObj {count}; /au/frame/objList {list}")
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
    texts.map(osc).into_iter().chain([psn([11.0, 1.7, 8.0]), osc(&augmenta3(1, &[(0, 4, 12.0, 8.0)], "0"))]).collect()
}

const MAPPINGS: &str = "tracker 'blobs' { address = '/blobs', fields = 'id,-,x,y', scale = 0.01 } tracker 'channels' { address = '/person/{id}/{field}' }";

#[test]
fn every_dialect_is_recognised_on_one_port() {
    let (piece, mut run, sender) = listening(MAPPINGS, "");
    let places: Vec<[f32; 2]> = (1..=12).map(|x| [x as f32, 8.0]).collect();
    run.until_visitors(&places, || dialects().iter().for_each(|packet| sender.bytes(packet)));
    assert!(!run.end().contains("warning"));
    assert_eq!(piece.json("report")["trackers"].as_array().unwrap().len(), 10);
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
fn augmenta_v3_gives_people_in_metres_who_keep_their_identity_when_slots_shift() {
    let (piece, mut run, sender) = listening("tracking { dropout = 0, overlap = 0.1 }", "");
    sender.say("/au/scene/size 20 3 10; /au/scene/maxNumObj 9");
    sender.say(&augmenta3(500, &[(0, 71, 2.0, 3.0), (1, 72, 6.0, 4.0), (2, 73, 9.0, 1.0)], "0 1 2"));
    let ids = run.until_visitors(&[[2.0, 3.0], [6.0, 4.0], [9.0, 1.0]], || {});
    // The first leaves and the others move down a slot, in a frame of two parts with a late one between them.
    sender.say(&augmenta3(501, &[(0, 72, 6.0, 5.0)], "0 1"));
    sender.say(&augmenta3(499, &[], ""));
    run.until_visitors(&[[2.0, 3.0], [6.0, 5.0], [9.0, 1.0]], || {});
    sender.say(&augmenta3(501, &[(1, 73, 9.0, 2.0)], "0 1"));
    assert_eq!(run.until_visitors(&[[6.0, 5.0], [9.0, 2.0]], || {}), ids[1..]);
    sender.say(&augmenta3(502, &[], ""));
    run.until_visitors(&[], || {});
    assert!(!run.end().contains("warning"));
    assert_eq!(piece.json("report")["trackers"][0]["dialect"], "Augmenta v3");

    let (_piece, run, sender) = listening("tracker 'a' { z_up = true }", "");
    run.until_visitors(&[[2.0, 0.9]], || sender.say(&augmenta3(1, &[(0, 1, 2.0, 3.0)], "0")));
}

#[test]
fn a_turned_box_keeps_its_size_in_a_long_room() {
    // Each is 0.6 by 0.4 m in the middle of the room, with its length so many degrees counter-clockwise from +x.
    let boxes: [fn(f32) -> String; 4] = [
        |turn| format!("/object/update 1 4 0 1.5 0.5 0.5 0 0 0 0.5 0.5 0.03 0.08 {turn} 1.7"),
        |turn| format!("/tuio/2Dblb alive 4; /tuio/2Dblb set 4 0.5 0.5 {} 0.03 0.08 0;", -turn.to_radians()),
        |turn| format!("/tuio2/frm 0 0 0 t; /tuio2/bnd 4 0.5 0.5 {} 0.03 0.08 0; /tuio2/alv 4", -turn.to_radians()),
        |turn| format!("/au/0/pos 10 1 2.5; /au/0/box/size 0.6 2 0.4; /au/0/box/rot {turn}; /au/frame/objList 0"),
    ];
    let piece = Piece::of("room { size = { 20, 5 } } populate { 'fish' }", "");
    for (dialect, turn) in boxes.iter().flat_map(|dialect| [(dialect, 90f32), (dialect, 30.0)]) {
        let (run, sender) = Running::listening(&piece, "");
        run.until_visitors(&[[10.0, 2.5]], || sender.say(&dialect(turn)));
        let circles: Vec<_> = run.frame().into_iter().filter(|message| message.addr == "/bestiary/circle").collect();
        let across = |degrees: f32| {
            let reach = |circle: &rosc::OscMessage| {
                let [x, y, radius] = [1, 2, 4].map(|place| circle.args[place].clone().float().unwrap());
                ((x - 10.0) * degrees.to_radians().cos() + (y - 2.5) * degrees.to_radians().sin()).abs() + radius
            };
            circles.iter().map(reach).fold(0.0, f32::max) * 2.0
        };
        let (length, width) = (across(turn), across(turn + 90.0));
        assert!(
            (0.54..0.61).contains(&length) && (0.36..0.41).contains(&width),
            "{length} by {width}: {}",
            dialect(turn)
        );
    }
}

#[test]
fn a_posistagenet_tracker_whose_validity_is_0_is_nobody() {
    let (_piece, mut run, sender) = listening("tracker 't' { timeout = 60 }", "");
    run.until_visitors(&[[3.0, 4.0]], || sender.bytes(&psn_of(0.5, [3.0, 1.7, 4.0])));
    run.until_visitors(&[], || sender.bytes(&psn_of(0.0, [3.0, 1.7, 4.0])));
    assert!(!run.end().contains("warning"));
    let (_piece, run, sender) = listening("tracker 't' { validity = false }", "");
    run.until_visitors(&[[3.0, 4.0]], || sender.bytes(&psn_of(0.0, [3.0, 1.7, 4.0])));
}

#[test]
fn traffic_in_which_nobody_is_understood_is_told_of_and_an_empty_room_is_not() {
    let cases = [
        (osc("/blob 1 0.5 0.5"), Some("of no known dialect")),
        (osc("/au/people 1 0.5 0.5"), Some("of no known dialect")),
        (b"hello".to_vec(), Some("cannot be read")),
        (osc("/au/frame/id 1; /au/0/pos/x 3; /au/frame/objList 0"), Some("gives no position")),
        (osc("/scene 1 2 20.0 10.0"), Some("gives no position")),
        (psn_of(0.0, [3.0; 3]), Some("a validity of 0")),
        (osc(&tuio(-1, "", &[])), None),
        (osc("/scene 1 0 20.0 10.0"), None),
        (osc("/bestiary/visitor 1 2 3; /battery 0.5"), None),
    ];
    let mut runs = cases.each_ref().map(|_| listening("", ""));
    for _ in 0..60 {
        cases.iter().zip(&runs).for_each(|(case, (_, _, sender))| sender.bytes(&case.0));
        std::thread::sleep(std::time::Duration::from_millis(40));
    }
    for ((_, cause), (piece, run, sender)) in cases.iter().zip(&mut runs) {
        let (log, told) = (run.end(), format!("nobody is understood in what 127.0.0.1 sends to port {}", sender.port));
        assert_eq!(log.matches(&told).count(), usize::from(cause.is_some()), "{log}");
        let problem = piece.json("report")["trackers"][0]["problem"].as_str().map(String::from);
        assert_eq!(problem.is_some(), cause.is_some(), "{problem:?}");
        cause.iter().zip(problem).for_each(|(cause, problem)| assert!(problem.contains(cause) && log.contains(cause)));
    }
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

#[test]
fn listen_says_when_nobody_is_understood() {
    use std::io::BufRead;
    let (piece, pipe) = (Piece::new(&[]), std::process::Stdio::piped);
    let mut child = piece.command("listen 127.0.0.1:0 --seconds 4").stdout(pipe()).stderr(pipe()).spawn().unwrap();
    let mut log = std::io::BufReader::new(child.stderr.take().unwrap()).lines();
    let sender = Sender::to(log.next().unwrap().unwrap().rsplit(':').next().unwrap().parse().unwrap());
    while child.try_wait().unwrap().is_none() {
        sender.say("/au/scene 1 0.1 3");
        std::thread::sleep(std::time::Duration::from_millis(40));
    }
    let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert_has(&out, &["packets come, but nobody is understood: it tells of people"]);
}

const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data");

#[test]
#[ignore = "needs ../shared"]
fn the_captures_of_real_devices_decode() {
    let (piece, mut run, sender) = listening(
        // The RoboSpot gives every position a validity of 0.
        "tracking { dropout = 0, overlap = 0.1 } tracker 'any' { validity = false }",
        "",
    );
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
