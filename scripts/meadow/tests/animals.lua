local function alone(t, species, options)
  t:clear()
  return t:spawn(species, options)
end

test "a hare freezes at a visitor, and bolts when they come closer"(function(t)
  local hare = alone(t, "hare", { at = { 5, 5 }, with = { fed = 0 } })
  local visitor = t:visitor { at = { 7, 5 } }
  t:run(1)
  t:expect(hare.state).equals("freeze")
  t:walk(visitor, { 5.5, 5 }, 1)
  t:run(2.5)
  t:expect(#t:emitted("bolt")).equals(1)
  t:expect(distance(hare, visitor)).above(2)
end)

test "leverets follow their own mother, and take after her"(function(t)
  local pale = alone(t, "hare", { at = { 3, 3 }, with = { fed = 1, coat = 0.1 } })
  local dark = t:spawn("hare", { at = { 5, 6 }, with = { fed = 1, coat = 0.7 } })
  t:run(40)
  t:expect(t:count("leveret")).equals(4)
  for _, leveret in ipairs(t:creatures("leveret")) do
    local mother = leveret.traits.coat < 0.4 and pale or dark
    t:expect(leveret.parent).equals(mother)
    t:expect(leveret.traits.coat).near(mother.traits.coat, 0.08)
    t:expect(distance(leveret, mother)).below(1.5)
  end
end)

test "the hares neither die out nor overrun the meadow, and keep out of the pond"(function(t)
  for _ = 1, 600 do
    t:run(1)
    for _, hare in ipairs(t:creatures("hare")) do
      t:expect(hare:inside("pond"), "in the pond").equals(false)
    end
  end
  t:expect(t:count("hare")).between(6, 12)
end)

test "the fox puts up with two visitors, and goes home from three"(function(t)
  t:set_value("dark", 1)
  local fox = alone(t, "fox", { at = { 5, 5 }, state = "prowl" })
  t:visitor { at = { 7, 5 } }
  t:visitor { at = { 7.5, 5.5 } }
  t:run(2)
  t:expect(fox:is("out")).equals(true)
  t:visitor { at = { 7.5, 4.5 } }
  t:run_until(function()
    return fox.state == "asleep"
  end, 15)
end)

test "a frog leaps into the pond with a plop, and later sits on the bank again"(function(t)
  local frog = alone(t, "frog", { at = { 8.1, 3 } })
  local visitor = t:visitor { at = { 7, 3 } }
  t:run(1.5)
  t:expect(frog:inside("pond")).equals(true)
  t:expect(#t:emitted("plop")).equals(1)
  t:leave(visitor)
  t:run_until(function()
    return frog.state == "sit"
  end, 40)
  t:expect(frog:inside("bank")).equals(true)
end)
