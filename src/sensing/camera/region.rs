//! Rectangles of pixels, and quick sums over them.

use glam::{IVec2, Vec2};

/// It holds `low`, and not `high`.
#[derive(Clone, Copy, PartialEq)]
pub struct PixelBox {
    pub low: IVec2,
    pub high: IVec2,
}

impl PixelBox {
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        let low = (centre - size / 2.0).round().as_ivec2();
        Self { low, high: low + size.round().as_ivec2().max(IVec2::ONE) }
    }

    pub fn whole(width: usize, height: usize) -> Self {
        Self { low: IVec2::ZERO, high: IVec2::new(width as i32, height as i32) }
    }

    pub fn size(&self) -> IVec2 {
        self.high - self.low
    }

    pub fn centre(&self) -> Vec2 {
        (self.low + self.high).as_vec2() / 2.0
    }

    pub fn area(&self) -> f32 {
        self.size().element_product() as f32
    }

    pub fn contains(&self, at: IVec2) -> bool {
        at.cmpge(self.low).all() && at.cmplt(self.high).all()
    }

    pub fn grown(&self, by: IVec2) -> Self {
        Self { low: self.low - by, high: self.high + by }
    }

    pub fn moved(&self, by: IVec2) -> Self {
        Self { low: self.low + by, high: self.high + by }
    }

    /// The part of it that is in another, which may have no area.
    pub fn within(&self, other: &Self) -> Self {
        let low = self.low.clamp(other.low, other.high);
        Self { low, high: self.high.clamp(low, other.high) }
    }

    /// Each of its pixels that is in a picture, with its index there.
    pub fn pixels(&self, picture: &Self) -> impl Iterator<Item = (IVec2, usize)> + use<> {
        let (Self { low, high }, width) = (self.within(picture), picture.high.x);
        (low.y..high.y).flat_map(move |y| (low.x..high.x).map(move |x| (IVec2::new(x, y), (y * width + x) as usize)))
    }
}

/// A summed-area table.
pub struct IntegralImage {
    window: PixelBox,
    sums: Vec<f32>,
}

impl IntegralImage {
    pub fn new(window: PixelBox, mut value: impl FnMut(IVec2) -> f32) -> Self {
        let [width, height] = window.size().to_array().map(|side| side as usize + 1);
        let mut sums = vec![0.0; width * height];
        for y in 1..height {
            let mut row = 0.0;
            for x in 1..width {
                row += value(window.low + IVec2::new(x as i32 - 1, y as i32 - 1));
                sums[y * width + x] = sums[(y - 1) * width + x] + row;
            }
        }
        Self { window, sums }
    }

    pub fn sum(&self, over: PixelBox) -> f32 {
        let PixelBox { low, high } = over.within(&self.window).moved(-self.window.low);
        let at = |x: i32, y: i32| self.sums[(y * (self.window.size().x + 1) + x) as usize];
        at(high.x, high.y) - at(low.x, high.y) - at(high.x, low.y) + at(low.x, low.y)
    }
}
