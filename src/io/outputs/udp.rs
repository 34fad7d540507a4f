//! Frames on their way to receivers over UDP.

use std::sync::Arc;

use super::{FrameSender, OpenedOutputs, OutputSetup, feed};
use crate::base::Diagnostic;
use crate::io::{UdpTarget, is_host_and_port};
use crate::piece::{Destination, Output, OutputFormat};
use crate::process::WorkerQueue;
use crate::show::Error;
use crate::world::Frame;

pub fn open(setup: &OutputSetup) -> Result<OpenedOutputs, Error> {
    let mut senders = OpenedOutputs::new();
    for output in setup.settings.all_outputs().filter(|output| !matches!(output.format, OutputFormat::Lights(_))) {
        if let Destination::Udp(address) = &output.to {
            senders.push(Box::new(sender(address, &output)?));
        }
    }
    Ok(senders)
}

fn sender(address: &str, output: &Output) -> Result<FrameSender, Error> {
    if !is_host_and_port(address) {
        return Err(Diagnostic::error(format!("cannot send to {address}")).note("give it as HOST:PORT").into());
    }
    let (mut target, mut feed) = (UdpTarget::new(address, output.interface)?, feed(output.clone()));
    let send = move |frame: Arc<Frame>| feed.follow(&frame, &mut |datagram| target.send(datagram));
    Ok(FrameSender { queue: WorkerQueue::spawn("sender", 8, send)?, greeting: Vec::new() })
}
