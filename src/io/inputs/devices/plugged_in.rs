//! Lists the serial ports and the cameras that this machine has. It opens none of them.

use std::path::{Path, PathBuf};

/// Each as a `tracker` would name it.
pub fn list() -> Vec<String> {
    let ports = serial2::SerialPort::available_ports().unwrap_or_default();
    // Every PC claims a row of these, with or without sockets.
    let ports = ports.into_iter().filter(|port| !port.to_string_lossy().starts_with("/dev/ttyS"));
    let lidars = ports.map(|port| format!("lidar = {:?}", lasting_name(port, "/dev/serial/by-id")));
    let cameras = entries("/sys/class/video4linux").filter_map(|entry| {
        let about = |file| Some(std::fs::read_to_string(entry.join(file)).ok()?.trim().to_owned());
        let device = lasting_name(Path::new("/dev").join(entry.file_name()?), "/dev/v4l/by-id");
        // A camera's further devices carry no pictures.
        (about("index")? == "0").then_some(format!("camera = {device:?}  -- {}", about("name")?))
    });
    let mut all: Vec<String> = lidars.chain(cameras).collect();
    all.sort();
    all
}

fn entries(folder: &str) -> impl Iterator<Item = PathBuf> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// A device's number can change when it is plugged in again, and its link in `folder` does not.
fn lasting_name(device: PathBuf, folder: &str) -> PathBuf {
    entries(folder).find(|link| link.canonicalize().is_ok_and(|target| target == device)).unwrap_or(device)
}
