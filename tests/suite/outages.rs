//! A show starts without what is missing, follows files that move, and loses nothing to a power cut.

use std::io::{Read, Write};
use std::net::{TcpListener, UdpSocket};
use std::time::Duration;

use crate::running::{Running, Sender, get, until_status};
use crate::support::*;

const ROOM: &str = ".bestiary/state/main";

#[track_caller]
fn until(what: &str, mut holds: impl FnMut() -> bool) {
    assert!((0..1500).any(|_| holds() || (std::thread::sleep(Duration::from_millis(20)), false).1), "never {what}");
}

fn with_health(piece: &Piece, flags: &str) -> (Running, u16) {
    let mut run = Running::start(piece, &format!("--health 0 {flags}"));
    let port = run.port_in_log("/health and");
    (run, port)
}

fn names_in(piece: &Piece, folder: &str) -> Vec<String> {
    let entries = piece.file(folder).read_dir().into_iter().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn ports_that_are_taken_are_had_once_they_are_free() {
    let (udp, tcp) =
        (UdpSocket::bind("127.0.0.1:0").unwrap(), [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap()));
    let (osc, [studio, frames, query]) = (udp.local_addr().unwrap(), tcp.each_ref().map(|it| it.local_addr().unwrap()));
    let piece = Piece::of(ALONE, "on { message { '/hi', run = function() print('heard') end } }");
    let (mut run, port) =
        with_health(&piece, &format!("--osc {osc} --studio {studio} --websocket {frames} --oscquery {query}"));
    let missing = until_status(port, 503, "missing", || {})["missing"].to_string();
    assert_has(
        &missing,
        &["cannot listen on", "cannot open the studio", "cannot serve frames", "cannot serve OSCQuery"],
    );

    drop((udp, tcp));
    until_status(port, 200, "empty", || {});
    Sender::to(osc.port()).say("/hi");
    assert_eq!(run.printed(), "heard");
    assert_eq!(get(studio.port(), "/").0, 200);
    assert_has(&get(query.port(), "/?HOST_INFO").1, &[&format!("\"OSC_PORT\":{}", osc.port())]);
    assert_has(&run.end(), &["the studio works now", &format!("watch it at http://{studio}")]);
}

#[test]
fn files_and_folders_that_are_missing_are_used_once_they_come() {
    let piece = Piece::of(ALONE, "");
    let flags = "--no-studio --visitors late/tracks --visitors-loop --log late/log --record late/rec --trace late/trace --report late/report";
    let (mut run, port) = with_health(&piece, flags);
    until("all missed", || until_status(port, 503, "missing", || {})["missing"].as_array().unwrap().len() == 4);
    piece.save("late/tracks", "0 1 3 4\n9000 1 3 4\n");
    until_status(port, 200, "ok", || {});
    run.until_visitors(&[[3.0, 4.0]], || {});
    piece.save("late/tracks", "0 1 5 6\n9000 1 5 6\n");
    run.until_visitors(&[[5.0, 6.0]], || {});
    run.end();

    assert_has(&piece.read("late/log"), &["is running", "the track file works now"]);
    piece.succeed("replay late/rec --report again");
    assert_eq!(piece.json("again")["ticks"], piece.json("late/report")["ticks"]);
    assert_eq!(piece.trace("late/trace").last().unwrap()["tick"], piece.json("again")["ticks"]);
}

/// No name server is asked, since no name can have a label this long.
#[test]
fn a_receiver_whose_name_does_not_resolve_holds_up_no_other() {
    let name = "x".repeat(300);
    let piece = Piece::of(ALONE, "");
    let (run, port) = with_health(&piece, &format!("--no-studio --stream {name}:9 --heartbeat {name}:10"));
    until("both missed", || until_status(port, 503, "missing", || {})["missing"].as_array().unwrap().len() == 2);
    assert_eq!(run.creatures().len(), 1);
}

/// Windows lets nobody remove the folder in which a program was started.
#[cfg(unix)]
#[test]
fn a_piece_that_is_removed_and_copied_anew_is_followed_with_its_state_log_and_recording() {
    let piece = Piece::of(ALONE, "state 'old' {}");
    let mut run = Running::start(&piece, "--no-studio --log show.log --record show.rec");
    run.wait_for_log("is running");
    until("removed", || std::fs::remove_dir_all(piece.path()).is_ok());
    (0..45).for_each(|_| drop(run.frame()));
    assert!(!piece.path().exists(), "a copy would land inside it");

    piece.save("fish.lua", "state 'new' {}");
    piece.save("piece.lua", ALONE);
    run.wait_for_state("old", "new");
    until("kept", || names_in(&piece, ROOM).iter().any(|name| name.starts_with("snapshot-")));
    until("recorded", || std::fs::read_to_string(piece.file("show.rec")).is_ok_and(|text| text.lines().count() > 2));
    piece.save("fish.lua", "state 'newer' {}");
    run.wait_for_state("new", "newer");
    assert_has(&piece.succeed("run . --no-studio --seconds 0").log, &["another bestiary is keeping"]);
    run.end();
    assert_has(&piece.read("show.log"), &["reloaded fish.lua"]);
    piece.succeed("replay show.rec --trace t");
    assert_eq!(piece.trace("t").last().unwrap()["creatures"][0]["state"], "newer");
}

#[cfg(unix)]
#[test]
fn a_link_to_the_piece_that_is_pointed_elsewhere_is_followed() {
    let files = [
        ("a/piece.lua", ALONE),
        ("a/fish.lua", "state 'a' {}"),
        ("b/piece.lua", ALONE),
        ("b/fish.lua", "state 'b' {}"),
    ];
    let piece = Piece::new(&files);
    std::os::unix::fs::symlink("a", piece.file("current")).unwrap();
    let run = Running::piece(&piece, "current", "--no-studio");
    run.wait_for_state("a", "a");
    std::os::unix::fs::symlink("b", piece.file("next")).unwrap();
    std::fs::rename(piece.file("next"), piece.file("current")).unwrap();
    run.wait_for_state("a", "b");
    until("kept", || names_in(&piece, &format!("b/{ROOM}")).iter().any(|name| name.starts_with("snapshot-")));
}

#[cfg(target_os = "linux")]
#[test]
fn files_that_do_not_change_are_not_read_again() {
    let piece = Piece::of(ALONE, &format!("--[[{}]]", "x".repeat(500_000)));
    let run = Running::start(&piece, "--no-studio --no-state");
    let read_after = |frames| {
        (0..frames).for_each(|_| drop(run.frame()));
        let counts = std::fs::read_to_string(format!("/proc/{}/io", run.child.id())).unwrap();
        counts.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()
    };
    until("rested", || {
        let before = read_after(0);
        read_after(90) - before < 100_000
    });
}

#[cfg(unix)]
fn under_shell(piece: &Piece, setup: &str, flags: &str) -> std::process::Command {
    let mut shell = std::process::Command::new("sh");
    let line = format!("{setup}; exec \"$0\" run . --no-studio --report report {flags}");
    shell.args(["-c", &line, env!("CARGO_BIN_EXE_bestiary")]).current_dir(piece.path());
    shell
}

#[cfg(unix)]
#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    for (setup, goes_on) in [("trap '' HUP", true), ("true", false)] {
        let piece = Piece::of(ALONE, "");
        let mut child =
            under_shell(&piece, setup, "--seconds 4 --log log").stderr(std::process::Stdio::null()).spawn().unwrap();
        until("started", || std::fs::read_to_string(piece.file("log")).is_ok_and(|log| log.contains("is running")));
        assert!(std::process::Command::new("kill").args(["-HUP", &child.id().to_string()]).status().unwrap().success());
        assert!(child.wait().unwrap().success());
        assert_eq!(piece.json("report")["ticks"] == 120, goes_on, "{setup}");
    }
}

