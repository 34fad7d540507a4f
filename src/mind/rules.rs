//! Evaluates the rule tree, in which goals take part, and applies the winning rule when it changes.

use glam::Vec3Swizzles;

use super::CreatureMind;
use super::why::{Choice, DecisionCause, Scores};
use crate::base::limits;
use crate::piece::{Condition, Rule, RuleGate, Strength};
use crate::space::Subject;

/// The `layer` of an inbox entry that triggers a rule.
pub const RULES: u16 = u16::MAX;

/// A goal's worth is multiplied by this for each step back along a chain of needs, so that the shorter chain wins.
const PER_STEP: f32 = 0.9;

type GoalStrengths = [f32; limits::MEANS];

impl CreatureMind<'_> {
    /// Applies the strongest rule, or else returns the index of a rule whose strength function must be called first.
    pub(super) fn weigh_rules(&mut self) -> Option<usize> {
        if self.context.species.rules.is_empty() {
            return None;
        }
        let (mut lasting, mut momentary) = (LeafRank::default(), LeafRank::default());
        let rules = &self.context.species.rules;
        let unasked = self.open_leaves(true, |place, strength| {
            let rank = LeafRank::rank(place, strength, self.mind.winner);
            match rules[place].is_momentary {
                true => momentary = momentary.max(rank),
                false => lasting = lasting.max(rank),
            }
        });
        if unasked.is_none() {
            self.mind.winner = lasting.place();
            // A trigger moves the creature without unseating the winner, which would otherwise take it straight back.
            match momentary.place().filter(|_| momentary.strength() >= lasting.strength()) {
                Some(triggered) if self.is_free_for(triggered) => self.enter_rule(triggered),
                _ if self.mind.applied_rule == lasting.place() => {}
                _ => self.apply_winner(lasting.place()),
            }
            if !self.mind.inbox.is_empty() {
                self.mind.inbox.retain(|waiting| waiting.layer != RULES);
            }
        }
        unasked
    }

    pub(super) fn layer_of(&self, rule: u16) -> usize {
        let species = self.context.species;
        species.state(species.rules[usize::from(rule)].go[0].0).layer.into()
    }

    fn is_free_for(&self, rule: u16) -> bool {
        !self.state(self.layer_of(rule)).busy
    }

    /// A layer that is busy, or has just moved, is moved later if the same rule is still winning.
    fn apply_winner(&mut self, winner: Option<u16>) {
        match winner {
            Some(rule) if self.is_free_for(rule) && !self.has_moved(self.layer_of(rule)) => self.enter_rule(rule),
            _ => self.mind.applied_rule = None,
        }
    }

    /// The winner as things stand, going by the functions' last answers.
    pub fn current_winner(&self) -> Option<u16> {
        let mut leader = LeafRank::default();
        self.open_leaves(false, |place, strength| {
            if !self.context.species.rules[place].is_momentary {
                leader = leader.max(LeafRank::rank(place, strength, self.mind.winner));
            }
        });
        leader.place()
    }

    /// Each rule's own strength, or `None` where a gate is shut, going by the functions' last answers.
    pub fn strengths(&self) -> Vec<Option<f32>> {
        let strength = |rule: &Rule| match rule.strength {
            Strength::Number(number) => self.values(0).get(number),
            Strength::Asked(_, answer) => self.ratings[answer].strength,
            Strength::Means(bit) => self.goal_strengths()[bit],
        };
        self.context.species.rules.iter().map(|rule| self.is_open(rule).then(|| strength(rule))).collect()
    }

    /// For `go = rules`.
    pub fn return_to_rules(&mut self) {
        self.mind.winner = self.current_winner();
        if let Some(winner) = self.mind.winner {
            self.enter_rule(winner);
        }
    }

    #[cold]
    fn enter_rule(&mut self, place: u16) {
        let (rules, layer) = (&self.context.species.rules, self.layer_of(place));
        let (rule, mut strengths) = (&rules[usize::from(place)], Scores::default());
        self.open_leaves(false, |place, strength| strengths.add(Choice::Rule(place as u16), strength));
        let above = rules.iter().take(usize::from(place) + 1).filter(|above| above.end > usize::from(place));
        let mut subjects = above.flat_map(|above| above.gates.iter().filter_map(|gate| self.passes(above, gate)));
        let it = subjects.rfind(|&subject| subject != Subject::Nothing);
        self.mind.applied_rule = self.mind.winner;
        if let Some((to, _)) = self.choose(layer, &rule.go, &rule.choosing) {
            let step = self.step_to(layer, to, it, &rule.choosing, rule.origin);
            self.go(step, DecisionCause::Rule(place), strengths);
        }
    }

    /// Visits each open leaf with its strength. With `ask`, it stops at a rule whose function's answer is stale, and
    /// returns its index.
    #[inline]
    fn open_leaves(&self, ask: bool, mut visit: impl FnMut(usize, f32)) -> Option<usize> {
        let (rules, values) = (&self.context.species.rules, self.values(0));
        let (mut place, mut goal_strengths) = (0, None);
        while let Some(rule) = rules.get(place) {
            let strength = match rule.strength {
                _ if !rule.gates.is_empty() && !self.is_open(rule) => 0.0,
                Strength::Number(number) => values.get(number),
                Strength::Asked(_, answer) if ask && self.ratings[answer].cooldown == 0 => return Some(place),
                Strength::Asked(_, answer) => self.ratings[answer].strength,
                Strength::Means(bit) => goal_strengths.get_or_insert_with(|| self.goal_strengths())[bit],
            };
            if strength > 0.0 && !rule.go.is_empty() && (rule.is_unconditional || self.has_chance(0, &rule.go)) {
                visit(place, strength);
            }
            place = if strength > 0.0 { place + 1 } else { rule.end };
        }
        None
    }

    fn is_open(&self, rule: &Rule) -> bool {
        rule.gates.iter().all(|gate| self.passes(rule, gate).is_some())
    }

    /// If the gate is open, returns its subject, or `Nothing` if it has none.
    #[inline]
    fn passes(&self, rule: &Rule, gate: &RuleGate) -> Option<Subject> {
        let (space, perceiver) = (self.context.space, self.perceiver());
        let open = match gate {
            RuleGate::Zone(zone) => space.room.zones[usize::from(*zone)].shape.contains(perceiver.position().xy()),
            RuleGate::Scene(scenes) => scenes.contains(&space.scene),
            RuleGate::Need(need) => need.holds(&self.values(0)),
            RuleGate::Trigger(_) => {
                return self.mind.inbox.iter().find(|waiting| waiting.event == rule.key).map(|waiting| waiting.subject);
            }
            RuleGate::See(target) => {
                let seen = perceiver.locate(self.subject(0, target), false);
                return seen
                    .filter(|seen| perceiver.notices(seen, perceiver.range_for(seen.subject)))
                    .map(|seen| seen.subject);
            }
        };
        open.then_some(Subject::Nothing)
    }

    /// The behaviour network: each goal's worth flows to the states that bring it about, and from any that cannot be
    /// entered yet to those that bring what it needs.
    #[inline(never)]
    fn goal_strengths(&self) -> GoalStrengths {
        let (species, values) = (self.context.species, self.values(0));
        let helpers = |conditions: &[Condition]| {
            conditions.iter().filter(|one| !one.holds(&values)).fold(0, |bits, one| bits | one.met_by)
        };
        let mut goal_strengths = [0.0; limits::MEANS];
        for goal in &species.goals {
            let (mut worth, mut frontier, mut reached) = (values.get(goal.worth).max(0.0), helpers(&goal.wants), 0);
            while frontier != 0 {
                reached |= frontier;
                let mut further = 0;
                for (bit, &state) in species.means.iter().enumerate().filter(|(bit, _)| frontier >> bit & 1 == 1) {
                    goal_strengths[bit] += worth;
                    further |= helpers(&species.state(state).needs);
                }
                (worth, frontier) = (worth * PER_STEP, further & !reached);
            }
        }
        goal_strengths
    }
}

/// A leaf's standing as one number, so that finding the best takes no branch. Zero is no leaf.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct LeafRank(u64);

impl LeafRank {
    /// Strengths are above 0, so their bits sort as they do. A tie goes to the last winner, then to the first written.
    #[inline]
    fn rank(place: usize, strength: f32, last: Option<u16>) -> Self {
        let place = place as u16;
        Self(u64::from(strength.to_bits()) << 32 | u64::from(last == Some(place)) << 16 | u64::from(!place))
    }

    fn place(self) -> Option<u16> {
        (self.0 != 0).then_some(!(self.0 as u16))
    }

    fn strength(self) -> f32 {
        f32::from_bits((self.0 >> 32) as u32)
    }
}
