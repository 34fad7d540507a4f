//! The shared pieces, among real people. They need `../shared` beside the checkout.

use std::collections::HashMap;

use crate::support::*;

const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared");

fn sim(piece: &str, tracks: Option<&str>, flags: &str) -> (Piece, String) {
    let folder = Piece::new(&[]);
    let mut command = folder.command(&format!("sim --report report {flags}"));
    command
        .arg(format!("{SHARED}/pieces/{piece}"))
        .args(tracks.map(|file| format!("--visitors={SHARED}/data/visitors/{file}")));
    let output = command.output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{log}");
    (folder, log)
}

#[test]
#[ignore = "needs ../shared"]
fn minnows_greet_real_people_for_seconds_at_a_time() {
    for tracks in ["crowds_zara01.txt", "students003.txt", "biwi_hotel.txt"] {
        let (folder, log) = sim("pond", Some(tracks), "--seconds 120 --visitors-fit --trace out --trace-every 3");
        assert!(!log.contains("warning"), "{log}");
        let (mut since, mut greetings) = (HashMap::new(), Vec::new());
        for line in folder.trace("out") {
            let now = line["time"].as_f64().unwrap();
            for minnow in line["creatures"].as_array().unwrap() {
                let id = minnow["id"].as_u64().unwrap();
                if minnow["state"] == "greet" {
                    since.entry(id).or_insert(now);
                } else {
                    greetings.extend(since.remove(&id).map(|start| now - start));
                }
            }
        }
        greetings.sort_by(f64::total_cmp);
        let (median, brief) = (greetings[greetings.len() / 2], greetings.partition_point(|&seconds| seconds < 0.3));
        println!("{tracks}: {} greetings, median {median:.1} s, {brief} under 0.3 s", greetings.len());
        assert!(greetings.len() > 300 && median > 2.0 && brief * 10 < greetings.len());
    }
}

#[test]
#[ignore = "needs ../shared"]
fn each_sample_of_a_real_file_is_played_at_its_time_and_place() {
    let (folder, _) = sim("pond", Some("crowds_zara01.txt"), "--seconds 361 --trace out --trace-every 12");
    let trace = folder.trace("out");
    let text = std::fs::read_to_string(format!("{SHARED}/data/visitors/crowds_zara01.txt")).unwrap();
    for row in text.lines().map(|line| line.split('\t').map(|cell| cell.parse().unwrap()).collect::<Vec<f32>>()) {
        let mut visitors = trace[row[0] as usize / 10]["visitors"].as_array().unwrap().iter();
        assert!(
            visitors.any(|visitor| vector(&visitor["position"]).distance([row[2], row[3], 0.0].into()) < 1e-4),
            "{row:?}"
        );
    }
    let ids = trace
        .iter()
        .flat_map(|line| line["visitors"].as_array().unwrap())
        .map(|visitor| visitor["id"].as_u64().unwrap());
    assert_eq!(ids.max(), Some(148));
}

#[test]
#[ignore = "needs ../shared"]
fn the_flock_and_the_crowd_run_unchanged() {
    for (piece, count) in [("flock", 10_000), ("crowd", 100_000)] {
        let (folder, log) = sim(piece, None, "--seconds 2 --made-up-visitors 50");
        assert_eq!((log.as_str(), folder.json("report")["creatures"].as_u64()), ("", Some(count)));
    }
}
