//! Depth-first search, deepened a step at a time so that no chain is padded, which can stop and go on at any node.

use super::setting::ChainState;
use super::{Chain, ChainProblem, ChainStep, Threat};

/// The chosen chain, and those that the studio shows beside it.
const KEPT: usize = 6;

#[derive(Default)]
struct SearchNode {
    scene: ChainState,
    plausibility: f32,
    /// Each with the weight of its links.
    moves: Vec<(ChainStep, f32)>,
    /// How many of those have been tried.
    tried: usize,
}

pub struct ChainSearch {
    pub setting: ChainProblem,
    /// Best first. For a script to score, all that there are, in the order found.
    pub found: Vec<Chain>,
    pub work: usize,
    pub is_done: bool,
    /// From the event down. There is one more than the depth.
    nodes: Vec<SearchNode>,
    top: usize,
    /// How long the chains of this round are.
    length: usize,
    first: Vec<Threat>,
    /// The most danger that each effect could add, and that any could.
    gains: (Vec<f32>, f32),
}

impl ChainSearch {
    pub fn new(setting: ChainProblem) -> Self {
        let mut nodes = Vec::from_iter((0..=setting.policy.depth as usize).map(|_| SearchNode::default()));
        (nodes[0].scene, nodes[0].plausibility) = (setting.start(), 1.0);
        expand(&setting, &mut nodes[0], None);
        let gain = |bears_on: u64| {
            let levels = setting.levels.iter().enumerate().filter(|(hazard, _)| bears_on >> hazard & 1 == 1);
            levels.map(|(_, level)| level).sum()
        };
        let gains: Vec<f32> = setting.table.effects.iter().map(|effect| gain(effect.bears_on)).collect();
        let (first, most) = (nodes[0].scene.threats.clone(), gains.iter().copied().fold(0.0, f32::max));
        let (found, work, is_done, top) = Default::default();
        Self { setting, found, work, is_done, nodes, top, length: 1, first, gains: (gains, most) }
    }

    /// Goes on until it is done, or the allowance is used up.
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
                self.is_done = self.length == self.nodes.len();
            }
        }
    }

    /// Gives the work that it took.
    fn visit(&mut self, step: ChainStep, weight: f32) -> usize {
        let (behind, ahead) = self.nodes.split_at_mut(self.top + 1);
        let (parent, node, left) = (&behind[self.top], &mut ahead[0], self.length - self.top - 1);
        node.plausibility = parent.plausibility * weight;
        let is_scripted = self.setting.table.score.is_some();
        let bar = self.found.get(KEPT - 1).map_or(0.0, |chain| chain.risk);
        let hope = parent.scene.danger + self.gains.0[usize::from(step.effect)] + left as f32 * self.gains.1;
        if !is_scripted && node.plausibility * hope <= bar {
            return 1;
        }
        self.setting.take(step, &self.first, &parent.scene, &mut node.scene);
        let is_worse = node.scene.danger > parent.scene.danger;
        if left > 0 {
            self.top += 1;
            // A step that makes nothing worse is worth taking only for those that it makes possible.
            return 4 + expand(&self.setting, node, (!is_worse).then_some(&parent.scene));
        }
        let (plausibility, risk) = (node.plausibility, node.plausibility * node.scene.danger);
        if is_scripted || is_worse && risk > bar {
            let steps = behind.iter().map(|node| node.moves[node.tried - 1].0).collect();
            self.keep(Chain { steps, plausibility, risk }, is_scripted);
        }
        4
    }

    fn keep(&mut self, chain: Chain, is_scripted: bool) {
        if is_scripted {
            self.found.push(chain);
            self.is_done = self.found.len() >= self.setting.policy.shortlist as usize;
        } else {
            self.is_done = chain.risk >= self.setting.policy.stop;
            self.found.insert(self.found.partition_point(|known| known.risk >= chain.risk), chain);
            self.found.truncate(KEPT);
        }
    }
}

/// Lists the steps that could come next, but none that was open in `before`. Gives the work that it took.
fn expand(setting: &ChainProblem, node: &mut SearchNode, before: Option<&ChainState>) -> usize {
    let SearchNode { scene, moves, tried, .. } = node;
    let (count, mut work) = (scene.objects.len() as u8, 0);
    *tried = 0;
    moves.clear();
    for (object, subject) in scene.objects.iter().zip(0..) {
        let mut approach = None;
        work += 1 + setting.table.effects.len() / 16;
        for (effect, index) in setting.table.effects.iter().zip(0..) {
            if !effect.is_searched || !effect.on.fits(object.terms) {
                continue;
            }
            let others = if effect.to.is_some() { 0..count } else { 0..1 };
            work += 1 + others.len() / 8;
            for other in others.map(|other| effect.to.map(|_| other)).filter(|&other| other != Some(subject)) {
                let step = ChainStep { effect: index, subject, other };
                if setting.is_open(&scene.objects, step) && !before.is_some_and(|it| setting.is_open(&it.objects, step))
                {
                    let approach = *approach.get_or_insert_with(|| setting.approach(scene, subject));
                    moves.extend(Some((step, approach * setting.onward(scene, step))).filter(|it| it.1 > 0.0));
                }
            }
        }
    }
    work
}
