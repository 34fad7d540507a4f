-- Old and unhurried. It keeps company with someone who stands still, and sings for as long as it is content.
local entrance = require("lib.entrance")
local habits = require("lib.habits")

body { radius = 0.6, max_speed = 0.26, max_force = 0.5 }
senses { range = 2, visitors = 3.5 }
feelings { longing = 0.7, contentment = 0 }
look { image = "art/turtle.svg", grid = { 6, 6 }, fps = 12, turn = "mirror", tilt = 16, order = 0 }
-- The slight bend is for drawings, which have no frames.
look { bend = "flap", bending = 0.3, beat = 0.2, sound = "song", volume = "contentment" }

entrance { next = "roam", size = 0.85 }

local keep_apart = separate { distance = 1.4, weight = 0.3 }

state "roam" {
  steer = { habits.cruise(0.15), wander { weight = 0.1 }, keep_apart, contain { "open water", weight = 0.3 } },
  drift = { longing = 0.02, contentment = -0.1 },
  on = {
    habits.turn_back,
    every { between(9, 15), run = habits.blow_bubbles },
    see { "visitor", only = habits.standing, go = "keep company" },
  },
}

state "keep company" {
  needs = { longing = "high" },
  steer = { follow { it, distance = 0.1, weight = 0.3 }, keep_apart },
  drift = { longing = -0.04, contentment = 0.1 },
  on = { lose { it, go = "roam" }, feeling { "longing", below = 0.05, go = "roam" } },
}
