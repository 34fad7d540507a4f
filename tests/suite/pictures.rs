//! An artist's pictures, as `sim --picture` and `--film` draw them. `tests/browser` does the same for projectors.

use tiny_skia::Pixmap;

use crate::support::*;

pub const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
pub const BLUE: [u8; 3] = [0, 0, 255];
const WHITE: [u8; 3] = [255; 3];

/// A picture has 140 pixels to the metre here, and a film 96.
const ROOM: &str = "room { size = { 10, 10 } }\n";

pub fn painted(width: u32, height: u32, color_at: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let pixels = Vec::from_iter((0..width * height).flat_map(|index| color_at(index % width, index / width)));
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

pub fn plain(width: u32, height: u32, color: [u8; 4]) -> Vec<u8> {
    painted(width, height, |_, _| color)
}

fn opaque([red, green, blue]: [u8; 3]) -> [u8; 4] {
    [red, green, blue, 255]
}

/// Twice as wide as it is high. Its head is red above and green below, and its tail is blue.
fn fish() -> Vec<u8> {
    painted(200, 100, |x, y| {
        opaque(if x < 100 {
            BLUE
        } else if y < 50 {
            RED
        } else {
            GREEN
        })
    })
}

/// A picture of the room, in metres.
pub struct Shot {
    pixels: Vec<[u8; 3]>,
    width: usize,
    scale: f32,
    margin: f32,
}

impl Shot {
    pub fn of_png(bytes: &[u8]) -> Self {
        let picture = Pixmap::decode_png(bytes).unwrap();
        let pixels = picture.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
        Self { pixels, width: picture.width() as usize, scale: 140.0, margin: 30.0 }
    }

    pub fn at(&self, x: f32, y: f32) -> [u8; 3] {
        let [column, row] = [x, 10.0 - y].map(|metres| (metres * self.scale + self.margin) as usize);
        self.pixels[row * self.width + column]
    }

    #[track_caller]
    pub fn shows(&self, x: f32, y: f32, color: [u8; 3]) {
        assert!(is_near(self.at(x, y), color), "at {x}, {y} is {:?}, and not {color:?}", self.at(x, y));
    }

    /// The left, bottom, right and top of all that has one of these colours, to 5 cm.
    fn extent(&self, colors: &[[u8; 3]]) -> [f32; 4] {
        let points = (0..250_000).map(|index| [(index % 500) as f32 / 50.0 + 0.01, (index / 500) as f32 / 50.0 + 0.01]);
        let inside = points.filter(|&[x, y]| colors.iter().any(|&color| is_near(self.at(x, y), color)));
        let extent = inside.fold([10.0f32, 10.0, 0.0, 0.0], |so_far, [x, y]| {
            [so_far[0].min(x), so_far[1].min(y), so_far[2].max(x), so_far[3].max(y)]
        });
        extent.map(|side| (side * 20.0).round() / 20.0)
    }
}

fn is_near(a: [u8; 3], b: [u8; 3]) -> bool {
    a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= 30)
}

pub fn picture(piece: &Piece, seconds: f32) -> Shot {
    assert_eq!(piece.succeed(&format!("sim . --seconds {seconds} --picture out.png")).log, "");
    Shot::of_png(&std::fs::read(piece.file("out.png")).unwrap())
}

/// A frame for each two ticks, from the second.
fn film(piece: &Piece, seconds: f32) -> Vec<Shot> {
    assert_eq!(piece.succeed(&format!("sim . --seconds {seconds} --film out.gif")).log, "");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut pixels = vec![[0; 3]; 960 * 960];
    let frames = options.read_info(std::fs::File::open(piece.file("out.gif")).unwrap()).unwrap().into_iter();
    let shot = |frame: gif::Frame| {
        let changed = pixels.iter_mut().zip(frame.buffer.chunks(4)).filter(|(_, new)| new[3] > 0);
        changed.for_each(|(old, new)| old.copy_from_slice(&new[..3]));
        Shot { pixels: pixels.clone(), width: 960, scale: 96.0, margin: 0.0 }
    };
    frames.map(Result::unwrap).map(shot).collect()
}

