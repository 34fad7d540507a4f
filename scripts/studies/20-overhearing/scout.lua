-- It tells the foragers where a visitor is. Add `private = true`, and the gulls are none the wiser.
body { radius = 0.12, max_speed = 1.4 }
senses { visitors = 2.5, fov = 360 }

state "search" {
  steer = { wander {}, contain {} },
  on = { see { "visitor", go = "report" } },
}

state "report" {
  steer = { slow {} },
  run = function(_, visitor)
    send("forager", "food", visitor.position, { within = 6 })
    wait(8)
    go("search")
  end,
}
