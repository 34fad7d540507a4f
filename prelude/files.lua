-- Runs a file's top level in an environment of its own, which the files that it requires share.

local context = require("context")
local host = require("host")
local library = require("library")

local markers = require("markers")
local memory = require("memory")
local order = require("order")

local files = {}

local built_in = table.clone(library)
built_in.it = markers.it
for _, words in ipairs({ require("life"), require("maths"), require("moves"), require("choices"), require("functions") }) do
  for name, word in next, words do
    built_in[name] = word
  end
end
local shares_name = {}
for _, word in ipairs(host.declared_words) do
  local named, plain = built_in[word.name], word.name == "rules" and markers.rules or markers.word(word)
  -- `path "river" { … }` declares what `path { "river" }` steers along.
  built_in[word.name] = shares_name[word.name]
      and function(...)
        return (type((...)) == "string" and named or plain)(...)
      end
    or plain
  shares_name[word.name] = word.named
end
for place, name in ipairs(host.native_names) do
  built_in[name] = function(...)
    return context.answer(host.call_native(place, ...))
  end
end

---@param name any
---@param globals table
---@return string[]
local function known_names(name, globals)
  local names = { "shared" }
  for _, known in ipairs(order.keys(globals)) do
    names[#names + 1] = type(known) == "string" and known ~= name and known or nil
  end
  return names
end

---@param environment table
---@return fun(name: string): any
local function requirer(environment)
  local results, running = {}, {}
  return function(name)
    if type(name) ~= "string" then
      context.misuse("require", "a name in quotes", name)
    end
    local path, refusal = host.path_of(name)
    context.check(refusal)
    if results[path] then
      return results[path][1]
    elseif not context.loading then
      context.fail(
        "a file can be required only at load",
        'put local x = require("' .. name .. '") at the top of the file'
      )
    elseif running[path] then
      context.fail(path .. " requires itself, directly or through others", "move what they share to a third file")
    end
    local chunk, problem = host.chunk(path, environment)
    context.check(problem)
    running[path] = true
    local result = chunk()
    results[path] = { result == nil or result }
    return results[path][1]
  end
end

---@class bestiary.Loaded
---@field thread thread Where the top level ran, for finding the line of a failure.
---@field failed boolean
---@field problem any
---@field globals table
---@field defined table<string, true> The globals that the file set.

---@param path string
---@return bestiary.Loaded
function files.load(path)
  local globals, defined, environment = table.clone(built_in), {}, {}
  globals.require = requirer(environment)
  globals.test = string.sub(path, 1, 6) == "tests/" and require("testing").test or nil
  setmetatable(globals, {
    __index = function(_, name)
      if defined[name] then
        return nil
      elseif name == "shared" then
        context.fail("`shared` cannot be used at load", "a top level may run more than once; use it in a function")
      end
      local meant, problem = host.unknown_name(tostring(name), known_names(name, globals), context.caller())
      context.check(problem)
      return globals[meant]
    end,
  })
  -- The environment itself stays empty, so that every write is seen.
  setmetatable(environment, {
    __index = globals,
    __newindex = function(_, name, value)
      if not context.loading then
        context.fail(
          'the global "' .. tostring(name) .. '" cannot be set during life',
          "put `local` before it, or keep it in me.memory or shared"
        )
      end
      defined[name] = true
      rawset(globals, name, value)
    end,
  })

  local thread = coroutine.create(function()
    local chunk, problem = host.chunk(path, environment)
    context.check(problem)
    chunk()
  end)
  context.loading, context.thread = true, thread
  local ok, problem = coroutine.resume(thread)
  host.end_call()
  context.loading = false
  if not defined.shared then
    rawset(globals, "shared", memory.shared)
  end
  -- Luau's quick calls to the standard library skip the environment, which is right unless the file has replaced a part.
  local replaced = false
  for name in next, defined do
    replaced = replaced or library[name] ~= nil
  end
  host.trust_library(environment, not replaced)
  return { thread = thread, failed = not ok, problem = problem, globals = globals, defined = defined }
end

return files
