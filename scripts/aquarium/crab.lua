-- Sidles over the sand in fits and starts. Its legs keep time with the ground, so they stop when it does.
body { radius = 0.18, max_speed = 0.22, max_force = 2 }
senses { visitors = 1.2 }
look { image = "art/crab#.svg", stride = 0.09, turn = "never", order = -25 }

on { see { "visitor", within = 1, go = "scuttle" } }

state "sidle" {
  steer = { arrive { { between(3.2, 4.9), between(0.3, 0.45) }, weight = 1 } },
  on = { after { between(2, 5), go = "rest" } },
}

state "rest" {
  steer = { slow { weight = 2 } },
  on = { after { between(1, 4), go = "sidle" } },
}

state "scuttle" {
  max_speed = 0.6,
  steer = { flee { it, weight = 1 }, contain { "sand", margin = 0.15, weight = 3 } },
  run = function()
    leave_mark("dust")
  end,
  on = { after { 1.5, go = "rest" } },
}
