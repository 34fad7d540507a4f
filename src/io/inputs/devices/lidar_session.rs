//! Finds out which lidar is at a source, and then reads its scans.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use super::lidar_link::LidarLink;
use crate::base::Diagnostic;
use crate::formats::lidar::{DriverOutput, LdrobotDriver, LidarDriver, RplidarDriver, ScipDriver};
use crate::piece::DeviceSource;
use crate::show::clock;

/// The commonest first. The last is a URG-04LX's on RS-232.
const BAUD_RATES: [u32; 7] = [115_200, 230_400, 460_800, 256_000, 1_000_000, 921_600, 19_200];

/// The makes that must be asked. Text goes first, since it upsets nobody.
const ASKED: [fn() -> Box<dyn LidarDriver>; 2] = [|| Box::<ScipDriver>::default(), || Box::<RplidarDriver>::default()];

/// An RPLIDAR needs 100 ms after it is told to stop.
const PROMPT_EVERY: Duration = Duration::from_millis(110);

/// How long a make is given to answer, on the first round of guesses. Later rounds wait longer.
const GUESS_TIME: Duration = Duration::from_millis(330);

/// Goes through the makes and the baud rates, starting with what worked last.
#[derive(Default)]
pub struct LidarSearch {
    next: usize,
    failures: usize,
    has_heard: bool,
}

pub struct LidarSession {
    link: LidarLink,
    driver: Box<dyn LidarDriver>,
    baud: Option<u32>,
    pub output: DriverOutput,
    next_prompt: Duration,
}

fn failure(source: &DeviceSource, error: &io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot read a lidar at {source}: {error}")).note(match (source, error.kind()) {
        (DeviceSource::Network(_), _) => {
            "check its cable and its power, and that this machine has an address on its network"
        }
        (_, ErrorKind::PermissionDenied) => {
            "on Linux, join the group that owns the port, as in `sudo usermod -aG dialout $USER`, and log in again"
        }
        _ => "check its cable; `bestiary listen` lists what is plugged in, and a file of scans ends with .scans.gz",
    })
}

impl LidarSearch {
    /// Tries one guess. It is an error when the source cannot be opened, or when every guess has failed.
    pub fn step(&mut self, source: &DeviceSource, folder: &Path) -> Result<Option<LidarSession>, Diagnostic> {
        let is_serial = !matches!(source, DeviceSource::Network(_));
        let guesses = ASKED.len() * if is_serial { BAUD_RATES.len() } else { 1 };
        let baud = is_serial.then(|| BAUD_RATES[self.next / ASKED.len()]);
        // Windows finds `COM3` only by that name.
        let port = Some(folder.join(source.text())).filter(|_| cfg!(unix)).unwrap_or_else(|| source.text().into());
        let link = baud.map_or_else(|| LidarLink::tcp(source.text()), |baud| LidarLink::serial(&port, baud));
        let found = match link {
            // An adapter may refuse a rate that it cannot make.
            Err(error)
                if self.next >= ASKED.len() && matches!(error.kind(), ErrorKind::Other | ErrorKind::InvalidInput) =>
            {
                None
            }
            link => {
                let (link, driver) = (link.map_err(|error| failure(source, &error))?, ASKED[self.next % ASKED.len()]());
                let session =
                    LidarSession { link, driver, baud, output: DriverOutput::default(), next_prompt: Duration::ZERO };
                self.try_guess(session, GUESS_TIME * (1 + self.failures / guesses).min(3) as u32)
            }
        };
        if found.is_some() {
            (self.failures, self.has_heard) = (0, false);
            return Ok(found);
        }
        (self.next, self.failures) = ((self.next + 1) % guesses, self.failures + 1);
        if !self.failures.is_multiple_of(guesses) {
            return Ok(None);
        }
        let what = if std::mem::take(&mut self.has_heard) {
            "what comes is not from a known lidar"
        } else {
            "nothing answers"
        };
        let known = "those that are known are Hokuyo's, Slamtec's RPLIDAR, and LDROBOT's LD06 and LD19";
        Err(Diagnostic::error(format!("cannot read a lidar at {source}: {what}"))
            .note("check its power, and that no other program has it open")
            .note(known))
    }

    /// An LDROBOT needs no asking, so it is listened for beside each guess.
    fn try_guess(&mut self, mut session: LidarSession, patience: Duration) -> Option<LidarSession> {
        let (end, mut unasked) = (clock::now() + patience, LdrobotDriver::default());
        while session.driver.model().is_none() && clock::now() < end {
            let heard = session.exchange().ok()?;
            self.has_heard |= !heard.is_empty();
            unasked.read(&heard, &mut DriverOutput::default());
            if unasked.model().is_some() {
                session.driver = Box::new(std::mem::take(&mut unasked));
            }
        }
        session.driver.model().is_some().then_some(session)
    }
}

impl LidarSession {
    /// Waits a moment at most, and gives the bytes that came. What they meant is added to `output`.
    fn exchange(&mut self) -> io::Result<Vec<u8>> {
        if clock::now() >= self.next_prompt {
            self.driver.prompt(&mut self.output);
            self.next_prompt = clock::now() + PROMPT_EVERY;
        }
        self.link.write(&std::mem::take(&mut self.output.to_send))?;
        let heard = self.link.read(&mut [0; 8192])?.to_vec();
        self.driver.read(&heard, &mut self.output);
        Ok(heard)
    }

    pub fn read(&mut self, source: &DeviceSource) -> Result<(), Diagnostic> {
        self.exchange().map(drop).map_err(|error| failure(source, &error))
    }

    pub fn describe(&self) -> String {
        let rate = self.baud.map(|baud| format!(" at {baud} baud"));
        format!("{}{}", self.driver.model().unwrap_or_default(), rate.unwrap_or_default())
    }
}

impl Drop for LidarSession {
    fn drop(&mut self) {
        if self.driver.model().is_some() {
            let _ = self.link.write(&self.driver.stop_command());
        }
    }
}
