//! Snapshots, `--resume`, and the last good piece.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::Value;

use crate::running::Running;
use crate::support::*;

const PIECE: &str = "room { size = { 30, 30, 3 } } place 'well' { 3, 3 } door 'gate' { { 20, 0 }, { 20, 2 } } scent 'musk' { half_life = 999 }
    scene 'day' {} scene 'night' {} preset 'calm' { ['fish/body/max_speed'] = 0.25 }
    populate { 'fish', count = 3, at = { 5, 5 } } populate { 'shoal', at = { 5, 5 } }
    populate { 'tray', at = { 9, 9 } } populate { 'cup', at = { 9, 9 } }";

/// Each does its deeds once, and from then on tells what has come of them whenever its `run` starts.
const FISH: &str = "body { max_speed = 1 } senses { range = 30 } feelings { fear = 0 } traits { size = between(1, 2), liking = toward(0) }
    layer 'voice' {} state 'quiet' { layer = 'voice', on = { invited { 'shoal', go = 'sing' } } } state 'sing' { layer = 'voice' }
    state 'young' { run = function(me)
        local friend = me:nearby('fish')[1]
        local ring = { name = 'ring' }
        ring.self, me.feelings.fear, me.traits.liking[friend], me.traits.liking.rain = ring, 0.75, 0.5, 0.25
        me.memory = { friend = friend, ring = ring, again = ring, bytes = '\\255', far = math.huge, at = vector.create(1, 2, 3) }
        shared.count = (shared.count or 0) + 1
        reward('manner', choose({ bow = 1 }, 'manner') and -99)
        open('gate') cut_to('night') fade_to('calm', 0) lay('musk', 5) wait(2)
        go('old', friend, { pace = 7 })
    end }
    state 'old' { params = { pace = 1 }, steer = { wander {} }, run = function(me, it)
        local m, bows = me.memory, 0
        for _ = 1, 100 do bows += choose({ bow = 1, nod = 1 }, 'manner') == 'bow' and 1 or 0 end
        print(it == m.friend and not it.gone, m.ring.self == m.again, m.bytes:byte(), m.far, m.at.z, me.traits.liking[it],
            me.traits.liking.rain, shared.count, #me.group.members, bows < 20, is_open('gate'), (playing()))
    end }";

const TOLD: &str = "true\ttrue\t255\tinf\t3\t0.5\t0.25\t3\t3\ttrue\ttrue\tnight\n";

fn family() -> Piece {
    Piece::new(&[
        ("piece.lua", PIECE),
        ("fish.lua", FISH),
        ("shoal.lua", "group { size = 3, invites = 'fish', within = 9 }"),
        ("tray.lua", "thing { is = 'surface', parts = { cup = { 0.2, 0, 0.1 } } } body { radius = 0.3 }"),
        (
            "cup.lua",
            "thing {} body { radius = 0.05 } state 'sit' { run = function(me) wait(0.1) print(select(2, me:holder())) end }",
        ),
    ])
}

/// With `run`s that have not returned when the snapshot is taken.
fn waiting() -> Piece {
    let piece = family();
    piece.save("fish.lua", FISH.replace("(playing()))", "(playing())) wait(1e6)"));
    piece.save("cup.lua", piece.read("cup.lua").replace("holder()))", "holder())) wait(1e6)"));
    piece
}

fn sorted(text: &str) -> Vec<&str> {
    let mut lines: Vec<_> = text.lines().collect();
    lines.sort();
    lines
}

#[test]
fn a_snapshot_holds_all_that_creatures_have_become() {
    let piece = waiting();
    let before = piece.succeed("sim . --seconds 5 --snapshot kept --trace before.jsonl");
    let after = piece.succeed("sim . --seconds 3 --resume kept --trace after.jsonl");
    assert_eq!(sorted(&before.out), sorted(&format!("on\npart\n{}", TOLD.repeat(3))));
    assert_eq!((sorted(&after.out), &*after.log), (sorted(&before.out), ""));
    let (before, after) = (piece.trace("before.jsonl"), piece.trace("after.jsonl"));
    assert_eq!(before.last(), after.first());
    let fish = after.last().unwrap()["creatures"].as_array().unwrap().iter().filter(|one| one["species"] == "fish");
    assert!(fish.map(|fish| vector(&fish["velocity"]).length()).all(|speed| speed > 0.0 && speed < 0.251));
}

#[test]
fn a_run_that_has_returned_is_not_run_again() {
    let piece = family();
    piece.succeed("sim . --seconds 5 --snapshot kept");
    assert_eq!(piece.succeed("sim . --seconds 3 --resume kept").out, "");
}

#[test]
fn a_world_with_no_run_goes_on_as_if_it_had_never_stopped() {
    let fish = "feelings { zeal = between(0, 1) } senses { range = 2 }
        state 'a' { steer = { wander {}, separate {}, align {} }, drift = { zeal = 0.01 }, on = { after { between(1, 4), go = { a = 1, b = 1 } } } }
        state 'b' { steer = { cohere {} }, on = { every { 0.7, go = { a = 1, b = 3 } } } }";
    let piece = Piece::of("room { size = { 9, 9 }, edges = 'wrap' } populate { 'fish', count = 40 }", fish);
    piece.succeed("sim . --seconds 20 --report whole.json");
    piece.succeed("sim . --seconds 7 --snapshot kept");
    piece.succeed("sim . --seconds 13 --resume kept --report halves.json");
    assert_eq!(piece.json("whole.json")["hash"], piece.json("halves.json")["hash"]);
}

#[test]
fn a_snapshot_opens_under_changed_scripts() {
    let fish = "feelings { fear = 0.5, joy = 0.25 } state 'a' { on = { after { 1, go = 'b' } } } state 'b' {} layer 'x' {} state 'c' { layer = 'x' }";
    let piece = Piece::of("populate { 'fish', count = 2, at = { 8, 5 } } populate { 'eel' }", fish);
    piece.save("eel.lua", "");
    piece.succeed("sim . --seconds 2 --snapshot kept");
    std::fs::remove_file(piece.file("eel.lua")).unwrap();
    piece.save("crab.lua", "body {}");
    piece.save("fish.lua", "feelings { awe = 1, joy = 0 } state 'new' {} state 'b' {}");
    piece.save("piece.lua", "room { size = { 4, 4 } } populate { 'fish', count = 3 } populate { 'crab' }");
    assert_has(&piece.succeed("sim . --seconds 0 --resume kept --trace t.jsonl").log, &["no species \"eel\""]);
    let creatures = piece.trace("t.jsonl")[0]["creatures"].as_array().unwrap().clone();
    let told =
        |one: &Value| format!("{} {} {} {}", one["id"], one["species"], one["state"], one["feelings"]).replace('"', "");
    assert_eq!(
        Vec::from_iter(creatures.iter().map(told)),
        [
            "1 fish b {awe:1.0,joy:0.25}",
            "2 fish b {awe:1.0,joy:0.25}",
            "4 crab idle {}",
            "5 fish new {awe:1.0,joy:0.0}"
        ]
    );
    assert!(creatures.iter().all(|one| vector(&one["position"]).max_element() <= 4.0));
}

#[test]
fn a_visitor_who_is_remembered_has_gone() {
    let fish = "senses { visitors = 200 } state 'look' { on = { see { 'visitor', go = 'know' } } }
        state 'know' { run = function(me, it) me.memory.who = me.memory.who or it print(it.species, it.gone, it == me.memory.who) wait(99) end }";
    let piece = Piece::of(ALONE, fish);
    assert_eq!(piece.succeed("sim . --seconds 5 --made-up-visitors 1 --snapshot kept").out, "visitor\tfalse\ttrue\n");
    assert_eq!(piece.succeed("sim . --seconds 1 --resume kept").out, "visitor\ttrue\ttrue\n");
}

#[test]
fn version_1_of_each_stored_format_opens() {
    let piece = waiting();
    piece.save("kept", include_bytes!("../fixtures/snapshot-v1"));
    let expected = format!("on\npart\n{}", TOLD.repeat(3));
    assert_eq!(sorted(&piece.succeed("sim . --seconds 1 --resume kept").out), sorted(&expected));

    let piece = Piece::of("}", "");
    piece.save(".bestiary/state/last-good.piece", include_bytes!("../fixtures/piece-v1"));
    assert_eq!(Running::start(&piece, "--no-studio").creatures(), [(1, "kept".to_owned())]);
}

/// Rust's own names for these may change, and rooms of an earlier release read them too.
#[test]
fn a_snapshot_still_has_each_name_that_version_1_had() {
    fn names(value: &rmpv::Value, within: &str) -> BTreeSet<String> {
        let entries = value.as_map().into_iter().flatten().map(|(key, value)| (format!("{within}/{key}"), value));
        let items = value.as_array().into_iter().flatten().map(|item| (within.to_owned(), item));
        entries.chain(items).flat_map(|(path, value)| names(value, &path).into_iter().chain([path])).collect()
    }
    let of_file = |bytes: &[u8]| {
        let mut packed = flate2::read::GzDecoder::new(bytes.strip_prefix(b"bestiary snapshot 1\n").unwrap());
        names(&rmpv::decode::read_value(&mut packed).unwrap(), "")
    };
    let piece = waiting();
    piece.succeed("sim . --seconds 5 --snapshot kept");
    let [old, new] =
        [include_bytes!("../fixtures/snapshot-v1"), &std::fs::read(piece.file("kept")).unwrap()[..]].map(of_file);
    assert!(old.len() > 60);
    assert_eq!(Vec::from_iter(old.difference(&new)), [""; 0]);
}

#[test]
fn damage_anywhere_in_a_snapshot_is_named() {
    let piece = family();
    piece.succeed("sim . --seconds 3 --snapshot kept");
    let whole = std::fs::read(piece.file("kept")).unwrap();
    let flipped = |place: usize| [&whole[..place], &[!whole[place]], &whole[place + 1..]].concat();
    let newer = [b"bestiary snapshot 2", &whole[19..]].concat();
    let cases = [
        (flipped(whole.len() / 2), "is damaged"),
        (flipped(whole.len() - 6), "is damaged"),
        (whole[..whole.len() - 1].to_vec(), "is damaged"),
        (vec![0; 99], "is not a bestiary snapshot"),
        (newer, "is in version 2"),
    ];
    for (bytes, cause) in cases {
        piece.save("kept", bytes);
        let ended = piece.bestiary("sim . --seconds 1 --resume kept");
        assert_eq!(ended.code, 1);
        assert_has(&ended.log, &["kept", cause]);
    }
}

fn snapshots(piece: &Piece) -> BTreeSet<std::path::PathBuf> {
    let paths = piece.file(".bestiary/state/main").read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.file_name().unwrap().to_string_lossy().starts_with("snapshot-")).collect()
}

