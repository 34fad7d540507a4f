//! The shared pieces, tracks, plans and maps. They need `../shared` beside the checkout.

use std::collections::HashMap;

use bestiary::Vec3;

use crate::support::*;

fn sim(piece: &str, tracks: Option<&str>, flags: &str) -> (Piece, String) {
    let folder = Piece::new(&[]);
    let mut command = folder.command(&format!("sim --report report {flags}"));
    command
        .arg(format!("{SHARED}/pieces/{piece}"))
        .args(tracks.map(|file| format!("--visitors={SHARED}/data/visitors/{file}")));
    let output = command.output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{log}");
    (folder, log)
}

#[test]
#[ignore = "needs ../shared"]
fn minnows_greet_real_people_for_seconds_at_a_time() {
    for tracks in ["crowds_zara01.txt", "students003.txt", "biwi_hotel.txt"] {
        let (folder, log) = sim("pond", Some(tracks), "--seconds 120 --visitors-fit --trace out --trace-every 3");
        assert!(!log.contains("warning"), "{log}");
        let (mut since, mut greetings) = (HashMap::new(), Vec::new());
        for line in folder.trace("out") {
            let now = line["time"].as_f64().unwrap();
            for minnow in line["creatures"].as_array().unwrap() {
                let id = minnow["id"].as_u64().unwrap();
                if minnow["state"] == "greet" {
                    since.entry(id).or_insert(now);
                } else {
                    greetings.extend(since.remove(&id).map(|start| now - start));
                }
            }
        }
        greetings.sort_by(f64::total_cmp);
        let (median, brief) = (greetings[greetings.len() / 2], greetings.partition_point(|&seconds| seconds < 0.3));
        println!("{tracks}: {} greetings, median {median:.1} s, {brief} under 0.3 s", greetings.len());
        assert!(greetings.len() > 300 && median > 2.0 && brief * 10 < greetings.len());
    }
}

#[test]
#[ignore = "needs ../shared"]
fn each_sample_of_a_real_file_is_played_at_its_time_and_place() {
    let (folder, _) = sim("pond", Some("crowds_zara01.txt"), "--seconds 361 --trace out --trace-every 12");
    let trace = folder.trace("out");
    let text = std::fs::read_to_string(format!("{SHARED}/data/visitors/crowds_zara01.txt")).unwrap();
    for row in text.lines().map(|line| line.split('\t').map(|cell| cell.parse().unwrap()).collect::<Vec<f32>>()) {
        let mut visitors = trace[row[0] as usize / 10]["visitors"].as_array().unwrap().iter();
        assert!(
            visitors.any(|visitor| vector(&visitor["position"]).distance([row[2], row[3], 0.0].into()) < 1e-4),
            "{row:?}"
        );
    }
    let ids = trace
        .iter()
        .flat_map(|line| line["visitors"].as_array().unwrap())
        .map(|visitor| visitor["id"].as_u64().unwrap());
    assert_eq!(ids.max(), Some(148));
}

#[test]
#[ignore = "needs ../shared"]
fn the_flock_and_the_crowd_run_unchanged() {
    for (piece, count) in [("flock", 10_000), ("crowd", 100_000)] {
        let (folder, log) = sim(piece, None, "--seconds 2 --made-up-visitors 50");
        assert_eq!((log.as_str(), folder.json("report")["creatures"].as_u64()), ("", Some(count)));
    }
}

/// A piece with some of the shared data copied into it.
fn with_data(room: &str, fish: &str, files: &[&str]) -> Piece {
    let piece = Piece::of(room, fish);
    for file in files {
        piece.save(file.rsplit('/').next().unwrap(), std::fs::read(format!("{SHARED}/data/{file}")).unwrap());
    }
    piece
}

