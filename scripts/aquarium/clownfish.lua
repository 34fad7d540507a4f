-- Never far from its anemone, into which it ducks when someone comes near.
local entrance = require("lib.entrance")

body { radius = 0.13, max_speed = 0.28, max_force = 2.5 }
senses { range = 0.8, visitors = 1.2 }
look { image = "art/clownfish.svg", turn = "mirror", tilt = 25, bend = "swim", bending = 0.8, beat = 1.2, order = 5 }

entrance { next = "play", size = 1.8 }

state "play" {
  steer = {
    orbit { "home", distance = between(0.15, 0.6), weight = 0.5 },
    wander { weight = 0.35 },
    separate { distance = 0.4, weight = 0.9 },
    contain { "reef", margin = 0.2, weight = 0.6 },
  },
  on = { see { "visitor", within = 0.8, go = "hide" }, after { between(5, 10), go = "play" } },
}

state "hide" {
  max_speed = 0.9,
  look = { order = -30 },
  steer = { arrive { "home", weight = 2 }, separate { distance = 0.25, weight = 1.5 } },
  on = { lose { "visitor", seconds = 2, go = "play" }, after { 8, go = "play" } },
}
