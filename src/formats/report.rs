//! The report at the end of a run.

use std::time::Duration;

use glam::Vec2;
use hdrhistogram::Histogram;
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

/// A histogram of nanoseconds, so that months of ticks take no more memory than a second of them.
pub struct Timings(Histogram<u64>);

const HOUR: u64 = 3_600_000_000_000;

impl Default for Timings {
    fn default() -> Self {
        Self(Histogram::new_with_max(HOUR, 3).expect("the bounds are valid"))
    }
}

/// Figures are in milliseconds, to three digits.
impl Timings {
    pub fn add(&mut self, time: Duration) {
        self.0.saturating_record(time.as_nanos().try_into().unwrap_or(HOUR));
    }

    pub fn mean(&self) -> f64 {
        self.0.mean() / 1e6
    }

    pub fn percentile(&self, share: f64) -> f64 {
        self.0.value_at_quantile(share) as f64 / 1e6
    }
}

impl Serialize for Timings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let figures = [
            ("mean", self.mean()),
            ("sd", self.0.stdev() / 1e6),
            ("percent_over_half_ms", (1.0 - self.0.quantile_below(500_000)) * 100.0),
            ("p50", self.percentile(0.5)),
            ("p99", self.percentile(0.99)),
            ("max", self.0.max() as f64 / 1e6),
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
        for (name, exact) in
            [("mean", 5.005), ("p50", 5.0), ("p99", 9.9), ("max", 10.0), ("sd", 2.887), ("percent_over_half_ms", 95.0)]
        {
            assert!((figures[name].as_f64().unwrap() / exact - 1.0).abs() <= 0.01, "{name} in {figures}");
        }
    }
}
