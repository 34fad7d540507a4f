//! Drawings lifted from photographs, and the colouring sheet.

use bestiary::Vec3;
use tiny_skia::{
    BlendMode, Color, FillRule, IntSize, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform,
};

use crate::support::*;

const SIZE: [u32; 2] = [480, 360];
const PENCIL: [u8; 3] = [50, 50, 60];
const RED: [u8; 3] = [230, 40, 40];
const BLUE: [u8; 3] = [40, 80, 230];

fn paint([red, green, blue]: [u8; 3]) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn paper([width, height]: [u32; 2]) -> Pixmap {
    let mut paper = Pixmap::new(width, height).unwrap();
    paper.fill(Color::WHITE);
    paper
}

fn fish() -> Path {
    let mut path = PathBuilder::new();
    path.move_to(400.0, 180.0);
    path.cubic_to(340.0, 50.0, 220.0, 70.0, 150.0, 160.0);
    [(80.0, 110.0), (80.0, 250.0), (150.0, 200.0)].into_iter().for_each(|(x, y)| path.line_to(x, y));
    path.cubic_to(220.0, 290.0, 340.0, 310.0, 400.0, 180.0);
    path.finish().unwrap()
}

fn filled(mut picture: Pixmap, color: [u8; 3]) -> Pixmap {
    picture.fill_path(&fish(), &paint(color), FillRule::Winding, Transform::identity(), None);
    picture
}

fn fish_on_nothing() -> Pixmap {
    filled(Pixmap::new(SIZE[0], SIZE[1]).unwrap(), RED)
}

/// With a gap of this length every so often.
fn outlined(color: [u8; 3], gap: f32) -> Pixmap {
    let (mut picture, dash) = (paper(SIZE), StrokeDash::new(vec![280.0, gap], 0.0));
    let stroke = Stroke { width: 2.5, dash, ..Stroke::default() };
    picture.stroke_path(&fish(), &paint(color), &stroke, Transform::identity(), None);
    picture
}

fn blot(picture: &mut Pixmap, [x, y, width, height]: [f32; 4], color: [u8; 3]) {
    let crayon = Paint { blend_mode: BlendMode::Multiply, ..paint(color) };
    picture.fill_rect(Rect::from_xywh(x, y, width, height).unwrap(), &crayon, Transform::identity(), None);
}

/// From the place of each pixel, from 0 to 1.
fn painted([width, height]: [u32; 2], color_at: impl Fn(f32, f32) -> Vec3) -> Pixmap {
    let pixels = (0..width * height).flat_map(|index| {
        let [x, y] = [(index % width, width), (index / width, height)].map(|(at, of)| (at as f32 + 0.5) / of as f32);
        color_at(x, y).extend(255.0).to_array().map(|level| level as u8)
    });
    Pixmap::from_vec(pixels.collect(), IntSize::from_wh(width, height).unwrap()).unwrap()
}

fn color(picture: &Pixmap, x: f32, y: f32) -> Option<Vec3> {
    let is_within = (0.0..1.0).contains(&x) && (0.0..1.0).contains(&y);
    let pixel =
        picture.pixel((x * picture.width() as f32) as u32, is_within.then_some(y * picture.height() as f32)? as u32)?;
    Some(Vec3::new(pixel.red().into(), pixel.green().into(), pixel.blue().into()))
}

/// From -1 to 1.
fn noise(x: f32, y: f32) -> f32 {
    let bits = (u64::from(x.to_bits()) << 32 | u64::from(y.to_bits())).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as f32 / 127.5 - 1.0
}

/// Under a warm lamp to one side, with grain, and a hard bluish shadow across the middle.
fn photographed(scene: &Pixmap) -> Pixmap {
    painted([scene.width(), scene.height()], |x, y| {
        let shadow = if x + 0.5 * y > 0.85 { Vec3::new(0.55, 0.57, 0.62) } else { Vec3::ONE };
        color(scene, x, y).unwrap() * Vec3::new(0.9, 0.85, 0.75) * (1.0 - 0.3 * y) * shadow + 3.0 * noise(x, y)
    })
}

