-- Keeps by its own mother, and after three minutes is a hare itself.
local hares = require("lib.hares")

body { radius = 0.12, max_speed = 3, max_force = 10, turn_rate = 700 }

state "nibble" {
  parent = "young",
  steer = {
    slow { weight = 5 },
    separate { distance = 0.3, weight = 3 },
    separate { "hare", distance = 0.42, weight = 3 },
  },
  on = { apart { "parent", beyond = between(0.75, 1.1), go = "follow" } },
}

state "follow" {
  parent = "young",
  look = hares.running,
  steer = { follow { "parent", distance = 0.15, weight = 7 }, separate { distance = 0.3, weight = 4 }, hares.bounds },
  on = { reach { "parent", within = 0.25, go = "nibble" }, lose { "parent", seconds = 4, go = "orphan" } },
}

state "orphan" {
  parent = "young",
  max_speed = 0.8,
  look = hares.running,
  steer = { follow { "hare", distance = 0.3, weight = 2 }, wander { weight = 0.6 }, hares.bounds },
}

state "young" {
  on = {
    after {
      between(160, 200),
      run = function(me)
        spawn("hare", { inherit = true, variation = 0, heading = me.heading, with = { fed = 0 } })
        vanish()
      end,
    },
  },
}
