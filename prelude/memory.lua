-- `memory` and `shared`. They are ordinary tables, so all of Lua works on them at full speed. A new key is checked as
-- it is set, and an audit that goes round a little on each tick catches the rest.

local context = require("context")
local host = require("host")
local order = require("order")

local memory = {}

local KEEPS = "it holds only numbers, strings, booleans, vectors, creatures, visitors and tables of these"
local AUDITED_PER_TICK = 1000

--- Going round any faster would cost a small piece more than all the rest of its tick.
local TICKS_A_ROUND = 30

---@param value any
---@return "plain"|"table"|"unfit"
local function sort_of(value)
  local kind = type(value)
  if kind ~= "table" then
    return (kind == "function" or kind == "thread" or kind == "userdata") and "unfit" or "plain"
  end
  local label = getmetatable(value)
  return type(label) ~= "string" and "table"
    or (label == context.ACTOR or label == context.LANDMARK) and "plain"
    or "unfit"
end

---@class bestiary.Survey
---@field total integer
---@field largest table
---@field largest_size integer
---@field unfit { holder: table, key: any, value: any }?

--- Looks through a table and those within it, giving up well past `limit`.
---@param root table
---@param limit integer
---@return bestiary.Survey
local function survey(root, limit)
  local found, queue, seen = { total = 0, largest = root, largest_size = 0 }, { root }, { [root] = true }
  local function weigh(holder, key, part)
    local sort = sort_of(part)
    if sort == "unfit" then
      found.unfit = found.unfit or { holder = holder, key = key, value = part }
    elseif sort == "table" and not seen[part] then
      seen[part], queue[#queue + 1] = true, part
    end
    return type(part) == "string" and math.floor(#part / 64) or 0
  end
  for _, holder in ipairs(queue) do
    local size = 0
    for key, value in next, holder do
      size = size + 1 + weigh(holder, key, key) + weigh(holder, key, value)
      if found.total + size > limit * 2 then
        break
      end
    end
    found.total = found.total + size
    if size > found.largest_size then
      found.largest, found.largest_size = holder, size
    end
    if found.total > limit * 2 then
      break
    end
  end
  return found
end

---@param name string
---@param limit integer
---@return table
local function guarded(name, limit)
  return table.freeze({
    __newindex = function(store, key, value)
      if sort_of(key) ~= "plain" or sort_of(value) ~= "plain" or type(value) == "string" and #value > 64 then
        local found = survey({ key, value }, limit)
        if found.unfit then
          context.fail("`" .. name .. "` cannot hold " .. context.describe(found.unfit.value), KEEPS)
        elseif found.total > limit + 1 then
          context.fail("this is too much for `" .. name .. "`", "the limit is " .. limit .. " entries")
        end
      end
      rawset(store, key, value)
    end,
  })
end

local own = guarded("memory", host.limits.memory)

memory.shared = setmetatable({}, guarded("shared", host.limits.shared))

--- By handle; `shared` is at -1.
---@type table<number, table>
memory.stores = { [-1] = memory.shared }

--- What those who have left remembered.
---@type table<number, table>
local legacies = {}

local round, turn, credit = { -1 }, 0, 0

---@param handle number
---@return table
function memory.of(handle)
  if not memory.stores[handle] then
    memory.stores[handle], round[#round + 1] = setmetatable({}, own), handle
  end
  return memory.stores[handle]
end

---@param handle number
---@param contents table
function memory.replace(handle, contents)
  local store, entries = memory.of(handle), table.clone(contents)
  table.clear(store)
  for key, value in next, entries do
    store[key] = value
  end
end

---@param original table
---@param copies table<table, table>
---@param depth integer
---@param with_actors boolean
---@return table
local function frozen_copy(original, copies, depth, with_actors)
  local copy = {}
  copies[original] = copy
  for key, value in next, original do
    if sort_of(value) == "table" then
      value = copies[value] or depth < host.limits.nesting and frozen_copy(value, copies, depth + 1, with_actors) or nil
    end
    if with_actors or getmetatable(key) ~= context.ACTOR and getmetatable(value) ~= context.ACTOR then
      copy[key] = value
    end
  end
  return table.freeze(copy)
end

---@param handle number
---@return table
function memory.copy_of(handle)
  return legacies[handle] or frozen_copy(memory.stores[handle] or host.watched_store(handle) or {}, {}, 0, true)
end

--- A legacy leaves out other creatures, or each of the dead would keep a chain of older ones in memory.
---@param handle number
function memory.release(handle)
  local store = memory.stores[handle]
  if store and survey(store, host.limits.memory).total <= host.limits.memory then
    legacies[handle] = frozen_copy(store, {}, 0, false)
  end
  memory.stores[handle] = nil
end

---@param handle number
function memory.forget(handle)
  legacies[handle] = nil
end

--- Keeps the start of a list, and of any other table the last keys in order, which for creatures are the newest.
---@param found bestiary.Survey
---@param limit integer
local function trim(found, limit)
  local holder, keys, values = found.largest, {}, {}
  for key in next, holder do
    keys[#keys + 1] = key
    if #keys > limit * 2 then
      break
    end
  end
  local keep = math.floor(#keys * limit / found.total * 0.9)
  local skipped = rawlen(holder) > 0 and 0 or #keys - keep
  order.sort(keys)
  for index = 1, keep do
    values[index] = rawget(holder, keys[skipped + index])
  end
  table.clear(holder)
  for index = 1, keep do
    rawset(holder, keys[skipped + index], values[index])
  end
end

---@param handle number
---@return integer entries
local function audit_one(handle)
  local name, limit = "memory", host.limits.memory
  if handle < 0 then
    name, limit = "shared", host.limits.shared
  end
  local found = survey(memory.stores[handle], limit)
  if found.unfit and not table.isfrozen(found.unfit.holder) then
    rawset(found.unfit.holder, found.unfit.key, nil)
    host.report(handle, name, "cannot hold " .. context.describe(found.unfit.value) .. ", which is removed", KEEPS)
  elseif found.total > limit and not table.isfrozen(found.largest) then
    trim(found, limit)
    host.report(handle, name, "has grown too large, and is trimmed", "the limit is " .. limit .. " entries")
  end
  return found.total
end

function memory.audit()
  credit = math.min(credit + AUDITED_PER_TICK, AUDITED_PER_TICK)
  for _ = 1, math.ceil(#round / TICKS_A_ROUND) do
    if credit <= 0 then
      return
    end
    turn = turn % #round + 1
    local store = memory.stores[round[turn]]
    if not store then
      round[turn] = round[#round]
      round[#round] = nil
    elseif next(store) ~= nil then
      credit = credit - 10 - audit_one(round[turn])
    end
    credit = credit - 1
  end
end

return memory
