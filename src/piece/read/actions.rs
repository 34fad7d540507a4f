//! Reads actions and their groups.

use std::sync::Arc;

use super::PieceReader;
use super::args::{Args, table_of};
use super::lending::{Lender, borrower};
use crate::base::{Number, Param, did_you_mean, limits};
use crate::piece::{Node, NodeData, NodeEntry};
use crate::pose::{AXES, Action, ActionGroup, ActionTrack, Channel, Clip, MORPH, Rig, TrackDriver};

fn plain() -> Param {
    Param::number("value", "Write a number, or { low, high, by = sine(1) }.").range(-1e5, 1e5)
}

impl<'a> PieceReader<'a> {
    pub fn actions(
        &mut self,
        declared: &[&'a Node],
        lent: &[&'a Node],
        others: &[&Lender<'a>],
        species: &str,
        rig: &mut Rig,
    ) {
        for (name, args) in self.distinct(declared, "action_group", &format!("{species}/actions"), limits::ACTIONS) {
            rig.groups.push(ActionGroup { name: name.into(), weight: self.number(&args, "weight") });
        }
        declared.iter().filter_map(|node| borrower(node)).for_each(|to| _ = self.lookup(to, "species", |_| true));
        let own: Vec<&Node> = declared.iter().filter(|node| borrower(node).is_none()).chain(lent).copied().collect();
        self.add_actions(&own, species, rig);
        let fitting = others.iter().flat_map(|lender| self.fitting_actions(lender, rig)).collect();
        let borrowed = self.not_taken(fitting, |name| rig.find_action(name).is_some());
        self.leniently(|reader| reader.add_actions(&borrowed, species, rig));
        cover_whole_rotations(rig);
    }

    fn add_actions(&mut self, own: &[&'a Node], species: &str, rig: &mut Rig) {
        let first = rig.actions.len();
        let all = self.distinct(own, "action", &format!("{species}/actions"), limits::ACTIONS - first);
        for (name, args) in &all {
            let node = own.iter().find(|node| matches!(&node.data, NodeData::Word { word: "action", name: Some(own), .. } if own.text() == Some(name)));
            let action = self.action(name, args, node.map_or(&[], |node| &table_of(node).entries), rig);
            rig.actions.push(action);
        }
        for (index, (name, args)) in (first..).zip(&all) {
            let Some((node, buffer)) = args.get("buffer").and_then(|node| Some((node, self.action_named(node, rig)?)))
            else {
                continue;
            };
            if rig.actions[usize::from(buffer)].group != rig.actions[index].group {
                self.error(
                    "a buffer must be in the same group as its action",
                    &node.span,
                    "give both the same `group`",
                );
            } else if rig.buffered(Some(buffer)).any(|step| usize::from(step) == index) {
                self.error(
                    format!("the buffers of \"{name}\" lead back to itself"),
                    &node.span,
                    "end the chain with an action that has no `buffer`",
                );
            } else {
                rig.actions[index].buffer = Some(buffer);
            }
        }
    }

    pub fn action_named(&mut self, node: &Node, rig: &Rig) -> Option<u16> {
        let name = node.text().or_else(|| self.mismatch("action", "a name in quotes", node, "name an action"))?;
        rig.find_action(name).or_else(|| {
            self.error(
                format!("no action called \"{name}\""),
                &node.span,
                did_you_mean(name, rig.actions.iter().map(|action| &*action.name)),
            );
            None
        })
    }

    fn action(&mut self, name: &str, args: &Args<'a>, entries: &[NodeEntry], rig: &mut Rig) -> Action {
        let own = self.text(args, "group").unwrap_or("body");
        let group = rig.groups.iter().position(|group| *group.name == *own).unwrap_or_else(|| {
            rig.groups.push(ActionGroup { name: own.into(), weight: None });
            rig.groups.len() - 1
        });
        let mut tracks = Vec::new();
        entries
            .iter()
            .filter(|entry| args.word.find(&entry.key).is_none())
            .for_each(|entry| self.tracks(entry, &args.path, rig, &mut tracks));
        let clip = args.get("clip").and_then(|node| self.clip(node, rig)).map(|clip| {
            let places: Vec<u16> = clip.channels.iter().map(|&channel| rig.place_of(channel)).collect();
            (clip, places, self.number(args, "stride"))
        });
        let seconds = self.slot(args, "seconds");
        Action {
            name: name.into(),
            covers: tracks.iter().map(|track| track.place).chain(clip.iter().flat_map(|clip| clip.1.clone())).collect(),
            ease: self.slot(args, "ease").expect("the parameter has a default"),
            repeats: self.flag(args, "repeats").unwrap_or(seconds.is_none()),
            tempo: self.number(args, "tempo"),
            above: self.slot(args, "above"),
            buffer: None,
            group,
            seconds,
            tracks,
            clip,
        }
    }

    fn clip(&mut self, node: &Node, rig: &Rig) -> Option<Arc<Clip>> {
        let clips = rig.model.as_ref().map_or(&[][..], |model| &model.clips);
        let found = match node.data {
            NodeData::Number(number) => clips.get((number as usize).wrapping_sub(1)),
            _ => clips.iter().find(|clip| Some(&*clip.name) == node.text()),
        };
        if found.is_none() && !rig.is_placeholder {
            let fix = did_you_mean(node.text().unwrap_or_default(), clips.iter().map(|clip| &*clip.name));
            self.warn(format!("the model has no clip {}, so this is left out", node.span.text()), &node.span, fix);
        }
        found.cloned()
    }

    /// One joint's entry: a value for its hinge, or one for each axis that it names.
    fn tracks(
        &mut self,
        NodeEntry { key, key_span, value }: &NodeEntry,
        path: &str,
        rig: &mut Rig,
        tracks: &mut Vec<ActionTrack>,
    ) {
        let morphs = rig.joints.iter().zip(0..).filter_map(|(joint, index)| {
            Some(Channel { joint: index, axis: MORPH + joint.morphs.iter().position(|name| **name == **key)? as u16 })
        });
        let mut driven: Vec<(Channel, &Node, String)> =
            morphs.map(|channel| (channel, value, format!("{path}/{key}"))).collect();
        let (table, joint) =
            (table_of(value), driven.is_empty().then(|| self.joint_named(key, key_span, rig)).flatten());
        match joint {
            Some(joint) if table.entries.is_empty() || !table.list.is_empty() => driven.push((
                Channel { joint, axis: rig.joints[usize::from(joint)].hinge },
                value,
                format!("{path}/{key}"),
            )),
            Some(joint) => {
                for entry in &table.entries {
                    match AXES.iter().position(|axis| *axis == entry.key) {
                        Some(axis) => driven.push((
                            Channel { joint, axis: axis as u16 },
                            &entry.value,
                            format!("{path}/{key}/{}", entry.key),
                        )),
                        None => self.error(
                            format!("a joint has no axis called \"{}\"", entry.key),
                            &entry.key_span,
                            did_you_mean(&entry.key, AXES),
                        ),
                    }
                }
            }
            None => {}
        }
        for (channel, node, path) in driven {
            let path = self.unique(path);
            tracks.extend(self.track(node, rig.place_of(channel), &path));
        }
    }

    fn track(&mut self, node: &Node, place: u16, path: &str) -> Option<ActionTrack> {
        let NodeData::Table(table) = &node.data else {
            return Some(ActionTrack {
                place,
                range: [self.per_creature_number(node, &plain(), path.into())?; 2],
                amount: None,
                drive: TrackDriver::Still,
            });
        };
        let keyed = |key: &str| table.entries.iter().find(|entry| entry.key == key).map(|entry| &entry.value);
        if let Some(odd) = table.entries.iter().find(|entry| !["by", "amount"].contains(&&*entry.key)) {
            self.error(
                format!("a range has no key called \"{}\"", odd.key),
                &odd.key_span,
                did_you_mean(&odd.key, ["by", "amount"]),
            );
        }
        let ([low, high], Some(by)) = (&table.list[..], keyed("by")) else {
            self.error("a range needs two ends and a `by`", &node.span, "for example: { 20, 70, by = sine(2) }");
            return None;
        };
        let range = [
            self.per_creature_number(low, &plain(), format!("{path}/from"))?,
            self.per_creature_number(high, &plain(), format!("{path}/to"))?,
        ];
        let amount =
            keyed("amount").and_then(|amount| self.per_creature_number(amount, &plain(), format!("{path}/amount")));
        Some(ActionTrack { place, range, amount, drive: self.drive(by, path)? })
    }

    fn drive(&mut self, node: &Node, path: &str) -> Option<TrackDriver> {
        let NodeData::Word { word: word @ ("sine" | "noise" | "stride" | "keys"), table, .. } = &node.data else {
            return self.per_creature_number(node, &plain(), format!("{path}/by")).map(TrackDriver::Level);
        };
        if table.list.len() <= usize::from(*word == "keys") {
            self.error(
                format!("`{word}` needs more numbers"),
                &node.span,
                format!("for example: {}", self.vocabulary.built_in(word).example),
            );
            return None;
        }
        let mut number = |place: usize, name: &str| match table.list.get(place) {
            Some(node) => self.per_creature_number(node, &plain(), format!("{path}/{name}")),
            None => Some(Number::Fixed(self.new_slot(String::new(), 0.0, &plain(), &node.span))),
        };
        Some(match *word {
            "sine" => TrackDriver::Sine { rate: number(0, "rate")?, phase: number(1, "phase")? },
            "stride" => TrackDriver::Stride { metres: number(0, "stride")?, phase: number(1, "phase")? },
            "noise" => TrackDriver::Noise { rate: number(0, "rate")? },
            _ => TrackDriver::Keys(
                table
                    .list
                    .iter()
                    .zip(1..)
                    .map(|(key, place)| self.slot_for(key, &plain(), format!("{path}/key {place}")))
                    .collect::<Option<_>>()?,
            ),
        })
    }
}

/// An action that turns a joint about any axis overrides all three axes of its rotation.
fn cover_whole_rotations(rig: &mut Rig) {
    for action in &mut rig.actions {
        let driven: Vec<Channel> = action.covers.iter().map(|&place| rig.channels[usize::from(place)]).collect();
        let is_covered = |channel: &Channel| {
            driven.iter().any(|own| own == channel || own.joint == channel.joint && own.axis < 3 && channel.axis < 3)
        };
        action.covers =
            rig.channels.iter().zip(0..).filter(|(channel, _)| is_covered(channel)).map(|covered| covered.1).collect();
    }
}
