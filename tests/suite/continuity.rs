//! A fade or a save changes what it says and nothing else. Each piece is compared with itself, left alone.

use bestiary::{Show, Vec3};

use crate::support::*;

/// Nothing depends on these.
const IDLE: &str = "zone 'unused' { circle = { 1, 1, 0.1 } } obstacle 'speck' { circle = { 15.9, 9.9, 0.01 } }
    populate { 'fader' } preset 'trait' { ['fader/traits/unused'] = 9 } preset 'zone' { ['piece/unused/circle/x'] = 9 }
    preset 'obstacle' { ['piece/speck/circle/radius'] = 0.02 } preset 'radius' { ['fish/body/radius'] = 0.2001 }";

const FADER: &str =
    "backstage {} traits { unused = 0 } for _, name in ipairs { 'trait', 'zone', 'obstacle', 'radius' } do
    on { message { name, run = function() fade_to(name, 30) end } } end";

fn piece(room: &str, fish: &str, others: &[(&str, &str)]) -> Piece {
    let (room, fish) = (format!("{room} {IDLE}"), format!("{LOG} body {{ radius = 0.2 }} {fish}"));
    Piece::new(&[&[("piece.lua", &*room), ("fish.lua", &fish), ("fader.lua", FADER)], others].concat())
}

/// What is printed in five seconds, and where the fish is on each tick.
fn story(mut show: Show, mut meddle: impl FnMut(&mut Show, u32)) -> (Vec<String>, Vec<Vec3>) {
    let track = (0..150).map(|tick| {
        meddle(&mut show, tick);
        show.ticks(1).frame().creatures().find(|one| one.species() == "fish").unwrap().position()
    });
    let track = track.collect();
    assert_eq!(show.trouble(), "");
    (show.lines(), track)
}

#[track_caller]
fn assert_undisturbed(piece: &Piece, said: &[&str]) {
    let (plain, text) = (story(piece.show(), |_, _| {}), piece.read("piece.lua"));
    assert_has(&plain.0.join("\n"), said);
    let fades = ["trait", "zone", "obstacle", "radius"].map(|preset| {
        let mut show = piece.show();
        show.send("fader", preset, None);
        (preset, story(show, |_, _| {}))
    });
    let saved = story(piece.show(), |show, tick| {
        piece.save("piece.lua", format!("{text} -- {tick}"));
        show.reload().unwrap();
    });
    for (how, (lines, track)) in fades.into_iter().chain([("saves", saved)]) {
        assert_eq!(lines, plain.0, "{how}");
        assert!(track.iter().zip(&plain.1).all(|(at, plain)| at.distance(*plain) < 0.01), "{how}: {track:?}");
    }
}

#[test]
fn solid_bodies_still_touch() {
    let fish = "body { solid = true, bounce = 1 } state 's' { steer = { seek { 'post', weight = 2 } }, on = { touch { 'post', run = say 'touch' } } }";
    let room = "populate { 'fish', at = { 1, 3 } } populate { 'post', at = { 3, 3 } }";
    assert_undisturbed(&piece(room, fish, &[("post.lua", "body { solid = true, mass = 1000 }")]), &["touch"]);
}

#[test]
fn zones_are_still_entered_and_left_and_other_things_touched() {
    let room = "room { size = { 16, 10 } } populate { 'fish', at = { 13, 3 } } zone 'z' { rect = { 13.5, 0, 0.5, 9 } }
        populate { 'ghost', at = { 14.5, 3 } } place 'spot' { 15, 3 }";
    let fish = "body { max_speed = 1 } state 's' { steer = { seek { { 99, 3 }, weight = 4 } }, on = { enter { 'z', run = say 'in' }, leave { 'z', run = say 'out' },
        touch { 'ghost', run = say 'ghost' }, touch { 'spot', run = say 'spot' }, touch { 'wall', run = say 'wall' } } }";
    assert_undisturbed(&piece(room, fish, &[("ghost.lua", "")]), &["in", "out", "ghost", "spot", "wall"]);
}

#[test]
fn a_jump_in_a_flat_room_goes_on() {
    let fish = "body { moves = 'walk' } state 's' { run = function(me) wait(1) me:push(vec(0, 0, 5)) wait(0.5) log(math.floor(me.position.z)) end }";
    assert_undisturbed(&piece("populate { 'fish', at = { 5, 5 } }", fish, &[]), &[" 1"]);
}

#[test]
fn a_weightless_thing_stays_on_its_table() {
    let fish = "thing {} body { gravity = 0 } on { every { 1, run = function(me) log(string.format('%.1f', me.position.z)) end } }";
    let room = "populate { 'table', at = { 5, 5 } } populate { 'fish', at = { 5, 5 } }";
    let table = ("table.lua", "thing { is = { 'fixed', 'surface' }, height = 0.8 } body { radius = 1 }");
    assert_undisturbed(&piece(room, fish, &[table]), &["0.8"]);
}

#[test]
fn a_journey_goes_on() {
    let fish = "body { max_speed = 2 } state 's' { steer = { travel { { 7, 2 }, weight = 4 } }, on = { arrived { run = say 'there' } } }";
    let piece = piece("populate { 'fish', at = { 3, 2 } } wall { { 5, 0 }, { 5, 3 } }", fish, &[]);
    // A preset may not change the size of one who travels.
    piece.save("piece.lua", piece.read("piece.lua").replace("['fish/body/radius'] = 0.2001", ""));
    assert_undisturbed(&piece, &["there"]);
}

#[test]
fn it_goes_on_looking_at_a_place_that_a_save_renumbers() {
    let fish = "senses { range = 9 } joint 'head' {} gaze { 'head', turn = 70 } state 's' { run = function() look_at('spot') end }
        on { every { 1, run = function(me) log(math.round(me:joint('head').yaw)) end } }";
    let piece = piece("place 'spot' { 7, 7 } populate { 'fish', at = { 5, 5 } }", fish, &[]);
    let mut show = piece.show();
    show.seconds(2.0).lines();
    piece.save("piece.lua", format!("place 'first' {{ 7, 3 }} {}", piece.read("piece.lua")));
    show.reload().unwrap();
    assert_eq!(show.seconds(2.0).lines(), ["90 45", "120 45"]);
}

#[test]
fn a_door_that_a_fade_moves_stays_open() {
    let room = "door 'gate' { { 5, 0 }, { 5, 4 } } preset 'wide' { ['piece/gate/2/y'] = 8 } populate { 'fish' }";
    let fish = "state 's' { run = function() open('gate') fade_to('wide', 1) wait(2) print(is_open('gate')) end }";
    let mut show = within(room, fish);
    assert_eq!((show.seconds(3.0).lines(), show.trouble()), (vec!["true".into()], "".into()));
}

#[test]
fn a_scent_outlives_a_change_of_its_cells() {
    let room = "scent 'musk' { spread = 0, half_life = 1e9, cell = 1 } populate { 'fish', at = { 8.2, 4.2 } }
        preset 'fine' { ['piece/musk/cell'] = 0.5 } preset 'coarse' { ['piece/musk/cell'] = 2 }";
    let fish = "state 's' { run = function(me) lay('musk', 8)
        for _, name in ipairs { 'fine', 'coarse' } do fade_to(name) wait(1) print(me:smell('musk')) end end }";
    assert_eq!(within(room, fish).seconds(3.0).lines(), ["8", "2"]);
}
