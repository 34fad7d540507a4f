body { shape = "dot", radius = 0.022, max_speed = 0.08, max_force = 2 }
senses { range = 0.6, visitors = 1.1 }

state "dim" {
  color = "#2c4d63",
  steer = { wander { weight = 0.1, rate = 0.2 }, separate { weight = 0.04 } },
  on = { see { "visitor", go = "glow" } },
}

state "glow" {
  color = "#b9fff0",
  max_speed = 0.2,
  steer = { flee { "visitor", weight = 0.3 }, wander { weight = 0.2, sway = 2 } },
  on = { lose { "visitor", seconds = between(1, 4), go = "dim" } },
}
