//! Whatever is accepted has an effect, or the piece is told that it has none. The cases come from the reference, which
//! comes from the words' records, so a new word or key is tried without being listed here.

use bestiary::{Options, Show};

use crate::support::*;

const TARGETS: [&str; 8] = ["it", "{ 4, 4 }", "'visitor'", "'crab'", "'spot'", "'pond'", "'lane'", "'musk'"];

/// These have no effect only because of what is in these rooms: `it` is a visitor, who is no zone and has no state,
/// nobody attends to a crab, and the lane is never far.
const EXCUSED: [&str; 10] = [
    "enter { it",
    "leave { it",
    "inside { it",
    "outside { it",
    "keep_out { it",
    "path { it",
    "{ it, state =",
    "'crab', spread =",
    "travel { 'lane', within",
    "apart { 'lane'",
];

const LANDMARKS: &str = "place 'spot' { 4, 4 } zone 'pond' { circle = { 4, 4, 1.2 } } wall { { 1, 6 }, { 3, 6 } }
    path 'lane' { { 1, 1 }, { 4, 3 }, { 7, 1 } } door 'gate' { { 6, 3 }, { 6, 5 } } obstacle 'rock' { circle = { 2, 3, 0.6 } }
    scent 'musk' { from = 'pond', spread = 2, cell = 0.5 } waypoint 'a' { 1, 7, to = { 'b' } } waypoint 'b' { 7, 7 }
    populate { 'fish', count = 30 } populate { 'crab', count = 8 }";

/// Rooms, each with what its fish are like. A word has an effect if it has one in any.
const STAGES: [(&str, &str); 3] = [
    ("room { size = { 8, 8 } }", "body { radius = 0.15, max_force = 20 }"),
    ("room { size = { 8, 8 } }", "body { radius = 0.15, max_force = 20, moves = 'walk', solid = true }"),
    ("room { size = { 8, 8, 2 } }", "body { radius = 0.15, max_force = 20 }"),
];

struct Key {
    name: String,
    is_required: bool,
    /// As Lua. It has an effect if any two of these give different results.
    values: Vec<String>,
}

struct Record {
    name: String,
    takes_target: bool,
    keys: Vec<Key>,
}

fn keys_in(table: &str) -> Vec<Key> {
    let key = |row: &str| {
        let cells: Vec<&str> = row.strip_prefix("| `")?.split(" | ").collect();
        let (name, kind) = (cells[0].trim_end_matches('`'), cells[1].trim_end_matches(", required"));
        let values = match (name, kind) {
            ("zone", _) => vec!["'pond'", "nil"],
            ("state", _) => vec!["'walk'", "'rest'"],
            (_, "number" | "whole number") => vec!["0.9", "0.1", "1", "3", "40"],
            (_, "true or false") => vec!["true", "false"],
            (_, "target") => vec!["{ 7, 7 }", "'visitor'"],
            (_, "points") => vec!["{ { 1, 1 } }", "{ { -1, 2 } }"],
            _ if kind.starts_with("`\"") => {
                kind.split(", ").map(|choice| choice.trim_matches('`')).chain(["nil"]).collect()
            }
            _ => return None,
        };
        Some(Key {
            name: name.into(),
            is_required: kind != cells[1],
            values: values.into_iter().map(Into::into).collect(),
        })
    };
    table.lines().filter_map(key).collect()
}

fn records(section: &str) -> Vec<Record> {
    let reference = Piece::new(&[]).succeed("words").out;
    let mut entries = reference.split("\n## ").find(|text| text.starts_with(section)).unwrap().split("\n### ");
    let common = entries.next().unwrap();
    let record = |entry: &str| Record {
        name: entry.lines().next().unwrap().into(),
        takes_target: entry.contains("| *target* |") || entry.contains("| *zone* |"),
        keys: [entry, common].into_iter().flat_map(keys_in).collect(),
    };
    entries.map(record).collect()
}

/// All that the fish did, or what was said against the piece.
fn outcome((room, body): (&str, &str), steer: &str, event: &str) -> Result<String, String> {
    let fish = format!(
        "{body} senses {{ range = 3, visitors = 3 }} routes {{}}
         state 'start' {{ run = function(me) go('try', everyone('visitor')[1]) end }}
         state 'try' {{ attends = true, steer = {{ wander {{ weight = 2 }}, {steer} }}, on = {{ {event} }} }}"
    );
    let crab = "body { radius = 0.3 } state 'walk' { steer = { wander { weight = 3 } }, on = { after { between(0, 2), go = 'rest' } } }
        state 'rest' { on = { after { 0.5, go = 'walk' } } }";
    let piece = Piece::new(&[("piece.lua", &format!("{room} {LANDMARKS}")), ("fish.lua", &fish), ("crab.lua", crab)]);
    let mut show = Show::open(piece.path(), Options::default().threads(1)).map_err(|refusal| refusal.to_string())?;
    for tick in 0..70u8 {
        show.visitor(1, 2.5 + f32::from(tick) * 0.04, 4.8).visitor(2, 4.0, 5.5).ticks(1);
        if show.trouble().contains("effect") || show.trouble().contains("no use") {
            return Err(show.trouble());
        }
    }
    let bodies = Vec::from_iter(show.frame().creatures().map(|one| (one.position(), one.heading())));
    Ok(format!("{bodies:?} {}", show.take_printed()))
}

