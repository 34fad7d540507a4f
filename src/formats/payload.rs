//! The payloads of MQTT topics that are not bestiary's own: JSON where they parse as that, and otherwise text.

use serde_json::Value as Json;

use crate::base::{Value, limits};

/// `None` if it is too large for a message.
pub fn read(payload: &[u8]) -> Option<Value> {
    if payload.len() > limits::SENSOR_BYTES {
        return None;
    }
    let text = payload.strip_prefix(b"\xef\xbb\xbf").unwrap_or(payload).trim_ascii();
    Some(match serde_json::from_slice(text) {
        Ok(json) => from_json(&json).portable(),
        Err(_) if text.is_empty() => Value::Nil,
        Err(_) => Value::Text(text.into()),
    })
}

fn from_json(json: &Json) -> Value {
    match json {
        Json::Null => Value::Nil,
        Json::Bool(flag) => Value::Flag(*flag),
        Json::Number(number) => number.as_f64().map_or(Value::Nil, Value::Number),
        Json::String(text) => Value::text(text),
        Json::Array(items) => Value::list(items.iter().map(from_json)),
        Json::Object(fields) => Value::record(fields.iter().map(|(name, field)| (&**name, from_json(field)))),
    }
}

/// Text goes as it is, since that is what switches and relays expect.
pub fn write(value: &Value) -> Vec<u8> {
    match value {
        Value::Nil => Vec::new(),
        Value::Text(text) => text.to_vec(),
        other => to_json(other).to_string().into_bytes(),
    }
}

fn to_json(value: &Value) -> Json {
    match value {
        Value::Nil | Value::Someone(_) => Json::Null,
        Value::Flag(flag) => (*flag).into(),
        Value::Number(number) if number.fract() == 0.0 && number.abs() < 9e15 => (*number as i64).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => String::from_utf8_lossy(text).into(),
        Value::Vector(vector) => vector.to_array().map(|axis| to_json(&Value::decimal(axis))).to_vec().into(),
        Value::Table(entries)
            if entries.iter().zip(1u32..).all(|(entry, place)| entry.0 == Value::Number(place.into())) =>
        {
            entries.iter().map(|entry| to_json(&entry.1)).collect()
        }
        Value::Table(entries) => {
            let field =
                |(key, value): &(Value, Value)| (String::from_utf8_lossy(&write(key)).into_owned(), to_json(value));
            Json::Object(entries.iter().map(field).collect())
        }
    }
}
