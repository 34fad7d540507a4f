//! The connection to the MQTT broker, which is made again for as long as it takes.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use crossbeam_channel::{Sender, TrySendError, bounded};
use rumqttc::{
    Client, Connection, Event, MqttOptions, NetworkOptions, Packet, QoS, SubscribeFilter, SubscribeReasonCode,
    TlsConfiguration, Transport,
};

use super::broker::{Broker, BrokerEvent};
use crate::base::{Diagnostic, limits};
use crate::piece::Settings;
use crate::process::{faults, say, threads};
use crate::show::files::read_limited;
use crate::show::{Error, clock};

/// Secrets stay out of the piece, whose files the studio shows and recordings hold.
const USER: &str = "BESTIARY_MQTT_USER";
const PASSWORD: &str = "BESTIARY_MQTT_PASSWORD";

const RETRY: Duration = Duration::from_millis(500);
const KEEP_ALIVE: Duration = Duration::from_secs(5);
/// Between two requests for a subscription that was refused.
const ASK_AGAIN: Duration = Duration::from_secs(10);

fn options(url: &str, id: &str, settings: &Settings) -> Result<MqttOptions, Error> {
    let (scheme, address) = url.trim_end_matches('/').split_once("://").unwrap_or(("mqtt", url));
    let is_tls = scheme == "mqtts";
    let (host, port) = match address.rsplit_once(':').filter(|_| !address.ends_with(']')) {
        Some((host, port)) => (host, port.parse().ok()),
        None => (address, Some(if is_tls { 8883 } else { 1883 })),
    };
    let Some(port) = port.filter(|_| (is_tls || scheme == "mqtt") && !host.is_empty() && !host.contains(['@', '/']))
    else {
        let form = Diagnostic::error("the broker must be mqtt://HOST[:PORT] or mqtts://HOST[:PORT]");
        return Err(form.note(format!("a name and a password go in {USER} and {PASSWORD}")).into());
    };
    let mut options = MqttOptions::new(id, host, port);
    options.set_keep_alive(KEEP_ALIVE).set_max_packet_size(limits::MQTT_BYTES, limits::MQTT_BYTES);
    if let Ok(user) = std::env::var(USER) {
        options.set_credentials(user, std::env::var(PASSWORD).unwrap_or_default());
    }
    if !is_tls && settings.broker_ca.is_some() {
        return Err(Diagnostic::error("an authority is given, but the broker's address has no TLS")
            .note("start it with mqtts://")
            .into());
    }
    Ok(options)
}

#[allow(deprecated, reason = "ring has no post-quantum exchange, but the other provider adds minutes to a build")]
fn tls(authority: Option<&str>) -> anyhow::Result<TlsConfiguration> {
    // A program that has chosen its own provider keeps it.
    let _ = rustls::crypto::ring::default_provider().install_default();
    let Some(path) = authority else {
        let mut roots = rustls::RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        let config = rustls::ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
        return Ok(TlsConfiguration::Rustls(Arc::new(config)));
    };
    let ca = read_limited(path.as_ref(), limits::FILE_BYTES).map_err(|error| anyhow!("cannot read {path}: {error}"))?;
    Ok(TlsConfiguration::Simple { ca, alpn: None, client_auth: None })
}

pub fn connect(url: &str, id: &str, topics: Vec<String>, settings: &Settings) -> Result<Broker, Error> {
    let (client, mut connection) = Client::new(options(url, id, settings)?, 1024);
    let mut network = NetworkOptions::new();
    network.set_tcp_nodelay(true);
    connection.eventloop.set_network_options(network);
    let (tell, heard) = bounded(1024);
    let mut listener = BrokerConnection {
        connection,
        client: client.clone(),
        url: url.into(),
        authority: settings.broker_ca.clone(),
        topics,
        tell,
        is_up: false,
        subscribe_at: None,
        last_said: None,
    };
    threads::spawn("mqtt", move |has_panicked| listener.step(has_panicked))?;
    let publish = move |topic: &str, payload| _ = client.try_publish(topic, QoS::AtMostOnce, false, payload);
    Ok(Broker { events: heard, publish: Box::new(publish) })
}

struct BrokerConnection {
    connection: Connection,
    client: Client,
    url: String,
    authority: Option<String>,
    topics: Vec<String>,
    tell: Sender<BrokerEvent>,
    is_up: bool,
    /// When the subscriptions are next asked for.
    subscribe_at: Option<Duration>,
    /// Whether the log last said that there is a connection, and if not, what it advised.
    last_said: Option<Result<(), Option<&'static str>>>,
}

