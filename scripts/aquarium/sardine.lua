-- One silver body of many. It streams through the light, parts round people, and wheels about one who stands still.
local habits = require("lib.habits")

body { radius = 0.04, max_speed = 0.8, min_speed = 0.35, max_force = 5, turn_rate = 260 }
senses { range = 1.1, fov = 300, visitors = 2.2, neighbours = 14 }
feelings { fear = 0, curiosity = between(0.3, 0.5) }
traits { size = between(1.7, 2.6), shine = between(0.6, 1) }
look { image = "art/sardine.svg", size = "size", opacity = "shine", bend = "swim", bending = 0.8, order = -10 }
look { tint = "#ffe9a8", tinted = "fear" }

local shoal = {
  separate { distance = 0.17, weight = 3.2 },
  align { weight = 2 },
  cohere { weight = 1.3 },
  separate { "turtle", distance = 0.8, weight = 2 },
  contain { "open water", margin = 0.7, weight = 3.5 },
}

local function startle(me)
  me.feelings.fear = 1
end

on { see { "visitor", within = 1, only = habits.rushing, run = startle, go = "scatter" } }

state "stream" {
  steer = {
    shoal,
    wander { weight = 0.7 },
    orbit { { 4, 2.8 }, distance = 0.9, clockwise = true, weight = 0.7 },
    separate { "visitor", distance = 0.9, weight = 3.5 },
  },
  drift = { curiosity = 0.04 },
  on = { see { "visitor", only = habits.standing, go = "wheel" } },
}

state "wheel" {
  needs = { curiosity = "high" },
  max_speed = 1,
  steer = {
    shoal,
    orbit { it, distance = between(0.3, 0.8), clockwise = true, weight = 2.4 },
    separate { "visitor", distance = 0.5, weight = 4 },
  },
  drift = { curiosity = -0.04 },
  on = { lose { it, go = "stream" }, feeling { "curiosity", below = 0.1, go = "stream" } },
}

state "scatter" {
  max_speed = 2.2,
  steer = { shoal, flee { it, weight = 5 } },
  drift = { fear = -0.9 },
  on = { feeling { "fear", below = 0.1, go = "stream" } },
}
