//! Finds rings round dots, at any size and slant.

use std::f32::consts::TAU;

use glam::Vec2;

use super::filters::depths;
use super::layout::RADII;
use super::raster::{Raster, Stencil};

const RAYS: usize = 24;
/// Crayon may spoil the rest.
const ENOUGH_RAYS: usize = 14;
/// Of a dot's radius, in pixels.
const DOT: std::ops::Range<f32> = 1.9..20.0;
/// How far a ray goes, in radii of the dot, and its steps, in pixels.
const REACH: f32 = 6.0;
const STEP: f32 = 0.5;
/// The share by which a ring's radii may be wrong.
const TOLERANCE: f32 = 0.2;
/// Drawn eyes look like targets too, but every four of them must be tried.
const MOST: usize = 12;

struct Bullseye {
    centre: Vec2,
    radius: f32,
    rays: usize,
}

/// Their centres, the clearest first.
pub fn find(black: &Stencil) -> Vec<Vec2> {
    let depths = depths(black);
    let dots = depths.indices().filter(|&index| DOT.contains(&depths[index]) && is_peak(&depths, index));
    let measured = dots.filter_map(|index| {
        let rough = measure(black, depths.centre(index), depths[index])?;
        measure(black, rough.centre, depths[index])
    });
    let mut found: Vec<Bullseye> = measured.collect();
    found.sort_by_key(|target| std::cmp::Reverse(target.rays));
    let mut centres: Vec<Vec2> = Vec::new();
    for target in found {
        if centres.len() < MOST && centres.iter().all(|centre| centre.distance(target.centre) > target.radius) {
            centres.push(target.centre);
        }
    }
    centres
}

fn is_peak(depths: &Raster<f32>, index: usize) -> bool {
    depths.neighbours(index).iter().all(|&next| depths[next] <= depths[index])
}

fn measure(black: &Stencil, centre: Vec2, dot: f32) -> Option<Bullseye> {
    let directions: [Vec2; RAYS] = std::array::from_fn(|ray| Vec2::from_angle(ray as f32 * TAU / RAYS as f32));
    // A few rays rule out most of what is not a target.
    directions.iter().step_by(RAYS / 6).filter_map(|&direction| ring_along(black, centre, direction, dot)).nth(1)?;
    let radii = directions.map(|direction| ring_along(black, centre, direction, dot));
    let (rays, radius) = (radii.iter().flatten().count(), radii.iter().flatten().sum::<f32>());
    // Each pair of opposite rays tells how far the centre is off along it.
    let offsets = (0..RAYS / 2).filter_map(|ray| Some(directions[ray] * (radii[ray]? - radii[ray + RAYS / 2]?)));
    let offset = offsets.clone().sum::<Vec2>() / offsets.count().max(1) as f32;
    (rays >= ENOUGH_RAYS).then(|| Bullseye { centre: centre + offset, radius: radius / rays as f32, rays })
}

/// How far it is to the middle of the ring. A slant keeps the ratios of the lengths along a ray.
fn ring_along(black: &Stencil, centre: Vec2, direction: Vec2, dot: f32) -> Option<f32> {
    let mut steps = (0..(dot * REACH / STEP) as usize).map(|step| step as f32 * STEP);
    let mut reach = |is_black: bool| steps.find(|&along| black.get(centre + direction * along) == Some(is_black));
    let edges = [reach(false)?, reach(true)?, reach(false)?];
    let (radius, printed) = ((edges[1] + edges[2]) / 2.0, (RADII[1] + RADII[2]) / 2.0);
    let is_true = |(edge, wanted): (&f32, f32)| (edge / radius - wanted / printed).abs() < TOLERANCE;
    edges.iter().zip(RADII).all(is_true).then_some(radius)
}
