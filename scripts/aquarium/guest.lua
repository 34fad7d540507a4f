-- A drawing on plain paper, which could be anything. It is taken to face right, and to be friendly.
local entrance = require("lib.entrance")
local sociable = require("lib.sociable")

body { radius = 0.3, max_speed = 0.5, max_force = 3 }
look { turn = "mirror", tilt = 18, bend = "swim", bending = 0.7, order = 20 }

entrance { next = "browse", size = 1.1 }
sociable("open water")
