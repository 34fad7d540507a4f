//! Frames as OSC bundles.

use std::ops::Range;

use arrayvec::ArrayVec;
use glam::Vec3;

use super::write::OutgoingArgument::{self, Float, Int, Text};
use super::write::{BUNDLE, write_message};
use crate::formats::health::HealthReport;
use crate::formats::outgoing::{FrameEncoder, FrameEvent, FrameEventKind, OutputView};
use crate::piece::OUTPUT_FIELDS;
use crate::pose::MORPH;
use crate::world::Creature;

pub fn heartbeat(HealthReport { status, stats, .. }: &HealthReport) -> Vec<u8> {
    let mut bytes = BUNDLE.to_vec();
    let arguments = [Int(stats.tick as u32), Text(status), Int(stats.creatures as u32), Int(stats.visitors as u32)];
    write_message(&mut bytes, "/bestiary/heartbeat", &arguments);
    bytes
}

#[derive(Default)]
pub struct OscEncoder {
    bytes: Vec<u8>,
    /// Where each datagram starts, and where its count of parts goes.
    parts: Vec<(usize, usize)>,
    /// The messages that are to stay together if they can.
    group: Vec<u8>,
    tick: u32,
    datagram: usize,
}

fn floats(vector: Vec3) -> [OutgoingArgument<'static>; 3] {
    vector.to_array().map(Float)
}

impl FrameEncoder for OscEncoder {
    fn encode(&mut self, view: &OutputView, send: &mut dyn FnMut(&[u8])) {
        self.bytes.clear();
        self.parts.clear();
        (self.tick, self.datagram) = (view.frame.tick() as u32, view.output.datagram);
        self.open_part();
        let sent = view.creatures().map(|creature| self.add(view, &creature)).count() as u32;
        for (visitor, centre, radius) in view.circles() {
            let [x, y, z] = floats(centre);
            self.say("/bestiary/circle", &[Int(visitor), x, y, z, Float(radius)]);
        }
        view.events.iter().for_each(|event| self.add_event(view, event));
        self.say("/bestiary/end", &[Int(self.tick), Int(sent)]);

        for &(_, count) in &self.parts {
            self.bytes[count..count + 4].copy_from_slice(&(self.parts.len() as u32).to_be_bytes());
        }
        let starts = self.parts.iter().map(|part| part.0);
        starts
            .clone()
            .zip(starts.skip(1).chain([self.bytes.len()]))
            .for_each(|(start, end)| send(&self.bytes[start..end]));
    }
}

impl OscEncoder {
    fn say(&mut self, address: &str, arguments: &[OutgoingArgument]) {
        write_message(&mut self.group, address, arguments);
        self.flush_group();
    }

    fn add(&mut self, view: &OutputView, creature: &Creature) {
        let (transform, id, fields) = (view.transform, Int(creature.id()), view.output.fields.as_deref());
        let mut arguments: ArrayVec<OutgoingArgument, 24> =
            [id, Text(creature.species()), Text(creature.state())].into_iter().collect();
        for field in fields.unwrap_or(&[0, 1]).iter().map(|&field| OUTPUT_FIELDS[field]) {
            match field {
                "position" => arguments.extend(floats(transform.point(creature.position()))),
                "velocity" => arguments.extend(floats(transform.vector(creature.velocity()))),
                "acceleration" => arguments.extend(floats(transform.vector(view.acceleration(creature)))),
                "orientation" => arguments.extend(transform.orientation(creature).map(Float)),
                "travelled" => arguments.push(Float(transform.odometer(creature))),
                _ => {}
            }
        }
        arguments.extend(fields.is_none().then(|| Float(transform.heading(creature))));
        write_message(&mut self.group, "/bestiary/creature", &arguments);

        let wants = |name| fields.is_none_or(|fields| fields.iter().any(|&field| OUTPUT_FIELDS[field] == name));
        for (layer, state) in creature.layers().filter(|_| wants("layers")) {
            write_message(&mut self.group, "/bestiary/layer", &[id, Text(layer), Text(state)]);
        }
        for ((name, _), value) in
            creature.species.published.iter().zip(creature.published()).filter(|_| wants("values"))
        {
            write_message(&mut self.group, "/bestiary/value", &[id, Text(name), Float(*value)]);
        }
        self.flush_group();
        if view.output.poses {
            self.add_pose(creature);
        }
    }

    fn add_pose(&mut self, creature: &Creature) {
        let (rig, id) = (&creature.species.rig, Int(creature.id()));
        let mut joints = vec![None; if creature.pose().is_empty() { 0 } else { rig.joints.len() }];
        for (channel, &value) in rig.channels.iter().zip(creature.pose()) {
            match channel.axis {
                0..6 => joints[usize::from(channel.joint)].get_or_insert([0.0; 6])[usize::from(channel.axis)] = value,
                MORPH.. => self.say("/bestiary/morph", &[id, Text(rig.describe(*channel).0), Float(value)]),
                _ => {}
            }
        }
        for (joint, [roll, pitch, yaw, x, y, z]) in
            rig.joints.iter().zip(joints).filter_map(|(joint, values)| Some((joint, values?.map(Float))))
        {
            self.say("/bestiary/joint", &[id, Text(&joint.name), roll, pitch, yaw, x, y, z]);
        }
    }

    fn add_event(&mut self, view: &OutputView, event: &FrameEvent) {
        let (id, species, [x, y, z]) =
            (Int(event.id), Text(&event.species), floats(view.transform.point(event.position)));
        match &event.kind {
            FrameEventKind::Born => self.say("/bestiary/born", &[id, species, x, y, z]),
            FrameEventKind::Died => self.say("/bestiary/died", &[id, species, x, y, z]),
            FrameEventKind::State { layer, from, to } => {
                self.say("/bestiary/state", &[id, species, x, y, z, Text(layer), Text(from), Text(to)])
            }
            FrameEventKind::Cue { name, value, text } => {
                let arguments =
                    [id, species, x, y, z, Text(name), Float(*value), Text(text.as_deref().unwrap_or_default())];
                self.say("/bestiary/cue", &arguments[..arguments.len() - usize::from(text.is_none())])
            }
        }
    }

    fn open_part(&mut self) {
        let start = self.bytes.len();
        self.bytes.extend(BUNDLE);
        write_message(&mut self.bytes, "/bestiary/frame", &[Int(self.tick), Int(self.parts.len() as u32), Int(0)]);
        self.parts.push((start, self.bytes.len() - 4));
    }

    fn make_room(&mut self, length: usize) {
        let (start, count) = self.parts[self.parts.len() - 1];
        if self.bytes.len() - start + length >= self.datagram && self.bytes.len() > count + 4 {
            self.open_part();
        }
    }

    /// Only a creature whose layers alone overfill a datagram is spread over two.
    fn flush_group(&mut self) {
        self.make_room(self.group.len());
        let mut message: Range<usize> = 0..0;
        while let Some(length) = self.group[message.end..].first_chunk() {
            message = message.end..message.end + 4 + u32::from_be_bytes(*length) as usize;
            self.make_room(message.len());
            self.bytes.extend(&self.group[message.clone()]);
        }
        self.group.clear();
    }
}
