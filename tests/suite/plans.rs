//! Floor plans. Most are the same 20 by 10 m room, with a wall at x = 10 from the top down to y = 3.

use bestiary::{Show, Vec3};
use proptest::prelude::*;

use crate::support::*;

const ROUTER: &str = "body { radius = 0.05 } routes {}";

fn piece(room: &str, file: &str, contents: impl AsRef<[u8]>) -> Piece {
    let piece = Piece::of(room, ROUTER);
    piece.save(file, contents);
    piece
}

fn svg(attributes: &str, inner: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' {attributes}>\n{inner}\n</svg>"
    )
}

fn drawn(room: &str, inner: &str) -> Piece {
    piece(
        &format!("room {{ plan = 'floor.svg', width = 20, {room}"),
        "floor.svg",
        svg("viewBox='0 0 2000 1000'", inner),
    )
}

const WALL: &str = "<path id='divider' d='M1000 0V700' stroke='black' fill='none'/>";

/// The lowest point of the way from one side to the other, or `None` if there is none.
fn dip(show: &mut Show) -> Option<f32> {
    show.route("fish", Vec3::new(5.0, 8.0, 0.0), Vec3::new(15.0, 8.0, 0.0))?.iter().map(|at| at.y).reduce(f32::min)
}

#[track_caller]
fn assert_dips_to(piece: &Piece, y: f32) {
    let dip = dip(&mut piece.show()).unwrap();
    assert!((dip - y).abs() < 0.02, "{dip}");
}

#[test]
fn one_wall_reads_the_same_however_an_svg_draws_it() {
    for (attributes, inner) in [
        ("viewBox='0 0 2000 1000'", WALL),
        (
            "width='400mm' height='200mm' viewBox='-100 -50 200 100'",
            "<line x1='0' y1='-50' x2='0' y2='20' style='stroke:#000;stroke-width:0.1'/>",
        ),
        (
            "width='2000' height='1000'",
            "<g transform='translate(0,1000) scale(1,-1)'><g transform='rotate(90)'><polyline points='1e3,-1e3 3e2,-1e3' stroke='red'/></g></g>",
        ),
        (
            "viewBox='0 0 2000 1000'",
            "<defs><path id='half' d='m0 0v350' class='w'/><style>.w{stroke:#000}</style></defs><use xlink:href='#half' x='1000'/><use href='#half' x='1000' y='350'/>",
        ),
        (
            "viewBox='0 0 2000 1000'",
            "<rect width='2000' height='1000' fill='white'/><path d='M900 0V600A100 100 0 0 0 1100 600V0' stroke='black' fill='none'/>",
        ),
        (
            "viewBox='0 0 2000 1000'",
            "<rect x='980' width='40' height='700'/><g style='display:none'><path d='M1000 0V1000' stroke='black'/></g><text x='900' y='900' font-size='300'>Hall</text>",
        ),
        (
            "viewBox='0 0 2000 1000'",
            "<path d='M1000 0V670' stroke='black' stroke-width='60' stroke-linecap='square'/><path d='M1000 0V1000' stroke='black' visibility='hidden'/>",
        ),
        (
            "viewBox='0 0 2000 1000'",
            "<path d='M1000 0V1000' stroke='black'/><rect x='950' y='700' width='100' height='100' fill='#fff'/>",
        ),
        (
            "viewBox='0 0 2000 1000'",
            "<rect width='2000' height='1000'/><g fill='white'><path d='M20 20H990V980H20zM1010 20H1980V980H1010z'/><path d='M900 700H1100V800H900z'/></g>",
        ),
    ] {
        assert_dips_to(&piece("room { plan = 'floor.svg', width = 20 }", "floor.svg", svg(attributes, inner)), 2.95);
    }
    let bare = "<svg viewBox='0 0 2000 1000'><path d='M1000 0V700' stroke='black'/></svg>";
    assert_dips_to(
        &piece(
            "room { plan = 'plans/Floor.SVG', cell = 0.01 }",
            "plans/Floor.SVG",
            utf16(&format!("\u{feff}{bare}"), u16::to_le_bytes),
        ),
        2.95,
    );
}

