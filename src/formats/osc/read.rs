//! Takes a packet apart. It is read here because bundles from outside must not be followed to any depth.

use std::borrow::Cow;
use std::fmt;

use crate::base::limits;
use crate::formats::PacketFault;

#[derive(Clone, Debug, PartialEq)]
pub enum Argument<'a> {
    /// Senders pick a type by the value, so all kinds of number are one.
    Number(f64),
    Text(Cow<'a, str>),
    Flag(bool),
    /// A blob, a colour, nil and the like.
    Other,
}

#[derive(Debug)]
pub struct Message<'a> {
    pub address: Cow<'a, str>,
    pub arguments: Vec<Argument<'a>>,
}

impl Message<'_> {
    pub fn text(&self, place: usize) -> Option<&str> {
        if let Argument::Text(text) = self.arguments.get(place)? { Some(text) } else { None }
    }

    pub fn number(&self, place: usize) -> Result<f64, PacketFault> {
        match self.arguments.get(place) {
            Some(&Argument::Number(number)) if number.is_finite() => Ok(number),
            Some(Argument::Number(_)) => Err(PacketFault::NotReal),
            _ => Err(PacketFault::Arguments),
        }
    }
}

impl fmt::Display for Message<'_> {
    /// Short, and with nothing in it that a terminal would act on.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tame = |text: &str| String::from_iter(text.chars().take(80).flat_map(char::escape_debug));
        f.write_str(&tame(&self.address))?;
        for argument in self.arguments.iter().take(16) {
            match argument {
                Argument::Number(number) => write!(f, " {}", *number as f32),
                Argument::Text(text) => write!(f, " \"{}\"", tame(text)),
                Argument::Flag(flag) => write!(f, " {flag}"),
                Argument::Other => f.write_str(" _"),
            }?;
        }
        f.write_str(if self.arguments.len() > 16 { " …" } else { "" })
    }
}

/// Adds each message that can be read, in order, and gives the first fault.
pub fn unpack<'a>(packet: &'a [u8], messages: &mut Vec<Message<'a>>) -> Result<(), PacketFault> {
    element(packet, messages, 0)
}

fn element<'a>(bytes: &'a [u8], messages: &mut Vec<Message<'a>>, depth: usize) -> Result<(), PacketFault> {
    let Some(mut rest) = bytes.strip_prefix(b"#bundle\0") else {
        messages.push(message(bytes)?);
        return Ok(());
    };
    if depth == limits::PACKET_NESTING {
        return Err(PacketFault::Nested);
    }
    take::<8>(&mut rest)?;
    let mut outcome = Ok(());
    while !rest.is_empty() {
        let length = u32::from_be_bytes(take(&mut rest)?) as usize;
        outcome = outcome.and(element(rest.split_off(..length).ok_or(PacketFault::Truncated)?, messages, depth + 1));
    }
    outcome
}

fn take<const N: usize>(rest: &mut &[u8]) -> Result<[u8; N], PacketFault> {
    rest.split_off(..N).and_then(|bytes| bytes.try_into().ok()).ok_or(PacketFault::Truncated)
}

fn text<'a>(rest: &mut &'a [u8]) -> Result<Cow<'a, str>, PacketFault> {
    let length = rest.iter().position(|&byte| byte == 0).ok_or(PacketFault::Truncated)?;
    Ok(String::from_utf8_lossy(&rest.split_off(..(length + 4) & !3).ok_or(PacketFault::Truncated)?[..length]))
}

fn message(mut rest: &[u8]) -> Result<Message<'_>, PacketFault> {
    // The oldest TSPS leaves out the slash.
    if !rest.starts_with(b"/") && !rest.starts_with(b"TSPS/") {
        return Err(PacketFault::Unreadable);
    }
    let (address, mut arguments) = (text(&mut rest)?, Vec::new());
    let tags = if rest.is_empty() { ",".into() } else { text(&mut rest)? };
    for tag in tags.strip_prefix(',').ok_or(PacketFault::Unreadable)?.bytes().filter(|tag| !b"[]".contains(tag)) {
        arguments.push(match tag {
            b'i' => Argument::Number(i32::from_be_bytes(take(&mut rest)?).into()),
            b'f' => Argument::Number(f32::from_be_bytes(take(&mut rest)?).into()),
            b'h' => Argument::Number(i64::from_be_bytes(take(&mut rest)?) as f64),
            b'd' => Argument::Number(f64::from_be_bytes(take(&mut rest)?)),
            b't' => Argument::Number(u64::from_be_bytes(take(&mut rest)?) as f64 / 2f64.powi(32)),
            b's' | b'S' => Argument::Text(text(&mut rest)?),
            b'T' | b'F' => Argument::Flag(tag == b'T'),
            b'N' | b'I' => Argument::Other,
            b'c' | b'r' | b'm' => take::<4>(&mut rest).map(|_| Argument::Other)?,
            b'b' => {
                let length = (u32::from_be_bytes(take(&mut rest)?) as usize).saturating_add(3) & !3;
                rest.split_off(..length).map(|_| Argument::Other).ok_or(PacketFault::Truncated)?
            }
            _ => return Err(PacketFault::Unreadable),
        });
    }
    Ok(Message { address, arguments })
}
