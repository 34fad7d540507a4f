-- Creatures and visitors as scripts see them. Each is one frozen table that holds a handle and asks Rust for the rest,
-- so `==` is identity and nothing is copied in that a script does not read.

local context = require("context")
local host = require("host")
local markers = require("markers")
local memory = require("memory")

local read, quality, FIELDS, symbols = host.read, host.quality, host.fields, context.symbols
local FEELINGS, TRAITS, STATES = 0, 1, 2
local LABEL, LANDMARK = context.ACTOR, context.LANDMARK

local actors = { metatable = { __metatable = LABEL } }

---@type table<number, table>
local present = {}

--- Weak, so that Rust can forget the last values of those whom no script remembers.
---@type table<number, table>
local departed = setmetatable({}, { __mode = "v" })

---@type table<string, table>
local landmarks = {}

---@type table<string, integer>
local groups = {}

---@param label string
---@param among integer
---@return table
local function view_metatable(label, among)
  groups[label] = among
  return {
    __metatable = label,
    __index = function(view, name)
      local value, refusal = quality(view[1], among, symbols[name])
      return refusal and error(refusal, 0) or value
    end,
    __newindex = function(view, name, value)
      if type(value) ~= "number" or value - value ~= 0 then
        local fix = getmetatable(value) == markers.LABEL and "in a function, use random(a, b)"
          or type(value) == "number" and "look for a division by zero"
          or "other kinds of value can go in me.memory"
        context.fail('"' .. tostring(name) .. '" must be a real number, not ' .. context.describe(value), fix)
      end
      context.check(host.set(view[1], among, symbols[name], value))
    end,
  }
end

local feelings_view = view_metatable("a creature's feelings", FEELINGS)
local traits_view = view_metatable("a creature's traits", TRAITS)
local states_view = view_metatable("a creature's states", STATES)

---@param handle number
---@return table
local function introduce(handle)
  local actor = { handle }
  if read(handle, FIELDS.state) then
    actor.feelings = host.seal({ handle }, feelings_view)
    actor.traits = host.seal({ handle }, traits_view)
  end
  local register = read(handle, FIELDS.gone) == false and present or departed
  register[handle] = host.seal(actor, actors.metatable)
  return actor
end

local landmark_metatable = {
  __metatable = LANDMARK,
  __tostring = function(landmark)
    return landmark.name
  end,
  __index = function(landmark, key)
    local position = host.position_of(landmark.name) or vector.zero
    return position[key]
  end,
}

--- Rust names someone by a handle, a place or zone by its name, and a point by a vector.
---@param subject any
---@return any
function actors.from_wire(subject)
  if type(subject) == "number" then
    return present[subject] or departed[subject] or introduce(subject)
  elseif type(subject) == "string" then
    landmarks[subject] = landmarks[subject] or host.seal({ name = subject }, landmark_metatable)
    return landmarks[subject]
  end
  return subject
end

---@param target any
---@param word string
---@return any
function actors.to_wire(target, word)
  local label = getmetatable(target)
  if label == LABEL then
    return target[1]
  elseif label == LANDMARK then
    return target.name
  elseif target == markers.it then
    return (read(context.me, FIELDS.it))
  elseif type(target) == "table" and type(label) ~= "string" then
    local x, y, z = target[1] or target.x, target[2] or target.y, target[3] or target.z or 0
    if type(x) == "number" and type(y) == "number" and type(z) == "number" then
      return vector.create(x, y, z)
    end
  elseif target == nil or type(target) == "string" or type(target) == "vector" then
    return target
  end
  context.misuse(word, "a creature, a point or a name", target)
end

---@param actor table
---@param word string
---@param weight number?
local function set_weight(actor, word, weight)
  if getmetatable(actor) ~= LABEL or actor[1] ~= context.me or type(word) ~= "string" then
    context.fail("a creature sets only its own weights", 'for example: me:weight("follow", 10)')
  elseif weight ~= nil and not context.is_real(weight) then
    context.fail("a weight must be a real number, not " .. context.describe(weight), "nil gives back the declared one")
  end
  context.check(host.weight(symbols[word], weight))
end

function actors.metatable.__index(actor, key)
  local field = FIELDS[key]
  if key == "it" then
    return actors.from_wire((read(actor[1], field)))
  elseif field then
    return (read(actor[1], field))
  elseif key == "weight" then
    return set_weight
  elseif key ~= "memory" and key ~= "states" and key ~= "feelings" and key ~= "traits" then
    context.check(host.unknown_field(tostring(key)))
  elseif not rawget(actor, "feelings") then
    return nil
  elseif key == "states" then
    return host.seal({ actor[1] }, states_view)
  end
  return actor[1] == context.me and memory.of(actor[1]) or memory.copy_of(actor[1])
end

function actors.metatable.__newindex(actor, key, value)
  if key == "memory" and actor[1] == context.me and type(value) == "table" then
    return memory.replace(actor[1], value)
  end
  local fix = actor[1] ~= context.me and "other creatures and visitors are read-only"
    or (key == "state" or key == "it") and "change it with go(state, it)"
    or FIELDS[key] and "it is read-only: a creature moves by steering"
    or "keep values of your own in me.memory"
  context.fail('"' .. tostring(key) .. '" cannot be set', fix)
end

function actors.metatable.__tostring(actor)
  return tostring(actor.species) .. " " .. tostring(actor.id)
end

--- The keys of a creature's feelings, traits or states, which its table does not hold.
---@param view table
---@return string[]?
function actors.keys_of(view)
  local among = groups[
    getmetatable(view) --[[@as string]]
  ]
  return among and host.quality_names(view[1], among)
end

---@param handle number
function actors.release(handle)
  departed[handle], present[handle] = present[handle] or departed[handle], nil
  memory.release(handle)
end

---@param handle number
---@return boolean
function actors.holds(handle)
  if departed[handle] == nil then
    memory.forget(handle)
  end
  return departed[handle] ~= nil
end

return actors
