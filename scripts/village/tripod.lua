-- Large, slow and wary of strangers. It warns first.
body { radius = 0.9, max_speed = 0.5, max_force = 2, moves = "walk", turn_rate = 90, solid = true, mass = 900 }
senses { range = 6 }
feelings { tired = between(0, 0.5) }
look { color = "#b8603a" }

joint "trunk" { at = { 0, 0, 1.75 } }
joint "head" { on = "trunk", at = { 0.62, 0, 0.15 } }
part { "ball", on = "trunk", size = { 1.5, 1.45, 1.15 } }
part { "ball", on = "head", size = { 0.5, 0.5, 0.5 }, color = "#fff0c0" }
part { "ball", on = "head", size = { 0.12, 0.24, 0.24 }, at = { 0.22, 0, 0 }, color = "#201008" }
gaze { "head", height = 1.2, turn = 50 }

---@type table, table
local walk, curl = { above = 0.1, trunk = { roll = { -5, 5, by = stride(1.6) } } }, { ease = 1.6 }
curl.trunk, curl.head = { z = -1.2 }, { x = -0.4 }
for index, leg in ipairs { { "left", 0.35, 0.5 }, { "right", 0.35, -0.5 }, { "hind", -0.55, 0 } } do
  local name, x, y = leg[1], leg[2], leg[3]
  joint(name) { on = "trunk", at = { x, y, -0.2 } }
  joint(name .. " knee") { on = name, at = { x * 0.7, y * 0.7, -0.7 } }
  part {
    "capsule",
    on = name,
    size = { 0.4, 0.4, 1.05 },
    at = { x * 0.35, y * 0.35, -0.35 },
    turn = { y * 55, -x * 55, 0 },
  }
  part {
    "cone",
    on = name .. " knee",
    size = { 0.38, 0.38, 0.9 },
    at = { 0, 0, -0.4 },
    turn = { 180, 0, 0 },
    color = "#6a3420",
  }
  walk[name] = { -15, 15, by = stride(1.6, index / 3) }
  curl[name] = { roll = -y * 150, pitch = x * 150, stretch_z = -0.45, z = 0.35 }
  curl[name .. " knee"] = { roll = -y * 170, pitch = x * 170 }
end

action "breathe" { above = 0, trunk = { z = { -0.04, 0.02, by = sine(0.3) } } }
action "lumber"(walk)
action "curl"(curl)

action "rear" {
  ease = 0.6,
  trunk = { pitch = -48, z = 0.4, x = -0.35 },
  hind = 40,
  left = { -25, -70, by = sine(1.3) },
  right = { -70, -25, by = sine(1.3) },
}

action "shove" {
  seconds = 1,
  ease = 0.2,
  trunk = { pitch = { -48, -15, by = keys(0, 1, 0.3) }, z = 0.25, x = { -0.35, 0.35, by = keys(0, 1, 0.3) } },
  hind = 30,
  left = -65,
  right = -65,
}

state "graze" {
  steer = { wander { weight = 0.5, turn = 25 }, contain { "village", margin = 3 }, separate { distance = 3 } },
  drift = { tired = 0.014 },
  on = { see { "soul", within = 5, go = "rear up" }, feeling { "tired", above = 0.9, go = "sleep" } },
}

state "sleep" {
  act = "curl",
  look = { color = "#80685c" },
  steer = { slow {} },
  drift = { tired = -0.06 },
  on = { feeling { "tired", below = 0.05, go = "graze" } },
}

state "rear up" {
  act = "rear",
  steer = { slow {}, face { it } },
  on = { reach { it, within = 0.9, go = "push" }, lose { it, go = "graze" } },
  run = function()
    sound("growl", 5)
  end,
}

state "push" {
  act = "shove",
  steer = { slow {}, face { it } },
  on = { acted { "shove", go = "rear up" } },
  run = function(me, stranger)
    wait(0.35)
    send(stranger, "shoved", vector.normalize((stranger.position - me.position) * vec(1, 1, 0) + vec(0.001, 0)))
  end,
}
