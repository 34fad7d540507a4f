local SOBER = { thirst = 0, temper = 0 }

test "the bottle teaches a robot to drink"(function(t)
  t:clear()
  local robot = t:spawn("robot", { at = { 5, 4 }, with = { thirst = 1 } })
  t:spawn("bottle", { at = { 5.7, 4 } })
  t:run_until(function()
    return robot:acting("drink") == 1 and robot:joint("r_arm").pitch < -90
  end, 10)
  t:run(4)
  t:expect(robot.feelings.thirst).below(0.7)
end)

test "a guest who punches a robot brings the response along"(function(t)
  t:clear()
  local robot = t:spawn("robot", { at = { 4, 4 }, with = { thirst = 0 } })
  t:spawn("guest", { at = { 4.8, 4 }, with = SOBER, state = "fight", it = robot })
  t:run_until(function()
    return robot.state == "struck" and robot:joint("hips").pitch < -80
  end, 4)
  t:run(4)
  t:expect(robot.state).equals("patrol")
end)

test "juggling is gained at the first try, grows with use, and calms the arms"(function(t)
  t:clear()
  local guest, bottle = t:join(), t:spawn("bottle", { at = { 5.5, 2.5 } })
  local function swing()
    t:command(guest, "juggle", bottle)
    t:run_until(function()
      return guest:acting("juggle") == 1
    end, 10)
    local widest = 0
    t:run_until(function()
      widest = math.max(widest, -guest:joint("l_arm").pitch)
      return guest:acting("juggle") < 1
    end, 10)
    t:run(0.5)
    return widest
  end
  t:expect(guest.traits.juggling).equals(0)
  local at_first = swing()
  t:expect(guest.traits.juggling).between(0.2, 0.27)
  for _ = 1, 8 do
    swing()
  end
  t:expect(swing()).below(at_first * 0.6)
end)

test "a criterion judges offers by the robot's skill"(function(t)
  for skill, expected in pairs { [0] = "drink", [0.7] = "juggle" } do
    local chosen = 0
    for _ = 1, 10 do
      t:clear()
      local bottle = t:spawn("bottle", { at = { 5.7, 4 } })
      local with = { thirst = 1, juggling = skill }
      local robot = t:spawn("robot", { at = { 5, 4 }, with = with, state = "help itself", it = bottle })
      t:run(1)
      chosen = chosen + robot:acting(expected)
    end
    t:expect(chosen, expected).above(6)
  end
end)

test "hands come from behind the back by the sides, even for a wave"(function(t)
  t:clear()
  local one = t:spawn("guest", { at = { 5, 4 }, with = SOBER })
  t:run_until(function()
    t:set(one, SOBER)
    return one:acting("hands behind back") == 1
  end, 200)
  t:start(one, "greet", one)
  t:run_until(function()
    return one:acting("wave") > 0
  end, 1)
  t:expect(one:acting("hands at sides")).equals(1)
end)

test "each participant has a guest of their own, who can be sent to open a door"(function(t)
  t:clear()
  local first, second = t:join(), t:join()
  t:run(15)
  t:expect({ t:count("guest"), first.state, second.state }).equals { 2, "puppet", "puppet" }
  t:command(first, "open", "cloakroom")
  t:run_until(function()
    return is_open("cloakroom")
  end, 15)
  t:expect(first).near({ 5.5, 6.5 }, 0.7)
  t:expect(second:inside("entrance")).equals(true)
end)
