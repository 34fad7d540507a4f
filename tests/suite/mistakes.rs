//! What is said of a piece that cannot be loaded.

use crate::support::*;

#[test]
fn a_message_has_the_place_the_problem_and_the_fix() {
    let piece = Piece::of(
        ALONE,
        "feelings { fear = 0 }\non { feeling { \"fear\", above = 0.7, go = \"scater\" } }\nstate \"scatter\" {}",
    );
    let expected = r#"error: no state called "scater"
 --> fish.lua:2:42
  |
2 | on { feeling { "fear", above = 0.7, go = "scater" } }
  |                                          ^^^^^^^^ did you mean "scatter"?"#;
    assert_eq!(piece.refusal(), expected);
}

/// The `^` in each case marks the column that the message must point at.
fn assert_refused(file: &str, cases: &[(&str, &[&str])]) {
    for (code, parts) in cases {
        let piece = Piece::of(ALONE, "");
        piece.save(file, format!("-- a first line\n{}", code.replace('^', "")));
        let refusal = piece.refusal();
        assert_has(&refusal, parts);
        assert_has(
            &refusal,
            &[&format!("{file}:2:{}", code.find('^').map(|at| format!("{}\n", at + 1)).unwrap_or_default())],
        );
    }
}

#[test]
fn mistakes_in_a_species() {
    assert_refused(
        "fish.lua",
        &[
            ("state 'a' { steer = { wander {} } ^on = {} }", &["syntax error", "comma"]),
            ("state 'a' { run = function()", &["syntax error", "ends before"]),
            ("state “a” {}", &["curly"]),
            ("x = 1 @$ y", &["syntax error"]),
            ("state 'a' { steer = { ^seperate {} } }", &["\"seperate\"", "did you mean \"separate\"?"]),
            ("state 'a' { steer = { seek {}, seek { ^wieght = 1 } } }", &["no key called \"wieght\"", "\"weight\""]),
            ("state 'a' { steer = { seek { ^'visiter' } } }", &["no target called", "\"visitor\""]),
            ("state 'a' { steer = { seek { ^8, 5 } } }", &["braces of its own"]),
            ("state 'a' { steer = { seek { weight = ^0 / 0 } } }", &["NaN"]),
            ("state 'a' { steer = { seek { weight = ^'2' } } }", &["quotes"]),
            ("state 'a' { steer = { seek { weight = ^{} } } }", &["must be a number, not a table"]),
            (
                "traits { bold = 1 } state 'a' { steer = { seek { weight = ^'blod' } } }",
                &["no trait or feeling", "\"bold\""],
            ),
            ("state 'a' { steer = { ^wander } }", &["with its braces", "wander {"]),
            ("state 'a' { steer = { ^after { 1, go = 'a' } } }", &["in an `on` list"]),
            ("state 'a' { ^on { after { 1, go = 'a' } } }", &["write on = {"]),
            ("state 'a' { ^steer { wander {} } }", &["write steer = "]),
            ("^wander {}", &["does nothing by itself"]),
            ("feelings { fear = 0 } state 'a' { drift = { ^faer = 1 } }", &["no feeling called", "\"fear\""]),
            ("state 'rest' { on = { after { 1, go = { ^rset = 1 } } } }", &["no state called \"rset\"", "\"rest\""]),
            ("state 'a' { on = { after { 1, go = ^{ a = 0 } } } }", &["every weight"]),
            ("state 'a' { on = { after { 1, go = { a = ^-1 } } } }", &["at least 0"]),
            ("state 'a' { on = { ^after { go = 'a' } } }", &["needs its seconds"]),
            ("state 'a' { on = { ^after { 1 } } }", &["does nothing"]),
            ("state 'a' { on = { after { ^wait(1), go = 'a' } } }", &["`wait` is for functions", "after {"]),
            ("traits { size = ^random(1, 2) }", &["between(a, b)"]),
            ("state 'a' { run = ^3 }", &["must be a function"]),
            ("state 'a' {} state ^'a' {}", &["two states"]),
            ("^state {}", &["needs a name"]),
            ("body { radius = ^-1 }", &["at least 0 m"]),
            ("body { radius = ^between(1, 2) }", &["one number"]),
            ("senses { fov = ^1 / 0 }", &["infinity"]),
            ("^room {}", &["in piece.lua"]),
            ("^shared.x = 1", &["`shared` cannot be used at load"]),
            ("require('lib.none')", &["no file called lib/none.lua"]),
            ("local t = {} t[1] = t state 'a' { steer = t }", &["contains itself"]),
            ("while true do end", &["runaway"]),
            ("local t = {} while true do t[#t + 1] = ('x'):rep(1e6) .. #t end", &["too much memory"]),
        ],
    );
}

