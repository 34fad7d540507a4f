//! What a camera shows when nobody is there, and which pixels differ from that.

use super::frame::VideoFrame;
use super::region::PixelBox;

/// Seconds in which the background takes up a slow change.
const ADAPTING: f32 = 6.0;

/// Seconds for which something that is nobody must stay to become background.
const SETTLING: f32 = 4.0;

/// The least differences of luma and of chroma that count, out of 255.
const LEAST_LUMA: f32 = 15.0;
const LEAST_CHROMA: f32 = 11.0;

/// A pixel whose luma differs by this many times its usual difference is foreground.
const NOISE_MARGIN: f32 = 4.5;

pub struct CameraBackground {
    bounds: PixelBox,
    /// Luma, and chromas about 0, as they would be at a gain of 1.
    mean: [Vec<f32>; 3],
    /// Each pixel's usual difference in luma.
    noise: Vec<f32>,
    /// How much brighter the whole picture is than `mean`, as when a lamp is on or the exposure changes.
    gain: f32,
    /// For each pixel, 1 if it is foreground, and the seconds for which it has been so without being anybody.
    pub mask: Vec<u8>,
    stayed: Vec<f32>,
    age: f32,
}

const CENTRES: [f32; 3] = [0.0, 128.0, 128.0];

fn median(mut values: Vec<f32>) -> Option<f32> {
    let middle = values.len().checked_sub(1)? / 2;
    Some(*values.select_nth_unstable_by(middle, f32::total_cmp).1)
}

impl CameraBackground {
    pub fn new(frame: &VideoFrame) -> Self {
        let pixels = frame.width * frame.height;
        Self {
            bounds: PixelBox::whole(frame.width, frame.height),
            mean: [0, 1, 2]
                .map(|plane| frame.planes[plane].iter().map(|&value| f32::from(value) - CENTRES[plane]).collect()),
            noise: vec![2.0; pixels],
            gain: 1.0,
            mask: vec![0; pixels],
            stayed: vec![0.0; pixels],
            age: 0.0,
        }
    }

    pub fn bounds(&self) -> PixelBox {
        self.bounds
    }

    pub fn luma(&self, pixel: usize) -> f32 {
        (self.mean[0][pixel] * self.gain).min(255.0)
    }

    /// How much brighter most of these pixels are than the background.
    pub fn brightening(&self, frame: &VideoFrame, pixels: impl Iterator<Item = usize>) -> f32 {
        let ratio = |pixel: usize| (f32::from(frame.planes[0][pixel]) + 2.0) / (self.luma(pixel) + 2.0);
        median(pixels.map(ratio).collect()).unwrap_or(1.0)
    }

    /// Sets the mask. What keeps its colour, and `darkest_shadow` or more of its brightness, is a shadow.
    pub fn subtract(&mut self, frame: &VideoFrame, darkest_shadow: f32) {
        let pixels = self.mask.len();
        let samples = (0..pixels).step_by(97).filter(|&pixel| self.mask[pixel] == 0);
        self.gain = (self.gain * self.brightening(frame, samples)).clamp(0.02, 50.0);
        let ([y, u, v], [mean_y, mean_u, mean_v]) =
            (frame.planes.each_ref().map(|plane| &plane[..pixels]), self.mean.each_ref().map(|plane| &plane[..pixels]));
        let (noise, gain) = (&self.noise[..pixels], self.gain);
        let differs = |pixel: usize| {
            let (luma, expected) = (f32::from(y[pixel]), (mean_y[pixel] * gain).min(255.0));
            let ratio = (luma + 2.0) / (expected + 2.0);
            // A shadow dims the chromas along with the luma.
            let dimming = gain * ratio.clamp(0.5, 1.0);
            let tint = (f32::from(u[pixel]) - 128.0 - mean_u[pixel] * dimming).abs()
                + (f32::from(v[pixel]) - 128.0 - mean_v[pixel] * dimming).abs();
            let least = (noise[pixel] * NOISE_MARGIN).max(LEAST_LUMA);
            let is_shadow = (ratio < 1.0) & (ratio >= darkest_shadow);
            u8::from(((luma - expected).abs() > least) & !is_shadow | (tint > least.max(LEAST_CHROMA * 1.5)))
        };
        let raw: Vec<u8> = (0..pixels).map(differs).collect();
        self.keep_majorities(&raw, frame.width);
    }

    /// Takes away specks and fills pinholes.
    fn keep_majorities(&mut self, raw: &[u8], width: usize) {
        let mut columns = vec![0; width + 2];
        let rows: Vec<&[u8]> = raw.chunks(width).collect();
        for (y, out) in self.mask.chunks_mut(width).enumerate() {
            let (above, below) = (rows[y.saturating_sub(1)], rows[(y + 1).min(rows.len() - 1)]);
            for (sum, ((above, here), below)) in columns[1..].iter_mut().zip(above.iter().zip(rows[y]).zip(below)) {
                *sum = above + here + below;
            }
            for (out, ((left, here), right)) in out.iter_mut().zip(columns.iter().zip(&columns[1..]).zip(&columns[2..]))
            {
                *out = u8::from(left + here + right >= 4);
            }
        }
    }

    /// Learns all but the pixels at which `visitors` is not 0.
    pub fn learn(&mut self, frame: &VideoFrame, visitors: &[u8], seconds: f32) {
        self.age += seconds;
        let (rate, pixels) = ((seconds / (self.age + 0.5).min(ADAPTING)).min(1.0), self.mask.len());
        let (mask, visitors, luma) = (&self.mask[..pixels], &visitors[..pixels], &frame.planes[0][..pixels]);
        let (stayed, noise, mean, gain) =
            (&mut self.stayed[..pixels], &mut self.noise[..pixels], &self.mean[0][..pixels], self.gain);
        let rate_of = |pixel: usize| {
            let (is_free, differs) = (visitors[pixel] == 0, mask[pixel] != 0);
            stayed[pixel] = if is_free & differs { stayed[pixel] + seconds } else { 0.0 };
            let own = if is_free & !differs { rate } else { 0.0 };
            let difference = (f32::from(luma[pixel]) - mean[pixel] * gain).abs().min(noise[pixel] * 3.0 + 1.0);
            noise[pixel] += (difference - noise[pixel]) * own;
            if stayed[pixel] > SETTLING { 1.0 } else { own }
        };
        let rates: Vec<f32> = (0..pixels).map(rate_of).collect();
        for ((mean, seen), centre) in self.mean.iter_mut().zip(&frame.planes).zip(CENTRES) {
            for ((mean, &seen), rate) in mean.iter_mut().zip(seen).zip(&rates) {
                *mean += ((f32::from(seen) - centre) / gain - *mean) * rate;
            }
        }
    }

    /// Makes a pixel background at once.
    pub fn adopt(&mut self, frame: &VideoFrame, pixel: usize) {
        for ((mean, seen), centre) in self.mean.iter_mut().zip(&frame.planes).zip(CENTRES) {
            mean[pixel] = (f32::from(seen[pixel]) - centre) / self.gain;
        }
        self.mask[pixel] = 0;
    }

    /// For a pixel that somebody hides while the light round them changes.
    pub fn brighten(&mut self, pixel: usize, ratio: f32) {
        self.mean.iter_mut().for_each(|mean| mean[pixel] *= ratio);
    }
}
