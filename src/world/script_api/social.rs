//! Secrets, lessons, groups and offers.

use super::function::{ArgumentKind::*, Arguments, Receiver, Returns, ScriptFunction};
use super::script_world::ScriptWorld;
use crate::base::{self, Digest, Value};
use crate::piece::{Refusal, SECRET_FIELDS, Species};
use crate::world::core::unknown;
use crate::world::systems::{groups, offers};

pub fn functions() -> Vec<ScriptFunction> {
    let word = |name, summary, example| ScriptFunction::new(Receiver::None, name, summary, example);
    let reward = "Makes the option that a lesson last chose likelier, or with a negative amount less so. An amount of 1 \
                  multiplies its weight by 1.25, within 0.05 to 20 in all.";
    vec![
        ScriptFunction::new(
            Receiver::Own,
            "hide",
            "Makes something secret, as `secret` does, for this creature.",
            r#"me:hide("fear")"#,
        )
        .required("name", Name, "")
        .runs(|world, given| hide(world, given.name("name"), true)),
        ScriptFunction::new(Receiver::Own, "reveal", "Undoes that.", r#"me:reveal("fear")"#)
            .required("name", Name, "")
            .runs(|world, given| hide(world, given.name("name"), false)),
        ScriptFunction::new(
            Receiver::Any,
            "learned",
            "What a lesson multiplies an option's weight by.",
            r#"me:learned("manner", "bow")"#,
        )
        .required("lesson", Name, "")
        .required("option", Key, "")
        .returns(Returns::Value, "number")
        .runs(|world, given| Ok(Value::Number(world.learned(given.who, given.name("lesson"), given.name("option"))))),
        word("reward", reward, r#"reward("manner", 1)"#)
            .required("lesson", Name, "As given to `learn` or `choose`.")
            .optional("amount", Number, "Left out, 1.")
            .runs(|world, given| {
                let amount = given.clamped("amount", 1.0, [-100.0, 100.0]);
                world.mind()?.social().lessons.reward(Digest::of(given.name("lesson")), amount);
                Ok(Value::Nil)
            }),
        word(
            "offered",
            "Gives the names of what another offers that this creature can use now.",
            "print(#offered(me))",
        )
        .required("by", Creature, "A prop or a partner.")
        .returns(Returns::Value, "string[]")
        .runs(|world, given| {
            let offers = given
                .creature("by")
                .into_iter()
                .flat_map(|lender| offers::available(world.core, world.me().ok(), lender));
            Ok(Value::list(offers.map(|offer| Value::text(&offer.name))))
        }),
        word("dismiss", "In a group, lets one member go, or all. In a member, leaves the group.", "dismiss()")
            .optional("member", Creature, "Left out, all.")
            .runs(dismiss),
    ]
}

fn hide(world: &mut ScriptWorld, name: &str, is_hidden: bool) -> Result<Value, Refusal> {
    let species = world.core.piece.species[world.row()?.0].clone();
    let Species { feelings, traits, relations, .. } = &*species;
    let known = feelings.iter().chain(traits).chain(relations).map(|quality| &*quality.name).chain(SECRET_FIELDS);
    if !known.clone().any(|known| known == name) {
        return Err(unknown("feeling, trait or field", name, &Vec::from_iter(known.map(base::Name::from))));
    }
    world.mind()?.social().secrets.set(0, Digest::of(name), Some(is_hidden.into()));
    Ok(Value::Nil)
}

fn dismiss(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let (me, is_group) = (world.me()?, world.context()?.0.species.group.is_some());
    match given.creature("member") {
        Some(member) if member != me => groups::dismiss(world.core, member, me),
        _ if is_group => groups::disband(world.core, me),
        _ => world.mind()?.social().membership = None,
    }
    Ok(Value::Nil)
}