#[test]
fn resume_falls_back_past_a_damaged_snapshot() {
    let piece = Piece::of(ALONE, "");
    let run = || piece.succeed("run . --no-studio --resume --seconds 0.1").log;
    assert_has(&run(), &["starts afresh"]);
    [3, 6, 9].into_iter().for_each(|tick| assert_has(&run(), &[&format!("resuming from tick {tick}")]));
    assert_eq!(snapshots(&piece).len(), 3);
    std::fs::write(snapshots(&piece).last().unwrap(), "bestiary snapshot 1\n").unwrap();
    assert_has(&run(), &["is damaged", "the one before is tried", "resuming from tick 9"]);
}

/// The next snapshot is due every other tick, so most kills come in the middle of one. At most the one that is being
/// written is lost: each start must find the newest that was whole when the last was killed.
#[test]
fn it_resumes_after_a_hundred_kills() {
    let fish = "state 'count' { steer = { wander {} }, run = function(me) me.memory.id = me.memory.id or me.id assert(me.memory.id == me.id) wait(1e6) end }";
    let piece = Piece::of("room { size = { 50, 50 } } populate { 'fish', count = 1000 }", fish);
    let (mut last, mut state, mut cut_short) = (0, 7u64, 0);
    for round in 0..100 {
        let mut run = Running::start(&piece, "--no-studio --resume --snapshot-every 0.03");
        let said = run.wait_for_log("resum");
        let tick = said.rsplit(' ').next().unwrap().parse().unwrap_or(0);
        assert!(!said.contains("damaged") && (round == 0 || tick > last), "{said} after tick {last}");
        assert_has(&run.wait_for_log("is running"), &["1000 creatures"]);
        let before = snapshots(&piece).pop_last();
        while snapshots(&piece).pop_last() == before {
            assert_eq!(run.child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(2));
        }
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let is_writing = || {
            let mut names = piece.file(".bestiary/state/main").read_dir().unwrap();
            names.any(|entry| entry.unwrap().file_name().to_string_lossy().starts_with('.'))
        };
        std::thread::sleep(Duration::from_micros((state >> 33) % 35_000));
        // Every fourth waits to catch one in the act.
        let _ = round % 4 == 0 && (0..200_000).any(|_| is_writing());
        drop(run);
        (last, cut_short) = (tick, cut_short + u32::from(is_writing()));
    }
    assert!(cut_short > 0);
    let ended = piece.succeed("run . --no-studio --resume --seconds 0.2 --report r.json");
    assert_eq!((&piece.json("r.json")["script_errors"], ended.log.contains("damaged")), (&0.into(), false));
}

