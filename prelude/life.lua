-- The words that functions use.

local actors = require("actors")
local context = require("context")
local host = require("host")
local library = require("library")
local markers = require("markers")
local order = require("order")

local check, is_real, misuse, to_wire = context.check, context.is_real, context.misuse, actors.to_wire

local symbols = context.symbols

local words = { between = markers.between }

---@param word string
local function require_life(word)
  if context.loading then
    check(host.wrong_time(word))
  end
end

--- `wait` and `go` work by suspending the call's own thread.
---@param word string
local function require_own_thread(word)
  require_life(word)
  if coroutine.running() ~= context.thread or not coroutine.isyieldable() then
    context.fail("`" .. word .. "` cannot be used here", "move it out of the coroutine, comparison or metamethod")
  end
end

---@param word string
---@param value any
local function require_text(word, value)
  if type(value) ~= "string" then
    misuse(word, "a name in quotes", value)
  end
end

---@param low number?
---@param high number?
---@return number
function words.random(low, high)
  require_life("random")
  if high == nil then
    low, high = 0, low or 1
  end
  if not (is_real(low) and is_real(high)) then
    misuse("random", "real numbers", (select(is_real(low) and 2 or 1, low, high)))
  end
  return low + (high - low) * host.random()
end

---@param seconds number|bestiary.Marker|nil
function words.wait(seconds)
  require_own_thread("wait")
  if not context.can_wait then
    context.fail("only a state's `run` can `wait`", "an event's `run` or a guard can `go` to a state that waits")
  elseif type(seconds) == "table" and getmetatable(seconds) == markers.LABEL and seconds.word == "between" then
    seconds = words.random(seconds.given[1], seconds.given[2])
  elseif seconds ~= nil and (type(seconds) ~= "number" or seconds ~= seconds) then
    misuse("wait", "a number of seconds", seconds)
  end
  coroutine.yield(context.WAITS, seconds or 0)
end

---@param state string
---@param it any
function words.go(state, it)
  require_own_thread("go")
  require_text("go", state)
  local chunk, line = context.caller()
  check(host.go(symbols[state], to_wire(it, "go"), symbols[chunk], line))
  coroutine.yield(context.LEFT)
end

---@param weights table<any, number>
---@return any
function words.choose(weights)
  require_life("choose")
  if type(weights) ~= "table" then
    misuse("choose", "a table of weights", weights)
  end
  local keys, total = actors.keys_of(weights) or order.keys(weights), 0
  for _, key in ipairs(keys) do
    if not is_real(weights[key]) or weights[key] < 0 then
      misuse("choose", 'a weight of 0 or more for "' .. library.tostring(key) .. '"', weights[key])
    end
    total = total + weights[key]
  end
  if total == 0 then
    context.fail("`choose` has nothing to choose: every weight is 0", "give at least one key a chance")
  end
  local left, chosen = host.random() * total, nil
  for _, key in ipairs(keys) do
    if weights[key] > 0 and left >= 0 then
      left, chosen = left - weights[key], key
    end
  end
  return chosen
end

---@param probability number
---@return boolean
function words.chance(probability)
  require_life("chance")
  if not is_real(probability) then
    misuse("chance", "a number from 0 to 1", probability)
  end
  return host.random() < probability
end

---@param who any
---@param name string
---@param value any
function words.send(who, name, value)
  require_life("send")
  require_text("send", name)
  if type(who) ~= "string" and getmetatable(who) ~= context.ACTOR then
    misuse("send", "a creature or the name of a species", who)
  end
  check(host.send(to_wire(who, "send"), symbols[name], value))
end

---@param species string
---@param where { at: any, zone: string? }?
function words.spawn(species, where)
  require_life("spawn")
  require_text("spawn", species)
  if where ~= nil and (type(where) ~= "table" or type(getmetatable(where)) == "string") then
    misuse("spawn", "{ at = point } after the species", where)
  end
  for key in next, where or {} do
    if key ~= "at" and key ~= "zone" then
      context.fail('`spawn` has no key called "' .. library.tostring(key) .. '"', host.usage("spawn"))
    end
  end
  check(host.spawn(symbols[species], where and to_wire(where.at or where.zone, "spawn")))
end

function words.vanish()
  require_life("vanish")
  host.vanish()
end

---@return number
function words.now()
  require_life("now")
  return host.now()
end

---@param from any
---@param to any
---@return number
function words.distance(from, to)
  require_life("distance")
  local metres, refusal = host.distance(to_wire(from, "distance"), to_wire(to, "distance"))
  check(refusal)
  return metres
end

---@param x number
---@param y number
---@param z number?
---@return vector
function words.vec(x, y, z)
  if type(x) ~= "number" or type(y) ~= "number" or z ~= nil and type(z) ~= "number" then
    misuse(
      "vec",
      "two or three numbers",
      (select(type(x) ~= "number" and 1 or type(y) ~= "number" and 2 or 3, x, y, z))
    )
  end
  return vector.create(x, y, z or 0)
end

---@param ... any
function words.print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    parts[index] = library.tostring(parts[index])
  end
  host.print(table.concat(parts, "\t"))
end

return words
