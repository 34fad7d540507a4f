-- `test`, and the `t` that a test is given. It asks Rust for each change to the world by yielding.

local actors = require("actors")
local context = require("context")
local host = require("host")
local library = require("library")
local order = require("order")

local TICK = 1 / 30

local testing = {
  ---@type string[]
  names = {},
}

---@type function[]
local bodies = {}

---@param name string
---@return fun(body: function)
function testing.test(name)
  if type(name) ~= "string" then
    context.misuse("test", "a name in quotes", name)
  end
  return function(body)
    if type(body) ~= "function" then
      context.misuse("test", "a function", body)
    end
    testing.names[#bodies + 1], bodies[#bodies + 1] = name, body
  end
end

---@param what string
---@param name string?
---@param who number?
---@param number number?
---@return any
local function request(what, name, who, number, ...)
  local answer, refusal = coroutine.yield(what, tostring(name), who or 0, number, ...)
  context.check(refusal)
  return answer
end

---@param value any
---@return string
local function shown(value)
  if type(value) ~= "table" or getmetatable(value) then
    return type(value) == "string" and string.format("%q", value) or library.tostring(value)
  end
  local parts = {}
  for index, key in ipairs(order.keys(value)) do
    local part = type(value[key]) == "table" and library.tostring(value[key]) or shown(value[key])
    parts[index] = key == index and part or library.tostring(key) .. " = " .. part
  end
  return "{ " .. table.concat(parts, ", ") .. " }"
end

---@param a any
---@param b any
---@return boolean
local function alike(a, b)
  if a == b or type(a) ~= "table" or type(b) ~= "table" or getmetatable(a) or getmetatable(b) then
    return a == b
  end
  for _, pair in ipairs({ { a, b }, { b, a } }) do
    for key, value in next, pair[1] do
      if not alike(value, pair[2][key]) then
        return false
      end
    end
  end
  return true
end

---@param options table
---@param known string
local function check_keys(options, known)
  for key in next, options do
    if not string.find(", " .. known .. ",", ", " .. tostring(key) .. ",", 1, true) then
      context.fail('there is no key called "' .. tostring(key) .. '" here', "choose from: " .. known)
    end
  end
end

---@param point any
---@return vector
local function point_of(point)
  -- A cue is a plain table with a position.
  point = type(point) == "table" and getmetatable(point) == nil and point.position or point
  local wire = actors.to_wire(point, "test")
  return type(wire) == "vector" and wire or actors.from_wire(wire) and actors.from_wire(wire).position or vector.zero
end

---@param creature any
---@return number
local function handle_of(creature)
  if getmetatable(creature) ~= context.ACTOR then
    context.fail("this needs a creature, not " .. context.describe(creature), "t:spawn and t:creatures give them")
  end
  return creature[1]
end

---@generic T: table
---@param what string
---@param methods T
---@return T
local function with_known_methods(what, methods)
  return setmetatable(methods, {
    __index = function(_, name)
      local problem = what .. ' has no method called "' .. tostring(name) .. '"'
      context.fail(problem, host.did_you_mean(tostring(name), order.keys(methods)))
    end,
  })
end

local t = {}

--- Those who are in the room, by their actors.
---@type { actor: table, key: integer, at: vector, to: vector, speed: number, leaves: boolean, gone: boolean? }[]
local people = {}

local function tick()
  for _, person in ipairs(people) do
    local gap = person.to - person.at
    local left = vector.magnitude(gap)
    if person.leaves and left == 0 and not person.gone then
      person.gone = true
      request("leave", nil, person.key)
    elseif not person.gone then
      local velocity = left > 0 and gap * (math.min(person.speed, left / TICK) / left) or vector.zero
      person.at = left > person.speed * TICK and person.at + velocity * TICK or person.to
      request("move", nil, person.key, nil, person.at, velocity)
    end
  end
  request("tick")
end

---@param seconds number
function t.run(_, seconds)
  if not context.is_real(seconds) then
    context.fail("`t:run` needs seconds, not " .. context.describe(seconds), "for example: t:run(5)")
  end
  for _ = 1, math.ceil(seconds * 30 - 1e-6) do
    tick()
  end
end

---@param condition fun(): any
---@param seconds number?
---@return number waited
function t.run_until(_, condition, seconds)
  local began = host.now()
  while not condition() do
    if host.now() - began >= (seconds or 60) - 1e-6 then
      context.fail("this was still not so after " .. (seconds or 60) .. " s", "waited for here")
    end
    tick()
  end
  return host.now() - began
end

---@param options { at: any, from: any, to: any, speed: number? }
---@return table visitor
function t.visitor(_, options)
  check_keys(options, "at, from, to, speed")
  local at = point_of(options.at or options.from)
  local to = options.to and point_of(options.to) or at
  local person = { key = #people + 1, at = at, to = to, speed = options.speed or 1, leaves = options.from ~= nil }
  person.actor = actors.from_wire(request("arrive", nil, person.key, nil, at, vector.zero))
  people[person.key] = person
  return person.actor
end

---@param visitor table
---@return table
local function person_of(visitor)
  for _, person in ipairs(people) do
    if person.actor == visitor then
      return person
    end
  end
  context.fail("this needs a visitor, not " .. context.describe(visitor), "t:visitor gives one")
  return {}
end

---@param visitor table
---@param to any
---@param speed number?
function t.walk(_, visitor, to, speed)
  local person = person_of(visitor)
  person.to, person.speed, person.leaves = point_of(to), speed or person.speed, false
end

---@param visitor table
function t.leave(_, visitor)
  local person = person_of(visitor)
  person.to, person.leaves = person.at, true
end

---@param creature table
---@param values table<string, number>
function t.set(_, creature, values)
  for _, name in ipairs(order.keys(values)) do
    if not context.is_real(values[name]) then
      context.fail('"' .. tostring(name) .. '" must be a real number', "for example: { fear = 1 }")
    end
    request("set", name, handle_of(creature), values[name])
  end
end

---@param creature table
---@param state string
function t.start(_, creature, state, it, params)
  request("start", state, handle_of(creature), nil, actors.to_wire(it, "test"), params)
end

---@param species string
---@param options { at: any, heading: number?, state: string?, it: any, with: table? }?
---@return table creature
function t.spawn(_, species, options)
  options = options or {}
  check_keys(options, "at, heading, state, it, with")
  local at = options.at and point_of(options.at)
  local heading = context.is_real(options.heading) and options.heading or at and 0
  local creature = actors.from_wire(request("spawn", species, nil, heading, at))
  request("endow", options.state or "", creature[1], nil, actors.to_wire(options.it, "test"), options.with)
  return creature
end

---@return table
function t.shared()
  return host.watched_store(-1)
end

function t.clear()
  request("clear")
end

---@param to string
---@param name string
function t.send(_, to, name, value)
  request("send", name, nil, nil, tostring(to), value)
end

local drawings = 0

---@param options { name: string?, species: string? }?
function t.drawing(_, options)
  options, drawings = options or {}, drawings + 1
  check_keys(options, "name, species")
  request("drawing", nil, drawings, nil, options.name, options.species)
end

--- Has the world leave out as much sensing as it does under overload: none at 0, and the most at 5.
---@param level integer
function t.overload(_, level)
  request("overload", "", nil, level)
end

--- Tells a creature to do something, as the person who steers it can.
---@param who table
---@param what string
---@param target any
function t.command(_, who, what, target)
  request("command", what, actors.handle_of(who, "t:command"), nil, actors.to_wire(target, "test"))
end

--- Gives a new participant's avatar.
---@return table
function t.join()
  return actors.from_wire(request("join", ""))
end

---@param scene string
function t.cut_to(_, scene)
  request("cut_to", scene)
end

---@param species string
---@param state string?
---@return table[]
function t.creatures(_, species, state)
  local found = {}
  for _, handle in ipairs(request("creatures", species)) do
    local creature = actors.from_wire(handle)
    found[#found + 1] = (not state or creature:is(state)) and creature or nil
  end
  return found
end

---@param species string
---@param state string?
---@return integer
function t.count(_, species, state)
  return #t:creatures(species, state)
end

---@return string[]
function t.printed()
  return request("printed")
end

--- The cues that have gone out since the last look at those of this name.
---@param name string?
---@return { name: string, value: number, text: string?, species: string, position: vector }[]
function t.emitted(_, name)
  return request("emitted", name or "")
end

---@param name string
---@param value number
function t.set_value(_, name, value)
  if not context.is_real(value) then
    context.fail("`t:set_value` needs a number, not " .. context.describe(value), 'for example: t:set_value("dusk", 1)')
  end
  request("set_value", name, nil, value)
end

---@param actual any
---@param what string?
---@return table<string, function>
function t.expect(_, actual, what)
  local function require_that(holds, expectation)
    if not holds then
      context.fail("expected " .. (what or "this") .. " to be " .. expectation, "but it is " .. shown(actual))
    end
  end
  local is_number = type(actual) == "number"
  return with_known_methods("`expect`", {
    equals = function(expected)
      require_that(alike(actual, expected), shown(expected))
    end,
    above = function(bound)
      require_that(is_number and actual > bound, "above " .. shown(bound))
    end,
    below = function(bound)
      require_that(is_number and actual < bound, "below " .. shown(bound))
    end,
    between = function(low, high)
      require_that(is_number and actual >= low and actual <= high, "between " .. shown(low) .. " and " .. shown(high))
    end,
    near = function(expected, within)
      local off = is_number and math.abs(actual - expected)
        or actual and vector.magnitude(point_of(actual) - point_of(expected))
      require_that(off and off <= (within or 0.01), "within " .. (within or 0.01) .. " of " .. shown(expected))
    end,
  })
end

with_known_methods("`t`", t)

---@type thread?
local thread

--- Is first given a test's number, and after that the answer to each request.
---@return thread
---@return boolean ok
---@return any request
function testing.step(...)
  if thread then
    return thread, coroutine.resume(thread, ...)
  end
  local body = bodies[...]
  thread = coroutine.create(function()
    body(t)
  end)
  context.me, context.thread = -1, thread
  return thread, coroutine.resume(thread)
end

return testing
