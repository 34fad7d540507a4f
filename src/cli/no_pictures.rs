//! Stands in for `pictures.rs` in a build that cannot draw, and refuses the flags that need it.

use anyhow::Result;

use super::flags::PictureFlags;
use crate::show::{Error, Show};
use crate::space::Room;

pub fn refuse(path: Option<&String>) -> Result<()> {
    path.map_or(Ok(()), |_| Err(Error::without_feature("pictures", "the rasteriser").into()))
}

pub fn draw_room(path: Option<&String>, _: &Room) -> Result<()> {
    refuse(path)
}

pub use self::NoPictures as RunPictures;

pub struct NoPictures;

impl NoPictures {
    pub fn open(flags: &PictureFlags, _: &Show, _: u64) -> Result<Self> {
        refuse(flags.picture.as_ref().or(flags.film.as_ref())).map(|()| Self)
    }

    pub fn add(&mut self, _: u64, _: &mut Show) -> Result<()> {
        Ok(())
    }

    pub fn write(self, _: &mut Show) -> Result<()> {
        Ok(())
    }
}
