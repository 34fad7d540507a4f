//! `bestiary run`: saves, frames, recordings and the loop.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use rosc::{OscMessage, OscType};

use crate::running::Running;
use crate::sandbox::RUNAWAYS;
use crate::support::*;

#[test]
fn saves_reach_the_osc_output_however_they_are_made() {
    let fish = |state: &str| format!("local lib = require('lib.names')\nbody {{}}\nstate('{state}' .. lib) {{}}\n");
    let piece = Piece::new(&[("piece.lua", ALONE), ("fish.lua", &fish("first")), ("lib/names.lua", "return ''")]);
    let mut run = Running::start(&piece, "--no-studio");
    run.wait_for_state("first", "first");

    piece.save("fish.lua", fish("in place"));
    run.wait_for_state("first", "in place");

    piece.save(".fish.lua.tmp", fish("renamed"));
    std::fs::rename(piece.file("fish.lua"), piece.file("fish.lua~")).unwrap();
    std::fs::rename(piece.file(".fish.lua.tmp"), piece.file("fish.lua")).unwrap();
    run.wait_for_state("in place", "renamed");

    // The first half is good Lua with no states, so taking it would show as "idle".
    let text = fish("halves");
    let (first, second) = text.split_at(text.find("state").unwrap());
    piece.save("fish.lua", first);
    std::thread::sleep(Duration::from_millis(200));
    std::fs::OpenOptions::new()
        .append(true)
        .open(piece.file("fish.lua"))
        .unwrap()
        .write_all(second.as_bytes())
        .unwrap();
    run.wait_for_state("renamed", "halves");

    piece.save("fish.lua", "state 'broken' {");
    run.wait_for_log("the fish carries on with the last version that worked");
    piece.save("lib/names.lua", "return '!'");
    run.wait_for_state("halves", "halves!");
}

#[test]
fn each_datagram_stands_alone_and_a_frame_is_whole() {
    let layers: String =
        (0..25).map(|n| format!("layer '{n:060}' {{}} state '{n:059}' {{ layer = '{n:060}' }} ")).collect();
    let piece = Piece::new(&[
        ("piece.lua", "populate { 'fish', count = 60, at = { 3, 4 }, heading = 90 } populate { 'hydra' }"),
        ("fish.lua", "state 'still' {} layer 'voice' {} state 'quiet' { layer = 'voice' }"),
        ("hydra.lua", &layers),
    ]);
    let run = Running::start(&piece, "--no-studio");
    let mut messages = Vec::new();
    for part in 0.. {
        let datagram = run.datagram();
        assert_eq!(
            (datagram[0].addr.as_str(), &datagram[0].args[..2]),
            ("/bestiary/frame", &[0, part].map(OscType::Int)[..])
        );
        messages.extend(datagram[1..].iter().cloned());
        if datagram[0].args[2] == OscType::Int(part + 1) {
            break;
        }
    }
    let named = |texts: [&str; 2]| [OscType::Int(1)].into_iter().chain(texts.map(OscType::from)).collect::<Vec<_>>();
    assert_eq!(
        messages[0].args,
        [named(["fish", "still"]), [3.0, 4.0, 0.0, 0.0, 0.0, 0.0, 90.0].map(OscType::Float).into()].concat()
    );
    assert_eq!((messages[1].addr.as_str(), &messages[1].args), ("/bestiary/layer", &named(["voice", "quiet"])));
    assert_eq!(messages.len(), 60 * 2 + 26 + 1);
    assert_eq!(
        messages.last(),
        Some(&OscMessage { addr: "/bestiary/end".into(), args: vec![OscType::Int(0), OscType::Int(61)] })
    );
}

#[test]
fn a_live_runs_inputs_give_its_hash() {
    // More thinking than any machine can do in a tick, and a runaway, so that the clock decides much.
    let fish = "senses { range = 2 } state 's' { steer = { separate {}, seek { 'visitor' }, wander { weight = 1 } },
        on = { after { 0.5, run = function(me) if me.id < 3 then while true do shared.spins = (shared.spins or 0) + math.sin(random()) end end end } },
        run = function(me) while true do for _ = 1, 100000 do end me.memory.turns = (me.memory.turns or 0) + 1 wait() end end }";
    let piece = Piece::of("populate { 'fish', count = 400 }", fish);
    let mut run = Running::start(&piece, "--no-studio --seconds 4 --made-up-visitors 3 --record night --report live");
    run.wait_for_log("runaway");
    piece.save("fish.lua", fish.replace("weight = 1", "weight = 3"));
    assert!(run.child.wait().unwrap().success());
    assert_has(&piece.read("night"), &["\"calls\"", "\"stopped\"", "\"reload\""]);

    piece.succeed("replay night --threads 1 --lanes portable --report again");
    let [live, again] = ["live", "again"]
        .map(|report| ["hash", "ticks", "reloads", "script_errors"].map(|field| piece.json(report)[field].clone()));
    assert_eq!(live, again);
}

