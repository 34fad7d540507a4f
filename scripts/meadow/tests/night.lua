local function most_lit_at_once(t)
  local most = 0
  for _ = 1, 30 do
    t:run(0.1)
    most = math.max(most, t:count("firefly", "lit"))
  end
  return most / t:count("firefly")
end

test "fireflies fall into step"(function(t)
  t:expect(most_lit_at_once(t), "at first").below(0.35)
  t:run(40)
  t:expect(most_lit_at_once(t), "later").above(0.7)
end)

test "fireflies ring whoever stands still, and let them go"(function(t)
  local visitor = t:visitor { at = { 5, 5 } }
  t:run(12)
  t:expect(t:count("firefly", "ring")).between(30, 43)
  for _, firefly in ipairs(t:creatures("firefly", "ring")) do
    t:expect(distance(firefly, visitor)).between(0.5, 1.5)
  end
  t:walk(visitor, { 9, 7 }, 1)
  t:run(2)
  t:expect(t:count("firefly", "ring")).equals(0)
end)

test "a ribbon joins two who stand together, until they part"(function(t)
  t:visitor { at = { 4, 5 } }
  local other = t:visitor { at = { 5.1, 5 } }
  t:run(10)
  t:expect(#t:emitted("ribbon")).equals(1)
  for _, stitch in ipairs(t:creatures("ribbon")) do
    t:expect(stitch).near({ 4 + 1.1 * stitch.traits.along, 5 }, 0.3)
  end
  t:expect(t:count("ribbon", "tied")).equals(40)
  t:walk(other, { 9, 6 }, 1)
  t:run(5)
  t:expect(t:count("ribbon")).equals(0)
end)

test "a night lasts six minutes"(function(t)
  t:visitor { at = { 2, 2 } }
  t:run(180)
  t:expect(get_value("dark")).near(0.7)
  t:run(179)
  t:expect(get_value("dark")).near(0.1, 0.02)
  t:run(2)
  local scenes = {}
  for index, cue in ipairs(t:emitted("scene")) do
    scenes[index] = cue.text
  end
  t:expect(scenes).equals { "dusk", "night", "dawn", "dusk" }
end)

test "an empty room attracts, and the night goes on from where it was when someone comes"(function(t)
  t:run(200)
  t:expect(t:count("firefly", "beckon")).equals(260)
  t:visitor { at = { 2, 2 } }
  t:run(10)
  t:expect(#t:emitted("welcome")).equals(1)
  t:expect((playing())).equals("dusk")
  t:run(7)
  t:expect((playing())).equals("night")
end)
