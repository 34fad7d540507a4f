//! A hash that is the same on every platform and in every release.

use glam::Vec3;

/// Scrambles a number so that near inputs give unrelated outputs (the SplitMix64 finaliser).
#[inline]
pub fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[derive(Clone, Copy, Default)]
pub struct Digest(u64);

impl Digest {
    pub fn of(text: &str) -> u64 {
        Self::default().text(text).finish()
    }

    pub fn number(&mut self, number: u64) -> &mut Self {
        self.0 = mix(self.0.wrapping_add(0x9e37_79b9_7f4a_7c15) ^ number);
        self
    }

    pub fn floats(&mut self, floats: &[f32]) -> &mut Self {
        floats.iter().fold(self, |digest, float| digest.number(float.to_bits().into()))
    }

    pub fn vector(&mut self, vector: Vec3) -> &mut Self {
        self.floats(&vector.to_array())
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        for chunk in bytes.chunks(8) {
            self.number(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
        self.number(bytes.len() as u64)
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    pub fn finish(&self) -> u64 {
        self.0
    }
}
