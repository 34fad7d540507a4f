//! Blurs, morphology and distances. The time that they take does not grow with their radius.

use glam::{Vec3A, Vec4};

use super::raster::{Linear, Raster, Stencil};

/// Stands for the distance to nothing.
const FAR: f32 = 1e4;

/// The mean of a square, or of as much of it as is within the raster.
pub fn blur<T: Linear>(raster: &Raster<T>, radius: usize) -> Raster<T> {
    raster.separably(|line, blurred| {
        let mut sum = line.iter().take(radius).fold(T::default(), |sum, &value| sum + value);
        for (x, mean) in blurred.iter_mut().enumerate() {
            if x + radius < line.len() {
                sum = sum + line[x + radius];
            }
            if x > radius {
                sum = sum + line[x - radius - 1] * -1.0;
            }
            *mean = sum * (1.0 / ((x + radius + 1).min(line.len()) - x.saturating_sub(radius)) as f32);
        }
    })
}

/// The greatest or least of a square, by van Herk's running extremes within blocks.
pub fn extreme<T: Copy>(raster: &Raster<T>, radius: usize, pick: impl Fn(T, T) -> T) -> Raster<T> {
    let (window, mut forward, mut backward) = (2 * radius + 1, Vec::new(), Vec::new());
    raster.separably(|line, picked| {
        forward.clear();
        forward.extend((0..line.len() + 2 * radius).map(|x| line[x.saturating_sub(radius).min(line.len() - 1)]));
        backward.clone_from(&forward);
        for (ahead, behind) in forward.chunks_mut(window).zip(backward.chunks_mut(window)) {
            for x in 1..ahead.len() {
                let back = behind.len() - x;
                ahead[x] = pick(ahead[x], ahead[x - 1]);
                behind[back - 1] = pick(behind[back - 1], behind[back]);
            }
        }
        picked.iter_mut().enumerate().for_each(|(x, value)| *value = pick(backward[x], forward[x + 2 * radius]));
    })
}

/// Paints out whatever is dark and narrower than twice the radius. A step, such as a shadow's edge, stays as it is.
pub fn closing(colors: &Raster<Vec3A>, radius: usize) -> Raster<Vec3A> {
    extreme(&extreme(colors, radius, Vec3A::max), radius, Vec3A::min)
}

/// The Euclidean distance to the nearest pixel that is set, by Felzenszwalb and Huttenlocher's envelope of parabolas.
pub fn distances(stencil: &Stencil) -> Raster<f32> {
    let mut envelope: Vec<(usize, f32)> = Vec::new();
    let squares = stencil.map(|is_set| if is_set { 0.0 } else { FAR * FAR }).separably(|line, squares| {
        envelope.clear();
        for x in (0..line.len()).filter(|&x| line[x] < FAR * FAR) {
            let crossing = |other: usize| ((line[x] - line[other]) / (x - other) as f32 + (x + other) as f32) / 2.0;
            while envelope.pop_if(|&mut (other, start)| crossing(other) <= start).is_some() {}
            envelope.push((x, envelope.last().map_or(f32::MIN, |&(other, _)| crossing(other))));
        }
        let mut lowest = 0;
        for (x, square) in squares.iter_mut().enumerate() {
            while envelope.get(lowest + 1).is_some_and(|&(_, start)| start < x as f32) {
                lowest += 1;
            }
            *square = envelope.get(lowest).map_or(FAR * FAR, |&(apex, _)| line[apex] + x.abs_diff(apex).pow(2) as f32);
        }
    });
    squares.map(f32::sqrt)
}

pub fn dilate(stencil: &Stencil, radius: f32) -> Stencil {
    distances(stencil).map(|distance| distance <= radius)
}

/// The distance to the nearest pixel that is not set.
pub fn depths(stencil: &Stencil) -> Raster<f32> {
    distances(&stencil.map(|is_set| !is_set))
}

/// The mean of the `known` colours in cells of this size and round them. Where there are none, coarser cells fill in.
pub fn inpaint(colors: &Raster<Vec3A>, known: &Stencil, cell: usize) -> Raster<Vec3A> {
    let mut sums = Raster::new((colors.size() / cell as f32).ceil(), |_| Vec4::ZERO);
    for index in colors.indices().filter(|&index| known[index]) {
        let at = index / colors.width / cell * sums.width + index % colors.width / cell;
        sums[at] += colors[index].extend(1.0);
    }
    let means = push_pull(&blur(&sums, 1));
    Raster::new(colors.size(), |point| means.sample(point / cell as f32))
}

/// From sums of colours, with their counts in `w`.
fn push_pull(sums: &Raster<Vec4>) -> Raster<Vec3A> {
    /// How many known pixels the coarser guess is worth.
    const GUESS: f32 = 0.5;
    let coarser = match sums.values.len() {
        1 => sums.map(|_| Vec3A::ONE),
        _ => push_pull(&Raster::new((sums.size() / 2.0).ceil(), |point| sums.sample(point * 2.0) * 4.0)),
    };
    sums.like(|index| {
        (Vec3A::from_vec4(sums[index]) + coarser.sample(sums.centre(index) / 2.0) * GUESS) / (sums[index].w + GUESS)
    })
}
