//! `sim`, `check`, `new` and `replay`, their exit codes and their files.

use serde_json::json;

use crate::support::*;

#[test]
fn the_trace_and_the_report_have_their_fixed_fields() {
    let piece = Piece::of(
        ALONE,
        "feelings { fear = 0.25 } layer 'voice' {} state 'quiet' { layer = 'voice' } state 'still' { run = function() print('a', 1) end }",
    );
    assert_eq!(piece.succeed("sim . --seconds 1 --trace out --trace-every 15 --report report").out, "a\t1\n");
    let creature = json!({ "id": 1, "species": "fish", "state": "still", "states": { "voice": "quiet" }, "position": [50.0, 50.0, 0.0],
        "velocity": [0.0, 0.0, 0.0], "heading": 0.0, "bank": 0.0, "travelled": 0.0, "feelings": { "fear": 0.25 } });
    let line =
        |tick: u32| json!({ "tick": tick, "time": f64::from(tick) / 30.0, "creatures": [creature], "visitors": [] });
    assert_eq!(piece.trace("out"), [0, 15, 30].map(line));
    let report = piece.json("report");
    assert_eq!(
        ["ticks", "creatures", "script_errors", "reloads"].map(|field| report[field].as_u64().unwrap()),
        [30, 1, 0, 0]
    );
    assert!(
        ["mean", "p50", "p99", "max"].iter().all(|figure| report["tick_ms"][figure].is_f64())
            && report["hash"].is_string()
    );
}

#[test]
fn exit_codes_tell_whose_fault_it_is() {
    let piece = Piece::new(&[
        ("good.lua", ""),
        ("tracks", "0 1 1 1"),
        ("bad.lua", "state {"),
        ("failing.lua", "state 's' { run = function() error('oops') end }"),
    ]);
    for (arguments, code) in [
        ("check good.lua", 0),
        ("check failing.lua", 0),
        ("check bad.lua", 1),
        ("check nowhere", 1),
        ("run bad.lua --no-studio", 1),
        ("sim failing.lua --seconds 1 --report report", 1),
        ("sim good.lua --seconds 1 --visitors none.txt", 1),
        ("sim good.lua --seconds 1 --trace no/such/folder", 1),
        ("replay good.lua", 1),
        ("sim good.lua --seconds 1 --trace good.lua", 1),
        ("sim good.lua --seconds 1 --visitors tracks --report tracks", 1),
        ("sim good.lua", 2),
        ("sim good.lua --seconds nan", 2),
        ("sim good.lua --seconds 1 --threads 0", 2),
        ("sim good.lua --seconds 1 --visitors-columns a,b", 2),
        ("run good.lua --send nowhere", 2),
        ("dance", 2),
    ] {
        let ended = piece.bestiary(arguments);
        assert_eq!((ended.code, ended.out.as_str()), (code, ""), "{arguments}: {}", ended.log);
    }
    assert_eq!(["ticks", "script_errors"].map(|field| piece.json("report")[field].as_u64().unwrap()), [30, 50]);
}

#[test]
fn check_warns_of_unknown_names_inside_functions() {
    let piece = Piece::of("", "PACE = 1 state 's' { run = function(me)\nfor i = 1, PACE do wiat(i, me) end end }");
    let log = piece.succeed("check .").log;
    assert_has(&log, &["fish.lua:2:20", "did you mean \"wait\"?"]);
    assert_eq!(log.matches("warning").count(), 1, "{log}");
}

#[test]
fn the_piece_can_set_what_flags_set_and_the_flag_wins() {
    let piece = Piece::new(&[("inner/piece.lua", "show { seconds = 2, seed = 5, report = 'last.json' }")]);
    let outcome = |flags: &str| {
        piece.succeed(&format!("sim inner {flags}"));
        ["ticks", "seed"].map(|field| piece.json("inner/last.json")[field].as_u64().unwrap())
    };
    assert_eq!([outcome(""), outcome("--seconds 1 --seed 6")], [[60, 5], [30, 6]]);
}

