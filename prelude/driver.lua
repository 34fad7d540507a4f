-- Makes all of a tick's calls in one batch. Each runs on a thread, which is what lets `wait` and `go` leave it.

local actors = require("actors")
local context = require("context")
local host = require("host")

local next_call, from_wire, resume, yield = host.next_call, actors.from_wire, coroutine.resume, coroutine.yield
local RETURNED, WAITS, FAILED = context.RETURNED, context.WAITS, context.FAILED
local START, RESUME = 2, 3

local driver = {}

---@type function[]
local functions = {}

--- The waiting `run`s, by layer and then by handle.
---@type table<integer, table<number, thread>>
local runs = {}

--- A thread whose function has returned, ready for another.
---@type thread?
local spare

local function work(task, me, it, value)
  while true do
    task, me, it, value = yield(RETURNED, (task(me, it, value)))
  end
end

---@param all function[]
---@param layers integer
function driver.install(all, layers)
  functions = all
  for layer = #runs + 1, layers do
    runs[layer] = {}
  end
end

function driver.think()
  local ok, outcome, result
  while true do
    local purpose, task, handle, layer, subject, value = next_call(outcome, result)
    if not purpose then
      return
    end
    context.me, context.can_wait = handle, purpose >= START
    local thread
    if purpose == RESUME then
      thread = runs[layer][handle]
      context.thread = thread
      ok, outcome, result = resume(thread)
    else
      thread, spare = spare or coroutine.create(work), nil
      context.thread = thread
      ok, outcome, result = resume(thread, functions[task], from_wire(handle), from_wire(subject), value)
    end
    if not ok then
      host.failed(thread, outcome)
      outcome = FAILED
    elseif outcome == RETURNED then
      spare, result = thread, result and 1 or 0
    end
    if purpose >= START then
      runs[layer][handle] = outcome == WAITS and thread or nil
    end
  end
end

---@param handle number
function driver.release(handle)
  for _, waiting in ipairs(runs) do
    waiting[handle] = nil
  end
end

return driver
