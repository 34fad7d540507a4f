//! Gathers a spinning lidar's samples, whose angles differ on each turn, into scans whose beams do not.

use std::f32::consts::TAU;

use crate::sensing::lidar::{BeamLayout, Scan};

/// A scan has the most of these that its samples can fill.
const BEAM_COUNTS: [usize; 11] = [90, 180, 240, 360, 420, 480, 720, 1080, 1440, 2160, 2880];

/// A lidar that gives more has stopped turning.
const MOST_SAMPLES: usize = 20_000;

#[derive(Default)]
pub struct TurnAssembler {
    /// Degrees clockwise, and millimetres.
    samples: Vec<(f32, u32)>,
    /// The first turn is joined part of the way round.
    has_begun: bool,
    /// Of the last turn. `None` where no sample fell.
    beams: Vec<Option<u32>>,
}

impl TurnAssembler {
    /// Gives a scan when a sample begins the next turn.
    pub fn add(&mut self, degrees: f32, millimetres: u32) -> Option<Scan> {
        let degrees = degrees.rem_euclid(360.0);
        // Corrected angles step back and forth across 0, so the turn must also have been half way round.
        let is_new_turn = degrees < 90.0
            && self.samples.last().is_some_and(|last| last.0 > 270.0)
            && (!self.has_begun || self.samples.iter().any(|sample| (90.0..270.0).contains(&sample.0)));
        let scan = if is_new_turn && std::mem::replace(&mut self.has_begun, true) { self.finish() } else { None };
        if is_new_turn || self.samples.len() == MOST_SAMPLES {
            self.samples.clear();
        }
        self.samples.push((degrees, millimetres));
        scan
    }

    fn finish(&mut self) -> Option<Scan> {
        let samples = self.samples.len();
        let fitting = *BEAM_COUNTS.iter().rev().find(|&&count| count <= samples)?;
        // A change costs the background that has been learnt, so a turn that lost packets does not make one.
        let is_kept = (self.beams.len() / 3..self.beams.len() * 2).contains(&samples);
        let count = if is_kept { self.beams.len() } else { fitting };
        let mut beams: Vec<Option<u32>> = vec![None; count];
        for &(degrees, range) in &self.samples {
            let beam = &mut beams[((1.0 - degrees / 360.0) * count as f32).round() as usize % count];
            *beam = Some(beam.filter(|&nearer| nearer > 0 && (nearer < range || range == 0)).unwrap_or(range));
        }
        let before = |beam: usize| self.beams.get(beam).copied().flatten().filter(|_| is_kept);
        let millimetres = (0..count).map(|beam| beams[beam].or(before(beam)).unwrap_or(0)).collect();
        self.beams = beams;
        Some(Scan { layout: BeamLayout { first: 0.0, step: TAU / count as f32, count }, millimetres })
    }
}
