//! What posing costs: 1,000 bodies of 20 joints, with three layered actions each that keep changing.
//!
//! `cargo bench --bench actors`

use std::time::Instant;

use anyhow::Result;
use bestiary::{Options, Show};

const WALKER: &str =
    "body { moves = 'walk' } state 'go' { steer = { wander {} }, on = { after { between(1, 2), go = 'go' } } }";

/// Each action drives all three axes of every joint, and there is always a fade under way somewhere.
const ACTOR: &str = "for j = 1, 20 do joint('j' .. j) { on = j > 1 and 'j' .. j - 1 or nil } end
    for group = 1, 3 do
      action_group('g' .. group) { weight = 0.7 }
      for variant = 1, 2 do
        local keys = { group = 'g' .. group }
        for j = 1, 20 do keys['j' .. j] = { roll = { -9, 9, by = noise(1) }, pitch = { -20, 20, by = sine(variant) }, yaw = { -5, 5, by = stride(1) } } end
        action('a' .. group .. variant)(keys)
      end
    end
    body { moves = 'walk' }
    for v = 1, 2 do state('s' .. v) { act = { 'a1' .. v, 'a2' .. v, 'a3' .. v }, steer = { wander {} }, on = { after { between(1, 2), go = 's' .. 3 - v } } } end";

fn main() -> Result<()> {
    let (folder, mut times) = (tempfile::tempdir()?, [Vec::new(), Vec::new()]);
    std::fs::write(folder.path().join("piece.lua"), "room { size = { 50, 50 } } populate { 'actor', count = 1000 }")?;
    // The rounds take turns, so that a noisy machine slows both alike.
    for round in 0..14 {
        std::fs::write(folder.path().join("actor.lua"), [WALKER, ACTOR][round % 2])?;
        let (mut show, start) = (Show::open(folder.path(), Options::default().threads(1))?, Instant::now());
        for _ in 0..150 {
            show.step();
            show.frame();
        }
        times[round % 2].push(start.elapsed().as_secs_f64() * 1000.0 / 150.0);
        assert_eq!(show.problems(), [""; 0]);
    }
    let shown = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        format!("{:.2} ({:.2} to {:.2})", times[3], times[0], times[6])
    });
    println!(
        "One thread, ms a tick: median (least to most) of 7 rounds\n\n| With no joints | Acting |\n|--:|--:|\n| {} |",
        shown.join(" | ")
    );
    Ok(())
}
