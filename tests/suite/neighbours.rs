//! The grid and the vectorised sweep, against a brute-force oracle written from the manual.

use bestiary::Vec3;
use proptest::prelude::*;

use crate::support::*;

#[derive(Clone, Copy)]
struct Body {
    is_fish: bool,
    position: Vec3,
    velocity: Vec3,
    heading: f32,
}

fn bodies(show: &mut bestiary::Show) -> Vec<Body> {
    let body = |one: bestiary::Creature| Body {
        is_fish: one.species() == "fish",
        position: one.position(),
        velocity: one.velocity(),
        heading: one.heading(),
    };
    show.frame().creatures().map(body).collect()
}

#[derive(Clone, Debug)]
struct Case {
    size: [f32; 3],
    edges: &'static str,
    count: usize,
    fov: f32,
    /// Of separate, align, cohere, and a second separate from the other species.
    reach: [f32; 4],
}

impl Case {
    fn offset(&self, from: Vec3, to: Vec3) -> Vec3 {
        let laps = ((to - from) / Vec3::new(self.size[0], self.size[1], f32::INFINITY)).round();
        to - from - if self.edges == "wrap" { laps * Vec3::from(self.size) } else { Vec3::ZERO }
    }

    /// `None` if rounding could decide whether a neighbour counts.
    fn acceleration(&self, me: usize, all: &[Body]) -> Option<Vec3> {
        let Body { position, velocity, heading, .. } = all[me];
        let flat = Vec3::new(heading.to_radians().cos(), heading.to_radians().sin(), 0.0);
        let forward =
            if self.size[2] == 0.0 { flat } else { Some(velocity.normalize()).filter(|_| velocity.length() > 0.05)? };
        let mut sums = [Vec3::ZERO; 4];
        for (_, other) in all.iter().enumerate().filter(|(index, _)| *index != me) {
            let to = self.offset(position, other.position);
            let angle = forward.angle_between(to).to_degrees();
            let on_seam =
                self.edges == "wrap" && (0..2).any(|axis| (to[axis].abs() - self.size[axis] / 2.0).abs() < 1e-4);
            if on_seam
                || self.reach.iter().any(|reach| (to.length() - reach).abs() < 1e-4)
                || self.fov < 360.0 && (angle - self.fov / 2.0).abs() < 0.02 && to.length() < 3.0
            {
                return None;
            }
            let (seen, away) = (other.is_fish && angle <= self.fov / 2.0 + 0.01, -to / to.length_squared());
            let terms = [(other.is_fish, away), (seen, other.velocity), (seen, to), (!other.is_fish, away)];
            for ((sum, (counts, term)), reach) in sums.iter_mut().zip(terms).zip(self.reach) {
                *sum += if counts && to.length() <= reach { term } else { Vec3::ZERO };
            }
        }
        Some(sums.iter().zip([1.5, 1.0, 0.7, 2.0]).map(|(sum, weight)| sum.normalize_or_zero() * weight).sum())
    }
}

fn cases() -> impl Strategy<Value = Case> {
    let size = (2.0f32..25.0, 2.0f32..25.0, prop_oneof![3 => Just(0.0f32), 1 => 2.0f32..5.0]);
    let fov = prop_oneof![Just(360.0f32), 30.0f32..350.0];
    (size, prop::sample::select(&["wrap", "open"][..]), 20usize..400, fov, prop::array::uniform4(0.2f32..2.5))
        .prop_map(|(size, edges, count, fov, reach)| Case { size: size.into(), edges, count, fov, reach })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn flocking_matches_brute_force(case in cases()) {
        let Case { size: [width, depth, height], edges, count, fov, reach: [separate, align, cohere, shy] } = case;
        let piece = Piece::of(
            &format!("room {{ size = {{ {width}, {depth}, {height} }}, edges = '{edges}' }} populate {{ 'fish', count = {count} }} populate {{ 'rock', count = 15 }}"),
            &format!(
                "body {{ radius = 0, max_speed = 100, max_force = 100 }} senses {{ fov = {fov} }} state 's' {{ steer = {{
                   separate {{ weight = 1.5, distance = {separate} }}, align {{ distance = {align} }},
                   cohere {{ weight = 0.7, distance = {cohere} }}, separate {{ 'rock', weight = 2, distance = {shy} }} }} }}"
            ),
        );
        piece.save("rock.lua", "");
        let mut show = piece.show();
        let before = bodies(show.ticks(12));
        let after = bodies(show.ticks(1));
        let mut compared = 0;
        for me in (0..before.len()).filter(|&me| before[me].is_fish) {
            let off_floor = height == 0.0 || (0.01..height - 0.01).contains(&after[me].position.z);
            if let Some(expected) = case.acceleration(me, &before).filter(|_| off_floor) {
                let actual = (after[me].velocity - before[me].velocity) * 30.0;
                prop_assert!(actual.distance(expected) < 0.01, "fish {me}: {actual}, where brute force gives {expected}");
                compared += usize::from(expected != Vec3::ZERO);
            }
        }
        prop_assert!(compared > 0);
    }

    #[test]
    fn the_nearest_sensed_matches_brute_force(case in cases()) {
        let Case { size: [width, depth, _], edges, count, reach: [range, ..], .. } = case;
        let mut show = within(
            &format!("room {{ size = {{ {width}, {depth} }}, edges = '{edges}' }} populate {{ 'fish', count = {count} }}"),
            &format!("senses {{ range = {range} }} on {{ see {{ 'fish', run = function(me, it) print(me.id, it.id) end }} }}"),
        );
        let all = bodies(&mut show);
        let nearest = |me: usize| {
            let others = (0..count).filter(|&other| other != me).map(|other| (case.offset(all[me].position, all[other].position).length(), other));
            others.filter(|other| other.0 <= range).min_by(|a, b| a.0.total_cmp(&b.0)).map(|other| format!("{} {}", me + 1, other.1 + 1))
        };
        prop_assert_eq!(show.ticks(1).lines(), (0..count).filter_map(nearest).collect::<Vec<_>>());
    }
}
