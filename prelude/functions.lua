-- Makes a Lua function for each in the world's list: the words, and what is called on a creature.

local actors = require("actors")
local context = require("context")
local host = require("host")
local library = require("library")

local call, symbols, ACTOR = host.call, context.symbols, context.ACTOR

---@alias bestiary.Converter fun(value: any): ...

---@param record bestiary.FunctionRecord
---@param wanted string
---@param value any
local function refuse(record, wanted, value)
  context.misuse(record.name, wanted, value, record.example)
end

--- For each kind of parameter: what it must be, and the wire for a value, or nil if that is of another type.
---@type table<string, { [1]: string, [2]: fun(value: any): any }>
local KINDS = {
  Name = {
    "a name in quotes",
    function(value)
      return type(value) == "string" and symbols[value] or nil
    end,
  },
  Text = {
    "a name in quotes",
    function(value)
      return type(value) == "string" and value or nil
    end,
  },
  Number = {
    "a real number",
    function(value)
      return type(value) == "number" and value - value == 0 and value or nil
    end,
  },
  Vector = {
    "a vector",
    function(value)
      return type(value) == "vector" and value or nil
    end,
  },
  Creature = {
    "a creature",
    function(value)
      return getmetatable(value) == ACTOR and value[1] or nil
    end,
  },
  Addressee = {
    "a creature",
    function(value)
      return type(value) == "string" and value or getmetatable(value) == ACTOR and value[1] or nil
    end,
  },
}

---@param record bestiary.FunctionRecord
---@param parameter bestiary.ParameterRecord
---@return bestiary.Converter? converter Nil for a value that crosses as it is.
local function converter(record, parameter)
  local required, kind = parameter.required, KINDS[parameter.kind]
  if parameter.kind == "Target" then
    return function(value)
      return actors.to_wire(value or nil, record.name, record.example)
    end
  elseif parameter.kind == "Key" then
    return function(value)
      return (value or required) and symbols[tostring(value)] or nil
    end
  end
  local wanted = kind and kind[1] .. (parameter.kind == "Number" and " for `" .. parameter.name .. "`" or "")
  return kind
    and function(value)
      return (value or required) and (kind[2](value) or refuse(record, wanted, value)) or nil
    end
end

--- Gives the wire of the table itself, which is nil, and then that of each key.
---@param record bestiary.FunctionRecord
---@param first integer The place of the first key among the parameters.
---@return bestiary.Converter
local function options_converter(record, first)
  local places, converters, wires = {}, {}, {}
  for place = first, #record do
    places[record[place].name], converters[place] = place, converter(record, record[place])
  end
  return function(options)
    if not options then
      return nil
    elseif type(options) ~= "table" or type(getmetatable(options)) == "string" then
      refuse(record, "a table of options at the end", options)
    end
    table.clear(wires)
    for key, value in next, options do
      local place = places[key]
      if not place then
        local problem = "`" .. record.name .. '` has no key called "' .. library.tostring(key) .. '"'
        context.fail(problem, "for example: " .. record.example)
      elseif converters[place] then
        wires[place] = converters[place](value)
      else
        wires[place] = value
      end
    end
    return unpack(wires, first - 1, #record)
  end
end

---@param value any
---@return any
local function unchanged(value)
  return value
end

---@type table<string, bestiary.Converter>
local RESULTS = {
  Creature = actors.from_wire,
  Creatures = actors.all_from_wire,
  Several = function(list)
    return list and list[1], list and list[2]
  end,
}

--- Gives the function that takes a handle and the arguments of a call. No function has more than four in its brackets.
---@param index integer
---@param record bestiary.FunctionRecord
---@return fun(handle: number, a: any, b: any, c: any, d: any): ...
local function caller(index, record)
  local converters, count, result = {}, 0, RESULTS[record.returns]
  repeat
    count = count + 1
    local parameter = record[count]
    local is_options = parameter and parameter.kind == "Options"
    converters[count] = is_options and options_converter(record, count + 1)
      or parameter and converter(record, parameter)
      or unchanged
  until is_options or count >= #record
  local first, second, third, fourth = unpack(converters)
  return function(handle, a, b, c, d)
    local answer, refusal
    if count == 1 then
      answer, refusal = call(index, handle, first(a))
    elseif count == 2 then
      answer, refusal = call(index, handle, first(a), second(b))
    elseif count == 3 then
      answer, refusal = call(index, handle, first(a), second(b), third(c))
    else
      answer, refusal = call(index, handle, first(a), second(b), third(c), fourth(d))
    end
    if refusal then
      error(refusal, 0)
    elseif result then
      return result(answer)
    elseif record.gives then
      return answer
    end
  end
end

local words = {}

for index, record in ipairs(host.functions) do
  local name, run, is_own = record.name, caller(index, record), record.receiver == "Own"
  if record.receiver then
    actors.methods[name] = function(actor, a, b, c, d)
      if getmetatable(actor) ~= ACTOR then
        context.fail("`" .. name .. "` is called with a colon", "write me:" .. name .. "(…)")
      elseif is_own and actor[1] ~= context.me then
        context.fail("a creature can call `" .. name .. "` only on itself", "write me:" .. name .. "(…)")
      end
      return run(actor[1], a, b, c, d)
    end
  else
    words[name] = function(a, b, c, d)
      if context.loading then
        context.require_life(name)
      end
      return run(0, a, b, c, d)
    end
  end
end

return words
