//! Lamps and fixtures, as a node on loopback receives them. `tests/interop/lights.py` has OLA read the same packets.

use std::net::UdpSocket;
use std::time::Duration;

use crate::running::*;
use crate::support::*;

const RED: &str = "body { radius = 0.1 } look { color = '#ff0000' }";
const STRIP: &str = "lights 'strip' { output = 'rig', line = { { 0, 5 }, { 9, 5 } }, count = 10,";

struct Rig {
    node: UdpSocket,
    run: Running,
    sender: Sender,
    piece: Piece,
}

fn declared(format: &str, port: u16, lights: &str) -> String {
    format!(
        "room {{ size = {{ 10, 10 }} }} populate {{ 'fish', at = {{ 2, 5 }} }} output 'rig' {{ to = '127.0.0.1:{port}', format = '{format}' }}\n{lights}"
    )
}

impl Rig {
    fn new(format: &str, lights: &str, fish: &str) -> Self {
        let node = UdpSocket::bind("127.0.0.1:0").unwrap();
        node.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        let piece = Piece::of(&declared(format, node.local_addr().unwrap().port(), lights), fish);
        piece.save("lamps.csv", "\u{feff}The rig\r\nName;Y (m);X (m)\r\n\"far; left\";1;1\r\nnear;5,0;2\r\n");
        let (run, sender) = Running::listening(&piece, "");
        Self { node, run, sender, piece }
    }

    fn packet(&self) -> Vec<u8> {
        let mut bytes = [0; 2000];
        let length = self.node.recv(&mut bytes).expect("packets should keep coming");
        bytes[..length].into()
    }

    /// The channels of the next Art-Net packet for a universe.
    fn universe(&self, universe: u16) -> Vec<u8> {
        (0..900).map(|_| self.packet()).find(|packet| packet[14..16] == universe.to_le_bytes()).unwrap()[18..].into()
    }

    #[track_caller]
    fn until(&self, expected: &[u8]) {
        let mut seen = Vec::new();
        let came = (0..300).any(|_| {
            seen = self.universe(1)[..expected.len()].into();
            seen == expected
        });
        assert!(came, "{seen:?} never became {expected:?}");
    }
}

#[test]
fn a_lamp_takes_the_look_of_the_creature_on_it_in_its_own_order() {
    let fish = "body { radius = 0.1 } look { color = '#ff8040' }";
    for (keys, lamp) in [
        ("", &[255, 128, 64][..]),
        ("order = 'grb'", &[128, 255, 64]),
        ("order = 'rgbw'", &[191, 64, 0, 64]),
        ("order = 'w'", &[255]),
        ("gamma = 2", &[255, 64, 16]),
        ("level = 0.25", &[64, 32, 16]),
        // It would draw 35 mA.
        ("amps = 0.0175", &[127, 63, 31]),
    ] {
        let dark = vec![0; lamp.len() * 2];
        Rig::new("artnet", &format!("{STRIP} {keys} }}"), fish).until(&[&dark, lamp, &dark].concat());
    }
}

#[test]
fn lamps_lie_along_a_bend_in_a_grid_or_where_a_table_says() {
    for (places, lit) in [
        ("line = { { 0, 3 }, { 2, 3 }, { 2, 7 } }, count = 7", 4),
        ("rect = { 1.5, 3.5, 3, 2 }, grid = { 3, 2 }", 3),
        ("rect = { 1.5, 3.5, 3, 2 }, grid = { 3, 2 }, zigzag = true", 5),
        ("places = 'lamps.csv'", 1),
    ] {
        let mut expected = [0; 24];
        expected[lit * 3] = 255;
        Rig::new("artnet", &format!("lights 'l' {{ output = 'rig', {places} }}"), RED).until(&expected);
    }
}

#[test]
fn a_long_strip_runs_on_in_whole_lamps() {
    let strip =
        "lights 'l' { output = 'rig', universe = 300, line = { { 0, 0 }, { 9, 0 } }, count = 172, color = '#010203' }";
    let rig = Rig::new("artnet", strip, RED);
    assert_eq!(rig.universe(300)[507..], [1, 2, 3, 0, 0]);
    assert_eq!(rig.universe(301)[..7], [1, 2, 3, 1, 2, 3, 0]);
}

