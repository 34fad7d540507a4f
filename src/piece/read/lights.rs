//! Reads `lights` and `fixture`, and makes sure that no two share a channel.

use std::collections::HashMap;

use glam::Vec2;

use super::PieceReader;
use super::args::{Args, table_of};
use crate::base::{Diagnostic, Name, did_you_mean, limits};
use crate::piece::lights::UNIVERSE;
use crate::piece::{
    DeclaredColor, Fixture, FixtureChannel, LampStrip, LightPatch, LightProtocol, Lighting, Node, NodeData, Output,
    OutputFormat,
};

/// For each output and channel, the declaration that has it.
type TakenChannels<'s, 'a> = HashMap<(Name, usize), &'s Args<'a>>;

impl<'a> PieceReader<'a> {
    pub fn lighting(&mut self, declared: &[&'a Node], outputs: &[Output]) -> Lighting {
        let strips = self.distinct(declared, "lights", "lights", limits::LIGHTS);
        let fixtures = self.distinct(declared, "fixture", "fixture", limits::LIGHTS);
        let (mut taken, mut lighting, mut lamps) = (TakenChannels::new(), Lighting::default(), 0);
        for (name, args) in &strips {
            let Some(places) = self.lamp_places(args) else { continue };
            lamps += places.len();
            if lamps > limits::LAMPS {
                self.error(format!("this makes {lamps} lamps"), &args.span, format!("the limit is {}", limits::LAMPS));
                break;
            }
            lighting.strips.extend(self.strip(name, args, places, outputs, &mut taken));
        }
        for (name, args) in &fixtures {
            lighting.fixtures.extend(self.fixture(name, args, outputs, &mut taken));
        }
        Lighting { midi: self.midi_bindings(declared), ..lighting }
    }

    fn patch(&mut self, name: &str, args: &Args<'a>, outputs: &[Output]) -> Option<(LightPatch, LightProtocol)> {
        let (output, span) = (self.text(args, "output")?, &args.get("output")?.span);
        let Some(found) = outputs.iter().find(|known| *known.name == *output) else {
            let fix = match outputs {
                [] => "declare it, as in output \"rig\" { to = \"10.0.0.5\", format = \"artnet\" }".into(),
                _ => did_you_mean(output, outputs.iter().map(|known| &*known.name)),
            };
            self.error(format!("no output called \"{output}\""), span, fix);
            return None;
        };
        let OutputFormat::Lights(protocol) = found.format else {
            let fix = "give that output format = \"artnet\", \"sacn\" or \"ddp\"";
            self.error(format!("the output \"{output}\" does not drive lights"), span, fix);
            return None;
        };
        let off_scenes = match args.get("off_during") {
            Some(_) => args.each("off_during").into_iter().filter_map(|node| self.scene(node)).collect(),
            None => Vec::from_iter(self.scenes.iter().position(|scene| &**scene == "closed").map(|place| place as u16)),
        };
        let off = self.color(args, "off").unwrap_or_default();
        Some((LightPatch { name: name.into(), output: output.into(), off, off_scenes }, protocol))
    }

    /// The first channel of each of `count` lamps of `width` channels. No lamp is split between two universes.
    fn addresses(&mut self, args: &Args, protocol: LightProtocol, [count, width]: [usize; 2]) -> Option<Vec<usize>> {
        let [universe, channel] = ["universe", "channel"].map(|key| self.setting(args, key).unwrap_or(1.0) as usize);
        let universes = match protocol {
            LightProtocol::Ddp => return Some((0..count).map(|lamp| channel - 1 + lamp * width).collect()),
            LightProtocol::ArtNet => 0..=32_767,
            LightProtocol::Sacn => 1..=63_999,
        };
        let is_strip = args.word.name == "lights";
        let runs_on = is_strip && self.flag(args, "run_on").unwrap_or(channel == 1);
        let last = channel - 1 + width * if runs_on { 1 } else { count };
        if last > UNIVERSE {
            let hint = if is_strip && !runs_on { ", or give run_on = true to go on in the next" } else { "" };
            let past = Diagnostic::error(format!("this runs to channel {last}, and a universe has {UNIVERSE}"));
            let past = past.at(&args.span, format!("start it sooner, or in another universe{hint}"));
            self.problems
                .push(args.get("channel").iter().fold(past, |past, node| past.at(&node.span, "it starts here")));
            return None;
        }
        let next = |&address: &usize| match address + width {
            next if next % UNIVERSE + width > UNIVERSE => Some(next.next_multiple_of(UNIVERSE)),
            next => Some(next),
        };
        let all = Vec::from_iter(std::iter::successors(Some(universe * UNIVERSE + channel - 1), next).take(count));
        if let Some(stray) = [universe, all.last()? / UNIVERSE].into_iter().find(|used| !universes.contains(used)) {
            let fix = format!("this output's are {} to {}", universes.start(), universes.end());
            self.error(format!("there is no universe {stray}"), &args.span, fix);
            return None;
        }
        Some(all)
    }

    fn claim_channels<'s>(
        &mut self,
        args: &'s Args<'a>,
        (patch, protocol): (&LightPatch, LightProtocol),
        mut channels: impl Iterator<Item = usize>,
        taken: &mut TakenChannels<'s, 'a>,
    ) {
        let clash = channels.find_map(|channel| Some((channel, taken.insert((patch.output.clone(), channel), args)?)));
        let Some((channel, other)) = clash else { return };
        let place = match protocol {
            LightProtocol::Ddp => format!("channel {}", channel + 1),
            _ => format!("channel {} of universe {}", channel % UNIVERSE + 1, channel / UNIVERSE),
        };
        let overlap = Diagnostic::error(format!("two lights overlap, at {place}"));
        self.problems
            .push(overlap.at(&args.span, "give this one other channels").at(&other.span, "this one has it too"));
    }

