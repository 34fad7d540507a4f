//! The mapping from a camera's picture of a flat floor to the floor itself.

use glam::{DMat3, DVec2, DVec3, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Homography(DMat3);

impl Homography {
    /// The least-squares mapping from the first point of each pair to the second. `None` unless there are four pairs
    /// that are not collinear and that keep their order round the floor.
    pub fn fit(pairs: &[[Vec2; 2]]) -> Option<Self> {
        let [from, to] = [0, 1].map(|side| conditioner(pairs.iter().map(move |pair| pair[side].as_dvec2())));
        // Each pair gives two equations in the eight unknowns. These are their normal equations.
        let mut system = [[0.0; 9]; 8];
        for pair in pairs {
            let ([x, y], [u, v]) =
                (from.transform_point2(pair[0].into()).into(), to.transform_point2(pair[1].into()).into());
            for row in [[x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u], [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v]] {
                (0..8).for_each(|line| (0..9).for_each(|column| system[line][column] += row[line] * row[column]));
            }
        }
        let [a, b, c, d, e, f, g, h] = solve(system)?;
        let conditioned = DMat3::from_cols_array(&[a, d, g, b, e, h, c, f, 1.0]);
        let fitted = Self(to.inverse() * conditioned * from);
        (conditioned.determinant().abs() > 1e-3 && pairs.iter().all(|pair| fitted.apply(pair[0]).is_some()))
            .then_some(fitted)
    }

    /// Of the matrix that takes `(x, y, 1)` to a multiple of the same on the floor.
    pub fn columns(&self) -> [[f64; 3]; 3] {
        self.0.to_cols_array_2d()
    }

    /// `None` for a point that is on or above the horizon.
    pub fn apply(&self, point: Vec2) -> Option<Vec2> {
        let DVec3 { x, y, z } = self.0 * point.as_dvec2().extend(1.0);
        Some((DVec2::new(x, y) / z).as_vec2()).filter(|point| z > 1e-6 && point.is_finite())
    }
}

/// Centres points and scales them to about 1. Otherwise mixing pixels and metres makes the system ill-conditioned.
fn conditioner(points: impl ExactSizeIterator<Item = DVec2> + Clone) -> DMat3 {
    let count = points.len() as f64;
    let centre = points.clone().sum::<DVec2>() / count;
    let spread = points.map(|point| point.distance(centre)).sum::<f64>() / count;
    DMat3::from_scale(DVec2::splat(1.0 / spread.max(1e-12))) * DMat3::from_translation(-centre)
}

/// Gauss-Jordan elimination.
fn solve(mut system: [[f64; 9]; 8]) -> Option<[f64; 8]> {
    for column in 0..8 {
        let pivot = (column..8).max_by(|&a, &b| system[a][column].abs().total_cmp(&system[b][column].abs()))?;
        system.swap(column, pivot);
        let lead = Some(system[column][column]).filter(|lead| lead.abs() > 1e-7)?;
        let scaled = system[column].map(|value| value / lead);
        system = system.map(|line| std::array::from_fn(|place| line[place] - line[column] * scaled[place]));
        system[column] = scaled;
    }
    Some(system.map(|line| line[8]))
}