#[test]
fn ddp_comes_in_parts_of_which_the_last_shows() {
    let rig = Rig::new(
        "ddp",
        "lights 'l' { output = 'rig', line = { { 0, 0 }, { 9, 0 } }, count = 500, color = '#010203' }",
        RED,
    );
    let [first, second] = [rig.packet(), rig.packet()];
    assert_eq!(first[..13], [0x40, 1, 0x0b, 1, 0, 0, 0, 0, 0x05, 0xa0, 1, 2, 3]);
    assert_eq!(second[..10], [0x41, 2, 0x0b, 1, 0, 0, 0x05, 0xa0, 0, 60]);
    assert_eq!([&first[10..], &second[10..]].concat(), [1, 2, 3].repeat(500));
}

#[test]
fn a_mark_lights_a_lamp_until_it_has_faded() {
    let fish = "on { message { 'go', run = function() leave_mark('spot') end } } look { opacity = 0 }";
    let rig = Rig::new("artnet", &format!("mark 'spot' {{ shape = 'dot', color = '#00ff00' }} {STRIP} }}"), fish);
    rig.sender.say("/bestiary/message all go");
    assert!((0..300).any(|_| rig.universe(1)[7] > 200));
    rig.until(&[0; 9]);
}

#[test]
fn a_script_fades_a_fixture_and_a_value_dims_another() {
    let fixtures =
        "values { dusk = 0.2 } fixture 'moon' { output = 'rig', level = 'dusk', channels = { 'red', 'blue', 77 } }
        fixture 'spot' { output = 'rig', channel = 4, level = 0, channels = { 'dimmer', 'red', 'green', 'relay' } }";
    let fish = "on { message { 'go', run = function() set_fixture('spot', 1, 1) set_fixture('spot', '#00ff00') set_value('dusk', 1) end } }";
    let rig = Rig::new("artnet", fixtures, fish);
    rig.until(&[51, 51, 77, 0, 255, 255, 0]);
    rig.sender.say("/bestiary/message all go");
    assert!((0..300).any(|_| (30..225).contains(&rig.universe(1)[3])), "it passes through the levels between");
    rig.until(&[255, 255, 77, 255, 0, 255, 255]);
}

#[test]
fn a_moving_head_points_at_whom_it_follows_or_is_told() {
    let head = "fixture 'head' { output = 'rig', at = { 2, 2, 3 }, pan = 360, tilt = 180, follow = 'fish', channels = { 'pan', 'tilt' } }";
    let fish = "on { message { 'go', run = function() aim_fixture('head', vec(5, 2)) end } }";
    let rig = Rig::new("artnet", head, fish);
    // A quarter turn of the 360°, and 45° of the 180°.
    let is_at = |pan: u8, tilt: u8| {
        (0..300).any(|_| rig.universe(1).iter().zip([pan, tilt]).all(|(sent, wanted)| sent.abs_diff(wanted) <= 1))
    };
    assert!(is_at(192, 192));
    rig.sender.say("/bestiary/message all go");
    assert!(is_at(128, 192));
}

#[test]
fn lights_take_their_last_look_when_the_show_closes_or_ends() {
    let lights = format!("scene 'open' {{}} scene 'closed' {{}} {STRIP} off = '#000010' }}");
    let fish = format!("{RED} on {{ message {{ 'cut', run = function(_, _, scene) cut_to(scene) end }} }}");
    let (lit, off) = ([0, 0, 0, 0, 0, 0, 255, 0, 0], [0, 0, 16].repeat(3));
    let mut rig = Rig::new("artnet", &lights, &fish);
    rig.until(&lit);
    rig.sender.say("/bestiary/message all cut closed");
    rig.until(&off);
    rig.sender.say("/bestiary/message all cut open");
    rig.until(&lit);
    rig.run.end();
    rig.until(&off);
}

#[test]
fn a_strip_that_a_save_takes_away_goes_dark() {
    let rig = Rig::new("artnet", &format!("{STRIP} color = '#ffffff' }}"), RED);
    rig.until(&[255; 3]);
    rig.piece.save("piece.lua", declared("artnet", rig.node.local_addr().unwrap().port(), ""));
    rig.until(&[0; 9]);
}

