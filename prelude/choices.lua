-- The words that choose, and those that learn from choosing.

local actors = require("actors")
local context = require("context")
local host = require("host")
local library = require("library")
local markers = require("markers")
local order = require("order")

local answer, check, is_real, misuse = context.answer, context.check, context.is_real, context.misuse
local require_life, require_text, symbols = context.require_life, context.require_text, context.symbols

local choices = {}

---@param weights table<any, number>
---@param lesson string?
---@return any
function choices.choose(weights, lesson)
  require_life("choose")
  require_text("choose", lesson or "")
  if type(weights) ~= "table" then
    misuse("choose", "a table of weights", weights)
  end
  local keys, shares, total = actors.keys_of(weights) or order.keys(weights), {}, 0
  for index, key in ipairs(keys) do
    if not is_real(weights[key]) or weights[key] < 0 then
      misuse("choose", 'a weight of 0 or more for "' .. library.tostring(key) .. '"', weights[key])
    end
    local learned = lesson and host.learned(context.me, symbols[lesson], symbols[library.tostring(key)])
    shares[index] = weights[key] * (learned or 1)
    total = total + shares[index]
  end
  if total == 0 then
    context.fail("`choose` has nothing to choose: every weight is 0", "give at least one key a chance")
  end
  local left, chosen = host.random() * total, nil
  for index, share in ipairs(shares) do
    if share > 0 and left >= 0 then
      left, chosen = left - share, keys[index]
    end
  end
  if lesson then
    check(host.chose(symbols[lesson], symbols[library.tostring(chosen)]))
  end
  return chosen
end

---@param options any[]
---@param criterion string?
---@return any
function choices.pick(options, criterion)
  require_life("pick")
  require_text("pick", criterion or "")
  if getmetatable(options) == markers.LABEL and options["word"] == "tagged" then
    options = choices.tagged(options["given"][1])
  elseif type(options) ~= "table" or type(getmetatable(options)) == "string" then
    misuse("pick", "a list of options", options)
  end
  local chunk, line = context.caller()
  local place = answer(host.pick(options, criterion and symbols[criterion], symbols[chunk], line))
  return place and options[place]
end

local tagged_at_load = markers.word({ name = "tagged", declares = false, named = false })

---@param tag string
---@return any
function choices.tagged(tag)
  require_text("tagged", tag)
  return context.loading and tagged_at_load(tag) or answer(host.tagged(symbols[tag]))
end

return choices
