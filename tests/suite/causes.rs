//! Things, and the chains of events that they arrange.

use bestiary::Show;
use proptest::prelude::*;

use crate::support::*;

const PLOTS: &str = "room { size = { 20, 10, 3 } }
    kind 'movable' {} kind 'fragile' { is = 'movable', facts = { broken = 0 } }
    kind 'appliance' { facts = { on = 0, live = 0 } } kind 'person' { facts = { soaked = 0 } }
    effect 'run' { on = 'tap', after = 'use', becomes = 'running' }
    effect 'switch on' { on = 'appliance', after = 'use', becomes = 'on' }
    effect 'shatter' { on = { 'fragile', 'not broken' }, after = { 'hit', 'on' }, harder = 2, becomes = 'broken' }
    effect 'spray' { on = 'tap', to = 'person', makes = 'soaked' }
    effect 'short' { on = 'appliance', becomes = 'live' }
    hazard 'shock' { primary = 'live', accessory = 'soaked' } hazard 'slip' { primary = 'slick', level = 0.5 }
    populate { 'user', at = { 5, 5 } }";

/// The user stands at 5, 5. Its script can `tell()` what came of the last event.
fn kitchen(piece: &str, script: &str) -> Piece {
    let user = format!(
        "thing {{ is = 'person', reach = 1, height = 1.8 }} body {{ radius = 0.25 }} senses {{ range = 30 }}
        local function tell() wait(1.5) local v = verdict() print(v.number, v.event, v.outcome, table.concat(v.effects, '+')) end
        for _, name in ipairs {{ 'shock', 'slip' }} do on {{ message {{ name, run = function(_, by, much) print(name, by.species, much) end }} }} end
        state 'work' {{ run = function(me) local function the(kind) return me:things(kind)[1] end {script} end }}"
    );
    Piece::new(&[
        ("piece.lua", &format!("{PLOTS} {piece}")),
        ("user.lua", &user),
        ("tap.lua", "thing {} body { radius = 0.1 } feelings { running = 0 }"),
        ("toaster.lua", "thing { is = 'appliance' } body { radius = 0.1 } on { message { 'go', run = vanish } }"),
        ("glass.lua", "thing { is = 'fragile' } body { radius = 0.05 }"),
        ("slick.lua", "thing { is = 'area' } body { radius = 0.4 }"),
        ("table.lua", "thing { is = { 'fixed', 'surface' } } body { box = { 1, 1, 0.8 }, mass = 1e6 }"),
        (
            "tray.lua",
            "thing { is = 'surface', height = 0.05, parts = { tap = { 0.1, 0, 0.05 } } } body { radius = 0.3 }",
        ),
        (
            "chest.lua",
            "thing { is = { 'fixed', 'container' } } body { box = { 1, 1, 1 } } feelings { shut = 1 } on { message { 'open', run = function(me) me.feelings.shut = 0 end } }",
        ),
    ])
}

fn printed(show: &mut Show, seconds: u32) -> String {
    (0..seconds * 30).for_each(|_| show.step());
    assert_eq!(show.problems(), [""; 0]);
    show.take_printed().replace('\t', " ")
}

fn told(piece: &str, script: &str) -> String {
    printed(&mut kitchen(piece, script).show(), 10)
}

const TAP: &str = "populate { 'tap', at = { 5.6, 5 } }";
const USE_TAP: &str = "me:use(the 'tap') tell()";

fn toaster(x: f32) -> String {
    format!("{TAP} populate {{ 'toaster', at = {{ {x}, 5 }} }}")
}

#[test]
fn the_tap_soaks_and_the_toaster_then_shocks() {
    let script =
        "me:use(the 'tap') tell() spawn('toaster', { at = vec(4.4, 5) }) wait(0.2) me:use(the 'toaster') tell()";
    assert_eq!(told(TAP, script), "1 use chain spray\nshock toaster 1\n2 use chain short\n");
}

#[test]
fn distance_and_disruption_change_the_outcome() {
    // Near the user, it is 0.6 to get to the toaster and 0.6 from there to the user, against 0.3 for soaking alone.
    assert_eq!(told(&toaster(4.3), USE_TAP), "shock toaster 0.6\n1 use chain spray+short\n");
    let far = toaster(2.5) + "causes { distant = 0.8 }";
    assert_eq!(told(&far, USE_TAP), "1 use chain spray\n");
    assert_eq!(told(&(far + "causes { disruption = 0.5 }"), USE_TAP), "shock toaster 0.8\n1 use chain spray+short\n");
}

