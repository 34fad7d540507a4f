-- A bare floor with only the things that are named, each with its place.
local function stage(t, things)
  t:clear()
  local made = {}
  for index, thing in ipairs(things) do
    made[index] = t:spawn(thing[1], { at = { thing[2], thing[3], thing[4] or 0 }, with = thing.with })
    t:run(0.1)
  end
  return unpack(made)
end

local function effects()
  return table.concat(verdict().effects, ", ")
end

test "the tap soaks a visitor who stays by it, and the toaster then shocks them"(function(t)
  stage(t, { { "sink", 3, 5 }, { "counter", 8, 5 }, { "toaster", 8, 4.8, 1 } })
  local visitor = t:visitor { at = { 2.4, 4.3 } }
  t:run(2.5)
  t:expect(visitor:is_a("soaked")).equals(true)
  t:walk(visitor, { 8, 4.1 }, 1)
  t:run(9)
  t:expect(#t:emitted("shock")).above(0)
  t:walk(visitor, { 5, 1 }, 1)
  t:run(40)
  t:expect(visitor:is_a("soaked")).equals(false)
end)

test "an unlit hob and a bottle of brandy make a fire, by two steps that do not need each other"(function(t)
  local hob = stage(t, { { "hob", 5, 5 }, { "brandy", 5.3, 5, 1 } })
  t:command(t:spawn("guest", { at = { 5.8, 5 } }), "use", hob)
  t:run(0.2)
  t:expect(effects()).equals("light, shatter, flare")
  t:expect(verdict().risk).above(0.99)
  t:run(2)
  t:expect(t:count("fire")).equals(1)
end)

test "a puddle that touches a live radio harms whoever steps in it"(function(t)
  local _, radio = stage(t, { { "puddle", 5, 5 }, { "radio", 5.65, 5 } })
  t:visitor { from = { 3, 5 }, to = { 4.6, 5 }, speed = 1 }
  t:run_until(function()
    t:set(radio, { live = 1 })
    return #t:emitted("current") > 0
  end, 2)
  t:expect({ verdict().event, verdict().outcome }).equals { "in", "direct" }
end)

test "a pan slides off the counter as someone walks by"(function(t)
  local _, pan = stage(t, { { "counter", 5, 5 }, { "pan", 5, 4.8, 1 } })
  t:visitor { from = { 3, 4.2 }, to = { 7, 4.2 }, speed = 0.8 }
  t:run_until(verdict, 4)
  t:expect({ verdict().event, effects() }).equals { "near", "slide" }
  t:run(0.1)
  t:expect(pan:holder().species).equals("counter")
  t:run(1.5)
  t:expect(pan.position.z).below(0.2)
end)

test "a jug that breaks spills its water"(function(t)
  local jug = stage(t, { { "jug", 5, 5, 2 } })
  t:run(2)
  t:expect({ jug:is_a("broken"), jug:is_a("filled"), t:count("puddle") }).equals { true, false, 1 }
end)
