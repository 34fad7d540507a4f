//! From a packet to a frame, many receivers at once, and a network that loses datagrams.
//!
//! `cargo bench --bench wires`

#[allow(dead_code)]
#[path = "../examples/receiver/mirror.rs"]
mod mirror;
#[path = "../examples/receiver/packed.rs"]
mod packed;

use std::io::{BufRead, BufReader};
use std::net::UdpSocket;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use packed::Record;
use rosc::{OscMessage, OscPacket};

const ROOM: &str = "room { size = { 30, 20 } } populate { 'fish', count = 1500 }";
const FISH: &str =
    "state 'school' { steer = { separate { weight = 2, distance = 0.3 }, align {}, cohere {}, wander {} } }";

/// Runs 1,500 creatures for 20 s. `watch` is given each receiver's socket, and where the show listens.
fn show<T: Send>(
    receivers: usize,
    watch: impl Fn(&UdpSocket, &str) -> T + Sync,
) -> Result<(Vec<T>, serde_json::Value)> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("piece.lua"), ROOM)?;
    std::fs::write(folder.path().join("fish.lua"), FISH)?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestiary"));
    command
        .args("run . --no-studio --seconds 20 --osc 127.0.0.1:0 --report report".split(' '))
        .current_dir(folder.path());
    let sockets = (0..receivers).map(|_| UdpSocket::bind("127.0.0.1:0")).collect::<std::io::Result<Vec<_>>>()?;
    for socket in &sockets {
        socket.set_read_timeout(Some(Duration::from_secs(1)))?;
        command.arg(format!("--stream={}", socket.local_addr()?));
    }
    let mut child = command.stderr(Stdio::piped()).spawn()?;
    let mut log = BufReader::new(child.stderr.take().context("no log")?).lines().map_while(std::io::Result::ok);
    let port = log.find_map(|line| Some(line.split_once("control on ")?.1.to_owned())).context("no port")?;
    let results = std::thread::scope(|scope| {
        let threads: Vec<_> = sockets.iter().map(|socket| scope.spawn(|| watch(socket, &port))).collect();
        threads.into_iter().flat_map(|thread| thread.join()).collect()
    });
    child.wait()?;
    Ok((results, serde_json::from_slice(&std::fs::read(folder.path().join("report"))?)?))
}

fn datagrams(socket: &UdpSocket) -> impl Iterator<Item = packed::Datagram> {
    let mut bytes = [0; 1500];
    std::iter::from_fn(move || socket.recv(&mut bytes).ok().and_then(|length| packed::parse(&bytes[..length])))
}

/// Moves a visitor at moments that fall all over the tick, and times the first frame that shows each move.
fn delays(socket: &UdpSocket, port: &str) -> Vec<f64> {
    let (sent, start) = (std::sync::Mutex::new(Vec::new()), Instant::now());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for step in 0..150 {
                std::thread::sleep(Duration::from_millis(107));
                let message = OscMessage {
                    addr: "/bestiary/visitor".into(),
                    args: vec![1.into(), (step % 2 * 20).into(), step.into()],
                };
                sent.lock().expect("no panic").push(start.elapsed());
                socket
                    .send_to(&rosc::encoder::encode(&OscPacket::Message(message)).expect("plain"), port)
                    .expect("loopback");
            }
        });
        let mut delays = Vec::new();
        for record in datagrams(socket).flat_map(|datagram| datagram.records) {
            if matches!(record, Record::Circle { centre, .. } if centre[1] >= delays.len() as f32) {
                delays.push((start.elapsed() - sent.lock().expect("no panic")[delays.len()]).as_secs_f64() * 1000.0);
            }
        }
        delays
    })
}

/// The share of creatures that are at most three frames old, as each frame ends.
fn freshness(socket: &UdpSocket) -> f64 {
    let (mut mirror, mut chance, mut fresh, mut all) = (mirror::Mirror::default(), 1u64, 0, 0);
    for datagram in datagrams(socket) {
        let ends = matches!(datagram.records[..], [Record::End { .. }]).then_some(datagram.tick);
        chance = chance.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        if !(chance >> 33).is_multiple_of(10) {
            mirror.take(datagram);
        }
        if let Some(tick @ 4..) = ends {
            (fresh, all) = (
                fresh + mirror.creatures.values().filter(|known| mirror::since(tick, known.tick) <= 3).count(),
                all + 1500,
            );
        }
    }
    fresh as f64 / f64::from(all) * 100.0
}

fn main() -> Result<()> {
    let mut times = show(1, delays)?.0.concat();
    times.sort_by(f64::total_cmp);
    println!(
        "Packet in to frame out, ms, over {} moves: least {:.1}, median {:.1}, most {:.1}\n",
        times.len(),
        times[0],
        times[times.len() / 2],
        times[times.len() - 1]
    );
    println!(
        "With 10% of datagrams lost, {:.3}% of creatures are at most three frames old\n",
        show(1, |socket, _| freshness(socket))?.0[0]
    );

    println!(
        "| Receivers | Tick p50 | Tick max | Late p99 | Late max | Creatures received |\n|--:|--:|--:|--:|--:|--:|"
    );
    for receivers in [1, 24] {
        let (counts, report) = show(receivers, |socket, _| {
            datagrams(socket)
                .filter(|datagram| matches!(datagram.records[0], Record::Creature(_)))
                .map(|datagram| datagram.records.len())
                .sum::<usize>()
        })?;
        let figures = [("tick_ms", "p50"), ("tick_ms", "max"), ("late_ms", "p99"), ("late_ms", "max")]
            .map(|(part, figure)| format!("{:.2}", report[part][figure].as_f64().unwrap_or(f64::NAN)));
        println!(
            "| {receivers} | {} | {:.2}% |",
            figures.join(" | "),
            counts.iter().sum::<usize>() as f64 / (receivers * 601 * 15) as f64
        );
    }
    Ok(())
}
