//! What a creature does to the whole piece: scenes, values, presets, fixtures and flashes.

use super::function::{ArgumentKind::*, Receiver, Returns, ScriptFunction};
use super::script_world::ScriptWorld;
use crate::base::{Value, time};
use crate::piece::Refusal;
use crate::space::Subject;
use crate::world::core::unknown;
use crate::world::systems::network::RelayedContent;
use crate::world::systems::timeline::Timeline;
use crate::world::systems::values::value_of;

pub fn functions() -> Vec<ScriptFunction> {
    let word = |name, summary, example| ScriptFunction::new(Receiver::None, name, summary, example);
    vec![
        word("playing", "Gives the scene that the piece is in, and the seconds that it has been.", "print(playing())")
            .returns(Returns::Several, "string, number")
            .runs(|world, _| {
                let seconds = Value::Number(time::seconds(world.systems.timeline.ticks_in_scene(world.core)));
                Ok(Value::list([world.core.playing().map_or(Value::Nil, |name| Value::text(name)), seconds]))
            }),
        word("cut_to", "Moves the whole piece to a scene, on the next tick.", r#"cut_to("night")"#)
            .required("scene", Name, "Its name.")
            .runs(|world, given| match given.name("scene") {
                name if name.is_empty() => {
                    Err(unknown("scene", name, world.core.piece.scenes.iter().map(|scene| &scene.name)))
                }
                name => cut(world, name),
            }),
        word(
            "resume",
            "Ends an interlude, so that the timeline goes on from where it was. At other times it does nothing.",
            "resume()",
        )
        .runs(|world, _| cut(world, Timeline::RESUME)),
        word("get_value", "Gives one of the piece's `values`.", r#"print(get_value("dusk"))"#)
            .required("name", Name, "Its name.")
            .returns(Returns::Value, "number")
            .runs(|world, given| value_of(&world.core.piece, given.name("name")).map(Value::decimal)),
        word(
            "set_value",
            "Takes one of the piece's `values` to a level, from the next tick. It does not wait.",
            r#"set_value("dusk", 1, 30)"#,
        )
        .required("name", Name, "Its name.")
        .required("to", Number, "From 0 to 1.")
        .optional("seconds", Number, "How long it takes. Left out, one tick.")
        .runs(|world, given| {
            world.row()?;
            let (to, seconds) = (given.clamped("to", 0.0, [0.0, 1.0]), given.number("seconds").unwrap_or_default());
            world.systems.values.glide(world.core, given.name("name"), to, seconds).map(|()| Value::Nil)
        }),
        word(
            "set_fixture",
            "Sets a `fixture`, which then stays so. It does not wait.",
            r#"set_fixture("moon", 0.5, 3)"#,
        )
        .required("name", Name, "Its name.")
        .optional(
            "to",
            Data,
            "A level from 0 to 1, true or false for a relay, or a colour. Left out, what it declares.",
        )
        .optional("seconds", Number, "How long the fade takes.")
        .runs(|world, given| {
            world.row()?;
            let seconds = given.number("seconds").unwrap_or_default();
            world.systems.fixtures.set(world.core, given.name("name"), given.data("to"), seconds).map(|()| Value::Nil)
        }),
        word("aim_fixture", "Has a moving head point at a target, and follow it.", r#"aim_fixture("moon", me)"#)
            .required("name", Name, "Its name.")
            .optional("target", Target, "Left out, or once it has gone, whom the fixture declares that it follows.")
            .runs(|world, given| {
                world.row()?;
                let target = world.resolve_subject(given.subject("target"));
                world.systems.fixtures.aim(world.core, given.name("name"), target).map(|()| Value::Nil)
            }),
        word(
            "flash",
            "Brightens every projector's picture, which then dies down. It does not wait.",
            "flash(0.5, 0.4)",
        )
        .required("strength", Number, "From 0 to 1, which is twice as bright.")
        .required("seconds", Number, "In which it dies down.")
        .runs(|world, given| {
            world.row()?;
            let [strength, seconds] = ["strength", "seconds"].map(|name| given.number(name).unwrap_or_default() as f32);
            world.systems.timeline.flash(strength, seconds);
            Ok(Value::Nil)
        }),
        word("fade_to", "Takes the piece's numbers to a preset. It does not wait.", r#"fade_to("night", 30)"#)
            .required("preset", Name, "Its name.")
            .optional("seconds", Number, "How long it takes. Left out, one tick.")
            .costs(1000)
            .runs(|world, given| {
                world.row()?;
                let seconds = given.number("seconds").unwrap_or_default();
                world.systems.tuning.fade_to(world.core, given.name("preset"), seconds).map(|()| Value::Nil)
            }),
    ]
}

fn cut(world: &mut ScriptWorld, scene: &str) -> Result<Value, Refusal> {
    let me = world.me()?;
    world.systems.timeline.cut_to(world.core, scene)?;
    world.systems.network.relay(world.core, me, Subject::Nothing, false, || RelayedContent::Cut(scene.into()));
    Ok(Value::Nil)
}
