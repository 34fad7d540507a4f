//! Actions and poses, against values worked out by hand; models; and avatars.

use bestiary::Show;
use proptest::prelude::*;
use rosc::OscType;
use serde_json::json;

use crate::running::Running;
use crate::support::*;

const MODEL: &str = include_str!("../fixtures/fish.gltf");

/// It acts what it is told to, and prints an expression on each tick, as of the tick before.
fn actor(declared: &str, watched: &str) -> String {
    let actions = declared.split("action '").skip(1).map(|rest| rest.split('\'').next().unwrap());
    let events: String =
        actions.map(|name| format!("message {{ '{name}', run = function() act('{name}') end }},")).collect();
    format!("{declared} on {{ {events} every {{ 0, run = function(me) print({watched}) end }} }}")
}

fn start(declared: &str, watched: &str) -> Show {
    lone(&actor(declared, watched))
}

/// What is printed after each of so many ticks, from the one on which `action` starts.
fn after(show: &mut Show, action: &str, ticks: u32) -> Vec<Vec<f32>> {
    show.lines();
    show.send("all", action, None);
    show.ticks(ticks + 1).lines()[1..]
        .iter()
        .map(|line| line.split(' ').map(|number| number.parse().unwrap()).collect())
        .collect()
}

#[track_caller]
fn assert_close(actual: &[f32], expected: &[f32]) {
    assert!(
        actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.02),
        "{actual:?} is not {expected:?}"
    );
}

#[test]
fn weights_ease_and_sum_to_one_and_a_group_covers_what_is_beneath() {
    let declared = "joint 'arm' {} joint 'leg' {} action_group 'low' {} action_group 'high' { weight = 0.5 }
        action 'a' { group = 'low', above = 0, arm = { pitch = 20, yaw = 8 }, leg = 10 } action 'b' { group = 'low', ease = 0.4, arm = 60 }
        action 'c' { group = 'high', ease = 0.4, arm = { roll = 100 } }";
    let mut show = start(
        declared,
        "me:acting('a'), me:acting('b'), me:joint('arm').pitch, me:joint('arm').yaw, me:joint('arm').roll, me:joint('leg').pitch",
    );
    let poses = after(show.seconds(1.0), "b", 12);
    // A quarter of the way in, the eased weight is 3/16 - 2/64.
    assert_close(&poses[2], &[0.84375, 0.15625, 26.25, 6.75, 0.0, 8.4375]);
    assert_close(&poses[5], &[0.5, 0.5, 40.0, 4.0, 0.0, 5.0]);
    assert_close(&poses[11], &[0.0, 1.0, 60.0, 0.0, 0.0, 0.0]);
    after(&mut show, "a", 20);
    // Half of a group of weight a half covers a quarter of the arm, on every axis, and none of the leg.
    let poses = after(&mut show, "c", 12);
    assert_close(&poses[5], &[1.0, 0.0, 15.0, 6.0, 25.0, 10.0]);
    assert_close(&poses[11], &[1.0, 0.0, 10.0, 4.0, 50.0, 10.0]);
}

#[test]
fn sines_keys_and_feelings_drive_ranges_and_an_end_is_an_event() {
    let declared = "feelings { joy = 0.25 } traits { zeal = 2 } joint 'j' {} on { acted { 'go', go = 'over' } } state 'on' {} state 'over' {}
        action 'go' { ease = 0, seconds = 2, tempo = 'zeal', j = { pitch = { 20, 70, by = sine(0.5) }, yaw = { 0, 10, by = keys(0, 1, 0.5) }, roll = { 0, 40, by = 'joy', amount = 'zeal' } } }";
    let mut show = start(declared, "me:joint('j').pitch, me:joint('j').yaw, me:joint('j').roll");
    let poses = after(show.ticks(1), "go", 28);
    assert_close(&[&poses[4][..], &poses[14]].concat(), &[32.5, 2.593, 20.0, 70.0, 10.0, 20.0]);
    assert_eq!([show.ticks(1).state(), show.ticks(1).state()], ["on", "over"]);
}

