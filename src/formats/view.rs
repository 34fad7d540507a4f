//! What the studio's page is sent: the piece as JSON, and each frame packed. `docs/formats.md` has the layout.

use serde_json::{Value, json};

use super::palette;
use crate::space::{Edges, Role, Room, Shape, Zone};
use crate::species::Piece;
use crate::world::{Frame, VISITOR_RADIUS};

const VERSION: u32 = 1;

/// A look is one state of one species. A frame names it by its place in this list.
pub fn describe(name: &str, piece: &Piece) -> Value {
    let room = &piece.room;
    let looks = piece.species.iter().zip(palette::colors(piece)).flat_map(|(species, colors)| {
        species.states.iter().zip(colors).map(|(state, [red, green, blue])| {
            json!({
                "species": species.name, "state": state.name, "main": state.layer == 0 && !species.is_unseen(), "shape": species.shape,
                "radius": species.radius(&piece.numbers), "color": format!("#{red:02x}{green:02x}{blue:02x}"),
            })
        })
    });
    json!({
        "type": "piece", "version": VERSION, "name": name, "visitorRadius": VISITOR_RADIUS,
        "low": room.bounds.low, "size": room.bounds.size, "walled": room.bounds.edges == Edges::Wall,
        "walls": room.walls.fixed.lines, "solids": room.walls.fixed.solids, "looks": Vec::from_iter(looks),
        "places": Vec::from_iter(room.places.iter().map(|(name, position)| json!({ "name": name, "position": position }))),
    })
}

/// Doors and obstacles change during life, so zones are told apart from the piece.
pub fn zones(room: &Room) -> Value {
    let zones = room.zones.iter().map(|Zone { name, shape, role }| {
        let role = match role {
            Role::Area => "area",
            Role::Path => "path",
            Role::Mask => "mask",
            Role::Barrier { closed: true } => "closed",
            Role::Barrier { closed: false } => "open",
        };
        match shape {
            Shape::Circle { centre, radius } => {
                json!({ "name": name, "role": role, "middle": centre, "radius": radius })
            }
            _ => json!({ "name": name, "role": role, "middle": shape.middle(), "outline": shape.outline() }),
        }
    });
    json!({ "type": "zones", "zones": Vec::from_iter(zones) })
}

pub fn pack(frame: &Frame, tick_time: std::time::Duration) -> Vec<u8> {
    let first_looks = frame
        .piece
        .species
        .iter()
        .scan(0, |first, species| Some(std::mem::replace(first, *first + species.states.len() as u32)));
    let first_looks: Vec<u32> = first_looks.collect();
    let (creatures, visitors) = (frame.creatures().count() as u32, frame.visitors().count() as u32);
    let header = [VERSION, frame.tick() as u32, creatures, visitors, (tick_time.as_secs_f32() * 1000.0).to_bits()];
    let creatures = frame.creatures().flat_map(|creature| {
        let (position, forward) = (creature.position(), creature.forward());
        let [x, y, heading, speed] =
            [position.x, position.y, forward.y.atan2(forward.x), creature.velocity().length()].map(f32::to_bits);
        [creature.id(), first_looks[creature.herd] + u32::from(creature.state_index(0)), x, y, heading, speed]
    });
    let visitors =
        frame.visitors().flat_map(|visitor| [visitor.id, visitor.position.x.to_bits(), visitor.position.y.to_bits()]);
    header.into_iter().chain(creatures).chain(visitors).flat_map(u32::to_le_bytes).collect()
}
