//! All of the crate's unsafe code: the few parts of Luau's C interface that mlua does not wrap, or wraps too slowly
//! for a hook that runs on every call and every turn of a loop, and for the commonest questions.

use std::cell::Cell;
use std::ffi::{CStr, c_int, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::NonNull;
use std::rc::Rc;

use mlua::{Function, Lua, MultiValue, Thread, ffi};

use super::meter::{self, CodeLocation};
use crate::piece::FieldValue;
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

/// The arguments of a [`direct_function`].
pub struct DirectArguments(*mut ffi::lua_State);

impl DirectArguments {
    /// Places count from 1.
    #[inline]
    pub fn number(&self, place: c_int) -> Option<f64> {
        // SAFETY: the call is running, and Luau gives "none" for a place past the last argument.
        unsafe { (ffi::lua_type(self.0, place) == ffi::LUA_TNUMBER).then(|| ffi::lua_tonumber(self.0, place)) }
    }

    #[inline]
    pub fn text(&self, place: c_int) -> Option<&[u8]> {
        // SAFETY: as above. A string is not converted or moved, and stays on the stack until the call returns.
        unsafe {
            (ffi::lua_type(self.0, place) == ffi::LUA_TSTRING).then(|| {
                let mut length = 0;
                let bytes = ffi::lua_tolstring(self.0, place, &mut length);
                std::slice::from_raw_parts(bytes.cast(), length)
            })
        }
    }
}

type DirectCode = fn(&mut ScriptWorld, &DirectArguments) -> Option<FieldValue<'static>>;

/// A host function with none of mlua's wrapping, for what scripts do most. It allocates nothing and cannot fail: where
/// it has no plain answer it gives nil, and the prelude then asks in the usual way.
pub fn direct_function(lua: &Lua, world: &Rc<LentWorld>, code: DirectCode) -> mlua::Result<Function> {
    unsafe extern "C-unwind" fn call(state: *mut ffi::lua_State) -> c_int {
        // SAFETY: the upvalues are those pushed below, and a C function always has room for one result.
        unsafe {
            let world = &*ffi::lua_tolightuserdata(state, ffi::lua_upvalueindex(1)).cast::<LentWorld>();
            let code = std::mem::transmute::<*mut c_void, DirectCode>(ffi::lua_tolightuserdata(
                state,
                ffi::lua_upvalueindex(2),
            ));
            match catch_unwind(AssertUnwindSafe(|| world.with(|world| code(world, &DirectArguments(state))).ok()?)) {
                Ok(Some(FieldValue::Number(number))) => ffi::lua_pushnumber(state, number),
                Ok(Some(FieldValue::Flag(flag))) => ffi::lua_pushboolean(state, flag.into()),
                Ok(Some(FieldValue::Vector(vector))) => ffi::lua_pushvector(state, vector.x, vector.y, vector.z),
                _ => ffi::lua_pushnil(state),
            }
            1
        }
    }
    // The machine keeps the loan alive for as long as it can call the function.
    lua.set_app_data(world.clone());
    // SAFETY: a protected call, which leaves only the closure on the stack.
    unsafe {
        lua.exec_raw((), |state| {
            ffi::lua_pushlightuserdata(state, Rc::as_ptr(world).cast_mut().cast());
            ffi::lua_pushlightuserdata(state, code as *mut c_void);
            ffi::lua_pushcclosure(state, call, 2);
        })
    }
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
