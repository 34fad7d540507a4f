//! Social state: relationships, lessons, secrets, sightings and group membership. It is allocated on first use, so that
//! creatures without any pay nothing for it.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::layer::{EventState, LayerState};
use super::saving::SavedSubject;
use super::{HandleMap, SpeciesAtTick};
use crate::base::{Digest, Handle, Name, Rng, limits};
use crate::piece::{Offer, Piece, State};
use crate::space::{BodyKind, Space, Subject};

/// Numbers by topic and by what they are about. Names are kept as digests, so a reload has nothing to carry over.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct TopicValues(Vec<(u64, u64, f32)>);

impl TopicValues {
    /// This bit is set in an `about` key that is a name's digest. No handle has it.
    pub const NAMED: u64 = 1 << 63;

    pub fn key_of_name(name: &str) -> u64 {
        Digest::default().bytes(name.as_bytes()).finish() | Self::NAMED
    }

    fn sanitised(&self, (low, high): (f32, f32)) -> Self {
        Self(self.0.iter().copied().filter(|note| (low..=high).contains(&note.2)).take(limits::NOTES).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, topic: u64, about: u64) -> Option<f32> {
        self.0.iter().find(|note| (note.0, note.1) == (topic, about)).map(|note| note.2)
    }

    pub fn set(&mut self, topic: u64, about: u64, value: Option<f32>) {
        self.0.retain(|note| (note.0, note.1) != (topic, about));
        if self.0.len() == limits::NOTES {
            self.0.remove(0);
        }
        self.0.extend(value.map(|value| (topic, about, value)));
    }

    fn digest(&self, digest: &mut Digest) {
        self.0.iter().fold(digest, |digest, note| digest.number(note.0).number(note.1).floats(&[note.2]));
    }
}

/// The factors by which rewards have changed the weights of a creature's choices.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lessons {
    factors: TopicValues,
    /// Each lesson with the option that it last chose.
    latest: Vec<(u64, u64)>,
}

impl Lessons {
    /// No option is ever ruled out, so a creature can learn that things have changed.
    const FACTORS: (f32, f32) = (0.05, 20.0);
    const PER_REWARD: f32 = 1.25;

    pub fn factor(&self, lesson: u64, option: &str) -> f32 {
        self.factors.get(lesson, Digest::of(option)).unwrap_or(1.0)
    }

    pub fn chose(&mut self, lesson: u64, option: &str) {
        self.latest.retain(|latest| latest.0 != lesson);
        self.latest.truncate(limits::NOTES - 1);
        self.latest.insert(0, (lesson, Digest::of(option)));
    }

    pub fn reward(&mut self, lesson: u64, amount: f32) {
        let Some(&(_, option)) = self.latest.iter().find(|latest| latest.0 == lesson) else { return };
        let factor = self.factors.get(lesson, option).unwrap_or(1.0) * libm::powf(Self::PER_REWARD, amount);
        self.factors.set(lesson, option, Some(factor.clamp(Self::FACTORS.0, Self::FACTORS.1)));
    }

    /// What a child starts with. `None` if nothing has been learned.
    pub fn inherited(&self, variation: f32, rng: &mut Rng) -> Option<Self> {
        let vary = |&(lesson, option, factor): &(u64, u64, f32)| {
            (
                lesson,
                option,
                (factor * (1.0 + rng.between(-variation, variation))).clamp(Self::FACTORS.0, Self::FACTORS.1),
            )
        };
        (!self.factors.0.is_empty())
            .then(|| Self { factors: TopicValues(self.factors.0.iter().map(vary).collect()), latest: Vec::new() })
    }
}

#[derive(Clone, Copy)]
pub struct LastSeen {
    /// The digest of its kind's name.
    pub kind: u64,
    pub who: Handle,
    pub position: Vec3,
    pub tick: u64,
}

#[derive(Clone)]
pub struct Membership {
    pub group: Handle,
    /// The tick on which it joined, and the layer whose event accepted.
    pub joined: (u64, usize),
    /// It is a member while it is in this state, or in one that is nested in it or beside it.
    pub state: Option<Name>,
    /// Where the group wants it. A leader who is left to lead has none.
    pub place: Option<Vec3>,
}

/// An offer that a creature's `run` is using.
#[derive(Clone)]
pub struct OfferInUse {
    pub layer: usize,
    pub lender: Handle,
    pub offer: Name,
    /// A person has told the creature to, so the offer's function runs in place of its state's.
    pub is_commanded: bool,
}

impl OfferInUse {
    pub fn find<'a>(&self, piece: &'a Piece, space: &Space) -> Option<&'a Offer> {
        let BodyKind::Species(lender) = space.registry.get(self.lender)?.kind else { return None };
        piece.species.get(usize::from(lender))?.offers.iter().find(|offer| offer.name == self.offer)
    }
}

/// A layer as it was when its `run` called another of its states.
pub struct CallerState {
    pub index: usize,
    pub layer: LayerState,
    pub events: Vec<EventState>,
    pub targets: Vec<(u64, Subject)>,
}

