-- The words for doors, obstacles and scents.

local actors = require("actors")
local context = require("context")
local host = require("host")

local check, is_real, misuse, symbols = context.check, context.is_real, context.misuse, context.symbols

local words = {}

---@param word string
---@param name any
---@return integer
local function symbol_of(word, name)
  context.require_life(word)
  context.require_text(word, name)
  return symbols[name]
end

---@param name string
function words.open(name)
  check(host.open(symbol_of("open", name), true))
end

---@param name string
function words.close(name)
  check(host.open(symbol_of("close", name), false))
end

---@param name string
---@return boolean
function words.is_open(name)
  return context.answer(host.is_open(symbol_of("is_open", name)))
end

---@param name string
---@param to any
---@param seconds number?
function words.move(name, to, seconds)
  local symbol = symbol_of("move", name)
  if not is_real(seconds or 0) then
    misuse("move", "a real number of seconds", seconds)
  end
  check(host.move(symbol, actors.to_wire(to, "move"), seconds or 0))
end

---@param scent string
---@param amount number?
function words.lay(scent, amount)
  local symbol = symbol_of("lay", scent)
  if not is_real(amount or 1) then
    misuse("lay", "a real number for the amount", amount)
  end
  check(host.lay(symbol, amount or 1))
end

return words
