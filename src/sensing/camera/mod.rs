//! Follows people in the frames of a camera that does not move.
//!
//! Each person is a box that is fitted to the foreground by their colours, so those who merge into one blob are still
//! followed one by one. Only what has moved is a person, so a patch of light is not.

mod background;
mod blobs;
mod figure;
mod frame;
mod geometry;
mod outline;
mod region;

use glam::{IVec2, Vec2};

use self::background::CameraBackground;
use self::blobs::ForegroundBlob;
use self::figure::{ForegroundView, TrackedFigure};
pub use self::frame::VideoFrame;
use self::geometry::CameraGeometry;
use self::region::{IntegralImage, PixelBox};
use super::SensedPerson;
use crate::base::limits;
use crate::space::Homography;

/// A box with a smaller share of foreground is empty.
const EMPTY: f32 = 0.12;

/// The share of a box that must be foreground which nobody explains, for somebody new to be there.
const NEWCOMER: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraRules {
    /// From the picture, as 0 to 1.
    pub to_floor: Homography,
    pub is_side: bool,
    /// The least share of the floor's brightness that a shadow leaves.
    pub darkest_shadow: f32,
    /// Seconds after which one who has not moved becomes background.
    pub longest_rest: f64,
}

pub struct CameraTracker {
    pub rules: CameraRules,
    background: Option<CameraBackground>,
    /// The last frame's foreground.
    previous_mask: Vec<u8>,
    /// The oldest first.
    figures: Vec<TrackedFigure>,
    /// How large people usually are here, as a share of what the calibration implies.
    stature: f32,
    serial: u64,
    now: f64,
}

impl CameraTracker {
    pub fn new(rules: CameraRules) -> Self {
        Self {
            rules,
            background: None,
            previous_mask: Vec::new(),
            figures: Vec::new(),
            stature: 1.0,
            serial: 0,
            now: 0.0,
        }
    }

    pub fn forget_people(&mut self) {
        self.figures.clear();
    }

    /// For each pixel of the latest frame, 1 if it is not background.
    pub fn foreground(&self) -> &[u8] {
        &self.previous_mask
    }

    fn geometry(&self, bounds: PixelBox) -> CameraGeometry {
        CameraGeometry { to_floor: self.rules.to_floor, is_side: self.rules.is_side, picture: bounds.high.as_vec2() }
    }

    pub fn update(&mut self, now: f64, frame: &VideoFrame) {
        let seconds = ((now - std::mem::replace(&mut self.now, now)) as f32).clamp(0.0, 0.5);
        let bounds = PixelBox::whole(frame.width, frame.height);
        let mut background = self.background.take().filter(|known| known.bounds() == bounds).unwrap_or_else(|| {
            (self.figures, self.previous_mask) = (Vec::new(), vec![0; frame.width * frame.height]);
            CameraBackground::new(frame)
        });
        let geometry = self.geometry(bounds);
        self.figures.retain_mut(|figure| figure.predict(seconds, &geometry));
        background.subtract(frame, self.rules.darkest_shadow);
        let blobs = self.blobs_of_people(frame, &mut background, &geometry);

        let view = ForegroundView { frame, mask: &background.mask, bounds };
        self.fit_boxes(&view, &geometry);
        (0..self.figures.len()).for_each(|index| self.measure(index, &view, &blobs, &geometry, seconds));
        let rested = self.review(&geometry, seconds);
        self.add_newcomers(&view, &blobs, &geometry);
        if !geometry.is_side {
            self.trace_outlines(&blobs, &geometry, frame.width);
        }

        rested.iter().flat_map(|place| place.pixels(&bounds)).for_each(|(_, pixel)| background.adopt(frame, pixel));
        background.learn(frame, &self.visitors_mask(bounds), seconds);
        self.previous_mask.clone_from(&background.mask);
        self.background = Some(background);
    }

    /// 1 in and round each visitor's box.
    fn visitors_mask(&self, bounds: PixelBox) -> Vec<u8> {
        let mut mask = vec![0; bounds.area() as usize];
        for figure in self.figures.iter().filter(|figure| figure.id.is_some()) {
            figure.with_margin().pixels(&bounds).for_each(|(_, pixel)| mask[pixel] = 1);
        }
        mask
    }

    /// The blobs that may be people. Ghosts, and light that has been switched, become background.
    fn blobs_of_people(
        &self,
        frame: &VideoFrame,
        background: &mut CameraBackground,
        geometry: &CameraGeometry,
    ) -> Vec<ForegroundBlob> {
        let mut blobs = blobs::find(&background.mask, frame.width);
        let mut has_light_changed = false;
        blobs.retain(|blob| {
            let person =
                geometry.person_size(blob.bounds.centre()).map_or(0.0, |size| (size * self.stature).element_product());
            let fresh = blob.pixels.iter().filter(|&&pixel| self.previous_mask[pixel] == 0).count();
            if fresh as f32 > (person * 4.0).max(400.0) && fresh * 10 > blob.pixels.len() * 7 {
                let ratio = background.brightening(frame, blob.pixels.iter().copied().step_by(7));
                let visitors = self.visitors_mask(background.bounds());
                for &pixel in &blob.pixels {
                    if visitors[pixel] == 0 {
                        background.adopt(frame, pixel)
                    } else {
                        background.brighten(pixel, ratio)
                    }
                }
                has_light_changed = true;
            } else if blob.is_ghost(frame, background) {
                blob.pixels.iter().for_each(|&pixel| background.adopt(frame, pixel));
                return false;
            }
            true
        });
        if has_light_changed {
            background.subtract(frame, self.rules.darkest_shadow);
            blobs = blobs::find(&background.mask, frame.width);
        }
        blobs
    }

