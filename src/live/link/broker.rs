//! The broker as the rest of the link sees it.

use crossbeam_channel::Receiver;

pub enum BrokerEvent {
    Connected(bool),
    /// A topic and a payload.
    Published(String, Vec<u8>),
}

type Publish = dyn Fn(&str, Vec<u8>) + Send;

pub struct Broker {
    pub events: Receiver<BrokerEvent>,
    /// At most once. What must arrive is sent again from the journal, which a broker's restart cannot make forget.
    pub publish: Box<Publish>,
}
