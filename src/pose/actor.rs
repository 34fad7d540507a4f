//! The actions that one creature is playing, and its pose.

use glam::Vec3;

use super::gaze::GazeAngles;
use super::group::Mixer;
use super::{ActionPlan, PoseInputs, Rig};
use crate::space::Subject;

/// The share of a jump in the pose that is left to smooth out after each tick.
const OFFSET_DECAY: f32 = 0.85;

/// An action that plays by speed continues down to this share of its starting speed, so that it does not flicker.
const SLACK: f32 = 0.7;

/// The layer that asked for an action, and its count of entries then.
pub type ActionOwner = (usize, u32);

#[derive(Clone, Copy)]
struct ActionRequest {
    action: u16,
    owner: Option<ActionOwner>,
    has_begun: bool,
}

/// Working memory, which a thread keeps from one creature to the next.
#[derive(Default)]
pub struct PoseScratch {
    beneath: Vec<f32>,
    levels: Vec<f32>,
}

#[derive(Clone, Default)]
pub struct Actor {
    pub pose: Vec<f32>,
    /// Whom it has been told to look at.
    pub watching: Option<Subject>,
    /// The actions that ran to their ends on this tick.
    pub ended: Vec<u16>,
    /// For a ghost: the pose that its own room last reported.
    pub reported: Vec<f32>,
    groups: Vec<(Mixer, Option<ActionRequest>)>,
    gaze_angles: GazeAngles,
    /// After a reload, what is added to the pose so that it does not jump. Until that is computed, it
    /// holds the old pose.
    offset: Vec<f32>,
    is_remapped: bool,
}

impl Actor {
    /// An action that repeats lasts until its owner leaves its state.
    pub fn act(&mut self, rig: &Rig, action: u16, owner: Option<ActionOwner>) {
        self.groups.resize(rig.groups.len(), (Mixer::of(None), None));
        let (own, (mixer, request)) =
            (&rig.actions[usize::from(action)], &mut self.groups[rig.actions[usize::from(action)].group]);
        *request = Some(ActionRequest {
            action,
            owner: owner.filter(|_| own.repeats),
            has_begun: own.repeats && mixer.latest().action == Some(action),
        });
    }

    pub fn stop(&mut self, group: usize) {
        self.groups.get_mut(group).into_iter().for_each(|group| group.1 = None);
    }

    /// Ends the actions that repeat and that no state owns.
    pub fn stop_unowned(&mut self, rig: &Rig) {
        for (_, request) in &mut self.groups {
            request.take_if(|request| request.owner.is_none() && rig.actions[usize::from(request.action)].repeats);
        }
    }

    pub fn weight(&self, action: u16) -> f32 {
        self.groups
            .iter()
            .flat_map(|group| group.0.weights())
            .filter(|playing| playing.0 == action)
            .fold(0.0, |sum, playing| sum + playing.1)
    }

    /// Advances the pose by one tick. There is a plan for each action, and `offset` is to the gaze's target.
    pub fn perform(
        &mut self,
        (rig, plans): (&Rig, &[ActionPlan]),
        moment: &PoseInputs,
        is_there: impl Fn(ActionOwner) -> bool,
        offset: Option<Vec3>,
        PoseScratch { beneath, levels }: &mut PoseScratch,
    ) {
        let numbers = moment.values.numbers;
        self.groups.resize(rig.groups.len(), (Mixer::of(None), None));
        self.ended.clear();
        self.pose.clear();
        self.pose.resize(rig.channels.len(), 0.0);
        for (_, request) in &mut self.groups {
            request.take_if(|request| request.owner.is_some_and(|owner| !is_there(owner)));
        }
        let has_buffers = rig.actions.iter().any(|action| action.buffer.is_some());
        for (index, group) in rig.groups.iter().enumerate() {
            let detour = has_buffers.then(|| self.detour(rig, index, moment)).flatten();
            let (mixer, request) = &mut self.groups[index];
            match request {
                _ if let Some(instead) = detour => {
                    mixer.steer(rig, instead, false);
                    request.iter_mut().for_each(|request| request.has_begun = false);
                }
                Some(request) => request.has_begun = mixer.steer(rig, Some(request.action), !request.has_begun),
                None => _ = mixer.steer(rig, by_speed(rig, index, mixer.latest().action, moment), false),
            }
            mixer.advance(rig, moment);
            let is_over = |request: &mut ActionRequest| {
                let action = &rig.actions[usize::from(request.action)];
                request.has_begun && !action.repeats && mixer.latest().time + 1e-4 >= action.length(numbers).into()
            };
            self.ended.extend(request.take_if(is_over).map(|request| request.action));

            beneath.clone_from(&self.pose);
            let strength = group.weight.map_or(1.0, |weight| moment.values.get(weight).clamp(0.0, 1.0));
            for (action, weight, time) in mixer.weights() {
                let (plan, action) = (&plans[usize::from(action)], &rig.actions[usize::from(action)]);
                let (pose, weight) = (&mut self.pose[..], weight * strength);
                action
                    .covers
                    .iter()
                    .map(|&place| usize::from(place))
                    .for_each(|place| pose[place] -= weight * beneath[place]);
                action.add_to(pose, (weight, time), moment, plan, levels);
            }
        }
        rig.gaze.iter().for_each(|gaze| gaze.follow(&mut self.gaze_angles, offset, numbers, &mut self.pose));
        self.smooth_after_reload();
    }

