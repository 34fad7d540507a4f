-- The words that calculate: ranges, easing, noise, colours and vectors.

local context = require("context")
local markers = require("markers")

local is_real, misuse = context.is_real, context.misuse

local maths = {}

---@param word string
---@param ... any
local function require_numbers(word, ...)
  for index = 1, select("#", ...) do
    if not is_real((select(index, ...))) then
      misuse(word, "real numbers", (select(index, ...)))
    end
  end
end

---@param word string
---@param value any
local function require_vector(word, value)
  if type(value) ~= "vector" then
    misuse(word, "a vector", value)
  end
end

---@param number number
---@return number
local function unit(number)
  return math.min(math.max(number, 0), 1)
end

---@param red number
---@param green number
---@param blue number
---@return string
function maths.rgb(red, green, blue)
  require_numbers("rgb", red, green, blue)
  local color = "#"
  for _, level in ipairs({ red, green, blue }) do
    color = color .. string.format("%02x", math.floor(unit(level) * 255 + 0.5))
  end
  return color
end

---@param hue number
---@param saturation number?
---@param brightness number?
---@return string
function maths.hsv(hue, saturation, brightness)
  saturation, brightness = saturation or 1, brightness or 1
  require_numbers("hsv", hue, saturation, brightness)
  local function level(peak)
    local sixths = math.abs((hue - peak + 180) % 360 - 180) / 60
    return brightness * (1 - unit(saturation) * unit(sixths - 1))
  end
  return maths.rgb(level(0), level(120), level(240))
end

---@param color any
---@return vector?
local function levels_of(color)
  local rgb = type(color) == "string" and tonumber(string.match(color, "^#(%x%x%x%x%x%x)$") or "", 16)
  return rgb and vector.create(math.floor(rgb / 65536), math.floor(rgb / 256) % 256, rgb % 256) / 255 or nil
end

local declared_lerp = markers.word({ name = "lerp", declares = false, named = false })

---@param from any
---@param to any
---@param share number|string
---@return any
function maths.lerp(from, to, share)
  if type(share) == "string" and context.loading then
    return declared_lerp(from, to, share)
  end
  require_numbers("lerp", share)
  local low, high = levels_of(from), levels_of(to)
  if low and high then
    local mixed = low + (high - low) * share
    return maths.rgb(mixed.x, mixed.y, mixed.z)
  elseif type(from) ~= "vector" and not is_real(from) or type(to) ~= type(from) then
    misuse("lerp", "two numbers, two vectors or two colours", (select((low or is_real(from)) and 2 or 1, from, to)))
  end
  return from + (to - from) * share
end

---@param number number
---@param low number?
---@param high number?
---@return number
function maths.clamp(number, low, high)
  low, high = low or 0, high or 1
  require_numbers("clamp", type(number) == "number" and number == number and 0 or number, low, high)
  return math.min(math.max(number, math.min(low, high)), math.max(low, high))
end

---@param number number
---@param from_low number
---@param from_high number
---@param to_low number?
---@param to_high number?
---@return number
function maths.remap(number, from_low, from_high, to_low, to_high)
  to_low, to_high = to_low or 0, to_high or 1
  -- `distance` gives infinity for what is nowhere, and that is a fine number to remap.
  require_numbers(
    "remap",
    type(number) == "number" and number == number and 0 or number,
    from_low,
    from_high,
    to_low,
    to_high
  )
  local share = number == from_high and 1 or unit((number - from_low) / (from_high - from_low))
  return to_low + (to_high - to_low) * share
end

---@param share number
---@param how string?
---@return number
function maths.ease(share, how)
  require_numbers("ease", share)
  if how ~= nil and how ~= "in" and how ~= "out" then
    misuse("ease", '"in", "out" or nothing', how)
  end
  share = unit(share)
  return how == "in" and share * share or how == "out" and share * (2 - share) or share * share * (3 - 2 * share)
end

local declared_noise = markers.word({ name = "noise", declares = false, named = false })

---@param x any
---@param y number?
---@param z number?
---@return any
function maths.noise(x, y, z)
  if context.loading and y == nil then
    return declared_noise(x)
  end
  require_numbers("noise", x, y or 0, z or 0)
  -- Perlin's noise is 0 at whole numbers, and repeats after 256.
  return maths.clamp(math["noise"](x % 256 + 0.37, (y or 0) % 256 + 0.61, (z or 0) % 256 + 0.23) * 1.5, -1, 1)
end

---@param way vector
---@return number
function maths.length(way)
  require_vector("length", way)
  return vector.magnitude(way)
end

---@param way vector
---@return number
function maths.angle(way)
  require_vector("angle", way)
  return math.deg(math["atan2"](way.y, way.x)) % 360
end

---@param way vector
---@param degrees number
---@return vector
function maths.turned(way, degrees)
  require_vector("turned", way)
  require_numbers("turned", degrees)
  local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  return vector.create(way.x * cos - way.y * sin, way.x * sin + way.y * cos, way.z)
end

return maths
