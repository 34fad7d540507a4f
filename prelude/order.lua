-- A repeatable order for keys. Luau orders tables and functions by their addresses, which differ from run to run.

local context = require("context")

local order = {}

local RANKS = { number = 1, string = 2, boolean = 3, vector = 4 }

--- What to sort a key by: its kind first, then its value. Creatures and visitors go by id.
---@param key any
---@return integer rank
---@return number|string value
local function place_of(key)
  local kind, label = type(key), getmetatable(key)
  if kind == "number" or kind == "string" then
    return RANKS[kind], key
  elseif RANKS[kind] then
    return RANKS[kind], tostring(key)
  elseif label == context.ACTOR then
    return rawget(key, "feelings") and 5 or 6, key.id or 0
  elseif label == context.LANDMARK then
    return 7, key.name
  end
  return 8, 0
end

---@param keys any[]
---@return any[]
function order.sort(keys)
  local ranks, values = {}, {}
  for _, key in ipairs(keys) do
    ranks[key], values[key] = place_of(key)
  end
  table.sort(keys, function(a, b)
    if ranks[a] ~= ranks[b] then
      return ranks[a] < ranks[b]
    end
    return values[a] < values[b]
  end)
  return keys
end

---@param holder table
---@return any[]
function order.keys(holder)
  local keys = {}
  for key in next, holder do
    keys[#keys + 1] = key
  end
  return order.sort(keys)
end

--- Whether Luau's own order for this table depends on addresses.
---@param holder table
---@return boolean
function order.is_unstable(holder)
  for key in next, holder do
    if not RANKS[type(key)] then
      return true
    end
  end
  return false
end

return order
