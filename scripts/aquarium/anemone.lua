-- The clownfish's home. It sways as the kelp does, and now and then lets go a few bubbles.
local habits = require("lib.habits")

body { radius = 0.5, max_speed = 0 }
look { image = "art/anemone.svg", anchor = { 0.5, 0.92 }, order = -28 }
look { facing = "down", turn = "never", bend = "swim", bending = 1.6, beat = 0.22 }

state "sway" { on = { every { 3.5, run = habits.blow_bubbles } } }