    fn lamp_places(&mut self, args: &Args<'a>) -> Option<Vec<Vec2>> {
        match ["line", "count", "rect", "grid", "places"].map(|key| args.get(key)) {
            [Some(line), Some(_), None, None, None] => {
                let points = table_of(line).list.iter().map(|point| self.pair(point, args.param("line")));
                let points = points.collect::<Option<Vec<_>>>()?;
                if points.len() < 2 {
                    return self.mismatch("line", "two or more points", line, "for example: { { 0, 1 }, { 6, 1 } }");
                }
                Some(spread_along(&points, self.setting(args, "count")? as usize))
            }
            [None, None, Some(rect), Some(grid), None] => {
                let members = self.members(rect, args.param("rect"))?;
                let rect = members.iter().map(|member| Some(self.checked(&member.1, args.param("rect"))? as f32));
                let (rect, size) = (rect.collect::<Option<Vec<_>>>()?, self.pair(grid, args.param("grid"))?.floor());
                let (columns, zigzags) = (size.x as usize, self.flag(args, "zigzag") == Some(true));
                let place = |lamp: usize| {
                    let (row, column) = (lamp / columns, lamp % columns);
                    let column = if zigzags && row % 2 == 1 { columns - 1 - column } else { column };
                    let share = (Vec2::new(column as f32, row as f32) + 0.5) / size;
                    Vec2::from_slice(&rect) + share * Vec2::from_slice(&rect[2..])
                };
                Some((0..columns * size.y as usize).map(place).collect())
            }
            [None, None, None, None, Some(node)] => {
                let file = self.file(args, "places", "")?;
                let places = self.asset_reader.places(&file);
                self.refuse(places, node)
            }
            _ => {
                let fix = "give a `line` and a `count`, or a `rect` and a `grid`, or a file of `places`";
                self.error("`lights` needs to know where its lamps are", &args.span, fix);
                None
            }
        }
    }

