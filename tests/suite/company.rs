//! Creatures among others: asking who is near, messages with a range, secrets, offers, groups and directors.

use crate::support::*;

/// Fish 1 is at 5, 5 and faces +x; 2, 3 and 4 are 1, 2 and 4 m ahead of it; and 5 is 1 m behind.
const IN_A_ROW: &str = "for _, x in ipairs { 5, 6, 7, 9, 4 } do populate { 'fish', at = { x, 5 } } end ";

fn first_says(declarations: &str, code: &str) -> bestiary::Show {
    within(
        IN_A_ROW,
        &format!(
            "{declarations} state 's' {{ run = function(me) if me.id == 3 then go('odd') elseif me.id == 1 then wait(0.1) {code} end end }} state 'odd' {{}}"
        ),
    )
}

#[test]
fn a_creature_can_ask_who_is_near() {
    let mut show = first_says(
        "senses { range = 3, fov = 180 }",
        "local near = me:nearby() print(#near, near[1].id, near[2].state, me:nearest('fish', { state = 'odd' }).id, me:count('fish', { within = 9 }))
         print(me:average_position('fish').x, me:average_velocity('fish').x, me:nearest('visitor').id, me:average_position('fish', { within = 0.1 }))",
    );
    assert_eq!(show.visitor(1, 6.0, 6.0).ticks(5).lines(), ["2 2 odd 3 3", "6.5 0 1 nil"]);
}

#[test]
fn what_was_last_seen_is_remembered_for_a_while() {
    let mut show = lone(
        "senses { remember = 'visitor', forget = 2 }
         on { every { 1, run = function(me) local seen = me:last_seen('visitor') print(seen and seen.who.gone, seen and seen.position.x, seen and seen.ago) end } }",
    );
    show.visitor(1, 52.0, 50.0).ticks(15).remove_visitor(1);
    assert_eq!(show.ticks(75).lines(), ["true 52 0.5", "true 52 1.5", "nil nil nil"]);
}

#[test]
fn a_message_goes_as_far_as_it_is_told_and_can_be_overheard() {
    let heard = |code: &str| {
        let listeners = "senses { range = 2.5 } on { message { 'hi', run = function(me) print('to', me.id) end },
            overhear { 'hi', run = function(me, sender, value, addressee) print('by', me.id, sender.id, value, addressee.id) end } }";
        first_says(listeners, code).ticks(9).lines()
    };
    assert_eq!(heard("send('fish', 'hi', 7, { within = 1.5 })"), ["to 2", "to 5"]);
    assert_eq!(heard("send(me:nearby()[3], 'hi', 7)"), ["by 2 1 7 3", "to 3", "by 5 1 7 3"]);
    assert_eq!(heard("send(me:nearby()[3], 'hi', 7, { private = true })"), ["to 3"]);
    assert_eq!(heard("send(me:nearby()[3], 'hi', 7, { within = 1.5 })"), ["by 2 1 7 3", "by 5 1 7 3"]);
}

#[test]
fn secrets_read_as_nil_to_others_until_they_are_revealed() {
    let mut show = first_says(
        "feelings { fear = 0.5, joy = 1 } secret { 'fear', 'state', 'memory' }
         on { message { 'open', run = function(me) me:reveal('fear') me:reveal('state') me:hide('joy') end } }",
        "local it = me:nearby()[3] local function look() print(me.feelings.fear, it.feelings.fear, it.feelings.joy, it.state, it.states.main, it.memory, me:count(nil, { state = 'odd' })) end
         look() send(it, 'open') wait(0.1) look()",
    );
    assert_eq!(show.ticks(9).lines(), ["0.5 nil 1 nil nil nil 0", "0.5 0.5 nil odd odd nil 1"]);
}