#[test]
fn what_is_clipped_away_is_no_wall() {
    let (top, whole) = ("<rect width='2000' height='700'/>", "d='M1000 0V1000' stroke='black'");
    for (clip, drawn_in_it) in [
        (top, format!("<path {whole}/>")),
        (top, format!("<path {whole} stroke-width='20'/>")),
        (top, "<rect x='990' width='20' height='1000'/>".into()),
        ("<circle cx='1000' r='700'/>", format!("<path {whole}/>")),
        ("<rect width='2000' height='400'/><path d='M0 300V700H2000V300z'/>", format!("<path {whole}/>")),
        ("<path d='M0 0H2000V1000H0zM9 700H1900V1000H9z' clip-rule='evenodd'/>", format!("<path {whole}/>")),
        ("<rect width='200' height='70' transform='scale(10)'/>", format!("<path {whole}/>")),
        ("<rect width='2000' height='1000' clip-path='url(#top)'/>", format!("<path {whole}/>")),
        ("<rect width='2000' height='900'/>", format!("<path {whole} clip-path='url(#top)'/>")),
        // Illustrator draws a stroke inside a shape by clipping it to that shape.
        (
            "<path id='own' d='M903.3 0V600L1000.1 700L1107 600V0z'/>",
            "<use href='#own' fill='none' stroke='red'/>".into(),
        ),
    ] {
        let inner = format!(
            "<clipPath id='top'>{top}</clipPath><clipPath id='c'>{clip}</clipPath><g clip-path='url(#c)'>{drawn_in_it}</g>"
        );
        assert_dips_to(&drawn("}", &inner), 2.95);
    }
    for inner in [
        "<clipPath id='c'><rect x='-5' width='10' height='70'/></clipPath><path d='M0 0V100' stroke='black' transform='translate(1000) scale(10)' clip-path='url(#c)'/>",
        "<svg x='500' width='1000' height='700'><path d='M500 0V1000' stroke='black'/></svg>",
        "<symbol id='s' overflow='visible'><path d='M0 0V350' stroke='black'/></symbol><use href='#s' transform='translate(1000) scale(2)'/>",
        "<path d='M1000 0V1000' stroke='black'/><clipPath id='c'><rect y='700' width='2000' height='300'/></clipPath><rect width='2000' height='1000' fill='white' clip-path='url(#c)'/>",
    ] {
        assert_dips_to(&drawn("}", inner), 2.95);
    }
}

#[test]
fn a_stroke_that_does_not_scale_is_a_line() {
    let line = "d='M10 0V7' stroke='black' stroke-linecap='square'";
    for inner in [
        format!("<path {line} stroke-width='2' vector-effect='non-scaling-stroke'/>"),
        format!("<g stroke-width='2'><path {line} style='vector-effect: non-scaling-stroke'/></g>"),
        format!("<style>* {{ vector-effect: non-scaling-stroke; stroke-width: 2px }}</style><path {line}/>"),
        format!(
            "<defs><path id='a' {line} vector-effect='non-scaling-stroke'/></defs><use href='#a' stroke-width='2'/>"
        ),
    ] {
        assert_dips_to(&piece("room { plan = 'a.svg', cell = 1 }", "a.svg", svg("viewBox='0 0 20 10'", &inner)), 2.95);
    }
}

#[test]
fn a_layer_has_the_name_that_affinity_shows() {
    for names in ["serif:id='Outer walls'", "id='Outer-walls' serif:id='Outer walls'", "serif:id='Outer walls' id='a'"]
    {
        let inner =
            format!("<g xmlns:serif='http://www.serif.com/' {names}>{WALL}</g><path d='M1000 0V900' stroke='red'/>");
        assert_dips_to(&drawn("walls = 'Outer walls' }", &inner), 2.95);
    }
}

#[test]
fn style_sheets_cascade() {
    // Each sheet shows the wall and hides the line below it, which would close the way.
    let shapes = "<g id='plan' class='a'><path class='b c' d='M1000 0V700'/><path id='rest' class='c' style='opacity: 1' d='M1000 700V1000'/></g>";
    for sheet in [
        ".b { stroke: black }",
        "#rest { stroke: none } .c { stroke: black }",
        ".c { stroke: red } .c { stroke: none } .c.b { stroke: red }",
        "#plan path { stroke: red } #plan .b + path { stroke: none }",
        "g > :first-child { stroke: red }",
        ".c { stroke: red; opacity: 0 } .a .b { opacity: 1 } #rest { opacity: 0 !important }",
        "<![CDATA[ /* } .c { stroke: red } */ @media print { .c { stroke: red } } .x, .b { font-family: \"A&B<\"; stroke: red } ]]>",
    ] {
        assert_dips_to(&drawn("}", &format!("<style>{sheet}</style>{shapes}")), 2.95);
    }
}

