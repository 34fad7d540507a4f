-- Potters about, and blows itself up when someone comes too close.
local entrance = require("lib.entrance")
local habits = require("lib.habits")

body { radius = 0.28, max_speed = 0.2, max_force = 1.5 }
senses { range = 1, visitors = 1.2 }
look { image = "art/puffer.svg", turn = "mirror", tilt = 15, bend = "swim", bending = 0.5, beat = 1.5, order = 15 }

entrance { next = "potter", size = 1.2 }

state "potter" {
  steer = { habits.cruise(0.2), wander { weight = 0.15 }, separate { weight = 0.5 }, contain { "reef", weight = 0.6 } },
  on = { habits.turn_back, see { "visitor", within = 0.75, go = "puffed" } },
}

state "puffed" {
  max_speed = 0.12,
  look = { image = "art/puffer-puffed.svg", size = 1.45, bend = "pulse", bending = 0.4, fade = 0.25 },
  steer = { flee { it, weight = 0.2 }, contain { "reef", weight = 0.6 } },
  run = function(me)
    sound("puff", 0.4)
    repeat
      wait(3)
    until me:count("visitor", { within = 0.9 }) == 0
    habits.blow_bubbles()
  end,
  on = { done { go = "potter" } },
}
