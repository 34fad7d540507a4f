//! What a reload keeps, restarts and refuses.

use bestiary::Show;

use crate::support::*;

fn edit(piece: &Piece, show: &mut Show, file: &str, from: &str, to: &str) {
    let text = piece.read(file);
    assert!(text.contains(from));
    piece.save(file, text.replace(from, to));
    show.reload().unwrap();
}

fn ids(show: &mut Show) -> Vec<u32> {
    let mut ids: Vec<u32> = show.frame().creatures().map(|one| one.id()).collect();
    ids.sort();
    ids
}

#[test]
fn a_reload_that_changes_nothing_changes_nothing() {
    let piece = Piece::new(&[]);
    piece.succeed("new lagoon --from lagoon");
    let open = || Show::open(piece.file("lagoon"), bestiary::Options::default()).unwrap();
    let (mut reloaded, mut left_alone) = (open(), open());
    for second in 0..12 {
        piece.save("lagoon/koi.lua", format!("-- {second}\n{}", piece.read("lagoon/koi.lua")));
        reloaded.reload().unwrap();
        assert_eq!(
            reloaded.visitor(1, 8.0, 5.0).seconds(1.0).hash(),
            left_alone.visitor(1, 8.0, 5.0).seconds(1.0).hash()
        );
    }
}

#[test]
fn creatures_keep_state_it_time_feelings_traits_and_memory() {
    let piece = Piece::of(
        ALONE,
        &format!(
            "{LOG} feelings {{ joy = 0 }} traits {{ size = 2 }}
             state 'a' {{ on = {{ see {{ 'visitor', go = 'b', run = function(me) me.feelings.joy, me.memory.x, shared.y = 0.5, 7, 8 end }} }} }}
             state 'b' {{ on = {{ after {{ 0.2, run = say 'early' }}, after {{ 9, run = function(me, it)
               log(me.id, me.state, it.id, me.feelings.joy, me.feelings.awe, me.traits.size, me.traits.age, me.memory.x, shared.y) end }} }} }}"
        ),
    );
    let mut show = piece.show();
    assert_eq!(show.visitor(1, 51.0, 50.0).seconds(1.0).lines(), ["7 early"]);
    edit(
        &piece,
        &mut show,
        "fish.lua",
        "feelings { joy = 0 } traits { size = 2 }",
        "feelings { awe = 0.25, joy = 0 } traits { age = 3, size = 9 } state 'new' {}",
    );
    edit(&piece, &mut show, "fish.lua", "'b' { on = { ", "'b' { on = { touch { 'wall', go = 'a' }, ");
    edit(&piece, &mut show, "fish.lua", "after { 9,", "after { 2,");
    assert_eq!(show.seconds(2.0).lines(), ["61 1 b 1 0.5 0.25 2 3 7 8"]);
}

#[test]
fn a_creature_whose_state_is_gone_goes_to_the_first() {
    let piece = Piece::of(ALONE, "state 'a' {} state 'b' {}");
    let mut show = piece.show();
    edit(
        &piece,
        &mut show,
        "fish.lua",
        "state 'a' {}",
        "state 'z' {} layer 'voice' {} state 'hum' { layer = 'voice' }",
    );
    assert_eq!(show.ticks(1).state(), "z");
    assert_eq!(Vec::from_iter(show.frame().creatures().flat_map(|fish| fish.layers())), [("voice", "hum")]);
}

#[test]
fn a_run_restarts_only_when_its_code_or_what_it_captures_changes() {
    let fish =
        "local lib = require('lib.numbers') local turns, pull, options = 100, 1, { pause = 5 } STEP, OTHER = 1, 2
        local function helper() return 11 end
        state 's' { steer = { wander { weight = pull, rate = 0.5 } },
          run = function() print('top') for _ = 1, turns, STEP do wait(options.pause) end end }";
    for (file, from, to, restarts) in [
        ("fish.lua", "rate = 0.5", "rate = 0.7", false),
        ("fish.lua", "100, 1,", "100, 2,", false),
        ("fish.lua", "OTHER = 1, 2", "OTHER = 1, 3\n\n-- note\n", false),
        ("piece.lua", "100, 100", "100, 120", false),
        ("fish.lua", "100, 1,", "101, 1,", true),
        ("fish.lua", "pause = 5", "pause = 6", true),
        ("fish.lua", "OTHER = 1, 2", "OTHER = 2, 2", true),
        ("fish.lua", "return 11", "return 12", true),
        ("lib/numbers.lua", "1", "2", true),
    ] {
        let piece = Piece::new(&[("piece.lua", ALONE), ("fish.lua", fish), ("lib/numbers.lua", "return 1")]);
        let mut show = piece.show();
        assert_eq!(show.ticks(5).lines(), ["top"]);
        edit(&piece, &mut show, file, from, to);
        assert_eq!(show.seconds(6.0).lines().len(), usize::from(restarts), "{from} to {to}");
    }
}

