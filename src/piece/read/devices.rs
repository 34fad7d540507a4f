//! Reads what `tracker` says of a lidar or a camera.

use super::PieceReader;
use super::args::Args;
use crate::piece::{DeviceKind, DeviceSource, NodeData, Tracker, TrackerDevice};
use crate::sensing::lidar::LidarMount;

const OF_LIDARS: &[&str] = &["at", "facing", "upside_down", "sees"];
const OF_CAMERAS: &[&str] = &["view", "shadow"];
const OF_BOTH: &[&str] = &["still", "record"];
const OF_SENDERS: &[&str] = &[
    "port",
    "from",
    "source",
    "multicast",
    "interface",
    "scale",
    "normalised",
    "z_up",
    "validity",
    "address",
    "fields",
    "leave",
];

const SCHEMES: [&str; 4] = ["rtsp://", "rtsps://", "http://", "https://"];

impl<'a> PieceReader<'a> {
    /// `earlier` are the trackers that are declared before it.
    pub fn device(&mut self, args: &Args<'a>, earlier: &[Tracker]) -> Option<TrackerDevice> {
        let (what, strangers) = match (args.get("lidar"), args.get("camera")) {
            (Some(_), _) => ("a lidar", [OF_CAMERAS, OF_SENDERS, &["camera", "calibrate"]].concat()),
            (None, Some(_)) => ("a camera", [OF_LIDARS, OF_SENDERS].concat()),
            (None, None) => ("a tracker with no `lidar` or `camera`", [OF_LIDARS, OF_CAMERAS, OF_BOTH].concat()),
        };
        for (key, node) in strangers.iter().filter_map(|key| Some((key, args.get(key)?))) {
            let fix = "take it out; a lidar is placed by `at` and `facing`, and a camera by `calibrate`";
            self.error(format!("`{key}` means nothing to {what}"), &node.span, fix);
        }
        let node = args.get("lidar").or(args.get("camera"))?;
        let mut device = if args.get("lidar").is_some() { self.lidar_device(args)? } else { self.camera_device(args)? };
        if device.source.text().trim().is_empty() || device.source.text().contains(char::is_control) {
            self.error("this names no source", &node.span, "`bestiary listen` lists what is plugged in");
        }
        let is_same = |other: &&Tracker| other.device.as_ref().is_some_and(|other| other.source == device.source);
        if let Some(other) = earlier.iter().find(is_same).filter(|_| !device.is_file()) {
            self.error(
                format!("the tracker {} reads this already", other.name),
                &node.span,
                "give each its own source",
            );
        }
        device.longest_rest = self.setting(args, "still").unwrap_or(device.longest_rest);
        device.record = self.text(args, "record").map(String::from);
        if let Some((file, node)) = device.record.as_ref().zip(args.get("record")) {
            let ending = device.recording_ending();
            if device.is_file() {
                self.warn("a file is played and not recorded, so this has no effect", &node.span, "take it out");
            } else if !file.ends_with(ending) {
                self.error(
                    format!("the name of this recording must end with {ending}"),
                    &node.span,
                    format!("for example: \"opening{ending}\""),
                );
            }
        }
        Some(device)
    }

    fn lidar_device(&mut self, args: &Args<'a>) -> Option<TrackerDevice> {
        let source = self.text(args, "lidar")?;
        if source.parse::<core::net::Ipv4Addr>().is_ok() {
            self.error(
                "this address has no port",
                &args.get("lidar")?.span,
                format!("a Hokuyo's is \"{source}:10940\""),
            );
        }
        let mount = LidarMount {
            at: args.get("at").and_then(|node| self.pair(node, args.param("at"))).unwrap_or_default(),
            facing: self.setting(args, "facing").unwrap_or_default().to_radians() as f32,
            is_upside_down: self.flag(args, "upside_down").unwrap_or_default(),
        };
        let kind = DeviceKind::Lidar { mount, sees_hands: self.one_of(args, "sees") == Some("hands") };
        Some(TrackerDevice { kind, ..TrackerDevice::lidar(source) })
    }

    fn camera_device(&mut self, args: &Args<'a>) -> Option<TrackerDevice> {
        let node = args.get("camera")?;
        let device = match node.data {
            NodeData::Number(number) => TrackerDevice::camera(&number.to_string()),
            _ => TrackerDevice::camera(self.text(args, "camera")?),
        };
        if matches!(&device.source, DeviceSource::Network(address) if !SCHEMES.iter().any(|scheme| address.starts_with(scheme)))
        {
            self.error(
                "a camera cannot be read from this kind of address",
                &node.span,
                format!("it may start with {}", SCHEMES.join(", ")),
            );
        }
        let kind = DeviceKind::Camera {
            is_side: self.one_of(args, "view") == Some("side"),
            darkest_shadow: self.setting(args, "shadow").map_or(TrackerDevice::DARKEST_SHADOW, |shadow| shadow as f32),
        };
        Some(TrackerDevice { kind, ..device })
    }
}
