-- A Whirler's body: a column of five-pointed stars, each whirling its own way.
---@param scale number
return function(scale)
  ---@type table
  local whirl = { above = 0 }
  for level, width in ipairs { 0.9, 1.5, 1.25, 0.95, 0.65 } do
    local name = "star " .. level
    joint(name) { on = level > 1 and "star " .. level - 1 or nil, at = { 0, 0, 0.46 * scale } }
    part { "star", on = name, size = { width * scale, width * scale, 0.11 * scale } }
    part { "ball", on = name, size = { 0.2 * scale, 0.2 * scale, 0.42 * scale }, color = "#fff4d0", shines = true }
    whirl[name] = {
      yaw = { -150, 150, by = sine(0.16 + level * 0.05, level * 0.3) },
      roll = { -9, 9, by = noise(0.7) },
      pitch = { -9, 9, by = noise(0.6) },
    }
  end
  action "whirl"(whirl)
end
