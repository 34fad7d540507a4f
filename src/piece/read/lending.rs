//! Lends one species' actions and responses to every other that has the joints for them.

use super::args::table_of;
use super::{PieceReader, uses};
use crate::piece::{Node, NodeData, Script};
use crate::pose::Rig;

/// A species whose offers or cues may have others act.
pub struct Lender<'a> {
    pub script: &'a Script,
    pub first_function: u32,
}

fn name_of(node: &Node) -> Option<&str> {
    if let NodeData::Word { name: Some(name), .. } = &node.data { name.text() } else { None }
}

impl<'a> Lender<'a> {
    fn declared(&self, word: &'static str) -> impl Iterator<Item = &'a Node> + use<'a> {
        self.script
            .declarations
            .iter()
            .filter(move |node| matches!(node.data, NodeData::Word { word: own, .. } if own == word))
    }

    fn cues(&self, state: &str) -> bool {
        self.script.requests.iter().any(|(word, name, _)| word == "cue" && name == state)
    }

    /// The states that its functions put others in.
    pub fn responses(&self) -> impl Iterator<Item = &'a Node> {
        self.declared("state").filter(|state| name_of(state).is_some_and(|name| self.cues(name)))
    }

    fn lends(&self, action: &Node) -> bool {
        borrower(action).is_some() || self.declared("offers").chain(self.responses()).next().is_some()
    }
}

impl<'a> PieceReader<'a> {
    /// The lender's actions that move only joints which the rig has, and that do not play by themselves.
    pub fn fitting_actions(&self, lender: &Lender<'a>, rig: &Rig) -> Vec<&'a Node> {
        let word = self.vocabulary.built_in("action");
        let has = |name: &str| {
            rig.joints.iter().any(|joint| *joint.name == *name || joint.morphs.iter().any(|morph| **morph == *name))
        };
        let fits = |action: &&Node| {
            let keys = || table_of(action).entries.iter().map(|entry| &*entry.key);
            let mut joints = keys().filter(|key| word.find(key).is_none()).peekable();
            joints.peek().is_some() && joints.all(has) && keys().all(|key| key != "above" && key != "clip")
        };
        lender.declared("action").filter(|action| lender.lends(action)).filter(fits).collect()
    }

    /// Those of some borrowed declarations whose names are free, each once.
    pub fn not_taken(&self, borrowed: Vec<&'a Node>, is_taken: impl Fn(&str) -> bool) -> Vec<&'a Node> {
        let is_first =
            |place: usize| borrowed[..place].iter().all(|earlier| name_of(earlier) != name_of(borrowed[place]));
        let is_free = |&place: &usize| is_first(place) && name_of(borrowed[place]).is_some_and(|name| !is_taken(name));
        (0..borrowed.len()).filter(is_free).map(|place| borrowed[place]).collect()
    }

    /// Reads another species' declarations. What they name and this one lacks is left out, and any true mistake in
    /// them is reported for their own species.
    pub fn leniently<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let counts = (self.problems.len(), self.watched_at.len());
        let result = read(self);
        self.problems.truncate(counts.0);
        self.watched_at.truncate(counts.1);
        result
    }

    /// The skills that any offer teaches or trains.
    pub fn skills(scripts: impl Iterator<Item = &'a Script>) -> Vec<&'a crate::piece::NodeEntry> {
        let declared: Vec<&Node> = scripts.flat_map(|script| &script.declarations).collect();
        let offers = uses(&declared, "offers").flat_map(|node| &table_of(node).entries);
        let lists = offers
            .flat_map(|offer| &table_of(&offer.value).entries)
            .filter(|entry| ["teaches", "trains"].contains(&&*entry.key));
        lists.flat_map(|list| &table_of(&list.value).entries).collect()
    }
}

/// The species that an action is lent to, if this is such an action.
pub fn borrower(node: &Node) -> Option<&Node> {
    let is_action = matches!(node.data, NodeData::Word { word: "action", .. });
    table_of(node).entries.iter().find(|entry| is_action && entry.key == "to").map(|entry| &entry.value)
}
