-- The words that functions use.

local actors = require("actors")
local context = require("context")
local host = require("host")
local library = require("library")
local markers = require("markers")

local check, is_real, misuse, to_wire = context.check, context.is_real, context.misuse, actors.to_wire

local require_life, require_text, symbols = context.require_life, context.require_text, context.symbols

local NO_OPTIONS = table.freeze({})
local SEND_KEYS = { within = "number", private = "any" }
local SPAWN_KEYS = { at = "any", zone = "any", variation = "number" }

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

---@param options any
---@param word string
---@param known table<string, string> Each key with the type of its value.
---@return table
local function options_of(options, word, known)
  if options ~= nil and (type(options) ~= "table" or type(getmetatable(options)) == "string") then
    misuse(word, "a table of options at the end", options)
  end
  for key, value in next, options or {} do
    if not known[key] then
      context.fail("`" .. word .. '` has no key called "' .. library.tostring(key) .. '"', host.usage(word))
    elseif known[key] == "number" and not is_real(value) then
      misuse(word, "a real number for `" .. key .. "`", value)
    end
  end
  return options or NO_OPTIONS
end

---@param who any
---@param name string
---@param value any
---@param how { within: number?, private: boolean? }?
function words.send(who, name, value, how)
  require_life("send")
  require_text("send", name)
  how = options_of(how, "send", SEND_KEYS)
  check(host.send(actors.addressee(who, "send"), symbols[name], value, how.within, how.private))
end

---@param name string
---@param loudness number?
function words.sound(name, loudness)
  require_life("sound")
  require_text("sound", name)
  if not is_real(loudness or 1) then
    misuse("sound", "a real number for its loudness", loudness)
  end
  check(host.sound(symbols[name], loudness or 1))
end

---@param name string
---@param value number?
function words.emit(name, value)
  require_life("emit")
  require_text("emit", name)
  if not is_real(value or 0) then
    misuse("emit", "a real number for its value", value)
  end
  check(host.emit(symbols[name], value or 0))
end

---@param topic string
---@param value any
function words.post(topic, value)
  require_life("post")
  require_text("post", topic)
  check(host.post(topic, value))
end

---@param member any
function words.dismiss(member)
  require_life("dismiss")
  check(host.dismiss(member and actors.handle_of(member, "dismiss")))
end

---@return string?
---@return number
function words.playing()
  require_life("playing")
  local scene = host.playing()
  return scene[1], scene[2]
end

---@return table?
function words.verdict()
  require_life("verdict")
  return context.answer(host.verdict())
end

---@param action string
---@return number
function words.act(action)
  require_life("act")
  require_text("act", action)
  return context.answer(host.act(symbols[action]))
end

---@param group string
function words.stop_acting(group)
  require_life("stop_acting")
  require_text("stop_acting", group)
  check(host.stop_acting(symbols[group]))
end

---@param target any
function words.look_at(target)
  require_life("look_at")
  check(host.look_at(to_wire(target, "look_at")))
end

---@param strength number
---@param seconds number
function words.flash(strength, seconds)
  require_life("flash")
  if not (is_real(strength) and is_real(seconds)) then
    misuse("flash", "a strength and a number of seconds", is_real(strength) and seconds or strength)
  end
  check(host.flash(strength, seconds))
end

---@param preset string
---@param seconds number?
function words.fade_to(preset, seconds)
  require_life("fade_to")
  require_text("fade_to", preset)
  if not is_real(seconds or 0) then
    misuse("fade_to", "a real number of seconds", seconds)
  end
  check(host.fade_to(symbols[preset], seconds or 0))
end

---@param scene string
function words.cut_to(scene)
  require_life("cut_to")
  require_text("cut_to", scene)
  check(host.cut_to(symbols[scene]))
end

---@param species string
---@param where { at: any, zone: string?, variation: number? }?
function words.spawn(species, where)
  require_life("spawn")
  require_text("spawn", species)
  where = options_of(where, "spawn", SPAWN_KEYS)
  check(host.spawn(symbols[species], to_wire(where.at or where.zone, "spawn"), where.variation or 0.1))
end

function words.vanish()
  require_life("vanish")
  host.vanish()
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
