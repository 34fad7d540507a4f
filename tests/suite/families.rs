//! Parents and young, states that are about several things, and states that call each other.

use crate::support::*;

fn with_fry(fish: &str, fry: &str) -> Piece {
    Piece::new(&[("piece.lua", ALONE), ("fish.lua", fish), ("fry.lua", &format!("{LOG}{fry}"))])
}

#[test]
fn spawn_gives_a_state_an_it_and_qualities_from_the_first_frame() {
    let fry = "traits { speed = 1 } feelings { fear = 0 } state 'idle' { run = say('idle') }
        state 'follow' { params = { gap = 1 }, run = function(me, it, params)
          print(it.species, it == me.parent, it.parent, me.traits.speed, me.feelings.fear, params.gap) end }";
    let fish = "state 'a' { run = function(me)
        spawn('fry', { it = me, with = { speed = 2, fear = 0.5, gap = 3 }, state = 'follow', heading = 90 }) end }";
    let mut show = with_fry(fish, fry).show();
    let fry = show.ticks(1).frame().creatures().find(|one| one.species() == "fry").unwrap();
    assert_eq!((fry.state(), fry.heading().round()), ("follow", 90.0));
    assert_eq!(show.ticks(3).lines(), ["fish true nil 2 0.5 3"]);
}

#[test]
fn a_wrong_name_in_spawn_is_said_and_nothing_is_born() {
    for (options, said) in [
        ("with = { sped = 2 }", "did you mean \"speed\"?"),
        ("state = 'folow'", "did you mean \"follow\"?"),
        ("inherit = 'speed'", "both have"),
    ] {
        let fish = format!("state 'a' {{ run = function() spawn('fry', {{ {options} }}) end }}");
        let mut show = with_fry(&fish, "traits { speed = 1 } state 'follow' {}").show();
        assert_has(&show.ticks(3).trouble(), &[said]);
        assert_eq!(show.frame().creatures().count(), 1);
    }
}

#[test]
fn inherited_traits_vary_and_stay_within_their_range() {
    let fish = "traits { size = 2, pace = 5, luck = 7 }
        state 'a' { run = function() for _ = 1, 60 do spawn('fry', { inherit = { 'size', 'pace' }, variation = 0.25 }) wait(0.03) end end }";
    let fry = "traits { size = 0, pace = between(0, 5), luck = 1 }
        state 'a' { run = function(me) print(me.traits.size, me.traits.pace, me.traits.luck) end }";
    let lines = with_fry(fish, fry).show().seconds(3.0).lines();
    let range = |column| {
        let values = lines.iter().map(|line| line.split(' ').nth(column).unwrap().parse::<f32>().unwrap());
        [values.clone().fold(f32::MAX, f32::min), values.fold(0.0, f32::max)]
    };
    assert!((1.5..1.6).contains(&range(0)[0]) && (2.4..=2.5).contains(&range(0)[1]), "{:?}", range(0));
    assert!(range(1)[0] < 4.0 && range(1)[1] == 5.0);
    assert_eq!(range(2), [1.0, 1.0]);
}

#[test]
fn a_parent_and_targets_outlive_a_reload_and_a_restart() {
    let fry = "state 'a' { params = { home = false }, on = { every { 1, go = 'a', with = { home = 'home' } } },
        run = function(me, it, params) print(me.parent.species, params.home.x) wait(99) end }";
    let piece =
        with_fry("on { message { 'bear', run = function() spawn('fry', { with = { home = vec(3, 4) } }) end } }", fry);
    let mut show = piece.show();
    show.send("fish", "bear", None);
    assert_eq!(show.ticks(5).lines(), ["fish 3"]);
    piece.save("fry.lua", format!("state 'new' {{}} {}", fry.replace("print(", "print('again', ")));
    show.reload().unwrap();
    assert_eq!(show.seconds(1.0).lines(), ["again fish 3"; 2], "on the save, and on entering again");

    piece.save(
        "fish.lua",
        "state 'a' { run = function(me) if not me.memory.bore then me.memory.bore = true
        spawn('fry', { state = 'a', with = { home = vec(5, 4) } }) end end }",
    );
    piece.succeed("sim . --seconds 0.3 --snapshot kept");
    let resumed = piece.succeed("sim . --seconds 0.3 --resume kept");
    assert_has(&resumed.out, &["again\tfish\t5"]);
}

#[test]
fn a_state_takes_creatures_places_and_names_as_parameters() {
    let fish = "state 'a' { run = function() wait(0.1) go('guard', nil, { threat = everyone('visitor')[1] }) end }
        state 'guard' { params = { threat = false, ward = 'nest' }, steer = { interpose { 'ward', from = 'threat', weight = 3 } },
          on = { apart { 'threat', from = 'ward', beyond = 9, go = 'home', with = { place = 'ward' } } } }
        state 'home' { params = { place = { 1, 1 } }, steer = { arrive { 'place', weight = 3 } } }";
    let mut show = within(&format!("{ALONE} place 'nest' {{ 48, 52 }}"), fish);
    assert_near(show.visitor(1, 54.0, 52.0).seconds(10.0).position(), [51.0, 52.0], 0.1);
    assert_near(show.visitor(1, 60.0, 52.0).seconds(10.0).position(), [48.0, 52.0], 0.1);
    assert_eq!(show.trouble(), "");
}