#[test]
fn a_replay_names_the_first_tick_that_differs() {
    let fish =
        "state 's' { steer = { wander {} }, on = { message { 'nudge', run = function(me) me:push(vec(1, 0)) end },
        message { 'note', run = function(me) me.memory.noted = true end } } }";
    let piece = Piece::of("populate { 'fish', count = 3 }", fish);
    piece.succeed("run . --no-studio --seconds 6 --record night");
    assert_eq!(piece.succeed("replay night").log, "");
    let replay_with = |name: &str| {
        let message = format!(r#"{{"tick":41,"inputs":[{{"message":{{"to":"all","name":"{name}","value":"nil"}}}}]}}"#);
        piece.save("edited", piece.read("night").replace("{\"tick\":60,", &format!("{message}\n{{\"tick\":60,")));
        let ended = piece.bestiary("replay edited");
        assert_eq!(ended.code, 1);
        ended.log
    };
    assert_has(&replay_with("nudge"), &["differs from edited, first at tick 41\n"]);
    assert_has(&replay_with("note"), &["first at tick 150, or since tick 0"]);
}

#[test]
fn runaways_and_an_unread_output_lose_no_tick_and_no_creature() {
    let handlers: String =
        RUNAWAYS.iter().map(|(code, _)| format!("every {{ 0.1, run = function() {code} end }},\n")).collect();
    let piece = Piece::of(
        "populate { 'fish', count = 5 }",
        &format!("on {{ {handlers} every {{ 0, run = function() print(('x'):rep(1e4)) end }} }}"),
    );
    let run = Running::start(&piece, "--no-studio");
    assert!((0..120).all(|_| run.creatures().len() == 5));
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_run_cleanly() {
    for signal in ["-INT", "-TERM"] {
        let piece = Piece::of(ALONE, "");
        let mut run = Running::start(&piece, "--no-studio --report report");
        (0..3).for_each(|_| drop(run.datagram()));
        assert!(
            std::process::Command::new("kill").args([signal, &run.child.id().to_string()]).status().unwrap().success()
        );
        assert!(run.child.wait().unwrap().success());
        assert!(
            (2..1800).contains(&piece.json("report")["ticks"].as_u64().unwrap())
                && piece.json("report")["late_ms"]["max"].is_f64()
        );
    }
}

#[test]
fn the_studio_serves_only_its_own_page() {
    let piece = Piece::of(ALONE, "");
    let mut run = Running::start(&piece, "--studio 0");
    let address = run.wait_for_log("http://").split("http://").nth(1).unwrap().to_owned();
    let status = |path: &str, headers: &str| {
        let (mut stream, mut answer) = (TcpStream::connect(&address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer[9..12].to_owned()
    };
    let own = format!("Host: {address}");
    assert_eq!(
        [status("/", &own), status("/ui/dom.js", &own), status("/../mod.rs", &own), status("/fish.lua", &own)],
        ["200", "200", "404", "404"]
    );
    assert_eq!(
        [status("/", "Host: other.example"), status("/live", &format!("{own}\r\nOrigin: http://other.example"))],
        ["403"; 2]
    );
}

#[test]
fn a_piece_that_is_too_heavy_is_told_which_state_or_function_to_lighten() {
    let room = "room { size = { 20, 20 } } populate { 'fish', count = 12000 } populate { 'rock', count = 9 }";
    let fish = "senses { range = 20 } state 'rest' { on = { after { 0, go = 'shoal' } } }\nstate 'shoal' { steer = { cohere {} } }";
    let piece = Piece::new(&[("piece.lua", room), ("fish.lua", fish), ("rock.lua", "")]);
    let mut run = Running::start(&piece, "--no-state --threads 1");
    run.wait_for_log("too heavy for this machine");
    run.wait_for_log("a smaller `distance`");
    run.wait_for_log("12000 fish in \"shoal\", each with about");
    drop(run);
    let thinker = "state 'muse' { run = function() while true do for _ = 1, 3000 do end wait() end end }";
    let piece = Piece::of("populate { 'fish', count = 20000 }", thinker);
    Running::start(&piece, "--no-state").wait_for_log("it belongs to fish in \"muse\": `run`");
}