#[test]
fn close_hatching_is_a_wall_and_endless_cross_hatching_is_refused() {
    let lines = |count: u16, path: fn(f32) -> String| {
        String::from_iter(
            (0..count).map(|line| format!("<path d='{}' stroke='black'/>", path(f32::from(line) / f32::from(count)))),
        )
    };
    let hatch = drawn(
        "} populate { 'fish', count = 300 }",
        &lines(5000, |share| format!("M{} 0l50 700", 950.0 + share * 50.0)),
    );
    assert_dips_to(&hatch, 2.95);
    let zigzag = String::from_iter((0..2500).map(|turn| format!("{0} 0 {0} 700 ", 975.0 + turn as f32 / 50.0)));
    assert_dips_to(&drawn("}", &format!("<polyline points='{zigzag}' stroke='black' fill='none'/>")), 2.95);
    let is_inside = |at: &Vec3| at.y > 3.0 && (9.5..10.0).contains(&(at.x - (10.0 - at.y) / 14.0));
    assert!(!positions(&mut hatch.show()).iter().any(is_inside));
    let across = lines(1000, |share| format!("M0 {}h2000", share * 1000.0));
    let down = lines(1000, |share| format!("M{} 0v1000", share * 2000.0));
    assert_has(&drawn("}", &(across + &down)).refusal(), &["places where lines cross", "`ignore`"]);
}

#[test]
fn the_unknown_round_a_ros_2_map_is_outside_and_that_within_it_is_floor() {
    use png::{BitDepth::Eight, ColorType::*};
    // The left half was never seen, and no wall parts it from the floor. In the right half is an unseen patch.
    let kinds = (0..200 * 100).map(|pixel| match (pixel % 200, pixel / 200) {
        (..100, _) => 0,
        (120..180, 20..80) => 1,
        _ => 2,
    });
    let picture = |color, values: [&[u8]; 3]| {
        png(color, Eight, &Vec::from_iter(kinds.clone().flat_map(|kind| values[kind]).copied()))
    };
    for (more, picture, is_patch_floor) in [
        ("mode: trinary", picture(Grayscale, [&[205], &[205], &[254]]), true),
        ("negate: 1", picture(Grayscale, [&[50], &[50], &[1]]), true),
        ("mode: scale", picture(GrayscaleAlpha, [&[128, 0], &[128, 0], &[255, 255]]), false),
        ("mode: raw", picture(Grayscale, [&[255], &[100], &[0]]), false),
    ] {
        let yaml = format!("image: a.png\nresolution: 0.1\nfree_thresh: 0.25\n{more}");
        let piece = piece("room { plan = 'a.yaml' } populate { 'fish', count = 200 }", "a.yaml", yaml);
        piece.save("a.png", picture);
        let all = positions(&mut piece.show());
        assert!(all.iter().all(|at| at.x > 10.0), "{more}");
        assert_eq!(all.iter().any(|at| at.distance(Vec3::new(15.0, 5.0, 0.0)) < 2.0), is_patch_floor, "{more}");
    }
}

#[test]
fn loose_strokes_are_joined_across_small_gaps() {
    let strokes: String = (0..100).map(|index| format!("<path d='M1000 {}v4' stroke='black'/>", index * 7)).collect();
    let with_gaps = |gaps: &str| {
        let piece = drawn(&format!("{gaps} }}"), &strokes);
        piece.save("fish.lua", "body { radius = 0.005 } routes {}");
        dip(&mut piece.show()).unwrap()
    };
    assert!(with_gaps("") < 3.05 && with_gaps("gaps = 0") > 7.9);
}

#[test]
fn the_artist_says_which_layers_colours_or_ids_are_walls() {
    let inner = format!(
        "<g inkscape:label='Structure'>{WALL}</g><g inkscape:label='Furniture'><path class='sofa' d='M1000 700V900' stroke='#f80'/></g>"
    );
    assert_dips_to(&drawn("}", &inner), 0.95);
    for choice in [
        "walls = 'structure'",
        "walls = { 'divider' }",
        "walls = '#000'",
        "ignore = 'Furniture'",
        "ignore = 'sofa'",
        "ignore = '#FF8800'",
    ] {
        assert_dips_to(&drawn(&format!("{choice} }}"), &inner), 2.95);
    }
    assert_has(
        &drawn("walls = 'Strucure' }", &inner).refusal(),
        &["piece.lua:1", "called \"Strucure\"", "did you mean \"Structure\""],
    );
    assert_has(&drawn("}", &inner).succeed("check .").log, &["20.00 by 10.00 m", "\"Furniture\" 1", "\"#ff8800\" 1"]);
}

