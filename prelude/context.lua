-- What is running now, and how a word refuses.

local host = require("host")

local context = {
  --- A file's top level is running.
  loading = false,
  --- The handle of the creature whose function is running.
  me = 0,
  --- That function is a state's `run`.
  can_wait = false,
  ---@type thread?
  thread = nil,
  -- How a call can end, as its thread tells the driver.
  RETURNED = 1,
  WAITS = 2,
  LEFT = 3,
  FAILED = 4,
  CALLS = 5,
  -- What `getmetatable` gives for the engine's own tables. They serve in messages too.
  ACTOR = "a creature or visitor",
  LANDMARK = "a place or zone",
}

---@type table<integer, any>
local names = {}

--- For each name, the number by which Rust knows it.
---@type table<any, integer>
context.symbols = setmetatable({}, {
  __index = function(symbols, name)
    local symbol = host.symbol(string.sub(tostring(name), 1, 300))
    if names[symbol] ~= nil then
      symbols[names[symbol]] = nil
    end
    names[symbol] = type(name) == "string" and #name <= 300 and name or nil
    if names[symbol] then
      symbols[name] = symbol
    end
    return symbol
  end,
})

--- Rust adds the file and line, and shows the fix beside the place.
---@param problem string
---@param fix string
function context.fail(problem, fix)
  error(problem .. "\n" .. fix, 0)
end

--- Raises what a host function gave back, if it refused.
---@param refusal string?
function context.check(refusal)
  if refusal then
    error(refusal, 0)
  end
end

---@param value any
---@return string
function context.describe(value)
  local kind = type(value)
  if kind == "string" then
    return 'the text "' .. string.sub(value, 1, 60) .. '"'
  elseif kind == "number" and value ~= value then
    return "NaN"
  elseif kind == "nil" or kind == "number" or kind == "boolean" then
    return tostring(value)
  end
  local label = getmetatable(value)
  return type(label) == "string" and label or "a " .. kind
end

---@param value any
---@return boolean
function context.is_real(value)
  return type(value) == "number" and value - value == 0
end

---@param word string
---@param wanted string
---@param value any
---@param example string? Left out, that of the word.
function context.misuse(word, wanted, value, example)
  local fix = example and "for example: " .. example or host.usage(word)
  context.fail("`" .. word .. "` needs " .. wanted .. ", not " .. context.describe(value), fix)
end

--- Gives a host function's answer, or raises its refusal.
---@param value any
---@param refusal string?
---@return any
function context.answer(value, refusal)
  context.check(refusal)
  return value
end

---@param word string
function context.require_life(word)
  if context.loading then
    context.check(host.wrong_time(word))
  end
end

---@param word string
---@param value any
function context.require_text(word, value)
  if type(value) ~= "string" then
    context.misuse(word, "a name in quotes", value)
  end
end

--- The file and line of the script that is calling a word.
---@return string chunk
---@return integer line
function context.caller()
  for level = 3, 20 do
    local chunk, line = debug.info(level, "sl")
    if chunk and line > 0 and string.sub(chunk, 1, 8) ~= "prelude:" then
      return chunk, line
    end
  end
  return "", 0
end

return context