#[test]
fn a_prop_lends_its_behaviour_to_one_user_at_a_time() {
    let piece = Piece::new(&[
        ("piece.lua", "populate { 'bottle', at = { 8, 5 } } for x = 4, 6 do populate { 'fish', at = { x, 5 } } end"),
        (
            "bottle.lua",
            "offers { drink = { needs = { thirst = 'high' }, go = 'be drunk from', steer = { arrive { it, weight = 4 } },
               run = function(me, it) wait(7) me.feelings.thirst = 0 print(me.id, it.it == me, distance(me, it) < 0.05) end }, admire = {} }
             state 'stand' {} state 'be drunk from' { busy = true }",
        ),
        (
            "fish.lua",
            "senses { range = 9 } feelings { thirst = 0 } state 's' { run = function(me) me.feelings.thirst = me.id > 2 and 1 or 0
               local bottle = me:nearest('bottle') print(me.id, table.concat(offered(bottle), '+')) print(me.id, use(bottle, 'drink'), me.feelings.thirst) end }",
        ),
    ]);
    let expected = ["2 admire", "2 false 0", "3 admire+drink", "4 admire", "4 false 1", "3 true true", "3 true 0"];
    assert_eq!(piece.show().seconds(8.0).lines(), expected);
}

#[test]
fn a_partner_supplies_the_answer_to_a_dance() {
    let piece = Piece::new(&[
        ("piece.lua", "populate { 'expert', at = { 5, 5 } } populate { 'fish', at = { 6, 5 } }"),
        (
            "expert.lua",
            "offers { dance = { go = 'lead', run = function(me, it) print(me.species, 'stumbles after', it.species) end } }
             state 'ask' { run = function(me) send(me:nearest(), 'dance') end } state 'lead' { run = function(me, it) print('leads', it.species) end }",
        ),
        ("fish.lua", "state 'stand' { on = { message { 'dance', go = 'answer' } } } state 'answer' { run = function(_, it) use(it, 'dance') end }"),
    ]);
    assert_eq!(piece.show().ticks(4).lines(), ["fish stumbles after expert", "leads fish"]);
}

fn band(group: &str, fish: &str) -> Piece {
    Piece::new(&[
        ("piece.lua", "room { size = { 40, 40 } } populate { 'band', at = { 20, 20 } } for x = 21, 26 do populate { 'fish', at = { x, 20 } } end"),
        ("band.lua", &format!("group {{ size = 3, invites = 'fish', within = 9 }} {group}")),
        (
            "fish.lua",
            &format!(
                "state 'free' {{ on = {{ invited {{ 'band', go = 'member', only = function(me) return me.id ~= 3 and not me.memory.done end }} }} }}
                 state 'member' {{ on = {{ dismissed {{ go = 'free', run = function(me) print('dismissed', me.id, me.group) me.memory.done = true end }}, {fish} }} }}"
            ),
        ),
    ])
}

const ROLL: &str =
    "on { message { 'roll', run = function(me) local ids = {} for i, one in ipairs(me.members) do ids[i] = one.id end
    print(table.concat(ids, ' '), me.leader and me.leader.id, me.leader and me.members[2].leader == me.leader) end } }";

#[test]
fn a_group_fills_up_past_refusals_and_survives_any_loss() {
    let leaving = "message { 'die', run = function(me, _, id) if me.id == id then vanish() end end },
        message { 'quit', only = function(me, _, id) return me.id == id end, go = 'free', run = function(me) me.memory.done = true end }";
    let mut show = band(ROLL, leaving).show();
    let mut roll_after = |message: &str, id: f64| {
        show.send("fish", message, Some(id));
        show.seconds(2.0).send("band", "roll", None);
        show.ticks(1).lines().concat()
    };
    assert_eq!(
        [roll_after("", 0.0), roll_after("die", 2.0), roll_after("quit", 5.0)],
        ["2 4 5 2 true", "4 5 6 4 true", "4 6 7 4 true"]
    );
}

