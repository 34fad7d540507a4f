//! Reads `tracker`, `tracking` and `output`.

use core::net::IpAddr;

use glam::Vec2;

use super::PieceReader;
use super::args::{Args, table_of};
use crate::base::{Diagnostic, Param, Span, did_you_mean, limits};
use crate::piece::{
    Axes, Calibration, Destination, LightProtocol, Node, NodeData, OUTPUT_FIELDS, OscMapping, Output, OutputFormat,
    Tracker, TrackingSettings,
};
use crate::space::Subject;

/// A calibration pair that is further than this from fitting, in metres, is probably a mistake.
const MAX_CALIBRATION_ERROR: f32 = 0.3;

impl<'a> PieceReader<'a> {
    /// A port, or a host and a port.
    pub fn port(&mut self, name: &str, node: &Node) -> Option<String> {
        let text =
            if let NodeData::Number(port) = node.data { Some(port.to_string()) } else { node.text().map(String::from) };
        let text = text.filter(|text| text.rsplit(':').next().is_some_and(|port| port.parse::<u16>().is_ok()));
        text.or_else(|| {
            self.mismatch(name, "a port, or a host and a port", node, "for example: 3333, or \"127.0.0.1:3333\"")
        })
    }

    fn address(&mut self, args: &Args<'a>, name: &str) -> Option<IpAddr> {
        let address = self.text(args, name)?.parse().ok();
        address.or_else(|| self.mismatch(name, "an IP address", args.get(name)?, "four numbers with points between"))
    }

    pub fn pair(&mut self, node: &Node, param: &Param) -> Option<Vec2> {
        let members = self.members(node, param)?;
        Some(Vec2::new(self.checked(&members[0].1, param)? as f32, self.checked(&members[1].1, param)? as f32))
    }