#[test]
fn a_hand_goes_from_behind_the_back_to_the_chest_by_way_of_the_side() {
    let declared = "joint 'arm' {} action 'side' { arm = { roll = 30 } } action 'back' { buffer = 'side', arm = 50 } action 'chest' { arm = -90 }";
    let mut show = start(declared, "me:joint('arm').pitch, me:joint('arm').roll");
    for (action, ticks) in [("back", 40), ("chest", 40), ("back", 40), ("chest", 3), ("chest", 40)] {
        let poses = after(show.ticks(1), action, ticks);
        assert!(
            ticks == 3
                || poses.contains(&vec![0.0, 30.0]) && poses[39] == [if action == "back" { 50.0 } else { -90.0 }, 0.0],
            "{action}: {poses:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_joint_jumps_on_any_change_of_action(changes in prop::collection::vec((0..6usize, 1..25u32), 30)) {
        let declared = "joint 'j' {} action 'a' { above = 0, j = 0 } action 'b' { j = 100 } action 'c' { buffer = 'b', j = 0 } action 'd' { seconds = 0.5, j = { 0, 100, by = keys(0, 1) } }
            action 'e' { buffer = 'c', seconds = 0.2, j = 100 } action 'f' { group = 'over', seconds = 0.4, j = 50 }";
        let mut show = start(declared, "me:joint('j').pitch, me:acting('a') + me:acting('b') + me:acting('c') + me:acting('d') + me:acting('e')");
        show.seconds(1.0).lines();
        for (action, ticks) in changes {
            show.send("all", ["a", "b", "c", "d", "e", "f"][action], None);
            show.ticks(ticks);
        }
        let poses: Vec<Vec<f32>> = show.lines().iter().map(|line| line.split(' ').map(|number| number.parse().unwrap()).collect()).collect();
        // Easing over nine ticks moves a sixth of the way in one at most, and a sine and the group above add theirs.
        prop_assert!(poses.windows(2).all(|pair| (pair[0][0] - pair[1][0]).abs() < 30.0 && (pair[1][1] - 1.0).abs() < 1e-4));
    }
}

#[test]
fn a_save_changes_an_action_without_a_jump() {
    let fish = |joints: &str, angle: u32| {
        actor(&format!("{joints} action 'a' {{ above = 0, j = {angle} }}"), "me:joint('j').pitch")
    };
    let piece = Piece::of(ALONE, &fish("joint 'j' {}", 10));
    let mut show = piece.show();
    show.seconds(1.0);
    piece.save("fish.lua", fish("joint 'new' {} joint 'j' {} action 'first' { group = 'under', new = 5 }", 110));
    show.reload().unwrap();
    let poses = after(&mut show, "", 90).concat();
    assert!(
        poses[0] == 10.0
            && poses.windows(2).all(|pair| (0.0..15.1).contains(&(pair[1] - pair[0])))
            && poses[89] > 109.9,
        "{poses:?}"
    );
}

#[test]
fn a_planted_foot_stays_put_at_any_speed() {
    for speed in [0.4, 1.3] {
        let declared = format!(
            "body {{ max_speed = {speed} }} state 'go' {{ steer = {{ seek {{ {{ 99, 50 }} }} }} }} joint 'leg' {{}} action 'walk' {{ above = 0.1, leg = {{ -19, 19, by = stride(1.12) }} }}"
        );
        let mut show =
            start(&declared, "me.position.x - 0.86 * math.sin(math.rad(me:joint('leg').pitch)), me:joint('leg').pitch");
        let poses = after(show.seconds(3.0), "", 150);
        let planted: Vec<f32> = poses
            .windows(4)
            .filter(|run| run.windows(2).all(|pair| pair[1][1] > pair[0][1]))
            .map(|run| (run[2][0] - run[1][0]).abs() * 30.0)
            .collect();
        assert!(planted.len() > 40 && planted.iter().all(|slide| *slide < speed * 0.05), "{planted:?}");
    }
}

#[test]
fn the_eyes_lead_and_the_head_follows() {
    let declared = "senses { range = 9 } joint 'head' {} joint 'eye' {} gaze { 'head', eyes = 'eye', turn = 70 }
        on { message { 'look', run = function() look_at({ 50, 53 }) end } }";
    let poses = after(start(declared, "me:joint('head').yaw, me:joint('eye').yaw").ticks(1), "look", 60);
    assert!(poses[3][0] < 30.0 && poses[3][1] > 20.0);
    assert_close(&poses[59], &[70.0, 20.0]);
}

#[test]
fn a_models_clips_and_morphs_blend_as_actions() {
    let declared = "model { 'fish.gltf', height = 1 } action 'flick' { clip = 'Flick', ease = 0, repeats = false } action_group 'face' { weight = 0.5 }
        action 'puff' { group = 'face', above = 0, puff = 0.8 }";
    let piece = Piece::of(ALONE, &actor(declared, "me:joint('tail').yaw, me:joint('tail').x, me:joint('puff').weight"));
    piece.save("fish.gltf", MODEL);
    // A quarter turn about glTF's y and one of its units along z, in a model that is two units high.
    assert_close(&after(piece.show().seconds(1.0), "flick", 15)[14], &[45.0, 0.25, 0.4]);
}

/// The fixture, changed. If it is measured as two units high, its tail goes 0.25 m ahead.
fn assert_two_units_high(change: impl FnOnce(&mut serde_json::Value)) {
    let mut model = serde_json::from_str(MODEL).unwrap();
    change(&mut model);
    let declared = "model { 'fish.gltf', height = 1 } action 'flick' { clip = 'Flick', ease = 0, repeats = false }";
    let piece = Piece::of(ALONE, &actor(declared, "me:joint('tail').x"));
    piece.save("fish.gltf", model.to_string());
    piece.save("skin.webp", "RIFF");
    let mut show = piece.show();
    assert_eq!(show.trouble(), "", "{model}");
    assert_close(&after(show.seconds(1.0), "flick", 15)[14], &[0.25]);
}

fn push(list: &mut serde_json::Value, item: serde_json::Value) -> usize {
    list.as_array_mut().unwrap().push(item);
    list.as_array().unwrap().len() - 1
}

/// Adds an accessor with a buffer of its own.
fn accessor(model: &mut serde_json::Value, kind: &str, component: u32, count: usize, bytes: &[u8]) -> usize {
    use base64::prelude::*;
    let uri = format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(bytes));
    let buffer = push(&mut model["buffers"], json!({ "byteLength": bytes.len(), "uri": uri }));
    let view = push(&mut model["bufferViews"], json!({ "buffer": buffer, "byteLength": bytes.len() }));
    push(
        &mut model["accessors"],
        json!({ "bufferView": view, "componentType": component, "count": count, "type": kind }),
    )
}

