//! Frames on their way to receivers over UDP.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{IpAddr, SocketAddr, UdpSocket};
use std::sync::Arc;

use socket2::SockRef;

use super::outlet::Outlet;
use super::ports::resolve;
use super::{Error, say};
use crate::base::Diagnostic;
use crate::formats::outgoing::Feed;
use crate::formats::{osc, stream};
use crate::species::{Format, Output};
use crate::world::Frame;

pub fn feed(output: Output) -> Feed {
    match output.format {
        Format::Osc => Feed::new(output, Box::<osc::Encoder>::default()),
        Format::Stream => Feed::new(output, Box::new(stream::Encoder::new(RandomState::new().hash_one(0) as u32))),
    }
}

fn socket(to: SocketAddr, interface: Option<IpAddr>) -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind(if to.is_ipv4() { "0.0.0.0:0" } else { "[::]:0" })?;
    socket.set_broadcast(true)?;
    if let Some(IpAddr::V4(interface)) = interface {
        SockRef::from(&socket).set_multicast_if_v4(&interface)?;
    }
    Ok(socket)
}

/// Each receiver has a thread, so that an unreachable one cannot slow the others. A late frame is dropped.
pub fn over_udp(address: &str, output: &Output) -> Result<Outlet<Arc<Frame>>, Error> {
    let open = || {
        let to = resolve(address)?;
        let (socket, mut feed) = (socket(to, output.interface)?, feed(output.clone()));
        Outlet::<Arc<Frame>>::spawn("sender", 8, move |frames| {
            let mut was_failing = false;
            for frame in frames {
                let mut failure = None;
                // Unconnected, so a receiver that is not there yet is no error.
                feed.follow(&frame, &mut |datagram| {
                    failure = failure.take().or_else(|| socket.send_to(datagram, to).err());
                    was_failing &= failure.is_some();
                });
                if let Some(error) = failure.filter(|_| !std::mem::replace(&mut was_failing, true)) {
                    say(&Diagnostic::warning(format!("cannot send to {to}: {error}"))
                        .note("it is tried again on every tick"));
                }
            }
        })
    };
    open().map_err(|error| {
        Diagnostic::error(format!("cannot send to {address}: {error}")).note("give it as HOST:PORT").into()
    })
}