#[test]
fn a_run_that_outlives_a_reload_fails_on_its_own_text() {
    let piece = Piece::of(ALONE, "state 's' { run = function() wait(1)\nerror('late') end }");
    let mut show = piece.show();
    edit(&piece, show.ticks(2), "fish.lua", "state", "\n\n\nstate");
    assert_has(&show.seconds(1.0).trouble(), &["| error('late') end }"]);
}

#[test]
fn changing_count_adds_or_retires_the_difference() {
    let piece = Piece::of(
        "populate { 'fish', count = 5 }",
        "state 's' { run = function(me) if me.id == 2 then vanish() end end }",
    );
    let mut show = piece.show();
    edit(&piece, show.ticks(1), "piece.lua", "5", "7");
    assert_eq!(ids(show.ticks(1)), [1, 3, 4, 5, 6, 7]);
    edit(&piece, &mut show, "piece.lua", "7", "4");
    assert_eq!(ids(show.ticks(1)), [1, 3, 4]);
}

#[test]
fn a_broken_file_leaves_its_last_good_version_and_holds_up_no_other() {
    let ticker = |name: &str| format!("on {{ every {{ 1, run = function() print('{name}') end }} }}");
    let piece = Piece::new(&[
        ("piece.lua", "populate { 'eel' } populate { 'minnow', count = 2 }"),
        ("eel.lua", &ticker("eel")),
        ("minnow.lua", &ticker("minnow")),
    ]);
    let mut show = piece.show();
    piece.save("minnow.lua", "state 'a' {");
    piece.save("eel.lua", ticker("new eel"));
    assert_has(
        &show.reload().unwrap_err().to_string(),
        &["minnow.lua:1", "= the 2 minnows carry on with the last version that worked"],
    );
    assert_eq!(show.seconds(1.0).lines(), ["new eel", "minnow", "minnow"]);
}

#[test]
fn species_are_added_renamed_and_deleted() {
    let piece = Piece::of(
        "populate { 'fish', count = 2 }",
        "on { message { 'who', run = function(me) print(me.species, me.id) end } }",
    );
    let mut show = piece.show();
    let roll_call = |show: &mut Show| {
        show.ticks(1).send("all", "who", None);
        show.ticks(1).lines()
    };
    piece.save("crab.lua", piece.read("fish.lua") + " ");
    edit(&piece, &mut show, "piece.lua", "populate", "populate { 'crab' } populate");
    assert_eq!(roll_call(&mut show), ["crab 3", "fish 1", "fish 2"]);

    std::fs::rename(piece.file("fish.lua"), piece.file("bass.lua")).unwrap();
    assert_has(&show.reload().unwrap_err().to_string(), &["no species called \"fish\""]);
    assert_eq!(roll_call(&mut show), ["crab 3", "fish 1", "fish 2"]);
    edit(&piece, &mut show, "piece.lua", "fish", "bass");
    assert_eq!(roll_call(&mut show), ["bass 1", "bass 2", "crab 3"]);

    std::fs::remove_file(piece.file("crab.lua")).unwrap();
    edit(&piece, &mut show, "piece.lua", "populate { 'crab' }", "");
    assert_eq!(roll_call(&mut show), ["bass 1", "bass 2"]);

    std::fs::remove_file(piece.file("piece.lua")).unwrap();
    assert_has(&show.reload().unwrap_err().to_string(), &["piece.lua has gone"]);
    assert_eq!(ids(show.ticks(1)), [1, 2]);
}