fn wood(y: f32) -> Vec3 {
    Vec3::new(170.0, 115.0, 70.0) * (1.0 + 0.1 * (y * 200.0).sin())
}

/// A sheet on a table, turned and seen at a slant.
fn askew(sheet: &Pixmap, degrees: f32) -> Pixmap {
    let (sin, cos) = degrees.to_radians().sin_cos();
    painted([1000, 1000], |x, y| {
        let depth = 1.0 + 0.5 * (y - 0.5);
        let (across, down) = ((x - 0.5) / depth * 1.5, (y - 0.5) / depth * 1.7);
        color(sheet, 0.5 + across * cos + down * sin, 0.5 + (down * cos - across * sin) * 1.414).unwrap_or(wood(y))
    })
}

fn load(piece: &Piece, name: &str) -> Pixmap {
    Pixmap::load_png(piece.file(name)).unwrap()
}

fn cut(photo: &Pixmap, flags: &str) -> Pixmap {
    let piece = Piece::new(&[]);
    piece.save("in.png", photo.encode_png().unwrap());
    piece.succeed(&format!("cutout in.png out.png {flags}"));
    load(&piece, "out.png")
}

/// Intersection over union. The mask is red or white on the figure.
fn overlap(cutout: &Pixmap, mask: &Pixmap) -> f32 {
    assert_eq!([cutout.width(), cutout.height()], [mask.width(), mask.height()]);
    let pairs = cutout.pixels().iter().zip(mask.pixels()).map(|(cut, mask)| (cut.alpha() > 127, mask.red() > 127));
    pairs.clone().filter(|&(a, b)| a && b).count() as f32 / pairs.filter(|&(a, b)| a || b).count() as f32
}

#[track_caller]
fn assert_lifts_the_fish(scene: &Pixmap) {
    let overlap = overlap(&cut(&photographed(scene), "--whole"), &fish_on_nothing());
    assert!(overlap > 0.9, "{overlap}");
}

#[track_caller]
fn assert_color(picture: &Pixmap, [x, y]: [f32; 2], wanted: [u8; 3]) {
    let found = color(picture, x, y).unwrap();
    assert!(found.abs_diff_eq(Vec3::from(wanted.map(f32::from)), 30.0), "{found} at {x}, {y}");
}

/// The fish has a picture, and the crab has none.
fn aquarium() -> Piece {
    let piece = Piece::of(
        "room { size = { 9, 9 } } populate { 'fish' } populate { 'crab' }",
        "look { image = 'fish.png' } state 's' {}",
    );
    piece.save("crab.lua", "state 's' {}");
    piece.save("fish.png", fish_on_nothing().encode_png().unwrap());
    piece
}

fn printed(piece: &Piece, species: &str) -> Pixmap {
    piece.succeed(&format!("sheet . {species} sheet.png"));
    load(piece, "sheet.png")
}

#[test]
#[ignore = "needs ../shared"]
fn real_drawings_overlap_their_masks_in_any_light() {
    for number in 1..=4 {
        let load = |end: &str| Pixmap::load_png(format!("{SHARED}/data/drawings/char{number}{end}.png")).unwrap();
        for photo in [load(""), photographed(&load(""))] {
            let overlap = overlap(&cut(&photo, "--whole"), &load("_mask"));
            assert!(overlap >= 0.9, "char{number}: {overlap}");
        }
    }
}

#[test]
fn an_open_outline_holds_the_paper_within_it() {
    assert_lifts_the_fish(&outlined(PENCIL, 25.0));
}

#[test]
fn faint_pencil_is_seen_in_a_shadow() {
    assert_lifts_the_fish(&outlined([205, 220, 245], 0.0));
}

#[test]
fn colour_needs_no_outline() {
    [[255, 235, 120], [200, 225, 250], PENCIL]
        .into_iter()
        .for_each(|it| assert_lifts_the_fish(&filled(paper(SIZE), it)));
}

