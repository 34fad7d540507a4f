//! TUIO 2.0, in which one id may have a pointer, a box and a contour.

use std::collections::BTreeMap;

use super::{Blob, Message, Oval, Sequence, TrackerEvent, id, outline, point, roll};
use crate::base::limits;
use crate::formats::PacketFault;
use crate::space::bounds_of;

#[derive(Default)]
pub struct Tuio2Frames {
    sequence: Sequence,
    is_late: bool,
    /// Each with whether its position, and its outline, are the best kind that there is.
    gathered: BTreeMap<u64, (Blob, [bool; 2])>,
}

impl Tuio2Frames {
    pub fn read(&mut self, message: &Message, now: f64, events: &mut Vec<TrackerEvent>) -> Result<(), PacketFault> {
        let (position, shape, oval, is_best) = match message.address.trim_end_matches('/').rsplit('/').next() {
            Some("frm") => {
                self.is_late = !self.sequence.accepts(id(message, 0)? as f64, now);
                return Ok(());
            }
            _ if self.is_late => return Ok(()),
            Some("alv") => {
                let alive = roll(message, 0)?;
                let blobs =
                    std::mem::take(&mut self.gathered).into_iter().filter(|blob| alive.binary_search(&blob.0).is_ok());
                let seen: Vec<TrackerEvent> = blobs.map(|(_, (blob, _))| TrackerEvent::Seen(blob)).collect();
                events.extend([TrackerEvent::Roll(0, alive)].into_iter().chain(seen));
                return Ok(());
            }
            Some("ptr" | "tok" | "p3d" | "t3d") => (point(message, 3)?, Vec::new(), None, [true, false]),
            Some("bnd") => (
                point(message, 1)?,
                Vec::new(),
                Oval::new(point(message, 1)?, point(message, 4), message.number(3)?.to_degrees()),
                [true, false],
            ),
            Some(kind @ ("chg" | "ocg")) => {
                let shape =
                    Some(outline(message, 1)).filter(|shape| !shape.is_empty()).ok_or(PacketFault::Arguments)?;
                (bounds_of(&shape).0.midpoint(bounds_of(&shape).1), shape, None, [false, kind == "ocg"])
            }
            _ => return Ok(()),
        };
        if self.gathered.len() > limits::TRACKED {
            return Err(PacketFault::TooMany);
        }
        let key = (0, id(message, 0)?);
        let (blob, has_best) =
            self.gathered.entry(key.1).or_insert_with(|| (Blob { key, position, ..Blob::default() }, [false; 2]));
        if is_best[0] || !has_best[0] {
            blob.position = position;
        }
        if !shape.is_empty() && (is_best[1] || !has_best[1]) {
            blob.outline = shape;
        }
        blob.oval = oval.or(blob.oval);
        *has_best = [0, 1].map(|part| has_best[part] || is_best[part]);
        Ok(())
    }
}
