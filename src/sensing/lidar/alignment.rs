//! Finds where lidars are, from one person's walk through the floor that they share.

use std::collections::BTreeMap;

use glam::Vec2;

use super::{LidarMount, LidarRules, LidarTracker, Scan};

/// The most of a walk that is kept, in scans of each lidar.
const LONGEST_WALK: usize = 12_000;

/// In metres. A shorter walk leaves the angle uncertain, and a worse fit means that two saw different people.
const SHORTEST_WALK: f32 = 2.0;
const WORST_FIT: f32 = 0.15;

#[derive(Default)]
pub struct WalkAlignment(BTreeMap<usize, LidarWalk>);

struct LidarWalk {
    tracker: LidarTracker,
    /// When the lidar saw just one person walking, and where, as if it stood at the origin.
    path: Vec<(f64, Vec2)>,
}

impl LidarWalk {
    fn at(&self, time: f64) -> Option<Vec2> {
        let next = self.path.partition_point(|step| step.0 <= time);
        let (from, to) = (self.path.get(next.checked_sub(1)?)?, self.path.get(next)?);
        (to.0 - from.0 < 0.3).then(|| from.1.lerp(to.1, ((time - from.0) / (to.0 - from.0)) as f32))
    }
}

impl WalkAlignment {
    pub fn take(&mut self, lidar: usize, is_upside_down: bool, scan: &Scan, now: f64) {
        let rules = LidarRules { sees_hands: false, longest_rest: f64::MAX };
        let walk =
            self.0.entry(lidar).or_insert_with(|| LidarWalk { tracker: LidarTracker::new(rules), path: Vec::new() });
        walk.tracker.update(now, &[(0, LidarMount { is_upside_down, ..LidarMount::default() }, scan)]);
        let mut walking = walk.tracker.walkers.iter().filter(|walker| walker.id.is_some() && walker.is_walking());
        if let (Some(walker), None) = (walking.next(), walking.next())
            && walker.unseen == 0.0
            && walk.path.len() < LONGEST_WALK
        {
            walk.path.push((now, walker.position()));
        }
    }

    /// Given where one lidar is, the others' places, facings and errors. One that shares no floor with it is found
    /// through those between.
    pub fn solve(&self, known: usize, mount: LidarMount) -> BTreeMap<usize, (LidarMount, f32)> {
        let mut found = BTreeMap::from([(known, (mount, 0.0))]);
        let fit_to = |walk: &LidarWalk, reference: &LidarWalk, mount: &LidarMount| {
            let pair = |&(time, own): &(f64, Vec2)| Some([own, in_room(mount, reference.at(time)?)]);
            trimmed_fit(walk.path.iter().filter_map(pair).collect())
        };
        loop {
            let next = self.0.iter().filter(|(lidar, _)| !found.contains_key(*lidar)).find_map(|(&lidar, walk)| {
                Some((lidar, found.iter().find_map(|(other, (mount, _))| fit_to(walk, self.0.get(other)?, mount))?))
            });
            let Some((lidar, fitted)) = next else { break };
            found.insert(lidar, fitted);
        }
        found.remove(&known);
        found
    }
}

fn in_room(mount: &LidarMount, own: Vec2) -> Vec2 {
    mount.at + Vec2::from_angle(mount.facing).rotate(own)
}

/// The turn and shift that bring the first of each pair to the second, leaving out the pairs that agree least.
fn trimmed_fit(mut pairs: Vec<[Vec2; 2]>) -> Option<(LidarMount, f32)> {
    let mut mount = LidarMount::default();
    let error = |mount: &LidarMount, pair: &[Vec2; 2]| in_room(mount, pair[0]).distance(pair[1]);
    for _ in 0..4 {
        let [own, real] = [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).sum::<Vec2>() / pairs.len() as f32);
        let turns =
            pairs.iter().map(|pair| (pair[0] - own, pair[1] - real)).map(|(a, b)| Vec2::new(a.dot(b), a.perp_dot(b)));
        mount.facing = turns.sum::<Vec2>().to_angle();
        mount.at = real - Vec2::from_angle(mount.facing).rotate(own);
        pairs.sort_by(|a, b| error(&mount, a).total_cmp(&error(&mount, b)));
        pairs.truncate(pairs.len() * 9 / 10);
    }
    let (low, high) =
        pairs.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), pair| (low.min(pair[0]), high.max(pair[0])));
    let typical = error(&mount, pairs.get(pairs.len() / 2)?);
    (pairs.len() >= 15 && low.distance(high) > SHORTEST_WALK && typical < WORST_FIT).then_some((mount, typical))
}
