//! What `example.c` does, in Rust, for `benches/bindings.py` to set the bindings beside.

use std::hint::black_box;
use std::time::Instant;

use bestiary::{Options, Show};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [piece, ticks, threads] = [1, 2, 3].map(|place| std::env::args().nth(place).unwrap_or_default());
    let mut show = Show::open(piece, Options::default().seed(1).threads(threads.parse()?))?;
    let (ticks, start): (u32, _) = (ticks.parse()?, Instant::now());
    for _ in 0..ticks {
        show.step();
        black_box(show.frame());
    }
    let each = start.elapsed().as_secs_f64() * 1000.0 / f64::from(ticks);
    println!("{:016x} {} {each:.4}", show.hash(), show.frame().creatures().count());
    Ok(())
}
