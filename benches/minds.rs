//! What happens when there is far more thinking than a tick allows.
//!
//! `cargo bench --bench minds`

use std::process::Command;

use anyhow::Result;

const ROOM: &str = "room { size = { 50, 50 } } populate { 'fish', count = 10000 }";

/// Each creature wants a turn on every tick, and the last tells how the turns went round.
const THINKER: &str = "state 'think' { steer = { separate { distance = 0.3 }, wander {} }, run = function(me)
      local last = now()
      while true do
        local sum = 0 for i = 1, TOIL do sum = sum + math.sqrt(i) end
        shared.turns, shared.longest, last = (shared.turns or 0) + 1, math.max(shared.longest or 0, now() - last), now()
        if not me.memory.served then me.memory.served, shared.served = true, (shared.served or 0) + 1 end
        if now() > 9 and not shared.told then shared.told = true print(shared.served, shared.turns / (now() * 30), shared.longest) end
        wait()
      end end }";

fn piece(fish: &str) -> Result<tempfile::TempDir> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("piece.lua"), ROOM)?;
    std::fs::write(folder.path().join("fish.lua"), fish)?;
    Ok(folder)
}

fn main() -> Result<()> {
    println!("\n10,000 creatures that all want to think on every tick, under `run` for 10 s\n");
    println!(
        "| Wanted, over what ran | Tick p50 | Tick p99 | Late p99 | Had a turn | Longest wait, ms |\n|--:|--:|--:|--:|--:|--:|"
    );
    [1000, 2500].into_iter().try_for_each(overload)
}

fn overload(toil: u32) -> Result<()> {
    let folder = piece(&format!("local TOIL = {toil} {THINKER}"))?;
    let flags = ["run", ".", "--no-studio", "--seconds", "10", "--made-up-visitors", "5", "--report", "report"];
    let output = Command::new(env!("CARGO_BIN_EXE_bestiary")).args(flags).current_dir(folder.path()).output()?;
    let told: Vec<f64> =
        String::from_utf8(output.stdout)?.split_whitespace().map(str::parse).collect::<std::result::Result<_, _>>()?;
    let report: serde_json::Value = serde_json::from_slice(&std::fs::read(folder.path().join("report"))?)?;
    let [p50, p99, late] = [("tick_ms", "p50"), ("tick_ms", "p99"), ("late_ms", "p99")]
        .map(|(part, figure)| report[part][figure].as_f64().unwrap_or(f64::NAN));
    println!("| {:.1} | {p50:.1} | {p99:.1} | {late:.1} | {} | {:.0} |", 10_000.0 / told[1], told[0], told[2] * 1000.0);
    Ok(())
}
