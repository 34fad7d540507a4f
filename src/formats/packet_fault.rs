//! Why a packet, or a part of one, is dropped.

/// Why something that arrived was dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PacketFault {
    Unreadable,
    Truncated,
    Nested,
    Arguments,
    NotReal,
    TooMany,
    TooLong,
    Unknown,
    Flood,
    Forbidden,
}

impl PacketFault {
    /// What came, and what to do about it.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Unreadable => {
                ("a packet that is neither OSC nor PosiStageNet", "is something else sending to this port?")
            }
            Self::Truncated => ("a packet that is cut short", "what could be read of it is used"),
            Self::Nested => ("a packet with bundles nested too deeply", "send flat bundles"),
            Self::Arguments => {
                ("a message without the arguments that its address needs", "`bestiary listen` shows what arrives")
            }
            Self::NotReal => {
                ("a position or value that is not a real one", "it was NaN, infinite, or far outside any room")
            }
            Self::TooMany => ("more people or trackers than the limit", "the reference has the limits"),
            Self::TooLong => ("a message with more in it than the limit", "the reference has the limits"),
            Self::Unknown => {
                ("a message that nothing listens for", "`bestiary listen` shows what arrives, and how it is read")
            }
            Self::Flood => ("more packets than can be read", "lower the sender's rate"),
            Self::Forbidden => ("control from a sender that may not send it", "`control_from` in `show` lists who may"),
        }
    }
}
