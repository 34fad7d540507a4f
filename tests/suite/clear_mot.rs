//! The CLEAR MOT measures of Bernardin and Stiefelhagen (2008), by which trackers are compared.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;
use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

pub type People = Vec<(u64, Vec2)>;

/// Everyone's id, each once.
pub fn ids(ticks: &[People]) -> BTreeSet<u64> {
    ticks.iter().flatten().map(|person| person.0).collect()
}

#[derive(Default)]
pub struct Score {
    pub present: usize,
    pub misses: usize,
    pub phantoms: usize,
    pub switches: usize,
    errors: Vec<f32>,
    matched: BTreeMap<u64, u64>,
}

impl Score {
    /// A pair that was matched stays so while it is within `reach`. The rest are matched by least distance.
    pub fn add(&mut self, truth: &People, tracked: &People, reach: f32) {
        let (mut people, mut tracks) = (truth.clone(), tracked.clone());
        self.present += people.len();
        people.retain(|(id, at)| {
            let kept = tracks
                .iter()
                .position(|track| self.matched.get(id) == Some(&track.0) && track.1.distance(*at) <= reach);
            kept.map(|index| self.errors.push(tracks.remove(index).1.distance(*at))).is_none()
        });
        let gap = |person: usize, track: usize| {
            Some(people.get(person)?.1.distance(tracks.get(track)?.1)).filter(|gap| *gap <= reach)
        };
        let side = people.len().max(tracks.len()).max(1);
        let costs = Matrix::from_fn(side, side, |(person, track)| (gap(person, track).unwrap_or(1e3) * 1e4) as i64);
        let mut found = 0;
        for (person, track) in kuhn_munkres_min(&costs).1.into_iter().enumerate() {
            if let Some(gap) = gap(person, track) {
                found += 1;
                self.errors.push(gap);
                let before = self.matched.insert(people[person].0, tracks[track].0);
                self.switches += usize::from(before.is_some_and(|before| before != tracks[track].0));
            }
        }
        self.misses += people.len() - found;
        self.phantoms += tracks.len() - found;
    }

    pub fn accuracy(&self) -> f32 {
        1.0 - (self.misses + self.phantoms + self.switches) as f32 / self.present as f32
    }

    pub fn median_error(&self) -> f32 {
        let mut errors = self.errors.clone();
        errors.sort_by(f32::total_cmp);
        errors.get(errors.len() / 2).copied().unwrap_or(f32::NAN)
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { present, misses, phantoms, switches, .. } = self;
        let (accuracy, error) = (self.accuracy(), self.median_error());
        write!(
            out,
            "MOTA {accuracy:.3}, median error {error:.3} m; of {present}: {misses} misses, {phantoms} phantoms, {switches} switches"
        )
    }
}