#[test]
fn a_script_broken_at_closing_time_does_not_stop_the_morning() {
    let piece = Piece::new(&[
        ("piece.lua", ALONE),
        ("fish.lua", "state(require 'lib.name') {}"),
        ("lib/name.lua", "return 'first'"),
    ]);
    let mut run = Running::start(&piece, "--no-studio");
    run.wait_for_state("first", "first");
    piece.save("lib/name.lua", "return 'second'");
    run.wait_for_state("first", "second");
    run.end();

    piece.save("fish.lua", "state {");
    assert_eq!(piece.bestiary("run . --no-studio --no-state --seconds 1").code, 1);
    let mut run = Running::start(&piece, "--no-studio");
    run.wait_for_log("the last version that worked is running");
    run.wait_for_log("fish.lua:1");
    piece.save("fish.lua", "state 'mended' {}");
    run.wait_for_state("second", "mended");
}

#[test]
fn a_recording_of_a_resumed_show_replays_to_the_same_bits() {
    let piece = waiting();
    piece.succeed("run . --no-studio --seconds 0.5 --record night.rec");
    piece.succeed("run . --no-studio --seconds 2 --resume --made-up-visitors 2 --record night.rec --report live.json");
    piece.succeed("replay night.rec --report again.json");
    assert_eq!(piece.json("live.json")["hash"], piece.json("again.json")["hash"]);
    piece.succeed("replay night.1.rec --report earlier.json");
    assert_eq!([&piece.json("earlier.json")["ticks"], &piece.json("again.json")["ticks"]], [15, 75]);
}