/// One creature of radius 1 in the middle.
fn posed(heading: u32, species: &str) -> Piece {
    let populate = format!("{ROOM}populate {{ 'fish', at = {{ 5, 5 }}, heading = {heading} }}");
    let piece = Piece::of(&populate, &format!("body {{ radius = 1 }}\n{species}"));
    piece.save("art/fish.png", fish());
    piece
}

fn looking(heading: u32, look: &str) -> Shot {
    picture(&posed(heading, &format!("look {{ image = 'art/fish.png', {look} }}")), 0.1)
}

#[test]
fn a_picture_faces_right_spans_the_diameter_and_is_centred() {
    let piece = posed(0, "look { image = 'art/fish.png', size = 1.5 }");
    for shot in [picture(&piece, 0.0), film(&piece, 0.1).pop().unwrap()] {
        assert_eq!(shot.extent(&[RED, GREEN, BLUE]), [3.5, 4.25, 6.5, 5.75]);
        [(5.1, 5.1), (6.4, 5.7)].into_iter().for_each(|(x, y)| shot.shows(x, y, RED));
        shot.shows(4.9, 5.1, BLUE);
        shot.shows(5.1, 4.9, GREEN);
    }
}

#[test]
fn fields_say_how_it_is_placed_and_turned() {
    // Where the red quarter is.
    let cases = [
        (90, "", [4.5, 5.0, 5.0, 6.0]),
        (180, "", [4.0, 4.5, 5.0, 5.0]),
        (180, "turn = 'mirror'", [4.0, 5.0, 5.0, 5.5]),
        (135, "turn = 'never'", [5.0, 5.0, 6.0, 5.5]),
        (0, "facing = 'left'", [4.0, 5.0, 5.0, 5.5]),
        (180, "facing = 'left', turn = 'mirror'", [5.0, 5.0, 6.0, 5.5]),
        (0, "facing = 'up'", [5.0, 4.0, 5.5, 5.0]),
        (0, "anchor = { 0, 1 }", [6.0, 5.5, 7.0, 6.0]),
    ];
    for (heading, look, red) in cases {
        assert_eq!(looking(heading, look).extent(&[RED]), red, "{look} at {heading}");
    }
}

#[test]
fn colours_and_stacking_work_on_a_picture() {
    looking(0, "tint = '#ffff00', tinted = 1").shows(4.5, 5.0, [255, 255, 0]);
    looking(0, "color = '#008080'").shows(4.5, 5.0, [0, 0, 128]);
    looking(0, "opacity = 0.5").shows(5.5, 5.2, [134, 13, 19]);
    assert!(looking(0, "glow = 1, color = '#ff0000'").at(5.0, 5.6)[0] > looking(0, "").at(5.0, 5.6)[0] + 40);
    for (look, color) in [("", WHITE), ("order = 1", BLUE), ("order = 1, blend = 'add'", WHITE)] {
        let piece = posed(0, &format!("look {{ image = 'art/fish.png', {look} }}"));
        piece.save("piece.lua", piece.read("piece.lua") + " populate { 'whale', at = { 5, 5 } }");
        piece.save("whale.lua", "body { radius = 2 } look { image = 'white.svg' }");
        piece.save("white.svg", "<svg viewBox='0 0 1 1'><rect width='1' height='1' fill='white'/></svg>");
        picture(&piece, 0.1).shows(4.5, 5.0, color);
    }
}

/// The colour of the middle, tick by tick, with repeats left out.
fn colors_seen(piece: &Piece, seconds: f32) -> Vec<[u8; 3]> {
    let known = |shot: &Shot| [RED, GREEN, BLUE].into_iter().find(|&color| is_near(shot.at(5.0, 5.0), color));
    let mut seen = Vec::from_iter(film(piece, seconds).iter().filter_map(known));
    seen.dedup();
    seen
}

