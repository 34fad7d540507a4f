//! Checks the values of flags.

use anyhow::{Context, Result};

use crate::io::is_host_and_port;

pub fn number(text: &str, low: f64, high: f64) -> Result<f64> {
    text.parse()
        .ok()
        .filter(|number| (low..=high).contains(number))
        .with_context(|| format!("give a number from {low} to {high}"))
}

pub fn host_and_port(text: &str) -> Result<String> {
    is_host_and_port(text).then(|| text.into()).context("give a host and a port, as in 127.0.0.1:9000")
}

pub fn port_or_host_and_port(text: &str) -> Result<String> {
    text.parse::<u16>().map(|_| text.into()).or_else(|_| host_and_port(text))
}

pub fn columns(text: &str) -> Result<String> {
    let mut names: Vec<String> =
        text.split(',').map(|name| name.trim().to_lowercase()).filter(|name| name != "-").collect();
    names.sort();
    (names == ["frame", "id", "x", "y"])
        .then(|| text.into())
        .context("name each of frame, id, x and y once, with - for any other column")
}
