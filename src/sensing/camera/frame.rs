//! One picture from a camera.

/// Luma and the two chromas, each at full size and over the whole range of a byte.
#[derive(Clone, Default, PartialEq)]
pub struct VideoFrame {
    pub width: usize,
    pub height: usize,
    pub planes: [Vec<u8>; 3],
}

impl VideoFrame {
    /// How many classes of colour [`colour_class`](Self::colour_class) has.
    pub const COLOURS: usize = 8 * 5 * 5;

    pub fn colour_class(&self, pixel: usize) -> usize {
        // Clothes are mostly dark and dull, so the classes are finest there.
        let luma = (usize::from(self.planes[0][pixel]) / 4).isqrt();
        let chroma = |plane: usize| match self.planes[plane][pixel] {
            ..114 => 0,
            114..124 => 1,
            124..133 => 2,
            133..143 => 3,
            143.. => 4,
        };
        (luma * 5 + chroma(1)) * 5 + chroma(2)
    }
}