#[test]
fn the_table_and_a_name_in_the_corner_are_left_out() {
    let mut page = outlined(PENCIL, 0.0);
    (0..5).for_each(|letter| blot(&mut page, [70.0 + 8.0 * letter as f32, 50.0, 2.0, 14.0], PENCIL));
    for table in [wood, |y| Vec3::splat(wood(y).x)] {
        let is_page =
            |x: f32, y: f32| (x - 0.5 + 0.06 * (y - 0.5)).abs() < 0.42 && (y - 0.5 - 0.06 * (x - 0.5)).abs() < 0.42;
        assert_lifts_the_fish(&painted(
            SIZE,
            |x, y| if is_page(x, y) { color(&page, x, y).unwrap() } else { table(y) },
        ));
    }
}

#[test]
fn a_cutout_is_cropped_and_its_paper_is_white_even_in_the_shadow() {
    let cutout = cut(&photographed(&outlined(PENCIL, 0.0)), "");
    assert!((320..340).contains(&cutout.width()), "{}", cutout.width());
    [[0.4, 0.5], [0.85, 0.5]].into_iter().for_each(|at| assert_color(&cutout, at, [255; 3]));
    assert_eq!(cutout.pixels()[0].alpha(), 0);
}

#[test]
fn a_picture_with_transparency_is_only_cropped() {
    let cutout = cut(&fish_on_nothing(), "");
    assert_eq!((cutout.width(), color(&cutout, 0.5, 0.5)), (320, Some(RED.map(f32::from).into())));
}

#[test]
fn what_has_no_drawing_is_refused() {
    let (black, clear) = (painted(SIZE, |_, _| Vec3::ZERO), Pixmap::new(9, 9).unwrap());
    let piece = Piece::new(&[]);
    for photo in [photographed(&paper(SIZE)), paper([1, 1]), paper([1, 10_000]), black, clear] {
        piece.save("in.png", photo.encode_png().unwrap());
        let ended = piece.bestiary("cutout in.png out.png");
        assert_eq!(ended.code, 1);
        assert_has(&ended.log, &["in.png", "has no drawing on it"]);
    }
}

#[test]
fn a_coloured_sheet_gives_its_species_and_comes_out_upright_from_any_side() {
    let piece = aquarium();
    let mut sheet = printed(&piece, "fish");
    let (width, height) = (sheet.width() as f32, sheet.height() as f32);
    blot(&mut sheet, [0.58 * width, 0.3 * height, 0.12 * width, 0.15 * height], RED);
    blot(&mut sheet, [0.45 * width, 0.55 * height, 0.12 * width, 0.15 * height], BLUE);
    // Crayon through two of the targets and along the strip.
    blot(&mut sheet, [0.0, 0.925 * height, width, 0.008 * height], RED);
    for degrees in [20.0, 180.0, 265.0] {
        piece.save("in.png", photographed(&askew(&sheet, degrees)).encode_png().unwrap());
        assert_has(&piece.succeed("cutout in.png out.png --piece .").log, &["it is on the sheet of fish"]);
        let cutout = load(&piece, "out.png");
        let aspect = cutout.width() as f32 / cutout.height() as f32;
        let drawn = fish().compute_tight_bounds().unwrap();
        assert!((aspect / (drawn.width() / drawn.height()) - 1.0).abs() < 0.04, "{aspect}");
        assert_color(&cutout, [0.68, 0.3], RED);
        assert_color(&cutout, [0.51, 0.7], BLUE);
    }
}

#[test]
fn the_print_on_a_sheet_is_no_drawing() {
    let piece = aquarium();
    let mut sheet = printed(&piece, "crab");
    assert_has(&piece.bestiary("cutout sheet.png out.png").log, &["has no drawing on it"]);
    blot(&mut sheet, [900.0, 600.0, 400.0, 400.0], BLUE);
    piece.save("in.png", sheet.encode_png().unwrap());
    assert_has(&piece.succeed("cutout in.png out.png --piece .").log, &["it is on the sheet of crab"]);
    assert!((400..430).contains(&load(&piece, "out.png").width()));
    assert!(!piece.succeed("cutout fish.png out.png --piece .").log.contains("sheet of"));
}
