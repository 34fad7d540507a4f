//! What is kept on disk between runs: a line that names the format and its version, then gzip, whose CRC-32 and
//! length tell a damaged file.

use std::io::{Read, Write};

use anyhow::{Result, anyhow, bail};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::{limits, pack, unpack};

#[derive(Clone, Copy)]
pub struct StoredFormat {
    name: &'static str,
    version: u32,
}

pub const SNAPSHOT: StoredFormat = StoredFormat { name: "snapshot", version: 1 };
pub const PIECE: StoredFormat = StoredFormat { name: "piece", version: 1 };
pub const JOURNAL: StoredFormat = StoredFormat { name: "journal", version: 1 };
pub const DRAWING: StoredFormat = StoredFormat { name: "drawing", version: 1 };
pub const DRAWING_INDEX: StoredFormat = StoredFormat { name: "drawing-index", version: 1 };

impl StoredFormat {
    pub fn write(self, value: &impl Serialize) -> Vec<u8> {
        let head = format!("bestiary {} {}\n", self.name, self.version).into_bytes();
        let mut packer = GzEncoder::new(head, Compression::fast());
        packer.write_all(&pack(value)).and_then(|()| packer.finish()).expect("writing to memory does not fail")
    }

    /// The error finishes the sentence "it …".
    pub fn open<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T> {
        let foreign = || anyhow!("is not a bestiary {}", self.name);
        let rest = bytes.strip_prefix(format!("bestiary {} ", self.name).as_bytes()).ok_or_else(foreign)?;
        let end = rest.iter().take(10).position(|&byte| byte == b'\n').ok_or_else(foreign)?;
        let version: u32 = String::from_utf8_lossy(&rest[..end]).parse().map_err(|_| foreign())?;
        if version != self.version {
            bail!("is in version {version} of the format, and this build reads {}", self.version);
        }
        let mut packed = Vec::new();
        let read = GzDecoder::new(&rest[end + 1..]).take(limits::STORED_BYTES as u64).read_to_end(&mut packed);
        read.map_err(anyhow::Error::from).and_then(|_| unpack(&packed)).map_err(|cause| anyhow!("is damaged ({cause})"))
    }
}