#[test]
fn named_shapes_become_zones_places_paths_flows_and_doors() {
    let inner = format!(
        "{WALL}<circle id='pond' cx='500' cy='800' r='100' fill='blue'/><rect inkscape:label='Way in' x='1800' y='100' width='20' height='20'/>
         <path id='river' d='M100 500H900' stroke='blue'/><line id='gate' x1='1000' y1='700' x2='1000' y2='1000' stroke='red'/>"
    );
    let piece = drawn(
        "origin = { 100, 0 } } zone 'pond' {} place 'door' { shape = 'Way in' } path 'river' {} door 'gate' { open = true }
         flow 'stream' { along = 'river', speed = 1, width = 1 } populate { 'fish', at = 'door' } populate { 'fish', at = { 102, 5 } } populate { 'fish', zone = 'pond', count = 50 }",
        &inner,
    );
    let mut show = piece.show();
    let all = positions(show.seconds(2.0));
    assert_near(all[0], [118.1, 8.9], 1e-3);
    assert_near(all[1], [104.0, 5.0], 1e-2);
    assert!(all[2..].iter().all(|at| at.distance(Vec3::new(105.0, 2.0, 0.0)) < 1.0));
    assert_eq!(show.route("fish", Vec3::new(101.0, 2.0, 0.0), Vec3::new(119.0, 2.0, 0.0)).unwrap().len(), 1);
    assert_has(&drawn("} zone 'pnod' {}", &inner).refusal(), &["no shape called \"pnod\"", "did you mean \"pond\""]);
}

/// At ten pixels a metre.
fn pixels(wall: u8, floor: u8) -> Vec<u8> {
    (0..200 * 100)
        .map(|pixel| if (99..101).contains(&(pixel % 200)) && pixel / 200 < 70 { wall } else { floor })
        .collect()
}

fn png(color: png::ColorType, depth: png::BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 200, 100);
    encoder.set_color(color);
    encoder.set_depth(depth);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

#[test]
fn pictures_and_maps_read_as_the_same_room() {
    use png::{BitDepth::*, ColorType::*};
    let each = |sample: fn(u8) -> Vec<u8>| Vec::from_iter(pixels(0, 255).into_iter().flat_map(sample));
    let pgm = |wall, floor| [&b"P5\n# saved by hand\n200 100\n255\n"[..], &pixels(wall, floor)].concat();
    let rows: String =
        pixels(b'@', b'.').chunks(200).map(|row| format!("{}\r\n", String::from_utf8_lossy(row))).collect();
    for (file, scale, bytes) in [
        ("a.png", "width = 20", png(Grayscale, Eight, &pixels(0, 255))),
        ("a.png", "cell = 0.1", png(Grayscale, Sixteen, &each(|grey| vec![grey; 2]))),
        ("a.png", "size = { 20, 10 }", png(Rgba, Eight, &each(|grey| vec![0, 0, 0, 255 - grey]))),
        (
            "a.png",
            "width = 20, walls = '#ff0'",
            png(Rgb, Eight, &each(|grey| if grey == 0 { vec![250, 240, 9] } else { vec![20; 3] })),
        ),
        ("a.pgm", "cell = 0.1", pgm(0, 254)),
        (
            "a.pgm",
            "cell = 0.1",
            format!("P2 200 100 1\n{}", String::from_iter(pixels(0, 1).iter().map(|pixel| format!("{pixel} ")))).into(),
        ),
        ("a.map", "cell = 0.1", format!("\u{feff}type octile\r\nheight 100\r\nwidth 200\r\nmap\r\n{rows}\r\n").into()),
    ] {
        assert_dips_to(&piece(&format!("room {{ plan = '{file}', {scale} }}"), file, bytes), 2.95);
    }
    for (yaml, wall, floor) in [
        ("image: a.pgm\nnegate: 0", 205, 254),
        ("image: /home/robot/a.pgm\nnegate: 1", 255, 0),
        ("image: './a.pgm'\nfree_thresh: 0.25", 0, 205),
    ] {
        let piece = piece(
            "room { plan = 'maps/a.yaml' }",
            "maps/a.yaml",
            format!("{yaml}\nresolution: 0.1\norigin: [0.0, 1, 0.0]\n"),
        );
        piece.save("maps/a.pgm", pgm(wall, floor));
        assert_dips_to(&piece, 3.95);
    }
}