#[test]
#[ignore = "needs ../shared"]
fn every_plan_and_heightmap_loads_and_can_be_travelled() {
    let traveller =
        "body { moves = 'walk' } state 's' { steer = { travel { { between(0, 30), between(0, 15) }, weight = 4 } },
        on = { arrived { go = 's' }, no_way { go = 's' } } }";
    for (folder, file) in ["plans", "terrain"].into_iter().flat_map(|folder| {
        let names =
            std::fs::read_dir(format!("{SHARED}/data/{folder}")).unwrap().map(|entry| entry.unwrap().file_name());
        names.map(move |name| (folder, name.into_string().unwrap()))
    }) {
        let room = match (folder, file.strip_suffix(".yaml")) {
            ("terrain", _) => format!("room {{ size = {{ 30, 30 }} }} terrain {{ map = '{file}', height = 4 }}"),
            (_, Some(_)) => format!("room {{ plan = '{file}' }}"),
            _ => format!("room {{ plan = '{file}', width = 30 }}"),
        };
        let files = [format!("{folder}/{file}"), format!("{folder}/{}", file.replace(".yaml", ".pgm"))];
        let piece =
            with_data(&format!("{room} populate {{ 'fish', count = 100 }}"), traveller, &[&files[0], &files[1]]);
        let mut show = piece.show();
        assert!(!show.trouble().contains("no walls"), "{file}");
        let metres: f64 = show.seconds(10.0).frame().creatures().map(|fish| fish.travelled()).sum();
        assert!(metres > 200.0 && !show.trouble().contains("error"), "{file}: {metres} m");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn creatures_start_inside_the_buildings_of_ros_2_maps() {
    for (map, [columns, lines], origin, most_on_grey) in
        [("playground", [575, 490], Vec3::new(-10.3, -10.5, 0.0), 4), ("depot", [604, 307], Vec3::ZERO, 20)]
    {
        let files = ["yaml", "pgm"].map(|ending| format!("plans/{map}.{ending}"));
        let room = format!("room {{ plan = '{map}.yaml' }} populate {{ 'fish', count = 200 }}");
        let piece = with_data(&room, "", &[&files[0], &files[1]]);
        let picture = std::fs::read(piece.file(&format!("{map}.pgm"))).unwrap();
        let pixel = |at: Vec3| picture[picture.len() - (at.y as usize + 1).min(lines) * columns + at.x as usize];
        let all = positions(&mut piece.show());
        let on_grey = all.iter().filter(|&&at| pixel((at - origin) / 0.05) == 205).count();
        println!("{map}: {on_grey} of {} start on grey", all.len());
        assert!(all.len() == 200 && on_grey <= most_on_grey);
    }
}

/// The ends of each problem, with y running up, and its published length.
fn problems(file: &str, skip: usize, height: f32, shift: f32) -> Vec<(Vec3, Vec3, f32)> {
    let text = std::fs::read_to_string(format!("{SHARED}/data/maps/{file}")).unwrap();
    let rows = text.lines().skip(1).filter(|line| !line.trim().is_empty());
    let rows = rows.map(|line| line.split('\t').skip(skip).map(|cell| cell.parse().unwrap()).collect::<Vec<f32>>());
    let point = |x: f32, y: f32| Vec3::new(x + shift, height - y - shift, 0.0);
    rows.map(|row| (point(row[0], row[1]), point(row[2], row[3]), row[4])).collect()
}

fn on_map(map: &str, populate: &str, fish: &str) -> bestiary::Show {
    with_data(&format!("room {{ plan = '{map}.map', cell = 1 }} {populate}"), fish, &[&format!("maps/{map}.map")])
        .show()
}

const MAPS: [(&str, f32); 6] = [
    ("arena", 49.0),
    ("den312d", 81.0),
    ("lak303d", 194.0),
    ("32room_000", 512.0),
    ("maze512-32-9", 512.0),
    ("Berlin_0_512", 512.0),
];

#[test]
#[ignore = "needs ../shared"]
fn every_moving_ai_route_is_found_and_none_is_longer_than_the_grid_optimum() {
    for (map, height) in MAPS {
        let (mut show, all) =
            (on_map(map, "", "body { radius = 0.25 } routes {}"), problems(&format!("{map}.map.scen"), 4, height, 0.5));
        let ratios = all
            .iter()
            .filter(|problem| problem.2 > 0.0)
            .map(|&(from, to, optimum)| length(from, &show.route("fish", from, to).unwrap()) / optimum);
        let (least, most) = ratios.fold((9.0, 0.0), |(least, most), ratio| (ratio.min(least), ratio.max(most)));
        println!("{map}: {} routes, from {least:.4} to {most:.4} of the optimum", all.len());
        assert!(least > 0.7 && most < 1.001);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn any_angle_routes_match_the_published_ones() {
    let mut show = on_map("arena", "", "body { radius = 0 } routes {}");
    let all = problems("arena.anyangle.tsv", 0, 49.0, 0.0);
    let worst = all
        .iter()
        .map(|&(from, to, optimum)| (length(from, &show.route("fish", from, to).unwrap()) / optimum - 1.0).abs())
        .fold(0.0, f32::max);
    println!("{} routes, off by at most {:.2}%", all.len(), worst * 100.0);
    assert!(all.len() == 160 && worst < 0.01);
}

#[test]
#[ignore = "needs ../shared"]
fn creatures_really_swim_those_routes_without_touching_a_wall() {
    for (map, height) in MAPS {
        let all = problems(&format!("{map}.map.scen"), 4, height, 0.5);
        let some: Vec<_> =
            all.iter().step_by(all.len() / 150).filter(|problem| (1.0..900.0).contains(&problem.2)).collect();
        let starts: String = some
            .iter()
            .map(|(from, ..)| format!("populate {{ 'fish', at = {{ {}, {} }} }} ", from.x, from.y))
            .collect();
        let goals: String = some.iter().map(|(_, to, _)| format!("vec({}, {}), ", to.x, to.y)).collect();
        let fish = format!(
            "local goals = {{ {goals} }} body {{ radius = 0.25, max_speed = 3 }} state 'begin' {{ run = function(me) go('go', goals[me.id]) end }}
             state 'go' {{ steer = {{ travel {{ it, weight = 4 }} }} }} on {{ touch {{ 'wall', run = function(me) print(me.id, me.position) end }} }}"
        );
        let mut show = on_map(map, &starts, &fish);
        let mut worst: f64 = 0.0;
        for (fish, (_, goal, optimum)) in show.seconds(400.0).frame().creatures().zip(&some) {
            assert!(fish.position().distance(*goal) < 0.01, "{map}: {} is not at {goal}", fish.position());
            worst = worst.max(fish.travelled() / f64::from(*optimum));
        }
        println!("{map}: {} journeys, at most {worst:.4} of the optimum", some.len());
        assert!(worst < 1.01);
        assert_eq!(show.lines(), [""; 0], "{map}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_track_file_plays_at_its_published_pace_or_names_the_flag_that_it_needs() {
    // With the most people at once, and their median speed.
    let files = [
        ("crowds_zara01.txt", "", "", 20, 1.15),
        ("students003.txt", "", "", 52, 0.72),
        ("biwi_hotel.txt", "", "", 18, 1.27),
        ("eth_obsmat.txt", "--visitors-columns frame,id,x,-,y --visitors-fps 15", "--visitors-columns", 27, 1.47),
        ("juelich_bottleneck_030_c_56_h0.txt", "", "", 75, 0.19),
        ("juelich_bi_corr_400_b_03.txt", "", "", 39, 1.12),
        (
            "juelich_uo-050-180-180.txt",
            "--visitors-columns id,frame,x,y --visitors-fps 16 --visitors-scale 0.01",
            "--visitors-columns",
            16,
            1.38,
        ),
        ("dut_intersection_10.csv", "--visitors-fps 23.98", "", 28, 1.18),
        ("dut_roundabout_01_raw.csv", "--visitors-fps 23.98 --visitors-scale 0.03795", "--visitors-scale", 40, 1.52),
    ];
    let piece = Piece::of(ALONE, "");
    for (file, flags, needed, peak, pace) in files {
        let run = |flags| {
            piece
                .command(&format!("sim . --seconds 780 --trace out --trace-every 3 {flags}"))
                .arg(format!("--visitors={SHARED}/data/visitors/{file}"))
                .output()
                .unwrap()
        };
        if !needed.is_empty() {
            let refused = run("");
            assert!(!refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains(needed), "{file}");
        }
        assert!(run(flags).status.success(), "{file}");
        let lines: Vec<_> =
            piece.trace("out").iter().map(|line| line["visitors"].as_array().unwrap().clone()).collect();
        let mut speeds: Vec<f32> = lines.iter().flatten().map(|one| vector(&one["velocity"]).length()).collect();
        speeds.sort_by(f32::total_cmp);
        let (most, median) = (lines.iter().map(Vec::len).max().unwrap(), speeds[speeds.len() / 2]);
        assert!(most.abs_diff(peak) <= 1 && (median / pace - 1.0).abs() < 0.08, "{file}: {most} at {median}");
    }
}