#[test]
fn a_model_is_measured_as_it_is_drawn() {
    // As Mixamo's are: the mesh's own node is tiny and lies down, and the inverse bind matrix undoes the bone's scale.
    assert_two_units_high(|model| {
        let floats = |numbers: &[f32]| Vec::from_iter(numbers.iter().flat_map(|number| number.to_le_bytes()));
        let unbind = glam::Mat4::from_scale(glam::Vec3::splat(100.0)).to_cols_array();
        let unbind = accessor(model, "MAT4", 5126, 1, &floats(&unbind));
        let joints = accessor(model, "VEC4", 5121, 3, &[0; 12]);
        let weights = accessor(model, "VEC4", 5126, 3, &floats(&[1.0, 0.0, 0.0, 0.0].repeat(3)));
        model["meshes"][0]["primitives"][0]["attributes"] =
            json!({ "POSITION": 0, "JOINTS_0": joints, "WEIGHTS_0": weights });
        model["skins"] = json!([{ "joints": [2], "inverseBindMatrices": unbind }]);
        model["scenes"][0]["nodes"] = json!([0, 2, 3]);
        model["nodes"] = json!([
            { "children": [1] }, { "name": "tail" }, { "scale": [0.01, 0.01, 0.01] },
            { "mesh": 0, "skin": 0, "scale": [0.01, 0.01, 0.01], "rotation": [0.6, 0, 0, 0.8] },
        ]);
    });
    // Quantised, and with a far copy that is in no scene.
    assert_two_units_high(|model| {
        let points = accessor(model, "VEC3", 5121, 3, &[0, 0, 0, 9, 0, 0, 0, 255, 0]);
        let more = json!({ "normalized": true, "min": [0, 0, 0], "max": [9, 255, 0] });
        model["accessors"][points].as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        model["meshes"][0]["primitives"][0]["attributes"]["POSITION"] = points.into();
        model["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
        model["nodes"] = json!([
            { "children": [1, 2] }, { "name": "tail" }, { "mesh": 0, "scale": [2, 2, 2] },
            { "mesh": 0, "translation": [0, 50, 0] },
        ]);
    });
}

#[test]
fn whatever_gltf_allows_and_the_page_draws_loads() {
    assert_two_units_high(|model| {
        model["extensionsRequired"] = json!(["KHR_texture_transform", "KHR_lights_punctual", "EXT_texture_webp"]);
        model["images"] = json!([{ "uri": "skin.webp" }]);
        model["textures"] = json!([{ "extensions": { "EXT_texture_webp": { "source": 0 } } }]);
        model["materials"] = json!([{ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }]);
        model["meshes"][0]["primitives"][0]["material"] = 0.into();
    });
    // An empty scene, a primitive with no points, a morph of zeros, and the animation of something that is no node.
    assert_two_units_high(|model| {
        push(&mut model["scenes"], json!({}));
        push(&mut model["meshes"][0]["primitives"], json!({ "attributes": { "NORMAL": 0 } }));
        model["accessors"][1].as_object_mut().unwrap().remove("bufferView");
        push(&mut model["animations"][0]["channels"], json!({ "sampler": 1, "target": { "path": "pointer" } }));
    });
}

#[test]
fn what_is_broken_or_missing_is_named_and_the_show_goes_on() {
    let textured = MODEL.replacen('{', r#"{ "images": [{ "uri": "my%20skin.png" }],"#, 1);
    let huge = MODEL.replace(r#"{"name": "tail"}"#, &vec!["{}"; 600].join(","));
    let needs = |list: &str, name: &str| MODEL.replacen('{', &format!(r#"{{ "extensions{list}": ["{name}"],"#), 1);
    let cases = [
        (&*needs("Used", "KHR_draco_mesh_compression"), "", "without Draco"),
        (&needs("Required", "KHR_texture_basisu"), "", "not KTX2"),
        (&needs("Required", "ACME_fur"), "", "needs the glTF extension ACME_fur, which the 3D view cannot draw"),
        (&MODEL[..300], "", "a box stands in"),
        (&huge, "", "601 nodes"),
        (&MODEL.replace(r#"{"name": "tail"}"#, r#"{"children": [0]}"#), "", "inside itself"),
        (&textured, "", "the texture my skin.png is not in the piece"),
        (MODEL, "action 'b' { clip = 'Flock' }", "did you mean \"Flick\""),
        (MODEL, "action 'b' { tial = 3 }", "did you mean \"tail\""),
    ];
    for (model, more, told) in cases {
        let piece = Piece::of(
            &format!("{ALONE} audio 'hum' {{ file = 'hum.wav' }}"),
            &format!("model {{ 'fish.gltf' }} action 'a' {{ above = 0, clip = 1 }} {more}"),
        );
        piece.save("fish.gltf", model);
        assert_has(&piece.succeed("sim . --seconds 1").log, &[told, "no file called hum.wav"]);
    }
    assert_has(
        &Piece::of(ALONE, "action 'a' { buffer = 'b' }\naction 'b' { buffer = 'a' }").refusal(),
        &["lead back to itself", "fish.lua:2"],
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_wrong_number_in_a_model_stops_a_show(changes in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(vec!["0", "1", "3", "7", "99999999"])), 1..4)) {
        let mut model = MODEL.to_owned();
        for (place, number) in changes {
            let at = *place.get(&model[..model.find("base64").unwrap()].match_indices(char::is_numeric).map(|found| found.0).collect::<Vec<_>>());
            model.replace_range(at..=at, number);
        }
        let piece = Piece::of(ALONE, "model { 'fish.gltf', height = 1 } action 'a' { above = 0, clip = 1 }");
        piece.save("fish.gltf", model);
        prop_assert!(!piece.show().seconds(1.1).trouble().contains("error"));
    }
}

#[test]
fn an_avatar_is_driven_over_osc_at_every_level_and_its_pose_goes_out() {
    let fish = "body { max_speed = 2 } traits { size = 0 } publish { 'size' } joint 'fin' {} action 'wave' { fin = { yaw = 40 } }
        state 'own' { steer = { seek { { 0, 50 } } } } state 'other' {} layer 'mind' {}
        state 'tick' { layer = 'mind', on = { message { 'taken over', run = function() print('taken') end } } }";
    let piece = Piece::of(ALONE, fish);
    let (mut run, sender) = Running::listening(&piece, "--record night --report live");
    let until = |sent: &str, address: &str, place: usize, value: OscType| {
        sender.say(sent);
        assert!(
            (0..600).any(|_| run.frame().iter().any(|message| message.addr == address && message.args[place] == value)),
            "{sent}"
        );
    };
    until("/bestiary/avatar/steer fish 0 0.5", "/bestiary/creature", 7, 1f32.into());
    until("/bestiary/avatar/act 1 wave", "/bestiary/joint", 4, 40f32.into());
    until("/bestiary/avatar/set 1 size 3", "/bestiary/value", 2, 3f32.into());
    until("/bestiary/avatar/release 1; /bestiary/avatar/state 1 other", "/bestiary/creature", 2, "other".into());
    assert_eq!(run.printed(), "taken");
    run.end();
    piece.succeed("replay night --report again");
    assert_eq!(piece.json("live")["hash"], piece.json("again")["hash"]);
}
