//! Same piece, seed and inputs give the same bits.

use crate::support::*;

/// Large enough to be shared among threads, with every kind of sweep, walls, guards, messages, births and deaths.
fn busy_piece(room: &str) -> Piece {
    Piece::new(&[
        ("piece.lua", &format!("room {{ {room} }} wall {{ {{ 9, 0 }}, {{ 11, 12 }} }} populate {{ 'fish', count = 2300 }} populate {{ 'eel', count = 2100 }} populate {{ 'band', count = 9 }}")),
        ("band.lua", "group { invites = 'fish' }"),
("eel.lua", "senses { range = 0.8 } state 's' { steer = { separate {}, align {}, cohere { 'fish' } } }"),
        (
            "fish.lua",
            "senses { range = 1, fov = 250 } feelings { joy = between(0, 1) }
             on { message { 'hi', run = function(me, it) me.memory[it] = true me.feelings.joy = random() end } }
             state 'a' { steer = { separate { distance = between(0.2, 0.5) }, align {}, cohere {}, wander {} }, on = {
               see { 'visitor', go = 'b', only = function() return chance(0.3) end }, after { between(0.2, 3), go = { a = 3, b = 1 } },
               touch { 'fish', run = function(me, it) send(it, 'hi') end } } }
             traits { liking = toward(0.5) } criterion 'c' { { 'joy', near = mine 'joy' }, { 'liking', is = 'high' } }
 rules { rule 'glad' { strength = 'joy', needs = { joy = 0.9 }, go = 'c' } }
 state 'c' { parent = 'a', on = { invited { 'band', go = 'b' } }, run = function(me) local friend = pick(me:nearby('fish'), 'c') if friend then me.traits.liking[friend] = 1 cue(friend, 'a') end end }
 state 'b' { steer = { follow { it }, flee { 'eel' } }, run = function(me)
               wait(between(0, 1)) if chance(0.2) then spawn('fish') vanish() end go(choose { a = 2, b = 1 }) end }",
        ),
    ])
}

#[test]
fn threads_and_vector_width_change_no_byte_of_the_trace() {
    for room in ["size = { 25, 20 }", "size = { 25, 20 }, edges = 'wrap'", "size = { 20, 15, 2 }"] {
        let piece = busy_piece(room);
        let outcome = |flags: &str| {
            piece.succeed(&format!(
                "sim . --seconds 1.5 --made-up-visitors 4 --trace out --trace-every 15 --report report {flags}"
            ));
            (piece.read("out"), piece.json("report")["hash"].clone())
        };
        let first = outcome("--threads 1");
        for flags in ["--threads 2", "--threads 8", "--threads 2 --lanes portable", "--threads 1 --lanes avx2"] {
            assert!(outcome(flags) == first, "{room} differs with {flags}");
        }
        assert_ne!(outcome("--seed 1").1, first.1);
    }
}

/// The rows of a species that numbers 20,000 are put in order of place, a few on each tick.
#[test]
fn threads_change_nothing_among_25_000() {
    let piece = busy_piece("size = { 90, 60 }");
    piece.save("piece.lua", piece.read("piece.lua").replace("count = 2300", "count = 22900"));
    let outcome = |threads: u32| {
        piece.succeed(&format!(
            "sim . --seconds 1.5 --made-up-visitors 9 --report report --trace out --trace-every 45 --threads {threads}"
        ));
        (piece.json("report")["hash"].clone(), piece.read("out"))
    };
    let first = outcome(1);
    assert!(piece.json("report")["creatures"].as_u64() >= Some(25_000));
    assert!(outcome(2) == first && outcome(7) == first);
}

