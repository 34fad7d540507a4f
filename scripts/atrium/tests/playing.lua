-- Each test has the water to its own few creatures.

local function eager(t, species, at, count)
  local all = {}
  for place = 1, count or 1 do
    all[place] = t:spawn(species, { at = { at[1], at[2] + (place - 1) * 0.02 }, with = { playfulness = 1 } })
  end
  return all[1], all
end

local function until_in(t, creature, state, seconds)
  return t:run_until(function()
    return creature:is(state)
  end, seconds)
end

test "a circler follows a visitor's contour all the way round"(function(t)
  t:clear()
  local visitor, circler = t:visitor { at = { 20, 7.5 } }, eager(t, "circler", { 19, 7.5 })
  until_in(t, circler, "circle", 2)
  t:run(1)
  local sides = {}
  for _ = 1, 40 do
    t:run(0.1)
    local off = circler.position - visitor.position
    sides[(off.x > 0 and 1 or 2) + (off.y > 0 and 0 or 2)] = true
    t:expect(distance(circler, visitor)).between(0.3, 1)
  end
  t:expect(sides).equals { true, true, true, true }
end)

test "circlers change to another visitor who stands close"(function(t)
  t:clear()
  t:visitor { at = { 19.5, 7.5 } }
  eager(t, "circler", { 18.7, 7.5 }, 6)
  t:run(1)
  local second = t:visitor { at = { 20.5, 7.5 } }
  t:run(4)
  t:expect(second.attention).between(2, 4)
end)

test "creatures spread to the least attended visitor"(function(t)
  t:clear()
  local near, far = t:visitor { at = { 18, 7 } }, t:visitor { at = { 22.5, 3.5 } }
  eager(t, "sniffer", { 17.5, 6 }, 16)
  t:run(2)
  t:expect(near.attention).between(6, 10)
  t:expect(far.attention).between(6, 10)
end)

test "a sniffer darts across the pool and stays at the visitor's edge"(function(t)
  t:clear()
  local visitor, sniffer = t:visitor { at = { 23, 6.5 } }, eager(t, "sniffer", { 17, 6.5 })
  until_in(t, sniffer, "sniff", 3)
  t:run(1)
  for _ = 1, 20 do
    t:run(0.2)
    t:expect(distance(sniffer, visitor)).between(0.2, 0.6)
  end
end)

test "an eel winds round a visitor as they walk"(function(t)
  t:clear()
  local visitor, eel = t:visitor { at = { 18.5, 7.3 } }, eager(t, "eel", { 18, 6.5 })
  t:run(2)
  t:walk(visitor, { 21.5, 7.3 }, 0.5)
  local before = eel.travelled
  t:run(6)
  t:expect(distance(eel, visitor)).below(1.3)
  t:expect(eel.travelled - before).above(7)
end)

test "they stay 10 to 15 seconds"(function(t)
  t:clear()
  t:visitor { at = { 20, 7.5 } }
  local _, all = eager(t, "sniffer", { 19, 7.5 }, 12)
  t:run(9.9)
  t:expect(t:count("sniffer", "playing")).equals(#all)
  t:run(5.5)
  t:expect(t:count("sniffer", "playing")).equals(0)
end)

test "a game in the stream ends on the visitor's pool side"(function(t)
  t:clear()
  local visitor = t:visitor { at = { 8, 5.5 } }
  local _, all = eager(t, "circler", { 7, 5.4 }, 8)
  t:run(9.9)
  for _, circler in ipairs(all) do
    t:expect(circler.position.x).above(visitor.position.x)
  end
end)

test "playfulness runs out in a game"(function(t)
  t:clear()
  t:visitor { at = { 20, 7.5 } }
  local circler = eager(t, "circler", { 19, 7.5 })
  until_in(t, circler, "playing", 2)
  t:set(circler, { playfulness = 0.2 })
  t:expect(until_in(t, circler, "move on", 3)).above(1)
end)

test "playfulness comes back with rest"(function(t)
  t:clear()
  t:visitor { at = { 20, 7.5 } }
  local sniffer = t:spawn("sniffer", { at = { 19, 7.5 }, with = { playfulness = 0.3 } })
  t:expect(until_in(t, sniffer, "playing", 8)).above(5)
end)

test "a runner frightens them, and the fear wears off"(function(t)
  t:clear()
  local visitor, sniffer = t:visitor { at = { 18, 7.3 } }, eager(t, "sniffer", { 19, 7.3 })
  until_in(t, sniffer, "sniff", 2)
  t:walk(visitor, { 22, 7.3 }, 3.5)
  until_in(t, sniffer, "scatter", 1)
  t:expect(sniffer.feelings.fear).above(0.9)
  t:expect(until_in(t, sniffer, "wander", 3)).above(0.5)
end)

test "a diver sinks and turns away"(function(t)
  t:clear()
  local visitor, diver = t:visitor { at = { 19, 7.5 } }, t:spawn("diver", { at = { 20, 7.5 }, heading = 180 })
  t:run(4)
  t:expect(diver.feelings.depth).above(0.9)
  t:expect(distance(diver, visitor)).above(2)
  t:leave(visitor)
  t:run(6)
  t:expect(diver.feelings.depth).equals(0)
end)

test "a skimmer escapes to a corner with no visitors"(function(t)
  t:clear()
  local skimmer = t:spawn("skimmer", { at = { 20, 7 } })
  for _, at in ipairs { { 20, 8 }, { 17.3, 7.3 }, { 22.6, 2.6 }, { 20, 1.5 } } do
    t:visitor { at = at }
  end
  until_in(t, skimmer, "lie low", 6)
  t:expect(distance(skimmer, "lower bend")).below(0.8)
end)
