//! Stills and films of a run, and visitors' drawings on their way from paper.

mod canvas;
pub mod drawing;
mod figure;
mod film;
mod marks;
mod room;
mod scene;
mod shapes;
mod sprite;
mod still;
mod texture;

pub use self::film::Film;
pub use self::room::of_room;
pub use self::still::TrailPicture;

const VISITOR: [u8; 3] = [0xf4, 0xef, 0xe6];
