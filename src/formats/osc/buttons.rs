//! An address for each preset and message, and a pretend visitor. Control surfaces make no control for an address that
//! takes a name and a number, so these take one kind of value or none.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3Swizzles};
use serde_json::{Value as Json, json};

use super::Message;
use super::address::{plain, vacant};
use crate::base::{Name, Value};
use crate::formats::PacketFault;
use crate::piece::Piece;
use crate::world::{Input, VisitorTag};

/// The studio's pages number their visitors from 2^32.
const POINTER: VisitorTag = VisitorTag(VisitorTag::STUDIO, 0);

enum Button {
    Preset(Name),
    Fade(Name),
    Message(Name),
    Value(Name),
    /// With the room's corners, and the height of its floor.
    Point([Vec2; 2], f32),
    Leave,
}

#[derive(Default)]
pub struct Buttons(BTreeMap<String, Button>);

impl Buttons {
    pub fn of(piece: &Piece) -> Self {
        let (mut all, room) = (BTreeMap::new(), &piece.room.bounds);
        let mut pair = |folder: String, buttons: [(&str, Button); 2]| {
            let folder = vacant(folder, |folder| all.contains_key(&format!("{folder}/{}", buttons[0].0)));
            all.extend(buttons.map(|(leaf, button)| (format!("{folder}/{leaf}"), button)));
        };
        let part = |name: &str| plain(name).replace('/', "_");
        for name in piece.presets.iter().map(|preset| &preset.name) {
            let buttons = [("go", Button::Preset(name.clone())), ("fade", Button::Fade(name.clone()))];
            pair(format!("/bestiary/presets/{}", part(name)), buttons);
        }
        for name in piece.messages_heard() {
            let buttons = [("send", Button::Message(name.clone())), ("value", Button::Value(name.clone()))];
            pair(format!("/bestiary/messages/{}", part(name.trim_start_matches('/'))), buttons);
        }
        let point = Button::Point([room.low.xy(), room.high().xy()], room.low.z);
        pair("/bestiary/pointer".into(), [("position", point), ("leave", Button::Leave)]);
        Self(all)
    }

    pub fn addresses(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn input(&self, message: &Message) -> Result<Input, PacketFault> {
        let number =
            |place| Some(message.number(place)? as f32).filter(|number| number.is_finite()).ok_or(PacketFault::NotReal);
        let to_all = |name: &Name, value| Input::Message { to: "all".into(), name: name.to_string(), value };
        Ok(match self.0.get(&*message.address).ok_or(PacketFault::Unknown)? {
            Button::Preset(name) => Input::Preset { name: name.to_string(), seconds: 0.0 },
            Button::Fade(name) => Input::Preset { name: name.to_string(), seconds: message.number(0)? },
            Button::Message(name) => to_all(name, Value::Nil),
            Button::Value(name) => to_all(name, Value::decimal(number(0)?)),
            Button::Point(_, floor) => {
                Input::Visitor { tag: POINTER, position: [number(0)?, number(1)?, *floor].into(), velocity: None }
            }
            Button::Leave => Input::VisitorLeft(POINTER),
        })
    }

    /// Each address with its OSCQuery node. Chataigne labels a control with its description.
    pub fn nodes(&self) -> impl Iterator<Item = (&str, Json)> {
        let node = |button: &Button| match button {
            Button::Preset(name) => json!({ "TYPE": "N", "ACCESS": 2, "DESCRIPTION": format!("Go to {name}") }),
            Button::Fade(name) => json!({
                "TYPE": "f", "ACCESS": 2, "RANGE": [{ "MIN": 0, "MAX": 600 }], "UNIT": ["time.second"],
                "DESCRIPTION": format!("Fade to {name}, in so many seconds"),
            }),
            Button::Message(name) => json!({ "TYPE": "N", "ACCESS": 2, "DESCRIPTION": format!("Send {name}") }),
            Button::Value(name) => {
                json!({ "TYPE": "f", "ACCESS": 2, "DESCRIPTION": format!("Send {name} with a value") })
            }
            // Without a value to start from, Chataigne's control has only one axis.
            Button::Point([low, high], _) => json!({
                "TYPE": "ff", "ACCESS": 2, "VALUE": low.midpoint(*high).to_array().map(Value::as_written),
                "RANGE": ([0, 1].map(|axis| json!({ "MIN": Value::as_written(low[axis]), "MAX": Value::as_written(high[axis]) }))),
                "UNIT": ["distance.m", "distance.m"], "DESCRIPTION": "Place a pretend visitor",
            }),
            Button::Leave => json!({ "TYPE": "N", "ACCESS": 2, "DESCRIPTION": "Take the pretend visitor away" }),
        };
        self.0.iter().map(move |(address, button)| (&**address, node(button)))
    }
}
