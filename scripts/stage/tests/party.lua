local SOBER = { thirst = 0, wit = 0.5, temper = 0, dancing = 0, fighting = 0 }

local function guest(t, at, with)
  local one = t:spawn("guest", { at = at, with = SOBER })
  t:set(one, with or {})
  return one
end

test "guests go up to each other, and greet"(function(t)
  t:clear()
  local a, b = guest(t, { 2, 4 }), guest(t, { 8, 4 })
  t:run_until(function()
    return a:acting("wave") == 1 and b:acting("wave") == 1
  end, 30)
  t:expect(distance(a, b)).below(1.6)
end)

test "one who is alone fidgets"(function(t)
  t:clear()
  local one = guest(t, { 5, 4 })
  for _, fidget in ipairs { "twiddle thumbs", "scratch head" } do
    t:run_until(function()
      t:set(one, { thirst = 0 })
      return one:acting(fidget) == 1
    end, 80)
  end
end)

test "company is chosen by likeness of wit"(function(t)
  local alike = 0
  for _ = 1, 12 do
    t:clear()
    local chooser = guest(t, { 5, 4 }, { wit = 0.9 })
    local twin, dullard = guest(t, { 1, 1 }, { wit = 0.9 }), guest(t, { 7, 4 }, { wit = 0 })
    t:run_until(function()
      t:start(twin, "mingle")
      t:start(dullard, "mingle")
      return chooser.state == "approach"
    end, 40)
    alike = alike + (chooser.it == twin and 1 or 0)
  end
  t:expect(alike).above(10)
end)

test "the bottle has a guest drink"(function(t)
  t:clear()
  local one, bottle = guest(t, { 5, 4 }, { thirst = 1 }), t:spawn("bottle", { at = { 7, 4 } })
  t:run_until(function()
    return one:joint("head").pitch < -15 and bottle:joint("bottle").z > 0.7
  end, 15)
  t:run(3)
  t:expect(one.feelings.drunk).above(0.3)
end)

test "drink makes a guest unsteady"(function(t)
  t:clear()
  local one = guest(t, { 5, 4 }, { drunk = 1 })
  t:run_until(function()
    return one.state == "stagger" and math.abs(one:joint("waist").roll) > 10
  end, 7)
end)

test "a drunk who bumps into a hothead is knocked flat"(function(t)
  t:clear()
  local drunk, hothead = guest(t, { 4, 4 }, { drunk = 1 }), guest(t, { 5.5, 4 }, { temper = 1 })
  t:run_until(function()
    return hothead:acting("punch") == 1
  end, 30)
  t:run_until(function()
    return drunk:joint("hips").pitch < -80
  end, 3)
end)

test "a fighter blocks the blow"(function(t)
  t:clear()
  local fighter, attacker = guest(t, { 4, 4 }, { fighting = 1 }), guest(t, { 4.8, 4 })
  t:start(attacker, "fight", fighter)
  t:run_until(function()
    return fighter:acting("block") == 1
  end, 3)
end)

test "a dancer lends a beginner the steps"(function(t)
  t:clear()
  t:cut_to("dancing")
  local expert, beginner = guest(t, { 4, 4 }, { dancing = 1 }), guest(t, { 6, 4 })
  t:run_until(function()
    return expert:acting("dance") == 1 and beginner:acting("shuffle") == 1
  end, 25)
end)

test "a belch loses everyone's sympathy"(function(t)
  t:clear()
  local culprit, others = guest(t, { 5, 4 }), { guest(t, { 1, 1 }), guest(t, { 10, 7 }) }
  t:start(culprit, "belch")
  t:run(1)
  for _, other in ipairs(others) do
    t:expect(other.traits.liking[culprit]).equals(0.01)
  end
end)

test "the director stirs a dull party"(function(t)
  t:clear()
  local one = guest(t, { 5, 4 })
  t:spawn("director")
  t:expect(t:run_until(function()
    return one.feelings.thirst > 0.9
  end, 30)).above(20)
end)

test "camera, lights and band answer a fight, and then go back"(function(t)
  local guests = t:creatures("guest")
  t:run(1)
  t:start(guests[1], "fight", guests[2])
  t:run(0.3)
  t:expect(t:creatures("camera", "cut to fight")[1].it).equals(guests[1])
  t:expect({ t:count("lamp", "alarm"), t:count("band", "menace") }).equals { 2, 1 }
  t:cut_to("dancing")
  t:run(5)
  t:expect({ t:count("lamp", "disco"), t:count("band", "jig") }).equals { 2, 1 }
end)
