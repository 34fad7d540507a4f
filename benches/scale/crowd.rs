//! The crowd, through the `bestiary` program.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::resized;

/// A second layer, whose `run` wakes each second, and reads and sets a feeling.
const BUSY: &str = r#"
layer "mood" {}
state "muse" { layer = "mood", run = function(me)
  wait(random())
  while true do me.feelings.curiosity = me.feelings.curiosity * 0.99 wait(1) end
end }"#;

fn append(piece: &TempDir, file: &str, text: &str) {
    writeln!(std::fs::OpenOptions::new().append(true).open(piece.path().join(file)).unwrap(), "{text}").unwrap();
}

fn crowd(count: usize, is_busy: bool) -> TempDir {
    let piece = resized("crowd", count);
    append(&piece, "minnow.lua", if is_busy { BUSY } else { "" });
    piece
}

fn start(piece: &TempDir, arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestiary"));
    command.args(arguments.split(' ')).args(["--threads", "2", "--report", "report.json"]);
    command.current_dir(piece.path()).stderr(Stdio::null()).spawn().unwrap()
}

/// Its report, and the most kilobytes that it held, where the system says.
fn finish(piece: &TempDir, mut child: Child) -> (Value, f64) {
    let mut peak = f64::NAN;
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = line.and_then(|line| line.trim().trim_end_matches(" kB").parse().ok()).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(50));
    }
    assert!(child.wait().unwrap().success());
    (serde_json::from_slice(&std::fs::read(piece.path().join("report.json")).unwrap()).unwrap(), peak)
}

fn ticks(report: &Value) -> String {
    ["p50", "p99", "max"].map(|figure| format!("{:.1}", report["tick_ms"][figure].as_f64().unwrap())).join(" | ")
}

pub fn growth() {
    println!("\n| Minnows | Each in a `run` | Median ms | 99th percentile | Most | ns each | kB each |");
    println!("|--:|---|--:|--:|--:|--:|--:|");
    let measure = |count, is_busy, seconds: u32| {
        let piece = crowd(count, is_busy);
        finish(&piece, start(&piece, &format!("sim . --seconds {seconds} --made-up-visitors {}", count / 2000)))
    };
    let (_, empty) = measure(1, false, 9000);
    for (count, is_busy) in
        [false, true].into_iter().flat_map(|it| [10_000, 100_000, 1_000_000].map(|count| (count, it)))
    {
        let (report, peak) = measure(count, is_busy, 5);
        let (time, memory) =
            (report["tick_ms"]["p50"].as_f64().unwrap() * 1e6 / count as f64, (peak - empty) / count as f64);
        println!("| {count} | {} | {} | {time:.0} | {memory:.2} |", if is_busy { "yes" } else { "no" }, ticks(&report));
    }
}

pub fn reload() {
    println!("\n| Saves | Median ms | 99th percentile | Most |\n|--:|--:|--:|--:|");
    for saves in [0, 8] {
        let piece = crowd(100_000, false);
        let child = start(&piece, "run . --seconds 12 --no-studio --no-state");
        std::thread::sleep(Duration::from_secs(1));
        for save in 0..saves {
            std::thread::sleep(Duration::from_secs(1));
            append(&piece, "minnow.lua", &format!("state 'new {save}' {{ run = function() end }}"));
        }
        let (report, _) = finish(&piece, child);
        println!("| {} | {} |", report["reloads"], ticks(&report));
    }
}

pub fn heap() {
    println!("\n| 10,000 minnows | Median ms | 99th percentile | Most |\n|---|--:|--:|--:|");
    let lure = "layer 'lure' {} state 'drawn' { layer = 'lure', steer = { seek { { 25, 25 }, weight = 50 } } }";
    let limited = format!("{lure} senses {{ neighbours = 12 }}");
    for (name, more) in [("at the usual density", ""), ("in one spot", lure), ("in one spot, 12 neighbours", &limited)]
    {
        let piece = crowd(10_000, false);
        append(&piece, "minnow.lua", more);
        println!("| {name} | {} |", ticks(&finish(&piece, start(&piece, "sim . --seconds 30")).0));
    }
}
