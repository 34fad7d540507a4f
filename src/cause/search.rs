//! Iterative-deepening search, so that no chain is padded. It can pause and resume at any node.

use std::collections::HashMap;

use super::problem::ChainState;
use super::{Chain, ChainProblem, ChainStep, Threat};
use crate::base::Digest;

/// How many chains are kept: the chosen one, and those that the studio shows beside it.
const KEPT: usize = 6;

#[derive(Default)]
struct SearchNode {
    state: ChainState,
    plausibility: f32,
    /// The possible next steps, each with the weight of its links.
    moves: Vec<(ChainStep, f32)>,
    /// How many of `moves` have been tried.
    tried: usize,
}

pub struct ChainSearch {
    pub problem: ChainProblem,
    /// The chains found, best first. If a script scores them, this holds every chain, in the order found.
    pub found: Vec<Chain>,
    pub work: usize,
    pub is_done: bool,
    /// The search stack, from the event down. It has one more node than the depth.
    nodes: Vec<SearchNode>,
    top: usize,
    /// How long the chains of this round are.
    length: usize,
    first: Vec<Threat>,
    /// The most danger that each effect could add, that any could, and that there could be in all.
    gains: (Vec<f32>, f32, f32),
    /// The best plausibility with which each state has been reached in this round. Steps that commute meet here.
    reached: HashMap<u64, f32>,
}

impl ChainSearch {
    pub fn new(problem: ChainProblem) -> Self {
        let mut nodes = Vec::from_iter((0..=problem.policy.depth as usize).map(|_| SearchNode::default()));
        (nodes[0].state, nodes[0].plausibility) = (problem.start(), 1.0);
        expand(&problem, &mut nodes[0], None, |_| true);
        let mut ceilings = problem.ceilings();
        // Only a hazard that gets worse counts.
        ceilings
            .iter_mut()
            .zip(&nodes[0].state.threats)
            .filter(|(most, now)| **most <= now.danger)
            .for_each(|(most, _)| *most = 0.0);
        let gain = |hazard_mask: u64| {
            let levels = ceilings.iter().enumerate().filter(|(hazard, _)| hazard_mask >> hazard & 1 == 1);
            levels.map(|(_, level)| level).sum()
        };
        let gains: Vec<f32> = problem.table.effects.iter().map(|effect| gain(effect.hazard_mask)).collect();
        let (first, most) = (nodes[0].state.threats.clone(), gains.iter().copied().fold(0.0, f32::max));
        let (found, work, is_done, top) = Default::default();
        Self {
            problem,
            found,
            work,
            is_done,
            nodes,
            top,
            length: 1,
            first,
            gains: (gains, most, ceilings.iter().sum()),
            reached: HashMap::new(),
        }
    }

    /// Searches until it is done, or the allowance is used up.
    pub fn advance(&mut self, allowance: &mut usize) {
        while !self.is_done && *allowance > 0 {
            let node = &mut self.nodes[self.top];
            if let Some(&(step, weight)) = node.moves.get(node.tried) {
                node.tried += 1;
                let work = self.visit(step, weight);
                (self.work, *allowance) = (self.work + work, allowance.saturating_sub(work));
            } else if self.top > 0 {
                self.top -= 1;
            } else {
                (node.tried, self.length) = (0, self.length + 1);
                self.reached.clear();
                self.is_done = self.length == self.nodes.len();
            }
        }
    }