/// Whether the ways of writing it differ in some room, or all are spoken against in every room.
fn differ(ways: &[String], try_out: impl Fn((&str, &str), &str) -> Result<String, String>) -> Result<bool, String> {
    let (mut objection, mut was_accepted) = (String::new(), false);
    for stage in STAGES {
        let mut first = None;
        for way in ways {
            match try_out(stage, way) {
                Ok(result) if *first.get_or_insert_with(|| result.clone()) != result => return Ok(true),
                Ok(_) => was_accepted |= !way.is_empty() && !way.contains("= nil"),
                Err(said) => objection = said,
            }
        }
    }
    if was_accepted { Ok(false) } else { Err(objection) }
}

fn without_effect(
    record: &Record,
    rest: &str,
    try_out: impl Fn((&str, &str), &str) -> Result<String, String> + Copy,
) -> Vec<String> {
    let (mut found, mut has_worked) = (Vec::new(), false);
    for target in if record.takes_target { &TARGETS[..] } else { &[""] } {
        let write = |given: &str| {
            let required = record.keys.iter().filter(|key| key.is_required && !given.contains(&key.name));
            let required: String = required.map(|key| format!("{} = {}, ", key.name, key.values[0])).collect();
            format!(
                "{} {{ {target}{} {required}{given} {rest} }}",
                record.name,
                if target.is_empty() { "" } else { "," }
            )
        };
        match differ(&[String::new(), write("")], try_out) {
            Ok(true) => has_worked = true,
            Ok(false) => {
                found.push(write(""));
                continue;
            }
            Err(_) => continue,
        }
        for key in &record.keys {
            let ways = |beside: &str| {
                Vec::from_iter(key.values.iter().map(|value| write(&format!("{} = {value}, {beside}", key.name))))
            };
            let verdict = differ(&ways(""), try_out).or_else(|said| match said.split_once("no effect without `") {
                Some((_, needed)) => differ(&ways(&format!("{} = 2,", needed.split('`').next().unwrap())), try_out),
                None => Err(said),
            });
            found.extend((verdict == Ok(false)).then(|| ways("").remove(0)));
        }
    }
    found.extend((!has_worked).then(|| format!("{}, with any target", record.name)));
    found.retain(|case| !EXCUSED.iter().any(|excuse| case.contains(excuse)));
    found
}

#[test]
fn each_steering_word_and_key_has_an_effect_with_each_target_or_a_warning() {
    let records = records("Steering");
    assert!(records.len() > 25);
    let found = records.iter().flat_map(|record| without_effect(record, "", |stage, word| outcome(stage, word, "")));
    assert_eq!(Vec::from_iter(found).join("\n"), "");
}

#[test]
fn so_has_each_event_that_takes_a_target() {
    let records = Vec::from_iter(records("Events").into_iter().filter(|record| record.takes_target));
    assert!(records.len() > 8);
    let run = "run = function(me, it) print(now(), me.id, it and distance(me, it)) end";
    let found = records.iter().flat_map(|record| without_effect(record, run, |stage, word| outcome(stage, "", word)));
    assert_eq!(Vec::from_iter(found).join("\n"), "");
}

#[test]
fn check_finds_an_unknown_key_before_the_call_is_made() {
    let piece = Piece::of(
        ALONE,
        "on { message { 'x', run = function(me)\nspawn('fish', { stat = 'idle' }) me:nearby('fish', { witin = 2 }) spawn('fsh') end } }",
    );
    let said = piece.bestiary("check .").log;
    assert_has(
        &said,
        &[
            "`spawn` has no key called \"stat\"",
            "fish.lua:2:17",
            "did you mean \"state\"?",
            "\"within\"?",
            "species called \"fsh\"",
        ],
    );
}

#[test]
fn a_wrong_name_in_a_preset_gets_names_that_are_like_it() {
    let piece = Piece::of(&format!("{ALONE} preset 'p' {{ ['fish/speed'] = 1 }}"), "body { max_speed = 2 }");
    let said = piece.show().trouble();
    assert_has(&said, &["no number called \"fish/speed\"", "fish/body/"]);
    assert!(!said.contains(", ,"), "{said}");
}

#[test]
fn a_boost_is_measured_to_the_edge_of_a_zone() {
    let speed = |boost: &str| {
        let fish = format!(
            "body {{ max_speed = 9, max_force = 99 }} state 'a' {{ steer = {{ flee {{ 'pond', {boost} }} }} }}"
        );
        within(&format!("{ALONE} zone 'pond' {{ circle = {{ 40, 50, 9.8 }} }}"), &fish).ticks(1).velocity().x
    };
    assert!(speed("boost = 4, boost_within = 2") > speed("") * 3.0);
}

#[test]
fn spread_holds_when_a_guard_lets_all_through_on_one_tick() {
    let fish = "senses { visitors = 9 }
        state 'roam' { on = { see { 'visitor', spread = 40, go = 'ring', only = function(me, it) return it.stood > 1.5 end } } }
        state 'ring' { attends = true }";
    let mut show = within("room { size = { 4, 4 } } populate { 'fish', count = 300 }", fish);
    show.visitor(1, 2.0, 2.0).seconds(5.0);
    assert_eq!(show.frame().creatures().filter(|fish| fish.state() == "ring").count(), 40);
}
