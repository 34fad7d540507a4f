//! From a slider to its effect, and what an open studio costs the tick.
//!
//! `cargo bench --bench studio`

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};

const ROOM: &str = "room { size = { 50, 50 } } populate { 'fish', count = 10000 }";
const FISH: &str = "senses { range = 1, visitors = 3 } feelings { fear = 0 } look { glow = 0 }
    state 'school' { steer = { separate { weight = 2, distance = 0.3 }, align {}, cohere {}, wander {} }, on = { see { 'visitor', go = 'dart' } } }
    state 'dart' { steer = { flee { it } }, drift = { fear = 1 }, on = { lose { it, go = 'school' } } }";

/// Does all that a page does, with a creature picked and every overlay on, and turns a knob twice a second. Gives
/// the milliseconds from each turn to the first frame in which a creature shows it.
fn attend(address: &str) -> Result<Vec<f64>> {
    let (mut socket, _) = tungstenite::connect(format!("ws://{address}/live"))?;
    if let tungstenite::stream::MaybeTlsStream::Plain(stream) = socket.get_ref() {
        stream.set_nodelay(true)?;
    }
    for request in [
        json!({ "type": "pick", "id": 7 }),
        json!({ "type": "overlays", "names": ["scents", "routes", "creature heat", "visitor heat"] }),
    ] {
        socket.send(request.to_string().into())?;
    }
    let (mut delays, mut turned, mut frames) = (Vec::new(), None::<Instant>, 0u32);
    while let Ok(message) = socket.read() {
        let tungstenite::Message::Binary(frame) = message else { continue };
        let (glow, wanted) = (frame[24 + 17], [1, 0][delays.len() % 2]);
        delays.extend(turned.take_if(|_| glow == wanted * 255).map(|turned| turned.elapsed().as_secs_f64() * 1000.0));
        frames += 1;
        if frames.is_multiple_of(15) && turned.is_none() {
            // At moments that fall all over the tick.
            std::thread::sleep(Duration::from_millis(u64::from(frames / 15 * 7 % 33)));
            turned = Some(Instant::now());
            let _ =
                socket.send(json!({ "type": "tune", "name": "fish/look/glow", "value": wanted }).to_string().into());
        }
    }
    Ok(delays)
}

/// The median tick, and the delays.
fn run(studio: &str, is_open: bool) -> Result<(f64, Vec<f64>)> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("piece.lua"), ROOM)?;
    std::fs::write(folder.path().join("fish.lua"), FISH)?;
    let flags = format!("run . --seed 1 --threads 1 --seconds 5 --made-up-visitors 10 --report report {studio}");
    let mut child = Command::new(env!("CARGO_BIN_EXE_bestiary"))
        .args(flags.split(' '))
        .current_dir(folder.path())
        .stderr(Stdio::piped())
        .spawn()?;
    let mut log = BufReader::new(child.stderr.take().context("no log")?).lines().map_while(std::io::Result::ok);
    let delays = if is_open {
        attend(&log.find_map(|line| Some(line.split_once("http://")?.1.to_owned())).context("no address")?)?
    } else {
        Vec::new()
    };
    child.wait()?;
    let report: Value = serde_json::from_slice(&std::fs::read(folder.path().join("report"))?)?;
    Ok((report["tick_ms"]["p50"].as_f64().context("no figure")?, delays))
}

fn spread(mut values: Vec<f64>) -> String {
    values.sort_by(f64::total_cmp);
    format!("{:.2} ({:.2} to {:.2})", values[values.len() / 2], values[0], values[values.len() - 1])
}

fn main() -> Result<()> {
    let (mut ticks, mut delays) = ([const { Vec::new() }; 3], Vec::new());
    // The rounds take turns, so that a noisy machine slows all alike.
    for round in 0..21 {
        let (tick, own) = run(if round % 3 == 0 { "--no-studio" } else { "--studio 0" }, round % 3 == 2)?;
        ticks[round % 3].push(tick);
        delays.extend(own);
    }
    println!(
        "10,000 creatures, in ms: median (least to most)\n\n| No studio | No page open | A page open | Slider to effect |\n|--:|--:|--:|--:|"
    );
    println!("| {} | {} |", ticks.map(spread).join(" | "), spread(delays));
    Ok(())
}