    /// Returns the work done.
    fn visit(&mut self, step: ChainStep, weight: f32) -> usize {
        let (behind, ahead) = self.nodes.split_at_mut(self.top + 1);
        let (parent, node, left) = (&behind[self.top], &mut ahead[0], self.length - self.top - 1);
        node.plausibility = parent.plausibility * weight;
        let is_scripted = self.problem.table.score.is_some();
        let [best, bar] = [0, KEPT - 1].map(|place| self.found.get(place).map_or(0.0, |chain| chain.risk));
        let (gains, most, ceiling) = &self.gains;
        let hope = (parent.state.danger + gains[usize::from(step.effect)] + left as f32 * most).min(*ceiling);
        // A single step is always rated, so that there is something to fall back on and to show.
        if !is_scripted && node.plausibility * hope <= if self.length == 1 { bar } else { best } {
            return 1;
        }
        self.problem.take(step, &self.first, &parent.state, &mut node.state);
        let is_worse = node.state.danger > parent.state.danger;
        if left > 0 && is_scripted {
            self.top += 1;
            // Nothing bounds a script's score, so a harmless step is followed only by those that it makes possible.
            return 4 + expand(&self.problem, node, (!is_worse).then_some(&parent.state), |_| true);
        } else if left > 0 {
            if self.top > 0 {
                let known = self.reached.entry(digest(&node.state, left)).or_default();
                if std::mem::replace(known, known.max(node.plausibility)) >= node.plausibility {
                    return 6;
                }
            }
            self.top += 1;
            let (plausibility, danger) = (node.plausibility, node.state.danger + (left - 1) as f32 * most);
            let could_win =
                |effect: usize| (left > 1 || gains[effect] > 0.0) && plausibility * (danger + gains[effect]) > best;
            return 6 + expand(&self.problem, node, None, could_win);
        }
        let (plausibility, risk) = (node.plausibility, node.plausibility * node.state.danger);
        if is_scripted || is_worse && risk > bar {
            let steps = behind.iter().map(|node| node.moves[node.tried - 1].0).collect();
            self.keep(Chain { steps, plausibility, risk }, is_scripted);
        }
        4
    }

    fn keep(&mut self, chain: Chain, is_scripted: bool) {
        if is_scripted {
            self.found.push(chain);
            self.is_done = self.found.len() >= self.problem.policy.shortlist as usize;
        } else {
            self.is_done = chain.risk >= self.problem.policy.stop;
            self.found.insert(self.found.partition_point(|known| known.risk >= chain.risk), chain);
            self.found.truncate(KEPT);
        }
    }
}

/// All that decides what can still come of a state, with so many steps left.
fn digest(state: &ChainState, left: usize) -> u64 {
    let mut digest = Digest::default();
    digest.number(left as u64).number(u32::from_le_bytes(state.anchors).into());
    for object in &state.objects {
        digest
            .number(object.terms as u64)
            .number((object.terms >> 64) as u64 ^ u64::from(object.contains.is_some()) << 63);
        digest.vector(object.extent.foot());
    }
    digest.finish()
}

/// Lists the steps of wanted effects that could come next, except any that was already possible in `before`. Returns
/// the work done.
fn expand(
    problem: &ChainProblem,
    node: &mut SearchNode,
    before: Option<&ChainState>,
    is_wanted: impl Fn(usize) -> bool,
) -> usize {
    let SearchNode { state, moves, tried, .. } = node;
    let (count, mut work) = (state.objects.len() as u8, 0);
    *tried = 0;
    moves.clear();
    for (object, subject) in state.objects.iter().zip(0..) {
        let mut approach = None;
        work += 1 + problem.table.effects.len() / 16;
        for (effect, index) in problem.table.effects.iter().zip(0..) {
            if !effect.is_searched || !effect.on.fits(object.terms) || !is_wanted(index.into()) {
                continue;
            }
            let others = if effect.to.is_some() { 0..count } else { 0..1 };
            work += 1 + others.len() / 8;
            for other in others.map(|other| effect.to.map(|_| other)).filter(|&other| other != Some(subject)) {
                let step = ChainStep { effect: index, subject, other };
                if problem.is_open(&state.objects, step) && !before.is_some_and(|it| problem.is_open(&it.objects, step))
                {
                    let approach = *approach.get_or_insert_with(|| problem.approach(state, subject));
                    moves.extend(Some((step, approach * problem.onward(state, step))).filter(|it| it.1 > 0.0));
                }
            }
        }
    }
    // The likeliest come first, since a good chain that is found early prunes the most.
    if problem.table.score.is_none() {
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    }
    work
}
