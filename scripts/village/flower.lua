-- An oversized tulip. One that hears the music may wriggle free, coax a second out, and dance with it.
body { radius = 0.25, max_speed = 1.3, moves = "walk" }
senses { range = 30 }
look { color = "#ff3860", tint = "#ffd030", tinted = between(0, 1) }

local GREEN = "#2f8a40"
joint "root" {}
joint "stem" { on = "root", at = { 0, 0, 0.6 } }
joint "bloom" { on = "stem", at = { 0, 0, 0.6 } }
part { "ball", on = "root", size = { 0.3, 0.3, 0.3 }, at = { 0, 0, -0.12 }, color = "#d8c090" }
part { "capsule", on = "root", size = { 0.08, 0.08, 0.7 }, at = { 0, 0, 0.3 }, color = GREEN }
part { "capsule", on = "stem", size = { 0.07, 0.07, 0.7 }, at = { 0, 0, 0.3 }, color = GREEN }
for side, y in pairs { left = 1, right = -1 } do
  joint(side) { on = "root", at = { 0, 0, 0.35 }, hinge = "roll" }
  part {
    "ball",
    on = side,
    size = { 0.22, 0.04, 0.8 },
    at = { 0, y * 0.22, 0.3 },
    turn = { -y * 36, 0, 0 },
    color = GREEN,
  }
end
for petal = 1, 5 do
  local x, y = math.cos(petal * 1.257), math.sin(petal * 1.257)
  part {
    "ball",
    on = "bloom",
    size = { 0.26, 0.26, 0.6 },
    at = { x * 0.12, y * 0.12, 0.25 },
    turn = { -y * 14, x * 14, 0 },
  }
end

action "sway" { above = 0, root = { -6, 6, by = noise(0.5) }, stem = { roll = { -10, 10, by = noise(0.6) } } }

action "wriggle" {
  seconds = 3,
  root = { roll = { -22, 22, by = sine(2.5) }, z = { 0, 0.35, by = keys(0, 0.2, 0.1, 0.5, 0.4, 1) } },
  stem = { roll = { 30, -30, by = sine(2.5) } },
}

action "glide" { root = { pitch = 14, z = { 0.3, 0.42, by = sine(1) } }, stem = -12, left = -25, right = 25 }

action "beckon" {
  seconds = 3,
  root = { z = 0.35 },
  stem = { 0, 45, by = sine(1) },
  left = { -50, 20, by = sine(1) },
  right = { 50, -20, by = sine(1) },
}

action "dance" {
  root = { roll = { -20, 20, by = sine(0.5) }, z = { 0.3, 0.7, by = sine(1) } },
  stem = { roll = { 28, -28, by = sine(0.5) } },
  bloom = { yaw = { -120, 120, by = sine(0.25) } },
  left = { -60, 10, by = sine(1) },
  right = { 60, -10, by = sine(1) },
}

-- Only one starts it in each piece of music.
local function is_first(_, drum)
  local is_free = shared.claimed ~= drum.memory.tune
  shared.claimed = drum.memory.tune
  return is_free
end

state "rooted" {
  steer = { slow { weight = 4 } },
  on = { hear { "music", louder = 0.3, only = is_first, go = "wriggle free" } },
}

state "wriggle free" {
  act = "wriggle",
  on = { acted {
    run = function(me)
      go("glide over", me:nearest("flower", { state = "rooted" }))
    end,
  } },
}

state "glide over" {
  act = "glide",
  steer = { follow { it, distance = 0.8, weight = 2 } },
  on = { reach { it, within = 1, go = "coax" }, after { 20, go = "rooted" } },
}

state "coax" {
  act = "beckon",
  steer = { slow { weight = 3 }, face { it } },
  on = { message { "free", go = "dance" }, after { 8, go = "rooted" } },
  run = function(_, shy)
    wait(2)
    cue(shy, "coaxed")
    wait(1)
    act("glide")
  end,
}

state "coaxed" {
  act = "wriggle",
  on = { acted {
    run = function(_, partner)
      send(partner, "free")
    end,
    go = "dance",
  } },
}

state "dance" {
  act = "dance",
  look = { sparks = 10, light_height = 1.8 },
  steer = { orbit { it, distance = 1.1, clockwise = true, weight = 2 }, contain { "village" } },
  on = { message { "silence", go = "rooted" }, after { 40, go = "rooted" } },
}