#[test]
fn nobody_is_put_inside_a_thick_wall_a_cavity_or_beyond_the_floor() {
    let inner = "<rect width='500' height='1000'/><path d='M1000 0V1000M1035 0V1000' stroke='black'/>";
    let all =
        |room: &str| positions(&mut drawn(&format!("{room} }} populate {{ 'fish', count = 500 }}"), inner).show());
    assert!(
        all("").iter().all(|at| at.x > 5.0 && !(10.0..10.35).contains(&at.x)) && all("").iter().any(|at| at.x > 11.0)
    );
    assert!(all("floor = { 7, 5 }").iter().all(|at| (5.0..10.0).contains(&at.x)));
}

#[test]
fn a_place_inside_a_wall_is_named_and_reached_as_nearly_as_can_be() {
    let piece =
        drawn("} place 'safe' { 4, 5 } populate { 'fish', at = { 9, 9 } }", "<rect width='500' height='1000'/>");
    piece.save("fish.lua", "state 'go' { steer = { travel { 'safe', weight = 3 } }, on = { arrived { go = 'rest' } } } state 'rest' { steer = { slow { weight = 3 } } }");
    let mut show = piece.show();
    assert_has(&show.trouble(), &["the place \"safe\" is inside a wall", "piece.lua:1"]);
    assert_eq!(show.seconds(10.0).state(), "rest");
    assert_near(show.position(), [5.1, 5.0], 0.1);
}

#[test]
fn a_saved_plan_reloads_and_frees_whoever_it_catches() {
    let piece = drawn("} populate { 'fish', at = { 4, 5 } }", WALL);
    let mut show = piece.show();
    piece.save("floor.svg", "<svg viewBox='0 0 2000 1000'><path d='M1000");
    assert_has(&show.reload().unwrap_err().to_string(), &["floor.svg:1", "XML is broken", "carries on"]);
    assert!(dip(show.ticks(1)).unwrap() < 3.0);
    piece.save("floor.svg", svg("viewBox='0 0 2000 1000'", "<rect x='100' y='0' width='380' height='1000'/>"));
    show.reload().unwrap();
    assert_near(show.ticks(1).position(), [4.88, 5.0], 0.04);
    assert_eq!(dip(&mut show), Some(8.0));
}

