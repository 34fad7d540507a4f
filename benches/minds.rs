//! What a rule tree costs, and what happens when there is far more thinking than a tick allows.
//!
//! `cargo bench --bench minds`

use std::process::Command;
use std::time::Instant;

use anyhow::Result;
use bestiary::{Options, Show};

const ROOM: &str = "room { size = { 50, 50 } } populate { 'fish', count = 10000 }
    for i = 1, 4 do zone('band ' .. i) { rect = { 0, i * 3 - 3, 50, 41 } } end";

/// The same states serve with and without the tree, so that the steering is alike.
const FISH: &str = "senses { range = 1, fov = 270 }
    for i = 1, 10 do feelings { ['mood ' .. i] = between(0, 1) } traits { ['bent ' .. i] = between(0, 1) } end
    for i = 1, 20 do state('state ' .. i) {
      steer = { separate { weight = 2, distance = 0.3 }, align {}, cohere { weight = 0.6 }, wander { weight = 0.4 } },
      drift = { ['mood 1'] = 0.05, ['mood 2'] = -0.05 } } end";

/// Twenty leaves under four branches, whose zones overlap so that most creatures weigh them all.
const TREE: &str = "for branch = 1, 4 do local leaves = {}
      for i = branch * 5 - 4, branch * 5 do
        table.insert(leaves, rule('leaf ' .. i) { strength = (i <= 10 and 'mood ' .. i or 'bent ' .. i - 10), go = 'state ' .. i })
      end
      rules { rule('branch ' .. branch) { zone = 'band ' .. branch, rules = leaves } } end";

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
    compare_tree()?;
    println!("\n10,000 creatures that all want to think on every tick, under `run` for 10 s\n");
    println!(
        "| Wanted, over what ran | Tick p50 | Tick p99 | Late p99 | Had a turn | Longest wait, ms |\n|--:|--:|--:|--:|--:|--:|"
    );
    [1000, 2500].into_iter().try_for_each(overload)
}

fn compare_tree() -> Result<()> {
    let pieces = [piece(FISH)?, piece(&format!("{FISH} {TREE}"))?];
    let mut times = [Vec::new(), Vec::new()];
    // The rounds take turns, so that a noisy machine slows both alike.
    for round in 0..14 {
        let mut show = Show::open(pieces[round % 2].path(), Options::default().threads(1))?;
        let start = Instant::now();
        (0..150).for_each(|_| show.step());
        times[round % 2].push(start.elapsed().as_secs_f64() * 1000.0 / 150.0);
        assert_eq!(show.problems(), [""; 0]);
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    let shown = |times: &[f64]| format!("{:.2} ({:.2} to {:.2})", times[3], times[0], times[6]);
    println!("10,000 creatures, one thread, ms a tick: median (least to most) of 7 rounds\n");
    println!(
        "| No rules | 20 leaves | Ratio |\n|--:|--:|--:|\n| {} | {} | {:.2} |",
        shown(&times[0]),
        shown(&times[1]),
        times[1][3] / times[0][3]
    );
    Ok(())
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
