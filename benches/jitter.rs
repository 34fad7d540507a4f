//! The default piece at several loads, and how evenly its ticks begin, beside a loop that does nothing.
//!
//! `cargo bench --bench jitter`

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

const SECONDS: u32 = 60;

fn row(load: &str, tick: [f64; 2], [sd, most, share]: [f64; 3]) {
    println!("| {load} | {:.2} | {:.2} | {sd:.3} | {most:.2} | {share:.2}% |", tick[0], tick[1]);
}

/// It sleeps to each deadline, as any timer loop would.
fn empty_loop() {
    let start = Instant::now();
    let late = (1..=SECONDS * 30).map(|tick| {
        let deadline = start + Duration::from_secs(tick.into()) / 30;
        std::thread::sleep(deadline.saturating_duration_since(Instant::now()));
        deadline.elapsed().as_secs_f64() * 1000.0
    });
    let late: Vec<f64> = late.collect();
    let mean = |of: &dyn Fn(f64) -> f64| late.iter().map(|&late| of(late)).sum::<f64>() / late.len() as f64;
    let sd = (mean(&|late| late * late) - mean(&|late| late).powi(2)).sqrt();
    row(
        "an empty loop",
        [0.0; 2],
        [sd, late.iter().copied().fold(0.0, f64::max), mean(&|late| f64::from(late > 0.5)) * 100.0],
    );
}

fn piece(load: u32) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let run = |flags: &str| {
        Command::new(env!("CARGO_BIN_EXE_bestiary")).args(flags.split_whitespace()).current_dir(folder.path()).output()
    };
    run(&format!("new piece --from {}", include_str!("../scripts/default")))?;
    let file = folder.path().join("piece/lib/load.lua");
    let text = std::fs::read_to_string(&file)?;
    let usual =
        text.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty()).context("no load")?;
    std::fs::write(file, text.replacen(usual, &load.to_string(), 1))?;
    run(&format!("run piece --no-studio --seed 1 --seconds {SECONDS} --made-up-visitors 20 --report report"))?;
    let report: serde_json::Value = serde_json::from_slice(&std::fs::read(folder.path().join("report"))?)?;
    assert_eq!(report["script_errors"], 0);
    let figure = |part: &str, name: &str| report[part][name].as_f64().unwrap_or(f64::NAN);
    row(
        &load.to_string(),
        ["p50", "p99"].map(|name| figure("tick_ms", name)),
        ["sd", "max", "percent_over_half_ms"].map(|name| figure("late_ms", name)),
    );
    Ok(())
}

fn main() -> Result<()> {
    println!(
        "{SECONDS} s each, in ms\n\n| Creatures | Tick p50 | Tick p99 | Lateness, sd | Most | Over 0.5 ms late |\n|--:|--:|--:|--:|--:|--:|"
    );
    empty_loop();
    [500, 1000, 1500, 15_000].into_iter().try_for_each(piece)?;
    println!("| the thesis, up to 1,500 | | | up to 0.2 | | 0.036% |");
    Ok(())
}
