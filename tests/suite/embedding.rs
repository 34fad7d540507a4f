//! What another program can do with a `Show`.

use bestiary::{Data, FrameEventKind, Options, Show, Vec2};

use crate::support::*;

const ROOM: &str =
    "populate { 'fish', at = { 1, 1 } } preset 'fast' { ['fish/body/max_speed'] = 3 } values { dusk = 0.25 }";

fn in_memory(piece: &str, fish: &str) -> Show {
    Show::from_files([("piece.lua", piece), ("fish.lua", fish)], Options::default()).unwrap()
}

#[test]
fn a_piece_in_memory_is_the_same_as_on_disk_and_on_another_thread() {
    let files = [
        ("piece.lua", ROOM),
        ("fish.lua", "require('lib.swim')"),
        (
            "lib/swim.lua",
            "state 's' { steer = { wander {} }, run = function(me) while true do me.memory.n = random() wait() end end }",
        ),
    ];
    let mut show = Show::from_files(files, Options::default()).unwrap();
    show.ticks(10);
    let mut show = std::thread::spawn(move || (show.ticks(10).hash(), show).1).join().unwrap();
    assert_eq!(show.ticks(10).hash(), Piece::new(&files).show().ticks(30).hash());
    let refusal = show.reload_from([("piece.lua", ROOM), ("fish.lua", "bodie {}")]).unwrap_err();
    assert_has(&refusal.to_string(), &["fish.lua:1", "last version that worked"]);
    let huge = Show::from_files([("fish.lua", " ".repeat(2 << 20))], Options::default());
    assert_has(&huge.err().unwrap().to_string(), &["fish.lua", "the limit is"]);
}

#[test]
fn knobs_are_listed_tuned_and_faded_and_a_wrong_name_gets_its_fix() {
    let mut show = in_memory(ROOM, "body { max_speed = 1 }");
    show.tune("fish/body/max_speed", 2.0).unwrap();
    let knob = show.ticks(1).knobs().find(|knob| knob.name == "fish/body/max_speed").unwrap();
    assert_eq!((knob.value, knob.declared, knob.unit), (2.0, 1.0, "m/s"));
    show.fade_to("fast", 1.0).unwrap();
    assert_eq!(show.ticks(15).knob("fish/body/max_speed").unwrap(), 2.5);
    assert_has(
        &show.tune("fish/body/max_sped", 1.0).unwrap_err().to_string(),
        &["did you mean \"fish/body/max_speed\""],
    );
    assert_has(&show.fade_to("fats", 1.0).unwrap_err().to_string(), &["did you mean \"fast\""]);
    assert!(show.tune("fish/body/max_speed", f32::NAN).is_err());
}

#[test]
fn a_frame_tells_all_that_has_happened_since_the_last_and_why() {
    let fish = "state 'calm' { on = { message { 'go', go = 'gone', run = function(_, _, value) emit('bye', value.pitch) end } } }
        state 'gone' { run = function() wait(0.5) spawn('fish', { at = { 2, 2 } }) vanish() end }";
    let mut show = in_memory(ROOM, fish);
    show.inputs().send("fish", "go", &Data::Table(vec![(Data::Text("pitch".into()), Data::Number(3.0))]));
    let kinds = |show: &mut Show| Vec::from_iter(show.frame().events().into_iter().map(|event| (event.id, event.kind)));
    let state = FrameEventKind::State { layer: "main".into(), from: "calm".into(), to: "gone".into() };
    let told = [(1, state), (1, FrameEventKind::Cue { name: "bye".into(), value: 3.0, text: None })];
    assert_eq!(kinds(show.ticks(5)), told);
    assert_eq!(kinds(&mut show), told, "reading again changes nothing");
    assert_eq!(kinds(show.ticks(1)), []);
    assert_has(&show.why(1).unwrap()[0], &["calm -> gone, by `message` at fish.lua:1"]);
    assert_eq!(kinds(show.ticks(20)), [(2, FrameEventKind::Born), (1, FrameEventKind::Died)]);
    assert_eq!(show.why(1), None);
}

#[test]
fn a_frame_has_columns_values_poses_pictures_and_lamps() {
    let rig = "output 'o' { to = '127.0.0.1', format = 'ddp' } lights 'edge' { output = 'o', line = { { 1, 1 }, { 9, 1 } }, count = 2 }";
    let fish = "look { image = 'fish.png', color = '#ff0000' } feelings { fear = 0.5 }
        joint 'tail' {} action 'curl' { tail = { yaw = 30 } } state 'curled' { act = 'curl' }";
    let files = [
        ("piece.lua", format!("{ROOM} {rig}").into_bytes()),
        ("fish.lua", fish.into()),
        ("fish.png", crate::pictures::plain(6, 4, [255; 4])),
    ];
    let mut show = Show::from_files(files, Options::default()).unwrap();
    let frame = show.ticks(20).frame();
    let (columns, fish) = (frame.columns().next().unwrap(), frame.creatures().next().unwrap());
    assert_eq!((columns.species, columns.ids, columns.positions), ("fish", &[1][..], &[fish.position()][..]));
    assert_eq!((columns.feelings, columns.poses), (&[0.5][..], &[30.0][..]));
    assert_eq!(columns.state_names().nth(columns.states[0].into()), Some("curled"));
    assert_eq!(Vec::from_iter(fish.joints()), [("tail", "yaw", 30.0)]);
    assert_eq!(Vec::from_iter(frame.values()), [("dusk", 0.25)]);
    let picture = frame.picture_of(&fish).unwrap();
    assert_eq!((picture.name, picture.size, &picture.png()[1..4]), ("fish.png", [6, 4], &b"PNG"[..]));
    let lamps = Vec::from_iter(frame.lamps().map(|lamp| (lamp.name, lamp.position.unwrap(), lamp.color)));
    assert_eq!(lamps, [("edge", Vec2::ONE, [255, 0, 0]), ("edge", Vec2::new(9.0, 1.0), [0; 3])]);
}

#[test]
fn snapshots_pass_between_a_show_and_the_program_and_a_damaged_one_changes_nothing() {
    let piece = Piece::of(ROOM, "state 's' { steer = { wander {} } }");
    let mut show = piece.show();
    piece.save("first", show.seconds(1.0).snapshot());
    piece.succeed("sim . --seconds 1 --resume first --snapshot second");
    let (expected, second) = (show.seconds(1.0).position(), std::fs::read(piece.file("second")).unwrap());
    let hash = show.seconds(1.0).hash();
    assert_has(&show.restore(&second[..second.len() - 9]).unwrap_err().to_string(), &["is damaged"]);
    assert_eq!(show.hash(), hash);
    show.restore(&second).unwrap();
    assert_near(show.position(), [expected.x, expected.y], 1e-4);
    assert_eq!(show.frame().tick(), 60);
}
