//! Steps a world inside another program, which brings its own clock, tracker and renderer.
//!
//! `cargo run --release --example embed`

use bestiary::{Options, Show, TICKS_PER_SECOND, Vec3};

fn main() -> anyhow::Result<()> {
    let mut show = Show::open("starter", Options::default().seed(1))?;
    for second in 0..12 {
        for tick in 0..TICKS_PER_SECOND {
            let walked = (second * TICKS_PER_SECOND + tick) as f32 / TICKS_PER_SECOND as f32;
            show.place_visitor(1, Vec3::new(2.0 + walked, 5.0, 0.0));
            show.step();
        }
        let frame = show.frame();
        let greeting = frame.creatures().filter(|fish| fish.state() == "greet").count();
        println!("{:4.1} s: {greeting:3} of {} fish are greeting", frame.time(), frame.creatures().count());
    }
    show.problems().iter().for_each(|problem| eprintln!("{problem}"));
    Ok(())
}
