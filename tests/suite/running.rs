//! `bestiary run`, watched from outside through OSC on loopback. Nothing here is timed: each wait has only a long
//! limit, so that a failure ends.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpStream, UdpSocket};
use std::process::{Child, ChildStderr, ChildStdout, Stdio};
use std::time::{Duration, Instant};

use rosc::{OscBundle, OscMessage, OscPacket, OscType};
use serde_json::Value;

use crate::support::*;

pub struct Running {
    pub child: Child,
    pub socket: UdpSocket,
    pub log: BufReader<ChildStderr>,
    out: BufReader<ChildStdout>,
}

impl Running {
    pub fn start(piece: &Piece, flags: &str) -> Self {
        Self::piece(piece, ".", flags)
    }

    pub fn piece(piece: &Piece, path: &str, flags: &str) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        let arguments = format!("run {path} --send {} {flags}", socket.local_addr().unwrap());
        let mut command = piece.command(&arguments);
        command.args(["--seconds", "60"].iter().filter(|_| !flags.contains("--seconds")));
        // A shell starts a background job with SIGINT ignored, and the show would then ignore it too.
        #[cfg(unix)]
        // SAFETY: `signal` may be called between fork and exec.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut command, || {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                Ok(())
            });
        }
        // CREATE_NO_WINDOW gives it a console of its own, in which Ctrl-C reaches no other show.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self {
            out: BufReader::new(child.stdout.take().unwrap()),
            log: BufReader::new(child.stderr.take().unwrap()),
            child,
            socket,
        }
    }

    pub fn datagram(&self) -> Vec<OscMessage> {
        let mut bytes = [0; 2000];
        let length = self.socket.recv(&mut bytes).expect("frames should keep coming");
        assert!(length < 1400);
        let ([], OscPacket::Bundle(bundle)) = rosc::decoder::decode_udp(&bytes[..length]).unwrap() else {
            panic!("not one bundle")
        };
        bundle
            .content
            .into_iter()
            .map(|packet| if let OscPacket::Message(message) = packet { message } else { panic!("nested") })
            .collect()
    }

    /// The id and state of each creature in the next datagram.
    pub fn creatures(&self) -> Vec<(i32, String)> {
        let creatures = self.datagram().into_iter().filter(|message| message.addr == "/bestiary/creature");
        creatures
            .map(|message| (message.args[0].clone().int().unwrap(), message.args[2].clone().string().unwrap()))
            .collect()
    }

    /// Until then, the one creature must be in the state that it was in.
    #[track_caller]
    pub fn wait_for_state(&self, from: &str, to: &str) {
        let end = Instant::now() + Duration::from_secs(20);
        while let creatures = self.creatures()
            && creatures != [(1, to.to_owned())]
        {
            assert_eq!(creatures, [(1, from.to_owned())]);
            assert!(Instant::now() < end, "still {from}, not {to}");
        }
    }

    pub fn wait_for_log(&mut self, part: &str) -> String {
        (&mut self.log)
            .lines()
            .map(Result::unwrap)
            .find(|line| line.contains(part))
            .unwrap_or_else(|| panic!("the log never said {part:?}"))
    }

    /// With a port for trackers and control, and a sender aimed at it.
    pub fn listening(piece: &Piece, flags: &str) -> (Self, Sender) {
        let mut run = Self::start(piece, &format!("--no-studio --osc 127.0.0.1:0 {flags}"));
        let port = run.port_in_log("listening for trackers");
        (run, Sender::to(port))
    }

    pub fn port_in_log(&mut self, part: &str) -> u16 {
        self.wait_for_log(part).rsplit(':').next().unwrap().trim().parse().unwrap()
    }

    /// The messages of the next frame to end.
    pub fn frame(&self) -> Vec<OscMessage> {
        let mut messages = Vec::new();
        while messages.last().is_none_or(|last: &OscMessage| last.addr != "/bestiary/end") {
            messages.extend(self.datagram());
        }
        messages
    }

    /// Each visitor's id and first circle, in order of x.
    pub fn visitors(&self) -> Vec<(i32, [f32; 2])> {
        let circles = self.frame().into_iter().filter(|message| message.addr == "/bestiary/circle");
        let mut visitors: Vec<_> = circles
            .map(|circle| {
                (circle.args[0].clone().int().unwrap(), [1, 2].map(|axis| circle.args[axis].clone().float().unwrap()))
            })
            .collect();
        visitors.dedup_by_key(|visitor| visitor.0);
        visitors.sort_by(|a, b| a.1[0].total_cmp(&b.1[0]));
        visitors
    }

    /// Does something on each frame until there are visitors at just these places, and gives their ids.
    #[track_caller]
    pub fn until_visitors(&self, places: &[[f32; 2]], mut meanwhile: impl FnMut()) -> Vec<i32> {
        let mut visitors = Vec::new();
        for _ in 0..450 {
            meanwhile();
            visitors = self.visitors();
            let is_near = |(visitor, place): (&(i32, [f32; 2]), &[f32; 2])| {
                (visitor.1[0] - place[0]).hypot(visitor.1[1] - place[1]) < 0.06
            };
            if visitors.len() == places.len() && visitors.iter().zip(places).all(is_near) {
                return visitors.iter().map(|visitor| visitor.0).collect();
            }
        }
        panic!("the visitors are {visitors:?}, not at {places:?}")
    }

    /// The next line that a script prints.
    pub fn printed(&mut self) -> String {
        self.out.by_ref().lines().next().expect("a script should print").unwrap().replace('\t', " ")
    }

    /// Ends it cleanly, and gives the rest of its log.
    pub fn end(&mut self) -> String {
        ask_to_end(self.child.id());
        assert!(self.child.wait().unwrap().success());
        self.log.by_ref().lines().map(|line| line.unwrap() + "\n").collect()
    }
}

