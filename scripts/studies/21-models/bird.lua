-- The model brings its own clips. Each becomes an action, which a state plays, and they blend as it changes.
model { "bird.gltf", height = 0.14 }
body { radius = 0.3, max_speed = 2, min_speed = 1, moves = "fly" }

action "flap" { clip = "Flap" }
action "glide" { clip = "Glide", ease = 0.6 }

local flying = { wander {}, separate { distance = 1 }, contain { weight = 4, margin = 1.5 } }

state "climb" { act = "flap", steer = { flying, depth { above = 4 } }, on = { after { between(2, 4), go = "glide" } } }
state "glide" {
  act = "glide",
  steer = { flying, depth { above = 1.5, weight = 0.4 } },
  on = { after { between(3, 6), go = "climb" } },
}
