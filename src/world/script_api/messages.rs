//! What a creature says: to other creatures, to the outputs, and to the broker.

use super::function::{ArgumentKind::*, Arguments, Receiver, ScriptFunction};
use super::script_world::ScriptWorld;
use crate::base::{Value, limits};
use crate::piece::{MessageReach, Refusal};
use crate::space::Subject;
use crate::world::systems::mail::Payload;
use crate::world::systems::network::RelayedContent;

pub fn functions() -> Vec<ScriptFunction> {
    let word = |name, summary, example| ScriptFunction::new(Receiver::None, name, summary, example);
    let how = "`within` limits it to those so near. Others can `overhear` it that far, or else as far as they sense, \
               unless it is `private`.";
    vec![
        word("send", "Sends a message, which arrives on the next tick.", r#"send("minnow", "alarm", me.position)"#)
            .required("who", Addressee, "A creature, all the others of a species, or `\"all\"`.")
            .required("name", Name, "What a `message` event listens for.")
            .optional("value", Data, "Anything that `memory` can hold. It is copied.")
            .optional("how", Options, how)
            .key("within", Number)
            .key("private", Flag)
            .runs(send),
        word(
            "sound",
            "Makes a sound, which is as loud as given up to 1 m away, and then fades in proportion to distance.",
            r#"sound("music", 2)"#,
        )
        .required("name", Name, "What a `hear` event listens for.")
        .optional("loudness", Number, "Left out, 1.")
        .optional(
            "how",
            Options,
            "With `to`, only that creature hears it, however far off, and only its participant's page plays it.",
        )
        .key("to", Creature)
        .runs(sound),
        word(
            "emit",
            "Sends a cue to the outputs, for sound and light, with who made it and where.",
            r#"emit("splash", me.speed)"#,
        )
        .required("name", Name, "What it is called there.")
        .optional("value", Data, "A number or a text. Left out, 0.")
        .optional("text", Text, "A text to go with a number.")
        .runs(emit),
        word(
            "post",
            "Publishes to an MQTT topic, if there is a broker. Text goes as it is, and the rest as JSON.",
            r#"post("house/lamp", "on")"#,
        )
        .required("topic", Text, "With no wildcards.")
        .optional("value", Data, "Anything that `memory` can hold, other than creatures.")
        .runs(|world, given| {
            world.row()?;
            world.systems.network.post(given.name("topic").clone(), given.data("value").clone()).map(|()| Value::Nil)
        }),
    ]
}

fn send(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let (me, to, name, value) = (world.me()?, given.subject("who"), given.name("name"), given.data("value"));
    let within = given.number("within").map(|within| (within as f32).clamp(0.0, 1e6));
    let carry = MessageReach { within, private: given.flag("private") };
    if within.is_none() {
        let content = || RelayedContent::Message(name.clone(), value.portable());
        world.systems.network.relay(world.core, me, to, carry.private, content);
    }
    let payload = world.systems.mail.known(name).map(|name| Payload::Message(name, value.clone(), carry));
    world.systems.mail.post(me, to, payload).map(|()| Value::Nil)
}

fn sound(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let (me, row, name, loudness) =
        (world.me()?, world.row()?, given.name("name"), given.clamped("loudness", 1.0, [0.0, 1e9]));
    let to = given.creature("to");
    let id = to
        .map(|to| world.core.row_of(to).map_or(0, |(species_id, row)| world.core.space.by_species[species_id].id[row]));
    world.systems.cues.play(world.core, row, name, loudness, id);
    let payload = world.systems.mail.known_sound(name).map(|name| Payload::Sound(name, loudness));
    world.systems.mail.post(me, to.map_or(Subject::Nothing, Subject::Someone), payload).map(|()| Value::Nil)
}

fn emit(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let (row, name) = (world.row()?, given.name("name"));
    let (value, text) = match (given.data("value"), given.maybe_name("text").map(|text| &**text)) {
        (Value::Nil | Value::Flag(false), text) => (0.0, text),
        (Value::Number(number), text) if number.is_finite() => ((*number as f32).clamp(f32::MIN, f32::MAX), text),
        (value, None) if value.as_text().is_some() => (0.0, value.as_text()),
        _ => {
            return Err(Refusal::new(
                "`emit` needs a real number for `value`, or a text",
                "for example: emit(\"splash\", me.speed)",
            ));
        }
    };
    if text.is_some_and(|text| text.len() > limits::LABEL_BYTES || text.contains('\0')) {
        return Err(Refusal::new(
            "this cannot be the text of a cue",
            format!("it has up to {} bytes, and no zero", limits::LABEL_BYTES),
        ));
    }
    if name.len() > limits::NAME_BYTES || name.contains(char::is_control) {
        let fix = format!("a name has up to {} bytes, on one line", limits::NAME_BYTES);
        return Err(Refusal::new("this cannot be the name of a cue", fix));
    }
    world.systems.cues.emit(world.core, row, name.clone(), value, text.map(Into::into)).map(|()| Value::Nil)
}
