//! Reads a species' body: its model, joints, parts and gaze.

use super::args::Args;
use super::lending::Lender;
use super::{PieceReader, uses};
use crate::base::{Span, did_you_mean, limits};
use crate::piece::Node;
use crate::pose::{AXES, Channel, Gaze, Joint, Part, Rig};

impl<'a> PieceReader<'a> {
    /// `lent` are the actions that other species declare for it.
    pub fn rig(&mut self, declared: &[&'a Node], lent: &[&'a Node], others: &[&Lender<'a>], species: &str) -> Rig {
        let mut rig = Rig::default();
        if let Some(node) = uses(declared, "model").last() {
            let args = self.bind(node, species);
            self.model(&args, &mut rig);
        }
        for (name, args) in self.distinct(declared, "joint", &format!("{species}/joints"), limits::JOINTS) {
            let (parent, hinge) = (self.joint_in(&args, "on", &rig), self.one_of(&args, "hinge").unwrap_or("pitch"));
            let hinge = AXES.iter().position(|axis| *axis == hinge).unwrap_or_default() as u16;
            rig.joints.push(Joint {
                name: name.into(),
                parent,
                at: self.slots_of(&args, "at"),
                hinge,
                morphs: Vec::new(),
            });
        }
        for node in uses(declared, "part") {
            if rig.parts.len() == limits::PARTS {
                self.error("too many parts", &node.span, format!("the limit is {}", limits::PARTS));
                break;
            }
            let args = self.bind(node, &format!("{species}/parts"));
            let part = self.part(&args, &rig);
            rig.parts.extend(part);
        }
        if let Some(node) = uses(declared, "gaze").last() {
            let args = self.bind(node, species);
            rig.gaze = self.gaze(&args, &mut rig);
        }
        self.actions(declared, lent, others, species, &mut rig);
        rig
    }

    fn model(&mut self, args: &Args<'a>, rig: &mut Rig) -> Option<()> {
        let (file, span) = (self.file(args, "file", "")?, &args.get("file")?.span);
        let (height, turn) = (
            self.setting(args, "height").map(|height| height as f32),
            self.setting(args, "turn").unwrap_or_default() as f32,
        );
        match self.asset_reader.model(&file, height, turn) {
            Ok(model) => {
                model.flaws.iter().for_each(|flaw| self.warn(flaw, span, "it is shown without"));
                (rig.joints, rig.model) = (model.joints.clone(), Some(model));
            }
            Err(refusal) => {
                self.warn(format!("{}, so a box stands in for it", refusal.problem), span, refusal.fix);
                rig.is_placeholder = true;
            }
        }
        Some(())
    }

    /// A model that is exported again may lose a joint, which is no reason to stop a show.
    pub fn joint_named(&mut self, name: &str, span: &Span, rig: &Rig) -> Option<u16> {
        let found = rig.joints.iter().position(|joint| *joint.name == *name);
        if found.is_none() && !rig.is_placeholder {
            let known =
                rig.joints.iter().flat_map(|joint| [&joint.name].into_iter().chain(&joint.morphs)).map(|name| &**name);
            self.warn(format!("no joint called \"{name}\", so this is left out"), span, did_you_mean(name, known));
        }
        found.map(|joint| joint as u16)
    }

    fn joint_in(&mut self, args: &Args<'a>, key: &str, rig: &Rig) -> Option<u16> {
        let name = self.text(args, key)?;
        self.joint_named(name, &args.get(key)?.span, rig)
    }

    fn part(&mut self, args: &Args<'a>, rig: &Rig) -> Option<Part> {
        let (joint, at, turn) =
            (self.joint_in(args, "on", rig), self.slots_of(args, "at"), self.slots_of(args, "turn"));
        let (color, shines) = (self.color(args, "color"), self.flag(args, "shines").unwrap_or_default());
        Some(Part {
            shape: self.one_of(args, "shape")?,
            size: self.slots_of(args, "size")?,
            joint,
            at,
            turn,
            color,
            shines,
        })
    }

    fn gaze(&mut self, args: &Args<'a>, rig: &mut Rig) -> Option<Gaze> {
        let mut joints = vec![self.joint_in(args, "head", rig)?];
        joints.extend(
            args.each("eyes")
                .into_iter()
                .filter_map(|eye| self.joint_named(eye.text().unwrap_or_default(), &eye.span, rig)),
        );
        let places = joints.into_iter().map(|joint| [1, 2].map(|axis| rig.place_of(Channel { joint, axis }))).collect();
        Some(Gaze {
            places,
            turn: self.slot(args, "turn")?,
            speed: self.slot(args, "speed")?,
            height: self.slot(args, "height")?,
        })
    }
}
