//! A lidar or a camera that bestiary reads itself.

use crate::sensing::lidar::LidarMount;

#[derive(Clone, Debug, PartialEq)]
pub struct TrackerDevice {
    pub source: DeviceSource,
    pub kind: DeviceKind,
    /// Seconds after which one who has not moved becomes background.
    pub longest_rest: f64,
    /// The file to record it to.
    pub record: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeviceKind {
    Lidar { mount: LidarMount, sees_hands: bool },
    Camera { is_side: bool, darkest_shadow: f32 },
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeviceSource {
    /// A serial port, or a camera of this machine's.
    Local(String),
    Network(String),
    File(String),
}

impl TrackerDevice {
    pub const LONGEST_REST: f32 = 1800.0;
    pub const DARKEST_SHADOW: f32 = 0.6;

    /// Sources are told apart by how they are written, since one that is unplugged cannot be looked at.
    pub fn lidar(source: &str) -> Self {
        let address = source.strip_prefix("tcp://").unwrap_or(source);
        let has_port =
            address.rsplit_once(':').is_some_and(|(host, port)| !host.contains('/') && port.parse::<u16>().is_ok());
        let source = if has_port {
            DeviceSource::Network(address.into())
        } else if [".gz", ".scans", ".txt"].iter().any(|ending| source.to_lowercase().ends_with(ending)) {
            DeviceSource::File(source.into())
        } else {
            DeviceSource::Local(source.into())
        };
        Self::of(source, DeviceKind::Lidar { mount: LidarMount::default(), sees_hands: false })
    }

    pub fn camera(source: &str) -> Self {
        let source = if source.contains("://") {
            DeviceSource::Network(source.into())
        } else if source.starts_with("/dev/") || source.starts_with("video=") || source.parse::<u8>().is_ok() {
            DeviceSource::Local(source.into())
        } else {
            DeviceSource::File(source.into())
        };
        Self::of(source, DeviceKind::Camera { is_side: false, darkest_shadow: Self::DARKEST_SHADOW })
    }

    fn of(source: DeviceSource, kind: DeviceKind) -> Self {
        Self { source, kind, longest_rest: Self::LONGEST_REST.into(), record: None }
    }

    pub fn is_lidar(&self) -> bool {
        matches!(self.kind, DeviceKind::Lidar { .. })
    }

    pub fn recording_ending(&self) -> &'static str {
        if self.is_lidar() { ".scans.gz" } else { ".mkv" }
    }

    pub fn is_file(&self) -> bool {
        matches!(self.source, DeviceSource::File(_))
    }
}

impl DeviceSource {
    pub fn text(&self) -> &str {
        let (Self::Local(text) | Self::Network(text) | Self::File(text)) = self;
        text
    }
}

/// Without the password and the query that an address may have.
impl std::fmt::Display for DeviceSource {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Some((scheme, rest)) = self.text().split_once("://") else { return out.write_str(self.text()) };
        let public = rest.rsplit('@').next().and_then(|rest| rest.split('?').next());
        write!(out, "{scheme}://{}", public.unwrap_or_default())
    }
}
