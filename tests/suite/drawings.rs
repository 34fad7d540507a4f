//! Visitors' drawings, from their arrival to their end.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::Value;

use crate::pictures::{BLUE, RED, Shot, painted};
use crate::running::Running;
use crate::support::*;

const KEEPER: &str = "backstage {} on { message { 'drawing', run = function(_, _, drawing)
    print('came', drawing.name) spawn('fish', { drawing = drawing, at = { 5, 5 } }) end } }";
const FISH: &str = "body { radius = 1 } look { turn = 'never' }";

fn gallery(rules: &str) -> Piece {
    let text =
        format!("room {{ size = {{ 10, 10 }} }} populate {{ 'keeper' }} drawings {{ folder = 'scans', {rules} }}");
    Piece::new(&[("piece.lua", &text), ("keeper.lua", KEEPER), ("fish.lua", FISH)])
}

/// On grey paper, a disc whose left half is blue and whose right half is red.
fn photo() -> Vec<u8> {
    painted(300, 200, |x, y| match (x.abs_diff(150).pow(2) + y.abs_diff(100).pow(2) < 3600, x < 150) {
        (true, true) => [0, 0, 200, 255],
        (true, false) => [200, 0, 0, 255],
        _ => [200, 200, 200, 255],
    })
}

fn request(port: u16, line: &str, body: &[u8]) -> (u16, Value) {
    let (mut stream, mut answer) = (TcpStream::connect(("127.0.0.1", port)).unwrap(), Vec::new());
    write!(stream, "{line} HTTP/1.0\r\nHost: localhost\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
    // A refusal need not wait for the body.
    let _ = stream.write_all(body);
    let _ = stream.read_to_end(&mut answer);
    let answer = String::from_utf8_lossy(&answer);
    (answer[9..12].parse().unwrap(), serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap_or_default())
}

struct Gallery {
    run: Running,
    studio: u16,
    phones: u16,
    /// The path that the QR code has.
    token: String,
}

impl Gallery {
    fn open(piece: &Piece, flags: &str) -> Self {
        let mut run = Running::start(piece, &format!("--studio 0 --phones 0 {flags}"));
        let mut address = |part| {
            let line = run.wait_for_log(part);
            let rest = line.split("127.0.0.1:").nth(1).unwrap().split(' ').next().unwrap().to_owned();
            let (port, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
            (port.parse().unwrap(), path.to_owned())
        };
        let ((studio, _), (phones, token)) = (address("watch it at"), address("can be sent from"));
        Self { run, studio, phones, token }
    }

    fn send(&self, query: &str, body: &[u8]) -> (u16, Value) {
        request(self.phones, &format!("POST {}drawings?{query}", self.token), body)
    }

    fn ids(&self) -> Vec<u64> {
        let listed = request(self.studio, "GET /drawings", &[]).1;
        listed["drawings"].as_array().unwrap().iter().map(|drawing| drawing["id"].as_u64().unwrap()).collect()
    }

    /// Gives their ids.
    #[track_caller]
    fn until_creatures(&self, count: usize) -> Vec<i32> {
        let found = (0..900).map(|_| self.run.creatures()).find(|creatures| creatures.len() == count);
        found.unwrap_or_else(|| panic!("there were never {count}")).iter().map(|creature| creature.0).collect()
    }
}

fn stored(piece: &Piece) -> usize {
    let files = piece.file(".bestiary/state/main/drawings").read_dir().unwrap();
    files.filter(|file| file.as_ref().unwrap().path().extension().is_some_and(|ending| ending == "drawing")).count()
}

#[test]
fn a_scan_becomes_a_creature_once_and_the_oldest_makes_way() {
    let piece = gallery("most = 2");
    let mut gallery = Gallery::open(&piece, "");
    piece.save("scans/half.png", &photo()[..300]);
    gallery.run.wait_for_log("half.png is damaged");
    piece.save("scans/half.png", photo());
    let first = gallery.until_creatures(1)[0];
    piece.save("scans/notes.txt", "not a picture");
    piece.save("scans/2.PNG", photo());
    gallery.until_creatures(2);
    piece.save("scans/3.png", photo());
    assert!((0..900).any(|_| !gallery.until_creatures(2).contains(&first)));
    let ids = gallery.ids();
    gallery.run.end();
    assert_eq!((stored(&piece), piece.file("scans").read_dir().unwrap().count()), (2, 4));

    // Without a snapshot they arrive again, and the folder's files do not.
    let again = Gallery::open(&piece, "");
    again.until_creatures(2);
    assert!((0..45).all(|_| again.run.creatures().len() <= 2));
    assert_eq!((again.ids(), &again.token), (ids, &gallery.token));
}

#[test]
fn the_link_for_phones_takes_a_drawing_within_limits_and_allows_nothing_else() {
    let piece = gallery("per_minute = 2");
    let mut gallery = Gallery::open(&piece, "");
    let token = &gallery.token;
    assert_eq!(request(gallery.phones, &format!("GET {token}"), &[]).0, 200);
    for path in ["/", "/live", "/health", "/drawings", &format!("{token}../index.html"), &format!("{token}drawings/1")]
    {
        assert_eq!(request(gallery.phones, &format!("GET {path}"), &[]).0, 404, "{path}");
    }
    assert_eq!(request(gallery.phones, "POST /0123456789abcdef01234567/drawings", &photo()).0, 404);
    assert_eq!(request(gallery.phones, &format!("GET {token}drawings"), &[]).0, 405);
    let blank = painted(300, 200, |_, _| [200, 200, 200, 255]);
    for (body, status) in [(&b"<svg onload='x'/>"[..], 422), (&blank, 422), (&vec![0; 17 << 20], 413)] {
        assert_eq!(gallery.send("", body).0, status);
    }

    let mut with_place = photo();
    with_place.extend(b"GPS 48.3 14.3");
    let (status, taken) = gallery.send("name=%3Cb%3EZo%C3%AB%22%0A", &with_place);
    assert_eq!((status, &taken["name"]), (200, &"<b>Zoë\"".into()));
    use base64::Engine;
    let png = base64::prelude::BASE64_STANDARD.decode(taken["png"].as_str().unwrap()).unwrap();
    assert!(png.starts_with(b"\x89PNG") && !png.windows(3).any(|bytes| bytes == b"GPS"));
    assert_eq!([0, 1].map(|_| gallery.send("", &photo()).0), [200, 429]);
    assert_eq!(gallery.run.printed(), "came <b>Zoë\"");
}

#[test]
fn an_attendant_approves_and_removes_and_a_power_cut_brings_nothing_back() {
    let piece = gallery("approve = true");
    let mut gallery = Gallery::open(&piece, "--resume");
    let [first, second] = [0, 1].map(|_| gallery.send("", &photo()).1["id"].as_u64().unwrap());
    assert!((0..20).all(|_| gallery.run.creatures().is_empty()));
    [first, second]
        .iter()
        .for_each(|id| assert_eq!(request(gallery.studio, &format!("POST /drawings/{id}/approve"), &[]).0, 200));
    let creatures = gallery.until_creatures(2);
    gallery.run.end();

    let mut gallery = Gallery::open(&piece, "--resume");
    assert_eq!(gallery.until_creatures(2), creatures);
    assert_eq!(request(gallery.studio, &format!("DELETE /drawings/{first}"), &[]).0, 200);
    assert_eq!(gallery.until_creatures(1), creatures[1..]);
    gallery.run.child.kill().unwrap();
    gallery.run.child.wait().unwrap();

    // The last snapshot still has both, and neither's picture.
    let mut gallery = Gallery::open(&piece, "--resume --record night");
    (0..3).for_each(|_| assert_eq!(gallery.run.creatures().len(), 1));
    gallery.run.end();
    piece.succeed("replay night --picture out.png");
    Shot::of_png(&std::fs::read(piece.file("out.png")).unwrap()).shows(5.5, 5.0, RED);
}

#[test]
fn a_drawing_goes_when_its_time_is_up_and_a_recording_replays_it() {
    let piece = gallery("keep = 2");
    let mut gallery = Gallery::open(&piece, "--record night --report live");
    gallery.send("", &photo());
    gallery.until_creatures(1);
    gallery.until_creatures(0);
    gallery.send("facing=left", &photo());
    gallery.until_creatures(1);
    gallery.run.end();
    assert_eq!(stored(&piece), 1);
    piece.succeed("replay night --report again --picture out.png");
    assert_eq!(piece.json("again")["hash"], piece.json("live")["hash"]);
    Shot::of_png(&std::fs::read(piece.file("out.png")).unwrap()).shows(5.5, 5.0, BLUE);
}

#[test]
fn sim_rehearses_the_folder_and_a_test_can_send_one() {
    let piece = gallery("most = 2");
    (1..=3).for_each(|number| piece.save(&format!("scans/{number}.png"), photo()));
    piece.succeed("sim . --seconds 3 --trace trace --trace-every 30");
    let drawings =
        |line: &Value| Vec::from_iter(line["creatures"].as_array().unwrap().iter().map(|it| it["drawing"].clone()));
    assert_eq!(Vec::from_iter(piece.trace("trace").iter().map(drawings)), [vec![], vec![1], vec![1, 2], vec![2, 3]]);
    piece.save(
        "tests/a.lua",
        "test 'a' (function(t) t:drawing { name = 'Ada' } t:run(0.2) t:expect(t:creatures('fish')[1].drawing.name).equals('Ada') end)",
    );
    assert_has(&piece.succeed("test .").log, &["1 passed"]);
}

#[test]
fn version_1_of_the_stored_drawings_opens_and_a_damaged_one_is_set_aside() {
    let piece = gallery("keep = 1e9");
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/drawings-v1"))
        .unwrap()
        .map(Result::unwrap)
    {
        piece.save(
            &format!(".bestiary/state/main/drawings/{}", file.file_name().display()),
            std::fs::read(file.path()).unwrap(),
        );
    }
    piece.save(".bestiary/state/main/drawings/7.drawing", "bestiary drawing 1\n");
    let mut gallery = Gallery::open(&piece, "");
    assert_eq!((gallery.run.printed(), &*gallery.token), ("came Ada".into(), "/6b0c9e42dacfa4c900f8508a/"));
    assert!(piece.file(".bestiary/state/main/drawings/7.drawing.unreadable").exists());
}

#[test]
fn a_dropped_file_goes_into_the_piece_and_what_it_replaces_is_kept() {
    let piece = gallery("");
    piece.save("fish.lua", "look { image = 'mine/a.png' }");
    piece.save("mine/a.png", crate::pictures::plain(2, 2, [9; 4]));
    let (old, mut gallery) = (std::fs::read(piece.file("mine/a.png")).unwrap(), Gallery::open(&piece, ""));
    let drop = |name: &str, body: &[u8]| request(gallery.studio, &format!("PUT /files/{name}"), body);
    assert_eq!(drop("b%27.png", &photo()).1["usage"], r#"look { image = "art/b'.png" }"#);
    let (status, reply) = drop("b%22.png", &photo());
    match cfg!(windows) {
        true => assert_eq!(status, 422, "no file there can have a quote in its name"),
        false => assert_eq!(reply["usage"], r#"look { image = "art/b\".png" }"#),
    }
    for (name, body) in
        [("a.png", &b"text"[..]), ("..%2Fa.png", &photo()), ("fish.lua", b"x = 1"), (".a.png", &photo())]
    {
        assert_eq!(drop(name, body).0, 422, "{name}");
    }
    assert_eq!(drop("a.png", &photo()).1["path"], "mine/a.png");
    gallery.run.wait_for_log("reloaded mine/a.png");
    assert_eq!(std::fs::read(piece.file(".bestiary/replaced/a.png")).unwrap(), old);
}
