require("lib.feeding")
on { message {
  "food",
  run = function(_, _, where)
    go("feed", where)
  end,
} }