#[cfg(unix)]
#[test]
fn a_limit_on_the_size_of_files_is_only_logged() {
    let piece = Piece::of("populate { 'fish', count = 2000 }", "");
    let output = under_shell(&piece, "ulimit -f 16", "--seconds 1 --trace trace").output().unwrap();
    assert!(output.status.success());
    assert_has(&String::from_utf8_lossy(&output.stderr), &["trace: File too large", "main: File too large"]);
    assert_eq!(piece.json("report")["ticks"], 30);
}

/// Nobody reads the pipe, so the thread that writes the trace never comes back.
#[cfg(unix)]
#[test]
fn a_thread_that_hangs_shows_in_health_until_it_goes_on() {
    let piece = Piece::of(ALONE, "");
    assert!(std::process::Command::new("mkfifo").arg(piece.file("pipe")).status().unwrap().success());
    let (mut run, port) = with_health(&piece, "--no-studio --trace pipe --seconds 120");
    run.wait_for_log("the thread \"trace\" has been stuck");
    assert_has(&until_status(port, 503, "thread_failed", || {})["failed_threads"].to_string(), &["trace"]);
    let mut pipe = std::fs::File::open(piece.file("pipe")).unwrap();
    std::thread::spawn(move || std::io::copy(&mut pipe, &mut std::io::sink()));
    until_status(port, 200, "empty", || {});
}

