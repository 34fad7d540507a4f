//! Slamtec's RPLIDAR: the questions and commands that lead up to a scan.

use super::rplidar_samples::SampleDecoder;
use super::turn::TurnAssembler;
use super::{DriverOutput, LidarDriver, u16_at};

const STOP: u8 = 0x25;
const GET_INFO: u8 = 0x50;
const GET_HEALTH: u8 = 0x52;
const GET_MOTOR_BOARD: u8 = 0xff;
const GET_SETTING: u8 = 0x84;
const SET_RPM: u8 = 0xa8;
const SET_PWM: u8 = 0xf0;
const SCAN: u8 = 0x20;
const FAST_SCAN: u8 = 0x82;

const TYPICAL_MODE: [u8; 4] = [0x7c, 0, 0, 0];

/// Serves both as turns a minute and as a pulse width.
const MOTOR_SPEED: u16 = 600;

const DESCRIPTOR_BYTES: usize = 7;

/// What has been asked last. A model that does not know a question stays silent, and is then asked the next.
#[derive(Clone, Copy, Default, PartialEq)]
enum RplidarStage {
    #[default]
    Start,
    Stopping,
    Info,
    Health,
    MotorBoard,
    Mode,
    FastScan,
    Scan,
}

#[derive(Default)]
pub struct RplidarDriver {
    unread: Vec<u8>,
    stage: RplidarStage,
    /// Prompts since the last question.
    waited: u32,
    model: Option<String>,
    /// The high half of the model's number, and the firmware as major * 256 + minor.
    series: u8,
    firmware: u16,
    motor_command: Option<u8>,
    decoder: Option<SampleDecoder>,
    turn: TurnAssembler,
}

fn request(command: u8, payload: &[u8]) -> Vec<u8> {
    let mut bytes = vec![0xa5, command];
    if command & 0x80 != 0 {
        bytes.push(payload.len() as u8);
        bytes.extend(payload);
        bytes.push(bytes.iter().fold(0, |sum, byte| sum ^ byte));
    }
    bytes
}

impl RplidarDriver {
    fn ask(&mut self, stage: RplidarStage, command: u8, payload: &[u8], output: &mut DriverOutput) {
        (self.stage, self.waited) = (stage, 0);
        output.to_send.extend(request(command, payload));
    }

    /// Goes on from the last question, which has this answer or none.
    fn advance(&mut self, answer: Option<&[u8]>, output: &mut DriverOutput) {
        use RplidarStage::*;
        match (self.stage, answer) {
            (Start, _) => self.ask(Stopping, STOP, &[], output),
            (Info, Some(info)) => {
                (self.series, self.firmware) = (info[0] >> 4, u16_at(info, 1));
                self.model = Some("Slamtec RPLIDAR".into());
                self.ask(Health, GET_HEALTH, &[], output);
            }
            (Stopping | Info, _) => self.ask(Info, GET_INFO, &[], output),
            (Health, health) => {
                if let Some(health @ [2, ..]) = health {
                    output.complaint = Some(format!("it reports the fault {}", u16_at(health, 1)));
                }
                match self.series {
                    2..6 => self.ask(MotorBoard, GET_MOTOR_BOARD, &[0; 4], output),
                    series => self.spin((series >= 6).then_some(SET_RPM), output),
                }
            }
            (MotorBoard, flags) => self.spin(flags.filter(|flags| flags[0] & 1 == 1).map(|_| SET_PWM), output),
            (Mode, Some(&[_, _, _, _, mode @ 1..=255, ..])) => {
                self.ask(FastScan, FAST_SCAN, &[mode, 0, 0, 0, 0], output)
            }
            (Mode | FastScan | Scan, _) => self.ask(Scan, SCAN, &[], output),
        }
    }

    /// With no command, the motor follows the DTR line.
    fn spin(&mut self, command: Option<u8>, output: &mut DriverOutput) {
        self.motor_command = command;
        output.to_send.extend(command.into_iter().flat_map(|command| request(command, &MOTOR_SPEED.to_le_bytes())));
        if self.series >= 4 || self.firmware >= 0x0118 {
            self.ask(RplidarStage::Mode, GET_SETTING, &TYPICAL_MODE, output);
        } else {
            self.ask(RplidarStage::FastScan, FAST_SCAN, &[0; 5], output);
        }
    }

    /// Takes the answer that is awaited, if `bytes` begin with it, and says how many are used. `None` asks for more.
    fn take_answer(&mut self, bytes: &[u8], output: &mut DriverOutput) -> Option<usize> {
        use RplidarStage::*;
        let &[0xa5, 0x5a, size, 0, 0, flags, kind] = bytes.first_chunk::<DESCRIPTOR_BYTES>()? else { return Some(1) };
        Some(match (self.stage, size, flags) {
            (FastScan | Scan, _, 0x40) => {
                self.decoder = SampleDecoder::new(kind, size.into());
                if self.decoder.is_none() {
                    output.to_send.extend(request(STOP, &[]));
                }
                DESCRIPTOR_BYTES
            }
            (Info, 20, 0) | (Health, 3, 0) | (MotorBoard, 4, 0) | (Mode, 4..=8, 0) => {
                let end = DESCRIPTOR_BYTES + usize::from(size);
                self.advance(Some(bytes.get(DESCRIPTOR_BYTES..end)?), output);
                end
            }
            _ => 1,
        })
    }
}

impl LidarDriver for RplidarDriver {
    fn prompt(&mut self, output: &mut DriverOutput) {
        let patience = match self.stage {
            RplidarStage::Start | RplidarStage::Stopping => 0,
            RplidarStage::FastScan => 8,
            RplidarStage::Scan => 24,
            _ => 2,
        };
        self.waited += 1;
        if self.decoder.is_none() && self.waited > patience {
            self.advance(None, output);
        }
    }

    fn read(&mut self, bytes: &[u8], output: &mut DriverOutput) {
        let (mut unread, mut start) = (std::mem::take(&mut self.unread), 0);
        unread.extend(bytes);
        while let Some(used) = match &mut self.decoder {
            Some(decoder) => decoder.take(&unread[start..], &mut output.damaged, &mut |degrees, millimetres| {
                output.scans.extend(self.turn.add(degrees, millimetres))
            }),
            None => self.take_answer(&unread[start..], output),
        } {
            start += used;
        }
        unread.drain(..start);
        self.unread = unread;
    }

    fn model(&self) -> Option<&str> {
        self.model.as_deref()
    }

    fn stop_command(&self) -> Vec<u8> {
        [request(STOP, &[]), self.motor_command.map(|command| request(command, &[0, 0])).unwrap_or_default()].concat()
    }
}