#[test]
fn disruption_rises_with_each_failure_and_falls_after_a_success() {
    // The toaster's edge is 2.15 m off, which takes a disruption of (2.15 - 1) / (4 - 1).
    let script = "me.feelings.soaked = 1 for _ = 1, 4 do me:use(the 'tap') wait(1) print(verdict().outcome, verdict().disruption) end";
    let piece = "populate { 'tap', at = { 4.6, 5 } } populate { 'toaster', at = { 2.5, 5 } } causes { distant = 0.8 }";
    assert_eq!(told(piece, script), "default 0\ndefault 0.2\nshock toaster 0.8\nchain 0.4\ndefault 0\n");
}

#[test]
fn with_the_scoring_of_illusions_a_falling_glass_shatters_another() {
    let scene = "populate { 'table', at = { 6, 5 } } populate { 'glass', at = { 6.3, 5, 1 } } populate { 'glass', at = { 4.5, 5 } }";
    let illusion = "causes { score = function(_, thing, chain)
        return #chain == 1 and chain[1].effect == chain.default and chain[1].thing ~= thing and chain.plausibility or 0 end }";
    let script =
        "local own, other = unpack(me:things 'glass') me:grasp(own) wait(0.1) me:throw(vec(6, 4.7, 0.8)) tell()
        print(own:is_a 'broken', other:is_a 'broken', own:holder().species)";
    assert_eq!(told(scene, script), "1 on default shatter\ntrue false table\n");
    assert_eq!(told(&format!("{scene} {illusion}"), script), "1 on chain shatter\nfalse true table\n");
}

#[test]
fn what_is_directly_harmful_passes_straight_through() {
    let script = "spawn('slick', { at = me.position }) tell() print(verdict().seconds < 0.04)";
    assert_eq!(told(&toaster(4.3), script), "slip slick 0.5\n1 in direct \ntrue\n");
}

#[test]
fn a_search_that_is_starved_of_work_still_answers_in_100_ms() {
    let script = "me:use(the 'tap') wait(0.04) print(verdict(), the('tap'):is_a 'running', me:is_a 'soaked') tell() print(verdict().seconds)";
    assert_eq!(told(&(toaster(4.3) + "causes { work = 1 }"), script), "nil false false\n1 use chain spray\n0.1\n");
}

#[test]
fn an_event_has_one_outcome_whatever_goes_meanwhile() {
    let slow = toaster(4.3) + "causes { score = function(_, _, chain) return chain.risk end }";
    assert_eq!(told(&slow, USE_TAP), "shock toaster 0.6\n1 use chain spray+short\n");
    // The toaster goes while the chains are being scored, so the next best is played.
    assert_eq!(told(&slow, "send('toaster', 'go') wait() me:use(the 'tap') tell()"), "1 use chain spray\n");
    // It goes in mid-chain, which breaks off.
    assert_eq!(told(&slow, "me:use(the 'tap') wait(0.2) send('toaster', 'go') tell()"), "1 use chain spray+short\n");
    assert_eq!(told(&slow, "send('toaster', 'go') wait() me:use(the 'toaster') tell()"), "1 use nothing \n");
}

#[test]
fn a_save_in_mid_search_takes_effect_and_loses_no_event() {
    let piece = kitchen(&(toaster(4.3) + "causes { work = 1 }"), USE_TAP);
    let mut show = piece.show();
    show.step();
    piece.save("piece.lua", format!("{} {}", PLOTS.replace("accessory = 'soaked'", "level = 0"), toaster(4.3)));
    show.reload().unwrap();
    assert_eq!(printed(&mut show, 3), "1 use default run\n");
}

#[test]
fn things_go_with_what_holds_them() {
    let piece = "populate { 'tray', at = { 5.7, 5 } } populate { 'glass', at = { 5.7, 5.1 } } populate { 'table', at = { 5, 6 } }";
    let script = "local tray, glass, tap = the 'tray', the 'glass', the 'tap'
        print(select(2, glass:holder()), select(2, tap:holder()), me:grasp(tap), me:grasp(the 'table'), me:grasp(tray), me:grasp(glass))
        print(me:holding() == tray, me:put(the 'table'), me:holding()) wait(0.2)
        print(string.format('%.2f %.2f', glass.position.z, tap.position.z), glass.position.y > 5.5)";
    assert_eq!(told(piece, script), "on part false false true false\ntrue true nil\n0.90 0.95 true\n");
}