#[test]
fn a_species_that_is_only_renamed_keeps_its_creatures() {
    let piece = Piece::of("populate { 'fish', count = 2 }", "state 'swim' { steer = { wander {} } }");
    piece.succeed("sim . --seconds 1 --snapshot kept --trace before.jsonl");
    std::fs::rename(piece.file("fish.lua"), piece.file("carp.lua")).unwrap();
    piece.save("piece.lua", "populate { 'carp', count = 2 }");
    piece.succeed("sim . --seconds 0 --resume kept --trace after.jsonl");
    assert_eq!(
        piece.read("before.jsonl").lines().last().unwrap().replace("fish", "carp"),
        piece.read("after.jsonl").trim()
    );
}

#[test]
fn a_slip_of_the_hand_loses_neither_the_world_nor_its_recording() {
    let piece = Piece::of(ALONE, "");
    piece.succeed("run . --no-studio --resume --seconds 0.5 --record night.rec");
    let night = piece.read("night.rec");
    let failing = "run . --no-studio --resume --record night.rec --broker ftp://127.0.0.1";
    assert_eq!((piece.bestiary(failing).code, piece.read("night.rec")), (1, night));

    assert_has(&piece.succeed("run . --no-studio --seconds 0").log, &["set-aside"]);
    (0..4).for_each(|_| drop(piece.succeed("run . --no-studio --seconds 0")));
    let room = piece.file(".bestiary/state/main");
    std::fs::rename(room.join("set-aside"), room.join("snapshot-90000000")).unwrap();
    assert_has(&piece.succeed("run . --no-studio --resume --seconds 0").log, &["resuming from tick 15"]);
}

