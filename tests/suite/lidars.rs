//! Visitors from files of scans. `tests/interop/lidars.py` tests the drivers.

use std::f32::consts::TAU;
use std::io::Write;

use glam::Vec2;

use crate::clear_mot::{People, Score, ids};
use crate::running::Running;
use crate::scanned_room::{Lidar, Post, Walk};
use crate::support::*;

const WEST: Lidar = Lidar { at: Vec2::new(0.2, 4.0), facing: 0.0, room: 8.0, beams: 541 };

fn packed(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

/// With 10 scans a second from each lidar.
fn scanned(lidars: &[Lidar], keys: &str, seconds: f32, posts: impl Fn(f32) -> Vec<Post>) -> Piece {
    let (piece, mut text) = (Piece::new(&[]), format!("room {{ size = {{ {0}, {0} }} }}\n", lidars[0].room));
    for (index, lidar @ Lidar { at, facing, .. }) in lidars.iter().enumerate() {
        piece.save(&format!("{index}.scans.gz"), packed(&lidar.record(seconds, 10.0, &posts)));
        text += &format!(
            "tracker 'l{index}' {{ lidar = '{index}.scans.gz', at = {{ {}, {} }}, facing = {facing}, {keys} }}\n",
            at.x, at.y
        );
    }
    piece.save("piece.lua", text);
    piece
}

fn legs(walks: &[Walk]) -> impl Fn(f32) -> Vec<Post> {
    |time| walks.iter().flat_map(|walk| walk.legs(time)).collect()
}

fn score(walks: &[Walk], ticks: &[People]) -> Score {
    let mut score = Score::default();
    for (tick, seen) in ticks.iter().enumerate() {
        score.add(
            &walks.iter().zip(0..).filter_map(|(walk, id)| Some((id, walk.at(tick as f32 / 30.0)?))).collect(),
            seen,
            0.5,
        );
    }
    score
}

fn crossing() -> [Walk; 2] {
    [Walk::through(&[(1.0, 3.0, 1.0), (7.0, 3.0, 7.0)]), Walk::through(&[(1.0, 4.0, 7.0), (7.0, 4.0, 1.0)])]
}

#[test]
fn two_legs_are_one_person_who_stays_themselves_behind_another() {
    let piece = scanned(&[WEST], "", 9.0, legs(&crossing()));
    let ticks = piece.visitors(9.0);
    let score = score(&crossing(), &ticks);
    assert!(score.accuracy() > 0.85 && score.median_error() < 0.06, "{score}");
    assert_eq!((ids(&ticks).len(), ticks[240].len()), (2, 0));
    assert_eq!(piece.visitors(9.0), ticks);
}

#[test]
fn lidars_are_fused_whichever_way_they_face_or_hang() {
    let east = Lidar { at: Vec2::new(7.8, 1.0), facing: 140.0, ..WEST };
    let piece = scanned(&[WEST, east], "", 8.0, legs(&crossing()));
    let upright = piece.visitors(8.0);
    assert_eq!(ids(&upright).len(), 2);
    let mirrored = |line: &str| {
        let mut cells: Vec<&str> = line.split(' ').collect();
        cells[1..].reverse();
        if cells[0] == "angles" { line.to_owned() } else { cells.join(" ") }
    };
    let lines: Vec<String> = east.record(8.0, 10.0, legs(&crossing())).lines().map(mirrored).collect();
    piece.save("1.scans.gz", packed(&lines.join("\n")));
    piece.save("piece.lua", piece.read("piece.lua").replace("facing = 140,", "facing = 140, upside_down = true,"));
    for ticks in [upright, piece.visitors(8.0)] {
        let score = score(&crossing(), &ticks);
        assert!(score.accuracy() > 0.85 && score.median_error() < 0.05, "{score}");
    }
}

#[test]
fn one_who_stands_for_ten_minutes_stays_until_still_says_otherwise() {
    // Beside a wall, which must not be forgotten meanwhile.
    let walks = [Walk::through(&[(1.0, 2.0, 3.0), (4.0, 2.5, 0.35), (610.0, 2.5, 0.35), (614.0, 5.0, 3.0)])];
    let piece = scanned(&[Lidar { beams: 361, ..WEST }], "", 618.0, legs(&walks));
    let ticks = piece.visitors(617.0);
    assert!(ticks[60..613 * 30].iter().all(|seen| seen.len() == 1));
    assert_eq!((ids(&ticks).len(), ticks[616 * 30].len()), (1, 0));
    piece.save("piece.lua", piece.read("piece.lua").replace("facing", "still = 10, facing"));
    let ticks = piece.visitors(20.0);
    assert_eq!([ticks[12 * 30].len(), ticks[17 * 30].len()], [1, 0]);
}

#[test]
fn one_who_was_there_at_the_start_leaves_no_phantom_and_is_seen_there_again() {
    let walks =
        [Walk::through(&[(0.0, 3.0, 4.0), (5.0, 3.0, 4.0), (8.0, 3.0, 7.0), (11.0, 3.0, 4.0), (30.0, 3.0, 4.0)])];
    let ticks = scanned(&[WEST], "", 25.0, legs(&walks)).visitors(24.0);
    assert_eq!(ids(&ticks).len(), 1);
    assert!(ticks[180..].iter().all(|seen| seen.len() == 1));
}

#[test]
fn furniture_that_is_moved_becomes_background() {
    let chair = |at: Vec2| {
        [0.2, -0.2].into_iter().flat_map(move |x| [0.2, -0.2].map(|y| (at + Vec2::new(x, y), 0.012))).collect()
    };
    let (pushed, carried) = (
        Walk::through(&[(0.0, 2.0, 3.0), (4.0, 2.0, 3.0), (7.0, 2.0, 5.0), (99.0, 2.0, 5.0)]),
        Walk::through(&[(0.0, 2.0, 3.0), (4.01, 2.0, 3.0), (4.02, 2.0, 5.0), (99.0, 2.0, 5.0)]),
    );
    let cases = [(&pushed, &(|at| vec![(at, 0.3f32)]) as &dyn Fn(_) -> _), (&pushed, &chair), (&carried, &chair)];
    for (case, (path, shape)) in cases.into_iter().enumerate() {
        let ticks =
            scanned(&[Lidar { beams: 1081, ..WEST }], "", 36.0, |time| shape(path.at(time).unwrap())).visitors(35.0);
        assert_eq!(ids(&ticks[30 * 30..]).len(), 0, "case {case}");
    }
}

#[test]
fn hands_on_a_wall_are_visitors_at_once_and_only_within_it() {
    let lidar = Lidar { at: Vec2::new(1.5, 0.05), facing: 90.0, room: 4.0, beams: 1081 };
    let hands = [(1.0, 1.0), (1.3, 1.0), (3.0, 1.0)].map(|(x, y)| (Vec2::new(x, y), 0.03));
    let piece = scanned(&[lidar], "sees = 'hands'", 6.0, |time| {
        hands.into_iter().filter(|_| (3.0..4.0).contains(&time)).collect()
    });
    piece.save("piece.lua", piece.read("piece.lua").replace("4, 4", "2, 2"));
    let ticks = piece.visitors(5.0);
    assert_eq!([89, 94, 118, 128].map(|tick| ticks[tick].len()), [0, 2, 2, 0]);
    assert!(
        hands[..2].iter().all(|hand| ticks[110].iter().any(|seen| seen.1.distance(hand.0) < 0.02)),
        "{:?}",
        ticks[110]
    );
}

#[test]
fn a_mask_hides_those_who_first_appear_in_it() {
    let piece = scanned(&[WEST], "", 8.0, legs(&crossing()));
    piece.save("piece.lua", piece.read("piece.lua") + "mask 'mirror' { rect = { 3.5, 0, 1, 8 } }");
    assert_eq!(ids(&piece.visitors(8.0)).len(), 1);
}

#[test]
fn a_gap_in_the_scans_is_a_death_and_scripts_are_told() {
    let piece = scanned(&[WEST], "", 9.0, legs(&crossing()));
    let text = WEST.record(9.0, 10.0, legs(&crossing()));
    let kept: Vec<&str> =
        text.lines().filter(|line| !["3.", "4."].iter().any(|second| line.starts_with(second))).collect();
    piece.save("0.scans.gz", packed(&kept.join("\n")));
    piece.save("piece.lua", piece.read("piece.lua") + "populate { 'fish' }");
    let tell = |name| format!("message {{ 'tracker {name}', run = function(_, _, who) print('{name}', who) end }}");
    piece.save("fish.lua", format!("on {{ {}, {} }}", tell("dead"), tell("alive")));
    let ended = piece.succeed("sim . --seconds 7");
    assert!(ended.out.ends_with("dead\tl0\nalive\tl0\n"), "{}", ended.out);
    let ticks = piece.visitors(7.0);
    assert_eq!([80, 140, 180].map(|tick| ticks[tick].len()), [2, 0, 2]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let (piece, text) = (scanned(&[WEST], "", 4.0, legs(&crossing())), WEST.record(4.0, 10.0, legs(&crossing())));
    let clean = piece.visitors(3.0);
    let halves = text.split_at(text.len() / 2);
    for bytes in [
        text.clone().into_bytes(),
        packed(&format!("\u{feff}# a note\n\n{}", text.replace('\n', " \r\n").replace(' ', "\t"))),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        [packed(halves.0), packed(halves.1)].concat(),
    ] {
        piece.save("0.scans.gz", bytes);
        assert_eq!(piece.visitors(3.0), clean);
    }
}

#[test]
fn a_bad_file_gets_its_line_and_a_bad_scan_is_left_out() {
    let (piece, text) = (scanned(&[WEST], "", 1.0, legs(&[])), WEST.record(6.0, 10.0, legs(&crossing())));
    for (bad, said) in [
        ("", "it has no scans"),
        ("0 1 2", "0.scans.gz:1: there is no line of angles"),
        ("angles -135 0.25 1081", "in radians"),
        ("angles 0 0.00001 99999", "20000 beams"),
        ("#\nangles 0 0.1 3\n0 1 2", "0.scans.gz:3: this scan has 2 ranges"),
        ("angles 0 0.1 2\n0 1.5 2", "whole millimetres"),
        (&"9".repeat(300_000), "too long"),
    ] {
        piece.save("0.scans.gz", packed(bad));
        for command in ["check .", "sim . --seconds 1"] {
            let ended = piece.bestiary(command);
            assert_eq!(ended.code, 1);
            assert_has(&ended.log, &[said]);
        }
    }
    let spoilt = packed(&text.replace("\n2.000", "\nsoon").replace("\n2.500", "\n0.500"));
    piece.save("0.scans.gz", &spoilt[..spoilt.len() * 3 / 4]);
    let log = piece.succeed("sim . --seconds 6").log;
    assert_has(&log, &["0.scans.gz:22: \"soon\" is not a time", "0.scans.gz:27: the time goes back", "cut short"]);
    assert_eq!(piece.visitors(4.0)[120].len(), 2);
}

#[test]
fn mistakes_in_a_declaration_get_their_fix() {
    for (keys, said) in [
        ("lidar = 'COM3', camera = 0", "`camera` means nothing to a lidar"),
        ("lidar = 'COM3', scale = 2", "`scale` means nothing to a lidar"),
        ("camera = 0, facing = 90", "`facing` means nothing to a camera"),
        ("port = 3333, at = { 1, 1 }", "`at` means nothing"),
        ("lidar = '127.0.0.1'", "127.0.0.1:10940"),
        ("lidar = ''", "names no source"),
        ("lidar = 'COM3', record = 'piece.lua'", "must end with .scans.gz"),
        ("lidar = 'COM3' } tracker 'b' { lidar = 'COM3'", "the tracker a reads this already"),
        ("camera = 'concat://a'", "rtsp://"),
        (
            "camera = 0, calibrate = { {{0,0},{0,0}}, {{640,0},{5,0}}, {{640,480},{5,5}}, {{0,480},{0,5}} }",
            "from 0 to 1",
        ),
    ] {
        assert_has(
            &Piece::new(&[("piece.lua", &format!("room {{}}\ntracker 'a' {{ {keys} }}"))]).refusal(),
            &["piece.lua:2", said],
        );
    }
}

#[test]
fn a_live_show_plays_a_file_as_a_simulation_does_and_sends_it_on_as_tuio() {
    let (piece, receiver) =
        (scanned(&[WEST], "", 4.0, legs(&crossing())), std::net::UdpSocket::bind("127.0.0.1:0").unwrap());
    let simulated = piece.visitors(3.0).concat();
    let output = format!("output 'on' {{ to = '{}', format = 'tuio' }}", receiver.local_addr().unwrap());
    piece.save("piece.lua", piece.read("piece.lua") + &output);
    let _run = Running::start(&piece, "--no-studio");
    receiver.set_read_timeout(Some(std::time::Duration::from_secs(20))).unwrap();
    let (mut bytes, mut places) = ([0; 2000], Vec::new());
    while places.len() < 40 {
        let length = receiver.recv(&mut bytes).unwrap();
        let rosc::OscPacket::Bundle(bundle) = rosc::decoder::decode_udp(&bytes[..length]).unwrap().1 else {
            panic!("no bundle")
        };
        for packet in bundle.content {
            if let rosc::OscPacket::Message(rosc::OscMessage { args, .. }) = packet
                && args[0] == "set".into()
            {
                let [x, y] = [2, 3].map(|index| args[index].clone().float().unwrap());
                places.push(Vec2::new(x, 1.0 - y) * 8.0);
            }
        }
    }
    assert!(places.iter().all(|place| simulated.iter().any(|same| same.1.distance(*place) < 1e-3)), "{places:?}");
}

#[test]
fn version_1_of_the_scan_file_still_plays() {
    let file = std::path::absolute(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/walk-v1.scans.gz")).unwrap();
    let ticks = Piece::new(&[("piece.lua", &format!("room {{}} tracker 'a' {{ lidar = {file:?}, at = {{ 4, 4 }} }}"))])
        .visitors(6.0);
    // The stand-in's walker circles the lidar at 2 m.
    let turned: f32 = ticks.concat().windows(2).map(|pair| (pair[0].1 - 4.0).angle_to(pair[1].1 - 4.0)).sum();
    assert!(ticks.concat().iter().all(|seen| (seen.1.distance(Vec2::splat(4.0)) - 2.0).abs() < 0.2));
    assert!(ids(&ticks).len() == 1 && turned > TAU / 8.0, "{turned}");
}

#[test]
#[ignore = "needs ../shared"]
fn a_crowd_on_real_paths_is_followed() {
    for (file, every) in [("crowds_zara01", 1), ("students003", 3), ("students003", 1)] {
        let text = std::fs::read_to_string(format!("{SHARED}/data/visitors/{file}.txt")).unwrap();
        let walks: Vec<Walk> = Walk::all_in(&text, 25.0, 16.0).into_iter().step_by(every).collect();
        let lidars = [Lidar::new(0.2, 8.0, 0.0, 16.0), Lidar::new(15.8, 8.0, 180.0, 16.0)];
        let ticks = scanned(&lidars, "", 80.0, legs(&walks)).visitors(79.0);
        let score = score(&walks, &ticks);
        println!("{file}, {} people at once: {score}", score.present / ticks.len());
        assert!(score.accuracy() >= 0.9 && score.median_error() < 0.1, "{file}: {score}");
    }
}

/// What happens in them is as `../shared/data/SOURCES.md` tells it.
#[test]
#[ignore = "needs ../shared"]
fn real_scans_give_whole_tracks_and_no_phantoms() {
    let play = |name: &str, seconds| {
        let tracker = format!("tracker 'a' {{ lidar = '{SHARED}/data/lidar/{name}.scans.gz', at = {{ 10, 10 }} }}");
        Piece::new(&[("piece.lua", &format!("room {{ size = {{ 22, 20 }} }} {tracker}"))]).visitors(seconds)
    };
    let one = play("one_walker", 67.0);
    assert!(one.iter().all(|seen| seen.len() <= 1) && ids(&one).len() <= 4);
    assert_eq!([8, 14, 25, 36, 45, 65].map(|second| one[second * 30].len()), [1, 0, 1, 0, 1, 1]);
    let two = play("two_walkers", 47.0);
    assert_eq!([5, 17, 29, 45].map(|second| two[second * 30].len()), [2, 2, 1, 2]);
    let three = play("three_walkers", 125.0);
    let whole = three[8 * 30..].iter().filter(|seen| seen.len() == 3).count();
    assert!(whole * 100 >= three[8 * 30..].len() * 97 && ids(&three).len() <= 4, "{whole} of {:?}", ids(&three));
}
