//! Floor plans and heightmaps. Only what is handed over is read, so no plan can reach another file by itself.

mod contours;
mod grid;
mod image;
mod ros;
mod strokes;
mod svg;

use glam::Vec2;

use self::grid::WallGrid;
use self::image::Image;
use self::ros::RosMap;
use super::file_name::{blame, ending};
use super::text;
use crate::base::limits;
use crate::piece::{FloorPlan, PlanRequest, Refusal};
use crate::space::Heightmap;

/// The picture that a plan names, if it is a robot's map.
pub fn picture_of(file: &str, bytes: &[u8]) -> Result<Option<String>, Refusal> {
    Ok(ros_map(file, bytes)?.map(|map| map.image))
}

fn ros_map(file: &str, bytes: &[u8]) -> Result<Option<RosMap>, Refusal> {
    ending(file).starts_with('y').then(|| RosMap::read(file, &text::require(bytes)?)).transpose().map_err(blame(file))
}

/// `picture` is the file that [`picture_of`] names.
pub fn read(request: &PlanRequest, bytes: &[u8], picture: &[u8]) -> Result<FloorPlan, Refusal> {
    let file = &request.file;
    let drawing = match (ros_map(file, bytes)?, &*ending(file)) {
        (Some(map), _) => map.drawing(&Image::read(picture).map_err(blame(&map.image))?, request),
        (_, "svg") => text::require(bytes).and_then(|text| svg::read(&text, request)),
        (_, "map") => text::require(bytes).and_then(|text| WallGrid::of_map(&text)?.drawing(request, Some(1.0), true)),
        _ => Image::read(bytes).and_then(|image| image.walls(request)?.drawing(request, None, false)),
    };
    drawing.map_err(blame(file))
}

pub fn vector_grid(bytes: &[u8]) -> Result<crate::space::VectorGrid, Refusal> {
    Ok(Image::read(bytes)?.vector_grid())
}

pub fn heightmap(bytes: &[u8]) -> Result<Heightmap, Refusal> {
    Ok(Image::read(bytes)?.heightmap())
}

/// Metres for each unit of a page. A file's own units are those of the paper, not of the building, so they are no help.
fn scale(request: &PlanRequest, page: Vec2, own: Option<f32>) -> Result<f32, Refusal> {
    let unscaled = || {
        Refusal::new(
            "does not say how large the room is",
            "add width = metres for the whole page, or cell = metres for each pixel or unit",
        )
    };
    let scale = request.cell.or(request.width.map(|width| width / page.x)).or(own).ok_or_else(unscaled)?;
    match page * scale {
        size if size.max_element() <= 1e4 && size.min_element() >= 0.01 => Ok(scale),
        size => Err(Refusal::new(
            format!("would be {} by {} m", size.x, size.y),
            "a room's sides are from 0.01 to 10000 m; check its scale",
        )),
    }
}

fn too_detailed() -> Refusal {
    let fix = "choose its layers with `walls`, or clean the picture: a photograph will not do";
    Refusal::new(format!("has too much detail: the limit is {} points of wall", limits::WALL_POINTS), fix)
}

/// From `#rgb` or `#rrggbb`.
fn color_in(name: &str) -> Option<[u8; 3]> {
    let digits: Vec<u8> = name
        .strip_prefix('#')?
        .chars()
        .map(|digit| digit.to_digit(16).map(|digit| digit as u8))
        .collect::<Option<_>>()?;
    match digits[..] {
        [red, green, blue] => Some([red, green, blue].map(|digit| digit * 17)),
        [_, _, _, _, _, _] => Some([0, 2, 4].map(|at| digits[at] * 16 + digits[at + 1])),
        _ => None,
    }
}
