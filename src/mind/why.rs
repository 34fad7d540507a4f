//! A creature's last few decisions, with their causes and what they were chosen over.

use crate::base::{limits, time};
use crate::piece::{Piece, SourceLine, Species, Strength};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Choice {
    #[default]
    Nothing,
    State(u16),
    Rule(u16),
    /// Wherever the winning rule leads.
    Rules,
    Criterion(u16),
    /// A creature or visitor, by id.
    Someone(u32),
}

/// The best few of those that competed: a draw's chances, or rules' strengths.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scores(pub [(Choice, f32); 4]);

impl Scores {
    pub fn add(&mut self, choice: Choice, score: f32) {
        if let Some(place) = self.0.iter().position(|known| known.0 == Choice::Nothing || score > known.1) {
            self.0[place..].rotate_right(1);
            self.0[place] = (choice, score);
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum DecisionCause {
    /// The word that caused it: an event, or `go`, `start`, `call` or `pick`.
    Word(&'static str),
    Rule(u16),
    /// A cue from the creature with this id.
    Cue(u32),
    /// The studio, a controller or a test has forced it.
    Forced,
}

#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub tick: u64,
    pub cause: DecisionCause,
    pub origin: SourceLine,
    /// The state that it left, if it was a move.
    pub from: Choice,
    pub chosen: Choice,
    pub scores: Scores,
}

/// The newest first.
pub type Decisions = [Option<Decision>; limits::DECISIONS];

impl Decision {
    /// What it did, why, and the scores of those that competed.
    pub fn parts(&self, species: &Species) -> (String, String, Vec<(String, f32)>) {
        let name = |choice: Choice| match choice {
            Choice::Nothing => "nothing".into(),
            Choice::Rules => "the rules".into(),
            Choice::State(state) => species.state(state).name.to_string(),
            Choice::Rule(rule) => species.rules[usize::from(rule)].name.to_string(),
            Choice::Criterion(criterion) => species.criteria[usize::from(criterion)].name.to_string(),
            Choice::Someone(id) => format!("#{id}"),
        };
        let what = match self.from {
            Choice::Nothing => format!("picked {}", name(self.chosen)),
            from => format!("{} -> {}", name(from), name(self.chosen)),
        };
        let cause = match self.cause {
            DecisionCause::Word(word) => format!("`{word}`"),
            DecisionCause::Rule(rule) if matches!(species.rules[usize::from(rule)].strength, Strength::Means(_)) => {
                "its goals".into()
            }
            DecisionCause::Rule(rule) => format!("rule \"{}\"", name(Choice::Rule(rule))),
            DecisionCause::Forced => "force, from outside the piece".into(),
            DecisionCause::Cue(id) => format!("a cue from #{id}"),
        };
        let scores = self.scores.0.iter().filter(|score| score.0 != Choice::Nothing);
        (what, cause, scores.map(|score| (name(score.0), score.1)).collect())
    }

    pub fn describe(&self, species: &Species, piece: &Piece) -> String {
        let (what, cause, scores) = self.parts(species);
        let place = piece.span_of(self.origin).map(|span| format!(" at {span}")).unwrap_or_default();
        let scores: Vec<String> = scores.iter().map(|(name, score)| format!("{name} {score:.2}")).collect();
        let scores = if scores.is_empty() { String::new() } else { format!(" ({})", scores.join(", ")) };
        format!("{:.2} s: {what}, by {cause}{place}{scores}", time::seconds(self.tick))
    }
}
