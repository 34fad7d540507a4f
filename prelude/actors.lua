-- Creatures and visitors as scripts see them. Each is one frozen table that holds a handle and asks Rust for the rest,
-- so `==` is identity and nothing is copied in that a script does not read.

local context = require("context")
local host = require("host")
local markers = require("markers")
local memory = require("memory")
local order = require("order")

local read, quality, FIELDS, symbols = host.read, host.quality, host.fields, context.symbols
local own_quality, set_own_quality, read_body = host.own_quality, host.set_own_quality, host.read_body
local FEELINGS, TRAITS, STATES = 0, 1, 2
local LABEL, LANDMARK = context.ACTOR, context.LANDMARK

local actors = { metatable = { __metatable = LABEL }, methods = {} }

---@type table<number, table>
local present = {}

--- Weak, so that Rust can forget the last values of those whom no script remembers.
---@type table<number, table>
local departed = setmetatable({}, { __mode = "v" })

---@type table<string, table>
local landmarks = {}

---@type table<string, integer>
local groups = {}

-- `me.traits.liking`, which has a value for each creature, visitor and name.
local relation_view = {
  __metatable = "a relationship",
  __index = function(view, about)
    return context.answer(host.relation(view[1], symbols[view[2]], about))
  end,
  __newindex = function(view, about, value)
    if value ~= nil and not context.is_real(value) then
      context.fail("a relationship must be a real number, not " .. context.describe(value), "nil forgets it")
    end
    context.check(host.relate(view[1], symbols[view[2]], about, value))
  end,
}

---@param label string
---@param among integer
---@return table
local function view_metatable(label, among)
  groups[label] = among
  return {
    __metatable = label,
    __index = function(view, name)
      local own = own_quality(view[1], among, name)
      if own then
        return own
      end
      local value, refusal = quality(view[1], among, symbols[name])
      return refusal and error(refusal, 0) or value == true and host.seal({ view[1], name }, relation_view) or value
    end,
    __newindex = function(view, name, value)
      if set_own_quality(view[1], among, name, value) then
        return
      elseif type(value) ~= "number" or value - value ~= 0 then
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
  if read(handle, FIELDS.species) ~= "visitor" then
    actor.feelings = host.seal({ handle }, feelings_view)
    actor.traits = host.seal({ handle }, traits_view)
  end
  local register = read(handle, FIELDS.gone) == false and present or departed
  register[handle] = host.seal(actor, actors.metatable)
  return actor
end

actors.landmark_metatable = {
  __metatable = LANDMARK,
  __tostring = function(landmark)
    return landmark.name
  end,
  __index = function(landmark, key)
    local position = host.position_of(landmark.name) or vector.zero
    return key == "x" and position.x or key == "y" and position.y or key == "z" and position.z or position[key]
  end,
}

--- Rust names someone by a handle, a place or zone by its name, and a point by a vector.
---@param subject any
---@return any
function actors.from_wire(subject)
  if type(subject) == "number" then
    return present[subject] or departed[subject] or introduce(subject)
  elseif type(subject) == "string" then
    landmarks[subject] = landmarks[subject] or host.seal({ name = subject }, actors.landmark_metatable)
    return landmarks[subject]
  end
  return subject
end

---@param target any
---@param word string
---@param example string? Left out, that of the word.
---@return any
function actors.to_wire(target, word, example)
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
  context.misuse(word, "a creature, a point or a name", target, example)
end

---@param handles number[]
---@return table[]
function actors.all_from_wire(handles)
  for index, handle in ipairs(handles) do
    handles[index] = actors.from_wire(handle)
  end
  return handles
end

---@param who any
---@param word string
---@return number
function actors.handle_of(who, word)
  if getmetatable(who) ~= LABEL then
    context.misuse(word, "a creature", who)
  end
  return who[1]
end

---@param who any
---@param word string
---@return number|string
function actors.addressee(who, word)
  return type(who) == "string" and who or actors.handle_of(who, word)
end

local SUBJECTS, TABLES = host.subject_fields, host.table_fields

--- The fields that only creatures have, each made from the handle.
---@type table<string, fun(handle: number): any>
local PARTS = {
  states = function(handle)
    return host.seal({ handle }, states_view)
  end,
  memory = function(handle)
    if handle == context.me then
      return memory.of(handle)
    end
    return not host.is_hidden(handle, symbols.memory) and memory.copy_of(handle) or nil
  end,
}

function actors.metatable.__index(actor, key)
  local field = FIELDS[key]
  if field then
    local value = read_body(actor[1], field) or read(actor[1], field)
    return SUBJECTS[key] and actors.from_wire(value) or value
  elseif actors.methods[key] then
    return actors.methods[key]
  elseif TABLES[key] then
    return read(actor[1], TABLES[key])
  elseif not PARTS[key] and key ~= "feelings" and key ~= "traits" then
    context.check(host.unknown_field(tostring(key)))
  end
  return rawget(actor, "feelings") and PARTS[key](actor[1])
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

local SHOWN = order.keys(FIELDS)

--- The keys of a creature, or of its feelings, traits or states, which its table does not hold.
---@param view table
---@return string[]?
function actors.keys_of(view)
  if getmetatable(view) == LABEL then
    return SHOWN
  end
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
