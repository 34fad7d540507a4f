local function still_soul(t, at)
  return t:spawn("soul", { at = at, state = "steered" })
end

test "the avatar starts on a hilltop above the village, and the camera finds it"(function(t)
  t:run(1)
  local soul = t:creatures("soul")[1]
  t:expect(soul.position.z - t:creatures("tripod")[1].position.z).above(3)
  t:expect(t:creatures("eye")[1].it).equals(soul)
end)

test "the Whirlers pass by together"(function(t)
  local soul, whirlers = still_soul(t, { 33, 25 }), t:creatures("whirler")
  t:run_until(function()
    return distance(whirlers[1], soul) < 2.5
  end, 30)
  t:run(20)
  for _, whirler in ipairs(whirlers) do
    t:expect(distance(whirler, soul)).above(7)
    t:expect(distance(whirler, whirlers[1])).below(5)
  end
end)

test "the child plays with the avatar, and then rejoins them"(function(t)
  local soul, child = still_soul(t, { 27, 32 }), t:creatures("child")[1]
  t:run(5)
  t:expect(distance(child, soul)).below(2.5)
  t:run_until(function()
    return child.position.z - soul.position.z > 0.35
  end, 2)
  t:run(18)
  t:expect(distance(child, t:creatures("whirler")[1])).below(6)
  t:expect(distance(child, soul)).above(5)
end)

test "a tired Tripod curls up, and gets up rested"(function(t)
  t:clear()
  local tripod = t:spawn("tripod", { at = "green", with = { tired = 0.85 } })
  t:run(7)
  t:expect(tripod:joint("trunk").z).near(-1.2)
  t:run(16)
  t:expect(tripod:joint("trunk").z).near(0, 0.1)
end)

test "a Tripod rears at a stranger, and leaves it at that"(function(t)
  t:clear()
  local tripod, soul = t:spawn("tripod", { at = "green" }), still_soul(t, { 36, 33 })
  t:run(3)
  t:expect(tripod:joint("trunk").pitch).near(-48)
  t:expect(soul.position.x).near(36, 0.1)
end)

test "a Tripod pushes one who keeps coming"(function(t)
  t:clear()
  local tripod, soul = t:spawn("tripod", { at = "green" }), still_soul(t, { 33.8, 33 })
  t:run(2)
  t:expect(distance(tripod, soul)).above(4)
end)

test "the birds soar overhead as a flock"(function(t)
  t:run(40)
  local birds, near = t:creatures("bird"), 0
  for _, bird in ipairs(birds) do
    t:expect(bird.position.z).above(4)
    for _, other in ipairs(birds) do
      near = near + (distance(bird, other) < 3 and 1 or 0)
    end
  end
  t:expect(near / #birds).above(7)
end)

test "a flower hears the music, wriggles free, coaxes a second out, and they dance in step"(function(t)
  t:run(14)
  t:expect(t:count("flower", "rooted")).equals(14)
  for _, stage in ipairs { "wriggle free", "coax", "coaxed", "dance" } do
    t:run_until(function()
      return t:count("flower", stage) > 0
    end, 15)
  end
  t:run(5)
  local pair = t:creatures("flower", "dance")
  t:expect(#pair).equals(2)
  t:expect(distance(pair[1], pair[2])).below(2.5)
  t:expect(pair[1]:joint("root").roll).near(pair[2]:joint("root").roll, 3)
end)
