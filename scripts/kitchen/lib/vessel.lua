-- The parts of something that holds a liquid. They lie on their side while it is tipped.
joint "base" {}
action "lie" { above = 0, base = { roll = { 0, 85, by = "tipped" } } }

return function(form, size, z, color, ahead, left)
  part { form, on = "base", size = size, at = { ahead or 0, left or 0, z + size[3] / 2 }, color = color }
end
