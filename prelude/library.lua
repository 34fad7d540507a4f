-- The standard library that scripts get. It reaches no file, process, socket or clock, and no part of it can run long
-- without being stopped.

local context = require("context")
local host = require("host")
local iterate = require("iterate")

--- What it costs to throw and catch an error, in steps.
local THROW = 200

--- Luau cannot interrupt these, so they pay for their steps first, and a call that cannot afford them never starts.
---@param native function
---@param steps fun(...): any
---@return function
local function metered(native, steps)
  return function(...)
    local cost = steps(...)
    if cost > 16 then
      host.charge(cost)
    end
    return native(...)
  end
end

---@param value any
---@return integer
local function size(value)
  return (type(value) == "table" or type(value) == "string") and rawlen(value) or 0
end

---@param list any
---@return number
local function scan(list)
  return size(list) / 8
end

local tables = table.clone(table)
tables.concat = metered(table.concat, size)
tables.find = metered(table.find, scan)
tables.insert = metered(table.insert, function(list, ...)
  return select("#", ...) > 1 and scan(list) or 0
end)
tables.remove = metered(table.remove, function(list, place)
  return place and scan(list) or 0
end)
tables.sort = metered(table.sort, function(list)
  return size(list) * math.log(size(list) + 1) / math.log(2)
end)
tables.move = metered(table.move, function(_, first, last)
  return (tonumber(last) or 0) - (tonumber(first) or 0)
end)

---@param text any
---@param sought any
---@return number
local function search(text, sought)
  return size(text) * (1 + size(sought) / 32) / 16
end

-- Changed in place, since methods such as ("x"):find reach the same table.
local strings = string
strings.find = metered(string.find, function(text, sought, start)
  return search(text, sought) * (tonumber(start) and size(sought) < 32 and 0 or 1)
end)
strings.split = metered(string.split, search)

-- Later versions of Lua gave some functions a further argument, which Luau would drop without a word.
local rep, gmatch = string.rep, string.gmatch

---@param text string
---@param count integer
---@param separator string?
---@return string
function strings.rep(text, count, separator)
  if separator == nil or math.floor(count) < 1 then
    return rep(text, count)
  end
  return rep(text .. separator, count - 1) .. text
end

---@param text string
---@param pattern string
---@param start integer?
---@return function
function strings.gmatch(text, pattern, start)
  if start == nil then
    return gmatch(text, pattern)
  end
  -- To `find`, but not to `gmatch`, this is an anchor.
  pattern = string.gsub(pattern, "^%^", "%%^")
  local ended = nil
  local function captures(first, last, ...)
    if first == nil then
      return nil
    elseif last == ended then
      -- An empty match where the last one ended does not count.
      return captures(strings.find(text, pattern, first + 1))
    end
    start, ended = last + 1, last
    if select("#", ...) == 0 then
      return string.sub(text, first, last)
    end
    return ...
  end
  return function()
    return captures(strings.find(text, pattern, start))
  end
end

---@param ok boolean
---@param ... any
---@return boolean, any
local function caught(ok, ...)
  if not ok then
    host.charge(THROW)
  end
  return ok, ...
end

---@type table<string, any>
local maths = table.clone(math)

---@param low integer?
---@param high integer?
---@return number
function maths.random(low, high)
  if low == nil then
    return host.random()
  elseif high == nil then
    low, high = 1, low
  end
  if not (context.is_real(low) and context.is_real(high) and math.floor(low) <= math.floor(high)) then
    context.fail("`math.random` needs two whole numbers, the lower first", "for fractions, use random(a, b)")
  end
  return math.floor(low) + math.floor(host.random() * (math.floor(high) - math.floor(low) + 1))
end

---@param y number
---@param x number?
---@return number
function maths.atan(y, x)
  if x == nil then
    return math.atan(y)
  end
  return math.atan2(y, x)
end

--- Every stream comes from the piece's seed, so there is nothing to set.
function maths.randomseed() end

local coroutines = table.clone(coroutine)
coroutines.running = nil

function coroutines.resume(...)
  return caught(coroutine.resume(...))
end

---@param thread thread?
---@return boolean
function coroutines.isyieldable(thread)
  return type(thread) == "thread" and thread ~= coroutine.running() or coroutine.isyieldable()
end

function coroutines.yield(...)
  if coroutine.running() == context.thread then
    context.fail("`coroutine.yield` works only in a coroutine of your own", "to pause a `run`, use wait(seconds)")
  end
  return coroutine.yield(...)
end

---@return number
local function piece_time()
  return context.loading and 0 or host.now()
end

---@param date any
---@return number
local function time(date)
  if date ~= nil then
    context.fail("`os.time` cannot take a date", "scripts have no calendar; os.time() gives the piece's time")
  end
  return piece_time()
end

---@param name string
---@param members table
---@return table
local function sealed(name, members)
  return table.freeze(setmetatable(members, {
    __index = function(_, key)
      context.fail(
        "scripts have no `" .. name .. "." .. tostring(key) .. "`",
        "they reach no file, process or clock; now() gives the piece's time"
      )
    end,
  }))
end

local AXES = { [1] = 1, [2] = 2, [3] = 3, x = 1, y = 2, z = 3 }

-- A point is its own `position`, so `it.position` works whatever `it` is.
host.extend_vectors(table.freeze({
  __index = function(point, key)
    local axis = AXES[key]
    if key == "position" or axis then
      return axis and (select(axis, point.x, point.y, point.z)) or point
    elseif key == "gone" then
      return false
    end
    context.fail('a point has no "' .. tostring(key) .. '"', "it has x, y and z; vector.magnitude(v) gives its length")
  end,
}))
-- selene: allow(incorrect_standard_library_use)
table.freeze(getmetatable(""))

local library = {
  bit32 = table.freeze(table.clone(bit32)),
  coroutine = table.freeze(coroutines),
  math = table.freeze(maths),
  os = sealed("os", { time = time, clock = piece_time }),
  string = table.freeze(strings),
  table = table.freeze(tables),
  utf8 = table.freeze(table.clone(utf8)),
  vector = table.freeze(table.clone(vector)),
  assert = assert,
  error = error,
  getmetatable = getmetatable,
  ipairs = ipairs,
  next = iterate.next,
  pairs = iterate.pairs,
  rawequal = rawequal,
  rawget = rawget,
  rawlen = rawlen,
  rawset = rawset,
  select = select,
  tonumber = tonumber,
  type = type,
  typeof = typeof,
  unpack = unpack,
  __in_order = iterate.in_order,
}

function library.pcall(...)
  return caught(pcall(...))
end

function library.xpcall(...)
  return caught(xpcall(...))
end

---@param holder table
---@param metatable table?
---@return table
function library.setmetatable(holder, metatable)
  if type(metatable) == "table" and rawget(metatable, "__mode") then
    context.fail("weak tables are not allowed", "they would make two runs with one seed differ")
  end
  return setmetatable(holder, metatable)
end

--- Leaves out addresses, which differ from run to run.
---@param value any
---@return string
function library.tostring(value)
  local text = tostring(value)
  return type(value) ~= "string" and string.match(text, "^(%a+): 0x%x+$") or text
end

return library
