//! Being watched, files that rotate, and opening hours.

use std::net::UdpSocket;
use std::time::Duration;

use crate::running::{Running, Sender, get, until_status};
use crate::support::*;

#[test]
fn health_tells_an_empty_room_from_a_dead_tracker() {
    let piece = Piece::of(&format!("{ALONE} tracker 'a\"b' {{ timeout = 1 }}"), "");
    let (mut run, sender): (_, Sender) = Running::listening(&piece, "--health 0");
    let port = run.port_in_log("/health");
    until_status(port, 503, "tracker_dead", || {});
    until_status(port, 200, "empty", || sender.say("/tuio/2Dcur alive; /tuio/2Dcur fseq -1"));
    let one = || sender.say("/tuio/2Dcur alive 1; /tuio/2Dcur set 1 0.5 0.5 0.0 0.0 0.0; /tuio/2Dcur fseq -1");
    let health = until_status(port, 200, "ok", one);
    assert_eq!([&health["creatures"], &health["visitors"]], [1, 1]);
    until_status(port, 503, "tracker_dead", || {});
    let metrics =
        ["# TYPE bestiary_ticks_total counter\n", "\nbestiary_creatures 1\n", "{tracker=\"a\\\"b\",sender=\"0\"} 0\n"];
    assert_has(&get(port, "/metrics").1, &metrics);
}

#[cfg(unix)]
#[test]
fn health_tells_of_a_late_loop_and_the_studio_serves_it_too() {
    let piece = Piece::of(ALONE, "");
    let mut run = Running::start(&piece, "--studio 0 --no-state");
    let (port, id) = (run.port_in_log("watch it at"), run.child.id().to_string());
    let signal = |name: &str| assert!(std::process::Command::new("kill").args([name, &id]).status().unwrap().success());
    let hold_up = || {
        signal("-STOP");
        std::thread::sleep(Duration::from_millis(200));
        signal("-CONT");
    };
    assert!(until_status(port, 503, "late", hold_up)["ticks_late"].as_u64().unwrap() > 10);
    until_status(port, 200, "empty", || {});
}

#[test]
fn a_heartbeat_goes_out_over_osc() {
    let (piece, socket) = (Piece::of(ALONE, ""), UdpSocket::bind("127.0.0.1:0").unwrap());
    socket.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
    let mut run = Running::start(&piece, &format!("--no-studio --heartbeat {}", socket.local_addr().unwrap()));
    run.socket = socket;
    let [first, second] = [run.datagram().remove(0), run.datagram().remove(0)];
    assert_eq!((&*first.addr, &first.args[1..]), ("/bestiary/heartbeat", &["empty".into(), 1.into(), 0.into()][..]));
    assert!(second.args[0].clone().int() > first.args[0].clone().int());
}

#[cfg(unix)]
#[test]
fn systemd_is_told_of_readiness_life_and_the_end() {
    let piece = Piece::of(ALONE, "");
    let socket = std::os::unix::net::UnixDatagram::bind(piece.file("notify")).unwrap();
    let mut command = piece.command("run . --no-studio --seconds 1.5");
    assert!(command.env("NOTIFY_SOCKET", piece.file("notify")).output().unwrap().status.success());
    socket.set_nonblocking(true).unwrap();
    let mut bytes = [0; 200];
    let said = Vec::from_iter(std::iter::from_fn(|| {
        socket.recv(&mut bytes).ok().map(|length| String::from_utf8_lossy(&bytes[..length]).into_owned())
    }));
    assert_eq!(said[..2], ["READY=1\nWATCHDOG=1\nSTATUS=empty\n"; 2]);
    assert_eq!(said.last().unwrap(), "STOPPING=1\n");
}

#[cfg(unix)]
#[test]
fn the_unit_quotes_what_it_is_given() {
    let piece = Piece::new(&[("50% \"$off\"/fish.lua", "")]);
    let output =
        piece.command("service").env("USER", "keeper").args(["50% \"$off\"", "--osc", "3333"]).output().unwrap();
    let unit = String::from_utf8(output.stdout).unwrap();
    assert_has(
        &unit,
        &["Type=notify\nUser=keeper\n", "WatchdogSec=", "/50%% \\\"$$off\\\"\" \"--osc\" \"3333\" \"--resume\"\n"],
    );
    assert_eq!(piece.bestiary("service starter --oscc 3333").code, 2);
}

#[cfg(unix)]
#[test]
fn launchd_and_task_scheduler_get_each_word_as_it_was_given() {
    let name = r#"é <a> & "b\" c\"#;
    let piece = Piece::new(&[(&format!("{name}/fish.lua"), "")]);
    let printed = |manager| {
        let output =
            piece.command("service --for").env("USER", "keeper").args([manager, name, "--osc", "3333"]).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let (agent, task) = (printed("launchd"), printed("task-scheduler"));
    assert!(agent.is_ascii() && task.is_ascii());
    let texts = |xml: &str| {
        let document = roxmltree::Document::parse(xml).unwrap();
        let leaves = document.descendants().filter(|node| node.is_element() && node.first_element_child().is_none());
        leaves
            .map(|node| format!("{}={};", node.tag_name().name(), node.text().unwrap_or_default()))
            .collect::<String>()
    };
    let words = format!("/{name};string=--osc;string=3333;string=--resume;");
    assert_has(&texts(&agent), &[&words, "key=KeepAlive;true=;", "key=ProcessType;string=Interactive;"]);
    let arguments = r#"/é <a> & \"b\\\" c\\" "--osc" "3333" "--resume";"#;
    assert_has(&texts(&task), &[arguments, "ExecutionTimeLimit=PT0S;", "Interval=PT1M;", "Policy=IgnoreNew;"]);
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert_has(&Piece::new(&[]).succeed(&format!("completions {shell}")).out, &["replay", "made-up-visitors"]);
    }
}

