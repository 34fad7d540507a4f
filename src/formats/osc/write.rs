//! OSC messages and bundles. They are encoded by hand because this runs for every creature on every tick.

/// `#bundle`, and the time tag that means "immediately".
pub const BUNDLE: &[u8] = b"#bundle\0\0\0\0\0\0\0\0\x01";

#[derive(Clone, Copy)]
pub enum OutgoingArgument<'a> {
    Int(u32),
    Float(f32),
    Text(&'a str),
}
use OutgoingArgument::{Float, Int, Text};

fn write_text(bytes: &mut Vec<u8>, text: &str) {
    bytes.extend(text.as_bytes());
    bytes.extend(&[0; 4][text.len() % 4..]);
}

/// With its length before it, as a part of a bundle.
pub fn write_message(bytes: &mut Vec<u8>, address: &str, arguments: &[OutgoingArgument]) {
    let start = bytes.len();
    bytes.extend([0; 4]);
    write_text(bytes, address);
    bytes.push(b',');
    bytes.extend(arguments.iter().map(|argument| match argument {
        Int(_) => b'i',
        Float(_) => b'f',
        Text(_) => b's',
    }));
    bytes.extend(&[0; 4][(arguments.len() + 1) % 4..]);
    for argument in arguments {
        match argument {
            // Receivers read a signed number, and the tick passes 2^31 in the third year.
            Int(number) => bytes.extend((number & 0x7fff_ffff).to_be_bytes()),
            Float(number) => bytes.extend(number.to_be_bytes()),
            Text(text) => write_text(bytes, text),
        }
    }
    let length = (bytes.len() - start - 4) as u32;
    bytes[start..start + 4].copy_from_slice(&length.to_be_bytes());
}
