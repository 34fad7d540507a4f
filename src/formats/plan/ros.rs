//! The YAML that goes with a ROS map's picture.

use std::collections::VecDeque;

use glam::Vec2;
use yaml_rust2::{Yaml, YamlLoader};

use super::grid::WallGrid;
use super::image::Image;
use crate::piece::{FloorPlan, PlanRequest, Refusal};

/// A real one has seven lines.
const MOST_BYTES: usize = 16 << 10;

/// How occupied the grey is in which ROS saves what it has not seen, and how far a paint program may have moved it.
const UNKNOWN: (f32, f32) = (50.0 / 255.0, 1.5 / 255.0);

pub struct RosMap {
    /// Its path in the piece.
    pub image: String,
    resolution: Option<f32>,
    origin: Vec2,
    negate: bool,
    mode: String,
    /// A pixel is floor if it is less occupied than this. What is unknown counts as wall.
    free: f32,
}

fn number(value: &Yaml) -> Option<f32> {
    let number =
        value.as_f64().or(value.as_i64().map(|whole| whole as f64)).or_else(|| value.as_str()?.trim().parse().ok());
    number.map(|number| number as f32).filter(|number| number.is_finite())
}

impl RosMap {
    pub fn read(file: &str, text: &str) -> Result<Self, Refusal> {
        let code: String = text
            .lines()
            .map(|line| line.split(" #").next().filter(|line| !line.starts_with('#')).unwrap_or_default())
            .collect();
        // A few aliases can stand for more data than there is memory.
        if text.len() > MOST_BYTES || code.contains('*') || code.matches(['[', '{']).count() > 32 {
            return Err(Refusal::new(
                "is more than a ROS map's few plain lines",
                "it needs only image, resolution, origin and the thresholds",
            ));
        }
        let documents = YamlLoader::load_from_str(&text.replace('\t', " ")).map_err(|error| {
            Refusal::new(format!(":{}: {}", error.marker().line(), error.info()), "this is not YAML as ROS saves it")
        })?;
        let map = documents.first().unwrap_or(&Yaml::Null);
        let image = map["image"]
            .as_str()
            .ok_or_else(|| Refusal::new("does not name its picture", "a ROS map has a line such as image: map.pgm"))?;
        let given = |key: &str, value: &Yaml| match value {
            Yaml::BadValue => Ok(None),
            _ => number(value).map(Some).ok_or_else(|| {
                Refusal::new(format!("has no plain number for `{key}`"), "write it with a point, as in 0.05")
            }),
        };
        let [x, y] = [0, 1].map(|axis| given("origin", &map["origin"][axis]));
        let [resolution, free] = ["resolution", "free_thresh"].map(|key| given(key, &map[key]));
        Ok(Self {
            image: beside(file, image),
            resolution: resolution?,
            origin: Vec2::new(x?.unwrap_or_default(), y?.unwrap_or_default())
                .clamp(Vec2::splat(-1e5), Vec2::splat(1e5)),
            negate: map["negate"].as_bool().unwrap_or(number(&map["negate"]).is_some_and(|negate| negate != 0.0)),
            mode: map["mode"].as_str().unwrap_or_default().to_lowercase(),
            free: free?.unwrap_or(0.196),
        })
    }

    pub fn drawing(&self, image: &Image, request: &PlanRequest) -> Result<FloorPlan, Refusal> {
        let occupancy = |pixel| match &*self.mode {
            "raw" => image.brightness(pixel) * 2.55,
            "scale" if image.opacity(pixel) < 1.0 => 1.0,
            _ if self.negate => image.brightness(pixel),
            _ => 1.0 - image.brightness(pixel),
        };
        let mut grid = image.grid(|pixel| occupancy(pixel) >= self.free);
        // ROS 2 saves a threshold by which its own grey is free. A map with nothing lighter means it for floor.
        if self.free > UNKNOWN.0 && (0..grid.walls.len()).any(|pixel| occupancy(pixel) < UNKNOWN.0 - UNKNOWN.1) {
            wall_off_outside(&mut grid, |pixel| (occupancy(pixel) - UNKNOWN.0).abs() < UNKNOWN.1);
        }
        Ok(FloorPlan { origin: self.origin, ..grid.drawing(request, self.resolution, false)? })
    }
}

/// Makes wall of the unknown that reaches the picture's edge.
fn wall_off_outside(grid: &mut WallGrid, is_unknown: impl Fn(usize) -> bool) {
    let (columns, lines) = (grid.columns, grid.lines);
    let rim =
        (0..columns).flat_map(|x| [(x, 0), (x, lines - 1)]).chain((0..lines).flat_map(|y| [(0, y), (columns - 1, y)]));
    let mut waiting: VecDeque<(usize, usize)> = rim.collect();
    while let Some((x, y)) = waiting.pop_front() {
        let pixel = y.wrapping_mul(columns).wrapping_add(x);
        if x < columns && y < lines && !grid.walls[pixel] && is_unknown(pixel) {
            grid.walls[pixel] = true;
            waiting.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
        }
    }
}

/// Where the picture is, inside the piece. ROS often saves a path on the machine that made the map, of which only the
/// name is any use.
fn beside(yaml: &str, image: &str) -> String {
    let mut parts: Vec<&str> = yaml.split('/').collect();
    parts.pop();
    let by_name = [&parts[..], &[image.rsplit(['/', '\\']).next().unwrap_or(image)]].concat().join("/");
    let is_inside = image.split('/').all(|part| match part {
        "." => true,
        ".." => parts.pop().is_some(),
        _ => {
            parts.push(part);
            !part.is_empty() && !part.contains([':', '\\'])
        }
    });
    if is_inside { parts.join("/") } else { by_name }.replace(':', "")
}