#[test]
fn what_is_shut_in_is_out_of_reach_and_taking_it_out_is_an_event() {
    let piece = "populate { 'chest', at = { 6, 5 } } populate { 'glass', at = { 5.8, 5, 0.5 } }
        effect 'gleam' { on = 'glass', after = { 'in', 'out' } }";
    let script =
        "print(#me:things 'glass', me:grasp()) send('chest', 'open') wait(0.2) me:grasp() tell() me:put() tell()";
    assert_eq!(told(piece, script), "0 false\n1 out default gleam\n2 in default gleam\n");
}

#[test]
fn effects_that_feed_each_other_stop_at_the_limit() {
    let piece = "effect 'spread' { on = 'slick', after = 'in', spills = 'slick', searched = false }";
    let mut show = kitchen(piece, "spawn('slick', { at = me.position })").show();
    (0..300).for_each(|_| show.step());
    assert_eq!(show.frame().creatures().filter(|it| it.species() == "slick").count(), 9);
    assert_has(&show.problems().concat(), &["effects keep feeding each other", "\"spread\"", "the limit is 8"]);
}

#[test]
fn mistakes_are_named_on_their_line() {
    for (piece, message) in [
        ("kind 'a' { is = 'fragil' }", "did you mean \"fragile\""),
        ("kind 'a' { is = 'b' } kind 'b' { is = 'a' }", "kinds inherit in a circle"),
        ("kind 'tap' {}", "\"tap\" is already a kind"),
        ("effect 'e' { on = 'not brokn' }", "did you mean \"broken\""),
        ("effect 'e' { on = 'tap', becomes = 'glass' }", "no fact called \"glass\""),
        ("effect 'e' { on = { 'on', 'not on' } }", "nothing can be both"),
        ("effect 'e' { on = 'tap', after = 'used' }", "did you mean \"use\""),
        ("effect 'e' { on = 'tap', makes = 'on' }", "`makes` needs a `to`"),
        ("hazard 'h' { primary = 'lava' }", "no kind or fact called \"lava\""),
    ] {
        assert_has(&kitchen(piece, "").refusal(), &[message, "piece.lua:10"]);
    }
    let piece = kitchen("", "");
    piece.save("tap.lua", "thing { parts = { tray = { 0, 0, 0 } } } feelings { running = 0 }");
    assert_has(&piece.refusal(), &["no thing can be a part of itself"]);
    piece.save("tap.lua", "feelings { running = 0 }");
    assert_has(&piece.refusal(), &["a tap is not a thing", "write thing {} in tap.lua"]);
}

/// A ball on the floor with four facts, each a bit. The first of a kitchen is used, and the second is the user.
type Ball = ([f32; 2], u8);

#[derive(Clone, Debug)]
struct Rule {
    on: u8,
    becomes: u8,
    to: Option<(u8, u8)>,
}

/// The manual's rules, tried on every sequence of steps with nothing pruned.
struct Exhaustive<'a> {
    effects: &'a [Rule],
    hazards: &'a [(u8, Option<u8>, f32)],
    disruption: f32,
}

