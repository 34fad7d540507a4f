//! The web servers, each on a thread of its own, and the pages under `pages/`.

mod devices;
mod drawings;
mod dropped_files;
mod file_editor;
mod frame_publisher;
mod guard;
mod health;
mod history;
mod manual;
mod media;
mod oscquery;
mod oscquery_socket;
mod pages;
mod phones;
mod requests;
mod session;
mod state;
mod studio;

use self::drawings::DrawingDesk;
use self::oscquery::OscQueryServer;
#[cfg(fuzzing)]
pub use self::requests::fuzz as fuzz_requests;
use self::studio::Studio;
use crate::io::inputs::drawings::DrawingInbox;
use crate::io::inputs::udp::ports::address_of;
use crate::live::Runner;
use crate::piece::Settings;
use crate::show::Error;

/// Starts the servers that the settings ask for, and adds where they are to `greeting`. OSCQuery is announced for as
/// long as the result is kept.
pub fn open(
    runner: &mut Runner,
    settings: &Settings,
    inbox: &DrawingInbox,
    greeting: &mut Vec<String>,
) -> Result<Option<OscQueryServer>, Error> {
    let (Some(loader), shared) = (&runner.show.loader, &runner.shared) else { return Ok(None) };
    let drawings = DrawingDesk::new(inbox.clone());
    if let Some(wanted) = &settings.phones {
        greeting.extend(phones::serve(wanted, drawings.clone())?);
    }
    if !settings.no_studio {
        let studio = Studio::open(settings.studio.as_deref(), loader.clone(), shared.clone(), drawings)?;
        greeting.splice(0..0, studio.directions.clone());
        runner.observer = Some(Box::new(studio));
    }
    if let Some(wanted) = &settings.health {
        greeting.extend(health::serve_health(wanted, shared.clone())?);
    }
    let Some(wanted) = settings.oscquery.as_deref().or(settings.announce.then_some("0")) else { return Ok(None) };
    // A port that is not open yet will be the one that was asked for.
    let mut asked = settings.osc.iter().chain(settings.tracker_ports.iter().map(|port| &port.0));
    let open = shared.udp_ports.get().and_then(|ports| ports.first().copied());
    let osc = open.or_else(|| asked.find_map(|port| address_of(port).ok()));
    let (server, lines) = OscQueryServer::open(wanted, &loader.folder.name, shared.clone(), osc, settings.announce)?;
    greeting.extend(lines);
    Ok(Some(server))
}
