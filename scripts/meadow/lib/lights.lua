-- Strings of LEDs over the meadow, on which the fireflies live too. Put your own node's address in place of this one.
output "rig" { to = "127.0.0.1:6454", format = "artnet" }

for row = 1, 4 do
  local y = row * 1.8
  lights("string " .. row) {
    output = "rig",
    universe = row,
    line = { { 0.5, y }, { 7, y + 0.5 }, { 13.5, y } },
    count = 130,
    species = "firefly",
    reach = 0.35,
    gamma = 2.2,
    amps = 4,
  }
end

-- The moon comes up as it grows dark, and a spot keeps to the fox.
local COLORED = { "dimmer", "red", "green", "blue" }
fixture "moon" {
  output = "rig",
  universe = 5,
  channels = COLORED,
  level = "dark",
  color = "#a8c0ff",
  at = { 13, 8.3, 4 },
}
fixture "spot" {
  output = "rig",
  universe = 5,
  channel = 11,
  channels = { "pan", "pan_fine", "tilt", "tilt_fine", "dimmer" },
  level = 0.3,
  at = { 7, 4.5, 4 },
  follow = "fox",
}
