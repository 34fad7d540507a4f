//! The built-in words other than steering, each declared once.

mod actors;
mod causes;
mod connections;
mod deciding;
mod events;
mod life;
mod lights;
mod looks;
mod piece;
mod projection;
mod room;
mod species;
mod venue;

pub use life::SECRET_FIELDS;

use crate::base::Word;

pub fn all() -> Vec<Word> {
    [
        room::words(),
        piece::words(),
        connections::words(),
        venue::words(),
        species::words(),
        deciding::words(),
        events::words(),
        life::words(),
        looks::words(),
        projection::words(),
        actors::words(),
        causes::words(),
        lights::words(),
    ]
    .concat()
}
