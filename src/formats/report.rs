//! The report at the end of a run.

use std::time::Duration;

use glam::Vec2;
use serde::{Serialize, Serializer};

#[derive(Serialize)]
pub struct RunReport<'a> {
    pub ticks: u64,
    pub creatures: usize,
    pub script_errors: u64,
    pub reloads: u64,
    pub seed: u64,
    pub hash: String,
    /// The longest that any creature waited for its turn at Lua.
    pub thinking_late_ms: f64,
    pub tick_ms: &'a Timings,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase_ms: Option<&'a std::collections::BTreeMap<&'static str, Timings>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub late_ms: Option<&'a Timings>,
    #[serde(flatten)]
    pub inputs_health: Option<InputHealth>,
}

/// How the trackers are, and what has come in.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct InputHealth {
    pub trackers: Vec<TrackerHealth>,
    pub packets: u64,
    /// Those of which some part was dropped.
    pub packets_dropped: u64,
}

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct TrackerHealth {
    pub name: String,
    pub dialect: &'static str,
    pub alive: bool,
    /// Why nobody is understood in what it sends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<&'static str>,
    /// The keys of a `tracker` that would match it, if none does yet.
    #[serde(skip)]
    pub identity: Option<(core::net::IpAddr, u16, Option<String>)>,
    pub packets: u64,
    /// Each with its id, what the tracker says, and where in the room that is.
    #[serde(serialize_with = "count")]
    pub people: Vec<(u64, Vec2, Vec2)>,
}

fn count<T, S: Serializer>(list: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(list.len() as u64)
}

/// Each bucket reaches this much further than the last, so percentiles are within 1%.
const GROWTH: f64 = 1.01;

/// The top of the first bucket, in milliseconds. The last ends past an hour.
const SMALLEST: f64 = 1e-4;
const BUCKETS: usize = 2500;

/// A histogram, so that months of ticks take no more memory than a second of them.
pub struct Timings {
    buckets: Vec<u64>,
    count: u64,
    total: f64,
    squares: f64,
    /// How many were longer than half a millisecond.
    long: u64,
    max: f64,
}

impl Default for Timings {
    fn default() -> Self {
        Self { buckets: vec![0; BUCKETS], count: 0, total: 0.0, squares: 0.0, long: 0, max: 0.0 }
    }
}

impl Timings {
    pub fn add(&mut self, time: Duration) {
        let milliseconds = time.as_secs_f64() * 1000.0;
        self.buckets[((milliseconds / SMALLEST).log(GROWTH).ceil() as usize).min(BUCKETS - 1)] += 1;
        (self.squares, self.long) =
            (self.squares + milliseconds * milliseconds, self.long + u64::from(milliseconds > 0.5));
        (self.count, self.total, self.max) = (self.count + 1, self.total + milliseconds, self.max.max(milliseconds));
    }

    pub fn mean(&self) -> f64 {
        self.total / self.count.max(1) as f64
    }

    pub fn percentile(&self, share: f64) -> f64 {
        let (rank, mut passed) = ((self.count as f64 * share).ceil() as u64, 0);
        let bucket = self.buckets.iter().position(|count| {
            passed += count;
            passed >= rank
        });
        (SMALLEST * GROWTH.powi(bucket.unwrap_or_default() as i32)).min(self.max)
    }
}

impl Serialize for Timings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let count = self.count.max(1) as f64;
        let figures = [
            ("mean", self.mean()),
            ("sd", (self.squares / count - (self.total / count).powi(2)).max(0.0).sqrt()),
            ("percent_over_half_ms", self.long as f64 / count * 100.0),
            ("p50", self.percentile(0.5)),
            ("p99", self.percentile(0.99)),
            ("max", self.max),
        ];
        serializer.collect_map(figures.map(|(name, milliseconds)| (name, (milliseconds * 1e4).round() / 1e4)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_within_a_hundredth() {
        let mut timings = Timings::default();
        (1..=1000).for_each(|step| timings.add(Duration::from_micros(step * 10)));
        let figures = serde_json::to_value(&timings).unwrap();
        for (name, exact) in [("mean", 5.005), ("p50", 5.0), ("p99", 9.9), ("max", 10.0)] {
            assert!((figures[name].as_f64().unwrap() / exact - 1.0).abs() <= 0.01, "{name} in {figures}");
        }
    }
}
