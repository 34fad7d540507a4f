-- The words that move layers from state to state, and those that pause a `run`.

local actors = require("actors")
local context = require("context")
local driver = require("driver")
local host = require("host")
local life = require("life")
local markers = require("markers")

local check, misuse, symbols, to_wire = context.check, context.misuse, context.symbols, actors.to_wire
local running, isyieldable, yield, WAITS = coroutine.running, coroutine.isyieldable, coroutine.yield, context.WAITS
local HOW = { go = 0, start = 1, call = 2, cue = 3 }

local moves = {}

--- These work by suspending the call's own thread.
---@param word string
---@param waits boolean
local function require_own_thread(word, waits)
  context.require_life(word)
  if running() ~= context.thread or not isyieldable() then
    context.fail("`" .. word .. "` cannot be used here", "move it out of the coroutine, comparison or metamethod")
  elseif waits and not context.can_wait then
    context.fail(
      "only a state's `run` can `" .. word .. "`",
      "an event's `run` or a guard can `go` to a state that does"
    )
  end
end

---@param word string
---@param whom any
---@param state any
---@param it any
---@param params any
---@return boolean replaced The layer that is running has been moved.
local function enter(word, whom, state, it, params)
  if type(state) ~= "string" and (word ~= "go" or state ~= markers.rules) then
    misuse(word, "a state's name in quotes", state)
  elseif params ~= nil and type(params) ~= "table" then
    misuse(word, "a table of parameters after `it`", params)
  end
  local chunk, line = context.caller()
  local name = state ~= markers.rules and symbols[state] or nil
  local refusal, replaced = host.enter(HOW[word], whom, name, to_wire(it, word), params, symbols[chunk], line)
  check(refusal)
  return replaced
end

---@param seconds number|bestiary.Marker|nil
function moves.wait(seconds)
  -- This is the commonest call of all, so the plain case is settled with no further calls.
  if
    type(seconds) == "number"
    and seconds == seconds
    and context.can_wait
    and running() == context.thread
    and isyieldable()
  then
    yield(WAITS, seconds)
    return
  end
  require_own_thread("wait", true)
  if type(seconds) == "table" and getmetatable(seconds) == markers.LABEL and seconds.word == "between" then
    seconds = life.random(seconds.given[1], seconds.given[2])
  elseif seconds ~= nil and (type(seconds) ~= "number" or seconds ~= seconds) then
    misuse("wait", "a number of seconds", seconds)
  end
  yield(WAITS, seconds or 0)
end

function moves.go(state, it, params)
  require_own_thread("go", false)
  enter("go", nil, state, it, params)
  yield(context.LEFT)
end

--- A `run` that starts a state in its own layer has been replaced by it, and goes no further.
function moves.start(state, it, params)
  require_own_thread("start", false)
  if enter("start", nil, state, it, params) and context.can_wait then
    yield(context.LEFT)
  end
end

---@return any ...
function moves.call(state, it, params)
  require_own_thread("call", true)
  enter("call", nil, state, it, params)
  -- In its own layer, the other state's `run` goes on this thread.
  local task, given = host.subroutine()
  if task then
    local me = actors.from_wire(context.me)
    local results = table.pack(driver.task(task)(me, me.it, given))
    if host.end_subroutine() then
      yield(context.LEFT)
    end
    return unpack(results, 1, results.n)
  end
  local answered_by = yield(context.CALLS)
  return driver.result(answered_by)
end

function moves.cue(who, state, it, params)
  context.require_life("cue")
  enter("cue", actors.addressee(who, "cue"), state, it, params)
end

---@param whose any
---@param offer string
---@return boolean
function moves.use(whose, offer)
  require_own_thread("use", true)
  context.require_text("use", offer)
  local chunk, line = context.caller()
  local behaviour = context.answer(host.use(actors.handle_of(whose, "use"), symbols[offer], symbols[chunk], line))
  if type(behaviour) == "number" then
    driver.task(behaviour)(actors.from_wire(context.me), whose)
  end
  if behaviour then
    host.stop_using()
  end
  return behaviour ~= false
end

return moves
