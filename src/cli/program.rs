//! The program with another crate's words, inputs and outputs.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use crate::base::Diagnostic;
use crate::io::outputs::FrameSender;
use crate::live::Runner;
use crate::piece::Vocabulary;
use crate::process::{WorkerQueue, threads};
use crate::show::{FrameHistory, Inputs};
use crate::world::Frame;

/// Between two calls of an input that had nothing.
const IDLE: Duration = Duration::from_millis(5);

type InputCode = Box<dyn FnMut(&mut Inputs) + Send>;
type OutputCode = Box<dyn FnMut(&Frame) + Send>;

/// The `bestiary` program, with words, inputs and outputs of your own. Inputs and outputs serve the command `run`. Each
/// has a thread, so it may wait for a device, and one that panics is reported and called again.
pub struct Program {
    pub(super) vocabulary: Vocabulary,
    inputs: Vec<(&'static str, InputCode)>,
    outputs: Vec<(&'static str, OutputCode)>,
}

impl Program {
    /// A program whose pieces may use these words.
    pub fn new(vocabulary: Vocabulary) -> Self {
        Self { vocabulary, inputs: Vec::new(), outputs: Vec::new() }
    }

    /// Adds a source of visitors, messages or tunings. `read` is called again and again, and should return at least
    /// once a second. What it adds is recorded like any other input.
    pub fn input(mut self, name: &'static str, read: impl FnMut(&mut Inputs) + Send + 'static) -> Self {
        self.inputs.push((name, Box::new(read)));
        self
    }

    /// Adds a receiver of frames. If `write` falls behind, frames are dropped and the show goes on.
    pub fn output(mut self, name: &'static str, write: impl FnMut(&Frame) + Send + 'static) -> Self {
        self.outputs.push((name, Box::new(write)));
        self
    }

    pub(super) fn connect(self, runner: &mut Runner) -> Result<()> {
        for (name, mut read) in self.inputs {
            let shared = runner.shared.clone();
            threads::spawn(name, move |_| {
                let mut inputs = Inputs::default();
                read(&mut inputs);
                let given = inputs.0.len();
                let taken = inputs.0.into_iter().map(|input| usize::from(shared.submit(input))).sum::<usize>();
                if taken < given {
                    shared.say(Diagnostic::warning(format!(
                        "the input \"{name}\" gives more than the loop can take, so some is dropped"
                    )));
                }
                std::thread::sleep(if taken < given {
                    Duration::from_secs(1)
                } else if given == 0 {
                    IDLE
                } else {
                    Duration::ZERO
                });
                ControlFlow::Continue(())
            })?;
        }
        for (name, mut write) in self.outputs {
            let mut history = FrameHistory::new(runner.show.world.frame());
            let queue = WorkerQueue::spawn(name, 4, move |frame: Arc<Frame>| {
                history.note(&frame.cues);
                write(history.read(frame.tick(), |own| own.clone_from(&frame)));
            })?;
            runner.outputs.push(Box::new(FrameSender { queue, greeting: Vec::new() }));
        }
        Ok(())
    }
}
