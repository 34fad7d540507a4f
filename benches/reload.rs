//! Times a save to its effect: from writing a species' file under `bestiary run` to the first OSC frame that shows it.
//!
//! `cargo bench --bench reload`

use std::net::UdpSocket;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Result;

const SAVES: u32 = 30;

fn main() -> Result<()> {
    println!("ms from save to effect, over {SAVES} saves\n\n| Creatures | Least | Median | Most |\n|--:|--:|--:|--:|");
    for count in [300, 10_000] {
        let mut times = time_saves(count)?;
        times.sort();
        let [least, median, most] = [0, times.len() / 2, times.len() - 1].map(|place| times[place].as_millis());
        println!("| {count} | {least} | {median} | {most} |");
    }
    Ok(())
}

fn time_saves(count: u32) -> Result<Vec<Duration>> {
    let folder = tempfile::tempdir()?;
    let fish =
        |save: u32| include_str!("../scripts/starter/fish.lua").replace("\"school\"", &format!("\"school {save:02}\""));
    let side = f64::from(count).sqrt();
    std::fs::write(
        folder.path().join("piece.lua"),
        format!("room {{ size = {{ {side}, {side} }} }} populate {{ 'fish', count = {count} }}"),
    )?;
    std::fs::write(folder.path().join("fish.lua"), fish(0))?;

    let socket = UdpSocket::bind("127.0.0.1:0")?;
    socket.set_read_timeout(Some(Duration::from_secs(5)))?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestiary"));
    command
        .args(["run", "--no-studio", "--seconds", "60", "--send", &socket.local_addr()?.to_string()])
        .arg(folder.path());
    let mut show = command.stderr(Stdio::null()).spawn()?;

    let mut datagram = [0; 1400];
    let time_save = |save: u32| {
        let pause = Instant::now() + Duration::from_millis(200);
        while Instant::now() < pause {
            socket.recv(&mut datagram)?;
        }
        // This puts the saves at all points of a tick.
        std::thread::sleep(Duration::from_millis(u64::from(save) * 7 % 33));
        let (start, state) = (Instant::now(), format!("school {save:02}"));
        std::fs::write(folder.path().join("fish.lua"), fish(save))?;
        while !socket
            .recv(&mut datagram)
            .map(|length| datagram[..length].windows(state.len()).any(|text| text == state.as_bytes()))?
        {}
        Ok(start.elapsed())
    };
    let times = (1..=SAVES).map(time_save).collect();
    show.kill()?;
    show.wait()?;
    times
}
