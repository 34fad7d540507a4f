//! Times the `flock` piece beside the same flock in krABMaga, and then the `crowd` piece.
//!
//! `cargo run --release --manifest-path benches/peers/Cargo.toml -- PIECES`, where that folder holds the two pieces.

mod krab;

use std::error::Error;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use bestiary::{Options, Show, TICKS_PER_SECOND, Vec3};

const TICKS: u32 = 60;
const ROUNDS: usize = 7;

/// krABMaga is timed with each of these grids, and its best is reported.
const CELLS_PER_RANGE: [f32; 2] = [1.0, 2.0];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let pieces = PathBuf::from(std::env::args().nth(1).ok_or("give the folder that holds the flock and crowd pieces")?);
    println!("flock, one thread, ms a tick over the first {TICKS} ticks: median (least to most) of {ROUNDS} rounds\n");
    println!("| Birds | bestiary | krABMaga | Times faster |\n|--:|--:|--:|--:|");
    for count in [1000, 10_000, 50_000] {
        compare_flocks(&pieces.join("flock"), count)?;
    }
    println!(
        "\ncrowd, among 50 visitors, ms a tick\n\n| Threads | Seconds | Median | 99th percentile |\n|--:|--:|--:|--:|"
    );
    [1, 2].into_iter().try_for_each(|threads| time_crowd(&pieces.join("crowd"), threads))
}

/// A copy of the piece that differs only in its count.
fn resized(piece: &Path, count: usize) -> Result<tempfile::TempDir> {
    let copy = tempfile::tempdir()?;
    for file in piece.read_dir()? {
        let file = file?;
        let text =
            std::fs::read_to_string(file.path())?.replace("local count = 10000", &format!("local count = {count}"));
        std::fs::write(copy.path().join(file.file_name()), text)?;
    }
    Ok(copy)
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// The whole tick, with the copy of the frame that outputs are given.
fn tick(show: &mut Show) {
    show.step();
    black_box(show.frame());
}

fn compare_flocks(piece: &Path, count: usize) -> Result<()> {
    let (piece, side) = (resized(piece, count)?, (count as f32 / 10.0).sqrt());
    let open = || Show::open(piece.path(), Options::default().threads(1));
    let start: Vec<Vec3> = open()?.frame().creatures().map(|bird| bird.position()).collect();
    assert_eq!(start.len(), count);
    check_agreement(open()?, krab::Flock::new(&start, side, 1.0));

    // The rounds take turns, so that a noisy machine slows both alike.
    let (mut ours, mut theirs) = (Vec::new(), CELLS_PER_RANGE.map(|_| Vec::new()));
    for _ in 0..ROUNDS {
        let mut show = open()?;
        ours.push(milliseconds(|| (0..TICKS).for_each(|_| tick(&mut show))) / f64::from(TICKS));
        for (times, cells) in theirs.iter_mut().zip(CELLS_PER_RANGE) {
            let mut flock = krab::Flock::new(&start, side, cells);
            times.push(milliseconds(|| (0..TICKS).for_each(|_| flock.step())) / f64::from(TICKS));
        }
    }
    let ours = spread(ours);
    let theirs = theirs.map(spread).into_iter().min_by(|a, b| a[1].total_cmp(&b[1])).ok_or("no grid was tried")?;
    let shown = |[least, median, most]: [f64; 3]| format!("{median:.2} ({least:.2} to {most:.2})");
    println!("| {count} | {} | {} | {:.1} |", shown(ours), shown(theirs), theirs[1] / ours[1]);
    Ok(())
}

/// Not every bird agrees: where the side is no whole number of cells, krABMaga misses some neighbours across the edge.
fn check_agreement(mut show: Show, mut flock: krab::Flock) {
    for _ in 0..2 {
        show.step();
        flock.step();
    }
    let theirs = flock.velocities();
    let alike = show
        .frame()
        .creatures()
        .zip(&theirs)
        .filter(|(bird, theirs)| bird.velocity().distance(**theirs) < 1e-3)
        .count();
    assert!(alike * 100 >= theirs.len() * 80, "only {alike} of {} birds move alike in the two flocks", theirs.len());
}

fn spread(mut times: Vec<f64>) -> [f64; 3] {
    times.sort_by(f64::total_cmp);
    [times[0], times[times.len() / 2], times[times.len() - 1]]
}

fn time_crowd(piece: &Path, threads: usize) -> Result<()> {
    let mut show = Show::open(piece, Options::default().threads(threads))?;
    let mut times = Vec::new();
    for count in 0..70 * TICKS_PER_SECOND {
        // Each walks round a circle of 5 m at 1 m/s.
        for key in 0..50u8 {
            let turn = count as f32 / TICKS_PER_SECOND as f32 / 5.0 + f32::from(key);
            let centre = Vec3::new(f32::from(key % 7), f32::from(key / 7), 0.0) * 19.0 + Vec3::new(15.0, 10.0, 0.0);
            show.place_visitor(key.into(), centre + Vec3::new(turn.cos(), turn.sin(), 0.0) * 5.0);
        }
        times.push(milliseconds(|| tick(&mut show)));
    }
    for (from, to) in [(0, 10), (60, 70)] {
        let times = &mut times[from * TICKS_PER_SECOND as usize..to * TICKS_PER_SECOND as usize];
        times.sort_by(f64::total_cmp);
        println!(
            "| {threads} | {from} to {to} | {:.1} | {:.1} |",
            times[times.len() / 2],
            times[times.len() * 99 / 100]
        );
    }
    Ok(())
}
