//! Visitors from videos, which needs ffmpeg.

use glam::Vec2;

use crate::clear_mot::{People, Score, ids};
use crate::scanned_room::Walk;
use crate::support::*;

/// The picture covers a room of 8 by 6 m from above.
const PIXELS_PER_METRE: f32 = 30.0;

const COATS: [[f32; 3]; 2] = [[50.0, 110.0, 160.0], [45.0, 150.0, 110.0]];

/// Ten frames a second of a tiled floor. People are ovals with shadows, and `light` is given the time and a place.
fn filmed(seconds: f32, walks: &[Walk], light: impl Fn(f32, Vec2) -> f32) -> Piece {
    let (mut video, mut seed) = (b"YUV4MPEG2 W240 H180 F10:1 Ip A1:1 C444\n".to_vec(), 1u32);
    for time in (0..(seconds * 10.0) as u32).map(|frame| frame as f32 / 10.0) {
        let people: Vec<(Vec2, [f32; 3])> =
            walks.iter().zip(COATS).filter_map(|(walk, coat)| Some((walk.at(time)?, coat))).collect();
        let pixel = |index: u32| {
            let place = Vec2::new((index % 240) as f32 + 0.5, 179.5 - (index / 240) as f32) / PIXELS_PER_METRE;
            let is_in = |middle: Vec2| ((place - middle) / Vec2::new(0.22, 0.3)).length() < 1.0;
            let shade = if people.iter().any(|person| is_in(person.0 + Vec2::new(0.4, 0.2))) { 0.75 } else { 1.0 };
            let tile = (120.0 + 14.0 * (place.floor().element_sum() % 2.0)) * shade;
            let [y, u, v] =
                people.iter().find(|person| is_in(person.0)).map_or([tile, 128.0, 128.0], |person| person.1);
            seed = seed.wrapping_mul(1664525).wrapping_add(1013904223);
            [16.0 + (y - 16.0) * light(time, place) + (seed >> 29) as f32, u, v].map(|level| level as u8)
        };
        let pixels: Vec<[u8; 3]> = (0..240 * 180).map(pixel).collect();
        video.extend(b"FRAME\n");
        video.extend((0..3).flat_map(|plane| pixels.iter().map(move |pixel| pixel[plane])));
    }
    let corners = "{ {{0,0},{0,6}}, {{1,0},{8,6}}, {{1,1},{8,0}}, {{0,1},{0,0}} }";
    let piece = Piece::new(&[(
        "piece.lua",
        &format!("room {{ size = {{ 8, 6 }} }} tracker 'a' {{ camera = '-a: b.y4m', calibrate = {corners} }}"),
    )]);
    piece.save("-a: b.y4m", video);
    piece
}

fn score(walks: &[Walk], ticks: &[People]) -> Score {
    let mut score = Score::default();
    for (tick, seen) in ticks.iter().enumerate() {
        score.add(
            &walks.iter().zip(0..).filter_map(|(walk, id)| Some((id, walk.at(tick as f32 / 30.0)?))).collect(),
            seen,
            0.3,
        );
    }
    score
}

