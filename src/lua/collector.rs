//! Paces Luau's collector by hand. Its own pacing reads the clock, and would run inside whichever call came next.

use mlua::Lua;

use super::raw;

/// A cycle starts once the heap has grown by half and by this much.
const SLACK: usize = 1 << 20;

/// Even a tick that allocates nothing carries a cycle on by this much.
const LEAST_STEP: usize = 64 << 10;

#[derive(Default)]
pub struct Collector {
    live: usize,
    last_used: usize,
    in_cycle: bool,
}

impl Collector {
    /// Collects in proportion to what has been allocated since the last step.
    pub fn step(&mut self, lua: &Lua) {
        let used = lua.used_memory();
        if self.in_cycle || used > self.live + self.live / 2 + SLACK {
            let owed = used.saturating_sub(self.last_used) * 2 + LEAST_STEP;
            self.in_cycle = !raw::collect(lua, owed >> 10).unwrap_or_default();
            if !self.in_cycle {
                self.live = lua.used_memory();
            }
        }
        self.last_used = lua.used_memory();
    }

    /// A reload may have freed a great deal, without the heap growing at all.
    pub fn start_cycle(&mut self) {
        self.in_cycle = true;
    }
}
