//! The connection to the MQTT broker, which is made again for as long as it takes.

use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Receiver, TrySendError, bounded};
use rumqttc::{
    Client, Connection, Event, MqttOptions, NetworkOptions, Packet, Publish, QoS, SubscribeFilter, TlsConfiguration,
    Transport,
};

use crate::base::{Diagnostic, limits};
use crate::live::folder::read_limited;
use crate::live::{Error, say};
use crate::species::Settings;

/// Secrets stay out of the piece, whose files the studio shows and recordings hold.
const USER: &str = "BESTIARY_MQTT_USER";
const PASSWORD: &str = "BESTIARY_MQTT_PASSWORD";

const RETRY: Duration = Duration::from_millis(500);
const KEEP_ALIVE: Duration = Duration::from_secs(5);

pub enum Heard {
    Connected(bool),
    Published(Publish),
}

pub struct Broker {
    client: Client,
    pub heard: Receiver<Heard>,
}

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
    if is_tls {
        options.set_transport(Transport::Tls(tls(settings.broker_ca.as_deref())?));
    } else if settings.broker_ca.is_some() {
        return Err(Diagnostic::error("an authority is given, but the broker's address has no TLS")
            .note("start it with mqtts://")
            .into());
    }
    Ok(options)
}

#[allow(deprecated, reason = "ring has no post-quantum exchange, but the other provider adds minutes to a build")]
fn tls(authority: Option<&str>) -> Result<TlsConfiguration, Error> {
    // A program that has chosen its own provider keeps it.
    let _ = rustls::crypto::ring::default_provider().install_default();
    let Some(path) = authority else {
        let mut roots = rustls::RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        let config = rustls::ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
        return Ok(TlsConfiguration::Rustls(Arc::new(config)));
    };
    let ca = read_limited(path.as_ref(), limits::FILE_BYTES)
        .map_err(|error| Error::new(format!("cannot read {path}: {error}")))?;
    Ok(TlsConfiguration::Simple { ca, alpn: None, client_auth: None })
}

impl Broker {
    pub fn connect(url: &str, id: &str, topics: Vec<String>, settings: &Settings) -> Result<Self, Error> {
        let (client, mut connection) = Client::new(options(url, id, settings)?, 1024);
        let mut network = NetworkOptions::new();
        network.set_tcp_nodelay(true);
        connection.eventloop.set_network_options(network);
        let ((tell, heard), subscriber, url) = (bounded(1024), client.clone(), url.to_owned());
        let filters: Vec<_> = topics.into_iter().map(|topic| SubscribeFilter::new(topic, QoS::AtMostOnce)).collect();
        let pass_on = move |heard| match heard {
            Heard::Connected(_) => tell.send(heard).is_ok(),
            Heard::Published(_) => !matches!(tell.try_send(heard), Err(TrySendError::Disconnected(_))),
        };
        std::thread::Builder::new().name("mqtt".into()).spawn(move || {
            listen(connection, &url, &|| subscriber.try_subscribe_many(filters.clone()).is_ok(), &pass_on);
        })?;
        Ok(Self { client, heard })
    }

    /// At most once: whatever must arrive is sent again by the courier, which a broker's restart cannot make forget.
    pub fn publish(&self, topic: &str, payload: Vec<u8>) {
        let _ = self.client.try_publish(topic, QoS::AtMostOnce, false, payload);
    }
}

fn listen(mut connection: Connection, url: &str, subscribe: &dyn Fn() -> bool, pass_on: &dyn Fn(Heard) -> bool) {
    let (mut was_failing, mut is_deaf) = (false, false);
    for event in connection.iter() {
        let heard = match event {
            Ok(Event::Incoming(Packet::ConnAck(_))) => {
                is_deaf = true;
                None
            }
            Ok(Event::Incoming(Packet::SubAck(_))) => {
                say(&Diagnostic::remark(format!("connected to {url}")));
                was_failing = false;
                Some(Heard::Connected(true))
            }
            Ok(Event::Incoming(Packet::Publish(publish))) => Some(Heard::Published(publish)),
            Ok(_) => None,
            Err(error) => {
                if !std::mem::replace(&mut was_failing, true) {
                    let away = Diagnostic::warning(format!("no connection to {url}: {error}"));
                    say(&away.note("this room plays on alone, and keeps trying"));
                }
                Some(Heard::Connected(false))
            }
        };
        is_deaf = is_deaf && !subscribe();
        let has_failed = matches!(heard, Some(Heard::Connected(false)));
        if !heard.is_none_or(pass_on) {
            return;
        } else if has_failed {
            std::thread::sleep(RETRY);
        }
    }
}
