-- What is called on a creature, as in `me:nearby("visitor")`.

local actors = require("actors")
local context = require("context")
local host = require("host")

local answer, symbols, from_wire = context.answer, context.symbols, actors.from_wire
local methods = actors.methods

---@param actor any
---@param method string
---@param name any The first thing that the method is given, where that must be text.
---@param own boolean Only a creature itself may call it.
---@return number handle
local function check_call(actor, method, name, own)
  if getmetatable(actor) ~= context.ACTOR then
    context.fail("`" .. method .. "` is called with a colon", "write me:" .. method .. "(…)")
  elseif own and actor[1] ~= context.me then
    context.fail("a creature can call `" .. method .. "` only on itself", "write me:" .. method .. "(…)")
  elseif type(name) ~= "string" then
    context.fail("`" .. method .. "` needs a name in quotes, not " .. context.describe(name), "see the reference")
  end
  return actor[1]
end

for summary, method in ipairs({ "nearby", "nearest", "count", "average_position", "average_velocity" }) do
  methods[method] = function(actor, what, only)
    check_call(actor, method, what or "", true)
    only = only or {}
    local fine = type(only) == "table" and (only.within == nil or context.is_real(only.within))
    for key in next, fine and only or {} do
      fine = fine and (key == "within" or key == "state")
    end
    if not fine then
      context.fail("`" .. method .. "` cannot take this after the name", 'for example: { within = 2, state = "rest" }')
    end
    local found =
      answer(host.nearby(summary - 1, what and symbols[what], only.within, only.state and symbols[only.state]))
    return method == "nearby" and actors.all_from_wire(found) or method == "nearest" and from_wire(found) or found
  end
end

for _, method in ipairs({ "acting", "joint", "is_a" }) do
  methods[method] = function(actor, name)
    return answer(host[method](check_call(actor, method, name, false), symbols[name]))
  end
end

for _, method in ipairs({ "use", "grasp", "hit", "touch", "put", "throw" }) do
  methods[method] = function(actor, target)
    check_call(actor, method, "", true)
    return answer(host.handle(symbols[method], actors.to_wire(target, "distance")))
  end
end

---@return table?
function methods.holding(actor)
  return from_wire(answer(host.holding(check_call(actor, "holding", "", false))))
end

---@return table?
---@return string?
function methods.holder(actor)
  local found = answer(host.holder(check_call(actor, "holder", "", false)))
  return from_wire(found[1]), found[2]
end

---@param kind string
---@return table[]
function methods.things(actor, kind)
  check_call(actor, "things", kind, true)
  return actors.all_from_wire(answer(host.things(symbols[kind])))
end

---@param what string
---@return table?
function methods.last_seen(actor, what)
  check_call(actor, "last_seen", what, true)
  local seen = answer(host.last_seen(symbols[what]))
  if seen then
    seen.who = from_wire(seen.who)
  end
  return seen
end

---@param state string
---@return boolean
function methods.is(actor, state)
  return answer(host.is(check_call(actor, "is", state, false), symbols[state]))
end

---@param lesson string
---@param option any
---@return number
function methods.learned(actor, lesson, option)
  return answer(host.learned(check_call(actor, "learned", lesson, false), symbols[lesson], symbols[tostring(option)]))
end

---@param word string
---@param weight number?
function methods.weight(actor, word, weight)
  check_call(actor, "weight", word, true)
  if weight ~= nil and not context.is_real(weight) then
    context.fail("a weight must be a real number, not " .. context.describe(weight), "nil gives back the declared one")
  end
  context.check(host.weight(symbols[word], weight))
end

---@param to any
---@return number?
---@return vector[]?
function methods.route(actor, to)
  check_call(actor, "route", "", true)
  local route = answer(host.route(actors.to_wire(to, "distance"))) or {}
  return route[1], route[2]
end

---@param scent string
---@return number
function methods.smell(actor, scent)
  check_call(actor, "smell", scent, true)
  return answer(host.smell(symbols[scent]))
end

---@param velocity vector
function methods.push(actor, velocity)
  check_call(actor, "push", "", true)
  if type(velocity) ~= "vector" then
    context.fail("`push` needs a vector, not " .. context.describe(velocity), "for example: me:push(vec(2, 0, 3))")
  end
  context.check(host.push(velocity))
end

for method, hidden in next, { hide = true, reveal = false } do
  methods[method] = function(actor, name)
    check_call(actor, method, name, true)
    context.check(host.hide(symbols[name], hidden))
  end
end

return methods
