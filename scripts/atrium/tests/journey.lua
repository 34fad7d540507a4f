local load = require("lib.load")

local function count(t, state)
  local total = 0
  for species in pairs(load.mix) do
    total = total + t:count(species, state)
  end
  return total
end

local function until_in(t, creature, state, seconds)
  return t:run_until(function()
    return creature:is(state)
  end, seconds)
end

test "they swim with the stream to the pool"(function(t)
  t:clear()
  for _ = 1, 10 do
    t:spawn("diver", { at = "spring" })
  end
  t:run(45)
  t:expect(t:count("diver", "wander")).above(7)
end)

test "the content system's births stop at the limit"(function(t)
  t:run(1)
  local eels = t:count("eel")
  t:send("source", "/content/birth", "eel")
  t:run(0.1)
  t:expect(t:count("eel")).equals(eels + 1)
  for _ = 1, load.usual do
    t:send("source", "/content/birth")
    t:run(1 / 30)
  end
  t:expect(count(t)).between(load.usual * 1.25, load.usual * 1.3)
end)

test "with no content system, the water fills by itself"(function(t)
  t:clear()
  t:spawn("source", { with = { usual = 40 } })
  t:run(30)
  t:expect(count(t)).equals(40)
end)

test "too many are retired"(function(t)
  t:set(t:creatures("source")[1], { usual = 0, most = count(t) - 10 })
  local before = count(t)
  t:run(15)
  t:expect(count(t)).between(before - 15, before - 10)
end)

test "each pulse goes out"(function(t)
  t:send("stele", "/pulse")
  t:run(0.1)
  t:expect(t:count("stele", "beat")).equals(1)
end)

test "when the door opens, most of the pool shows the way"(function(t)
  t:run(5)
  local waiting = count(t, "wander")
  t:send("lift", "/elevator/door")
  t:run(1)
  t:expect(is_open("gate")).equals(true)
  t:expect(count(t, "guide") + count(t, "bound")).above(waiting * 0.65)
end)

test "services form, and lead into the elevator"(function(t)
  t:run(5)
  t:send("lift", "/elevator/door", 1)
  t:run(5)
  t:expect(#t:creatures("service")[1].members).equals(12)
  t:run(7)
  t:expect(count(t, "wait")).above(50)
  t:send("lift", "/elevator/door", 0)
  t:run(0.2)
  t:expect(is_open("gate")).equals(false)
  t:expect(count(t, "ride")).above(50)
end)

test "the playful may refuse an invitation"(function(t)
  t:clear()
  for place = 1, 12 do
    t:spawn("eel", { at = { 18 + place * 0.3, 7 }, with = { playfulness = 1 } })
  end
  t:run(0.1)
  t:spawn("service", { at = { 20, 7 } })
  t:run(3)
  t:expect(t:count("eel", "bound")).between(1, 9)
end)

test "one who is bound for the elevator never turns back"(function(t)
  t:clear()
  local circler = t:spawn("circler", { at = { 18, 7 }, with = { playfulness = 1 } })
  t:run(0.1)
  t:start(circler, "to elevator")
  t:visitor { at = { 22.5, 5 } }
  t:run(5)
  t:set(circler, { fear = 1 })
  for _ = 1, 100 do
    t:run(0.2)
    t:expect(circler:is("bound")).equals(true)
  end
  t:expect(distance(circler, "threshold")).below(1.5)
end)

test "the journey goes up the shaft and along the fourth floor to its end"(function(t)
  t:clear()
  local circler = t:spawn("circler", { at = "car" })
  until_in(t, circler, "wait", 1)
  t:send("circler", "door closes")
  for _, stage in ipairs { { "diffuse", "diffusion wall" }, { "on show", "dataquarium" }, { "fade", "basin" } } do
    until_in(t, circler, stage[1], 70)
    t:expect(distance(circler, stage[2]), stage[1]).below(4)
  end
  t:run(1.2)
  t:expect(circler.gone).equals(true)
end)
