//! Cross-fades the actions of one group: one fades in while the rest fade out.

use arrayvec::ArrayVec;

use super::action::smooth;
use super::{PoseInputs, Rig};
use crate::base::time::DT;

/// Seconds for a fade in which no action supplies an `ease`.
const EASE: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct PlayingAction {
    /// `None` lets the pose beneath show.
    pub action: Option<u16>,
    pub share: f32,
    pub time: f64,
}

/// The actions that are playing. The last is fading in, and their shares sum to 1.
#[derive(Clone)]
pub struct Mixer(pub ArrayVec<PlayingAction, 4>);

impl Mixer {
    pub fn of(action: Option<u16>) -> Self {
        Self([PlayingAction { action, share: 1.0, time: 0.0 }].into_iter().collect())
    }

    pub fn latest(&self) -> PlayingAction {
        self.0[self.0.len() - 1]
    }

    /// The next action on the way to `wanted`: out through the buffer actions of the current one, then
    /// in through those of `wanted`.
    fn next(&self, rig: &Rig, wanted: Option<u16>) -> Option<u16> {
        let (now, way_in) = (self.latest().action, rig.buffered(wanted));
        match now.and_then(|now| way_in.clone().position(|step| step == now)) {
            Some(place) => way_in.take(place.max(1)).last(),
            None => rig.buffered(now).nth(1).or(way_in.last()),
        }
    }

    /// Moves towards `wanted`, and returns whether it has now begun. With `afresh`, it restarts if it
    /// was already playing.
    pub fn steer(&mut self, rig: &Rig, wanted: Option<u16>, afresh: bool) -> bool {
        if self.latest().action == wanted && !afresh {
            return true;
        }
        let next = self.next(rig, wanted);
        let is_buffered = |action| rig.buffered(action).nth(1).is_some();
        // A buffer pose must be reached before it is left, or it would be no buffer.
        let must_wait =
            self.0.len() > 1 && (is_buffered(next) || self.0.iter().any(|playing| is_buffered(playing.action)));
        !must_wait && self.0.try_push(PlayingAction { action: next, share: 0.0, time: 0.0 }).is_ok() && next == wanted
    }

    pub fn advance(&mut self, rig: &Rig, moment: &PoseInputs) {
        let action_of = |playing: &PlayingAction| playing.action.map(|action| &rig.actions[usize::from(action)]);
        for playing in &mut self.0 {
            playing.time += f64::from(
                DT * action_of(playing)
                    .and_then(|action| action.tempo)
                    .map_or(1.0, |tempo| moment.values.get(tempo).clamp(0.0, 100.0)),
            );
        }
        let ease = self.0.iter().rev().find_map(action_of).map_or(EASE, |action| moment.values.numbers[action.ease]);
        let Some((rising, falling)) = self.0.split_last_mut().filter(|parts| !parts.1.is_empty()) else { return };
        let (before, after) = (1.0 - rising.share, 1.0 - rising.share - DT / ease.max(DT));
        falling.iter_mut().for_each(|playing| playing.share *= after / before);
        rising.share = 1.0 - after;
        if after < 1e-4 {
            self.0 = [PlayingAction { share: 1.0, ..*rising }].into_iter().collect();
        }
    }

    /// Each action with its weight and its time. Weights start and stop gently, and still sum to 1.
    pub fn weights(&self) -> impl Iterator<Item = (u16, f32, f64)> {
        let total: f32 = self.0.iter().map(|playing| smooth(playing.share)).sum();
        self.0.iter().filter_map(move |playing| Some((playing.action?, smooth(playing.share) / total, playing.time)))
    }
}
