//! The flock in krABMaga, for `benches/scale` to time. Its first argument is the cells for each metre of the grid.
//!
//! Like the other peers it reads the room's side, the ticks, and each bird's x and y. It writes the milliseconds a
//! tick, and then each bird's velocity after two ticks.

mod krab;

use std::error::Error;
use std::time::Instant;

use glam::Vec3;

fn main() -> Result<(), Box<dyn Error>> {
    let cells: f32 = std::env::args().nth(1).ok_or("give the cells for each metre")?.parse()?;
    let input = std::io::read_to_string(std::io::stdin())?;
    let numbers: Vec<f32> = input.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let [side, ticks, places @ ..] = &numbers[..] else { return Err("the input is empty".into()) };
    let start: Vec<Vec3> = places.chunks(2).map(|at| Vec3::new(at[0], at[1], 0.0)).collect();

    let (mut flock, began) = (krab::Flock::new(&start, *side, cells), Instant::now());
    (0..*ticks as u32).for_each(|_| flock.step());
    println!("{}", began.elapsed().as_secs_f32() * 1000.0 / ticks);

    let mut flock = krab::Flock::new(&start, *side, cells);
    (0..2).for_each(|_| flock.step());
    flock.velocities().iter().for_each(|velocity| println!("{} {}", velocity.x, velocity.y));
    Ok(())
}
