//! The frame that an embedder reads, with what it takes to tell its events and its lamps.

use crate::base::limits;
use crate::formats::lights::LampMixer;
use crate::world::{Cue, Frame};

pub struct FrameHistory {
    frame: Frame,
    mixer: LampMixer,
    unread_cues: Vec<Cue>,
}

impl FrameHistory {
    pub fn new(frame: Frame) -> Self {
        Self { frame, mixer: LampMixer::default(), unread_cues: Vec::new() }
    }

    /// Keeps a tick's cues until a frame is next read.
    pub fn note(&mut self, cues: &[Cue]) {
        self.unread_cues.extend(cues.iter().take(limits::UNREAD_CUES - self.unread_cues.len()).cloned());
    }

    /// The frame of `tick`. The two frames take turns, so that the older is kept without being copied.
    pub fn read(&mut self, tick: u64, fill: impl FnOnce(&mut Frame)) -> &Frame {
        if self.frame.tick() != tick {
            let mut spare = self.frame.before.take().unwrap_or_else(|| Box::new(self.frame.clone()));
            std::mem::swap(&mut *spare, &mut self.frame);
            fill(&mut self.frame);
            self.frame.before = Some(spare);
            std::mem::swap(&mut self.frame.cues_since, &mut self.unread_cues);
            self.unread_cues.clear();
        } else {
            fill(&mut self.frame);
        }
        let strips = self.frame.piece.lighting.strips.len();
        self.frame.lamps.resize(strips, Vec::new());
        if strips > 0 {
            self.mixer.mix(&self.frame, |_| true);
        }
        for (strip, colors) in self.frame.lamps.iter_mut().enumerate() {
            colors.clear();
            colors.extend(self.mixer.bytes(strip));
        }
        &self.frame
    }
}
