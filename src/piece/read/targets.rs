//! Reads targets. One name has one meaning in a piece.

use super::PieceReader;
use super::args::Args;
use crate::base::{Param, Span, Type, did_you_mean};
use crate::piece::{Node, NodeData, TargetParam};
use crate::space::{BodyKind, Subject, Target};

fn meaning(subject: Subject) -> &'static str {
    match subject {
        Subject::Any(BodyKind::Visitor) => "the word for a person",
        Subject::Any(BodyKind::Species(_)) => "a species",
        Subject::Place(_) => "a place",
        Subject::Scent(_) => "a scent",
        _ => "a zone, a path, a door or an obstacle",
    }
}

impl<'a> PieceReader<'a> {
    pub fn claim(&mut self, name: &str, span: &Span, subject: Subject) {
        let taken = self.names.iter().find(|known| &*known.0 == name).map(|known| meaning(known.1));
        if let Some(taken) = taken.or(["wall", "all"].contains(&name).then_some("a word of the language")) {
            self.error(format!("\"{name}\" is already {taken}"), span, "give this one a name of its own");
        } else if self.is_name(name, span) {
            self.names.push((name.into(), subject));
        }
    }

    /// Looks up a name among those that `fit`, which are called `what`.
    pub fn lookup(&mut self, node: &Node, what: &str, fits: fn(&Subject) -> bool) -> Option<Subject> {
        let name = node.text().or_else(|| self.mismatch(what, "a name in quotes", node, format!("name a {what}")))?;
        let found = self.names.iter().find(|known| &*known.0 == name).map(|known| known.1);
        let fitting = self.names.iter().filter(|known| fits(&known.1)).map(|known| &*known.0);
        let fix = match found {
            Some(subject) if fits(&subject) => return found,
            Some(subject) => format!("\"{name}\" is {}", meaning(subject)),
            None if !self.names_complete => return None,
            None if name == "wall" => "\"wall\" is a target only for `touch`".into(),
            None if name == "it" => "write it without quotes".into(),
            None => did_you_mean(name, fitting),
        };
        self.error(format!("no {what} called \"{name}\""), &node.span, fix);
        None
    }

    pub fn target(&mut self, args: &Args, name: &str) -> Option<Target> {
        self.target_at(args.get(name)?, args, name)
    }

    /// A parameter of the state, or the creature's parent unless the piece has its own meaning for that.
    fn own_target(&self, name: &str) -> Option<Target> {
        let is_parent = name == "parent" && self.names.iter().all(|known| *known.0 != *name);
        let param = self.target_params.iter().find(|param| *param.name == *name);
        param
            .map(TargetParam::target)
            .or(is_parent.then_some(Target::Own { key: Target::PARENT, default: Some(Subject::Nothing) }))
    }

    /// `name` is the key that it belongs to.
    pub fn target_at(&mut self, node: &Node, args: &Args, name: &str) -> Option<Target> {
        if let Some(own) = node.text().and_then(|name| self.own_target(name)) {
            return Some(own);
        }
        match &node.data {
            NodeData::It => Some(Target::It),
            NodeData::Text(_) => {
                self.lookup(node, "target", |subject| !matches!(subject, Subject::Scent(_))).map(Target::Named)
            }
            NodeData::Table(_) | NodeData::Vector(_) => {
                let param = Param { kind: Type::Target, ..args.param(name).clone() }.range(-1e7, 1e7);
                let members = self.members(node, &param)?;
                let axes: Vec<_> = members
                    .iter()
                    .map(|(axis, node)| self.per_creature_number(node, &param, format!("{}/{axis}", args.path)))
                    .collect();
                Some(Target::Point([axes[0]?, axes[1]?, axes[2]?]))
            }
            _ => {
                let fix = format!("a point has braces of its own, as in {} {{ {{ 8, 5 }} }}", args.word.name);
                self.mismatch(name, "`it`, a point or a name", node, fix)
            }
        }
    }

    /// A zone's name, or what may stand for a zone.
    pub fn zone_target(&mut self, node: &Node) -> Option<Target> {
        let own = node.text().and_then(|name| self.own_target(name));
        if matches!(node.data, NodeData::It) {
            Some(Target::It)
        } else {
            own.or_else(|| self.zone(node).map(Target::Named))
        }
    }

    pub fn scent(&mut self, node: &Node) -> Option<u16> {
        let found = self.lookup(node, "scent", |subject| matches!(subject, Subject::Scent(_)))?;
        if let Subject::Scent(scent) = found { Some(scent) } else { None }
    }

    pub fn zone_index(&mut self, node: &Node) -> Option<u16> {
        if let Subject::Zone(zone) = self.zone(node)? { Some(zone) } else { None }
    }

    pub fn zone(&mut self, node: &Node) -> Option<Subject> {
        self.lookup(node, "zone", |subject| matches!(subject, Subject::Zone(_)))
    }
}
