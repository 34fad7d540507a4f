//! The five ways in which an RPLIDAR packs its samples.

use super::u16_at;

/// Is given degrees clockwise, and millimetres.
type SampleSink<'a> = &'a mut dyn FnMut(f32, u32);

#[derive(Clone, Copy, PartialEq)]
enum SamplePacking {
    Standard,
    Express,
    Ultra,
    Dense,
    UltraDense,
}

/// Standard samples have no checksum. They are trusted once so many in a row have turned smoothly.
const STEADY_SAMPLES: u8 = 4;

pub struct SampleDecoder {
    packing: SamplePacking,
    size: usize,
    /// The last good record. A capsule's angles depend on where the next one starts.
    held: Vec<u8>,
    steady: u8,
}

impl SampleDecoder {
    /// From the type and the size of record that an answer's descriptor gives.
    pub fn new(kind: u8, size: usize) -> Option<Self> {
        let packing = match (kind, size) {
            (0x81, 5) => SamplePacking::Standard,
            (0x82, 84) => SamplePacking::Express,
            (0x84, 132) => SamplePacking::Ultra,
            (0x85, 84) => SamplePacking::Dense,
            (0x86, 170) => SamplePacking::UltraDense,
            _ => return None,
        };
        Some(Self { packing, size, held: Vec::new(), steady: 0 })
    }

    /// Takes a record from the start of `bytes`, and says how many are used. `None` asks for more.
    pub fn take(&mut self, bytes: &[u8], damaged: &mut u64, sink: SampleSink) -> Option<usize> {
        let record = bytes.get(..self.size)?;
        let is_good = match self.packing {
            SamplePacking::Standard => self.take_standard(record, sink),
            _ => self.take_capsule(record, sink),
        };
        if !is_good {
            *damaged += u64::from(self.steady >= STEADY_SAMPLES);
            self.steady = 0;
        }
        self.held.clear();
        self.held.extend(record.iter().filter(|_| is_good));
        Some(if is_good { self.size } else { 1 })
    }

    fn take_standard(&mut self, sample: &[u8], sink: SampleSink) -> bool {
        let degrees = |sample: &[u8]| f32::from(u16_at(sample, 1) >> 1) / 64.0;
        if matches!(sample[0] & 3, 0 | 3) || sample[1] & 1 == 0 || degrees(sample) > 360.0 {
            return false;
        }
        // Angles are corrected for parallax, by up to 8 degrees either way.
        let is_smooth =
            !self.held.is_empty() && (degrees(sample) - degrees(&self.held) + 15.0).rem_euclid(360.0) < 30.0;
        self.steady = if is_smooth { self.steady.saturating_add(1) } else { 0 };
        if self.steady >= STEADY_SAMPLES {
            sink(degrees(sample), u32::from(u16_at(sample, 3) / 4));
        }
        true
    }

    fn take_capsule(&mut self, capsule: &[u8], sink: SampleSink) -> bool {
        let checksum = || capsule[2..].iter().fold(0, |sum, byte| sum ^ byte);
        if (capsule[0] >> 4, capsule[1] >> 4) != (0xa, 0x5) || checksum() != (capsule[0] & 0xf) | (capsule[1] << 4) {
            return false;
        }
        self.steady = STEADY_SAMPLES;
        let angle_at = if self.packing == SamplePacking::UltraDense { 8 } else { 2 };
        if self.held.is_empty() || u16_at(capsule, angle_at) & 0x8000 != 0 {
            return true;
        }
        let [start, end] =
            [&self.held[..], capsule].map(|capsule| f32::from(u16_at(capsule, angle_at) & 0x7fff) / 64.0);
        let (span, body) = ((end - start).rem_euclid(360.0), &self.held[angle_at + 2..]);
        let samples: Vec<(u32, f32)> = match self.packing {
            SamplePacking::Express => body.chunks(5).flat_map(express).collect(),
            SamplePacking::Ultra => [body, &capsule[4..8]].concat().windows(8).step_by(4).flat_map(ultra).collect(),
            SamplePacking::UltraDense => {
                body.chunks(5).flat_map(|pair| [0, 2].map(|at| (ultra_dense(u16_at(pair, at)), 0.0))).collect()
            }
            _ => body.chunks(2).map(|range| (u16_at(range, 0).into(), 0.0)).collect(),
        };
        // A wider one means that capsules were lost between the two.
        if span < 90.0 {
            for (index, &(range, correction)) in samples.iter().enumerate() {
                sink(start + span * index as f32 / samples.len() as f32 - correction, range);
            }
        }
        true
    }
}

/// Each range comes with the degrees to take off its angle.
fn express(cabin: &[u8]) -> [(u32, f32); 2] {
    [(u16_at(cabin, 0), cabin[4] & 15), (u16_at(cabin, 2), cabin[4] >> 4)]
        .map(|(word, low)| (u32::from(word >> 2), f32::from((word & 3) * 16 + u16::from(low)) / 8.0))
}

fn ultra_dense(word: u16) -> u32 {
    let scale = u32::from(word & 3);
    [0, 2046, 8187, 24567][scale as usize] + (u32::from(word >> 2) & ((1 << (10 + scale)) - 1)) * (scale + 2)
}

/// The three samples of a word, given with the word after it.
fn ultra(words: &[u8]) -> [(u32, f32); 3] {
    let [word, next] = [0, 4].map(|at| i32::from(u16_at(words, at)) | i32::from(u16_at(words, at + 2)) << 16);
    let [major, following] = [word, next].map(|word| match word & 0xfff {
        code @ 3328.. => (16384 + ((code - 3328) << 4), 4),
        code @ 1792.. => (4096 + ((code - 1792) << 3), 3),
        code @ 1280.. => (2048 + ((code - 1280) << 2), 2),
        code @ 512.. => (512 + ((code - 512) << 1), 1),
        code => (code, 0),
    });
    let beside = |(base, shift): (i32, i32), change: i32| {
        if matches!(change, -512 | 511) { 0 } else { base + (change << shift) }
    };
    let second = beside(if major.0 == 0 { following } else { major }, word << 10 >> 22);
    [major.0, second, beside(following, word >> 22)].map(|range| {
        let k = (24590.25 / range as f32).floor();
        let correction = if range < 50 { 7.5 } else { 8.0 - ((64.0 * k + k * k * k / 98304.0) / 65536.0).to_degrees() };
        (range.max(0) as u32, correction)
    })
}
