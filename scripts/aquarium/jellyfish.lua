-- Drifts in the shallows, and lights up when it is touched.
body { radius = 0.18, max_speed = 0.11, max_force = 0.3 }
senses { range = 1.4, visitors = 1 }
feelings { light = 0 }
traits { size = between(1.7, 3.2) }
look { image = { "art/jelly-rose.svg", "art/jelly-moon.svg" }, size = "size", anchor = { 0.5, 0.2 }, order = -20 }
look { facing = "up", turn = "never", tilt = 14, bend = "pulse", bending = 1.6, beat = 0.35, blend = "add" }
look { glow = "light", tint = "#d08098", tinted = "light" }

local function light_up(me)
  me.feelings.light = 0.8
  sound("chime", 0.25)
end

on { reach { "visitor", within = 0.2, run = light_up } }

state "drift" {
  steer = {
    wander { weight = 0.06, turn = 25 },
    separate { distance = 1.2, weight = 0.15 },
    contain { "shallows", weight = 0.2 },
  },
  drift = { light = -0.15 },
}