#[test]
fn a_plan_goes_into_recordings_and_copies() {
    let piece = drawn("} populate { 'fish', count = 9 }", WALL);
    piece.save("fish.lua", "state 's' { steer = { travel { { 15, 8 }, weight = 9 } } }");
    piece.succeed("run . --no-studio --seconds 0.5 --record a.rec --report live");
    piece.succeed("new copy --from .");
    std::fs::remove_file(piece.file("floor.svg")).unwrap();
    piece.succeed("replay a.rec --report replayed");
    assert_eq!(piece.json("live")["hash"], piece.json("replayed")["hash"]);
    piece.succeed("check copy --picture room.png");
    assert!(std::fs::read(piece.file("room.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_bad_plan_gets_a_message_that_names_the_cause() {
    let bomb: String = (1..9)
        .map(|level| format!("<g id='g{level}'>{}</g>", format!("<use href='#g{}'/>", level - 1).repeat(9)))
        .collect();
    let laughs = format!("<!DOCTYPE svg [<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>]>{}", svg("", "<text>&b;</text>"));
    let mut huge = png(png::ColorType::Grayscale, png::BitDepth::Eight, &pixels(0, 255));
    huge.truncate(60);
    let noise: Vec<u8> =
        (0..1000 * 1000).map(|pixel| if pixel % 2 == 0 && pixel / 1000 % 2 == 0 { 0 } else { 255 }).collect();
    for (file, scale, contents, message) in [
        ("a.svg", "", svg("width='20cm' height='10cm'", WALL).into_bytes(), "does not say how large the room is"),
        ("a.svg", "width = 20", svg("", "<g>\n<path></g>").into(), "a.svg:3: the XML is broken"),
        (
            "a.svg",
            "width = 20",
            svg("viewBox='0 0 9 9'", "<image href='/etc/hostname' width='9' height='9'/>").into(),
            "only an embedded picture",
        ),
        ("a.svg", "width = 20", svg("", &format!("<path id='g0' d='M0 0H9'/>{bomb}")).into(), "too large a drawing"),
        ("a.svg", "width = 20", svg("", &"<g>".repeat(100_000)).into(), "too large a drawing"),
        ("a.svg", "width = 20", laughs.into(), "too large a drawing"),
        ("a.svg", "width = 20", svg("", "<path d='M0 0A4e95 420 0 0 1 9 9'/>").into(), "a.svg:2: a curve is too large"),
        ("a.svg", "cell = 1000", svg("viewBox='0 0 99 99'", WALL).into(), "would be 99000 by 99000 m"),
        ("a.png", "width = 20", huge, "not a whole PNG"),
        ("a.png", "width = 20", b"\xff\xd8\xff".into(), "is a JPEG"),
        ("a.pgm", "width = 20", b"P5 90000 90000 255\n".into(), "the limit is 1 to 36000000 pixels"),
        ("a.pgm", "width = 20", b"P5 9 9 255\nabc".into(), "3 of its 81 pixels"),
        ("a.pgm", "width = 20", b"P2 1 1 9 0".into(), "is all wall"),
        ("a.pgm", "width = 20", [&b"P5 1000 1000 255\n"[..], &noise].concat(), "too much detail"),
        ("a.map", "", b"type octile\nheight 2\nwidth 2\nmap\n..\n...\n".into(), "a.map:6: this row has 3 cells"),
        ("a.yaml", "", b"resolution: 0.1".into(), "does not name its picture"),
        ("a.yaml", "", b"image: ../../secret.pgm".into(), "the piece has no file called secret.pgm"),
        ("a.dwg", "", b"".into(), "export it as SVG or PNG"),
    ] {
        assert_has(
            &piece(&format!("room {{ plan = '{file}', {scale} }}"), file, contents).refusal(),
            &[message, "piece.lua:1"],
        );
    }
    assert_has(
        &Piece::of("room { plan = '../floor.svg', width = 9 }", "").refusal(),
        &["must be a file inside the piece"],
    );
    assert_has(&drawn("}", "").show().trouble(), &["floor.svg has no walls"]);
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_a_plan_out_of_the_piece() {
    let (outside, piece) = (drawn("}", WALL), Piece::of("room { plan = 'floor.svg', width = 20 }", ""));
    std::os::unix::fs::symlink(outside.file("floor.svg"), piece.file("floor.svg")).unwrap();
    assert_has(&piece.refusal(), &["cannot read floor.svg", "outside the piece"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_damaged_plan_is_read_or_refused_and_never_panics(kind in 0..4usize, changes in prop::collection::vec((0..400usize, prop::sample::select(&b"0199-.e <>/'\n#@z\xff"[..])), 1..4)) {
        let (file, mut bytes): (_, Vec<u8>) = [
            ("a.svg", svg("viewBox='0 0 200 100'", "<g transform='scale(1.5)'><path d='M10 10C20 80 90 90 99 9z' stroke='red' stroke-width='4'/><circle cx='50' cy='20' r='9'/></g>").into()),
            ("a.pgm", b"P2 4 3 9 9 9 0 9 9 0 9 9 0 9 9 9".into()),
            ("a.map", b"type octile\nheight 3\nwidth 3\nmap\n.@.\n@..\n..T\n".into()),
            ("a.yaml", b"image: b.pgm\nresolution: 0.5\norigin: [1.0, 2.0, 0]\n".into()),
        ][kind].clone();
        let length = bytes.len();
        changes.iter().for_each(|&(place, byte)| bytes[length - 1 - place % length.min(140)] = byte);
        let piece = piece(&format!("room {{ plan = '{file}', width = 20 }} populate {{ 'fish', count = 3 }}"), file, bytes);
        piece.save("b.pgm", "P2 2 1 9 0 9");
        match Show::open(piece.path(), Default::default()) {
            Ok(mut show) => prop_assert!(positions(show.ticks(2)).iter().all(|at| at.is_finite())),
            Err(error) => prop_assert!(error.to_string().contains("piece.lua:1"), "{error}"),
        }
    }
}
