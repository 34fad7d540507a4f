//! bestiary with a steering word, a function, an input and an output of its own. Type an x and a y to stand there.
//!
//! `cargo run --release --example tracking_dog -- run examples/tracking_dog/piece`

mod track;

use std::time::Duration;

use bestiary::{Data, Frame, FrameEventKind, Inputs, Program, Vec3, Vocabulary, Word};

/// The frequency of a MIDI note.
fn hertz(given: &[Data]) -> Result<Data, String> {
    let [Data::Number(note)] = given else { return Err("it needs one number".into()) };
    Ok(Data::Number(440.0 * ((note - 69.0) / 12.0).exp2()))
}

/// Standard input stands in for a sensor that bestiary does not know.
fn keyboard() -> impl FnMut(&mut Inputs) + Send {
    let (typed, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| typed.send(line)));
    move |inputs| {
        let line = lines.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
        if let [Ok(x), Ok(y)] = Vec::from_iter(line.split_whitespace().map(str::parse))[..] {
            inputs.place_visitor(1, Vec3::new(x, y, 0.0));
        }
    }
}

/// And standard output for a synthesiser.
fn speaker(frame: &Frame) {
    for event in frame.events() {
        if let FrameEventKind::Cue { name, value, .. } = event.kind {
            println!("{} {} plays {name} at {value:.0} Hz", event.species, event.id);
        }
    }
}

fn main() -> std::process::ExitCode {
    let function = Word::new("hertz", "Gives the frequency of a MIDI note.", "local pitch = hertz(69)");
    let vocabulary = Vocabulary::default().with(track::Track).with_function(function, hertz);
    Program::new(vocabulary).input("keyboard", keyboard()).output("speaker", speaker).main()
}