#[test]
fn logs_and_recordings_keep_within_their_sizes_and_each_part_plays() {
    let fish = "feelings { age = 0 } state 's' { drift = { age = 0.1 }, run = function() while true do print(string.rep('x', 200)) wait(0) end end }";
    let piece = Piece::of(ALONE, fish);
    piece.succeed("run . --no-studio --seconds 8 --made-up-visitors 4 --log a.log --log-megabytes 0.01 --record a.rec --record-megabytes 0.07");
    let total = |ending: &str| {
        let parts = ["a", "a.1", "a.2", "a.3"].map(|stem| piece.read(&format!("{stem}.{ending}")).len());
        assert!(!piece.file(&format!("a.4.{ending}")).exists());
        parts.iter().sum::<usize>()
    };
    assert!(total("log") <= 10_000 && total("rec") <= 70_000, "{} and {}", total("log"), total("rec"));
    assert!(piece.read("a.1.log").starts_with("20"));

    let parts = ["a.3", "a.2", "a.1", "a"].map(|stem| {
        piece.succeed(&format!("replay {stem}.rec --trace t.jsonl"));
        piece.trace("t.jsonl")
    });
    for pair in parts.windows(2) {
        let (end, start) = (pair[0].last().unwrap(), &pair[1][0]);
        assert_eq!((&end["tick"], &end["creatures"]), (&start["tick"], &start["creatures"]));
        assert_eq!(end["visitors"].as_array().unwrap().len(), start["visitors"].as_array().unwrap().len());
    }
    assert_eq!(parts[3].last().unwrap()["tick"], 240);
}

#[test]
fn a_disk_that_fails_costs_a_line_and_is_tried_again() {
    let piece = Piece::of(ALONE, "");
    let mut run = Running::start(&piece, "--no-studio --snapshot-every 0.1 --health 0");
    let (port, room) = (run.port_in_log("/health"), piece.file(".bestiary/state/main"));
    std::fs::rename(&room, piece.file("away")).unwrap();
    // A folder that is only missing would be made again.
    while std::fs::write(&room, "").is_err() {
        let _ = std::fs::remove_dir_all(&room);
    }
    until_status(port, 503, "cannot_save", || {});
    (0..20).for_each(|_| drop(run.frame()));
    std::fs::remove_file(&room).unwrap();
    until_status(port, 200, "empty", || {});
    let log = run.end();
    assert_eq!(["cannot write", "snapshots again"].map(|part| log.matches(part).count()), [1, 1], "{log}");
}

/// Each cut, with the minutes from the start.
fn cuts(hours: &str, start: &str, minutes: u32) -> String {
    let clock = "backstage {} on { during { 'open', run = function() print('open', now() // 60) end },
        during { 'shut', run = function() print('shut', now() // 60) end } }";
    let piece = format!(
        "scene 'shut' {{}} scene 'open' {{}} {hours} hours {{ 'shut' }} populate {{ 'fish' }} show {{ time_zone = 'Europe/Berlin' }}"
    );
    let ended = Piece::of(&piece, clock).succeed(&format!("sim . --clock {start} --seconds {}", minutes * 60));
    assert_eq!(ended.log, "");
    ended.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn hours_go_by_local_time_and_weekday() {
    let weekend = "hours { 'open', days = 'Fri-Sun', from = '23:50', to = '0:10' }";
    // 6 June 2030 is a Thursday.
    assert_eq!(cuts(weekend, "2030-06-06T23:40", 40), "shut 0");
    assert_eq!(cuts(weekend, "2030-06-07T23:40", 40), "shut 0 open 10 shut 30");
    assert_eq!(cuts(weekend, "2030-06-10T00:05", 10), "open 0 shut 5");
}

#[test]
fn hours_hold_across_changes_of_the_clocks() {
    // In 2030 Berlin skips 02:00 to 03:00 on 31 March, and has that hour twice on 27 October.
    assert_eq!(cuts("hours { 'open', from = '1:55', to = '3:05' }", "2030-03-31T01:50", 20), "shut 0 open 5 shut 15");
    assert_eq!(cuts("hours { 'open', from = '2:10', to = '9:00' }", "2030-03-31T01:50", 30), "shut 0 open 20");
    assert_eq!(
        cuts("hours { 'open', from = '2:30', to = '3:00' }", "2030-10-27T02:20", 110),
        "shut 0 open 10 shut 100"
    );
}

#[test]
fn mistakes_in_a_venue_are_named() {
    let cases = [
        ("hours { 'a', from = '6pm' }", "`from` cannot be \"6pm\""),
        ("hours { 'a', to = '24:01' }", "`to` cannot be"),
        ("hours { 'a', days = 'mon-fry' }", "\"mon-fri, sun\""),
        ("hours { 'b' }", "no scene called \"b\""),
        ("portal { 'y', to = 'b' }", "no zone called \"y\""),
        ("portal { 'z', to = '../b' }", "cannot be the name of a room"),
        ("sensor 's' { topic = 'a/#/b' }", "# comes last"),
        ("sensor 's' { topic = 'a', to = 'fsh' }", "fish"),
    ];
    for (line, part) in cases {
        let piece = Piece::of(&format!("scene 'a' {{}} zone 'z' {{ rect = {{ 0, 0, 1, 1 }} }}\n{line}"), "");
        assert_has(&piece.refusal(), &["piece.lua:2", part]);
    }
    assert_has(&Piece::of("show { time_zone = 'Europe/Atlantis' }", "").succeed("check .").log, &["no time zone"]);
    assert_has(
        &Piece::of("", "").bestiary("run . --no-studio --broker mqtt://me:secret@127.0.0.1").log,
        &["BESTIARY_MQTT_USER"],
    );
}
