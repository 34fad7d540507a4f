//! What a creature shows on projectors beyond its look: marks, labels and colours.

use glam::Vec3Swizzles;

use super::function::{ArgumentKind::*, Arguments, Receiver, ScriptFunction};
use super::script_world::ScriptWorld;
use crate::base::{Value, limits};
use crate::piece::{DeclaredColor, MarkStyle, Refusal};
use crate::space::Subject;
use crate::world::core::heading;
use crate::world::systems::cues::Mark;

pub fn functions() -> Vec<ScriptFunction> {
    let how = "Left out, it is where the creature is and points its way. `size` multiplies the mark's own.";
    vec![
        ScriptFunction::new(
            Receiver::None,
            "leave_mark",
            "Leaves a `mark` to fade on the projectors.",
            r#"leave_mark("splash")"#,
        )
        .at_load_use("mark \"name\" { … } in piece.lua")
        .required("name", Name, "As piece.lua declares it.")
        .optional("how", Options, how)
        .key("at", Target)
        .key("heading", Number)
        .key("size", Number)
        .runs(leave_mark),
        ScriptFunction::new(
            Receiver::Own,
            "label",
            "Writes words beneath it on the projectors. With none, it has its look's `text` again.",
            r#"me:label("hello")"#,
        )
        .optional("text", Data, "A text or a number.")
        .runs(label),
        ScriptFunction::new(
            Receiver::Own,
            "color",
            "Gives it a colour of its own on the projectors. With none, it has its look's again.",
            "me:color(hsv(30))",
        )
        .optional("color", Text, "As `\"#rrggbb\"`.")
        .runs(color),
    ]
}

fn leave_mark(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let ((species_id, row), style) =
        (world.row()?, MarkStyle::find(&world.core.piece.projection.marks, given.name("name"))?);
    let bodies = &world.core.space.by_species[species_id];
    let position = match given.subject("at") {
        Subject::Nothing => Some(bodies.position[row]),
        at => world.position_of(at),
    };
    let heading = given.clamped("heading", heading(bodies.body[row].forward), [-1e6, 1e6]);
    if let Some(position) = position {
        world.systems.cues.leave(Mark {
            style,
            position: position.xy(),
            heading,
            size: given.clamped("size", 1.0, [0.0, 1e3]),
        });
    }
    Ok(Value::Nil)
}

fn label(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let text = match given.data("text") {
        Value::Nil | Value::Flag(false) => None,
        Value::Text(bytes) => Some(String::from_utf8_lossy(bytes).into_owned()),
        Value::Number(number) => Some(number.to_string()),
        _ => return Err(Refusal::new("a label is a text or a number", "for example: me:label(\"hello\")")),
    };
    let address = world.row()?;
    world.systems.appearances.at(world.core, address).label =
        text.map(|text| text[..text.floor_char_boundary(limits::LABEL_BYTES)].into());
    Ok(Value::Nil)
}

fn color(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let wrong =
        || Refusal::new("a colour is six hexadecimal digits", "for example: \"#ff8800\", or what `rgb` and `hsv` give");
    let (color, address) =
        (given.maybe_name("color").map(|text| DeclaredColor::parse(text).ok_or_else(wrong)).transpose()?, world.row()?);
    world.systems.appearances.at(world.core, address).color = color;
    Ok(Value::Nil)
}
