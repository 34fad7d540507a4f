//! Flows from maps, diving, long bodies, and sensing under overload.

use crate::pictures::painted;
use crate::support::*;

fn drift(piece: &Piece) -> [f32; 2] {
    let mut show = piece.show();
    let start = show.position();
    ((show.ticks(1).position() - start).truncate() * 3000.0).round().to_array().map(|part| part / 100.0)
}

fn with_map(file: &str, contents: impl AsRef<[u8]>, keys: &str) -> Piece {
    let piece = Piece::of(
        &format!(
            "room {{ size = {{ 4, 4 }} }} flow 'f' {{ map = '{file}', {keys} }} populate {{ 'fish', at = {{ 1, 3 }} }}"
        ),
        "",
    );
    piece.save(file, contents);
    piece
}

#[test]
fn a_picture_is_stretched_over_the_room_with_red_for_x_and_green_for_y() {
    let top_left = |color: [u8; 4]| painted(2, 2, |x, y| if (x, y) == (0, 0) { color } else { [0, 0, 0, 255] });
    assert_eq!(drift(&with_map("f.png", top_left([255, 128, 0, 255]), "")), [1.0, 0.0]);
    assert_eq!(drift(&with_map("f.png", top_left([127, 0, 0, 255]), "speed = 2")), [0.0, -2.0]);
    assert_eq!(drift(&with_map("f.png", top_left([255, 255, 0, 0]), "")), [0.0, 0.0]);
}

const GRID: &str = "x,y,vx,vy\n0,0,0,0\n4,0,0,0\n0,4,0,2\n4,4,1.6,2\n";

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let paraview = "\"U:0\",\"U:1\",\"U:2\",\"Points:0\",\"Points:1\"\n1.6,2,0,4,4\n0,2e0,0,0,4\n0,0,0,0,0\n";
    let european = GRID.replace(',', ";").replace('.', ",").replace('\n', "\r\n");
    for text in [
        GRID,
        &format!("\u{feff}{european};;;"),
        &GRID[10..].replace(',', "  "),
        &GRID.replace("x,y,vx", "X (m),Y (m),u"),
        paraview,
    ] {
        assert_eq!(drift(&with_map("f.csv", text, "")), [0.3, 1.5], "{text}");
    }
    assert_eq!(drift(&with_map("f.csv", utf16(&format!("\u{feff}{GRID}"), u16::to_le_bytes), "")), [0.3, 1.5]);
    for (text, said) in [
        (GRID.replace("1.6", "NaN"), "f.csv:5: this row has no real number for vx"),
        (GRID.replace("vy", "w"), "has no column called vy"),
        (format!("{GRID}1.5,0,0,0\n"), "not a regular grid"),
        (format!("{GRID}Total,8,1.6,4\n"), "f.csv:6: this row looks like a total"),
        (String::new(), "has no rows"),
    ] {
        assert_has(&with_map("f.csv", text, "").refusal(), &[said, "piece.lua:1"]);
    }
}

#[test]
fn a_map_that_is_saved_replaces_the_running_one() {
    let piece = with_map("f.csv", GRID, "");
    let mut show = piece.show();
    piece.save("f.csv", GRID.replace(",2\n", ",-2\n"));
    show.reload().unwrap();
    assert!(show.ticks(5).position().y < 2.8);
}

#[test]
fn a_diver_passes_under_what_it_would_have_touched() {
    let touches = |dive: &str| {
        let fish = format!(
            "on {{ touch {{ 'visitor', run = say('touch') }} }} state 'a' {{ steer = {{ seek {{ {{ 15, 5 }} }}, {dive} }} }}"
        );
        let mut show = within("room { depth = 2 } populate { 'fish', at = { 2, 5 } }", &fish);
        (show.visitor(1, 7.0, 5.0).seconds(9.0).lines().len(), show.position().z)
    };
    assert_eq!(
        [touches(""), touches("depth { below = 1 }"), touches("depth { above = 0.5 }")],
        [(1, 0.0), (0, -1.0), (0, -1.5)]
    );
}

#[test]
fn a_long_body_is_seen_touched_and_fled_at_its_tail() {
    let room = "room { size = { 20, 10 } } populate { 'eel', at = { 10, 5 }, heading = 0 } populate { 'fish', at = { 7.5, 4 }, heading = 90 }";
    let eel = "body { length = 3 } on { touch { 'fish', run = function() print('felt') end } }";
    let run =
        |fish: &str| Piece::new(&[("piece.lua", room), ("eel.lua", eel), ("fish.lua", &format!("{LOG}{fish}"))]).show();
    let mut crossing = run(
        "on { touch { 'eel', run = function() print('touched') end } } state 'a' { steer = { seek { { 7.5, 9 } } } }",
    );
    assert_eq!(crossing.seconds(4.0).lines(), ["felt", "touched"]);
    assert_eq!(run("senses { range = 1.1 } on { see { 'eel', run = say('seen') } }").ticks(2).lines(), ["1 seen"]);
    for word in ["separate { 'eel', distance = 0.6, weight = 4 }", "dodge { 'eel' }"] {
        let mut show = run(&format!("state 'a' {{ steer = {{ seek {{ {{ 7.5, 9 }}, weight = 0.5 }}, {word} }} }}"));
        assert_eq!(show.seconds(4.0).lines(), [""; 0], "{word}");
    }
}

#[test]
fn overload_delays_the_senses_of_those_far_from_visitors_first() {
    let piece = Piece::of(
        "room { size = { 60, 20 } } zone 'near' { circle = { 5, 10, 1 } } zone 'far' { rect = { 40, 0, 20, 20 } }
        populate { 'fish', count = 50, zone = 'near' } populate { 'fish', count = 50, zone = 'far' }",
        "senses { visitors = 3, range = 99, fov = 360 } state 'a' { on = { see { 'crab', go = 'b' } } } state 'b' {}",
    );
    piece.save("crab.lua", "");
    piece.save("tests/shed.lua", "for _, level in ipairs { 0, 3 } do test ('level ' .. level) (function(t)
        t:visitor { at = { 5, 10 } } t:overload(level) t:run(1) t:spawn('crab', { at = { 30, 10 } }) t:run(1 / 30)
        local seen = { near = 0, far = 0 }
        for _, fish in ipairs(t:creatures('fish', 'b')) do local zone = fish:inside('near') and 'near' or 'far' seen[zone] = seen[zone] + 1 end
        t:expect(seen.near).equals(50) t:expect(seen.far).between(level == 0 and 50 or 0, level == 0 and 50 or 49)
        t:run(0.3) t:expect(t:count('fish', 'b')).equals(100) end) end");
    piece.succeed("test .");
}

#[test]
fn shedding_is_replayed_from_the_recording() {
    let piece = Piece::of("populate { 'fish', count = 50 }", "state 'a' { steer = { separate {}, wander {} } }");
    piece.succeed("run . --no-studio --seconds 0.5 --record plain.rec");
    let header = piece.read("plain.rec").lines().next().unwrap().to_owned();
    let replayed = |level: u8, threads: u8| {
        piece.save(
            "shed.rec",
            format!("{header}\n{{\"tick\":0}}\n{{\"tick\":5,\"inputs\":[{{\"shed\":{level}}}]}}\n{{\"tick\":60}}\n"),
        );
        piece.succeed(&format!("replay shed.rec --threads {threads} --report report.json"));
        piece.json("report.json")["hash"].clone()
    };
    assert_eq!(replayed(4, 1), replayed(4, 2));
    assert_ne!(replayed(4, 1), replayed(0, 1));
}
