//! Messages and tunings over OSC, OSCQuery, and recordings of both.

use std::io::{Read, Write};

use serde_json::{Value, json};

use crate::running::Running;
use crate::support::*;

fn query(port: u16, path: &str) -> (u16, Value) {
    let (mut stream, mut answer) = (std::net::TcpStream::connect(("127.0.0.1", port)).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    (answer[9..12].parse().unwrap(), serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap_or_default())
}

fn until_speed(run: &Running, speed: f32) {
    assert!(
        (0..600).any(|_| (run.frame()[1].args[6].clone().float().unwrap() - speed).abs() < 1e-3),
        "the speed is not {speed}"
    );
}

#[test]
fn messages_are_data_for_scripts() {
    let fish =
        "local function tell(_, _, value) print(type(value) == 'table' and table.concat(value, '+') or value) end
        on { message { 'wind', run = tell }, message { '/door/open', run = tell } }";
    let piece = Piece::of(ALONE, fish);
    let (mut run, sender) = Running::listening(&piece, "");
    for (sent, told) in [
        ("/bestiary/message fish wind 0.6", "0.6"),
        ("/bestiary/message all wind", "nil"),
        ("/door/open 1 two", "1+two"),
        ("/door/open error('x')", "error('x')"),
    ] {
        sender.say(sent);
        assert_eq!(run.printed(), told);
    }
}

#[test]
fn every_number_has_an_address_and_a_tuning_outlives_a_save() {
    let fish = "body { max_speed = 1.5 } state 'go on' { steer = { seek { { 9e3, 50 }, weight = 9 } } }";
    let piece = Piece::of("room { size = { 1e4, 100 } } populate { 'fish', at = { 1, 50 } }", fish);
    let (mut run, sender) = Running::listening(&piece, "--oscquery 0 --record night --report live");
    let port = run.wait_for_log("OSCQuery").split_whitespace().find_map(|word| word.parse().ok()).unwrap();
    assert_eq!(query(port, "/?HOST_INFO").1["OSC_PORT"], sender.port);
    let (_, weight) = query(port, "/bestiary/tune/fish/go_on/seek/weight");
    assert_eq!([&weight["TYPE"], &weight["VALUE"], &weight["ACCESS"]], [&json!("f"), &json!([9.0]), &json!(3)]);
    assert_eq!(["/none", "/bestiary/message?VALUE", "/bestiary?ODD"].map(|path| query(port, path).0), [404, 204, 400]);

    sender.say(
        "/bestiary/tune/fish/body/max_speed 0.5; /bestiary/visitor 1 3 3; /bestiary/tune/piece/room/size/depth 90",
    );
    until_speed(&run, 0.5);
    piece.save("fish.lua", fish.replace("go on", "go"));
    run.wait_for_state("go on", "go");
    assert_eq!(query(port, "/bestiary/tune/fish/body/max_speed?VALUE").1, json!({ "VALUE": [0.5] }));
    piece.save("fish.lua", fish.replace("1.5", "2"));
    until_speed(&run, 2.0);
    run.end();

    piece.succeed("replay night --report again");
    assert_eq!(piece.json("live")["hash"], piece.json("again")["hash"]);
    // Today's scripts meet that night's visitor.
    piece.save(
        "fish.lua",
        "senses { visitors = 500 } on { see { 'visitor', run = function(_, who) print(who.position.x) end } }",
    );
    assert_eq!(piece.succeed("replay night --piece .").out, "3\n");
    // A power cut leaves half a line, or zeros.
    let night = piece.read("night");
    piece.save("cut", [&night.as_bytes()[..night.len() - 5], &[0; 4096], b"\n"].concat());
    assert_has(&piece.succeed("replay cut").log, &["is cut off after tick"]);
}

#[test]
fn presets_fade_from_scripts_and_over_osc() {
    let room = "room { size = { 1e4, 100 } } populate { 'fish', at = { 1, 50 } } preset 'day' {} preset 'night' { ['fish/body/max_speed'] = 1 }";
    let fish = "body { max_speed = 3, max_force = 1e3 } state 'go' { steer = { seek { { 9e3, 50 }, weight = 1e3 } } }
        on { message { 'dusk', run = function() fade_to('night', 2) end }, message { 'dawn', run = function() fade_to('day') end } }";
    let piece = Piece::of(room, fish);
    let mut show = piece.show();
    let mut speed_after = |message: &str, ticks| {
        show.send("all", message, None);
        (show.ticks(ticks).velocity().x * 100.0).round()
    };
    assert_eq!(
        [("", 5), ("dusk", 31), ("", 60), ("dawn", 3)].map(|(message, ticks)| speed_after(message, ticks)),
        [300.0, 200.0, 100.0, 300.0]
    );
    let (run, sender) = Running::listening(&piece, "");
    until_speed(&run, 3.0);
    sender.say("/bestiary/preset night 0.3");
    until_speed(&run, 1.0);

    piece.save("piece.lua", room.replace("max_speed'] = 1", "max_sped'] = 1, ['piece/room/size/width'] = 5"));
    assert_has(&piece.succeed("check .").log, &["did you mean \"fish/body/max_speed\"", "cannot move walls"]);
}

#[test]
fn noise_from_outside_hides_no_error_of_a_script() {
    let mut show = lone("state 's' { on = { after { 0.5, run = function() error('mine') end } } }");
    (0..300).for_each(|count| show.send(&format!("nobody {count}"), "hello", None));
    assert_has(&show.seconds(1.0).trouble(), &["\"nobody 0\", which is not a species", "mine"]);
}

#[test]
fn control_comes_only_from_where_the_piece_allows() {
    let fish = "on { message { '/say', run = function(_, _, word) print(word) end } }";
    let piece = Piece::of(&format!("{ALONE} show {{ control_from = {{ '192.0.2.0/24', '::1' }} }}"), fish);
    let (mut run, sender) = Running::listening(&piece, "");
    sender.say("/say no; /bestiary/tune/piece/populate/count 5");
    run.wait_for_log("control from a sender that may not send it");
    run.until_visitors(&[[50.0, 50.0]], || {
        sender.say("/tuio/2Dcur alive 1; /tuio/2Dcur set 1 0.5 0.5 0.0 0.0 0.0; /tuio/2Dcur fseq -1")
    });
    assert_eq!(run.creatures().len(), 1);

    let (mut run, sender) = Running::listening(&piece, "--control-from 127.0.0.0/8");
    sender.say("/say yes");
    assert_eq!(run.printed(), "yes");
    assert_has(&Piece::of("show { control_from = 'desk' }", "").refusal(), &["piece.lua:1", "192.168.1.0/24"]);
}

#[test]
fn a_count_that_would_stall_the_loop_is_taken_back_and_one_that_would_not_holds() {
    let fish = "senses { range = 9 } state 's' { steer = { separate {}, align {}, cohere {} } }";
    let piece = Piece::new(&[
        ("piece.lua", "populate { 'fish', count = 10 } populate { 'rock' }"),
        ("fish.lua", fish),
        ("rock.lua", ""),
    ]);
    let (mut run, sender) = Running::listening(&piece, "--resume --health 0");
    let port = run.port_in_log("/health and");
    let until_count = |count: u64| {
        let is_there =
            || serde_json::from_str::<Value>(&crate::running::get(port, "/health").1).unwrap()["creatures"] == count;
        assert!(
            (0..1000).any(|_| (std::thread::sleep(std::time::Duration::from_millis(20)), is_there()).1),
            "never {count}"
        );
    };
    sender.say("/bestiary/tune/piece/populate/count 2000000");
    run.wait_for_log("piece/populate/fish/count to 2000000 stalls the loop, so it is taken back to 10");
    until_count(11);
    sender.say("/bestiary/tune/piece/populate.2/count 12000");
    until_count(12_010);
    run.end();
    let log = piece.succeed("run . --no-studio --resume --seconds 0").log;
    assert_has(&log, &["12010 creatures", "piece/populate/rock/count is 12000, and its file says 1"]);
}

/// The controls that Chataigne makes of a tree, by address: a node with contents is only a folder to it.
fn controls(node: &Value) -> Vec<&Value> {
    match node["CONTENTS"].as_object() {
        Some(contents) => contents.values().flat_map(controls).collect(),
        None => ["N", "f", "ff"].iter().filter(|kind| node["TYPE"] == **kind).map(|_| node).collect(),
    }
}

#[test]
fn a_control_surface_has_a_control_for_each_preset_and_message_and_knows_the_units() {
    let room = "room { size = { 1e4, 100 } } populate { 'fish', at = { 1, 50 } } preset 'day' {} preset 'deep night' { ['fish/body/max_speed'] = 1 }";
    let fish = "body { max_speed = 3, max_force = 1e3 } state 'go' { steer = { seek { { 9e3, 50 }, weight = 1e3 } } }
        local function tell(_, _, value) print(value) end on { message { 'wind', run = tell }, message { '/été', run = tell } }";
    let piece = Piece::of(room, fish);
    let (mut run, sender) = Running::listening(&piece, "--oscquery 0");
    let port = run.wait_for_log("OSCQuery").split_whitespace().find_map(|word| word.parse().ok()).unwrap();
    let tree = query(port, "/").1;
    let press = |address: &str, kind: &str, values: &str| {
        assert!(controls(&tree).iter().any(|node| node["FULL_PATH"] == address && node["TYPE"] == kind), "{address}");
        sender.say(&format!("{address} {values}"));
    };
    press("/bestiary/presets/deep_night/go", "N", "");
    until_speed(&run, 1.0);
    press("/bestiary/presets/day/fade", "f", "0.2");
    until_speed(&run, 3.0);
    press("/bestiary/pointer/position", "ff", "4 5");
    run.until_visitors(&[[4.0, 5.0]], || {});
    press("/bestiary/pointer/leave", "N", "");
    run.until_visitors(&[], || {});
    press("/bestiary/messages/wind/send", "N", "");
    press("/bestiary/messages/wind/value", "f", "0.6");
    assert_eq!([run.printed(), run.printed()], ["nil", "0.6"]);

    let unit = |number: &str| query(port, &format!("/bestiary/tune/fish/{number}")).1["UNIT"][0].clone();
    assert_eq!(
        ["body/radius", "senses/fov", "body/max_speed", "go/seek/weight"].map(unit),
        [json!("distance.m"), json!("angle.degree"), json!("speed.m/s"), Value::Null]
    );
    assert_eq!(["/bestiary/preset", "/%C3%A9t%C3%A9"].map(|path| query(port, path).1["TYPE"].clone()), ["sf", "f"]);
}

/// A way to send the studio a message as a page would, and to get the next reply.
fn page(run: &mut Running) -> impl FnMut(&[tungstenite::Message]) -> Value + use<> {
    let address = run
        .wait_for_log("http://")
        .split_whitespace()
        .find(|word| word.starts_with("http"))
        .unwrap()
        .replace("http", "ws");
    let (mut socket, _) = tungstenite::connect(format!("{}/live", address.trim_end_matches('/'))).unwrap();
    move |messages| {
        messages.iter().for_each(|message| socket.send(message.clone()).unwrap());
        let texts = std::iter::repeat_with(|| socket.read().unwrap().into_data());
        texts
            .filter_map(|text| serde_json::from_slice::<Value>(&text).ok())
            .find(|json| json["type"] == "reply")
            .unwrap()
    }
}

#[test]
fn a_malformed_request_from_a_page_gets_an_error() {
    let piece = Piece::of(ALONE, "");
    let mut run = Running::start(&piece, "--studio 0");
    let mut ask = page(&mut run);
    for (request, number, cause) in [
        (r#"{"ask":1,"type":"tune","name":"a"}"#, json!(1), "missing field `value`"),
        (r#"{"ask":2,"type":"pick","id":-1}"#, json!(2), "invalid value"),
        (r#"{"ask":3,"type":"dance"}"#, json!(3), "unknown variant `dance`"),
        (r#"{"type":"file","task":"open"}"#, Value::Null, "missing field `path`"),
        ("{", Value::Null, "EOF"),
    ] {
        let reply = ask(&[request.into()]);
        assert_eq!(reply["ask"], number);
        assert_has(reply["error"].as_str().unwrap(), &[cause]);
    }
    let ping = tungstenite::Message::Ping("?".into());
    let reply = ask(&[ping, r#"{"type":"seen"}"#.into(), r#"{"ask":4,"type":"step"}"#.into()]);
    assert_eq!([&reply["ask"], &reply["error"]], [&json!(4), &Value::Null]);
}

#[test]
fn a_number_is_kept_in_a_file_that_is_nested_as_deeply_as_lua_allows() {
    let fish = format!("local one = {}1{}\n", "(".repeat(900), ")".repeat(900));
    let piece = Piece::of(ALONE, &fish);
    let mut run = Running::start(&piece, "--studio 0");
    let keep = json!({ "ask": 1, "type": "file", "task": "keep", "values": { "fish/body/max_speed": 2 } });
    assert_eq!(page(&mut run)(&[keep.to_string().into()])["error"], Value::Null);
    assert_eq!(piece.read("fish.lua"), fish + "body { max_speed = 2 }\n");
}