#[cfg(unix)]
fn ask_to_end(process: u32) {
    assert!(std::process::Command::new("kill").arg(process.to_string()).status().unwrap().success());
}

/// Ctrl-C goes to all who share a console, so this joins the show's for a moment and ignores its own share.
#[cfg(windows)]
fn ask_to_end(process: u32) {
    const CTRL_C: u32 = 0;
    const PARENT: u32 = u32::MAX;
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
        safe fn FreeConsole() -> i32;
        safe fn GenerateConsoleCtrlEvent(event: u32, group: u32) -> i32;
        safe fn GetStdHandle(which: i32) -> isize;
        safe fn SetStdHandle(which: i32, handle: isize) -> i32;
        safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    }
    extern "system" fn ignore(event: u32) -> i32 {
        (event == CTRL_C).into()
    }
    // Joining takes over the standard streams, so nothing is printed until they are back.
    let (turn, streams) = (std::io::stdout().lock(), [-10, -11, -12].map(|which| (which, GetStdHandle(which))));
    FreeConsole();
    let is_sent = AttachConsole(process) != 0
        && SetConsoleCtrlHandler(ignore, 1) != 0
        && GenerateConsoleCtrlEvent(CTRL_C, 0) != 0;
    let error = std::io::Error::last_os_error();
    // The event comes on another thread, and must find the handler still in place.
    std::thread::sleep(Duration::from_millis(200));
    FreeConsole();
    AttachConsole(PARENT);
    streams.into_iter().for_each(|(which, handle)| _ = SetStdHandle(which, handle));
    drop(turn);
    assert!(is_sent, "{error}");
}

pub struct Sender {
    socket: UdpSocket,
    pub port: u16,
}

impl Sender {
    pub fn to(port: u16) -> Self {
        Self { socket: UdpSocket::bind("127.0.0.1:0").unwrap(), port }
    }

    pub fn bytes(&self, packet: &[u8]) {
        self.socket.send_to(packet, ("127.0.0.1", self.port)).unwrap();
    }

    /// See [`osc`].
    pub fn say(&self, text: &str) {
        self.bytes(&osc(text));
    }
}

/// A message as its words, in which a number with no point is an int. Several, with semicolons between, are a bundle.
pub fn osc(text: &str) -> Vec<u8> {
    let argument = |word: &str| {
        word.parse().map(OscType::Int).or(word.parse().map(OscType::Float)).unwrap_or_else(|_| word.into())
    };
    let message = |text: &str| {
        let mut words = text.split_whitespace();
        Some(OscPacket::Message(OscMessage { addr: words.next()?.into(), args: words.map(argument).collect() }))
    };
    let bundle = || {
        OscPacket::Bundle(OscBundle { timetag: (0, 1).into(), content: text.split(';').filter_map(message).collect() })
    };
    rosc::encoder::encode(&if text.contains(';') { bundle() } else { message(text).unwrap() }).unwrap()
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn get(port: u16, path: &str) -> (u16, String) {
    let (mut stream, mut answer) = (TcpStream::connect(("127.0.0.1", port)).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\nHost: localhost\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
}

#[track_caller]
pub fn until_status(port: u16, code: u16, status: &str, mut meanwhile: impl FnMut()) -> Value {
    let mut last = Default::default();
    for _ in 0..400 {
        meanwhile();
        last = get(port, "/health");
        let health: Value = serde_json::from_str(&last.1).unwrap();
        if health["status"] == status && last.0 == code {
            return health;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    panic!("never {status}: {last:?}")
}
