-- A fish that faces down and is held by the nose sways like a weed.
body { radius = 0.25, max_speed = 0 }
traits { height = between(4.5, 7.5) }
look { image = { "art/kelp-green.svg", "art/kelp-blue.svg" }, size = "height", anchor = { 0.5, 1 }, order = -60 }
look { facing = "down", turn = "never", bend = "swim", bending = 1.3, beat = 0.13 }

state "sway" {}
