-- The words that functions use.

local actors = require("actors")
local context = require("context")
local host = require("host")
local library = require("library")
local markers = require("markers")

local check, is_real, misuse, to_wire = context.check, context.is_real, context.misuse, actors.to_wire

local require_life = context.require_life

local words = { between = markers.between }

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

---@param probability number
---@return boolean
function words.chance(probability)
  require_life("chance")
  if not is_real(probability) then
    misuse("chance", "a number from 0 to 1", probability)
  end
  return host.random() < probability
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
