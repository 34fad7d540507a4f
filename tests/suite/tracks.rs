//! Visitors from track files, and made-up ones.

use serde_json::Value;

use crate::support::*;

const ROWS: [[&str; 4]; 5] = [
    ["100", "1", "1.5", "2"],
    ["125", "1", "4.5", "2"],
    ["125", "2", "8", "1"],
    ["150", "1", "4.5", "5"],
    ["150", "2", "8", "2.5"],
];

fn table(order: [usize; 4], separator: &str) -> String {
    ROWS.map(|row| order.map(|column| row[column]).join(separator) + "\n").concat()
}

fn played(tracks: impl AsRef<[u8]>, flags: &str) -> Result<Vec<Value>, String> {
    let piece = Piece::of("room { size = { 10, 10 } }", "");
    piece.save("tracks.txt", tracks);
    match piece.bestiary(&format!("sim . --seconds 2.1 --visitors tracks.txt --trace out {flags}")) {
        Ended { code: 0, .. } => Ok(piece.trace("out").into_iter().map(|line| line["visitors"].clone()).collect()),
        Ended { code, log, .. } => Err(format!("{code} {log}")),
    }
}

#[test]
fn tracks_start_at_their_first_frame_and_are_filled_in_to_30_hz() {
    let ticks = played(table([0, 1, 2, 3], " "), "").unwrap();
    for (tick, place) in [(0, [1.5, 2.0]), (10, [2.5, 2.0]), (45, [4.5, 3.5]), (60, [4.5, 5.0])] {
        assert_near(vector(&ticks[tick][0]["position"]), place, 1e-5);
    }
    assert_near(vector(&ticks[10][0]["velocity"]), [3.0, 0.0], 1e-5);
    assert_eq!([29, 30, 60, 61].map(|tick| ticks[tick].as_array().unwrap().len()), [1, 2, 2, 0]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let plain = |separator| table([0, 1, 2, 3], separator);
    let windows = format!("\u{feff}frame,id,x,y\r\n{}", plain(",").replace('\n', "\r\n"));
    let saved: [Vec<u8>; 13] = [
        plain("\t").into(),
        plain(",  ").into(),
        plain(";").replace('.', ",").into(),
        plain(" ").replace('.', ",").into(),
        plain("\",\"").lines().map(|line| format!("\"{}\"\n", line.replace('.', ","))).collect::<String>().into(),
        format!(
            "Tracks, hall 2\n\n# notes\nFrame;Person ID;X (m);Y (m);\n{}\n;;;\n",
            plain(";").replace('\n', ";\n\n")
        )
        .into(),
        format!("x,y,id,frame\n{}", table([2, 3, 1, 0], ",")).into(),
        format!("# id frame x/m y/m\n{}", table([1, 0, 2, 3], " ")).into(),
        plain(" ").lines().rev().map(|line| format!("  {line}\r")).collect::<String>().into(),
        plain(" ").repeat(2).into(),
        windows.clone().into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&plain("\t"), u16::to_be_bytes),
    ];
    let clean = played(plain(" "), "");
    for file in saved {
        assert_eq!(played(&file, ""), clean, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn the_column_names_of_real_tools_are_known() {
    let clean = played("0 1 1 2\n50 1 5 2\n0 2 7 7\n50 2 7 8", "");
    // In the order of the names: f and t are the frame and the time, i the id, and n a number of no use.
    for (header, order) in [
        ("# PersID\tFrame\tX\tY\tZ", "ifxyn"),
        ("#ID\tFR\tX\tY\tZ", "ifxyn"),
        ("PERSID;FRAMENO;POSX;POSY;POSZ", "ifxyn"),
        ("timeStep pedestrianId x-PID1 y-PID1 targetId-PID2", "fixyn"),
        ("ID,TRACK_ID,POSITION_X,POSITION_Y,FRAME", "nixyf"),
        ("recordingId,trackId,frame,xVelocity,xCenter,yCenter", "nifnxy"),
        ("case_id,track_id,timestamp_ms,agent_type,vx,x,y", "nitnnxy"),
        ("y,x,mass,frame,particle", "yxnfi"),
        ("Track n°,Slice n°,X,Y,Distance", "ifxyn"),
        ("# columns: id frame x y z", "ifxyn"),
        ("% object frame x [m] y [m] z [m]", "ifxyn"),
    ] {
        let separator = ["\t", ";", ",", " "].into_iter().find(|mark| header.contains(mark)).unwrap();
        let rows = [[0, 1, 1, 2], [50, 1, 5, 2], [0, 2, 7, 7], [50, 2, 7, 8]].iter().zip(90..).map(|(row, noise)| {
            let cell = |role| "fixy".find(role).map_or(if role == 't' { row[0] * 40 } else { noise }, |at| row[at]);
            Vec::from_iter(order.chars().map(|role| cell(role).to_string())).join(separator) + "\n"
        });
        assert_eq!(played(format!("{header}\n{}", String::from_iter(rows)), ""), clean, "{header}");
    }
}

#[test]
fn a_header_that_is_not_understood_is_quoted() {
    let piece = Piece::of("", "");
    let log = |file: &str, flags: &str| {
        piece.save("a.txt", file);
        piece.bestiary(&format!("sim . --seconds 1 --visitors a.txt {flags}")).log
    };
    assert_has(&log("# Wer Bild X Y\n1 0 1 1", ""), &["\"# Wer Bild X Y\"", "columns 1, 2, 3 and 4"]);
    assert_has(&log("Wer;Bild;X;Y;Z\n1;0;1;1;1", ""), &["error", "\"Wer;Bild;X;Y;Z\" does not say"]);
    assert!(!log("# Wer Bild X Y\n1 0 1 1", "--visitors-columns id,frame,x,y").contains("header"));
    assert!(!log("# Hall two on Monday\n# id frame x y\n1 0 1 1", "").contains("header"));
}

#[test]
fn flags_and_headers_give_columns_rate_and_scale() {
    let clean = played("0 1 1 2\n50 1 5 2", "");
    assert_eq!(
        played(
            "a 1 100 200 0\na 1 500 200 20",
            "--visitors-columns -,id,x,y,frame --visitors-scale 0.01 --visitors-fps 10"
        ),
        clean
    );
    assert_eq!(played("# framerate: 10 fps\n# id frame x/cm y/cm z/cm\n1 0 100 200 170\n1 20 500 200 170", ""), clean);
}

#[test]
fn fit_fills_the_room_and_keeps_the_shape() {
    let ticks = played("0 1 -300 100\n50 1 100 300", "--visitors-fit").unwrap();
    assert_near(vector(&ticks[0][0]["position"]), [0.0, 2.5], 1e-4);
    assert_near(vector(&ticks[60][0]["position"]), [10.0, 7.5], 1e-4);
}

#[test]
fn what_is_assumed_or_looks_wrong_is_said() {
    let piece = Piece::of("", "");
    piece.save("far.txt", "0 1 -300 100\n50 1 100 300");
    assert_has(
        &piece.succeed("sim . --seconds 1 --visitors far.txt").log,
        &["25 frames a second", "outside the room", "--visitors-fit"],
    );
}

#[test]
fn doubt_is_an_error_that_names_the_line_or_the_flag() {
    let id_first: String = (0..200)
        .map(|row| format!("{} {} {} 1\n", row / 50, row % 50, (row / 50 * 2) as f32 + (row % 50) as f32 / 50.0))
        .collect();
    for (file, parts) in [
        ("0 1 1 1\n10 1 abc 1", &["tracks.txt:2", "\"abc\" is not a number"][..]),
        ("#DIV/0! 1 1 1\n10 1 2 1", &["tracks.txt:1", "not a number"]),
        ("0 1 1 1\n10 1 nan 1", &["tracks.txt:2", "not a real"]),
        ("0 1 1 1\n\n10 1 1", &["tracks.txt:3", "3 values"]),
        ("id\tframe\tx\ty\tz\n1\t0\t1\t2\t3\n1\t9\t\t2\t3", &["tracks.txt:3", "not a number"]),
        ("0 1 1 1\n0 1 2 2", &["tracks.txt:2", "two places"]),
        ("0;1;1.5;1\n1,000;1;2.5;1", &["tracks.txt:2", "thousands"]),
        ("1 43 79 774 183", &["5 columns", "--visitors-columns"]),
        (&id_first, &["--visitors-columns id,frame,x,y"]),
        ("frame,id,x,y\n", &["no rows"]),
    ] {
        let error = played(file, "").unwrap_err();
        assert!(error.starts_with("1 "), "{error}");
        assert_has(&error, parts);
    }
}

#[test]
fn made_up_visitors_stroll_pause_leave_and_are_replaced() {
    let piece = Piece::of("wall { { 8, 0 }, { 8, 10 } }", "");
    piece.succeed("sim . --seconds 200 --made-up-visitors 5 --trace out --trace-every 10");
    let ticks = piece.trace("out");
    assert!(ticks.iter().all(|line| line["visitors"].as_array().unwrap().len() == 5));
    let all: Vec<&Value> = ticks.iter().flat_map(|line| line["visitors"].as_array().unwrap()).collect();
    let standing =
        all.iter().filter(|visitor| vector(&visitor["velocity"]).length() < 0.05).count() as f32 / all.len() as f32;
    assert!((0.2..0.8).contains(&standing), "{standing}");
    assert!(all.iter().any(|visitor| visitor["id"].as_u64().unwrap() > 10));
    assert!(
        all.iter()
            .map(|visitor| vector(&visitor["position"]))
            .all(|at| (0.0..16.0).contains(&at.x) && (at.x - 8.0).abs() > 0.24)
    );
}
