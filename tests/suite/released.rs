//! What the first release shipped and wrote still loads, resumes and plays. It is in `../shared/released`.

use std::path::Path;
use std::process::Command;

use crate::support::*;

/// Runs the program on a released piece, and gives the log.
#[track_caller]
fn succeed(command: &mut Command, piece: &str) -> String {
    let output = command.arg(format!("{SHARED}/released/{piece}")).output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{piece}: {log}");
    log
}

#[test]
#[ignore = "needs ../shared"]
fn each_released_piece_runs_without_a_word_and_passes_its_own_tests() {
    let (folder, pieces) = (Piece::new(&[]), pieces_in(&Path::new(SHARED).join("released/scripts")));
    assert_eq!(pieces.len(), 23);
    for piece in pieces.iter().map(|name| format!("scripts/{name}")) {
        assert_eq!(succeed(&mut folder.command("sim --seconds 10 --made-up-visitors 3"), &piece), "", "{piece}");
        assert_has(&succeed(&mut folder.command("test"), &piece), &[" passed, 0 failed"]);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn each_released_snapshot_resumes_whole() {
    // The counts are those that the first release reported as it wrote them.
    for (name, creatures) in [("atrium", 503), ("kitchen", 324), ("stage", 16), ("village", 47)] {
        let folder = Piece::new(&[]);
        folder.save("kept", std::fs::read(format!("{SHARED}/released/{name}.snapshot")).unwrap());
        let resume = |flags: &str| {
            let log = succeed(&mut folder.command(&format!("sim --resume kept {flags}")), &format!("scripts/{name}"));
            assert_eq!(log, "", "{name}");
        };
        resume("--seconds 0 --report report");
        assert_eq!(["ticks", "creatures"].map(|field| folder.json("report")[field].clone()), [750, creatures]);
        resume("--seconds 10 --made-up-visitors 3");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_released_recording_plays_to_its_end() {
    let folder = Piece::new(&[]);
    succeed(&mut folder.command("replay --report report --trace trace --trace-every 240"), "starter.rec");
    assert_eq!(["ticks", "script_errors"].map(|field| folder.json("report")[field].clone()), [240, 0]);
    assert!(!folder.trace("trace")[1]["visitors"].as_array().unwrap().is_empty());
}