impl Exhaustive<'_> {
    fn link(&self, balls: &[Ball], a: usize, b: usize) -> f32 {
        let gap = (balls[a].0[0] - balls[b].0[0]).hypot(balls[a].0[1] - balls[b].0[1]) - 0.2;
        let weights = [(a + b == 1 || gap <= 0.15, 1.0), (gap <= 1.0, 0.6), (gap <= 1.0 + 8.0 * self.disruption, 0.3)];
        weights.iter().find(|it| it.0).map_or(0.0, |it| it.1)
    }

    fn threats(&self, balls: &[Ball]) -> Vec<f32> {
        let with = |fact: u8| (0..balls.len()).filter(move |&it| balls[it].1 >> fact & 1 == 1);
        let threat = |&(primary, accessory, level): &(u8, Option<u8>, f32)| {
            let ways: Vec<f32> = match accessory {
                None => with(primary).map(|p| self.link(balls, p, 1)).collect(),
                Some(by) => (with(primary)
                    .flat_map(|p| with(by).map(move |a| self.link(balls, p, a) * self.link(balls, a, 1))))
                .chain(with(primary).chain(with(by)).map(|half| 0.3 * self.link(balls, half, 1)))
                .collect(),
            };
            ways.into_iter().fold(0.0, f32::max) * level
        };
        self.hazards.iter().map(threat).collect()
    }

    fn steps(&self, balls: &[Ball]) -> Vec<(usize, usize, Vec<Ball>)> {
        let mut steps = Vec::new();
        for effect in self.effects {
            for (subject, other) in (0..balls.len()).flat_map(|a| (0..balls.len()).map(move |b| (a, b))) {
                let (has, mut after) = (|it: usize, fact: u8| balls[it].1 >> fact & 1 == 1, balls.to_vec());
                after[subject].1 |= 1 << effect.becomes;
                after[other].1 |= effect.to.map_or(0, |to| 1 << to.1);
                let suits = effect.to.map_or(other == subject, |to| other != subject && has(other, to.0));
                if has(subject, effect.on) && suits && after != balls {
                    steps.push((subject, other, after));
                }
            }
        }
        steps
    }

    fn best(&self, first: &[f32], balls: &[Ball], last: [usize; 2], depth: u8) -> f32 {
        let worse = self.threats(balls).into_iter().zip(first).filter(|(now, first)| now > first);
        let danger: f32 = worse.map(|it| it.0).sum();
        let steps = if depth == 0 { Vec::new() } else { self.steps(balls) };
        steps.iter().fold(danger, |best, &(subject, other, ref after)| {
            let link = self.link(balls, subject, last[0]).max(self.link(balls, subject, last[1]));
            best.max(link * self.link(balls, subject, other) * self.best(first, after, [subject, other], depth - 1))
        })
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_search_finds_what_an_exhaustive_one_does(
        others in prop::collection::vec(([4f32..7.0, 4f32..7.0], 0u8..16), 2..6),
        effects in prop::collection::vec((0u8..4, 0u8..4, prop::option::weighted(0.3, (0u8..4, 0u8..4))), 2..6),
        hazards in prop::collection::vec((0u8..4, prop::option::of(0u8..4), 0.1f32..1.0), 1..4),
        (disruption, depth) in (0f32..0.3, 2u8..5),
    ) {
        let balls = [vec![([5.5, 5.0], 0), ([5.0, 5.0], 0)], others].concat();
        let effects = Vec::from_iter(effects.into_iter().map(|(on, becomes, to)| Rule { on, becomes, to }));
        let mut text = format!(
            "room {{ size = {{ 20, 20 }} }} effect 'click' {{ on = 'b0', after = 'use' }}
            causes {{ stop = 1e6, radius = 9, depth = {depth}, disruption = {disruption}, work = 2e5 }}"
        );
        for (index, Rule { on, becomes, to }) in effects.iter().enumerate() {
            let to = to.map(|(to, makes)| format!("to = 'f{to}', makes = 'f{makes}'")).unwrap_or_default();
            text += &format!(" effect 'e{index}' {{ on = 'f{on}', becomes = 'f{becomes}', {to} }}");
        }
        for (index, (primary, accessory, level)) in hazards.iter().enumerate() {
            let accessory = accessory.map(|it| format!("accessory = 'f{it}'")).unwrap_or_default();
            text += &format!(" hazard 'h{index}' {{ primary = 'f{primary}', level = {level}, {accessory} }}");
        }
        let piece = Piece::new(&[]);
        for (index, ([x, y], facts)) in balls.iter().enumerate() {
            text += &format!(" populate {{ 'b{index}', at = {{ {x}, {y} }} }}");
            let facts = String::from_iter((0..4).map(|bit| format!("f{bit} = {},", facts >> bit & 1)));
            let user = "thing { reach = 1 } state 's' { run = function(me) me:use('b0') wait(0.2)
                local v = verdict() print(v.outcome == 'chain' and v.risk or 0) end }";
            piece.save(&format!("b{index}.lua"), format!("thing {{}} body {{ radius = 0.1 }} feelings {{ {facts} }} {}", if index == 1 { user } else { "" }));
        }
        piece.save("piece.lua", text);
        let oracle = Exhaustive { effects: &effects, hazards: &hazards, disruption };
        let best = oracle.best(&oracle.threats(&balls), &balls, [0, 0], depth);
        let found: f32 = printed(&mut piece.show(), 1).trim().parse().unwrap();
        prop_assert!((found - best).abs() < 1e-4, "found {found}, but the best is {best}");
    }
}