#[test]
fn frames_are_played_in_their_order_however_they_were_saved() {
    let frame = |x: usize, name: &str| {
        format!(r#""{name}": {{ "frame": {{ "x": {x}, "y": 0, "w": 8, "h": 8 }}, "duration": 200 }}"#)
    };
    let json = format!(
        r#"{{ "frames": {{ {}, {}, {} }}, "meta": {{ "image": "C:\\Art\\strip.png", "frameTags": [
            {{ "name": "back", "from": 0, "to": 2, "direction": "reverse" }},
            {{ "name": "swing", "from": 0, "to": 2, "direction": "pingpong" }} ] }} }}"#,
        frame(0, "z 9.ase"),
        frame(8, "z 10.ase"),
        frame(16, "a 11.ase")
    );
    let cases = [
        ("image = 'f#.png', fps = 5", vec![RED, GREEN, BLUE]),
        ("image = 'strip.png', grid = { 4, 1 }, fps = 5", vec![RED, GREEN, BLUE]),
        ("image = 'strip.png', cell = { 8, 8 }, frames = { 3, 2 }, fps = 5", vec![BLUE, GREEN]),
        ("image = 'strip.json'", vec![RED, GREEN, BLUE]),
        ("image = 'strip.json', tag = 'back'", vec![BLUE, GREEN, RED]),
        ("image = 'strip.json', tag = 'swing'", vec![RED, GREEN, BLUE, GREEN]),
        ("image = 'strip.json', tag = 'z'", vec![RED, GREEN]),
    ];
    for (look, expected) in cases {
        let piece = posed(0, &format!("look {{ {look}, once = true }}"));
        for (name, color) in [("f9.png", RED), ("f10.png", GREEN), ("f011.png", BLUE), ("fx.png", WHITE)] {
            piece.save(name, plain(8, 8, opaque(color)));
        }
        piece.save(
            "strip.png",
            painted(32, 8, |x, _| [opaque(RED), opaque(GREEN), opaque(BLUE), [0; 4]][x as usize / 8]),
        );
        piece.save("strip.json", utf16(&format!("\u{feff}{json}"), u16::to_le_bytes));
        assert_eq!(colors_seen(&piece, 1.0), expected, "{look}");
    }
}

#[test]
fn a_stride_ties_frames_to_distance() {
    for (steer, count) in [("", 1), ("seek { { 99, 5 } }", 3)] {
        let look = "look { image = 'f#.png', stride = 0.3 }";
        let piece = posed(0, &format!("{look} state 's' {{ steer = {{ {steer} }}, max_speed = 0.4 }}"));
        (1..)
            .zip([RED, GREEN, BLUE])
            .for_each(|(n, color)| piece.save(&format!("f{n}.png"), plain(8, 8, opaque(color))));
        assert_eq!(colors_seen(&piece, 1.0).len().min(3), count);
    }
}

#[test]
fn each_bend_moves_a_still_picture_and_keeps_it_whole() {
    for bend in ["none", "swim", "flap", "crawl", "pulse"] {
        let frames =
            film(&posed(0, &format!("look {{ image = 'art/fish.png', bend = '{bend}', beat = 2, bending = 2 }}")), 0.5);
        let mut extents = Vec::from_iter(frames.iter().map(|shot| shot.extent(&[BLUE])));
        frames.iter().for_each(|shot| {
            [(4.6, 5.0, BLUE), (5.5, 5.15, RED)].into_iter().for_each(|(x, y, color)| shot.shows(x, y, color))
        });
        extents.dedup();
        assert_eq!(extents.len() > 2, bend != "none", "{bend}");
    }
}

#[test]
fn states_cross_fade_and_births_and_deaths_fade() {
    let egg = "backstage {} state 's' { run = function() wait(0.2) spawn('fish', { at = { 5, 5 } }) end }";
    let fish = "body { radius = 1 } look { image = 'red.png' }
        state 'young' { on = { after { 0.7, go = 'old' } } }
        state 'old' { look = { image = 'blue.png' }, run = function() wait(0.7) vanish() end }";
    let piece =
        Piece::new(&[("piece.lua", &format!("{ROOM}populate {{ 'egg' }}")), ("egg.lua", egg), ("fish.lua", fish)]);
    [("red.png", RED), ("blue.png", BLUE)]
        .iter()
        .for_each(|(name, color)| piece.save(name, plain(8, 8, opaque(*color))));
    let level = |level: u8| ["-", "some", "all"][usize::from(level > 50) + usize::from(level > 225)];
    let seen = film(&piece, 2.4).into_iter().map(|shot| shot.at(5.0, 5.0));
    let mut seen = Vec::from_iter(seen.map(|[red, _, blue]| format!("{} {}", level(red), level(blue))));
    seen.retain(|colors| !colors.contains("all some") && !colors.contains("some all"));
    seen.dedup();
    assert_eq!(seen, ["- -", "some -", "all -", "some some", "- all", "- some", "- -"]);
}

