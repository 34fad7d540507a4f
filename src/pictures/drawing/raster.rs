//! A grid of values, one a pixel. Pixel centres are at halves.

use std::ops::{Add, Index, IndexMut, Mul};

use glam::{Vec2, Vec4};
use tiny_skia::Pixmap;

#[derive(Clone)]
pub struct Raster<T> {
    pub width: usize,
    pub height: usize,
    pub values: Vec<T>,
}

pub type Stencil = Raster<bool>;

/// What can be interpolated.
pub trait Linear: Copy + Default + Add<Output = Self> + Mul<f32, Output = Self> {}

impl<T: Copy + Default + Add<Output = T> + Mul<f32, Output = T>> Linear for T {}

impl<T> Index<usize> for Raster<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.values[index]
    }
}

impl<T> IndexMut<usize> for Raster<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.values[index]
    }
}

impl<T: Copy> Raster<T> {
    /// From the centre of each pixel. There is at least one.
    pub fn new(size: Vec2, value_at: impl Fn(Vec2) -> T) -> Self {
        let [width, height] = size.round().max(Vec2::ONE).as_usizevec2().to_array();
        let mut values = Vec::with_capacity(width * height);
        (0..height).for_each(|y| values.extend((0..width).map(|x| value_at(Vec2::new(x as f32, y as f32) + 0.5))));
        Self { width, height, values }
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    pub fn indices(&self) -> std::ops::Range<usize> {
        0..self.values.len()
    }

    /// Another of the same size, from the index of each pixel.
    pub fn like<U>(&self, value_of: impl FnMut(usize) -> U) -> Raster<U> {
        Raster { width: self.width, height: self.height, values: self.indices().map(value_of).collect() }
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Raster<U> {
        self.like(|index| change(self[index]))
    }

    pub fn centre(&self, index: usize) -> Vec2 {
        Vec2::new((index % self.width) as f32, (index / self.width) as f32) + 0.5
    }

    /// `None` beyond the edge.
    pub fn get(&self, point: Vec2) -> Option<T> {
        let (x, y) = (point.x as usize, point.y as usize);
        (point.x >= 0.0 && point.y >= 0.0 && x < self.width && y < self.height).then(|| self[y * self.width + x])
    }

    /// The four beside a pixel. Beyond the edge it is its own neighbour.
    pub fn neighbours(&self, index: usize) -> [usize; 4] {
        let (x, below) = (index % self.width, index + self.width);
        [
            index - usize::from(x > 0),
            index + usize::from(x + 1 < self.width),
            index.checked_sub(self.width).unwrap_or(index),
            if below < self.values.len() { below } else { index },
        ]
    }

    /// Runs a filter along each row, and then along each column.
    pub fn separably(&self, mut filter: impl FnMut(&[T], &mut [T])) -> Self {
        let mut pass = |from: &Self| {
            let (mut turned, mut line) = (from.values.clone(), from.values[..from.width].to_vec());
            for (y, row) in from.values.chunks(from.width).enumerate() {
                filter(row, &mut line);
                line.iter().enumerate().for_each(|(x, &value)| turned[x * from.height + y] = value);
            }
            Self { width: from.height, height: from.width, values: turned }
        };
        let across = pass(self);
        pass(&across)
    }
}

impl<T: Linear> Raster<T> {
    pub fn sample(&self, point: Vec2) -> T {
        bilinear([self.width, self.height], point, |index| self[index])
    }
}

impl Stencil {
    pub fn count(&self) -> usize {
        self.values.iter().filter(|&&is_set| is_set).count()
    }

    /// The low and high corners of what is set.
    pub fn bounds(&self) -> Option<[Vec2; 2]> {
        let boxes = self.indices().filter(|&index| self[index]).map(|index| self.centre(index));
        boxes.map(|centre| [centre - 0.5, centre + 0.5]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
    }
}

#[inline]
fn bilinear<T: Linear>([width, height]: [usize; 2], point: Vec2, value_of: impl Fn(usize) -> T) -> T {
    let point = (point - 0.5).max(Vec2::ZERO).min(Vec2::new(width as f32, height as f32) - 1.0);
    let (x, y) = ((point.x as u32 as usize).min(width - 1), (point.y as u32 as usize).min(height - 1));
    let (share, right) = (point - Vec2::new(x as f32, y as f32), (x + 1).min(width - 1));
    let row = |y: usize| value_of(y * width + x) * (1.0 - share.x) + value_of(y * width + right) * share.x;
    row(y) * (1.0 - share.y) + row((y + 1).min(height - 1)) * share.y
}

pub fn size_of_picture(picture: &Pixmap) -> Vec2 {
    Vec2::new(picture.width() as f32, picture.height() as f32)
}

/// The mean premultiplied colour, from 0 to 1, of a square that is `span` pixels wide.
pub fn color_at(picture: &Pixmap, centre: Vec2, span: f32) -> Vec4 {
    const MOST_TAPS: u32 = 4;
    let (size, pixels) = ([picture.width() as usize, picture.height() as usize], picture.data().as_chunks::<4>().0);
    let pixel = |index: usize| {
        let [red, green, blue, alpha] = pixels[index];
        Vec4::new(red.into(), green.into(), blue.into(), alpha.into())
    };
    // A bilinear tap covers up to two pixels each way.
    let taps = ((span / 2.0 + 0.9) as u32).clamp(1, MOST_TAPS);
    let (step, mut sum) = (span / taps as f32, Vec4::ZERO);
    let first = centre - (span - step) / 2.0;
    for y in 0..taps {
        for x in 0..taps {
            sum += bilinear(size, first + Vec2::new(x as f32, y as f32) * step, pixel);
        }
    }
    sum / (255 * taps * taps) as f32
}

/// The value that this share of the values lie below, or 0 if there are none.
pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share) as usize, f32::total_cmp).1
}