#[test]
fn a_changed_room_keeps_everyone_inside_and_places_keep_their_meaning() {
    let piece = Piece::of(
        &format!("{ALONE} place 'door' {{ 8, 8 }}"),
        "state 'a' { run = function() go('b', 'door') end } state 'b' { steer = { arrive { it, weight = 4 } } }",
    );
    let mut show = piece.show();
    edit(&piece, show.ticks(2), "piece.lua", "size = { 100, 100 } }", "size = { 10, 10 } } place 'bar' { 1, 1 }");
    assert_near(show.ticks(1).position(), [9.9, 9.9], 0.1);
    assert_near(show.seconds(8.0).position(), [8.0, 8.0], 0.01);
}

#[test]
fn changing_a_number_leaves_all_of_a_files_functions_sharing_its_locals() {
    let piece = Piece::of(
        ALONE,
        "local n = 0 body { radius = 0.1 } state 's' { run = function() while true do n = n + 1 wait(0.1) end end,
on = { every { 1, run = function() print(n) end } } }",
    );
    let mut show = piece.show();
    edit(&piece, show.seconds(1.0), "fish.lua", "radius = 0.1", "radius = 0.2");
    assert_eq!(show.seconds(1.0).lines(), ["10", "20"]);
}

#[test]
fn minds_outlive_a_reload() {
    let piece = Piece::new(&[
("piece.lua", "scene 'one' { seconds = 1 } scene 'two' {} populate { 'fish', count = 2, at = { 5, 5 } } populate { 'band', at = { 5, 5 } }"),
("band.lua", "group { size = 2, invites = 'fish' }"),
("fish.lua", "traits { liking = toward(0.5) } rules { rule 'sing' { go = 'sing' } } layer 'voice' {} layer 'arms' {}
state 'wait' { on = { invited { 'band', go = 'play' } } }
state 'play' { run = function(me) me.traits.liking[me] = 0.9 choose({ a = 1 }, 'manner') reward('manner') end,
  on = { message { 'report', run = function(me) if me.id == 1 then
    print(me.traits.liking[me], me:learned('manner', 'a'), #me.group.members, me.states.voice, (playing())) end end } } }
state 'quiet' { layer = 'voice' }
state 'sing' { layer = 'voice', run = function(me) local got = call('wave', nil, { times = 3 }) if me.id == 1 then print(got) end go('quiet') end }
state 'still' { layer = 'arms' }
state 'wave' { layer = 'arms', params = { times = 1 }, run = function(_, _, params) wait(params.times) return 'waved' end }"),
]);
    let mut show = piece.show();
    edit(
        &piece,
        show.seconds(2.0),
        "fish.lua",
        "rules {",
        "state 'new' { layer = 'arms' } rules { rule 'weak' { strength = 0.1, go = 'new' },",
    );
    edit(&piece, &mut show, "piece.lua", "scene 'one'", "scene 'zero' {} scene 'one'");
    assert_eq!(show.seconds(0.9).lines(), [""; 0]);
    assert_eq!(show.ticks(5).lines(), ["waved"]);
    show.send("fish", "report", None);
    assert_eq!(show.ticks(1).lines(), ["0.9 1.25 2 quiet two"]);
}

#[test]
fn a_call_outlives_other_layers_and_gives_nothing_if_its_state_goes() {
    let piece = Piece::of(
        ALONE,
        "layer 'spare' {} state 'x' { layer = 'spare' } layer 'voice' {} state 'quiet' { layer = 'voice' }
state 'a' { run = function() print('top') print(call('sing')) print(call('hum')) end } state 'hum' { layer = 'voice' }
state 'sing' { layer = 'voice', run = function() wait(1) return 'sung' end }",
    );
    let mut show = piece.show();
    edit(&piece, show.ticks(5), "fish.lua", "layer 'spare' {} state 'x' { layer = 'spare' }", "");
    assert_eq!(show.seconds(1.0).lines(), ["top", "sung"]);
    edit(&piece, &mut show, "fish.lua", "state 'hum' { layer = 'voice' }", "");
    edit(&piece, &mut show, "fish.lua", "layer 'voice' {}", "body {} layer 'voice' {}");
    assert_eq!(show.ticks(2).lines(), [""]);
}