/// With two threads, neighbours are swept while Lua runs. With one, they are swept after it.
#[test]
fn what_a_script_changes_is_flocked_by_on_the_same_tick() {
    for change in [
        "me.feelings.shy = random()",
        "go(choose { a = 1, b = 1 })",
        "set_value('calm', random())",
        "me:teleport(me.position, random(360))",
    ] {
        let piece = Piece::of(
            "room { size = { 25, 20 } } values { calm = 0.5 } populate { 'fish', count = 3000 }",
            &format!(
                "senses {{ range = 1, fov = 200 }} feelings {{ shy = 0.3 }}
                 local function run(me) while true do wait(0.2 + me.id % 7 / 30) if chance(0.1) then {change} end end end
                 state 'a' {{ steer = {{ separate {{ distance = 'shy' }}, align {{ distance = 'calm' }} }}, run = run }}
                 state 'b' {{ steer = {{ cohere {{}} }}, run = run }}"
            ),
        );
        let hash = |threads: u32| {
            piece.succeed(&format!("sim . --seconds 1 --report report --threads {threads}"));
            piece.json("report")["hash"].clone()
        };
        assert_eq!(hash(1), hash(2), "{change}");
    }
}

#[test]
fn the_hash_covers_memory_shared_and_feelings() {
    let hash = |code: &str| {
        lone(&format!("feelings {{ joy = 0 }} state 's' {{ run = function(me) {code} end }}")).ticks(2).hash()
    };
    let hashes =
        ["me.memory.a = { 1 }", "me.memory.a = { 2 }", "shared.a = 1", "me.feelings.joy = 1", "random()", ""].map(hash);
    assert_eq!(std::collections::BTreeSet::from(hashes).len(), 6);
}

#[test]
fn threads_change_nothing_in_routes_collisions_and_scents() {
    let piece = Piece::of(
        "room { size = { 40, 30 } } wall { { 20, 0 }, { 20, 12 } } door 'gate' { { 20, 12 }, { 20, 20 } } obstacle 'cart' { circle = { 9, 9, 1 } }
         zone 'mud' { rect = { 24, 5, 5, 9 } } scent 'musk' {} flow 'wind' { velocity = { 0.1, 0 } } populate { 'fish', count = 2200 }",
        "body { solid = true, moves = 'walk' } routes { cost = { mud = 3 } } senses { range = 1, neighbours = 5 }
         state 's' { lays = { musk = 1 }, on = { after { between(0.3, 2), go = 's' } },
           steer = { travel { { between(0, 40), 5 }, weight = 3 }, dodge {}, climb { 'musk' }, cohere {}, formation { 'visitor' } },
           run = function(me) if me.id == 1 then open('gate') move('cart', vec(random(5, 15), 9), 1) end end }",
    );
    let hash = |threads: u32| {
        piece.succeed(&format!("sim . --seconds 1.5 --made-up-visitors 4 --report report --threads {threads}"));
        piece.json("report")["hash"].clone()
    };
    assert_eq!([hash(2), hash(8)], [(); 2].map(|()| hash(1)));
}

/// A large species' rows are moved about. Those who heed no neighbour must live just as they do in a small one.
#[test]
fn a_large_herd_changes_its_order_and_no_life() {
    let lives = |count: u32| {
        let mut show = within(
            &format!("room {{ size = {{ 6, 6 }} }} populate {{ 'fish', count = {count} }}"),
            "feelings { joy = between(0, 1), kept = 0 } traits { pull = between(1, 9) }
             on { feeling { 'joy', above = 0.5, run = function(me) me.feelings.kept += 0.1 end } }
             state 'a' { steer = { wander { weight = 'pull' } }, on = { after { between(0.3, 1.2), go = 'b' } } }
             state 'b' { steer = { travel { { between(1, 5), 3 } } }, drift = { joy = -0.3 },
               run = function(me) me.memory.id = me.id wait(0.2) me.feelings.joy = me.memory.id % 7 / 7 go 'a' end }",
        );
        let creatures = show.ticks(50).frame().creatures().filter(|fish| fish.id() <= 600);
        Vec::from_iter(creatures.map(|fish| {
            let feelings = Vec::from_iter(fish.feelings().map(|feeling| feeling.1));
            (fish.id(), fish.state().to_owned(), fish.position(), fish.travelled(), feelings)
        }))
    };
    let mut among_many = lives(20_000);
    assert!(!among_many.is_sorted_by_key(|life| life.0));
    among_many.sort_by_key(|life| life.0);
    lives(600).iter().zip(&among_many).for_each(|(few, many)| assert_eq!(few, many));
}