    pub fn tracking(&mut self, declared: &[&'a Node], anchor: &Span) -> TrackingSettings {
        let args = self.merged(declared, "tracking", "piece", anchor);
        let [dropout, overlap] = ["dropout", "overlap"]
            .map(|name| self.setting(&args, name).or(args.param(name).default.map(f64::from)).unwrap_or_default());
        let device_dropout = args.get("dropout").map_or(0.0, |_| dropout);
        TrackingSettings { dropout, device_dropout, overlap: overlap as f32 }
    }

    pub fn trackers(&mut self, declared: &[&'a Node]) -> Vec<Tracker> {
        let all = self.distinct(declared, "tracker", "piece", limits::TRACKERS);
        let mut trackers = Vec::new();
        for (name, args) in &all {
            trackers.push(Tracker { device: self.device(args, &trackers), ..self.tracker(name, args) });
        }
        trackers
    }

    fn tracker(&mut self, name: &str, args: &Args<'a>) -> Tracker {
        let scale = args.get("scale").and_then(|node| match node.data {
            NodeData::Table(_) => self.pair(node, args.param("scale")),
            _ => self.setting(args, "scale").map(|scale| Vec2::splat(scale as f32)),
        });
        let multicast = self.address(args, "multicast");
        if multicast.is_some_and(|group| !group.is_multicast() || args.get("port").is_none()) {
            self.error(
                "`multicast` needs a group from 224.0.0.0 to 239.255.255.255, and a `port`",
                &args.span,
                "PosiStageNet's are \"236.10.10.10\" and 56565",
            );
        }
        Tracker {
            name: name.into(),
            port: args.get("port").and_then(|node| self.port("port", node)),
            from: self.address(args, "from"),
            source: self.text(args, "source").map(String::from),
            interface: self.address(args, "interface"),
            calibration: args.get("calibrate").and_then(|node| self.calibration(node, args)),
            normalised: self.flag(args, "normalised"),
            z_up: self.flag(args, "z_up").unwrap_or_default(),
            ignores_validity: self.flag(args, "validity") == Some(false),
            timeout: self.setting(args, "timeout"),
            mapping: self.mapping(args),
            device: None,
            multicast,
            scale,
        }
    }

    fn calibration(&mut self, node: &'a Node, args: &Args) -> Option<Calibration> {
        let (list, param) = (&table_of(node).list, args.param("calibrate"));
        let fix = "write { { what it says }, { where that is } } for four or more points, spread over the floor";
        let pair = |pair: &Node| match &table_of(pair).list[..] {
            [said, real] => Some([self.pair(said, param)?, self.pair(real, param)?]),
            _ => self.mismatch("calibrate", "pairs of points", pair, fix),
        };
        let pairs: Vec<[Vec2; 2]> = list.iter().map(pair).collect::<Option<_>>()?;
        let Some(calibration) = Calibration::of(&pairs).filter(|_| pairs.len() >= 4) else {
            let problem = if pairs.len() < 4 {
                "there are too few points to calibrate on"
            } else {
                "these points fit no view of a floor: three are in line, or two are swapped"
            };
            let outlier = Calibration::outlier(&pairs).map(|outlier| &list[outlier.0].span);
            let problem = Diagnostic::error(problem).at(&node.span, fix);
            self.problems.push(
                outlier.into_iter().fold(problem, |problem, span| problem.at(span, "the others fit without this one")),
            );
            return None;
        };
        let is_in_pixels = |pair: &[Vec2; 2]| pair[0].abs().max_element() > 2.0;
        if let Some(pair) = pairs.iter().position(is_in_pixels).filter(|_| args.get("camera").is_some()) {
            let fix = "divide pixels by the picture's width and height, and put that pair of numbers first";
            self.error("a place in a camera's picture runs from 0 to 1", &list[pair].span, fix);
        }
        if let (worst, error @ MAX_CALIBRATION_ERROR..) = calibration.worst() {
            self.warn(
                format!("this point is {error:.2} m from fitting the calibration"),
                &list[worst].span,
                "measure it and its neighbours again",
            );
        }
        Some(calibration)
    }

    fn mapping(&mut self, args: &Args<'a>) -> Option<OscMapping> {
        let Some(address) = self.text(args, "address") else {
            let stray = args.get("fields").or(args.get("leave"))?;
            self.error("this needs an `address` too", &stray.span, "for example: address = \"/blob\"");
            return None;
        };
        let usual = if address.contains("{field}") {
            ""
        } else if address.contains("{id}") {
            "x,y"
        } else {
            "id,x,y"
        };
        let fields: Vec<String> =
            self.text(args, "fields").unwrap_or(usual).split(',').map(|field| field.trim().into()).collect();
        let has = |field: &str| fields.iter().any(|given| given == field);
        let is_known = |field: &String| ["id", "x", "y", "radius", "-", ""].contains(&&**field);
        if !address.starts_with('/')
            || !fields.iter().all(is_known)
            || !(address.contains("{field}") || has("x") && has("y"))
        {
            self.error(
                "a mapping needs an address that starts with /, and fields with x and y",
                &args.span,
                "the fields are id, x, y, radius, and - for any other",
            );
        }
        Some(OscMapping { address: address.into(), leave: self.text(args, "leave").map(String::from), fields })
    }

    pub fn outputs(&mut self, declared: &[&'a Node]) -> Vec<Output> {
        let all = self.distinct(declared, "output", "piece", limits::OUTPUTS);
        all.iter().filter_map(|(name, args)| Some(Output { name: (*name).into(), ..self.output(args)? })).collect()
    }

    fn light_output(&mut self, args: &Args<'a>, protocol: LightProtocol, usual_port: u16) -> Option<Output> {
        for key in [
            "websocket",
            "species",
            "only",
            "datagram",
            "region",
            "fields",
            "axes",
            "scale",
            "events",
            "poses",
            "visitors",
        ] {
            args.get(key)
                .into_iter()
                .for_each(|node| self.warn("this has no effect on lights", &node.span, "take it out"));
        }
        let to = match self.text(args, "to") {
            Some(Output::MULTICAST) if protocol == LightProtocol::Sacn => Output::MULTICAST.into(),
            Some(to) if to.contains(':') => self.port("to", args.get("to")?)?,
            Some(host) if !host.is_empty() && host != Output::MULTICAST => format!("{host}:{usual_port}"),
            _ => {
                let fix = "give the node's address, as in to = \"10.0.0.5\". Only sACN can go to \"multicast\"";
                self.error("an output for lights needs to know where to send", &args.span, fix);
                return None;
            }
        };
        let usual = Output::whole(Destination::Udp(to), OutputFormat::Lights(protocol));
        Some(Output {
            rate: self.setting(args, "rate").unwrap_or(usual.rate).max(1.0),
            priority: self.setting(args, "priority").map_or(usual.priority, |priority| priority as u8),
            interface: self.address(args, "interface"),
            ..usual
        })
    }

    fn output(&mut self, args: &Args<'a>) -> Option<Output> {
        let format = self.one_of(args, "format");
        match format {
            Some("artnet") => return self.light_output(args, LightProtocol::ArtNet, 6454),
            Some("sacn") => return self.light_output(args, LightProtocol::Sacn, 5568),
            Some("ddp") => return self.light_output(args, LightProtocol::Ddp, 4048),
            _ => {}
        }
        args.get("priority")
            .into_iter()
            .for_each(|node| self.warn("only sACN has a priority", &node.span, "take it out"));
        let to = match (args.get("to"), args.get("websocket")) {
            (Some(to), None) if to.text().is_some_and(|to| to.contains(':')) => Destination::Udp(self.port("to", to)?),
            (None, Some(port)) => Destination::WebSocket(self.port("websocket", port)?),
            _ => {
                self.error(
                    "an output needs either to = \"host:port\", or a `websocket` port",
                    &args.span,
                    args.usage(),
                );
                return None;
            }
        };
        let format = match (format, &to) {
            (Some("tuio"), _) => OutputFormat::Tuio,
            (Some("stream"), _) | (None, Destination::WebSocket(_)) => OutputFormat::Stream,
            _ => OutputFormat::Osc,
        };
        let of_creatures =
            ["species", "only", "fields", "axes", "scale", "events", "poses", "visitors"].map(|key| args.get(key));
        for node in of_creatures.into_iter().flatten().filter(|_| format == OutputFormat::Tuio) {
            self.warn(
                "this has no effect on TUIO, which is only the visitors, from 0 to 1 over the room",
                &node.span,
                "take it out",
            );
        }
        let axes = match self.one_of(args, "axes") {
            Some("unity") => Axes::Unity,
            Some("unreal") => Axes::Unreal,
            Some("touchdesigner" | "three") => Axes::YUp,
            Some("pixels") => Axes::Pixels,
            _ => Axes::Room,
        };
        let field = |node: &Node| {
            let name = node.text().unwrap_or_default();
            OUTPUT_FIELDS
                .iter()
                .position(|known| *known == name)
                .or_else(|| self.mismatch("fields", "names of fields", node, did_you_mean(name, OUTPUT_FIELDS)))
        };
        let fields = Some(args.each("fields").into_iter().take(OUTPUT_FIELDS.len()).filter_map(field).collect())
            .filter(|_| args.get("fields").is_some());
        self.kinds(args, "species", false);
        let region = args.get("region").filter(|node| matches!(self.zone(node), Some(Subject::Zone(_))));
        Some(Output {
            species: args.get("species").map(|_| self.texts(args, "species")),
            is_for_cues: self.one_of(args, "only").is_some(),
            datagram: self.setting(args, "datagram").map_or(Output::DATAGRAM, |bytes| bytes as usize),
            region: region.and_then(Node::text).map(String::from),
            rate: self.setting(args, "rate").unwrap_or(30.0),
            scale: self.setting(args, "scale").map(|scale| scale as f32),
            events: self.flag(args, "events").unwrap_or(true),
            poses: self.flag(args, "poses") != Some(false),
            visitors: self.flag(args, "visitors").unwrap_or(true),
            interface: self.address(args, "interface"),
            fields,
            axes,
            ..Output::whole(to, format)
        })
    }
}
