//! The flock beside its peers. Rounds take turns, so that a noisy machine slows all alike.

use std::hint::black_box;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use bestiary::{Options, Show, Vec3};

use crate::{kernel, median, milliseconds, resized, spread};

const TICKS: u32 = 60;
const ROUNDS: usize = 5;

fn open(piece: &Path, threads: usize) -> Show {
    Show::open(piece, Options::default().threads(threads)).unwrap()
}

/// The whole tick, with the copy of the frame that outputs are given.
fn ours(piece: &Path, threads: usize) -> f64 {
    let mut show = open(piece, threads);
    let tick = |_| {
        show.step();
        black_box(show.frame());
    };
    milliseconds(|| (0..TICKS).for_each(tick)) / f64::from(TICKS)
}

/// Not every bird agrees: where the side is no whole number of cells, krABMaga misses some neighbours across the edge.
fn theirs(command: &str, input: &str, expected: &[Vec3]) -> f64 {
    let mut words = command.split(' ');
    let mut program = Command::new(words.next().unwrap());
    program.args(words).current_dir(env!("CARGO_MANIFEST_DIR")).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = program.spawn().unwrap_or_else(|error| panic!("cannot start {command}: {error}"));
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let numbers: Vec<f32> = output.split_whitespace().map(|number| number.parse().unwrap()).collect();
    let is_alike = |(theirs, ours): &(&[f32], &Vec3)| ours.distance(Vec3::new(theirs[0], theirs[1], 0.0)) < 1e-3;
    let alike = numbers[1..].chunks(2).zip(expected).filter(is_alike).count();
    assert!(alike * 100 >= expected.len() * 80, "only {alike} birds move alike in {command}");
    numbers[0].into()
}

pub fn beside_peers() {
    println!("\nflock, one thread, ms a tick: median (least to most) of {ROUNDS} rounds\n");
    println!("| Birds | Program | ms | Times bestiary's |\n|--:|---|--:|--:|");
    for count in [10_000, 50_000] {
        let (piece, side) = (resized("flock", count), (count as f32 / 10.0).sqrt());
        let (mut show, mut moments) = (open(piece.path(), 1), Vec::new());
        for _ in 0..TICKS {
            let mut birds = Vec::from_iter(show.frame().creatures());
            birds.sort_by_key(|bird| bird.id());
            moments.push(Vec::from_iter(birds.iter().map(|bird| (bird.position(), bird.velocity()))));
            show.step();
        }
        let places: String = moments[0].iter().map(|(at, _)| format!("{} {}\n", at.x, at.y)).collect();
        let expected: Vec<Vec3> = moments[2].iter().map(|bird| bird.1).collect();
        let peer = |command: &str| theirs(command, &format!("{side} {TICKS}\n{places}"), &expected);
        let krab =
            |cells: u8| peer(&format!("cargo run -q --release --manifest-path benches/peers/Cargo.toml {cells}"));
        let programs: [(&str, &dyn Fn() -> f64); 5] = [
            ("bestiary", &|| ours(piece.path(), 1)),
            ("a bare kernel", &|| kernel::time(&moments, side)),
            ("krABMaga", &|| krab(1).min(krab(2))),
            ("LuaJIT", &|| peer("luajit benches/peers/flock.lua")),
            ("Yuka, over 3 ticks", &|| theirs("node benches/peers/flock.js", &format!("{side} 3\n{places}"), &[])),
        ];
        let rounds = [(); ROUNDS].map(|()| programs.map(|program| program.1()));
        for (place, (name, _)) in programs.iter().enumerate() {
            let (times, own) = (rounds.map(|round| round[place]), rounds.map(|round| round[0]));
            println!("| {count} | {name} | {} | {:.2} |", spread(&times), median(&times) / median(&own));
        }
    }
}
