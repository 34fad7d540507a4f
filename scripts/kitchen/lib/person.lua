-- One whom the kitchen plots against.
thing { is = "person", reach = 1.1, height = 1.75 }
body { radius = 0.25, max_speed = 1.5, max_force = 8, moves = "walk", solid = true, mass = 70 }
senses { range = 5 }
look { tint = "#2858a0", tinted = "soaked", sparks = "soaked", light_height = 1.2 }

local SKIN = "#e2b08c"
joint "hips" { at = { 0, 0, 0.85 } }
joint "head" { on = "hips", at = { 0, 0, 0.62 } }
part { "capsule", on = "hips", size = { 0.32, 0.42, 0.72 }, at = { 0, 0, 0.26 } }
part { "ball", on = "head", size = { 0.26, 0.25, 0.28 }, at = { 0, 0, 0.13 }, color = SKIN }
part { "ball", on = "head", size = { 0.06, 0.05, 0.06 }, at = { 0.13, 0, 0.11 }, color = SKIN }
gaze { "head", height = 1.6 }

---@type table
local walk = { above = 0.15 }
for side, y in pairs { left = 1, right = -1 } do
  local arm, leg = side .. " arm", side .. " leg"
  joint(arm) { on = "hips", at = { 0, y * 0.25, 0.5 } }
  joint(leg) { on = "hips", at = { 0, y * 0.1, 0 } }
  part { "ball", on = "head", size = { 0.03, 0.035, 0.035 }, at = { 0.115, y * 0.055, 0.17 }, color = "#101010" }
  part { "capsule", on = arm, size = { 0.1, 0.1, 0.58 }, at = { 0, 0, -0.24 } }
  part { "ball", on = arm, size = { 0.1, 0.1, 0.11 }, at = { 0, 0, -0.55 }, color = SKIN }
  part { "capsule", on = leg, size = { 0.16, 0.16, 0.9 }, at = { 0, 0, -0.4 }, color = "#30343e" }
  walk[arm], walk[leg] = { y * 18, -y * 18, by = stride(1.3) }, { -y * 22, y * 22, by = stride(1.3) }
end

action "stand" { above = 0, hips = { -1, 1, by = sine(0.3) } }
action "walk"(walk)
action "reach" { group = "hand", seconds = 0.8, ["right arm"] = -80, hips = 10 }

action "jolt" {
  group = "pain",
  seconds = 1.8,
  ease = 0.1,
  hips = { roll = { -9, 9, by = sine(7) }, z = { 0, 0.12, by = sine(4) } },
  ["left arm"] = { roll = { 100, 140, by = sine(6) } },
  ["right arm"] = { roll = { -100, -140, by = sine(5) } },
}

local DOWN = keys(0, 1, 1, 1, 0)
action "tumble" {
  group = "pain",
  seconds = 2.5,
  hips = { pitch = { 0, -80, by = DOWN }, z = { 0, -0.65, by = DOWN } },
  ["left leg"] = { 0, -40, by = DOWN },
}

local flinches = { shock = "jolt", current = "jolt", burn = "jolt", cut = "jolt", blow = "tumble", slip = "tumble" }
for hazard, flinch in pairs(flinches) do
  on {
    message {
      hazard,
      run = function(me)
        me.memory.suffered = hazard
        act(flinch)
      end,
    },
  }
end
