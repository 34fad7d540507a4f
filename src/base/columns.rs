//! What all columns of creatures share.

/// Swaps each pair of rows in turn, in a column that has the same number of values, or none, for each of `count`.
pub fn swap_rows<T>(column: &mut [T], count: usize, swaps: &[[usize; 2]]) {
    let width = column.len() / count;
    for [one, other] in swaps {
        (0..width).for_each(|place| column.swap(one * width + place, other * width + place));
    }
}