    /// Each box is fitted with the others held still. Those that touch another are then fitted again.
    fn fit_boxes(&mut self, view: &ForegroundView, geometry: &CameraGeometry) {
        for round in 0..2 {
            for index in 0..self.figures.len() {
                let (elders, [figure, younger @ ..]) = self.figures.split_at_mut(index) else { continue };
                let others: Vec<&TrackedFigure> =
                    elders.iter().chain(younger.iter().filter(|other| other.id.is_some())).collect();
                if round == 0 || others.iter().any(|other| other.bounds.within(&figure.bounds).area() > 0.0) {
                    figure.fit(geometry, view, &others);
                }
            }
        }
    }

    /// Takes a fitted box as evidence, as far as it shows anything of its own.
    fn measure(
        &mut self,
        index: usize,
        view: &ForegroundView,
        blobs: &[ForegroundBlob],
        geometry: &CameraGeometry,
        seconds: f32,
    ) {
        let bounds = self.figures[index].bounds;
        let rivals = self
            .figures
            .iter()
            .enumerate()
            .filter(|(other, figure)| *other < index || *other > index && figure.id.is_some());
        let others: Vec<PixelBox> = rivals.map(|(_, other)| other.bounds).collect();
        let near: Vec<PixelBox> = others.iter().copied().filter(|other| other.within(&bounds).area() > 0.0).collect();
        let figure = &mut self.figures[index];
        let [filled, own] = figure.filling(view, &near);
        figure.missed = if filled < EMPTY { figure.missed + seconds } else { 0.0 };
        figure.eclipsed =
            if own < 0.1 { figure.eclipsed + seconds } else { (figure.eclipsed - seconds * 2.0).max(0.0) };
        if figure.missed > 0.0 {
            return;
        }
        let mut place = bounds.centre() - geometry.to_middle(bounds.size().as_vec2());
        let mut error = Vec2::splat(figure.size().x * if near.is_empty() { 0.1 } else { 0.2 });
        let is_alone = |blob: &&ForegroundBlob| {
            let is_whole = view.bounds.grown(IVec2::NEG_ONE).within(&blob.bounds) == blob.bounds;
            is_whole
                && blob.bounds.within(&bounds).area() > bounds.area() * 0.3
                && others.iter().all(|other| other.within(&blob.bounds).area() == 0.0)
        };
        if let Some(blob) = blobs.iter().find(is_alone) {
            let (size, usual) = (blob.bounds.size().as_vec2(), self.stature);
            let seen = figure.stature
                * if geometry.is_side {
                    size.y / figure.size().y
                } else {
                    (size / figure.size()).element_product().sqrt()
                };
            let is_one = size.x < figure.size().x * 1.7 || !geometry.is_side;
            if is_one && figure.id.is_some() && figure.rest.seconds < 2.0 {
                self.stature *= 1.0 + (seen - usual).signum() * seconds * if self.serial < 4 { 0.15 } else { 0.01 };
                self.stature = self.stature.clamp(0.4, 2.5);
            }
            if is_one && (usual * 0.55..usual * 1.25).contains(&seen) {
                figure.stature += (seen - figure.stature) * (seconds / (figure.age + 0.2).min(2.0)).min(1.0);
            }
            if !geometry.is_side && seen < figure.stature * 1.3 {
                let (width, count) = (view.frame.width, blob.pixels.len() as f32);
                place = blob.pixels.iter().map(|&pixel| middle_of(pixel, width)).sum::<Vec2>() / count;
                error /= 2.0;
            }
        }
        figure.filter.correct(place, error.max(Vec2::splat(0.7)));
        if own > filled * 0.7 {
            figure.learn_colours(view, &near, (seconds / (figure.age + 0.2).min(3.0)).min(1.0));
        }
    }

