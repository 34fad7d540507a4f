-- Large and aloof. When a visitor comes, it sinks out of the light and turns away.
local water = require("lib.water")

body { radius = 0.2, max_speed = 0.35, max_force = 1.5 }
senses { range = 1.5, visitors = 2 }
feelings { depth = 0 }
publish { "depth" }
look { shape = "ray", color = "#8f7bff", tint = "#141c4a", tinted = "depth", glow = 0.25 }

local wary = { see { "visitor", within = 1.6, go = "dive" } }
water { flocking = { separate { weight = 0.5 } }, in_stream = wary, in_pool = wary }

state "dive" {
  color = "#7a9cff",
  busy = true,
  max_speed = 0.6,
  look = { size = 0.7 },
  steer = { flee { it, weight = 0.8 }, avoid { weight = 1.5 } },
  drift = { depth = 0.7 },
  on = { lose { "visitor", seconds = 2, go = "surface" }, after { 12, go = "surface" } },
}

state "surface" {
  color = "#7a9cff",
  busy = true,
  steer = { wander { weight = 0.5 } },
  drift = { depth = -0.4 },
  on = { feeling { "depth", below = 0, go = rules }, after { 4, go = "swim" } },
}