#[test]
fn new_makes_a_piece_that_runs_and_never_overwrites() {
    let folder = Piece::new(&[]);
    folder.succeed("new mine --from lagoon");
    folder.succeed("sim mine --seconds 1");
    assert_has(&folder.read("mine/.bestiary/words.lua"), &["function separate("]);
    assert_eq!(folder.json("mine/.luarc.json")["workspace.library"][0], ".bestiary");
    folder.save("mine/piece.lua", "-- precious");
    assert_eq!((folder.bestiary("new mine").code, folder.read("mine/piece.lua")), (1, "-- precious".into()));
}

#[test]
fn the_built_in_pieces_run_without_a_word_and_use_every_state() {
    for (name, states) in [("lagoon", 12), ("starter", 2)] {
        let folder = Piece::new(&[]);
        assert_eq!(
            folder.succeed(&format!("sim {name} --seconds 120 --made-up-visitors 4 --trace out --trace-every 20")).log,
            ""
        );
        let trace = folder.trace("out");
        let seen: std::collections::BTreeSet<_> = trace
            .iter()
            .flat_map(|line| line["creatures"].as_array().unwrap())
            .map(|one| (one["species"].as_str(), one["state"].as_str()))
            .collect();
        assert_eq!(seen.len(), states, "{seen:?}");
    }
}

#[test]
fn the_picture_shows_trails_in_their_states_colours_with_y_up() {
    let piece = Piece::of(
        "room { size = { 10, 10 } } populate { 'fish', at = { 1, 9 } }",
        "state 'a' { color = '#ff0000', steer = { seek { { 9, 9 } } }, on = { after { 5, go = 'b' } } }
         state 'b' { color = '#00ff00', steer = { arrive { { 6, 1 }, weight = 4 } } }",
    );
    piece.succeed("sim . --seconds 20 --picture out.png");
    let picture = tiny_skia::Pixmap::load_png(piece.file("out.png")).unwrap();
    let at = |x: f32, y: f32| picture.pixel((30.0 + x * 140.0) as u32, (30.0 + (10.0 - y) * 140.0) as u32).unwrap();
    assert!(at(6.0, 1.0).green() == 255 && at(6.0, 1.0).red() == 0);
    assert!(at(4.0, 9.0).red() > at(4.0, 8.0).red() + 8);
}

#[test]
fn a_version_1_recording_plays_whole_or_up_to_a_cut() {
    let recording = include_str!("../fixtures/recording-v1.rec");
    let folder = Piece::new(&[("whole.rec", recording), ("cut.rec", &recording[..recording.len() - 4])]);
    assert_eq!(folder.succeed("replay whole.rec --report report --trace out").out, "before\t1\nafter\t2\n");
    assert_eq!(["ticks", "reloads"].map(|field| folder.json("report")[field].as_u64().unwrap()), [40, 1]);
    assert_eq!(folder.trace("out")[3]["visitors"][0]["position"], json!([3.0, 4.0, 0.0]));
    assert_has(&folder.succeed("replay cut.rec").log, &["cut off after tick 30"]);

    folder.save("newer.rec", recording.replace("\"version\":1", "\"version\":99"));
    assert_has(&folder.bestiary("replay newer.rec").log, &["version 99"]);
}

#[test]
fn a_film_shows_the_last_seconds_as_the_look_has_them() {
    let fish =
        "body { radius = 1 } look { shape = 'dot', color = '#00ff00' } state 'a' { steer = { seek { { 90, 5 } } } }";
    let piece = Piece::of("room { size = { 20, 10 } } populate { 'fish', at = { 2, 5 } }", fish);
    piece.succeed("sim . --seconds 6 --film out.gif --film-seconds 4");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames: Vec<_> = options
        .read_info(std::fs::File::open(piece.file("out.gif")).unwrap())
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
        .collect();
    assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 400);
    // Its nose, which is a radius ahead, at 48 pixels a metre.
    let nose =
        |frame: &gif::Frame| (0..960).rfind(|x| frame.buffer[(240 * 960 + x) * 4 + 1] > 128).unwrap() as f32 / 48.0;
    assert!((nose(&frames[59]) - nose(&frames[0]) - 3.93).abs() < 0.1 && (8.0..9.0).contains(&nose(&frames[59])));
}
