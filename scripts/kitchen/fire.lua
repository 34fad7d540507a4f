thing { is = { "area", "flames" }, height = 0.8 }
body { radius = 0.45 }
look { color = "#ff7020", light = 6, light_height = 0.6, sparks = 30 }

---@type table
local flicker = { above = 0 }
for tongue = 1, 5 do
  local name = "tongue " .. tongue
  joint(name) { at = { math.cos(tongue * 2.4) * tongue / 16, math.sin(tongue * 2.4) * tongue / 16, 0 } }
  part { "cone", on = name, size = { 0.25, 0.25, 0.6 }, at = { 0, 0, 0.3 }, shines = true }
  flicker[name] = { stretch_z = { -0.5, 0.5, by = noise(4 + tongue) } }
end
action "flicker"(flicker)

state "burning" { on = { after { 6, run = vanish } } }
