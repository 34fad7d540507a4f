//! Connected components and convex hulls.

use glam::Vec2;

use super::raster::{Raster, Stencil};

/// The pixels of each connected part, the largest first.
pub fn components(stencil: &Stencil) -> Vec<Vec<usize>> {
    let (mut left, mut parts) = (stencil.clone(), Vec::new());
    for seed in stencil.indices() {
        if std::mem::take(&mut left[seed]) {
            let (mut part, mut done) = (vec![seed], 0);
            while let Some(&index) = part.get(done) {
                part.extend(stencil.neighbours(index).into_iter().filter(|&next| std::mem::take(&mut left[next])));
                done += 1;
            }
            parts.push(part);
        }
    }
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    parts
}

pub fn keep_components(stencil: &Stencil, is_kept: impl Fn(&[usize]) -> bool) -> Stencil {
    let mut kept = stencil.map(|_| false);
    components(stencil).into_iter().filter(|part| is_kept(part)).flatten().for_each(|index| kept[index] = true);
    kept
}

/// A convex polygon, clockwise as a picture shows it.
pub struct ConvexHull(Vec<Vec2>);

impl ConvexHull {
    /// Of these pixels of a raster, by Andrew's monotone chain.
    pub fn of<'a>(raster: &Stencil, pixels: impl IntoIterator<Item = &'a usize>) -> Self {
        let mut rows: Vec<Option<[usize; 2]>> = vec![None; raster.height];
        for &index in pixels {
            let [first, last] = rows[index / raster.width].get_or_insert([index; 2]);
            (*first, *last) = (index.min(*first), index.max(*last));
        }
        let points = rows.iter().flatten().flatten().map(|&index| raster.centre(index));
        Self([half_hull(points.clone()), half_hull(points.rev())].concat())
    }

    pub fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
    }

    pub fn area(&self) -> f32 {
        self.edges().map(|[from, to]| from.perp_dot(to)).sum::<f32>() / 2.0
    }

    /// The share of its area that is left when it is simplified to four corners.
    pub fn squareness(&self) -> f32 {
        let mut corners = self.0.clone();
        while corners.len() > 4 {
            let corner = |index: usize| corners[index % corners.len()];
            let loss = |index: usize| (corner(index + 1) - corner(index)).perp_dot(corner(index + 2) - corner(index));
            let least = (0..corners.len()).min_by(|&a, &b| loss(a).total_cmp(&loss(b))).unwrap_or(0);
            corners.remove((least + 1) % corners.len());
        }
        Self(corners).area() / self.area()
    }

    pub fn stencil(&self, size: Vec2) -> Stencil {
        let span = |y: usize| {
            let y = y as f32 + 0.5;
            let crossing = self.edges().filter(|[a, b]| a.y != b.y && (a.y - y) * (b.y - y) <= 0.0);
            let crossings = crossing.map(|[a, b]| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
            crossings.fold(f32::MAX..=f32::MIN, |span, x| span.start().min(x)..=span.end().max(x))
        };
        let spans: Vec<_> = (0..size.y as usize).map(span).collect();
        Raster::new(size, |point| spans[point.y as usize].contains(&point.x))
    }
}

fn half_hull(points: impl Iterator<Item = Vec2>) -> Vec<Vec2> {
    let mut chain: Vec<Vec2> = Vec::new();
    for point in points {
        while let [.., before, last] = chain[..]
            && (last - before).perp_dot(point - last) <= 0.0
        {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}
