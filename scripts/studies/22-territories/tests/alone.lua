test "with no broker, one machine has the whole floor"(function(t)
  t:clear()
  local fish = t:spawn("fish", { at = { 11.5, 4 }, heading = 0 })
  t:run(3)
  t:expect({ fish:inside("east half"), fish.memory.crossings }).equals { true, 1 }
end)
