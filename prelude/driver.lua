-- Makes all of a tick's calls in one batch. Each runs on a thread, which is what lets `wait` and `go` leave it.

local actors = require("actors")
local context = require("context")
local host = require("host")

local next_call, from_wire, resume, yield = host.next_call, actors.from_wire, coroutine.resume, coroutine.yield
local RETURNED, WAITS, FAILED, CALLS = context.RETURNED, context.WAITS, context.FAILED, context.CALLS
local RATE, START, RESUME = 2, 3, 4

local driver = {}

---@type function[]
local functions = {}

--- The waiting `run`s, by layer and then by handle.
---@type table<number, table<number, thread>>
local runs = {}

--- A thread whose function has returned, ready for another.
---@type thread?
local spare

--- What the last `run` of each layer returned, for a `call`.
---@type table<number, table<number, table>>
local results = {}

local purpose, layer

--- Turns what a function returns into the number that Rust is given.
---@return number?
local function conclude(first, ...)
  if purpose >= START then
    results[layer][context.me] = (first ~= nil or select("#", ...) > 0) and table.pack(first, ...) or nil
  elseif purpose == RATE and first and first ~= true and not context.is_real(first) then
    context.fail("a strength must be a real number, not " .. context.describe(first), "return 0 to close the rule")
  end
  return type(first) == "number" and first or first and 1 or nil
end

local function work(task, me, it, value, addressee)
  while true do
    task, me, it, value, addressee = yield(RETURNED, conclude(task(me, it, value, addressee)))
  end
end

--- What the state that was called returned. With no layer, it was left before it could.
---@param called number?
---@return any ...
function driver.result(called)
  local values = called and results[called][context.me]
  if values then
    return unpack(values, 1, values.n)
  end
end

---@param index integer
---@return function
function driver.task(index)
  return functions[index]
end

---@param all function[]
---@param layers number[] The keys of all species' layers.
function driver.install(all, layers)
  local old_runs, old_results = runs, results
  functions, runs, results = all, {}, {}
  for _, key in ipairs(layers) do
    runs[key], results[key] = old_runs[key] or {}, old_results[key] or {}
  end
end

function driver.think()
  local ok, outcome, result
  while true do
    local task, handle, subject, value, addressee
    purpose, task, handle, layer, subject, value, addressee = next_call(outcome, result)
    if not purpose then
      return
    end
    context.me, context.can_wait = handle, purpose >= START
    local thread
    if purpose == RESUME then
      thread = runs[layer][handle]
      context.thread = thread
      ok, outcome, result = resume(thread, value)
    else
      thread, spare = spare or coroutine.create(work), nil
      context.thread = thread
      ok, outcome, result = resume(
        thread,
        functions[task],
        from_wire(handle),
        from_wire(subject),
        value,
        addressee and from_wire(addressee)
      )
    end
    if not ok then
      host.failed(thread, outcome)
      outcome, result = FAILED, nil
    elseif outcome == RETURNED then
      spare = thread
    end
    local is_waiting = outcome == WAITS or outcome == CALLS
    if purpose == START or purpose == RESUME and not is_waiting then
      runs[layer][handle] = is_waiting and thread or nil
    end
  end
end

---@param handle number
function driver.release(handle)
  for key, waiting in next, runs do
    waiting[handle], results[key][handle] = nil, nil
  end
end

return driver
