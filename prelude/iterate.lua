-- `pairs`, `next` and `for … in`, in an order that is the same on every run.

local actors = require("actors")
local context = require("context")
local order = require("order")

local iterate = {}

--- Nil where Luau's own order will do.
---@param holder any
---@return any[]?
local function keys_of(holder)
  if type(holder) ~= "table" then
    context.fail("only a table can be gone through, not " .. context.describe(holder), "check that it has been set")
  end
  return actors.keys_of(holder) or order.is_unstable(holder) and order.keys(holder) or nil
end

---@param holder table
---@return function, table?
function iterate.pairs(holder)
  local keys, index = keys_of(holder), 0
  if not keys then
    return next, holder
  end
  return function()
    repeat
      index = index + 1
    until keys[index] == nil or holder[keys[index]] ~= nil
    if keys[index] ~= nil then
      return keys[index], holder[keys[index]]
    end
  end
end

--- The walk that `next` is in the middle of, so that a loop of it does not sort on each turn.
local walked, walk, last_key = nil, nil, nil

---@param holder table
---@param key any
---@return any key
---@return any value
function iterate.next(holder, key)
  if key == nil or holder ~= walked or key ~= last_key then
    walked, walk = holder, iterate.pairs(holder)
    if key ~= nil and walk ~= next then
      repeat
        local passed = walk()
      until passed == key or passed == nil
    end
  end
  local value
  ---@cast walk function
  last_key, value = walk(holder, key)
  return last_key, value
end

--- Is put round the subject of each `for … in` as a file is compiled, since Luau goes through a bare table too.
---@param subject any
---@param ... any
---@return any ...
function iterate.in_order(subject, ...)
  local metatable = type(subject) == "table" and getmetatable(subject)
  if subject == iterate.next and select("#", ...) == 1 then
    return iterate.pairs(...)
  elseif type(subject) == "table" and not (type(metatable) == "table" and (metatable.__iter or metatable.__call)) then
    return iterate.pairs(subject)
  end
  return subject, ...
end

return iterate
