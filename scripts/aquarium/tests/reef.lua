test "sardines wheel round someone who stands still, and leave them room"(function(t)
  local visitor = t:visitor { at = { 4, 2.6 } }
  t:run_until(function()
    return t:count("sardine", "wheel") > 100
  end)
  t:run(4)
  for _, sardine in ipairs(t:creatures("sardine")) do
    t:expect(distance(sardine, visitor)).above(0.25)
  end
end)

test "sardines scatter from a rush"(function(t)
  t:visitor { from = { 0, 3 }, to = { 8, 3 }, speed = 3 }
  t:run_until(function()
    return t:count("sardine", "scatter") > 20
  end, 3)
end)

test "the puffer blows itself up, and calms down when it is left alone"(function(t)
  local puffer = t:creatures("puffer")[1]
  local visitor = t:visitor { at = puffer.position }
  t:run(1)
  t:expect(puffer.state).equals("puffed")
  t:leave(visitor)
  t:run(5)
  t:expect(puffer.state).equals("potter")
end)

test "the turtle sings for someone who stands still"(function(t)
  local turtle = t:creatures("turtle")[1]
  t:visitor { at = { 4, 2.5 } }
  t:run_until(function()
    return turtle.feelings.contentment > 0.8
  end)
end)

test "clownfish hide in their anemone"(function(t)
  t:visitor { at = { 5.7, 1.4 } }
  t:run(3)
  t:expect(t:count("clownfish", "hide")).above(1)
end)

test "a jellyfish lights up at a touch"(function(t)
  local jellyfish = t:creatures("jellyfish")[1]
  t:visitor { at = jellyfish.position }
  t:run(1)
  t:expect(jellyfish.feelings.light).above(0.5)
end)

test "nobody but the manta strays out of the picture"(function(t)
  t:drawing {}
  for _ = 1, 24 do
    t:run(5)
    for _, species in ipairs { "sardine", "reef_fish", "guest", "clownfish", "puffer", "turtle", "jellyfish", "crab" } do
      for _, creature in ipairs(t:creatures(species)) do
        t:expect(creature.position.x, species).between(0, 8)
        t:expect(creature.position.y, species).between(0, 4.5)
      end
    end
  end
end)