#[test]
fn each_of_several_targets_has_its_own_weight() {
    let heading = |steer: &str| {
        let piece = format!("{ALONE} place 'east' {{ 90, 50 }} place 'north' {{ 50, 90 }}");
        within(&piece, &format!("state 'a' {{ steer = {{ {steer} }} }}")).ticks(3).velocity()
    };
    assert_eq!(
        heading("seek { { east = 1, north = 2 } }"),
        heading("seek { 'east', weight = 1 }, seek { 'north', weight = 2 }")
    );
    assert_eq!(
        heading("seek { { 'east', 'north' }, weight = 2 }"),
        heading("seek { 'east', weight = 2 }, seek { 'north', weight = 2 }")
    );
}

#[test]
fn a_call_in_the_same_layer_comes_back_with_its_result() {
    let mut show = lone("state 'a' { params = { n = 1 }, run = function(me) log(call('b', nil, { n = 4 })) log(me.state) wait(0.1) log(call('c')) end }
        state 'b' { params = { n = 0 }, run = function(me, it, params) log(me.state) wait(0.1) return params.n * 2, call('c') end }
        state 'c' { run = function() return 'deep' end }");
    assert_eq!(show.ticks(2).state(), "b");
    assert_eq!(show.ticks(10).lines(), ["1 b", "4 8 deep", "4 a", "7 deep"]);
}

#[test]
fn a_move_out_of_a_called_state_ends_the_caller_too() {
    let mut show = lone(
        "state 'a' { run = function() call('b') log('back') end }
        state 'b' { run = function() wait(1) end, on = { after { 0.1, go = 'c' } } } state 'c' {}",
    );
    assert_eq!((show.seconds(2.0).state(), show.lines()), ("c".into(), vec![]));
    let mut endless = lone("state 'a' { run = function() call('a') end }");
    assert_has(&endless.ticks(2).trouble(), &["too deeply"]);
}

#[test]
fn a_state_can_think_more_often_than_its_species() {
    let asked = |think: &str| {
        let fish =
            format!("senses {{ think = 2 }} state 'a' {{ {think} on = {{ when {{ say('asked'), go = 'a' }} }} }}");
        lone(&fish).seconds(2.0).lines().len()
    };
    assert_eq!([asked(""), asked("think = 15,")], [4, 30]);
}

#[test]
fn functions_can_calculate_and_put_a_creature_somewhere() {
    let fish = "state 'a' { run = function(me)
        print(lerp(2, 4, 0.25), lerp('#000000', '#ff0080', 0.5), lerp(vec(0, 0), vec(2, 4), 0.5).y, clamp(3, 0, 2), remap(1, 0, 4, 10, 2))
        print(ease(0.25), ease(0.5, 'in'), ease(0.5, 'out'), rgb(1, 0.5, 0), hsv(240), hsv(30, 1, 1), hsv(0, 0, 0.5))
        print(length(vec(3, 4)), angle(vec(0, -2)), math.round(turned(vec(2, 0), 90).y))
        local low, high, step = 0, 0, 0
        for i = 1, 2000 do local n = noise(i / 50) low, high, step = math.min(low, n), math.max(high, n), math.max(step, math.abs(n - noise((i - 1) / 50))) end
        print(low < -0.4, high > 0.4, step < 0.1)
        for _ = 1, 50 do local gap = distance(random_point('pond', 'isle'), vec(20, 20)) assert(gap > 2 and gap < 3) end
        me:teleport('isle', 90) wait(0.05) print(me:inside('isle'), math.round(me.heading), me.speed) end }";
    let mut show = within(
        &format!("{ALONE} zone 'pond' {{ circle = {{ 20, 20, 3 }} }} zone 'isle' {{ circle = {{ 20, 20, 2 }} }}"),
        fish,
    );
    assert_eq!(
        show.ticks(5).lines(),
        [
            "2.5 #800040 2 2 8",
            "0.15625 0.25 0.75 #ff8000 #0000ff #ff8000 #808080",
            "5 270 2",
            "true true true",
            "true 90 0"
        ]
    );
}

#[test]
fn a_pieces_own_names_win_over_these_words() {
    let mut show = within(
        &format!("{ALONE} place 'parent' {{ 55, 50 }}"),
        "function lerp() return 'mine' end count = 3 state 'a' { steer = { seek { 'parent' } }, run = function() print(lerp(), count) end }",
    );
    assert_eq!(show.seconds(1.0).lines(), ["mine 3"]);
    assert!(show.position().x > 50.2);
}
