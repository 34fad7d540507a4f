//! The receiving half of a renderer: it draws its own part of the floor as text, until the stream stops.
//!
//! ```sh
//! cargo run --example receiver -- 127.0.0.1:9000 0 0 16 10
//! bestiary run starter --stream 127.0.0.1:9000
//! ```

mod mirror;
mod packed;

use std::net::UdpSocket;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

const COLUMNS: usize = 72;
const ROWS: usize = 20;

fn main() -> Result<()> {
    let usage = "give HOST:PORT, and the x, y, width and depth of the view";
    let socket = UdpSocket::bind(std::env::args().nth(1).context(usage)?)?;
    let view: Vec<f32> = std::env::args().skip(2).map(|number| number.parse()).collect::<Result<_, _>>()?;
    let view: [f32; 4] = view.try_into().ok().context(usage)?;
    println!("listening on {}", socket.local_addr()?);
    socket.set_read_timeout(Some(Duration::from_millis(5)))?;

    let (mut mirror, mut bytes) = (mirror::Mirror::default(), [0; 1500]);
    let (mut ended, mut drawn) = (Instant::now(), Instant::now());
    while mirror.tick == 0 || ended.elapsed() < Duration::from_secs(2) {
        let before = mirror.tick;
        socket
            .recv(&mut bytes)
            .ok()
            .and_then(|length| packed::parse(&bytes[..length]))
            .into_iter()
            .for_each(|datagram| mirror.take(datagram));
        if mirror.tick != before {
            ended = Instant::now();
        }
        // A renderer draws at its own rate, a tick behind, so that there is always a position to move towards.
        if mirror.tick > 0 && drawn.elapsed() > Duration::from_millis(100) {
            drawn = Instant::now();
            draw(&mirror, view, (ended.elapsed().as_secs_f32() * 30.0).min(1.0));
        }
    }
    Ok(())
}

fn draw(mirror: &mirror::Mirror, view: [f32; 4], share: f32) {
    let (mut rows, mut count) = ([[' '; COLUMNS]; ROWS], 0);
    for (creature, [x, y, _]) in mirror.visible(view, share) {
        let (column, row) = ((x - view[0]) / view[2] * COLUMNS as f32, (y - view[1]) / view[3] * ROWS as f32);
        let initial = mirror.looks.get(&creature.look).and_then(|look| look.1.chars().next());
        rows[ROWS - 1 - (row as usize).min(ROWS - 1)][(column as usize).min(COLUMNS - 1)] = initial.unwrap_or('?');
        count += 1;
    }
    println!("\x1b[H\x1b[J{}", rows.map(String::from_iter).join("\n"));
    println!("tick {}: {count} of {} in view", mirror.tick, mirror.creatures.len());
}
