-- One stitch of a ribbon. It keeps its place on the line between two visitors, and sways with its neighbours.
body { radius = 0.04, max_speed = 2.5, max_force = 12 }
senses { range = 0.25, fov = 360 }
traits { along = 0.5 }
look { shape = "dot", color = "#ff4098", tint = "#40b8ff", tinted = "along", opacity = 0.8, glow = 0.8, trail = 0.4 }
look { order = 40, fade = 1 }

state "tied" {
  params = { one = false, other = false },
  steer = {
    interpose { "one", from = "other", share = "along", weight = 4 },
    wander { weight = 0.6, turn = 200 },
    align { weight = 0.9 },
  },
  on = { apart { "one", from = "other", beyond = 3, go = "unravel" } },
}

state "unravel" {
  max_speed = 0.7,
  steer = { wander { weight = 2, turn = 300 } },
  run = function()
    wait(between(0.5, 1.5))
    vanish()
  end,
}
