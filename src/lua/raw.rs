//! All of the crate's unsafe code: the few parts of Luau's C interface that mlua does not wrap, or wraps too slowly
//! for a hook that runs on every call and every turn of a loop.

use std::cell::Cell;
use std::ffi::{CStr, c_int};
use std::ptr::NonNull;

use mlua::{Function, Lua, MultiValue, Thread, ffi};

use super::meter::{self, CodeLocation};
use crate::world::script_api::ScriptWorld;

/// What the names of the prelude's chunks begin with. No file's can, since a path has no colon.
pub const PRELUDE: &str = "prelude:";

/// Has the meter count every step, and stop any thread but the main one, on which only the prelude runs.
pub fn install_meter(lua: &Lua) -> mlua::Result<()> {
    unsafe extern "C-unwind" fn interrupt(state: *mut ffi::lua_State, collecting: c_int) {
        // SAFETY: Luau passes a live thread, and allows an error here unless it is collecting. The error unwinds
        // only this frame, which by then owns nothing.
        unsafe {
            if collecting < 0 && meter::step() && ffi::lua_mainthread(state) != state {
                meter::note_place(|| place_in(state));
                ffi::lua_rawcheckstack(state, 1);
                ffi::lua_pushliteral(state, c"stopped as a runaway");
                ffi::lua_error(state);
            }
        }
    }
    // SAFETY: the callbacks belong to this state, and mlua uses `interrupt` only for `set_interrupt`.
    unsafe { lua.exec_raw((), |state| (*ffi::lua_callbacks(state)).interrupt = Some(interrupt)) }
}

/// Where in a script a thread is, or was when it failed.
pub fn place_of(thread: &Thread) -> Option<CodeLocation> {
    // SAFETY: the reference keeps the thread alive.
    unsafe { place_in(thread.state()) }
}

/// # Safety
/// `state` must be a live thread.
unsafe fn place_in(state: *mut ffi::lua_State) -> Option<CodeLocation> {
    // SAFETY: the record is plain data for which zeros are valid, and asking for "sl" fills in `short_src` without
    // touching the stack.
    unsafe {
        let mut frame: ffi::lua_Debug = std::mem::zeroed();
        for level in 0..64 {
            if ffi::lua_getinfo(state, level, c"sl".as_ptr(), &mut frame) == 0 {
                break;
            }
            let chunk = CStr::from_ptr(frame.short_src).to_string_lossy();
            if frame.currentline > 0 && !chunk.starts_with(PRELUDE) {
                return Some((chunk.into_owned(), frame.currentline as u32));
            }
        }
        None
    }
}

/// The values of the locals that a function captures.
pub fn upvalues(lua: &Lua, function: &Function) -> mlua::Result<MultiValue> {
    // SAFETY: the function is at index 1, there is room for each value before it is pushed, and mlua takes what is left.
    unsafe {
        lua.exec_raw(function, |state| {
            let mut index = 1;
            while ffi::lua_checkstack(state, 2) != 0 && !ffi::lua_getupvalue(state, 1, index).is_null() {
                index += 1;
            }
            ffi::lua_remove(state, 1);
        })
    }
}

/// Does the collecting that so much allocation calls for, and says whether that finished a cycle.
pub fn collect(lua: &Lua, kilobytes: usize) -> mlua::Result<bool> {
    let mut finished = false;
    // SAFETY: this is a protected call, outside any other use of the state.
    unsafe {
        lua.exec_raw::<()>((), |state| {
            ffi::lua_gc(state, ffi::LUA_GCRESTART, 0);
            finished = ffi::lua_gc(state, ffi::LUA_GCSTEP, kilobytes.min(1 << 20) as c_int) != 0;
            ffi::lua_gc(state, ffi::LUA_GCSTOP, 0);
        })?;
    }
    Ok(finished)
}

/// Lets host functions, which must be `'static`, reach the world for the length of one batch.
#[derive(Default)]
pub struct LentWorld(Cell<Option<NonNull<ScriptWorld<'static>>>>);

impl LentWorld {
    pub fn lend<R>(&self, world: &mut ScriptWorld, during: impl FnOnce() -> R) -> R {
        struct Reclaim<'a>(&'a LentWorld);
        impl Drop for Reclaim<'_> {
            fn drop(&mut self) {
                self.0.0.set(None);
            }
        }
        // SAFETY: only the lifetime changes, and the pointer is withdrawn before the borrow ends, even in a panic.
        self.0.set(Some(unsafe {
            std::mem::transmute::<NonNull<ScriptWorld<'_>>, NonNull<ScriptWorld<'static>>>(NonNull::from(world))
        }));
        let _reclaim = Reclaim(self);
        during()
    }

    #[inline]
    pub fn with<R>(&self, work: impl FnOnce(&mut ScriptWorld) -> R) -> mlua::Result<R> {
        let mut world = self.0.take().ok_or_else(|| mlua::Error::runtime("the world cannot be reached at load"))?;
        // SAFETY: the loan is running, and with the pointer taken out, a nested call cannot make a second reference.
        let result = work(unsafe { world.as_mut() });
        self.0.set(Some(world));
        Ok(result)
    }
}