#[test]
fn the_profile_names_the_species_and_the_state_of_a_costly_function() {
    let piece = kitchen("", "while true do for _ = 1, 1e4 do end wait() end");
    let ended = piece.succeed("sim . --seconds 1 --profile --report r.json");
    assert_has(&ended.out, &["think", "user.lua:4", "user in \"work\": `run`"]);
    assert!(piece.json("r.json")["phase_ms"]["think"]["mean"].as_f64().unwrap() > 0.0);
}

#[test]
fn the_profile_of_a_resumed_world_is_over_the_ticks_that_it_ran() {
    let fish = "state 's' { run = function() while true do for _ = 1, now() > 999 and 1e5 or 0 do end wait() end end }";
    let piece = Piece::of("populate { 'fish' }", fish);
    piece.succeed("sim . --seconds 999 --snapshot s");
    let out = piece.succeed("sim . --seconds 1 --resume s --profile").out;
    let mean = |ending| {
        let line = out.lines().find(|line| line.ends_with(ending)).unwrap();
        line.split_whitespace().next().unwrap().parse::<f64>().unwrap()
    };
    assert!(mean("`run`") > mean("think") / 100.0, "{out}");
}

#[test]
fn a_hand_that_reaches_through_a_wall_lets_go_on_its_own_side() {
    let room = "wall { { 5.3, 0 }, { 5.3, 10 } } populate { 'glass', at = { 4.5, 5 } }";
    for deed in ["me:put()", "me:throw(vec(1e19, 5))"] {
        let script =
            format!("local glass = the 'glass' me:grasp(glass) wait(1) {deed} wait(3) print(glass.position.x < 5.3)");
        assert_eq!(told(room, &script), "true\n", "{deed}");
    }
}

#[test]
fn what_is_in_a_hand_is_still_there_after_a_snapshot() {
    let script = "print(me:holding() ~= nil) me:grasp(the 'glass') wait(9)";
    let piece = kitchen("populate { 'glass', at = { 4.5, 5 } }", script);
    assert_eq!(piece.succeed("sim . --seconds 1 --snapshot kept").out, "false\n");
    assert_eq!(piece.succeed("sim . --seconds 1 --resume kept").out, "true\n");
}

#[test]
fn a_visitor_holds_facts_and_uses_a_thing_once_by_staying_or_by_touching_it() {
    let piece = kitchen(
        &format!("{TAP} effect 'drench' {{ on = 'tap', to = 'visitor', makes = 'soaked' }} populate {{ 'desk' }}"),
        "vanish()",
    );
    piece.save(
        "desk.lua",
        "backstage {} on { message { 'drench', run = function(_, who) print(now() > 1.4, who:is_a 'soaked') end } }",
    );
    for (x, stayed) in [(6.5, true), (6.0, false)] {
        let mut show = piece.show();
        assert_eq!(printed(show.ticks(1).visitor(1, x, 5.0), 10), format!("{stayed} true\n"));
    }
    assert_eq!(printed(piece.show().visitor(1, 7.0, 5.0), 10), "");
}

#[test]
fn a_container_that_breaks_drops_what_is_in_it() {
    let piece = kitchen(
        "populate { 'crate', at = { 6, 5, 1.5 } } populate { 'glass', at = { 6, 5, 1.5 } }",
        "local glass = the 'glass' print(glass:holder().species) me:hit(the 'crate') wait(2) print(glass:holder(), glass.position.z < 0.1)",
    );
    piece.save("crate.lua", "thing { is = { 'fixed', 'container', 'fragile' } } body { radius = 0.3 }");
    assert_eq!(printed(&mut piece.show(), 3), "crate\nnil true\n");
}

#[test]
fn the_kitchen_runs_from_a_track_file() {
    let (folder, kitchen) = (Piece::new(&[]), concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/kitchen"));
    folder.succeed("new k --from kitchen");
    folder.save("k/desk.lua", "backstage {} for _, name in ipairs { 'spray', 'shock' } do on { message { name, run = function(_, who) print(name, who.species) end } } end");
    folder.save("k/piece.lua", folder.read("k/piece.lua") + "populate { 'desk' }");
    folder.save("visit.csv", std::fs::read(format!("{kitchen}/visit.csv")).unwrap());
    let out = folder.succeed("sim k --seconds 45 --visitors visit.csv --visitors-fps 2").out;
    assert_has(&out, &["spray\tvisitor", "shock\tvisitor"]);
}
