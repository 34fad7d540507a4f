//! LDROBOT's LD06, LD19 and STL-27L, which talk without being asked.

use super::turn::TurnAssembler;
use super::{DriverOutput, LidarDriver, u16_at};

const HEADER: [u8; 2] = [0x54, 0x2c];
const PACKET_BYTES: usize = 47;
const SAMPLES: usize = 12;

/// So many good packets cannot be chance.
const PROOF: u8 = 3;

#[derive(Default)]
pub struct LdrobotDriver {
    unread: Vec<u8>,
    turn: TurnAssembler,
    good_packets: u8,
}

fn crc(bytes: &[u8]) -> u8 {
    let shift = |crc: u8, _| if crc & 0x80 == 0 { crc << 1 } else { (crc << 1) ^ 0x4d };
    bytes.iter().fold(0, |crc, byte| (0..8).fold(crc ^ byte, shift))
}

impl LidarDriver for LdrobotDriver {
    fn prompt(&mut self, _: &mut DriverOutput) {}

    fn read(&mut self, bytes: &[u8], output: &mut DriverOutput) {
        self.unread.extend(bytes);
        let mut start = 0;
        while let Some(packet) = self.unread.get(start..start + PACKET_BYTES) {
            if !packet.starts_with(&HEADER) || crc(packet) != 0 {
                output.damaged += u64::from(packet.starts_with(&HEADER) && self.model().is_some());
                start += 1;
                continue;
            }
            let [first, last] = [4, 42].map(|at| f32::from(u16_at(packet, at)) / 100.0);
            let step = (last - first).rem_euclid(360.0) / (SAMPLES - 1) as f32;
            for sample in 0..SAMPLES {
                output.scans.extend(self.turn.add(first + step * sample as f32, u16_at(packet, 6 + sample * 3).into()));
            }
            self.good_packets = self.good_packets.saturating_add(1);
            start += PACKET_BYTES;
        }
        self.unread.drain(..start);
    }

    fn model(&self) -> Option<&str> {
        (self.good_packets >= PROOF).then_some("LDROBOT")
    }
}
