//! Connected patches of foreground.

use glam::IVec2;

use super::background::CameraBackground;
use super::frame::VideoFrame;
use super::region::PixelBox;

pub struct ForegroundBlob {
    pub bounds: PixelBox,
    pub pixels: Vec<usize>,
}

/// The four next to a pixel, or the pixel itself at the picture's edge.
fn neighbours(pixel: usize, width: usize, pixels: usize) -> [usize; 4] {
    let x = pixel % width;
    let below = if pixel + width < pixels { pixel + width } else { pixel };
    [pixel - usize::from(x > 0), pixel + usize::from(x + 1 < width), pixel.checked_sub(width).unwrap_or(pixel), below]
}

pub fn find(mask: &[u8], width: usize) -> Vec<ForegroundBlob> {
    let (mut unvisited, mut blobs, mut start) = (mask.to_vec(), Vec::new(), 0);
    while let Some(skipped) = unvisited[start..].iter().position(|&value| value != 0) {
        start += skipped;
        unvisited[start] = 0;
        let (mut pixels, mut next, mut low, mut high) = (vec![start], 0, IVec2::MAX, IVec2::MIN);
        while let Some(&pixel) = pixels.get(next) {
            let at = IVec2::new((pixel % width) as i32, (pixel / width) as i32);
            (low, high, next) = (low.min(at), high.max(at + 1), next + 1);
            let around = neighbours(pixel, width, mask.len()).into_iter();
            pixels.extend(around.filter(|&other| std::mem::take(&mut unvisited[other]) != 0));
        }
        blobs.push(ForegroundBlob { bounds: PixelBox { low, high }, pixels });
    }
    blobs
}

impl ForegroundBlob {
    /// Whether it is only the place where something used to be. Then its outline is in the background, and not in the frame.
    pub fn is_ghost(&self, frame: &VideoFrame, background: &CameraBackground) -> bool {
        let (mask, mut now, mut before) = (&background.mask, 0.0, 0.0);
        for &pixel in &self.pixels {
            for (side, outside) in neighbours(pixel, frame.width, mask.len()).into_iter().enumerate() {
                if mask[outside] == 0 {
                    // Edges are soft, so the step is taken from further in to further out.
                    let (inner, outer) = (
                        neighbours(pixel, frame.width, mask.len())[side ^ 1],
                        neighbours(outside, frame.width, mask.len())[side],
                    );
                    now += f32::from(frame.planes[0][inner].abs_diff(frame.planes[0][outer]));
                    before += (background.luma(inner) - background.luma(outer)).abs();
                }
            }
        }
        before > now * 2.0
    }
}
