//! What a steering word from another crate costs beside built-in ones, as the whole tick of 10,000 on one thread.
//!
//! `cargo bench --bench words`

#[path = "../examples/tracking_dog/track.rs"]
mod track;

use std::time::Instant;

use bestiary::{Options, Param, Pull, Show, Situation, Steering, Vocabulary, Word};

/// The formula of `arrive`, and a number that it keeps.
struct Approach;

impl Steering for Approach {
    fn word(&self) -> Word {
        Word::new("approach", "As `arrive`.", "approach {}").param(Param::target("Where.")).keeps("ticks")
    }

    fn steer(&self, me: &Situation) -> Pull {
        me.remember("ticks", me.recall("ticks") + 1.0);
        me.target().map_or(Pull::None, |target| Pull::Goal(me.position() + target.offset))
    }
}

const PAIRS: [[&str; 2]; 2] = [
    ["arrive { { 50, 50 } }", "approach { { 50, 50 } }"],
    ["climb { 'trail' }, avoid { length = 0.3 }, flee { 'dog' }, separate { 'visitor' }", "track {}"],
];

fn milliseconds(steer: &str) -> Result<f64, bestiary::Error> {
    let room = "room { size = { 100, 100 } } scent 'trail' { from = 'dog' } populate { 'dog', count = 10000 }";
    let dog = format!("senses {{ range = 1 }} feelings {{ fear = 0.5 }} state 's' {{ steer = {{ {steer} }} }}");
    let options = Options::default().threads(1).vocabulary(Vocabulary::default().with(Approach).with(track::Track));
    let (mut show, start) = (Show::from_files([("piece.lua", room), ("dog.lua", &dog)], options)?, Instant::now());
    (0..90).for_each(|_| show.step());
    Ok(start.elapsed().as_secs_f64() * 1000.0 / 90.0)
}

fn main() -> Result<(), bestiary::Error> {
    for pair in PAIRS {
        let mut times = [Vec::new(), Vec::new()];
        // The rounds take turns, so that a noisy machine slows both alike.
        for round in 0..14 {
            times[round % 2].push(milliseconds(pair[round % 2])?);
        }
        for (steer, times) in pair.iter().zip(&mut times) {
            times.sort_by(f64::total_cmp);
            println!("| `{steer}` | {:.2} ({:.2} to {:.2}) |", times[3], times[0], times[6]);
        }
    }
    Ok(())
}
