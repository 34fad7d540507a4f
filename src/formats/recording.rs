//! A recording: a header, then a line of JSON for each tick on which something entered the world.

use std::io::{self, BufRead, Read, Write};

use serde::{Deserialize, Serialize};

use crate::base::{Diagnostic, Packed, limits};
use crate::piece::{BudgetSpent, Draft};
use crate::world::{Input, RoomIdentity, Snapshot, StartingPoint};

const FORMAT: &str = "bestiary recording";
const VERSION: u32 = 1;

/// A reload of the largest piece fits in a line, even with much of its text escaped.
const LINE_BYTES: u64 = (limits::FILES * limits::FILE_BYTES * 2) as u64;

#[derive(Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u32,
    /// Bits repeat only on the same one.
    pub build: String,
    pub seed: u64,
    pub piece: Draft,
    /// What the world starts from, if not from the piece's own beginning.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    snapshot: Option<Packed<Snapshot>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    home: Option<RoomIdentity>,
    /// The show ran on through that snapshot, so its `run`s did not start afresh as they do in a replay.
    #[serde(default, rename = "is_sequel")]
    pub is_continuation: bool,
}

pub fn this_build() -> String {
    format!("{} {} {}", env!("CARGO_PKG_VERSION"), std::env::consts::ARCH, std::env::consts::OS)
}

impl Header {
    pub fn new(
        seed: u64,
        piece: Draft,
        StartingPoint { snapshot, home }: StartingPoint,
        is_continuation: bool,
    ) -> Self {
        let (format, snapshot) = (FORMAT.into(), snapshot.map(Packed));
        Self { format, version: VERSION, build: this_build(), seed, piece, snapshot, home, is_continuation }
    }

    pub fn starting_point(&self) -> StartingPoint {
        StartingPoint { snapshot: self.snapshot.clone().map(|packed| packed.0), home: self.home.clone() }
    }
}

/// What came in before a tick, and what the clock decided during it. The first only sets the scene.
#[derive(Default, Serialize, Deserialize)]
pub struct RecordedTick {
    pub tick: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub inputs: Vec<Input<Draft>>,
    #[serde(flatten)]
    pub spent: BudgetSpent,
    /// The world's checksum after each tick since the last line that had any, ending with this one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub checksums: Vec<u16>,
    /// The world's whole hash after this tick, in hexadecimal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
}

pub fn hash_text(hash: u64) -> String {
    format!("{hash:016x}")
}

pub fn write(out: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    out.write_all(b"\n")
}

pub struct RecordingReader<R> {
    path: String,
    source: R,
    line: usize,
    /// The last line has no end, as after a power cut.
    pub was_cut: bool,
}

impl<R: BufRead> RecordingReader<R> {
    pub fn open(path: &str, source: R) -> Result<(Header, Self), Diagnostic> {
        let mut reader = Self { path: path.into(), source, line: 0, was_cut: false };
        let first: Option<serde_json::Value> = reader.next_line().ok().flatten();
        let Some(first) = first.filter(|first| first["format"] == FORMAT) else {
            return Err(Diagnostic::error(format!("{path} is not a recording"))
                .note("make one with `bestiary run --record FILE`"));
        };
        if first["version"] != VERSION {
            let newer = Diagnostic::error(format!(
                "{path} is in version {} of the format, and this build reads {VERSION}",
                first["version"]
            ));
            return Err(newer.note("play it with a later bestiary"));
        }
        Ok((serde_json::from_value(first).map_err(|error| reader.damaged(&error))?, reader))
    }

    pub fn next_entry(&mut self) -> Result<Option<RecordedTick>, Diagnostic> {
        self.next_line()
    }

    fn next_line<T: for<'a> Deserialize<'a>>(&mut self) -> Result<Option<T>, Diagnostic> {
        let mut bytes = Vec::new();
        self.line += 1;
        (&mut self.source).take(LINE_BYTES).read_until(b'\n', &mut bytes).map_err(|error| self.damaged(&error))?;
        match serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes)) {
            Ok(line) => Ok(Some(line)),
            // After a power cut, a disk can have zeros where the last of a file should be.
            Err(error) if bytes.ends_with(b"\n") && !bytes.contains(&0) => Err(self.damaged(&error)),
            Err(_) => {
                self.was_cut = !bytes.is_empty();
                Ok(None)
            }
        }
    }

    fn damaged(&self, cause: &dyn std::fmt::Display) -> Diagnostic {
        Diagnostic::error(format!("{}:{}: the recording is damaged: {cause}", self.path, self.line))
            .note("remove the lines from this one on to play the rest")
    }
}
