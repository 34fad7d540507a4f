//! What a creature does to the whole piece: scenes, presets and flashes.

use super::function::{ArgumentKind::*, Receiver, Returns, ScriptFunction};
use crate::base::{Value, time};
use crate::space::Subject;
use crate::world::systems::network::RelayedContent;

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
            .runs(|world, given| {
                let (me, scene) = (world.me()?, given.name("scene"));
                world.systems.timeline.cut_to(world.core, scene)?;
                world
                    .systems
                    .network
                    .relay(world.core, me, Subject::Nothing, false, || RelayedContent::Cut(scene.clone()));
                Ok(Value::Nil)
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
