//! Augmenta and TSPS, which send a message as each person enters, moves and leaves.

use super::{Blob, Dialect, Message, Oval, TrackerEvent, id, outline, point};
use crate::formats::PacketFault;

/// The places of the arguments.
struct ArgumentLayout {
    id: usize,
    /// The frame, or the age in frames.
    stamp: usize,
    centre: usize,
    /// Its x and y, and then its width and height.
    frame: usize,
    contour: Option<usize>,
}

const FIRST: ArgumentLayout = ArgumentLayout { id: 0, stamp: 2, centre: 3, frame: 8, contour: None };
const SECOND: ArgumentLayout = ArgumentLayout { id: 1, stamp: 0, centre: 4, frame: 9, contour: None };
const TSPS: ArgumentLayout = ArgumentLayout { contour: Some(20), ..FIRST };
const LEGACY: ArgumentLayout = ArgumentLayout { id: 0, stamp: 1, centre: 2, frame: 6, contour: Some(12) };

pub fn read(dialect: Dialect, message: &Message, events: &mut Vec<TrackerEvent>) -> Result<(), PacketFault> {
    let (layout, count) = match dialect {
        Dialect::Augmenta1 => (FIRST, 2),
        Dialect::Augmenta2 => (SECOND, 1),
        _ if message.address.starts_with('/') => (TSPS, 1),
        _ => (LEGACY, 1),
    };
    let (key, stamp) =
        (id(message, layout.id).map(|id| (0, id)), message.number(layout.stamp).ok().map(|stamp| stamp as i64));
    events.push(match message.address.trim_end_matches('/').rsplit('/').next() {
        Some("scene") => TrackerEvent::Count(message.number(count)? as usize),
        Some("personWillLeave" | "leave") => TrackerEvent::Left(key?, stamp),
        Some("personEntered" | "personUpdated" | "personMoved" | "enter" | "update") => {
            let (corner, size) = (point(message, layout.frame), point(message, layout.frame + 2));
            let oval = match (dialect, corner) {
                // Its box is given by the centre, and turns counter-clockwise as seen from above.
                (Dialect::Augmenta2, Ok(centre)) => Oval::new(centre, size, -message.number(13).unwrap_or_default()),
                (_, Ok(corner)) => Oval::new(corner + size.unwrap_or_default() / 2.0, size, 0.0),
                _ => None,
            };
            let contour = layout.contour.map(|first| outline(message, first)).filter(|contour| contour.len() >= 3);
            TrackerEvent::Seen(Blob {
                key: key?,
                position: point(message, layout.centre)?,
                outline: contour.unwrap_or_default(),
                oval,
                radius: None,
                stamp,
            })
        }
        _ => TrackerEvent::Pulse,
    });
    Ok(())
}