    fn strip<'s>(
        &mut self,
        name: &str,
        args: &'s Args<'a>,
        places: Vec<Vec2>,
        outputs: &[Output],
        taken: &mut TakenChannels<'s, 'a>,
    ) -> Option<LampStrip> {
        let (patch, protocol) = self.patch(name, args, outputs)?;
        let order = self.one_of(args, "order").unwrap_or("rgb");
        let addresses = self.addresses(args, protocol, [places.len(), order.len()])?;
        let channels = addresses.iter().flat_map(|&first| first..first + order.len());
        self.claim_channels(args, (&patch, protocol), channels, taken);
        let milliamps = self.setting(args, "milliamps").unwrap_or(20.0);
        Some(LampStrip {
            patch,
            places,
            addresses,
            order,
            species: self.kinds(args, "species", false),
            shows_marks: self.flag(args, "marks").unwrap_or(args.get("species").is_none()),
            base: self.fading_color(args, "color"),
            reach: self.slot(args, "reach")?,
            level: self.slot(args, "level")?,
            gamma: self.slot(args, "gamma")?,
            most_load: self.setting(args, "amps").map(|amps| (amps * 1000.0 / milliamps) as f32),
        })
    }

    fn fixture_channel(&mut self, node: &Node, args: &Args) -> Option<FixtureChannel> {
        if let NodeData::Number(_) = node.data {
            return Some(FixtureChannel::Constant(self.checked(node, args.param("channels"))? as u8));
        }
        let (name, all) = (node.text().unwrap_or_default(), FixtureChannel::NAMED);
        let fix = did_you_mean(name, all.map(|known| known.0));
        let found = all.iter().find(|known| known.0 == name).map(|known| known.1);
        found.or_else(|| self.mismatch("channels", "kinds of channel, or numbers", node, fix))
    }

    fn fixture<'s>(
        &mut self,
        name: &str,
        args: &'s Args<'a>,
        outputs: &[Output],
        taken: &mut TakenChannels<'s, 'a>,
    ) -> Option<Fixture> {
        let (patch, protocol) = self.patch(name, args, outputs)?;
        let channels = args.each("channels").into_iter().map(|node| self.fixture_channel(node, args));
        let channels = Some(channels.collect::<Option<Vec<_>>>()?).filter(|channels| !channels.is_empty());
        let channels = channels.unwrap_or_else(|| vec![FixtureChannel::Dimmer]);
        let address = self.addresses(args, protocol, [1, channels.len()])?[0];
        self.claim_channels(args, (&patch, protocol), address..address + channels.len(), taken);
        let moves = channels.iter().any(|channel| matches!(channel, FixtureChannel::Angle(..)));
        if moves && args.get("at").is_none() {
            self.error("a moving head needs to know where it is", &args.span, "give it at = { x, y, height }");
        }
        if let Some(node) = args.get("follow").filter(|_| !moves) {
            self.warn("this fixture cannot move", &node.span, "name \"pan\" and \"tilt\" among its `channels`");
        }
        Some(Fixture {
            patch,
            address,
            channels,
            level: self.slot(args, "level")?,
            color: self.fading_color(args, "color").unwrap_or(DeclaredColor::Fixed([255; 3])),
            at: self.slots_of(args, "at"),
            facing: self.slot(args, "facing")?,
            stands: self.flag(args, "stands") == Some(true),
            travel: [("pan", 540.0), ("tilt", 270.0)]
                .map(|(key, usual)| self.setting(args, key).unwrap_or(usual) as f32),
            follows: self.kinds(args, "follow", true).first().copied(),
        })
    }
}

/// Evenly, with one at each end. A single one is at the start.
fn spread_along(points: &[Vec2], count: usize) -> Vec<Vec2> {
    let legs = || points.iter().zip(&points[1..]).map(|(from, to)| (*from, *to, from.distance(*to)));
    let spacing = legs().map(|leg| leg.2).sum::<f32>() / (count - 1).max(1) as f32;
    let (mut places, mut start) = (Vec::new(), 0.0);
    for (from, to, length) in legs() {
        while places.len() < count && places.len() as f32 * spacing < start + length {
            places.push(from.move_towards(to, places.len() as f32 * spacing - start));
        }
        start += length;
    }
    places.resize(count, points[points.len() - 1]);
    places
}
