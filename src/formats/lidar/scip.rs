//! Hokuyo's SCIP 2.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use super::{DriverOutput, LidarDriver};
use crate::sensing::lidar::{BeamLayout, Scan};

/// More than the longest reply, which has 3 bytes for each of 9,999 steps.
const LONGEST_REPLY: usize = 40_000;

#[derive(Default)]
pub struct ScipDriver {
    unread: Vec<u8>,
    prompts: u32,
    parameters: Option<ScipParameters>,
    is_scanning: bool,
}

struct ScipParameters {
    model: String,
    /// The command that starts it, which each scan echoes.
    request: String,
    layout: BeamLayout,
    /// Other values are codes for why there is no range.
    ranges: RangeInclusive<u32>,
}

fn check_character(bytes: &[u8]) -> u8 {
    (bytes.iter().fold(0u8, |sum, byte| sum.wrapping_add(*byte)) & 0x3f) + 0x30
}

/// A line without its check character, if that is right.
fn checked(line: &[u8]) -> Option<&[u8]> {
    line.split_last().filter(|(check, body)| **check == check_character(body)).map(|(_, body)| body)
}

impl ScipParameters {
    fn read(lines: &[&[u8]]) -> Option<Self> {
        let entry = |line: &&[u8]| {
            let [body @ .., b';', check] = line else { return None };
            let (key, value) = str::from_utf8(body).ok()?.split_once(':')?;
            // Firmwares differ on whether the semicolon is summed.
            let is_right = *check == check_character(body) || checked(line).is_some();
            is_right.then(|| (key.to_owned(), value.to_owned()))
        };
        let values: BTreeMap<String, String> = lines.iter().filter_map(entry).collect();
        let number = |key: &str| values.get(key)?.trim().parse::<u32>().ok();
        let (first, last, front, steps) = (number("AMIN")?, number("AMAX")?, number("AFRT")?, number("ARES")?);
        let step = TAU / steps as f32;
        let name = values.get("MODL").into_iter().flat_map(|name| name.chars());
        let name: String =
            name.take_while(|letter| letter.is_ascii_alphanumeric() || *letter == '-').take(30).collect();
        (first < last && last <= 9999 && last - first <= steps).then_some(Self {
            model: format!("Hokuyo {name}").trim_end().into(),
            request: format!("MD{first:04}{last:04}00000"),
            layout: BeamLayout {
                first: (first as f32 - front as f32) * step,
                step,
                count: last.checked_sub(first)? as usize + 1,
            },
            ranges: number("DMIN")?.max(20)..=number("DMAX")?,
        })
    }

    /// From the lines after the status. The first is the time.
    fn scan(&self, lines: &[&[u8]]) -> Option<Scan> {
        let digits = lines.iter().map(|line| checked(line)).collect::<Option<Vec<_>>>()?.get(1..)?.concat();
        let range = |digits: &[u8]| {
            let range = digits.iter().fold(0, |sum, digit| sum << 6 | u32::from(digit - 0x30));
            if self.ranges.contains(&range) { range } else { 0 }
        };
        let is_whole = digits.len() == self.layout.count * 3 && digits.iter().all(|digit| (0x30..0x70).contains(digit));
        is_whole.then(|| Scan { layout: self.layout, millimetres: digits.chunks(3).map(range).collect() })
    }
}

impl ScipDriver {
    fn take_reply(&mut self, reply: &[u8], output: &mut DriverOutput) {
        let lines: Vec<&[u8]> = reply.split(|&byte| byte == b'\n').skip_while(|line| line.is_empty()).collect();
        let [echo, status, data @ ..] = &lines[..] else { return };
        match (&self.parameters, checked(status)) {
            (None, _) if echo.ends_with(b"QT") || echo.ends_with(b"SCIP2.0") => output.to_send.extend(b"PP\n"),
            (None, Some(b"00")) if *echo == b"PP" => {
                self.parameters = ScipParameters::read(data);
                self.request_scans(output);
            }
            (Some(parameters), Some(status)) if *echo == parameters.request.as_bytes() => match status {
                b"99" => match parameters.scan(data) {
                    Some(scan) => output.scans.push(scan),
                    None => output.damaged += 1,
                },
                b"00" | b"98" => self.is_scanning = true,
                _ => output.complaint = Some(format!("it reports the fault {}", status.escape_ascii())),
            },
            (Some(_), _) => output.damaged += u64::from(self.is_scanning),
            (None, _) => {}
        }
    }

    fn request_scans(&mut self, output: &mut DriverOutput) {
        self.prompts = 0;
        output.to_send.extend(self.parameters.iter().flat_map(|known| known.request.bytes().chain([b'\n'])));
    }
}

impl LidarDriver for ScipDriver {
    fn prompt(&mut self, output: &mut DriverOutput) {
        self.prompts += 1;
        match self.parameters {
            // It may still be scanning for an earlier run. A URG-04LX starts in an older protocol.
            None => output.to_send.extend(if self.prompts == 2 { &b"SCIP2.0\n"[..] } else { b"QT\n" }),
            Some(_) if !self.is_scanning && self.prompts > 8 => self.request_scans(output),
            Some(_) => {}
        }
    }

    fn read(&mut self, bytes: &[u8], output: &mut DriverOutput) {
        let (mut unread, mut start) = (std::mem::take(&mut self.unread), 0);
        let searched = unread.len().max(1);
        unread.extend(bytes);
        for end in searched..unread.len() {
            if end > start && unread[end - 1..=end] == *b"\n\n" {
                self.take_reply(&unread[start..end - 1], output);
                start = end + 1;
            }
        }
        if unread.len() - start > LONGEST_REPLY {
            (start, output.damaged) = (unread.len(), output.damaged + 1);
        }
        unread.drain(..start);
        self.unread = unread;
    }

    fn model(&self) -> Option<&str> {
        self.parameters.as_ref().map(|known| &*known.model)
    }

    fn stop_command(&self) -> Vec<u8> {
        b"QT\n".into()
    }
}
