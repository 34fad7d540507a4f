-- Each state is told, as it is entered, what to go round and how widely.
body { radius = 0.2, max_speed = 1.2 }
senses { visitors = 3, fov = 360 }

state "circle" {
  params = { centre = "nest", gap = 2 },
  steer = { orbit { "centre", distance = "gap", weight = 3 }, separate { distance = 0.8 } },
  on = { see { "visitor", go = "notice" } },
}

state "notice" { on = { after { 0.3, go = "inspect", with = { centre = it, gap = 0.6 } } } }

state "inspect" {
  params = { centre = false, gap = 1 },
  steer = { orbit { "centre", distance = "gap", weight = 3 }, separate { distance = 0.8 } },
  on = { lose { "centre", go = "circle", with = { gap = between(1, 3) } } },
}
