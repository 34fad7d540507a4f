//! Columns with several values in each row.

/// A column with the same number of values in each row, which may be none.
pub struct WideColumn<T> {
    pub values: Vec<T>,
    pub width: usize,
}

impl<T: Copy> WideColumn<T> {
    pub fn new(width: usize) -> Self {
        Self { values: Vec::new(), width }
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        &self.values[row * self.width..][..self.width]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.values[row * self.width..][..self.width]
    }

    pub fn rows(&mut self) -> WideRows<'_, T> {
        WideRows { values: &mut self.values, width: self.width }
    }

    pub fn swap_remove(&mut self, row: usize) {
        let last = self.values.len() - self.width;
        self.values.copy_within(last.., row * self.width);
        self.values.truncate(last);
    }
}

/// Some rows of a [`WideColumn`].
pub struct WideRows<'a, T> {
    pub values: &'a mut [T],
    pub width: usize,
}

impl<T> WideRows<'_, T> {
    #[inline(always)]
    pub fn at(&self, lane: usize, place: usize) -> &T {
        &self.values[lane * self.width + place]
    }

    #[inline(always)]
    pub fn row(&self, lane: usize) -> &[T] {
        &self.values[lane * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, lane: usize) -> &mut [T] {
        &mut self.values[lane * self.width..][..self.width]
    }

    pub fn split_off(&mut self, rows: usize) -> Option<Self> {
        Some(Self { values: self.values.split_off_mut(..rows * self.width)?, width: self.width })
    }
}