#[test]
#[ignore = "needs ffmpeg"]
fn people_who_merge_come_apart_as_themselves() {
    // They meet, stand together, and each goes back.
    let walks = [
        Walk::through(&[(1.0, 0.5, 3.0), (4.0, 3.85, 3.0), (6.0, 3.85, 3.0), (9.0, 0.5, 2.0)]),
        Walk::through(&[(1.0, 7.5, 3.0), (4.0, 4.15, 3.1), (6.0, 4.15, 3.1), (9.0, 7.5, 4.0)]),
    ];
    let piece = filmed(9.0, &walks, |_, _| 1.0);
    let ticks = piece.visitors(8.8);
    let score = score(&walks, &ticks);
    assert!(score.accuracy() > 0.9 && score.median_error() < 0.06 && ids(&ticks).len() == 2, "{score}");
    assert_eq!(piece.visitors(8.8), ticks);
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_contour_becomes_circles() {
    let piece = filmed(5.0, &[Walk::through(&[(1.0, 1.0, 3.0), (6.0, 6.0, 3.0)])], |_, _| 1.0);
    piece.save("piece.lua", piece.read("piece.lua") + " populate { 'fish', at = { 4, 3 } }");
    let watch =
        "reach = 0 for _, c in who.circles do reach = math.max(reach, math.abs(c.position.y - 3) + c.radius) end";
    piece.save("fish.lua", format!("senses {{ visitors = 1 }} on {{ see {{ 'visitor', run = function(_, who) local {watch} print(#who.circles, reach) end }} }}"));
    let out = piece.succeed("sim . --seconds 4").out;
    let [circles, reach] = [0, 1].map(|cell| out.split_whitespace().nth(cell).unwrap().parse::<f32>().unwrap());
    assert!(circles > 1.0 && (reach - 0.3).abs() < 0.07, "{out}");
}

#[test]
#[ignore = "needs ffmpeg"]
fn light_makes_no_visitor_and_loses_none() {
    let lights: [fn(f32, Vec2) -> f32; 5] = [
        |time, _| 1.0 - time * 0.03,
        |time, _| if time > 5.0 { 1.6 } else { 1.0 },
        |time, _| if time > 5.0 { 0.4 } else { 1.0 },
        |time, place| if time > 5.0 && place.x < 3.5 { 1.0 + (3.5 - place.x).min(1.0) * 0.6 } else { 1.0 },
        |time, place| if time > 5.0 && place.distance(Vec2::new(6.0, 1.5)) < 0.4 { 1.6 } else { 1.0 },
    ];
    let walks =
        [Walk::through(&[(1.0, 0.5, 5.0), (3.0, 2.0, 3.0), (13.0, 2.0, 3.0), (16.0, 5.0, 5.0), (17.0, 6.0, 5.0)])];
    for (case, light) in lights.into_iter().enumerate() {
        let ticks = filmed(17.0, &walks, light).visitors(16.5);
        let score = score(&walks, &ticks);
        assert!(ids(&ticks).len() == 1 && score.accuracy() > 0.93, "case {case}: {:?}, {score}", ids(&ticks));
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn one_who_was_there_at_the_start_leaves_no_phantom() {
    let walks = [Walk::through(&[(0.0, 2.0, 3.0), (2.0, 2.0, 3.0), (7.0, 7.0, 3.0)])];
    let ticks = filmed(7.0, &walks, |_, _| 1.0).visitors(6.5);
    assert!(ticks[120..].iter().all(|seen| seen.len() == 1 && seen[0].1.x > 3.5), "{:?}", ticks[120]);
}

#[test]
#[ignore = "needs ffmpeg"]
fn what_is_no_video_is_refused_and_a_password_is_never_shown() {
    let piece = Piece::new(&[("piece.lua", "room {} tracker 'a' { camera = 'a.mp4' }")]);
    assert_has(&piece.bestiary("check .").log, &["cannot play a.mp4"]);
    piece.save("a.mp4", "text");
    assert_has(&piece.bestiary("sim . --seconds 1").log, &["cannot read a camera at a.mp4"]);
    let without = piece.command("check .").env("PATH", "").output().unwrap();
    assert_has(&String::from_utf8_lossy(&without.stderr), &["needs the program ffmpeg", "apt install ffmpeg"]);
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    piece.save("piece.lua", format!("room {{}} tracker 'a' {{ camera = 'rtsp://me:hush@{closed}/one?key=hush' }}"));
    let mut run = crate::running::Running::start(&piece, "--no-studio");
    let line = run.wait_for_log("cannot read a camera");
    assert!(line.contains(&format!("rtsp://{closed}/one")) && !line.contains("hush"), "{line}");
}

#[test]
#[ignore = "needs ffmpeg, ../shared, and PETS_VIDEO to name vtest.avi"]
fn pets_2009_is_tracked_from_the_side() {
    let table = |name: &str| -> Vec<Vec<f32>> {
        let text = std::fs::read_to_string(format!("{SHARED}/data/camera/pets_s2l1_{name}.tsv")).unwrap();
        text.lines().skip(1).map(|line| line.split('\t').map(|cell| cell.parse().unwrap()).collect()).collect()
    };
    let (shift, video) = (Vec2::new(22.0, 18.0), std::env::var("PETS_VIDEO").unwrap());
    let pair = |mark: &Vec<f32>| {
        format!("{{ {{ {}, {} }}, {{ {}, {} }} }},", mark[0], mark[1], mark[2] + shift.x, mark[3] + shift.y)
    };
    let pairs: String = table("marks").iter().map(pair).collect();
    let tracker = format!("tracker 'a' {{ camera = {video:?}, view = 'side', calibrate = {{ {pairs} }} }}");
    let ticks = Piece::new(&[("piece.lua", &format!("room {{ size = {{ 32, 28 }} }} {tracker}"))]).visitors(79.5);
    let (truth, mut score) = (table("floor"), Score::default());
    for frame in 0..795 {
        let people = truth
            .iter()
            .filter(|row| row[0] == frame as f32)
            .map(|row| (row[1] as u64, Vec2::new(row[2], row[3]) + shift));
        score.add(&people.collect(), &ticks[frame * 3], 1.0);
    }
    println!("PETS 2009 S2L1: {score}");
    assert!(score.accuracy() >= 0.85 && score.switches <= 15, "{score}");
}
