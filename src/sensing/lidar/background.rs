//! What each beam of a lidar meets when nobody is in its way.
//!
//! A beam keeps several surfaces, since one that grazes an edge, glass or dark cloth flickers between them. The furthest
//! is always background: nobody can stand behind a wall. So one who was there at the start leaves nothing behind.

use arrayvec::ArrayVec;

/// Seconds for which something that is nobody must be seen to become background.
const SETTLING: f32 = 3.0;

/// Or how often it must come back to the same place.
const RETURNS: u8 = 3;

/// Seconds for which a beam must pass through a surface for it to be gone, if it has never flickered.
const FORGETTING: f32 = 0.4;

#[derive(Clone, Default)]
struct BeamSurface {
    range: f32,
    is_settled: bool,
    seen: f32,
    returns: u8,
    /// Seconds for which the beam has passed through it: just now, and at the most before it came back.
    absent: f32,
    longest_absence: f32,
}

impl BeamSurface {
    fn is_at(&self, range: f32) -> bool {
        self.range == range || (self.range - range).abs() < 0.06 + 0.01 * self.range.min(range)
    }

    fn is_gone(&self) -> bool {
        self.absent > if self.is_settled { (FORGETTING + 6.0 * self.longest_absence).min(30.0) } else { SETTLING }
    }
}

pub struct LidarBackground(Vec<ArrayVec<BeamSurface, 6>>);

impl LidarBackground {
    pub fn new(beams: usize) -> Self {
        Self(vec![ArrayVec::new(); beams])
    }

    fn settled(&self, beam: usize) -> impl Iterator<Item = &BeamSurface> {
        self.0.get(beam).into_iter().flatten().filter(|surface| surface.is_settled)
    }

    /// Whether a return is from a surface that has not been seen for a while, and so may be somebody in its place.
    pub fn is_doubtful(&self, beam: usize, range: f32) -> bool {
        self.settled(beam).any(|surface| surface.absent > FORGETTING && surface.is_at(range))
    }

    pub fn is_foreground(&self, beam: usize, range: f32) -> bool {
        // A spinning lidar's beams wander by a step from turn to turn.
        let mut around = [beam, beam.wrapping_sub(1), beam + 1].into_iter().flat_map(|beam| self.settled(beam));
        self.settled(beam).any(|surface| surface.range > range) && !around.any(|surface| surface.is_at(range))
    }

    /// The range of the surface that the beam has met for longest.
    pub fn usual_range(&self, beam: usize) -> f32 {
        self.settled(beam).max_by(|a, b| a.seen.total_cmp(&b.seen)).map_or(f32::INFINITY, |surface| surface.range)
    }

    /// The return of one who `is_visitor` says only that nothing is nearer.
    pub fn learn(&mut self, beam: usize, range: f32, seconds: f32, is_visitor: bool) {
        let surfaces = &mut self.0[beam];
        let met = surfaces.iter().position(|surface| surface.is_at(range));
        for (index, surface) in surfaces.iter_mut().enumerate() {
            if Some(index) != met {
                surface.absent += if surface.range < range { seconds } else { 0.0 };
            } else if !is_visitor {
                surface.seen += seconds;
                surface.returns = surface.returns.saturating_add((surface.absent > 0.0).into());
                surface.longest_absence = surface.longest_absence.max(std::mem::take(&mut surface.absent));
                surface.is_settled |= surface.seen > SETTLING || surface.returns >= RETURNS;
                if range.is_finite() {
                    surface.range += (range - surface.range) * (seconds / surface.seen.clamp(0.5, 20.0)).min(1.0);
                }
            }
        }
        if met.is_none() && !is_visitor {
            let is_settled = surfaces.iter().all(|surface| surface.range < range);
            if surfaces.is_full() {
                let worth = |surface: &BeamSurface| surface.seen + if surface.is_settled { SETTLING } else { 0.0 };
                let least = (0..surfaces.len()).min_by(|&a, &b| worth(&surfaces[a]).total_cmp(&worth(&surfaces[b])));
                surfaces.swap_pop(least.unwrap_or_default());
            }
            surfaces.push(BeamSurface { range, is_settled, ..BeamSurface::default() });
        }
        surfaces.retain(|surface| !surface.is_gone());
    }

    /// Makes a return background at once.
    pub fn adopt(&mut self, beam: usize, range: f32) {
        self.learn(beam, range, 0.0, false);
        let met = self.0[beam].iter_mut().filter(|surface| surface.is_at(range));
        met.for_each(|surface| (surface.is_settled, surface.seen) = (true, SETTLING));
    }
}
