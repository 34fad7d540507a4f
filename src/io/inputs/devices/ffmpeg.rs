//! Frames from a camera or a video, through an `ffmpeg` child process.

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};

use crate::base::{Diagnostic, limits};
use crate::piece::DeviceSource;
use crate::sensing::camera::VideoFrame;

/// Pictures are shrunk to fit a square of this side, which is enough to tell people apart.
const SIDE: usize = 384;

/// With its time in the video, in seconds.
pub type TimedFrame = (f64, Arc<VideoFrame>);

pub struct VideoCapture {
    source: DeviceSource,
    child: Child,
    frames: Option<Receiver<TimedFrame>>,
    /// Ends with the first thing that ffmpeg complained of.
    complaint: Option<JoinHandle<Option<String>>>,
    has_sent: bool,
}

fn input_arguments(source: &DeviceSource, folder: &Path) -> (Vec<&'static str>, String) {
    let (options, input) = match source {
        // A playlist must not be able to fetch anything.
        DeviceSource::File(file) => ("-protocol_whitelist file", format!("file:{}", folder.join(file).display())),
        DeviceSource::Network(address) if address.starts_with("rtsp") => {
            ("-rtsp_transport tcp -flags low_delay -analyzeduration 500000", address.clone())
        }
        DeviceSource::Network(address) => ("-flags low_delay -analyzeduration 500000", address.clone()),
        DeviceSource::Local(name) if cfg!(target_os = "macos") => {
            ("-f avfoundation -framerate 30", name.trim_start_matches("video=").into())
        }
        DeviceSource::Local(name) if cfg!(windows) => ("-f dshow", name.clone()),
        DeviceSource::Local(name) => {
            ("-f v4l2", if name.starts_with('/') { name.clone() } else { format!("/dev/video{name}") })
        }
    };
    (options.split(' ').collect(), input)
}

fn read_frames(pipe: ChildStdout, frames: &Sender<TimedFrame>) -> Option<()> {
    let mut decoder = y4m::decode(BufReader::new(pipe)).ok()?;
    let (width, height, rate) = (decoder.get_width(), decoder.get_height(), decoder.get_framerate());
    for count in 0u64.. {
        let frame = decoder.read_frame().ok()?;
        let planes = [frame.get_y_plane(), frame.get_u_plane(), frame.get_v_plane()].map(<[u8]>::to_vec);
        planes.iter().all(|plane| !plane.is_empty() && plane.len() == width * height).then_some(())?;
        let time = count as f64 * rate.den as f64 / rate.num.max(1) as f64;
        frames.send((time, Arc::new(VideoFrame { width, height, planes }))).ok()?;
    }
    None
}

/// It reads to the end, or ffmpeg would wait for room to write.
fn first_line(pipe: impl Read) -> Option<String> {
    let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
    pipe.by_ref().take(2000).read_until(b'\n', &mut line).ok()?;
    let _ = std::io::copy(&mut pipe, &mut std::io::sink());
    Some(String::from_utf8_lossy(&line).trim().to_owned()).filter(|line| !line.is_empty())
}

impl VideoCapture {
    /// `record` is a file that does not exist yet.
    pub fn open(source: &DeviceSource, folder: &Path, record: Option<&Path>) -> Result<Self, Diagnostic> {
        let (options, input) = input_arguments(source, folder);
        let mut command = Command::new("ffmpeg");
        command
            .args(["-nostdin", "-v", "error", "-filter_threads", "1", "-threads", "1"])
            .args(options)
            .args(["-i", &input]);
        let scale = format!(
            "scale='min({SIDE},iw)':'min({SIDE},ih)':force_original_aspect_ratio=decrease:flags=area:out_range=full"
        );
        command.args(["-an", "-fpsmax", "30", "-vf", &scale, "-pix_fmt", "yuv444p", "-f", "yuv4mpegpipe", "pipe:1"]);
        if let Some(file) = record {
            command.args([
                "-an",
                "-fpsmax",
                "30",
                "-c:v",
                "mpeg4",
                "-q:v",
                "3",
                "-flush_packets",
                "1",
                "-cluster_time_limit",
                "1000",
            ]);
            command.args(["-fs", &limits::DEVICE_RECORDING_BYTES.to_string(), &format!("file:{}", file.display())]);
        }
        // Ctrl-C is for bestiary, which ends the child itself.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(|error| {
                let why =
                    if error.kind() == ErrorKind::NotFound { "it is not installed".into() } else { error.to_string() };
                Diagnostic::error(format!("a camera needs the program ffmpeg: {why}"))
                    .note("install it with `apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`")
            })?;
        let (sender, frames) = bounded(4);
        let _ = child
            .stdout
            .take()
            .map(|pipe| thread::Builder::new().name("video".into()).spawn(move || read_frames(pipe, &sender)));
        let complaint =
            child.stderr.take().and_then(|pipe| thread::Builder::new().spawn(move || first_line(pipe)).ok());
        Ok(Self { source: source.clone(), child, frames: Some(frames), complaint, has_sent: false })
    }

    /// `Disconnected` once it has ended, and then [`failure`](Self::failure) says why.
    pub fn next(&mut self, patience: Duration) -> Result<TimedFrame, RecvTimeoutError> {
        let frames = self.frames.as_ref().ok_or(RecvTimeoutError::Disconnected)?;
        frames.recv_timeout(patience).inspect(|_| self.has_sent = true)
    }

    /// The newest of the frames that are waiting.
    pub fn skip_ahead(&mut self) -> Option<TimedFrame> {
        self.frames.as_ref()?.try_iter().take(4).last()
    }

    pub fn failure(mut self) -> Diagnostic {
        self.stop();
        let said = self.complaint.take().and_then(|thread| thread.join().ok()?).map(|said| {
            // It begins with the source, which may hold a password, or with an address in memory.
            let said = said.replace(self.source.text(), "");
            let reason = said.rsplit("] ").next().and_then(|said| said.rsplit(": ").next()).unwrap_or_default();
            reason.split(' ').filter(|word| !word.contains('@')).collect::<Vec<_>>().join(" ")
        });
        let why = said.filter(|_| !self.has_sent).unwrap_or_else(|| "no picture comes".into());
        Diagnostic::error(format!("cannot read a camera at {}: {why}", self.source)).note(match self.source {
            DeviceSource::Local(_) => {
                "check its cable, and that no other program has it open; `bestiary listen` lists what is plugged in"
            }
            DeviceSource::Network(_) => "check its cable, its address and its password",
            DeviceSource::File(_) => {
                "give a video file in the piece's folder, a device such as \"/dev/video0\", or an rtsp:// address"
            }
        })
    }

    /// With its pipe closed, ffmpeg finishes a recording and ends. One that is stalled does not notice.
    fn stop(&mut self) {
        self.frames = None;
        for _ in 0..50 {
            if !matches!(self.child.try_wait(), Ok(None)) {
                return;
            }
            thread::sleep(Duration::from_millis(10));
        }
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Drop for VideoCapture {
    fn drop(&mut self) {
        self.stop();
    }
}
