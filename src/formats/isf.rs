//! The JSON at the top of an Interactive Shader Format file, version 1 or 2. Its GLSL is left to the browser.

use serde_json::{Value, json};

use super::file_name::beside;
use crate::base::limits;
use crate::piece::{Refusal, Shader, ShaderInput};

const FIX: &str = "an ISF file starts with /*{ \"INPUTS\": [] }*/";

pub fn read(file: &str, source: String, vertex: Option<String>) -> Result<Shader, Refusal> {
    let comment = source.split_once("/*").and_then(|(before, rest)| Some((before, rest.split_once("*/")?.0)));
    let (before, json) = comment.ok_or_else(|| Refusal::new(":1: there is no comment with its inputs", FIX))?;
    let header: Value = serde_json::from_str(json).map_err(|error| {
        let (line, cause) = (before.matches('\n').count() + error.line(), error.to_string());
        Refusal::new(
            format!(":{line}: its JSON is broken: {}", cause.split(" at line").next().unwrap_or_default()),
            FIX,
        )
    })?;
    let declared = list(&header["INPUTS"]).iter().map(|input| input_of(text(&input["NAME"]), input));
    let imported = named(&header["IMPORTED"]).into_iter().map(|(name, import)| {
        let file = Some(beside(file, text(&import["PATH"])));
        Ok(ShaderInput { file, ..input_of(name, &json!({ "TYPE": "image" }))? })
    });
    let inputs = declared.chain(imported).collect::<Result<Vec<_>, _>>()?;
    let passes = passes_of(&header)?;
    if inputs.len().max(passes.len()) > limits::SHADER_INPUTS {
        return Err(Refusal::new("has too many inputs or passes", format!("the limit is {}", limits::SHADER_INPUTS)));
    }
    Ok(Shader { file: file.into(), source, vertex, inputs, passes: passes.into() })
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Real files have both an object by name, and a list of names or of objects with a `NAME`.
fn named(value: &Value) -> Vec<(&str, &Value)> {
    match value {
        Value::Object(entries) => entries.iter().map(|(name, entry)| (&**name, entry)).collect(),
        _ => list(value).iter().map(|entry| (entry.as_str().unwrap_or(text(&entry["NAME"])), entry)).collect(),
    }
}

/// Names go into GLSL as they are.
fn identifier(name: &str) -> Result<String, Refusal> {
    let is_fine = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.len() <= limits::NAME_BYTES
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let wrong = || Refusal::new(format!("has an input or a target called {name:?}"), "use letters, digits and _ only");
    is_fine.then(|| name.into()).ok_or_else(wrong)
}

fn numbers(value: &Value) -> Vec<f32> {
    let number = |one: &Value| one.as_f64().or(one.as_bool().map(f64::from)).or(text(one).parse().ok());
    let all = if value.is_array() { list(value) } else { std::slice::from_ref(value) };
    all.iter()
        .filter_map(number)
        .filter(|number| number.is_finite())
        .map(|number| number.clamp(-1e9, 1e9) as f32)
        .collect()
}

fn input_of(name: &str, input: &Value) -> Result<ShaderInput, Refusal> {
    let (kind, choices) = (text(&input["TYPE"]), numbers(&input["VALUES"]));
    let (count, usual) = match kind {
        "bool" | "event" => (1, (0.0, 1.0)),
        "float" | "long" => (1, (-1e9, 1e9)),
        "point2D" => (2, (-1e9, 1e9)),
        "color" => (4, (0.0, 1.0)),
        "image" | "audio" | "audioFFT" => (0, (0.0, 0.0)),
        _ => {
            let fix = "choose from: float, long, bool, event, point2D, color, image";
            return Err(Refusal::new(format!("has the input {name:?}, whose TYPE is {kind:?}"), fix));
        }
    };
    let bound =
        |key: &str, pick: fn(f32, f32) -> f32| numbers(&input[key]).into_iter().chain(choices.clone()).reduce(pick);
    let (low, high) = (bound("MIN", f32::min).unwrap_or(usual.0), bound("MAX", f32::max).unwrap_or(usual.1));
    let mut default = numbers(&input["DEFAULT"]);
    default.resize(count, if kind == "color" { 1.0 } else { 0f32.max(low).min(high) });
    // Many files have a default outside their own bounds.
    let range = default.iter().fold((low.min(high), low.max(high)), |(low, high), &one| (low.min(one), high.max(one)));
    Ok(ShaderInput { name: identifier(name)?, kind: kind.into(), default, range, file: None })
}

/// At least one. Version 1 lists persistent buffers apart from the passes.
fn passes_of(header: &Value) -> Result<Vec<Value>, Refusal> {
    let buffers = named(&header["PERSISTENT_BUFFERS"]);
    let pass = |pass: &Value| {
        let target = pass["TARGET"].as_str().map(identifier).transpose()?;
        let buffer = buffers.iter().find(|buffer| Some(buffer.0) == target.as_deref()).map(|buffer| buffer.1);
        let key =
            |key: &str| pass.get(key).or(buffer.and_then(|buffer| buffer.get(key))).unwrap_or(&Value::Null).clone();
        let is_float = numbers(&key("FLOAT")).first().is_some_and(|&flag| flag > 0.0);
        Ok(json!({ "target": target, "isFloat": is_float, "width": key("WIDTH"), "height": key("HEIGHT") }))
    };
    let passes = list(&header["PASSES"]);
    if passes.is_empty() { Ok(vec![pass(&Value::Null)?]) } else { passes.iter().map(pass).collect() }
}