#[test]
fn a_file_that_a_power_cut_has_emptied_costs_nothing() {
    let (room, fish) = ("populate { 'fish', count = 7 }\n", "feelings { joy = between(0, 1) }\nstate 'swim' {}\n");
    let half = [&fish.as_bytes()[..33], &[0; 16]].concat();
    let losses: [(_, Option<&[u8]>); 6] = [
        ("piece.lua", Some(b"")),
        ("piece.lua", Some(&[0; 31])),
        ("piece.lua", None),
        ("fish.lua", Some(b"")),
        ("fish.lua", Some(&[0; 4096])),
        ("fish.lua", Some(&half)),
    ];
    for (file, left) in losses {
        let piece = Piece::of(room, fish);
        let resume = |seconds: f32| {
            let log =
                piece.succeed(&format!("run . --no-studio --resume --seed 1 --seconds {seconds} --trace trace")).log;
            (log, piece.trace("trace").pop().unwrap()["creatures"].clone())
        };
        let (before, text) = (resume(0.1).1, piece.read(file));
        left.map_or_else(|| std::fs::remove_file(piece.file(file)).unwrap(), |bytes| piece.save(file, bytes));
        // The first lasts until the watcher has looked, and the rest would use up the snapshots.
        for seconds in [2.2, 0.0, 0.0, 0.0] {
            let (log, after) = resume(seconds);
            assert_has(&log, &["the last version that worked is running"]);
            assert_eq!(after, before, "{file} as {left:?}");
        }
        assert!(left.is_none() || piece.read(&format!(".bestiary/state/recovered/{file}")) == text);
    }
}

#[test]
fn a_world_that_gives_way_to_an_emptier_one_is_copied_aside() {
    let dying = "on { after { 0.2, run = function() vanish() end } }";
    for (edit, text) in [
        ("piece.lua", "populate { 'fish', count = 8 }"),
        ("fish.lua", "-- no feelings"),
        ("fish.lua", &format!("feelings {{ joy = 1 }} {dying}")),
    ] {
        let piece = Piece::of("populate { 'fish', count = 9 }", "feelings { joy = 1 }");
        let resume = |flags: &str| piece.succeed(&format!("run . --no-studio --resume {flags}")).log;
        assert!(!(resume("--seconds 0") + &resume("--seconds 0")).contains("emptier"));
        piece.save(edit, text);
        assert_has(&resume("--seconds 1 --snapshot-every 0.1"), &["emptier", "fuller-00000001"]);
        piece.save("piece.lua", "populate { 'fish', count = 9 }");
        piece.save("fish.lua", "feelings { joy = 0 }");
        piece.succeed(&format!("sim . --seconds 0 --resume {ROOM}/fuller-00000001 --trace t"));
        let creatures = piece.trace("t")[0]["creatures"].as_array().unwrap().clone();
        assert_eq!(Vec::from_iter(creatures.iter().map(|one| one["feelings"]["joy"].as_f64())), [Some(1.0); 9]);
    }
}

#[test]
fn stored_files_that_cannot_be_read_are_never_deleted() {
    let piece = Piece::of(ALONE, "");
    for (round, flag) in ["--resume", ""].into_iter().enumerate() {
        (1..4).for_each(|number| piece.save(&format!("{ROOM}/snapshot-0000000{number}"), "bestiary snapshot 2\nnewer"));
        piece.save(".bestiary/state/last-good.piece", "bestiary piece 2\nnewer");
        assert_has(
            &piece.succeed(&format!("run . --no-studio --seconds 0.5 --snapshot-every 0.05 {flag}")).log,
            &["set aside"],
        );
        let kept = |folder: &str| {
            let files = names_in(&piece, folder).into_iter().map(|name| std::fs::read(piece.file(folder).join(name)));
            files.flatten().filter(|bytes| bytes.ends_with(b"newer")).count()
        };
        assert_eq!([kept(ROOM), kept(".bestiary/state")], [3, 1].map(|count| count * (round + 1)));
    }
}

/// The broker is a stand-in that speaks just enough MQTT 3.1.1 to refuse the third of three filters.
#[test]
fn a_subscription_that_the_broker_refuses_is_reported() {
    let broker = TcpListener::bind("127.0.0.1:0").unwrap();
    let piece = Piece::of("sensor 'bell' { topic = 'house/bell' }", "");
    let (_run, port) = with_health(&piece, &format!("--no-studio --broker mqtt://{}", broker.local_addr().unwrap()));
    let mut client = broker.accept().unwrap().0;
    let mut packet_of = |kind: u8, reply: &dyn Fn(&[u8]) -> Vec<u8>| {
        let mut head = [0; 2];
        client.read_exact(&mut head).unwrap();
        let mut body = vec![0; head[1].into()];
        client.read_exact(&mut body).unwrap();
        assert!(head[0] == kind && head[1] < 128);
        client.write_all(&reply(&body)).unwrap();
    };
    packet_of(0x10, &|_| vec![0x20, 2, 0, 0]);
    packet_of(0x82, &|body| vec![0x90, 5, body[0], body[1], 0, 0, 0x80]);
    assert_has(
        &until_status(port, 503, "missing", || {})["missing"].to_string(),
        &["refuses the subscription to house/bell"],
    );
}