impl BrokerConnection {
    fn step(&mut self, has_panicked: bool) -> ControlFlow<()> {
        if has_panicked {
            self.connection.eventloop.clean();
            self.is_up = false;
        }
        let heard = match self.next_event() {
            Ok(Event::Incoming(Packet::ConnAck(_))) => {
                (self.is_up, self.subscribe_at) = (true, Some(Duration::ZERO));
                None
            }
            Ok(Event::Incoming(Packet::SubAck(answer))) => {
                Some(BrokerEvent::Connected(self.note_answer(&answer.return_codes)))
            }
            Ok(Event::Incoming(Packet::Publish(publish))) => {
                Some(BrokerEvent::Published(publish.topic, publish.payload.into()))
            }
            Ok(_) => None,
            Err(cause) => {
                let advice = advice(&cause.to_string());
                if self
                    .last_said
                    .replace(Err(advice))
                    .is_none_or(|last| last.is_ok() || advice.is_some() && last != Err(advice))
                {
                    let away = Diagnostic::warning(format!("no connection to {}: {cause}", self.url));
                    let away = advice.into_iter().fold(away, Diagnostic::note);
                    say(&away.note("this room plays on alone, and keeps trying"));
                }
                (self.is_up, self.subscribe_at) = (false, None);
                Some(BrokerEvent::Connected(false))
            }
        };
        let filters = || self.topics.iter().map(|topic| SubscribeFilter::new(topic.clone(), QoS::AtMostOnce));
        if self.subscribe_at.is_some_and(|at| clock::now() >= at) && self.client.try_subscribe_many(filters()).is_ok() {
            self.subscribe_at = None;
        }
        let is_over = heard.is_some_and(|heard| match heard {
            BrokerEvent::Connected(_) => self.tell.send(heard).is_err(),
            BrokerEvent::Published(..) => matches!(self.tell.try_send(heard), Err(TrySendError::Disconnected(_))),
        });
        if !self.is_up {
            std::thread::sleep(RETRY);
        }
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// The authority's file is read for each connection, since it may have come or been renewed meanwhile.
    fn next_event(&mut self) -> anyhow::Result<Event> {
        if !self.is_up && self.url.starts_with("mqtts://") {
            self.connection.eventloop.mqtt_options.set_transport(Transport::Tls(tls(self.authority.as_deref())?));
        }
        Ok(self.connection.recv().map_err(|_| anyhow!("the client has closed"))??)
    }

    /// Says whether other rooms can be heard.
    fn note_answer(&mut self, answers: &[SubscribeReasonCode]) -> bool {
        let refused = self.topics.iter().zip(answers).filter(|it| *it.1 == SubscribeReasonCode::Failure);
        let refused: Vec<&str> = refused.map(|it| &**it.0).collect();
        let refusal = Diagnostic::warning(format!("{} refuses the subscription to {}", self.url, refused.join(", ")))
            .note("allow this user to read those topics, in the broker's access list");
        if faults::track("subscribing", if refused.is_empty() { Ok(()) } else { Err(refusal) }).is_none() {
            self.subscribe_at = Some(clock::now() + ASK_AGAIN);
        } else if self.last_said.replace(Ok(())) != Some(Ok(())) {
            say(&Diagnostic::remark(format!("connected to {}", self.url)));
        }
        !refused.iter().any(|topic| topic.starts_with(['+', '#']) || topic.starts_with("bestiary/"))
    }
}

/// What TLS's and MQTT's own names for a failure mean.
fn advice(cause: &str) -> Option<&'static str> {
    let known = [
        (
            "UnsupportedCertVersion",
            "the broker's certificate is of X.509 version 1, and version 3 is needed: sign it again with a subjectAltName",
        ),
        ("UnknownIssuer", "the broker's certificate is not signed by a known authority: name its own with --broker-ca"),
        ("CaUsedAsEndEntity", "the broker shows an authority's certificate: sign one for the broker with it"),
        (
            "not valid for name",
            "the certificate's subjectAltName must have the broker's name or address, as given here",
        ),
        ("NotValidForName", "the certificate's subjectAltName must have the broker's name or address, as given here"),
        ("expired", "the certificate has expired, or this machine's clock is wrong"),
        ("not valid yet", "this machine's clock is behind the certificate's first day"),
        ("NotAuthorized", "set BESTIARY_MQTT_USER and BESTIARY_MQTT_PASSWORD"),
        ("BadUserNamePassword", "check BESTIARY_MQTT_USER and BESTIARY_MQTT_PASSWORD"),
    ];
    known.into_iter().find(|known| cause.contains(known.0)).map(|known| known.1)
}
