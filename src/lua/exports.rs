//! What the prelude offers to Rust.

use mlua::{FromLua, Lua, Table};

/// Something that `prelude/init.lua` offers.
pub fn export<T: FromLua>(lua: &Lua, name: &str) -> mlua::Result<T> {
    lua.named_registry_value::<Table>("prelude")?.raw_get(name)
}
