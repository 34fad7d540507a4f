//! Reads `show { … }`.

use super::PieceReader;
use super::args::Args;
use crate::base::Span;
use crate::piece::{Node, NodeData, Settings, Tracker};

impl<'a> PieceReader<'a> {
    pub fn settings(&mut self, declared: &[&'a Node], anchor: &Span, trackers: &[Tracker]) -> Settings {
        let show = &self.merged(declared, "show", "piece", anchor);
        let (drawings, phones) = self.drawing_sources(declared, anchor);
        let (studio, no_studio) = match show.get("studio").map(|node| &node.data) {
            Some(NodeData::Flag(wanted)) => (None, !wanted),
            Some(NodeData::Number(port)) => (Some(port.to_string()), false),
            _ => (self.text(show, "studio").map(String::from), false),
        };
        Settings {
            seed: self.setting(show, "seed").map(|seed| seed as u64),
            seconds: self.setting(show, "seconds"),
            threads: self.setting(show, "threads").map(|threads| threads as usize),
            visitors: self.file(show, "visitors", ""),
            visitors_fps: self.setting(show, "visitors_fps"),
            visitors_columns: self.text(show, "visitors_columns").map(String::from),
            visitors_scale: self.setting(show, "visitors_scale"),
            visitors_fit: self.flag(show, "visitors_fit").unwrap_or_default(),
            visitors_loop: self.flag(show, "visitors_loop").unwrap_or_default(),
            made_up_visitors: self.setting(show, "made_up_visitors").map(|count| count as usize),
            trace: self.file(show, "trace", ".jsonl"),
            trace_every: self.setting(show, "trace_every").map(|every| every as u64),
            report: self.file(show, "report", ".json"),
            picture: self.file(show, "picture", ".png"),
            record: self.file(show, "record", ".rec"),
            visitors_zone: show
                .get("visitors_zone")
                .and_then(|node| self.zone(node).and(node.text()))
                .map(String::from),
            send: self.texts(show, "send"),
            stream: self.texts(show, "stream"),
            osc: show.each("osc").into_iter().filter_map(|node| self.port("osc", node)).collect(),
            control_from: show.get("control_from").map(|_| self.networks(show, "control_from")),
            websocket: show.get("websocket").and_then(|node| self.port("websocket", node)),
            oscquery: show.get("oscquery").and_then(|node| self.port("oscquery", node)),
            announce: self.flag(show, "announce").unwrap_or_default(),
            outputs: self.outputs(declared),
            tracker_ports: trackers
                .iter()
                .filter_map(|tracker| Some((tracker.port.clone()?, tracker.multicast, tracker.interface)))
                .collect(),
            studio,
            no_studio,
            resume: self.flag(show, "resume").unwrap_or_default(),
            snapshot_every: self.setting(show, "snapshot_every"),
            health: show.get("health").and_then(|node| self.port("health", node)),
            heartbeat: show.get("heartbeat").and_then(|node| match node.text() {
                Some(to) if to.contains(':') => self.port("heartbeat", node),
                _ => self.mismatch("heartbeat", "a host and a port", node, "for example: \"127.0.0.1:9000\""),
            }),
            log: self.file(show, "log", ".log"),
            log_megabytes: self.setting(show, "log_megabytes"),
            record_megabytes: self.setting(show, "record_megabytes"),
            time_zone: self.text(show, "time_zone").map(String::from),
            broker: self.text(show, "broker").map(String::from),
            broker_ca: self.file(show, "broker_ca", ""),
            room: self.room_name(show, "room").as_deref().map(String::from),
            venue: self.room_name(show, "venue").as_deref().map(String::from),
            sensors: self.sensors(declared),
            drawings,
            phones,
        }
    }

    pub fn setting(&mut self, show: &Args, name: &str) -> Option<f64> {
        self.checked(show.get(name)?, show.param(name))
    }

    pub fn texts(&mut self, show: &Args<'a>, name: &str) -> Vec<String> {
        let nodes = show.each(name);
        let text = |node: &Node| {
            node.text().map(String::from).or_else(|| self.mismatch(name, "text in quotes", node, show.usage()))
        };
        nodes.into_iter().filter_map(text).collect()
    }

    fn networks(&mut self, show: &Args<'a>, name: &str) -> Vec<ipnet::IpNet> {
        let network = |node: &Node| match Settings::network(node.text().unwrap_or_default()) {
            Ok(network) => Some(network),
            Err(fix) => self.mismatch(name, "an address or a network in quotes", node, fix),
        };
        show.each(name).into_iter().filter_map(network).collect()
    }

    /// A script names only files inside its piece. The fixed `ending` keeps an output from overwriting a script.
    pub fn file(&mut self, show: &Args<'a>, name: &str, ending: &str) -> Option<String> {
        self.file_at(show.get(name)?, show, name, ending)
    }

    /// The same for one of a list.
    pub fn file_at(&mut self, node: &Node, show: &Args<'a>, name: &str, ending: &str) -> Option<String> {
        let path = node.text().or_else(|| self.mismatch(name, "text in quotes", node, show.usage()))?;
        let path = path.strip_prefix("./").unwrap_or(path);
        let flag = match show.word.name {
            "show" => format!("for any other file, use --{} on the command line", name.replace('_', "-")),
            _ => "copy it into the piece's folder, and put / between folders".into(),
        };
        if path.contains([':', '\\']) || path.split('/').any(|part| part.is_empty() || part == "..") {
            return self.mismatch(name, "a file inside the piece", node, flag);
        }
        if !path.ends_with(ending) {
            return self.mismatch(name, &format!("a file ending in {ending}"), node, flag);
        }
        Some(path.into())
    }
}
