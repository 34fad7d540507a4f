//! MessagePack with named fields, in which all that is stored or sent between rooms is written. Unlike JSON, it
//! holds NaN, and a later release can add a field.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn pack(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("plain data always packs")
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> anyhow::Result<T> {
    let mut reader = rmp_serde::Deserializer::from_read_ref(bytes);
    // Each table within a message's value takes three levels.
    reader.set_max_depth(super::limits::NESTING * 4);
    Ok(T::deserialize(&mut reader)?)
}

/// Goes into JSON as packed bytes in Base64.
pub struct Packed<T>(pub Arc<T>);

impl<T> Clone for Packed<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> From<T> for Packed<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T: Serialize> Serialize for Packed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(pack(&*self.0)))
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Packed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(D::Error::custom)?;
        unpack::<T>(&bytes).map(Self::from).map_err(D::Error::custom)
    }
}
