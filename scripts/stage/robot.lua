-- A gatecrasher, which has nothing in common with the guests but their skeleton. It can stand and walk. How to drink,
-- to dance and to be knocked flat, it gets from the bottle and from the guests.
require("lib.skeleton")

body { radius = 0.25, max_speed = 0.8, max_force = 5, moves = "walk", solid = true, mass = 90 }
senses { range = 14 }
feelings { thirst = 0.6 }
look { color = "#b8c4d0" }
gaze { "head", height = 1.65 }

local STEEL = "#4a5560"
part { "box", on = "hips", size = { 0.2, 0.3, 0.16 }, color = STEEL }
part { "box", on = "waist", size = { 0.26, 0.38, 0.44 }, at = { 0, 0, 0.26 } }
part { "box", on = "head", size = { 0.24, 0.26, 0.22 }, at = { 0, 0, 0.14 } }
part { "cylinder", on = "head", size = { 0.015, 0.015, 0.16 }, at = { 0, 0, 0.32 }, color = STEEL }
part { "ball", on = "head", size = { 0.05, 0.05, 0.05 }, at = { 0, 0, 0.41 }, color = "#ff5040", shines = true }
for _, side in ipairs { "l_", "r_" } do
  part { "box", on = side .. "eye", size = { 0.07, 0.06, 0.035 }, color = "#50f0ff", shines = true }
  part { "cylinder", on = side .. "arm", size = { 0.07, 0.07, 0.3 }, at = { 0, 0, -0.14 }, color = STEEL }
  part { "box", on = side .. "elbow", size = { 0.09, 0.09, 0.3 }, at = { 0, 0, -0.15 } }
  part { "cylinder", on = side .. "leg", size = { 0.09, 0.09, 0.42 }, at = { 0, 0, -0.21 }, color = STEEL }
  part { "box", on = side .. "knee", size = { 0.16, 0.12, 0.44 }, at = { 0.01, 0, -0.22 } }
end

action "stand" { above = 0, l_elbow = -80, r_elbow = -80 }
action "march" {
  above = 0.15,
  l_leg = { -16, 16, by = stride(0.95) },
  r_leg = { 16, -16, by = stride(0.95) },
  l_elbow = -80,
  r_elbow = -80,
}

-- It likes what is about as hard as it can manage.
criterion "within my powers" { { "difficulty", near = mine "juggling", spread = 0.2 } }

state "patrol" {
  steer = { wander {}, dodge {}, contain { margin = 1, weight = 3 } },
  drift = { thirst = 0.015 },
  on = { feeling { "thirst", above = 0.8, go = "find a bottle" } },
}

state "find a bottle" {
  steer = { follow { "bottle", distance = 0.1, weight = 3 }, dodge {} },
  on = { reach { "bottle", within = 0.3, go = "help itself" } },
}

state "help itself" {
  busy = true,
  steer = { slow { weight = 4 }, face { it } },
  on = { done { go = "patrol" } },
  run = function(_, bottle)
    local offer = pick(offered(bottle), "within my powers")
    if offer then
      use(bottle, offer)
    end
    wait(1)
  end,
}
