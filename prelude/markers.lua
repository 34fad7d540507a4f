-- The words that are read at load. Each only records what it was given, and Rust checks that against the word's record.

local context = require("context")
local host = require("host")

local markers = {}

---@class bestiary.Marker
---@field word string
---@field site integer Which call made it.
---@field name string?
---@field given table

---@param left any
---@param right any
local function refuse_arithmetic(left, right)
  local marker = getmetatable(left) == markers.LABEL and left or right
  context.fail(
    "`" .. marker.word .. "` is not a number to calculate with",
    context.loading and "do the sum inside its brackets" or "in a function, use random(a, b)"
  )
end

markers.LABEL = "a word for declarations"
---@type table<string, any>
markers.metatable = { __metatable = markers.LABEL }
for _, operation in ipairs({ "add", "sub", "mul", "div", "unm" }) do
  markers.metatable["__" .. operation] = refuse_arithmetic
end

markers.it = host.seal({}, {
  __metatable = "the marker `it`",
  __index = function()
    context.fail("here `it` is only a marker for tables", "write function(me, it), or use me.it")
  end,
})

---@param word string
---@param site integer
---@param name string?
---@param given table
---@return bestiary.Marker
local function mark(word, site, name, given)
  return host.seal({ word = word, site = site, name = name, given = given }, markers.metatable)
end

--- A copy, since a loop may change one table and pass it again.
---@param ... any
---@return table
local function arguments(...)
  local first = ...
  local is_own_table = select("#", ...) == 1 and type(first) == "table" and type(getmetatable(first)) ~= "string"
  return is_own_table and table.clone(first) or { ... }
end

---@param word string
---@return integer
local function site_of(word)
  if not context.loading then
    context.check(host.wrong_time(word))
  end
  return host.site(word, context.caller())
end

---@param word { name: string, declares: boolean, named: boolean }
---@return function
function markers.word(word)
  return function(...)
    local site, name, rest = site_of(word.name), ...
    local has_name = word.named and type(name) == "string"
    local marker = has_name and mark(word.name, site, name, arguments(select(2, ...)))
      or mark(word.name, site, nil, arguments(...))
    local place = word.declares and host.declare(marker)
    if not has_name or rest ~= nil then
      return marker
    end
    return function(...)
      marker = mark(word.name, site, name, arguments(...))
      if place then
        host.declare(marker, place)
      end
      return marker
    end
  end
end

--- The word `rules` is also a value, as in `go = rules`.
markers.rules = markers.word({ name = "rules", declares = true, named = false })

---@param low number
---@param high number
---@return bestiary.Marker
function markers.between(low, high)
  if type(low) ~= "number" or type(high) ~= "number" then
    context.misuse("between", "two numbers", (select(type(low) == "number" and 2 or 1, low, high)))
  end
  return mark("between", context.loading and site_of("between") or 0, nil, table.freeze({ low, high }))
end

return markers
