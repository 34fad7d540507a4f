-- The bright ones, in five liveries.
local entrance = require("lib.entrance")
local sociable = require("lib.sociable")

body { radius = 0.23, max_speed = 0.5, max_force = 3 }
look {
  image = { "art/butterfly.svg", "art/angel.svg", "art/anthias.svg", "art/idol.svg", "art/wrasse.svg" },
  turn = "mirror",
  tilt = 22,
  bend = "swim",
  bending = 0.6,
  order = 10,
}

entrance { next = "browse", size = 1.4 }
sociable("reef")

traits { size = between(0.75, 1.15) }