    /// Decides who is somebody and who has gone, and gives the places of those who have rested too long.
    fn review(&mut self, geometry: &CameraGeometry, seconds: f32) -> Vec<PixelBox> {
        let (mut kept, mut rested) = (Vec::<TrackedFigure>::new(), Vec::new());
        let picture = PixelBox { low: IVec2::ZERO, high: geometry.picture.as_ivec2() };
        for mut figure in std::mem::take(&mut self.figures) {
            let Some(position) = geometry.floor(figure.filter.position) else { continue };
            figure.rest.follow(position, seconds);
            let shown = figure.bounds.within(&picture).area() / figure.bounds.area();
            let (missed, eclipsed) = match figure.id {
                None => (0.0, 0.15),
                Some(_) if shown < 0.9 => (0.1, 0.5),
                Some(_) => (1.0, (figure.age * 0.3).min(2.5)),
            };
            if figure.rest.seconds > self.rules.longest_rest {
                rested.push(figure.with_margin());
            } else if shown > 0.25 && figure.missed <= missed && figure.eclipsed <= eclipsed {
                let has_moved = (figure.filter.position - figure.origin).length() > figure.scale.x * 0.25;
                if figure.id.is_none() && has_moved && figure.age >= 0.19 {
                    self.serial += 1;
                    figure.id = Some(self.serial);
                }
                kept.push(figure);
            }
        }
        kept.sort_by_key(|figure| figure.id.unwrap_or(u64::MAX));
        self.figures = kept;
        rested
    }

    /// Puts a box wherever one would be well filled by foreground that nobody explains.
    fn add_newcomers(&mut self, view: &ForegroundView, blobs: &[ForegroundBlob], geometry: &CameraGeometry) {
        for blob in blobs {
            let place = blob.bounds.centre() - geometry.to_middle(blob.bounds.size().as_vec2());
            let Some(size) = geometry.person_size(place).map(|size| size * self.stature) else { continue };
            let near: Vec<PixelBox> = self
                .figures
                .iter()
                .map(|figure| figure.bounds.grown(IVec2::splat(figure.bounds.size().x / 6)))
                .filter(|near| near.within(&blob.bounds).area() > 0.0)
                .collect();
            let (area, width) = (size.element_product(), view.frame.width);
            let unexplained = blob
                .pixels
                .iter()
                .filter(|&&pixel| !near.iter().any(|near| near.contains(middle_of(pixel, width).as_ivec2())));
            let least = area * NEWCOMER * if near.is_empty() { 0.6 } else { 1.0 };
            if area < 16.0 || (unexplained.count() as f32) < least || self.figures.len() >= limits::SENSED {
                continue;
            }
            let window = blob.bounds.grown((size / 4.0).as_ivec2()).within(&view.bounds);
            let free = IntegralImage::new(window, |at| {
                f32::from(
                    view.mask[at.y as usize * width + at.x as usize] != 0 && !near.iter().any(|near| near.contains(at)),
                )
            });
            // Of equal boxes, the one that stands where the blob does.
            let score = |middle: Vec2| {
                free.sum(PixelBox::around(middle, size)) - (middle - geometry.to_middle(size)).distance(place) * 0.01
            };
            let middles = window.pixels(&view.bounds).map(|(at, _)| at.as_vec2());
            let best = middles.map(|middle| (score(middle), middle)).max_by(|a, b| a.0.total_cmp(&b.0));
            if let Some((_, middle)) = best.filter(|best| best.0 >= least) {
                self.figures.extend(TrackedFigure::new(
                    middle - geometry.to_middle(size),
                    self.stature,
                    geometry,
                    view,
                ));
            }
        }
    }

    /// Shares each blob out among those who are in it, by who is nearest.
    fn trace_outlines(&mut self, blobs: &[ForegroundBlob], geometry: &CameraGeometry, width: usize) {
        let mut shares = vec![Vec::new(); self.figures.len()];
        for blob in blobs {
            let owners: Vec<(usize, Vec2)> = (self.figures.iter().enumerate())
                .filter(|(_, figure)| figure.id.is_some() && figure.bounds.within(&blob.bounds).area() > 0.0)
                .map(|(index, figure)| (index, figure.filter.position))
                .collect();
            for at in blob.pixels.iter().map(|&pixel| middle_of(pixel, width)) {
                let nearest =
                    owners.iter().min_by(|a, b| a.1.distance_squared(at).total_cmp(&b.1.distance_squared(at)));
                nearest.into_iter().for_each(|owner| shares[owner.0].push(at));
            }
        }
        for (figure, pixels) in self.figures.iter_mut().zip(shares) {
            figure.contour =
                outline::circles(&pixels, figure.filter.position, geometry).unwrap_or(figure.contour.take());
        }
    }

    /// Carried on to `now`, so that they glide between a slow camera's frames.
    pub fn people(&self, now: f64) -> Vec<SensedPerson> {
        let Some(geometry) = self.background.as_ref().map(|background| self.geometry(background.bounds())) else {
            return Vec::new();
        };
        let ahead = ((now - self.now) as f32).clamp(0.0, 0.2);
        let person = |figure: &TrackedFigure| {
            let (id, place) = (figure.id?, figure.filter.position);
            let position = geometry.floor(place)?;
            let velocity = (geometry.floor(place + figure.filter.velocity * 0.1)? - position) * 10.0;
            Some(SensedPerson { id, position: position + velocity * ahead, velocity, contour: figure.contour.clone() })
        };
        self.figures.iter().filter_map(person).collect()
    }
}

fn middle_of(pixel: usize, width: usize) -> Vec2 {
    Vec2::new((pixel % width) as f32, (pixel / width) as f32) + 0.5
}
