//! One person as a camera follows them: a box of their size, with the colours of its upper and lower halves.

use glam::{IVec2, Vec2};

use super::frame::VideoFrame;
use super::geometry::CameraGeometry;
use super::region::{IntegralImage, PixelBox};
use crate::sensing::kalman::KalmanFilter;
use crate::sensing::rest::RestTimer;
use crate::space::contour::Contour;

/// What a pixel of background takes from the score of a box that holds it. One of foreground adds up to 1.
const EMPTY_COST: f32 = 0.45;

/// The frame, and which of its pixels are foreground.
pub struct ForegroundView<'a> {
    pub frame: &'a VideoFrame,
    pub mask: &'a [u8],
    pub bounds: PixelBox,
}

#[derive(Clone)]
pub struct TrackedFigure {
    /// Given once it has moved, and so is sure to be somebody.
    pub id: Option<u64>,
    /// Of their place in the picture, in pixels: their feet from the side, and their middle from above.
    pub filter: KalmanFilter,
    /// Pixels to a metre of floor there, and an adult's size there.
    pub scale: Vec2,
    adult: Vec2,
    /// As a share of an adult's.
    pub stature: f32,
    pub bounds: PixelBox,
    colours: [[f32; VideoFrame::COLOURS]; 2],
    pub contour: Contour,
    pub origin: Vec2,
    pub age: f32,
    /// Seconds for which its box has been empty, and for which it has held nothing that others do not explain.
    pub missed: f32,
    pub eclipsed: f32,
    pub rest: RestTimer,
}

impl TrackedFigure {
    pub fn new(place: Vec2, stature: f32, geometry: &CameraGeometry, view: &ForegroundView) -> Option<Self> {
        let (scale, origin) = (geometry.pixels_per_metre(place)?, geometry.floor(place)?);
        let mut figure = Self {
            id: None,
            filter: KalmanFilter::new(place, (scale * 0.15).max(Vec2::splat(2.0)), scale * 1.2),
            scale,
            adult: geometry.person_size(place)?,
            stature,
            bounds: view.bounds,
            colours: [[0.0; _]; 2],
            contour: Contour::new(),
            origin: place,
            age: 0.0,
            missed: 0.0,
            eclipsed: 0.0,
            rest: RestTimer::new(origin, 0.5),
        };
        figure.bounds = figure.box_at(place, geometry);
        figure.learn_colours(view, &[], 1.0);
        Some(figure)
    }

    pub fn size(&self) -> Vec2 {
        self.adult * self.stature
    }

    /// With room for arms and a bag.
    pub fn with_margin(&self) -> PixelBox {
        self.bounds.grown(IVec2::splat(self.bounds.size().x / 3 + 1))
    }

    fn box_at(&self, place: Vec2, geometry: &CameraGeometry) -> PixelBox {
        PixelBox::around(place + geometry.to_middle(self.size()), self.size())
    }

    /// False if it has gone over the horizon.
    pub fn predict(&mut self, seconds: f32, geometry: &CameraGeometry) -> bool {
        self.filter.predict(seconds, self.scale * if self.eclipsed > 0.0 { 0.5 } else { 0.9 });
        self.age += seconds;
        let place = self.filter.position;
        let Some(sizes) = geometry.pixels_per_metre(place).zip(geometry.person_size(place)) else { return false };
        (self.scale, self.adult) = sizes;
        self.bounds = self.box_at(place, geometry);
        true
    }

    fn half_at(&self, at: IVec2) -> usize {
        usize::from(at.y * 2 >= self.bounds.low.y + self.bounds.high.y)
    }

    /// How common a colour is in one half of them.
    fn likelihood(&self, half: usize, colour: usize) -> f32 {
        self.colours[half][colour] + 0.004
    }

    /// Moves the box to where it best holds foreground of its own colours that `others` do not explain.
    pub fn fit(&mut self, geometry: &CameraGeometry, view: &ForegroundView, others: &[&Self]) {
        let spread = (self.filter.position_variance + (self.size().x * 0.12).powi(2)).map(f32::sqrt);
        let reach = (spread * 3.0).min(self.size()).ceil().as_ivec2();
        let expected = self.box_at(self.filter.position, geometry);
        let window = expected.grown(reach).within(&view.bounds);
        let near: Vec<&Self> =
            others.iter().copied().filter(|other| other.bounds.within(&window).area() > 0.0).collect();
        let halves = [0, 1].map(|half| {
            IntegralImage::new(window, |at| {
                let pixel = at.y as usize * view.frame.width + at.x as usize;
                let mut rivals = near.iter().filter(|other| other.bounds.contains(at)).peekable();
                if view.mask[pixel] == 0 {
                    return -EMPTY_COST;
                }
                let colour = view.frame.colour_class(pixel);
                let own = self.likelihood(half, colour);
                if rivals.peek().is_none() {
                    return 0.4 + 0.6 * (own / 0.03).min(1.0);
                }
                let rival = rivals.map(|other| other.likelihood(other.half_at(at), colour)).fold(0.0, f32::max);
                (own / (own + rival) - 0.45).max(0.0) * 1.5
            })
        });
        // The middle of a box counts twice, since a person fills that and seldom its sides.
        let (inset, middle) = (IVec2::new(-expected.size().x / 4, 0), expected.size().y / 2);
        let held = |bounds: PixelBox| {
            let split = bounds.low.y + middle;
            halves[0].sum(PixelBox { high: bounds.high.with_y(split), ..bounds })
                + halves[1].sum(PixelBox { low: bounds.low.with_y(split), ..bounds })
        };
        let score = |shift: IVec2| {
            let bounds = expected.moved(shift);
            (held(bounds) + held(bounds.grown(inset))) / expected.area()
                - 0.02 * (shift.as_vec2() / spread).length_squared()
        };
        let shifts = (-reach.y..=reach.y).flat_map(|y| (-reach.x..=reach.x).map(move |x| IVec2::new(x, y)));
        let best = shifts.map(|shift| (score(shift), shift)).max_by(|a, b| a.0.total_cmp(&b.0));
        self.bounds = expected.moved(best.unwrap_or_default().1);
    }

    /// The shares of its box, as far as that is in the picture, that are foreground, and that are foreground in no other box.
    pub fn filling(&self, view: &ForegroundView, others: &[PixelBox]) -> [f32; 2] {
        let filled = self.bounds.pixels(&view.bounds).filter(|&(_, pixel)| view.mask[pixel] != 0);
        let counts = filled.fold([0.0; 2], |[all, own], (at, _)| {
            [all + 1.0, own + f32::from(others.iter().all(|other| !other.contains(at)))]
        });
        counts.map(|count| count / self.bounds.within(&view.bounds).area().max(self.bounds.area() / 2.0))
    }

    pub fn learn_colours(&mut self, view: &ForegroundView, others: &[PixelBox], rate: f32) {
        let mut counts = [[0.0; VideoFrame::COLOURS]; 2];
        for (at, pixel) in self.bounds.pixels(&view.bounds) {
            if view.mask[pixel] != 0 && others.iter().all(|other| !other.contains(at)) {
                counts[self.half_at(at)][view.frame.colour_class(pixel)] += 1.0;
            }
        }
        for (shares, counts) in self.colours.iter_mut().zip(counts) {
            let total = counts.iter().sum::<f32>();
            if total >= 4.0 {
                shares.iter_mut().zip(counts).for_each(|(share, count)| *share += (count / total - *share) * rate);
            }
        }
    }
}
