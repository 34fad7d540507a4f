//! What lidars say on the wire, and the file in which their scans are kept.

mod ldrobot;
mod rplidar;
mod rplidar_samples;
pub mod scan_file;
mod scip;
mod turn;

pub use self::ldrobot::LdrobotDriver;
pub use self::rplidar::RplidarDriver;
pub use self::scip::ScipDriver;
use crate::sensing::lidar::Scan;

/// One side of a conversation with one make of lidar.
pub trait LidarDriver: Send {
    /// Called at the start, and again each time that a fraction of a second passes with no scan.
    fn prompt(&mut self, output: &mut DriverOutput);

    /// Bytes may be split anywhere.
    fn read(&mut self, bytes: &[u8], output: &mut DriverOutput);

    /// Known once the lidar has shown that it is of this make.
    fn model(&self) -> Option<&str>;

    /// What makes it stop.
    fn stop_command(&self) -> Vec<u8> {
        Vec::new()
    }
}

#[derive(Default)]
pub struct DriverOutput {
    pub to_send: Vec<u8>,
    pub scans: Vec<Scan>,
    /// How many packets failed their checks.
    pub damaged: u64,
    /// What the lidar says is wrong with it.
    pub complaint: Option<String>,
}

fn u16_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}