#[test]
fn layers_marks_and_the_blackout_are_placed_in_metres() {
    let piece = posed(
        0,
        "look { image = 'art/fish.png' } on { after { 0.1, run = function() leave_mark('spot', { at = { 8, 8 } }) end } }",
    );
    let scene = "backdrop 'b' { image = 'art/fish.png', rect = { 0, 0, 4, 2 } }
        foreground 'f' { color = '#ffffff', rect = { 5.5, 0, 1, 10 } }
        mark 'spot' { shape = 'dot', size = 1, color = '#00ff00', seconds = 100 }
        zone 'door' { rect = { 5, 8, 2, 1 } } blackout { zones = 'door', image = 'mask.png' }";
    piece.save("piece.lua", piece.read("piece.lua") + scene);
    piece.save("mask.png", painted(100, 100, |_, y| opaque(if y >= 95 { [0; 3] } else { WHITE })));
    let shot = film(&piece, 0.4).pop().unwrap();
    let expected = [(1.0, 1.0, BLUE), (3.0, 1.5, RED), (5.2, 5.2, RED), (5.8, 5.2, WHITE), (8.4, 8.0, GREEN)];
    expected.into_iter().for_each(|(x, y, color)| shot.shows(x, y, color));
    [(8.6, 8.0), (6.0, 8.5), (1.0, 0.2)].into_iter().for_each(|(x, y)| shot.shows(x, y, [0; 3]));
}

#[test]
fn a_bad_picture_gets_its_line_and_a_fix_and_the_piece_runs() {
    // Its header claims 60,000 pixels a side.
    let mut huge = Vec::new();
    png::Encoder::new(&mut huge, 60_000, 60_000).write_header().unwrap().write_chunk(png::chunk::IDAT, &[0]).unwrap();
    let linked = "<svg viewBox='0 0 9 9'><image href='art/fish.png' width='9' height='9'/></svg>";
    let cases: [(&str, &[u8], &str, &[&str]); 11] = [
        ("other.png", b"", "image = 'art/fsh.png'", &["no file called art/fsh.png", "the path starts"]),
        ("a.png", &fish()[..200], "image = 'a.png'", &["a.png is damaged", "export it again"]),
        ("a.png", b"", "image = 'a.png'", &["a.png is not a picture", "export it as PNG"]),
        ("a.png", &huge, "image = 'a.png'", &["too large, at 60000 by 60000", "the limit is 64000000"]),
        ("a.png", &vec![0; 33 << 20], "image = 'a.png'", &["cannot read a.png", "the limit is 33554432"]),
        ("a.svg", b"<svg>\n<g></svg>", "image = 'a.svg'", &["a.svg:2: the XML is broken"]),
        ("a.svg", linked.as_bytes(), "image = 'a.svg'", &["has a picture that is not drawn", "embed it"]),
        ("a.json", b"{\n\"frames\": 3 }", "image = 'a.json'", &["a.json:2: this is not a sprite sheet's JSON"]),
        ("a.png", &fish(), "image = 'a.png', cell = { 300, 9 }", &["200 by 100 pixels, and cannot be cut"]),
        ("a.png", &fish(), "image = 'a.png', frames = { 1, 2 }", &["has only 1 frame"]),
        ("a.png", &fish(), "image = 'b#.png'", &["no files like b#.png"]),
    ];
    for (name, bytes, look, parts) in cases {
        let piece = posed(0, &format!("look {{ {look}, color = '#ffffff' }}"));
        piece.save(name, bytes);
        let log = piece.succeed("sim . --seconds 0.1 --picture out.png").log;
        assert_has(&log, &[parts, &["warning", "fish.lua:2"]].concat());
        let shot = Shot::of_png(&std::fs::read(piece.file("out.png")).unwrap());
        assert_eq!(is_near(shot.at(5.0, 5.0), WHITE), bytes != linked.as_bytes(), "{look}");
    }
    assert_has(&posed(0, "look { image = '../a.png' }").refusal(), &["a file inside the piece"]);
}