/// Each edit is made once as a save, and once between a snapshot and a resume.
#[test]
fn resuming_into_changed_scripts_does_what_a_save_does() {
    let room = "populate { 'fish', at = { 5, 5 } } populate { 'band', at = { 5, 6 } } obstacle 'cart' { circle = { 2, 2, 0.5 } }";
    let fish = "feelings { zeal = 1 } layer 'voice' {} state 'hush' { layer = 'voice' }
        on { dismissed { run = function(me, it) print('dismissed by', it.species, it.gone) end } }
        rules { rule 'keen' { strength = 'zeal', go = 'free' } } state 'rest' {} state 'other' {}
        state 'free' { run = function() open('cart') end, on = { invited { 'band', go = 'member' } } } state 'member' {}
        on { when { function() return now() > 2.5 end, run = function(me)
            print(me.state, me.states.voice, me.it and me.it.species, me.group ~= nil, is_open('cart')) end } }";
    let edits: [(&[(&str, String)], _); 6] = [
        (
            &[
                ("piece.lua", room.replace("populate { 'band', at = { 5, 6 } }", "")),
                ("fish.lua", fish.replace(", on = { invited { 'band', go = 'member' } }", "")),
                ("band.lua", String::new()),
            ],
            "dismissed by band true\nmember hush band false true",
        ),
        (
            &[
                ("band.lua", "body {}".into()),
                ("fish.lua", fish.replace(", on = { invited { 'band', go = 'member' } }", "")),
            ],
            "dismissed by band false\nmember hush band false true",
        ),
        (&[("piece.lua", room.replace("2, 2, 0.5", "3, 2, 0.5"))], "member hush band true false"),
        (&[("fish.lua", fish.replace("'member'", "'joined'"))], "rest hush band false true"),
        (
            &[(
                "fish.lua",
                fish.replace(
                    "go = 'member' } } } state 'member' {}",
                    "go = 'other' } } } state 'member' { layer = 'voice' }",
                ),
            )],
            "rest hush band false true",
        ),
        (&[("fish.lua", fish.replace("go = 'free'", "go = 'other'"))], "other hush band false true"),
    ];
    for (edit, expected) in edits {
        let piece = Piece::new(&[
            ("piece.lua", room),
            ("fish.lua", fish),
            ("band.lua", "group { invites = 'fish', within = 9 }"),
        ]);
        let mut live = piece.show();
        live.seconds(2.0);
        piece.succeed("sim . --seconds 2 --snapshot kept");
        for (file, text) in edit {
            if text.is_empty() { std::fs::remove_file(piece.file(file)).unwrap() } else { piece.save(file, text) }
        }
        live.reload().unwrap();
        let resumed = piece.succeed("sim . --seconds 1 --resume kept").out.replace('\t', " ");
        assert_eq!([&*live.seconds(1.0).lines().join("\n"), resumed.trim()], [expected; 2], "{edit:?}");
    }
}
