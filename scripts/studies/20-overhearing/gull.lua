-- The message is not for gulls, but one that is near enough catches it.
require("lib.feeding")
body { radius = 0.18, max_speed = 2 }
on { overhear {
  "food",
  run = function(_, _, where)
    go("feed", where)
  end,
} }
