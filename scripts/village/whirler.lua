-- The adults go round the village together, mumbling, and take no interest in anybody.
body { radius = 0.6, max_speed = 0.8, moves = "walk" }
senses { range = 5 }
look { color = "#8040e0", tint = "#e04090", tinted = between(0, 1) }
require("lib.stars")(1.15)

state "promenade" {
  steer = {
    path { "round", width = 2, ahead = 2, weight = 3 },
    separate { distance = 1.7, weight = 2 },
    cohere { weight = 0.6 },
    dodge {},
  },
  on = { every {
    between(3, 8),
    run = function()
      sound("mumble", 3)
    end,
  } },
}
