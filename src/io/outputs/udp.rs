//! Frames on their way to receivers over UDP.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use crate::base::Diagnostic;
use crate::formats::outgoing::OutputFeed;
use crate::formats::{osc, stream};
use crate::io::UdpTarget;
use crate::piece::{Output, OutputFormat};
use crate::process::WorkerQueue;
use crate::show::Error;
use crate::world::Frame;

pub fn feed(output: Output) -> OutputFeed {
    match output.format {
        OutputFormat::Osc => OutputFeed::new(output, Box::<osc::OscEncoder>::default()),
        OutputFormat::Stream => {
            OutputFeed::new(output, Box::new(stream::StreamEncoder::new(RandomState::new().hash_one(0) as u32)))
        }
    }
}

/// Each receiver has a thread, so that an unreachable one cannot slow the others. A late frame is dropped.
pub fn over_udp(address: &str, output: &Output) -> Result<WorkerQueue<Arc<Frame>>, Error> {
    if !address.rsplit_once(':').is_some_and(|(host, port)| !host.is_empty() && port.parse::<u16>().is_ok()) {
        return Err(Diagnostic::error(format!("cannot send to {address}")).note("give it as HOST:PORT").into());
    }
    let (mut target, mut feed) = (UdpTarget::new(address, output.interface)?, feed(output.clone()));
    Ok(WorkerQueue::spawn("sender", 8, move |frame: Arc<Frame>| {
        feed.follow(&frame, &mut |datagram| target.send(datagram))
    })?)
}