#[test]
fn mistakes_in_the_piece() {
    assert_refused(
        "piece.lua",
        &[
            ("populate { 'fish', count = ^1e12 }", &["the limit is 2000000"]),
            ("populate { 'fish', count = 2e6 } populate { 'fish', count = ^1 }", &["2000001 creatures"]),
            ("populate { 'fish', count = ^1.5 }", &["whole number"]),
            ("populate { ^'fsh' }", &["no species called", "\"fish\""]),
            ("populate { 'fish', zone = ^'fish' }", &["is a species"]),
            ("room { size = { 16, ^0 } }", &["some size"]),
            ("room { size = ^16 }", &["{ width, depth }"]),
            ("room { edges = ^'warp' }", &["\"wrap\""]),
            ("^zone 'a' {}", &["one shape"]),
            ("place ^'fish' { 1, 1 }", &["already a species"]),
            ("^wall { { 1, 1 } }", &["2 or more points"]),
            ("show { trace = ^'../trace.jsonl' }", &["inside the piece"]),
            ("show { report = ^'fish.lua' }", &["ending in .json"]),
        ],
    );
}

#[test]
fn every_problem_is_reported_not_just_the_first() {
    let piece = Piece::new(&[
        ("piece.lua", "room { sise = { 1, 1 } }"),
        ("eel.lua", "state 'a' {"),
        ("fish.lua", "state 'a' { steer = { wandr {},\n cohear { wight = 1 } },\n on = { after { 1, go = 'b' } } }"),
    ]);
    let refusal = piece.refusal();
    assert_has(&refusal, &["\"sise\"", "eel.lua:1", "\"wandr\"", "\"cohear\"", "\"wight\"", "no state called \"b\""]);
    assert_eq!(refusal.matches("error: ").count() - refusal.matches("syntax error: ").count(), 6, "{refusal}");
}

#[test]
fn a_mistake_in_a_required_file_is_shown_there() {
    for library in ["\nreturn {", "\nreturn { seek { wieght = 1 } }", "\nrequire('lib.common')"] {
        let piece = Piece::of(ALONE, "state 'a' { steer = require('lib.common') }");
        piece.save("lib/common.lua", library);
        assert_has(&piece.refusal(), &["lib/common.lua:2"]);
    }
}

#[test]
fn lua_reads_the_same_however_it_was_saved() {
    let clean = "-- café\nstate 'é' {\n\tsteer = { wander {}; };\n\n run = function() print([[a\nb]]) end }\n";
    let outcome = |bytes: Vec<u8>| {
        let piece = Piece::of(ALONE, "");
        piece.save("fish.lua", bytes);
        let mut show = piece.show();
        (show.ticks(5).hash(), show.lines(), show.state())
    };
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let latin = clean.chars().map(|letter| letter as u8).collect();
    for saved in [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(clean, u16::to_le_bytes),
        clean.replace('\n', "\r").into(),
        latin,
    ] {
        assert_eq!(outcome(saved), outcome(clean.into()));
    }
}

#[test]
fn oversized_and_hostile_files_are_refused() {
    for (contents, part) in [
        ("-".repeat(2 << 20), "the limit is 1048576"),
        ("\u{1b}Lua\0\0".into(), "not text"),
        (format!("x = {}{}", "{".repeat(100_000), "}".repeat(100_000)), "recursion"),
        (format!("x = 1{}", "+1".repeat(300_000)), "recursion"),
    ] {
        assert_has(&Piece::of(ALONE, &contents).refusal(), &[part]);
    }
}

#[test]
fn seeing_further_than_the_senses_reach_is_told_however_the_distance_is_written() {
    for (within, is_too_far) in [
        ("8", true),
        ("between(3, 5)", true),
        ("lerp(10, 3, 'bold')", true),
        ("4", false),
        ("lerp(1, 4, 'bold')", false),
    ] {
        let event = format!("see {{ 'visitor', within = {within}, go = 'b' }}");
        let fish = format!("senses {{ visitors = 4 }} state 'a' {{ on = {{ {event} }} }} state 'b' {{}}");
        let log = Piece::of(&format!("{ALONE} values {{ bold = 0 }}"), &fish).bestiary("check .").log;
        assert_eq!(log.contains("senses only 4 m"), is_too_far, "{within}: {log}");
    }
}

#[test]
fn a_lerp_where_only_a_value_can_go_is_told_so() {
    let piece = "values { dusk = 0 } foreground 'night' { color = '#000000', opacity = lerp(1, 0, 'dusk') }";
    assert_has(&Piece::of(piece, "").refusal(), &["a number or the name of a value", "keep a second value"]);
}