#[test]
fn a_saved_picture_is_reloaded_and_a_damaged_save_is_reported_until_it_is_mended() {
    let piece = posed(0, "look { image = 'art/fish.png' }");
    let mut run = crate::running::Running::start(&piece, "--no-studio --record night");
    run.creatures();
    piece.save("art/fish.png", plain(8, 8, opaque(WHITE)));
    run.wait_for_log("reloaded art/fish.png");
    piece.save("art/fish.png", &fish()[..200]);
    run.wait_for_log("art/fish.png is damaged");
    run.creatures();
    run.end();
    piece.succeed("replay night --picture out.png");
    Shot::of_png(&std::fs::read(piece.file("out.png")).unwrap()).shows(4.5, 5.8, WHITE);
}

#[test]
fn a_shaders_inputs_are_knobs_and_its_faults_have_their_lines() {
    let shader = r#"/*{ "INPUTS": [
        { "NAME": "speed", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 2 },
        { "NAME": "color", "TYPE": "color" }, { "NAME": "ink", "TYPE": "image" } ] }*/ void main() {}"#;
    let with = |keys: &str, shader: &str| {
        let text = format!(
            "scent 'musk' {{}}\nbackdrop 'b' {{ shader = 'a.fs', {keys} }}
            preset 'p' {{ ['backdrop/b/speed'] = 2, ['backdrop/b/color/red'] = 0 }}"
        );
        Piece::new(&[("piece.lua", &text), ("a.fs", shader)])
    };
    assert_eq!(with("color = '#ff8000', ink = 'musk'", shader).show().trouble(), "");
    assert_has(&with("speed = 3", shader).refusal(), &["piece.lua:2", "at most 2"]);
    assert_has(&with("ink = 'must'", shader).refusal(), &["piece.lua:2", "musk"]);
    assert_has(&with("sped = 1", shader).show().trouble(), &["piece.lua:2", "speed"]);
    assert_has(&with("speed = 1", &shader.replace("2 },", "2 }")).show().trouble(), &["a.fs:3: its JSON is broken"]);
}

#[test]
fn mistakes_with_marks_and_sounds_are_named() {
    let marked =
        Piece::of(&format!("{ALONE}mark 'ripple' {{}}"), "state 's' { run = function() leave_mark('riple') end }");
    assert_has(&marked.show().ticks(2).trouble(), &["no mark called \"riple\"", "ripple"]);
    assert_has(&marked.succeed("check .").log, &["no mark called \"riple\"", "fish.lua:1"]);
    assert_has(&Piece::of(ALONE, "look { sound = 'hum' }").refusal(), &["no audio called \"hum\""]);
    assert_has(&Piece::of("backdrop 'b' {}", "").refusal(), &["a backdrop shows one thing"]);
}

#[test]
#[ignore = "needs ../shared"]
fn real_sheets_have_the_frames_that_their_makers_say() {
    let cases = [
        ("image = 'anim.gif'", 8),
        ("image = 'fly_sheet.png', grid = { 3, 1 }", 3),
        ("image = 'player_sheet.png', cell = { 72, 97 }", 11),
        ("image = 'texture.json', tag = 'walk'", 11),
        ("image = 'texture.json', tag = 'slime'", 3),
        ("image = '16x16Deliveryman.json', tag = 'walk'", 4),
        ("image = 'robot_walk#.png'", 8),
    ];
    let piece = posed(0, "");
    let folders = ["", "/robot_walk"].map(|inner| std::fs::read_dir(format!("{SHARED}/data/artwork{inner}")).unwrap());
    for file in folders.into_iter().flatten().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        piece.save(file.file_name().unwrap().to_str().unwrap(), std::fs::read(&file).unwrap());
    }
    for (look, frames) in cases {
        piece.save("fish.lua", format!("look {{ {look}, frames = {{ 1, 99 }} }}"));
        assert_has(&piece.show().trouble(), &[&format!("has only {frames} frames")]);
    }
    let photograph = std::fs::read(piece.file("Portrait_6.jpg")).unwrap();
    piece.save("Portrait_6.jpg", &photograph[..photograph.len() / 2]);
    piece.save("fish.lua", "look { image = 'Portrait_6.jpg' }");
    assert_has(&piece.show().trouble(), &["ends too soon"]);
}