#[test]
fn members_are_dismissed_when_their_group_ends() {
    let mut show =
        band("state 'a' { on = { members { above = 3, go = 'b' } } } state 'b' { run = function() vanish() end }", "")
            .show();
    assert_eq!(show.seconds(2.0).lines(), ["dismissed 2 nil", "dismissed 4 nil", "dismissed 5 nil"]);
}

#[test]
fn a_group_that_steers_draws_its_members_after_it_in_formation() {
    for (formation, places) in
        [("file", [[30.0, 20.0], [29.0, 20.0], [28.0, 20.0]]), ("abreast", [[30.0, 20.0], [30.0, 21.0], [30.0, 19.0]])]
    {
        let group = format!(
            "group {{ formation = '{formation}', spacing = 1 }} body {{ max_speed = 0.5 }}
             state 'a' {{ on = {{ members {{ above = 3, go = 'b' }} }} }} state 'b' {{ steer = {{ arrive {{ {{ 30, 20 }} }} }} }}"
        );
        let mut show = band(&group, "").show();
        let members: Vec<_> = show
            .seconds(40.0)
            .frame()
            .creatures()
            .filter(|fish| fish.state() == "member")
            .map(|fish| fish.position())
            .collect();
        assert_eq!(members.len(), 3);
        members.into_iter().zip(places).for_each(|(position, place)| assert_near(position, place, 0.1));
    }
}

#[test]
fn a_director_is_unseen_senses_all_and_moves_the_piece_through_its_scenes() {
    let piece = Piece::new(&[
        (
            "piece.lua",
            &format!(
                "{ALONE} populate {{ 'director', at = {{ 50, 51 }} }} scene 'dawn' {{ seconds = 1 }} scene 'day' {{}} scene 'storm' {{ seconds = 0.5, next = 'day' }}"
            ),
        ),
        ("director.lua", "backstage {} on { see { 'visitor', run = function() cut_to('storm') end } }"),
        (
            "fish.lua",
            &format!(
                "{LOG} on {{ see {{ 'director', run = say 'seen' }}, during {{ 'day', run = say 'day' }}, during {{ 'storm', run = function() log(playing()) end }} }}"
            ),
        ),
    ]);
    let mut show = piece.show();
    assert_eq!(show.ticks(40).visitor(1, 1.0, 1.0).ticks(40).lines(), ["30 day", "42 storm 0", "57 day"]);
    assert_eq!((show.frame().creatures().count(), show.frame().scene()), (1, Some("day")));
}

#[test]
fn a_member_has_a_leader_at_once_and_is_bound_to_the_state_that_it_really_went_to() {
    let piece = band("", "");
    piece.save("fish.lua", "state 'free' { on = { invited { 'band', go = 'free', run = function() go('in') end } } }
state 'in' { run = function(me) print(me.leader.id) wait(0.1) go('out') end } state 'out' { run = function(me) wait(0.1) print(me.group) end }");
    assert_eq!(piece.show().ticks(17).lines(), ["2", "2", "2", "nil", "nil", "nil"]);
}

#[test]
fn two_layers_can_use_offers_at_once() {
    let mut show = lone("offers { ride = { steer = { seek { { 99, 50 } } }, run = function() wait(1) end }, nod = {} }
state 'a' { run = function(me) use(me, 'ride') end } layer 'head' {} state 'b' { layer = 'head', run = function(me) use(me, 'nod') end }");
    assert_near(show.seconds(0.5).velocity(), [0.5, 0.0], 1e-4);
}

#[test]
fn what_one_has_hidden_stays_hidden_after_it_has_gone() {
    let fish = "feelings { fear = 0.5, joy = 1 } senses { range = 9 } state 's' { run = function(me)
        if me.id == 2 then me:hide('fear') wait(0.2) return vanish() end
        local other = me:nearby('fish')[1] wait(1) print(other.gone, other.feelings.fear, other.feelings.joy) end }";
    assert_eq!(within("populate { 'fish', count = 2, at = { 5, 5 } }", fish).seconds(2.0).lines(), ["true nil 1"]);
}
