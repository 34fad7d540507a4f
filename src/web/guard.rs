//! Who may come in: never another site that is open in the same browser, and from the network only with a token.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header, uri::Authority};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};

use crate::show::Error;

/// Sets the token, so that links outlast a restart.
const VARIABLE: &str = "BESTIARY_TOKEN";

#[derive(Clone, Copy, PartialEq)]
pub enum Rights {
    View,
    /// Also to have an avatar, and steer it.
    Play,
    Edit,
}

pub struct AccessGuard {
    own_name: Option<String>,
    /// Cookies take no notice of ports, so each studio's has its own name.
    cookie: String,
    /// For editing, for viewing, and for taking part. On loopback there are none.
    pub tokens: Option<[String; 3]>,
}

fn hex(bytes: &[u8]) -> String {
    bytes[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn random_token() -> Result<String, Error> {
    let mut random = [0; 12];
    getrandom::fill(&mut random).map_err(|error| Error::new(format!("cannot make a token: {error}")))?;
    Ok(hex(&random))
}

/// Digests are compared, so that the time taken tells nothing of a token.
pub fn is_same_token(token: &str, given: &str) -> bool {
    Sha256::digest(token) == Sha256::digest(given)
}

fn tokens() -> Result<[String; 3], Error> {
    let token = std::env::var(VARIABLE).or_else(|_| random_token())?;
    if token.len() < 16 || !token.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-') {
        return Err(Error::new(format!("{VARIABLE} needs 16 or more letters, digits and hyphens")));
    }
    let [view, play] = ["view", "play"].map(|rights| hex(&Sha256::digest(format!("{rights} {token}"))));
    Ok([token, view, play])
}

impl AccessGuard {
    pub fn new(wanted: Option<&str>, address: SocketAddr) -> Result<Self, Error> {
        let own_name = wanted.and_then(|wanted| wanted.rsplit_once(':')).map(|(host, _)| host.to_lowercase());
        let is_open = !address.ip().is_loopback() || std::env::var_os(VARIABLE).is_some();
        Ok(Self { own_name, cookie: format!("bestiary{}", address.port()), tokens: is_open.then(tokens).transpose()? })
    }

    /// A site can point a name of its own at this machine, but not an address, `localhost` or a `.local` name.
    fn is_ours(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host().to_lowercase();
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || name == "localhost"
            || name.ends_with(".local")
            || self.own_name.as_ref() == Some(&name)
    }

    fn rights(&self, given: Option<&str>) -> Option<Rights> {
        let Some(tokens) = &self.tokens else { return Some(Rights::Edit) };
        let given = given?;
        tokens
            .iter()
            .zip([Rights::Edit, Rights::View, Rights::Play])
            .find(|(token, _)| is_same_token(token, given))
            .map(|found| found.1)
    }
}

fn value_in<'a>(list: Option<&'a str>, separator: char, name: &str) -> Option<&'a str> {
    list?.split(separator).find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

/// For routes that a link which is only for watching may not use.
pub async fn require_edit(request: Request, next: Next) -> Response {
    match request.extensions().get() {
        Some(Rights::Edit) => next.run(request).await,
        _ => (StatusCode::FORBIDDEN, "this link is only for watching").into_response(),
    }
}

pub async fn admit(State(guard): State<Arc<AccessGuard>>, mut request: Request, next: Next) -> Response {
    let [host, origin, cookies] = [header::HOST, header::ORIGIN, header::COOKIE]
        .map(|name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default()));
    let same_origin = origin.is_none_or(|origin| origin.split_once("://").map(|parts| parts.1) == host);
    let linked = value_in(request.uri().query(), '&', "token");
    let rights = guard.rights(linked.or(value_in(cookies, ';', &guard.cookie)));
    let Some(rights) = rights.filter(|_| same_origin && host.is_some_and(|host| guard.is_ours(host))) else {
        return (StatusCode::FORBIDDEN, "open the studio by the link that bestiary printed").into_response();
    };
    // The page's other files are asked for without the link's token.
    let cookie = linked.filter(|_| guard.tokens.is_some()).and_then(|token| {
        HeaderValue::try_from(format!("{}={token}; Path=/; HttpOnly; SameSite=Strict", guard.cookie)).ok()
    });
    request.extensions_mut().insert(rights);
    let mut response = next.run(request).await;
    response.headers_mut().extend(cookie.map(|cookie| (header::SET_COOKIE, cookie)));
    response
}
