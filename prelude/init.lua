-- The Lua side of the language. This table is all that Rust calls.

local actors = require("actors")
local driver = require("driver")
local files = require("files")
local markers = require("markers")
local memory = require("memory")
local testing = require("testing")
return {
  load = files.load,
  think = driver.think,
  install = driver.install,
  audit = memory.audit,
  stores = memory.stores,
  store_of = memory.of,
  from_wire = actors.from_wire,
  holds = actors.holds,
  actor_metatable = actors.metatable,
  landmark_metatable = actors.landmark_metatable,
  marker_metatable = markers.metatable,
  it = markers.it,
  markers = markers,
  test_names = testing.names,
  test_step = testing.step,

  ---@param gone number[]
  release = function(gone)
    for _, handle in ipairs(gone) do
      driver.release(handle)
      actors.release(handle)
    end
  end,
}
