//! Art-Net 4's ArtDmx, the data packet of sACN (ANSI E1.31), and DDP.

use super::channels::ChannelWriter;
use crate::base::Digest;
use crate::piece::{LightProtocol, UNIVERSE};

const SACN_HEADER: usize = 126;
const SACN_TERMINATED: u8 = 0x40;

/// Whole lamps of three channels or of four.
const DDP_DATA: usize = 1440;

pub struct LightEncoder {
    protocol: LightProtocol,
    source: String,
    priority: u8,
    /// Of frames, or for DDP of packets.
    count: u64,
    packet: Vec<u8>,
}

impl LightEncoder {
    /// `source` is what sACN's receivers show and tell senders apart by, so it should be the same after a restart.
    pub fn new(protocol: LightProtocol, source: String, priority: u8) -> Self {
        Self { protocol, source, priority, count: 0, packet: Vec::new() }
    }

    /// Gives each packet with its universe. `is_last` tells sACN's receivers that no more will come.
    pub fn encode(&mut self, writer: &ChannelWriter, has_white: bool, is_last: bool, send: &mut dyn FnMut(u16, &[u8])) {
        if self.protocol == LightProtocol::Ddp {
            return self.ddp(writer, has_white, send);
        }
        for (&universe, (channels, _)) in &writer.universes {
            self.packet.clear();
            match self.protocol {
                LightProtocol::Sacn => self.sacn_header(universe as u16, is_last),
                _ => self.art_dmx_header(universe as u16),
            }
            self.packet.extend(channels);
            send(universe as u16, &self.packet);
        }
        self.count += 1;
    }

    fn art_dmx_header(&mut self, universe: u16) {
        // The opcode and the protocol's version, then a sequence number, in which 0 would mean that there is none.
        self.packet.extend(b"Art-Net\0\x00\x50\x00\x0e");
        self.packet.extend([(self.count % 255 + 1) as u8, 0]);
        self.packet.extend([universe.to_le_bytes(), (UNIVERSE as u16).to_be_bytes()].as_flattened());
    }

    fn sacn_header(&mut self, universe: u16, is_last: bool) {
        let Self { packet, source, .. } = self;
        // Each of the three layers starts with flags and the length of all that is left.
        let begin_layer = |packet: &mut Vec<u8>, vector: &[u8]| {
            packet.extend((0x7000 | (SACN_HEADER + UNIVERSE - packet.len()) as u16).to_be_bytes());
            packet.extend(vector);
        };
        packet.extend(b"\x00\x10\x00\x00ASC-E1.17\0\0\0");
        begin_layer(packet, &[0, 0, 0, 4]);
        packet.extend(
            [1, 2].map(|half| Digest::default().number(half).text(source).finish().to_be_bytes()).as_flattened(),
        );
        begin_layer(packet, &[0, 0, 0, 2]);
        packet.extend(&source.as_bytes()[..source.floor_char_boundary(63)]);
        packet.resize(108, 0);
        packet.extend([self.priority, 0, 0, self.count as u8, if is_last { SACN_TERMINATED } else { 0 }]);
        packet.extend(universe.to_be_bytes());
        begin_layer(packet, &[2, 0xa1, 0, 0, 0, 1]);
        packet.extend((UNIVERSE as u16 + 1).to_be_bytes());
        packet.push(0);
    }

    fn ddp(&mut self, writer: &ChannelWriter, has_white: bool, send: &mut dyn FnMut(u16, &[u8])) {
        let mut data = Vec::new();
        for (universe, (channels, used)) in &writer.universes {
            data.resize(universe * UNIVERSE, 0);
            data.extend(&channels[..*used]);
        }
        for (part, offset) in data.chunks(DDP_DATA).zip((0..).step_by(DDP_DATA)) {
            // Version 1, and on the last part the flag that has the lamps show it. Then the kind of pixel, and device 1.
            let flags = 0x40 | u8::from(offset + part.len() == data.len());
            self.packet.clear();
            self.packet.extend([flags, (self.count % 15 + 1) as u8, if has_white { 0x1b } else { 0x0b }, 1]);
            self.packet.extend((offset as u32).to_be_bytes());
            self.packet.extend((part.len() as u16).to_be_bytes());
            self.packet.extend(part);
            send(0, &self.packet);
            self.count += 1;
        }
    }
}
