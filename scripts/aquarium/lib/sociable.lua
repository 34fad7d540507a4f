-- The life of a fish that likes people: it browses along a zone, visits whoever stands still, and darts from a rush.
local habits = require("lib.habits")

---@param zone string
return function(zone)
  senses { range = 1.2, visitors = 2.2 }
  feelings { curiosity = between(0.3, 1) }

  local manners = {
    separate { distance = 0.65, weight = 0.9 },
    separate { "turtle", distance = 0.9, weight = 0.8 },
    separate { "puffer", distance = 0.6, weight = 0.8 },
  }

  on { see { "visitor", within = 0.9, only = habits.rushing, go = "dart" } }

  state "browse" {
    max_speed = between(0.18, 0.38),
    steer = { manners, habits.cruise(0.3), wander { weight = 0.22 }, contain { zone, margin = 0.4, weight = 0.8 } },
    drift = { curiosity = 0.03 },
    on = {
      habits.turn_back,
      see { "visitor", spread = 3, only = habits.standing, go = "visit" },
      after { between(6, 14), go = "browse" },
    },
  }

  state "visit" {
    needs = { curiosity = "high" },
    attends = true,
    steer = { manners, orbit { it, distance = between(0.15, 0.4), weight = 0.7 }, contain { weight = 1.5 } },
    drift = { curiosity = -0.07 },
    on = {
      every { between(3, 6), run = habits.blow_bubbles },
      lose { it, go = "browse" },
      feeling { "curiosity", below = 0.1, go = "browse" },
    },
  }

  state "dart" {
    max_speed = 1.3,
    steer = { flee { it, weight = 3 }, contain { weight = 4 } },
    run = habits.blow_bubbles,
    on = { after { 0.8, go = "browse" } },
  }
end
