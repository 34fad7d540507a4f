//! The pictures and the film that `check`, `sim` and `replay` can write.

use anyhow::{Context, Result};

use super::flags::PictureFlags;
use super::results::ResultFile;
use crate::base::time;
use crate::pictures::{self, Film, TrailPicture};
use crate::show::Show;
use crate::space::Room;

const UNDRAWN: &str = "the picture could not be drawn";
const UNFILMED: &str = "the film could not be drawn";

pub fn draw_room(path: Option<&String>, room: &Room) -> Result<()> {
    ResultFile::open(path)?.map_or(Ok(()), |file| file.write(&pictures::of_room(room).context(UNDRAWN)?))
}

pub struct RunPictures {
    picture: Option<(ResultFile, TrailPicture)>,
    film: Option<(ResultFile, Film)>,
}

impl RunPictures {
    pub fn open(flags: &PictureFlags, show: &Show, ticks: u64) -> Result<Self> {
        let (picture, film, filmed) = (flags.picture.as_ref(), flags.film.as_ref(), time::ticks(flags.film_seconds));
        Ok(Self {
            picture: ResultFile::open(picture)?
                .map(|file| (file, TrailPicture::new(&show.world.core.piece, show.world.core.creatures(), ticks))),
            film: ResultFile::open(film)?.map(|file| (file, Film::new(ticks, filmed))),
        })
    }

    pub fn add(&mut self, tick: u64, show: &mut Show) -> Result<()> {
        if let Some((_, picture)) = self.picture.as_mut().filter(|(_, picture)| picture.wants(tick)) {
            picture.add(tick, show.frame());
        }
        if let Some((_, film)) = self.film.as_mut().filter(|(_, film)| film.wants(tick)) {
            film.add(tick, show.frame()).context(UNFILMED)?;
        }
        Ok(())
    }

    pub fn write(self, show: &mut Show) -> Result<()> {
        if let Some((file, picture)) = self.picture {
            file.write(&picture.png(show.frame()).context(UNDRAWN)?)?;
        }
        self.film.map_or(Ok(()), |(file, film)| file.write(&film.gif().context(UNFILMED)?))
    }
}