#[derive(Default)]
pub struct SocialState {
    /// Steering weights that it has set for itself, by word.
    pub weights: Vec<(&'static str, f32)>,
    pub relations: TopicValues,
    pub lessons: Lessons,
    /// 1 for what it has hidden, and 0 for what it has revealed.
    pub secrets: TopicValues,
    pub sightings: Vec<LastSeen>,
    pub offers_in_use: Vec<OfferInUse>,
    pub membership: Option<Membership>,
    /// For a group, its members in order of joining.
    pub members: Vec<Handle>,
    /// Whom a group has lately invited, and when.
    pub invited: Vec<(Handle, u64)>,
    /// Its parent, and the targets that its states were entered with.
    pub targets: Vec<(u64, Subject)>,
    /// Those that a move is bringing, each with the state that it is for.
    pub next_targets: Vec<(u16, u64, Subject)>,
    /// The states that are waiting for a `call` in their own layer, the outermost first.
    pub callers: Vec<CallerState>,
    /// What its events have emitted on this tick.
    pub cues: Vec<Name>,
}

impl SocialState {
    /// State that holds only secrets, for a ghost or a tombstone, whose secrets still apply.
    pub fn of_secrets(secrets: &TopicValues) -> Box<Self> {
        Box::new(Self { secrets: secrets.sanitised((0.0, 1.0)), ..Self::default() })
    }

    /// Gives a state's target parameters these values, and the rest their defaults.
    pub fn set_targets(&mut self, state: &State, given: &[(u64, Subject)]) {
        self.targets.retain(|own| state.target_params.iter().all(|param| param.key != own.0));
        self.targets.extend(given);
    }

    pub fn digest(&self, digest: &mut Digest) {
        self.weights.iter().fold(&mut *digest, |digest, (word, weight)| digest.text(word).floats(&[*weight]));
        [&self.relations, &self.lessons.factors, &self.secrets].iter().for_each(|notes| notes.digest(digest));
        self.sightings.iter().fold(&mut *digest, |digest, seen| digest.vector(seen.position).number(seen.tick));
        self.members.iter().fold(digest, |digest, member| digest.number(member.bits()));
    }
}

/// The saved form of [`SocialState`]. An offer that is in use is left out, since its `run` starts afresh.
#[derive(Serialize, Deserialize)]
pub struct SavedSocialState {
    weights: Vec<(String, f32)>,
    relations: TopicValues,
    lessons: Lessons,
    secrets: TopicValues,
    /// Each with its kind, its position and its age.
    sightings: Vec<(u64, Handle, Vec3, u64)>,
    membership: Option<(Handle, Option<Name>)>,
    /// Includes invited creatures, which may have accepted.
    members: Vec<Handle>,
    /// Missing from the first release's files.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    targets: Vec<(u64, SavedSubject)>,
}

impl SavedSocialState {
    pub fn handles(&self) -> impl Iterator<Item = Handle> {
        self.targets.iter().filter_map(|target| target.1.handle())
    }

    pub fn of(social: &SocialState, piece: &Piece, tick: u64) -> Self {
        // As with layers, a move that is due counts as made, and a call as not begun. The first of each key holds.
        let coming = social.next_targets.iter().map(|&(_, key, subject)| (key, subject));
        let callers = social.callers.iter().flat_map(|caller| &caller.targets);
        let targets = coming.chain(callers.chain(&social.targets).copied());
        Self {
            targets: targets.map(|(key, subject)| (key, SavedSubject::of(subject, piece))).collect(),
            weights: social.weights.iter().map(|&(word, weight)| (word.into(), weight)).collect(),
            relations: social.relations.clone(),
            lessons: social.lessons.clone(),
            secrets: social.secrets.clone(),
            sightings: social
                .sightings
                .iter()
                .map(|seen| (seen.kind, seen.who, seen.position, tick - seen.tick))
                .collect(),
            membership: social.membership.as_ref().map(|member| (member.group, member.state.clone())),
            members: social.members.iter().copied().chain(social.invited.iter().map(|invited| invited.0)).collect(),
        }
    }

    /// Drops references to creatures that are not in `handle_map`.
    pub fn restore(
        &self,
        SpeciesAtTick { piece, species, tick }: &SpeciesAtTick,
        handle_map: &HandleMap,
    ) -> SocialState {
        const ANY: (f32, f32) = (-1e9, 1e9);
        let renamed = |who: &Handle| handle_map.get(who).copied();
        let words = species.states.iter().flat_map(|state| &state.steer).map(|steer| steer.args.word.name);
        let weight = |(word, weight): &(String, f32)| {
            words.clone().find(|used| used == word).zip((weight.abs() <= ANY.1).then_some(*weight))
        };
        let relation = |(topic, about, value)| {
            let is_name = about & TopicValues::NAMED != 0;
            Some((topic, if is_name { about } else { renamed(&Handle::from_bits(about))?.bits() }, value))
        };
        let sighting = |&(kind, who, position, age): &(u64, Handle, Vec3, u64)| {
            let who = renamed(&who).filter(|_| position.is_finite())?;
            Some(LastSeen { kind, who, position, tick: tick.saturating_sub(age) })
        };
        let membership = |(group, state): &(Handle, Option<Name>)| {
            Some(Membership { group: renamed(group)?, joined: (0, 0), state: state.clone(), place: None })
        };
        let latest = self.lessons.latest.iter().copied().take(limits::NOTES).collect();
        SocialState {
            weights: self.weights.iter().filter_map(weight).collect(),
            relations: TopicValues(self.relations.sanitised(ANY).0.into_iter().filter_map(relation).collect()),
            lessons: Lessons { factors: self.lessons.factors.sanitised(Lessons::FACTORS), latest },
            secrets: self.secrets.sanitised(ANY),
            sightings: self.sightings.iter().filter_map(sighting).collect(),
            membership: self.membership.as_ref().and_then(membership),
            members: self.members.iter().filter_map(renamed).collect(),
            targets: self
                .targets
                .iter()
                .take(limits::NOTES)
                .map(|(key, saved)| (*key, saved.restore(piece, handle_map)))
                .collect(),
            ..SocialState::default()
        }
    }
}
