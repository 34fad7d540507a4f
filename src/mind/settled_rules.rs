//! A fast path for rules. On most ticks the last winner wins again, and that can be told for a whole batch with a short
//! loop for each rule.

use std::ops::Range;

use glam::Vec3Swizzles;

use super::batch::MindBatch;
use crate::base::{BATCH, Number};
use crate::piece::{RuleGate, Strength};

type PerLane = [f32; BATCH];

struct Tally {
    /// The place of each one's last winner, or -1.
    winner: [i32; BATCH],
    /// The strength of that rule, and of the strongest.
    own: PerLane,
    best: PerLane,
    /// Only weighing the rules one by one can tell.
    is_unsure: [bool; BATCH],
}

impl MindBatch<'_> {
    /// For each, true only if weighing its rules would change nothing.
    pub(super) fn settled_rules(&self) -> [bool; BATCH] {
        let species = self.context.species;
        if species.rules.is_empty() || !species.goals.is_empty() {
            return [species.rules.is_empty(); BATCH];
        }
        let mut tally = Tally { winner: [-1; BATCH], own: [0.0; BATCH], best: [0.0; BATCH], is_unsure: [true; BATCH] };
        for (lane, mind) in (0..BATCH).zip(&*self.mind) {
            tally.winner[lane] = mind.winner.map_or(-1, i32::from);
            tally.is_unsure[lane] = (mind.winner != mind.applied_rule) | !mind.inbox.is_empty();
        }
        self.tally(0..species.rules.len(), &[1.0; BATCH], &mut tally);
        // A tie goes to the last winner.
        let Tally { winner, own, best, is_unsure } = &tally;
        std::array::from_fn(|lane| {
            !is_unsure[lane] & (own[lane] == best[lane]) & ((best[lane] > 0.0) == (winner[lane] >= 0))
        })
    }

    /// Counts the rules of one branch, for those whose `branch` has any strength.
    fn tally(&self, mut places: Range<usize>, branch: &PerLane, tally: &mut Tally) {
        let (mut strengths, count) = ([0.0; BATCH], self.mind.len().min(BATCH));
        while !places.is_empty() {
            let (place, rule) = (places.start, &self.context.species.rules[places.start]);
            places.start = rule.end;
            let strengths = &mut strengths;
            self.read_strengths(rule.strength, &mut strengths[..count], branch, &mut tally.is_unsure);
            for (strength, &branch) in strengths[..count].iter_mut().zip(branch) {
                *strength = if (branch > 0.0) & (*strength > 0.0) { *strength } else { 0.0 };
            }
            rule.gates.iter().for_each(|gate| self.close(gate, &mut strengths[..count], &mut tally.is_unsure));
            if rule.go.is_empty() {
                if strengths.iter().any(|&strength| strength > 0.0) {
                    self.tally(place + 1..rule.end, strengths, tally);
                }
                continue;
            }
            if !rule.is_unconditional {
                tally.is_unsure.iter_mut().zip(&*strengths).for_each(|(is_unsure, &own)| *is_unsure |= own > 0.0);
            }
            for (((&strength, best), own), &winner) in
                strengths[..count].iter().zip(&mut tally.best).zip(&mut tally.own).zip(&tally.winner)
            {
                *best = if strength > *best { strength } else { *best };
                *own += if winner == place as i32 { strength } else { 0.0 };
            }
        }
    }

    fn read_strengths(&self, strength: Strength, into: &mut [f32], branch: &PerLane, is_unsure: &mut [bool; BATCH]) {
        let column = |values: &[f32], width: usize, index: u16, into: &mut [f32]| {
            into.iter_mut().zip(values.chunks_exact(width)).for_each(|(own, row)| *own = row[usize::from(index)]);
        };
        match strength {
            Strength::Number(Number::Fixed(slot)) => into.fill(self.context.numbers[slot]),
            Strength::Number(Number::Feeling(index)) => column(self.feelings.values, self.feelings.width, index, into),
            Strength::Number(Number::Trait(index)) => column(self.traits.values, self.traits.width, index, into),
            Strength::Number(number) => {
                into.iter_mut().enumerate().for_each(|(lane, own)| *own = self.values(lane, 0).get(number))
            }
            Strength::Asked(_, answer) => {
                for (lane, own) in into.iter_mut().enumerate() {
                    let rating = self.ratings.at(lane, answer);
                    *own = rating.strength;
                    is_unsure[lane] |= (rating.cooldown == 0) & (branch[lane] > 0.0);
                }
            }
            Strength::Means(_) => is_unsure.fill(true),
        }
    }

    /// Takes away the strength of those for whom the gate is shut.
    fn close(&self, gate: &RuleGate, strengths: &mut [f32], is_unsure: &mut [bool; BATCH]) {
        let space = self.context.space;
        match gate {
            RuleGate::Zone(zone) => {
                let shape = &space.room.zones[usize::from(*zone)].shape;
                let each = strengths.iter_mut().zip(&self.context.bodies.position[self.first..]);
                match shape.as_rectangle() {
                    Some((low, high)) => each.for_each(|(own, at)| {
                        let is_inside = at.xy().cmpge(low).all() & at.xy().cmplt(high).all();
                        *own = f32::from_bits(own.to_bits() * u32::from(is_inside));
                    }),
                    None => each.filter(|(own, at)| **own > 0.0 && !shape.contains(at.xy())).for_each(|it| *it.0 = 0.0),
                }
            }
            RuleGate::Scene(scenes) if scenes.contains(&space.scene) => {}
            // Anyone with a message waiting is unsure already.
            RuleGate::Scene(_) | RuleGate::Trigger(_) => strengths.fill(0.0),
            RuleGate::Need(need) => {
                for (lane, own) in strengths.iter_mut().enumerate() {
                    *own = if need.holds(&self.values(lane, 0)) { *own } else { 0.0 };
                }
            }
            RuleGate::See(_) => {
                is_unsure.iter_mut().zip(strengths).for_each(|(is_unsure, own)| *is_unsure |= *own > 0.0)
            }
        }
    }
}