#[test]
fn mistakes_in_the_patch_are_told_with_their_lines() {
    let both = |other: &str| format!("{STRIP} }}\n{other}");
    for (format, lights, said) in [
        (
            "artnet",
            both("fixture 'f' { output = 'rig', channel = 30 }"),
            &["overlap, at channel 30 of universe 1", "2 |", "3 |"][..],
        ),
        ("artnet", format!("{STRIP}\nchannel = 500 }}"), &["runs to channel 529", "run_on", "2 |", "3 |"]),
        (
            "sacn",
            "fixture 'f' { output = 'rig', channel = 512, channels = { 'red', 'green' } }".into(),
            &["runs to channel 513"],
        ),
        ("sacn", format!("{STRIP} universe = 0 }}"), &["no universe 0", "1 to 63999"]),
        ("osc", both(""), &["does not drive lights"]),
        ("ddp", "lights 'l' { output = 'rug', places = 'none.csv' }".into(), &["no file called none.csv"]),
        ("ddp", "fixture 'f' { output = 'rug' }".into(), &["did you mean \"rig\"?"]),
        (
            "ddp",
            "lights 'l' { output = 'rig', rect = { 0, 0, 1, 1 }, grid = { 1000, 1000 } }".into(),
            &["the limit is 100000"],
        ),
        ("ddp", "fixture 'f' { output = 'rig', channels = { 'pan' } }".into(), &["where it is"]),
        ("ddp", "midi { cc = 1, preset = 'night' }".into(), &["binds no control"]),
    ] {
        assert_has(&Piece::of(&declared(format, 9, &lights), RED).refusal(), said);
    }
}

#[test]
fn an_osc_pattern_reaches_every_address_that_it_matches() {
    let fish = "local function tell(name) return function(_, _, value) print(name, value) end end
        on { message { '/door/1', run = tell 'one' }, message { '/door/2', run = tell 'two' }, message { '/door/12', run = tell 'twelve' },
        message { '/end', run = tell 'end' } }";
    let piece = Piece::of(ALONE, fish);
    let (mut run, sender) = Running::listening(&piece, "");
    for (pattern, expected) in [
        ("/door/*", "one twelve two"),
        ("/*/?", "one two"),
        ("/d*r/[!1]", "two"),
        ("/door/[0-1]*", "one twelve"),
        ("/door/{12,2}", "twelve two"),
        ("/door*", ""),
        ("/door/[1", ""),
        (&format!("/door/{}x", "*?".repeat(100)), ""),
    ] {
        sender.say(&format!("{pattern} 7; /end 0"));
        let lines = std::iter::repeat_with(|| run.printed()).take_while(|line| line != "end 0");
        let mut heard = Vec::from_iter(lines.map(|line| line.replace(" 7", "")));
        heard.sort();
        assert_eq!(heard.join(" "), expected, "{pattern}");
    }
}

#[test]
fn a_knob_is_named_by_what_it_is_about_and_its_old_name_still_works() {
    let koi = "populate { 'fish', count = 1 } preset 'new' { ['piece/populate/fish/count'] = 4 }";
    let piece = Piece::of(&format!("populate {{ 'crab', count = 1 }} {koi}"), "");
    piece.save("crab.lua", "");
    let (run, sender) = Running::listening(&piece, "");
    let until = |ids: &[usize]| {
        let count = |name: &str, frame: &[rosc::OscMessage]| {
            frame
                .iter()
                .filter(|message| message.addr == "/bestiary/creature" && message.args[1] == name.into())
                .count()
        };
        assert!(
            (0..300).map(|_| run.frame()).any(|frame| [count("crab", &frame), count("fish", &frame)] == ids),
            "{ids:?}"
        );
    };
    sender.say("/bestiary/preset new");
    until(&[1, 4]);
    sender.say("/bestiary/tune/piece/populate.2/count 6; /bestiary/tune/piece/populate/count 2");
    until(&[2, 6]);
    sender.say("/bestiary/tune/piece/populate/*/count 3");
    until(&[3, 3]);
}

#[test]
fn a_calibration_names_the_mark_that_is_out() {
    let marks = [[2, 2], [8, 2], [8, 8], [2, 8], [5, 4]];
    for bad in 0..marks.len() {
        let pairs = marks.iter().enumerate().map(|(place, [x, y])| {
            format!(
                "{{ {{ {}, {} }}, {{ {}, {y} }} }}, -- mark {place}\n",
                x * 50,
                y * 50,
                x + if place == bad { 3 } else { 0 }
            )
        });
        let piece = Piece::of(&format!("tracker 't' {{ calibrate = {{\n{}}} }}", String::from_iter(pairs)), "");
        assert_has(&piece.bestiary("check .").log, &[&format!("-- mark {bad}\n")]);
    }
}
