//! A renderer's copy of the world, kept up from datagrams that may be lost, late or repeated.

use std::collections::HashMap;

use super::packed::{Creature, Datagram, Record};

/// One who has not been in so many frames' worth of ticks has gone, and its death was lost.
const FORGOTTEN: i32 = 30;

const DIED: u8 = 2;

pub struct Known {
    pub latest: Creature,
    pub tick: u32,
    /// Its position and tick before that.
    earlier: ([f32; 3], u32),
}

#[derive(Default)]
pub struct Mirror {
    /// That of the last frame to end.
    pub tick: u32,
    pub creatures: HashMap<u32, Known>,
    /// The species and the state of each look.
    pub looks: HashMap<u16, (String, String)>,
    session: u32,
}

/// Ticks wrap, so they are compared by their difference.
pub fn since(later: u32, earlier: u32) -> i32 {
    later.wrapping_sub(earlier) as i32
}

impl Mirror {
    pub fn take(&mut self, Datagram { session, tick, records }: Datagram) {
        if session != self.session {
            *self = Self { session, tick, ..Self::default() };
        }
        for record in records {
            match record {
                Record::Creature(latest) => {
                    let known = self.creatures.get(&latest.id).map(|known| (known.latest.position, known.tick));
                    if known.is_none_or(|known| since(tick, known.1) > 0) {
                        self.creatures.insert(
                            latest.id,
                            Known { earlier: known.unwrap_or((latest.position, tick)), latest, tick },
                        );
                    }
                }
                Record::Look { look, names, .. } => _ = self.looks.insert(look, (names[0].clone(), names[2].clone())),
                Record::Event { what: DIED, id, .. } => _ = self.creatures.remove(&id),
                Record::End { .. } if since(tick, self.tick) > 0 => {
                    self.tick = tick;
                    self.creatures.retain(|_, known| since(tick, known.tick) < FORGOTTEN);
                }
                _ => {}
            }
        }
    }

    /// Those in `[x, y, width, depth]`, where they were `share` of the way from the tick before last to the last.
    pub fn visible(&self, [x, y, width, depth]: [f32; 4], share: f32) -> impl Iterator<Item = (&Creature, [f32; 3])> {
        let placed = self.creatures.values().map(move |known| {
            let (from, to, span) = (known.earlier.0, known.latest.position, since(known.tick, known.earlier.1).max(1));
            let along = ((since(self.tick, known.earlier.1) - 1) as f32 + share) / span as f32;
            (&known.latest, [0, 1, 2].map(|axis| from[axis] + (to[axis] - from[axis]) * along.clamp(0.0, 1.0)))
        });
        placed.filter(move |(_, at)| (x..x + width).contains(&at[0]) && (y..y + depth).contains(&at[1]))
    }
}
