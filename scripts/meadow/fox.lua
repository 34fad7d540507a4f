-- Comes out in the dark and chases hares, which always get away. One visitor does not bother it, but a crowd does.
body { radius = 0.3, max_speed = 2.1, max_force = 5, turn_rate = 260 }
senses { range = 3.2, visitors = 4.5, fov = 300 }
look { image = "art/fox#.svg", stride = 0.9, size = 2.4, bend = "swim", bending = 0.25, beat = 0, order = 2 }

local careful = { keep_out { "pond", weight = 5, margin = 0.8 }, separate { "visitor", distance = 1.2, weight = 3 } }

state "asleep" {
  look = { opacity = 0, fade = 1.5 },
  steer = { arrive { "den" } },
  on = { after { 8, go = "listening" } },
}

state "listening" {
  look = { opacity = 0, fade = 1.5 },
  on = {
    see { "visitor", together = 3, go = "asleep" },
    level { "dark", above = 0.45, go = "prowl", emit = "bark" },
  },
}

state "out" {
  on = { see { "visitor", together = 3, go = "slink home" }, level { "dark", below = 0.4, go = "slink home" } },
}

local prowling = { wander { weight = 0.8 }, contain { "pasture", weight = 2, margin = 1 }, careful }

state "prowl" { parent = "out", max_speed = 0.5, steer = prowling, on = { after { between(8, 16), go = "hunt" } } }

state "hunt" {
  parent = "out",
  max_speed = 0.7,
  steer = prowling,
  on = { see { "hare", state = "graze", go = "chase" } },
}

state "chase" {
  parent = "out",
  steer = { pursue { it, weight = 4 }, careful },
  on = { reach { it, within = 0.25, go = "prowl" }, after { 3.5, go = "prowl" } },
}

state "slink home" {
  max_speed = 1.5,
  steer = { arrive { "den", weight = 3 }, separate { "visitor", distance = 2, weight = 4 }, careful },
  on = { reach { "den", go = "asleep" } },
}
