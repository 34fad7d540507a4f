//! How a show is run: what `show { … }` declares, and what the flags of the same names override.

use core::net::IpAddr;

use ipnet::IpNet;

use super::{Destination, Output, OutputFormat};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub seed: Option<u64>,
    pub seconds: Option<f64>,
    pub threads: Option<usize>,
    pub visitors: Option<String>,
    pub visitors_fps: Option<f64>,
    pub visitors_columns: Option<String>,
    pub visitors_scale: Option<f64>,
    pub visitors_fit: bool,
    pub visitors_loop: bool,
    pub visitors_zone: Option<String>,
    pub made_up_visitors: Option<usize>,
    pub trace: Option<String>,
    pub trace_every: Option<u64>,
    pub report: Option<String>,
    pub picture: Option<String>,
    pub record: Option<String>,
    pub send: Vec<String>,
    pub stream: Vec<String>,
    pub websocket: Option<String>,
    pub osc: Vec<String>,
    /// Who may send messages and tunings. `None` is anybody.
    pub control_from: Option<Vec<IpNet>>,
    pub oscquery: Option<String>,
    pub announce: bool,
    pub outputs: Vec<Output>,
    /// The ports that trackers name, each with the group to join and the interface to join it on.
    pub tracker_ports: Vec<(String, Option<IpAddr>, Option<IpAddr>)>,
    pub studio: Option<String>,
    pub no_studio: bool,
    pub resume: bool,
    pub snapshot_every: Option<f64>,
    pub health: Option<String>,
    pub heartbeat: Option<String>,
    pub log: Option<String>,
    pub log_megabytes: Option<f64>,
    pub record_megabytes: Option<f64>,
    pub time_zone: Option<String>,
    pub broker: Option<String>,
    pub broker_ca: Option<String>,
    pub room: Option<String>,
    pub venue: Option<String>,
    pub sensors: Vec<super::Sensor>,
    /// The folder that is watched for drawings.
    pub drawings: Option<String>,
    /// Where the page for visitors' phones is served.
    pub phones: Option<String>,
}

impl Settings {
    /// The name of a room or a venue that has been given none.
    pub const MAIN: &str = "main";

    /// One address, or a network such as `192.168.1.0/24`.
    pub fn network(text: &str) -> Result<IpNet, &'static str> {
        let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        network.map_err(|_| "give an address such as 127.0.0.1, or a network such as 192.168.1.0/24")
    }

    pub fn room(&self) -> &str {
        self.room.as_deref().unwrap_or(Self::MAIN)
    }

    /// Those that are declared, and those that `send`, `stream` and `websocket` stand for.
    pub fn all_outputs(&self) -> impl Iterator<Item = Output> {
        let osc = self.send.iter().map(|to| Output::whole(Destination::Udp(to.clone()), OutputFormat::Osc));
        let packed =
            self.stream.iter().cloned().map(Destination::Udp).chain(self.websocket.clone().map(Destination::WebSocket));
        osc.chain(packed.map(|to| Output::whole(to, OutputFormat::Stream))).chain(self.outputs.iter().cloned())
    }
}