    /// Eases a ghost's pose towards the last report, since those come only on some ticks.
    pub fn follow_report(&mut self, rig: &Rig) {
        self.ended.clear();
        self.pose.resize(rig.channels.len(), 0.0);
        self.pose.iter_mut().zip(&self.reported).for_each(|(value, reported)| *value += (reported - *value) * 0.5);
    }

    /// What a group must play in place of what it wants, so that buffers hold across groups. An action waits until
    /// those beneath it have got back to their buffers, and they stay there until it has faded out.
    fn detour(&self, rig: &Rig, index: usize, moment: &PoseInputs) -> Option<Option<u16>> {
        let (mixer, request) = &self.groups[index];
        let wanted =
            request.map(|request| request.action).or_else(|| by_speed(rig, index, mixer.latest().action, moment))?;
        let asked_above = self.groups[index + 1..].iter().flat_map(|(mixer, request)| {
            mixer.0.iter().filter_map(|playing| playing.action).chain(request.map(|request| request.action))
        });
        let mut asked_above = asked_above.filter(|&action| rig.actions[usize::from(action)].above.is_none());
        if asked_above.any(|above| rig.must_unwind(wanted, above)) {
            return Some(rig.buffered(Some(wanted)).last());
        }
        let is_waiting = request.is_some_and(|request| !request.has_begun);
        (is_waiting && self.in_the_way(rig, wanted).next().is_some()).then(|| mixer.latest().action)
    }

    /// The actions of lower groups that must go back to their buffers before this one can begin.
    pub fn in_the_way(&self, rig: &Rig, action: u16) -> impl Iterator<Item = u16> {
        let beneath = self.groups.iter().take(rig.actions[usize::from(action)].group);
        beneath
            .flat_map(|group| group.0.weights())
            .map(|playing| playing.0)
            .filter(move |&lower| rig.must_unwind(lower, action))
    }

    fn smooth_after_reload(&mut self) {
        let is_remapped = std::mem::take(&mut self.is_remapped);
        for (value, offset) in self.pose.iter_mut().zip(&mut self.offset) {
            *offset = if is_remapped { *offset - *value } else { *offset * OFFSET_DECAY };
            *value += *offset;
        }
        if self.offset.iter().all(|offset| offset.abs() < 1e-4) {
            self.offset.clear();
        }
    }

    /// Switches to another version of the rig, matching by name. `places` has each channel's index in the old pose.
    pub fn remap(&mut self, old: &Rig, new: &Rig, places: &[Option<usize>]) {
        let mapping = |action: u16, group: usize| {
            new.find_action(&old.actions[usize::from(action)].name)
                .filter(|&mapping| new.actions[usize::from(mapping)].group == group)
        };
        let carry = |(index, group): (usize, &super::ActionGroup)| {
            let before =
                old.groups.iter().position(|known| known.name == group.name).and_then(|place| self.groups.get(place));
            let (mut mixer, request) = before.cloned().unwrap_or((Mixer::of(None), None));
            mixer
                .0
                .iter_mut()
                .for_each(|playing| playing.action = playing.action.and_then(|action| mapping(action, index)));
            (
                mixer,
                request.and_then(|request| Some(ActionRequest { action: mapping(request.action, index)?, ..request })),
            )
        };
        self.groups = new.groups.iter().enumerate().map(carry).collect();
        self.pose = places
            .iter()
            .map(|place| place.and_then(|place| self.pose.get(place).copied()).unwrap_or_default())
            .collect();
        (self.offset, self.is_remapped) = (self.pose.clone(), true);
    }
}

/// Of a group's actions that play by themselves, the one for the highest speed that the creature has reached.
fn by_speed(rig: &Rig, group: usize, playing: Option<u16>, moment: &PoseInputs) -> Option<u16> {
    let own = rig.actions.iter().zip(0..).filter(|(action, _)| action.group == group);
    let starts = own.filter_map(|(action, index)| Some((moment.values.numbers[action.above?], index)));
    let reached =
        starts.filter(|&(start, index)| moment.speed >= start * if playing == Some(index) { SLACK } else { 1.0 });
    reached.max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
