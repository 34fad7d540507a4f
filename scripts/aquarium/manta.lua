-- A shadow that passes far off, and takes no notice of anyone.
body { radius = 0.85, max_speed = 0.33, max_force = 0.2 }
look { image = "art/manta.svg", bend = "flap", bending = 2.2, beat = 0.08, opacity = 0.55, order = -90 }

state "pass" { steer = { path { "voyage", ahead = 2 } } }
