//! The thread that drives one output's lamps and fixtures.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec3A;

use super::{FrameSender, OpenedOutputs, OutputSetup};
use crate::formats::lights::{ChannelWriter, LampMixer, LightEncoder};
use crate::io::UdpTarget;
use crate::piece::{Destination, LightPatch, LightProtocol, Output, OutputFormat};
use crate::process::{SharedState, Worker, WorkerQueue, lock};
use crate::show::{Error, clock};
use crate::world::{FixtureOutput, Frame};

/// The last look is sent so often, since any one packet may be lost. E1.31 asks the same of its farewell.
const REPEATS: usize = 3;

struct LightDriver {
    output: Output,
    protocol: LightProtocol,
    shared: SharedState,
    mixer: LampMixer,
    writer: ChannelWriter,
    encoder: LightEncoder,
    /// `None` for sACN's multicast, in which each universe has a group of its own.
    node: Option<UdpTarget>,
    groups: BTreeMap<u16, Option<UdpTarget>>,
    last: Option<Arc<Frame>>,
    periods: Option<u64>,
}

pub fn open(setup: &OutputSetup) -> Result<OpenedOutputs, Error> {
    let mut senders = OpenedOutputs::new();
    for output in &setup.settings.outputs {
        let (OutputFormat::Lights(protocol), Destination::Udp(address)) = (output.format, &output.to) else { continue };
        let source = format!("bestiary {} {}", setup.settings.room(), output.name);
        let driver = LightDriver {
            node: (address != Output::MULTICAST).then(|| UdpTarget::new(address, output.interface)).transpose()?,
            encoder: LightEncoder::new(protocol, source, output.priority),
            output: output.clone(),
            protocol,
            shared: setup.shared.clone(),
            mixer: LampMixer::default(),
            writer: ChannelWriter::default(),
            groups: BTreeMap::new(),
            last: None,
            periods: None,
        };
        senders.push(Box::new(FrameSender { queue: WorkerQueue::spawn("lights", 4, driver)?, greeting: Vec::new() }));
    }
    Ok(senders)
}

impl LightDriver {
    /// Fills the channels from the mixer and the frame, or else with what they show once the show has ended.
    fn fill(&mut self, frame: &Frame, has_ended: bool) {
        let (lighting, numbers) = (&frame.piece.lighting, &frame.piece.numbers[..]);
        let sought = lock(&self.shared.sought_light).clone().filter(|sought| clock::now() < sought.until && !has_ended);
        let is_own = |patch: &LightPatch| patch.output == self.output.name;
        self.writer.clear();
        for (strip, colors) in lighting.strips.iter().zip(&self.mixer.colors).filter(|(strip, _)| is_own(&strip.patch))
        {
            match sought.as_ref().filter(|sought| *sought.name == *strip.patch.name) {
                Some(sought) => {
                    let lit =
                        |lamp| Vec3A::splat(sought.level() * f32::from(sought.lamp.is_none_or(|own| own == lamp)));
                    self.writer.write_strip(strip, (0..).map(lit), numbers);
                }
                None if has_ended => self.writer.write_off(strip, numbers),
                None => self.writer.write_strip(strip, colors.iter().copied(), numbers),
            }
        }
        for (fixture, &output) in lighting.fixtures.iter().zip(&frame.fixtures).filter(|(own, _)| is_own(&own.patch)) {
            let output = match sought.as_ref().filter(|sought| *sought.name == *fixture.patch.name) {
                Some(sought) => Some(FixtureOutput { level: sought.level(), color: glam::Vec3::ONE, ..output }),
                None => Some(output).filter(|_| !has_ended && !fixture.patch.off_scenes.contains(&frame.scene)),
            };
            self.writer.write_fixture(fixture, output, numbers);
        }
    }

    fn send(&mut self, frame: &Frame, is_last: bool) {
        let Self { output, node, groups, .. } = self;
        let mut strips = frame.piece.lighting.strips.iter();
        let has_white = strips.any(|strip| strip.patch.output == output.name && strip.order.len() == 4);
        self.encoder.encode(&self.writer, has_white, is_last, &mut |universe, packet| {
            let [high, low] = universe.to_be_bytes();
            let group = || UdpTarget::new(&format!("239.255.{high}.{low}:5568"), output.interface).ok();
            let target = node.as_mut().or_else(|| groups.entry(universe).or_insert_with(group).as_mut());
            target.into_iter().for_each(|target| target.send(packet));
        });
    }
}

impl Worker<Arc<Frame>> for LightDriver {
    fn handle(&mut self, frame: Arc<Frame>) {
        self.mixer.mix(&frame, |strip| strip.patch.output == self.output.name);
        let periods = (frame.time() * self.output.rate + 1e-6) as u64;
        if self.periods.replace(periods) != Some(periods) {
            self.fill(&frame, false);
            self.send(&frame, false);
        }
        self.last = Some(frame);
    }

    /// Nodes give up on a sender that is silent for a few seconds, as a paused show would be.
    fn idle(&mut self) {
        if let Some(frame) = self.last.clone() {
            self.fill(&frame, false);
            self.send(&frame, false);
        }
    }
}

impl Drop for LightDriver {
    fn drop(&mut self) {
        let Some(frame) = self.last.take() else { return };
        self.fill(&frame, true);
        let farewells = if self.protocol == LightProtocol::Sacn { REPEATS } else { 0 };
        for round in 0..REPEATS + farewells {
            self.send(&frame, round >= REPEATS);
            // DMX itself carries no more than 44 frames a second.
            std::thread::sleep(std::time::Duration::from_millis(25));
        }
    }
}
