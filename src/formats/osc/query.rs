//! The OSC addresses of a piece's numbers and messages, and their description for OSCQuery.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use super::Buttons;
use super::address::{plain, vacant};
use super::write::{OutgoingArgument, write_message};
use crate::base;
use crate::piece::Piece;

pub const TUNE: &str = "/bestiary/tune/";

/// Those of bestiary's units that OSCQuery has a name for.
const UNITS: [(&str, &str); 5] =
    [("m", "distance.m"), ("°", "angle.degree"), ("s", "time.second"), ("m/s", "speed.m/s"), ("/s", "time.hz")];

/// Each tunable number's place among the piece's, by its address.
pub fn addresses(piece: &Piece) -> BTreeMap<String, usize> {
    let mut addresses = BTreeMap::new();
    for (slot, tunable) in piece.tunables.iter().enumerate().filter(|(_, tunable)| !tunable.name.is_empty()) {
        let address = vacant(format!("{TUNE}{}", plain(&tunable.name)), |address| addresses.contains_key(address));
        addresses.insert(address, slot);
    }
    addresses
}

/// Those, and the addresses of the numbers' aliases.
pub fn accepted(piece: &Piece) -> BTreeMap<String, usize> {
    let mut all = addresses(piece);
    for (slot, alias) in piece.tunables.iter().enumerate().filter_map(|(slot, own)| Some((slot, own.alias.as_ref()?))) {
        all.insert(vacant(format!("{TUNE}{}", plain(alias)), |address| all.contains_key(address)), slot);
    }
    all
}

pub fn value_message(address: &str, value: f32) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_message(&mut bytes, address, &[OutgoingArgument::Float(value)]);
    // Only a part of a bundle has its length in front.
    bytes.split_off(4)
}

pub fn tree(piece: &Piece, addresses: BTreeMap<String, usize>) -> Value {
    let mut root = json!({ "FULL_PATH": "/", "ACCESS": 0 });
    for (address, slot) in addresses {
        let (tunable, value) = (&piece.tunables[slot], piece.numbers[slot]);
        let [low, high] = tunable.sensible_range(value).map(base::Value::as_written);
        let mut node = json!({
            "TYPE": "f", "ACCESS": 3, "VALUE": [base::Value::as_written(value)], "RANGE": [{ "MIN": low, "MAX": high }],
            "DESCRIPTION": format!("{} ({})", tunable.summary, tunable.span),
        });
        match UNITS.iter().find(|unit| unit.0 == tunable.unit) {
            Some((_, name)) => node["UNIT"] = json!([name]),
            None if tunable.unit.is_empty() => {}
            None => node["DESCRIPTION"] = format!("{} In {}. ({})", tunable.summary, tunable.unit, tunable.span).into(),
        }
        graft(&mut root, &address, node);
    }
    Buttons::of(piece).nodes().for_each(|(address, node)| graft(&mut root, address, node));
    let inward = |kind: &str, about: &str| json!({ "TYPE": kind, "ACCESS": 2, "DESCRIPTION": about });
    graft(&mut root, "/bestiary/message", inward("ssf", "A species or \"all\", the message's name, and a value."));
    graft(&mut root, "/bestiary/preset", inward("sf", "A preset, and the seconds in which to fade to it."));
    graft(&mut root, "/bestiary/visitor", inward("iff", "An id, and x and y in metres."));
    for name in piece.messages_heard().iter().filter(|name| name.starts_with('/')) {
        graft(&mut root, name, inward("f", "A message that the piece listens for."));
    }
    root
}

fn graft(root: &mut Value, address: &str, leaf: Value) {
    let (mut node, mut path) = (root, String::new());
    for part in address.split('/').filter(|part| !part.is_empty()) {
        path.extend(["/", part]);
        node = &mut node["CONTENTS"][part];
        if node.is_null() {
            *node = json!({ "FULL_PATH": path, "ACCESS": 0 });
        }
    }
    leaf.as_object().into_iter().flatten().for_each(|(key, value)| node[key] = value.clone());
}

/// `path` is as a URL has it.
pub fn find<'a>(root: &'a Value, path: &str) -> Option<&'a Value> {
    path.split('/').filter(|part| !part.is_empty()).try_fold(root, |node, part| {
        let contents = node.get("CONTENTS")?;
        contents.get(part).or_else(|| contents.get(&*percent_decode_str(part).decode_utf8_lossy()))
    })
}
