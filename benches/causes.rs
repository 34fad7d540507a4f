//! What a search costs in the kitchen, and in ten kitchens' worth of things.
//!
//! `cargo bench --bench causes`

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

/// Each tick, a new user is born before some appliance, uses it, and goes. The kitchen is kept as it was, so that
/// every search has all its work to do.
const DRIVER: &str = "backstage {} state 'drive' { run = function(me) local all = {}
    for _, kind in ipairs { 'tap', 'hob', 'toaster', 'kettle', 'mixer', 'radio', 'blender', 'candle', 'microwave' } do
      for _, it in ipairs(me:nearby(kind)) do all[#all + 1] = it.position.x < 12 and it.position.y < 8 and it or nil end
    end
    while true do
      local at = pick(all).position * vec(1, 1, 0)
      spawn('probe', { at = at + vector.normalize(vec(6, 5) - at) * 0.8 }) wait()
    end end }
    on { every { 19, run = function() print(verdict().number) end } }";
const PROBE: &str = "thing { is = 'person', reach = 2, height = 1.75 } body { radius = 0.25 }
    state 'use' { run = function(me) me.feelings.soaked = random() me:use() vanish() end }";

fn copy(from: &Path, to: &Path) -> Result<()> {
    std::fs::create_dir_all(to)?;
    for entry in from.read_dir()? {
        let path = entry?.path();
        let target = to.join(path.file_name().unwrap_or_default());
        if path.is_dir() { copy(&path, &target)? } else { _ = std::fs::copy(path, target)? }
    }
    Ok(())
}

fn kitchen(folder: &Path, copies: usize, causes: &str) -> Result<()> {
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/kitchen"), folder)?;
    let read = |name| std::fs::read_to_string(folder.join(name));
    let each = format!(
        "for k = 0, {} do populate {{ name, at = {{ x + k % 5 * 12, y + k // 5 * 8, z }}, heading = heading }} end",
        copies - 1
    );
    let layout = read("lib/layout.lua")?.replace("populate { name, at = { x, y, z }, heading = heading }", &each);
    // No fact lasts, and nothing that is spilled or toppled stays so.
    let kinds = read("lib/kinds.lua")?.replace("lasts = {", "lasts = brief {");
    let brief = "local function brief(all) for name in pairs(all) do all[name] = 0.01 end return all end";
    let piece = format!(
        "room {{ size = {{ 60, 16, 3 }} }} place 'middle' {{ 6, 5 }} require 'lib.kinds' require 'lib.plots' require 'lib.layout' populate {{ 'driver' }} causes {{ {causes} }}"
    );
    let spills = ["puddle", "slick", "spirits", "shards", "fire"].map(|name| format!("{name}.lua"));
    for name in &spills {
        std::fs::write(
            folder.join(name),
            std::fs::read_to_string(folder.join(name))? + "on { after { 0, run = vanish } }",
        )?;
    }
    let files = [("lib/layout.lua", layout), ("lib/kinds.lua", format!("{brief} {kinds}")), ("piece.lua", piece)];
    for (name, text) in files.into_iter().chain([("driver.lua", DRIVER.into()), ("probe.lua", PROBE.into())]) {
        std::fs::write(folder.join(name), text)?;
    }
    Ok(())
}

fn main() -> Result<()> {
    println!("ms for a tick's one search, at the 99th percentile: median (least to most) of 7 rounds\n");
    println!("| | 300 things | 3,000 things |\n|---|--:|--:|");
    for (name, causes) in [("as declared", "work = 2e5"), ("with no early stop", "work = 2e5, stop = 1e6")] {
        let (folder, mut times) = (tempfile::tempdir()?, [Vec::new(), Vec::new()]);
        let paths = ["small", "large"].map(|name| folder.path().join(name));
        kitchen(&paths[0], 1, causes)?;
        kitchen(&paths[1], 10, causes)?;
        // The rounds take turns, so that a noisy machine slows both alike.
        for round in 0..14 {
            let mut command = Command::new(env!("CARGO_BIN_EXE_bestiary"));
            command
                .current_dir(&paths[round % 2])
                .args("sim . --seconds 20 --threads 1 --profile --report r.json --seed".split(' '));
            let output = command.arg((round / 2).to_string()).output()?;
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            let searches: u32 = String::from_utf8(output.stdout)?.lines().next().unwrap_or_default().parse()?;
            assert!(searches > 500, "only {searches} searches in 570 ticks");
            let report: serde_json::Value = serde_json::from_slice(&std::fs::read(paths[round % 2].join("r.json"))?)?;
            times[round % 2].push(report["phase_ms"]["cause"]["p99"].as_f64().context("the report has no phases")?);
        }
        let shown = times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            format!("{:.3} ({:.3} to {:.3})", times[3], times[0], times[6])
        });
        println!("| {name} | {} |", shown.join(" | "));
    }
    Ok(())
}
