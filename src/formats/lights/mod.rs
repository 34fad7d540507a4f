//! From a frame to the colours of lamps, from those to DMX channels, and from those to packets.

mod channels;
mod lamp_grid;
mod mixer;
mod packets;

pub use self::channels::ChannelWriter;
pub use self::mixer::LampMixer;
pub use self::packets::LightEncoder;
