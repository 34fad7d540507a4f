//! How the cost of opening a piece and running its first ticks grows with what is in it. Ten times as much should take
//! about ten times as long.
//!
//! `cargo bench --bench growth`

use std::time::Instant;

use anyhow::Result;
use bestiary::{Options, Show};

const SPECIES: [(&str, &str); 5] = [
    ("ball", "body { solid = true }"),
    ("table", "thing { is = { 'fixed', 'surface' }, height = 0.8 } body { radius = 0.4 }"),
    ("cup", "thing {} body { radius = 0.05 }"),
    ("flea", "thing {} state 's' { run = function(me) me:push(vec(0, 0, 2)) end }"),
    ("cook", "thing { reach = 1 } on { every { 0.1, run = function(me) me:holding() end } }"),
];

/// Each with the least `N` that it is tried with, and its ticks. `ROOM` has a square metre for each of `N`.
const PIECES: [(&str, usize, u32, &str); 6] = [
    ("solid bodies born at one point", 250, 6, "ROOM populate { 'ball', count = N, at = { side / 2, side / 2 } }"),
    (
        "the same in a small zone",
        250,
        6,
        "ROOM zone 'z' { rect = { 2, 2, 2, 2 } } populate { 'ball', count = N, zone = 'z' }",
    ),
    ("the same in a room of 16 by 10 m, which holds 4,500", 250, 6, "populate { 'ball', count = N, at = { 8, 5 } }"),
    (
        "loose things and surfaces",
        2400,
        0,
        "ROOM populate { 'table', count = N / 2 } populate { 'cup', count = N / 2 }",
    ),
    ("the same, flying", 2400, 30, "ROOM populate { 'table', count = N / 2 } populate { 'flea', count = N / 2 }"),
    (
        "users among things that land",
        1000,
        30,
        "ROOM populate { 'cook', count = N / 2 } populate { 'flea', count = N / 2 }",
    ),
];

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for (name, text) in SPECIES {
        std::fs::write(folder.path().join(format!("{name}.lua")), text)?;
    }
    println!(
        "One thread, in seconds\n\n| Piece | Least | That many | Ten times | A hundred times |\n|---|--:|--:|--:|--:|"
    );
    for (name, least, ticks, text) in PIECES {
        print!("| {name} | {least} |");
        for count in [least, least * 10, least * 100] {
            let text = text.replace("ROOM", "local side = math.sqrt(N) room { size = { side, side } }");
            std::fs::write(folder.path().join("piece.lua"), format!("local N = {count} {text}"))?;
            let start = Instant::now();
            let mut show = Show::open(folder.path(), Options::default().threads(1))?;
            (0..ticks).for_each(|_| show.step());
            print!(" {:.2} |", start.elapsed().as_secs_f64());
            assert_eq!(show.problems(), [""; 0]);
        }
        println!();
    }
    Ok(())
}
